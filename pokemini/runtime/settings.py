"""The user's settings, kept in settings.toml."""

from enum import StrEnum
from pathlib import Path

import attrs
from attrs import frozen

from pokemini.core import files, folders, schema
from pokemini.core.errors import BadInput


class Glyphs(StrEnum):
    AUTO = "auto"
    UNICODE = "unicode"
    ASCII = "ascii"


class Colour(StrEnum):
    AUTO = "auto"
    FULL = "full"
    REDUCED = "256"
    BASIC = "16"
    NONE = "none"


class Animation(StrEnum):
    NORMAL = "normal"
    FAST = "fast"
    SLOW = "slow"
    OFF = "off"


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"
    COLOUR_BLIND = "colour-blind"


class Assist(StrEnum):
    OFF = "off"
    ON = "on"


def _optional_name(name: str) -> str:
    return schema.tidy_name(name) if name.strip() else ""


@frozen
class Settings:
    name: str = attrs.field(default="", converter=_optional_name)
    glyphs: Glyphs = Glyphs.AUTO
    colour: Colour = Colour.AUTO
    animation: Animation = Animation.NORMAL
    theme: Theme = Theme.DARK
    assist: Assist = Assist.OFF
    remembered: dict[str, str] = attrs.field(factory=dict, hash=False)  # New game's choices, by "GAME-OPTION"


def settings_path() -> Path:
    return folders.player_folder() / "settings.toml"


def load_settings() -> tuple[Settings, list[str]]:
    """Each setting that cannot be read keeps its default, and gives a notice."""
    path, settings, notices = settings_path(), Settings(), []
    try:
        with files.reporting(path, "read it"):
            data = files.read_toml(path) if path.exists() else {}
    except BadInput as error:
        return settings, [f"{error} (the default settings are used)"]
    for key, value in data.items():
        try:
            one = schema.structure({key: str(value) if type(value) is int else value}, Settings, path)
            settings = attrs.evolve(settings, **{key: getattr(one, key)})
        except BadInput as error:
            notices.append(f"{error} (this setting is ignored)")
    return settings, notices


def save_settings(settings: Settings) -> None:
    import tomli_w

    path = settings_path()
    if load_settings()[1]:
        files.keep_a_copy(path)
    table = {key: value if isinstance(value, dict) else str(value) for key, value in attrs.asdict(settings).items()}
    files.write_atomically(path, tomli_w.dumps(table))
