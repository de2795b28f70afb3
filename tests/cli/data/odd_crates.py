"""The example's game with one oddity, which the first argument names."""

import os
import random
import socket
import subprocess
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "examples/python_game"))
from crates import Crates  # noqa: E402
from troupe_client import BadLevel, Game, serve  # noqa: E402


class Plain(Crates):
    pass


class Unsaved(Crates):
    save, restore = Game.save, Game.restore


class Keyless(Crates):
    key = Game.key


class Forgetful(Crates):
    """A restore leaves the crates where they are."""

    def restore(self, saved):
        pass


class HalfKeyed(Crates):
    """Its key leaves out the crates, which are drawn."""

    def key(self):
        return self.at


class Limping(Crates):
    """Every other step is lost, and its key does not say which."""

    def reset(self, level, seed):
        super().reset(level, seed)
        self.is_lame = False

    def step(self, action):
        super().step("wait" if self.is_lame else action)
        self.is_lame = not self.is_lame

    def save(self):
        return self.crates, self.is_lame

    def restore(self, saved):
        self.crates, self.is_lame = saved


class Creeping(Crates):
    """It takes five steps to set off, each of which is a hair's breadth. Its key leaves all to what is drawn."""

    def step(self, action):
        if self.at[0] < 1.04:
            self.at = self.at[0] + 0.01 * (action == "right"), self.at[1]
        else:
            self.at = round(self.at[0]), self.at[1]
            super().step(action)
            self.at = max(self.at[0], 1.05), self.at[1]

    def key(self):
        return 0


class Echoing(Crates):
    def reset(self, level, seed):
        raise BadLevel(f"got {level!r}")


class Slippery(Crates):
    """Dice that no seed governs."""

    def step(self, action):
        super().step("wait" if random.random() < 0.05 else action)


class Seeded(Crates):
    uses_dice = True

    def reset(self, level, seed):
        super().reset(level, seed)
        self.reseed(seed)

    def reseed(self, seed):
        self.dice = seed

    def step(self, action):
        self.dice = (self.dice * 1103515245 + 12345) % 2**31
        super().step("wait" if self.dice >> 16 & 7 == 0 else action)

    def save(self):
        return self.crates, self.dice

    def restore(self, saved):
        self.crates, self.dice = saved


class SecretlySeeded(Seeded):
    uses_dice = False


class Scarred(Crates):
    """The score starts from the deaths of earlier games."""

    deaths = 0

    def reset(self, level, seed):
        super().reset(level, seed)
        self.score = self.deaths

    def step(self, action):
        super().step(action)
        self.deaths += self.end == "death"


class Crashing(Crates):
    steps = 0

    def step(self, action):
        self.steps += 1
        if self.steps == 7000:
            os._exit(9)
        super().step(action)


class Hanging(Crates):
    def step(self, action):
        child = subprocess.Popen(["sleep", "600"])
        with open("pids", "a") as file:
            print(os.getpid(), child.pid, file=file)
        time.sleep(600)


class Counted(Crates):
    """Each notes how many copies are running as it starts."""

    def __init__(self):
        Path(f"{os.getpid()}.pid").touch()
        with open("counts", "a") as file:
            print(sum(Path("/proc", each.stem).exists() for each in Path().glob("*.pid")), file=file)


class Babbling(Crates):
    def step(self, action):
        self.touch("unicorn")


class Preceded(Crates):
    """Other callers reach troupe's socket first: a silent one, and one with a wrong secret and an answer."""

    def __init__(self):
        address = "127.0.0.1", int(os.environ["TROUPE_PORT"])
        self.silent, wrong = socket.create_connection(address), socket.create_connection(address)
        wrong.sendall(b"0" * 32 + b'\n{"id": 1, "actions": ["cheat"], "kinds": [["a", "avatar"]]}\n')
        assert wrong.recv(100) == b"", "troupe has spoken to a stranger"


serve(globals()[sys.argv[1]]())
