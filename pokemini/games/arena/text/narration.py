"""Events in a player's words. Every roll is written as a sum that can be checked."""

from pokemini.core.game import Narration
from pokemini.core.text import Line, Span, Words, counted, joined, line
from pokemini.games.arena.content.enums import BLUE, FOE, RED, STAT_INDEX, Condition, Phase, Seat
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.attack_plan import MOMENTUM_BONUS
from pokemini.games.arena.rules.end_phase import STALLING_FROM
from pokemini.games.arena.rules.events import Cause, Contest, Event, Reason
from pokemini.games.arena.rules.movement import reach
from pokemini.games.arena.rules.state import WARN_FROM, Pokemon, State
from pokemini.games.arena.rules.views import View
from pokemini.games.arena.text.card_text import CONDITION_STATES, brief_text, rules_text
from pokemini.games.arena.text.terms_text import terms_lines
from pokemini.games.arena.text.tokens import token
from pokemini.grid.paths import inches

_CONTESTS = {Contest.TERRAIN: "terrain", Contest.WEATHER: "weather", Contest.FIRST: "the first turn"}
_CAUSES = {
    Cause.SLAM: ("from the slam", "slam", "A40"),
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


def _player(seat: Seat) -> Span:
    return Span(seat.title(), seat)


def _dice(*faces: int) -> Line:
    return [part for face in faces for part in (Span("[", "quiet"), Span(str(face), "strong"), Span("]", "quiet"))]


def _aside(text: str) -> Span:
    """What a crowded log may leave out."""
    return Span(text, "quiet aside")


def _as_it_comes(pokemon: Pokemon) -> str:
    return pokemon.name if pokemon.hp == pokemon.card.hp else f"{pokemon.name} (HP {pokemon.hp}/{pokemon.card.hp})"


class _Narrator:
    def __init__(self, state: State) -> None:
        self.state = state

    def name(self, seat: Seat, slot: int | None = None) -> str:
        side = self.state.side(seat)
        return (side.pokemon if slot is None else side.team[slot]).name

    def about(self, seat: Seat, slot: int | None, text: Words, brief: Words, rule: str) -> Narration:
        """A sentence whose subject is one Pokémon."""
        name = self.name(seat, slot)
        benched = slot is not None and self.state.side(seat).cell_of(slot) is None
        short = Span(name if benched else token(self.state, seat, slot), seat)
        return self.narration(
            line(Span(f"{seat.title()}'s {name}", seat), " ", text, "."), line(short, " ", brief), rule
        )

    def narration(self, text: Words, brief: Words, rule: str, phase: Phase | None = None) -> Narration:
        return Narration(line(text), line(brief), phase or self.state.phase, rule)

    def opening(self, event: Event) -> Narration | None:
        match event:
            case ev.RolledOff(contest, red, blue):
                rolls = line(_player(RED), " ", _dice(red), ", ", _player(BLUE), " ", _dice(blue))
                result = line("a tie") if red == blue else line(_player(RED if red > blue else BLUE), " wins")
                text = line(f"Roll-off for {_CONTESTS[contest]}: ", rolls, ": ", result, ".")
                return Narration(text, line(f"{contest.title()} ", rolls), contest, "A6")
            case ev.TerrainPlayed(seat, card) | ev.WeatherPlayed(seat, card) if card:
                played = line(_player(seat), " plays ", Span(card.name, "strong"))
                contest = Contest.TERRAIN if isinstance(event, ev.TerrainPlayed) else Contest.WEATHER
                return Narration(line(played, f". {rules_text(card)}"), line(Span(card.name, "strong")), contest, "A6")
            case ev.Revealed(seat):
                team = joined(", ", map(_as_it_comes, self.state.side(seat).team))
                return self.narration(line(_player(seat), " reveals ", team, "."), [], "A7")
        return None

    def turn(self, event: Event) -> Narration | None:
        match event:
            case ev.TurnBegan(seat, number):
                return self.narration(line(f"Turn {number}: ", _player(seat), "."), [], "A8", Phase.BEGINNING)
            case ev.Arrived(seat, slot, at):
                name = Span(self.name(seat, slot), seat)
                text = line(_player(seat), " sends out ", name, f" at {at}.")
                return self.narration(text, line(name, " comes in", _aside(f" at {at}")), "A9")
            case ev.Withdrew(seat):
                return self.about(seat, None, "goes to the bench", "is switched out", "A9")
            case ev.Moved(seat, to):
                start, path = self.state.side(seat).cell, reach(self.state, seat).path(to)
                far = f", {inches(path[-1][1])} in" if path else ""
                narration = self.about(seat, None, f"moves from {start} to {to}{far}", "", "A12")
                return self.narration(narration.text, line(f"{start} » {to}", _aside(far)), "A12", Phase.MOVE)
            case ev.ItemPlayed(seat, slot, item):
                text = line(_player(seat), " plays ", Span(item, "strong"), f" on {self.name(seat, slot)}.")
                return self.narration(text, line("plays ", Span(item, "strong")), "A33")
            case ev.QuietTurn(count) if count >= WARN_FROM and self.state.stalling:
                said = f"That was quiet turn {count}; stalling hurts from quiet turn {STALLING_FROM}."
                return self.narration(Span(said, "warn"), Span(f"quiet turn {count}", "warn"), "A39")
            case ev.Won(seat, conceded):
                because = line(_player(FOE[seat]), " concedes. ") if conceded else []
                won = line(because, _player(seat), Span(" wins.", "strong"))
                return self.narration(won, won, "A38")
        return None

    def attack(self, event: Event) -> Narration | None:
        match event:
            case ev.Declared(seat, attack, _, target):
                used = line(Span(attack, "strong"))
                if target is not None:
                    name = self.name(FOE[seat], target)
                    text = self.about(seat, None, line("uses ", used, " on ", Span(name, FOE[seat])), "", "").text
                    return self.narration(
                        text, line(used, " on ", Span(token(self.state, FOE[seat], target), FOE[seat])), "A15"
                    )
                return self.narration(self.about(seat, None, line("uses ", used), "", "").text, used, "A15")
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
                return self.narration(line(f"{attack}: ", sum_, "."), sum_, "A21")
        return None

    def flags(self, event: Event) -> Narration | None:
        match event:
            case ev.Chosen(seat, slot):
                return self.about(seat, slot, "takes the turn", "acts", "F4")
            case ev.Readied(seat):
                return self.narration(line(_player(seat), "'s figures are all ready again."), [], "F4")
            case ev.Scored(seat, points, total, reason):
                why, rule = {
                    Reason.FLAGS: ("a flag" if points == 1 else "both flags", "F3"),
                    Reason.KNOCK_OUT: ("the knock-out", "F5"),
                    Reason.SECOND: ("going second", "F6"),
                    Reason.RULE: ("the leader's rule", "G4"),
                }[reason]
                text = line(_player(seat), " scores ", Span(str(points), "strong"), f" for {why}, and has {total}.")
                brief = line(_player(seat), " ", Span(f"+{points}", "good"), f" for {why}", _aside(f", now {total}"))
                return self.narration(text, brief, rule)
        return None

    def luck(self, event: Event) -> Narration | None:
        match event:
            case ev.MomentumChanged(seat, total) if total:
                bonus = f"{MOMENTUM_BONUS * total:+}"
                text = line(_player(seat), f" gains momentum: {bonus} on its attack rolls until one hits.")
                return self.narration(text, f"momentum {bonus}", "L1")
            case ev.MomentumChanged(seat):
                return self.narration(line(_player(seat), "'s momentum is used up."), [], "L1")
            case ev.Spoiled(seat, condition):
                soon = f"will shake off its {condition} if that spoils one more attack"
                return self.narration(self.about(seat, None, soon, "", "").text, [], "L2")
        return None

    def terms(self, event: Event) -> Narration | None:
        match event:
            case ev.Announced() if told := terms_lines(self.state.terms):
                text = joined(" ", (line(Span(title, "strong"), f": {about}") for title, about in told))
                return self.narration(text, [], "G2")
            case ev.PerkActed(seat, name):
                perk = {perk.name: perk for perk in self.state.side(seat).pokemon.card.perks}[name]
                used = Span(name, "strong")
                return self.about(seat, None, line("uses ", used, f" ({brief_text(perk)})"), used, "G2")
            case ev.Spread(terrain, cells):
                spreads = Span(f"{terrain.label} spreads", "warn")
                return self.narration(line(spreads, f" to {counted(len(cells), 'more cell')}."), spreads, "G5")
            case ev.HeldOut(seat):
                lasted = line(_player(seat), f" has lasted to the end of turn {self.state.number}.")
                return self.narration(lasted, lasted, "G6")
        return None

    def harm(self, event: Event) -> Narration | None:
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
                return self.about(seat, None, f"is pushed to {to}", f"pushed to {to}", "A40")
            case ev.Inflicted(seat, slot, condition):
                now = Span(f"is {CONDITION_STATES[condition]}", "warn")
                return self.about(seat, slot, now, now, CONDITION_RULES[condition])
            case ev.Trapped(seat):
                return self.about(seat, None, "is trapped and cannot be switched out", "is trapped", "A9")
        return None

    def change(self, event: Event) -> Narration | None:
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


def narrate(event: Event, before: View) -> Narration | None:
    tell = _Narrator(before.state)
    usual = tell.turn(event) or tell.attack(event) or tell.harm(event) or tell.change(event)
    return usual or tell.flags(event) or tell.luck(event) or tell.opening(event) or tell.terms(event)
