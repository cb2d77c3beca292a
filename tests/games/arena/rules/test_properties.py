"""What holds in every position of games between shipped cards."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokemini.core import schema
from pokemini.core.dice import OutOfDice, ScriptedDice, SeededDice
from pokemini.core.errors import Refused
from pokemini.core.game import Choices
from pokemini.games.arena.content.cards import Item
from pokemini.games.arena.content.enums import FOE, Phase
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules import attack_plan, previews, range_masks, turn
from pokemini.games.arena.rules.commands import END, PASS, Choose, Move, PlayItem, Send, Struggle, Switch, UseAttack
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.rules.state import GOAL, check, must_choose, must_send
from pokemini.grid.cells import Cell
from tests.contract import check_game
from tests.support import bot_table, play_on

seeds = st.integers(0, 10**6)


GAMES = ({"format": "quick"}, {"format": "flags"}, {"format": "quick", "luck": "steady"}, {"format": "flags"})


def steps(seed):
    """A whole game in which each kind of command is as likely as any other, so that much happens."""
    rng, dice = random.Random(seed), SeededDice(seed)
    setup = GAME.setup(Choices(GAMES[seed % 4], round=seed // 4), rng)
    step = GAME.start(setup, dice)
    yield GAME.initial(setup), step
    while seat := GAME.waiting(step.state):
        legal, state = GAME.legal(step.state), step.state
        kind = rng.choice([*dict.fromkeys(map(type, legal)), *[UseAttack] * 6, Move, Move])
        options = [command for command in legal if type(command) is kind] or legal
        if kind is Move and isinstance(options[0], Move):
            foe = state.foe(seat).cell
            options = sorted(options, key=lambda move: abs(move.to.x - foe.x) + abs(move.to.y - foe.y))[:6]
        step = GAME.decide(state, seat, rng.choice(options), dice)
        yield state, step


def positions(seed, count, where=lambda state: True):
    states = [step.state for _, step in steps(seed) if not step.state.winner and where(step.state)]
    return random.Random(seed).sample(states, min(count, len(states)))


def may_attack(state):
    return state.phase in turn.ATTACK_PHASES and not must_send(state) and not must_choose(state)


def every_command(state):
    grid, slots = state.arena.board.grid, range(-1, 7)
    sides = (state.red, state.blue)
    yield from (Move(Cell(x, y)) for x in range(grid.width + 1) for y in range(grid.height + 1))
    targets = slots if state.flags else [None]  # in Flags, a target left out is another spelling
    for attack in (attack for side in sides for member in side.team for attack in member.attacks):
        yield from (UseAttack(attack.name, target) for target in (targets if attack.on_foe else [None]))
    yield from (PlayItem(item.name, slot) for side in sides for item in side.items for slot in slots)
    yield from (*map(Switch, slots), *map(Send, slots), *map(Choose, slots), *map(Struggle, targets), END)
    if state.phase is not Phase.END:  # there it is another spelling of `end`
        yield PASS


@settings(max_examples=15)
@given(seeds)
def test_listed_commands_are_accepted_and_all_others_refused_without_a_die(seed):
    for state in positions(seed, 5):
        seat, legal = GAME.waiting(state), GAME.legal(state)
        assert len(set(legal)) == len(legal) > 0
        for command in every_command(state):
            dice = SeededDice(seed)
            if command in legal:
                assert GAME.decide(state, seat, command, dice).events
            else:
                with pytest.raises(Refused):
                    GAME.decide(state, seat, command, dice)
                assert dice.drawn == 0
        for command in legal:
            assert GAME.parse(str(command).upper(), GAME.view(state, seat)) == command
            with pytest.raises(Refused):
                GAME.decide(state, FOE[seat], command, SeededDice(seed))


@given(seeds, st.text(max_size=30))
def test_a_refusal_changes_nothing_at_the_table(seed, text):
    table, twin = (play_on(bot_table(seed), 12) for _ in range(2))

    with pytest.raises(Refused):
        table.submit(table.waiting, f"attack {text}!")

    assert play_on(table, 40).view("red") == play_on(twin, 40).view("red")


@given(seeds)
def test_games_end_within_bounds_and_their_written_events_fold_to_the_live_state(seed):
    for count, (state, step) in enumerate(steps(seed)):
        assert count < 5000
        for event in step.events:
            GAME.narrate(event, GAME.view(state, None))
            state = GAME.evolve(state, schema.structure(schema.unstructure(event), GAME.event_type, "event"))
            check(state)
        assert state == step.state
        for side in () if state.winner else (state.red, state.blue):
            owed = len(side.figures) < min(side.left, 3 if state.flags else 1)
            assert owed == (side.active is None)
    assert state.winner
    assert state.side(FOE[state.winner]).left == 0 or state.side(state.winner).score >= GOAL


@given(seeds, st.sampled_from([PASS, END]), st.sampled_from(["quick", "flags"]))
def test_a_game_ends_even_if_nobody_does_anything(seed, idle, form):
    table = bot_table(seed, form=form)
    while seat := table.waiting:
        legal = table.view(seat).legal
        table.submit(seat, legal[0] if isinstance(legal[0], Send | Choose) else idle)
        assert table.progress.turn < (200 if form == "quick" else 400)


@given(seeds)
def test_a_view_is_the_same_whatever_the_hidden_items_are(seed):
    rng = random.Random(seed)
    for state, seat in product(positions(seed, 5), FOE):
        foe = state.foe(seat)
        swapped = tuple(rng.choices(shipped_library().all(Item), k=len(foe.items)))
        other = state.with_side(FOE[seat], attrs.evolve(foe, items=swapped))
        for who in (seat, None):
            assert GAME.view(other, who) == GAME.view(state, who)
            assert GAME.view(other, who).legal == GAME.view(state, who).legal
        view = GAME.view(state, seat)
        assert view.state.foe(seat).item_count == len(foe.items)
        assert GAME.view(GAME.imagine(view, rng), seat) == view


def by_every_throw(state, command, faces=()):
    try:
        yield Fraction(1, 6 ** len(faces)), GAME.decide(state, GAME.waiting(state), command, ScriptedDice(faces)).state
    except OutOfDice:
        for face in range(1, 7):
            yield from by_every_throw(state, command, (*faces, face))


def tally(results):
    chances = Counter()
    for chance, state in results:
        chances[(state.red, state.blue, state.quiet, state.winner)] += chance
    return chances


@given(seeds)
def test_the_odds_are_those_of_throwing_every_die(seed):
    for state in positions(seed, 4, may_attack):
        for command in GAME.legal(state):
            if not isinstance(command, Move):
                exact = tally((result.chance, result.state) for result in outcomes(state, command))
                assert exact == tally(by_every_throw(state, command))


@settings(max_examples=12)
@given(seeds)
def test_threat_and_reach_previews_agree_with_trying_every_cell(seed):
    for state in positions(seed, 1, lambda state: may_attack(state) and state.phase is Phase.BEGINNING):
        me, foe, grid = state.turn, FOE[state.turn], state.arena.board.grid
        room = range_masks.standing_room(state, me)
        zones = range_masks.threatened(state, room)
        for cell in grid.cells(room)[::3]:
            here = range_masks.placed(state, me, cell)
            theirs = range_masks.foe_to_play(here)
            origins = [range_masks.placed(theirs, foe, at) for at in grid.cells(range_masks.standing_room(theirs, foe))]
            for reply in previews.replies(here):
                if reply.attack.on_foe:
                    can = any(not attack_plan.obstacle(there, foe, reply.attack) for there in origins)
                    assert can == grid.has(zones.get(reply.attack.name, 0), cell) == (reply.odds is not None)


@settings(max_examples=15)
@given(seeds)
def test_remembered_odds_are_those_worked_out_afresh(seed):
    for state in positions(seed, 1, lambda state: may_attack(state) and state.phase is Phase.BEGINNING):
        known = {}
        for cell in state.arena.board.grid.cells(range_masks.standing_room(state, state.turn))[::3]:
            here = range_masks.placed(state, state.turn, cell)
            assert previews.preview_attacks(here, known) == previews.preview_attacks(here)
            assert previews.replies(here, known) == previews.replies(here)


@settings(max_examples=8)
@given(seeds)
def test_any_position_can_be_put_in_words(seed):
    for state in positions(seed, 4):
        view = GAME.view(state, GAME.waiting(state))
        assert all([GAME.prompt(view), GAME.describe(view), GAME.odds(view, ""), GAME.summary(state)])


@pytest.mark.parametrize("seed", range(4))
def test_arena_does_what_every_game_must(tmp_path, seed):
    assert check_game(GAME, tmp_path, seed, ("normal", "random"), GAMES[seed]).progress.over
