"""Packing pieces into a board."""

from collections.abc import Iterator
from typing import Any, Literal, Unpack

from . import _core
from ._checks import choice, whole
from ._problem import Problem
from ._search import Limits
from ._solver import Solver


class Tiling:
    """A board and its pieces, as `dlx tile` takes them, but with text in place of a file.

    `board` is a size such as "6x10", or a drawing. `pieces` names a set such as "pentominoes", or
    has the lines of a piece file. `copies` is a number, a pair or "any". Each search takes the
    keywords of `dlx.Limits`, and `problem` is there for all the others.
    """

    def __init__(
        self,
        board: str,
        pieces: str,
        *,
        copies: int | tuple[int, int] | Literal["any"] | None = None,
        flip: bool = True,
        cells: Literal["square", "hexagonal", "triangular"] = "square",
    ) -> None:
        if not isinstance(board, str) or not isinstance(pieces, str):
            raise TypeError('the board and the pieces must be text, as in "6x10" and "pentominoes"')
        self._arguments = (board, pieces, copies, flip, cells)
        wanted = (
            ":".join(str(whole("copies", n)) for n in copies)
            if isinstance(copies, tuple)
            else copies
        )
        lattice = choice("cells", _core.Lattice, cells)
        self._tiling = _core.Tiling(
            board, pieces, None if wanted is None else str(wanted), bool(flip), lattice
        )
        self.problem = Problem._from_core(self._tiling.problem())
        self._solver = Solver(self.problem)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, self._arguments

    def solve(self, **limits: Unpack[Limits]) -> "Layout | None":
        """One way to fill the board, or `None` if there is none."""
        cover = self._solver.solve(**limits)
        return None if cover is None else Layout(self, cover)

    def layouts(
        self, *, up_to_symmetry: bool = False, **limits: Unpack[Limits]
    ) -> Iterator["Layout"]:
        """Every way as it is asked for, or all but the turns and mirror images of others."""
        covers = self._solver_for(up_to_symmetry).covers(up_to_symmetry=up_to_symmetry, **limits)
        return (Layout(self, cover) for cover in covers)

    def count(
        self, *, limit: int | None = None, up_to_symmetry: bool = False, **limits: Unpack[Limits]
    ) -> int:
        """The number of ways, or `limit` if there are as many or more."""
        return self._solver_for(up_to_symmetry).count(
            limit=limit, up_to_symmetry=up_to_symmetry, **limits
        )

    def _solver_for(self, up_to_symmetry: bool) -> Solver:
        if up_to_symmetry and self._solver._generators is None:
            self._solver._generators = self._tiling.symmetries()
        return self._solver


class Layout:
    """One tiling, from a cover of its problem. It prints itself, and draws itself in Jupyter."""

    def __init__(self, tiling: Tiling, cover: list[int]) -> None:
        self.tiling = tiling
        self.cover = cover

    @property
    def pieces(self) -> list[tuple[str, list[tuple[int, ...]]]]:
        """The name of each piece, with its cells as (row, column) or (layer, row, column)."""
        return self.tiling._tiling.pieces(self.cover)

    def __str__(self) -> str:
        return self.tiling._tiling.text(self.cover).rstrip("\n")

    def __repr__(self) -> str:
        return f"<dlx.Layout of {len(self.pieces)} pieces>"

    def _repr_svg_(self) -> str:
        return self.tiling._tiling.svg(self.cover)


def _restore(board: str, pieces: str, copies: Any, flip: bool, cells: Any) -> Tiling:
    return Tiling(board, pieces, copies=copies, flip=flip, cells=cells)
