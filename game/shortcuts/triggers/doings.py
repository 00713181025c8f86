"""The instructions whose consequences can be foreseen, taken apart into what they do and what they read.

Such an instruction is *plain*: it changes life totals, deals damage, puts +1/+1 counters, adds to sizes, creates
tokens, draws, mills, adds mana or asks for it, and its operands change nothing. A footprint says which parts of a
game a node writes, but not which events it causes or for whom. So a kind of node that is not named here is not plain,
which costs time and never a proof.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.facets import Facet
from apnap.model.node import Node, children, find


class Doings(NamedTuple):
    acts: tuple[t.Effect, ...] = ()  # each is done at most once
    operands: tuple[Node, ...] = ()  # the references, amounts and conditions
    chooses: bool = False


def only_grows(change: t.Change) -> bool:
    return isinstance(change, t.AddPT) and all(isinstance(amount, int) and amount >= 0 for amount in change.values)


def is_plain_mana(cost: t.Cost) -> bool:
    """With no X, and no symbol that life could pay."""
    symbols = cost.symbols if isinstance(cost, t.ManaCost) and isinstance(cost.times, int) else ("X",)
    return not any("X" in symbol or "P" in symbol for symbol in symbols)


def _operands_of_act(node: t.Effect) -> tuple[Node, ...] | None:
    if find(node, t.Manner):
        return None
    match node:
        case t.GainLife() | t.LoseLife() | t.Draw() | t.Mill() | t.AddMana() | t.AddManaOfType():
            return tuple(children(node))
        case t.PutCounters(kind="+1/+1", by=t.You()):
            return tuple(children(node))
        case t.Damage(source=t.This()):  # which deals it the same if it has left
            return tuple(children((node.amount, node.to)))
        case t.CreateTokens(token=t.Face() | t.This(), exceptions=(), attacking=False, attached_to=None, counters=()):
            return tuple(children((node.count, node.who)))
        case t.Apply(effect=t.Modify(what=what, changes=changes)) if all(map(only_grows, changes)):
            return None if node.duration and (node.duration.condition or node.duration.whose) else (what,)
    return None


def _joined(parts: list[Doings | None]) -> Doings | None:
    known = [part for part in parts if part is not None]
    if len(known) < len(parts):
        return None
    acts = tuple(act for part in known for act in part.acts)
    operands = tuple(operand for part in known for operand in part.operands)
    return Doings(acts, operands, any(part.chooses for part in known))


@cache
def of(node: Node) -> Doings | None:
    """None if it is not plain."""
    if not isinstance(node, t.Effect):  # the turn's history may hold that an ability has resolved
        return None if footprints.writes(node) or Facet.HISTORY in footprints.reads(node) else Doings((), (node,))
    if isinstance(node, t.Steps | t.If):
        return _joined([of(child) for child in children(node)])
    if isinstance(node, t.May | t.OneOf) and isinstance(node.who, t.You):
        libraries = tuple(t.TopOfLibrary(each.who) for each in find(node, t.Mill))  # they say whether it can be done
        return _joined([Doings((), libraries, True), *(of(child) for child in children(node))])
    if isinstance(node, t.MayPay) and all(map(is_plain_mana, node.costs)):
        return _joined([Doings((node,), (), True), *map(of, children((node.who, node.then, node.otherwise)))])
    operands = _operands_of_act(node)
    chooses = isinstance(node, t.AddMana | t.AddManaOfType)
    return None if operands is None else _joined([Doings((node,), (), chooses), *map(of, operands)])


@cache
def of_ability(ability: t.Triggered) -> Doings | None:
    return _joined([of(part) for part in (ability.effect, ability.condition) if part is not None])
