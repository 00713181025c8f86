"""Which kinds of node a game reaches. Being on a card is not enough.

A kind is reached when the reference interprets a node of it through one of the interpreter's tables, or when its rule
code reads a field of one. A kind with no field and no table can only be looked for, so it is reached when the game has
other outcomes without it.
"""

import sys
from contextlib import contextmanager

from apnap.game.core import interpreter
from apnap.model.node import NODE_KINDS

from .games import entries
from .oracles import differs
from .stock import traits_of
from .trees import without_kind

_RULE_CODE = ("apnap.game.", "apnap.constraints.")
_MISSING = object()
# These are in no game: the one is about a time before any board, and compiling turns the other into a `SetName`.
_NEVER_PLAYED = ("BeforeTheGame", "KeepName")
_SORTS_OF_A_SORT = ("Terms", "CombatRule")


def playable_kinds():
    """The names of all kinds but the sorts, of which there are no nodes."""

    def is_a_sort(kind):
        return kind.__name__ in _SORTS_OF_A_SORT or (kind.__subclasses__() and not kind.fields)

    kinds = [kind for kind in NODE_KINDS.values() if kind.__module__.startswith("apnap.model.")]
    return {kind.__name__ for kind in kinds if not is_a_sort(kind)}.difference(_NEVER_PLAYED)


def _tables():
    return [table for table in vars(interpreter).values() if isinstance(table, interpreter.Table)]


class Reach:
    """Watches only the kinds in `wanted`, so that play is at full speed once they are all reached."""

    def __init__(self, wanted):
        self.wanted = set(wanted)
        self._seen = set()
        self._is_watching = False
        self._undo = {}

    def __enter__(self):
        for name in self.wanted:
            self._undo[name] = [*self._spy_on_tables(NODE_KINDS[name]), *self._spy_on_fields(NODE_KINDS[name])]
        self._unspied = {name for name, undo in self._undo.items() if not undo}
        return self

    def __exit__(self, *_):
        self._release(list(self._undo))

    @contextmanager
    def watch(self):
        self._is_watching = True
        try:
            yield
        finally:
            self._is_watching = False

    def conclude(self, game):
        """Credits what was seen to a game that was compared or, given None, forgets it."""
        reached = self.wanted & (self._seen | self._missed_in(game)) if game else set()
        self.wanted -= reached
        self._release(reached)
        self._seen.clear()

    def _missed_in(self, game):
        if self._unspied.isdisjoint(self.wanted):
            return set()
        source = game.cards(game.scenario())
        cards = list(dict.fromkeys(source.find(entry["card"]) for _, _, entry in entries(game.mapping)))
        present = self._unspied.intersection(self.wanted, (trait for card in cards for trait in traits_of(card)))

        def without(name):
            return game._replace(trees=tuple(without_kind(card, NODE_KINDS[name]) for card in cards))

        return {name for name in present if differs(game, without(name))}

    def _release(self, names):
        for name in names:
            for undo in self._undo.pop(name):
                undo()

    def _spy_on_tables(self, kind):
        for table in (table for table in _tables() if kind in table):

            def spy(*args, function=table[kind], **named):
                if self._is_watching:
                    self._seen.add(kind.__name__)
                return function(*args, **named)

            yield lambda table=table, function=table[kind]: table.update({kind: function})
            table[kind] = spy

    def _spy_on_fields(self, kind):
        for field in () if any(kind in table for table in _tables()) else kind.fields:

            def spy(node, field=field):
                if self._is_watching and sys._getframe(1).f_globals["__name__"].startswith(_RULE_CODE):
                    self._seen.add(type(node).__name__)
                return vars(node)[field]

            default = vars(kind).get(field, _MISSING)
            yield (
                lambda field=field, default=default: (
                    delattr(kind, field) if default is _MISSING else setattr(kind, field, default)
                )
            )
            setattr(kind, field, property(spy))
