"""Push each crate into a pit, and keep off the spikes. crates.txt is the same game in VGDL."""

from collections.abc import Iterator

from troupe_client import BadLevel, Game, Thing, serve

Place = tuple[int, int]
MOVES = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
FIXED = {"w": "wall", "o": "pit", "x": "spikes"}


class Crates(Game):
    actions = list(MOVES)
    kinds = {"avatar": "avatar", "wall": "wall", "crate": "obstacle", "pit": "other", "spikes": "hazard"}
    uses_dice = False

    def reset(self, level: str, seed: int) -> None:
        rows = level.split()
        tiles = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
        starts = [place for place, letter in tiles.items() if letter == "A"]
        if len(starts) != 1 or not set(tiles.values()) <= set("A.cwox"):
            raise BadLevel("a level has one A, and otherwise only . c w o and x")
        self.size = max(map(len, rows)), len(rows)
        self.at: Place = starts[0]
        self.ground = {place: FIXED.get(letter) for place, letter in tiles.items()}
        self.crates = {place for place, letter in tiles.items() if letter == "c"}

    def step(self, action: str) -> None:
        dx, dy = MOVES.get(action, (0, 0))
        ahead, beyond = ((self.at[0] + n * dx, self.at[1] + n * dy) for n in (1, 2))
        ground = self.ground.get(ahead, "wall")
        if ground:
            self.touch(ground)
        if ground == "wall":
            return
        if ahead in self.crates:
            self.touch("crate")
            if self.ground.get(beyond, "wall") == "wall" or beyond in self.crates:
                return
            self.crates.remove(ahead)
            if self.ground[beyond] == "pit":
                self.score += 1
            else:
                self.crates.add(beyond)
        self.at = ahead
        if ground == "spikes":
            self.end = "death"
        elif not self.crates:
            self.end = "win"

    def scenery(self) -> Iterator[Thing]:
        return ((kind, *place) for place, kind in self.ground.items() if kind)

    def things(self) -> Iterator[Thing]:
        return (("crate", *place) for place in sorted(self.crates))

    def save(self) -> set[Place]:
        return self.crates

    def restore(self, saved: set[Place]) -> None:
        self.crates = saved

    def key(self) -> tuple[Place, list[Place]]:
        return self.at, sorted(self.crates)


if __name__ == "__main__":
    serve(Crates())
