"""A gym run's screen: the road above, and below it the decision that is due."""

from collections.abc import Sequence

from textual.app import ComposeResult

from pokemini.arena.board import Arena
from pokemini.arena.bots import STYLES
from pokemini.arena.cards import Item, PokemonCard
from pokemini.arena.library import library
from pokemini.arena.teams import QUICK, points
from pokemini.arena.wording import brief_text
from pokemini.box import matches
from pokemini.core.text import Line, Span, Words, counted, joined, line, listed
from pokemini.league import picking, runs
from pokemini.league.run_files import RunFile
from pokemini.league.runs import Kind, Offer, Run
from pokemini.ui import launch
from pokemini.ui.arena.board import arena_picture
from pokemini.ui.arena.builder import team_cards
from pokemini.ui.arena.cards import card_box, titled, type_names
from pokemini.ui.dialogs import Reader
from pokemini.ui.lines import (
    beside,
    centre,
    first_that_fits,
    fit,
    framed,
    position,
    quiet,
    right,
    selectable,
    spread,
    strong,
    window,
    wrap,
)
from pokemini.ui.panel import Panel
from pokemini.ui.parts import page_title
from pokemini.ui.screen import FullPage, Hint, key

_ROAD_ROWS = 4
_CUP = ("▄▄▄▄▄▄▄▄▄", "█ ▀███▀ █", " ▀▄███▄▀ ", "    █    ", "  ▄███▄  ")
_TITLES = {Kind.STARTER: "Choose your Starter", Kind.COMPANION: "Choose a companion"}


def badges(run: Run) -> Line:
    marks = (
        Span("◊", f"strong {gym.type}") if index < run.badges else quiet("∙")
        for index, gym in enumerate(run.league.gym)
    )
    return joined(" ", marks)


def road(run: Run, room: int) -> list[Line]:
    """Towns' names lie above and below in turn, so that each has two steps' width."""
    gyms = run.league.gym
    step = min(14, (room - 14) // max(1, len(gyms) - 1))
    left = (room - step * (len(gyms) - 1) - 3) // 2
    names, way = ([Span("")], [Span("")]), [Span(" " * left)]
    for index, gym in enumerate(gyms):
        won, here = index < run.badges, index == run.badges
        way += [Span("━" * (step - 3), "good" if won or here else "frame")] * bool(index and (won or here))
        way += [Span("─" * (step - 3), "frame")] * bool(index and not (won or here))
        way.append(Span("(◊)", f"strong {gym.type}") if won else Span("(►)", "fill-warn") if here else quiet("( )"))
        row, town = names[index % 2], gym.town[: 2 * step - 1]
        start = left + index * step + 1 - len(town) // 2
        row += [
            Span(" " * (start - sum(len(span.text) for span in row))),
            Span(town, "key" if here else gym.type if won else "quiet"),
        ]
    return [names[0], way, names[1], []]


def _pokemon_row(card: PokemonCard, room: int) -> Line:
    types = first_that_fits(room - 14, type_names(card.types), type_names(card.types, letters=3))
    return spread(line(fit(card.name, 11), types), quiet(points(card)), room)


class RunPage(FullPage):
    BINDINGS = [
        key("up,k", "step(-1)", "previous row"),
        key("down,j", "step(1)", "next row"),
        key("enter", "go_on", "take the offer, or start the battle"),
        key("space", "tick", "put a Pokémon or an item in or out; the first picked leads"),
        key("c", "cards", "the leader's cards and yours, in full"),
        key("a", "arena", "the next arena"),
    ]

    def __init__(self, file: RunFile) -> None:
        super().__init__()
        file.check_cards()
        if (run := file.settled()) != file.run:
            file.keep(run)
        self._file, self._cards = file, library()
        self._start_deciding()

    @property
    def run(self) -> Run:
        return self._file.run

    def _start_deciding(self) -> None:
        self._selected = 0
        self._fighters = [self.run.roster.index(name) for name in picking.fighters(self.run, self._cards)]
        self._items = picking.items(self.run, self._cards)
        self._in_battle = matches.has_game(self._file.log)

    def _card(self, name: str) -> PokemonCard:
        return self._cards.get(PokemonCard, name)

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        run = self.run
        left = run.league.lives - run.losses
        lives = line(Span(f"{left} of {run.league.lives} lives", "good" if left > 1 else "bad"))
        return line(page_title("GYM RUN"), f" {run.league.name}"), line(badges(run), "   ", lives)

    def hints(self) -> Sequence[Hint]:
        back, looks = Hint("Esc", "back", "escape"), [Hint("c", "cards", "c"), Hint("a", "arena", "a")]
        if self.run.is_over:
            return [Hint("Enter", "back to the League", "enter")]
        if self.run.offers:
            return [Hint("Enter", "take it", "enter"), Hint("Up/Down", "compare", "down"), *looks, back]
        if self._in_battle:
            return [Hint("Enter", "go on with the battle", "enter"), *looks, back]
        return [
            Hint("Enter", "battle", "enter"),
            Hint("Up/Down", "choose"),
            Hint("Space", "in or out", "space"),
            *looks,
            back,
        ]

    def _paint(self, room: int, height: int) -> list[Line]:
        paint = self._paint_end if self.run.is_over else self._paint_offers if self.run.offers else self._paint_gym
        return [*road(self.run, room), *paint(room, height - _ROAD_ROWS)]

    # Offers.

    def _offer_row(self, offer: Offer, room: int) -> Line:
        if offer.kind is Kind.ITEM:
            return line(quiet("Item     "), offer.card)
        if offer.kind is Kind.EVOLUTION:
            return line(quiet("Evolve   "), offer.replaces, quiet(" » "), offer.card)
        label = "Recruit  " * (offer.kind is Kind.RECRUIT)
        return line(quiet(label), _pokemon_row(self._card(offer.card), room - len(label)))

    def _paint_offers(self, room: int, height: int) -> list[Line]:
        run, half = self.run, min(56, room // 2)
        offer, inside = run.offers[self._selected], half - 4
        rows = [
            selectable(self._offer_row(o, inside - 2), inside, i == self._selected, f"point({i})")
            for i, o in enumerate(run.offers)
        ]
        if offer.kind not in _TITLES:
            beaten = run.league.gym[run.badges - 1]
            rows = [*wrap(line(Span(beaten.leader, beaten.type), quiet(f": {beaten.defeat}")), inside), [], *rows]
            title = f"The {beaten.badge} Badge, and a reward"
        else:
            title = _TITLES[offer.kind] + f", {len(run.roster)} of {runs.COMPANIONS}" * bool(run.roster)
        rows += [[], line(quiet("Next  "), run.gym.leader, ", ", Span(run.gym.type, run.gym.type))]
        rows += wrap(line(quiet("Team  "), listed(run.roster)), inside, 6) + wrap(
            line(quiet("Bag   "), listed(runs.take(run, offer).bag if offer.kind is Kind.STARTER else run.bag)),
            inside,
            6,
        )
        if offer.kind is Kind.ITEM:
            about = [
                *titled(self._cards.get(Item, offer.card), room - half - 4),
                [],
                *wrap(quiet("You have it afresh in every battle. Three items go into each."), room - half - 4),
            ]
            shown = framed(about, (room - half, height), strong("Item"))
        else:
            shown = card_box(self._card(offer.card), min(64, room - half), height)
        return beside([(framed(rows, (half, height), Span(title, "key"), tone="warn"), half), (shown, room - half)])

    # Before a gym.

    def _own_rows(self, room: int) -> list[Line]:
        run, rows = self.run, []
        foes = run.gym.team(self._cards).pokemon
        for index, card in enumerate(map(self._card, run.roster)):
            place = Span(f"[{self._fighters.index(index) + 1}] ", "good") if index in self._fighters else quiet("[ ] ")
            edge = picking.edge(card, foes)
            sign = Span(" ▴", "good") if edge >= 1 else Span(" ▾", "bad") if edge <= -1 else Span("  ")
            rows.append(line(place, _pokemon_row(card, room - 6), sign))
        for index, name in enumerate(run.bag):
            tick = Span("[x] ", "good") if index in self._items else quiet("[ ] ")
            rows.append(line(tick, fit(name, 14), quiet(brief_text(self._cards.get(Item, name)))))
        return rows

    def _paint_gym(self, room: int, height: int) -> list[Line]:
        gym, own = self.run.gym, 40 if room < 100 else 44
        rows = self._own_rows(own - 6)
        shown = window(len(rows), self._selected, height - 4)
        rows = [selectable(rows[i], own - 4, i == self._selected, f"tick({i})") for i in shown]
        rows += [
            *[[]] * (height - 3 - len(rows)),
            line(Span("▴", "good"), Span("▾", "bad"), quiet(" how the types lean here")),
        ]
        yours = framed(
            rows,
            (own, height),
            Span("Who fights?", "key"),
            position(self._selected, len(self.run.roster) + len(self.run.bag), height - 4),
            tone="warn",
        )
        inside, team, arena = room - own - 4, gym.team(self._cards), self._cards.get(Arena, gym.arena)
        told = [*wrap(quiet(f'"{gym.greeting}"' * bool(gym.greeting)), inside), []]
        told += [
            line(fit(card.name, 12), fit(type_names(card.types), 17), right(quiet(points(card)), 3))
            for card in team.pokemon
        ]
        told += [[], *wrap(line(quiet("Style  "), strong(gym.style), f". {STYLES[gym.style].__doc__}"), inside, 7)]
        told += wrap(
            line(quiet("Brings "), f"{gym.terrain}, {gym.weather}, {counted(len(gym.items), 'item')}"), inside, 7
        )
        told += wrap(line(quiet("Arena  "), Span(arena.name, "strong", "arena"), f". {arena.text}"), inside, 7)
        if (spare := height - 3 - len(told)) >= 10 and inside >= 52:
            told += [[], *arena_picture(arena, inside, spare)]
        title = line(strong(gym.leader), quiet(f" of {gym.town}"))
        return beside([(yours, own), (framed(told, (room - own, height), title, Span(gym.type, gym.type)), room - own)])

    # The end.

    def _paint_end(self, room: int, height: int) -> list[Line]:
        run, gym = self.run, self.run.gym
        if run.is_won:
            cup = [] if self.pokemini.look.ascii else [line(Span(row, "warn")) for row in _CUP]
            rows = [
                *cup,
                line(Span(" HALL OF FAME ", "fill-warn")),
                line(strong(self.pokemini.player_name), f", champion of {run.league.name}"),
            ]
            rows += [line(quiet(f'{gym.leader}: "{gym.defeat}"')), []]
        else:
            rows = [
                [],
                line(Span(" THE RUN IS OVER ", "fill-path")),
                [],
                line(f"{gym.leader} stopped you in {gym.town}, with {counted(run.badges, 'badge')}."),
                [],
            ]
        rows += [_pokemon_row(self._card(name), 30) for name in run.fighters if self._cards.find(PokemonCard, name)]
        others = [name for name in run.roster if name not in run.fighters]
        rows += wrap(quiet(f"with {listed(others)}" * bool(others)), room - 8)
        rows += [[], line(quiet(f"{run.badges} won, {run.losses} lost"))]
        return [centre(row, room) for row in rows]

    # Keys.

    def action_step(self, by: int) -> None:
        self._selected = (self._selected + by) % (len(self.run.offers) or len(self.run.roster) + len(self.run.bag))

    def action_point(self, index: int) -> None:
        self._selected = index

    async def clicked(self, action: str, clicks: int) -> None:
        await super().clicked(action, clicks)
        if clicks == 2 and action.startswith("point"):
            self.action_go_on()

    def action_tick(self, index: int | None = None) -> None:
        if self.run.offers or self.run.is_over or self._in_battle:
            return
        self._selected = index = self._selected if index is None else index
        is_item = index >= len(self.run.roster)
        chosen, at = (self._items, index - len(self.run.roster)) if is_item else (self._fighters, index)
        if at in chosen:
            chosen.remove(at)
        else:  # the last one picked makes room
            chosen[(QUICK.items if is_item else QUICK.pokemon) - 1 :] = [at]

    def action_go_on(self) -> None:
        app, run = self.pokemini, self.run
        if run.is_over:
            app.back()
        elif run.offers:
            with launch.telling_faults(app):
                self._file.keep(runs.take(run, run.offers[self._selected]))
            self._start_deciding()
        elif matches.has_game(self._file.log):
            launch.resume(app, self._file.log)
        elif len(self._fighters) < min(QUICK.pokemon, len(run.roster)):
            self.tell(f"Choose {QUICK.pokemon} Pokémon, with Space.")
        else:
            fighters, items = [run.roster[i] for i in self._fighters], [run.bag[i] for i in self._items]
            launch.open_with_notices(app, lambda: self._file.battle(fighters, items, app.player_name))
            if self.run != run:
                self._start_deciding()

    def action_cards(self) -> None:
        foes = self.run.gym.team(self._cards).pokemon
        self.app.push_screen(
            team_cards(f"{self.run.gym.leader}'s, then yours", [*foes, *map(self._card, self.run.roster)])
        )

    def action_arena(self) -> None:
        arena = self._cards.get(Arena, self.run.gym.arena)
        self.app.push_screen(Reader(arena.name, lambda room: arena_picture(arena, room, arena.board.grid.height + 1)))
