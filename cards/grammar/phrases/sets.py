"""What several objects must be together: "from a single graveyard", "with different names"."""

from __future__ import annotations

from apnap.cards.grammar.build import OPPONENT, YOU, all_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.cards.grammar.phrases.nouns import Noun, Place, in_a_zone
from apnap.cards.grammar.phrases.references import Span, target_objects
from apnap.model import tree as t
from apnap.model.enums import Zone

_ONE_OWNER = t.Alike("owner")
_ONE_CONTROLLER = t.Alike("controller")

phrases(
    "of_the_group",
    {
        "controlled by the same player": _ONE_CONTROLLER,
        "controlled by the same opponent": all_of(t.ControlledBy(t.Each(OPPONENT)), _ONE_CONTROLLER),
        "controlled by different players": t.Unlike("controller"),
    },
)
same("respect", "<=name|power|toughness|mana value>")
rule("of_the_group", "that (share|each share) a <trait>", "that have a <trait> in common")(t.Alike)
rule("of_the_group", "with the same <respect> [as one another]", "with equal <respect>")(t.Alike)
rule("of_the_group", "(with|that have|that each have) different <distinguishing>")(t.Unlike)
rule("of_the_group", "that each have a different <respect>", "that share no <trait>")(t.Unlike)


@rule("of_the_group", "with total <stat> <comparison>")
def totalling(stat: str, comparison: Comparison) -> t.Filter:
    return t.Totalling(stat, *comparison)


@rule("noun", "<noun> <of_the_group>", penalty=1)
def going_together(noun: Noun, demand: t.Filter) -> Noun | None:
    """It is of all the alternatives that the noun lists, since they are picked as one group."""
    return noun.that(demand) if noun.plural else None


@rule("noun", "<noun> (in|from) a single graveyard")
def from_one_graveyard(noun: Noun) -> Noun | None:
    return from_one_of_several(noun, Place(Zone.GRAVEYARD, is_one_of_several=True))


@rule("noun", "<noun> (in|from) <place>", penalty=1)
def from_one_of_several(noun: Noun, place: Place) -> Noun | None:
    if noun.kind != "card" or noun.zone or not (noun.plural and place.is_one_of_several):
        return None
    owned = noun.that(t.OwnedBy(place.owner)) if place.owner else noun
    return owned.that(_ONE_OWNER)._replace(zone=place.zone)


@rule("amount", "the greatest number of <group> that have a <trait> in common")
def most_alike(among: t.Ref, what: str) -> t.Amount:
    return t.MostAlike(what, among)


@rule("of_the_group", "that each have a different <stat> <number_bound>")
def different_and_bounded(stat: str, bound: Comparison) -> t.Filter:
    return all_of(t.Measures(stat, *bound), t.Unlike(stat.replace("_", " ")))


rule("of_the_group", "with <integer> or more <trait> among them")(lambda least, what: t.Varied(what, least))


@rule("order", "return from <place> to the battlefield <@> <how_many> target <noun>")
def return_with_the_places_first(place: Place, at: int, span: Span, noun: Noun) -> t.Effect | None:
    cards = in_a_zone(noun, place)
    targets = target_objects(at, span, None, cards) if cards and place.owner is YOU else None
    return t.Move(targets, Zone.BATTLEFIELD) if targets else None
