import random

from pokemini.games.duel.bots.trials import best_by_trials


def test_luck_cancels_so_a_small_edge_is_found_in_few_trials():
    calls = []

    def trial(edge, rng):
        calls.append(edge)
        return 100 * rng.random() + edge

    assert best_by_trials([0.0, 0.2, 0.3, 0.1, -1], trial, random.Random(1), trials=60) == 0.3
    assert len(calls) <= 60


def test_the_first_candidate_stands_unless_it_is_clearly_beaten():
    assert best_by_trials([0.0, 0.1], lambda edge, rng: edge, random.Random(1), 10, loyalty=0.2) == 0.0
    assert best_by_trials([0.0, 0.3], lambda edge, rng: edge, random.Random(1), 10, loyalty=0.2) == 0.3
