"""J34: battles fought in the arena."""

import attrs
import pytest

from pokemini.games.journey.arena_battles import rules
from pokemini.games.journey.game import GAME
from pokemini.games.journey.rules.state import Step
from tests.games.journey.positions import TWENTY, Game, trainer


def challenged(p1="Pikachu Raichu Onix Eevee", p2="Squirtle Golem Snorlax", **more):
    game = Game.at(trainer(p1, hand="+2 +3"), trainer(p2, "meadow1", **more), trainer("Meowth"), battles="arena")
    return game.play("roll", 1).play("battle p2").play("accept")


def begun():
    return (
        challenged()
        .play("send raichu onix eevee")
        .play("send golem squirtle snorlax")
        .play("bonus none")
        .play("bonus +2")
    )


def hurt(game, **sides):
    """Each side's HP, by slot."""
    bout = game.state.battle.bout
    for colour, hps in sides.items():
        for slot, hp in enumerate(hps):
            seat = rules.Seat(colour)
            bout = bout.with_pokemon(seat, slot, attrs.evolve(bout.side(seat).team[slot], hp=hp))
    game.state = attrs.evolve(game.state, battle=attrs.evolve(game.state.battle, bout=bout))
    return game


def test_each_side_names_as_many_as_the_smaller_has_standing():
    game = challenged(down="Snorlax")

    assert game.refused("send raichu onix eevee") == game.refused("send onix onix") == "J34"
    assert game.play("send onix").legal == ["send pikachu", "send raichu", "send eevee"]
    assert game.play("send eevee").asked == ("p2", Step.SEND)


def test_the_challenger_is_red_and_first_and_the_edge_swells_the_lead():
    game = begun()
    bout, card = game.state.battle.bout, game.state.stadium.card

    assert [p.hp for p in bout.red.team] == [card["Raichu"].hp * 15 // 10, card["Onix"].hp, card["Eevee"].hp]
    assert (bout.blue.pokemon.hp, bout.turn, game.state.asked) == (card["Golem"].hp, "red", "p1")
    assert (bout.terrain, bout.weather, bout.red.items, game.p1.hand) == (None, None, (), ("+3",))
    assert game.refused("end", seat="p2") == game.refused("end", seat="p3") == game.refused("yield", seat="p3") == "J34"


def test_after_six_rounds_the_greater_share_wins_and_only_the_lead_is_knocked_out():
    game = hurt(begun(), red=[30, 0], blue=[1, 0, 1])
    for _ in range(11):
        game.play("end")
    assert game.asked == ("p2", Step.ARENA)

    game.play("end")

    assert (game.p1.down, game.p2.down, len(game.p1.hand), game.asked) == (set(), {"Golem"}, 3, ("p1", Step.END))


def test_equal_shares_are_settled_by_the_leads_dice_with_the_same_cards():
    game = (
        challenged("Pikachu", "Squirtle").play("send pikachu").play("send squirtle").play("bonus none").play("bonus +2")
    )
    hurt(game, red=[game.state.stadium.card["Pikachu"].hp])
    for _ in range(11):
        game.play("end")
    battle = game.state.battle  # or stalling would hurt them unequally
    game.state = attrs.evolve(game.state, battle=attrs.evolve(battle, bout=attrs.evolve(battle.bout, quiet=0)))

    assert "P1 6+[1]=7, P2 3+[5]=8." in game.play("end", 1, 5).said
    assert game.p1.down == {"Pikachu"}


def test_the_leads_extra_hp_is_a_head_start():
    game = begun()
    for _ in range(12):
        game.play("end")

    assert game.p2.down == {"Golem"} and "HP left 11" in game.said[-3]


def test_the_battle_stops_when_a_side_has_nobody_left():
    game = hurt(begun(), blue=[1, 0, 0])
    game.play("move j5" if "move j5" in game.legal else "move i4")
    attack = next(command for command in game.legal if command.startswith("attack"))

    assert game.play(attack, 6, 6).p2.down == {"Golem"}


@pytest.mark.parametrize(("command", "conceded", "down"), [("yield", False, {"Golem"}), ("concede", True, set())])
def test_yield_loses_the_battle_and_concede_leaves_the_game(command, conceded, down):
    game = begun().play(command, seat="p2")

    assert (game.p2.conceded, game.p2.down, game.state.battle, game.state.asked) == (conceded, down, None, "p1")


def test_the_house_plays_a_rival_and_a_loss_goes_on_to_j30():
    p1 = trainer(TWENTY, "indigo3", qualified=True, defeats=1)
    game = Game.at(p1, trainer("Meowth"), tops={"rivals": ("Lance",)}, battles="arena")

    game.play("roll", 1).play("send charizard snorlax golem").play("bonus none").play("end")

    bout, card, edge = game.state.battle.bout, game.state.stadium.card, game.state.kit.rival["Lance"].edge
    assert [p.name for p in bout.blue.team] == ["Dragonite", "Gyarados", "Aerodactyl"]
    assert bout.red.pokemon.hp == card["Charizard"].hp * (10 + 5 + 2) // 10
    assert bout.blue.pokemon.hp == card["Dragonite"].hp * (10 + edge) // 10
    assert (GAME.waiting(game.state), GAME.house) == ("rival", {"rival": "normal"})
    assert (game.play("yield", seat="p1").p1.down, game.p1.at, game.p1.defeats) == ({"Charizard"}, "cinnabar", 2)
