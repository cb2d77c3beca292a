"""The gym run's rules and its road."""

import random
import tomllib

import pytest
from attrs import evolve

from pokemini.core.errors import Refused
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.game import GAME
from pokemini.games.arena.league import battles, picking, roads, run_rules
from pokemini.games.arena.league.run_rules import Result
from pokemini.games.arena.league.runs import LEAVE, Kind, Offer
from tests.games.arena.league.running import (
    CARDS,
    TEAM,
    arriving_at,
    at_gym,
    kanto,
    set_out,
)
from tests.support import ROOT


def test_kanto_has_nine_typed_teams_five_levels_and_true_evolutions():
    league, chips = kanto(), tomllib.loads((ROOT / "cards" / "journey" / "chips.toml").read_text())["chip"]

    assert (len(league.starter), len(league.gym), len({gym.style for gym in league.gym}), league.levels) == (3, 9, 3, 5)
    assert all(any(gym.type in card.types for card in gym.team(CARDS).pokemon) for gym in league.gym)
    pairs = {(before, after) for before, forms in league.evolutions.items() for after in forms}
    assert pairs == {(chip["evolves_from"], chip["name"]) for chip in chips if "evolves_from" in chip}


def test_every_leader_has_a_rule_three_play_flags_and_luck_is_steady():
    seen = set()
    for seed in range(8):
        setups = [battles.setup_for(at_gym(leg, seed), TEAM, (), CARDS) for leg in range(9)]
        seen |= {setup.terms.rule for setup in setups}
        assert sum(setup.format == "flags" for setup in setups) >= 3
        assert {setup.luck for setup in setups} == {"steady"}
    assert seen == {rule.name for gym in kanto().gym for rule in gym.rule}


def test_no_two_runs_have_the_same_road_and_every_road_forks_without_crossing():
    roads = [tuple(set_out(seed).stops_at(step) for step in range(18)) for seed in range(100)]

    assert len(set(roads)) == len(roads)
    for stops in (stops for road in roads for stops in road):
        assert len({stop.kind for stop in stops}) == 3
        assert [lane for stop in stops for lane in stop.onward] == sorted(lane for s in stops for lane in s.onward)
        assert any(len(stop.onward) > 1 for stop in stops) == (stops[0].step % 2 == 0)
    assert all(stop.kind != "rest" for road in roads for stop in road[0])


@pytest.mark.parametrize("seed", range(12))
def test_every_run_ends_and_what_is_offered_together_is_worth_the_same(seed):
    run, rng = run_rules.begin(kanto(), seed), random.Random(seed)
    while not run.is_over:
        if run.offers:
            worths = [points(CARDS.get(PokemonCard, offer.card)) for offer in run.offers if offer.kind is Kind.RECRUIT]
            if all(offer.kind is Kind.PERK for offer in run.offers):
                worths = [kanto().perk_called(offer.card).points for offer in run.offers]
            assert not worths or (len(worths) == 3 and max(worths) - min(worths) <= 1)
            run = run_rules.take(run, rng.choice([offer for offer in run.offers if offer.price <= run.coins]))
        elif run.ways:
            run = run_rules.walk(run, rng.choice(run.ways), CARDS)
        else:
            assert 3 <= len(set(run.roster)) == len(run.roster) <= 5
            first, *others = fighters = picking.fighters(run, CARDS)
            GAME.check(GAME.initial(battles.setup_for(run, fighters, run.bag[:3], CARDS)))
            damage = {first: run.damage.get(first, 0), **{name: rng.choice((0, 9, 99)) for name in others}}
            run = run_rules.after_battle(run, Result(rng.random() < 0.85, damage, run.bag[:1]), CARDS)
    assert (run.badges == 9) != (run.losses == 3)


def test_damage_and_used_items_last_into_the_next_battle():
    run = arriving_at("trainer", bag=("Potion", "Ether", "Potion"))
    run = run_rules.after_battle(run, Result(True, {"Bulbasaur": 9, "Pidgey": 20}, ["Potion"]), CARDS)

    assert (run.bag, run.coins, run.standing(CARDS)) == (("Ether", "Potion"), 20 + run.purse, ["Bulbasaur", "Geodude"])
    assert [pokemon.hp for pokemon in GAME.initial(battles.setup_for(run, TEAM[::2], (), CARDS)).red.team] == [12, 20]


def test_only_those_who_beat_a_trainer_may_evolve_for_the_points_gained_and_they_keep_their_damage():
    run = run_rules.after_battle(arriving_at("trainer"), Result(True, {"Bulbasaur": 9}), CARDS)
    grown = run_rules.take(run, run.offers[0])

    assert run.offers == (Offer(Kind.EVOLUTION, "Ivysaur", "Bulbasaur", 2 * kanto().road.evolution_price), LEAVE)
    assert (grown.roster[0], grown.damage, grown.offers) == ("Ivysaur", {"Ivysaur": 9}, ())
    assert grown.coins == run.coins - run.offers[0].price


def test_a_rest_heals_the_fainted_too():
    assert arriving_at("rest", damage={"Bulbasaur": 21, "Pidgey": 3}).damage == {}


def test_a_badge_heals_a_little_and_its_perk_is_in_every_later_battle():
    run = run_rules.after_battle(at_gym(0), Result(True, {"Bulbasaur": 21, "Pidgey": 3}), CARDS)
    assert run.damage == {"Bulbasaur": 21 - run.heals}

    later = battles.setup_for(run_rules.take(run, run.offers[1]), TEAM, (), CARDS)
    assert [perk.name for perk in later.terms.red.perks] == [run.offers[1].card]


def test_a_loss_costs_a_life_and_heals_and_only_a_leader_is_fought_again():
    lost = Result(False, dict.fromkeys(TEAM[:2], 20))
    gym, road = (run_rules.after_battle(run, lost, CARDS) for run in (at_gym(0), arriving_at("trainer")))

    assert (gym.losses, gym.damage, gym.must_fight) == (1, {}, True)
    assert (road.losses, road.damage, road.must_fight, road.coins) == (1, {}, False, 20)


def test_a_shop_sells_each_thing_once_until_the_coins_run_out():
    run = arriving_at("shop")
    cheapest, *_, dearest, _ = run.offers
    bought = run_rules.take(run, cheapest)

    assert (bought.offers, bought.bag, bought.coins) == (run.offers[1:], (cheapest.card,), 20 - cheapest.price)
    with pytest.raises(Refused, match="costs"):
        run_rules.take(bought, dearest)
    assert run_rules.take(bought, LEAVE).ways


def test_a_sixth_pokemon_means_that_one_leaves():
    run = arriving_at("wild", roster=(*TEAM, "Seel", "Zubat"), damage={"Pidgey": 4})
    crowded = run_rules.take(run, run.offers[0])
    after = run_rules.take(crowded, crowded.offers[1])

    assert (after.roster, after.damage) == (("Bulbasaur", "Geodude", "Seel", "Zubat", run.offers[0].card), {})


def test_only_a_stop_that_the_road_leads_to_can_be_walked_to():
    run = set_out()
    with pytest.raises(Refused):
        run_rules.walk(run, run.stops_at(1)[0], CARDS)


def test_each_win_opens_one_level_and_each_level_keeps_the_ones_before():
    won = [set_out(level=level, badges=9, path=(0,) * 18) for level in (1, 5)]
    first, last = at_gym(0), at_gym(0, level=5)
    easy, hard = (battles.opponent(run, CARDS) for run in (first, last))

    assert [len(run_rules.open_levels(kanto(), played)) for played in ([first], won[:1], won)] == [1, 2, 5]
    assert len(run_rules.open_levels(evolve(kanto(), name="Other"), won)) == 1
    assert len(hard.team.items) > len(easy.team.items)
    assert len(hard.terms.blue.perks) > len(easy.terms.blue.perks)
    assert last.heals < first.heals
    assert last.lives < first.lives


@pytest.mark.parametrize("seed", range(5))
def test_trainers_near_each_other_have_different_names(seed):
    run = set_out(seed)
    stops = [stop for step in range(2, 6) for stop in roads.stops_at(kanto().road, seed, step)]

    assert len({battles.trainer(run, stop, CARDS).name for stop in stops}) == len(stops)
