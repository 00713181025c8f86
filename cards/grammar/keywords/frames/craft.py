"""Craft (702.167): its materials, and what is said of them afterwards."""

from __future__ import annotations

from typing import NamedTuple

from apnap.cards.grammar.binding.placeholders import Mention
from apnap.cards.grammar.build import (
    IS_THIS,
    ON_FIELD,
    THIS,
    YOU,
    Abilities,
    Costs,
    all_of,
    any_of,
    cards_in,
)
from apnap.cards.grammar.keywords.parts import keyword
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import Zone

_PERMANENT = all_of(ON_FIELD, t.ControlledBy(YOU), t.Not(IS_THIS))
_CARD = cards_in(Zone.GRAVEYARD, YOU)
_USED = "used to craft (it|~)"


class Material(NamedTuple):
    least: int
    most: int | None
    test: t.Filter


def _materials(least: int, most: int | None, noun: Noun | None) -> tuple[Material, ...] | None:
    """A type alone is that of a permanent or of a card in the graveyard (702.167b)."""
    if noun is None:
        return (Material(least, most, any_of(_PERMANENT, _CARD)),)
    if noun.kind not in ("permanent", "card") or noun.zone or noun.plural != (most != 1):
        return None
    places = (_CARD,) if noun.kind == "card" else (_PERMANENT, _CARD)
    return (Material(least, most, any_of(*(all_of(place, *noun.tests) for place in places))),)


rule("material", "[a|an] <described>")(lambda noun: _materials(1, 1, noun))
rule("material", "<integer> <described>")(lambda count, noun: _materials(count, count, noun))
rule("material", "<integer> or more [<described>]")(lambda least, noun: _materials(least, None, noun))
same("materials", "<material>")
rule("material_list", "[<material_list>] <material> ,")(lambda before, last: (*(before or ()), *last))
rule("materials", "<material_list> and <material>")(lambda before, last: before + last)


@rule("keyword", "craft with <materials> <mana_payment>")
def craft(materials: tuple[Material, ...], costs: Costs) -> Abilities:
    picks = [
        t.Labelled(f"{t.MATERIAL} {place}", t.Chosen(each.test, each.least, each.most))
        for place, each in enumerate(materials, 1)
    ]
    exiles = (t.Perform(t.Move(what, Zone.EXILE)) for what in (THIS, *picks))
    return keyword("craft", t.Activated((*costs, *exiles), t.ReturnCrafted(), as_sorcery=True))


@rule("noun", f"exiled <described> {_USED}")
def used_to_craft(noun: Noun) -> Noun | None:
    is_a_card = noun.kind == "card" and not noun.zone
    return noun.that(t.Is(t.Materials()))._replace(zone=Zone.EXILE) if is_a_card else None


@rule("noun", f"the exiled cards {_USED}")
def all_that_were_used() -> Noun | None:
    return used_to_craft(Noun("card", plural=True))


@rule("object", f"<@> the exiled card {_USED}")
def the_material(at: int) -> t.Ref:
    return Mention(t.Materials(), at, noun="card")


phrases("fact", {"you're activating a craft ability": t.Crafting()})
