"""What every search takes, and how it ends."""

import atexit
import queue
import threading
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypedDict, TypeVar

from . import _core
from ._checks import refuse_unknown, whole

T = TypeVar("T")


class Progress(NamedTuple):
    """How far a search has come. `fraction` is a rough guess, from 0 to 1."""

    seconds: float
    fraction: float
    nodes: int


class Limits(TypedDict, total=False):
    """The keywords of every search. There is one thread by default, and `None` means all cores."""

    threads: int | None
    time_limit: float | None
    node_limit: int | None
    progress: Callable[[Progress], object] | None


class Stopped(Exception):
    """A search met a limit before it had the answer.

    `reason` is "time_limit", "node_limit", "memory", "interrupt" or, for a puzzle that could not be
    generated, "drafts". `partial` is what it had found, such as a count that is too low.
    """

    def __init__(self, reason: str, partial: Any = None) -> None:
        super().__init__(reason, partial)
        self.reason = reason
        self.partial = partial

    def __str__(self) -> str:
        return f"the search was stopped before it had the answer ({self.reason})"


_LIMITS = frozenset(Limits.__optional_keys__)


def start(
    limits: Limits, force: list[int] | None = None, forbid: list[int] | None = None
) -> _core.Search:
    if not limits:
        return _core.Search(1, None, None, None, force or [], forbid or [])
    refuse_unknown(limits, _LIMITS)
    threads, nodes = limits.get("threads", 1), limits.get("node_limit")
    seconds, progress = limits.get("time_limit"), limits.get("progress")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be callable, not {progress!r}")
    return _core.Search(
        _core.usable_cores() if threads is None else whole("threads", threads, 1, 4096),
        None if seconds is None else float(seconds),
        None if nodes is None else whole("node_limit", nodes),
        None if progress is None else lambda *figures: progress(Progress(*figures)),
        force or [],
        forbid or [],
    )


def finished(value: T, reason: str | None) -> T:
    if reason is not None:
        raise Stopped(reason, value)
    return value


def stream(
    search: _core.Search, run: Callable[[Callable[[T], bool]], tuple[int, str | None]]
) -> Iterator[T]:
    """Yields what `run` shows its visitor. It runs on a thread, a little ahead of the caller."""
    results: queue.SimpleQueue[list[T] | BaseException] = queue.SimpleQueue()
    wanted = threading.Event()
    is_dropped = False

    def visit(value: T) -> bool:
        results.put([value])
        while results.qsize() > 1000 and not is_dropped:
            wanted.wait()
            wanted.clear()
        return not is_dropped

    def produce() -> None:
        try:
            finished(None, run(visit)[1])
            results.put([])
        except BaseException as error:
            results.put(error)

    def drop() -> None:
        nonlocal is_dropped
        is_dropped = True
        search.cancel()
        wanted.set()
        if thread is not threading.current_thread():  # Any thread may collect garbage.
            thread.join()

    thread = threading.Thread(target=produce, daemon=True)
    thread.start()
    atexit.register(drop)  # The interpreter cannot end while the core may call into it.
    try:
        while result := results.get():
            if isinstance(result, BaseException):
                raise result
            if results.qsize() < 500 and not wanted.is_set():
                wanted.set()
            yield result[0]
    finally:
        atexit.unregister(drop)
        drop()
