"""Lets troupe play a game that is written in Python. Copy this file beside your game; it needs nothing else.

Subclass Game, and call serve(MyGame()). Places are in tiles: (3, 2) is the middle of column 3 and row 2.
"""

import base64
import json
import os
import pickle
import socket
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TextIO

Thing = tuple[str, float, float]  # its kind, and its place


class BadLevel(Exception):
    """Raise it from reset() to tell the user what is wrong with a level."""


class Game(ABC):
    """save(), restore(), key() and reseed() are optional. troupe uses those that a game defines."""

    #: What the player can do besides "wait".
    actions: Sequence[str]
    #: Each kind of thing, and its role: avatar, wall, floor, obstacle, item, goal, hazard, enemy, shot or other.
    kinds: Mapping[str, str]
    #: Set it to False if nothing is left to chance.
    uses_dice = True

    # reset(), step() and restore() keep these up.
    size: tuple[int, int]  # columns and rows
    at: tuple[float, float]  # the avatar's place
    score: float = 0
    end: str | None = None  # "win", "loss" or "death"

    @abstractmethod
    def reset(self, level: str, seed: int) -> None:
        """Starts a game. Nothing of an earlier one may remain."""

    @abstractmethod
    def step(self, action: str) -> None:
        """Plays one tick."""

    def scenery(self) -> Iterable[Thing]:
        """What never changes in this level."""
        return ()

    def things(self) -> Iterable[Thing]:
        """All else that is to be drawn now, but for the avatar."""
        return ()

    def touch(self, kind: str) -> None:
        """Call it in step() when the avatar touches something."""
        self._events.setdefault("touched", []).append(kind)

    def hit(self, kind: str) -> None:
        """Call it in step() when the avatar's weapon strikes something."""
        self._events.setdefault("hit", []).append(kind)

    def save(self) -> Any:
        """All that changes, the dice too, as anything that can be pickled. `at`, `score` and `end` are kept for you."""
        raise NotImplementedError

    def restore(self, saved: Any) -> None:
        """Gets a copy of what save() gave on this level, perhaps in another process."""
        raise NotImplementedError

    def key(self) -> Any:
        """States whose keys print alike must have the same future. So sort a set before you put it in."""
        raise NotImplementedError

    def reseed(self, seed: int) -> None:
        """Gives the game new dice, so that an agent that looks ahead cannot foresee the real ones."""
        raise NotImplementedError

    _events: dict[str, list[str]]


class _Server:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.actions = ["wait", *game.actions]
        self.level = ""

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        if "hello" in request:
            return self.hello()
        if "describe" in request:
            return self.describe(request["describe"])
        if "level" in request:
            self.level = request["level"]
            self.reset(0)
        plays = [self.play(play, request) for play in request["plays"]]
        return {"plays": [frames for frames in plays if frames]}

    def hello(self) -> dict[str, Any]:
        def has(name: str) -> bool:
            return getattr(type(self.game), name) is not getattr(Game, name)

        return {
            "actions": list(self.game.actions),
            "kinds": list(self.game.kinds.items()),
            "dice": self.game.uses_dice,
            "restores": has("save") and has("restore"),
            "keys": has("key"),
            "reseeds": has("reseed"),
        }

    def describe(self, level: str) -> dict[str, Any]:
        self.level = level
        try:
            self.reset(0)
        except BadLevel as fault:
            return {"error": str(fault)}
        width, height = self.game.size
        return {"width": width, "height": height, "scenery": list(self.game.scenery())}

    def reset(self, seed: int) -> None:
        self.game.score, self.game.end, self.game._events = 0, None, {}
        self.game.reset(self.level, seed)

    def play(self, play: dict[str, Any], request: dict[str, Any]) -> list[dict[str, Any]]:
        game = self.game
        if "reset" in play:
            self.reset(play["reset"])
        if "restore" in play:
            game.at, game.score, game.end, saved = pickle.loads(base64.b64decode(play["restore"]))
            game.restore(saved)
        if "dice" in play:
            game.reseed(play["dice"])
        for action in play.get("quietly", ()):
            self.step(action, request["hold"])
        if "actions" not in play:
            return []
        game._events = {}
        frames = []
        for action in play["actions"]:
            self.step(action, request["hold"])
            frames.append(self.frame(request))
            if game.end:
                break
        return frames or [self.frame(request)]

    def step(self, action: int, hold: int) -> None:
        self.game._events = {}
        for _ in range(hold):
            if not self.game.end:
                self.game.step(self.actions[action])

    def frame(self, request: dict[str, Any]) -> dict[str, Any]:
        game = self.game
        frame: dict[str, Any] = {"at": tuple(game.at), "score": game.score, "end": game.end, **game._events}
        if "things" in request:
            frame["things"] = [tuple(thing) for thing in game.things()]
        if "key" in request:
            frame["key"] = repr(game.key())
        if "saved" in request:
            frame["saved"] = base64.b64encode(pickle.dumps((game.at, game.score, game.end, game.save()))).decode()
        return frame


def _connect() -> tuple[TextIO, TextIO]:
    if "TROUPE_PORT" not in os.environ:
        answers, sys.stdout = sys.stdout, sys.stderr  # so that what the game prints cannot pass for an answer
        return sys.stdin, answers
    link = socket.create_connection(("127.0.0.1", int(os.environ["TROUPE_PORT"])))
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    link.sendall(os.environ["TROUPE_SECRET"].encode() + b"\n")
    return link.makefile("r"), link.makefile("w")


def serve(game: Game) -> None:
    """Answers troupe until it has no more to ask."""
    requests, answers = _connect()
    server = _Server(game)
    for line in requests:
        request = json.loads(line)
        answers.write(json.dumps({"id": request["id"], **server.answer(request)}) + "\n")
        answers.flush()
