"""Enchant (702.5), and the Auras that change what they enchant to bring a creature back."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import is_single
from apnap.cards.grammar.build import CREATURE, IS_THIS, ON_FIELD, THIS, Abilities, all_of, entering, steps
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone


@rule("keyword", "enchant <noun>")
def enchant(noun: Noun) -> Abilities | None:
    return (t.Keyword("enchant", quality=noun.located()),) if noun.kind == "permanent" else None


rule("keyword", "enchant <player_noun>")(lambda player: (t.Keyword("enchant", quality=player),))


# Auras that bring a creature back


@rule("keyword", "enchant creature card in a graveyard")
def enchant_dead_creature() -> Abilities:
    return (t.Keyword("enchant", quality=Noun("card", False, (CREATURE,), Zone.GRAVEYARD).located()),)


phrases(
    "host_arrival",
    {
        "return enchanted creature card to the battlefield": "upright",
        "put enchanted creature card onto the battlefield tapped": "tapped",
    },
)


@rule(
    "ability",
    "when ~ enters , if it's on the battlefield , it loses “ enchant creature card in a graveyard ” and gains"
    " “ enchant creature put onto the battlefield with ~ ” . <host_arrival> under your control and attach ~ to it ."
    " when ~ leaves the battlefield , that creature's controller sacrifices it",
)
def reanimates_its_host(arrival: str) -> Abilities:
    return _raising(t.LoseKeyword("enchant"), t.Move(t.Host(), Zone.BATTLEFIELD, tapped=arrival == "tapped"))


def _raising(change: t.Change, move: t.Move) -> Abilities:
    raised = t.Role("raised")
    bond = t.Keyword("enchant", quality=all_of(ON_FIELD, CREATURE, t.Is(t.Adopted())))
    leaves = t.When(EventKind.MOVE, IS_THIS, origin=Zone.BATTLEFIELD)
    effect = steps(
        t.Apply(t.Modify(THIS, (change, t.Grant(bond)))),
        move.but(what=t.Labelled("raised", move.what)),
        t.Adopt(raised),
        t.Attach(THIS, raised),
        t.Delayed(t.Triggered((leaves,), t.Sacrifice(raised, t.ControllerOf(raised)))),
    )
    return (t.Triggered((entering(),), effect, t.Fits(THIS, ON_FIELD)),)


@rule(
    "ability",
    "when ~ enters , if it's on the battlefield , it becomes an aura with"
    " “ enchant creature put onto the battlefield with «» ” . put <objects> <arrival> and attach ~ to it ."
    " when ~ leaves the battlefield , that creature's controller sacrifices it",
)
def becomes_an_aura_and_reanimates(card: t.Ref, arrival: t.Move) -> Abilities | None:
    return _raising(t.AddTypes(("aura",)), arrival.but(what=card, who=t.You())) if is_single(card) else None
