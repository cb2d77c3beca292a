"""Handing a text to the player: as a file at home, and on the screen over SSH."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from pokemini.core import files, folders
from pokemini.ui.toolkit.host import Host

_COPIED = "It is on the clipboard too, if your terminal allows that."
_LARGEST_COPY = 64 * 1024
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *", re.IGNORECASE)  # with any ending


def export_path(file_name: str, content: bytes | None = None) -> Path:
    """Numbered if need be, so that it replaces no earlier export but one with this very content."""
    stem, dot, ending = file_name.partition(".")
    for number in count(1):
        is_plain = number == 1 and not _WINDOWS_DEVICE.fullmatch(stem)
        path = folders.user_folder() / "exports" / (file_name if is_plain else f"{stem}-{number}{dot}{ending}")
        if not os.path.lexists(path):
            break
        with suppress(OSError):
            if content and path.stat().st_size == len(content) and path.read_bytes() == content:
                break
    return path


def export_text(host: Host, title: str, file_name: str, text: str | bytes) -> None:
    """Bytes are a file's own, and are only written."""
    copied = []
    if isinstance(text, str) and len(text) <= _LARGEST_COPY:
        host.copy_to_clipboard(text)
        copied.append(_COPIED)
    if host.remote:
        host.show_notices([*copied, str(text).strip()], title)
        return
    path = export_path(file_name, text.encode() if isinstance(text, str) else text)
    with host.showing_errors():
        files.write_atomically(path, text)
        host.show_notices([f"Written to {path}", *copied], title)
