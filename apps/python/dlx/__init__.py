"""A fast exact-cover solver.

>>> import dlx
>>> dlx.solve({"a": [1, 2], "b": [3], "c": [2]})
['a', 'b']

`Problem` says what the options may be, and `Solver` what the searches take.
"""

from importlib.metadata import version as _version

from . import sudoku
from ._functions import best, count, count_by, covers, sample, solve, top, verify, why
from ._plan import NoPlan, broken_rules, plan
from ._problem import Problem, Rules, parse, read
from ._search import Limits, Progress, Stopped
from ._solver import Best, Conflict, Settings, Solver
from ._tiling import Layout, Tiling

__version__ = _version("dlx")

__all__ = [
    "Best",
    "Conflict",
    "Layout",
    "Limits",
    "NoPlan",
    "Problem",
    "Progress",
    "Rules",
    "Settings",
    "Solver",
    "Stopped",
    "Tiling",
    "best",
    "broken_rules",
    "count",
    "count_by",
    "covers",
    "parse",
    "plan",
    "read",
    "sample",
    "solve",
    "sudoku",
    "top",
    "verify",
    "why",
]
