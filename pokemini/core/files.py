"""The one reader and writer of users' files: size, encoding, line ends and TOML."""

import math
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
_LONG_NUMBER = re.compile(r"[=\[,]\s*+0[xob][0-9a-fA-F_]{1000}")  # tomllib itself refuses only a long decimal one
_NARROW, _WIDE = ["utf_8", "cp1252"], ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]  # only the wide have zero bytes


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


def check_lines(text: str, source: object, most: int) -> None:
    if max(text.count("\n"), text.count("\r")) > most:
        raise BadInput(f"{source}: it has more than {most:,} lines, the limit for such a file")


def _ascii_share(text: str) -> float:
    """Every kind of file that we read is mostly ASCII."""
    return (len(text.encode("ascii", "ignore")) - text.count("\0")) / (len(text) or 1)


def _as_text(data: bytes) -> str | None:
    if data.isascii() and 0 not in data:  # as settings mostly are, which spares start-up the import
        return data.decode()
    from charset_normalizer import from_bytes

    # Its own ranking is made for prose, and misreads short lists of names.
    readings = from_bytes(
        data, cp_isolation=_WIDE if 0 in data else _NARROW, threshold=math.inf, preemptive_behaviour=False
    )
    return max(map(str, readings), key=_ascii_share, default=None)


def decode(data: bytes, source: object) -> str:
    """Text with plain line ends, however an editor saved it."""
    text = _as_text(data)
    if text is None or "\0" in text or (0 in data and _ascii_share(text) < 0.1):
        raise BadInput(f"{source}: this is not a text file; save it as UTF-8")
    check_lines(text, source, MOST_LINES)
    text = unicodedata.normalize("NFC", text)  # a Mac may write "é" as two characters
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


def without_code_fence(text: str) -> str:
    """Without the ``` lines that come along when it is copied from a chat or a guide. Lines keep their numbers."""
    if not text.lstrip().startswith("```"):
        return text
    return re.sub("```.*", "", text, count=1).rstrip().removesuffix("```")


def parse_toml(text: str, source: object) -> dict[str, Any]:
    import tomllib

    text = without_code_fence(text)
    if found := _LONG_KEY.search(text):  # which tomllib would read in quadratic time
        raise BadInput(f"{source}, line {text.count(chr(10), 0, found.start()) + 1}: {TOO_DEEP}")
    if _LONG_NUMBER.search(text):
        raise BadInput(f"{source}: a number is too long")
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
    """Before replacing a file that could not be read, which may have a typo that its owner wants to fix."""
    with reporting(path, "keep a copy of it"):
        if path.is_file():
            write_atomically(path.with_name(f"{path.name}.bak"), path.read_bytes())


def toml_files(folder: Path) -> list[Path]:
    """By name, without hidden ones; none if there is no such folder."""
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() == ".toml" and path.name[0] != ".")
    except OSError:
        return []


def check_room(path: Path, count: int = 1) -> None:
    """Before making a file, or so many beside it. A visitor's folder has a limit."""
    folder = folders.player_folder()
    if not folders.is_remote() or not path.is_relative_to(folder) or path.exists():
        return
    room = MOST_FILES_OF_A_VISITOR - sum(len(names) for _, _, names in os.walk(folder))
    if count > max(0, room):
        left = f", and you have room for {room} more, not {count}" if room > 0 else ""
        raise BadInput(
            f"this server keeps {MOST_FILES_OF_A_VISITOR} files for a player{left}; delete a game or a team first"
        )


def sync_folder(folder: Path) -> None:
    """A new or renamed file outlasts a power cut only once its folder is synced. Windows and some disks cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def make_folder(folder: Path, mode: int = 0o777) -> None:
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(mode, parents=True, exist_ok=True)
    for each in missing:
        sync_folder(each.parent)


def write_atomically(path: Path, content: str | bytes, counted: bool = False) -> None:
    """Afterwards the file is either all new or all old, whatever interrupts. `counted`: `check_room` is done."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    with reporting(path, "write it"):
        if not counted:
            check_room(path)
        make_folder(path.parent)
        try:
            with draft.open("wb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
            sync_folder(path.parent)
        finally:
            draft.unlink(missing_ok=True)


def check_output(path: Path, kind: str, beginning: bytes) -> None:
    """Only a file of the same kind is ever replaced, so a mistake such as `-o team.toml` costs nothing."""
    with reporting(path, "write it"):
        if not path.exists():
            cause = "" if path.parent.is_dir() else f"there is no folder {path.parent}"
        elif not path.is_file():
            cause = "it is a folder; name a file in it" if path.is_dir() else "it is not an ordinary file"
        elif not os.access(path, os.W_OK):
            cause = "it is read-only"
        else:
            with path.open("rb") as file:
                is_alike = file.read(len(beginning)) in (b"", beginning)
            cause = "" if is_alike else f"it exists and is not {kind}, so it is left alone"
    if cause:
        raise BadInput(f"{path}: cannot write it: {cause}")


def write_output(path: Path, content: bytes) -> None:
    """A link is followed, not replaced."""
    write_atomically(path.resolve() if path.is_symlink() else path, content)
