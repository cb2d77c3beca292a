"""The colours of the large board. Those for 256 colours are chosen, as rounding turns dimmed sand red."""

from pokemini.ui.toolkit.styles import add_tones, ground_tone

# Lit and then dimmed, each in full colour and as one of 256.
_GROUNDS = {
    "normal": ("#46553f", 240, "#2b322a", 236),
    "normal-odd": ("#4a5a43", 239, "#2d352c", 235),
    "water": ("#1c56a0", 19, "#18345a", 17),
    "grass": ("#27652f", 22, "#1d3b22", 234),
    "ice": ("#3f7384", 31, "#2b454e", 23),
    "magma": ("#96301a", 124, "#532016", 52),
    "sand": ("#705c32", 58, "#42381f", 235),
    "wall": ("#6b6f7b", 243, "#4c4f58", 239),
    "wall-top": ("#cfd3dc", 252, "#8f939c", 246),
    "mortar": ("#4e515b", 240, "#383a42", 237),
    "leaves": ("#2f8440", 28, "#256231", 22),
    "leaves-light": ("#6cbb5a", 71, "#4a8342", 65),
    "leaves-dark": ("#1d5a30", 22, "#174326", 22),
    "trunk": ("#6d4524", 94, "#4a3019", 58),
}
_GLYPHS_IN_256 = {"water": 195, "grass": 231, "ice": 231, "magma": 230, "sand": 231}  # paler, as grounds are coarser
add_tones(
    {
        **{f"glyph-{name}": ("", f"color({pale})", "", "") for name, pale in _GLYPHS_IN_256.items()},
        **{f"lit-{name}": ground_tone(full, reduced) for name, (full, reduced, _, _) in _GROUNDS.items()},
        **{f"dim-{name}": ground_tone(full, reduced) for name, (_, _, full, reduced) in _GROUNDS.items()},
        "heat-0": ground_tone("#45432c", 58),
        "heat-1": ground_tone("#5e4122", 52),
        "heat-2": ground_tone("#662833", 88),
    }
)


def ground(name: str, lit: bool) -> str:
    return f"{'lit' if lit else 'dim'}-{name}"
