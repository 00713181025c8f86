"""Preventing, redirecting and changing damage (614.9, 615), and what a sentence can add to damage just dealt."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from apnap.cards.grammar.binding import antecedents
from apnap.cards.grammar.binding.consistency import CHECKS
from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, ThatMuch, bare, is_single, substitute
from apnap.cards.grammar.build import END_OF_TURN, IS_YOU, ON_FIELD, OPPONENT, THIS, YOU, all_of, any_of, steps
from apnap.cards.grammar.instructions.clauses import for_each
from apnap.cards.grammar.instructions.sentences import LINKS, Passage, Sentence
from apnap.cards.grammar.parser import Refusal, phrases, rule, same
from apnap.cards.grammar.phrases.amounts import Comparison
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import Effects, lasting
from apnap.cards.grammar.statics.restrictions import players_have
from apnap.cards.grammar.triggers.events import Party
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.mana import COLORS
from apnap.model.node import descendants, find
from apnap.model.tree.damage import Also, AsThoughSourceHad, DividedShields, PreventPart, RaiseShield, RedirectPart

_AMOUNT = t.EventAmount()
_PREVENTED = t.AmountThisWay("prevented")
_SOURCE = t.Role("source")
_CREATURE_OR_BATTLE = any_of(t.IsType("creature"), t.IsType("battle"))
_CHOSEN_SOURCE = t.Is(t.Role("damage source"))
# Where a simpler rule elsewhere reads the same words, it wins.
_GENERAL = 2

antecedents.READING_ORDER[t.Prevent] = ("amount", "then")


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


@rule("noun", "<noun> other than <types> and <types>")
def of_neither_type(noun: Noun, *names: str) -> Noun:
    return noun.that(*(t.Not(t.IsType(name)) for name in names))


@rule("described", "<color> or <type> <general_noun>")
def of_a_color_or_a_type(color: str, name: str, noun: Noun) -> Noun | None:
    return noun.that(any_of(t.IsColor(color), t.IsType(name))) if noun.kind == "source" else None


@rule("qualifier", "with [an] <=odd|even> mana value(s)")
def with_parity(parity: str) -> t.Filter:
    value = t.Stat("mana_value", t.Candidate())
    return t.Satisfies(t.Compare(t.Half(value), "==" if parity == "even" else "!=", t.Half(value, round_up=True)))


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
    return Mention(_SOURCE, at, noun="source")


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
        to = t.ControllerOf(_SOURCE)
    return Outcome(t.Redirect(to))


@rule("outcome", "instead that source deals that much damage to you and <clause>")
def dealt_and(effect: t.Effect) -> Outcome:
    return Outcome(Also(effect), to=t.Is(YOU))


phrases("itself", {"itself": _SOURCE})


@rule("outcome", "you may have that damage dealt to <new_recipient> instead")
def may_be_dealt_elsewhere(to: t.Ref) -> Outcome:
    return Outcome(t.Redirect(to), optional=True)


phrases("prevented_part", {"that damage": t.Prevent()})
rule("prevented_part", "<integer> of that damage", "x of that damage , where x is <amount>")(PreventPart)
rule("prevented_part", "all but <integer> of that damage")(lambda kept: PreventPart(t.Plus((_AMOUNT, -kept))))
rule("prevented_part", "half that damage , rounded <=up|down>")(lambda way: PreventPart(t.Half(_AMOUNT, way == "up")))
rule("prevented_part", "<integer> damage that spell would deal to that permanent or player")(PreventPart)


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


@rule("statement", "if <harm> , <outcome>", penalty=_GENERAL)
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


@rule("statement", "prevent all <harm_that>", penalty=_GENERAL)
def prevent_all(harm: Harm) -> Effects | None:
    return whenever_harmed(harm, Outcome(t.Prevent()))


@rule("statement", "all <harm_that> is dealt to <new_recipient> instead", penalty=_GENERAL)
def redirect_all(harm: Harm, to: t.Ref) -> Effects | None:
    return whenever_harmed(harm, Outcome(t.Redirect(to)))


@rule("clause", "prevent all <harm_that_this_turn>", penalty=2 * _GENERAL)
def prevent_all_this_turn(harm: Harm) -> t.Effect:
    return harm.for_now(t.Prevent())


@rule("clause", "prevent all <harm_that_this_turn> by sources of the color of your choice")
def prevent_by_color(harm: Harm) -> t.Effect | None:
    by_color = (harm._replace(dealer=Dealer(t.IsColor(color))).for_now(t.Prevent()) for color in COLORS)
    return None if harm.dealer.test or find(harm.event, t.Target) else t.OneOf(tuple(by_color))


@rule("clause", "prevent all <damage_kind> that sources of the color of your choice would deal this turn")
def prevent_all_by_color(event: t.When) -> t.Effect | None:
    return prevent_by_color(Harm(event))


@rule("clause", "all <harm_that_this_turn> is dealt to <new_recipient> instead")
def redirect_all_this_turn(harm: Harm, to: t.Ref) -> t.Effect:
    return harm.for_now(t.Redirect(to))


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


@rule("clause", "prevent the next <number> <harm_that_this_turn>", penalty=_GENERAL)
def prevent_the_next(size: t.Amount, harm: Harm) -> t.Effect | None:
    return _one_each(harm, lambda each: each.for_now(t.Prevent(size, shield=True)))


@rule("clause", "the next <number> <harm_that_this_turn> is dealt to <new_recipient> instead")
def redirect_the_next(size: t.Amount, harm: Harm, to: t.Ref) -> t.Effect | None:
    return _one_each(harm, lambda each: each.guarded_by(RaiseShield(size, t.Replace(each.watched(), RedirectPart(to)))))


@rule("clause", "prevent the next <number> damage that would be dealt this turn to <sharers> , divided as you choose")
def divided_shields(size: t.Amount, among: t.Ref) -> t.Effect:
    return DividedShields(size, among)


# What follows prevention (615.5)


@rule("sentence", "<statement_of_effect>", penalty=-1)
def about_what_was_prevented(effect: t.Effect) -> Sentence | None:
    return Sentence("prevention", effect) if _PREVENTED in descendants(effect) else None


@rule("sentence", "for each 1 damage prevented this way , <clause>", penalty=-2)
def for_each_prevented(effect: t.Effect) -> Sentence | None:
    scaled = for_each(effect, _PREVENTED)
    return Sentence("prevention", scaled) if scaled else None


@rule("sentence", "if damage [from (a|an) <noun>] is prevented this way , <statement_of_effect>")
def if_prevented(source: Noun | None, effect: t.Effect) -> Sentence | None:
    test: t.Condition = t.Compare(_PREVENTED, ">=", 1)
    if source is not None:
        test = t.AllTrue((test, t.Fits(_SOURCE, source.anywhere())))
    if source is None or source.kind == "source":
        return Sentence("prevention", t.If(test, substitute(effect, ThatMuch(), _PREVENTED)))
    return None


@rule("sentence", "when damage is prevented this way , <clauses>")
def when_prevented(effect: t.Effect) -> Sentence | None:
    return if_prevented(None, t.Reflexive(t.Triggered((), effect)))


def _after_prevention(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    found = find(last, t.Prevent, (t.Grant, t.Face))
    if len(found) != 1 or any(type(node) is t.Delayed for node in descendants(sentence.effect)):
        return None
    how = found[0]
    whole = how.but(then=steps(how.then, sentence.effect) if how.then else sentence.effect, lumped=True)
    return passage.with_last(substitute(last, how, whole), passage.open_branch)


LINKS["prevention"] = _after_prevention


@rule("ability", "if <harm> , prevent that damage . <sentence>")
def prevented_and_then(harm: Harm, sentence: Sentence) -> tuple[t.Ability, ...] | None:
    if sentence.link not in ("plain", "prevention"):
        return None
    effects = whenever_harmed(harm, prevented_and(sentence.effect))
    return tuple(map(t.Static, effects)) if effects else None


def _roles_have_an_event(ability: t.Ability, face: t.Face) -> None:
    if _PREVENTED in descendants(ability, t.Prevent):
        raise Refusal("it is not clear which prevention is meant")
    if isinstance(ability, t.SpellEffect | t.Activated) and _SOURCE in descendants(ability, (t.Continuous, t.Ability)):
        raise Refusal("there is no event that has a source")


CHECKS.append(_roles_have_an_event)


# Damage that can't be prevented, and life totals


@rule("statement", "<harm_that> can't be prevented")
def cannot_be_prevented(harm: Harm) -> Effects | None:
    return None if harm.dealer.choice else (t.Forbid(harm.watched().but(kind=EventKind.PREVENT)),)


phrases("statement", {"combat damage can't be prevented": (t.Forbid(t.When(EventKind.PREVENT, tags=("combat",))),)})


@rule("clause", "<harm_that_this_turn> can't be prevented or dealt instead to another permanent or player")
def cannot_be_escaped(harm: Harm) -> t.Effect:
    rules = tuple(t.Forbid(harm.watched().but(kind=kind)) for kind in (EventKind.PREVENT, EventKind.REDIRECT))
    return harm.guarded_by(lasting(rules, END_OF_TURN))


phrases(
    "statement",
    {
        "your life total can't change": tuple(
            t.Forbid(t.When(kind, player=IS_YOU)) for kind in (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE)
        )
    },
)


@rule("statement", "all damage is dealt [to <victim>] as though its source had <=wither|infect>")
def as_though_its_source_had(victim: t.Filter | None, keyword: str) -> Effects:
    return (AsThoughSourceHad(t.When(EventKind.DAMAGE, victim), keyword),)


@rule("ability", "if <condition> , ~ can't be countered and the damage can't be prevented")
def unstoppable(condition: t.Condition) -> tuple[t.Ability, ...]:
    """A spell is on the stack while it deals its damage."""
    events = (t.When(EventKind.COUNTER, t.Is(THIS)), t.When(EventKind.PREVENT, source=t.Is(THIS)))
    return tuple(t.Static(t.Forbid(event), condition, (Zone.STACK,)) for event in events)


@rule("statement", "you gain <keyword>")
def you_gain(abilities: tuple[t.Keyword, ...]) -> Effects | None:
    return players_have(IS_YOU, abilities)


@rule("life_floor", "damage that would reduce your life total to less than <integer> reduces it to <integer> instead")
def life_floor(least: int, again: int) -> Effects | None:
    too_much = t.Plus((t.Stat("life", YOU), 1 - least))
    loss = t.When(EventKind.LOSE_LIFE, player=IS_YOU, tags=("damage",), at_least=too_much)
    return (t.Replace(loss, t.LifeFloor(least)),) if least == again else None


same("statement", "<life_floor>")


@rule("ability", "if <condition> , <life_floor>")
def life_floor_if(condition: t.Condition, effects: Effects) -> tuple[t.Ability, ...]:
    return tuple(t.Static(effect, condition) for effect in effects)
