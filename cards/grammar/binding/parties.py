"""The parties to an event, as what later pronouns may mean."""

from __future__ import annotations

from apnap.cards.grammar.binding import antecedents as tables
from apnap.cards.grammar.binding.antecedents import Antecedent, Standing, called, nouns_of
from apnap.cards.grammar.binding.discourse import Discourse
from apnap.cards.grammar.binding.placeholders import bare
from apnap.cards.grammar.binding.that_much import AMOUNT, measured_of_a_spell
from apnap.cards.grammar.build import IS_THIS, IS_YOU, OPPONENT, THIS, conjuncts
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, descendants

ROLES = ("player", "source", "subject")
OTHER_CREATURE = "other creature"  # the noun for what meets the source, or its host, in a block

_PLAYER = frozenset({"player"})
_ANY_HOST = frozenset({"object", "permanent", "creature", "land", "artifact", "enchantment"})
_COUNTED = (EventKind.MOVE, EventKind.ATTACK, EventKind.TAP)


def offer_controller(said: Discourse, ref: t.Ref, test: t.Filter, at_the_time: t.Ref | None = None) -> None:
    """ "A creature an opponent controls" brings in that opponent, even if it changes hands later."""
    tests = [bare(inner) for part in conjuncts(test) for inner in conjuncts(part)]
    if t.ControlledBy(t.Each(OPPONENT)) in tests or (t.ControlledBy(t.Host()) in tests and isinstance(ref, t.Role)):
        said.offer(at_the_time or t.ControllerOf(ref), _PLAYER, standing=Standing.OBLIQUE)
    elif t.OwnedBy(t.Each(OPPONENT)) in tests or (t.OwnedBy(t.Each(t.IsPlayer())) in tests and isinstance(ref, t.Role)):
        said.offer(t.OwnerOf(ref), _PLAYER, standing=Standing.OBLIQUE)


def offer_roles(said: Discourse, node: Node, events: tuple[t.When, ...]) -> None:
    for role in ROLES:
        _offer_role(said, node, events, role)
    if events and isinstance(node, t.Triggered) and all(event.kind == EventKind.ACTIVATE for event in events):
        said.offer(t.Role("source"), frozenset({"ability"}))
    counted = getattr(node, "batched", False) and all(event.kind in _COUNTED for event in events)
    is_a_chapter = isinstance(getattr(node, "provided", None), t.ReachesChapter)
    if events and not is_a_chapter and (counted or all(event.kind in tables.EVENTS_WITH_AMOUNTS for event in events)):
        said.offer(t.EventAmount(), frozenset({"amount"}))
    said.instruction += 1


def _party(node: Node, event: t.When, role: str) -> t.Filter | None:
    """A trigger on casting speaks of the spell, even where any spell will do."""
    test: t.Filter | None = getattr(event, role)
    is_the_spell = role == "subject" and event.kind == EventKind.CAST and isinstance(node, t.Triggered)
    return t.IsObject() if test is None and is_the_spell else test


def _offer_role(said: Discourse, node: Node, events: tuple[t.When, ...], role: str) -> None:
    tests = [_party(node, event, role) for event in events]
    given = [test for test in tests if test is not None and test is not IS_YOU]
    if not given:
        return
    if isinstance(getattr(node, "provided", None), t.ReachesChapter):
        said.offer(THIS, frozenset({"object"}), standing=Standing.OBLIQUE)  # a chapter does not name its Saga
        return
    if all(bare(test) is IS_THIS for test in given):
        said.offer(THIS, frozenset({"object"}))
        return
    if all(t.ControllerOf(t.Host()) in descendants(bare(test)) for test in given):
        said.offer(t.Host(), _ANY_HOST)
    each_has = [_nouns(test, event, role) for test, event in zip(tests, events, strict=True) if test in given]
    nouns, words = frozenset().union(*each_has), _called(given, events, role)
    one_attacks = role == "player" and all(event.kind == EventKind.ATTACK for event in events)
    batched = getattr(node, "batched", False) and role != getattr(node, "per", None) and not one_attacks
    certain = len(set(tests)) == 1 and (not batched or all(isinstance(test, t.Is) for test in given))
    are_alike = len({(event.kind, event.origin, event.destination) for event in events}) == 1
    if not certain and not batched and len(given) == len(tests) and (are_alike or IS_THIS not in map(bare, given)):
        # Whichever event it was, the words that suit the party to each of them name that party.
        shared = frozenset.intersection(*each_has)
        said.offer(t.Role(role), shared, called=words)
        nouns -= shared
    standing = Standing.ONE_OF_EACH if batched and not certain else None
    said.offer(t.Role(role) if certain else None, nouns, standing=standing, called=words)
    held = [test for test in conjuncts(given[0]) if isinstance(test, t.HasCounter)]
    if certain and "departed" in words and len(held) == 1:
        said.last_resorts.append(Antecedent(t.CountersOn(t.Role(role), held[0].kind), frozenset({"amount"})))
    if certain and role == "subject" and all(event.kind == EventKind.CAST for event in events):
        measured = measured_of_a_spell(given[0], t.Role(role))
        said.last_resorts += [Antecedent(measured, AMOUNT)] if measured else []
    if batched:
        hurt = {"damaged"} if role == "subject" and all(event.kind == EventKind.DAMAGE for event in events) else set()
        said.offer(t.Role(role) if len(set(tests)) == 1 and role != "player" else None, nouns | hurt, plural=True)
        if role == "subject" and len(given) == 1 and events[0].kind in (EventKind.ATTACK, EventKind.UNBLOCKED):
            offer_controller(said, t.Role(role), given[0], t.Role("player"))  # only one player attacks at a time
    elif certain and len(given) == 1:
        recorded = role == "subject" and isinstance(node, t.Triggered) and all(map(tables.names_controller, events))
        offer_controller(said, t.Role(role), given[0], t.Role("player") if recorded else None)
    if role == "subject" and all(t.Targets(IS_THIS) in conjuncts(test) for test in given):
        said.offer(THIS, frozenset({"object"}))


def _nouns(test: t.Filter | None, event: t.When, role: str) -> frozenset[str]:
    assert test is not None
    fixed = (IS_THIS, t.Is(t.Host()))
    if event.kind == EventKind.BLOCK and event.subject and event.source and bare(test) not in fixed:
        meets_ours = bare(event.subject) in fixed or bare(event.source) in fixed
        part = "blocking creature" if role == "subject" else "attacking creature"
        return nouns_of(test) | {part} | ({OTHER_CREATURE} if meets_ours else set())
    return nouns_of(test) | (tables.nouns_in_event(event) if role == "subject" else set())


def _called(tests: list[t.Filter], events: tuple[t.When, ...], role: str) -> frozenset[str]:
    words = frozenset().union(*map(called, tests))
    if role == "subject" and all(event.kind == EventKind.ATTACK for event in events):
        return words | {"attacker"}
    if role == "subject" and all(event.origin == Zone.BATTLEFIELD for event in events):
        return words | {"departed"}
    return words
