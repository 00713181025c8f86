"""One card of each of several kinds, and keeping some objects to give up the rest."""

from __future__ import annotations

from collections.abc import Iterable

from apnap.cards.grammar.binding.placeholders import (
    Earlier,
    Mention,
    Placeholder,
    Pronoun,
    Subject,
    substitute,
    with_subject,
)
from apnap.cards.grammar.build import ON_FIELD, YOU, all_of, cards_in, conjuncts, steps
from apnap.cards.grammar.instructions.library.sources import Counted, is_loose_card
from apnap.cards.grammar.instructions.zone_changes import exile
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun, Place
from apnap.cards.grammar.phrases.references import Span, chosen
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import BASIC_LAND_TYPES, COLORS
from apnap.model.node import find
from apnap.model.types import CARD_TYPES, PERMANENT_TYPES

Kinds = tuple[t.Filter, ...]
_CARD = t.Status("card")
_NOT_CHOSEN = t.Not(t.Is(t.ThisWay("chosen")))


def _picks(at: int, kinds: Iterable[t.Filter], among: t.Filter, least: int = 1, **terms: bool) -> t.Ref:
    parts = tuple(t.Chosen(all_of(among, kind), least, by=Subject()) for kind in kinds)
    return Mention(t.Picks(parts, **terms), at, "many", "permanent" if ON_FIELD in conjuncts(among) else "card")


def _of_types(names: Iterable[str]) -> Kinds:
    return tuple(map(t.IsType, sorted(names)))


phrases(
    "every_kind",
    {
        "card type": _of_types(CARD_TYPES),
        "permanent type": _of_types(PERMANENT_TYPES),
        "basic land type": _of_types(BASIC_LAND_TYPES),
        "color": tuple(map(t.IsColor, COLORS)),
    },
)

rule("card_source", "<among>")(lambda test: all_of(_CARD, test))


@rule("card_source", "(from|in) <place>")
def in_one_players_zone(place: Place) -> t.Filter | None:
    return place.cards() if place.owner and not isinstance(place.owner, t.Each) else None


for _item, _article in (("a_card", "(a|an)"), ("up_to_one_card", "up to one")):
    rule(_item, f"{_article} <noun>")(
        lambda noun: all_of(*noun.tests) if is_loose_card(noun) and noun.tests and not noun.plural else None
    )
    rule(f"{_item}_list", f"[<{_item}_list>] <{_item}> [,]")(lambda before, last: (*(before or ()), last))


@rule("some", "<@> <a_card_list> <=and|and/or> <a_card> <card_source>", penalty=1)
def one_of_each(at: int, first: Kinds, joint: str, last: t.Filter, source: t.Filter) -> t.Ref:
    return _picks(at, (*first, last), source, any_of=joint == "and/or")


@rule("some", "<@> <card_source> <a_card_list> and <a_card>")
def from_there_one_of_each(at: int, source: t.Filter, first: Kinds, last: t.Filter) -> t.Ref:
    return _picks(at, (*first, last), source)


@rule("some", "<@> <up_to_one_card_list> and <up_to_one_card> <card_source>")
def up_to_one_of_each(at: int, first: Kinds, last: t.Filter, source: t.Filter) -> t.Ref:
    return _picks(at, (*first, last), source, 0)


@rule("some", "<@> up to one card of each <every_kind> <card_source>")
def up_to_one_of_every_kind(at: int, kinds: Kinds, source: t.Filter) -> t.Ref:
    return _picks(at, kinds, source, 0)


_OF_THAT_KIND = "card of that (type|color) <card_source>"


@rule("instruction", f"for each <every_kind> , (you may put <@> a|return <@> up to one) {_OF_THAT_KIND} <destination>")
def move_one_of_every_kind(kinds: Kinds, at: int, source: t.Filter, move: t.Move) -> t.Effect:
    return with_subject(move.but(what=_picks(at, kinds, source, 0)), YOU)


@rule("instruction", f"for each <every_kind> , you may exile <@> a {_OF_THAT_KIND}")
def exile_one_of_every_kind(kinds: Kinds, at: int, source: t.Filter) -> t.Effect:
    return with_subject(exile(_picks(at, kinds, source, 0)), YOU)


@verb("choose <some>", penalty=1)
def choose_one_of_each(what: t.Ref) -> t.Effect | None:
    return t.Select(what) if isinstance(what, Mention) and isinstance(what.ref, t.Picks) else None


# Keeping some, and giving up the rest. The value of `kept` is the choice, and all that it was made from.

Kept = tuple[t.Ref, t.Filter]
phrases("own_control", {"they control": t.ControlledBy(Subject()), "you control": t.ControlledBy(YOU)})


@rule("own_permanents", "<described> <own_control>")
def own_permanents(noun: Noun, control: t.Filter) -> t.Filter | None:
    return all_of(noun.located(), control) if noun.kind == "permanent" else None


@rule("kept", "<@> <how_many> <own_permanents>")
def some_kept(at: int, span: Span, whole: t.Filter) -> Kept:
    return chosen(at, span, whole), whole


@rule("kept", "<@> <counted_noun> in <own> <=hand|graveyard>")
def some_cards_kept(at: int, counted: Counted, owner: t.Ref, zone: str) -> Kept | None:
    span, noun = counted
    return some_kept(at, span, cards_in(Zone(zone), owner)) if is_loose_card(noun) and not noun.tests else None


rule("permanent_list", "[<permanent_list>] (a|an) <type> ,")(lambda before, name: (*(before or ()), t.IsType(name)))
rule("permanent_kinds", "<permanent_list> and (a|an) <type>")(lambda before, name: (*before, t.IsType(name)))
same("permanent_kinds", "a land of each <every_kind>")
same("among_their_own", "from [among] [the] <own_permanents>")


@rule("kept", "<@> <permanent_kinds> <among_their_own>")
def one_of_each_kept(at: int, kinds: Kinds, whole: t.Filter) -> Kept:
    """A permanent that is of several of the kinds may be chosen for each of them."""
    return _picks(at, kinds, whole, overlap=True), whole


rule("kept", "<@> <among_their_own> <permanent_kinds>")(lambda at, whole, kinds: one_of_each_kept(at, kinds, whole))
rule("kept", "<@> a <own_permanents> of each <every_kind>")(lambda at, whole, kinds: one_of_each_kept(at, kinds, whole))

_GIVING_UP = "<=sacrifice|sacrifices|discard|discards|exile|exiles>"


@verb(f"choose <kept> (and|, then) {_GIVING_UP} <@> the rest", penalty=-2)
def give_up_the_rest(kept: Kept, how: str, at: int) -> t.Effect | None:
    choice, whole = kept
    rest = Mention(t.Each(all_of(whole, _NOT_CHOSEN)), at, "many")
    if how.startswith("sacrifice"):
        return steps(t.Select(choice), t.Sacrifice(rest, Subject())) if ON_FIELD in conjuncts(whole) else None
    if how.startswith("discard"):
        return steps(t.Select(choice), t.Discard(rest)) if t.InZone(Zone.HAND) in conjuncts(whole) else None
    return steps(t.Select(choice), exile(rest))


@rule("instruction", "<clause> (.|, then) destroy <@> the rest", penalty=-2)
def destroy_the_rest(choice: t.Effect, at: int) -> t.Effect | None:
    """The rest of all permanents of that kind, so each player must have chosen among their own, or one among all."""
    picked = choice.what.ref if isinstance(choice, t.Select) and isinstance(choice.what, Mention) else None
    if not isinstance(picked, t.Chosen) or ON_FIELD not in conjuncts(picked.filter):
        return None
    by_all = isinstance(picked.by, Mention) and picked.by.ref is t.Each(t.IsPlayer())
    theirs = [test for test in conjuncts(picked.filter) if isinstance(test, t.ControlledBy)]
    whole = all_of(*(test for test in conjuncts(picked.filter) if test not in theirs))
    if find(whole, Placeholder) or (theirs and not (by_all and isinstance(theirs[0].who, Pronoun))):
        return None
    return steps(choice, t.Destroy(Mention(t.Each(all_of(whole, _NOT_CHOSEN)), at, "many")))


phrases("qualifier", {"not chosen this way": t.Not(t.Is(Earlier("chosen")))})


@rule("instruction", "<clause> , then do the same for <type_list> and <type>")
def the_same_for_other_types(effect: t.Effect, names: tuple[str, ...], last: str) -> t.Effect | None:
    """The instruction must name one type, of one card that it chooses."""
    if not isinstance(effect, t.Move) or not isinstance(effect.what, Mention):
        return None
    pick, kinds = effect.what.ref, find(effect, t.IsType)
    if not isinstance(pick, t.Chosen) or len(kinds) != 1:
        return None
    again = (effect.but(what=substitute(pick, kinds[0], t.IsType(name))) for name in (*names, last))
    return steps(effect.but(what=pick), *again)
