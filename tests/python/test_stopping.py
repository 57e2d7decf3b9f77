"""Limits, interrupts, threads, and iterators that are left half way."""

import itertools
import os
import signal
import subprocess
import sys
import threading

import pytest

import dlx

# The first has no easy cover, and the second has too many to count.
HOPELESS = dlx.Tiling("10x21", "hexominoes").problem
QUEENS = dlx.Problem(
    [[("r", r), ("c", c), ("+", r + c), ("-", r - c)] for r in range(40) for c in range(40)],
    secondary=[(sign, n) for sign in "+-" for n in range(-40, 80)],
    costs=[n * n % 1009 for n in range(1600)],
)
ENDLESS = [
    lambda **limits: dlx.count(QUEENS, **limits),
    lambda **limits: dlx.count(QUEENS, up_to_symmetry=True, **limits),
    lambda **limits: dlx.count_by(QUEENS, **limits),
    lambda **limits: dlx.sample(QUEENS, **limits),
    lambda **limits: dlx.top(QUEENS, 100_000, **limits),
    lambda **limits: sum(1 for _ in dlx.covers(QUEENS, **limits)),
    lambda **limits: sum(1 for _ in dlx.covers(QUEENS, threads=2, **limits)),
    lambda **limits: dlx.sudoku.count("." * 625, **limits),
    lambda **limits: sum(1 for _ in dlx.sudoku.solutions("." * 81, **limits)),
]


@pytest.mark.parametrize("search", ENDLESS)
def test_a_limit_raises(search):
    with pytest.raises(dlx.Stopped) as stopped:
        search(time_limit=0.05)
    assert stopped.value.reason == "time_limit"


@pytest.mark.parametrize("search", [dlx.solve, dlx.why, dlx.best])
def test_a_stopped_search_is_not_taken_for_no_cover(search):
    with pytest.raises(dlx.Stopped, match="node_limit"):
        search(HOPELESS, node_limit=1)


@pytest.fixture
def ctrl_c_raises():
    """A shell's background job starts with SIGINT ignored, and Python leaves it so."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("ctrl_c_raises")
@pytest.mark.parametrize("search", ENDLESS)
def test_ctrl_c_stops_a_search(search):
    """The timer could not fire if the search held the GIL."""
    threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        search()
    assert dlx.count([[1]]) == 1


@pytest.mark.parametrize("threads", [1, 2])
def test_progress_may_raise(threads):
    def give_up(progress):
        raise LookupError(progress)

    with pytest.raises(LookupError) as error:
        dlx.count(QUEENS, progress=give_up, threads=threads)
    assert error.value.args[0].seconds > 0


@pytest.mark.parametrize("threads", [1, 2])
def test_an_iterator_may_be_dropped(threads):
    before = threading.active_count()
    for wanted in 0, 1, 3000:
        covers = dlx.covers(QUEENS, threads=threads)
        assert len({tuple(cover) for cover in itertools.islice(covers, wanted)}) == wanted
        del covers
    assert threading.active_count() == before


def test_the_interpreter_ends_with_iterators_open():
    program = """
import dlx
options = [[item] for item in range(99) for _ in "ab"]
kept = [dlx.covers(options), dlx.covers(options, threads=2), dlx.sudoku.solutions("." * 81)]
print(len([next(covers) for covers in kept]))
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, b"3\n", b"")


def test_a_count_resumes_from_its_checkpoint(tmp_path):
    solver = dlx.Solver(dlx.Tiling("6x10", "pentominoes").problem)
    with pytest.raises(dlx.Stopped):
        solver.count(checkpoint=tmp_path / "saved", node_limit=100_000)
    assert (tmp_path / "saved").exists()
    assert solver.count(checkpoint=tmp_path / "saved") == 9356
