"""Choosing who fights, and with which items, with the opponent in full view."""

from pokemini.core.text import Line, Span, line
from pokemini.games.arena.content.cards import Item, PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.league import battles, picking
from pokemini.games.arena.league.party import Party
from pokemini.games.arena.league.runs import Run
from pokemini.games.arena.league.ui.run_parts import (
    evolution_prices,
    member_row,
    opponent_rows,
    perk_rows,
    pokemon_row,
    standing,
)
from pokemini.games.arena.text.card_text import brief_text
from pokemini.games.arena.ui.board import arena_picture
from pokemini.games.arena.ui.cards import type_names
from pokemini.games.arena.ui.line_up import Standing, filling, line_up
from pokemini.ui.toolkit.layout import beside, fit, framed, quiet, strong, wrap
from pokemini.ui.toolkit.list_view import ListView
from pokemini.ui.toolkit.styles import Look


class Muster(Party):
    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self.list = ListView(lambda: len(run.roster) + len(run.bag))

    def tick(self) -> None:
        """Put the cursor's Pokémon or item in or out."""
        roster, index = self.run.roster, self.list.selected
        if index < len(roster):
            self.tick_fighter(roster[index])
        else:
            self.tick_item(index - len(roster))

    def _own_rows(self, width: int) -> list[Line]:
        run, rows = self.run, []
        for name in run.roster:
            place = Span(f"[{self.fighters.index(name) + 1}] ", "good") if name in self.fighters else quiet("[ ] ")
            edge = picking.edge(library().get(PokemonCard, name), self.opponent.team.pokemon)
            sign = Span(" ▴", "good") if edge >= 1 else Span(" ▾", "bad") if edge <= -1 else Span("  ")
            rows.append(line(place, member_row(run, name, width - 6), sign))
        for index, name in enumerate(run.bag):
            tick = Span("[x] ", "good") if index in self.packed else quiet("[ ] ")
            rows.append(line(tick, fit(name, 14), quiet(brief_text(library().get(Item, name)))))
        return rows

    def _yours(self, width: int, height: int, look: Look) -> list[Line]:
        inside = width - 4
        rows = self.list.rows(self._own_rows(inside - 2).__getitem__, inside, height - 4)
        perks = perk_rows(self.run.held_perks, inside)
        if len(rows) + len(perks) + (12 if look.pictures else 4) > height:
            perks = wrap(line(quiet("Perks  "), ", ".join(self.run.perks)), inside, 7)
        rows += [[], *perks] if self.run.perks and len(rows) + len(perks) + 4 <= height else []
        rows += filling(standing(self.run, self.fighters if look.pictures else []), inside, height - 3 - len(rows))
        rows.append(line(Span("▴", "good"), Span("▾", "bad"), quiet(" good or bad types for this battle")))
        title = line(Span("Who fights?", "key"), f" {len(self.fighters)} of {self.opponent.fighters}")
        items = quiet(f", {len(self.packed)} of {battles.MOST_ITEMS} items" if self.run.bag else "")
        return framed(rows, (width, height), line(title, items), self.list.position, tone="warn")

    def _theirs(self, width: int, height: int, look: Look) -> list[Line]:
        foe, gym, inside, at_a_gym = self.opponent, self.run.gym, width - 4, not self.run.challenged
        about, members = opponent_rows(foe, inside), [pokemon_row(card, min(40, inside)) for card in foe.team.pokemon]
        about = about if at_a_gym else [*evolution_prices(self.run, self.fighters, inside), *about]
        greeting = [*wrap(quiet(f'"{gym.greeting}"'), inside), []] if at_a_gym and gym.greeting else []
        about = [*greeting, *about] if len(members) + len(greeting) + len(about) + 3 <= height else about
        spare, map_rows = height - 2 - len(about), foe.arena.board.grid.height + 1
        room = spare - map_rows if spare >= map_rows + 5 and inside >= 52 else spare
        team = [
            Standing(card, [line(card.name, quiet(f" {points(card)}")), type_names(card.types)], mirror=True)
            for card in foe.team.pokemon
        ]
        rows = filling(team, inside, room) if look.pictures and line_up(team, inside, room) else [*members, []]
        rows += about
        if (spare := height - 2 - len(rows)) >= 10 and inside >= 52:
            rows += arena_picture(foe.arena, inside, spare, look, flags=True)
        title = line(strong(foe.name), quiet(f" of {gym.town}" if at_a_gym else ", a trainer"))
        return framed(rows, (width, height), title, Span(gym.type, gym.type) if at_a_gym else "")

    def paint(self, width: int, height: int, look: Look) -> list[Line]:
        own = max(42, width // 2)
        return beside([(self._yours(own, height, look), own), (self._theirs(width - own, height, look), width - own)])
