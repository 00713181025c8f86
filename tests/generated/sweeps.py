"""Holds a sweep's classes against play: cards that were taken for the one that stood for them are played after all.

Cards are drawn so that rare kinds of node come up, and text that waits for what happens on the board. The card that
stands for a class is drawn too, since a dormant ability of its own may hide something from the witness. A board's own
cards are the likeliest to matter on it, so each of those is also taken off and added again.
"""

import json
from collections import Counter, defaultdict
from itertools import accumulate, islice
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.node import descendants
from apnap.notation import expressions as e
from apnap.notation.writing import to_mapping
from apnap.verify.results import Options
from apnap.verify.scenario.lookup import FILLER
from apnap.verify.sweep.pairs import Pairs
from apnap.verify.sweep.pieces import Placed, Stockroom, in_file_order, with_entries, with_pieces
from apnap.verify.sweep.pruning.reading import EVERYTHING
from apnap.verify.sweep.pruning.stand_ins import stand_in
from apnap.verify.sweep.searching import Table

OPTIONS = Options(timeout=2)
_DRAWN = 120  # cards for each board
_ON_DEMAND = ("crime", "excess_damage", "expend", "flip", "keyword_action", "prevented", "roll", "search", "venture")
_MOST_STATES = 40  # of a board that is worth its time


class Tally(NamedTuple):
    compared: int = 0
    wrong: tuple[str, ...] = ()  # each is a scenario, under a comment that says what is amiss


def _traits(nodes):
    for node in nodes:
        yield type(node)
        yield from [node.kind] if isinstance(node, t.When) else ()
        yield from [(type(node), node.name)] if isinstance(node, t.Keyword | t.Status | t.IsType) else ()


def _traits_of(card):
    return list(dict.fromkeys(_traits(node for face in card.faces for node in descendants(face))))


class Urn:
    def __init__(self, cards):
        self._with = defaultdict(list)
        for card in cards:
            for trait in _traits_of(card):
                self._with[trait].append(card)
        self._every = list(self._with)

    def any_card(self, rng):
        return rng.choice(self._with[rng.choice(self._every)])

    def draw(self, rng, table):
        """Half by any trait, and half by one of the board's, the rarer the likelier."""
        footprint = table.base.footprint
        near = {sight.kind for sight in footprint.attempted | footprint.happened}
        near |= {each[0] if isinstance(each, tuple) else each for each in footprint.sought}
        near |= {trait for card in table.board.cards.values() if card for trait in _traits_of(card)}
        near = [trait for trait in self._every if trait in near] or self._every
        weights = list(accumulate(len(self._with[trait]) ** 0.2 for trait in near))
        traits = rng.choices(self._every, k=_DRAWN // 2) + rng.choices(near, cum_weights=weights, k=_DRAWN // 2)
        return list(dict.fromkeys(rng.choice(self._with[trait]) for trait in traits))


class _Played(NamedTuple):
    found: frozenset
    values: frozenset  # of the claims and `observe`, in each outcome
    events: frozenset | None  # None for a bystander, whose own are nobody's concern


def _played(table, placed):
    trial, symptoms = table.play(placed)
    if trial.obstacle and not trial.faults:
        return None
    (lens, *others) = table.layout.lenses(trial.witness.footprint(), placed)
    is_apart = not others and lens.is_a_bystander(placed[0].piece)
    # Some events are made only if a card watches for them, and a move has a source only for a linked ability.
    course = [each for each in trial.witness.course if each.kind not in _ON_DEMAND]
    events = frozenset(each._replace(source=None) if each.kind == "move" else each for each in course)
    values = frozenset((each.truths, each.observed) for each in trial.endings)
    return _Played(frozenset(each.topic for each in symptoms), values, None if is_apart else events)


def _complaint(table, placed, why):
    names = " and ".join(piece.listed_as for piece, _ in placed)
    return (
        f"# {table.board.source}, with {names}: {why}\n{json.dumps(to_mapping(with_pieces(table.scenario, placed)))}\n"
    )


def _members(rng, verdicts, most):
    drawn = (tuple(Placed(rng.choice(group.pieces), group.spot) for group in verdicts.groups) for _ in range(most))
    distinct = {tuple((piece.number, piece.chosen) for piece, _ in placed): placed for placed in drawn}
    return [
        each for each in distinct.values() if each != verdicts.placed and len({p.name for p, _ in each}) == len(each)
    ]


def _difference(table, placed, got, expected, other):
    """A complaint, or None."""
    differing = {"found": got.found ^ expected.found, "values": got.values ^ expected.values}
    differing["events"] = () if None in (got.events, expected.events) else got.events ^ expected.events
    why = {field: list(islice(each, 3)) for field, each in differing.items() if each}
    return _complaint(table, placed, f"unlike {other}, in {why}") if why else None


def _check_a_class(rng, table, verdicts, most):
    members = _members(rng, verdicts, most)
    expected = members and not verdicts.obstacle and _played(table, verdicts.placed)
    names = " and ".join(piece.listed_as for piece, _ in verdicts.placed)
    for placed in members if expected else ():
        if got := _played(table, placed):
            yield _difference(table, placed, got, expected, names)


def _check_the_spared(rng, table, verdicts, most):
    for placed in _members(rng, verdicts, most):
        alone = [_played(table, [each]) for each in placed if each.spot.host != 0]
        if (got := _played(table, placed)) and all(alone):
            new = got.found.difference(*(each.found for each in alone))
            is_new = all(got.values != each.values for each in alone)
            yield (
                _complaint(table, placed, f"not played, but shows {set(new) or 'new values'}")
                if new or is_new
                else None
            )


def _go_ahead(number):
    return True


def _shuffled(rng, group):
    return group._replace(pieces=rng.sample(group.pieces, len(group.pieces)))


def _singles(rng, table, stock, plays):
    groups = table.layout.spots(stock, rng.choice(table.layout.players))
    guesses = [guess for group in groups for guess in table.first_guess(group) if len(guess.pieces) > 1]
    size = sum(len(guess.pieces) for guess in guesses)
    for guess in guesses:
        if most := round(plays * len(guess.pieces) / size + rng.random() - 0.3):
            yield from _check_a_class(rng, table, next(table.settle((_shuffled(rng, guess),), _go_ahead)), most)


def _pairs(rng, table, stock, plays):
    """Of a few cards, since finding the classes takes a play for each."""
    few = {piece.name for pieces in stock.values() for piece in pieces}
    few = set(rng.sample(sorted(few), min(len(few), 7)))
    stock = {need: some for need, pieces in stock.items() if (some := [each for each in pieces if each.name in few])}
    groups = table.layout.spots(stock, rng.choice(table.layout.players))
    guesses = [guess for group in groups for guess in table.first_guess(group)]
    if guesses:
        guess = _shuffled(rng, rng.choices(guesses, [len(each.pieces) for each in guesses])[0])
        for verdicts in islice(Pairs(table, stock).of(guess, _go_ahead), plays):
            yield from (_check_a_class if verdicts.is_played else _check_the_spared)(rng, table, verdicts, 2)


def _tally(results):
    counted = Counter(results)
    return Tally(counted.total(), tuple(filter(None, counted)))


def _is_worth_it(table):
    trial = table.base.trial
    return EVERYTHING not in table.layout.words and not trial.obstacle and trial.states <= _MOST_STATES


def compare(board, urn, rng, plays=30, depth=1):
    table = Table(board, OPTIONS)
    if not _is_worth_it(table):
        return Tally()
    stock = Stockroom(urn.draw(rng, table)).stock
    return _tally((_singles if depth == 1 else _pairs)(rng, table, stock, plays))


def _without(board, entry):
    """The claims that name it go too."""

    def names_it(claim):
        return e.Alias(entry.alias) in e.walk(claim.expression.tree)

    scenario = in_file_order(with_entries(board.scenario, {entry.order: ()}))
    scenario = scenario._replace(claims=tuple(each for each in scenario.claims if not names_it(each)), observe=())
    return board._replace(scenario=scenario, cards={name: it for name, it in board.cards.items() if name != entry.card})


def _check_its_text(table, piece, spot):
    """Against the least of it that is found to be alike, starting from no text at all."""
    face = piece.face.but(
        abilities=tuple(each for each in piece.face.abilities if getattr(each, "name", "") == "enchant")
    )
    tried = piece._replace(number=-1, card=type(piece.card)(piece.name, (face,)), face=face, abilities=face.abilities)
    while tried.face is not piece.face:
        placed = (Placed(tried, spot),)
        trial, _ = table.play(placed)
        (lens,) = table.layout.lenses(trial.witness.footprint(), placed)
        if not trial.obstacle and lens.likeness(tried) == lens.likeness(piece):
            got, expected = _played(table, (Placed(piece, spot),)), _played(table, placed)
            yield from (
                [_difference(table, (Placed(piece, spot),), got, expected, "its stand-in")] if got and expected else ()
            )
            return
        tried = stand_in(piece, lens, tried)


def _own_cards(board):
    for side, zone, entry in board.scenario.entries():
        card = board.cards.get(entry.card)
        if card is None or entry.card == FILLER or not any(face.abilities for face in card.faces):
            continue
        stock = {need: some for need, some in Stockroom([card]).stock.items() if need.zone == zone}
        if stock and _is_worth_it(table := Table(_without(board, entry), OPTIONS)):
            for group in table.layout.spots(stock, side.player)[:3]:
                yield from (each for piece in group.pieces[:2] for each in _check_its_text(table, piece, group.spot))


def compare_own_cards(board):
    return _tally(_own_cards(board))
