"""Lengths and sizes of paper."""

from enum import StrEnum

INCH = 72.0  # every length is in points
MM = INCH / 25.4


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        return (210 * MM, 297 * MM) if self is Paper.A4 else (8.5 * INCH, 11 * INCH)
