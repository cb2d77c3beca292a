"""Handing a text to the player: as a file at home, and on the screen over SSH."""

from typing import TYPE_CHECKING

from pokemini.core import files, folders
from pokemini.ui.launch import telling_faults

if TYPE_CHECKING:
    from pokemini.ui.app import PokeminiApp

_COPIED = "It is on the clipboard too, if your terminal allows that."
_LARGEST_COPY = 64 * 1024


def export_text(app: "PokeminiApp", title: str, file_name: str, text: str | bytes) -> None:
    """Bytes are a file's own, and are only written."""
    copied = []
    if isinstance(text, str) and len(text) <= _LARGEST_COPY:
        app.copy_to_clipboard(text)
        copied.append(_COPIED)
    if app.remote:
        app.show_notices([*copied, str(text).strip()], title)
        return
    path = folders.user_folder() / "exports" / file_name
    with telling_faults(app):
        files.write_atomically(path, text)
        app.show_notices([f"Written to {path}", *copied], title)
