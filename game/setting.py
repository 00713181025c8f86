"""What stays the same throughout the exploration of one board."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from apnap.constraints.registry import rules_numbered
from apnap.game import vocabulary
from apnap.game.core.horizon import Sight
from apnap.game.reference import Reference
from apnap.model import dungeons
from apnap.model.card import Card
from apnap.model.tree import Face

ONE_TYPE_FOR_ALL = "one creature type stands for all that the scenario does not mention"  # a convention


class RunsShort(BaseException):
    """It may matter how an opponent paid. This ends the whole attempt, so nothing may take it for the end of a line."""


class Setting:
    """`cards` are all that the scenario names, and `filler` makes up a library that is not listed.

    `counted` are the aliases whose triggers are counted, or None for every object. With `recording`, decisions and
    dependency graphs are reported through `Explorer.observe`. `words` are the strings in the claims, since a type
    that a claim names is one that a player might choose.
    """

    def __init__(
        self,
        cards: Iterable[Card],
        filler: Card,
        commander: bool = False,
        without: frozenset[str] = frozenset(),
        engine: type[Reference] = Reference,
        counted: frozenset[str] | None = frozenset(),
        recording: bool = False,
        words: Iterable[str] = (),
    ) -> None:
        present = frozenset({*cards, filler})
        present = present.union(dungeons.brought_in_by(present))
        self.filler = filler
        self.commander = commander
        self.dropped = rules_numbered(without)
        self.counted = counted
        self.recording = recording
        self.words = frozenset(word.lower() for word in words)
        self.vocabulary = vocabulary.of_cards(present)
        self.engine = engine.suited_to(self.vocabulary)(present, self.vocabulary)
        self.sight: Sight | None = None  # all that will be read of the game, if that is known
        # The aliases of all permanents whose being tapped is read, if that is known and no pool is read.
        self.tapping_seen: frozenset[str] | None = None
        self.asleep: frozenset[Card] = frozenset()  # in the game, though `cards` leaves out some or all of their text
        self.shelved: frozenset[Card] = frozenset()  # those of them of which it has only what works in a library
        self.bystanders: Sequence[Card] = ()  # listed, and left out of the game (`core.aside`)
        self.kept: dict[int, int] = {}  # by the id of a library's entries: how many are not left out
        self.set_aside: Callable[[Any, tuple[str, ...]], None] = lambda g, players: None  # as a board is begun
        self.claimants: frozenset[str] = frozenset()  # of whom it is asked what they can force: see `core.knowledge`
        self.pays_in_one_way = False  # for an opponent of theirs: see `shortcuts.free_play.ample_mana`
        self.timed: Mapping[str, int | None] = {}  # what `times` is asked about, and from what count all are alike
        self.starting_life = 40 if commander else 20
        self.rules_used: set[str] = set()
        self.conventions: dict[str, None] = {}  # see `Game.assume`
        # Told of each entering "considered", each event "attempted", what "replaced" it and how it was "rewritten",
        # each batch that "happened", each ability that "fired" and its source as "triggered", and each cost "billed".
        self.witness: Callable[[Any, str, Any], None] | None = None
        self.witnesses_mana = True  # the witness must hear of each source that is tapped to pay
        self.heed_the_clock: Callable[[], object] = lambda: None  # raises once time is up; for work that never forks

    def faces_asleep(self) -> list[Face]:
        return [face for card in (*self.asleep, *self.bystanders) for face in card.faces]

    def call_witness(self, witness: Callable[[Any, str, Any], None]) -> None:
        """It is also told, once and of no game, of each thing that is "sought" through `Game.may_meet`."""
        usual = self.engine.may_meet

        @cache
        def may_meet(what: Hashable) -> bool:
            witness(None, "sought", what)
            return usual(what)

        self.witness, self.engine.may_meet = witness, may_meet
