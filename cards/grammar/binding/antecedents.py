"""What pronouns can refer to: the tables that `resolve` works from. A new kind of node adds its rows here."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from apnap.cards.grammar.binding.placeholders import Mention, WhereX
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, find
from apnap.model.types import CREATURE_TYPES, LAND_TYPES


class Salience(Enum):
    BACKGROUND = "the source, its host, or a part in the event"
    TOPIC = "what a condition has just been about: it wins over all that came before"
    FOCUS = "what an instruction has just acted on: it wins over the background"
    ASIDE = "named in passing: it is meant only if nothing else could be"


class Standing(Enum):
    """How it was named in its clause."""

    HEAD = "the clause is about it"
    PRONOUN = "the clause is about it, and calls it by a pronoun"
    OBLIQUE = "it only helps to describe something else, or was named in a branch that has ended"
    ONE_OF_EACH = "it is each of several in turn"


class Antecedent(NamedTuple):
    """With no `meaning`, it could be what a pronoun refers to but the tree can't say it, so the pronoun is refused."""

    meaning: t.Ref | t.Quantity | None
    nouns: frozenset[str]
    plural: bool = False
    salience: Salience = Salience.BACKGROUND
    instruction: int = 0
    standing: Standing = Standing.HEAD
    called: frozenset[str] = frozenset()  # the types in its own phrase, with "host", "attacker" or "departed"


class Result(NamedTuple):
    """An instruction remembers, as `ThisWay(verb)`, what it did to the objects in `field`, or the `nouns` it made."""

    verb: str
    field: str | None = "what"
    nouns: frozenset[str] = frozenset({"object", "card"})
    salience: Salience = Salience.ASIDE


RESULTS: Mapping[type[Node], Result] = {
    t.Conjure: Result("conjured", None, salience=Salience.FOCUS),
    t.CounterSpell: Result("countered"),
    t.CreateTokens: Result("created", None, frozenset({"object", "token", "permanent", "creature"}), Salience.FOCUS),
    t.Destroy: Result("destroyed"),
    t.DigUntil: Result("found", None, salience=Salience.FOCUS),
    t.Discard: Result("discarded"),
    t.Draw: Result("drawn", None),
    t.Goad: Result("goaded"),
    t.Manifest: Result("manifested", None, frozenset({"object", "creature", "card", "permanent"}), Salience.FOCUS),
    t.Cloak: Result("manifested", None, frozenset({"object", "creature", "card", "permanent"}), Salience.FOCUS),
    t.Mill: Result("milled", None),
    t.Move: Result("moved"),
    t.Reveal: Result("revealed", salience=Salience.FOCUS),
    t.Sacrifice: Result("sacrificed"),
    t.Search: Result("chosen", None, salience=Salience.FOCUS),
    t.Tap: Result("tapped"),
}

# Instructions that bring in an object which the tree has no name for.
UNNAMED_RESULTS: frozenset[type[Node]] = frozenset({t.Cascade, t.CopyOnStack, t.CopyForEachTarget})

# Instructions that have an amount, and what `AmountThisWay` calls it, if anything.
AMOUNTS: Mapping[type[Node], str | None] = {
    t.Clash: "clashes_won",
    t.Damage: "damage",
    t.EachMayPay: "paid",
    t.GainLife: "life_gained",
    t.LoseLife: "life_lost",
    t.MoveCounters: "counters_moved",
    t.PayLife: None,
    t.Prevent: "prevented",
    t.PutCounters: None,
    t.RemoveCounters: "counters_removed",
    t.RemoveSomeCounters: "counters_removed",
}

# Events whose amount "that much" can mean.
EVENTS_WITH_AMOUNTS = {
    EventKind.PREVENTED,
    EventKind.DAMAGE,
    EventKind.GAIN_LIFE,
    EventKind.LOSE_LIFE,
    EventKind.PUT_COUNTERS,
    EventKind.REMOVE_COUNTERS,
    EventKind.CREATE_TOKENS,
}

# Nodes whose fields are read in this order. Those of others are read in the order in which the text mentions them.
READING_ORDER: Mapping[type[Node], tuple[str, ...]] = {
    t.Activated: ("costs", "effect"),
    t.Attempt: ("action", "then", "otherwise"),
    t.May: ("who", "action", "then", "otherwise"),
    t.EachMay: ("who", "action", "otherwise"),
    t.ForEach: ("of", "effect"),
    t.Replace: ("when", "how"),
    t.CostChange: ("when", "amount"),
    t.StateTriggered: ("state", "effect"),
    t.Triggered: ("when", "provided", "condition", "effect"),
    t.Attach: ("what", "to"),
    t.Prevent: ("amount", "then"),
    t.BecomeCopy: ("what", "of"),
    t.GainActivated: ("what", "of"),
    t.RollDie: ("sides", "table"),
    WhereX: ("effect", "amount"),
}

# Nodes whose `when` is an event that the rest of the node can refer to.
SEES_EVENT = (t.Triggered, t.Replace, t.CostChange)

# While the rest of the node is read, each of the several things in this field goes by this name.
BINDS: Mapping[str, tuple[type[Node] | tuple[type[Node], ...], t.Ref]] = {
    "by": (t.Chosen, t.Role("chooser")),
    "source": (t.Damage, t.Role("actor")),
    "to": (t.Damage, t.Role("recipient")),
    "on": (t.PutCounters, t.Candidate()),
    "who": (t.Effect, t.Role("actor")),
    "what": (t.Modify, t.Candidate()),
    "of": (t.ForEach, t.Role("each")),
}

# These act on each of a group at one moment, so "those creatures" can mean the group as it then was.
ACTS_ON_A_GROUP = (t.Modify, t.Tap, t.Untap, t.PutCounters, t.Damage, t.Regenerate, t.Goad)

# The cards that these act on are the pool of "from among them" and "the rest".
GATHERS = (t.Mill, t.Search, t.DigUntil)


# What a spell's additional cost may have done, for its instructions to speak of.
DONE_BY_COSTS = frozenset({"sacrificed", "discarded", "exiled", "revealed"})


def result_of(node: Node) -> Result:
    result = RESULTS[type(node)]
    match node:
        case t.Reveal(only_to=t.Ref()):
            return result._replace(verb="seen")
        case t.Search(filter=test) | t.DigUntil(filter=test):
            return result._replace(nouns=result.nouns | nouns_of(test))
        case t.CreateTokens(attached_to=t.Ref(), token=t.Face(subtypes=("aura", *_))):
            return result._replace(nouns=frozenset({"token"}))  # "it" is still what the token is attached to
        case t.CreateTokens(token=t.Face(types=types, subtypes=subtypes)):
            nouns = frozenset({"object", "token", "permanent", *types, *subtypes})
            is_a_body = "creature" in types or "equipment" in subtypes
            return result._replace(nouns=nouns, salience=Salience.FOCUS if is_a_body else Salience.ASIDE)
    return result


def nouns_of(node: Node) -> frozenset[str]:
    """The nouns by which what a reference names, or what a filter admits, can be called again."""
    nouns = _nouns(node)
    if "player" in nouns:
        return frozenset({"player"} if nouns <= {"player"} else {"object", "recipient"})
    return frozenset({"object", *nouns})


def _nouns(node: Node) -> set[str]:
    match node:
        case Mention(noun="player") | t.IsPlayer() | t.ControllerOf() | t.OwnerOf() | t.You():
            return {"player"}
        case Mention(noun=str(noun)):
            return {noun} if noun == "card" else {noun, "permanent"}
        case Mention(ref=inner) | t.Is(ref=inner):
            return _nouns(inner)
        case t.Target(filter=test) | t.Each(filter=test) | t.Chosen(filter=test):
            return _nouns(test)
        case t.Those(filter=test):
            return _nouns(test)
        case t.AllOf(parts=parts) | t.AnyOf(parts=parts):
            return set().union(*map(_nouns, parts))
        case t.IsType(name=name):
            return {name, "creature" if name in CREATURE_TYPES else "land" if name in LAND_TYPES else name}
        case t.InZone(zone=Zone.BATTLEFIELD):
            return {"permanent"}
        case t.Status(name=name):
            return {name}
    return set()


def called(node: Node) -> frozenset[str]:
    """The types that a phrase names outright, without those that they imply."""
    match node:
        case Mention(ref=t.Host(), noun=noun):
            return frozenset({"host", noun or "host"})
        case Mention(ref=inner) | t.Is(ref=inner):
            return called(inner)
        case t.Target(filter=test) | t.Each(filter=test) | t.Chosen(filter=test):
            return called(test)
        case t.AllOf(parts=parts) | t.AnyOf(parts=parts):
            return frozenset().union(*map(called, parts))
        case t.IsType(name=name) | t.Status(name="token" as name):
            return frozenset({name})
    return frozenset()


def nouns_in_event(event: t.When) -> set[str]:
    """The filter of a moving object or of a spell names no zone, so the event tells what it is."""
    if event.kind == EventKind.CAST:
        return {"spell"}
    if event.kind != EventKind.MOVE:
        return set()
    ends = (event.origin, event.destination)
    return ({"permanent"} if Zone.BATTLEFIELD in ends else set()) | ({"card"} if ends[1] != Zone.BATTLEFIELD else set())


def names_controller(event: t.When) -> bool:
    """Whether the event's player is who controlled its subject as it happened."""
    kinds = (
        EventKind.ATTACK,
        EventKind.BLOCK,
        EventKind.BLOCKED,
        EventKind.BLOCKS,
        EventKind.TAP,
        EventKind.TRANSFORM,
        EventKind.TURN_FACE_UP,
        EventKind.UNBLOCKED,
        EventKind.UNTAP,
    )
    return event.kind in kinds or (event.kind == EventKind.MOVE and event.destination == Zone.BATTLEFIELD)


def is_about_its_source(ability: t.Ability) -> bool:
    """Whether its wording names the source where the tree has no `Mention`."""
    match ability:
        case t.Static(defining=True) | t.Static(effect=t.Replace(when=t.When(subject=t.Is(ref=t.This())))):
            return True
        case t.Activated(costs=costs):
            return any(t.This() in cost.action.values for cost in costs if isinstance(cost, t.Perform))
    return (
        isinstance(ability, t.Triggered)
        and ability.condition is not None
        and bool(find(ability.condition, t.TimesPaid))
    )


def gathers(node: Node) -> bool:
    what = getattr(node, "what", None)
    return (
        isinstance(node, GATHERS)
        or (isinstance(node, t.Reveal) and isinstance(what, t.TopOfLibrary | t.Each))
        or (isinstance(node, t.Move) and isinstance(what, t.TopOfLibrary))
    )


def changes_control(node: Node) -> bool:
    taken = isinstance(node, t.Move) and node.to == Zone.BATTLEFIELD and isinstance(node.what, t.Role | t.Targeted)
    return taken or isinstance(node, t.SetController | t.ExchangeControl)
