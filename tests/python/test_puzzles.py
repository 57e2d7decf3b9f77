import pickle
from xml.etree import ElementTree

import numpy as np

import dlx
from dlx import sudoku

DRAFT = "12..34.........."


def test_the_calls_on_a_draft_agree_with_its_solutions():
    solutions = list(sudoku.solutions(DRAFT))
    assert len(set(solutions)) == sudoku.count(DRAFT) == 288 // 24
    assert sudoku.solve(DRAFT) in solutions
    digits = np.array([solution.rows for solution in solutions])
    assert sudoku.candidates(DRAFT).candidates == [
        [set(digits[:, row, column]) for column in range(4)] for row in range(4)
    ]
    assert sudoku.spare(DRAFT) == [(0, 0), (0, 1), (1, 0), (1, 1)]
    assert sudoku.rate(DRAFT) is None
    weights = np.arange(16).reshape(4, 4)
    scores = (digits * weights).sum(axis=(1, 2))
    assert sudoku.score(DRAFT, weights=weights).score == scores.max()
    assert sudoku.score(DRAFT, weights=weights, minimize=True).score == scores.min()


def test_a_grid_without_a_solution():
    for call in sudoku.solve, sudoku.candidates, sudoku.spare, sudoku.rate, sudoku.score:
        assert call("11" + "." * 79) is None


def test_a_grid_is_text_or_rows():
    rows = [[1, 2, 0, 0], [3, 4, None, None], [0] * 4, [0] * 4]
    assert sudoku.Grid(rows) == sudoku.Grid(DRAFT) == sudoku.Grid(np.array(sudoku.Grid(rows).rows))
    assert str(sudoku.Grid(rows)) == DRAFT


def test_a_pickled_grid_keeps_its_rules():
    for keywords in {"kind": "killer"}, {"kind": "jigsaw"}, {"rules": ["anti-knight"]}:
        [puzzle] = sudoku.generate(seed=5, **keywords)
        copy = pickle.loads(pickle.dumps(puzzle))
        assert sudoku.count(copy, limit=2) == 1
        assert sudoku.solve(copy) == sudoku.solve(puzzle)


def test_layouts_fill_the_board():
    tiling = pickle.loads(pickle.dumps(dlx.Tiling("3x20", "pentominoes")))
    layouts = list(tiling.layouts())
    assert len(set(map(str, layouts))) == tiling.count() == 8
    assert len(list(tiling.layouts(up_to_symmetry=True))) == 2
    for layout in layouts:
        assert sorted(name for name, _ in layout.pieces) == list("FILNPTUVWXYZ")
        cells = sorted(cell for _, cells in layout.pieces for cell in cells)
        assert cells == [(row, column) for row in range(3) for column in range(20)]


def test_grids_and_layouts_draw_themselves():
    layout = dlx.Tiling("2x3", "dominoes").solve()
    for thing in sudoku.Grid(DRAFT), sudoku.candidates(DRAFT), sudoku.score("." * 81), layout:
        assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")
