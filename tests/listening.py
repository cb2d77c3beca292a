"""A player who knows only what plain mode says."""

import re

from pokemini.core.game import Choices
from pokemini.runtime import matches
from pokemini.runtime.plain_mode import PlainGame
from pokemini.runtime.registry import load_game


class Ear:
    def __init__(self, match):
        self.table, self.heard = match.table, []
        self.game = PlainGame(match, self.heard.append)
        self.game.open()

    def ask(self, text):
        before = len(self.heard)
        self.game.hear(text)
        return self.heard[before:]

    def play(self, pick, most=2000):
        """Asks for the choices at every prompt, and types a number."""
        for _ in range(most):
            if self.game.done:
                return self
            lines = self.ask("choices")
            said = self.ask(pick(lines).partition(".")[0])
            assert not [line for line in said if line.startswith("Refused")], (lines, said)
        raise AssertionError("the game did not end")

    @property
    def words(self):
        return sum(len(line.split()) for line in self.heard)


def new_game(name, seed, path, against=("easy",), **options):
    game = load_game(name)
    players = matches.seat_players(game, against)
    setup = matches.draw_setup(game, Choices(options, players=len(players)), seed)
    return Ear(matches.begin(game, setup, players, seed, path))


def _worth(words):
    found = re.search(r"(\d+)% (?:for (\d+)|to knock out)", words)
    return int(found[1]) * int(found[2] or 15) / 100 if found else 0


def arena_pick(lines):
    """Heals by 8 or more, takes flags, hits hardest for the least answer, and otherwise closes in.

    It switches only if its best attack is worth under 2 HP, and the newcomer's three times as much.
    """
    attacks = [line.partition("; ")[2].partition(" PP")[0] for line in lines if re.search(r"attack |struggle", line)]
    best = max(map(_worth, attacks), default=None)

    answer = ""

    def score(line):
        nonlocal answer
        commands, _, facts = line.partition(": ")
        mine, said = facts.rpartition("; ")[::2]
        answer = answer if said == "same answer." else said
        if healed := re.search(r"from (\d+) to (\d+) HP", facts):
            return 99 if int(healed[2]) - int(healed[1]) >= 8 else -99
        if "switch " in commands:
            gives = _worth(facts.partition("; its ")[2])
            return 9 + gives if best is not None and best < 2 and gives > 3 * max(best, 1) else -99
        if "item " in commands or "100% that you faint" in facts:
            return -99
        if "choose " in commands or "send " in commands:
            return _worth(facts) + 5 * ("reaches the flag" in facts)
        if "PP" in answer:  # there is none
            mine, answer = facts, ""
        away = re.search(r"(?:([\d.]+) in from|beside) the (flag)?", facts)
        if away:
            return -float(away[1] or 0) / (100 if away[2] else 10) - 5
        hits = _worth(mine)
        return (hits or -20) - _worth(answer) / 2 + 20 * ("a flag," in facts)

    return max(lines, key=score)


def journey_pick(lines):
    """Catches what it can with its best Ball, fights when it is likely to win, and never trades."""

    def score(line):
        commands, _, facts = line.partition(": ")
        if "attack" in commands or "move " in commands or "switch " in commands:
            return 100 if line == arena_pick(lines) else 0
        chance = int(found[1]) if (found := re.search(r"(\d+)%", facts)) else 50
        pp = int(found[1]) if (found := re.search(r"(\d+) PP", facts)) else 1
        verb = commands.split()[1]
        if verb in ("catch", "send", "bonus"):
            return chance
        if verb == "battle":
            return (chance - 70) * 10
        if verb in ("trade", "refuse", "doll") or facts.startswith("meet"):
            return -1 if verb == "trade" else 1 if verb == "refuse" else 0
        return 1000 if "Rival" in facts else pp * chance + (verb in ("potion", "revive")) * 1000

    return max(lines, key=score)
