"""What "it", "another", "this way" and the like were taken for must be all that they could mean."""

from __future__ import annotations

from itertools import pairwise

from apnap.cards.grammar.binding.antecedents import called
from apnap.cards.grammar.binding.otherness import UNCLEAR
from apnap.cards.grammar.build import DAMAGED, NESTED, PREVENTED, SOURCE, THIS
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, children, descendants, find


def history_is_clear(ability: t.Ability, face: t.Face) -> None:
    """Uses are counted by source, and "another spell" is taken for one other than this."""
    for counted in (t.uses("resolved"), t.uses("activated")):
        if counted in descendants(ability):
            nested = counted not in descendants(ability, (t.Grant, t.Face, t.Delayed))
            if nested or sum(counted in descendants(other) for other in face.abilities) > 1:
                raise Refusal("it is not clear which ability is counted")
    for node in descendants(ability) if t.SpellOf(THIS) in descendants(ability) else ():
        events = node.when if isinstance(node, t.Triggered) else (node.when,) if isinstance(node, t.CostChange) else ()
        if any(event.kind == EventKind.CAST and event.subject is not t.Is(THIS) for event in events):
            raise Refusal('"other" could mean other than more than one spell')


def one_attacker_has_the_defender(ability: t.Ability, face: t.Face) -> None:
    """A static ability's condition is asked once, and not for each attacker that it affects."""
    for static in find(ability, t.Static):
        asks = static.condition is not None and find(static.condition, t.DefendingPlayer)
        if asks and {t.This(), t.Host()}.isdisjoint(descendants(static.effect)):
            raise Refusal("each attacker may have another defending player")


def nothing_blocks_itself(ability: t.Ability, face: t.Face) -> None:
    """In "target creature can't block it", the latest thing named is not what the pronoun means. Nor is anything
    asked whether it is like itself."""
    for asked in find(ability, t.Fits):
        if any(likeness.others is asked.ref for likeness in find(asked.filter, t.Shares)):
            raise Refusal("a pronoun could mean more than one thing")
    for when in find(ability, t.When):
        if when.kind == EventKind.BLOCK and isinstance(when.subject, t.Is) and isinstance(when.source, t.Is):
            blocker = when.subject.ref
            if when.source.ref is (t.Targeted(blocker.slot) if isinstance(blocker, t.Target) else blocker):
                raise Refusal("it is not clear what is blocked")


def control_is_asked_one_way(ability: t.Ability, face: t.Face) -> None:
    """Of a permanent that has left, "if you control it" is taken as false, and "if you don't" by how it last was."""
    yours = t.ControlledBy(t.You())
    for asked in find(ability, t.Fits):
        is_present = asked.filter is t.AllOf((t.InZone(Zone.BATTLEFIELD), yours))
        if is_present and t.Untrue(t.Fits(asked.ref, yours)) in descendants(ability):
            raise Refusal("it is not clear which alternative holds of a permanent that has left")


def only_this_keeps_its_color(ability: t.Ability, face: t.Face) -> None:
    for node in descendants(ability):
        of_this = isinstance(node, t.EntersAsCopyExcept) or getattr(node, "what", None) is t.This()
        if t.KeepColor() in getattr(node, "exceptions", ()) and not of_this:
            raise Refusal("it is not clear what color the copy keeps")


def _strays(node: Node) -> bool:
    """Whether a `Giver` is anywhere but in a count that a static ability of a created token makes of its counters,
    or in an ability that an Aura or Equipment gives its host."""
    if isinstance(node, t.CreateTokens) and isinstance(node.token, t.Face):
        statics = [each for each in node.token.abilities if isinstance(each, t.Static)]
        counts = [part for each in statics if isinstance(each.effect, t.Modify) for part in descendants(each, t.Grant)]
        users = [part for part in descendants(node.token) if t.Giver() in children(part)]
        if all(isinstance(part, t.CountersOn) and part in counts for part in users):
            return any(_strays(part) for part in children(node) if part is not node.token)
    if isinstance(node, t.Static) and isinstance(node.effect, t.Modify) and node.effect.what is t.Host():
        given = [each.ability for each in node.effect.changes if isinstance(each, t.Grant)]
        plain = [each for each in given if isinstance(each, t.Activated | t.Triggered) and not _nests_or_adds(each)]
        return any(_strays(each) for each in node.effect.changes if getattr(each, "ability", None) not in plain)
    return node is t.Giver() or any(map(_strays, children(node)))


def _nests_or_adds(ability: t.Ability) -> bool:
    """A mana ability is activated in too many ways for its granter to be noted."""
    nested = [node for node in descendants(ability) if isinstance(node, NESTED) and t.Giver() in descendants(node)]
    return bool(nested or find(ability, t.AddMana, NESTED) or find(ability, t.AddManaOfType, NESTED))


def givers_are_creators(ability: t.Ability, face: t.Face) -> None:
    if t.Giver() in descendants(ability) and _strays(ability):
        raise Refusal("a granted ability that names the card that grants it is not modelled")


def leave_follows_the_exile(ability: t.Ability, face: t.Face) -> None:
    """After "exile it if ...", leave to cast "that card" may or may not hang on the condition."""
    for block in find(ability, t.Steps):
        for first, then in pairwise(block.steps):
            maybe = isinstance(first, t.If) and first.otherwise is None and first.then
            if isinstance(maybe, t.Move) and any(each.cards is t.Is(maybe.what) for each in find(then, t.MayPlay)):
                raise Refusal("it is not clear how far the condition reaches")


def damage_was_dealt(ability: t.Ability, face: t.Face) -> None:
    parts = descendants(ability, (t.Grant, t.Face))
    if DAMAGED in parts or any(isinstance(part, t.ExcessDealt) for part in parts):
        dealt = [part for part in parts if isinstance(part, t.Damage | t.Fight | t.Divided)]
        alternatives = sum(
            bool(find(part.then, t.Damage) and find(part.otherwise, t.Damage))
            for part in parts
            if isinstance(part, t.If) and part.otherwise
        )
        if len(dealt) - alternatives != 1:
            raise Refusal('it is not clear what damage was dealt "this way"')


def roles_have_an_event(ability: t.Ability, face: t.Face) -> None:
    if PREVENTED in descendants(ability, t.Prevent):
        raise Refusal("it is not clear which prevention is meant")
    if isinstance(ability, t.SpellEffect | t.Activated) and SOURCE in descendants(ability, (t.Continuous, t.Ability)):
        raise Refusal("there is no event that has a source")


def _is_on_the_stack(ref: t.Ref, ability: t.Ability) -> bool:
    events = [event for each in find(ability, t.Triggered, NESTED) for event in each.when]
    events += [rider.use for rider in find(ability, t.IfSpent, NESTED)]
    kinds = {event.kind for event in events}
    match ref:
        case t.Target(slot=slot) | t.Targeted(slot=slot):
            targets = [each for each in find(ability, t.Target, NESTED) if each.slot == slot]
            return all(t.InZone(Zone.STACK) in descendants(each.filter, t.Ref) for each in targets)
        case t.This():
            return isinstance(ability, t.SpellEffect) or (kinds == {"cast"} and events[0].subject is t.Is(ref))
        case t.Role(name="subject"):
            return bool(kinds & {"cast", "copy"})
        case t.Role(name="spell"):
            return bool(find(ability, t.Reflexive))  # which only casting a spell by some leave sets off
        case t.Role(name="source"):
            return bool(kinds) and kinds <= {"activate", "target", "trigger"}
    return False


def copies_are_of_the_stack(ability: t.Ability, face: t.Face) -> None:
    for node in descendants(ability, (*NESTED, t.Keyword)) if not isinstance(ability, t.Keyword) else ():
        if isinstance(node, t.CopyOnStack | t.CopyForEachTarget | t.Retarget) and not _is_on_the_stack(
            node.what, ability
        ):
            raise Refusal("it is not clear that what it copies or retargets is a spell or ability")
        for inner in children(node) if isinstance(node, NESTED) else ():
            if isinstance(inner, t.Ability):
                copies_are_of_the_stack(inner, face)


def it_is_not_the_target(ability: t.Ability, face: t.Face) -> None:
    """After "a spell that targets a creature", "it" is taken for the spell, which is right only for a few verbs."""
    of_spells = (t.CopyOnStack, t.CopyForEachTarget, t.Retarget, t.CounterSpell, t.ControllerOf, t.Remaining)
    for trigger in find(ability, t.Triggered):
        if any(event.kind == EventKind.CAST and find(event, t.Targets) for event in trigger.when):
            users = [node for node in descendants(trigger.effect) if t.Role("subject") in node.values]
            if not all(isinstance(node, of_spells) for node in users):
                raise Refusal("a pronoun could mean more than one thing")


def source_is_not_of_the_kind(ability: t.Ability, face: t.Face) -> None:
    """On an Elf, "other Elves" after "an Elf" might be other than either. Those that are likened to it are not."""
    own = {*face.types, *face.subtypes, *face.supertypes}
    for test in find(ability, t.AllOf) if not isinstance(ability, t.SpellEffect | t.Keyword) else ():
        for first in (part.part.ref for part in test.parts if isinstance(part, t.Not) and isinstance(part.part, t.Is)):
            is_a_stranger = isinstance(first, t.Targeted) or first is t.Role("subject")
            is_likened = any(each.others is first for each in find(test, t.Shares))
            could_be_meant = test not in descendants(ability, NESTED) or called(test) <= own
            is_of_permanents = {t.IsPlayer(), t.Status("card")}.isdisjoint(test.parts)
            if is_a_stranger and is_of_permanents and not is_likened and could_be_meant:
                raise Refusal(UNCLEAR)


def source_has_a_power(ability: t.Ability, face: t.Face) -> None:
    """What has no power deals damage by that of something else."""
    is_ever_sized = not {"creature", "vehicle", "spacecraft"}.isdisjoint((*face.types, *face.subtypes))
    for damage in find(ability, t.Damage, NESTED):
        if damage.amount is t.Stat("power", THIS) and not is_ever_sized and not find(face, t.SetPT):
            raise Refusal("a pronoun could mean more than one thing")


def another_is_clear(ability: t.Ability, face: t.Face) -> None:
    """Where another creature does something to the enchanted or equipped one, it is other than that one."""
    host, another = t.Is(t.Host()), {t.IsType("creature"), t.Not(t.Is(t.This()))}
    for event in find(ability, t.When):
        for one, other in ((event.subject, event.source), (event.source, event.subject)):
            if one is host and isinstance(other, t.AllOf) and another <= set(other.parts):
                raise Refusal('"another" could mean other than more than one thing')


def what_left_a_graveyard_is_not_read(ability: t.Ability, face: t.Face) -> None:
    """A card that left a graveyard could be read as it was there (603.10a), or as what it has become (400.7e)."""
    for trigger in (node for node in descendants(ability) if isinstance(node, t.Triggered)):
        sees_it_leave = any(event.origin == Zone.GRAVEYARD and event.destination is None for event in trigger.when)
        is_a_move = any(event.kind == EventKind.MOVE for event in trigger.when)
        if is_a_move and sees_it_leave and t.Role("subject") in descendants(trigger.effect):
            raise Refusal("it is not clear whether a card that left a graveyard is read as it was there")
