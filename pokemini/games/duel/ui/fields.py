"""One side of the table: the player's line, and a tile for each card in play."""

from pokemini.core.seats import Seat
from pokemini.core.text import Line, Span, Words, joined, line, percent
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Pokemon
from pokemini.games.duel.rules.commands import Use
from pokemini.games.duel.rules.costs import use_cost
from pokemini.games.duel.rules.declaring import walks
from pokemini.games.duel.rules.hit_damage import power
from pokemini.games.duel.rules.odds import span_of
from pokemini.games.duel.rules.state import Fossil, Side, State, Unit, seat_of
from pokemini.games.duel.rules.worth_doing import extra_in
from pokemini.games.duel.text import card_text
from pokemini.games.duel.ui.cards import price, symbols
from pokemini.games.duel.ui.controls import ScrollTo, Tile
from pokemini.games.duel.ui.faces import TONES, edge_tone, face, tone_of, window
from pokemini.games.duel.ui.scene import Scene
from pokemini.ui.table.game_view import CARDS
from pokemini.ui.toolkit.layout import (
    bar,
    beside,
    cell_width,
    centre,
    first_that_fits,
    fit,
    quiet,
    spread,
    strong,
    toned,
    warn,
)

SHORT, TALL, PICTURED, PICTURED_TALL = 4, 7, 11, 15  # a tile's rows
_NARROWEST, _WIDEST = 13, 23
_COUNTS = 21  # columns for the sizes of the hand and the library


def _energy(side: Side, width: int) -> Line:
    """Each type by its letter and its name, with how much of it is untapped."""

    def counts(named: bool, of: str) -> Line:
        def one(kind: str) -> Line:
            ready, name = side.ready.count(kind), Span(f" {mana.NAMES[kind]}" * named, TONES[kind])
            return line(
                symbols(kind), name, " ", (strong if ready else quiet)(ready), quiet(f"{of}{owned.count(kind)}")
            )

        return joined("  ", map(one, dict.fromkeys(owned)))

    if not (owned := side.mana):
        return line(quiet("no energy"))
    return first_that_fits(
        width,
        line(quiet("untapped energy "), counts(True, " of ")),
        line(quiet("energy "), counts(True, "/")),
        counts(True, "/"),
        counts(False, "/"),
    )


def player_line(scene: Scene, seat: Seat, width: int) -> Line:
    side, most = scene.view.state.side(seat), scene.view.state.rules.life
    life, ahead = max(0, side.life), scene.forecast.life[seat] if scene.forecast else {side.life: 1.0}
    change = scene.badges.get(seat) or warn(f"»{span_of(ahead)}" if set(ahead) != {side.life} else "")
    meter = bar(life, most, 20 if width >= 100 else 10, "good" if 4 * life > most else "bad", life - max(0, min(ahead)))
    left = line(Span(f" {seat.upper():<4} ", f"fill-{seat}"), " ", meter, " ", fit(line(strong(life), change), 8))
    left = line(left, " ", _energy(side, width - cell_width(left) - _COUNTS - 1))
    counts = (("hand", side.hand_size), ("library", side.library_size), ("graveyard", len(side.graveyard)))
    parts = [line(quiet(f"{name} "), warn(n) if name == "library" and n < 5 else str(n)) for name, n in counts]
    choices = (joined("  ", [quiet(side.deck), *parts]), joined("  ", parts), joined("  ", parts[:2]))
    return spread(
        left, toned(line(first_that_fits(width - cell_width(left) - 5, *choices), " "), action=CARDS.click), width
    )


def _part_in_combat(scene: Scene, unit: Unit) -> tuple[Use, int] | None:
    """With its extra energy."""
    state = scene.view.state
    if fighter := state.fighter(unit.id):
        return Use(unit.id, fighter.attack, target=fighter.target, blocks=fighter.blocks), fighter.extra
    for use in scene.draft:
        if use.id == unit.id:
            return use, extra_in(state, unit, use)
    return None


def _hit_text(unit: Unit, number: int | None, extra: int) -> str:
    attack = unit.attack(number)
    return f"{power(unit, attack, extra)}{'x' if attack and card_text.number_text(attack).endswith('x') else ''}"


def _gifts(state: State, unit: Unit, width: int) -> Line:
    """Its abilities that are on now."""
    gifts = [*(["walks"] if walks(state, unit) else []), *filter(unit.has, unit.card.abilities)]
    first = Span("".join(gifts[:1]), "pp")
    return first_that_fits(width, Span(" ".join(gifts), "pp"), first, "" if unit.tapped else fit(first, width))


def _posture(scene: Scene, unit: Unit, width: int) -> tuple[Words, Words, str]:
    """What its bottom edge says at each end, and the tone of its frame."""
    if part := _part_in_combat(scene, unit):
        use, extra = part
        doing = f"blocks {use.blocks}" if use.blocks else f"aims {use.target}" if use.target else "attacks"
        return Span(doing, "fill-warn"), "" if use.target else strong(_hit_text(unit, use.attack, extra)), "warn"
    if unit.wait:
        word = Span(f"waits {unit.wait}", "pp")
    elif unit.tapped:
        word = quiet("tapped")
    else:
        word = Span("new") if unit.settling else Span("free" if unit.free else "ready", "good")
    gifts = _gifts(scene.view.state, unit, width - len(word.text) - 1)
    return word, gifts, "frame" if unit.tapped else f"edge-{unit.seat}"


def _conditions(state: State, unit: Unit, width: int) -> Line:
    held = [(card_text.TAGS[kind], str(count) * state.rules.counters) for kind, count in unit.conditions.items()]
    boost = [f"+{unit.boost}"] if unit.boost else []
    forms = ([*(tag[:letters] + count for tag, count in held), *boost] for letters in (3, 2))
    return first_that_fits(width, *(warn(" ".join(form)) for form in forms), warn("".join(tag[:2] for tag, _ in held)))


def _unit_rows(scene: Scene, unit: Unit, width: int, tall: bool) -> list[Line]:
    state, card, odds = scene.view.state, unit.card, scene.forecast
    health, ahead = max(0, state.health(unit)), odds.health.get(unit.id) if odds else None
    numbers = line(strong(health), quiet(f"/{card.toughness}"))
    size = width - len(unit.id) - cell_width(numbers) - 2
    meter = bar(
        health, card.toughness, size, "good" if 2 * health > card.toughness else "bad", health - min(ahead or [health])
    )
    rows = [line(quiet(unit.id), " ", meter, " ", numbers)]
    held = _conditions(state, unit, width)
    news = line(scene.badges[unit.id]) if unit.id in scene.badges else []
    if odds and ahead and not news:
        news = line(
            Span(f"KO {percent(odds.faints(unit.id))}", "bad strong") if 0 in ahead else warn(f"to {span_of(ahead)}")
        )
    counted = joined(" ", (line(str(unit.paid.count(kind)), symbols(kind)) for kind in dict.fromkeys(unit.paid)))
    paid = first_that_fits(width, *(line(quiet("paid "), form) for form in (symbols(unit.paid), counted)), counted)
    basis = paid if isinstance(card, Pokemon) else line(quiet("hits "), strong(card.power))
    if not tall:
        far = news or held
        return [*rows, spread(basis, far, width) if cell_width(basis) + cell_width(far) < width else far or basis]
    for attack in unit.attacks:
        assert isinstance(card, Pokemon)
        cost = price(card_text.price_text(card, unit.paid, attack), "")
        number = line(" ", strong(card_text.number_text(attack)))
        name = fit(quiet(attack.name), min(len(attack.name), width - cell_width(cost) - cell_width(number) - 1))
        rows.append(spread(line(name, number), cost, width))
    rows += [[]] * (3 - len(rows))
    return [*rows, basis, spread(held, news, width)]


def _text_rows(height: int) -> int:
    """Under a picture."""
    return TALL - 2 if height >= PICTURED_TALL else 3


def _hits(unit: Unit, width: int) -> Line:
    """Each attack's damage, and what is still to be tapped for it where that fits."""
    card = unit.card
    if not isinstance(card, Pokemon):
        return []
    if all(attack.aimed for attack in card.attacks):
        return line(quiet("only aims"))
    numbers = [strong("aim" if a.aimed else card_text.number_text(a)) for a in card.attacks]
    owed = [use_cost(card, unit.paid, attack) for attack in card.attacks]
    priced = joined(
        quiet(", "),
        (line(n, line(quiet(" tap "), symbols(o)) if o else "") for n, o in zip(numbers, owed, strict=True)),
    )
    return first_that_fits(
        width, line(quiet("hits "), priced), priced, line(quiet("hits "), joined(quiet(", "), numbers))
    )


def _tile(scene: Scene, thing: Unit | Fossil, width: int, height: int) -> list[Line]:
    inside, spot, pictured, tall = width - 2, thing.id, height >= PICTURED, height in (TALL, PICTURED_TALL)
    if isinstance(thing, Unit):
        rows, (posture, far, tone) = _unit_rows(scene, thing, inside, tall), _posture(scene, thing, inside)
        if pictured and not tall:
            rows.insert(1, _hits(thing, inside) or _gifts(scene.view.state, thing, inside))
            far = far if thing.attacks or tone == "warn" else ""
        resting = tone == "frame"
    else:
        rows, posture, far, tone, resting = [line(quiet(thing.id))], line(quiet("artifact")), "", "frame", True
    rule = "╍" if isinstance(thing, Unit) and thing.wait else ""
    name = Span(thing.card.name, "quiet" if resting else f"strong {tone_of(thing.card)}")
    if spot == scene.cursor:
        name = Span(f"►{thing.card.name}", "fill-cursor")
    elif spot in scene.marked:
        name = Span(thing.card.name, f"fill-{seat_of(spot)}")
    elif spot in scene.lit:
        name = name._replace(tone=f"{name.tone} under")
    if pictured:
        rows = [*window(thing.card, inside, height - 2 - max(len(rows), _text_rows(height))), *rows]
        tone = tone if tone == "warn" else edge_tone(thing.card)
    rows = face(thing.card, name, rows, (posture, far), (width, height), tone, rule)
    return [toned(row, action=Tile(spot)) for row in rows]


class Field:
    """It remembers how far it is scrolled, and its tiles."""

    def __init__(self, seat: Seat) -> None:
        self._seat, self._first = seat, 0
        self._tiles: dict[str, tuple[object, list[Line]]] = {}

    def _tile(self, scene: Scene, thing: Unit | Fossil, width: int, height: int) -> list[Line]:
        """Moving the cursor changes two tiles at most."""
        state, spot = scene.view.state, thing.id
        chosen = (spot == scene.cursor, spot in scene.marked, spot in scene.lit, scene.badges.get(spot))
        drawn_for = (state, tuple(scene.draft), scene.forecast, chosen, width, height)
        if spot not in self._tiles or self._tiles[spot][0] != drawn_for:
            self._tiles[spot] = drawn_for, _tile(scene, thing, width, height)
        return self._tiles[spot][1]

    def _scroll(self, scene: Scene, labels: list[str], shown: int) -> None:
        fighting = (fighter.id for fighter in scene.view.state.combat)
        wanted = next((spot for spot in (*scene.marked, scene.cursor) if spot in labels), None)
        if wanted is None and scene.cursor is None:
            wanted = next((label for label in fighting if label in labels), None)
        if isinstance(wanted, str):
            self._first = min(max(self._first, labels.index(wanted) - shown + 1), labels.index(wanted))
        self._first = max(0, min(self._first, len(labels) - shown))

    def rows(self, scene: Scene, width: int, height: int) -> list[Line]:
        things, inside = scene.view.state.side(self._seat).bases, width - 2
        if not things:
            empty = centre(Span("nothing in play", "faint"), width)
            return [empty if y == (height - 1) // 2 else [] for y in range(height)]
        tall = height >= TALL and len(things) * (_NARROWEST + 4) <= inside
        pictured = height >= PICTURED and len(things) * _NARROWEST <= inside
        each_deep = TALL if tall else SHORT
        if pictured:
            each_deep = height if tall else min(height, PICTURED_TALL - 1)
        deep = 1 if tall or len(things) * _NARROWEST <= inside else height // SHORT
        across = min(inside // _NARROWEST, -(-len(things) // deep))
        each, shown = (
            min(
                _WIDEST if each_deep in (TALL, PICTURED_TALL) else _NARROWEST + (5 if pictured else 2), inside // across
            ),
            across * deep,
        )
        self._scroll(scene, [thing.id for thing in things], shown)
        tiles = [self._tile(scene, t, each, each_deep) for t in things[self._first : self._first + shown]]
        bands = (
            beside((tile, each) for tile in tiles[start : start + across]) for start in range(0, len(tiles), across)
        )
        rows = [centre(row, inside) for band in bands for row in band]
        blank = [[Span(" " * inside)]] * (height - len(rows))
        rows = [*blank[: len(blank) // 2], *rows, *blank[len(blank) // 2 :]]
        beyond = ((self._first, "‹", self._first - 1), (len(things) - shown - self._first, "›", self._first + shown))

        def margin(y: int, count: int, arrow: str, index: int) -> Span:
            if count <= 0:
                return Span(" ")
            return Span(f"{arrow}{count}{arrow}".ljust(height)[y], "key", ScrollTo(things[index].id))

        return [line(margin(y, *beyond[0]), row, margin(y, *beyond[1])) for y, row in enumerate(rows)]
