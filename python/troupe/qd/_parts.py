"""What archives, emitters and schedulers share: each can be made again, exactly, from plain data."""

from typing import Any

from ._values import Reals

Lists = dict[str, Reals]


class Part:
    """A part of a search. It may be pickled and copied."""

    _settings: dict[str, Any]  # the arguments that make its like, but for other parts. JSON can hold them
    _unpickled: tuple[str, ...] = ("_native",)  # the members that _build() makes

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
