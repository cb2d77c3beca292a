"""The team builder."""

import random
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any

import attrs
from textual.app import ComposeResult
from textual.containers import Container

from pokemini.core.text import Line, Span, Words, counted, line, sentence
from pokemini.games.arena.content import team_generation
from pokemini.games.arena.content.cards import Card, Item, PokemonCard, TerrainCard, Weather
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import FORMATS, Format, Team, points
from pokemini.games.arena.text.card_search import CardSearch
from pokemini.games.arena.text.card_text import brief_text, rules_text
from pokemini.games.arena.ui import team_panels
from pokemini.games.arena.ui.card_list import PokemonList
from pokemini.games.arena.ui.cards import card_box
from pokemini.games.arena.ui.line_up import Standing, filling, named
from pokemini.ui.teams.card_list import SEARCH
from pokemini.ui.teams.printing_list import PrintingList
from pokemini.ui.teams.team_editor import SORT, TeamEditor
from pokemini.ui.toolkit.dialogs import Pick, Picker, Reader
from pokemini.ui.toolkit.keys import ENTER, LEFT_RIGHT, TAB, Key, key, on
from pokemini.ui.toolkit.layout import beside, fit, framed, quiet, spread, strong, warn, wrap
from pokemini.ui.toolkit.list_view import ListView, Row
from pokemini.ui.toolkit.panel import Panel
from pokemini.ui.toolkit.styles import Look


class Part(IntEnum):
    LIST = 0
    TEAM = 1
    EXTRAS = 2


REMOVE = key("x,delete,backspace", "remove", "remove a Pokémon or an item")
FORMAT = key("F", help="check against another format")
_FIELD_CARDS: tuple[tuple[str, type[Card]], ...] = (("terrain", TerrainCard), ("weather", Weather))


def team_cards(title: str, cards: Sequence[PokemonCard], look: Look) -> Reader:
    def rows(width: int) -> list[Line]:
        across = max(1, min(len(cards), max(2, width // 56)))
        ranks, each = (cards[start : start + across] for start in range(0, len(cards), across)), width // across
        return [
            row
            for rank in ranks
            for row in beside((card_box(card, each, pictures=look.pictures), each) for card in rank)
        ]

    return Reader(title, rows, widest=min(190, 4 + 62 * len(cards)) if len(cards) > 1 else 64)


class ArenaTeamEditor(TeamEditor[Team]):
    cards: PokemonList
    needs = "Add a Pokémon first."

    def __init__(
        self, team: Team, path: Path | None, form: Format, team_list: PrintingList, changed: bool = False
    ) -> None:
        self._format, self._library = form, library()
        super().__init__(team, path, team_list, PokemonList(CardSearch(self._library.all(PokemonCard))), changed)
        self._part = Part.LIST
        self._members = ListView(lambda: len(self.team.pokemon), self.remove_card, browsing=True, wraps=False)
        self._extra_list = ListView(lambda: len(self._extras()), self._pick_extra, browsing=True, wraps=False)
        self._lists = (self.cards.list_view, self._members, self._extra_list)  # by Part

    @property
    def active_list(self) -> ListView:
        return self._lists[self._part]

    @property
    def is_empty(self) -> bool:
        return not self.team.pokemon

    def imported(self, team: Team) -> Team:
        return attrs.evolve(self.team, text="", pokemon=team.pokemon)

    @property
    def _playing(self) -> Team:
        return team_generation.trimmed(self.team, self._format)

    @property
    def _card(self) -> PokemonCard | None:
        if self._part is Part.TEAM and self.team.pokemon:
            return self.team.pokemon[self._members.selected]
        return self.cards.card

    @property
    def _candidate(self) -> PokemonCard | None:
        has_room = self._part is Part.LIST and len(self.team.pokemon) < self._format.pokemon
        return self.cards.card if has_room and self.cards.card not in self.team.pokemon else None

    def _change(self, **changes: Any) -> None:
        self.replace(attrs.evolve(self.team, text="", **changes))

    # Drawing.

    def body(self) -> ComposeResult:
        with Container(id="builder"):
            yield Panel(self._paint_list, id="catalogue")
            yield Panel(self._paint_side, id="side")
            yield Panel(self._paint_team, id="members")
            yield Panel(self._paint_coverage, id="coverage")
            yield Panel(self._paint_extras, id="extras")

    def heading(self, width: int) -> tuple[Words, Words]:
        return self.named(), Span(self._format.name, "strong", FORMAT.click)

    def own_hints(self) -> Sequence[Key]:
        return {
            Part.LIST: [ENTER.says("add"), SEARCH, SORT, TAB.says("team")],
            Part.TEAM: [ENTER.says("lead"), REMOVE, TAB.says("items")],
            Part.EXTRAS: [ENTER.says("change"), REMOVE, TAB.says("list")],
        }[self._part]

    def _box(
        self, part: Part, rows: list[Line], size: tuple[int, int], title: str, note: Words, foot: Words = ""
    ) -> list[Line]:
        focused = part is self._part
        return framed(
            rows, size, Span(title, "key" if focused else "strong"), note, foot, "warn" if focused else "frame", 0
        )

    def _paint_list(self, width: int, height: int) -> list[Line]:
        self.cards.taken = {card.name for card in self.team.pokemon}
        strip = 0 if not self.host.look.pictures or height < 26 else 4 if height < 36 else 9
        members = [one._replace(action=Row(self._members, slot)) for slot, one in enumerate(named(self.team.pokemon))]
        if self._candidate:
            members.append(Standing(self._candidate, [warn(f"{self._candidate.name}?")], faded=True))
        return [*self.cards.rows(width, height - strip, self._part is Part.LIST), *filling(members, width, strip)]

    def _paint_side(self, width: int, height: int) -> list[Line]:
        """On a small screen this panel also stands in for the two that do not fit."""
        pictures = self.host.look.pictures
        if not self.has_class("-roomy") and self._part is Part.EXTRAS:
            return self._paint_extras(width, height)
        if not self.has_class("-roomy") and self._part is Part.TEAM:
            card = card_box(self._card, width, height - 8, pictures=pictures) if self._card else [[]] * (height - 8)
            return [*card, *self._paint_coverage(width, 8)]
        return card_box(self._card, width, height, pictures=pictures) if self._card else framed([], (width, height))

    def _paint_team(self, width: int, height: int) -> list[Line]:
        team, form, inside, candidate = self.team, self._format, width - 3, self._candidate
        rows = []
        for slot in range(max(form.pokemon, len(team.pokemon))):
            row = line(quiet(f"{slot + 1} -"))
            if slot < len(team.pokemon):
                row = team_panels.member_row(slot, team.pokemon[slot], inside - 2, slot < form.pokemon)
            elif candidate and slot == len(team.pokemon):
                row = spread(
                    line(quiet(f"{slot + 1} "), warn(f"{candidate.name}?")), warn(f"+{points(candidate)}"), inside - 2
                )
            rows.append(self._members.row(slot, row, inside, self._part is Part.TEAM))
        rows.append(
            line("  ", team_panels.points_row(self._playing, form, inside - 2, points(candidate) if candidate else 0))
        )
        if not self.has_class("-roomy"):
            names = [card.name for card in (team.terrain, team.weather) if card] + [counted(len(team.items), "item")]
            rows.append(line(Span(f"  {', '.join(names)}", "quiet", Row(self._extra_list, 0))))
        if len(team.pokemon) >= form.pokemon or form.budget_problems(self._playing):
            verdict = team_panels.verdict(self._playing, form)
            rows += wrap(line("  ", verdict), inside, 2)[: max(1, height - 2 - len(rows))]
        return self._box(Part.TEAM, rows, (width, height), "Team", quiet(f"{len(team.pokemon)} of {form.pokemon}"))

    def _paint_coverage(self, width: int, height: int) -> list[Line]:
        members = [*self._playing.pokemon, *([self._candidate] if self._candidate else [])]
        rows = team_panels.coverage_rows(members, self.cards.card_search, width - 4, height - 2)
        note = quiet(f"with {self._candidate.name}" if self._candidate else "")
        return framed(rows, (width, height), strong("Coverage"), note)

    def _extras(self) -> list[Card | None]:
        free = [None] if len(self.team.items) < self._format.items else []
        return [self.team.terrain, self.team.weather, *self.team.items, *free]

    def _paint_extras(self, width: int, height: int) -> list[Line]:
        rows, extras, focused = [], self._extras(), self._part is Part.EXTRAS
        for index, card in enumerate(extras):
            label = ("Terrain", "Weather", "Items", "")[min(index, 3)]
            name = (
                Span(card.name, "strong" if index < 2 + self._format.items else "quiet") if card else quiet("+ add one")
            )
            cost = quiet(card.cost if isinstance(card, Item) else "")
            row = spread(line(fit(quiet(label), 8), name), cost, width - 5)
            rows.append(self._extra_list.row(index, row, width - 3, focused))
        if focused and (card := extras[self._extra_list.selected]):
            rules = wrap(quiet(f"  {rules_text(card)}"), width - 3, 2)
            rows += [[], *rules] if len(rows) + len(rules) < height - 2 else [line(quiet(f"  {brief_text(card)}"))]
        return self._box(
            Part.EXTRAS, rows, (width, height), "Cards", quiet(f"{len(self.team.items)} of {self._format.items} items")
        )

    # Keys and clicks.

    def clicked(self, action: object, clicks: int) -> None:
        if isinstance(action, Row):
            self._part = Part(self._lists.index(action.view))
            if self._part is Part.EXTRAS and self.has_class("-roomy"):
                clicks = 2  # the row was in sight already, so one click opens it
        super().clicked(action, clicks)

    @on(TAB, "next panel: the list, the team, its other cards")
    def next_part(self, by: int) -> None:
        self._part = Part((self._part + by) % len(Part))
        self._members.selected = self._extra_list.selected = 0

    def search(self) -> None:
        self._part = Part.LIST
        super().search()

    @on(LEFT_RIGHT, "filter by type; move a member; change terrain or weather")
    def turn(self, by: int) -> None:
        if self._part is Part.LIST:
            self.cards.turn_type(by)
        elif self._part is Part.TEAM:
            self._move_member(max(0, self._members.selected + by))
        elif self._extra_list.selected < len(_FIELD_CARDS):
            field, kind = _FIELD_CARDS[self._extra_list.selected]
            cards, now = self._library.all(kind), getattr(self.team, field)
            self._change(**{field: cards[((cards.index(now) if now in cards else 0) + by) % len(cards)]})

    def _move_member(self, to: int) -> None:
        members = list(self.team.pokemon)
        if members:
            members.insert(to, members.pop(self._members.selected))
            self._members.selected = min(to, len(members) - 1)
            self._change(pokemon=tuple(members))

    @on(ENTER, "add a Pokémon or item; make a member the lead")
    def confirm(self) -> None:
        if self._part is Part.TEAM:
            self._move_member(0)
        else:
            self.active_list.choose()

    def add_card(self) -> None:
        team, card = self.team, self.cards.card
        if len(team.pokemon) >= self._format.pokemon:
            self.tell("The team is full. Press Tab to go to it, and x to remove a Pokémon.")
        elif card and self._format.budget and card in team.pokemon:
            self.tell(f"{card.name} is already in the team. A budget team can have only one.")
        elif card:
            self._change(pokemon=(*team.pokemon, card))

    def _pick_extra(self) -> None:
        row = self._extra_list.selected
        field, kind = _FIELD_CARDS[row] if row < len(_FIELD_CARDS) else ("items", Item)
        cards, now, items = self._library.all(kind), self._extras()[row], self.team.items

        def pick(card: Card) -> Pick:
            value = (*items[: row - 2], card, *items[row - 1 :]) if kind is Item else card
            cost = quiet(counted(card.cost, "point") if isinstance(card, Item) else "")
            label = spread(line(fit(card.name, 15), quiet(brief_text(card))), cost, 57)
            return Pick(label, lambda: self._change(**{field: value}), rules_text(card))

        self.host.show(
            Picker(field.title(), [pick(card) for card in cards], selected=cards.index(now) if now in cards else 0)
        )

    @on(REMOVE)
    def remove_card(self) -> None:
        members, items = list(self.team.pokemon), list(self.team.items)
        if self._part is Part.EXTRAS and 0 <= self._extra_list.selected - 2 < len(items):
            del items[self._extra_list.selected - 2]
        elif self._part is not Part.EXTRAS and members:
            named = members.index(self._card) if self._card in members else -1
            del members[self._members.selected if self._part is Part.TEAM else named]
        self._change(pokemon=tuple(members), items=tuple(items))

    def fill(self) -> None:
        rng = random.Random()
        team = team_generation.with_pokemon(self.team, self._format, self._library, rng, covering=True)
        team = team_generation.with_items(team, self._format, self._library, rng)
        if team == self.team:
            self.tell("There is nothing left to fill.")
        self.replace(team)

    def make_random(self) -> None:
        self.replace(team_generation.random_team(self._format, self._library, random.Random(), self.team.name))

    def show_cards(self) -> None:
        if self._card:
            self.host.show(team_cards("Card", [self._card], self.host.look))

    @on(FORMAT)
    def next_format(self) -> None:
        forms = list(FORMATS.values())
        if self.team_list.chosen:
            self.tell(f"This game's format is {self._format.name}. Go back to New game to change it.")
        else:
            self._format = forms[(forms.index(self._format) + 1) % len(forms)]

    def battle(self) -> None:
        if problems := self._format.problems(self._playing):
            advice = " Press f to fill it." if len(self.team.pokemon) < self._format.pokemon else ""
            self.tell(sentence(problems[0]) + advice)
        else:
            self.battle_with(self._playing)
