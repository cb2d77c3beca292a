"""Corners of the rulebook that the case files do not sample."""

import pytest

from pokemini.core.dice import ScriptedDice
from pokemini.core.errors import Refused
from pokemini.games.arena.content.enums import BLUE, RED, Phase
from pokemini.games.arena.rules import turn
from pokemini.games.arena.rules.commands import END, Concede
from pokemini.games.arena.rules.state import waiting
from tests.support import battle, play, side


def item(*effects):
    return {"item": [{"name": "Thing", "effects": list(effects)}]}


@pytest.mark.parametrize(
    ("red", "command", "reason"),
    [
        ({"card": "Kit Charmander", "pp": 3}, "attack kit ember", "Kit Ember needs 4 PP; Kit Charmander has 3"),
        ("Plain", "move j1", "j1 is 7.5 in away; Plain has Speed 4"),
        ("Plain", "move k1", "k1 is outside the arena, which ends at j4"),
        ("Plain", "move d2", "Plain stands on d2"),
        ("Plain", "move 4c", '"4c" is not a cell'),
        ("Plain", "attack Jabb", 'did you mean "Jab"?'),
        ("Plain", "atack Jab", 'did you mean "attack"?'),
        ("Plain", "switch 0", "There is no slot 0"),
        ("Plain", "switch 1", "Plain is already in the arena"),
        ("Plain", "send 1", "No Pokémon needs replacing"),
        ("Plain", "item Potion", 'You hold no item called "Potion"'),
        ("Plain", "end now", "end takes nothing after it"),
    ],
)
def test_a_refusal_says_why(red, command, reason):
    with pytest.raises(Refused) as refusal:
        play(battle(side(red, at="c2")), command)

    assert reason in str(refusal.value)


def test_only_the_awaited_seat_may_act_but_either_may_concede():
    state = battle()

    with pytest.raises(Refused, match="for Red to act"):
        turn.decide(state, BLUE, END, ScriptedDice())
    assert turn.decide(state, BLUE, Concede(), ScriptedDice()).state.winner is RED


def test_a21_a_critical_struggle_doubles_only_the_targets_damage():
    state = play(battle(side({"card": "Plain", "pp": 0}, at="c2")), "struggle", dice=[6, 6])

    assert (state.red.pokemon.hp, state.blue.pokemon.hp) == (19, 16)


def test_a17_weather_shortens_struggle_too():
    state = battle(side({"card": "Plain", "pp": 0}, at="b2"), weather="Kit Fog")

    with pytest.raises(Refused, match="must touch"):
        play(state, "struggle")


def test_a30_confusion_can_lose_the_game():
    state = battle(side({"card": "Plain", "hp": 2, "conditions": ["confusion"]}, at="c2"))

    assert play(state, "attack Jab", dice=[1]).winner is BLUE


def test_a39_a_failed_attack_still_counts_as_attacking():
    state = battle(side({"card": "Plain", "conditions": ["confusion"]}, at="a1"), quiet=11)

    state = play(state, "attack Beam", "end", dice=[1])

    assert (state.red.pokemon.hp, state.blue.pokemon.hp) == (18, 19)


def test_a39_an_attack_on_the_user_itself_does_not():
    state = play(battle(side("Plain", at="a1"), quiet=11), "attack Hasten", "end")

    assert (state.red.pokemon.hp, state.blue.pokemon.hp) == (19, 20)


def test_a37_after_a_double_knock_out_the_end_phase_is_still_to_play():
    red, blue = (side({"card": "Plain", "hp": 2}, "Plain", at=at) for at in ("c2", "d2"))

    state = play(battle(red, blue), "attack Ram", dice=[3, 3])
    assert waiting(state) is RED
    state = play(state, "send 2", "send 2")

    assert (waiting(state), state.phase) == (RED, Phase.END)


def test_a33_an_item_whose_effects_cancel_out_is_kept():
    boost = {"do": "counters", "stat": "attack"}
    state = battle(side("Plain", at="c2", items=["Thing"]), tables=item({**boost, "by": 1}, {**boost, "by": -1}))

    with pytest.raises(Refused, match="would do nothing"):
        play(state, "item Thing")


@pytest.mark.parametrize(("order", "hp"), [(1, 13), (-1, 10)])
def test_a33_healing_works_only_after_the_revive(order, hp):
    effects = [{"do": "revive"}, {"do": "heal", "amount": 3}][::order]
    state = battle(side("Plain", {"card": "Plain", "hp": 0}, at="c2", items=["Thing"]), tables=item(*effects))

    assert play(state, "item thing 2").red.team[1].hp == hp


def test_a33_a_tm_for_a_known_attack_is_kept():
    with pytest.raises(Refused, match="would do nothing"):
        play(battle(side("Plain", at="c2", items=["Kit TM"])), "item Kit TM")


def test_a1_the_largest_arena_can_be_crossed():
    rows = ["." * 200] * 200
    rows[0], rows[-1] = "1" + "." * 199, "." * 199 + "2"
    card = {"name": "Racer", "types": [], "hp": 1, "speed": 300, "pp": 0, "attacks": []}
    card |= dict.fromkeys(("attack", "defense", "sp_attack", "sp_defense"), 0)

    state = play(battle(side("Racer"), side("Plain"), {"pokemon": [card]}, map="\n".join(rows)), "move GQ199")

    assert state.red.at == (198, 198)


def test_a_scenarios_card_replaces_the_shipped_one_wherever_it_is_used():
    ember = {"name": "EMBER", "type": "fire", "kind": "special", "pp": 1, "damage": 9}

    state = play(battle(side("charmander", at="c2"), tables={"attack": [ember]}), "attack ember", dice=[3, 3])

    assert (state.red.pokemon.pp, state.blue.pokemon.hp) == (19, 11)


def test_a11_a_fallen_user_traps_and_attracts_nobody():
    effects = [{"do": "recoil", "amount": 20}, {"do": "trap"}, {"do": "inflict", "condition": "attraction"}]
    jab = {"name": "Jab", "type": "Normal", "kind": "physical", "pp": 1, "effects": effects}

    state = play(battle(side("Plain", "Plain", at="c2"), tables={"attack": [jab]}), "attack 1", dice=[3, 3])

    assert (state.red.active, state.blue.pokemon.trapped, state.blue.pokemon.conditions) == (None, False, frozenset())
