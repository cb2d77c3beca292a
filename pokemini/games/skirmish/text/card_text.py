"""A card's rules text, made from its effect so that the two cannot disagree."""

from pokemini.games.skirmish.content.cards import (
    Body,
    Drag,
    Hone,
    Hop,
    Ignite,
    Piece,
    Stick,
    Strike,
    Sweep,
    Trick,
    UnitCard,
)


def effect_text(trick: Trick) -> str:
    reach = trick.range
    match trick.effect:
        case Hop(inches):
            return f"Move with {inches} more inches, over units and terrain."
        case Sweep(atk):
            return f"An ATK {atk} attack on each foe within {reach}."
        case Stick():
            return f"A foe within {reach} cannot be picked next turn."
        case Strike(atk):
            return f"An ATK {atk} attack on a foe within {reach}."
        case Ignite():
            return f"Set alight a flammable unit or terrain within {reach}."
        case Drag(inches):
            return f"Move a friend or foe within {reach} up to {inches} inches."
        case Hone(atk):
            return f"A friend within {reach} has +{atk} ATK for good."


def gist(card: UnitCard) -> str:
    """What its trick does, in a few words."""
    match card.trick.effect:
        case Hop(inches):
            return f"move {card.move + inches}, over all"
        case Sweep(atk):
            return f"ATK {atk}, all within {card.trick.range}"
        case Stick():
            return "a foe sits out"
        case Strike(atk):
            return f"ATK {atk}, range {card.trick.range}"
        case Ignite():
            return "sets alight"
        case Drag(inches):
            return f"drags a unit {inches}"
        case Hone(atk):
            return f"a friend +{atk} ATK"


def prepared_text(body: Body) -> str:
    return f"After Prepare, its Attack has range {body.prepared_range}." if body.prepared_range else ""


def cost_text(trick: Trick) -> str:
    return f"spell, {trick.mp} MP" if trick.mp else "ability"


def kind_text(card: UnitCard) -> str:
    return ", ".join((card.body.name, card.size, *(["flammable"] if card.flammable else [])))


def piece_text(piece: Piece) -> str:
    return ("tall" if piece.tall else "flat") + (", flammable" if piece.flammable else "")
