"""Which cards and players a result depended on: a slice of the record, backwards from what was asked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import pairwise

from apnap.cards.names import fold
from apnap.model.enums import EventKind, Zone
from apnap.model.objects import Entity, Oid
from apnap.notation import expressions as e
from apnap.verify.explanation.account import Account
from apnap.verify.explanation.layering import layering
from apnap.verify.explanation.recording import mentioned
from apnap.verify.scenario.lookup import read_expressions

_ROUTINE = (EventKind.STEP, EventKind.MANA, EventKind.TAP, EventKind.UNTAP, EventKind.ACTIVATE, EventKind.CAST)


class Bearing:
    """Cards are known by their first objects, as `Account.card` gives them.

    `asked` are those that the question is about, `played` those that its steps use, and `causes` all that had a part
    in what became of the asked. `fields` are what the claims read of anything.
    """

    def __init__(self, a: Account, changed: Iterable[Entity]) -> None:
        self._a = a
        nodes = [node for each in read_expressions(a.scenario) for node in e.walk(each.tree)]
        self.fields = {node.name for node in nodes if isinstance(node, e.Field | e.Method)}
        self._read_of = {
            (node.name, a.facts[0].state.aliases.get(node.of.name) if isinstance(node.of, e.Alias) else None)
            for node in nodes
            if isinstance(node, e.Field | e.Method)
        }
        self.asked = self._cards([*changed, *(each for node in nodes for each in self._meant(node))])
        self.played = self._cards(_played(a))
        self.causes = self._causes(self.asked)
        self.all = self.causes | self._causes(self.played)

    def _cards(self, entities: Iterable[Entity | None]) -> set[Entity]:
        return {self._a.card(each) for each in entities if each is not None}

    def _meant(self, node: e.Node) -> Iterator[Entity | None]:
        a = self._a
        if isinstance(node, e.Alias):
            yield a.facts[0].state.aliases.get(node.name)
        elif isinstance(node, e.Player):
            yield node.name
        elif isinstance(node, e.Call) and node.name in ("count", "objects"):
            words = {key: str(value.value).lower() for key, value in node.keywords if isinstance(value, e.Const)}
            zone = words.get("zone", Zone.BATTLEFIELD)
            yield from (it.subject for _, it in a.events(EventKind.MOVE) if zone in (it.origin, it.destination))
            for oid, obj in a.facts[-1].state.objects.items() if "name" in words or "type" in words else ():
                chars = a.game(a.last).chars(oid) if obj.zone == zone != Zone.LIBRARY else None
                if chars and (fold(chars.name) == fold(words.get("name", "?")) or words.get("type") in chars.types):
                    yield oid

    def _causes(self, effects: set[Entity]) -> set[Entity]:
        """Piece by piece from the last: whatever took part in changing something that matters, matters."""
        a, found = self._a, set(effects)
        moments = [at for at, _ in a.of_kind("position")]
        for start, end in reversed(list(pairwise(moments))):
            touched, agents = map(self._cards, _parts(a, start + 1, end))
            if not touched.isdisjoint(found):
                found |= {each for each in agents | touched if isinstance(each, Oid)}
        for step in reversed(layering(a, a.last)):
            if step.source and not self._cards(step.affected).isdisjoint(found):
                found.add(a.card(step.source))
        return found

    def includes(self, entity: Entity | None) -> bool:
        return entity is not None and self._a.card(entity) in self.all

    def is_asked(self, entity: Entity | None) -> bool:
        return entity is not None and self._a.card(entity) in self.asked

    def reads(self, field: str, oid: Oid) -> bool:
        """Whether a claim asks for this field of this card."""
        return (field, self._a.card(oid)) in self._read_of or ((field, None) in self._read_of and self.is_asked(oid))

    def of(self, text: str) -> float:
        """How much the cards that a text mentions have to do with the result, from 0 to 1."""
        cards = self._cards(mentioned(text))
        if not cards or not cards.isdisjoint(self.causes) or text.partition(" ")[0] in self.asked:
            return 1
        return 0.9 if not cards.isdisjoint(self.all) else 0.3


def _played(a: Account) -> Iterator[Entity | None]:
    """What was cast or activated but for mana, or declared, or acted on by an unnamed effect."""
    for at, event in a.events(EventKind.CAST, EventKind.ACTIVATE, EventKind.ATTACK, EventKind.BLOCK, EventKind.TARGET):
        if "mana" not in event.tags or not any(a.events(EventKind.CAST, start=at, end=a.settled(at))):
            yield event.subject
    for _, note in a.notes("609.1", "305.1", "116.2f", "708.8"):
        yield from mentioned(note.text)


def _parts(a: Account, start: int, end: int) -> tuple[list[Entity | None], list[Entity | None]]:
    """What a piece of work changed or was aimed at, and what else took part in it."""
    touched: list[Entity | None] = []
    agents: list[Entity | None] = []
    tried = [event for _, event in a.of_kind("attempted", start, end)]
    for event in (*tried, *(event for _, event in a.events(start=start, end=end))):
        if event.kind not in _ROUTINE or a.resolution_at(start):
            touched += [event.subject, event.player if event.subject is None or event.kind == EventKind.DRAW else None]
            agents.append(event.source)
    for each in a.resolutions:
        if start <= each.at <= end:
            touched += [each.source, *(target for _, targets in each.context.targets for target in targets)]
    for firing in a.firings:
        if start <= firing.at <= end:
            touched.append(firing.context.source)
            agents += [hit.event.subject for hit in firing.hits]
    agents += [each.scope.source for _, (_, _, used) in a.of_kind("rewritten", start, end) for each in used]
    had = {each.stamp for each in a.facts[start - 1].state.floating}
    touched += [oid for each in a.facts[end].state.floating if each.stamp not in had for oid in each.affected]
    return touched, agents
