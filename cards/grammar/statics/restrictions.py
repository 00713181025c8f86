"""What can't happen to an object: being targeted, attached to, given counters, or put onto the battlefield."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, OPPONENT, Effects, all_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import IT
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_TARGETED = t.When(EventKind.TARGET, subject=IT)

phrases(
    "predicate",
    {
        "can't be sacrificed": (t.Forbid(t.When(EventKind.MOVE, IT, origin=Zone.BATTLEFIELD, tags=("sacrifice",))),),
        "can't transform": (t.Forbid(t.When(EventKind.TRANSFORM, IT)),),
        "can't be equipped": (t.Forbid(t.When(EventKind.ATTACH, t.IsType("equipment"), source=IT)),),
        "can't be enchanted by other auras": (
            t.Forbid(t.When(EventKind.ATTACH, all_of(t.IsType("aura"), t.Not(IS_THIS)), source=IT)),
        ),
        "can't be the target(s) of spells": (t.Forbid(_TARGETED.but(source=t.Status("spell"))),),
        "can't be the target(s) of spells or abilities": (t.Forbid(_TARGETED),),
        "can't be the target(s) of spells or abilities your opponents control": (
            t.Forbid(_TARGETED.but(player=OPPONENT)),
        ),
    },
)


@rule("predicate", "can't be the target(s) of <noun>", penalty=1)
def untargetable_by(noun: Noun) -> Effects | None:
    return (t.Forbid(_TARGETED.but(source=noun.located())),) if noun.kind == "spell" and noun.plural else None


@rule("predicate", "can't have [<counter_kind>] counters put on (it|them)")
def takes_no_counters(kind: str | None) -> Effects:
    return (t.Forbid(t.When(EventKind.PUT_COUNTERS, IT, detail=kind)),)


@rule("statement", "[<counter_kind>] counters can't be put on <permanent_group>")
def no_counters_on(kind: str | None, permanents: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.PUT_COUNTERS, permanents, detail=kind)),)


@rule("statement", "<player_group> can't get [<counter_kind>] counters")
def players_get_no_counters(players: t.Filter, kind: str | None) -> Effects:
    return no_counters_on(kind, all_of(t.IsPlayer(), players))


phrases(
    "statement",
    {
        "the “ legend rule ” doesn't apply": (t.Forbid(t.When(EventKind.LEGEND_RULE)),),
    },
)


@rule("statement", "the “ legend rule ” doesn't apply to <permanent_group>")
def no_legend_rule(permanents: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.LEGEND_RULE, permanents)),)


phrases("zone_list", {"graveyards": (Zone.GRAVEYARD,), "graveyards and libraries": (Zone.GRAVEYARD, Zone.LIBRARY)})


@rule("statement", "<noun> in <zone_list> can't enter")
def cards_cannot_enter(noun: Noun, zones: tuple[Zone, ...]) -> Effects | None:
    if noun.kind != "card" or noun.zone:
        return None
    return tuple(
        t.Forbid(t.When(EventKind.MOVE, noun.anywhere(), origin=zone, destination=Zone.BATTLEFIELD)) for zone in zones
    )


@rule("statement", "<entrant> can't enter")
def cannot_enter(subject: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.MOVE, subject, destination=Zone.BATTLEFIELD)),)


phrases("predicate", {"can't be turned face up": (t.Forbid(t.When(EventKind.TURN_FACE_UP, IT)),)})

phrases("predicate", {"can't be regenerated": (t.Forbid(t.When(EventKind.REGENERATE, subject=IT)),)})


phrases("predicate", {"can't become untapped": (t.Forbid(t.When(EventKind.UNTAP, IT)),)})


@rule("predicate", "can't be the target(s) of abilities your opponents control")
def untargetable_by_their_abilities() -> Effects:
    return (t.Forbid(_TARGETED.but(player=OPPONENT, source=t.Status("ability"))),)


phrases("predicate", {"can't phase out": (t.Forbid(t.When(EventKind.PHASE_OUT, IT)),)})

phrases("ability", {"~ can't be copied": (t.Static(t.Forbid(t.When(EventKind.COPY, IS_THIS)), zones=(Zone.STACK,)),)})
