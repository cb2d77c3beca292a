"""Choosing among offers: a Starter, a recruit, an evolution, a perk, or what a shop sells."""

from collections.abc import Callable

from pokemini.core.text import Line, Span, counted, line
from pokemini.games.arena.content.cards import Item, Perk, PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.league import battles, picking, run_rules
from pokemini.games.arena.league.run_text import bag, offers_title
from pokemini.games.arena.league.runs import Kind, Offer, Run
from pokemini.games.arena.league.ui.run_parts import (
    labelled,
    member_row,
    opponent_box,
    pokemon_row,
    standing,
    team_box,
    team_rows,
)
from pokemini.games.arena.text.card_text import rules_text
from pokemini.games.arena.ui.cards import card_box, titled
from pokemini.games.arena.ui.line_up import Standing, filling
from pokemini.ui.toolkit.layout import beside, cell_width, framed, quiet, spread, strong, toned, wrap
from pokemini.ui.toolkit.list_view import ListView, Row
from pokemini.ui.toolkit.styles import Look

_LABELS = {Kind.ITEM: "Item", Kind.PERK: "Perk", Kind.RECRUIT: "Recruit", Kind.EVOLUTION: "Evolve"}


def _card(name: str) -> PokemonCard:
    return library().get(PokemonCard, name)


class Offers:
    def __init__(self, run: Run, choose: Callable[[], None], selected: int = 0) -> None:
        self.run = run
        self.list = ListView(lambda: len(run.offers), choose, selected, browsing=True)

    @property
    def chosen(self) -> Offer:
        return self.run.offers[self.list.selected]

    @property
    def verb(self) -> str:
        offer = self.chosen
        return "pay" if offer.price else {Kind.LEAVE: "walk on", Kind.RELEASE: "let it go"}.get(offer.kind, "take it")

    @property
    def _is_for_a_badge(self) -> bool:
        return bool(self.run.badges) and self.run.stop is None and self.chosen.kind is not Kind.RELEASE

    def _parting_words(self, width: int) -> list[Line]:
        beaten = self.run.league.gym[self.run.badges - 1]
        said = line(Span(beaten.leader, beaten.type), quiet(f": {beaten.defeat}"))
        return wrap(said, width) if self._is_for_a_badge and beaten.defeat else []

    def _row(self, offer: Offer, width: int) -> Line:
        if offer.kind is Kind.LEAVE:
            return line("Walk on")
        if offer.kind is Kind.RELEASE:
            return member_row(self.run, offer.card, width)
        is_mixed = len({each.kind for each in self.run.offers} - {Kind.LEAVE}) > 1
        label = quiet(_LABELS.get(offer.kind, "").ljust(8) if is_mixed else "")
        if offer.kind is Kind.EVOLUTION:
            words = line(label, offer.replaces, quiet(" » "), offer.card)
        else:
            words = line(
                label, pokemon_row(_card(offer.card), width - len(label.text)) if offer.is_pokemon else offer.card
            )
        price = Span(str(offer.price), "warn") if offer.price <= self.run.coins else Span(f"({offer.price})", "bad")
        return spread(words, price, width) if offer.price else words

    def _on_offer(self) -> list[Standing]:
        return [
            Standing(
                _card(offer.card),
                [Span(offer.card, "fill-warn" if index == self.list.selected else "")],
                action=Row(self.list, index),
            )
            for index, offer in enumerate(self.run.offers)
            if offer.is_pokemon
        ]

    def _perk_rows(self, perk: Perk, width: int, height: int) -> list[Line]:
        """What it does, and if it picks among attacks, which of the team's."""
        does = [line(quiet("For each Pokémon:")), *wrap(rules_text(perk), width)]
        changed = [(name, picking.changed_attacks(perk, _card(name))) for name in self.run.roster]
        changed = [(name, attacks) for name, attacks in changed if attacks and perk.to != "all"]
        full = [row for name, attacks in changed for row in wrap(line(name, quiet(f" {', '.join(attacks)}")), width, 2)]
        brief = wrap(quiet(f"That is {sum(len(attacks) for _, attacks in changed)} of your attacks."), width)
        hint = [*wrap(Span(perk.text, "good"), width), []] if perk.text else []
        ways = ([*hint, *does, [], *full], [*hint, *does, *brief], [*does, *brief]) if changed else ([*hint, *does],)
        return next((rows for rows in ways if len(rows) <= height), does)

    def _details(self, width: int, height: int, look: Look) -> list[Line]:
        run, offer, inside = self.run, self.chosen, width - 4
        if offer.is_pokemon:
            return card_box(
                _card(offer.card), width if look.pictures else min(64, width), height, pictures=look.pictures
            )
        if offer.kind is Kind.PERK:
            title, rows = offer.card, self._perk_rows(run.league.perk_called(offer.card), inside, height - 2)
        elif offer.kind is Kind.ITEM:
            lasts = "Once played, it is gone." if run.league.road else "You get it back after every battle."
            about = f"Items are played in battle, and you can bring {battles.MOST_ITEMS} to each. {lasts}"
            title, rows = "Item", [*titled(library().get(Item, offer.card), inside), [], *wrap(quiet(about), inside)]
        else:
            title, rows = "Walk on", wrap(f"Go on along the road, with {counted(run.coins, 'coin')}.", inside)
        rows += filling(standing(run, run.roster), inside, height - 2 - len(rows)) if look.pictures else []
        return framed(rows, (width, height), strong(title))

    def _as_a_list(self, width: int, height: int, look: Look) -> list[Line]:
        run, offer, half = self.run, self.chosen, width // 2 if look.pictures else min(56, width // 2)
        inside = half - 4
        rows = [*said, []] if (said := self._parting_words(inside)) else []
        rows += self.list.rows(lambda index: self._row(run.offers[index], inside - 2), inside, height - 2 - len(rows))
        rows += [[], *labelled("Next", line(run.gym.leader, ", ", Span(run.gym.type, run.gym.type)), inside)]
        if offer.kind is Kind.EVOLUTION:
            change = f"{points(_card(offer.replaces))} to {points(_card(offer.card))} points"
            rows += labelled("Grows", f"from {change}", inside)
        if offer.kind is Kind.STARTER:
            rows += labelled("Bag", bag(run_rules.take(run, offer)), inside)
        elif offer.kind is not Kind.RELEASE:
            rows += [[], *team_rows(run, inside, height - 3 - len(rows))]
        rows += filling(self._on_offer(), inside, height - 2 - len(rows)) if look.pictures else []
        coins = quiet(f"you have {counted(run.coins, 'coin')}" if any(each.price for each in run.offers) else "")
        choices = framed(rows, (half, height), Span(offers_title(run), "key"), coins, tone="warn")
        return beside([(choices, half), (self._details(width - half, height, look), width - half)])

    def _as_cards(self, width: int, height: int, look: Look) -> list[Line]:
        """Perks side by side, over the team and the next leader."""
        run, each = self.run, width // len(self.run.offers)
        said = line(*self._parting_words(1000))
        above = [line(" ", Span(offers_title(run), "key"), "  ", said if cell_width(said) + 36 <= width else [])]
        perks = [run.league.perk_called(offer.card) for offer in run.offers]
        texts = [self._perk_rows(perk, each - 4, height - 3 - max(7, height * 2 // 5)) for perk in perks]
        columns = []
        for index, (perk, rows) in enumerate(zip(perks, texts, strict=True)):
            is_chosen = index == self.list.selected
            title = Span(f"► {perk.name} ", "fill-warn") if is_chosen else strong(perk.name)
            box = framed(rows, (each, max(map(len, texts)) + 2), title, tone="warn" if is_chosen else "frame")
            columns.append(([toned(row, action=Row(self.list, index)) for row in box], each))
        above += beside(columns)
        below, half, foe = height - len(above), width // 2, battles.leader(run, run.leg, library())
        ahead = opponent_box(foe, line(quiet("Next: "), strong(foe.name)), half, below, look)
        return [*above, *beside([(team_box(run, width - half, below, look), width - half), (ahead, half)])]

    def are_side_by_side(self, width: int) -> bool:
        return all(offer.kind is Kind.PERK for offer in self.run.offers) and len(self.run.offers) <= width // 24

    def paint(self, width: int, height: int, look: Look) -> list[Line]:
        return (self._as_cards if self.are_side_by_side(width) else self._as_a_list)(width, height, look)
