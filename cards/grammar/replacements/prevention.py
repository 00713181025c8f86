"""Preventing all damage, shields, what follows prevention, and damage that can't be prevented (615)."""

from __future__ import annotations

from collections.abc import Callable

from apnap.cards.grammar.binding.placeholders import Mention, ThatMuch, is_single, substitute
from apnap.cards.grammar.build import END_OF_TURN, PREVENTED, SOURCE, THIS, Effects, any_of, lasting, steps
from apnap.cards.grammar.instructions.clauses import for_each
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.replacements.damage import GENERAL, Dealer, Harm, Outcome, prevented_and, whenever_harmed
from apnap.cards.grammar.replacements.instead import replacing
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.mana import COLORS
from apnap.model.node import descendants, find

# The plainest wordings


@rule("statement", "if <would_damage> , prevent [<integer> of] that damage")
def prevent_some(event: t.When, amount: int | None) -> Effects:
    return replacing(event, t.Prevent(amount))


@rule("damage_party", "<recipients>")
def among(what: t.Ref) -> t.Filter | None:
    parts = what.parts if isinstance(what, t.Together) else (what,)
    return None if find(what, t.Chosen) else any_of(*map(t.Is, parts))


@rule("dealt", "<damage_kind> that would be dealt [to <damage_party>] [by <damage_party>]")
def dealt(event: t.When, subject: t.Filter | None, source: t.Filter | None) -> t.When:
    return event.but(subject=subject, source=source)


@rule("dealt", "<damage_kind> [that] <damage_party> would deal")
def dealt_by(event: t.When, source: t.Filter) -> t.When:
    return event.but(source=source)


@rule("statement", "prevent all <dealt>")
def prevent_all_dealt(event: t.When) -> Effects:
    return replacing(event, t.Prevent())


@rule("statement", "prevent all <damage_kind> that would be dealt to and dealt by <damage_party>")
def prevent_both_ways(event: t.When, party: t.Filter) -> Effects:
    return prevent_all_dealt(event.but(subject=party)) + prevent_all_dealt(event.but(source=party))


@rule("clause", "prevent all <damage_kind> that would be dealt [to <damage_party>] this turn by <damage_party>")
def prevent_this_turn_by(event: t.When, subject: t.Filter | None, source: t.Filter) -> t.Effect:
    return lasting(prevent_all_dealt(dealt(event, subject, source)), END_OF_TURN)


@rule("clause", "prevent the next <number> <damage_kind> that would be dealt to <recipients> this turn")
def shield(amount: t.Amount, event: t.When, what: t.Ref) -> t.Effect | None:
    if not is_single(what) or find(what, t.Chosen):
        return None
    return lasting(replacing(event.but(subject=t.Is(what)), t.Prevent(amount, shield=True)), END_OF_TURN)


# All of it


@rule("statement", "prevent all <harm_that>", penalty=GENERAL)
def prevent_all(harm: Harm) -> Effects | None:
    return whenever_harmed(harm, Outcome(t.Prevent()))


@rule("clause", "prevent all <harm_that_this_turn>", penalty=2 * GENERAL)
def prevent_all_this_turn(harm: Harm) -> t.Effect:
    return harm.for_now(t.Prevent())


@rule("clause", "prevent all <harm_that_this_turn> by sources of the color of your choice")
def prevent_by_color(harm: Harm) -> t.Effect | None:
    by_color = (harm._replace(dealer=Dealer(t.IsColor(color))).for_now(t.Prevent()) for color in COLORS)
    return None if harm.dealer.test else t.OneOf(tuple(by_color))


@rule("clause", "prevent all <damage_kind> that sources of the color of your choice would deal this turn")
def prevent_all_by_color(event: t.When) -> t.Effect | None:
    return prevent_by_color(Harm(event))


# Shields (615.7)


def _one_each(harm: Harm, shield: Callable[[Harm], t.Effect]) -> t.Effect | None:
    """ "Each creature" gets a shield of its own (615.11), where "you and/or creatures you control" share one."""
    subject = harm.event.subject
    parts = subject.parts if isinstance(subject, t.AnyOf) else (subject,)
    named = [part.ref for part in parts if isinstance(part, t.Is)]
    apart = [ref for ref in named if isinstance(ref, Mention) and ref.number == "each"]
    if not apart:
        shared = all(is_single(ref) or not find(ref, t.Target) for ref in named)
        return shield(harm) if shared else None
    if len(apart) < len(parts) or harm.dealer.choice:
        return None
    own = shield(harm._replace(event=harm.event.but(subject=t.Is(t.Role("each")))))
    return steps(*(t.ForEach(ref, own) for ref in apart))


@rule("clause", "prevent the next <number> <harm_that_this_turn>", penalty=GENERAL)
def prevent_the_next(size: t.Amount, harm: Harm) -> t.Effect | None:
    return _one_each(harm, lambda each: each.for_now(t.Prevent(size, shield=True)))


@rule("clause", "the next <number> <harm_that_this_turn> is dealt to <new_recipient> instead")
def redirect_the_next(size: t.Amount, harm: Harm, to: t.Ref) -> t.Effect | None:
    return _one_each(
        harm, lambda each: each.guarded_by(t.RaiseShield(size, t.Replace(each.watched(), t.RedirectPart(to))))
    )


@rule("clause", "prevent the next <number> damage that would be dealt this turn to <sharers> , divided as you choose")
def divided_shields(size: t.Amount, among: t.Ref) -> t.Effect:
    return t.DividedShields(size, among)


# What follows prevention (615.5)


@rule("sentence", "<statement_of_effect>", penalty=-1)
def about_what_was_prevented(effect: t.Effect) -> Sentence | None:
    return Sentence("prevention", effect) if PREVENTED in descendants(effect) else None


@rule("sentence", "for each 1 damage prevented this way , <clause>", penalty=-2)
def for_each_prevented(effect: t.Effect) -> Sentence | None:
    scaled = for_each(effect, PREVENTED)
    return Sentence("prevention", scaled) if scaled else None


@rule("sentence", "if damage [from (a|an) <noun>] is prevented this way , <statement_of_effect>")
def if_prevented(source: Noun | None, effect: t.Effect) -> Sentence | None:
    test: t.Condition = t.Compare(PREVENTED, ">=", 1)
    if source is not None:
        test = t.AllTrue((test, t.Fits(SOURCE, source.anywhere())))
    if source is None or source.kind == "source":
        return Sentence("prevention", t.If(test, substitute(effect, ThatMuch(), PREVENTED)))
    return None


@rule("sentence", "when damage is prevented this way , <clauses>")
def when_prevented(effect: t.Effect) -> Sentence | None:
    return if_prevented(None, t.Reflexive(t.Triggered((), effect)))


@rule("sentence", "whenever damage from (a|an) <noun> is prevented this way this turn , <clauses>")
def whenever_prevented(source: Noun, effect: t.Effect) -> Sentence | None:
    return if_prevented(source, t.Reflexive(t.Triggered((), effect)))


@link("prevention")
def _after_prevention(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    found = find(last, t.Prevent, (t.Grant, t.Face))
    if len(found) != 1 or any(type(node) is t.Delayed for node in descendants(sentence.effect)):
        return None
    how = found[0]
    whole = how.but(then=steps(how.then, sentence.effect) if how.then else sentence.effect, lumped=True)
    return passage.with_last(substitute(last, how, whole), passage.open_branch)


@rule("ability", "if <harm> , prevent that damage . <sentence>")
def prevented_and_then(harm: Harm, sentence: Sentence) -> tuple[t.Ability, ...] | None:
    if sentence.link not in ("plain", "prevention"):
        return None
    effects = whenever_harmed(harm, prevented_and(sentence.effect))
    return tuple(map(t.Static, effects)) if effects else None


# Damage that can't be prevented

phrases("statement", {"damage can't be prevented": (t.Forbid(t.When(EventKind.PREVENT)),)})


@rule("statement", "<harm_that> can't be prevented")
def cannot_be_prevented(harm: Harm) -> Effects | None:
    return None if harm.dealer.choice else (t.Forbid(harm.watched().but(kind=EventKind.PREVENT)),)


phrases("statement", {"combat damage can't be prevented": (t.Forbid(t.When(EventKind.PREVENT, tags=("combat",))),)})


@rule("clause", "<harm_that_this_turn> can't be prevented or dealt instead to another permanent or player")
def cannot_be_escaped(harm: Harm) -> t.Effect:
    rules = tuple(t.Forbid(harm.watched().but(kind=kind)) for kind in (EventKind.PREVENT, EventKind.REDIRECT))
    return harm.guarded_by(lasting(rules, END_OF_TURN))


@rule("ability", "if <condition> , ~ can't be countered and the damage can't be prevented")
def unstoppable(condition: t.Condition) -> tuple[t.Ability, ...]:
    """A spell is on the stack while it deals its damage."""
    events = (t.When(EventKind.COUNTER, t.Is(THIS)), t.When(EventKind.PREVENT, source=t.Is(THIS)))
    return tuple(t.Static(t.Forbid(event), condition, (Zone.STACK,)) for event in events)


@rule("clause", "prevent all <harm_that_this_turn> except combat damage that would be dealt by <objects>")
def prevent_all_but(harm: Harm, spared: t.Ref) -> t.Effect | None:
    if harm.dealer.test or harm.event.tags != ("combat",):
        return None
    return harm._replace(dealer=Dealer(t.Not(t.Is(spared)))).for_now(t.Prevent())


rule("sentence", "if <condition> , prevent the next <integer> damage instead", penalty=-1)(
    lambda condition, size: Sentence("larger shield", size, condition)
)


@link("larger shield")
def _larger_shield(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    shields = [each for each in find(last, t.Prevent) if each.shield]
    if len(shields) != 1 or sentence.condition is None or passage.open_branch:
        return None
    larger = substitute(last, shields[0], shields[0].but(amount=sentence.effect))
    return passage.with_last(t.If(t.Untrue(sentence.condition), last, larger))
