"""The two sides of a game for two."""

from enum import StrEnum


class Seat(StrEnum):
    RED = "red"
    BLUE = "blue"


RED, BLUE = Seat.RED, Seat.BLUE
FOE = {RED: BLUE, BLUE: RED}
