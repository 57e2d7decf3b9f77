"""Plans from pandas frames and the sentences of `dlx plan --rules`."""

import os
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal, TypeAlias, Unpack

from . import _core
from ._checks import warn
from ._search import Limits, finished, start

Frame: TypeAlias = Any
Frames: TypeAlias = Frame | Sequence[Frame]
Sentences: TypeAlias = str | Iterable[str] | os.PathLike[str]


class NoPlan(Exception):
    """The rules cannot all hold. `conflict` has the lines that say which, and for what values."""

    def __init__(self, conflict: list[str]) -> None:
        super().__init__(conflict)
        self.conflict = conflict

    def __str__(self) -> str:
        return "\n  ".join(["no plan, as these cannot all hold:", *self.conflict])


def plan(
    tables: Frames,
    rules: Sentences,
    *,
    exclude: Frames = (),
    keep: Frame | None = None,
    near: Frame | None = None,
    cost: str | Literal[False] | None = None,
    maximize: bool = False,
    gap: float = 0,
    exact_values: bool = False,
    all_rows: bool = False,
    **limits: Unpack[Limits],
) -> Frame:
    """The best rows of the joined tables. Raises `NoPlan` if there are none.

    `rules` is text, lines or a path. `exclude`, `keep` and `near` stand for `--except`, `--keep`
    and `--from`, and `cost=False` for `--no-cost`. The `attrs` of the result have its `cost`, the
    `bound` and what each rule `paid`.
    """
    frames = _frames_of(tables)
    planner = _core.Planner(
        _sheets_of("table", frames),
        _text_of(rules),
        _sheets_of("exclude", _frames_of(exclude)),
        _sheet_of("keep", keep),
        _sheet_of("near", near),
        None,
        None if cost is None or cost is False else str(cost),
        cost is False,
        bool(maximize),
        bool(exact_values),
        bool(all_rows),
        warn,
    )
    (found, conflict), reason = planner.find(start(limits), float(gap))
    if found is None and reason is None:
        raise NoPlan(conflict)
    return finished(None if found is None else _frame_of(frames, *found), reason)


def broken_rules(
    plan: Frame,
    tables: Frames,
    rules: Sentences,
    *,
    exclude: Frames = (),
    exact_values: bool = False,
    all_rows: bool = False,
) -> list[str]:
    """A line for each way in which the plan breaks a rule that has no price."""
    return _core.Planner(
        _sheets_of("table", _frames_of(tables)),
        _text_of(rules),
        _sheets_of("exclude", _frames_of(exclude)),
        None,
        None,
        _sheet_of("plan", plan),
        None,
        False,
        False,
        bool(exact_values),
        bool(all_rows),
        warn,
    ).broken()


def _text_of(rules: Sentences) -> str:
    if isinstance(rules, os.PathLike):
        return Path(rules).read_text(encoding="utf-8")
    return rules if isinstance(rules, str) else "\n".join(rules)


def _frames_of(given: Frames) -> list[Frame]:
    return [
        _with_named_index(frame)
        for frame in (given if isinstance(given, list | tuple) else [given])
    ]


def _with_named_index(frame: Frame) -> Frame:
    """An index that has a name is a column like the others."""
    if not hasattr(frame, "columns"):
        raise TypeError(f"a table must be a pandas frame, not a {type(frame).__name__}")
    named = [name for name in frame.index.names if name is not None and name not in frame.columns]
    return frame.reset_index(named) if named else frame


def _cells_of(frame: Frame) -> list[list[str]]:
    """A missing value is a blank."""
    rows = frame.astype(object).where(frame.notna(), "").to_numpy().tolist()
    return [[str(cell) for cell in row] for row in [list(frame.columns), *rows]]


def _sheets_of(name: str, frames: list[Frame]) -> "list[_core._Sheet]":
    return [
        (f"{name} {place}" if len(frames) > 1 else name, _cells_of(frame))
        for place, frame in enumerate(frames, 1)
    ]


def _sheet_of(name: str, frame: Frame | None) -> "_core._Sheet | None":
    return None if frame is None else (name, _cells_of(_with_named_index(frame)))


def _frame_of(
    frames: list[Frame],
    columns: list[tuple[int, str]],
    lines: list[list[int]],
    cost: str,
    bound: str | None,
    paid: list[tuple[str, str]],
) -> Frame:
    """Its cells are those of the frames themselves, so they keep their types."""
    parts = [frame.iloc[[row[place] - 2 for row in lines]] for place, frame in enumerate(frames)]
    chosen = parts[0].copy() if len(parts) == 1 else parts[0].reset_index(drop=True)
    for place, heading in columns[len(chosen.columns) :]:
        label = next(name for name in parts[place].columns if str(name).strip(" \t") == heading)
        chosen[label] = parts[place][label].reset_index(drop=True)
    chosen.attrs = {
        "cost": Decimal(cost),
        "bound": None if bound is None else Decimal(bound),
        "paid": {rule: Decimal(amount) for rule, amount in paid},
    }
    return chosen
