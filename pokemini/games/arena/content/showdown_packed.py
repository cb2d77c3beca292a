"""Showdown's forms for programs: the packed one, `NICKNAME|SPECIES|...` joined by `]`, and JSON."""

import json
import re
from collections.abc import Iterator, Sequence

from pokemini.core import files
from pokemini.core.errors import BadInput

_BARS = 11  # in one packed Pokémon
_FORMAT = re.compile(r"(?:\d+\[)?gen\d[^|\]]*\]")  # before a team's name, perhaps after its number on their server
_EMPTY_TEAM = re.compile(r"[^|]*[^|\s]\|")
_TEAM_KEYS = ("data", "team", "teams", "pokemon", "sets")  # under which sites keep a team beside its name
_JSON = re.compile(r'[\s\[]*(\{\s*"|\[\s*["\]])')


def is_packed(line: str) -> bool:
    return "||" in line or line.count("|") >= _BARS or bool(_FORMAT.match(line) and "|" in line)


def _continues(line: str, bars: int, is_first: bool) -> bool:
    """Whether it is more of a team whose last Pokémon has so many bars. The first may have a name's bar too."""
    if line.startswith(("===", "```")) or _FORMAT.match(line):
        return False
    if bars + line.partition("]")[0].count("|") > _BARS + is_first:
        return False
    return bars < _BARS or "]" in line or line == "|" or bool(re.fullmatch(r"[\d,|]+\w*", line))


def unwrapped(lines: Sequence[str]) -> list[str]:
    """Each packed team on one line, where mail or a forum has broken it up. Lines keep their numbers."""
    pieces: list[list[str]] = []
    team: list[str] = []
    bars, is_first = 0, True
    for line in lines:
        if line and team and _continues(line, bars, is_first):
            team.append(line)
            pieces.append([])
        else:
            pieces.append([line])
            if not line:
                continue
            team = pieces[-1] if is_packed(line) or re.fullmatch(r"([^|]*\|){4}\w+,\S*", line) else []
            bars, is_first, line = 0, True, _FORMAT.sub("", line, count=1)
        bars = line.rpartition("]")[2].count("|") + (0 if "]" in line else bars)
        is_first = is_first and "]" not in line
    return ["".join(parts) for parts in pieces]


def is_empty_team(line: str) -> bool:
    """In a packed backup it is a name and one bar."""
    return bool(_EMPTY_TEAM.fullmatch(line))


def unpack(line: str) -> tuple[str, list[str]]:
    """The team's name, if `format]Folder/Name|` leads, and its species."""
    first, _, body = line.partition("|")
    title, species = "", []
    if _FORMAT.match(first) or not body or body.partition("]")[0].count("|") == _BARS:
        title, line = first.split("]", 1)[-1].rpartition("/")[2], body
    fields, start = line.split("|"), 0
    while start + 1 < len(fields):
        species.append(fields[start + 1].strip() or fields[start].strip())
        start = next((at for at in range(start + 2, len(fields)) if "]" in fields[at]), len(fields))
        if start < len(fields):
            fields[start] = fields[start].partition("]")[2]
    return title, species


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def _species(entry: object) -> str | None:
    """None, if it is a team and not one Pokémon."""
    if isinstance(entry, dict) and "species" not in entry and any(key in entry for key in _TEAM_KEYS):
        return None
    if isinstance(entry, dict):
        return str(entry.get("species") or entry.get("name") or "")
    return None if isinstance(entry, list) else str(entry)


def _teams(data: object, name: str) -> Iterator[tuple[str, list[str]]]:
    if (one := _species(data)) is not None:
        yield name, unpack(one)[1] if is_packed(one) else [one]
    elif isinstance(data, dict):
        yield from _teams(next(data[key] for key in _TEAM_KEYS if key in data), str(data.get("name") or name))
    elif isinstance(data, list):
        found = [_species(entry) for entry in data]
        if None not in found:
            yield name, [species or "" for species in found]
        else:
            yield from (team for entry in data for team in _teams(entry, ""))


def from_json(text: str, source: str) -> list[tuple[str, list[str]]]:
    """Each team's name, if it has one, and its species."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInput(
            f"{source}, line {error.lineno}: not valid JSON: {error.msg[:1].lower()}{error.msg[1:]}"
        ) from None
    except RecursionError:
        raise BadInput(f"{source}: {files.TOO_DEEP}") from None
    except ValueError:
        raise BadInput(f"{source}: a number is too long") from None
    if files.is_too_deep([data]):
        raise BadInput(f"{source}: {files.TOO_DEEP}")
    return list(_teams(data, ""))
