"""Inks. Nothing is transparent, since some printers turn such a page into a coarse picture."""

from typing import NamedTuple


class Colour(NamedTuple):
    red: float
    green: float
    blue: float

    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(own + (theirs - own) * share for own, theirs in zip(self, other, strict=True)))

    def paler(self, share: float) -> "Colour":
        return self.mixed(WHITE, share)

    @property
    def luminance(self) -> float:
        red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in self)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    @property
    def legible(self) -> "Colour":
        """The ink to write on this colour with."""
        return max(WHITE, BLACK, key=self.contrast)

    @property
    def deep(self) -> "Colour":
        """Darkened until it reads on white or on a pale tint, in greyscale too."""
        colour = self
        while colour.contrast(WHITE) < 5.5:
            colour = colour.mixed(BLACK, 0.1)
        return colour

    def contrast(self, other: "Colour") -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)


def rgb(code: str) -> Colour:
    return Colour(*(part / 255 for part in bytes.fromhex(code.removeprefix("#"))))


WHITE, BLACK = rgb("#ffffff"), rgb("#111215")
QUIET, FAINT = rgb("#50545c"), rgb("#b4b7bd")
SLATE = rgb("#2c3445")
RED, BLUE = rgb("#c8371f"), rgb("#8cc4f5")  # one dark and one light, so that sides differ in greyscale
