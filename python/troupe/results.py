"""What the commands return: the fields of their JSON as attributes, tables, and pages."""

import hashlib
import html
import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _core, _tables

if TYPE_CHECKING:
    import pandas


class Fields(dict[str, Any]):
    """A JSON object. Its keys are attributes too, unless a dict has an attribute of that name, as it has `items`."""

    __slots__ = ()  # so that no attribute can disagree with its key

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self})

    def __getattr__(self, name: str) -> Any:
        if name in self:
            return self[name]
        raise AttributeError(f"it has no field {name!r}, only {', '.join(self)}")


def parse(text: bytes) -> Fields:
    fields: Fields = json.loads(text, object_hook=Fields)
    return fields


class ResultFile:
    """A file as it was read. A later run may replace it, and must not then be taken for it."""

    def __init__(self, path: Path, text: bytes) -> None:
        self.path = path
        self._digest = hashlib.sha256(text).digest()

    def __fspath__(self) -> str:
        if not self.path.is_file() or hashlib.sha256(self.path.read_bytes()).digest() != self._digest:
            raise _core.InputError(f"{self.path}: it has been changed or removed since this result was read from it")
        return str(self.path)


class Result:
    """The result of a command. Each field of its JSON is an attribute, and `fields` has them all.

    In a notebook it shows its page or, if it has none, a table.
    """

    _headline: tuple[str, ...] = ("format",)  # the fields that stand for it

    def __init__(
        self, fields: Fields, file: ResultFile | None = None, page: str | Callable[[], str] | None = None
    ) -> None:
        self.fields = fields
        self._file = file
        self._page = page

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name == "fields":  # as while it is unpickled
            raise AttributeError(name)
        if name in self.fields:
            return self.fields[name]
        raise AttributeError(f"this result has no field {name!r}, only {', '.join(self.fields)}")

    def __getitem__(self, name: str) -> Any:
        return self.fields[name]

    def __contains__(self, name: str) -> bool:
        return name in self.fields

    __iter__ = None  # or Python would try the numbers from 0 as names

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self.fields})

    def __repr__(self) -> str:
        shown = {name: self.fields[name] for name in self._headline if name in self.fields}
        parts = (
            f"{len(value)} {name}" if isinstance(value, list) else f"{name}={value!r}" for name, value in shown.items()
        )
        return f"<troupe.{type(self).__name__}: {', '.join(parts)}>"

    @property
    def path(self) -> Path | None:
        """Its JSON file, if it has one."""
        return None if self._file is None else self._file.path

    def to_frame(self, table: str | None = None) -> "pandas.DataFrame":
        """A pandas frame of its elites, testers, levels or explorers, or of another list, such as "findings"."""
        return _tables.frame_of(self.fields, table)

    def page(self) -> str | None:
        """The text of its report, which is one file that works offline. A solution and a verification have none."""
        if callable(self._page):
            self._page = self._page()
        return self._page

    def _repr_html_(self) -> str:
        if (page := self.page()) is None:
            return f"<p>{html.escape(repr(self))}</p>{_tables.html_of(self.fields)}"
        # In a frame, so that the page and the notebook can reach neither each other's styles nor their scripts.
        style = "width:100%;height:720px;border:0"
        return f'<iframe title="report" sandbox="allow-scripts" style="{style}" srcdoc="{html.escape(page)}"></iframe>'


class Archive(Result):
    """The elites of a search, with the fields of archive.json. It may stand for its file, as in `verify(archive)`."""

    _headline = ("elites", "games_played", "finished")
    config: Fields
    elites: list[Fields]
    finished: bool
    games_played: int
    history: list[Fields]

    @property
    def path(self) -> Path:
        """Its JSON file."""
        assert self._file is not None
        return self._file.path

    def __fspath__(self) -> str:
        assert self._file is not None
        return self._file.__fspath__()


class Verification(Result):
    """How the elites played on fresh seeds, with the fields of `troupe verify --json`."""

    _headline = ("elites", "stayed", "expected")
    elites: int
    stayed: int
    expected: float | None
    replays: list[Fields]

    def __bool__(self) -> bool:
        raise TypeError("a verification neither passes nor fails: compare its stayed with its expected")


class Solution(Result):
    """The solver's answer, with the fields of `troupe solve --json`. It is true only if the level is winnable."""

    _headline = ("verdict", "reason")
    verdict: str
    reason: str
    proof: str | None
    moves: int | None
    shortest: bool

    def __bool__(self) -> bool:
        return self.verdict == "winnable"


class Playtest(Result):
    """What a playtest found, with the fields of playtest.json. It is true only if the verdict is a pass."""

    _headline = ("verdict", "findings", "levels", "values")
    verdict: str

    def __bool__(self) -> bool:
        return self.verdict == "pass"


def class_of(fields: Fields) -> type[Result]:
    return Archive if "elites" in fields else Playtest if "verdict" in fields else Result
