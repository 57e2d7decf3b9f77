"""Arguments, checked before they reach the core, so that an error names its cause."""

import operator
import secrets
import warnings
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any, TypeVar

E = TypeVar("E", bound=Enum)


def whole(what: str, value: Any, least: int = 0, most: int = 2**63 - 1) -> int:
    """A float will do if it is whole, as those of NumPy and pandas often are."""
    try:
        number = (
            int(value) if isinstance(value, float) and value.is_integer() else operator.index(value)
        )
    except TypeError:
        raise TypeError(f"{what} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{what} must be from {least} to {most}, not {number}")
    return number


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0, 2**64 - 1)


def choice(what: str, kinds: type[E], name: str) -> E:
    if name not in kinds.__members__:
        raise ValueError(f"{what} must be one of {', '.join(kinds.__members__)}, not {name!r}")
    return kinds[name]


def in_order(values: Iterable[Any]) -> Iterable[Any]:
    """The order of a set differs between processes, and the parts of a count depend on it."""
    return sorted(values, key=repr) if isinstance(values, set | frozenset) else values


def is_series(value: Any) -> bool:
    return hasattr(value, "iloc") and not hasattr(value, "columns")


def is_truth(value: Any) -> bool:
    """True of NumPy's booleans too."""
    return isinstance(value, bool) or getattr(getattr(value, "dtype", None), "kind", "") == "b"


def by_label(what: str, given: Any) -> dict[Any, Any]:
    """A series may have a label twice, as a dict may not."""
    entries = dict(given.items() if is_series(given) else given)
    if is_series(given) and len(entries) < len(given):
        raise ValueError(f"{what} has a label twice; give each entry its own")
    return entries


def refuse_unknown(keywords: Mapping[str, object], known: frozenset[str]) -> None:
    if not known.issuperset(keywords):
        raise TypeError(f"there is no keyword {min(keywords.keys() - known)!r}")


def warn(message: str) -> None:
    warnings.warn(message, stacklevel=3)
