"""Further statements: what can't happen outside combat and casting, hosts, and choices of a quality."""

from __future__ import annotations

from apnap.cards.grammar.abilities.paragraphs import Abilities, as_long_as, static
from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention
from apnap.cards.grammar.build import IS_THIS, IS_YOU, OPPONENT, all_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import IT, Effects, changed, joined, lasting, said_of
from apnap.cards.grammar.statics.restrictions import no_activating
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.mana import COLORS
from apnap.model.types import PERMANENT_TYPES

_SPELL = t.Status("spell")
_TARGETED = t.When(EventKind.TARGET, subject=IT)


@rule("object", "<@> enchanted <type>")
def host_of_a_subtype(at: int, name: str) -> t.Ref | None:
    """The word only says what the Aura can enchant (303.4m)."""
    return None if name in PERMANENT_TYPES else Mention(t.Host(), at, noun=name)


phrases("player_group", {"enchanted player": all_of(t.IsPlayer(), t.Is(t.Host()))})


# What can't happen

phrases(
    "predicate",
    {
        "can't be sacrificed": (t.Forbid(t.When(EventKind.MOVE, IT, origin=Zone.BATTLEFIELD, tags=("sacrifice",))),),
        "can't transform": (t.Forbid(t.When(EventKind.TRANSFORM, IT)),),
        "can't be equipped": (t.Forbid(t.When(EventKind.ATTACH, t.IsType("equipment"), source=IT)),),
        "can't be enchanted by other auras": (
            t.Forbid(t.When(EventKind.ATTACH, all_of(t.IsType("aura"), t.Not(IS_THIS)), source=IT)),
        ),
        "can't be the target(s) of spells": (t.Forbid(_TARGETED.but(source=_SPELL)),),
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
    "player_act",
    {
        "search libraries": EventKind.SEARCH,
        "lose life": EventKind.LOSE_LIFE,
        "become the monarch": EventKind.BECOME_MONARCH,
    },
)
phrases(
    "statement",
    {
        "your life total can't change": tuple(
            t.Forbid(t.When(k, player=IS_YOU)) for k in (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE)
        ),
        "the “ legend rule ” doesn't apply": (t.Forbid(t.When(EventKind.LEGEND_RULE)),),
    },
)


@rule("statement", "the “ legend rule ” doesn't apply to <permanent_group>")
def no_legend_rule(permanents: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.LEGEND_RULE, permanents)),)


@rule("statement", "<player_group> can't draw more than one card each turn")
def one_draw_a_turn(players: t.Filter) -> Effects:
    drew = t.Compare(t.Happened(t.When(EventKind.DRAW, player=t.Is(t.Candidate()))), ">=", 1)
    return (t.Forbid(t.When(EventKind.DRAW, player=all_of(players, t.Satisfies(drew)))),)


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


@rule("statement", "<object> <predicates> and its activated abilities can't be activated")
def also_silenced(what: t.Ref, effects: Effects) -> Effects:
    return said_of(what, effects) + no_activating(what)


@rule("statement", "activated abilities of <noun> can't be activated [<=unless they're mana abilities>]", penalty=1)
def silenced_sources(noun: Noun, but_mana: str | None) -> Effects | None:
    sources = noun.located()
    return (t.Forbid(t.When(EventKind.ACTIVATE, sources, without=("mana",) if but_mana else ())),) if sources else None


phrases("statement", {"spells and abilities can't be countered": (t.Forbid(t.When(EventKind.COUNTER)),)})
phrases("predicate", {"can't be turned face up": (t.Forbid(t.When(EventKind.TURN_FACE_UP, IT)),)})


@rule("instruction", "<@> target spell can't be countered")
def uncounterable(at: int) -> t.Effect:
    spell = Mention(t.Target(UNNUMBERED, all_of(t.InZone(Zone.STACK), _SPELL)), at)
    return t.Apply(t.Forbid(t.When(EventKind.COUNTER, t.Is(spell))))


@rule("statement", "<objects> also <predicates>")
def also(what: t.Ref, effects: Effects) -> Effects:
    return said_of(what, effects)


@rule("objects", "<@> <=enchanted|equipped> <noun>", penalty=1)
def with_attachments(at: int, status: str, noun: Noun) -> t.Ref | None:
    """In the plural the word describes, and no longer means this object's own host."""
    is_group = noun.plural and noun.kind == "permanent" and t.IsType("equipment") not in noun.tests
    return Mention(t.Each(all_of(noun.located(), t.Status(status))), at, "many") if is_group else None


# Several sentences about one object


def _is_fixed(what: t.Ref) -> bool:
    return isinstance(what, Mention) and what.ref in (t.This(), t.Host())


@rule("ability", "<object> <predicates> as long as <condition> . otherwise , it <predicates>")
def this_or_else(what: t.Ref, effects: Effects, condition: t.Condition, otherwise: Effects) -> Abilities | None:
    cases = ((condition, effects), (t.Untrue(condition), otherwise))
    found = [each.but(condition=test) for test, said in cases for each in static(said_of(what, said))]
    return tuple(found) if _is_fixed(what) else None


@rule("ability", "as long as <condition> , <object> <predicates> . otherwise , it <predicates>")
def if_this_or_else(condition: t.Condition, what: t.Ref, effects: Effects, otherwise: Effects) -> Abilities | None:
    return this_or_else(what, effects, condition, otherwise)


@rule("ability", "<object> <predicates> . it <predicates>", penalty=1)
def said_twice(what: t.Ref, effects: Effects, more: Effects) -> Abilities | None:
    return static(said_of(what, joined(effects, more))) if _is_fixed(what) else None


@rule("ability", "<static> if <condition>", penalty=1)
def forbidden_if(abilities: tuple[t.Static, ...], condition: t.Condition) -> Abilities | None:
    """A rule about untapping is looked at only as the permanent would untap."""
    about_untapping = all(isinstance(a.effect, t.Forbid) and a.effect.when.kind == EventKind.UNTAP for a in abilities)
    return as_long_as(condition, abilities) if about_untapping else None


phrases("quality", {"spells that are one or more colors": all_of(_SPELL, t.Measures("colors", ">", 0))})
rule("quality", "mana value <comparison>")(lambda comparison: t.Measures("mana_value", *comparison))


# A quality that is chosen as the instruction is followed

_PROTECTIONS = tuple(t.Grant(t.Keyword("protection", quality=t.IsColor(color))) for color in COLORS)
_FROM_ARTIFACTS = t.Grant(t.Keyword("protection", quality=t.IsType("artifact")))
_FROM_COLORLESS = t.Grant(t.Keyword("protection", quality=t.Measures("colors", "==", 0)))
phrases(
    "one_of_changes",
    {
        "gain(s) protection from the color of your choice": _PROTECTIONS,
        "gain(s) protection from artifacts or from the color of your choice": (_FROM_ARTIFACTS, *_PROTECTIONS),
        "gain(s) protection from colorless or from the color of your choice": (_FROM_COLORLESS, *_PROTECTIONS),
    },
)


@rule("one_of_changes", "gain(s) your choice of <keyword> or <keyword>")
@rule("one_of_changes", "gain(s) your choice of <grant_list> or <keyword>")
def choice_of_keywords(first: Abilities, last: Abilities) -> tuple[t.Change, ...] | None:
    names = [getattr(each, "name", None) for each in first + last]
    return tuple(map(t.Grant, first + last)) if len(set(names)) == len(names) else None


@rule("one_of_changes", "get(s) <pt_change> or <pt_change>")
def choice_of_sizes(*sizes: tuple[t.Amount, t.Amount]) -> tuple[t.Change, ...]:
    return tuple(t.AddPT(*size) for size in sizes)


@rule("action", "<one_of_changes> <duration>", penalty=1)
def one_of_the_changes(options: tuple[t.Change, ...], duration: t.Duration) -> t.Effect:
    return t.OneOf(tuple(lasting(changed(option), duration) for option in options))
