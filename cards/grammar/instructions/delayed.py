"""Delayed triggered abilities (603.7)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, is_single
from apnap.cards.grammar.build import END_OF_TURN, IS_YOU, YOU, all_of, steps
from apnap.cards.grammar.instructions.clauses import is_one_thing
from apnap.cards.grammar.instructions.sentences import Passage, whole_passage
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import Party
from apnap.cards.grammar.triggers.events import Trigger, happens_to
from apnap.cards.grammar.triggers.steps import at_step
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.node import find

_PICKED = t.Role("each")


def _step(name: str, player: t.Filter | None = None) -> t.When:
    return t.When(EventKind.STEP, player=player, detail=name)


_MOMENTS = {
    "at the beginning of the next end step": _step(TurnStep.END),
    "at the beginning of your next end step": _step(TurnStep.END, t.Is(YOU)),
    "at the beginning of your next upkeep": _step(TurnStep.UPKEEP, t.Is(YOU)),
    "at the beginning of the next upkeep": _step(TurnStep.UPKEEP),
    "at the beginning of the next turn's upkeep": _step(TurnStep.UPKEEP),
    "at the beginning of the next cleanup step": _step(TurnStep.CLEANUP),
    "at end of combat": _step(TurnStep.END_COMBAT),
}
rule("moment", f"<={'|'.join(_MOMENTS)}>")(_MOMENTS.get)


@rule("instruction", "<moment> , <guarded>", penalty=2)
@rule("instruction", "<moment> , <clauses>")
def later(moment: t.When, effect: t.Effect) -> t.Effect:
    return t.Delayed(t.Triggered((moment,), effect))


@rule("instruction", "<clause> <moment>")
def done_later(effect: t.Effect, moment: t.When) -> t.Effect | None:
    """A target that is named before the time is chosen now, and is no target of the delayed ability (115.1)."""
    targets = [each for each in dict.fromkeys(find(effect, Mention, t.Ability)) if isinstance(each.ref, t.Target)]
    return steps(*map(t.Select, targets), later(moment, effect)) if is_one_thing(effect) else None


@rule("instruction", "<moment> , pay <payment> . if you don't , <clauses>")
def debt(moment: t.When, costs: tuple[t.Cost, ...], penalty: t.Effect) -> t.Effect:
    return t.Delayed(t.Triggered((moment,), t.MayPay((*costs, t.Compulsory()), otherwise=penalty)))


@rule("instruction", "at the beginning of your next main phase , <clauses>", penalty=1)
def at_next_main_phase(effect: t.Effect) -> t.Effect:
    return t.Delayed(
        t.Triggered(at_step(IS_YOU, TurnStep.MAIN1).events + at_step(IS_YOU, TurnStep.MAIN2).events, effect)
    )


# At end of combat


def _at_end_of_combat(creature: t.Ref, effect: t.Effect) -> t.Effect:
    """The creature is picked out now, while the event that names it is still in view (603.7c)."""
    return t.ForEach(creature, t.Delayed(t.Triggered((t.When(EventKind.STEP, detail=TurnStep.END_COMBAT),), effect)))


@rule("instruction", "<clause> at end of combat", penalty=-1)
def that_creature_at_end_of_combat(effect: t.Effect) -> t.Effect | None:
    bounces = isinstance(effect, t.Move) and effect.to == Zone.HAND
    what = getattr(effect, "what", None)
    if not (bounces or isinstance(effect, t.Destroy)) or not isinstance(what, Pronoun) or what.noun != "creature":
        return None
    return _at_end_of_combat(what, effect.but(what=_PICKED))


@rule("instruction", "destroy all <noun> attached to <object> at end of combat", penalty=-1)
def attachments_at_end_of_combat(noun: Noun, host: t.Ref) -> t.Effect | None:
    if noun.kind != "permanent" or not isinstance(host, Pronoun):
        return None
    return _at_end_of_combat(host, t.Destroy(t.Each(all_of(noun.located(), t.LastAttachedTo(_PICKED)))))


# With a duration (603.7b)


def _delayed(trigger: Trigger, word: str, passage: Passage, duration: t.Duration, repeats: bool) -> t.Effect | None:
    effect = whole_passage(passage)
    if effect is None or word == "if" or trigger.zones != t.ON_BATTLEFIELD:
        return None
    if any(isinstance(part, t.Fight) and find(part, t.Target) for part in passage.parts[1:]):
        return None  # the paragraph has gone back to what is done now
    if any(isinstance(part, t.Delayed) and part.duration == duration for part in passage.parts[1:]):
        return None  # a second ability that waits just as long is made beside the first, and not by it
    if any(isinstance(part, t.Delayed) and part.repeats for part in passage.parts[1:]):
        return None  # a second such sentence stands beside the first
    return t.Delayed(trigger.doing(effect), duration, repeats)


@rule("instruction", "<duration> , <trigger> , <^> <passage>")
def until_then_whenever(duration: t.Duration, trigger: Trigger, word: str, passage: Passage) -> t.Effect | None:
    return _delayed(trigger, word, passage, duration, repeats=True)


@rule("instruction", "(when|whenever) <event> this turn , <^> <passage>")
def whenever_this_turn(trigger: Trigger, word: str, passage: Passage) -> t.Effect | None:
    return _delayed(trigger, word, passage, END_OF_TURN, repeats=True)


@rule("instruction", "when you next <doing> this turn , <^> <passage>")
def when_you_next(event: t.When, word: str, passage: Passage) -> t.Effect | None:
    return _delayed(Trigger((event.but(player=IS_YOU),)), word, passage, END_OF_TURN, repeats=False)


@rule(
    "instruction",
    "copy the next <noun> you cast this turn when you cast it [. <=you may choose new targets for the copy>]",
)
def copy_the_next(noun: Noun, retargets: str | None) -> t.Effect | None:
    if noun.kind != "spell" or noun.plural:
        return None
    event = t.When(EventKind.CAST, noun.anywhere(), IS_YOU)
    return t.Delayed(t.Triggered((event,), t.CopyOnStack(t.Role("subject"), new_targets=bool(retargets))), END_OF_TURN)


@rule("instruction", "(when|whenever) <object> <happening> this turn , <^> <passage>", penalty=1)
def when_that_one(what: t.Ref, event: t.When, word: str, passage: Passage) -> t.Effect | None:
    trigger = happens_to(Party(t.Is(what), t.Is(what), "any", "the"), event)
    later = trigger and _delayed(trigger, word, passage, END_OF_TURN, repeats=True)
    if later is None or not is_single(what):
        return None
    return steps(t.Select(what), later) if isinstance(what, Mention) and isinstance(what.ref, t.Target) else later
