"""Which kinds of node a game reaches. Being on a card is not enough.

A kind that has a function in the semantics is reached when the reference calls that. Any other is reached when the
reference's rule code reads a field of such a node, or else when the game has other outcomes without it.
"""

import sys
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from apnap.game.core.semantics import TABLES
from apnap.game.rulebook import RULES
from apnap.model.node import NODE_KINDS
from apnap.verify.scenario import families

from .games import entries
from .oracles import differs
from .stock import traits_of
from .trees import without_kind

_RULE_CODE = ("apnap.game.", "apnap.constraints.")
# These are in no game: one is about a time before any board, one changes only odds, and compiling replaces the others.
_NEVER_PLAYED = ("BeforeTheGame", "ChangesOdds", "KeepName", "KeepOtherAbilities")
_SORTS_OF_A_SORT = ("Terms", "CombatRule")
_INTERPRETED = {kind.__name__ for table in TABLES for kind in getattr(RULES, table) if isinstance(kind, type)}


def playable_kinds():
    """The names of all kinds but the sorts, of which there are no nodes."""

    def is_a_sort(kind):
        return kind.__name__ in _SORTS_OF_A_SORT or (kind.__subclasses__() and not kind.fields)

    kinds = [kind for kind in NODE_KINDS.values() if kind.__module__.startswith("apnap.model.")]
    return {kind.__name__ for kind in kinds if not is_a_sort(kind)}.difference(_NEVER_PLAYED)


class Reach(ExitStack):
    """Watches only the kinds that are `wanted` as it is entered, so play is at full speed once they are all reached."""

    def __init__(self, wanted):
        super().__init__()
        self.wanted = set(wanted)
        self._seen = set()
        self._is_watching = False
        kinds = {NODE_KINDS[name] for name in wanted}
        spies = {table: dict.fromkeys(kinds.intersection(getattr(RULES, table)), self._call) for table in TABLES}
        self._rules = RULES.overridden_by(spies)

    def __enter__(self):
        for kind in (NODE_KINDS[name] for name in self.wanted - _INTERPRETED):
            for field in kind.fields:
                self.enter_context(patch.object(kind, field, self._field(field), create=True))
        return self

    def _call(self, usual, node, *args):
        self._seen.add(type(node).__name__)
        return usual(node, *args)

    def _field(self, field):
        def read(node):
            if self._is_watching and sys._getframe(1).f_globals["__name__"].startswith(_RULE_CODE):
                self._seen.add(type(node).__name__)
            return vars(node)[field]

        return property(read)

    @contextmanager
    def watch(self):
        self._is_watching, families.RULES = True, self._rules
        try:
            yield
        finally:
            self._is_watching, families.RULES = False, RULES

    def conclude(self, game):
        """Credits what was seen to a game that was compared or, given None, forgets it."""
        if game:
            self.wanted -= self._seen
            self.wanted -= self._missed_without(game)
        self._seen.clear()

    def _missed_without(self, game):
        if self.wanted <= _INTERPRETED:
            return set()
        source = game.cards()
        cards = list(dict.fromkeys(source.find(entry["card"]) for _, _, entry in entries(game.mapping)))
        present = (self.wanted - _INTERPRETED).intersection(trait for card in cards for trait in traits_of(card))

        def without(name):
            return game._replace(trees=tuple(without_kind(card, NODE_KINDS[name]) for card in cards))

        return {name for name in present if differs(game, without(name))}
