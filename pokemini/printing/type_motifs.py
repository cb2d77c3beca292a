"""The colour and emblem of each Pokémon type, in any game. The emblem alone tells them apart in greyscale."""

from pokemini.printing.card_sheets import Motif
from pokemini.printing.colours import rgb

TYPE_MOTIFS = {
    "Normal": Motif("ring", rgb("#bdb6a2")),
    "Fire": Motif("flame", rgb("#cf4119")),
    "Water": Motif("drop", rgb("#1f6fc4")),
    "Electric": Motif("bolt", rgb("#f5c928")),
    "Grass": Motif("leaf", rgb("#2f8233")),
    "Ice": Motif("flake", rgb("#86d5e3")),
    "Fighting": Motif("fist", rgb("#9c2f2a")),
    "Poison": Motif("flask", rgb("#84409f")),
    "Ground": Motif("strata", rgb("#d9ab5c")),
    "Flying": Motif("wing", rgb("#a3b8f0")),
    "Psychic": Motif("eye", rgb("#c92f72")),
    "Bug": Motif("beetle", rgb("#a9c23a")),
    "Rock": Motif("boulder", rgb("#806a3e")),
    "Ghost": Motif("ghost", rgb("#54467f")),
    "Dragon": Motif("claws", rgb("#4a3fc4")),
    "Dark": Motif("moon", rgb("#40362f")),
    "Steel": Motif("nut", rgb("#a9b4c0")),
}
OTHER_TYPE = Motif("diamond", rgb("#5f6b78"))


def of_type(name: str) -> Motif:
    return TYPE_MOTIFS.get(name, OTHER_TYPE)
