"""What holds in every game: nothing is made or lost, no secret shows, it ends, and its log cannot harm a screen."""

import json
import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pokemini.core import log
from pokemini.core.dice import SeededDice
from pokemini.core.errors import BadInput, Refused
from pokemini.core.record import _apply_events
from pokemini.games.journey.content.packs import Library
from pokemini.games.journey.game import GAME
from pokemini.games.journey.rules import odds
from pokemini.games.journey.rules.commands import Verb
from pokemini.games.journey.rules.state import HIDDEN, Step
from pokemini.games.journey.ui import animation, board, menus, panels
from tests.contract import check_game
from tests.games.journey.positions import AWAY, Game, setup, trainer
from tests.support import ROOT


def random_game(seed, players, battles="dice", conceding=0.0):
    """Each position, with the events that it then gives."""
    rng, dice = random.Random(seed), SeededDice(seed)
    state = GAME.start(setup(players, battles), dice).state
    while seat := GAME.waiting(state):
        command = rng.choice(GAME.legal(state))
        if rng.random() < conceding:
            seat = rng.choice(state.playing()).seat
            command = GAME.parse("concede", GAME.view(state, seat))
        events, after = GAME.decide(state, seat, command, dice)
        yield state, events
        state = after
    yield state, ()


@pytest.mark.parametrize(
    ("bots", "battles"),
    [
        (("random",) * 2, "dice"),
        (("random", "easy", "normal", "hard", "random", "normal"), "dice"),
        (("normal", "random"), "arena"),
    ],
)
def test_the_contract(tmp_path, bots, battles):
    assert check_game(GAME, tmp_path, 3, bots, {"battles": battles}, positions=40).progress.over


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.integers(2, 6), st.sampled_from([0, 0.02]))
def test_every_game_ends_and_nothing_is_made_or_lost(seed, players, conceding):
    for state, _ in random_game(seed, players, conceding=conceding):
        GAME.check(state)
        stacks, trainers = state.piles.stacks, state.trainers.values()
        assert len(stacks["items"]) + len(state.used_items) + sum(len(t.hand) for t in trainers) == 54
        assert not state.trainers[state.asked].conceded or state.winner
    assert state.winner and state.round <= 60


def test_conceding_is_possible_in_every_kind_of_position():
    seen = set()
    for state, _ in random_game(5, 3, "arena"):
        if (kind := (state.step, bool(state.draft), bool(state.offer))) not in seen and not state.winner:
            seen.add(kind)
            for seat in state.trainers:
                game = Game(state).play("concede", seat=seat) if state.number else None
                assert game is None or (game.state.asked != seat and game.legal)
    assert len(seen) > 14


@settings(max_examples=3)
@given(st.integers(0, 10**6))
def test_j32_no_view_or_event_shows_a_secret(seed):
    rng = random.Random(seed)
    for state, events in random_game(seed, 3):
        seat = rng.choice([*state.trainers, None])
        view = GAME.view(state, seat)
        hidden = [*view.state.piles.laid.values(), *(c for pile in view.state.piles.stacks.values() for c in pile)]
        assert {*hidden, *(c for t in view.state.trainers.values() if t.seat != seat for c in t.hand)} == {HIDDEN}
        if state.battle or state.offer or rng.random() < 0.05:
            imagined = GAME.imagine(view, rng)
            GAME.check(imagined)
            assert GAME.view(imagined, seat) == view
        for event in events:
            shown = GAME.seen(event, None)
            secret = getattr(shown, "order", None) or getattr(getattr(shown, "offer", shown), "cards", ())
            assert set(secret) <= {HIDDEN} or type(event).__name__ == "Discarded"


def test_j32_neither_the_choice_of_cards_nor_a_doll_can_be_told():
    def chosen(hand, cards):
        game = Game.at(trainer("Pikachu"), trainer("Squirtle", "meadow1", hand), AWAY | {"team": ("Meowth",)})
        asked = game.play("roll", 3).play("battle p2").asked
        game.play("accept").play("send pikachu").play("send squirtle").play(f"bonus {cards}")
        return asked, [(GAME.view(game.state, s), [GAME.seen(e, s) for e in game.events]) for s in ("p1", "p3", None)]

    assert chosen("+1 +5", "+1 +5") == chosen("doll great", "none")


def test_j32_offered_cards_are_seen_by_the_two_alone():
    game = Game.at(trainer("Onix", hand="+5"), trainer("Eevee", "meadow1"), AWAY).play("roll", 3)
    game.play("trade p2 onix for eevee with +5")

    assert [GAME.view(game.state, seat).state.offer.cards for seat in ("p2", "p3")] == [("+5",), (HIDDEN,)]


def test_any_words_are_played_or_refused():
    rng = random.Random(1)
    words = [
        *Verb,
        "p1",
        "p2",
        "p7",
        "for",
        "with",
        "+1",
        "none",
        "great",
        "onix",
        "north1",
        "blue",
        "3",
        "²",
        "?",
        ",",
        "[/",
    ]
    for state, _ in list(random_game(2, 3))[::6]:
        view = GAME.view(state, state.asked)
        for _ in range(25):
            text = " ".join(
                [rng.choice(list(Verb)), *rng.choices([*words, *view.me.team], k=rng.choice([0, 1, 1, 2, 4]))]
            )
            try:
                command = GAME.parse(text, view)
                GAME.check(GAME.decide(state, state.asked, command, SeededDice(1)).state)
            except Refused:
                continue
            assert command in view.legal or command.verb in (Verb.CONCEDE, Verb.TRADE) or command.names[1:]


def test_battle_odds_are_exact():
    assert (odds.win_chance(0), odds.win_chance(1), odds.win_chance(5), odds.win_chance(-5)) == (0.5, 21 / 31, 1, 0)
    state = GAME.view(Game.at(trainer("Pikachu", hand="+5 +4"), trainer("Squirtle", hand="+1 +1 +1")).state, "p1").state
    unseen = [int(card) if card[0] == "+" else 0 for card in odds.unseen_items(state)]
    hands = Counter(sum(sorted(hand)[1:]) for hand in combinations(unseen, 3))

    assert odds.bonus_chances(state, state.trainers["p2"]) == {total: n / hands.total() for total, n in hands.items()}


def _changed(value, rng, spare):
    if isinstance(value, dict) and value:
        key = rng.choice(list(value))
        return value | {key: _changed(value[key], rng, spare)}
    if isinstance(value, list) and value:
        at = rng.randrange(len(value))
        return [
            *value[:at],
            *rng.choice([[], [value[at]] * 2, *[[_changed(value[at], rng, spare)]] * 4]),
            *value[at + 1 :],
        ]
    return rng.choice([0, 1, 7, -1, 10**9] if type(value) is int else spare)


def test_an_altered_log_is_refused_or_can_be_drawn(tmp_path):
    record, rng = check_game(GAME, tmp_path, 8, ("random",) * 3, positions=0), random.Random(0)
    text = log.read(next(tmp_path.glob("*.jsonl")))
    spare = ["", "p1", "p3", "p6", "rival", "Mew", "Gary", "dungeon", "indigo4", "+5", HIDDEN, *Step]

    for _ in range(1500):
        index = rng.randrange(record.commands)
        events = _changed(json.loads(text.rest[index][1])["events"], rng, spare)
        try:
            _, state = _apply_events(GAME, record.entries[index].state, events, "log")
        except BadInput:
            continue
        view = GAME.view(state, state.asked)
        assert GAME.describe(view) and GAME.prompt(view) and board.draw(animation.still(view), 54, 18).rows()
        assert panels.side(view.state, view.me, {}, 26, 18)
        if not state.winner:
            menus.menu_for(view)
            GAME.decide(state, state.asked, GAME.bots()["normal"]().choose(view, rng), SeededDice(0))


def write_pack(text):
    Library.user_folder().mkdir(parents=True)
    (path := Library.user_folder() / "mine.toml").write_text(text)
    return path


CHIP = '[[chip]]\nname = "Togepi"\ncolour = "pink"\npp = 1\nstrength = 2\ncatch = [5, 6]\n'


def test_a_users_chip_is_in_the_game_but_needs_an_arena_card_for_arena_battles(tmp_path):
    kinds, (warning,) = GAME.check_pack(write_pack(CHIP))
    assert kinds == ["chip"] and "battles=arena needs an Arena pack" in warning
    assert "Togepi" in check_game(GAME, tmp_path, 1, ("normal", "normal"), positions=1).setup.kit.chip
    with pytest.raises(BadInput, match="need an Arena card for Togepi"):
        setup(battles="arena")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (CHIP + 'evolves_from = "Egg"', 'Togepi evolves from "Egg", which is not a chip'),
        (CHIP.replace("6]", "7]"), "catch numbers run from 1 to 6"),
        (CHIP.replace("Togepi", "Meowth"), "needs 6 Starters"),
        ((ROOT / "cards/journey/board.toml").read_text().replace('["meadow1"]', '["sea"]'), 'no space "sea"'),
        ((ROOT / "cards/journey/board.toml").read_text().replace('["meadow1"]', '["indigo1"]'), "no link to the track"),
    ],
    ids=range(5),
)
def test_a_bad_pack_is_named_and_left_out(text, fault):
    write_pack(text)

    (notice,) = GAME.notices()
    assert "mine.toml" in notice and fault in notice
    assert len(setup().kit.chips) == 151
