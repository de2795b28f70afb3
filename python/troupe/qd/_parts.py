"""What archives, emitters and schedulers share: each can be made again, exactly, from plain data."""

from typing import Any

import numpy as np

from ._values import Reals

Lists = dict[str, Reals]


def is_built_in(part: object) -> bool:
    """And of no class that extends one."""
    return isinstance(part, Part) and type(part).__module__.startswith(f"{__package__}.")


class Part:
    """A part of a search. It may be pickled and copied. Its settings are attributes, which cannot be changed."""

    _settings: dict[str, Any]  # the arguments that make its like, but for other parts. JSON can hold them
    _unpickled: tuple[str, ...] = ("_native",)  # the members that _build() makes
    _FIXED = frozenset("archive result_archive emitters cells solution_dim measure_dim objective_dim".split())

    def __getattr__(self, name: str) -> Any:
        if name not in vars(self).get("_settings", ()):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        if not isinstance(value := self._settings[name], list):
            return value
        array = np.array(value)
        array.flags.writeable = False
        return array

    def __setattr__(self, name: str, value: object) -> None:
        if "_native" in vars(self) and (name in self._settings or name in self._FIXED):
            raise AttributeError(f"{name} cannot be changed; make a new {type(self).__name__}")
        super().__setattr__(name, value)

    def _build(self) -> None:
        """Makes what lives in C++, as it is before the search."""
        raise NotImplementedError

    def _save(self) -> Lists:
        raise NotImplementedError

    def _restore(self, lists: Lists) -> None:
        raise NotImplementedError

    def __getstate__(self) -> tuple[dict[str, Any], Lists]:
        return {name: value for name, value in vars(self).items() if name not in self._unpickled}, self._save()

    def __setstate__(self, state: tuple[dict[str, Any], Lists]) -> None:
        vars(self).update(state[0])
        self._build()
        self._restore(state[1])
