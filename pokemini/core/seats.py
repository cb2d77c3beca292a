"""The two sides of a game for two."""

from enum import StrEnum


class Seat(StrEnum):
    RED = "red"
    BLUE = "blue"


RED, BLUE = Seat.RED, Seat.BLUE
FOE = {RED: BLUE, BLUE: RED}
SEATS: dict[str | None, Seat] = {RED: RED, BLUE: BLUE}  # by name; a spectator has none
