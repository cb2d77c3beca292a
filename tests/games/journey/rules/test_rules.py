"""The edges of each rule that the worked examples leave out."""

from collections import Counter

import attrs
import pytest

from pokemini.games.journey.content.cards import Colour
from pokemini.games.journey.game import GAME
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.state import Step
from tests.games.journey.positions import AWAY, TWENTY, Game, drawing, setup, trainer

KIT = setup().kit


def test_j1_j2_j5_the_chips():
    counts = {"starter": 6, "pink": 42, "green": 35, "blue": 35, "red": 29, "yellow": 4}
    assert Counter(chip.colour for chip in KIT.chips) == counts
    assert Counter(map(len, KIT.groups.values())) == {2: 40, 3: 16}


def test_j24_j29_j31_the_decks():
    bonuses = {"+1": 6, "+2": 6, "+3": 6, "+4": 4, "+5": 2}
    assert Counter(KIT.item_deck) == bonuses | {"great": 9, "ultra": 6, "master": 3, "potion": 7, "doll": 5}
    assert [card.count for card in KIT.events] == [6, 5, 5, 6, 4, 4, 3, 3]
    assert [rival.strength for rival in KIT.rivals] == [12, 13, 14, 15, 16]


def test_j7_j9_the_table_is_laid():
    state = Game.new(6).state

    assert {s.id: s.colour for s in KIT.board.spaces if s.colour} == {
        s: KIT.chip[c].colour for s, c in state.piles.laid.items()
    }
    assert {(t.at, t.hand) for t in state.trainers.values()} == {("pallet", ())}
    assert state.piles.stacks["items"] != KIT.item_deck


def test_j8_a_starter_is_picked_by_position():
    game = Game.new(3, ("Pikachu", "Meowth"))

    assert game.refused("pick 7") == game.refused("pick 0") == game.refused("roll") == "J8"
    assert (game.play("pick 2").p1.team, game.legal[-1]) == (("Meowth",), "pick 5")


def test_j12_no_move_meets_a_dead_end_and_every_road_is_reachable():
    board = KIT.board
    roads = {space.id for space in board.spaces if space.links} - board.track
    for start in roads:
        assert all(len(set(route)) == 7 for route in board.routes((start,), 6, False))
        reached = [start]
        for id_ in reached:
            reached += [link for link in board.at[id_].links if link not in reached]
        assert set(reached) == roads


def test_j12_the_sea_route_is_one_way():
    assert Game.at(trainer("Pikachu", "cinnabar"), AWAY).play("roll", 3).play("go sea1").p1.at == "pallet"
    assert Game.at(trainer("Pikachu", "sea1"), AWAY).play("roll", 2).p1.at == "pallet"


def test_j13_you_meet_on_the_last_space_but_not_the_first():
    game = Game.at(trainer("Pikachu"), trainer("Squirtle"), trainer("Meowth", "meadow2")).play("roll", 2)

    assert (game.p1.at, game.legal, game.refused("battle p2")) == ("meadow2", ["battle p3", "pass"], "J13")
    assert game.play("pass").asked == ("p1", Step.CATCH)


def test_j13_each_trainer_is_approached_once():
    game = Game.at(trainer("Onix"), trainer("Eevee", "meadow1"), trainer("Abra", "meadow1")).play("roll", 2)

    game.play("trade p2 onix for eevee").play("refuse")

    assert (game.legal, game.refused("battle p2")) == (["trade p3", "battle p3", "pass"], "J13")


def test_j13_a_qualified_trainer_is_not_met():
    game = Game.at(trainer("Pikachu", "seafoam3"), trainer(TWENTY, "cinnabar", qualified=True))

    assert game.play("roll", 1).play("go cinnabar").asked == ("p1", Step.END)
    assert len(game.p1.hand) == 2


def test_j15_an_empty_bin_leaves_an_empty_space():
    game = Game.at(trainer("Pikachu"), trainer("Squirtle"), laid={"meadow1": "Pidgey"}).emptied(Colour.PINK)

    game.play("roll", 1).play("catch", 4).play("end").play("roll", 1).play("pass")

    assert (game.p1.team, game.said[-1], game.asked) == (
        ("Pikachu", "Pidgey"),
        "Nothing happens.",
        ("p2", Step.END),
    )


@pytest.mark.parametrize(("die", "caught"), [(6, False), (1, False), (2, True)])
def test_j16_a_ball_does_not_wrap(die, caught):
    game = (
        Game.at(trainer("Pikachu", "east2", "great +1"), AWAY, laid={"east3": "Golem"}).play("roll", 1).play("go east3")
    )

    assert game.refused("catch master") == game.refused("catch +1") == "J16"
    assert ("Golem" in game.play("catch great", die).p1.team, game.p1.hand) == (caught, ("+1",))


def traders():
    game = Game.at(trainer("Pikachu Onix", hand="+1 +2", down="Onix"), trainer("Squirtle Eevee", "meadow1", "doll"))
    return game.play("roll", 3)


def test_j17_a_knocked_out_chip_stays_so():
    game = traders().play("trade p2 onix for eevee")

    assert game.refused("doll") == "J19"
    assert (game.play("accept").p1.down, game.p2.down) == (set(), {"Onix"})


@pytest.mark.parametrize("terms", ["onix for squirtle", "eevee for onix", "onix for eevee with +3", "onix", "onix for"])
def test_j17_bad_offers(terms):
    assert traders().refused(f"trade p2 {terms}") == "J17"


def test_j17_a_trade_in_parts_is_the_same_and_secret_until_done():
    game = traders().play("trade p2")
    assert (game.legal, game.refused("done"), game.refused("pass")) == (["give onix", "cancel"], "J17", "J17")

    game.play("give onix").play("for eevee").play("with +2")

    assert GAME.view(game.state, "p2") == GAME.view(traders().state, "p2")
    assert game.legal == ["with +1", "done", "cancel"]
    assert game.play("done").state == traders().play("trade p2 onix for eevee with +2").state
    assert traders().play("trade p2").play("cancel").state == traders().state


def test_j18_no_battle_in_a_city_or_without_a_standing_chip():
    assert Game.at(trainer("Pikachu"), trainer("Squirtle", "viridian")).play("roll", 4).refused("battle p2") == "J18"
    fallen = trainer("Squirtle", "meadow1", down="Squirtle")
    assert Game.at(trainer("Pikachu"), fallen).play("roll", 4).refused("battle p2") == "J18"


def fighting(hand="", **more):
    game = Game.at(
        trainer("Pikachu Onix", hand="+1 +2 +3 great", down="Onix"), trainer("Squirtle", "meadow1", hand), **more
    )
    return game.play("roll", 3).play("battle p2")


def test_j18_j20_what_a_battle_does_not_allow():
    game = fighting()
    assert (game.legal, game.refused("refuse"), game.refused("doll")) == (["accept"], "J18", "J19")
    assert game.play("accept").refused("send onix") == "J6"
    game.play("send pikachu").play("send squirtle").play("bonus none")
    assert game.refused("bonus +1 +2 +3") == game.refused("bonus great") == game.refused("bonus +1 +1") == "J20"


def test_j21_the_winner_takes_two_of_the_cards_that_were_not_played():
    game = fighting("+1 potion ultra").play("accept").play("send pikachu").play("send squirtle")

    game.play("bonus +1").play("bonus +2 +3", 1, 1)

    assert (game.p1.hand, game.p2.hand, game.p2.down) == (("+1", "great", "potion", "ultra"), (), {"Squirtle"})
    assert (game.p1.at, game.asked) == ("meadow1", ("p1", Step.END))


def test_j22_potions_are_played_before_the_roll_and_at_the_end():
    game = Game.at(trainer("Pikachu Onix Eevee", hand="potion potion", down="Onix Eevee"), AWAY)

    assert game.refused("potion pikachu") == "J22"
    assert game.play("potion onix").play("roll", 1).refused("potion eevee") == "J22"
    assert (game.play("catch", 1).play("potion eevee").p1.down, game.p1.hand) == (set(), ())


@pytest.mark.parametrize(("used", "drawn"), [(5, 2), (0, 1)])
def test_j25_an_empty_deck_is_made_from_its_discards(used, drawn):
    game = Game.at(trainer("Pikachu", "meadow2"), AWAY)
    deck = game.pile("items")
    state = game.state.with_trainer(attrs.evolve(game.p2, hand=deck[1 + used :]))
    game.state = attrs.evolve(state, piles=state.piles.with_stack("items", deck[:1]), used_items=deck[1 : 1 + used])

    game.play("roll", 1)

    assert (len(game.p1.hand), game.state.used_items, len(game.pile("items"))) == (drawn, (), max(0, used - 1))


def test_j25_so_is_the_event_deck():
    game = Game.at(trainer("Pikachu", "forest1"), AWAY)
    game.state = attrs.evolve(game.state, piles=game.state.piles.with_stack("events", ()), used_events=KIT.event_deck)

    assert (len(game.play("roll", 1).pile("events")), len(game.state.used_events)) == (35, 1)


def test_j26_nobody_discards_below_seven():
    game = Game.at(trainer("Pikachu", hand="+1 +1 +1 +1 +2 +2 +2 +2"), AWAY, step=Step.END)

    assert game.refused("discard +1 +2") == game.refused("discard +5") == "J26"
    assert (game.play("discard +2").refused("discard +1"), game.legal) == ("J26", ["end"])


@pytest.mark.parametrize(("down", "qualified"), [("", True), ("Charmander", False)])
def test_j27_everyone_is_checked_after_every_turn(down, qualified):
    game = Game.at(trainer("Pikachu"), AWAY, trainer(TWENTY, "lavender", down=down), step=Step.END).play("end")

    assert (game.p3.qualified, game.p3.at, game.p3.hand) == (qualified, "cinnabar" if qualified else "lavender", ())


def test_j28_a_six_is_a_full_lap():
    game = Game.at(trainer(TWENTY, "indigo1", qualified=True), AWAY).play("roll", 6)

    assert (game.p1.at, len(game.p1.hand)) == ("indigo1", 1)


def test_j30_a_loser_without_twenty_goes_back_on_the_road():
    game = Game.at(trainer(TWENTY, "indigo3", "doll great", qualified=True), AWAY, tops={"rivals": ("Gary",)})

    game.play("roll", 1).play("send golem").play("bonus none", 6, 1)

    assert any(isinstance(event, ev.Shuffled) for event in game.events)
    assert (game.play("end").p1.qualified, game.p1.at, game.p1.hand) == (False, "cinnabar", ("doll", "great"))


def test_j31_cards_without_a_choice():
    assert not drawing("Pokémon Center", trainer("Pikachu Onix", down="Pikachu Onix")).p1.down
    assert len(drawing("Lucky Find", trainer("Pikachu")).p1.hand) == 2
    robbed = drawing("Team Rocket", trainer("Pikachu", hand="+1 +2"))
    assert sorted(robbed.p1.hand + robbed.state.used_items) == ["+1", "+2"] and len(robbed.p1.hand) == 1


@pytest.mark.parametrize("card", ["Pokémon Center", "Team Rocket", "Challenge", "Forced Trade"])
def test_j31_a_card_without_a_target_does_nothing(card):
    game = drawing(card, trainer("Pikachu Onix"), trainer(TWENTY + " Tangela", "indigo1", qualified=True))

    assert (game.said[-1], game.legal, game.state.used_events) == ("Nothing happens.", ["end"], (card,))


@pytest.mark.parametrize("card", ["Challenge", "Forced Trade", "Fly"])
def test_j31_three_cards_do_nothing_for_a_qualified_trainer(card):
    game = Game.at(trainer(TWENTY, "indigo2", qualified=True), trainer("Arcanine"), tops={"events": (card,)})

    assert game.play("roll", 1).legal == ["end"]


def test_j31_a_missed_wild_chip_goes_to_the_bottom_of_its_bin():
    game = drawing("Wild Encounter", trainer("Pikachu"), tops={"blue": ("Golem",)}).emptied(Colour.RED)

    assert game.refused("wild red") == "J31"
    assert game.play("wild blue").play("catch", 6).pile(Colour.BLUE)[-1] == "Golem"


def test_j31_a_challenge_reaches_into_a_city_and_moves_nobody():
    game = drawing("Challenge", trainer("Pikachu")).play("battle p2").play("accept").play("send pik").play("send sq")

    game.play("bonus none").play("bonus none", 6, 1)

    assert (game.p1.at, game.p2.at, game.p2.down) == ("forest2", "pewter", {"Squirtle"})


@pytest.mark.parametrize(("answer", "team"), [("accept", ("Pidgey", "Tangela")), ("doll", ("Onix", "Pidgey"))])
def test_j31_a_forced_trade(answer, team):
    game = drawing("Forced Trade", trainer("Onix Pidgey", hand="+1"), trainer("Tangela Golem", hand="doll"))
    assert game.refused("trade p2 onix for golem") == game.refused("trade p2 onix for tangela with +1") == "J31"

    assert game.play("trade p2 onix for tangela").refused("refuse") == "J31"
    assert (game.play(answer).p1.team, game.asked) == (team, ("p1", Step.END))


def test_j31_fly_uses_the_city_and_meets_nobody():
    game = drawing("Fly", trainer("Pikachu Onix", down="Onix"), trainer("Squirtle Eevee", "vermilion"))

    assert game.refused("fly north1") == "J31"
    assert (game.play("fly Vermilion City").asked, len(game.p1.hand)) == (("p1", Step.REVIVE), 2)


@pytest.mark.parametrize(
    ("teams", "winner"),
    [(("Golem", "Pikachu"), "p1"), (("Pidgey Rattata", "Pikachu"), "p1"), (("Squirtle", "Pikachu"), "p2")],
    ids=["pp", "larger team", "later turn"],
)
def test_j33_round_sixty_is_the_last(teams, winner):
    def ended(round_):
        return Game.at(*map(trainer, teams), round=round_, step=Step.END, turn="p2", asked="p2").play("end").state

    assert (ended(59).winner, ended(59).round, ended(60).winner) == (None, 60, winner)


def test_j33_a_trainer_who_concedes_is_skipped_and_not_met():
    game = Game.at(trainer("Pikachu"), trainer("Squirtle", "meadow1"), trainer("Meowth")).play("concede", seat="p2")

    assert game.play("roll", 3).play("end").asked == ("p3", Step.ROLL)
    assert game.refused("concede", seat="p2") == "J33"
    assert game.play("concede", seat="p1").state.winner == "p3"


@pytest.mark.parametrize(
    ("seat", "asked"), [("p2", ("p1", Step.END)), ("p1", ("p2", Step.ROLL)), ("p3", ("p1", Step.BONUS))]
)
def test_j33_conceding_calls_off_ones_own_battle(seat, asked):
    game = Game.at(trainer("Pikachu"), trainer("Squirtle", "meadow1", "+1"), AWAY | {"team": ("Meowth",)})
    game.play("roll", 3).play("battle p2").play("accept").play("send pikachu").play("send squirtle").play("bonus +1")

    assert (game.play("concede", seat=seat).asked, game.p2.hand) == (asked, ("+1",))


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("SEND Mr. Mime", "send mrmime"),
        ("send mew", "send mew"),
        ("send nidoran♀", "send nidoranf"),
        ("send far", "send farfetchd"),
        ("bonus 2, +1", "bonus +1 +2"),
        ("discard Poké Doll great ball pot", "discard doll great potion"),
        ("trade 2 mr mime FOR sq with ultra", "trade p2 mrmime for squirtle with ultra"),
        ("fly verm", "fly vermilion"),
        ("catch m", "catch master"),
    ],
)
def test_names_are_read_loosely(typed, written):
    assert str(GAME.parse(typed, GAME.view(Game.at(trainer("Mew"), AWAY).state, "p1"))) == written


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("send char", "could be Charmander, Charmeleon or Charizard"),
        ("send golam", 'did you mean "Golem"'),
        ("battle p9", "no trainer"),
    ],
)
def test_a_bad_name_is_explained(typed, why):
    game = Game.at(trainer("Mew"), AWAY)
    game.refused(typed)

    assert why in game.why
