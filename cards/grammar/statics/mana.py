"""Keeping unspent mana, and spending it as though it were other mana."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU, Effects, Events
from apnap.cards.grammar.parser import rule, same
from apnap.model import tree as t
from apnap.model.mana import MANA_TYPES


@rule("statement", "<player_group> don't lose unspent [<color>] mana as steps and phases end")
def keeps_mana(players: t.Filter, color: str | None) -> Effects:
    return (t.KeepsMana(players, color or MANA_TYPES),)


@rule("statement", "if you would lose unspent mana , that mana becomes <colors> instead")
def mana_changes(colors: str) -> Effects | None:
    return (t.KeepsMana(IS_YOU, MANA_TYPES, colors or "C"),) if len(colors) < 2 else None


same("any_mana", "(may|can) spend mana as though it were mana of any <=color|type>", "can spend mana of any <=type>")


@rule("statement", "<player_group> <any_mana> [to <acts>]")
def spend_as_any(players: t.Filter, what: str, uses: Events | None) -> Effects:
    return (t.SpendAsAny(players, what, uses or ()),)
