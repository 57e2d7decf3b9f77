"""From the caller's items and options to numbers."""

import os
from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias, TypedDict, Unpack

from . import _core
from ._checks import by_label, choice, in_order, is_series, refuse_unknown, warn, whole

Options: TypeAlias = Iterable[Iterable[Hashable]] | Mapping[Any, Iterable[Hashable]] | Any
ByOption: TypeAlias = Mapping[Any, Any] | Collection[Any]


class Rules(TypedDict, total=False):
    """The keywords that describe a problem; see `Problem`."""

    primary: Iterable[Hashable] | None
    secondary: Iterable[Hashable] | None
    multiplicities: Mapping[Any, int | tuple[int, int]] | None
    colors: ByOption | None
    costs: ByOption | None


RULES = frozenset(Rules.__optional_keys__)


class Problem:
    """An exact-cover problem. It does not change, and it can be pickled if its keys can.

    `options` is one of these, and a cover is a list of their keys:

    - collections of hashable items, whose keys are their positions from 0;
    - a dict or a pandas series of such collections;
    - a 0/1 NumPy array, SciPy sparse matrix or pandas frame, whose items are its columns.

    Every item is wanted exactly once, but:

    - `secondary` items are wanted once at most;
    - `multiplicities` maps an item to how often it is wanted, as a number or a pair;
    - `primary` adds items that no option may have, as `multiplicities` does not.

    `costs` gives options whole numbers. `colors` gives options dicts from secondary items to
    colors, and options may share an item if they agree on its color. Both are dicts or series by
    key, or sequences. Every option must have a cost, unless they come from a `defaultdict`.
    """

    def __init__(self, options: Options, **rules: Unpack[Rules]) -> None:
        refuse_unknown(rules, RULES)
        self._keys: Sequence[Any]
        self._colors: list[Any] = []
        numbers: dict[Any, int] = {}
        if is_series(options):
            options = by_label("options", options)
        if hasattr(options, "shape"):
            starts, items = self._read_matrix(options, numbers)
        else:
            starts, items = self._read_collections(options, numbers)
        colors = array("I")
        if (given := rules.get("colors")) is not None:
            starts, items, colors = self._add_colors(starts, items, numbers, given)
        costs = array("q")
        if (given := rules.get("costs")) is not None:
            values = self._by_option("costs", given, is_required=True)
            costs.extend(whole("a cost", cost, -(2**63) + 1) for cost in values)
        bounds = _bounds_of(numbers, rules)
        self._items = list(numbers)
        self._arrays = (
            bounds.tobytes(),
            starts.tobytes(),
            items.tobytes(),
            colors.tobytes(),
            costs.tobytes(),
        )

    @classmethod
    def _from_core(cls, named: "_core._Named") -> Self:
        problem = cls.__new__(cls)
        problem._items, problem._colors, labels, problem._arrays = named
        options = len(problem._arrays[1]) // array("I").itemsize - 1
        problem._keys = labels if len(set(labels)) == options else range(options)
        return problem

    @property
    def keys(self) -> Sequence[Any]:
        """The key of each option."""
        return self._keys

    @property
    def items(self) -> Sequence[Any]:
        """All items, primary and secondary."""
        return self._items

    def __getitem__(self, key: Any) -> list[Any]:
        """The items of an option."""
        if key not in self._keys:
            raise KeyError(key)
        starts, items = (memoryview(part).cast("I") for part in self._arrays[1:3])
        place = self._keys.index(key)
        return [self._items[item] for item in items[starts[place] : starts[place + 1]]]

    def __repr__(self) -> str:
        return f"<dlx.Problem with {len(self._items)} items and {len(self._keys)} options>"

    def _read_collections(
        self, options: Options, numbers: dict[Any, int]
    ) -> "tuple[array[int], array[int]]":
        if isinstance(options, str | bytes | set | frozenset) or not isinstance(options, Iterable):
            raise TypeError(
                f"options must be a list, a dict or a matrix, not a {type(options).__name__}"
            )
        keys = list(options) if isinstance(options, Mapping) else None
        starts, items = [0], []
        for place, option in enumerate(
            options.values() if isinstance(options, Mapping) else options
        ):
            if not isinstance(option, list | tuple) and isinstance(option, Mapping):
                option = _items_of(keys[place] if keys else place, option)
            try:
                members = iter(in_order(option))
            except TypeError:
                raise TypeError(
                    f"option {keys[place] if keys else place!r} is no collection: {option!r}"
                ) from None
            uses = [numbers.setdefault(item, len(numbers)) for item in members]
            if len(set(uses)) < len(uses):
                twice = list(numbers)[max(uses, key=uses.count)]
                raise ValueError(
                    f"option {keys[place] if keys else place!r} has the item {twice!r} twice; "
                    "list it once, or pass rows of 0s and 1s as a NumPy array"
                )
            items += uses
            starts.append(len(items))
        self._keys = range(len(starts) - 1) if keys is None else keys
        return array("I", starts), array("I", items)

    def _read_matrix(self, matrix: Any, numbers: dict[Any, int]) -> "tuple[array[int], array[int]]":
        import numpy as np  # Whoever has a matrix has NumPy.

        if len(matrix.shape) != 2:
            raise ValueError(f"a matrix must have 2 dimensions, not {len(matrix.shape)}")
        height, width = matrix.shape
        whole("the number of columns", width, 0, 10_000_000)
        is_frame = hasattr(matrix, "columns")
        self._keys = list(matrix.index) if is_frame else range(height)
        numbers.update(zip(matrix.columns if is_frame else range(width), range(width), strict=True))
        if is_frame and (len(numbers) < width or len(set(self._keys)) < height):
            raise ValueError("the rows and the columns of a frame must have distinct labels")
        if hasattr(matrix, "tocsr"):
            sparse = matrix.tocsr(copy=True)
            sparse.sum_duplicates()
            sparse.eliminate_zeros()
            starts, columns, values = sparse.indptr, sparse.indices, sparse.data
        else:
            dense = np.asarray(matrix)
            rows, columns = np.nonzero(dense != 0)
            starts, values = np.searchsorted(rows, np.arange(height + 1)), dense[rows, columns]
        if (wrong := values[values != 1]).size > 0:
            raise ValueError(f"a matrix must hold only 0 and 1, not {wrong[0]!r}")
        return array("I", starts.astype(np.uint32).tobytes()), array(
            "I", columns.astype(np.uint32).tobytes()
        )

    def _by_option(self, what: str, given: ByOption, is_required: bool) -> list[Any]:
        if not hasattr(given, "keys"):
            values = list(given)
            if len(values) != len(self._keys):
                raise ValueError(f"{what} has {len(values)} entries for {len(self._keys)} options")
            return values
        rest = by_label(what, given)
        if is_series(given) and isinstance(self._keys, range) and list(rest) != list(self._keys):
            raise ValueError(
                f"{what} has labels, but the options have only positions; "
                f"pass the options by label too, or list({what})"
            )
        missing = [key for key in self._keys if key not in rest]
        values = [rest.pop(key) if key in rest else _default_of(given) for key in self._keys]
        if rest:
            raise ValueError(f"{what} names {next(iter(rest))!r}, which is no option")
        if missing and is_required and _default_of(given) is None:
            raise ValueError(f"{what} has no entry for option {missing[0]!r}; give each option one")
        return values

    def _add_colors(
        self, starts: "array[int]", items: "array[int]", numbers: dict[Any, int], given: ByOption
    ) -> "tuple[array[int], array[int], array[int]]":
        """An option need not list the items that it gives a color."""
        known: dict[Any, int] = {}
        new_starts, new_items, colors = array("I", [0]), array("I"), array("I")
        for place, palette in enumerate(self._by_option("colors", given, is_required=False)):
            uses = dict.fromkeys(items[starts[place] : starts[place + 1]], 0)
            if palette is not None and not isinstance(palette, Mapping):
                raise TypeError(
                    f"the colors of option {self._keys[place]!r} must be a dict by item"
                )
            for item, color in (palette or {}).items():
                uses[numbers.setdefault(item, len(numbers))] = known.setdefault(
                    color, len(known) + 1
                )
            new_items.extend(uses)
            colors.extend(uses.values())
            new_starts.append(len(new_items))
        self._colors = list(known)
        return new_starts, new_items, colors


def _default_of(given: object) -> Any:
    """What a dict itself says of the keys that it lacks."""
    if isinstance(given, defaultdict) and given.default_factory is not None:
        return given.default_factory()
    return 0 if isinstance(given, Counter) else None


def _items_of(key: Any, option: Mapping[Any, Any]) -> list[Any]:
    """The values of a dict may be counts or colors, so they must add nothing to its keys."""
    uses = {item: n for item, n in option.items() if n != 0 or not isinstance(option, Counter)}
    for item, value in uses.items():
        if value is not None and value != 1:
            raise ValueError(
                f"option {key!r} gives {item!r} the value {value!r}, but an option has an item "
                "once or not at all; pass a list of its items, and any colors in `colors`"
            )
    return list(uses)


def _refuse_misspelt(secondary: Collection[Any], numbers: Collection[Any]) -> None:
    """A secondary item may be in no option, but not beside a primary one that looks the same."""

    def look_of(item: Any) -> str:
        return "".join(str(item).casefold().split())

    unused = {look_of(item): item for item in secondary if item not in numbers}
    for item in numbers if unused else ():
        if item not in secondary and look_of(item) in unused:
            raise ValueError(
                f"secondary names {unused[look_of(item)]!r}, but the options have {item!r}; "
                "write them alike"
            )


def _bounds_of(numbers: dict[Any, int], rules: Rules) -> "array[int]":
    """The least and the most of each item. Those that only the rules name are added."""
    if not rules:
        return array("I", [1, 1]) * len(numbers)
    given: dict[str, Any] = {name: rule for name, rule in rules.items() if rule is not None}
    for rule in ("primary", "secondary"):
        if isinstance(word := given.get(rule), str) and len(word) > 1 and word in numbers:
            raise TypeError(f"{rule} must be a collection of items; write [{word!r}]")
    named: dict[Any, tuple[int, int]] = dict.fromkeys(in_order(given.get("primary", ())), (1, 1))
    for item, wanted in by_label("multiplicities", given.get("multiplicities", {})).items():
        if item not in numbers and item not in named:
            raise ValueError(
                f"multiplicities names {item!r}, which is in no option; "
                "correct it, or list it in `primary` too"
            )
        pair = wanted if isinstance(wanted, tuple | list) else (wanted, wanted)
        if len(pair) != 2:
            raise ValueError(
                f"the multiplicity of {item!r} must be a number or a pair, not {wanted!r}"
            )
        least = whole(f"the multiplicity of {item!r}", pair[0], 0, 10**9)
        named[item] = (least, whole(f"the multiplicity of {item!r}", pair[1], least, 10**9))
    secondary = dict.fromkeys(in_order(given.get("secondary", ())))
    _refuse_misspelt(secondary, numbers)
    for item in secondary:
        if item in named:
            raise ValueError(
                f"{item!r} is secondary, so it cannot be primary or have a multiplicity"
            )
        named[item] = (_core.SECONDARY, 1)
    for item in named:
        numbers.setdefault(item, len(numbers))
    bounds = array("I", [1, 1]) * len(numbers)
    for item, (least, most) in named.items():
        bounds[2 * numbers[item]], bounds[2 * numbers[item] + 1] = least, most
    return bounds


FileFormat: TypeAlias = Literal["auto", "dlx", "matrix", "orlib", "covering"]


def read(
    path: str | os.PathLike[str], format: FileFormat = "auto", header: bool | None = None
) -> Problem:
    """Reads a file as the program does. Keys are a matrix's row labels, or else positions.

    `format` and `header` stand for the flags that an error may name.
    """
    text, kind = Path(path).read_bytes(), choice("format", _core.Format, format)
    return Problem._from_core(
        _core.read_problem(text, ascii(os.fspath(path))[1:-1], kind, header, warn)
    )


def parse(text: str, format: FileFormat = "auto", header: bool | None = None) -> Problem:
    """As `read`, from the text of a file."""
    kind = choice("format", _core.Format, format)
    return Problem._from_core(_core.read_problem(str.encode(text), "<text>", kind, header, warn))
