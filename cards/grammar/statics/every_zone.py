"""Statements about objects off the battlefield as well as on it."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, substitute
from apnap.cards.grammar.build import ON_FIELD, YOU, all_of, any_of
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.enums import Zone

_OFF_THE_BATTLEFIELD = all_of(t.Not(ON_FIELD), t.Status("card"))
_SPELL = all_of(t.InZone(Zone.STACK), t.Status("spell"))


@rule("objects", "<@> all cards that aren't on the battlefield , spells , and permanents")
def every_object(at: int) -> t.Ref:
    return Mention(t.Each(any_of(_OFF_THE_BATTLEFIELD, _SPELL, ON_FIELD)), at, "many")


@rule(
    "ability",
    "<static> . the same is true for <type> spells you control and <type> cards you own that aren't on the battlefield",
)
def in_other_zones_too(abilities: tuple[t.Static, ...], spells: str, cards: str) -> tuple[t.Ability, ...] | None:
    effect = abilities[0].effect
    what = effect.what if isinstance(effect, t.Modify) else None
    if len(abilities) != 1 or not isinstance(what, Mention) or not isinstance(what.ref, t.Each):
        return None
    everywhere = any_of(
        what.ref.filter,
        all_of(_SPELL, t.IsType(spells), t.ControlledBy(YOU)),
        all_of(_OFF_THE_BATTLEFIELD, t.IsType(cards), t.OwnedBy(YOU)),
    )
    return (abilities[0].but(effect=substitute(effect, what, what.but(ref=t.Each(everywhere)))),)
