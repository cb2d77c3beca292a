"""The team builder."""

import random
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any

import attrs
from textual.app import ComposeResult
from textual.containers import Container

from pokemini.arena import drafting
from pokemini.arena.cards import Card, Item, PokemonCard, TerrainCard, Weather
from pokemini.arena.library import library
from pokemini.arena.search import Catalogue
from pokemini.arena.teams import FORMATS, Format, Team, points
from pokemini.arena.wording import brief_text, rules_text
from pokemini.core.text import Line, Span, Words, counted, line, sentence
from pokemini.ui.arena import team_panels, transfer
from pokemini.ui.arena.cards import card_box
from pokemini.ui.arena.catalogue import PokemonList
from pokemini.ui.dialogs import Pick, Picker, Reader
from pokemini.ui.editor import Editor
from pokemini.ui.lines import beside, fit, framed, quiet, selectable, spread, strong, warn, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.screen import Hint, action_arguments, key
from pokemini.ui.transfer import TransferShelf


class Part(IntEnum):
    LIST = 0
    TEAM = 1
    EXTRAS = 2


_FIELD_CARDS: tuple[tuple[str, type[Card]], ...] = (("terrain", TerrainCard), ("weather", Weather))


def team_cards(title: str, cards: Sequence[PokemonCard]) -> Reader:
    def rows(room: int) -> list[Line]:
        pairs = (cards[start : start + 2] for start in range(0, len(cards), 2))
        each = room // min(2, max(1, len(cards)))
        return [row for pair in pairs for row in beside((card_box(card, each), each) for card in pair)]

    return Reader(title, rows, widest=110 if len(cards) > 1 else 64)


class BuilderPage(Editor[Team]):
    BINDINGS = [
        key("tab", "part(1)", "next panel: the list, the team, its other cards"),
        key("shift+tab", "part(-1)"),
        key("left", "turn(-1)"),
        key("right", "turn(1)", "filter by type; move a member; change terrain or weather"),
        key("enter,space", "enter", "add a Pokémon or item; make a member the lead"),
        key("x", "remove", "remove"),
        key("delete,backspace", "remove"),
        key("f", "fill", "fill the rest for me"),
        key("r", "random", "a random team"),
        key("c", "cards", "the full card"),
        key("F", "format", "check against another format"),
        key("p", "print", "print its cards and pieces, for a real table"),
    ]
    cards: PokemonList
    needs = "Add a Pokémon first."

    def __init__(
        self, team: Team, path: Path | None, form: Format, shelf: TransferShelf, changed: bool = False
    ) -> None:
        self._form, self._library = form, library()
        super().__init__(team, path, shelf, PokemonList(Catalogue(self._library.all(PokemonCard))), changed)
        self._part = Part.LIST
        self._row = 0

    @property
    def is_empty(self) -> bool:
        return not self.team.pokemon

    def imported(self, team: Team) -> Team:
        return attrs.evolve(self.team, text="", pokemon=team.pokemon)

    @property
    def _playing(self) -> Team:
        return drafting.trimmed(self.team, self._form)

    @property
    def _card(self) -> PokemonCard | None:
        if self._part is Part.TEAM and self._row < len(self.team.pokemon):
            return self.team.pokemon[self._row]
        return self.cards.card

    @property
    def _candidate(self) -> PokemonCard | None:
        has_room = self._part is Part.LIST and len(self.team.pokemon) < self._form.pokemon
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

    def heading(self, room: int) -> tuple[Words, Words]:
        return self.named(), Span(self._form.name, "strong", "format")

    def hints(self) -> Sequence[Hint]:
        return [*super().hints(), *[Hint("p", "print", "p")] * (not self.pokemini.remote and not self.cards.searching)]

    def own_hints(self) -> Sequence[Hint]:
        own = {
            Part.LIST: [Hint("Enter", "add", "enter"), Hint("/", "search", "slash"), Hint("o", "sort", "o")],
            Part.TEAM: [Hint("Enter", "lead", "enter"), Hint("x", "remove", "x")],
            Part.EXTRAS: [Hint("Enter", "change", "enter"), Hint("x", "remove", "x")],
        }[self._part]
        return [*own, Hint("Tab", ("team", "items", "list")[self._part], "tab")]

    def _box(
        self, part: Part, rows: list[Line], size: tuple[int, int], title: str, note: Words, foot: Words = ""
    ) -> list[Line]:
        focused = part is self._part
        return framed(
            rows, size, Span(title, "key" if focused else "strong"), note, foot, "warn" if focused else "frame", 0
        )

    def _paint_list(self, room: int, height: int) -> list[Line]:
        self.cards.taken = {card.name for card in self.team.pokemon}
        return self.cards.rows(room, height, self._part is Part.LIST)

    def _paint_side(self, room: int, height: int) -> list[Line]:
        """On a small screen this panel also stands in for the two that do not fit."""
        if not self.has_class("-roomy") and self._part is Part.EXTRAS:
            return self._paint_extras(room, height)
        if not self.has_class("-roomy") and self._part is Part.TEAM:
            card = card_box(self._card, room, height - 8) if self._card else [[]] * (height - 8)
            return [*card, *self._paint_coverage(room, 8)]
        return card_box(self._card, room, height) if self._card else framed([], (room, height))

    def _paint_team(self, room: int, height: int) -> list[Line]:
        team, form, inside, candidate = self.team, self._form, room - 3, self._candidate
        rows = []
        for slot in range(max(form.pokemon, len(team.pokemon))):
            row = line(quiet(f"{slot + 1} -"))
            if slot < len(team.pokemon):
                row = team_panels.member_row(slot, team.pokemon[slot], inside - 2, slot < form.pokemon)
            elif candidate and slot == len(team.pokemon):
                row = spread(
                    line(quiet(f"{slot + 1} "), warn(f"{candidate.name}?")), warn(f"+{points(candidate)}"), inside - 2
                )
            rows.append(selectable(row, inside, self._part is Part.TEAM and slot == self._row, f"point(1, {slot})"))
        rows.append(
            line("  ", team_panels.points_row(self._playing, form, inside - 2, points(candidate) if candidate else 0))
        )
        if not self.has_class("-roomy"):
            names = [card.name for card in (team.terrain, team.weather) if card] + [counted(len(team.items), "item")]
            rows.append(line(Span(f"  {', '.join(names)}", "quiet", "point(2, 0)")))
        if len(team.pokemon) >= form.pokemon or form.budget_problems(self._playing):
            verdict = team_panels.verdict(self._playing, form)
            rows += wrap(line("  ", verdict), inside, 2)[: max(1, height - 2 - len(rows))]
        return self._box(Part.TEAM, rows, (room, height), "Team", quiet(f"{len(team.pokemon)} of {form.pokemon}"))

    def _paint_coverage(self, room: int, height: int) -> list[Line]:
        members = [*self._playing.pokemon, *([self._candidate] if self._candidate else [])]
        rows = team_panels.coverage_rows(members, self.cards.catalogue, room - 4)
        note = quiet(f"with {self._candidate.name}" if self._candidate else "")
        return framed(rows, (room, height), strong("Coverage"), note)

    def _extras(self) -> list[Card | None]:
        free = [None] * (len(self.team.items) < self._form.items)
        return [self.team.terrain, self.team.weather, *self.team.items, *free]

    def _paint_extras(self, room: int, height: int) -> list[Line]:
        rows, extras, focused = [], self._extras(), self._part is Part.EXTRAS
        for index, card in enumerate(extras):
            label = ("Terrain", "Weather", "Items", "")[min(index, 3)]
            name = (
                Span(card.name, "strong" if index < 2 + self._form.items else "quiet") if card else quiet("+ add one")
            )
            cost = quiet(card.cost if isinstance(card, Item) else "")
            row = spread(line(fit(quiet(label), 8), name), cost, room - 5)
            rows.append(selectable(row, room - 3, focused and index == self._row, f"point(2, {index})"))
        if focused and (card := extras[min(self._row, len(extras) - 1)]):
            told = wrap(quiet(f"  {rules_text(card)}"), room - 3, 2)
            rows += [[], *told] if len(rows) + len(told) < height - 2 else [line(quiet(f"  {brief_text(card)}"))]
        return self._box(
            Part.EXTRAS, rows, (room, height), "Cards", quiet(f"{len(self.team.items)} of {self._form.items} items")
        )

    # Keys and clicks.

    async def clicked(self, action: str, clicks: int) -> None:
        await super().clicked(action, clicks)
        name, numbers = action_arguments(action)
        if name == "point" and (clicks == 2 or (numbers[0] == Part.EXTRAS and self.has_class("-roomy"))):
            self.action_remove() if numbers[0] == Part.TEAM else self.action_enter()

    def wheeled(self, panel: Panel, by: int) -> None:
        if panel.id == "catalogue":
            self._part = Part.LIST
        self.action_step(by * (3 if self._part is Part.LIST else 1))

    def action_point(self, part: int, row: int) -> None:
        self._part = Part(part)
        if self._part is Part.LIST:
            self.cards.selected = row
        else:
            self._row = row
        self.action_step(0)

    def action_part(self, by: int) -> None:
        self._part, self._row = Part((self._part + by) % len(Part)), 0

    def action_step(self, by: int) -> None:
        if self._part is Part.LIST:
            self.cards.step(by)
        else:
            count = len(self.team.pokemon if self._part is Part.TEAM else self._extras())
            self._row = max(0, min(count - 1, self._row + by))

    def action_search(self) -> None:
        self._part = Part.LIST
        super().action_search()

    def action_turn(self, by: int) -> None:
        if self._part is Part.LIST:
            self.action_type(by)
        elif self._part is Part.TEAM:
            self._move_member(max(0, min(len(self.team.pokemon) - 1, self._row + by)))
        elif self._row < len(_FIELD_CARDS):
            field, kind = _FIELD_CARDS[self._row]
            cards, now = self._library.all(kind), getattr(self.team, field)
            self._change(**{field: cards[((cards.index(now) if now in cards else 0) + by) % len(cards)]})

    def _move_member(self, to: int) -> None:
        members = list(self.team.pokemon)
        if members:
            members.insert(to, members.pop(self._row))
            self._row = to
            self._change(pokemon=tuple(members))

    def action_enter(self) -> None:
        team, card = self.team, self.cards.card
        if self._part is Part.TEAM:
            self._move_member(0)
        elif self._part is Part.EXTRAS:
            self._pick_extra(self._row)
        elif len(team.pokemon) >= self._form.pokemon:
            self.tell("The team is full. Tab goes to it, and x removes a member.")
        elif card and self._form.budget and card in team.pokemon:
            self.tell(f"Budget needs different species, and {card.name} is in the team.")
        elif card:
            self._change(pokemon=(*team.pokemon, card))

    def _pick_extra(self, row: int) -> None:
        field, kind = _FIELD_CARDS[row] if row < len(_FIELD_CARDS) else ("items", Item)
        cards, now, items = self._library.all(kind), self._extras()[row], self.team.items

        def pick(card: Card) -> Pick:
            value = (*items[: row - 2], card, *items[row - 1 :]) if kind is Item else card
            cost = quiet(counted(card.cost, "point") if isinstance(card, Item) else "")
            label = spread(line(fit(card.name, 15), quiet(brief_text(card))), cost, 57)
            return Pick(label, lambda: self._change(**{field: value}), rules_text(card))

        self.app.push_screen(
            Picker(field.title(), [pick(card) for card in cards], selected=cards.index(now) if now in cards else 0)
        )

    def action_remove(self) -> None:
        members, items = list(self.team.pokemon), list(self.team.items)
        if self._part is Part.EXTRAS and 0 <= self._row - 2 < len(items):
            del items[self._row - 2]
        elif self._part is not Part.EXTRAS and members:
            named = members.index(self._card) if self._card in members else -1
            del members[self._row if self._part is Part.TEAM else named]
        self._change(pokemon=tuple(members), items=tuple(items))

    def action_fill(self) -> None:
        rng = random.Random()
        team = drafting.with_pokemon(self.team, self._form, self._library, rng, covering=True)
        team = drafting.with_items(team, self._form, self._library, rng)
        if team == self.team:
            self.tell("There is nothing left to fill.")
        self.replace(team)

    def action_random(self) -> None:
        self.replace(drafting.random_team(self._form, self._library, random.Random(), self.team.name))

    def action_cards(self) -> None:
        if self._card:
            self.app.push_screen(team_cards("Card", [self._card]))

    def action_format(self) -> None:
        forms = list(FORMATS.values())
        if self.shelf.chosen:
            self.tell(f"This game is {self._form.name}. The new-game screen changes that.")
        else:
            self._form = forms[(forms.index(self._form) + 1) % len(forms)]
            self.action_step(0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "print" and self.pokemini.remote)

    def action_print(self) -> None:
        if self.team.pokemon:
            transfer.offer_kit(self, self.team)
        else:
            self.tell(self.needs)

    def action_battle(self) -> None:
        if problems := self._form.problems(self._playing):
            self.tell(sentence(problems[0]) + " Press f to fill it." * (len(self.team.pokemon) < self._form.pokemon))
        else:
            self.battle_with(self._playing)
