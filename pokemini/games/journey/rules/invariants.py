"""Whether a position could be: a log is a stranger's file, and a screen must be able to draw all that passes."""

from pokemini.core.errors import Impossible, Refused
from pokemini.games.journey.content.board import Kind
from pokemini.games.journey.content.cards import FACES, Colour, Use
from pokemini.games.journey.content.packs import RIVAL
from pokemini.games.journey.rules import battles, trading
from pokemini.games.journey.rules.state import GOAL, LAST_ROUND, Battle, Deck, State, Step, without

_BATTLE_STEPS = (Step.ANSWER, Step.SEND, Step.BONUS, Step.ARENA)


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise Impossible(fault)


def _check_pieces(state: State) -> None:
    kit, stacks, at = state.kit, state.piles.stacks, state.kit.board.at
    chips = [*state.chips_in_sight(), *state.piles.laid.values(), *(c for colour in Colour for c in stacks[colour])]
    _require(len(chips) == len(kit.chips) and kit.chip.keys() == set(chips), "a chip is made or lost")
    placed = [(colour, chip) for colour in Colour for chip in stacks[colour]]
    placed += [(at[s].colour or Colour.STARTER, c) for s, c in (*state.faceup.items(), *state.piles.laid.items())]
    _require(all(kit.chip[chip].colour is colour for colour, chip in placed), "a chip lies among another colour's")
    _require(not state.faceup.keys() & state.piles.laid.keys(), "a space has two chips")
    hands = [card for trainer in state.trainers.values() for card in trainer.hand]
    _require(tuple(sorted([*hands, *stacks[Deck.ITEMS], *state.used_items])) == kit.item_deck, "a card is made or lost")
    _require(tuple(sorted(stacks[Deck.EVENTS] + state.used_events)) == kit.event_deck, "a card is made or lost")
    _require(sorted(stacks[Deck.RIVALS]) == sorted(kit.rival), "a Rival is made or lost")


def _check_trainers(state: State) -> None:
    board = state.kit.board
    for trainer in state.trainers.values():
        who = trainer.seat.upper()
        _require(trainer.at in board.at and board.at[trainer.at].kind is not Kind.DUNGEON, f"{who} is off the board")
        _require(trainer.down <= set(trainer.team) and trainer.defeats <= LAST_ROUND, f"{who}'s team is out of order")
        on_plateau = trainer.at in board.track or (trainer.qualified and trainer.at == board.island)
        _require(trainer.qualified == on_plateau, f"{who} may not be on {trainer.at}")
        if trainer.qualified and state.step is not Step.BUSY:
            _require(state.pp(trainer) >= GOAL, f"{who} has too few PP to have qualified")


def _check_battle(state: State, battle: Battle) -> None:
    final = battle.defender.seat == RIVAL
    _require(battle.challenger.seat == state.turn != battle.defender.seat, "the battle has the wrong trainers")
    _require(final == (battle.rival in state.kit.rival) == state.mover.qualified, "the battle has the wrong trainers")
    corners = (battle.challenger,) if final else (battle.challenger, battle.defender)
    _require(
        battle.size == battles.side_size(state, *(state.trainers[c.seat] for c in corners)), "the sides are uneven"
    )
    for corner in corners:
        trainer, cards = state.trainers[corner.seat], corner.cards or ()
        fit = len(set(corner.chips) & set(trainer.standing)) == len(corner.chips) <= battle.size
        _require(fit and set(cards) <= state.kit.of_use[Use.BONUS], "a side may not fight with these")
        _require(battle.shown or without(trainer.hand, cards) is not None, "a side does not hold its cards")
        if state.step is Step.BONUS or corner.cards is not None:
            _require(len(battle.challenger.chips) == len(battle.defender.chips) == battle.size, "a fighter is missing")
    if state.step is Step.SEND:
        named = len(battle.corner(state.asked).chips)
        _require(named < battle.size and (state.asked == state.turn or battle.challenger.chips), "no fighter is due")


def _check_step(state: State) -> None:
    step, battle, offer = state.step, state.battle, state.offer
    _require((step is Step.CATCH) == bool(state.quarry), "no chip waits for a catch roll")
    _require((step in _BATTLE_STEPS) == bool(battle or offer) and not (battle and offer), "no battle or trade is due")
    _require(step is Step.ANSWER or not offer, "an offer waits for its answer")
    _require(step in (Step.MEET, Step.SWAP) or not state.draft, "no trade is under way")
    _require((step is Step.ARENA) <= bool(state.stadium), "this game has no Arena battles")
    _require(state.trail if step in (Step.FORK, Step.MEET) else battle or offer or not state.trail, "no move is due")
    _require(step is not Step.FORK or state.left, "the move is over")
    _require(step not in (Step.FLY, Step.MEET) or not state.mover.qualified, "a qualified trainer may not do that")
    _require((step is Step.STARTER) == (not state.number), "the Starters are picked first")
    other = offer.to if offer else battle.defender.seat if battle else state.turn
    _require(step is Step.STARTER or state.asked in (state.turn, other), "the wrong trainer is awaited")
    _require(step is not Step.ANSWER or state.asked == other, "the wrong trainer is awaited")
    _require(step is Step.ARENA or state.asked in state.trainers, "the wrong trainer is awaited")


def check(state: State) -> None:
    try:
        _require({state.turn, state.winner or state.first} <= state.trainers.keys(), "there is no such trainer")
        _check_pieces(state)
        _check_trainers(state)
        _require(0 <= state.round <= LAST_ROUND and 0 <= state.left <= max(FACES), "the round or the move is too long")
        _require(set(state.trail) <= state.kit.board.at.keys(), "a mover is off the board")
        _require((state.step is Step.OVER) == bool(state.winner), "the game is over without a winner")
        if (quarry := state.quarry) and quarry.space is not None:
            _require(state.faceup.get(quarry.space) == quarry.chip, "that chip is not on that space")
        if state.battle:
            _check_battle(state, state.battle)
        for offer in filter(None, (state.offer, state.draft)):
            _require(offer.to != state.turn and (offer is state.draft or (offer.give and offer.take)), "half an offer")
            trading.check_goods(state, offer)
        if state.step not in (Step.BUSY, Step.OVER):
            _check_step(state)
    except Refused as refusal:
        raise Impossible(str(refusal)) from None
