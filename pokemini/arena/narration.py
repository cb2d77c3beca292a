"""Events in a player's words. Every roll is written as a sum that can be checked."""

from pokemini.arena import events as ev
from pokemini.arena.end_phase import STALLING_FROM
from pokemini.arena.events import Cause, Contest, Event
from pokemini.arena.movement import reach
from pokemini.arena.state import State
from pokemini.arena.terms import BLUE, FOE, RED, STAT_INDEX, Condition, Phase, Seat
from pokemini.arena.wording import CONDITION_STATES, brief_text, rules_text
from pokemini.core.game import Told
from pokemini.core.text import Line, Span, Words, joined, line
from pokemini.grid.paths import inches

WARN_FROM = 6  # A39: the quiet turn from which players are warned
_CONTESTS = {Contest.TERRAIN: "terrain", Contest.WEATHER: "weather", Contest.FIRST: "the first turn"}
_CAUSES = {
    Cause.SLAM: ("from the slam", "slam", "A23"),
    Cause.RECOIL: ("in recoil", "recoil", "A23"),
    Cause.ABILITY: ("from the ability", "ability", "A35"),
    Cause.CONFUSION: ("in its confusion", "confusion", "A30"),
    Cause.POISON: ("from poison", "poison", "A27"),
    Cause.BURN: ("from its burn", "burn", "A29"),
    Cause.MAGMA: ("from Magma", "Magma", "A36"),
    Cause.WEAR: ("from the weather", "weather", "A34"),
    Cause.STALLING: ("for stalling", "stalling", "A39"),
}
CONDITION_RULES = dict(zip(Condition, ("A27", "A28", "A29", "A30", "A31", "A32"), strict=True))


def token(name: str, seat: Seat) -> str:
    """Two letters for a figure: capitals for red and small ones for blue, so colour is not needed."""
    letters = "".join(char for char in name if char.isascii() and char.isalpha())[:2].ljust(2, seat[0])
    return letters.upper() if seat is RED else letters.lower()


def _player(seat: Seat) -> Span:
    return Span(seat.title(), seat)


def _dice(*faces: int) -> Line:
    return [part for face in faces for part in (Span("[", "quiet"), Span(str(face), "strong"), Span("]", "quiet"))]


def _aside(text: str) -> Span:
    """What a crowded log may leave out."""
    return Span(text, "quiet aside")


class _Narrator:
    def __init__(self, state: State) -> None:
        self.state = state

    def name(self, seat: Seat, slot: int | None = None) -> str:
        side = self.state.side(seat)
        return (side.pokemon if slot is None else side.team[slot]).name

    def about(self, seat: Seat, slot: int | None, text: Words, brief: Words, rule: str) -> Told:
        """A sentence whose subject is one Pokémon."""
        name = self.name(seat, slot)
        benched = slot is not None and slot != self.state.side(seat).active
        short = Span(name if benched else token(name, seat), seat)
        return self.told(line(Span(f"{seat.title()}'s {name}", seat), " ", text, "."), line(short, " ", brief), rule)

    def told(self, text: Words, brief: Words, rule: str, phase: Phase | None = None) -> Told:
        return Told(line(text), line(brief), phase or self.state.phase, rule)

    def opening(self, event: Event) -> Told | None:
        match event:
            case ev.RolledOff(contest, red, blue):
                rolls = line(_player(RED), " ", _dice(red), ", ", _player(BLUE), " ", _dice(blue))
                result = line("a tie") if red == blue else line(_player(RED if red > blue else BLUE), " wins")
                text = line(f"Roll-off for {_CONTESTS[contest]}: ", rolls, ": ", result, ".")
                return Told(text, line(f"{contest.title()} ", rolls), contest, "A6")
            case ev.TerrainPlayed(seat, card) | ev.WeatherPlayed(seat, card) if card:
                played = line(_player(seat), " plays ", Span(card.name, "strong"))
                contest = Contest.TERRAIN if isinstance(event, ev.TerrainPlayed) else Contest.WEATHER
                return Told(line(played, f". {rules_text(card)}"), line(Span(card.name, "strong")), contest, "A6")
            case ev.Revealed(seat):
                team = joined(", ", (pokemon.name for pokemon in self.state.side(seat).team))
                return self.told(line(_player(seat), " reveals ", team, "."), [], "A7")
        return None

    def turn(self, event: Event) -> Told | None:
        match event:
            case ev.TurnBegan(seat, number):
                return self.told(line(f"Turn {number}: ", _player(seat), "."), [], "A8", Phase.BEGINNING)
            case ev.Arrived(seat, slot, at):
                name = Span(self.name(seat, slot), seat)
                text = line(_player(seat), " sends out ", name, f" at {at}.")
                return self.told(text, line(name, " comes in", _aside(f" at {at}")), "A9")
            case ev.Withdrew(seat):
                return self.about(seat, None, "goes to the bench", "is switched out", "A9")
            case ev.Moved(seat, to):
                start, path = self.state.side(seat).cell, reach(self.state, seat).path(to)
                far = f", {inches(path[-1][1])} in" if path else ""
                told = self.about(seat, None, f"moves from {start} to {to}{far}", "", "A12")
                return self.told(told.text, line(f"{start} » {to}", _aside(far)), "A12", Phase.MOVE)
            case ev.ItemPlayed(seat, slot, item):
                text = line(_player(seat), " plays ", Span(item, "strong"), f" on {self.name(seat, slot)}.")
                return self.told(text, line("plays ", Span(item, "strong")), "A33")
            case ev.QuietTurn(count) if count >= WARN_FROM:
                said = f"That was quiet turn {count}; stalling hurts from quiet turn {STALLING_FROM}."
                return self.told(Span(said, "warn"), Span(f"quiet turn {count}", "warn"), "A39")
            case ev.Won(seat, conceded):
                because = line(_player(FOE[seat]), " concedes. ") if conceded else []
                won = line(because, _player(seat), Span(" wins.", "strong"))
                return self.told(won, won, "A38")
        return None

    def attack(self, event: Event) -> Told | None:
        match event:
            case ev.Declared(seat, attack):
                used = Span(attack, "strong")
                return self.told(self.about(seat, None, line("uses ", used), "", "").text, used, "A15")
            case ev.Checked(seat, condition, roll, passed):
                results = ("wakes", "sleeps on") if condition is Condition.SLEEP else ("goes ahead", "fails")
                result = Span(results[not passed], "" if passed else "warn")
                text = line("rolls ", _dice(roll), f" for {condition}, needing 4, and ", result)
                brief = line(f"{condition} ", _dice(roll), " ", result)
                return self.about(seat, None, text, brief, CONDITION_RULES[condition])
            case ev.Rolled(_, attack, first, second, offence, defence, hit, critical):
                total = first + second + offence
                sign = ">" if total > defence else "=" if total == defence else "<"
                result = Span("critical", "warn") if critical else Span("hit", "good") if hit else Span("miss", "bad")
                sum_ = line(_dice(first, second), f"{offence:+}={total} {sign} {defence} ", result)
                return self.told(line(f"{attack}: ", sum_, "."), sum_, "A21")
        return None

    def harm(self, event: Event) -> Told | None:
        match event:
            case ev.Damaged(seat, amount, hp, cause, working):
                before = self.state.side(seat).pokemon.hp
                how, short, rule = _CAUSES.get(cause, ("", "", "A22"))
                why = f" {how}" if how else f" ({working})" if working else ""
                text = line("takes ", Span(f"{amount} damage", "strong"), f"{why}, HP {before} to {hp}")
                note = f" ({short or working})" if short or working else ""
                brief = line("takes ", Span(str(amount), "strong"), _aside(f"{note}, HP {before} » {hp}"))
                return self.about(seat, None, text, brief, rule)
            case ev.KnockedOut(seat):
                fallen = Span("is knocked out", "warn")
                return self.about(seat, None, fallen, fallen, "A37")
            case ev.Pushed(seat, to):
                return self.about(seat, None, f"is pushed to {to}", f"pushed to {to}", "A23")
            case ev.Inflicted(seat, slot, condition):
                now = Span(f"is {CONDITION_STATES[condition]}", "warn")
                return self.about(seat, slot, now, now, CONDITION_RULES[condition])
            case ev.Trapped(seat):
                return self.about(seat, None, "is trapped and cannot be switched out", "is trapped", "A9")
        return None

    def change(self, event: Event) -> Told | None:
        match event:
            case ev.Healed(seat, slot, hp):
                before = self.state.side(seat).team[slot].hp
                verb = Span(f"heals {hp - before}" if before else "is revived", "good")
                brief = line(verb, _aside(f", HP {before} » {hp}"))
                return self.about(seat, slot, line(verb, f", HP {before} to {hp}"), brief, "A33")
            case ev.PpChanged(seat, slot, pp):
                before = self.state.side(seat).team[slot].pp
                return self.about(seat, slot, f"goes from {before} to {pp} PP", f"PP {before} » {pp}", "A15")
            case ev.Cured(seat, slot, condition):
                over = "is awake" if condition is Condition.SLEEP else f"is no longer {CONDITION_STATES[condition]}"
                return self.about(seat, slot, over, over, "A26")
            case ev.Countered(seat, stat, total):
                by = total - self.state.side(seat).pokemon.counters[STAT_INDEX[stat]]
                text = f"gets {by:+} {stat.label}" + (f", now {total:+}" if by != total else "")
                return self.about(seat, None, text, f"{stat.short} {by:+}", "A25")
            case ev.Taught(seat, slot, attack):
                return self.about(seat, slot, f"learns {attack.name}", f"learns {attack.name}", "A33")
            case ev.Transformed(seat):
                copied = f"copies {self.name(FOE[seat])}"
                return self.about(seat, None, copied, copied, "A23")
            case ev.AbilityActed(seat):
                if ability := self.state.side(seat).pokemon.card.ability:
                    name = Span(ability.name, "strong")
                    return self.about(seat, None, line("uses ", name, f" ({brief_text(ability)})"), name, "A35")
        return None


def narrate(event: Event, before: State) -> Told | None:
    tell = _Narrator(before)
    return tell.turn(event) or tell.attack(event) or tell.harm(event) or tell.change(event) or tell.opening(event)
