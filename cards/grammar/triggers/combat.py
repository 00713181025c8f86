"""Trigger conditions about who attacks and blocks (508.3, 509.3)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU, ON_FIELD, OPPONENT, Abilities, all_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind


def _attacking(noun: Noun, least: int) -> t.Condition:
    """As attack triggers are checked, the attacking creatures are just those that were declared."""
    return t.Compare(t.Count(t.Each(all_of(ON_FIELD, t.Status("attacking"), *noun.tests))), ">=", least)


@rule("event", "<some_player> attack(s) with <integer> or more <noun>")
def attacks_with(player: t.Filter | None, least: int, noun: Noun) -> Trigger | None:
    if noun.kind != "permanent" or not noun.plural:
        return None
    event = t.When(EventKind.ATTACK, subject=noun.located(), player=player)
    return Trigger((event,), batched=True, provided=_attacking(noun, least) if least > 1 else None)


@rule("event", "<integer> or more <noun> attack")
def several_attack(least: int, noun: Noun) -> Trigger | None:
    return attacks_with(None, least, noun) if least > 1 else None


phrases("defender", {"a player": t.IsPlayer(), "(an opponent|one of your opponents)": OPPONENT})
phrases("defender", {"enchanted player": t.AllOf((t.IsPlayer(), t.Is(t.Host())))})


@rule("happening", "attacks <defender>", "attacks <your_side>")
def attacks_whom(whom: t.Filter) -> t.When:
    return t.When(EventKind.ATTACK, subject=PARTY, source=whom)


@rule("event", "<some_player> attacks")
def player_attacks(player: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.ATTACK, player=player),), batched=True)


@rule("event", "<some_player> attacks you")
def player_attacks_you(player: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.ATTACK, player=player, source=IS_YOU),), batched=True)


@rule("event", "<some_player> attack(s) <defender>")
def player_attacks_player(player: t.Filter | None, whom: t.Filter) -> Trigger:
    """Once for each player who is attacked (508.3e)."""
    return Trigger((t.When(EventKind.ATTACK, player=player, source=whom),), per="source")


@rule("event", "<defender> is attacked")
def is_attacked(whom: t.Filter) -> Trigger:
    return player_attacks_player(None, whom)


same("opponent_in_combat", "(a|an) <noun>")


@rule("opponent_in_combat", "an equipped <noun>")
def equipped(noun: Noun) -> Noun:
    return noun._replace(tests=(t.Status("equipped"), *noun.tests))


@rule("ability", "(when|whenever) <party> blocks or becomes blocked by <opponent_in_combat> , <^> <effect>")
def meets_in_combat(party: Party, noun: Noun, word: str, effect: t.Effect) -> Abilities | None:
    """The other creature has a different role in each of the two events, so each gets an ability of its own."""
    if party.number != "the" or noun.plural or noun.kind != "permanent" or word == "if":
        return None
    other = noun.located()
    events = (
        t.When(EventKind.BLOCK, subject=party.test, source=other),
        t.When(EventKind.BLOCK, subject=other, source=party.test),
    )
    return tuple(t.Triggered((event,), effect) for event in events)


@rule("happening", "blocks (a|an) <noun>")
def blocks_a(noun: Noun) -> t.When | None:
    return None if noun.plural else t.When(EventKind.BLOCK, subject=PARTY, source=noun.located())


@rule("happening", "becomes blocked by (a|an) <noun>")
def blocked_by_a(noun: Noun) -> t.When | None:
    return None if noun.plural else t.When(EventKind.BLOCK, subject=noun.located(), source=PARTY)


phrases("event", {"you attack": Trigger((t.When(EventKind.ATTACK, player=IS_YOU),), batched=True)})

phrases(
    "happening",
    {
        "attack(s)": t.When(EventKind.ATTACK, subject=PARTY),
        "attacks alone": t.When(EventKind.ATTACK, subject=PARTY, tags=("alone",)),
        "attack(s) you": t.When(EventKind.ATTACK, subject=PARTY, source=IS_YOU),
        "block(s)": t.When(EventKind.BLOCKS, subject=PARTY),
        "become(s) blocked": t.When(EventKind.BLOCKED, subject=PARTY),
        "attacks and isn't blocked": t.When(EventKind.UNBLOCKED, subject=PARTY),
    },
)
