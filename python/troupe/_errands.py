"""Follows long work that runs in C++: it shows the progress, passes on warnings, and turns Ctrl-C into a stop."""

import atexit
import inspect
import numbers
import os
import sys
import threading
import warnings
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from . import _core

if TYPE_CHECKING:
    from .results import Result

Name = str | int | os.PathLike[str]
Policy = Callable[[NDArray[np.uint8]], Any]
Progress = bool | Callable[[int, int], object]


_under_way: set[_core.Errand] = set()
_exiting = threading.Event()


class TroupeWarning(UserWarning):
    """A warning that the command line would print."""

    __module__ = "troupe"


class Interrupted(KeyboardInterrupt):
    """The work was stopped. `result` is the archive of a search so far, and None for other work."""

    __module__ = "troupe"
    result: "Result | None" = None


def word_of(value: Name) -> bytes:
    """As the command line would get it."""
    if isinstance(value, float) and value.is_integer():  # such as 1e6
        value = int(value)
    if not isinstance(value, (str, bytes, os.PathLike, numbers.Real)):
        raise TypeError(f"expected a name, a path or a number, got {value!r}")
    word = os.fsencode(str(value) if isinstance(value, numbers.Real) else value)
    if b"\0" in word:
        raise _core.InputError(f"{value!r} holds a null character")
    return word


def redraws() -> bool:
    """Whether a line on standard error can be written over, as in a terminal or a notebook."""
    return sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)


def _warn(message: str) -> None:
    """It names the user's line, and none of ours."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__name__", "").partition(".")[0] == "troupe":
        frame, level = frame.f_back, level + 1
    warnings.warn(message, TroupeWarning, stacklevel=level)


class _Display:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._counted = (0, 0)
        self._width = 0  # of the line that is to be written over

    def show(self, news: _core.News) -> None:
        for warning in news.warnings:
            self.erase()
            _warn(warning.decode(errors="replace"))
        if callable(self._progress):
            if news.progress != self._counted:
                self._counted = news.progress
                self._progress(*news.progress)
        elif self._progress:
            for note in news.notes:
                self.erase()
                print(note.decode(errors="replace"), file=sys.stderr)
            if news.progress_line and redraws():
                print("\r" + news.progress_line.ljust(self._width), end="", file=sys.stderr, flush=True)
                self._width = max(self._width, len(news.progress_line))
            elif news.progress_line:
                print(news.progress_line, file=sys.stderr)

    def erase(self) -> None:
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)
            self._width = 0


def hear_warnings(errand: _core.Errand) -> None:
    """Those of a level that an errand has loaded, since the last call."""
    _Display(False).show(errand.look())


def _play(name: str, policy: Policy, game: _core.Environment) -> _core.Environment:
    if callable(reset := getattr(policy, "reset", None)):
        reset()
    observation = game.observe()
    while not game.is_over:
        action = policy(observation)
        try:
            observation = game.step(action)[0]
        except _core.InputError:
            raise  # the game's fault
        except (TypeError, ValueError) as fault:
            raise type(fault)(f"the tester {name!r} returned {action!r}, which is no action: {fault}") from None
    return game


def _stop(errand: _core.Errand) -> None:
    errand.stop()
    while not errand.look().has_ended:
        pass


@atexit.register
def _stop_all() -> None:
    """So that a search on a daemon thread keeps its work."""
    _exiting.set()
    for errand in list(_under_way):
        _stop(errand)


os.register_at_fork(after_in_child=_under_way.clear)  # the child has none of their threads


def follow(
    errand: _core.Errand,
    progress: Progress,
    stop: threading.Event | None = None,
    policies: Mapping[str, Policy] = {},
) -> None:
    """Returns, or raises, only once the errand has ended. It raises `Interrupted` if that was asked for."""
    display = _Display(progress)
    try:
        _under_way.add(errand)
        while True:
            if _exiting.is_set() and threading.current_thread().daemon:
                raise SystemExit  # which ends a thread in silence
            if stop is not None and stop.is_set():
                errand.stop()
            news = errand.look()
            display.show(news)
            if news.has_ended:
                break
            if turn := news.turn:
                errand.hand_back(_play(turn[0], policies[turn[0]], turn[1]))
    except BaseException as cause:
        _stop(errand)
        if isinstance(cause, KeyboardInterrupt):
            raise Interrupted() from None
        raise
    finally:
        _under_way.discard(errand)
        display.erase()
    if errand.was_interrupted:
        raise SystemExit if _exiting.is_set() else Interrupted()
