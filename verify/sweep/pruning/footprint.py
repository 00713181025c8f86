"""What happened, or was so much as considered, in all the lines of play of one board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from apnap.game.game import Game
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.node import Node
from apnap.model.objects import Context, Entity, Obj, Oid
from apnap.model.state import Floating
from apnap.verify.exploration.replay import Replayer


class Thing(NamedTuple):
    """A player, or all the objects that are one card or token. One that has no `name` may be any object."""

    sort: str  # player, object or added
    name: str | int | None = None  # of an added card, which of a pair it is


_PLENTY = 1000
_thing = lru_cache(maxsize=1024)(Thing)


class Sight(NamedTuple):
    """An event, with all left out that no pattern is judged by here."""

    kind: EventKind
    origin: Zone | None = None
    destination: Zone | None = None
    detail: str | None = None
    tags: tuple[str, ...] = ()
    subject: Thing | None = None
    player: Thing | None = None
    source: Thing | None = None


class Appearance(NamedTuple):
    """One way in which an object was seen."""

    name: str
    faces: tuple[t.Face, ...]
    zone: Zone
    controller: str
    token: bool = False
    face_down: bool = False
    owner: str | None = None  # where it is known


class Footprint(NamedTuple):
    attempted: frozenset[Sight] = frozenset()
    happened: frozenset[Sight] = frozenset()
    appearances: frozenset[Appearance] = frozenset()
    triggered: frozenset[Thing | None] = frozenset()  # the sources of the abilities that did
    movers: frozenset[tuple[Sight, Appearance]] = frozenset()  # how the object of each move looked, before and after
    sought: frozenset[Hashable] = frozenset()  # all that `Game.may_meet` was asked about
    # Effects left behind and abilities that triggered, but for an added card's. Some are printed on no card.
    texts: frozenset[Node] = frozenset()
    # Whether a player may have had triggers or replacement effects to order. If not, there was no loop either.
    has_rivals: bool = False
    # What every player could lose each time that an object moves, and stay in the game.
    spare_life: int = 0
    spare_cards: int = 0


class Witness:
    """Listens to the game (see `Setting.witness`). The added cards are known by their names."""

    def __init__(self, added: Sequence[Card]) -> None:
        self._slots = {card.name: slot for slot, card in enumerate(added)}
        self._attempted: set[Sight] = set()
        self._happened: set[Sight] = set()
        self._appearances: set[Appearance] = set()
        self._seen: dict[Entity, Obj] = {}  # how each looked when it was last noted
        self._movers: set[tuple[Sight, Appearance]] = set()
        self._sought: set[Hashable] = set()
        self._texts: set[Node] = set()
        self._floating: tuple[Floating, ...] = ()  # as last noted
        self._triggerings: Counter[str | None] = Counter()  # by player, over all lines
        self._moves = 0  # likewise
        self._least_life = self._least_cards = _PLENTY
        self.replacing: Counter[t.Replace] = Counter()  # the most of each that applied to one event
        self.triggered: set[Thing | None] = set()
        # Causes are told from what really happened, since how much the game looks ahead depends on its short cuts.
        self.course: set[Sight] = set()
        self.sources: set[Thing | None] = set()  # of the abilities that really triggered

    def __call__(self, g: Game, what: str, detail: Any) -> None:
        if what in ("attempted", "considered", "happened") and g.state.floating is not self._floating:
            self._floating = g.state.floating
            self._texts.update(each.effect for each in self._floating if not self._is_of_an_added_card(g, each.context))
        if what in ("attempted", "considered"):
            self._attempted.update(self._sights(g, detail))
        elif what == "happened":
            sights = [sight for event in detail for sight in self._sights(g, event)]
            self._happened.update(sights)
            self._moves += sum(event.kind == EventKind.MOVE for event in detail)
            for side in g.state.sides.values():
                self._least_life = min(self._least_life, side.life if isinstance(side.life, int) else 0)
                self._least_cards = min(self._least_cards, sum([len(pile.cards) for pile in side.library]))
            self.course.update(sights if isinstance(g.explorer, Replayer) else ())
        elif what == "sought":
            self._sought.add(detail)
        elif what == "replaced":
            self.replacing |= Counter(detail[1])
        elif what == "fired" and not self._is_of_an_added_card(g, detail[1]):
            self._texts.add(detail[0])
        elif what == "triggered":
            self._triggerings[None if detail is None else g.controller(detail)] += 1
            self.triggered.add(source := self._thing(g, detail))
            self.sources.update([source] if isinstance(g.explorer, Replayer) else ())

    def footprint(self) -> Footprint:
        moves = max(1, self._moves)
        return Footprint(
            frozenset(self._attempted),
            frozenset(self._happened),
            frozenset(self._appearances),
            frozenset(self.triggered),
            frozenset(self._movers),
            frozenset(self._sought),
            frozenset(self._texts),
            self.replacing.total() > 1 or any(count > (who is not None) for who, count in self._triggerings.items()),
            max(0, self._least_life - 1) // moves,
            self._least_cards // moves,
        )

    def _is_of_an_added_card(self, g: Game, context: Context) -> bool:
        return is_added(self._thing(g, context.source))

    def _sights(self, g: Game, event: Event) -> list[Sight]:
        subject, player = self._thing(g, event.subject), self._thing(g, event.player)
        source = self._thing(g, event.source)
        sight = Sight(event.kind, event.origin, event.destination, event.detail, event.tags, subject, player, source)
        if event.kind == EventKind.MOVE and subject and subject.sort == "object" and subject.name is not None:
            assert isinstance(event.subject, Oid)
            before = _appearance(g.obj(event.subject))
            after = _on_arrival(before, event)
            self._appearances.add(after)
            self._movers.update([(sight, before), (sight, after)])
        # Counters that a permanent enters with are put on it (122.6), with no event of their own.
        counters = [
            Sight(EventKind.PUT_COUNTERS, None, None, kind, tags, subject, player)
            for kind, _ in event.entry.counters
            for tags in (("effect",), ("effect", "entering"))
        ]
        return [sight, *counters]

    def _thing(self, g: Game, entity: Entity | None) -> Thing | None:
        if entity is None or isinstance(entity, str):
            return None if entity is None else _thing("player", entity)
        known = entity in g.state.objects or entity in g.state.last_known
        if not known or (obj := g.obj(entity)).card is None:
            return Thing("object")
        name = obj.card.name
        if name in self._slots:
            return _thing("added", self._slots[name])
        if self._seen.get(entity) is not obj:
            self._seen[entity] = obj
            self._appearances.add(_appearance(obj))
        return _thing("object", name)


def _appearance(obj: Obj) -> Appearance:
    assert obj.card is not None
    faces = (*obj.card.faces, obj.copy) if obj.copy else obj.card.faces
    return Appearance(obj.card.name, faces, obj.zone, obj.controller, obj.token, obj.face_down is not None, obj.owner)


def _on_arrival(before: Appearance, move: Event) -> Appearance:
    assert move.destination is not None and move.player is not None
    faces = (*before.faces, move.entry.copy) if move.entry.copy else before.faces
    face_down = move.entry.face_down is not None
    return Appearance(before.name, faces, move.destination, move.player, before.token, face_down, before.owner)


def is_added(thing: Thing | None) -> bool:
    return thing is not None and thing.sort == "added"
