"""What comes of amassing, enduring, exploring, conniving, clashing and the like, and what watches for it."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Subject, substitute
from apnap.cards.grammar.build import IS_YOU, YOU, Abilities, all_of, cards_in, instructions, steps
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, whole_passage
from apnap.cards.grammar.instructions.tokens import described_token
from apnap.cards.grammar.keywords.parts import performing
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants, find

_ARMY = t.Role("amassed army")
rule("object", "<@> the (amassed army|army you amassed)")(lambda at: Mention(_ARMY, at, noun="creature"))


@rule("passage", "<passage> . when you do , <^> <passage>")
@rule("paragraphs", "<paragraphs> . when you do , <^> <passage>")
def when_you_have_amassed(passage: Passage, word: str, rest: Passage) -> Passage | None:
    """A player has amassed even if no part of it was possible (701.47b)."""
    last, effect = instructions(passage.parts[-1])[-1], whole_passage(rest)
    has_amassed = isinstance(last, t.If) and isinstance(last.condition, t.Fits) and last.condition.ref is _ARMY
    if not has_amassed or effect is None or word == "if" or passage.open_branch:
        return None
    return Passage((*passage.parts, t.Reflexive(t.Triggered((), effect))), CLOSED)


@rule("action", "endure(s) <number>")
def endure(count: t.Amount) -> t.Effect | None:
    """701.63."""
    size = count if isinstance(count, int) else 0
    spirit = described_token(None, (size, size), "W", ("spirit", "creature"))
    if spirit is None or count == 0:
        return None
    who = t.Role("actor")
    creation = t.CreateTokens(spirit, 1, who, exceptions=() if size else (t.SetPT(count, count),))
    choice = t.May(t.PutCounters(Subject(), "+1/+1", count, who), None, creation, t.ControllerOf(Subject()))
    return choice if size else t.If(t.Compare(count, ">", 0), choice)


@rule("order", "recruit")
def recruit() -> t.Effect | None:
    """701.70a."""
    soldier = described_token(None, (1, 1), "W", ("human", "soldier", "creature"))
    nonland = t.Those(t.ThisWay("discarded"), all_of(t.Status("card"), t.Not(t.IsType("land"))))
    discard = t.Discard(t.Chosen(cards_in(Zone.HAND, YOU)))
    return steps(t.Draw(), discard, t.If(t.Exists(nonland), t.CreateTokens(soldier))) if soldier else None


rule("order", "heal all damage [already] dealt to <objects>")(t.RemoveDamage)
rule("clause", "[all] damage already dealt to <objects> is healed")(t.RemoveDamage)

phrases("action", {"explores again": t.Explore(Subject())})
phrases("order", {"proliferate again": t.Proliferate(Subject())})
rule("happening", "explores a <=land|nonland> card")(lambda kind: t.When(EventKind.EXPLORE, PARTY, tags=(kind,)))
phrases("befell", {"explored": t.When(EventKind.EXPLORE, PARTY), "connived": t.When(EventKind.CONNIVE, PARTY)})
phrases("would", {"you would proliferate": performing("begin to proliferate").but(player=IS_YOU)})


@rule("would", "<party> would <=explore|connive>")
def would_do(party: Party, name: str) -> t.When | None:
    return involving(party, performing(f"begin to {name}", PARTY))


@rule("passage", "<passage> . when it connives this way , <^> <passage>")
@rule("paragraphs", "<paragraphs> . when it connives this way , <^> <passage>")
def when_it_connives(passage: Passage, word: str, rest: Passage) -> Passage | None:
    """It connives even if it is gone, or no part of that was possible (701.50f)."""
    last, effect = passage.parts[-1], whole_passage(rest)
    if not isinstance(last, t.Connive) or last.count != 1 or find(last, t.Target) or effect is None or word == "if":
        return None
    return Passage((*passage.parts, t.Reflexive(t.Triggered((), effect))), CLOSED)


_CLASH = performing("clash")
phrases(
    "doing",
    {"clash": _CLASH, "(clash and win|win a clash)": _CLASH.but(tags=("won",)), "discover": performing("discover")},
)
rule("fact", "you won", penalty=1)(t.WonTheClash)
rule("order", "clash with <player>")(lambda rival: t.Clash(Subject(), rival))

phrases("adjective", {"goaded": t.Status("goaded")})
phrases("happening", {"becomes renowned": performing("become renowned", PARTY)})


_EXPLOITED = t.Role("exploited creature")
rule("object", "<@> the exploited creature")(lambda at: Mention(_EXPLOITED, at, noun="creature"))


@rule("ability", "<trigger> , <^> <effect>", penalty=-1)
def on_exploiting(trigger: Trigger, word: str, effect: t.Effect) -> Abilities | None:
    is_meant = _EXPLOITED in descendants(effect) and all("exploit" in event.tags for event in trigger.events)
    if not is_meant or word == "if" or find(effect, t.Delayed):
        return None
    return (trigger.doing(substitute(effect, _EXPLOITED, t.Role("subject"))),)


# X is worked out first, so that "its" never means what the action itself turns up.
rule("order", "discover x , where x is <amount>", penalty=-1)(lambda most: t.Cascade(most, keeps=True))

rule("object", "<@> your ring-bearer")(lambda at: Mention(t.RingBearer(), at, noun="creature"))


# Counters that a keyword puts (702.100b, 702.149c)

_GROWS = t.When(EventKind.PUT_COUNTERS, PARTY, detail="+1/+1")
phrases("happening", {"evolves": _GROWS.but(tags=("evolve",)), "trains": _GROWS.but(tags=("training",))})


@rule("instruction", "you may clash with an opponent . if you win , <instruction>")
def may_clash(prize: t.Effect) -> t.Effect:
    return t.May(steps(t.Clash(YOU), t.If(t.Compare(t.AmountThisWay("clashes_won"), ">=", 1), prize)))


phrases("done", {"goaded": "goaded"})
