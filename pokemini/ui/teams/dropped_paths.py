"""The path of a file that was typed, or dropped on the terminal."""

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

_LOOKS_LIKE_A_PATH = re.compile(r"^[~/.]|[/\\].*\.\w+$|\.(txt|toml|json)$")


def _spellings(text: str) -> Iterator[str]:
    """Terminals give a path as it is, in quotes, with a shell's escapes, or as a file: address."""
    bare = text.removeprefix("& ").strip("'\"")  # PowerShell puts & first
    if bare.lower().startswith("file:"):
        from urllib.request import url2pathname

        with suppress(ValueError, OSError):
            yield url2pathname(urlsplit(bare, allow_fragments=False).path)
        yield bare[len("file://") :]
    yield bare
    yield text
    with suppress(ValueError):
        if len(words := shlex.split(text)) == 1:
            yield words[0]


def dropped_path(text: str) -> Path | None:
    """None if the text is no path. One that names no file is returned, so that reading it can say so."""
    if "\n" in text or len(text) > 4000:
        return None
    # Path's own methods raise for an unknown user and for a long name.
    names = [os.path.expanduser(name) for name in _spellings(text)]  # noqa: PTH111
    if found := next(filter(os.path.isfile, names), None):
        return Path(found)
    is_list = "|" in text or text.startswith(("[", "{", "//"))
    return Path(names[0]) if _LOOKS_LIKE_A_PATH.search(names[0]) and not is_list else None
