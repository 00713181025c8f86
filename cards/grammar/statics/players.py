"""What players have, and what they can't do or be made to do."""

from __future__ import annotations

from typing import Any

from apnap.cards.grammar.binding.placeholders import with_subject
from apnap.cards.grammar.build import IS_YOU, OPPONENT, Effects, Events, all_of, lasting, together
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import has, said_of
from apnap.cards.grammar.triggers.causes import DISCARD, YOU_ARE_FORCED
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

_SACRIFICE = t.When(EventKind.MOVE, origin=Zone.BATTLEFIELD, tags=("sacrifice",))

phrases(
    "player_group", {"you": IS_YOU, "(your opponents|each opponent)": OPPONENT, "(players|each player)": t.IsPlayer()}
)
phrases(
    "player_act",
    {"gain life": EventKind.GAIN_LIFE, "lose the game": EventKind.LOSE_GAME, "win the game": EventKind.WIN_GAME},
)
phrases("player_act", {"cast spells": EventKind.CAST, "play lands": EventKind.PLAY_LAND, "draw cards": EventKind.DRAW})
phrases(
    "statement",
    {
        "you don't lose the game for having 0 or less life": (
            t.Forbid(t.When(EventKind.LOSE_GAME, player=IS_YOU, tags=("life",))),
        ),
    },
)


@rule("statement", "<player_group> can't <player_act>")
def players_cannot(players: t.Filter, kind: EventKind) -> Effects:
    return (t.Forbid(t.When(kind, player=players)),)


@rule("statement", "<player_group> (has|have) <keyword>")
def players_have(players: t.Filter, abilities: tuple[t.Keyword, ...]) -> Effects | None:
    if any(ability.name not in ("hexproof", "shroud", "protection") for ability in abilities):
        return None
    return tuple(t.PlayerHas(players, ability) for ability in abilities)


phrases(
    "ability", {"your devotion to each color [and each combination of colors] is increased by one": (t.MoreDevotion(),)}
)

same("actor", "<player_group>")


@rule("actor", "<player>", penalty=1)
def one_actor(player: t.Ref) -> t.Filter:
    return t.Is(player)


phrases("player_group", {"enchanted player": all_of(t.IsPlayer(), t.Is(t.Host()))})

phrases(
    "player_act",
    {
        "search libraries": EventKind.SEARCH,
        "lose life": EventKind.LOSE_LIFE,
        "become the monarch": EventKind.BECOME_MONARCH,
    },
)


@rule("statement", "<player_group> can't draw more than <integer> card(s) each turn")
def draw_limit(players: t.Filter, most: int) -> Effects:
    drew = t.Compare(t.Happened(t.When(EventKind.DRAW, player=t.Is(t.Candidate()))), ">=", most)
    return (t.Forbid(t.When(EventKind.DRAW, player=all_of(players, t.Satisfies(drew)))),)


phrases(
    "statement",
    {
        "your life total can't change": tuple(
            t.Forbid(t.When(k, player=IS_YOU)) for k in (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE)
        )
    },
)

phrases("forced_act", {"sacrifice permanents": (_SACRIFICE,), "discard cards": (DISCARD,)})
phrases("forced_act", {"discard cards or sacrifice permanents": (DISCARD, _SACRIFICE)})


@rule("statement", "spells and abilities your opponents control can't cause you to <forced_act>")
def cannot_be_forced(events: tuple[t.When, ...]) -> Effects:
    return tuple(t.Forbid(event.but(player=YOU_ARE_FORCED)) for event in events)


@rule("statement", "<player_group> (has|have) no maximum hand size")
def no_maximum(players: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.DISCARD_TO_HAND_SIZE, player=players)),)


phrases("clause", {"you have no maximum hand size for the rest of the game": lasting(no_maximum(IS_YOU), None)})


@rule("statement", "<whose_turn> maximum hand size is [<=increased by|reduced by>] <integer>")
def hand_size(players: t.Filter, change: str | None, size: int) -> Effects:
    if change is None:
        return (t.HandSize(players, size),)
    return (t.HandSize(players, by=size if change == "increased by" else -size),)


@rule("statement", "you gain <keyword>")
def you_gain(abilities: tuple[t.Keyword, ...]) -> Effects | None:
    return players_have(IS_YOU, abilities)


# Several things that players can't do

same("player_acts", "<acts>")
rule("player_acts", "<player_act>")(lambda kind: (t.When(kind),))
rule("player_acts", "<player_acts> or <player_acts>", penalty=1)(tuple.__add__)
phrases(
    "player_acts",
    {
        "activate planeswalkers' loyalty abilities": (
            t.When(EventKind.ACTIVATE, t.IsType("planeswalker"), tags=("loyalty",)),
        ),
        "activate abilities that aren't mana abilities or loyalty abilities": (
            t.When(EventKind.ACTIVATE, without=("mana", "loyalty")),
        ),
    },
)
phrases("player_group", {"opponents": OPPONENT, "any player": t.IsPlayer()})


@rule("player_acts", "play <noun>", penalty=1)
def playing(lands: Noun) -> Events | None:
    are_lands = lands.plural and lands.kind == "permanent" and t.IsType("land") in lands.tests
    return (t.When(EventKind.PLAY_LAND, lands.anywhere()),) if are_lands else None


@rule("statement", "<noun> can't be played")
def cannot_be_played(lands: Noun) -> Effects | None:
    return tuple(map(t.Forbid, playing(lands) or ())) or None


@rule("statement", "<actor> can't <player_acts>", penalty=2)
def cannot_do_those(players: t.Filter, events: Events) -> Effects:
    return tuple(t.Forbid(event.but(player=players)) for event in events)


@rule("actor", "each <player_noun> who <player_fact>")
def each_player_of_whom(players: t.Filter, fact: t.Condition) -> t.Filter:
    return all_of(players, t.Satisfies(with_subject(fact, t.Candidate())))


rule("actor", "each <player_noun> <player_who_did>")(all_of)


@rule("statement", "you and <objects> (have|gain) <keyword>", "you , <objects> , and <objects> have <keyword>")
def you_and_they_have(*parts: Any) -> Effects | None:
    *groups, abilities = parts
    own = players_have(IS_YOU, abilities)
    return own and (*own, *said_of(groups[0] if len(groups) == 1 else together(*groups), has(abilities)))


@rule("statement", "players can't pay life [or sacrifice <permanent_group>] to <acts>")
def cannot_pay_so(permanents: t.Filter | None, uses: Events) -> Effects:
    payer = all_of(t.IsPlayer(), t.Satisfies(t.PayingFor(uses)))
    events = [t.When(EventKind.LOSE_LIFE), *([_SACRIFICE.but(subject=permanents)] if permanents else [])]
    return tuple(t.Forbid(event.but(player=payer)) for event in events)


rule("player_acts", "sacrifice <objects>", penalty=2)(lambda what: (_SACRIFICE.but(subject=t.Is(what)),))
