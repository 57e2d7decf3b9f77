"""From the caller's items and options to numbers."""

import os
from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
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


@dataclass
class _Uses:
    """Those of all options end to end. Weights and colors are empty if there are none."""

    starts: "array[int]"
    items: "array[int]"
    weights: "array[int]" = field(default_factory=lambda: array("Q"))
    colors: "array[int]" = field(default_factory=lambda: array("I"))


class Problem:
    """An exact-cover problem. It does not change, and it can be pickled if its keys can.

    `options` is one of these, and a cover is a list of their keys:

    - collections of hashable items, whose keys are their positions from 0;
    - a dict or a pandas series of such collections;
    - a NumPy array, SciPy sparse matrix or pandas frame, whose items are its columns.

    An option that is a dict or a `Counter`, or a row of a matrix, says how many times it uses each
    item: its *weight* there.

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
            uses = self._read_matrix(options, numbers)
        else:
            uses = self._read_collections(options, numbers)
        if (given := rules.get("colors")) is not None:
            uses = self._add_colors(uses, numbers, given)
        costs = array("q")
        if (given := rules.get("costs")) is not None:
            values = self._by_option("costs", given, is_required=True)
            costs.extend(whole("a cost", cost, -(2**63) + 1) for cost in values)
        bounds = _bounds_of(numbers, rules)
        self._items = list(numbers)
        self._arrays = tuple(
            part.tobytes()
            for part in (bounds, uses.starts, uses.items, uses.colors, costs, uses.weights)
        )

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickle from before 2.0.0 has no weights, and bounds of 32 bits."""
        vars(self).update(state)
        if len(self._arrays) == 5:
            bounds = array("I", self._arrays[0])
            wide = array("Q", (_core.SECONDARY if n == 2**32 - 1 else n for n in bounds))
            self._arrays = (wide.tobytes(), *self._arrays[1:], b"")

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
        return list(self.weights(key))

    def weights(self, key: Any) -> dict[Any, int]:
        """How many times an option uses each of its items."""
        if key not in self._keys:
            raise KeyError(key)
        starts, items = (memoryview(part).cast("I") for part in self._arrays[1:3])
        weights = memoryview(self._arrays[5]).cast("Q")
        place = self._keys.index(key)
        return {
            self._items[items[use]]: weights[use] if weights else 1
            for use in range(starts[place], starts[place + 1])
        }

    def __repr__(self) -> str:
        return f"<dlx.Problem with {len(self._items)} items and {len(self._keys)} options>"

    def _read_collections(self, options: Options, numbers: dict[Any, int]) -> _Uses:
        if isinstance(options, str | bytes | set | frozenset) or not isinstance(options, Iterable):
            raise TypeError(
                f"options must be a list, a dict or a matrix, not a {type(options).__name__}"
            )
        keys = list(options) if isinstance(options, Mapping) else None
        starts = [0]
        items: list[int] = []
        weights: list[int] = []
        for place, option in enumerate(
            options.values() if isinstance(options, Mapping) else options
        ):
            if not isinstance(option, list | tuple) and isinstance(option, Mapping):
                option = _weights_of(keys[place] if keys else place, option)
                weights += [1] * (len(items) - len(weights)) + list(option.values())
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
                    "list it once, give its weight in a dict, or pass a matrix as a NumPy array"
                )
            items += uses
            starts.append(len(items))
        self._keys = range(len(starts) - 1) if keys is None else keys
        weights += [1] * (len(items) - len(weights)) if weights else []
        return _Uses(array("I", starts), array("I", items), array("Q", weights))

    def _read_matrix(self, matrix: Any, numbers: dict[Any, int]) -> _Uses:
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
        uses = _Uses(*(array("I", part.astype(np.uint32).tobytes()) for part in (starts, columns)))
        if (values != 1).any():
            uses.weights.extend(
                whole("an entry of the matrix", value, 0, _core.MAX_WEIGHT)
                for value in values.tolist()
            )
        return uses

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

    def _add_colors(self, plain: _Uses, numbers: dict[Any, int], given: ByOption) -> _Uses:
        """An option need not list the items that it gives a color."""
        known: dict[Any, int] = {}
        colored = _Uses(array("I", [0]), array("I"))
        for place, palette in enumerate(self._by_option("colors", given, is_required=False)):
            start, end = plain.starts[place : place + 2]
            colors = dict.fromkeys(plain.items[start:end], 0)
            if palette is not None and not isinstance(palette, Mapping):
                raise TypeError(
                    f"the colors of option {self._keys[place]!r} must be a dict by item"
                )
            for item, color in (palette or {}).items():
                colors[numbers.setdefault(item, len(numbers))] = known.setdefault(
                    color, len(known) + 1
                )
            colored.items.extend(colors)
            colored.colors.extend(colors.values())
            colored.starts.append(len(colored.items))
            if plain.weights:
                colored.weights.extend(plain.weights[start:end])
                colored.weights.extend([1] * (len(colors) - (end - start)))
        self._colors = list(known)
        return colored


def _default_of(given: object) -> Any:
    """What a dict itself says of the keys that it lacks."""
    if isinstance(given, defaultdict) and given.default_factory is not None:
        return given.default_factory()
    return 0 if isinstance(given, Counter) else None


def _weights_of(key: Any, option: Mapping[Any, Any]) -> dict[Any, int]:
    """A weight of 0 is no use. `dict.fromkeys` gives `None`, which counts once."""
    weights = {}
    for item, value in option.items():
        try:
            weights[item] = 1 if value is None else whole("a weight", value, 0, _core.MAX_WEIGHT)
        except (TypeError, ValueError) as error:
            hint = "; colors go in `colors`" if isinstance(value, str) else ""
            raise ValueError(f"option {key!r} gives {item!r} a bad value: {error}{hint}") from None
    return {item: weight for item, weight in weights.items() if weight > 0}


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
        return array("Q", [1, 1]) * len(numbers)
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
        what = f"the multiplicity of {item!r}"
        least = whole(what, pair[0], 0, _core.MAX_WEIGHT)
        named[item] = (least, whole(what, pair[1], least, _core.MAX_WEIGHT))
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
    bounds = array("Q", [1, 1]) * len(numbers)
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
