"""How fair your own objects are: `python -m tools.own_objects GAMES SEED [BODY,TRICK[,big][,flammable]]...`.

With no object named, both armies are random products of the form, and wins are counted by body and trick.
Otherwise that object takes the first place in one of two armies that are otherwise the same.
"""

import random
import sys
from collections import Counter

from pokemini.core.game import Choices
from pokemini.core.gc_tuning import collect_rarely
from pokemini.games.skirmish.content.armies import random_army
from pokemini.games.skirmish.content.cards import USUAL_SIZE, Army, Body, Trick, UnitCard
from pokemini.games.skirmish.content.packs import library
from pokemini.runtime.simulation import Simulation, play_one, share


def made(name: str, body: Body, trick: Trick, big: bool, flammable: bool) -> UnitCard:
    return UnitCard(name, body, trick, 1, 1, 5 if big else 1, flammable)


def winner(red: Army, blue: Army, seed: int, number: int) -> str | None:
    choices = Choices(teams={"red": red, "blue": blue})
    return play_one(Simulation("skirmish", 1, seed, ("normal", "normal"), choices), number).winning_seat


def survey(games: int, seed: int) -> None:
    rng, played, won = random.Random(seed), Counter[str](), Counter[str]()

    def any_object(place: int) -> UnitCard:
        body, trick = rng.choice(library().all(Body)), rng.choice(library().all(Trick))
        return made(f"Thing {place}", body, trick, not place and rng.random() < 0.5, rng.random() < 0.5)

    for number in range(games):
        armies = {seat: Army(seat, tuple(map(any_object, range(USUAL_SIZE)))) for seat in ("red", "blue")}
        victor = winner(armies["red"], armies["blue"], seed, number)
        for seat, army in armies.items():
            for unit in army.units:
                parts = [
                    unit.body.name,
                    unit.trick.name,
                    *(["BIG"] if unit.big else []),
                    *(["flammable"] if unit.flammable else []),
                ]
                played.update(parts)
                won.update(parts if seat == victor else ())
    for part in sorted(played, key=lambda part: -won[part] / played[part]):
        print(f"{part:<10}{won[part] / played[part]:6.1%} of {played[part]} units")


def trial(recipe: str, games: int, seed: int) -> None:
    body, trick, *more = recipe.split(",")
    thing = made("Thing", library().get(Body, body), library().get(Trick, trick), "big" in more, "flammable" in more)
    rng, wins = random.Random(seed), 0
    for number in range(games):
        usual = sorted(random_army(USUAL_SIZE, rng).units, key=lambda unit: not (unit.big and thing.big))
        wins += winner(Army("With it", (thing, *usual[1:])), Army("Without", tuple(usual)), seed, number) == "red"
    print(f"{recipe:<28}{share(wins, games)}", flush=True)


if __name__ == "__main__":
    collect_rarely()
    count, first_seed, recipes = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]
    for each in recipes:
        trial(each, count, first_seed)
    if not recipes:
        survey(count, first_seed)
