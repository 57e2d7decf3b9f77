from collections.abc import Callable
from enum import Enum
from typing import TypeAlias, TypeVar

_T = TypeVar("_T")
# A value, and None or else why its search was stopped.
_Answer: TypeAlias = tuple[_T, str | None]
_Cover: TypeAlias = list[int]
_Arrays: TypeAlias = tuple[bytes, ...]
# The names of the items and of the colors, any labels of the options, and the arrays.
_Named: TypeAlias = tuple[list[str], list[str], list[str], _Arrays]
_Warn: TypeAlias = Callable[[str], object]

SECONDARY: int
MAX_WEIGHT: int

class Format(Enum):
    auto = 0
    dlx = 1
    matrix = 2
    orlib = 3
    covering = 4

class By(Enum):
    option = 0
    size = 1
    cost = 2

class Kind(Enum):
    classic = 0
    killer = 1
    jigsaw = 2

class Level(Enum):
    easy = 0
    medium = 1
    hard = 2
    expert = 3

class Lattice(Enum):
    square = 0
    hexagonal = 1
    triangular = 2

class Search:
    def __init__(
        self,
        threads: int,
        time_limit: float | None,
        node_limit: int | None,
        progress: Callable[[float, float, int], object] | None,
        force: _Cover,
        forbid: _Cover,
        /,
    ) -> None: ...
    def cancel(self) -> None: ...

class Solver:
    def __init__(
        self,
        bounds: bytes,
        starts: bytes,
        items: bytes,
        colors: bytes,
        costs: bytes,
        weights: bytes,
        /,
    ) -> None: ...
    def has_primary(self, option: int, /) -> bool: ...

class CoverStream:
    def __init__(self, solver: Solver, search: Search, /) -> None: ...
    def next(self) -> _Answer[_Cover | None]: ...

class Grid:
    def candidates(self) -> list[int]: ...
    def with_candidates(self, cells: list[int], /) -> Grid: ...
    def fpuzzles(self) -> str: ...
    def link(self) -> str: ...
    def line(self, symbols: str, /) -> str: ...
    def svg(self, puzzle: Grid, symbols: str, has_rings: bool, has_marks: bool, /) -> str: ...
    def solve(self, search: Search, /) -> _Answer[Grid | None]: ...
    def for_each(self, search: Search, visit: Callable[[Grid], bool], /) -> _Answer[int]: ...
    def count(self, search: Search, limit: int | None, /) -> _Answer[int]: ...
    def true_candidates(self, search: Search, /) -> _Answer[Grid | None]: ...
    def spare(self, search: Search, /) -> _Answer[list[int] | None]: ...
    def rate(self, search: Search, /) -> _Answer[tuple[str, str] | None]: ...
    def score(
        self, search: Search, minimizes: bool, weights: list[int], /
    ) -> _Answer[tuple[int, Grid] | None]: ...

class Tiling:
    def __init__(
        self, board: str, pieces: str, copies: str | None, may_flip: bool, lattice: Lattice, /
    ) -> None: ...
    def problem(self) -> _Named: ...
    def symmetries(self) -> list[_Cover]: ...
    def pieces(self, cover: _Cover, /) -> list[tuple[str, list[tuple[int, ...]]]]: ...
    def text(self, cover: _Cover, /) -> str: ...
    def svg(self, cover: _Cover, /) -> str: ...

def usable_cores() -> int: ...
def read_problem(
    text: bytes, name: str, format: Format, header: bool | None, warn: _Warn, /
) -> _Named: ...
def read_grids(
    text: bytes, name: str, rules: str, box: tuple[int, int] | None, warn: _Warn, /
) -> list[tuple[Grid, str]]: ...
def generate(
    search: Search,
    count: int,
    seed: int,
    size: int,
    rules: str,
    symmetric: bool,
    clues: int | None,
    level: Level | None,
    kind: Kind,
    /,
) -> _Answer[list[str]]: ...
def solve(solver: Solver, search: Search, /) -> _Answer[_Cover | None]: ...
def for_each(
    solver: Solver,
    search: Search,
    visit: Callable[[_Cover], bool],
    by_class: bool,
    generators: list[_Cover] | None,
    /,
) -> _Answer[int]: ...
def count(
    solver: Solver, search: Search, limit: int | None, part: tuple[int, int], checkpoint: str, /
) -> _Answer[int]: ...
def count_classes(
    solver: Solver, search: Search, generators: list[_Cover] | None, /
) -> _Answer[int]: ...
def tally(solver: Solver, search: Search, by: By, /) -> _Answer[dict[int, int]]: ...
def best(
    solver: Solver, search: Search, maximizes: bool, top: int, gap: float, /
) -> _Answer[list[tuple[_Cover, int, int]]]: ...
def sample(solver: Solver, search: Search, samples: int, seed: int, /) -> _Answer[list[_Cover]]: ...
def why(solver: Solver, search: Search, /) -> _Answer[tuple[list[int], _Cover, _Cover] | None]: ...
def verify(solver: Solver, options: _Cover, /) -> str | None: ...

# A name, and the cells with the header first.
_Sheet: TypeAlias = tuple[str, list[list[str]]]
# Each column's table and heading, each row's lines, the cost, the bound and what each rule paid.
_Plan: TypeAlias = tuple[
    list[tuple[int, str]], list[list[int]], str, str | None, list[tuple[str, str]]
]

class Planner:
    def __init__(
        self,
        tables: list[_Sheet],
        rules: str,
        exceptions: list[_Sheet],
        kept: _Sheet | None,
        earlier: _Sheet | None,
        checked: _Sheet | None,
        cost: str | None,
        no_cost: bool,
        maximize: bool,
        exact_values: bool,
        all_rows: bool,
        warn: _Warn,
        /,
    ) -> None: ...
    def find(self, search: Search, gap: float, /) -> _Answer[tuple[_Plan | None, list[str]]]: ...
    def broken(self) -> list[str]: ...
