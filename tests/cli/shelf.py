"""An archive of levels whose every figure is known: corridors of the orchard, with a pear at the far end."""

from harness import DATA

TICKS = [2, 3, 4, 5, 6, 9, 14, 20]
WIDTH = 24


def corridor(ticks):
    """The avatar starts by facing right, so it wins in as many ticks as the pear is away."""
    row = "wA" + "." * (ticks - 1) + "p"
    return "".join(line + "\n" for line in ["w" * WIDTH, row.ljust(WIDTH - 1, ".") + "w", "w" * WIDTH])


def level_elite(ticks, statistics):
    values = dict(zip(statistics, [ticks, ticks % 2, 100 - ticks], strict=True))
    return {
        "id": 100 + ticks,
        "cell": [ticks - 1, ticks % 2],
        "genome": {},
        "features": {name: values[name] for name in statistics[:2]},
        "fitness": 100 - ticks,
        "objective": 100 - ticks,
        "games": 5,
        "stats": {name: {"mean": value, "sd": 0, "min": value, "max": value} for name, value in values.items()},
        "level": corridor(ticks),
        "proof": f"1 1 1.0 {ticks}\n" + "ACTION_RIGHT\n" * ticks,
    }


def levels_archive(sprite="pear", subject="orchard", fitness="ease"):
    statistics = ["ticks", "odd", fitness]
    features = [{"name": "ticks", "min": 1, "max": 20, "bucket": 1}, {"name": "odd", "min": 0, "max": 1, "bucket": 1}]
    return {
        "format": "troupe-archive",
        "version": 1,
        "config": {"kind": "levels", "features": features, "search": {"budget": 40}, "seed": 1},
        "finished": True,
        "games_played": 40,
        "collective": "gallery",
        "subject": subject,
        "genes": [],
        "statistics": statistics,
        "texts": ["level", "proof"],
        "fitness": {"statistic": fitness, "minimise": False},
        "game": {"name": "orchard.txt", "text": (DATA / "orchard.txt").read_text().replace("pear", sprite)},
        "levels": [{"name": subject, "text": corridor(TICKS[0])}],
        "history": [{"games": 40, "elites": len(TICKS), "coverage": 0.2, "qd_score": 700}],
        "elites": [level_elite(ticks, statistics) for ticks in TICKS],
    }
