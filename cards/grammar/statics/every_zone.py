"""Statements about objects off the battlefield as well as on it."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, substitute
from apnap.cards.grammar.build import ON_FIELD, OPPONENT, YOU, all_of, any_of, cards_in
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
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


_ELSEWHERE = " or ".join(zone for zone in t.EVERYWHERE if zone != Zone.BATTLEFIELD)


@rule("noun", "<noun> you own that (isn't|aren't) on the battlefield", penalty=-1)
def off_the_battlefield(noun: Noun) -> Noun | None:
    return noun.that(t.OwnedBy(YOU))._replace(zone=_ELSEWHERE) if noun.kind == "card" and not noun.zone else None


@rule("noun", "<noun> in your <=hand and library|hand , library , and graveyard>", penalty=2)
def in_several_of_your_zones(noun: Noun, zones: str) -> Noun | None:
    named = " or ".join(zone for zone in (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD) if zone in zones)
    is_loose = noun.kind == "card" and noun.plural and not noun.zone
    return noun.that(t.OwnedBy(YOU))._replace(zone=named) if is_loose else None


@rule("tally", "<noun> you own in exile and in your graveyard [<qualifier>]", penalty=2)
def in_exile_and_graveyard(noun: Noun, test: t.Filter | None) -> t.Amount | None:
    cards = noun._replace(zone="exile or graveyard").located()
    return t.Count(t.Each(all_of(cards, t.OwnedBy(YOU), test))) if noun.kind == "card" and not noun.zone else None


@rule("tally", "card(s) in your opponents' hands", penalty=2)
def in_their_hands() -> t.Amount:
    return t.Count(t.Each(cards_in(Zone.HAND, t.Each(OPPONENT))))
