"""The table's wood, and the shades that tell neighbouring units apart."""

from enum import StrEnum, auto

from pokemini.ui.toolkit.styles import add_tones, ground_tone


class Light(StrEnum):
    EVEN = auto()  # no reach is on show
    DIM = auto()
    LIT = auto()
    RISKY = auto()
    DEADLY = auto()


# Two shades and the gap between planks, each in full colour and as one of 256.
_WOOD = {
    Light.EVEN: (("#5c3f26", 94), ("#543922", 94), ("#402a19", 58)),
    Light.DIM: (("#46301e", 236), ("#402b1b", 235), ("#302014", 234)),
    Light.LIT: (("#82603a", 94), ("#7b5a35", 94)),
    Light.RISKY: (("#86452f", 95), ("#7f402b", 95)),
    Light.DEADLY: (("#80242a", 88), ("#782027", 88)),
}


def wood(light: Light, shade: int) -> str:
    return f"wood-{light}-{shade}"


add_tones(
    {
        "pale-red": ground_tone("#ffb59d", 217),
        "pale-blue": ground_tone("#a8d4ff", 153),
        "deep-red": ground_tone("#e06f4c", 173),
        "deep-blue": ground_tone("#4f9ae6", 68),
        **{wood(light, n): ground_tone(*shade) for light, shades in _WOOD.items() for n, shade in enumerate(shades)},
    }
)
