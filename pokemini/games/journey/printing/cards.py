"""Item, Event and Rival Cards."""

from functools import partial

from pokemini.core.text import listed
from pokemini.games.journey.content.cards import Effect, EventCard, Item, Rival, Use
from pokemini.games.journey.content.packs import NOUNS, Library
from pokemini.games.journey.printing import motifs
from pokemini.games.journey.rules.battles import PER_DEFEAT
from pokemini.games.journey.rules.state import ITEM_LIMIT
from pokemini.games.journey.text.card_text import EFFECTS, item_text
from pokemini.printing.card_sheets import Face, Motif, draw_frame, draw_simple_body
from pokemini.printing.colours import QUIET, rgb
from pokemini.printing.lettering import Run
from pokemini.printing.pen import Pen

_USES = {
    Use.BONUS: Motif("chevrons", rgb("#cf4119")),
    Use.BALL: Motif("target", rgb("#1f6fc4")),
    Use.POTION: Motif("flask", rgb("#2f8233")),
    Use.DOLL: Motif("heart", rgb("#c92f72")),
}
_EMBLEMS = {
    Effect.DUNGEON: motifs.DUNGEON,
    Effect.CENTER: motifs.CENTER,
    Effect.FIND: motifs.ITEM,
    Effect.WILD: Motif("tuft", rgb("#2f8233")),
    Effect.ROCKET: Motif("claws", rgb("#9c2f2a")),
    Effect.CHALLENGE: Motif("fist", rgb("#cf4119")),
    Effect.SWAP: Motif("diamond", rgb("#1f6fc4")),
    Effect.FLY: Motif("wing", rgb("#44658f")),
}
_EVENT_NOTES = {
    Effect.DUNGEON: "You may play a Ball. After a miss, mix the yellow chips again.",
    Effect.WILD: "You may play a Ball. A missed chip goes to the bottom of its bin.",
    Effect.CHALLENGE: "Not by or on a qualified trainer. A Poké Doll cancels it.",
    Effect.SWAP: "No Starters. Not by or on a qualified trainer. A Poké Doll cancels it.",
    Effect.FLY: "Not for a qualified trainer. You meet nobody there.",
}


def _draw_item(item: Item, pen: Pen) -> None:
    draw_frame(pen, [motifs.ITEM], item.name, "ITEM")
    reminder = f"Keep it in your hand, and discard it when played. End your turn with {ITEM_LIMIT} cards at most."
    picture = _USES[item.use]
    if len(item.adjusts) > 1 and min(item.adjusts) > 0:  # the better Balls stand out
        picture = picture._replace(colour=rgb("#84409f" if len(item.adjusts) > 2 else "#e0a100"))
    draw_simple_body(pen, picture, [Run(item_text(item))], reminder)


def _draw_event(card: EventCard, pen: Pen) -> None:
    draw_frame(pen, [motifs.EVENT], card.name, "EVENT")
    reminder = _EVENT_NOTES.get(card.effect, "Show it, carry it out and discard it.")
    draw_simple_body(pen, _EMBLEMS[card.effect], [Run(EFFECTS[card.effect])], reminder)


def _draw_rival(rival: Rival, pen: Pen) -> None:
    """Its picture is the miniature of its first Pokémon."""
    draw_frame(pen, [motifs.RIVAL], rival.name, f"RIVAL · strength {rival.strength}")
    text = [
        Run(f"Rolls a die, plus {rival.strength}.", True),
        Run("Beat that, and you win the game."),
        Run(f"With {listed(rival.team)}.", colour=QUIET),
    ]
    reminder = f"Add {PER_DEFEAT} to your total for each final battle that you have lost."
    draw_simple_body(pen, motifs.RIVAL, text, reminder, Library.current().art(rival.team[0]))


def faces_of(card: Item | EventCard | Rival) -> list[Face]:
    """As many as its deck has."""
    noun = NOUNS[type(card)]
    if isinstance(card, Item):
        return [Face(noun, card.name, partial(_draw_item, card), motifs.ITEM)] * card.count
    if isinstance(card, EventCard):
        return [Face(noun, card.name, partial(_draw_event, card), motifs.EVENT)] * card.count
    return [Face(noun, card.name, partial(_draw_rival, card), motifs.RIVAL)]
