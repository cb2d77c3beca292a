"""The rulebook's ten worked examples."""

import pytest

from pokemini.games.journey.content.cards import Colour
from pokemini.games.journey.rules import odds
from pokemini.games.journey.rules.state import Step
from tests.games.journey.positions import AWAY, TWENTY, Game, drawing, setup, trainer

KIT = setup().kit


def test_1_chips():
    def values(name):
        chip = KIT.chip[name]
        return chip.colour, chip.pp, chip.strength, set(chip.catch)

    assert values("Pidgey") == ("pink", 1, 2, {4, 5, 6})
    assert values("Onix") == ("green", 2, 4, {4, 5})
    assert values("Golem") == ("blue", 3, 8, {3, 4})
    assert values("Mew") == ("red", 5, 9, {5})
    assert values("Mewtwo") == ("yellow", 5, 12, {5})
    sums = [sum(column) for column in zip(*((c.pp, c.strength, sum(c.catch)) for c in KIT.chips), strict=True)]
    assert sums == [401, 874, 1284]


@pytest.mark.parametrize(
    ("second", "dice", "order"), [("Squirtle", (5, 2, 5, 1, 4), "p3 p1 p2"), ("Meowth", (), "p2 p3 p1")]
)
def test_2_who_begins(second, dice, order):
    game = Game.new(3, ("Pikachu", second, "Clefairy")).play("pick 1").play("pick 1").play("pick 1", *dice)

    assert [t.seat for t in game.state.turn_order()] == order.split()
    assert game.asked == (order[:2], Step.ROLL)


def test_3_moving():
    def moving(start, die):
        return Game.at(trainer("Pikachu", start), AWAY).play("roll", die)

    assert moving("pallet", 4).p1.at == "forest1"
    past = moving("moon7", 4)
    assert (set(odds.landings(past.state)), past.p1.at, past.p1.hand) == ({"tunnel2", "north2"}, "cerulean", ())
    leaving = moving("cerulean", 2)
    assert set(odds.landings(leaving.state)) == {"tunnel2", "north2"}
    assert leaving.refused("go moon8") == "J12"
    assert leaving.play("go north1").p1.at == "north2"


@pytest.mark.parametrize(
    ("ball", "die", "caught"),
    [("", 5, False), ("great", 5, True), ("ultra", 1, True), ("ultra", 4, True), ("ultra", 5, False)],
)
def test_4_catching_golem(ball, die, caught):
    game = Game.at(trainer("Pikachu", "east2", "great ultra"), AWAY, laid={"east3": "Golem"})
    top = game.pile(Colour.BLUE)[0]

    game.play("roll", 1).play("go east3").play(f"catch {ball}", die)

    assert ("Golem" in game.p1.team, game.state.used_items) == (caught, (ball,) * bool(ball))
    assert (game.state.faceup.get("east3"), game.state.piles.laid.get("east3")) == (
        (None, top) if caught else ("Golem", None)
    )


@pytest.mark.parametrize(("die", "left"), [(1, 3), (6, 4)])
def test_4_catching_mewtwo(die, left):
    game = drawing("Unknown Dungeon", trainer("Pikachu", hand="master"), tops={"yellow": ("Zapdos", "Mewtwo")})

    game.play("pick 2").play("catch master", die)

    assert (len(game.pile(Colour.YELLOW)), "Mewtwo" in game.p1.team) == (left, die == 1)
    assert any(getattr(event, "pile", None) == "yellow" for event in game.events) == (die == 6)


def test_5_evolution():
    birds, foxes = ("Pidgey", "Pidgeotto", "Pidgeot"), ("Eevee", "Jolteon", "Flareon")

    assert [KIT.strength(name, birds) for name in birds[1:]] == [4, 12]
    assert KIT.strength("Pidgeot", birds[1:]) == 7
    assert [KIT.strength(name, foxes) for name in foxes] == [4, 11, 12]
    game = Game.at(trainer(" ".join(birds), "meadow1", down="Pidgey"), trainer("Squirtle", "meadow2"))
    game.play("roll", 1).play("battle p2").play("accept").play("send pidgeot").play("send squirtle")
    assert "P1 12+[1]=13, P2 3+[6]=9." in game.play("bonus none").play("bonus none", 1, 6).said


def test_6_battle():
    game = Game.at(trainer("Pikachu Raichu", "meadow1", "+2 great"), trainer("Snorlax", "meadow2", "+3 +4 potion"))
    game.play("roll", 1).play("battle p2").play("accept").play("send raichu").play("send snorlax")
    assert game.pp("p1") == 5

    game.play("bonus +3 +4").play("bonus +2", 5, 2, 3, 1)

    assert game.said[1:3] == ["P1 12+[5]=17, P2 15+[2]=17, a tie.", "P1 12+[3]=15, P2 15+[1]=16."]
    assert (game.p1.down, game.pp("p1"), game.p1.hand, len(game.p2.hand)) == ({"Raichu"}, 2, ("great",), 3)


def meeting():
    game = Game.at(trainer("Pikachu Onix", "cerulean", "potion"), trainer("Squirtle Eevee", "north1", "doll"))
    return game.play("roll", 2).play("go north1")


def test_7_a_trade_ends_the_turn():
    game = meeting()
    assert game.refused("trade p2 pikachu for eevee") == "J17"

    game.play("trade p2 onix for eevee with potion").play("accept")

    assert (game.p1.team, game.p2.team, game.p2.hand) == (
        ("Pikachu", "Eevee"),
        ("Squirtle", "Onix"),
        ("doll", "potion"),
    )
    assert (game.p1.at, game.legal) == ("north1", ["end"])


@pytest.mark.parametrize("commands", [("trade p2 onix for eevee with potion", "refuse"), ("battle p2", "doll")])
def test_7_after_a_refusal_or_a_doll_the_mover_goes_on(commands):
    game = meeting().play(commands[0]).play(commands[1])

    assert (game.p1.at, game.asked, game.p1.hand) == ("north2", ("p1", Step.CATCH), ("potion",))
    assert game.p2.hand == (("doll",) if commands[1] == "refuse" else ())


@pytest.mark.parametrize(("die", "down"), [(6, 0), (1, 0), (3, 3)])
def test_8_reviving(die, down):
    def landed(fallen):
        game = Game.at(trainer("Pikachu Onix Eevee", "south1", down=fallen), AWAY)
        return game.play("roll", 1).play("go vermilion")

    game = landed("Pikachu Onix Eevee").play("dice", die)
    assert (len(game.p1.hand), len(game.p1.down)) == (2, down)
    alone = landed("Onix")
    assert alone.refused("dice") == "J23"
    assert not alone.play("revive onix").p1.down


def others_turn(game):
    """P1 goes from Pallet Town up the road, and misses whatever is there."""
    return (
        game.play("roll", 1).play("catch", 1).play("end")
        if game.p1.at != "meadow2"
        else game.play("roll", 1).play("end")
    )


def test_9_to_the_plateau():
    p2 = trainer(TWENTY, "pewter", "+1 +1 +1 +1 +2 +2 +2 +2 +3")
    game = Game.at(trainer("Pikachu"), p2, turn="p2", asked="p2", step=Step.END)
    assert (game.pp("p2"), game.refused("end")) == (20, "J26")

    game.play("discard +1 +1").play("end")
    assert (game.p2.at, game.p2.qualified, len(game.p2.hand)) == ("cinnabar", True, 7)
    others_turn(game).play("roll", 2).play("catch", 1).play("end")
    assert game.p2.at == "indigo2"
    others_turn(game).play("roll", 3)
    assert (game.p2.at, len(game.p2.hand)) == ("indigo5", 8)
    others_turn(game.play("discard +1").play("end")).play("roll", 5)
    assert (game.p2.at, game.asked) == ("indigo4", ("p2", Step.SEND))


def test_10_the_final_battle():
    p2 = trainer(TWENTY, "indigo5", "+1 potion", qualified=True)
    game = Game.at(trainer("Pikachu"), p2, turn="p2", asked="p2", tops={"rivals": ("Lance",)})

    game.play("roll", 5).play("send charizard").play("bonus +1", 4, 3, 2, 5)
    assert game.said[1:3] == ["P2 14+[4]=18, Lance 15+[3]=18, a tie.", "P2 14+[2]=16, Lance 15+[5]=20."]
    assert (game.p2.at, game.pp("p2"), game.p2.qualified) == ("cinnabar", 16, False)
    assert game.play("potion charizard").play("end").p2.qualified

    others_turn(game).on_top("rivals", "Lorelei").play("roll", 4).play("send charizard").play("bonus none", 1, 3)
    assert "P2 15+[1]=16, Lorelei 12+[3]=15." in game.said
    assert game.state.winner == "p2"
