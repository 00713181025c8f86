"""Conditions that a text sets on its own casting, activation or triggering (205.4e, 601.3, 602.5, 603.4)."""

from __future__ import annotations

from apnap.constraints.registry import rule
from apnap.model.objects import Oid, Player
from apnap.model.terms import Truth, and_, any_of, implies, or_
from apnap.model.tree import Condition
from apnap.model.view import View


@rule("601.3", "A spell that may be cast only under some condition is cast only then.")
def may_be_cast_now(view: View, condition: Condition, reader: object) -> Truth:
    return view.holds(condition, reader)


@rule("602.5", "An ability that may be activated only under some condition is activated only then.")
def may_be_activated_now(view: View, condition: Condition, reader: object) -> Truth:
    return view.holds(condition, reader)


@rule("603.4", 'An ability with an intervening "if" triggers, and then resolves, only while that is true.')
def intervening_if_holds(view: View, condition: Condition, reader: object) -> Truth:
    return view.holds(condition, reader)


@rule("205.4e", "A legendary instant or sorcery is cast only with a legendary creature or planeswalker at hand.")
def has_a_legend(view: View, player: Player, spell: Oid, permanents: tuple[Oid, ...]) -> Truth:
    def is_legendary(oid: Oid, one: str, other: str) -> Truth:
        return and_(view.is_a(oid, "legendary"), or_(view.is_a(oid, one), view.is_a(oid, other)))

    own = any_of(and_(view.controls(player, oid), is_legendary(oid, "creature", "planeswalker")) for oid in permanents)
    return implies(is_legendary(spell, "instant", "sorcery"), own)
