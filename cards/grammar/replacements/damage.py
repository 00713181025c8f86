"""Damage that would be dealt, and what becomes of it: it is changed, redirected or prevented (614.9)."""

from __future__ import annotations

from typing import NamedTuple

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, bare, is_single, substitute
from apnap.cards.grammar.build import (
    END_OF_TURN,
    ON_FIELD,
    OPPONENT,
    SOURCE,
    THIS,
    YOU,
    Effects,
    all_of,
    any_of,
    lasting,
    steps,
)
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.replacements.instead import replacing
from apnap.model import tree as t
from apnap.model.enums import Until
from apnap.model.node import find

_AMOUNT = t.EventAmount()
_CREATURE_OR_BATTLE = any_of(t.IsType("creature"), t.IsType("battle"))
_CHOSEN_SOURCE = t.Is(t.Role("damage source"))
# Where a simpler rule elsewhere reads the same words, it wins.
GENERAL = 2


class Dealer(NamedTuple):
    """The sources that an effect watches. With `choice`, one such source is chosen first (609.7a)."""

    test: t.Filter | None = None
    choice: t.Filter | None = None
    single: bool = False


class Harm(NamedTuple):
    """Damage that would be dealt."""

    event: t.When
    dealer: Dealer = Dealer()

    def watched(self) -> t.When:
        return self.event.but(source=self.dealer.test)

    def guarded_by(self, effect: t.Effect) -> t.Effect:
        choice = self.dealer.choice
        return effect if choice is None else steps(t.ChooseSource(choice), effect)

    def for_now(self, how: t.Replacement, once: bool = False, until: t.Duration = END_OF_TURN) -> t.Effect:
        return self.guarded_by(t.Apply(t.Replace(self.watched(), how, once=once), until))


# Who deals it, and to whom


@rule("dealer", "(a|an) <noun> of your choice [<qualifier>]")
def source_of_your_choice(noun: Noun, more: t.Filter | None) -> Dealer | None:
    """Its properties are checked again when it would deal the damage (609.7b)."""
    test = (noun.that(more) if more else noun).located()
    if test is None or noun.plural or noun.kind not in ("source", "permanent"):
        return None
    return Dealer(all_of(_CHOSEN_SOURCE, test), test, True)


@rule("dealer", "<objects>")
def these_sources(what: t.Ref) -> Dealer:
    return Dealer(t.Is(what), single=is_single(what))


@rule("dealer", "<party>")
def such_a_source(party: Party) -> Dealer | None:
    return Dealer(party.test) if party.test and party.number == "a" else None


phrases("dealer", {"any source": Dealer(t.IsObject())})


@rule("dealer", "<party> or <party>", penalty=3)
def either_source(one: Party, other: Party) -> Dealer | None:
    return Dealer(any_of(one.test, other.test)) if one.test and other.test else None


same("harmed", "<victim>")
same("harmed", "<damage_party>", penalty=1)
phrases("harmed", {"a creature , battle , or opponent": any_of(all_of(ON_FIELD, _CREATURE_OR_BATTLE), OPPONENT)})
phrases("harmed", {"players": t.IsPlayer(), "any creature": all_of(ON_FIELD, t.IsType("creature"))})


@rule("harmed", "<damage_party> and/or <damage_party>")
def either_or_both(one: t.Filter, other: t.Filter) -> t.Filter:
    return any_of(one, other)


@rule("harmed", "<player> or a permanent (they control|that player controls)", penalty=-1)
def player_and_theirs(who: t.Ref) -> t.Filter:
    return any_of(t.Is(who), all_of(ON_FIELD, t.ControlledBy(who)))


@rule("object", "<@> (that|the) source")
def that_source(at: int) -> t.Ref:
    return Mention(SOURCE, at, noun="source")


# The damage

_TO = "[to <harmed>]"
_BY = "[by <dealer>]"


def _harm(event: t.When, harmed: t.Filter | None, dealer: Dealer | None) -> Harm:
    return Harm(event.but(subject=harmed), dealer or Dealer())


def _harm_by(dealer: Dealer, event: t.When, harmed: t.Filter | None) -> Harm:
    return _harm(event, harmed, dealer)


def _within(event: t.When, bound: Comparison) -> t.When | None:
    op, amount = bound
    limit = amount if op in (">=", "<=") else t.Plus((amount, 1 if op == ">" else -1))
    return None if op == "==" else event.but(**{"at_least" if op[0] == ">" else "at_most": limit})


same("so_much_damage", "<damage_kind>")
rule("so_much_damage", "<bound> <damage_kind>")(lambda bound, event: _within(event, bound))
rule("so_much_damage", "an amount of <damage_kind> <comparison>")(_within)

# After "if" and "the next time"
rule("harm", f"<dealer> would deal <so_much_damage> {_TO}")(_harm_by)
rule("harm", "<damage_kind> would be dealt to <harmed>")(lambda event, harmed: _harm(event, harmed, None))
rule("harm", "<victim> would be dealt <damage_kind>")(lambda harmed, event: _harm(event, harmed, None))
same("harm_this_turn", "<harm> this turn")
rule("harm_this_turn", "<dealer> would deal <so_much_damage> this turn to <harmed>")(_harm_by)

# After "all" and "the next 3"
rule("harm_that", f"<damage_kind> that would be dealt {_TO} {_BY}")(_harm)
rule("harm_that", f"<damage_kind> [that] <dealer> would deal {_TO}")(lambda e, by, to: _harm(e, to, by))
same("harm_that_this_turn", "<harm_that> this turn")
rule(
    "harm_that_this_turn",
    f"<damage_kind> that would be dealt this turn {_TO} {_BY}",
    "<damage_kind> that would be dealt to <harmed> this turn by <dealer>",
)(_harm)


# What becomes of it


class Outcome(NamedTuple):
    """`to` is the recipient that the text names again, which must be the one that it began with."""

    how: t.Replacement
    optional: bool = False
    to: t.Filter | None = None

    def suits(self, harm: Harm) -> bool:
        return self.to is None or (harm.event.subject is not None and bare(self.to) is bare(harm.event.subject))


same("damage_amount", "<adjusted_damage>")
rule("damage_amount", "<integer> damage", "damage equal to <amount>")(t.ChangeAmount)


@rule("damage_amount", "half that damage , rounded <=up|down> [,]")
def halved(rounding: str) -> t.Replacement:
    return t.ChangeAmount(t.Half(_AMOUNT, rounding == "up"))


@rule("damage_amount", "that much damage plus [an amount of damage equal to] <amount>", penalty=1)
def increased(more: t.Amount) -> t.Replacement:
    return t.ChangeAmount(t.Plus((_AMOUNT, more)))


_DEALS = "(it|that source|that creature|that spell) deals"
_THE_SAME = "that (permanent or player|player or permanent|creature or player|player|creature|permanent)"
rule("outcome", f"{_DEALS} <damage_amount> [to {_THE_SAME}] instead")(Outcome)
rule("outcome", f"instead {_DEALS} <damage_amount> [to {_THE_SAME}]")(Outcome)


@rule("outcome", f"{_DEALS} <damage_amount> to <victim> instead")
def changed_for(how: t.Replacement, again: t.Filter) -> Outcome:
    return Outcome(how, to=again)


@rule("new_recipient", "<recipients>")
def new_recipient(to: t.Ref) -> t.Ref | None:
    return to if is_single(to) and not find(to, t.Chosen) else None


rule("outcome", "that damage is dealt to <new_recipient> instead")(lambda to: Outcome(t.Redirect(to)))


@rule("outcome", f"{_DEALS} that damage to (<new_recipient>|<itself>) instead")
def dealt_elsewhere(to: t.Ref) -> Outcome:
    """Here "it" is the source."""
    if isinstance(to, Mention) and isinstance(to.ref, t.ControllerOf) and isinstance(to.ref.of, Pronoun):
        to = t.ControllerOf(SOURCE)
    return Outcome(t.Redirect(to))


@rule("outcome", "instead that source deals that much damage to you and <clause>")
def dealt_and(effect: t.Effect) -> Outcome:
    return Outcome(t.Also(effect), to=t.Is(YOU))


phrases("itself", {"itself": SOURCE})


@rule("outcome", "you may have that damage dealt to <new_recipient> instead")
def may_be_dealt_elsewhere(to: t.Ref) -> Outcome:
    return Outcome(t.Redirect(to), optional=True)


phrases("prevented_part", {"that damage": t.Prevent()})
rule("prevented_part", "<integer> of that damage", "x of that damage , where x is <amount>")(t.PreventPart)
rule("prevented_part", "all but <integer> of that damage")(lambda kept: t.PreventPart(t.Plus((_AMOUNT, -kept))))
rule("prevented_part", "half that damage , rounded <=up|down>")(lambda way: t.PreventPart(t.Half(_AMOUNT, way == "up")))
rule("prevented_part", "<integer> damage that spell would deal to that permanent or player")(t.PreventPart)


@rule("outcome", "[<=you may>] prevent <prevented_part>")
def prevented(may: str | None, how: t.Replacement) -> Outcome:
    return Outcome(how, bool(may))


@rule("outcome", "prevent that damage and <clauses>", "prevent that damage , <clause> , (and|then) <clause>")
def prevented_and(*effects: t.Effect) -> Outcome:
    """ "That many" is the damage, whether or not it could be prevented (615.12)."""
    return Outcome(t.Prevent(then=steps(*effects)))


def _for(harm: Harm, outcome: Outcome) -> t.Replacement:
    """Where no source is spoken of, all the damage of one moment is one occasion for what follows."""
    how = outcome.how
    return how.but(lumped=True) if isinstance(how, t.Prevent) and how.then and harm.dealer.test is None else how


@rule("statement", "if <harm> , <outcome>", penalty=GENERAL)
def whenever_harmed(harm: Harm, outcome: Outcome) -> Effects | None:
    if harm.dealer.choice or not outcome.suits(harm):
        return None
    return (t.Replace(harm.watched(), _for(harm, outcome), outcome.optional),)


@rule("ability", "if <harm> while <condition> , <outcome>")
def harmed_while(harm: Harm, condition: t.Condition, outcome: Outcome) -> tuple[t.Ability, ...] | None:
    subject = harm.event.subject
    if subject is not None and bare(subject) is t.Is(THIS):
        for pronoun in find(condition, Pronoun):
            condition = substitute(condition, pronoun, THIS) if pronoun.noun == "object" else condition
    effects = whenever_harmed(harm, outcome)
    return tuple(t.Static(effect, condition) for effect in effects) if effects else None


@rule("instruction", "(if|each time) <harm_this_turn> , <outcome>")
def harmed_this_turn(harm: Harm, outcome: Outcome) -> t.Effect | None:
    effects = whenever_harmed(harm, outcome)
    return lasting(effects, END_OF_TURN) if effects else None


@rule("instruction", "the next time <harm_this_turn> , <outcome>")
def next_time(harm: Harm, outcome: Outcome) -> t.Effect | None:
    """It meets all of one instance of damage (615.8), which several possible sources would leave unclear."""
    if outcome.optional or not outcome.suits(harm) or not (harm.dealer.single or harm.dealer.test is None):
        return None
    return harm.for_now(_for(harm, outcome), once=True)


@rule("statement", "all <harm_that> is dealt to <new_recipient> instead", penalty=GENERAL)
def redirect_all(harm: Harm, to: t.Ref) -> Effects | None:
    return whenever_harmed(harm, Outcome(t.Redirect(to)))


@rule("clause", "all <harm_that_this_turn> is dealt to <new_recipient> instead")
def redirect_all_this_turn(harm: Harm, to: t.Ref) -> t.Effect:
    return harm.for_now(t.Redirect(to))


# The plainest wordings


@rule("would_damage", "<party> would deal <damage_kind> [to <victim>]")
def would_deal(party: Party, event: t.When, victim: t.Filter | None) -> t.When | None:
    return involving(party, event.but(subject=victim, source=PARTY))


@rule("would_damage", "<damage_kind> would be dealt to <victim>")
def would_be_dealt(event: t.When, victim: t.Filter) -> t.When:
    return event.but(subject=victim)


same("would", "<would_damage>")

_THERE = "[to (that permanent or player|that creature or player|that player|that creature|that permanent)]"
rule("statement", f"if <would_damage> , (it|that source) deals <adjusted_damage> {_THERE} instead")(replacing)


@rule("statement", "all <dealt> is dealt to <object> instead")
def redirect(event: t.When, to: t.Ref) -> Effects:
    return replacing(event, t.Redirect(to))


@rule("statement", "<=double|triple> all <harm_that>")
def multiplied(word: str, harm: Harm) -> Effects | None:
    return whenever_harmed(harm, Outcome(t.Scale(2 if word == "double" else 3)))


@rule("instruction", "the next time <harm> this combat , <outcome>")
def next_time_this_combat(harm: Harm, outcome: Outcome) -> t.Effect | None:
    effect = next_time(harm, outcome)
    return effect and substitute(effect, END_OF_TURN, t.Duration(Until.END_OF_COMBAT))


rule("clause", "prevent all <damage_kind> that would be dealt this combat [to <harmed>] [by <dealer>]")(
    lambda *parts: _harm(*parts).for_now(t.Prevent(), until=t.Duration(Until.END_OF_COMBAT))
)
