"""Checks of an ability against the rest of its card: what it relies on must be there."""

from __future__ import annotations

import re
from collections.abc import Callable

from apnap.cards.grammar.parser import Refusal
from apnap.cards.grammar.phrases.variables import check_x, read_later
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import children, descendants, find
from apnap.model.tree import casting as c
from apnap.model.tree.links import exilings

_NESTED = (t.Grant, t.Face)
# One part of these works where the card was and another where it goes, which a grant would have to follow (400.7g).
_ACROSS_ZONES = ("awaken", "bestow", "blitz", "dash", "evoke", "madness", "offspring", "squad", "sunburst", "warp")
_PRONOUN = re.compile(r"\b(that|those|it|its|they|them|their)\b", re.IGNORECASE)
_CHOICES = {"color": {"color"}, "type": {"creature type", "basic land type"}, "name": {"name"}}


def _keywords_are_known(ability: t.Ability, face: t.Face) -> None:
    for keyword in find(ability, t.Keyword):
        if not keyword.means and keyword.name not in t.NATIVE_KEYWORDS:
            raise Refusal(f"{keyword.name} is not modelled")


def _links_are_made(ability: t.Ability, face: t.Face) -> None:
    """Linked abilities (607): a choice, an exiled card or a paid cost needs the ability that provides it."""
    own = descendants(ability, _NESTED)
    chosen = {choice.what for choice in find(face, t.Choose, _NESTED)}
    chosen |= {"color" for _ in (*find(ability, t.ColorNamedBy), *find(face, t.ChooseColorBut, _NESTED))}
    priced = (t.AdditionalCost, t.AlternativeCost, c.MayCast, c.CastFrom)
    tags = {cost.tag or "" for cost in (*descendants(face, _NESTED), *descendants(ability)) if isinstance(cost, priced)}
    for node in descendants(ability):
        match node:
            case t.HasChosen(what=what):
                linked = bool(chosen & _CHOICES[what])
            case t.ChosenColor():
                linked = "color" in chosen
            case t.ChosenPlayer():
                linked = bool(chosen & {"player", "opponent"})
            case t.ExiledWithThis():
                linked = _has(face, "hideaway") or any(move.to == Zone.EXILE for move in find(face, t.Move, _NESTED))
            case t.TimesPaid(tag=tag):
                linked = any(tag in (each, each.partition(" {")[0]) for each in tags)
            case _:
                continue
        if not linked or (node not in own and not isinstance(node, t.TimesPaid)):
            raise Refusal("it is linked to an ability that is missing or not understood")


def _exile_links_are_clear(ability: t.Ability, face: t.Face) -> None:
    readers = find(ability, t.ExiledWithThis)
    if any(reader.by_one for reader in readers) and sum(bool(exilings(each)) for each in face.abilities) > 1:
        raise Refusal("it could be linked to more than one ability")
    for node in descendants(face, _NESTED) if readers else ():
        is_a_cost = isinstance(node, t.AdditionalCost | t.AlternativeCost) and exilings(node)
        is_delve = isinstance(node, t.Keyword) and node.name == "delve"
        if is_a_cost or is_delve or (isinstance(node, t.CounterSpell) and node.to == Zone.EXILE):
            raise Refusal("being linked to what a spell's cost or a countering exiles is not modelled")
    if any(find(grant, c.Hideaway) for grant in find(ability, t.Grant)):
        raise Refusal("granting hideaway is not modelled")


def _targets_are_announced(ability: t.Ability, face: t.Face) -> None:
    for static in find(ability, t.Static):
        if find(static, t.Target, (*_NESTED, t.Delayed)):
            raise Refusal("a static ability has no targets")
    for cost in find(ability, t.Perform):
        if find(cost, t.Target):
            raise Refusal("a cost has no targets")


def _auras_enchant(ability: t.Ability, face: t.Face) -> None:
    attaches = {"aura", "equipment"}.intersection(face.subtypes) or _has(face, "bestow")
    if t.Host() in descendants(ability, _NESTED) and not attaches:
        raise Refusal("only an Aura or Equipment is attached to something")


def _has(face: t.Face, keyword: str) -> bool:
    return any(isinstance(each, t.Keyword) and each.name == keyword for each in face.abilities)


def _x_is_announced(ability: t.Ability, face: t.Face) -> None:
    """An X in an optional or alternative cost is announced as the spell is cast, like one in its mana cost."""
    ways = (t.AdditionalCost, t.AlternativeCost, c.MayCast, c.SetAside)
    costs = [node for node in descendants(face, _NESTED) if isinstance(node, ways)]
    if any("X" in mana.symbols for cost in costs for mana in find(cost, t.ManaCost)):
        face = face.but(cost=(*(face.cost or ()), "X"))
    if not (isinstance(ability, t.Keyword) and ability.name in ("kicker", "madness", "miracle", "foretell")):
        check_x(ability, face)


def _lasting_bounds_are_fixed(ability: t.Ability, face: t.Face) -> None:
    """With no X, the wording does not say whether a lasting rule counts once or whenever it applies (608.2h)."""
    for test in read_later(ability):
        if isinstance(test, t.Measures) and isinstance(test.amount, t.Quantity) and find(test.amount, t.Ref):
            raise Refusal("it is not clear when an amount in a lasting effect is worked out")


def _spell_keywords_fit(ability: t.Ability, face: t.Face) -> None:
    is_spell = "instant" in face.types or "sorcery" in face.types
    if isinstance(ability, t.Keyword) and ability.name in ("gift", "overload", "splice", "awaken") and not is_spell:
        raise Refusal(f"{ability.name} on a permanent is not modelled")
    if _has(face, "overload") and isinstance(ability, t.SpellEffect):
        readers = [node for node in descendants(ability) if isinstance(node, t.ControllerOf | t.OwnerOf | t.Stat)]
        if any(find(node, t.Targeted) or find(node, t.Target) for node in readers):
            raise Refusal("what an overloaded spell would read of each object is not modelled")


def _grants_outlast_casting(ability: t.Ability, face: t.Face) -> None:
    for grant in find(ability, t.Grant):
        if isinstance(grant.ability, t.Keyword) and grant.ability.name in _ACROSS_ZONES:
            raise Refusal(f"granting {grant.ability.name} is not modelled")


def _states_are_states(ability: t.Ability, face: t.Face) -> None:
    if any(find(each.state, c.Paid) for each in find(ability, t.StateTriggered)):
        raise Refusal("the trigger condition is not understood")


def _is_on_the_stack(ref: t.Ref, ability: t.Ability) -> bool:
    events = [event for each in find(ability, t.Triggered, _NESTED) for event in each.when]
    events += [rider.use for rider in find(ability, t.IfSpent, _NESTED)]
    kinds = {event.kind for event in events}
    match ref:
        case t.Target(slot=slot) | t.Targeted(slot=slot):
            targets = [each for each in find(ability, t.Target, _NESTED) if each.slot == slot]
            return all(t.InZone(Zone.STACK) in descendants(each.filter, t.Ref) for each in targets)
        case t.This():
            return isinstance(ability, t.SpellEffect) or (kinds == {"cast"} and events[0].subject is t.Is(ref))
        case t.Role(name="subject"):
            return bool(kinds & {"cast", "copy"})
        case t.Role(name="source"):
            return bool(kinds) and kinds <= {"activate", "target", "trigger"}
    return False


def _copies_are_of_the_stack(ability: t.Ability, face: t.Face) -> None:
    for node in descendants(ability, (*_NESTED, t.Keyword)) if not isinstance(ability, t.Keyword) else ():
        if isinstance(node, c.CopyOnStack | c.Retarget) and not _is_on_the_stack(node.what, ability):
            raise Refusal("it is not clear that what it copies or retargets is a spell or ability")
        for inner in children(node) if isinstance(node, _NESTED) else ():
            if isinstance(inner, t.Ability):
                _copies_are_of_the_stack(inner, face)


def _it_is_not_the_target(ability: t.Ability, face: t.Face) -> None:
    """After "a spell that targets a creature", "it" is taken for the spell, which is right only for a few verbs."""
    of_spells = (c.CopyOnStack, c.Retarget, t.CounterSpell, t.ControllerOf)
    for trigger in find(ability, t.Triggered):
        if any(event.kind == EventKind.CAST and find(event, c.Targets) for event in trigger.when):
            users = [node for node in descendants(trigger.effect) if t.Role("subject") in node.values]
            if not all(isinstance(node, of_spells) for node in users):
                raise Refusal("a pronoun could mean more than one thing")


def _another_is_clear(ability: t.Ability, face: t.Face) -> None:
    """Where another creature does something to the enchanted or equipped one, it is other than that one."""
    host, another = t.Is(t.Host()), {t.IsType("creature"), t.Not(t.Is(t.This()))}
    for event in find(ability, t.When):
        for one, other in ((event.subject, event.source), (event.source, event.subject)):
            if one is host and isinstance(other, t.AllOf) and another <= set(other.parts):
                raise Refusal('"another" could mean other than more than one thing')


CHECKS: list[Callable[[t.Ability, t.Face], None]] = [
    _x_is_announced,
    _lasting_bounds_are_fixed,
    _spell_keywords_fit,
    _states_are_states,
    _grants_outlast_casting,
    _copies_are_of_the_stack,
    _it_is_not_the_target,
    _keywords_are_known,
    _links_are_made,
    _exile_links_are_clear,
    _targets_are_announced,
    _auras_enchant,
    _another_is_clear,
]


def check_overloading(text: str, ability: t.Ability, face: t.Face) -> None:
    """A rule about "each creature" covers those that come later, and one about "that creature" does not (611.2c).
    A tree does not tell a second verb of the one from a pronoun for the other."""
    if _has(face, "overload") and isinstance(ability, t.SpellEffect) and _PRONOUN.search(text):
        lasting = [each.effect for each in find(ability, t.Apply) if not isinstance(each.effect, t.Modify)]
        if any(find(effect, t.Targeted) for effect in lasting):
            raise Refusal("a lasting rule about what an overloaded spell has affected is not modelled")


def check_ability(ability: t.Ability, face: t.Face) -> None:
    for check in CHECKS:
        check(ability, face)
