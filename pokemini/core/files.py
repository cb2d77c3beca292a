"""The one reader and writer of users' files: size, encoding, line ends and TOML."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pokemini.core import folders
from pokemini.core.errors import BadInput

MEGABYTE = 1 << 20
LARGEST_TEXT = 2 * MEGABYTE
MOST_FILES_OF_A_VISITOR = 2000
MOST_LINES = 100_000
DEEPEST = 16
TOO_DEEP = f"lists or tables are nested too deeply; the limit is {DEEPEST}"
_KEY = r"""(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+"""
_LONG_KEY = re.compile(rf"(?:^|[{{,\[])[ \t]*+(?:{_KEY}\.[ \t]*+){{{DEEPEST},}}+{_KEY}[=\]]", re.MULTILINE)
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


@contextmanager
def reporting(path: Path | str, doing: str) -> Iterator[None]:
    """Turn the system's refusal into a message that names the file."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or str(error)
        raise BadInput(f"{path}: cannot {doing}: {cause[:1].lower()}{cause[1:]}") from None


def given_file(text: str) -> Path | None:
    """The file that a player's words name, if there is one. A remote player's words never do."""
    # Path.exists raises for a name that is too long.
    return Path(text) if not folders.is_remote() and os.path.exists(text) else None  # noqa: PTH110


def read_bytes(path: Path, largest: int = LARGEST_TEXT) -> bytes:
    if "\0" in str(path):
        raise BadInput(f"{path}: that is not a file name")
    with reporting(path, "read it"), path.open("rb") as file:
        data = file.read(largest + 1)
    if len(data) > largest:
        raise BadInput(f"{path}: it is larger than {largest // MEGABYTE} MB, the limit for such a file")
    return data


def sniff_encoding(data: bytes) -> tuple[str, int]:
    """The encoding, and the length of its byte-order mark."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding, len(mark)
    head = data[:4]
    if len(head) == 4 and head.count(0) == 2:
        if head[1] == head[3] == 0:
            return "utf-16-le", 0
        if head[0] == head[2] == 0:
            return "utf-16-be", 0
    return "utf-8", 0


def check_lines(text: str, source: object, most: int) -> None:
    if max(text.count("\n"), text.count("\r")) > most:
        raise BadInput(f"{source}: it has more than {most:,} lines, the limit for such a file")


def decode(data: bytes, source: object) -> str:
    """Text with plain line ends, however an editor saved it."""
    encoding, mark = sniff_encoding(data)
    try:
        text = data[mark:].decode(encoding)
    except UnicodeDecodeError as error:
        # Older Windows editors and spreadsheets save "é" in this code page.
        text = data.decode("cp1252", errors="replace")
        if encoding != "utf-8" or mark or "\ufffd" in text:
            number = data[mark : mark + error.start].count(b"\n") + 1
            raise BadInput(f"{source}, line {number}: this is not text; save it as UTF-8") from None
    check_lines(text, source, MOST_LINES)
    if "\0" in text:
        raise BadInput(f"{source}: this is not a text file")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").rstrip("\x1a")


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def is_too_deep(data: object, deepest: int = DEEPEST) -> bool:
    level = [data]
    for _ in range(deepest):
        inside = (part for value in level for part in (value.values() if isinstance(value, dict) else value))  # type: ignore[attr-defined]
        if not (level := [part for part in inside if isinstance(part, dict | list)]):
            return False
    return True


def parse_toml(text: str, source: object) -> dict[str, Any]:
    import tomllib

    if found := _LONG_KEY.search(text):  # which tomllib would read in quadratic time
        raise BadInput(f"{source}, line {text.count(chr(10), 0, found.start()) + 1}: {TOO_DEEP}")
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.fullmatch(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", str(error), re.S)
        cause, row, column = found.groups() if found else (str(error), None, None)
        place = f"line {row}, column {column}" if row else "at its end"
        if row and any(quote in text.split("\n")[int(row) - 1] for quote in "“”‘’"):
            cause += '; use straight quotes ("), not curly ones'
        raise BadInput(f"{source}, {place}: not valid TOML: {cause[:1].lower()}{cause[1:]}") from None
    except RecursionError:
        raise BadInput(f"{source}: {TOO_DEEP}") from None
    except ValueError:
        raise BadInput(f"{source}: a number is too long") from None
    if is_too_deep(data):
        raise BadInput(f"{source}: {TOO_DEEP}")
    return data


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path), path)


def keep_a_copy(path: Path) -> None:
    """Before replacing a file that could not be read, which may have a typing slip that its owner wants to mend."""
    with reporting(path, "keep a copy of it"):
        if path.is_file():
            path.with_name(f"{path.name}.bak").write_bytes(path.read_bytes())


def toml_files(folder: Path) -> list[Path]:
    """By name, without hidden ones; none if there is no such folder."""
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() == ".toml" and path.name[0] != ".")
    except OSError:
        return []


def check_room(path: Path) -> None:
    """Before making a file. A visitor's folder has a limit."""
    folder = folders.player_folder()
    is_new = folders.is_remote() and path.is_relative_to(folder) and not path.exists()
    if is_new and sum(len(names) for _, _, names in os.walk(folder)) >= MOST_FILES_OF_A_VISITOR:
        raise BadInput(f"this server keeps {MOST_FILES_OF_A_VISITOR} files for a player; delete a game or a team first")


def write_atomically(path: Path, content: str | bytes) -> None:
    """Afterwards the file is either all new or all old, whatever interrupts."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    with reporting(path, "write it"):
        check_room(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
