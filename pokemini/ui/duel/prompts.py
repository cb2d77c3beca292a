"""The two rows between the fields: what is asked, and a word of help or the odds."""

from pokemini.core.seats import FOE
from pokemini.core.text import Line, Span, counted, line
from pokemini.duel.cards import Creature, Energy, Pokemon
from pokemini.duel.narration import result
from pokemini.duel.odds import Forecast
from pokemini.duel.state import Phase, promoter, waiting
from pokemini.ui.duel import previews
from pokemini.ui.duel.deciding import Deciding
from pokemini.ui.duel.scene import GO
from pokemini.ui.lines import quiet, strong


def button(turn: Deciding) -> str:
    phase, count = turn.state.phase, len(turn.draft)
    if not turn.active or not (turn.open or phase is Phase.OPENING):
        return ""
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
        return line(strong("Your turn. "), "Play cards, then attack." if turn.lit else "Nothing more can be done.")
    if state.phase is Phase.BLOCK:
        return line(who, f" attacks with {counted(len(state.attackers), 'creature')}. ", strong("Choose your blocks."))
    if not turn.open:
        return line(strong("Choose from the list."))
    when = line(who, "'s turn ends. ") if state.phase is Phase.END else line(strong("Before damage: "))
    return line(when, "evolve or play an instant, if you like." if turn.actions else "you have nothing to play.")


def _coaching(turn: Deciding) -> str:
    state, spot = turn.state, turn.cursor
    card = turn.hand[spot] if isinstance(spot, int) else None
    if not turn.active:
        return ""
    if state.phase is Phase.OPENING:
        return "Bring the other's 20 life to 0. Keep a hand with 2 to 5 energy and a Pokémon."
    if turn.choosing:
        paying = isinstance(card, Pokemon)
        return (
            "Pay more now, and a bigger attack is free every turn after." if paying else "Enter takes the selected row."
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
        return "Your first Pokémon is free: it can attack at once."
    if isinstance(card, Creature) and spot in turn.lit:
        return "A plain creature never waits: it blocks at once, and attacks next turn."
    if spot in turn.lit and card is None:
        return "Enter sends it to attack. It taps, so it cannot block in the other's turn."
    return "Enter ends the turn." if spot == GO else "Tab goes to the next card that can act. h gives a hint."


def status(turn: Deciding, odds: Forecast | None, coach: bool) -> list[Line]:
    state = turn.state
    if odds is None:
        return [_asked(turn), line(Span(_coaching(turn) if coach else "", "good"))]
    case = "If nothing blocks: " if state.phase is Phase.MAIN else "As it stands: "
    tip = (
        "  Enter on your card blocks."
        if coach and state.phase is Phase.BLOCK and turn.lit and not turn.shown_draft
        else ""
    )
    return [_asked(turn), line(quiet(case), previews.life_change(state, odds), Span(tip, "good"))]
