"""Targets that another player chooses (601.7), or chance; and picks of one of each kind."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Pronoun, Subject, substitute
from apnap.cards.grammar.build import ON_FIELD, OPPONENT, YOU, all_of
from apnap.cards.grammar.instructions.objects import sacrifice
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun, Place, in_a_zone, qualified
from apnap.cards.grammar.phrases.references import Span, chosen, some, target_objects
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import find

Kinds = tuple[t.Filter, ...]
_AN_OPPONENT = t.Chosen(OPPONENT)  # the controller decides which (601.7a)


def _narrowed(what: t.Ref, *tests: t.Filter | None) -> t.Ref | None:
    """For one target that nothing has yet said how to choose."""
    target = what.ref if isinstance(what, Mention) else None
    if not isinstance(target, t.Target) or target.slot != UNNUMBERED or (target.least, target.most) != (1, 1):
        return None
    return None if find(target, t.Manner) else what.but(ref=target.but(filter=all_of(target.filter, *tests)))


same("whose_choice", "of <player's> choice")
phrases("whose_choice", {"of an opponent's choice": _AN_OPPONENT})


@rule("objects", "<objects> <whose_choice>", penalty=1)
@rule("recipients", "<recipients> <whose_choice>", penalty=1)
def aimed_by(what: t.Ref, who: t.Ref) -> t.Ref | None:
    if find(who, t.Target):
        return None
    return _narrowed(what, None if who is YOU else t.AimedBy(who))


@rule("objects", "<objects> <whose_choice> <control>", penalty=1)
def aimed_by_among(what: t.Ref, who: t.Ref, control: t.Filter) -> t.Ref | None:
    narrowed = _narrowed(what, _of_the_chooser(control))
    return narrowed and aimed_by(narrowed, who)


def _of_the_chooser(test: t.Filter) -> t.Filter:
    for pronoun in find(test, Pronoun):
        test = substitute(test, pronoun, t.PlayerInQuestion()) if pronoun.noun == "player" else test
    return test


@rule("clause", "<player> chooses <object>")
def chooses_a_target(who: t.Ref, what: t.Ref) -> t.Effect | None:
    aimed = aimed_by(what, who)
    return t.Select(aimed) if aimed else None


@rule("clause", "an opponent chooses <object>")
def opponent_chooses_a_target(what: t.Ref) -> t.Effect | None:
    if not isinstance(what, Mention) or not isinstance(what.ref, t.Target):
        return None
    return chooses_a_target(_AN_OPPONENT, what.but(ref=what.ref.but(filter=_of_the_chooser(what.ref.filter))))


@rule("objects", "<objects> chosen at random", penalty=1)
@rule("recipients", "<recipients> chosen at random", penalty=1)
def aimed_at_random(what: t.Ref) -> t.Ref | None:
    return _narrowed(what, t.AimedAtRandom())


@rule("recipients", "<@> (a|an) <noun> chosen at random")
def permanent_at_random(at: int, noun: Noun) -> t.Ref | None:
    test = noun.located()
    return Mention(t.Chosen(test, at_random=True), at) if test and not noun.plural else None


@rule("player", "<@> (a|an) <player_noun> chosen at random")
def player_at_random(at: int, test: t.Filter) -> t.Ref:
    return Mention(t.Chosen(test, at_random=True), at)


# One of each kind


@rule("kind_of_permanent", "(a|an) <described>")
def kind_of_permanent(noun: Noun) -> t.Filter | None:
    return all_of(*noun.tests) if noun.kind == "permanent" and not (noun.plural or noun.joined) else None


@rule("kinds_so_far", "[<kinds_so_far>] <kind_of_permanent> ,")
@rule("kinds_of_permanent", "<kinds_so_far> and <kind_of_permanent>")
def one_more_kind(before: Kinds | None, kind: t.Filter) -> Kinds:
    return (*(before or ()), kind)


rule("kinds_of_permanent", "<kind_of_permanent> and <kind_of_permanent>")(lambda *kinds: kinds)


def _one_of_each(at: int, among: t.Filter, kinds: Kinds, apart: bool = False) -> t.Ref:
    return chosen(at, (0, None), all_of(among, t.OneOfEachKind(kinds, apart)))


@rule("deed", "sacrifices <@> <kinds_of_permanent> of their choice")
def sacrifices_one_of_each(at: int, kinds: Kinds) -> t.Effect:
    return t.Sacrifice(_one_of_each(at, all_of(ON_FIELD, t.ControlledBy(Subject())), kinds, apart=True), Subject())


@verb("choose <@> (a|an) <noun> of each basic land type")
def choose_of_each_land_type(at: int, noun: Noun) -> t.Effect | None:
    test = noun.located()
    return t.Select(_one_of_each(at, test, tuple(map(t.IsType, BASIC_LAND_TYPES)))) if test else None


@verb("choose <@> from among [the] <permanent_group> <kinds_of_permanent>")
def choose_one_of_each(at: int, among: t.Filter, kinds: Kinds) -> t.Effect:
    return t.Select(_one_of_each(at, among, kinds))


@verb("choose <@> <kinds_of_permanent> from among [the] <permanent_group>")
def choose_one_of_each_from(at: int, kinds: Kinds, among: t.Filter) -> t.Effect:
    return choose_one_of_each(at, among, kinds)


# Cards that an opponent picks for you


@rule("objects", "<@> target <noun> of an opponent's choice from <place>")
def target_card_aimed(at: int, noun: Noun, place: Place) -> t.Ref | None:
    located = in_a_zone(noun, place)
    target = located and target_objects(at, None, None, located)
    return target and aimed_by(target, _AN_OPPONENT)


@rule("some", "<@> (a|an) <noun> of an opponent's choice from <place>")
def card_an_opponent_picks(at: int, noun: Noun, place: Place) -> t.Ref | None:
    located = in_a_zone(noun, place)
    test = located and located.located()
    return Mention(t.Chosen(test, by=_AN_OPPONENT), at) if test and not noun.plural else None


@verb("sacrifice <@> <counted_noun> of their choice <qualifier>", penalty=1)
def sacrifice_of_their_choice(at: int, counted: tuple[Span, Noun], test: t.Filter) -> t.Effect | None:
    noun = qualified(counted[1], test)
    what = noun and some(at, (counted[0], noun), None)
    return sacrifice(what) if what else None
