"""What can't be cast or countered, and the keywords that spells are given."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention
from apnap.cards.grammar.build import CAST, IS_YOU, YOU, Effects, Events, all_of, any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.history.objects import CANDIDATE
from apnap.cards.grammar.phrases.history.players import casting
from apnap.cards.grammar.phrases.history.spells import was_nth
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.spells import narrowed
from apnap.cards.grammar.statics.predicates import IT
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone


@rule("statement", "<actor> can't <acts>", penalty=1)
def cannot_act(players: t.Filter, events: Events) -> Effects:
    return tuple(t.Forbid(event.but(player=players)) for event in events)


@rule("statement", "<spell_kinds> can't be cast")
def cannot_be_cast(test: t.Filter) -> Effects:
    return (t.Forbid(narrowed(CAST, test)),)


@rule("statement", "<actor> can't cast more than one <spell_kind> each turn")
def one_spell_a_turn(players: t.Filter, test: t.Filter) -> Effects:
    event = narrowed(CAST, test)
    has_cast = t.Compare(t.Happened(event.but(player=t.Is(t.Candidate()))), ">=", 1)
    return (t.Forbid(event.but(player=all_of(players, t.Satisfies(has_cast)))),)


@rule("statement", "<actor> can cast spells only any time they could cast a sorcery")
def only_at_sorcery_speed(players: t.Filter) -> Effects:
    return (t.SorcerySpeed(CAST.but(player=players)),)


@rule("statement", "<spell_kinds> <caster> can't be countered")
def cannot_be_countered(test: t.Filter, caster: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.COUNTER, spells_cast_by(test, caster))),)


def spells_cast_by(test: t.Filter | None, caster: t.Filter) -> t.Filter:
    controller = t.ControlledBy(YOU if caster is IS_YOU else t.Each(caster))
    return all_of(t.InZone(Zone.STACK), t.Status("spell"), test, controller, t.Not(t.Status("uncast_copy")))


@rule("statement", "<caster_group> can't cast more than <integer> <past_noun> each turn")
def spell_limit(players: t.Filter, most: int, noun: Noun) -> Effects | None:
    event = casting(noun)
    if event is None:
        return None
    spent = t.Satisfies(t.Compare(t.Happened(event.but(player=CANDIDATE)), ">=", most))
    return (t.Forbid(event.but(player=all_of(players, spent))),)


@rule("statement", "each player who has cast (a|an) <past_noun> this turn can't cast additional <past_noun>")
def no_second_spell(one: Noun, more: Noun) -> Effects | None:
    return spell_limit(t.IsPlayer(), 1, one) if one.tests == more.tests else None


same("caster_group", "<player_group>")
phrases("caster_group", {"enchanted player": all_of(t.IsPlayer(), t.Is(t.Host()))})

phrases("predicate", {"can't be countered": (t.Forbid(t.When(EventKind.COUNTER, subject=IT)),)})

phrases("statement", {"spells and abilities can't be countered": (t.Forbid(t.When(EventKind.COUNTER)),)})


@rule("instruction", "<@> target spell can't be countered")
def uncounterable(at: int) -> t.Effect:
    spell = Mention(t.Target(UNNUMBERED, all_of(t.InZone(Zone.STACK), t.Status("spell"))), at)
    return t.Apply(t.Forbid(t.When(EventKind.COUNTER, t.Is(spell))))


# What spells have

# Keywords that work while the spell is on the stack, and need nothing from the permanent that it may become.
_FOR_SPELLS = frozenset(
    {
        "affinity",
        "cascade",
        "casualty",
        "conspire",
        "convoke",
        "delve",
        "demonstrate",
        "improvise",
        "ripple",
        "rebound",
        "replicate",
        "storm",
    }
)


def is_for_spells(abilities: tuple[t.Ability, ...]) -> bool:
    return all(isinstance(each, t.Keyword) and each.name in _FOR_SPELLS for each in abilities)


@rule("statement", "[each] <spell_kinds> you cast [<spell_detail>] (has|have) <keyword>")
def spells_have(test: t.Filter, detail: t.Filter | None, abilities: tuple[t.Ability, ...]) -> Effects | None:
    spells = t.Each(spells_cast_by(all_of(test, detail), IS_YOU))
    return (t.Modify(spells, tuple(map(t.Grant, abilities))),) if is_for_spells(abilities) else None


@rule("statement", "the <ordinal> <past_noun> you cast each turn has <keyword>")
def nth_spell_has(place: int, noun: Noun, abilities: tuple[t.Ability, ...]) -> Effects | None:
    """While it is being cast, it has no place yet (601.2i)."""
    test, event = was_nth(place, noun, IS_YOU), casting(noun)
    if test is None or event is None or not is_for_spells(abilities):
        return None
    if any(each.name != "cascade" for each in abilities if isinstance(each, t.Keyword)):
        is_next = t.Satisfies(t.Compare(t.Happened(event.but(player=IS_YOU)), "==", place - 1))
        test = any_of(test, all_of(spells_cast_by(event.subject, IS_YOU), is_next))
    return (t.Modify(t.Each(all_of(t.InZone(Zone.STACK), test)), tuple(map(t.Grant, abilities))),)


@rule("ability", "you may cast the first <past_noun> you cast each turn as though it had flash")
def first_spell_has_flash(noun: Noun) -> tuple[t.Ability, ...] | None:
    event = casting(noun)
    if event is None:
        return None
    event = event.but(player=IS_YOU)
    return (t.Static(t.AnyTime(event), t.Compare(t.Happened(event), "==", 0)),)


phrases("player_acts", {"cast additional spells": (CAST,)})
