"""Events as frames: the card concerned is marked and shown, and the sentence stands between the fields."""

from collections.abc import Iterator, Sequence

from pokemini.core.record import ShownEvent
from pokemini.core.text import Span
from pokemini.games.duel.content.cards import Card
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.views import View
from pokemini.games.duel.text.card_text import TAGS
from pokemini.games.duel.ui.scene import Scene
from pokemini.ui.table.game_view import Frame

CHOSEN = (ev.EnergyPlayed, ev.Entered, ev.Evolved, ev.TrainerPlayed, ev.Swapped, ev.Promoted, ev.Declared, ev.Boosted)
_SECONDS = {
    **dict.fromkeys((ev.EnergyPlayed, ev.Declared, ev.Healed, ev.Boosted, ev.Promoted), 0.25),
    **dict.fromkeys((ev.Tested, ev.Flipped, ev.Damaged, ev.LifeLost, ev.Afflicted, ev.Fainted), 0.35),
    **dict.fromkeys((ev.Entered, ev.Evolved, ev.TrainerPlayed, ev.Swapped), 0.5),
}


def _badges(event: object) -> dict[str, Span]:
    match event:
        case ev.Damaged(label, amount):
            return {label: Span(f" -{amount} ", "fill-red")}
        case ev.LifeLost(seat, amount):
            return {seat: Span(f" -{amount}", "bad strong")}
        case ev.Healed(label, amount):
            return {label: Span(f"+{amount}", "good strong")}
        case ev.Tested(label, _, heads):
            return {label: Span("heads" if heads else "tails", "fill-path")}
        case ev.Flipped(label, heads):
            return {label: Span(" ".join("TH"[head] for head in heads[:9]), "fill-path")}
        case ev.Afflicted(label, condition, count) if count:
            return {label: Span(TAGS[condition], "fill-warn")}
        case ev.Fainted(label):
            return {label: Span("faints", "fill-red")}
    return {}


def _played(shown_event: ShownEvent) -> Card | None:
    event, state = shown_event.event, shown_event.after.state
    if isinstance(event, ev.TrainerPlayed | ev.EnergyPlayed):
        side = state.side(event.seat)
        card: Card = (side.graveyard if isinstance(event, ev.TrainerPlayed) else side.energy)[-1]
        return card
    return None


def _about(event: object) -> tuple[str, ...]:
    labels = (getattr(event, name, "") for name in ("id", "source", "other", "free", "blocks", "target"))
    return tuple(filter(None, labels))


def frames(shown_event: ShownEvent) -> Iterator[Frame]:
    event = shown_event.event
    if shown_event.narration and shown_event.narration.brief and type(event) in _SECONDS:
        view = shown_event.before if isinstance(event, ev.Fainted) else shown_event.after
        scene = Scene(
            view,
            marked=_about(event),
            card=_played(shown_event),
            badges=_badges(event),
            status=[shown_event.narration.text],
        )
        yield Frame(_SECONDS[type(event)], scene)


def still(view: View, shown_events: Sequence[ShownEvent]) -> Scene:
    for shown_event in reversed(shown_events):
        marked = tuple(label for label in _about(shown_event.event) if view.state.find(label))
        if shown_event.narration and (marked or _played(shown_event)):
            return Scene(view, marked=marked[:1], card=_played(shown_event))
    return Scene(view)
