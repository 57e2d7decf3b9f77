"""Each search in one call, with the arguments of `Problem` and then of a method of `Solver`."""

from collections.abc import Iterable, Iterator
from typing import Any, Unpack

from ._problem import RULES, Options, Rules
from ._solver import Best, Bins, Checkpoint, Conflict, Cover, Settings, Solver


class Keywords(Rules, Settings, total=False):
    """Those of a problem and of a search together."""


def _prepare(options: Options, keywords: Any) -> tuple[Solver, Settings]:
    rules = {name: keywords.pop(name) for name in RULES.intersection(keywords)}
    return Solver(options, **rules), keywords


def solve(options: Options, **keywords: Unpack[Keywords]) -> Cover | None:
    """One cover, as the keys of its options, or `None` if there is none."""
    solver, settings = _prepare(options, keywords)
    return solver.solve(**settings)


def covers(
    options: Options, *, up_to_symmetry: bool = False, **keywords: Unpack[Keywords]
) -> Iterator[Cover]:
    """Every cover as it is asked for, or one of each class under the problem's symmetries."""
    solver, settings = _prepare(options, keywords)
    return solver.covers(up_to_symmetry=up_to_symmetry, **settings)


def count(
    options: Options,
    *,
    limit: int | None = None,
    up_to_symmetry: bool = False,
    part: tuple[int, int] | None = None,
    checkpoint: Checkpoint = None,
    **keywords: Unpack[Keywords],
) -> int:
    """The number of covers; see `Solver.count`."""
    solver, settings = _prepare(options, keywords)
    return solver.count(
        limit=limit, up_to_symmetry=up_to_symmetry, part=part, checkpoint=checkpoint, **settings
    )


def count_by(options: Options, by: Bins = "option", **keywords: Unpack[Keywords]) -> dict[Any, int]:
    """How many covers have each option, each number of options, or each total cost."""
    solver, settings = _prepare(options, keywords)
    return solver.count_by(by, **settings)


def best(
    options: Options, *, maximize: bool = False, gap: float = 0, **keywords: Unpack[Keywords]
) -> Best | None:
    """The cover of least cost, or `None` if there is none."""
    solver, settings = _prepare(options, keywords)
    return solver.best(maximize=maximize, gap=gap, **settings)


def top(
    options: Options,
    n: int,
    *,
    maximize: bool = False,
    gap: float = 0,
    **keywords: Unpack[Keywords],
) -> list[Best]:
    """The `n` covers of least cost, the best first."""
    solver, settings = _prepare(options, keywords)
    return solver.top(n, maximize=maximize, gap=gap, **settings)


def sample(
    options: Options, n: int = 1, *, seed: int | None = None, **keywords: Unpack[Keywords]
) -> list[Cover]:
    """`n` covers, drawn uniformly and independently. There are none if there is no cover."""
    solver, settings = _prepare(options, keywords)
    return solver.sample(n, seed=seed, **settings)


def why(options: Options, **keywords: Unpack[Keywords]) -> Conflict | None:
    """Why there is no cover, or `None` if there is one."""
    solver, settings = _prepare(options, keywords)
    return solver.why(**settings)


def verify(options: Options, cover: Iterable[Any], **rules: Unpack[Rules]) -> bool:
    """Whether these options are a cover. `Solver.flaw` says why not."""
    return Solver(options, **rules).verify(cover)
