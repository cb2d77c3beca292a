"""Arena from `status`, `choices` and `look` alone."""

import attrs
import pytest

from pokemini.core.errors import Refused
from pokemini.games.arena.bots.advice import in_words
from pokemini.games.arena.content.cards import Item
from pokemini.games.arena.content.enums import BLUE, RED, Condition
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.game import GAME
from pokemini.games.arena.rules import commands
from pokemini.games.arena.rules.commands import END
from pokemini.games.arena.rules.odds import outcomes
from pokemini.runtime.questions import answer
from tests.listening import Ear, arena_pick, new_game
from tests.support import battle, bot_table, play_on, side
from tests.ui.driving import kit_match, piloted, playing

YARD = "1..^......\n.....~~...\n..#..~~...\n.........2"


def ask(state, question, seat=RED):
    return answer(GAME, GAME.view(state, seat), question)


def in_the_yard(at="b1", **more):
    return battle(side("Plain", "Bird", at=at, **more), side("Kit Charmander", at="j4", items=["Kit Ether"]), map=YARD)


@pytest.mark.parametrize("seed", [100, 101])
def test_a_quick_battle_from_choices_takes_under_5000_words(seed, tmp_path):
    ear = new_game("arena", seed, tmp_path / "game.jsonl", format="quick").play(arena_pick)

    assert ear.table.progress.over
    assert ear.words < 5000


@pytest.mark.parametrize(("form", "seed"), [("quick", 1), ("classic", 2), ("flags", 3)])
def test_every_choice_can_be_typed_as_it_is_given(form, seed):
    table, seen = bot_table(seed, form=form), set()
    for played in range(0, 160, 5):
        if not (seat := play_on(table, played).waiting):
            break
        view = table.view(seat)
        found = GAME.choices(view, "all" if played % 2 else "")
        assert found and len({tuple(each.commands) for each in found}) == len(found)
        assert "\n" not in GAME.status(view)
        for each in found:
            state = view.state
            for text in each.commands:
                command = commands.parse(text, state.side(seat), state.foe(seat))
                state = outcomes(state, command)[0].state  # the least roll, so nobody is knocked out
                seen.add(text.split()[0])
    assert {"move", "attack", "switch", "end"} <= seen


def test_a_choice_has_its_cell_terrain_odds_and_answer():
    lines = ask(battle(side("Kit Charmander", at="a1"), side("Plain", at="j1")), "choices")

    assert (
        lines[0] == "1. move e1, then attack Kit Ember, then end: open ground; 72% for 5, 4 PP; foe's Spray 72% for 10."
    )


def test_choices_keep_off_magma_and_say_when_they_cannot():
    corridor = battle(side("Plain", at="a1"), side("Plain", at="e1"), map="1^^^2")

    assert not [line for line in ask(in_the_yard(), "choices") if "Magma" in line]
    assert "1. move d1, then attack Jab, then end: Magma, which costs 1 HP; " in ask(corridor, "choices all")[0]


def test_choices_and_look_know_nothing_of_the_foes_hand():
    state = in_the_yard(items=["Kit Boost"])
    other = state.with_side(BLUE, attrs.evolve(state.blue, items=state.red.items))

    for question in ("status", "choices", "look items"):
        assert ask(state, question) == ask(other, question)
    with pytest.raises(Refused, match="Nothing here is called"):
        ask(state, "look kit ether")
    for seat in (BLUE, None):
        with pytest.raises(Refused, match="not your move"):
            ask(state, "choices", seat)


def test_an_item_and_a_switch_are_choices():
    lines = ask(battle(side({"card": "Plain", "hp": 9}, "Bird", at="a1", items=["Kit Potion"])), "choices")

    assert lines[-1].endswith(". item Kit Potion 1: Plain goes from 9 to 14 HP.")
    assert ". switch 2, then end: Bird, " in lines[-2]


def test_what_gains_nothing_is_only_among_all_the_choices():
    state = battle(side({"card": "Plain", "hp": 19}, "Kit Charmander", at="c2", items=["Kit Potion"]))

    few, every = (" ".join(ask(state, question)) for question in ("choices", "choices all"))

    for left_out in ("attack Jab", "switch 2", "item Kit Potion"):
        assert left_out in every and left_out not in few
    assert "attack Ram" in few and "attack Lull" in few


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("status", "Kit Charmander, HP 20/20, PP 20/20, at j4, 8 east 3 south, on open ground; 1 left."),
        ("look d1", "Plain can move there: 2 in. Warning: Magma would hurt Plain."),
        ("look G3", "g3: Water (half speed, but not for Water types), 5 east 2 south of b1."),
        ("look g3", "Not in reach: g3 is "),
        ("look c3", "c3: a wall, 1 east 2 south of b1."),
        ("look j4", "Blue's Kit Charmander stands there"),
        ("look bird", "slot 2, on the bench"),
        ("look foe", "Kit Ember: Fire"),
        ("look jab", "Jab: Normal, physical, 2 PP, 3 damage, range 0."),
        ("look terrain", "f2 to g3, nearest f2, 4 east 1 south."),
        ("look around", "East: 1 open ground, 1 Magma, 6 open ground, then the edge."),
        ("look", "Map: R red"),
    ],
)
def test_look_and_status(question, words):
    assert words in "\n".join(ask(in_the_yard(), question))


@pytest.mark.parametrize(("about", "why"), [("k1", "outside the arena"), ("brid", 'did you mean "Bird"')])
def test_looking_at_nothing_is_refused(about, why):
    with pytest.raises(Refused, match=why):
        ask(in_the_yard(), f"look {about}")


def test_a_move_onto_magma_is_warned_of_before_the_usual_prompt():
    ear = Ear(kit_match(red=("Plain",), map="1^.......2"))

    assert ear.ask("move b1")[1:] == [
        "Warning: b1 is Magma. Plain takes 1 damage at the end of this turn.",
        "Red to act with Plain at b1, Attack Phase: attack, pass or end.",
    ]


def test_a_number_takes_a_choice_only_from_the_list_just_heard():
    ear = Ear(kit_match())
    assert ear.ask("1") == ["Refused: First type choices, and then the number of one"]
    lines = ear.ask("choices")
    assert ear.ask("99") == [f'Refused: There is no choice "99"; the last is {len(lines)}']
    assert ear.ask("0")[0].startswith("Refused")

    said = ear.ask("1")

    assert "Turn 2: Blue." in said and sum("Red to act" in line for line in said) == 1
    assert ear.ask("1")[0].startswith("Refused: First type choices")
    twin = Ear(kit_match())
    assert twin.ask(lines[0].removeprefix("1. ").partition(":")[0]) == said


def test_commands_in_a_row_stop_when_the_turn_passes():
    ear = Ear(kit_match("human"))

    ear.ask("end, then end")

    assert ear.table.progress.turn == 2


def test_in_flags_a_figures_turn_can_be_heard_before_it_is_chosen(tmp_path):
    ear = new_game("arena", 2, tmp_path / "game.jsonl", format="flags")

    lines = ear.ask("choices 2")

    assert all(". choose 2, then " in line for line in lines) and "the flag at" in lines[0]
    assert "moves from" in ear.ask("1")[1]


@piloted
async def test_the_screen_lists_choices_and_takes_a_number():
    match = kit_match()
    async with playing(match) as player:
        await player.press("enter")
        await player.command("choices")
        assert "1. " in player.text and ", then end: " in player.text
        await player.press("escape")
        await player.command("1")

        assert match.table.progress.turn == 3


@pytest.mark.parametrize(
    ("red", "reason"),
    [
        (side("Plain", at="a1"), "no attack reaches, "),
        (side({"card": "Plain", "conditions": ["sleep"]}, at="a1"), "it is asleep"),
    ],
)
def test_a_hint_says_why_it_makes_no_attack(red, reason):
    state = battle(red, side("Plain", at="t1"), map="1" + "." * 18 + "2")
    plan = [END] if "sleep" in reason else [commands.parse("move c1", state.red), END]

    assert reason in in_words(state, plan)


def test_an_item_is_told_by_what_it_would_really_give():
    state = in_the_yard()
    me = state.red.pokemon
    hurt = attrs.evolve(me, hp=me.hp - 3, pp=me.pp - 2, conditions=frozenset({Condition.BURN}))
    items = tuple(library().get(Item, name) for name in ("Full Restore", "Max Ether"))
    state = state.with_pokemon(RED, 0, hurt)
    said = "\n".join(ask(state.with_side(RED, attrs.evolve(state.red, items=items)), "choices all"))

    assert f"goes from {me.hp - 3} to {me.hp} HP and is cured of burn." in said
    assert f"goes from {me.pp - 2} to {me.pp} PP." in said


def test_the_answer_to_a_push_counts_the_run_up_that_it_gives():
    wood = "1.......\n........\n.....T..\n........\n........\n.,......\n.......2"
    state = battle(side("Bulbasaur", at="b6"), side("Rattata", at="d5"), map=wood)
    plan = [GAME.parse(text, GAME.view(state, RED)) for text in ("move c6", "attack Vine Whip")]
    whip = next(line for line in ask(state, "choices") if "Vine Whip" in line)

    assert in_words(state, plan).endswith("risks 58% for 8")
    assert "stay at b6" in whip and whip.endswith("foe's Bite 28% for 8.")
