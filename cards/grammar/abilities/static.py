"""Static abilities (604), and the conditions under which they apply."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, substitute
from apnap.cards.grammar.binding.x import as_x, uses_x
from apnap.cards.grammar.build import Abilities, Effects
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.statics.predicates import joined, said_of
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find


@rule("static", "<statements>")
def static(effects: Effects) -> Abilities:
    return tuple(map(t.Static, effects))


@rule("static", "<statements> , where x is <amount>")
def static_with_x(effects: Effects, amount: t.Amount) -> Abilities | None:
    return static(substitute(effects, t.X(), as_x(amount, effects))) if any(map(uses_x, effects)) else None


same("ability", "<static>")


@rule("ability", "as long as <condition> , <static>")
def as_long_as(condition: t.Condition, abilities: tuple[t.Static, ...]) -> Abilities:
    return tuple(ability.but(condition=condition) for ability in abilities)


@rule("ability", "<static> as long as <condition>")
def so_long_as(abilities: tuple[t.Static, ...], condition: t.Condition) -> Abilities:
    return as_long_as(condition, abilities)


@rule("ability", "<static> unless <condition>")
def unless(abilities: tuple[t.Static, ...], condition: t.Condition) -> Abilities | None:
    # Which player is defending depends on the attack that is being declared.
    return None if find(condition, t.DefendingPlayer) else as_long_as(t.Untrue(condition), abilities)


@rule("ability", "during your turn , <static>", "<static> during your turn")
def during_your_turn(abilities: tuple[t.Static, ...]) -> Abilities:
    return as_long_as(YOUR_TURN, abilities)


@rule("ability", "<static> if <condition>")
def cheaper_if(abilities: tuple[t.Static, ...], condition: t.Condition) -> Abilities | None:
    return as_long_as(condition, abilities) if all(isinstance(a.effect, t.CostChange) for a in abilities) else None


# Several sentences about one object


def _is_fixed(what: t.Ref) -> bool:
    return isinstance(what, Mention) and what.ref in (t.This(), t.Host())


@rule("ability", "<object> <predicates> as long as <condition> . otherwise , it <predicates>")
def this_or_else(what: t.Ref, effects: Effects, condition: t.Condition, otherwise: Effects) -> Abilities | None:
    cases = ((condition, effects), (t.Untrue(condition), otherwise))
    found = [each.but(condition=test) for test, said in cases for each in static(said_of(what, said))]
    return tuple(found) if _is_fixed(what) else None


@rule("ability", "as long as <condition> , <object> <predicates> . otherwise , it <predicates>")
def if_this_or_else(condition: t.Condition, what: t.Ref, effects: Effects, otherwise: Effects) -> Abilities | None:
    return this_or_else(what, effects, condition, otherwise)


@rule("ability", "<object> <predicates> . it <predicates>", penalty=1)
def said_twice(what: t.Ref, effects: Effects, more: Effects) -> Abilities | None:
    return static(said_of(what, joined(effects, more))) if _is_fixed(what) else None


@rule("ability", "<static> if <condition>", penalty=1)
def forbidden_if(abilities: tuple[t.Static, ...], condition: t.Condition) -> Abilities | None:
    """A rule about untapping is looked at only as the permanent would untap."""
    about_untapping = all(isinstance(a.effect, t.Forbid) and a.effect.when.kind == EventKind.UNTAP for a in abilities)
    return as_long_as(condition, abilities) if about_untapping else None
