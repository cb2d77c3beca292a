"""The rules that the worked examples leave out, each from both sides of its edge."""

import random

import attrs
import pytest

from pokemini.core.dice import SeededDice
from pokemini.core.game import Choices
from pokemini.core.seats import BLUE, RED
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Attack, read_effect
from pokemini.games.duel.game import GAME
from pokemini.games.duel.rules.costs import use_cost
from pokemini.games.duel.rules.state import Ending, Phase
from tests.games.duel.positions import Duel, card, side, unit

MACHOP, OX, JACKAL = unit("Machop", "FFF"), unit("Moss Ox"), unit("Cinder Jackal")


def with_attacks(name, *attacks):
    made = (Attack("Test", cost, damage, tuple(map(read_effect, effects))) for cost, damage, *effects in attacks)
    return attrs.evolve(card(name), attacks=tuple(made))


def test_d1_one_mulligan_each_and_no_draw_on_the_first_turn():
    state = GAME.start(GAME.setup(Choices(), random.Random(1)), dice := SeededDice(1)).state
    first, before = state.turn, state.side(state.turn).hand
    for text in ("mulligan", "keep"):
        seat = GAME.waiting(state)
        state = GAME.decide(state, seat, GAME.parse(text, GAME.view(state, seat)), dice).state

    assert (state.number, state.phase, GAME.waiting(state)) == (1, Phase.MAIN, first)
    assert [(s.life, len(s.hand), len(s.library)) for s in (state.red, state.blue)] == [(20, 7, 33)] * 2
    assert state.side(first).hand != before
    assert Duel().refuses("mulligan") == "D1"


@pytest.mark.parametrize(("life", "winner"), [(3, RED), (4, None)])
def test_d2_life(life, winner):
    assert Duel(side(OX), side(life=life)).fight("attack a1").state.winner is winner


def test_d2_an_empty_library_loses_only_on_a_draw():
    game = Duel(side(), side(library=["Potion"])).turns(2)
    assert not game.state.ending
    assert (game.turns().state.ending, game.state.winner) == (Ending.LIBRARY, RED)
    assert Duel(side(hand=["Field Notes"], energy="GG", library=["Potion"])).play("play 1").state.winner is BLUE


def test_d2_two_ex_fainting_together_can_draw():
    mews = [side(unit("Mew", "PPPP", damage=8), life=5) for _ in range(2)]
    game = Duel(*mews, ex=True).fight("attack a1:2", "block b1:2=a1")
    assert (game.state.ending, game.state.winner, game.waiting) == (Ending.LIFE, None, None)


def test_d4_one_energy_a_turn_and_it_is_ready_at_once():
    game = Duel(side(hand=["Fire Energy"] * 2)).play("play fire energy")
    assert (game.red.ready, game.refuses("play fire-energy")) == ("R", "D4")
    assert game.turns(2).play("play fire-energy").red.ready == "RR"


@pytest.mark.parametrize(
    ("cost", "ready", "paid"), [("RCC", "RRRFF", "RRF"), ("C", "GF", "G"), ("WC", "WWFF", "WF"), ("WW", "WFF", None)]
)
def test_d4_c_is_paid_last_from_the_most_plentiful(cost, ready, paid):
    assert mana.payment(cost, ready) == paid


def test_d4_named_mana_must_be_untapped_and_exact():
    game = Duel(side(hand=["Cinder Jackal"], energy="RRRFF"))
    assert [game.refuses(f"play 1 pay {named}") for named in ("RFFF", "RF", "RRFF", "RXC")] == ["D4"] * 4
    assert game.play("play 1 pay rff").red.ready == "RR"


def test_d4_one_attackers_c_never_starves_anothers_typed_symbol():
    game = Duel(side(unit("Machop", "FF"), unit("Squirtle", "WF"), energy="WF")).play("attack a1:2 a2:2")
    assert game.red.ready == ""


def test_d6_the_windows_come_in_order_and_only_instants_fit_them():
    held = side(OX, hand=["Potion", "Field Notes", "Pidgey", "Grass Energy"], energy="GGGG")
    game, asked = Duel(held, held).play("attack a1"), []
    while game.state.number == 3:
        asked.append((game.waiting, game.state.phase))
        assert [game.refuses(f"play {name}") for name in ("field-notes", "pidgey", "grass-energy")] == ["D6"] * 3
        assert any(command.startswith("play potion") for command in game.legal)
        game.play("pass")

    assert [seat for seat, _ in asked] == [BLUE, RED, BLUE, BLUE]
    assert Duel().play("pass").state.phase is Phase.END


def test_d7_a_plain_creature_may_block_at_once_but_not_attack():
    game = Duel(side(hand=["Reef Sentry"], energy="WWW"), side(OX)).play("play 1")
    assert game.refuses("attack a1") == "D7"
    assert "add a1=b1" in game.turns().play("attack b1").legal
    assert "add a1" in game.fight().turns().legal


def test_d8_a_blocker_must_be_untapped_and_does_not_tap():
    game = Duel(side(JACKAL), side(OX, unit("Moss Ox", tapped=True))).play("attack a1")
    assert [game.refuses(f"block {text}") for text in ("b2=a1", "b1=a1 b1=a1", "b1=a2", "a1=a1")] == ["D8"] * 4
    assert (game.fight("block b1=a1")["b1"].tapped, game["a1"], game.blue.life) == (False, None, 20)


def test_d9_the_attacker_picks_one_blocker_and_is_hit_by_all():
    game = Duel(side(unit("Tin Colossus")), side(JACKAL, OX)).fight("attack a1", "block b1=a1 b2=a1")
    assert game.legal == ["hit a1 b1", "hit a1 b2"]
    assert [(u.id, u.temporary) for u in game.play("hit a1 b1").state.units] == [("a1", 5), ("b2", 0)]


def test_d10_effects_land_after_their_user_faints_and_only_survivors_heal():
    game = Duel(side(unit("Grimer", "PPP", damage=6)), side(OX)).fight("attack a1:2", "block b1=a1")
    assert (game["a1"], game["b1"].poison) == (None, 1)
    for damage, left in ((1, 0), (2, None)):
        game = Duel(side(unit("Bulbasaur", "GGG", damage=damage)), side(OX)).fight("attack a1:2", "block b1=a1")
        assert (game["a1"] and game["a1"].damage) == left


def test_d11_the_cards_beneath_go_too():
    game = Duel(side(unit("Machop", "FF", damage=5), hand=["Machoke"], energy="FF"), side(unit("Tin Colossus")))
    game.play("evolve a1 machoke").fight("attack a1", "block b1=a1")
    assert [dead.name for dead in game.red.graveyard] == ["Machop", "Machoke"]


@pytest.mark.parametrize(("victim", "damage"), [("Pidgeot", 0), ("Snorlax", 6), ("Squirtle", 3)])
def test_d14_resistance_and_weakness(victim, damage):
    game = Duel(side(MACHOP), side(unit(victim))).fight("attack a1:2", "block b1:0=a1")
    assert (game["b1"].damage, game["a1"].damage) == (damage, 1)


@pytest.mark.parametrize(
    ("plain", "victim", "off", "on"), [("Cinder Jackal", "Venusaur", 2, 4), ("Tin Colossus", "Pidgeot", 4, 1)]
)
def test_d15_colours(plain, victim, off, on):
    for option, hurt in ((False, off), (True, on)):
        game = Duel(side(unit(plain)), side(unit(victim)), colour_weakness=option).fight("attack a1", "block b1:0=a1")
        assert game["b1"].temporary == hurt


def test_d16_a_fossil_is_no_creature_and_its_pokemon_enters_as_if_summoned():
    game = Duel(side(hand=["Spiral Fossil"] * 2 + ["Omanyte", "Aerodactyl"], energy="FFFFFF"))
    game.play("play spiral-fossil", "play spiral-fossil")
    assert (game.red.units, game.refuses("attack a1")) == ((), "D7")

    game.play("evolve a2 aerodactyl", "evolve a1 omanyte")

    assert [(u.id, u.wait, u.beneath[0].name) for u in game.red.units] == [
        ("a2", 0, "Spiral Fossil"),
        ("a1", 3, "Spiral Fossil"),
    ]


def test_d18_the_first_pokemon_attacks_at_once():
    assert Duel(side(OX, hand=["Machop"], energy="FF")).fight("play machop", "attack a2").blue.life == 19


def test_d20_no_sixth_waiting_pokemon():
    def crowded(count):
        waiting = [unit("Pidgey", "GG", wait=3)] * count
        return Duel(side(MACHOP, unit("Spiral Fossil"), *waiting, hand=["Machop", "Omanyte"], energy="FF"))

    assert [crowded(5).refuses(text) for text in ("play machop", "evolve a2 omanyte")] == ["D20"] * 2
    assert len(crowded(4).play("play machop").red.non_free) == 5


def test_d21_one_retreat_a_turn_which_cures_nothing_and_switch_is_besides():
    game = Duel(side(unit("Pikachu", "LL", poison=1), unit("Ponyta", "RR", wait=2), hand=["Switch"], energy="RRRR"))
    assert game.refuses("retreat a2 a1") == "D21"
    assert (game.play("retreat a1 a2")["a1"].poison, game.refuses("retreat a2 a1")) == (1, "D21")
    assert (game.play("play switch a2 a1")["a2"].wait, game.red.ready) == (2, "RR")


def test_d22_the_turns_player_promotes_first_and_nothing_else_happens_meanwhile():
    both = side(unit("Machop", "FFF", damage=5), unit("Pidgey", "GG", wait=3), unit("Pidgey", "GG", wait=2))
    game = Duel(both, both).fight("attack a1", "block b1=a1")
    assert (game.waiting, game.refuses("pass"), game.refuses("promote b2")) == (RED, "D22", "D22")
    assert game.play("promote a3").legal == ["promote b2", "promote b3"]


def test_d22_a_promotion_interrupts_the_untap_step_which_then_goes_on():
    game = Duel(side(), side(unit("Machop", "FF", damage=5, poison=1), unit("Pidgey", "GG", wait=3))).turns()
    assert (game.state.phase, game.blue.hand) == (Phase.UNTAP, ())
    assert (game.play("promote b2").state.phase, len(game.blue.hand)) == (Phase.MAIN, 1)


@pytest.mark.parametrize(
    ("costs", "paid", "owed"),
    [
        (("WWW", "WWWW"), "WWW", ["", "W"]),
        (("WWW", "WWWW"), "WWWW", ["", ""]),
        (("WW", "G"), "WW", ["", "G"]),
        (("WW", "G"), "G", ["WW", ""]),
        (("WW", "G"), "GWW", ["", ""]),
        (("WC", "WWCC"), "WFF", ["", "W"]),
    ],
)
def test_d23_d24_permanent_mana(costs, paid, owed):
    made = with_attacks("Squirtle", *((cost, 10) for cost in costs))
    summoned = Duel(side(hand=[made], energy="GWWWWFF")).play(f"play squirtle pay {paid}")["a1"]
    assert [use_cost(made, summoned.paid, attack) for attack in made.attacks] == owed


def test_d23_a_payment_must_cover_an_attack():
    assert Duel(side(hand=["Squirtle"], energy="WFF")).refuses("play squirtle pay FF") == "D23"


@pytest.mark.parametrize(
    ("paid", "extra", "life"),
    [("WWW", "", 18), ("WWWW", "", 17), ("WWWW", "+W", 16), ("WWWWW", "+W", 16), ("WWFF", "", 18)],
)
def test_d26_extra_energy_is_the_least_of_three_counts(paid, extra, life):
    assert Duel(side(unit("Squirtle", paid), energy="W")).fight(f"attack a1:2{extra}").blue.life == life


def test_d27_an_aimed_attack_needs_a_target_and_hits_it_even_from_a_block():
    game = Duel(side(JACKAL, OX), side(unit("Bulbasaur", "GG"))).play("attack a1")
    assert [game.refuses(text) for text in ("block b1=a1", "block b1@a9=a1")] == ["D27"] * 2
    game.fight("block b1@a2=a1")
    assert (game["a1"].sleep, game["a2"].sleep, game["b1"].temporary, game.blue.life) == (0, 1, 2, 20)


def test_d28_evolving_keeps_all_but_the_payment_and_may_happen_twice():
    old = unit("Machop", "FFF", damage=2, burn=1, boost=2, wait=2)
    game = Duel(side(MACHOP, old, hand=["Machoke", "Machamp"], energy="FFFFF"))
    assert game.refuses("evolve a2 machamp") == game.refuses("play machoke") == "D28"
    new = game.play("evolve a2 machoke", "evolve a2 machamp")["a2"]
    assert (new.card.name, new.paid, new.damage, new.burn, new.boost, new.wait) == ("Machamp", "FFF", 2, 1, 2, 2)


def test_d28_an_attacker_that_aimed_may_only_aim_again():
    game = Duel(side(unit("Bulbasaur", "GG"), hand=["Ivysaur"], energy="GGGG"), side(OX)).play("attack a1@b1", "pass")
    assert game.refuses("evolve a1:2 ivysaur pay GGGG") == "D28"
    assert not game.fight("evolve a1:0 ivysaur")["b1"].sleep


def test_d28_a_new_attack_is_paid_for_with_the_evolving_or_nothing_happens():
    def blocked(energy):
        return Duel(side(MACHOP, hand=["Machamp", "Rare Candy"], energy=energy)).play("attack a1", "pass")

    assert blocked("FFFFF").refuses("evolve a1:2 machamp candy") == "D47"
    game = blocked("FFFFFF").fight("evolve a1:2 machamp candy")
    assert (game.blue.life, game["a1"].paid, game.red.ready, game.red.graveyard[0].name) == (
        13,
        "FFF",
        "",
        "Rare Candy",
    )


def test_d29_d30_a_direct_summons_never_evolves_and_is_lost_for_its_debt():
    game = Duel(side(hand=["Wartortle", "Blastoise"], energy="W" * 14)).play("direct wartortle")
    assert (game["a1"].paid, game.refuses("evolve a1 blastoise")) == ("W" * 10, "D29")
    assert game.turns(2).refuses("pass") == "D30"
    assert (game.play("debt a1 no")["a1"], game.state.phase) == (None, Phase.MAIN)


@pytest.mark.parametrize(
    ("energy", "held", "counters", "walks"),
    [
        ("L", {}, False, True),
        ("F", {}, False, False),
        ("L", {"paralysis": 5}, False, False),
        ("L", {"paralysis": 5}, True, True),
    ],
)
def test_d31_d37_landwalk(energy, held, counters, walks):
    game = Duel(side(unit("Machamp", "FFF", **held)), side(OX, energy=energy), counters=counters)
    assert ("add b1=a1" in game.play("attack a1", coins="H" * len(held)).legal) != walks


def test_d33_d34_poison_and_burn_add_and_a_repeat_changes_nothing():
    game = Duel(side(unit("Gastly", "PP")), side(unit("Moss Ox", poison=1, burn=1, confusion=4))).fight("attack a1@b1")
    assert (game["b1"].confusion, game.turns()["b1"].damage) == (4, 2)


@pytest.mark.parametrize(("held", "damage"), [("confusion", 2), ("paralysis", 0)])
@pytest.mark.parametrize(("coin", "life"), [("H", 20), ("T", 18)])
def test_d35_d37_a_blocker_flips(held, damage, coin, life):
    game = Duel(side(JACKAL), side(unit("Moss Ox", **{held: 5}))).fight("attack a1", "block b1=a1", coins=coin)
    assert (game.blue.life, game["b1"].damage, game["b1"].tapped) == (life, damage * (coin == "T"), False)


def test_d36_nothing_untaps_a_sleeper_and_a_cure_waits_for_the_untap_step():
    sleeper = unit("Pidgey", "GG", wait=2, sleep=1)
    game = Duel(side(unit("Pikachu", "LL"), sleeper, hand=["Full Heal"], energy="LL")).play("retreat a1 a2")
    assert game["a2"].free and game["a2"].tapped
    assert game.play("play full-heal a2")["a2"].tapped and not game.turns(2)["a2"].tapped
    woken = Duel(side(), side(MACHOP, sleeper)).turns(coins="H")["b2"]
    assert (woken.sleep, woken.tapped) == (0, True)


def test_d37_paralysis_lasts_twenty_turns():
    game = Duel(side(unit("Pikachu", "LL")), side(unit("Reef Sentry"))).fight("attack a1", "block b1=a1", coins="H")
    assert game.turns(39)["b1"].paralysis and not game.turns(2)["b1"].paralysis


def test_d38_some_counters_add_up_and_all_kinds_go_together():
    game = Duel(side(unit("Gastly", "PP")), side(unit("Moss Ox", confusion=2, sleep=1)), counters=True)
    assert game.fight("attack a1@b1")["b1"].conditions == {"confusion": 5, "sleep": 1}


@pytest.mark.parametrize(("coins", "life", "hurt"), [("T", 20, 0), ("HT", 20, 3), ("HH", 17, 0)])
def test_d39_d40_paralysis_flips_before_confusion(coins, life, hurt):
    game = Duel(side(unit("Moss Ox", confusion=2, paralysis=2)), counters=True).fight("attack a1", coins=coins)
    assert (game.blue.life, game["a1"].temporary, game["a1"].tapped) == (life, hurt, True)


def test_d39_d41_confusion_spares_a_blocker_and_a_sleeper_only_blocks():
    game = Duel(side(OX), side(unit("Machop", "FFF", confusion=2, sleep=2, boost=2)), counters=True).play("attack a1")
    assert game.refuses("block b1:1=a1") == "D41"
    assert (game.fight("block b1=a1")["a1"].temporary, game.turns().refuses("attack b1")) == (0, "D41")


def test_d42_d43_poison_can_fell_and_burn_can_win():
    game = Duel(side(unit("Grimer", "PPP")), side(unit("Lantern Warden")), counters=True)
    assert game.fight("attack a1:2", "block b1=a1")["b1"] is None
    assert Duel(side(), side(unit("Moss Ox", burn=2), life=2), counters=True).turns().state.winner is RED


@pytest.mark.parametrize(("coins", "life"), [("TT", 18), ("HT", 15), ("HH", 12)])
def test_d46_d47_a_boost_is_added_after_the_coins(coins, life):
    game = Duel(side(unit("Pidgeotto", "GGGG"), hand=["Power Band"], energy="G"))
    assert game.fight("play power-band a1", "attack a1:2", coins=coins).blue.life == life
    assert game.turns()["a1"].boost == 0


def test_d46_no_coin_is_flipped_for_a_condition_against_a_player():
    assert Duel(side(unit("Charmander", "RR"))).fight("attack a1", coins="").blue.life == 19


def test_d47_trainers_need_legal_targets():
    hand, library = ["Potion", "Poké Ball", "Poké Ball", "Rare Candy"], ["Ivysaur", "Moss Ox"]
    game = Duel(side(unit("Machop", "FF", damage=3), hand=hand, energy="GGG", library=library), side(OX))
    wrong = ("potion", "potion b1", "poke-ball", "poke ball moss ox", "rare-candy a1")
    assert [game.refuses(f"play {text}") for text in wrong] == ["D47"] * 5

    game.play("play potion a1", "play Poké Ball ivysaur", "play pokeball")

    assert (game["a1"].damage, [held.name for held in game.red.hand]) == (1, ["Ivysaur", "Rare Candy"])


def test_a_run_of_adds_is_the_same_as_one_line_and_is_hidden_until_done():
    def start():
        return Duel(side(MACHOP, OX))

    game = start().play("add a2", "cancel", "add a1:2")
    assert (game.legal, game.refuses("pass")) == (["add a2", "done", "cancel"], "D7")
    assert GAME.view(game.state, BLUE) == GAME.view(start().state, BLUE)
    assert GAME.seen(game.events[-1], BLUE).uses == ()
    assert game.play("add a2", "done").state == start().play("attack a1:2 a2").state
