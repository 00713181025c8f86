"""Objects and players named by their part in combat: "blocking it", "attacking you"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import is_single
from apnap.cards.grammar.build import IS_YOU, ON_FIELD, OPPONENT, YOU, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t
from apnap.model.node import find

YOUR_SIDE = any_of(IS_YOU, all_of(ON_FIELD, t.IsType("planeswalker"), t.ControlledBy(YOU)))

phrases("your_side", {"you": IS_YOU, "you or (planeswalkers|a planeswalker) you control": YOUR_SIDE})


@rule("qualifier", "[that's|that are] blocking <object>")
def blocking(attacker: t.Ref) -> t.Filter | None:
    return t.Blocking(attacker) if _is_named(attacker) else None


@rule("qualifier", "<object> (is|'s) blocking", "blocked by <object>")
def blocked_by(blocker: t.Ref) -> t.Filter | None:
    return t.BlockedBy(blocker) if _is_named(blocker) else None


@rule("qualifier", "blocking or blocked by <object>")
def fighting(creature: t.Ref) -> t.Filter | None:
    return any_of(t.Blocking(creature), t.BlockedBy(creature)) if _is_named(creature) else None


def _is_named(ref: t.Ref) -> bool:
    """A target inside a filter would be announced after what it describes."""
    return is_single(ref) and not find(ref, t.Target)


@rule("qualifier", "[that's|that are] attacking <your_side>")
def attacking_you(side: t.Filter) -> t.Filter:
    return t.Attacking(YOU if side is IS_YOU else t.Each(side))


phrases("qualifier", {"attacking enchanted player": t.Attacking(t.Host())})


@rule("recipients", "the player or planeswalker <object> (is|'s) attacking")
def whom_it_attacks(attacker: t.Ref) -> t.Ref | None:
    return t.AttackedBy(attacker) if _is_named(attacker) else None


@rule("fact", "<object> (is|'s|was) <=attacking|blocking|attacking or blocking> alone")
def fights_alone(creature: t.Ref, how: str) -> t.Condition:
    return t.Fits(creature, any_of(*map(t.FightingAlone, how.split(" or "))))


@rule("fact", "you attacked with creatures with total power <integer> or greater this combat")
def attacked_in_force(least: int) -> t.Condition:
    return t.Compare(t.PowerAttackedWith(), ">=", least)


phrases("qualifier", {"attacking your opponents": t.Attacking(t.Each(OPPONENT))})
