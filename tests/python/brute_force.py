"""Seeded random problems, with their covers from trying every subset of options."""

import itertools
import random
from collections import Counter
from dataclasses import dataclass

ITEMS = [0, -1, "a", "", "#1", ("t", 1), None, 2.5, frozenset("f"), b"b"]


@dataclass
class Case:
    options: dict
    rules: dict
    bounds: dict

    def cost(self, cover):
        return sum(self.rules["costs"][key] for key in cover)

    def is_cover(self, cover, items=None):
        """With `items`, only those are checked."""
        for item, (least, most) in self.bounds.items():
            times = sum(Counter(self.options[key])[item] for key in cover)
            if (items is None or item in items) and not least <= times <= most:
                return False
        for item in self.rules["secondary"]:
            colors = [
                self.rules["colors"][key].get(item) for key in cover if item in self.options[key]
            ]
            is_shared = len(colors) > 1 and (None in colors or len(set(colors)) > 1)
            if is_shared and (items is None or item in items):
                return False
        return True

    def usable(self):
        """An option without a primary item is in no cover."""
        return [key for key, items in self.options.items() if self.bounds.keys() & set(items)]

    def subsets(self):
        keys = self.usable()
        for size in range(len(keys) + 1):
            yield from map(frozenset, itertools.combinations(keys, size))

    def covers(self):
        return {cover for cover in self.subsets() if self.is_cover(cover)}


def random_case(seed):
    rng = random.Random(seed)
    items = rng.sample(ITEMS, rng.randint(1, 7))
    secondary = [item for item in items[1:] if rng.random() < 0.3]
    bounds = {
        item: rng.choice([(1, 1)] * 5 + [(0, 1), (1, 2), (2, 2), (0, 3)])
        for item in items
        if item not in secondary
    }
    options = {
        ("option", number): rng.sample(items, rng.randint(0, min(3, len(items))))
        for number in range(rng.randint(0, 10))
    }
    rules = {
        "primary": list(bounds),
        "secondary": secondary,
        "multiplicities": bounds,
        "costs": {key: rng.randint(-9, 9) for key in options},
        "colors": {
            key: {i: rng.choice(["red", 0]) for i in uses if i in secondary and rng.random() < 0.7}
            for key, uses in options.items()
        },
    }
    if seed % 3 == 2:
        unit = rng.choice([1, 10**11])
        for item in bounds:
            bounds[item] = (rng.randint(0, 2) * unit, rng.randint(2, 6) * unit)
        for key, uses in options.items():
            options[key] = {i: rng.randint(1, 3) * unit if i in bounds else 1 for i in uses}
    return Case(options, rules, bounds)
