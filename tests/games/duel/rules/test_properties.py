"""What holds in every game, with decks drawn from every card."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokemini.core.dice import SeededDice
from pokemini.core.errors import Refused
from pokemini.core.seats import FOE
from pokemini.games.duel.content.cards import order
from pokemini.games.duel.game import GAME
from pokemini.games.duel.rules import commands, notation, odds
from pokemini.games.duel.rules import events as ev
from pokemini.games.duel.rules.invariants import LONGEST_GAME
from tests.games.duel.positions import Duel, positions, side, unit

SEEDS = st.integers(0, 2**32)


def owned(one):
    return Counter(card.name for card in (*one.library, *one.hand, *one.shown))


@given(SEEDS)
def test_cards_are_neither_made_nor_lost_and_every_game_ends(seed):
    states = [step.state for step in positions(seed)]
    for state in states:
        GAME.check(state)
        assert [owned(state.side(seat)) for seat in FOE] == [owned(states[0].side(seat)) for seat in FOE]
        assert state.ending or all(state.health(unit) > 0 and unit.tapped >= bool(unit.wait) for unit in state.units)
    assert states[-1].ending and states[-1].number <= LONGEST_GAME


@settings(max_examples=15)
@given(SEEDS)
def test_nothing_that_another_seat_is_given_depends_on_a_hand_or_library(seed):
    rng = random.Random(seed)
    for events, state in positions(seed):
        for seat, other in FOE.items():
            twin = GAME.imagine(GAME.view(state, other), rng)
            assert (twin.side(seat).hand_size, GAME.waiting(twin)) == (state.side(seat).hand_size, GAME.waiting(state))
            for onlooker in (other, None):
                assert GAME.view(twin, onlooker) == GAME.view(state, onlooker)
                hidden = GAME.view(state, onlooker).state.side(seat)
                assert hidden.hand == hidden.library == ()
                assert not any(
                    GAME.seen(e, onlooker).cards for e in events if isinstance(e, ev.Drew) and e.seat is seat
                )
            own = [card.name for card in state.side(seat).library]
            assert own == [card.name for card in sorted(state.side(seat).library, key=order)]


@settings(max_examples=12)
@given(SEEDS)
def test_every_listed_command_is_allowed_and_reads_back(seed):
    for _, state in positions(seed):
        seat = GAME.waiting(state)
        for command in GAME.legal(state):
            assert GAME.parse(str(command), GAME.view(state, seat)) == command
            GAME.decide(state, seat, command, SeededDice(0))


WORDS = [
    *[
        "a1",
        "a2",
        "a3",
        "b1",
        "b2",
        "a1:2",
        "a1:0",
        "b1:2+W",
        "a2:1@b1",
        "b1=a1",
        "a1=b1",
        "a1:2=b2",
        "pay",
        "W",
        "GG",
        "RRF",
        "candy",
        "yes",
        "no",
        "1",
        "2",
        "3",
        "7",
        "0",
        "[/]",
        "٣",
    ]
]


@settings(max_examples=10)
@given(SEEDS)
def test_whatever_is_typed_is_played_or_refused_before_any_coin(seed):
    rng, verbs = random.Random(seed), [*notation._EXAMPLES, "pass", "done", "keep", ""]
    for _, state in positions(seed):
        for seat in FOE:
            for _ in range(12):
                text, dice = " ".join([rng.choice(verbs), *rng.choices(WORDS, k=rng.randrange(4))]), SeededDice(0)
                try:
                    GAME.check(GAME.decide(state, seat, GAME.parse(text, GAME.view(state, seat)), dice).state)
                except Refused:
                    assert dice.drawn == 0


def test_odds_are_exact_over_every_fall_of_the_coins():
    game = Duel(side(unit("Pidgeotto", "GGGG", paralysis=5), unit("Moss Ox")), side(unit("Charmander", "RR")))
    game.play("attack a1:2 a2", coins="H")
    found = odds.forecast(game.state, notation.parse("block b1=a1", game.blue))
    assert (found.exact, found.life["blue"], found.health["b1"]) == (True, {17: 1}, {0: 0.25, 1: 0.5, 4: 0.25})
    assert found.gains == {("a1", "burn"): 0.5}


@pytest.mark.parametrize(("count", "exact"), [(3, True), (12, False)])
def test_odds_of_many_coins_are_estimated(count, exact):
    game = Duel(side(*[unit("Pidgeotto", "GGGG")] * count), side(life=100))
    found = odds.forecast(game.state, commands.Declare(tuple(commands.Use(u.id, 2) for u in game.red.units)))
    mean = sum(life * chance for life, chance in found.life["blue"].items())
    assert (found.exact, mean) == (exact, pytest.approx(100 - 3 * count, abs=0 if exact else 3))
