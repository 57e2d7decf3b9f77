"""Sudoku of sizes 4 to 25, its variants, and target scores.

Each function takes a `Grid` or what one is made from, and the keywords of `dlx.Limits`.
"""

import math
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple, Self, TypeAlias, Unpack

from . import _core
from ._checks import choice, seed_or_random, warn, whole
from ._search import Limits, finished, start, stream

__all__ = [
    "Grid",
    "Rating",
    "Score",
    "candidates",
    "count",
    "generate",
    "rate",
    "read",
    "score",
    "solutions",
    "solve",
    "spare",
]

Names: TypeAlias = str | Iterable[str]
Box: TypeAlias = tuple[int, int] | None
Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]


class _Source(NamedTuple):
    """Rules are code, so a grid is pickled as the text that it came from."""

    text: bytes
    name: str
    rules: str
    box: Box

    def read(self) -> list[tuple[_core.Grid, str]]:
        box = self.box and (
            whole("a box's side", self.box[0], 1, 25),
            whole("a box's side", self.box[1], 1, 25),
        )
        return _core.read_grids(self.text, self.name, self.rules, box, warn)


class Grid:
    """A puzzle or a solution. It draws itself in Jupyter.

    `puzzle` is any text that the program reads, or rows of numbers with 0 or `None` for a blank.
    `rules` are names as for `--rules`, and `box` is the rows and columns of a box.
    """

    def __init__(
        self, puzzle: str | Iterable[Iterable[int | None]], rules: Names = (), box: Box = None
    ) -> None:
        if not isinstance(puzzle, str):
            puzzle = "\n".join(
                " ".join(str(whole("a digit", digit or 0, 0, 25)) for digit in row)
                for row in puzzle
            )
        source = _Source(puzzle.encode(), "<text>", _joined(rules), box)
        grids = source.read()
        if len(grids) > 1:
            raise ValueError(f"the text has {len(grids)} puzzles; give one, or use dlx.sudoku.read")
        self._set(source, 0, *grids[0])

    def _set(self, source: _Source, place: int, grid: _core.Grid, symbols: str) -> Self:
        self._source, self._place, self._symbols = source, place, symbols
        self._puzzle = self._grid = grid
        self._has_rings = self._has_marks = False
        return self

    def _filled(self, cells: list[int], has_rings: bool = False, has_marks: bool = False) -> "Grid":
        """The same puzzle, further on."""
        other = Grid.__new__(Grid)._set(self._source, self._place, self._puzzle, self._symbols)
        other._grid = self._puzzle.with_candidates(cells)
        other._has_rings, other._has_marks = has_rings, has_marks
        return other

    @property
    def candidates(self) -> list[list[set[int]]]:
        """The digits that each cell may have, row by row."""
        cells = self._grid.candidates()
        size = math.isqrt(len(cells))
        digits = [{d for d in range(1, size + 1) if cell >> (d - 1) & 1} for cell in cells]
        return [digits[row * size : (row + 1) * size] for row in range(size)]

    @property
    def rows(self) -> list[list[int]]:
        """The digits, with 0 for a blank."""
        return [[min(cell) if len(cell) == 1 else 0 for cell in row] for row in self.candidates]

    def to_fpuzzles(self) -> str:
        """Its digits and rules, as the JSON of f-puzzles."""
        return self._grid.fpuzzles()

    def to_link(self) -> str:
        """The same, as an address that SudokuPad opens."""
        return self._grid.link()

    def __str__(self) -> str:
        return self._grid.line(self._symbols)

    def __repr__(self) -> str:
        return f"<dlx.sudoku.Grid {self}>"

    def __eq__(self, other: object) -> bool:
        """Rules are not compared."""
        return isinstance(other, Grid) and self._grid.candidates() == other._grid.candidates()

    def __hash__(self) -> int:
        return hash(tuple(self._grid.candidates()))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (
            self._source,
            self._place,
            self._grid.candidates(),
            self._has_rings,
            self._has_marks,
        )

    def _repr_svg_(self) -> str:
        return self._grid.svg(self._puzzle, self._symbols, self._has_rings, self._has_marks)


class Score(NamedTuple):
    """The sum of weight times digit, and a completion that has it."""

    score: int
    grid: Grid

    def _repr_svg_(self) -> str:
        return self.grid._repr_svg_()


class Rating(NamedTuple):
    """A level, and the hardest technique that the puzzle needs."""

    level: str
    technique: str


Puzzle: TypeAlias = Grid | str | Iterable[Iterable[int | None]]


def _joined(rules: Names) -> str:
    return rules if isinstance(rules, str) else ",".join(rules)


def _restore(source: _Source, place: int, *state: Any) -> Grid:
    return Grid.__new__(Grid)._set(source, place, *source.read()[place])._filled(*state)


def _grid_of(puzzle: Puzzle) -> Grid:
    return puzzle if isinstance(puzzle, Grid) else Grid(puzzle)


def read(path: str | os.PathLike[str], rules: Names = (), box: Box = None) -> list[Grid]:
    """All the puzzles of a file."""
    source = _Source(Path(path).read_bytes(), ascii(os.fspath(path))[1:-1], _joined(rules), box)
    return [
        Grid.__new__(Grid)._set(source, place, *grid) for place, grid in enumerate(source.read())
    ]


def solve(puzzle: Puzzle, **limits: Unpack[Limits]) -> Grid | None:
    """One solution, or `None` if there is none."""
    grid = _grid_of(puzzle)
    solution = finished(*grid._grid.solve(start(limits)))
    return None if solution is None else grid._filled(solution.candidates())


def solutions(puzzle: Puzzle, **limits: Unpack[Limits]) -> Iterator[Grid]:
    """Every solution, as it is asked for."""
    grid, search = _grid_of(puzzle), start(limits)
    found: Iterator[_core.Grid] = stream(search, lambda visit: grid._grid.for_each(search, visit))
    return (grid._filled(solution.candidates()) for solution in found)


def count(puzzle: Puzzle, *, limit: int | None = None, **limits: Unpack[Limits]) -> int:
    """The number of solutions, or `limit` if there are as many or more."""
    most = None if limit is None else whole("limit", limit, 1)
    return finished(*_grid_of(puzzle)._grid.count(start(limits), most))


def candidates(puzzle: Puzzle, **limits: Unpack[Limits]) -> Grid | None:
    """The puzzle with just the candidates that some solution has, or `None` if there is none."""
    grid = _grid_of(puzzle)
    marked = finished(*grid._grid.true_candidates(start(limits)))
    return None if marked is None else grid._filled(marked.candidates(), has_marks=True)


def spare(puzzle: Puzzle, **limits: Unpack[Limits]) -> list[tuple[int, int]] | None:
    """The row and column of each given that can go by itself, or `None` if there is no solution."""
    grid = _grid_of(puzzle)
    cells, size = finished(*grid._grid.spare(start(limits))), len(grid.rows)
    return None if cells is None else [divmod(cell, size) for cell in cells]


def rate(puzzle: Puzzle, **limits: Unpack[Limits]) -> Rating | None:
    """How hard it is to solve by hand, or `None` unless it has exactly one solution."""
    rating = finished(*_grid_of(puzzle)._grid.rate(start(limits)))
    return None if rating is None else Rating(*rating)


def score(
    puzzle: Puzzle,
    *,
    weights: Iterable[Iterable[int]] | None = None,
    minimize: bool = False,
    **limits: Unpack[Limits],
) -> Score | None:
    """The best target score, or `None` if there is no completion. Weights default to the rings."""
    grid = _grid_of(puzzle)
    flat = (
        [] if weights is None else [whole("a weight", weight) for row in weights for weight in row]
    )
    found, reason = grid._grid.score(start(limits), bool(minimize), flat)
    best = (
        None
        if found is None
        else Score(found[0], grid._filled(found[1].candidates(), has_rings=True))
    )
    return finished(best, reason)


def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    size: int = 9,
    rules: Names = (),
    symmetric: bool = False,
    clues: int | None = None,
    difficulty: Level | None = None,
    kind: Literal["classic", "killer", "jigsaw"] = "classic",
    **limits: Unpack[Limits],
) -> list[Grid]:
    """Puzzles with one solution each. A seed gives those that the program gives with `--unique`."""
    names = _joined(rules)
    lines = _core.generate(
        start(limits),
        whole("n", n, 0, 10**6),
        seed_or_random(seed),
        whole("size", size, 4, 25),
        names,
        bool(symmetric),
        None if clues is None else whole("clues", clues, 0, 625),
        None if difficulty is None else choice("difficulty", _core.Level, difficulty),
        choice("kind", _core.Kind, kind),
    )
    return [Grid(line, names) for line in finished(*lines)]
