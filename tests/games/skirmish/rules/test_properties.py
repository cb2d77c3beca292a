"""What holds in every game, and for any file."""

import contextlib
import json
import random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokemini.core.dice import ScriptedDice, SeededDice
from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Choices
from pokemini.core.seats import FOE
from pokemini.games.skirmish.bots import BOTS
from pokemini.games.skirmish.content.cards import GRID, MIDDLE
from pokemini.games.skirmish.game import GAME
from pokemini.games.skirmish.rules import deployment, geometry
from pokemini.games.skirmish.rules.commands import DEFEND, END, READY, WAIT, Attack, Move, Pick, Prepare, UseTrick
from pokemini.games.skirmish.rules.odds import outcomes
from pokemini.games.skirmish.rules.state import Phase
from pokemini.games.skirmish.rules.threats import threat, threats_by
from pokemini.runtime import matches
from tests.contract import check_game
from tests.games.skirmish.tables import card, setup

seeds = st.integers(0, 10**6)
few = settings(max_examples=8)


def states(seed, size=6, bot="easy"):
    """Every position of a game that is mostly a bot's, so that the armies meet."""
    rng, dice, player = random.Random(seed), SeededDice(seed), BOTS[bot]()
    state = GAME.start(GAME.setup(Choices({"size": str(size)}, round=seed), rng), dice).state
    while seat := GAME.waiting(state):
        yield state
        view = GAME.view(state, seat)
        command = rng.choice(view.legal) if state.number and rng.random() < 0.3 else player.choose(view, rng)
        events, after = GAME.decide(state, seat, command, dice)
        for event in events:
            GAME.check(state := GAME.evolve(state, event))
        assert state == after
    yield state


def some(seed, count, *phases):
    found = [state for state in states(seed) if state.phase in phases]
    return random.Random(seed).sample(found, min(count, len(found)))


@pytest.mark.parametrize(("seed", "size"), [(0, 6), (1, 12), (2, 1), (3, 6)])
def test_it_keeps_the_contract_of_the_box(tmp_path, seed, size):
    check_game(GAME, tmp_path, seed, ("random", "easy"), {"size": str(size)})


@few
@given(seeds, st.integers(1, 12))
def test_every_game_ends_with_one_side_left(seed, size):
    *earlier, last = states(seed, size, "random")
    assert all(state.number - state.quiet_since <= 14 for state in earlier)
    assert last.living(last.winner) and not last.living(FOE[last.winner])


@few
@given(seeds)
def test_legal_lists_just_what_is_accepted_and_a_refusal_flips_no_coin(seed):
    for state in some(seed, 3, Phase.ACT, Phase.MOMENT, Phase.PICK):
        units = [unit.at for unit in state.units if unit.mask]
        cells = [cell for cell in GRID.cells(GRID.all) if not state.unit_on(cell) and state.piece_on(cell) is None]
        tried = [
            DEFEND,
            READY,
            END,
            WAIT,
            UseTrick(False),
            *(kind(c) for kind in (Pick, Attack, Prepare) for c in units),
        ]
        tried += [UseTrick(spell, (cell,)) for spell in (True, False) for cell in (*units, *cells[::7])]
        tried += [*map(Move, cells[::5]), *(UseTrick(True, (unit, cell)) for unit in units for cell in cells[::41])]
        legal = set(GAME.legal(state))
        for command in (*tried, *legal):
            try:
                GAME.decide(state, GAME.waiting(state), command, SeededDice(1) if command in legal else ScriptedDice())
            except Refused as refusal:
                assert command not in legal and refusal.rule
            else:
                assert command in legal


@few
@given(seeds)
def test_play_ends_in_one_of_the_outcomes_and_they_add_up(seed):
    for state in some(seed, 12, Phase.ACT, Phase.MOMENT):
        for command in (c for c in GAME.legal(state) if isinstance(c, Attack) or c in (END, UseTrick(False))):
            results = outcomes(state, command)
            assert sum(chance for chance, _ in results) == 1
            assert GAME.decide(state, GAME.waiting(state), command, SeededDice(seed)).state in [s for _, s in results]


@few
@given(seeds)
def test_sight_is_the_same_both_ways_and_as_the_masks_have_it(seed):
    for state in some(seed, 4, Phase.PICK):
        blocking = geometry.blockers(state)
        for a in state.living(state.turn):
            for b in state.living(FOE[state.turn]):
                seen = geometry.sees(state, a, b.base, b.mask)
                assert seen == geometry.sees(state, b, a.base, a.mask)
                in_range = a.base.gap_squared(b.base) <= 36
                assert GRID.has(geometry.vantage(blocking, a, b, 6), a.at) == (seen and in_range)


@few
@given(seeds)
def test_a_threat_is_a_turn_that_the_rules_allow(seed):
    for state in some(seed, 6, Phase.PICK):
        for unit in (u for u in state.living(state.turn) if not u.stuck and not state.holder(FOE[state.turn])):
            by = threats_by(state, unit, state.occupied)
            for target in state.living(FOE[state.turn]):
                if found := threat(state, by, target, geometry.blockers(state)):
                    now = outcomes(state, Pick(unit.at))[0].state
                    now = outcomes(now, by.going(GRID.cells(found.spots)[-1]))[0].state if found.spots else now
                    assert found.weapon.command(unit, target) in GAME.legal(now)


@pytest.mark.parametrize(("wide", "small"), [(6, 0), (5, 1), (4, 8), (3, 9), (2, 10), (1, 11), (0, 12)])
@pytest.mark.parametrize("upright", [False, True])
def test_s9_any_army_fits_in_a_block_of_room(wide, small, upright):
    army = [attrs.evolve(card("Pencil" if n < wide else "Key"), name=f"Thing {n}") for n in range(wide + small)]
    state = attrs.evolve(GAME.initial(setup(army, army)), phase=Phase.DEPLOY)
    cells = deployment.packed(state, GRID.cell_at[0], upright)
    deployment.check_places(state, cells)
    lasts = [unit.placed(cell).base.last for unit, cell in zip(state.units, cells, strict=False)]
    assert all(x < (4 if upright else 6) and y < (6 if upright else 4) for x, y in lasts)


@pytest.mark.parametrize("size", [2, 6, 12])
def test_choosing_blindly_from_legal_gets_an_army_deployed(size):
    rng = random.Random(size)
    state = GAME.start(GAME.setup(Choices({"size": str(size)}, round=size), rng), SeededDice(1)).state
    for _ in range(2000):
        if state.number:
            break
        state = GAME.decide(state, GAME.waiting(state), rng.choice(GAME.legal(state)), SeededDice(1)).state
    assert state.phase is Phase.PICK


@pytest.mark.parametrize("size", range(1, 13))
def test_the_first_army_is_suggested_a_place_near_the_middle(size):
    rng = random.Random(size)
    state = GAME.start(GAME.setup(Choices({"size": str(size)}, round=size), rng), SeededDice(1)).state
    for _ in range(2):
        view = GAME.view(state, GAME.waiting(state))
        state = view.outcomes(BOTS["normal"]().choose(view, rng))[0][1].state
    assert min(MIDDLE.gap_squared(unit.base) for unit in state.units if unit.mask) <= 4


def test_a_log_with_altered_events_is_refused_or_still_shows(tmp_path):
    check_game(GAME, tmp_path, 5, ("easy", "normal"), positions=0)
    path = next(tmp_path.glob("*.jsonl"))
    lines, rng = [json.loads(line) for line in path.read_text().splitlines()], random.Random(0)
    events = [event for line in lines for event in line["events"]]
    refused = 0
    for _ in range(60):
        altered = json.loads(json.dumps(lines[: rng.randrange(4, len(lines))]))
        event = rng.choice(altered[-1]["events"])
        if rng.random() < 0.5 or len(event) == 1:
            altered[-1]["events"].append(rng.choice(events))
        else:
            event[rng.choice(list(event)[1:])] = rng.choice([-1, 99, 3, "zz99", "a1", "HHX", "red", []])
        path.write_text("".join(json.dumps(line) + "\n" for line in altered))
        with contextlib.suppress(BadInput):
            record = matches.open_record(path)
            refused += record.damage is not None
            assert GAME.describe(view := GAME.view(record.state, None)) and GAME.prompt(view)
    assert refused > 20
