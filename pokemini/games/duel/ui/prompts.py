"""The two rows between the fields: what is asked, and a word of help or the odds."""

from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, counted, line
from pokemini.games.duel.content.cards import Ability, Energy, NonPokemon, Pokemon
from pokemini.games.duel.rules.odds import Forecast
from pokemini.games.duel.rules.state import Phase, promoter, waiting
from pokemini.games.duel.text.card_text import scale_text
from pokemini.games.duel.text.narration import result
from pokemini.games.duel.ui import previews
from pokemini.games.duel.ui.cards import costs_of, letter_key
from pokemini.games.duel.ui.scene import GO
from pokemini.games.duel.ui.turn_input import Deciding
from pokemini.ui.toolkit.layout import quiet, strong


def button(turn: Deciding) -> str:
    phase, count = turn.state.phase, len(turn.draft)
    if not turn.active or not (turn.open or phase is Phase.OPENING):
        return ""
    if turn.redraws:
        return "Take a mulligan"
    if count:
        return f"{'Attack' if phase is Phase.MAIN else 'Block'} with {count}"
    return {Phase.OPENING: "Keep this hand", Phase.MAIN: "End the turn", Phase.BLOCK: "No block"}.get(phase, "Go on")


def _asked(turn: Deciding) -> Line:
    state, seat = turn.state, waiting(turn.state)
    if state.ending:
        return line(strong(f"{result(state.ending, state.winner)}."))
    if not turn.active:
        return line(Span((seat or state.turn).title(), seat or ""), quiet(" is to act."))
    who = Span(FOE[turn.seat].title(), FOE[turn.seat])
    if promoter(state):
        return line(strong("You have no free Pokémon,"), " so a waiting one steps up.")
    if state.phase is Phase.OPENING:
        energy = sum(isinstance(card, Energy) for card in turn.view.me.hand)
        return line(strong("Your opening hand"), f" has {energy} energy. ", Span("m", "key"), " redraws it, once.")
    if state.phase is Phase.MAIN:
        return line(strong("Your turn. "), "Play cards, then attack." if turn.lit else "You have nothing left to play.")
    if state.phase is Phase.BLOCK:
        return line(who, f" attacks with {counted(len(state.attackers), 'creature')}. ", strong("Choose your blocks."))
    if not turn.open:
        return line(strong("Choose from the list."))
    when = line(who, "'s turn ends. ") if state.phase is Phase.END else line(strong("Before damage: "))
    return line(when, "evolve or play an instant, if you like." if turn.actions else "you have nothing to play.")


def _coaching(turn: Deciding) -> str:
    state, spot = turn.state, turn.cursor
    card = turn.hand[spot] if isinstance(spot, int) else None
    if state.phase is Phase.OPENING:
        return f"Bring your foe's {state.rules.life} life to 0. Keep a hand with 2 to 5 energy and a Pokémon."
    if turn.choosing:
        paying = isinstance(card, Pokemon)
        return (
            "Pay more now, and a bigger attack costs nothing from then on."
            if paying
            else "Enter takes the selected row."
        )
    if state.phase is not Phase.MAIN:
        return "Energy that you left untapped can be spent now."
    if isinstance(card, Energy) and spot in turn.lit:
        return "Play one energy every turn. Each gives one mana a turn, and stays in play."
    if isinstance(card, Pokemon) and spot in turn.lit:
        if card.stage:
            return "Evolving keeps a Pokémon's place and damage, and makes it stronger at once."
        if turn.view.me.has_free:
            return "While you have a free Pokémon, a new one waits three turns before it fights."
        return "Your first Pokémon is free of the wait: it can attack at once."
    if isinstance(card, NonPokemon) and spot in turn.lit:
        when = "now too" if Ability.EAGER in card.abilities else "next turn"
        return f"It is no Pokémon, so it never waits: it blocks now, and attacks {when}."
    if spot in turn.lit and card is None:
        if state.unit(str(spot)).has(Ability.TIRELESS):
            return "Enter sends it to attack. It is tireless, so it can still block afterwards."
        return "Enter sends it to attack. It taps, so it cannot block in your foe's turn."
    return "Enter ends the turn." if spot == GO else "Tab goes to the next card that can act. h gives a hint."


def _footnote(turn: Deciding, coach: bool) -> Line:
    state = turn.state
    if state.phase is Phase.OPENING and state.rules.scale > 1:
        return line(Span(f"{scale_text(state.rules)}.", "warn"))
    if coach and turn.active:
        return line(Span(_coaching(turn), "good"))
    cards = (*turn.hand, *(unit.card for unit in state.units))
    return letter_key(state.red.mana + state.blue.mana + "".join(map(costs_of, cards)))


def status(turn: Deciding, odds: Forecast | None, coach: bool) -> list[Line]:
    state = turn.state
    if odds is None:
        return [_asked(turn), _footnote(turn, coach)]
    case = "If nothing blocks: " if state.phase is Phase.MAIN else "As it stands: "
    tip = (
        "  Enter on your card blocks."
        if coach and state.phase is Phase.BLOCK and turn.lit and not turn.shown_draft
        else ""
    )
    return [_asked(turn), line(quiet(case), previews.life_change(state, odds), Span(tip, "good"))]
