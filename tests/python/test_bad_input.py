from collections import Counter, defaultdict

import numpy as np
import pandas as pd
import pytest

import dlx

ONE = [[1]]
TWO = [["a"], ["a"]]
# Two entries at one place add up to 2.


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: dlx.solve(None), TypeError, "not a NoneType"),
        (lambda: dlx.solve("abc"), TypeError, "not a str"),
        (lambda: dlx.solve([1, 2]), TypeError, "option 0 is no collection"),
        (lambda: dlx.solve([[[1]]]), TypeError, "unhashable"),
        (lambda: dlx.solve({"a": [1, 2, 1]}), ValueError, "option 'a' has the item 1 twice"),
        (lambda: dlx.solve([[1, 0, 0], [0, 1, 1]]), ValueError, "NumPy array"),
        (lambda: dlx.solve(np.array([[-2]])), ValueError, "matrix must be from 0 to 1000000000000"),
        (lambda: dlx.solve(np.array([[np.nan]])), TypeError, "must be a whole number, not nan"),
        (lambda: dlx.solve(np.array([[1, 0.5]])), TypeError, "must be a whole number, not 0.5"),
        (lambda: dlx.solve(np.ones(3)), ValueError, "2 dimensions"),
        (lambda: dlx.solve(ONE, costs=[1, 2]), ValueError, "2 entries for 1 options"),
        (lambda: dlx.solve(ONE, costs=[0.5]), TypeError, "whole number"),
        (lambda: dlx.solve(ONE, costs=[2**70]), ValueError, "a cost must be from"),
        (lambda: dlx.solve(ONE, costs={"x": 1}), ValueError, "'x', which is no option"),
        (lambda: dlx.solve([{"a": 2.5}]), ValueError, "gives 'a' a bad value: .* whole number"),
        (lambda: dlx.solve([{"a": -1}]), ValueError, "a weight must be from 0 to"),
        (lambda: dlx.solve([{"a": 10**12 + 1}]), ValueError, "a weight must be from 0 to"),
        (lambda: dlx.solve({"x": {"a": "red"}}), ValueError, "option 'x' gives 'a' .* `colors`"),
        (lambda: dlx.solve([Counter("abb")], secondary=["b"]), ValueError, "secondary item 'b'"),
        (lambda: dlx.best(TWO, costs={0: 5}), ValueError, "no entry for option 1"),
        (lambda: dlx.best(TWO, costs=pd.Series([1, 2], [1, 0])), ValueError, "only positions"),
        (lambda: dlx.best({0: "a"}, costs=pd.Series([1, 2], [0, 0])), ValueError, "label twice"),
        (lambda: dlx.solve(TWO, force=[False, True]), TypeError, "not as a mask"),
        (lambda: dlx.solve(TWO, forbid=np.array([True, False])), TypeError, "not as a mask"),
        (lambda: dlx.solve(TWO, force={0: False, 1: True}), TypeError, "not as a mask"),
        (lambda: dlx.verify([*TWO, "b"], [0, 1, 1]), TypeError, "not as a mask"),
        (lambda: dlx.solve({"a": "x", "b": "y"}, force="ab"), TypeError, "collection of keys"),
        (lambda: dlx.solve(TWO, multiplicities={"b": (0, 2)}), ValueError, "'b', which is in no"),
        (lambda: dlx.solve([["a", 1]], secondary=["1"]), ValueError, "write them alike"),
        (lambda: dlx.parse("0,1\n1,0\n"), ValueError, "--header"),
        (lambda: dlx.solve([["p"]], colors=[{"p": "red"}]), ValueError, "'p'"),
        (lambda: dlx.solve(ONE, multiplicities={1: (2, 1)}), ValueError, "multiplicity of 1"),
        (lambda: dlx.solve([["a", "room"]], secondary="room"), TypeError, "collection of items"),
        (lambda: dlx.solve(ONE, primary=[1], secondary=[1]), ValueError, "is secondary"),
        (lambda: dlx.solve(ONE, force=[1]), ValueError, "no option 1"),
        (lambda: dlx.solve({"a": []}, force=["a"]), ValueError, "'a' has no primary item"),
        (lambda: dlx.solve(ONE, secundary=[1]), TypeError, "no keyword 'secundary'"),
        (lambda: dlx.solve(ONE, threads=0), ValueError, "threads must be from 1"),
        (lambda: dlx.solve(ONE, time_limit=-1), ValueError, "time limit"),
        (lambda: dlx.solve(ONE, time_limit=float("nan")), ValueError, "time limit"),
        (lambda: dlx.solve(ONE, progress=1), TypeError, "callable"),
        (lambda: dlx.solve(dlx.Problem(ONE), costs=[1]), TypeError, "has its rules"),
        (lambda: dlx.count(ONE, part=(3, 2)), ValueError, "part"),
        (lambda: dlx.count_by(ONE, "color"), ValueError, "one of option, size, cost"),
        (lambda: dlx.best(ONE, gap=-1), ValueError, "gap"),
        (lambda: dlx.parse("a b\na c\n"), ValueError, "<text>:2: .*'c'"),
        (lambda: dlx.read("no such file"), FileNotFoundError, "no such file"),
        (lambda: dlx.sudoku.solve("12345"), ValueError, "<text>:1"),
        (lambda: dlx.sudoku.solve(""), ValueError, "empty"),
        (lambda: dlx.sudoku.Grid("." * 81, rules="sandwich"), ValueError, "'sandwich' is no rule"),
        (lambda: dlx.sudoku.score("." * 81, weights=[[1]]), ValueError, "weights"),
        (lambda: dlx.Tiling("6x10", "decominoes"), ValueError, "decominoes"),
        (lambda: dlx.Tiling(6, "pentominoes"), TypeError, "must be text"),
        (lambda: str(dlx.Layout(dlx.Tiling("2x2", "dominoes"), [99])), ValueError, "option"),
    ],
)
def test_an_error_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


def test_labels_and_defaults_are_heeded():
    options = pd.Series([["a"], ["a"]], ["dear", "cheap"])
    assert dlx.best(options, costs=pd.Series([1, 9], ["cheap", "dear"])).cover == ["cheap"]
    assert dlx.best(options, costs=defaultdict(lambda: 7, cheap=3)).cost == 3
    assert dlx.count([Counter(a=1, b=0), dict.fromkeys("b")]) == 1
    assert dlx.solve({True: "a", False: "a"}, force=[False]) == [False]
    assert len(dlx.parse("0,1\n1,0\n", header=True).keys) == 1


def test_an_error_in_a_generator_is_passed_on():
    def failing(first):
        yield first
        raise TypeError("the caller's own")

    for call in (
        lambda: dlx.solve(failing([1])),
        lambda: dlx.solve([failing(1)]),
        lambda: dlx.solve(ONE, secondary=failing(2)),
        lambda: dlx.solve(ONE, force=failing(0)),
    ):
        with pytest.raises(TypeError, match="the caller's own"):
            call()


def test_a_flaw_is_in_the_callers_words():
    flaw = dlx.Solver({"a": ["x"], "b": ["x", "y"]}).flaw(["a", "b"])
    assert "'x'" in flaw and "#" not in flaw
