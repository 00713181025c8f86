"""Of the cards that could be drawn, found, discarded or put back, one is tried until something tells them apart.

A piece of work that chooses among many unlike cards is done again with those cards *veiled*: each becomes a
`VeiledCard` of one pool. They are then equal, so a choice tries one (`symmetry`), and states that differ only in which
went where are one state (`merging`).

A veil only forgets. It is put on between two pieces of work, when no code holds anything that it learnt from a card,
and a veiled card answers only what every card of its pool would. So a search in which nothing raises `ToldApart` goes
just as it would with any cards of the pools in those places. If something does, its question is kept, each veil that
made the pool will keep apart the cards that answer it differently, and the search begins again. Pools only get finer,
so that comes to an end, at the worst with every card on its own. Where to veil bears on speed alone.

Under each veil is the real card, which the story names. So every line that is reported is a real line, even from a
search that was given up. Each choice is made at its own time and by its own chooser: none is postponed.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any

from apnap.game.core import veiled
from apnap.game.core.veiled import Pool, Question, ToldApart, VeiledCard
from apnap.game.shortcuts.fast import Fast
from apnap.game.shortcuts.libraries import wide_choices
from apnap.game.shortcuts.libraries.wide_choices import TooWide, may_be_veiled, works_in
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.errors import Forgotten
from apnap.model.objects import Obj, Oid, Player
from apnap.model.state import State
from apnap.notation import expressions as e
from apnap.notation.scenario import Scenario
from apnap.verify.exploration.lines import Report
from apnap.verify.exploration.paths import Path
from apnap.verify.scenario.lookup import read_expressions
from apnap.verify.scenario.script import Checkpoint
from apnap.verify.search.depth_first import Search

_Answers = tuple[Hashable, ...]


class _Veil:
    """The questions that one place in play has to keep cards apart by, as a tree: each is put to the cards that gave
    certain answers to those before it."""

    def __init__(self) -> None:
        self._questions: dict[_Answers, Question] = {}
        self._answers: dict[Card, _Answers | None] = {}

    def answers(self, card: Card) -> _Answers:
        """First comes whether it works in a library, since each card of a pool with one such is searched for text."""
        given: _Answers = (works_in(card, Zone.LIBRARY),)
        while given in self._questions:
            given += (self._questions[given](card),)
        return given

    def side_of(self, card: Card) -> _Answers | None:
        """None for a veiled card whose own pool this veil would divide."""
        if card not in self._answers:
            first, *others = set(map(self.answers, veiled.possible(card)))
            self._answers[card] = None if others else first
        return self._answers[card]

    def learn(self, told: ToldApart) -> None:
        heard: dict[_Answers, set[Hashable]] = {}
        for card in told.pool.cards:
            heard.setdefault(self.answers(card), set()).add(told.question(card))
        self._questions.update({given: told.question for given, answers in heard.items() if len(answers) > 1})
        self._answers = {}


class VeiledSearch(Search):
    def __init__(self, scenario: Scenario, *args: Any, is_shown: bool) -> None:
        super().__init__(*args)
        engine = self._script.setting.engine
        assert isinstance(engine, Fast)
        engine.fewest = wide_choices.FEWEST_SHOWN if is_shown else wide_choices.FEWEST
        self._engine = engine
        self._scenario = scenario
        self._veils: defaultdict[Hashable, _Veil] = defaultdict(_Veil)
        self._covers: defaultdict[Pool, dict[Obj, Obj]] = defaultdict(dict)  # lines share their veiled objects

    @cached_property
    def _asks_what_is_new(self) -> bool:
        """Only a claim can ask whether a card has changed zones, and one that has an alias is never veiled."""
        nodes = (node for each in read_expressions(self._scenario) for node in e.walk(each.tree))
        asked = (node.of for node in nodes if isinstance(node, e.Field) and node.name == "new_object")
        return not all(isinstance(each, e.Alias) for each in asked)

    def reports(self, domain: Path) -> Iterator[Report]:
        while True:
            try:
                yield from super().reports(domain)
            except ToldApart as told:
                self._covers.clear()
                for place in told.pool.places:
                    self._veils[place].learn(told)
            else:
                return

    def _runs(self, at: Checkpoint) -> Iterator[Checkpoint | Report]:
        """Runs that are done again give their moves again, which does no harm."""
        wide: set[Oid] = set()
        start, made, shuffles_early = at, dict[Pool, Hashable](), True
        while True:
            try:
                for move, noted in self._noting(super()._runs(start), wide, shuffles_early):
                    if at.state and not noted <= wide:
                        wide |= noted
                        again, pools = self._veiled(at, wide)
                        if pools and not _same_cards(again, start):
                            break
                    yield move
                else:
                    return
            except ToldApart as told:
                if told.pool not in made:
                    raise
                # No earlier work need be done again, unless a pool that went into this one is told apart too.
                self._veils[made[told.pool]].learn(told)
                again, pools = self._veiled(at, wide)
            except TooWide:
                again, pools = self._veiled(at, wide) if at.state else (start._replace(live=None), made)
            except Forgotten:
                if not shuffles_early:
                    raise
                again, pools, shuffles_early = start._replace(live=None), made, False
            start, made = again, pools

    def _noting(
        self, moves: Iterator[Checkpoint | Report], wide: set[Oid], shuffles_early: bool
    ) -> Iterator[tuple[Checkpoint | Report, set[Oid]]]:
        """Each move, with those cards and the cards of the wide choices that were made on the way to it."""
        engine = self._engine
        while True:
            noted = set(wide)
            engine.wide, engine.shuffles_early = noted, shuffles_early
            try:
                move = next(moves, None)
            except TooWide:
                wide |= noted
                raise
            finally:
                engine.wide, engine.shuffles_early = None, False
            if move is None:
                return
            yield move, noted

    def _veiled(self, at: Checkpoint, wide: Iterable[Oid]) -> tuple[Checkpoint, dict[Pool, Hashable]]:
        """With the pools that were made, and the place of each."""
        assert at.state is not None
        state, made = at.state.copy(), dict[Pool, Hashable]()
        for (place, answers), group in self._alike(at, wide).items():
            cards = [card for oid in group if (card := state.objects[oid].card)]
            if len(unlike := set(cards)) > 1:
                earlier = (card.pool.places for card in unlike if isinstance(card, VeiledCard))
                possible = _interned(frozenset().union(*map(veiled.possible, unlike)))
                pool = Pool(possible, frozenset([place]).union(*earlier))
                made[pool] = place
                _cover(state, group, pool, self._covers[pool], as_if_moved=not self._asks_what_is_new)
                self._engine.has_veiled_cards = True
                self._engine.has_veiled_text_in_libraries |= bool(answers[0])
        return at._replace(state=state, live=None, layered=None), made

    def _alike(self, at: Checkpoint, wide: Iterable[Oid]) -> dict[tuple[Hashable, _Answers], list[Oid]]:
        """A veiled card whose own pool the veil would divide is left as it is."""
        assert at.state is not None
        sorted_by: dict[Player, dict[_Answers | None, list[Oid]]] = {owner: {} for owner in at.state.sides}
        places = {owner: _place(at, owner) for owner in sorted_by}
        veils = {owner: self._veils[place] for owner, place in places.items()}
        for oid in wide:
            obj = at.state.objects.get(oid)
            if obj is not None and obj.card is not None and may_be_veiled(obj):
                sorted_by[obj.owner].setdefault(veils[obj.owner].side_of(obj.card), []).append(oid)
        return {
            (places[owner], answers): group
            for owner, groups in sorted_by.items()
            for answers, group in groups.items()
            if answers
        }


@lru_cache(maxsize=256)
def _interned(cards: frozenset[Card]) -> frozenset[Card]:
    """Equal pools share one set, or each look-up of a veiled card would compare all their cards."""
    return cards


def _place(at: Checkpoint, owner: Player) -> Hashable:
    """Pieces of work that are much the same share a veil, so that a question is learnt once for all of them."""
    assert at.state is not None
    top = [at.state.objects[oid] for oid in at.state.zones[Zone.STACK][-1:]]
    return at.position.step, at.state.active, at.state.step, owner, *(obj.ability or obj.card for obj in top)


def _cover(state: State, group: list[Oid], pool: Pool, made: dict[Obj, Obj], *, as_if_moved: bool) -> None:
    for oid in group:
        obj = veiled.as_shown(state.objects[oid])
        if (covered := made.get(obj)) is None:
            assert obj.card is not None
            covered = made[obj] = obj._replace(card=VeiledCard(pool, obj.card), moved=obj.moved or as_if_moved)
        state.objects[oid] = covered
    # What is known of a library is kept for as long as it is the same tuple.
    side = state.sides[obj.owner]
    state.sides[obj.owner] = side._replace(library=(*side.library,))


def _same_cards(one: Checkpoint, other: Checkpoint) -> bool:
    assert one.state is not None and other.state is not None
    return all(obj.card == other.state.objects[oid].card for oid, obj in one.state.objects.items())
