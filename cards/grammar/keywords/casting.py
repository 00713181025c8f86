"""Keywords that change where, when or with what a card is cast, or that work on the stack."""

from __future__ import annotations

from apnap.cards.grammar.build import (
    CAST,
    IS_THIS,
    IS_YOU,
    ON_FIELD,
    OPPONENT,
    THIS,
    YOU,
    Abilities,
    Costs,
    all_of,
    cards_in,
    dying,
    entering,
    steps,
    times,
)
from apnap.cards.grammar.keywords.parts import (
    CAST_THIS,
    DISCARDED,
    READY_CREATURE,
    RESOLVING,
    UNTAPPED,
    UPKEEP,
    YOUR_PERMANENT,
    delayed,
    keyword,
    when_cast,
)
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.how_cast import was_cast
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_REBOUND = t.ChangeDestination(Zone.EXILE, then=delayed(UPKEEP, t.May(t.MayCast(THIS, costs=()))))
_PRINTED_CREATURE = t.Status("printed_creature")


def _discard(test: t.Filter | None = None) -> t.Cost:
    return t.Perform(t.Discard(t.Chosen(all_of(cards_in(Zone.HAND, YOU), test))))


def _sunburst(kind: str, test: t.Filter) -> t.Ability:
    return t.Static(t.Replace(entering(all_of(IS_THIS, test)), t.EntersWithCounters(kind, t.Paid("colors of mana"))))


_MEANINGS: dict[str, tuple[t.Ability, ...]] = {
    "aftermath": (t.CastFrom(Zone.GRAVEYARD, "aftermath", exile_after=True, only=True),),
    "assist": (t.Assist(),),
    "cascade": (when_cast(t.Cascade(t.Plus((t.Stat("mana_value", THIS), -1)))),),
    "convoke": (t.PaysWith(READY_CREATURE, colored=True),),
    "delve": (t.PaysWith(cards_in(Zone.GRAVEYARD, YOU)),),
    "fuse": (t.Fuse(),),
    "gravestorm": (when_cast(t.CopyOnStack(THIS, t.Happened(dying(t.IsObject())), new_targets=True)),),
    "improvise": (t.PaysWith(all_of(YOUR_PERMANENT, t.IsType("artifact"), UNTAPPED)),),
    "jump-start": (t.CastFrom(Zone.GRAVEYARD, "jump-start", (_discard(),), exile_after=True),),
    "rebound": (t.Static(t.Replace(RESOLVING, _REBOUND), was_cast(THIS, "your hand"), (Zone.STACK,)),),
    "retrace": (t.CastFrom(Zone.GRAVEYARD, "retrace", (_discard(t.IsType("land")),)),),
    "split second": (
        t.Static(t.Forbid(CAST.but(subject=t.Not(IS_THIS))), zones=(Zone.STACK,)),
        t.Static(t.Forbid(t.When(EventKind.ACTIVATE, without=("mana",))), zones=(Zone.STACK,)),
    ),
    "storm": (when_cast(t.CopyOnStack(THIS, t.CastBefore(t.Happened(CAST)), new_targets=True)),),
    "sunburst": (_sunburst("+1/+1", _PRINTED_CREATURE), _sunburst("charge", t.Not(_PRINTED_CREATURE))),
    "undaunted": (t.Static(t.CostChange(CAST_THIS, times(-1, t.Count(t.Each(OPPONENT)))), zones=t.EVERYWHERE),),
}
phrases("keyword", {name: keyword(name, *means) for name, means in _MEANINGS.items()})


@rule("keyword", "madness <keyword_cost>")
def madness(costs: Costs) -> Abilities:
    exiled = t.Static(t.Replace(DISCARDED.but(destination=Zone.GRAVEYARD), t.ExileForMadness()), zones=(Zone.HAND,))
    offer = t.May(t.MayCast(THIS, costs=costs, tag="madness"), otherwise=t.Move(THIS, Zone.GRAVEYARD))
    event = t.When(EventKind.MOVE, IS_THIS, destination=Zone.EXILE, tags=("madness",))
    return keyword("madness", exiled, t.Triggered((event,), offer, zones=(Zone.EXILE,)))


@rule("keyword", "miracle <keyword_cost>")
def miracle(costs: Costs) -> Abilities:
    first = t.Compare(t.Happened(t.When(EventKind.DRAW, player=IS_YOU)), "==", 1)
    offer = t.May(t.MayCast(THIS, costs=costs, tag="miracle"))
    return keyword(
        "miracle",
        t.Triggered((t.When(EventKind.DRAW, IS_THIS),), offer, provided=t.ChoosesToReveal(first), zones=(Zone.HAND,)),
    )


@rule("keyword", "foretell <keyword_cost>")
def foretell(costs: Costs) -> Abilities:
    price = (t.ManaCost(("2",)), t.AsSpecialAction())
    return keyword("foretell", t.Activated(price, t.SetAside(THIS, "foretell", costs), Zone.HAND, only_if=YOUR_TURN))


@rule("keyword", "plot <keyword_cost>")
def plot(costs: Costs) -> Abilities:
    price = (*costs, t.AsSpecialAction())
    return keyword("plot", t.Activated(price, t.SetAside(THIS, "plot", ()), Zone.HAND, as_sorcery=True))


@rule("keyword", "affinity for <described>")
def affinity(noun: Noun) -> Abilities | None:
    if noun.kind != "permanent" or not noun.plural:
        return None
    saving = times(-1, t.Count(t.Each(all_of(ON_FIELD, *noun.tests, t.ControlledBy(YOU)))))
    return keyword(
        "affinity", t.Static(t.CostChange(t.When(EventKind.CAST, subject=IS_THIS), saving), zones=t.EVERYWHERE)
    )


_SHARED = t.CopyOnStack(THIS, new_targets=True, who=t.Chosen(OPPONENT))
phrases(
    "keyword", {"demonstrate": keyword("demonstrate", when_cast(t.May(t.CopyOnStack(THIS, new_targets=True), _SHARED)))}
)


@rule("keyword", "ripple <integer>")
def ripple(count: int) -> Abilities:
    missing = t.NotNegative(t.Plus((count, times(-1, t.Count(t.Each(cards_in(Zone.LIBRARY, YOU)))))))
    top = t.TopOfLibrary(YOU, t.Plus((count, times(-1, missing))))  # all of a shorter library (702.60a)
    alike = t.Each(all_of(t.Is(t.Rest()), t.InZone(Zone.LIBRARY), t.Shares("name", THIS)))
    casting = steps(t.May(t.MayCast(alike, costs=())), t.Move(t.Rest(), Zone.LIBRARY, "bottom"))
    return keyword("ripple", when_cast(t.May(t.Reveal(top), casting)))
