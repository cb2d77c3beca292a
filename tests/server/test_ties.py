"""What the ladder needs of openskill, which rates ties wrongly before 6.2."""

import pytest
from openskill.models import PlackettLuce


def rated(mus, ranks):
    model = PlackettLuce()
    return [side[0].mu for side in model.rate([[model.rating(mu)] for mu in mus], ranks=ranks)]


def test_a_draw_brings_two_ratings_closer():
    strong, weak = rated([30, 20], [1.0, 1.0])

    assert 30 > strong > weak > 20


def test_equal_players_who_lose_together_lose_alike():
    winner, *losers = rated([25, 25, 25], [0.0, 1.0, 1.0])

    assert winner > 25 > losers[0] == pytest.approx(losers[1])
