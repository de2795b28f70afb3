"""Quality-diversity search for games.

`run`, `verify`, `solve` and `playtest` do what the commands of those names do, and `load` opens any result.
`troupe.qd` is the quality-diversity library, and `troupe.gym` makes any game a Gymnasium environment.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

import numpy

from . import _core
from ._core import InputError
from ._errands import Interrupted, TroupeWarning
from .commands import builtin_games, load, playtest, run, solve, verify
from .results import Archive, Playtest, Result, Solution, Verification

__version__: str = _core.version
__all__ = [
    "Archive",
    "InputError",
    "Interrupted",
    "Playtest",
    "Result",
    "Solution",
    "TroupeWarning",
    "Verification",
    "builtin_games",
    "load",
    "playtest",
    "run",
    "solve",
    "verify",
]

# Until glibc has seen one large block freed, it hands each batch's arrays back to the system, and they fault in again.
# That doubles the time of a cheap objective or policy.
numpy.empty(16 << 20, numpy.uint8)

if TYPE_CHECKING:
    from . import gym as gym, qd as qd  # noqa: F401
else:

    def __getattr__(name: str) -> ModuleType:
        # These are imported when they are first used, so that only users of troupe.gym need Gymnasium.
        if name in ("gym", "qd"):
            return importlib.import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
