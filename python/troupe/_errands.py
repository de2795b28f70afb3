"""Follows long work that runs in C++: it shows the progress, passes on warnings, and turns Ctrl-C into a stop."""

import inspect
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


class TroupeWarning(UserWarning):
    """A warning that the command line would print."""

    __module__ = "troupe"


class Interrupted(KeyboardInterrupt):
    """The work was stopped. `result` is the archive of a search so far, and None for other work."""

    __module__ = "troupe"
    result: "Result | None" = None


def word_of(value: Name) -> bytes:
    """As the command line would get it."""
    word = os.fsencode(value if isinstance(value, (str, os.PathLike)) else str(value))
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


def _play(policy: Policy, game: _core.Environment) -> _core.Environment:
    if callable(reset := getattr(policy, "reset", None)):
        reset()
    observation = game.observe()
    while not game.is_over:
        observation = game.step(policy(observation))[0]
    return game


def follow(
    errand: _core.Errand,
    progress: Progress,
    stop: threading.Event | None = None,
    policies: Mapping[str, Policy] = {},
) -> None:
    """Returns, or raises, only once the errand has ended. It raises `Interrupted` if that was asked for."""
    display = _Display(progress)
    try:
        while True:
            if stop is not None and stop.is_set():
                errand.stop()
            news = errand.look()
            display.show(news)
            if news.has_ended:
                break
            if turn := news.turn:
                errand.hand_back(_play(policies[turn[0]], turn[1]))
    except BaseException as cause:
        errand.stop()
        while not errand.look().has_ended:
            pass
        if isinstance(cause, KeyboardInterrupt):
            raise Interrupted() from None
        raise
    finally:
        display.erase()
    if errand.was_interrupted:
        raise Interrupted()
