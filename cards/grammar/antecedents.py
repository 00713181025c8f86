"""What pronouns can refer to: the tables that `resolve` works from. A new kind of node adds its rows here."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from apnap.cards.grammar.placeholders import Mention, WhereX
from apnap.model import tree as t
from apnap.model.node import Node
from apnap.model.types import CREATURE_TYPES, LAND_TYPES


class Salience(Enum):
    BACKGROUND = "the source, its host, or a part in the event"
    TOPIC = "what a condition has just been about: it wins over all that came before"
    FOCUS = "what an instruction has just acted on: it wins over the background"
    ASIDE = "named in passing: it is meant only if nothing else could be"


class Antecedent(NamedTuple):
    """With no `meaning`, it could be what a pronoun refers to but the tree can't say it, so the pronoun is refused."""

    meaning: t.Ref | t.Quantity | None
    nouns: frozenset[str]
    plural: bool = False
    salience: Salience = Salience.BACKGROUND
    instruction: int = 0


class Result(NamedTuple):
    """An instruction remembers, as `ThisWay(verb)`, what it did to the objects in `field`, or the `nouns` it made."""

    verb: str
    field: str | None = "what"
    nouns: frozenset[str] = frozenset({"object", "card"})
    salience: Salience = Salience.ASIDE


RESULTS: dict[type[Node], Result] = {
    t.CounterSpell: Result("countered"),
    t.CreateTokens: Result("created", None, frozenset({"object", "token", "permanent", "creature"}), Salience.FOCUS),
    t.Destroy: Result("destroyed"),
    t.Discard: Result("discarded"),
    t.Draw: Result("drawn", None),
    t.Mill: Result("milled", None),
    t.Move: Result("moved"),
    t.Reveal: Result("revealed", salience=Salience.FOCUS),
    t.Sacrifice: Result("sacrificed"),
    t.Search: Result("chosen", None, salience=Salience.FOCUS),
    t.Tap: Result("tapped"),
}

# Instructions that bring in an object which the tree has no name for.
UNNAMED_RESULTS: set[type[Node]] = {t.Manifest}

# Instructions that have an amount, and what `AmountThisWay` calls it, if anything.
AMOUNTS: dict[type[Node], str | None] = {
    t.Damage: "damage",
    t.GainLife: "life_gained",
    t.LoseLife: "life_lost",
    t.PayLife: None,
    t.Prevent: "prevented",
    t.PutCounters: None,
    t.RemoveCounters: "counters_removed",
}

# Events whose amount "that much" can mean.
EVENTS_WITH_AMOUNTS = {"damage", "gain_life", "lose_life", "put_counters", "remove_counters", "create_tokens"}

# Nodes whose fields are read in this order. Those of others are read in the order in which the text mentions them.
READING_ORDER: dict[type[Node], tuple[str, ...]] = {
    t.Activated: ("costs", "effect"),
    t.Attempt: ("action", "then", "otherwise"),
    t.May: ("who", "action", "then", "otherwise"),
    t.Replace: ("when", "how"),
    t.CostChange: ("when", "amount"),
    t.StateTriggered: ("state", "effect"),
    t.Triggered: ("when", "provided", "condition", "effect"),
    WhereX: ("effect", "amount"),
}

# Nodes whose `when` is an event that the rest of the node can refer to.
SEES_EVENT = (t.Triggered, t.Replace, t.CostChange)

# While the rest of the node is read, each of the several things in this field goes by this name.
BINDS: dict[str, tuple[type[Node] | tuple[type[Node], ...], t.Ref]] = {
    "who": (t.Effect, t.Role("actor")),
    "what": (t.Modify, t.Candidate()),
    "of": (t.ForEach, t.Role("each")),
}

# After these, "them" can be found by the same filter again, provided that it tests only what is in `STABLE_TESTS`.
KEEPS_THE_GROUP = (t.Untap, t.PutCounters, t.AddPT, t.Grant)
STABLE_TESTS = (t.AllOf, t.AnyOf, t.Not, t.InZone, t.IsType, t.ControlledBy, t.Is, t.This, t.You, t.Each, t.Targeted)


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
        case t.AllOf(parts=parts) | t.AnyOf(parts=parts):
            return set().union(*map(_nouns, parts))
        case t.IsType(name=name):
            return {name, "creature" if name in CREATURE_TYPES else "land" if name in LAND_TYPES else name}
        case t.InZone(zone="battlefield"):
            return {"permanent"}
        case t.Status(name=name):
            return {name}
    return set()
