"""What is chosen or limited must be so at a time, and for an ability, that the tree can tell."""

from __future__ import annotations

from apnap.cards.grammar.build import NESTED, SOURCE
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants, find

_OF_THE_STACK = (EventKind.TARGET, EventKind.ACTIVATE, EventKind.TRIGGER)


def one_limit_to_a_source(ability: t.Ability, face: t.Face) -> None:
    """What has been done this turn is remembered by source, and not by ability."""
    offers = set(find(ability, t.OnceEachTurn))
    if offers and (len(set(find(face, t.OnceEachTurn))) > 1 or not find(ability, t.OnceEachTurn, (*NESTED, t.Delayed))):
        raise Refusal("it is not clear which ability has been used this turn")


def modes_are_counted_in_time(ability: t.Ability, face: t.Face) -> None:
    """The modes of a spell or activated ability are chosen before X and the costs are announced (601.2b)."""
    for each in descendants(ability):
        if isinstance(each, t.SpellEffect | t.Activated):
            modals = find(each.effect, t.QualifiedModal, t.Ability)
            if any(modal.limit is not None or modal.only_one_unless for modal in modals):
                raise Refusal("a number of modes that depends on the game is modelled only for triggered abilities")


def luck_was_tried(ability: t.Ability, face: t.Face) -> None:
    """What came up must be asked of just one instruction, of the right kind."""
    tries = [node for node in descendants(ability) if isinstance(node, t.FlipCoins | t.RollDice | t.CoinForEach)]
    for asked in find(ability, t.Luck):
        kind = t.FlipCoins if asked.what.startswith("flips") else t.RollDice
        is_there = len(tries) == 1 and isinstance(tries[0], kind)
        if not is_there or (asked.what.endswith(" result") and not getattr(tries[0], "one_is_chosen", False)):
            raise Refusal("it is not clear which flips or rolls are meant")
    for holder in descendants(ability) if tries else ():
        is_apart = isinstance(holder, t.Delayed | t.ForEach | t.Repeat) and tries[0] in descendants(holder)
        if is_apart and len(find(holder, t.Luck)) < len(find(ability, t.Luck)):
            raise Refusal("it is not clear which flips or rolls are meant")
    if t.Role("tails") in descendants(ability) and [type(each) for each in tries] != [t.CoinForEach]:
        raise Refusal("it is not clear which flips or rolls are meant")


def something_took_aim(ability: t.Ability, face: t.Face) -> None:
    """The source of an event is a spell or ability only for some kinds of event."""
    for trigger in find(ability, t.Triggered):
        is_countered = any(each.what is SOURCE for each in find(trigger.effect, t.CounterSpell, t.Ability))
        if is_countered and not all(when.kind in _OF_THE_STACK for when in trigger.when):
            raise Refusal("it is not clear which spell or ability is meant")


def _seeks_what_has_come_off(trigger: t.Triggered) -> bool:
    """State-based actions take everything off a permanent that has left before such an ability resolves (704.5n)."""
    has_left = any(when.kind == EventKind.MOVE and when.origin == Zone.BATTLEFIELD for when in trigger.when)
    return has_left and t.AttachedTo(t.Role("subject")) in find(trigger.effect, t.AttachedTo, t.Ability)


def what_is_recalled_was_done(ability: t.Ability, face: t.Face) -> None:
    if bool(find(ability, t.EachChoosesType)) != bool(find(ability, t.OfAChosenType)):
        raise Refusal("it is not clear what is chosen")
    if len({each.host for each in find(ability, t.LastAttachedTo)}) > 1:
        raise Refusal("it is not clear what they were attached to")
    if any(map(_seeks_what_has_come_off, find(ability, t.Triggered))):
        raise Refusal("what was attached to a permanent that has left the battlefield is not modelled")
    is_one_placing = len(find(ability, t.PutCounters)) == 1 and not find(ability, t.ForEach)
    if find(ability, t.GivenCounters) and not is_one_placing:
        raise Refusal('it is not clear which counters were put "this way"')
    if find(ability, t.CreatedWithThis):
        made = find(face, t.CreateTokens, t.Grant)
        if len(made) != 1 or not find(ability, t.CreatedWithThis, NESTED):
            raise Refusal("it is not clear which tokens are meant")


def sides_are_taken(ability: t.Ability, face: t.Face) -> None:
    """A word that nothing asks for might have a meaning of its own."""
    offered = {word for each in find(ability, t.TakeSides) for word in each.words}
    asked = {role.name for role in find(ability, t.Role) if role.name.startswith("side ")}
    if offered != asked:
        raise Refusal("it is not clear what is chosen")
