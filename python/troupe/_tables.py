"""From the fields of a result to rows whose columns have the names of its features, genes and statistics."""

import html
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas

Json = Mapping[str, Any]
Row = dict[str, Any]


def _extend(row: Row, values: Json, suffix: str) -> None:
    """A name that the row has already gets the suffix, as in archive.csv."""
    for name, value in values.items():
        while name in row:
            name += suffix
        row[name] = value


def _add_statistics(row: Row, stats: Json, features: Json = {}) -> Row:
    """A feature's mean is in the row already."""
    _extend(row, {name: summary["mean"] for name, summary in stats.items() if name not in features}, "_mean")
    _extend(row, {f"{name}_se": summary["se"] for name, summary in stats.items()}, "_")
    return row


def _elites(archive: Json) -> Iterator[Row]:
    for elite in archive["elites"]:
        row = {name: elite.get(name) for name in ("id", "fitness", "objective", "confidence", "games")}
        row["cell"] = tuple(elite["cell"])
        _extend(row, elite["features"], "_feature")
        _extend(row, elite["genome"], "_gene")
        _extend(row, {name: elite[name] for name in archive.get("texts", ())}, "_text")
        yield _add_statistics(row, elite["stats"], elite["features"])


def _columns_without_elites(archive: Json) -> list[str]:
    config = archive["config"]
    features = [each if isinstance(each, str) else each["name"] for each in config["features"]]
    genes = archive.get(
        "genes", [*config.get("behaviours", ()), *(["skill"] if config.get("genome") == "wide" else [])]
    )
    blank = dict.fromkeys(archive.get("texts", ())) | {
        "cell": (),
        "features": dict.fromkeys(features),
        "genome": dict.fromkeys(genes),
        "stats": dict.fromkeys(archive.get("statistics", ()), {"mean": None, "se": None}),
    }
    return list(next(_elites({**archive, "elites": [blank]})))


def _retrials(verification: Json) -> Iterator[Row]:
    for replay in verification["replays"]:
        claimed = replay["claimed"]
        row = {name: replay[name] for name in ("id", "stayed", "within_two_se", "fitness")}
        row |= {"cell": tuple(replay["cell"]), "claimed_cell": tuple(claimed["cell"])}
        row |= {"claimed_fitness": claimed["fitness"], "confidence": claimed["confidence"]}
        _extend(row, replay["features"], "_feature")
        _extend(row, {f"claimed_{name}": mean for name, mean in claimed["features"].items()}, "_feature")
        yield _add_statistics(row, replay["stats"], replay["features"])


def _testers(playtest: Json) -> Iterator[Row]:
    side = playtest["level"]
    for place, tester in enumerate(playtest["team"]):
        row = {"tester": tester["name"], "agent": tester["agent"], "games": playtest["games"]}
        if side.get("ends"):
            row |= {"games_won" if end == "wins" else end: count for end, count in side["ends"][place].items()}
        yield _add_statistics(row, side["stats"][place])


def _outcome(playtest: Json) -> Row:
    solved = playtest["solved"] or {}
    row = {"verdict": playtest["verdict"], "solved": solved.get("verdict")}
    return row | {
        "moves": solved.get("moves"),
        "difficulty": solved.get("difficulty"),
        "findings": len(playtest["findings"]),
    }


def _levels(campaign: Json) -> Iterator[Row]:
    return ({"name": level["name"]} | _outcome(level) for level in campaign["levels"])


def _values(balance: Json) -> Iterator[Row]:
    for value in balance["values"]:
        row = {balance["parameter"]: value["value"]} | _outcome(value)
        for gauge in ("wins", "deaths", "time"):
            row |= {gauge if end == "mean" else f"{gauge}_{end}": number for end, number in value[gauge].items()}
        yield row


def _explorers(survey: Json) -> Iterator[Row]:
    for explorer in survey["explorers"]:
        row = {"explorer": explorer["name"]}
        _extend(row, explorer["weights"], "_weight")
        yield _add_statistics(row, explorer["stats"])


def _answer(solution: Json) -> Iterator[Row]:
    yield {name: solution[name] for name in ("verdict", "moves", "shortest", "difficulty", "reason")}


_MAIN_TABLES = {
    "troupe-archive": _elites,
    "troupe-playtest": _testers,
    "troupe-campaign": _levels,
    "troupe-balance": _values,
    "troupe-survey": _explorers,
}


def _main_rows(fields: Json) -> list[Row]:
    rows = _MAIN_TABLES[fields["format"]] if "format" in fields else _retrials if "replays" in fields else _answer
    return list(rows(fields))


def _is_table(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _listed_rows(fields: Json, table: str) -> list[Row]:
    """A campaign's findings are those of all its levels, and likewise for a sweep."""
    parts, key = {"troupe-campaign": ("levels", "name"), "troupe-balance": ("values", "value")}.get(
        fields.get("format", ""), ("", "")
    )
    if parts and table != parts:
        return [{key: part[key]} | row for part in fields[parts] for row in _listed_rows(part, table)]
    if not _is_table(fields.get(table)):
        known = ", ".join(name for name, value in fields.items() if _is_table(value)) or "none"
        raise ValueError(f"it has no list of objects called {table!r}; it has {known}")
    return list(fields[table])


def frame_of(fields: Json, table: str | None) -> "pandas.DataFrame":
    import pandas

    if table is None or (table == "elites" and "format" in fields):
        is_bare = fields.get("elites") == []
        return pandas.DataFrame(_main_rows(fields), columns=_columns_without_elites(fields) if is_bare else None)
    return pandas.json_normalize(_listed_rows(fields, table), sep="_")


def html_of(fields: Json) -> str:
    """The first columns of the main table. It needs no pandas."""
    most_columns = 12
    rows = _main_rows(fields)
    names = list(rows[0])[:most_columns] if rows else []

    def line(tag: str, values: list[Any]) -> str:
        texts = (
            f"{value:.4g}" if isinstance(value, float) else "" if value is None else str(value) for value in values
        )
        return "<tr>" + "".join(f"<{tag}>{html.escape(text)}</{tag}>" for text in texts) + "</tr>"

    return f"<table>{line('th', names)}{''.join(line('td', [row[name] for name in names]) for row in rows)}</table>"
