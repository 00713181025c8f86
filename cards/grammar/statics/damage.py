"""How damage is assigned and dealt: by toughness, as though unblocked, as though with infect."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, Effects
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.statics.predicates import IT
from apnap.model import tree as t
from apnap.model.enums import EventKind

phrases(
    "predicate",
    {
        "assign(s) combat damage equal to (its|their) toughness rather than (its|their) power": (
            t.AssignsToughness(IT),
        ),
    },
)


@rule("ability", "you may have ~ assign its combat damage as though it weren't blocked")
def as_though_unblocked() -> tuple[t.Ability, ...]:
    return (t.Static(t.MayAssignAsUnblocked(t.Is(t.This()))),)


@rule("statement", "all damage is dealt [to <victim>] as though its source had <=wither|infect>")
def as_though_its_source_had(victim: t.Filter | None, keyword: str) -> Effects:
    return (t.AsThoughSourceHad(t.When(EventKind.DAMAGE, victim), keyword),)


@rule("statement", "~ deals double [<=combat>] damage [<=to players>]")
def deals_double(kind: str | None, victims: str | None) -> Effects:
    event = t.When(EventKind.DAMAGE, t.IsPlayer() if victims else None, source=IS_THIS, tags=(kind,) if kind else ())
    return (t.Replace(event, t.Scale(2)),)
