"""The commands, as functions. Each hands its arguments to the command line's own code, and returns the result."""

import json
import os
import tempfile
import threading
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np

from . import _core
from ._errands import Interrupted, Name, Policy, Progress, follow, redraws, word_of
from .results import Archive, Fields, Playtest, Result, ResultFile, Solution, Verification, class_of, parse

Config = Mapping[str, Any] | str | os.PathLike[str]
Engine = Literal["auto", "compiled", "interpreted"]
Place = str | os.PathLike[str]
Testers = Policy | Iterable[Policy] | Mapping[str, Policy]

_CONFIG = "config"  # what messages, and the default folder of a run, call a config that is in no file
_TOGGLES = {"all", "annotate", "any_game", "json", "overwrite", "resume", "shortest", "soft_locks", "strict"}


def builtin_games() -> dict[str, int]:
    """The names of the built-in games, each with its number of levels."""
    return _core.builtin_games()


def run(
    config: Config,
    out: Place | None = None,
    *,
    seed: int | None = None,
    resume: bool = False,
    overwrite: bool = False,
    game: Name | None = None,
    level: Name | None = None,
    threads: int | None = None,
    engine: Engine | None = None,
    strict: bool = False,
    progress: Progress = True,
    stop: threading.Event | None = None,
) -> Archive:
    """Run a search, as `troupe run` does, and return its archive.

    `config` is a config's path, or a dict of its keys, whose paths are then relative to the working folder. The results
    go to the folder `out`, or else to a new one under runs/. The other arguments are the command's options.

    `progress` may be False for silence, or a function that hears how many games are done, and of how many. Ctrl-C, or
    setting the event `stop`, raises `Interrupted`. Its `result` is the archive so far, and `resume=True` goes on.
    """
    name, text = _config_of(config)
    options = dict(
        out=_anchored(out), seed=seed, resume=resume, overwrite=overwrite, game=game, level=level, strict=strict
    )
    errand = _start("run", name, text, json=True, **options, threads=threads, engine=engine)
    try:
        follow(errand, progress, stop)
    except Interrupted as stopped:
        if errand.printed():
            stopped.result = kept = _archive_of(parse(errand.printed()))
            stopped.args = (f"the work so far is kept; go on with out={str(kept.path.parent)!r}, resume=True",)
        raise
    return _archive_of(parse(errand.printed()))


def load(path: Place, *, game: Name | None = None, level: Name | None = None) -> Result:
    """Open an archive, a playtest or a survey: its JSON file, or the folder that holds it.

    `game` and `level` are for a file in the authors' format. With an outside game's file, the page has replays.
    """
    errand = _core.start_reading(word_of(path), *(None if name is None else word_of(name) for name in (game, level)))
    follow(errand, progress=False)
    file, text = _read(os.fsdecode(errand.file()))
    fields = parse(errand.printed() or text)
    return class_of(fields)(fields, file, _Report(file, game, level))


def verify(
    archive: Archive | Place,
    *,
    games: int | None = None,
    seed: int | None = None,
    config: Config | None = None,
    game: Name | None = None,
    level: Name | None = None,
    threads: int | None = None,
    engine: Engine | None = None,
    progress: Progress = True,
    stop: threading.Event | None = None,
) -> Verification:
    """Play each elite on fresh seeds, as `troupe verify` does, and count those that keep their cell.

    `progress` and `stop` are as for `run`, and the other arguments are the command's options.
    """
    name, text = (None, None) if config is None else _config_of(config)
    options = dict(games=games, seed=seed, config=name, game=game, level=level, threads=threads, engine=engine)
    errand = _start("verify", archive, text, json=True, **options)
    follow(errand, progress, stop)
    return Verification(parse(errand.printed()))


def solve(
    game: Name,
    level: Name,
    *,
    seed: int | None = None,
    effort: int | None = None,
    shortest: bool = False,
    soft_locks: bool = False,
    without: str | None = None,
    threads: int | None = None,
    engine: Engine | None = None,
    strict: bool = False,
    progress: Progress = True,
    stop: threading.Event | None = None,
) -> Solution:
    """Prove that a level can be won, or that it cannot, as `troupe solve` does.

    `game` is a built-in game's name or a file, and `level` a number or a file. `progress` and `stop` are as for `run`,
    and the other arguments are the command's options. A level that cannot be won raises nothing: read the `verdict`.
    """
    options = dict(seed=seed, effort=effort, shortest=shortest, soft_locks=soft_locks, without=without, strict=strict)
    errand = _start("solve", None, json=True, game=game, level=level, **options, threads=threads, engine=engine)
    follow(errand, progress, stop)
    return Solution(parse(errand.printed()))


def playtest(
    game: Name | None = None,
    level: Name | None = None,
    *,
    team: Archive | Place | None = None,
    testers: Testers | None = None,
    levels: Place | None = None,
    vary: str | None = None,
    baseline_level: Name | None = None,
    baseline_levels: Place | None = None,
    baseline_game: Name | None = None,
    games: int | None = None,
    seed: int | None = None,
    all: bool = False,
    any_game: bool = False,
    threshold: str | None = None,
    accept: Place | None = None,
    proofs: Place | None = None,
    must_touch: str | Sequence[str] | None = None,
    annotate: bool = False,
    effort: int | None = None,
    out: Place | None = None,
    overwrite: bool = False,
    threads: int | None = None,
    engine: Engine | None = None,
    strict: bool = False,
    progress: Progress = True,
    stop: threading.Event | None = None,
) -> Playtest:
    """Have a team play a level, or a folder of `levels`, as `troupe playtest` does.

    `team` is an archive, without which the stock testers play. `testers` are policies of your own, who play beside
    them: one, a list, or a dict by name. A policy takes an observation and returns an action, both as in `troupe.gym`.
    It is called only on this thread, and its `reset()` before each game, if it has one.

    The files go to `out`, and without it nowhere. `progress` and `stop` are as for `run`, and the other arguments are
    the command's options. A level that fails raises nothing: read the `verdict`.
    """
    if annotate and out is None:
        raise _core.InputError("annotate needs out, the folder for the copies of the maps")
    policies = _policies_of(() if testers is None else testers)
    touched = must_touch if must_touch is None or isinstance(must_touch, str) else ",".join(must_touch) or None
    options = dict(
        dict(game=game, level=level, levels=levels, vary=vary, games=games, seed=seed, all=all, any_game=any_game),
        **dict(baseline_level=baseline_level, baseline_levels=baseline_levels, baseline_game=baseline_game),
        **dict(threshold=threshold, accept=accept, proofs=proofs, must_touch=touched, annotate=annotate, effort=effort),
        **dict(overwrite=overwrite, threads=threads, engine=engine, strict=strict),
    )
    with tempfile.TemporaryDirectory() as scratch:
        folder = scratch if out is None else _anchored(out)
        errand = _start("playtest", team, None, list(policies), out=folder, **options)
        follow(errand, progress, stop, policies)
        errand.printed()  # which raises what went wrong
        file, text = _read(f"{folder}/playtest.json")
        page = file.path.with_name("report.html").read_text(encoding="utf-8")
        return Playtest(parse(text), None if out is None else file, page)


def _anchored(folder: Place | None) -> str | None:
    """So that results stay together if another thread changes the working folder."""
    name = None if folder is None else os.fsdecode(folder)
    return name and os.path.join(os.getcwd(), name)


def _read(name: str) -> tuple[ResultFile, bytes]:
    path = Path(name).absolute()
    text = path.read_bytes()
    return ResultFile(path, text), text


def _start(
    command: str, argument: Name | None, config: str | None = None, guests: Sequence[str] = (), /, **options: Any
) -> _core.Errand:
    words = [word_of(command)]
    for name, value in options.items():
        flag = word_of("--" + name.replace("_", "-"))
        if name in _TOGGLES:
            words += [flag] if value else []
        elif value is not None:
            # Joined, so that no value is taken for a flag. An empty one cannot be, and would take the next word.
            words += [flag + b"=" + word] if (word := word_of(value)) else [flag, b""]
    words += [] if argument is None else [b"--", word_of(argument)]
    return _core.start_command(words, config, list(guests), redraws())


def _config_of(config: Config) -> tuple[Name, str | None]:
    """Its name, and its text if it is in no file."""
    if not isinstance(config, Mapping):
        return config, None
    try:
        return _CONFIG, json.dumps(config, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as fault:
        raise _core.InputError(f"{_CONFIG}: {fault}") from None


def _plain(value: object) -> object:
    if isinstance(value, (np.generic, np.ndarray)):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"JSON cannot hold {value!r}")


def _policies_of(testers: Testers) -> dict[str, Policy]:
    if isinstance(testers, Mapping):
        policies = dict(testers)
    else:
        listed = [testers] if callable(testers) or isinstance(testers, str) else list(testers)
        names = [getattr(policy, "__name__", type(policy).__name__).replace("<lambda>", "policy") for policy in listed]
        policies = {
            name if names.count(name) == 1 else f"{name} {number}": policy
            for number, (name, policy) in enumerate(zip(names, listed), 1)
        }
    for name, policy in policies.items():
        if not isinstance(name, str) or not callable(policy):
            raise TypeError(
                f"testers takes functions of an observation, or a dict of them by name, but got {testers!r}"
            )
    return policies


def _archive_of(summary: Fields) -> Archive:
    file, text = _read(summary["archive"])
    files = {name: summary[name] for name in ("archive", "csv", "report")}
    page = Path(files["report"]).read_text(encoding="utf-8") if files["report"] else _Report(file, None, None)
    return Archive(Fields(files | parse(text)), file, page)


class _Report:
    """Makes the page of a result file when it is first wanted, since that plays the elites again."""

    def __init__(self, file: ResultFile, game: Name | None, level: Name | None) -> None:
        self._file = file
        self._options = {"game": game, "level": level}

    def __call__(self) -> str:
        with tempfile.TemporaryDirectory() as scratch:
            errand = _start("report", self._file, json=True, **self._options, out=scratch)
            follow(errand, progress=False)
            return Path(parse(errand.printed())["files"][0]).read_text(encoding="utf-8")
