"""Counts verdicts, for a table and for the figures in JSON."""

from collections import Counter, defaultdict

from benchmarks.live.verdicts import FAILED, RIGHT, SKIPPED, WRONG

COLUMNS = (RIGHT, SKIPPED, FAILED, WRONG)
GROUPS = ("single", "impossible", "journey")


def group_of(row: dict) -> str:
    return row["kind"] if row["kind"] in GROUPS else "single"


def split_by(key: str, rows: list[dict]) -> dict[str, list[dict]]:
    parts = defaultdict(list)
    for row in rows:
        parts[row[key]].append(row)
    return parts


def counts(rows: list[dict]) -> dict[str, Counter]:
    return {group: Counter(row["verdict"] for row in rows if group_of(row) == group) for group in GROUPS}


def figures(rows: list[dict]) -> dict:
    return {**counts(rows), "suites": {name: counts(part) for name, part in split_by("suite", rows).items()}}


def table(rows: list[dict]) -> str:
    """The single commands that can be done: by suite, by kind, and overall."""
    singles = [row for row in rows if group_of(row) == "single"]
    if not singles:
        return ""
    header = f"{'':16}{'cases':>6}" + "".join(f"{verdict:>11}" for verdict in COLUMNS)
    sections = [split_by("suite", singles), split_by("kind", singles), {"overall": singles}]
    blocks = ["\n".join(line(name, part) for name, part in sorted(section.items())) for section in sections]
    return f"\n{header}\n" + "\n\n".join(blocks) + "\n"


def line(name: str, rows: list[dict]) -> str:
    tally = Counter(row["verdict"] for row in rows)
    cells = "".join(f"{tally[verdict]:6}{tally[verdict] / len(rows):5.0%}" for verdict in COLUMNS)
    return f"{name:16}{len(rows):6}{cells}"
