"""A small file beside each log, with what the index knows and the log must not tell: whose keys sat where."""

import json
from pathlib import Path

from attrs import field, frozen
from attrs.validators import optional

from pokemini.core import files, schema
from pokemini.core.errors import BadInput

FORMAT = 1
_LARGEST_NUMBER = 10**12


@frozen
class Seated:
    name: str
    person: str | None = None  # a Person's key, or None for a bot
    account: int | None = field(default=None, validator=optional(schema.between(1, _LARGEST_NUMBER)))
    keys: tuple[str, ...] = ()
    is_bot: bool = False  # the account is marked as one


@frozen
class Conditions:
    """The terms that still matter once a game has begun, beside its clock."""

    rated: bool = True  # by choice; a game with a guest or a bot is not, whatever was chosen
    bank: int = field(default=0, validator=schema.between(0))
    increment: int = field(default=0, validator=schema.between(0))
    days: int = field(default=0, validator=schema.between(0))
    binding: bool = False


USUAL = Conditions()


@frozen
class Label:
    format: int
    game: str
    about: str
    code: str
    private: bool
    clock: int = field(validator=schema.between(0, _LARGEST_NUMBER))
    began: float
    seats: dict[str, Seated]
    ended: float | None = None
    void: str = ""
    conditions: Conditions = USUAL


def path_beside(log: Path) -> Path:
    return log.with_suffix(".json")


def write(log: Path, label: Label) -> None:
    """It is only a spare copy, so nobody waits for the disk."""
    path = path_beside(log)
    with files.reporting(path, "write to it"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(schema.unstructure(label)) + "\n", encoding="ascii")


def read(log: Path) -> Label:
    path = path_beside(log)
    try:
        label = schema.structure(json.loads(files.read_text(path)), Label, path)
    except (ValueError, RecursionError):
        raise BadInput(f"{path}: damaged: this is not JSON") from None
    if label.format > FORMAT:
        raise BadInput(f"{path}: its format version {label.format} is newer than {FORMAT}")
    return label
