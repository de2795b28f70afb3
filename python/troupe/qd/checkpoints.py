"""From a checkpoint to the search that wrote it."""

import os
from typing import Any

from .. import _core
from ._files import FAULTS, Described, read_checkpoint
from .archives import CVTArchive, DNSArchive, GridArchive
from .emitters import EvolutionStrategyEmitter, GaussianEmitter, IsoLineEmitter
from .racing import RacingScheduler
from .schedulers import BanditScheduler, Scheduler

_ARCHIVES = (CVTArchive, DNSArchive, GridArchive)
_EMITTERS = (EvolutionStrategyEmitter, GaussianEmitter, IsoLineEmitter)
_SCHEDULERS = (BanditScheduler, RacingScheduler, Scheduler)


def load(path: str | os.PathLike[str]) -> Any:
    """The scheduler that `save` wrote to that file, with its archives and emitters. Nothing in the file is run.

    A file that is damaged, or is no checkpoint, raises `troupe.InputError`.
    """
    try:
        return assemble(read_checkpoint(path))
    except FAULTS as fault:
        cause = f"it lacks {fault}" if isinstance(fault, KeyError) else getattr(fault, "strerror", None) or fault
        raise _core.InputError(f"{os.fspath(path)}: it cannot be read as a checkpoint: {cause}") from None


def assemble(parts: dict[str, Described]) -> Any:
    def make(name: str, kinds: tuple[type, ...], *others: object) -> Any:
        kind, settings, lists = parts[name]
        part = {known.__name__: known for known in kinds}[kind](*others, **settings)
        part._restore(lists)
        return part

    archive = make("archive", _ARCHIVES)
    count = sum(name.startswith("emitter") for name in parts)
    emitters = [make(f"emitter{i}", _EMITTERS, archive) for i in range(count)]
    results = [make("result_archive", _ARCHIVES)] if "result_archive" in parts else []
    return make("scheduler", _SCHEDULERS, archive, emitters, *results)
