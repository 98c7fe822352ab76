"""Requests and pages of any size."""

import json
import random
import re
from collections.abc import Iterator

from benchmarks.speed.workload import Workload

_LINES_A_PAGE = 10
_LINKS = 6
_OPTIONS = 4


def made_up_requests(workload: Workload, count: int) -> Iterator[str]:
    """JSON lines, no two alike, so that every cache fills and has to evict.

    Each page has a form and some links, named with random words of the real commands.
    """
    said = " ".join(command for commands in workload.commands().values() for command in commands)
    words, chance = sorted(set(re.findall(r"\b[a-z]{3,}\b", said))), random.Random(0)

    def names(how_many: int) -> list[str]:
        return [" ".join(chance.sample(words, 2)) for _ in range(how_many)]

    for number in range(count):
        if number % _LINES_A_PAGE == 0:
            links, options, (menu,) = names(_LINKS), names(_OPTIONS), names(1)
            html = "".join(f"<a href=/{place}>{name}</a>" for place, name in enumerate(links))
            html += f"<label>{menu} <select>{''.join(f'<option>{name}' for name in options)}</select></label>"
        command = f"{chance.choice(words)} {chance.choice([*links, *options])}"
        yield json.dumps({"id": number, "command": command, "html": html})


def table_of(rows: int) -> str:
    row = "<tr><td>Person {0}<td>p{0}@example.org<td>Editor<td><button>Edit</button> <button>Delete</button>"
    return f"<table><tr><th>Name<th>Email<th>Role<th>Actions{''.join(map(row.format, range(rows)))}</table>"
