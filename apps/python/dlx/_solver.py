"""The searches, in the caller's keys."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias, Unpack

from . import _core
from ._checks import choice, is_truth, seed_or_random, whole
from ._problem import Options, Problem, Rules
from ._search import Limits, Stopped, finished, start, stream

Cover: TypeAlias = list[Any]
Checkpoint: TypeAlias = str | os.PathLike[str] | None
Bins: TypeAlias = Literal["option", "size", "cost"]


class Settings(Limits, total=False):
    """The limits, and the keys of options that every cover must have, and must not have."""

    force: Iterable[Any]
    forbid: Iterable[Any]


class Best(NamedTuple):
    """A cover with its cost. No cover is better than `bound`."""

    cover: Cover
    cost: int
    bound: int


class Conflict(NamedTuple):
    """Items and settings that cannot all be satisfied, though any fewer of them can."""

    items: list[Any]
    forced: Cover
    forbidden: Cover


class Solver:
    """One problem, to be asked many times under other forced and forbidden options.

    It takes what `Problem` takes, or a `Problem`. Any number of threads may ask it at once. Each
    search takes the keywords of `Settings`, and raises `Stopped` if it meets a limit first.
    """

    def __init__(self, options: Options, **rules: Unpack[Rules]) -> None:
        if isinstance(options, Problem) and any(rule is not None for rule in rules.values()):
            raise TypeError("a Problem has its rules already; pass them when you make it")
        self.problem = options if isinstance(options, Problem) else Problem(options, **rules)
        try:
            self._solver = _core.Solver(*self.problem._arrays)
        except ValueError as error:
            raise ValueError(self._in_own_words(str(error))) from None
        self._generators: list[list[int]] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Solver, (self.problem,)

    def solve(self, **settings: Unpack[Settings]) -> Cover | None:
        """One cover, or `None` if there is none."""
        cover = finished(*_core.solve(self._solver, self._start(settings)))
        return None if cover is None else self._keys_of(cover)

    def covers(
        self, *, up_to_symmetry: bool = False, **settings: Unpack[Settings]
    ) -> Iterator[Cover]:
        """Every cover as it is asked for, or one of each class under the problem's symmetries."""
        is_plain = not up_to_symmetry and settings.get("threads", 1) == 1
        search = self._start(settings)
        if is_plain:
            return self._pull(_core.CoverStream(self._solver, search))
        found: Iterator[list[int]] = stream(
            search,
            lambda visit: _core.for_each(
                self._solver, search, visit, bool(up_to_symmetry), self._generators
            ),
        )
        return (self._keys_of(cover) for cover in found)

    def count(
        self,
        *,
        limit: int | None = None,
        up_to_symmetry: bool = False,
        part: tuple[int, int] | None = None,
        checkpoint: Checkpoint = None,
        **settings: Unpack[Settings],
    ) -> int:
        """The number of covers or of their classes, or `limit` if there are as many or more.

        The counts of `part=(1, n)` to `part=(n, n)` add up to the whole. A count resumes from its
        `checkpoint` file, and saves to it.
        """
        search = self._start(settings)
        if up_to_symmetry:
            if (limit, part, checkpoint) != (None, None, None):
                raise ValueError("up_to_symmetry cannot go with limit, part or checkpoint")
            return finished(*_core.count_classes(self._solver, search, self._generators))
        most = None if limit is None else whole("limit", limit, 1)
        index, parts = (
            (1, 1) if part is None else (whole("part", number, 1, 65536) for number in part)
        )
        path = "" if checkpoint is None else os.fspath(checkpoint)
        return finished(*_core.count(self._solver, search, most, (index, parts), path))

    def count_by(self, by: Bins = "option", **settings: Unpack[Settings]) -> dict[Any, int]:
        """How many covers have each option, each number of options, or each total cost."""
        bins, reason = _core.tally(self._solver, self._start(settings), choice("by", _core.By, by))
        if by == "option":
            bins = dict(zip(self._keys_of(bins), bins.values(), strict=True))
        return finished(bins, reason)

    def top(
        self, n: int, *, maximize: bool = False, gap: float = 0, **settings: Unpack[Settings]
    ) -> list[Best]:
        """The `n` covers of least cost, the best first. Within `gap` percent is near enough."""
        ranked, reason = _core.best(
            self._solver, self._start(settings), bool(maximize), whole("n", n, 1, 10**6), float(gap)
        )
        return finished(
            [Best(self._keys_of(cover), cost, bound) for cover, cost, bound in ranked], reason
        )

    def best(
        self, *, maximize: bool = False, gap: float = 0, **settings: Unpack[Settings]
    ) -> Best | None:
        """The cover of least cost, or `None` if there is none."""
        try:
            return next(iter(self.top(1, maximize=maximize, gap=gap, **settings)), None)
        except Stopped as stopped:
            raise Stopped(stopped.reason, next(iter(stopped.partial or ()), None)) from None

    def sample(
        self, n: int = 1, *, seed: int | None = None, **settings: Unpack[Settings]
    ) -> list[Cover]:
        """`n` covers, drawn uniformly and independently. There are none if there is no cover."""
        draws = _core.sample(
            self._solver, self._start(settings), whole("n", n, 0, 10**7), seed_or_random(seed)
        )
        return [self._keys_of(cover) for cover in finished(*draws)]

    def why(self, **settings: Unpack[Settings]) -> Conflict | None:
        """Why there is no cover, or `None` if there is one."""
        found, reason = _core.why(self._solver, self._start(settings))
        if found is None:
            return finished(None, reason)
        items = [self.problem._items[item] for item in found[0]]
        return finished(Conflict(items, self._keys_of(found[1]), self._keys_of(found[2])), reason)

    def verify(self, cover: Iterable[Any]) -> bool:
        """Whether these options are a cover. It shares no code with any search."""
        return self.flaw(cover) is None

    def flaw(self, cover: Iterable[Any]) -> str | None:
        """Why these options are no cover, or `None` if they are one."""
        message = _core.verify(self._solver, self._numbers_of(cover))
        return None if message is None else self._in_own_words(message)

    def _pull(self, covers: _core.CoverStream) -> Iterator[Cover]:
        while (cover := finished(*covers.next())) is not None:
            yield self._keys_of(cover)

    def _start(self, settings: Settings) -> _core.Search:
        force, forbid = settings.pop("force", None), settings.pop("forbid", None)
        forced = [] if force is None else self._numbers_of(force)
        for option in forced:
            if not self._solver.has_primary(option):
                key = self.problem._keys[option]
                raise ValueError(f"option {key!r} has no primary item, so no cover has it")
        return start(settings, forced, [] if forbid is None else self._numbers_of(forbid))

    def _keys_of(self, options: Iterable[int]) -> Cover:
        keys = self.problem._keys
        return list(options) if isinstance(keys, range) else [keys[option] for option in options]

    @cached_property
    def _numbers(self) -> dict[Any, int]:
        return {key: number for number, key in enumerate(self.problem._keys)}

    def _numbers_of(self, keys: Iterable[Any]) -> list[int]:
        if isinstance(keys, str) and len(keys) > 1:
            raise TypeError(f"options must be given as a collection of keys; write [{keys!r}]")
        is_mask = isinstance(keys, Mapping) and not all(v is None or v for v in keys.values())
        keys = list(keys)
        # True equals 1, so a mask would pass for the keys 0 and 1.
        is_mask |= any(map(is_truth, keys)) and not any(map(is_truth, self.problem._keys))
        is_mask |= len(keys) == len(self.problem._keys) > 2 and set(keys) <= {0, 1}
        if is_mask:
            raise TypeError(
                "options must be given by their keys, not as a mask; "
                "write itertools.compress(problem.keys, mask)"
            )
        numbers = []
        for key in keys:
            if key not in self._numbers:
                raise ValueError(f"there is no option {key!r}")
            numbers.append(self._numbers[key])
        return numbers

    def _in_own_words(self, message: str) -> str:
        def word(match: re.Match[str]) -> str:
            if match[1]:
                return repr(self.problem._items[int(match[1])])
            if match[2]:
                return repr(self.problem._colors[int(match[2]) - 1])
            return f"option {self.problem._keys[int(match[3])]!r}"

        return re.sub(r"'#(\d+)'|'@(\d+)'|option (\d+)", word, message)
