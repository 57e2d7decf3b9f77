"""From the caller's items and options to numbers."""

import os
from array import array
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self, TypeAlias, TypedDict, Unpack

from . import _core
from ._checks import choice, in_order, refuse_unknown, warn, whole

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
    - a dict of such collections;
    - a 0/1 NumPy array, SciPy sparse matrix or pandas frame, whose items are its columns.

    Every item is wanted exactly once, but:

    - `secondary` items are wanted once at most;
    - `multiplicities` maps an item to how often it is wanted, as a number or a pair;
    - `primary` adds items that no option may have.

    `costs` gives options whole numbers. `colors` gives options dicts from secondary items to
    colors, and options may share an item if they agree on its color. Both are dicts by key, or
    sequences.
    """

    def __init__(self, options: Options, **rules: Unpack[Rules]) -> None:
        refuse_unknown(rules, RULES)
        self._keys: Sequence[Any]
        self._colors: list[Any] = []
        numbers: dict[Any, int] = {}
        if hasattr(options, "shape"):
            starts, items = self._read_matrix(options, numbers)
        else:
            starts, items = self._read_collections(options, numbers)
        colors = array("I")
        if (given := rules.get("colors")) is not None:
            starts, items, colors = self._add_colors(starts, items, numbers, given)
        costs = array("q")
        if (given := rules.get("costs")) is not None:
            values = self._by_option("costs", given, 0)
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

    def _by_option(self, what: str, given: ByOption, default: object) -> list[Any]:
        if not hasattr(given, "keys"):
            values = list(given)
            if len(values) != len(self._keys):
                raise ValueError(f"{what} has {len(values)} entries for {len(self._keys)} options")
            return values
        rest = dict(given)
        values = [rest.pop(key, default) for key in self._keys]
        if rest:
            raise ValueError(f"{what} names {next(iter(rest))!r}, which is no option")
        return values

    def _add_colors(
        self, starts: "array[int]", items: "array[int]", numbers: dict[Any, int], given: ByOption
    ) -> "tuple[array[int], array[int], array[int]]":
        """An option need not list the items that it gives a color."""
        known: dict[Any, int] = {}
        new_starts, new_items, colors = array("I", [0]), array("I"), array("I")
        for place, palette in enumerate(self._by_option("colors", given, None)):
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


def _bounds_of(numbers: dict[Any, int], rules: Rules) -> "array[int]":
    """The least and the most of each item. Those that only the rules name are added."""
    if not rules:
        return array("I", [1, 1]) * len(numbers)
    given: dict[str, Any] = {name: rule for name, rule in rules.items() if rule is not None}
    for rule in ("primary", "secondary"):
        if isinstance(word := given.get(rule), str) and len(word) > 1 and word in numbers:
            raise TypeError(f"{rule} must be a collection of items; write [{word!r}]")
    named: dict[Any, tuple[int, int]] = dict.fromkeys(in_order(given.get("primary", ())), (1, 1))
    for item, wanted in dict(given.get("multiplicities", {})).items():
        pair = wanted if isinstance(wanted, tuple | list) else (wanted, wanted)
        if len(pair) != 2:
            raise ValueError(
                f"the multiplicity of {item!r} must be a number or a pair, not {wanted!r}"
            )
        least = whole(f"the multiplicity of {item!r}", pair[0], 0, 10**9)
        named[item] = (least, whole(f"the multiplicity of {item!r}", pair[1], least, 10**9))
    for item in dict.fromkeys(in_order(given.get("secondary", ()))):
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


FileFormat: TypeAlias = Literal["auto", "dlx", "matrix", "orlib"]


def read(path: str | os.PathLike[str], format: FileFormat = "auto") -> Problem:
    """Reads a file as the program does. Keys are a matrix's row labels, or else positions."""
    text, kind = Path(path).read_bytes(), choice("format", _core.Format, format)
    return Problem._from_core(_core.read_problem(text, ascii(os.fspath(path))[1:-1], kind, warn))


def parse(text: str, format: FileFormat = "auto") -> Problem:
    """As `read`, from the text of a file."""
    kind = choice("format", _core.Format, format)
    return Problem._from_core(_core.read_problem(str.encode(text), "<text>", kind, warn))
