"""Each question that the game can ask a person, as a menu with its odds."""

from collections.abc import Callable, Sequence

from pokemini.core.text import Line, Span, counted, joined, line, percent
from pokemini.games.journey.content.board import Trail
from pokemini.games.journey.content.cards import FACES, Colour, Effect, catching_faces
from pokemini.games.journey.content.packs import RIVAL
from pokemini.games.journey.rules import battles, odds, trading, upkeep
from pokemini.games.journey.rules.commands import ACCEPT, CANCEL, DICE, END, PASS, Command, Verb
from pokemini.games.journey.rules.state import GOAL, Corner, Names, Offer, State, Step, Trainer
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text import card_text
from pokemini.games.journey.text.card_text import chip_name, who
from pokemini.games.journey.ui import panels
from pokemini.games.journey.ui.scene import Menu, MenuRow
from pokemini.ui.toolkit.layout import fit, quiet, right, strong

_PLACE = 16


def _commands(view: View, verb: Verb) -> list[Command]:
    return [command for command in view.legal if command.verb is verb]


def _event(state: State, effect: Effect) -> tuple[Span, list[Line]]:
    name = next((card.name for card in state.kit.events if card.effect is effect), "Event")
    return Span(name, "key"), [line(card_text.EFFECTS[effect])]


def _pick(view: View) -> Menu:
    rows = [MenuRow([], command) for command in view.legal]
    if view.state.step is Step.DUNGEON:
        title, above = _event(view.state, Effect.DUNGEON)
        return Menu(title, rows, [*above, card_text.prospect_line(view.state, Colour.YELLOW, view.me), []], across=True)
    return Menu(
        line(who(view.me.seat), strong(": pick your Starter")), rows, note=quiet("all are facedown"), across=True
    )


def _place_row(view: View, space: str, way: Trail = (), command: Command | None = None) -> MenuRow:
    name = view.state.kit.board.at[space].name
    full, brief = (card_text.space_line(view.state, space, view.me, brief) for brief in (False, True))
    return MenuRow(
        line(fit(name, _PLACE), full), command, way, spot=space, brief=line(fit(name, _PLACE - 1), " ", brief)
    )


def _best_odds(view: View, seat: str) -> Line:
    state, me = view.state, view.me
    if state.stadium:
        return line(quiet("in the arena"))
    fight = odds.fight(state, me, odds.strongest(state, me), odds.best_cards(state, me), seat)
    return line(f"at best {fight.mine} v {fight.theirs}: ", _chances(fight))


def _chances(fight: odds.Fight) -> Line:
    armed = quiet(f", {percent(fight.armed)} against cards" if fight.armed != fight.bare else "")
    return line(strong(percent(fight.bare)), armed)


def _chips_to_take(state: State, seat: str) -> list[Line]:
    """Those that a trade could bring, the most PP first; then the same with ever more of them only counted."""
    pairs = trading.swaps(state, state.trainers[seat], state.step is Step.SWAP)
    names = sorted(dict.fromkeys(take for _, take in pairs), key=lambda name: -state.kit.chip[name].pp)
    counted_in_part = (
        line(card_text.chip_names(state.kit, names[:shown]), quiet(f" and {len(names) - shown} more"))
        for shown in range(len(names) - 1, 0, -1)
    )
    return [card_text.chip_names(state.kit, names), *counted_in_part, line(quiet(counted(len(names), "chip")))]


def _approach_rows(view: View) -> list[MenuRow]:
    rows = []
    for command in view.legal:
        if command.verb in (Verb.TRADE, Verb.BATTLE):
            seat, fights = command.names[0], command.verb is Verb.BATTLE
            name = fit(line("Battle " if fights else "Trade with ", who(seat)), _PLACE)
            first, *shorter = [_best_odds(view, seat)] if fights else _chips_to_take(view.state, seat)
            rows.append(MenuRow(line(name, first), command, shorter=[line(name, each) for each in shorter]))
    return rows


def _move(view: View) -> Menu:
    state = view.state
    rows = [_place_row(view, end, way) for end, way in odds.landings(state).items()]
    rows += _approach_rows(view)
    for seat, way in odds.meetings_ahead(state).items():
        name = fit(line("Meet ", who(seat)), _PLACE)
        fight = [] if battles.obstacle(state, state.trainers[seat]) else line("battle, ", _best_odds(view, seat))
        trade = line("trade" if trading.swaps(state, state.trainers[seat], False) else "")
        about = joined(" or ", (part for part in (trade, fight) if part and part[0].text))
        rows.append(MenuRow(line(name, about), way=way, meets=True, brief=line(name, state.kit.board.at[way[-1]].name)))
    return Menu(strong("Where to?"), rows, under_map=True)


def chip_facts(state: State, name: str, team: Names) -> list[Line]:
    chip = state.kit.chip[name]
    facts = line(strong(chip.pp), " PP   strength ", strong(chip.strength))
    gain = Span("   completes a group", "good") if name in odds.completing(state, team) else ""
    groups = state.kit.groups_with[name][:3]
    return [line(facts, gain), *(card_text.group_line(state, group, (*team, name)) for group in groups)]


def dice_row(state: State, chip: str, ball: str | None = None) -> Line:
    faces = catching_faces(state.kit.chip[chip], state.kit.item[ball] if ball else None)
    shown = (Span(f"[{face}]", "good") if face in faces else Span(" - ", "faint") for face in FACES)
    name = state.kit.item[ball].name if ball else "No Ball"
    return line(fit(name, 13), *shown, right(strong(percent(odds.catch_chance(state, chip, ball))), 6))


def chip_box(state: State, name: str, above: Sequence[Line], rows: Sequence[MenuRow] = ()) -> Menu:
    chip = state.kit.chip[name]
    tone = f"chip-{chip.colour}"
    return Menu(Span(name, f"{tone} strong"), rows, above, note=quiet(f"{chip.colour} chip"), tone=tone, chips=[chip])


def quarry_box(state: State, rows: Sequence[MenuRow] = (), more: Sequence[Line] = ()) -> Menu:
    assert state.quarry is not None
    name = state.quarry.chip
    above = [*chip_facts(state, name, state.mover.team), *more]
    return chip_box(state, name, above, rows)


def _catch(view: View) -> Menu:
    assert view.state.quarry is not None
    chip = view.state.quarry.chip
    throws = sorted(view.legal, key=lambda command: odds.catch_chance(view.state, chip, *command.names))
    rows = [MenuRow(dice_row(view.state, chip, *command.names), command) for command in throws]
    return quarry_box(view.state, rows, [[]])


def _revival_rows(view: View, verb: Verb, words: str) -> list[MenuRow]:
    kit = view.state.kit
    return [
        MenuRow(line(words, fit(chip_name(kit, c.names[0]), 12), Span(f"+{kit.chip[c.names[0]].pp} PP", "good")), c)
        for c in _commands(view, verb)
    ]


def _revive(view: View) -> Menu:
    state, rows = view.state, _revival_rows(view, Verb.REVIVE, "Revive ")
    if DICE in view.legal:
        chance, pp = len(upkeep.REVIVES_ALL) / len(FACES), sum(state.kit.chip[name].pp for name in view.me.down)
        rows.append(MenuRow(line(f"Dice Challenge: {percent(chance)} for all, ", Span(f"+{pp} PP", "good")), DICE))
    return Menu(strong(state.kit.board.at[view.me.at].name), [*rows, MenuRow(line("Revive nobody"), PASS)])


def potions(view: View) -> Menu:
    return Menu(strong("Play a Potion"), _revival_rows(view, Verb.POTION, "Revive "))


def _end(view: View) -> Menu:
    state, rows = view.state, _revival_rows(view, Verb.POTION, "Potion on ")
    for command in _commands(view, Verb.DISCARD):
        card = command.names[0]
        held = quiet(f"you hold {view.me.hand.count(card)}" if view.me.hand.count(card) > 1 else "")
        rows.append(MenuRow(line("Discard ", fit(state.kit.item[card].name, 14), held), command))
    if over := upkeep.excess(state):
        return Menu(strong(f"You may keep 7 cards: discard {over}"), rows)
    return Menu(
        strong("End of your turn"), [*rows, MenuRow(line("End the turn"), END)], note=f"{state.pp(view.me)}/{GOAL} PP"
    )


def _wild(view: View) -> Menu:
    title, above = _event(view.state, Effect.WILD)
    rows = []
    for command in view.legal:
        asked = view.state, Colour(command.names[0]), view.me
        rows.append(MenuRow(line(card_text.prospect_line(*asked, brief=True), card_text.group_chance(*asked)), command))
    return Menu(title, rows, above, below="The percentage is your chance to catch it.")


def _fly(view: View) -> Menu:
    rows = [_place_row(view, command.names[0], command=command) for command in _commands(view, Verb.FLY)]
    return Menu(_event(view.state, Effect.FLY)[0], [*rows, MenuRow(line("Do not fly"), PASS)], under_map=True)


def _target(view: View) -> Menu:
    title, _ = _event(view.state, Effect.CHALLENGE if view.state.step is Step.CHALLENGE else Effect.SWAP)
    return Menu(title, [*_approach_rows(view), MenuRow(line("Do not use it"), PASS)], under_map=True)


def outcome_of(state: State, offer: Offer) -> list[Line]:
    """What the trade would do to each team."""

    def change(before: int, after: int) -> Line:
        return line(
            f"{before:>2} » ", Span(f"{after:<2}", "good" if after > before else "bad" if after < before else "")
        )

    return [
        line(who(side.seat), "  PP ", change(*side.pp), "   best strength ", change(*side.strength))
        for side in odds.trade_sides(state, offer)
    ]


def _goods(state: State, owner: Trainer, name: str) -> Line:
    chip = state.kit.chip[name]
    return line(
        chip_name(state.kit, name),
        f", {chip.pp} PP, strength {chip.strength}",
        Span(", KO" if name in owner.down else "", "warn"),
    )


def _answer(view: View) -> Menu:
    state, offer = view.state, view.state.offer
    labels = {Verb.ACCEPT: "Accept", Verb.REFUSE: "Refuse", Verb.DOLL: "Play your Poké Doll, and cancel it"}
    rows = [MenuRow(line("Fight" if c == ACCEPT and not offer else labels[c.verb]), c) for c in view.legal]
    if not offer:
        return Menu(line(who(state.turn), strong(" forces a battle")), rows, [_best_odds(view, state.turn), []])
    cards = [line("     and ", card_text.cards_named(state.kit, offer.cards))] if offer.cards else []
    gets = line("You get  ", _goods(state, state.mover, offer.give))
    above = [gets, *cards, line("You give ", _goods(state, view.me, offer.take)), [], *outcome_of(state, offer), []]
    title = line(who(state.turn), strong(" forces a trade" if offer.forced else " offers a trade"))
    return Menu(title, rows, above, chips=[state.kit.chip[offer.give], state.kit.chip[offer.take]])


def corner_line(state: State, corner: Corner) -> Line:
    battle, name = state.fight, fit(who(corner.seat, state), 8 if state.fight.rival else 3)
    if corner.seat == RIVAL:
        team = f"{', '.join(corner.chips)}; edge {battles.edge(state, corner)}"
        return line(name, team if state.stadium else line("strength ", strong(battles.power(state, corner))))
    trainer = state.trainers[corner.seat]
    held = quiet(f"  holds {counted(len(trainer.hand), 'card')}" if trainer.hand and not battle.shown else "")
    if not corner.chips:
        return line(name, quiet("is yet to name a fighter"), held)
    lead = corner.chips[0]
    extras = ((state.kit.bonus(lead, trainer.team), "group"), (battles.resolve(state, trainer), "for losses"))
    sums = "".join(f" +{by} {why}" for by, why in extras if by)
    cards = "".join(f" {card}" for card in corner.cards or ()) if battle.shown else ""
    strength = "" if state.stadium else f" {state.kit.chip[lead].strength}"
    return line(
        name, card_text.chip_names(state.kit, corner.chips), strength, Span(sums, "good"), Span(cards, "bad"), held
    )


def battle_box(state: State, more: Sequence[Line] = ()) -> Menu:
    corners = [corner_line(state, corner) for corner in (state.fight.challenger, state.fight.defender)]
    leads = (name for corner in (state.fight.challenger, state.fight.defender) for name in corner.chips[:1])
    chips = [state.kit.chip[name] for name in leads if name in state.kit.chip]
    return Menu(strong("Final battle" if state.fight.rival else "Battle"), above=[*corners, *more], chips=chips)


def _fight_columns(view: View, chip: str, cards: Names) -> Line:
    state, foe = view.state, view.state.fight.facing(view.me.seat).seat
    if state.stadium:
        hp = state.stadium.card[chip].hp
        edge = battles.edge(state, Corner(view.me.seat, (chip,), cards))
        leads = chip in state.fight.corner(view.me.seat).chips[:1] or not state.fight.corner(view.me.seat).chips
        return line(
            f"{battles.lead_hp(hp, edge) if leads else hp:>6}  ", quiet("/".join(state.stadium.card[chip].types))
        )
    fight = odds.fight(state, view.me, chip, cards, foe)
    armed = right(percent(fight.armed), 7) if foe != RIVAL else []
    return line(f"{fight.mine:>6}", right(strong(percent(fight.bare)), 6), armed)


def _battle(view: View) -> Menu:
    state, me = view.state, view.me
    named, final, best = state.fight.corner(me.seat).chips, bool(state.fight.rival), odds.best_cards(state, me)
    columns = "    HP" if state.stadium else " Total   Win" + ("" if final else "  Armed")
    below = "" if final else "Win: if they play no cards. Armed: if they play the best two they could have."
    if state.stadium:
        below = "Each +1 of cards or group adds a tenth to the lead's HP. The losing lead is knocked out."
    if state.step is Step.SEND:
        below = (f"With your best cards, {' '.join(best)}. " if best and not named else "") + below
        header = f"{'Lead' if state.stadium and not named else 'Fighter':<12}PP Str{columns}"
        chips = sorted(view.legal, key=lambda command: -state.kit.strength(command.names[0], me.team))
        rows = [
            MenuRow(line(panels.chip_row(state, me, c.names[0], 18), _fight_columns(view, c.names[0], best)), c)
            for c in chips
        ]
    else:
        header, totals = f"{'Cards, in secret':<18}{columns}", state.kit.bonus_total
        rows = [
            MenuRow(line(fit(" ".join(c.names) or "none", 18), _fight_columns(view, named[0], c.names)), c)
            for c in sorted(view.legal, key=lambda command: totals(command.names))
        ]
    shown = battle_box(state, [[]])
    return Menu(shown.title, rows, shown.above, header, below, chips=shown.chips)


_MENUS: dict[Step, Callable[[View], Menu]] = {
    Step.STARTER: _pick,
    Step.DUNGEON: _pick,
    Step.FORK: _move,
    Step.MEET: _move,
    Step.CATCH: _catch,
    Step.REVIVE: _revive,
    Step.WILD: _wild,
    Step.CHALLENGE: _target,
    Step.SWAP: _target,
    Step.FLY: _fly,
    Step.ANSWER: _answer,
    Step.SEND: _battle,
    Step.BONUS: _battle,
    Step.END: _end,
}


def menu_for(view: View) -> Menu | None:
    if view.state.draft:  # only typed commands begin a trade in parts
        rows = [MenuRow(line(str(command)), command) for command in view.legal if command != CANCEL]
        return Menu(line(strong("Trade with "), who(view.state.draft.to)), [*rows, MenuRow(line("cancel"), CANCEL)])
    build = _MENUS.get(view.state.step)
    return build(view) if build else None
