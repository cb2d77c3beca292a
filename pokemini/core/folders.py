"""Where shipped data and the user's own files live."""

import os
from pathlib import Path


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
