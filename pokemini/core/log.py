"""The log's format: JSON Lines, a header and then one line a command. See docs/logs.md."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import attrs

from pokemini.core import files, schema
from pokemini.core.errors import BadInput

FORMAT = 1
LARGEST_LOG = 32 * files.MEGABYTE
MOST_LINES = 100_000
LONGEST_LINE = 2 * files.MEGABYTE
DEEPEST = 64


@attrs.frozen
class Player:
    name: str = attrs.field(converter=schema.tidy_name)
    bot: str | None = None  # a label: nothing is ever imported because a log names it


@attrs.frozen
class Header:
    format: int
    game: str
    rules: int = attrs.field(validator=schema.between(1))
    date: str
    players: dict[str, Player]
    seed: int
    dice: int = attrs.field(validator=schema.between(0))
    setup: Any
    events: tuple[Any, ...]
    occasion: str = ""  # what it was played for, such as a daily battle


@attrs.frozen
class Outcome:
    winner: str | None
    turns: int


@attrs.frozen
class CommandLine:
    seat: str
    command: str
    events: tuple[Any, ...]
    dice: int = attrs.field(validator=schema.between(0))
    outcome: Outcome | None = None


@attrs.frozen
class Note:
    """A line that the rules ignore."""

    players: dict[str, Player] | None = None
    seed: int | None = None
    rules: int | None = None  # the rules version that decided the lines after it
    reason: str | None = None  # why the server gives the next command for its seat


def dump(line: Header | CommandLine | Note) -> str:
    data = schema.unstructure(line)
    return json.dumps({"note": data} if isinstance(line, Note) else data, separators=(",", ":")) + "\n"


@attrs.frozen
class LogText:
    """A log file split into its lines, before any game has looked at them."""

    source: str
    header: Header
    header_number: int
    rest: tuple[tuple[int, str], ...]  # by line number, without a torn last line
    torn: int | None  # the torn line's number
    encoding: str
    intact_bytes: int
    ends_with_newline: bool

    def place(self, number: int) -> str:
        return f"{self.source}, line {number}"

    def parse(self, number: int, text: str) -> CommandLine | Note:
        data = _json(text)
        _check_depth(data, self.place(number))
        if data is None:
            raise BadInput(f"{self.place(number)}: damaged: this is not a JSON object")
        if "note" in data:
            note = data["note"] if isinstance(data["note"], dict) else {}
            known = {key: note[key] for key in attrs.fields_dict(Note) if key in note}
            return schema.structure(known, Note, self.place(number))
        return schema.structure(data, CommandLine, self.place(number))

    def lines(self) -> Iterator[tuple[int, CommandLine | Note]]:
        for number, text in self.rest:
            yield number, self.parse(number, text)


def _check_depth(data: dict[str, Any] | None, place: str) -> None:
    if data and files.is_too_deep(data, DEEPEST):
        raise BadInput(f"{place}: lists or tables are nested too deeply; the limit is {DEEPEST}")


def _json(text: str) -> dict[str, Any] | None:
    try:
        data = json.loads(text.strip())
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def parse_header(text: str, place: str) -> Header:
    data = _json(text)
    if data is None or "format" not in data:
        raise BadInput(f"{place}: this is not a pokemini log, or its first line is damaged")
    if type(data["format"]) is int and data["format"] > FORMAT:
        raise BadInput(
            f"{place}: this log has format version {data['format']}, which is newer than "
            f"version {FORMAT} that this pokemini reads; update pokemini to open it"
        )
    header = schema.structure(data, Header, place)
    if header.format < 1:
        raise BadInput(f"{place}: there is no log format version {header.format}")
    return header


def encoding_of(data: bytes) -> str:
    """As JSON's rules tell it from the first bytes, since later ones may be torn. Appending in it adds no mark."""
    encoding, order = json.detect_encoding(data), "le" if data.startswith(b"\xff") else "be"
    return f"{encoding}-{order}" if encoding in ("utf-16", "utf-32") else encoding.removesuffix("-sig")


def split(data: bytes, source: str) -> LogText:
    encoding = encoding_of(data)
    mark = len(data) - len(data.removeprefix("\ufeff".encode(encoding)))
    # Bad bytes spoil only their own line, and must keep their length for the cut after a torn one.
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    text = data[mark:].decode(encoding, errors)
    files.check_lines(text, source, MOST_LINES)
    pieces = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text)
    lines = [(number, piece) for number, piece in enumerate(pieces, 1) if piece.strip()]
    if not lines:
        raise BadInput(f"{source}: the file is empty, so it is not a pokemini log")
    if number := next((number for number, piece in lines if len(piece) > LONGEST_LINE), None):
        raise BadInput(
            f"{source}, line {number}: it is longer than {LONGEST_LINE // files.MEGABYTE} MB, the limit for a line"
        )
    _check_depth(_json(lines[0][1]), f"{source}, line {lines[0][0]}")
    header = parse_header(lines[0][1], f"{source}, line {lines[0][0]}")
    torn = lines.pop()[0] if _json(lines[-1][1]) is None else None
    intact = "".join(pieces[: lines[-1][0]])
    return LogText(
        source,
        header,
        header_number=lines[0][0],
        rest=tuple(lines[1:]),
        torn=torn,
        encoding=encoding,
        intact_bytes=mark + len(intact.encode(encoding, errors)),
        ends_with_newline=intact.endswith(("\n", "\r")),
    )


def read(path: Path) -> LogText:
    return split(files.read_bytes(path, LARGEST_LOG), str(path))
