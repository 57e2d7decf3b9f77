"""Every search against brute force."""

import pickle
import random
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.sparse
from brute_force import random_case

import dlx


@pytest.fixture(scope="module")
def cases():
    solved = [(case, case.covers()) for case in map(random_case, range(600))]
    assert sum(len(covers) > 1 for _, covers in solved) > 100
    assert sum(not covers for _, covers in solved) > 100
    assert any([] in case.options.values() for case, _ in solved)
    return solved


def test_covers_and_counts(cases):
    for case, covers in cases:
        solver = dlx.Solver(case.options, **case.rules)
        for threads in 1, 2:
            assert Counter(map(frozenset, solver.covers(threads=threads))) == Counter(covers), case
        assert solver.count() == len(covers), case
        assert solver.count(limit=2) == min(2, len(covers)), case
        assert sum(solver.count(part=(i, 3)) for i in (1, 2, 3)) == len(covers), case
        cover = dlx.solve(case.options, **case.rules)
        assert frozenset(cover) in covers if covers else cover is None, case
        draws = solver.sample(3, seed=1)
        assert len(draws) == (3 if covers else 0) and set(map(frozenset, draws)) <= covers, case


def test_tallies(cases):
    for case, covers in cases:
        solver = dlx.Solver(case.options, **case.rules)
        assert +Counter(solver.count_by()) == Counter(key for c in covers for key in c), case
        assert +Counter(solver.count_by("size")) == Counter(map(len, covers)), case
        assert +Counter(solver.count_by("cost")) == Counter(map(case.cost, covers)), case


@pytest.mark.parametrize("maximize", [False, True])
def test_rankings(cases, maximize):
    for case, covers in cases:
        costs = sorted(map(case.cost, covers), reverse=maximize)
        top = dlx.top(case.options, 3, maximize=maximize, **case.rules)
        assert [entry.cost for entry in top] == costs[:3], case
        assert all(frozenset(e.cover) in covers and case.cost(e.cover) == e.cost for e in top), case
        best = dlx.best(case.options, maximize=maximize, **case.rules)
        assert best.cost == best.bound == costs[0] if covers else best is None, case


def test_forcing_and_verifying(cases):
    rng = random.Random(1)
    for case, covers in (pair for pair in cases if len(pair[0].usable()) > 1):
        solver = dlx.Solver(case.options, **case.rules)
        forced, forbidden = rng.sample(case.usable(), 2)
        expected = sum(forced in cover and forbidden not in cover for cover in covers)
        assert solver.count(force=[forced], forbid=[forbidden]) == expected, case
        for subset in rng.choices(list(case.subsets()), k=5) + list(covers):
            assert solver.verify(subset) == (subset in covers), case


def test_a_conflict_is_minimal(cases):
    for case, covers in cases:
        conflict = dlx.why(case.options, **case.rules)
        assert (conflict is None) == bool(covers), case
        if conflict:
            subsets = list(case.subsets())
            assert not any(case.is_cover(subset, conflict.items) for subset in subsets), case
            for spared in conflict.items:
                rest = [item for item in conflict.items if item != spared]
                assert any(case.is_cover(subset, rest) for subset in subsets), case


def test_a_pickled_problem_is_the_same(cases):
    for case, covers in cases[:100]:
        solver = pickle.loads(pickle.dumps(dlx.Solver(case.options, **case.rules)))
        assert set(map(frozenset, solver.covers())) == covers, case


def test_a_problem_pickled_by_release_1_1_opens():
    problem = pickle.loads((Path(__file__).parent / "problem-1.1.0.pickle").read_bytes())
    assert sorted(map(sorted, dlx.covers(problem))) == [["p", "q"], ["q", "r"]]
    assert problem.weights("q") == {"a": 1, "b": 1}


def test_every_form_of_weights_reads_alike():
    rows = np.array([[6, 0], [5, 1], [4, 0], [0, 2], [11, 0]])
    dicts = [dict(enumerate(row)) for row in rows]
    forms = [rows, rows.astype(float), pd.DataFrame(rows), scipy.sparse.coo_matrix(rows), dicts]
    forms.append(list(map(Counter, dicts)))
    for form in forms:
        problem = dlx.Problem(form, multiplicities={0: (9, 10), 1: (0, 2)})
        assert sorted(map(sorted, dlx.covers(problem))) == [[0, 2], [0, 2, 3], [1, 2]]
        assert problem.weights(1) == {0: 5, 1: 1}
    mixed = dlx.Problem([["a"], {"a": 2}, ["a", "b"]], secondary="bc", colors={1: {"c": 1}})
    assert [mixed.weights(key) for key in (1, 2)] == [{"a": 2, "c": 1}, {"a": 1, "b": 1}]
    assert dlx.parse("0:10|kg\nkg*6\nkg\n").weights(0) == {"kg": 6}


@pytest.mark.parametrize("seed", range(30))
def test_every_form_of_a_matrix_reads_alike(seed):
    dense = np.random.default_rng(seed).random((14, 5)) < 0.3
    lists = [list(np.flatnonzero(row)) for row in dense]
    expected = sorted(dlx.covers(lists, primary=range(4), secondary=[4]))
    forms = [dense, dense.astype(float), np.asfortranarray(dense), pd.DataFrame(dense)]
    forms += [scipy.sparse.csc_matrix(dense), scipy.sparse.coo_array(dense)]
    for form in forms:
        assert sorted(dlx.covers(form, secondary=[4])) == expected


def test_options_may_be_any_iterables():
    assert dlx.count(option for option in ((1, 2), {3}, range(1, 2), iter([2, 3]))) == 2
    assert dlx.solve(["ab", "c", "bc"]) == [0, 1]
    assert dlx.solve([]) == []
    assert dlx.solve([], primary=["lonely"]) is None


def test_a_count_has_no_upper_limit():
    assert dlx.count([[item] for item in range(100) for _ in range(3)]) == 3**100


def test_classes_under_symmetry():
    edges = [(a, b) for a in range(6) for b in range(a)]
    assert dlx.count(edges) == 15
    assert dlx.count(edges, up_to_symmetry=True) == 1
    [matching] = dlx.covers(edges, up_to_symmetry=True)
    assert dlx.verify(edges, matching)


def test_files_keep_their_names(tmp_path):
    path = tmp_path / "größe.csv"
    path.write_text("\ufeff,x,ü\r\nAda,1,0\r\nBo,0,1\r\nCy,0,0\r\n", encoding="utf-8", newline="")
    problem = dlx.read(path)
    assert (problem.items, problem["Bo"], dlx.solve(problem)) == (["x", "ü"], ["ü"], ["Ada", "Bo"])
    assert dlx.count(dlx.parse("a b | c\na c:1\nb c:1\nb c:2\n")) == 1
