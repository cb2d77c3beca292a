"""The hard bot and hints get their view as a pickle."""

import pickle
import random

from pokemini.core.game import Choices
from pokemini.games.arena.game import GAME


def test_every_card_of_a_set_up_survives_a_pickle():
    setup = GAME.setup(Choices({"format": "quick"}), random.Random(1))
    assert pickle.loads(pickle.dumps(setup)) == setup
