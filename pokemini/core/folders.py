"""Where shipped data and the user's own files live."""

import os
from contextvars import ContextVar
from pathlib import Path

# The server sets this for each connection, and everything that the connection starts inherits it.
visitor_folder: ContextVar[Path | None] = ContextVar("visitor_folder", default=None)


def shipped(name: str) -> Path:
    """A data folder: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    inside = package / name
    return inside if inside.is_dir() else package.parent / name


def user_folder() -> Path:
    if home := os.environ.get("POKEMINI_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("pokemini", appauthor=False)


def server_folder() -> Path:
    return user_folder().absolute() / "server"


def player_folder() -> Path:
    """Where this player's settings, teams and progress are. Packs are the machine's, and stay in `user_folder`."""
    return visitor_folder.get() or user_folder()


def is_remote() -> bool:
    """Whether the player is a visitor to this machine, who may name none of its paths."""
    return visitor_folder.get() is not None
