"""Events in a player's words. Every roll is written so that it can be checked."""

from pokemini.core.game import Narration
from pokemini.core.text import Line, Span, Words, joined, line
from pokemini.games.journey.content.cards import Colour
from pokemini.games.journey.content.packs import RIVAL
from pokemini.games.journey.rules import battles
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.events import Event, Victory, Why
from pokemini.games.journey.rules.state import GOAL, LAST_ROUND, Corner, Deck, State
from pokemini.games.journey.rules.upkeep import REVIVES_ALL
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text.card_text import EFFECTS, cards_named, chip_name, chip_names, chip_text, die, who

_DISCARDS = {
    Why.LIMIT: ("discards", "J26"),
    Why.ROCKET: ("loses", "J31"),
    Why.POTION: ("plays a", "J22"),
    Why.DOLL: ("plays a", "J19"),
}
_VICTORIES = {
    Victory.FINAL: ("", "J29"),
    Victory.TIME: (f" on Power Points after {LAST_ROUND} rounds", "J33"),
    Victory.ALONE: (" as the last trainer left", "J33"),
}


def _aside(text: str) -> Span:
    """What a crowded log may leave out."""
    return Span(text, "quiet aside")


class _Narrator:
    def __init__(self, state: State) -> None:
        self.state, self.kit = state, state.kit

    def does(self, seat: str, text: Words, rule: str, brief: Words | None = None) -> Narration:
        """The log's row already names the turn's trainer."""
        subject, brief = who(seat, self.state), line(text if brief is None else brief)
        named = line(subject, " ", brief) if brief and (seat != self.state.turn or not self.state.number) else brief
        return Narration(line(subject, " ", text, "."), named, rule=rule)

    def mover(self, text: Words, rule: str, brief: Words | None = None) -> Narration:
        return self.does(self.state.turn, text, rule, brief)

    def course(self, event: Event) -> Narration | None:
        state = self.state
        match event:
            case ev.Shuffled(Deck.ITEMS | Deck.EVENTS as pile) if state.number:
                return Narration(line(f"The discarded {pile} are shuffled into a new deck."), [], rule="J25")
            case ev.StarterTaken(seat, name):
                chip = chip_name(self.kit, name)
                return self.does(seat, line("picks ", chip, f": {chip_text(self.kit.chip[name])}"), "J8", chip)
            case ev.RolledOff(seats, dice):
                rolls = joined(", ", (line(who(seat), " ", die(face)) for seat, face in zip(seats, dice, strict=False)))
                return Narration(line("Roll-off for the first turn: ", rolls, "."), rolls, rule="J10")
            case ev.TurnBegan(seat, round_):
                return Narration(line(f"Round {round_}: ", who(seat), "."), [], rule="J11")
            case ev.Rolled(face):
                return self.mover(line("rolls ", die(face)), "J12", die(face))
            case ev.Landed():
                space = self.kit.board.at[state.mover.at]
                return self.mover(f"lands on {space.name} ({space.id})", "J14", Span(space.name, "quiet"))
            case ev.Flew(town):
                return self.mover(f"flies to {self.kit.board.at[town].name}", "J31")
            case ev.Qualified(seat):
                island = self.kit.board.at[self.kit.board.island].name
                return self.does(
                    seat, f"has {GOAL} PP, qualifies and goes to {island}", "J27", Span("qualifies", "warn")
                )
            case ev.SentBack():
                return self.mover(f"goes back to {self.kit.board.at[self.kit.board.island].name}", "J30")
            case ev.Conceded(seat):
                return self.does(seat, Span("concedes", "warn"), "J33")
            case ev.Won(seat, by):
                return self.does(seat, Span(f"wins the game{_VICTORIES[by][0]}", "strong"), _VICTORIES[by][1])
        return None

    def catching(self, event: Event) -> Narration | None:
        match event:
            case ev.TurnedUp(name, space):
                chip = self.kit.chip[name]
                text = line("finds ", chip_name(self.kit, name), f": {chip_text(chip)}")
                return self.mover(text, "J15" if space or chip.colour is Colour.STARTER else "J31", [])
            case ev.Threw(face, caught, ball):
                assert self.state.quarry is not None
                chip, thrown = self.kit.chip[self.state.quarry.chip], self.kit.item[ball].name if ball else ""
                result = line(Span("catches ", "good") if caught else "misses ", chip_name(self.kit, chip.name))
                text = line(f"plays {thrown}, " if ball else "", "rolls ", die(face), " and ", result)
                brief = line(
                    f"{thrown} " if ball else "", die(face), " ", result, _aside(f" +{chip.pp} PP" if caught else "")
                )
                return self.mover(text, "J16" if ball else "J15", brief)
        return None

    def cards(self, event: Event) -> Narration | None:
        match event:
            case ev.Drew(seat, cards):
                return self.does(seat, f"draws {cards_named(self.kit, cards)}", "J14")
            case ev.Took(seat, loser, cards):
                taken = f"takes {cards_named(self.kit, cards)}"
                return self.does(seat, line(taken, " from ", who(loser)), "J21", taken)
            case ev.Discarded(seat, cards, why):
                return self.does(seat, f"{_DISCARDS[why][0]} {cards_named(self.kit, cards)}", _DISCARDS[why][1])
            case ev.EventDrawn(name):
                card, effect = Span(name, "warn"), EFFECTS[self.kit.event[name].effect]
                return self.mover(line("draws ", card, f". {effect[:-1]}"), "J31", card)
            case ev.Fizzled():
                return Narration(line("Nothing happens."), line("nothing happens"))
            case ev.DiceChallenge(face):
                result = line(die(face), "" if face in REVIVES_ALL else ", no luck")
                return self.mover(line("takes the Dice Challenge: ", result), "J23")
            case ev.Revived(chips):
                return self.mover(line(Span("revives ", "good"), chip_names(self.kit, chips)), "J22")
        return None

    def trading(self, event: Event) -> Narration | None:
        offer = self.state.offer
        match event:
            case ev.Offered(seat, offer):
                cards = f" with {cards_named(self.kit, offer.cards)}" if offer.cards else ""
                goods = line(chip_name(self.kit, offer.give), cards, " for ", chip_name(self.kit, offer.take))
                opening = (
                    line("makes ", who(offer.to), " take ") if offer.forced else line("offers ", who(offer.to), " ")
                )
                return self.does(seat, line(opening, goods), "J31" if offer.forced else "J17")
            case ev.Traded() if offer:
                text = line("gets ", chip_name(self.kit, offer.give), " for ", chip_name(self.kit, offer.take))
                return self.does(offer.to, text, "J17", Span("trades", "good"))
            case ev.CalledOff(Why.REFUSED) if offer:
                return self.does(offer.to, "refuses", "J17")
            case ev.CalledOff():
                return Narration(line(f"The {'trade' if offer else 'battle'} is off."), [])
        return None

    def _lead(self, corner: Corner) -> Span:
        return who(RIVAL, self.state) if corner.seat == RIVAL else chip_name(self.kit, corner.chips[0])

    def _sum(self, seat: str, face: int) -> tuple[Line, int]:
        power = battles.power(self.state, self.state.fight.corner(seat))
        return line(str(power), "+", die(face), f"={power + face}"), power + face

    def battle(self, event: Event) -> Narration | None:
        state = self.state
        match event:
            case ev.Challenged(_, _, rival) if rival:
                faced = line("faces ", Span(rival, RIVAL), f", strength {self.kit.rival[rival].strength}")
                return self.mover(line(faced, ", in the final battle"), "J29", faced)
            case ev.Challenged(seat):
                return self.mover(line("forces a battle on ", who(seat)), "J18", line("battles ", who(seat)))
            case ev.Sent(seat, name):
                sent = line("sends ", chip_name(self.kit, name))
                return self.does(
                    seat, line(sent, f", strength {self.kit.strength(name, state.trainers[seat].team)}"), "J20", []
                )
            case ev.Shown(challenger, defender):
                sides = ((state.fight.challenger, challenger), (state.fight.defender, defender))
                plays = (line(who(c.seat, state), f" plays {cards_named(self.kit, cards)}") for c, cards in sides)
                leads = (line(self._lead(corner), *(f" {card}" for card in cards)) for corner, cards in sides)
                return Narration(line(joined("; ", plays), "."), joined(" v ", leads), rule="J20")
            case ev.Clashed(first, second):
                foe = state.fight.defender.seat
                (left, mine), (right, theirs) = self._sum(state.turn, first), self._sum(foe, second)
                tie = ", a tie" if mine == theirs else ""
                text = line(who(state.turn), " ", left, ", ", who(foe, state), " ", right, tie, ".")
                return Narration(text, line(left, " v ", right, tie), rule="J20")
            case ev.BattleWon(seat):
                beaten = state.fight.facing(seat)
                if beaten.seat == RIVAL:
                    return self.does(seat, line("beats ", who(RIVAL, state)), "J29")
                fallen = line(chip_name(self.kit, beaten.chips[0]), Span(" is knocked out", "warn"))
                return self.does(
                    seat, line("wins, and ", who(beaten.seat), "'s ", fallen), "J21", line("wins, ", fallen)
                )
        return None


def narrate(event: Event, before: View) -> Narration | None:
    tell = _Narrator(before.state)
    return tell.course(event) or tell.catching(event) or tell.cards(event) or tell.trading(event) or tell.battle(event)
