"""What stays the same throughout the exploration of one board."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from apnap.constraints.registry import rules_numbered
from apnap.game.layers.kinds import NATURES, contested_by
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind
from apnap.model.node import Node, descendants
from apnap.model.tree import identity

_STEADY = (
    *(t.Ability, t.Modify, t.Change, t.This, t.Host, t.You, t.Each, t.AllOf, t.AnyOf, t.Not, t.Is, t.InZone),
    *(t.IsType, t.IsColor, t.ControlledBy, t.IsPlayer, t.Opponent),
)


class Vocabulary(NamedTuple):
    """What the cards of a scenario mention anywhere, in tokens and granted abilities too.

    No other text can come into the game, so whatever is not mentioned need not be looked for or remembered.
    """

    nodes: frozenset[Node]
    kinds: frozenset[type]
    watched: frozenset[tuple[type, str]]  # a kind of node, with a kind of event that such a node has a `When` for
    events: frozenset[EventKind]  # just those kinds of event
    contested: frozenset[str]  # layers in which the order of effects can matter
    modifies: bool  # some static ability changes characteristics or control
    steady: bool  # and none of those looks at more than zones, types, colours and control
    grants_static: bool  # an object may come to have an ability that changes characteristics
    grants_roaming: bool  # some effect grants an ability that works off the battlefield


def _roams(node: Node) -> bool:
    if isinstance(node, t.Static) and node.defining:
        return True
    return isinstance(node, t.Static | t.Triggered) and node.zones != t.ON_BATTLEFIELD


def _patterns(node: Node) -> tuple[t.When, ...]:
    when = getattr(node, "when", ())
    return when if isinstance(when, tuple) else (when,)


@lru_cache(maxsize=4096)
def _vocabulary(faces: tuple[t.Face, ...]) -> Vocabulary:
    nodes = frozenset(node for face in faces for node in descendants(face))
    granted = [inner for node in nodes if isinstance(node, t.Grant) for inner in descendants(node)]
    modifying = [node for node in nodes if isinstance(node, t.Static) and isinstance(node.effect, t.Modify)]
    return Vocabulary(
        nodes,
        frozenset(map(type, nodes)),
        frozenset((type(node), when.kind) for node in nodes for when in _patterns(node)),
        frozenset(when.kind for node in nodes for when in _patterns(node)),
        frozenset(layer for node in nodes for layer in contested_by(node)),
        bool(modifying),
        all(
            isinstance(node, _STEADY) or node in NATURES
            for static in modifying
            for node in descendants(static, t.Ability)
        ),
        any(isinstance(node, t.Static) and isinstance(node.effect, t.Modify) for node in granted)
        or any(isinstance(node, identity.BecomeCopy) for node in nodes),
        any(map(_roams, granted)),
    )


@lru_cache(maxsize=4096)
def _has_roaming_ability(faces: tuple[t.Face, ...]) -> bool:
    return any(_roams(node) for face in faces for node in descendants(face))


def _joined(parts: list[Vocabulary]) -> Vocabulary:
    nodes, kinds, watched, events, contested, modifies, steady, grants_static, grants_roaming = zip(*parts, strict=True)
    return Vocabulary(
        frozenset().union(*nodes),
        frozenset().union(*kinds),
        frozenset().union(*watched),
        frozenset().union(*events),
        frozenset().union(*contested),
        any(modifies),
        all(steady),
        any(grants_static),
        any(grants_roaming),
    )


def is_ageless(card: Card, cards: Iterable[Card]) -> bool:
    """Whether no game with only these cards can turn on the timestamp of that one."""
    if any("world" in face.supertypes or "role" in face.subtypes for face in card.faces):
        return False
    return not _vocabulary(card.faces).modifies and not any(_vocabulary(each.faces).grants_static for each in cards)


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
        reduce: bool = True,
        counted: frozenset[str] | None = frozenset(),
        recording: bool = False,
        words: Iterable[str] = (),
    ) -> None:
        present = {*cards, filler}
        self.filler = filler
        self.commander = commander
        self.dropped = rules_numbered(without)
        self.reduce = reduce
        self.counted = counted
        self.recording = recording
        self.words = frozenset(word.lower() for word in words)
        self.vocabulary = _joined([_vocabulary(card.faces) for card in present])
        self.roaming = frozenset(card for card in present if _has_roaming_ability(card.faces))
        recalls = self.vocabulary.nodes if t.Happened in self.vocabulary.kinds else ()
        self.remembered = tuple(node.when for node in recalls if isinstance(node, t.Happened))
        self.starting_life = 40 if commander else 20
        self.rules_used: set[str] = set()
        self.conventions: dict[str, None] = {}  # see `Game.assume`
        # Told of each event "attempted", each batch that "happened", and what "replaced" or "triggered" on them.
        self.witness: Callable[[Any, str, Any], None] | None = None
        self.heed_the_clock: Callable[[], object] = lambda: None  # raises once time is up; for work that never forks
        self.codes: dict[Any, int] = {}  # small numbers for the parts of state keys
        self.sums: dict[Any, dict[int, tuple[int, ...]]] = {}  # the totals that replacement effects can come to
        self.lines: dict[t.Replacement, tuple[int, int] | None] = {}  # what each does to an amount
        self.library_keys: dict[int, tuple[Any, Any]] = {}
