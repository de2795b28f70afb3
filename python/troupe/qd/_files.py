"""A checkpoint's file: a NumPy .npz with a JSON `header` that lists the parts, and each part's lists of numbers."""

import io
import json
import os
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.npyio import NpzFile

from .. import _core
from ._parts import Lists, Part, is_built_in

_FORMAT = "troupe-qd-checkpoint"
_VERSION = 1
# What reading a damaged or foreign file may raise.
FAULTS = (
    ArithmeticError,
    AttributeError,
    EOFError,
    LookupError,
    MemoryError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
)


class Described(NamedTuple):
    kind: str  # the name of its class
    settings: dict[str, Any]
    lists: Lists


def describe(part: object) -> Described:
    if not isinstance(part, Part) or not is_built_in(part):
        raise TypeError(f"a checkpoint holds only data, so it cannot hold your {type(part).__name__}; use pickle")
    return Described(type(part).__name__, part._settings, part._save())


def describe_parts(archive: Part, emitters: Sequence[object]) -> dict[str, Described]:
    """Under the names that they have in a checkpoint."""
    return {"archive": describe(archive)} | {f"emitter{i}": describe(emitter) for i, emitter in enumerate(emitters)}


def write_checkpoint(path: str | os.PathLike[str], parts: dict[str, Described]) -> None:
    """It replaces an earlier checkpoint, whole or not at all, and no other file."""
    if os.path.lexists(path):
        try:
            with open(path, "rb") as stream, NpzFile(stream) as earlier:
                _header_of(earlier)
        except FAULTS:
            raise _core.InputError(f"{os.fspath(path)}: it is in the way, and is no checkpoint to replace") from None
    listed = {name: {"kind": part.kind, "settings": part.settings} for name, part in parts.items()}
    header = json.dumps({"format": _FORMAT, "version": _VERSION, "parts": listed})
    arrays: dict[str, Any] = {f"{name}/{key}": own for name, part in parts.items() for key, own in part.lists.items()}
    packed = io.BytesIO()
    np.savez(packed, header=np.frombuffer(header.encode(), np.uint8), **arrays)
    _core.write_file(os.fsencode(Path(path)), packed.getvalue())


def read_checkpoint(path: str | os.PathLike[str]) -> dict[str, Described]:
    """It raises one of FAULTS for a file that is not whole."""
    with open(path, "rb") as stream, NpzFile(stream) as file:
        parts = {
            name: Described(part["kind"], part["settings"], {}) for name, part in _header_of(file)["parts"].items()
        }
        for key in set(file.files) - {"header"}:
            name, _, own = key.partition("/")
            parts[name].lists[own] = file[key]
    return parts


def _header_of(file: Any) -> Any:
    header = json.loads(file["header"].tobytes())
    if header["format"] != _FORMAT:
        raise ValueError(f"its format is {header['format']!r}")
    if header["version"] > _VERSION:
        raise ValueError(f"it is of version {header['version']}, which only a newer troupe reads")
    return header
