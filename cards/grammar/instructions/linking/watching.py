"""Delayed triggered abilities (603.7) that watch something which an earlier sentence has named."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, is_single
from apnap.cards.grammar.build import DAMAGED, END_OF_TURN, IS_YOU, ON_FIELD, all_of, conjuncts, dying, steps
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, Sentence, go_on, whole_passage
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party
from apnap.cards.grammar.triggers.events import Trigger, happens_to
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find


def _party(what: t.Ref) -> Party:
    return Party(t.Is(what), t.Is(what), "any", "the")


@rule("befalls_that", "<object> <happening> [or <happening>]")
def befalls(what: t.Ref, *events: t.When | None) -> Trigger | None:
    is_named = is_single(what) and not find(what, t.Target)
    return happens_to(_party(what), *filter(None, events)) if is_named else None


def _ability(trigger: Trigger, condition: t.Condition | None, word: str, rest: Passage) -> t.Triggered | None:
    effect = whole_passage(rest)
    fits = effect is not None and word != "if" and trigger.zones == t.ON_BATTLEFIELD
    return trigger.doing(effect, condition) if effect and fits else None


@rule("passage", "<passage> . when <befalls_that> , [if <condition> ,] <^> <passage>")
@rule("paragraphs", "<paragraphs> . when <befalls_that> , [if <condition> ,] <^> <passage>")
def when_it_befalls(
    passage: Passage, trigger: Trigger, condition: t.Condition | None, word: str, rest: Passage
) -> Passage | None:
    """With no duration it waits for ever, and triggers once (603.7b). An object that an instruction has put onto the
    battlefield has entered before there is any such ability (603.7a), so that wording is a reflexive one."""
    ability = _ability(trigger, condition, word, rest)
    if ability is None or any(event.destination == Zone.BATTLEFIELD for event in trigger.events):
        return None
    joined = go_on(passage, Sentence("plain", t.Delayed(ability)))
    return joined and joined._replace(open_branch=CLOSED)


@rule("instruction", "when <befalls_that> this turn , if <condition> , <^> <passage>")
def when_it_befalls_if(trigger: Trigger, condition: t.Condition, word: str, rest: Passage) -> t.Effect | None:
    if any(event.kind == EventKind.GAIN_CONTROL for event in trigger.events):
        return None  # control mostly ends in the cleanup step, at the very moment that this would (514.2)
    ability = _ability(trigger, condition, word, rest)
    return t.Delayed(ability, END_OF_TURN, repeats=True) if ability else None


@rule("instruction", "<duration> , whenever <object> <happening> , <^> <passage>", penalty=2)
def whenever_it_befalls(duration: t.Duration, what: t.Ref, event: t.When, word: str, rest: Passage) -> t.Effect | None:
    trigger = happens_to(_party(what), event) if is_single(what) else None
    ability = trigger and _ability(trigger, None, word, rest)
    targets = [t.Select(what)] if isinstance(what, Mention) and isinstance(what.ref, t.Target) else []
    return steps(*targets, t.Delayed(ability, duration, repeats=True)) if ability else None


@rule("event", "(a|an) <noun> dealt damage this way dies")
def damaged_one_dies(noun: Noun) -> Trigger | None:
    return Trigger((dying(all_of(t.Is(DAMAGED), *noun.tests)),)) if noun.kind == "permanent" else None


@rule("happening", "is dealt <damage_kind> by (a|an) <noun>")
def is_dealt_damage_by(damage: t.When, noun: Noun) -> t.When | None:
    return damage.but(subject=PARTY, source=noun.located()) if noun.located() and not noun.plural else None


@rule("instruction", "when <objects> is put into your graveyard this turn , <^> <passage>")
def when_target_goes_to_your_graveyard(what: t.Ref, word: str, rest: Passage) -> t.Effect | None:
    """A permanent can only go there from the battlefield."""
    is_a_permanent = (
        isinstance(what, Mention) and isinstance(what.ref, t.Target) and ON_FIELD in conjuncts(what.ref.filter)
    )
    dies = dying(all_of(PARTY, t.OwnedBy(t.You())))
    return whenever_it_befalls(END_OF_TURN, what, dies, word, rest) if is_a_permanent else None


@rule("object", "<@> the <noun>", penalty=3)
def the_target_so_described(at: int, noun: Noun) -> t.Ref | None:
    """ "The creature you control" tells two targets apart by the words that they were chosen by."""
    whose = noun.tests[-1] if noun.tests and noun.kind == "permanent" and not noun.plural else None
    is_said = isinstance(whose.part if isinstance(whose, t.Not) else whose, t.ControlledBy)
    return Pronoun("permanent", at, described=whose) if is_said and len(noun.tests) <= 2 else None


# The next time that you do something


def _next_time(events: tuple[t.When, ...], word: str, rest: Passage) -> t.Effect | None:
    ability = _ability(Trigger(tuple(event.but(player=IS_YOU) for event in events)), None, word, rest)
    return t.Delayed(ability, END_OF_TURN) if ability else None


rule("instruction", "when you next <doings> this turn , <^> <passage>")(_next_time)


@rule("instruction", "when you next <doing> or <doing> this turn , <^> <passage>", penalty=1)
def when_you_next_do_either(one: t.When, other: t.When, word: str, rest: Passage) -> t.Effect | None:
    return None if other.origin else _next_time((one, other), word, rest)


@rule("instruction", "when you cast your next <noun> this turn , <^> <passage>")
def when_you_cast_your_next(noun: Noun, word: str, rest: Passage) -> t.Effect | None:
    return _next_time((t.When(EventKind.CAST, noun.anywhere()),), word, rest) if noun.kind == "spell" else None
