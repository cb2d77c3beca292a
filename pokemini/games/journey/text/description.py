"""A position in lines of text: for plain mode and for typed questions."""

from typing import Any

from pokemini.core.text import counted, letters_of, listed, percent, plain
from pokemini.games.journey.content.cards import FACES, Colour, Use, catching_faces
from pokemini.games.journey.content.packs import RIVAL
from pokemini.games.journey.rules import movement, odds, turn, upkeep
from pokemini.games.journey.rules.commands import Verb, chip_names, seat_names
from pokemini.games.journey.rules.state import GOAL, HIDDEN, LAST_ROUND, State, Step, Trainer
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text import card_text

QUESTIONS = ("map", "team", "items", "chip", "groups", "look")
_MOST_LISTED = 12


def standing_line(state: State, trainer: Trainer) -> str:
    flags = [", qualified"] if trainer.qualified else []
    if trainer.conceded:
        flags.append(", conceded")
    if trainer.defeats:
        flags.append(f", {counted(trainer.defeats, 'final battle')} lost")
    place = f"{state.kit.board.at[trainer.at].name} ({trainer.at})"
    cards = counted(len(trainer.hand), "card")
    return f"{trainer.seat.upper()}: {state.pp(trainer)} of {GOAL} PP, {cards}, on {place}{''.join(flags)}"


def _team(state: State, trainer: Trainer) -> list[str]:
    rows = [standing_line(state, trainer)]
    for name in trainer.team:
        chip, bonus = state.kit.chip[name], state.kit.bonus(name, trainer.team)
        notes = (f" +{bonus} for its group" if bonus else "") + (", knocked out" if name in trainer.down else "")
        rows.append(f"  {name}: {chip.colour}, {chip.pp} PP, strength {chip.strength}{notes}")
    return rows


def _groups(state: State, trainer: Trainer) -> list[str]:
    rows = []
    for group in card_text.groups_begun(state, trainer.team):
        lacking = [f"{name} is {card_text.whereabouts(state, name)}" for name in group if name not in trainer.team]
        shown = plain(card_text.group_line(state, group, trainer.team)).replace("›", ">")
        rows.append(f"{shown}: {'; '.join(lacking) or 'complete'}")
    return rows or [f"{trainer.seat.upper()} has no part of an evolution group."]


def _items(view: View) -> list[str]:
    hand, kit = view.me.hand, view.state.kit
    if not hand or HIDDEN in hand:
        return [f"{view.me.seat.upper()} holds {card_text.cards_named(kit, hand)}."]
    kinds = (kit.item[card] for card in dict.fromkeys(hand))
    return [f"{hand.count(item.word)} x {item.name} ({item.word}): {card_text.item_text(item)}" for item in kinds]


def _map(view: View) -> list[str]:
    state, rows = view.state, []
    for space in state.kit.board.spaces:
        here = "".join(f"; {t.seat.upper()} is here" for t in state.playing() if t.at == space.id)
        onward = f"; leads to {listed(space.links)}" if space.links else ""
        rows.append(f"{space.id} ({space.name}): {plain(card_text.space_line(state, space.id, view.me))}{onward}{here}")
    return rows


def _look(view: View, about: str) -> list[str]:
    """At a trainer, a space or a chip."""
    state, key = view.state, letters_of(about[:200])
    if key in (*state.trainers, "me"):
        return _team(state, state.trainers.get(key) or view.me)
    spaces = zip(state.kit.board.spaces, _map(view), strict=True)
    rows = [row for space, row in spaces if key in (letters_of(space.id), letters_of(space.name))]
    return rows or answer(view, "chip", about)


def answer(view: View, question: str, about: str) -> list[str]:
    state = view.state
    if question == "look":
        return _look(view, about)
    if question == "chip":
        name = chip_names(state).one([about]) if about else state.quarry.chip if state.quarry else ""
        if not name:
            return ["Name a chip, like this: chip golem"]
        groups = [f"Group: {', '.join(group)}" for group in state.kit.groups_with[name]]
        return [f"{name}: {card_text.chip_text(state.kit.chip[name])}; {card_text.whereabouts(state, name)}.", *groups]
    if question in ("team", "groups"):
        trainer = state.trainers[seat_names(state).one([about])] if about else view.me
        return _team(state, trainer) if question == "team" else _groups(state, trainer)
    return _map(view) if question == "map" else _items(view)


def describe(view: View) -> list[str]:
    state = view.state
    rows = [f"Round {state.round} of at most {LAST_ROUND}." if state.round else "The trainers pick their Starters."]
    for trainer in state.trainers.values():
        team = [f"{name}{' (knocked out)' if name in trainer.down else ''}" for name in trainer.team]
        rows += [standing_line(state, trainer), f"  Team: {listed(team)}"]
        if trainer.hand and HIDDEN not in trainer.hand:
            rows.append(f"  Hand: {card_text.cards_named(state.kit, trainer.hand)}")
    if state.faceup:
        rows.append(f"Faceup: {listed(f'{chip} on {space}' for space, chip in state.faceup.items())}")
    return [*rows, f"The Unknown Dungeon has {counted(len(state.piles.stacks[Colour.YELLOW]), 'chip')}."]


def foe_in_battle(state: State) -> str:
    """For a trainer who is choosing fighters or cards."""
    if state.step not in (Step.SEND, Step.BONUS):
        return ""
    foe = state.fight.facing(state.asked)
    name = state.fight.rival if foe.seat == RIVAL else foe.seat.upper()
    return f"facing {name}" + (f" with {listed(foe.chips)}" if foe.chips else "")


def _situation(view: View) -> str:
    state = view.state
    if state.step is Step.MEET:
        met = listed(other.seat.upper() for other in state.met_on(state.mover.at))
        return f"meeting {met} on {state.mover.at} with {counted(state.left, 'step')} left, "
    if facing := foe_in_battle(state):
        return f"{facing}, "
    if state.step is Step.FORK:
        return f"on {state.mover.at} with {counted(state.left, 'step')} left, "
    return f"over the limit by {upkeep.excess(state)}, " if state.step is Step.END and upkeep.excess(state) else ""


def prompt(view: View) -> str:
    state = view.state
    if state.winner:
        return f"{state.winner.upper()} has won."
    task = "go on with the trade" if state.draft else turn.QUESTIONS[state.step].task
    asked = f"{state.asked.upper()} ({state.pp(state.trainers[state.asked])} PP), {_situation(view)}"
    choices = [str(command) for command in view.legal]
    if state.step is Step.FORK:
        ways = odds.landings(state).items()
        ends = {step: [end for end, way in ways if way[0] == step] for step in movement.next_steps(state)}
        choices = [f"go {step}" + (f" (ends on {listed(end, 'or')})" if end else "") for step, end in ends.items()]
    choices = choices if len(choices) <= _MOST_LISTED else [*choices[:_MOST_LISTED], "legal lists the rest"]
    return f"{asked}to {task}{': ' if choices else ''}{'; '.join(choices)}."


def _battle_odds(view: View) -> list[str]:
    state, me, rows = view.state, view.me, []
    for command in view.legal:
        if command.verb is Verb.BONUS:
            fight = odds.fight(
                state, me, state.fight.corner(me.seat).chips[0], command.names, state.fight.facing(me.seat).seat
            )
        elif command.verb is Verb.SEND:
            fight = odds.fight(state, me, command.names[0], (), state.fight.facing(me.seat).seat)
        elif command.verb is Verb.BATTLE or (command.verb is Verb.ACCEPT and state.battle):
            foe = command.names[0] if command.names else state.turn
            fight = odds.fight(state, me, odds.strongest(state, me), odds.best_cards(state, me), foe)
        else:
            continue
        rows.append(f"{command}: {card_text.fight_text(fight)}")
    return (
        [*rows, "These are the odds with dice, which are rolled only if the Arena battle is a tie."]
        if rows and state.stadium
        else rows
    )


def chances(view: View) -> list[str]:
    state, me = view.state, view.me
    if quarry := state.quarry:
        balls = dict.fromkeys(state.held(me, Use.BALL)) if me.seat == state.turn else ()
        return [
            f"catch{f' {ball}' if ball else ''}: {percent(odds.catch_chance(state, quarry.chip, ball))}, on "
            + card_text.faces(catching_faces(state.kit.chip[quarry.chip], state.kit.item[ball] if ball else None))
            for ball in (None, *balls)
        ]
    rows = _battle_odds(view)
    if state.step in (Step.FORK, Step.MEET):
        rows += [f"{end}: {plain(card_text.space_line(state, end, state.mover))}" for end in odds.landings(state)]
    elif state.step is Step.ROLL:
        board = state.kit.board
        for face in FACES:
            ends = dict.fromkeys(route[-1] for route in board.routes((state.mover.at,), face, state.mover.qualified))
            kinds = (f"{end} ({board.at[end].colour or board.at[end].kind})" for end in ends)
            rows.append(f"{face}: {listed(kinds, 'or')}")
    if not state.stadium and not state.battle:
        rows.append(f"A final battle now, with your best chip and cards: {percent(odds.final_chance(state, me))}.")
    return rows


def summary(state: State) -> dict[str, Any]:
    def trainer(t: Trainer) -> dict[str, Any]:
        team = {"pp": state.pp(t), "team": list(t.team), "knocked_out": list(t.fallen), "items": len(t.hand)}
        return {"at": t.at, **team, "qualified": t.qualified, "finals_lost": t.defeats, "conceded": t.conceded}

    return {"round": state.round, "trainers": {seat: trainer(t) for seat, t in state.trainers.items()}}
