"""What the benchmarks share: running troupe, and the hand-written Zelda that their figures are relative to."""

import json
import os
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("TROUPE_PROGRAM", ROOT / "build/troupe"))
SHARED = Path(os.environ.get("TROUPE_SHARED", ROOT.parent / "shared"))
GAMES = SHARED / "vgdl/games"
ALL_BEHAVIOURS = "winner=0.52,explorer=0.13,curious=0.68,killer=0.64,collector=0.16"

Word = str | int | Path


@dataclass(frozen=True)
class Run:
    output: Any
    seconds: float


def start(*arguments: Word) -> subprocess.Popen[bytes]:
    return subprocess.Popen([PROGRAM, *map(str, arguments), "--json"], stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def finish(process: subprocess.Popen[bytes]) -> Any:
    output, messages = process.communicate()
    if process.returncode != 0:
        raise SystemExit(messages.decode())
    return json.loads(output)


def troupe(*arguments: Word) -> Run:
    began = time.perf_counter()
    output = finish(start(*arguments))
    return Run(output, time.perf_counter() - began)


def peak_megabytes(*arguments: Word) -> float:
    """GNU time reports it: a child of this interpreter would start with the interpreter's memory to its name."""
    command = ["/usr/bin/time", "--format=%M", str(PROGRAM), *map(str, arguments)]
    return int(subprocess.run(command, capture_output=True, check=True).stderr.split()[-1]) / 1024


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


class Limit:
    """The same agent with Zelda's rules written by hand. Machines differ and wander, so it is timed beside troupe."""

    def __init__(self, folder: Path, name: str = "zelda_limit", games: int = 30) -> None:
        source = SHARED / f"bench/{name}.cpp"
        if not source.exists():
            raise SystemExit(f"{source} is missing. Name the folder of reference data in TROUPE_SHARED.")
        self._program = folder / name
        self._games = games
        subprocess.run(["g++", "-std=c++20", "-O3", "-march=native", "-o", self._program, source], check=True)

    def rate(self) -> float:
        """Iterations a CPU-second."""
        weights = ",".join(re.findall(r"[\d.]+", ALL_BEHAVIOURS))
        command: list[str | Path] = [self._program, GAMES / "paper/zelda_lvl1.txt", weights, "30", str(self._games)]
        return float(subprocess.check_output(command, text=True).split("iterations_per_second=")[1].split()[0])
