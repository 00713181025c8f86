"""What a spell does, or how a permanent enters, if an optional cost was paid (601.2c, 702.33)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Pronoun, substitute
from apnap.cards.grammar.build import THIS, Abilities, Costs, all_of, any_of, conjuncts, entering, instructions
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.keywords.parts import CAST_THIS, YOUR_PERMANENT, enters_with, keyword
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.references import ANY_TARGET
from apnap.model import tree as t
from apnap.model.node import descendants, find


def _is_about_costs(condition: t.Condition) -> bool:
    kinds = {type(node) for node in descendants(condition)}
    return t.TimesPaid in kinds and kinds <= {t.TimesPaid, t.Compare, t.Untrue}


@rule("sentence", "if <condition> , instead <instruction>", "if <condition> , <instruction> instead", penalty=2)
def if_paid_instead(condition: t.Condition, effect: t.Effect) -> Sentence | None:
    """That is known before targets are chosen, so each instruction may have its own."""
    is_guarded = isinstance(effect, t.If) or (isinstance(effect, t.MayPay) and effect.then is None)
    fits = _is_about_costs(condition) and (is_guarded or find(effect, t.Target))
    return Sentence("instead, if paid", effect, condition) if fits else None


@rule("sentence", "<instruction> instead if <condition>", penalty=2)
def instead_if_paid(effect: t.Effect, condition: t.Condition) -> Sentence | None:
    return if_paid_instead(condition, effect)


def _either_target(condition: t.Condition, new: t.Ref, old: t.Ref) -> t.Effect | None:
    """One target with two descriptions, so that later sentences can speak of it."""
    if not (isinstance(new, Mention) and isinstance(old, Mention)):
        return None
    if not (isinstance(new.ref, t.Target) and isinstance(old.ref, t.Target)):
        return None
    shared = [test for test in conjuncts(old.ref.filter) if test in conjuncts(new.ref.filter)]
    if new.ref.but(filter=old.ref.filter) is not old.ref or tuple(shared) != conjuncts(new.ref.filter):
        return None
    further = all_of(*(test for test in conjuncts(old.ref.filter) if test not in shared))
    return t.Select(old.but(ref=old.ref.but(filter=all_of(*shared, any_of(further, t.Satisfies(condition))))))


def _first_target(effect: t.Effect) -> int:
    return min((each.at for each in find(effect, Mention) if isinstance(each.ref, t.Target)), default=0)


@link("instead, if paid")
def _instead(passage: Passage, sentence: Sentence) -> Passage | None:
    old, new = passage.parts[-1], sentence.effect
    if len(passage.parts) > 1 or passage.open_branch or sentence.condition is None or len(instructions(old)) > 1:
        return None
    if isinstance(old, t.Select) and isinstance(new, t.Select):
        either = _either_target(sentence.condition, new.what, old.what)
        return Passage((either,)) if either else None
    source = getattr(new, "source", None)
    if isinstance(source, Pronoun) and isinstance(old, t.Damage):  # "it" is what dealt the damage before
        new = substitute(new, source, old.source)
    if find(new, t.Target) and any(
        each.noun != "player" and each.at < _first_target(new) for each in find(new, Pronoun)
    ):
        return None  # it might mean a target that the spell would not have
    is_guarded = isinstance(old, t.If | t.May | t.MayPay) or isinstance(new, t.If | t.May | t.MayPay)
    lasts = {each.duration for each in find(old, t.Apply)} == {each.duration for each in find(new, t.Apply)}
    if not lasts or isinstance(new, t.May) or (is_guarded and type(old) is not type(new)):
        return None
    return Passage((t.If(sentence.condition, new, old),))


@rule("ability", "if <condition> , (it|~) enters <entry> and with <granted>")
def enters_with_an_ability(condition: t.Condition, how: t.Replacement, abilities: Abilities) -> Abilities | None:
    gained = t.EntersChanged(tuple(map(t.Grant, abilities)))
    statics = tuple(t.Static(t.Replace(entering(), each), condition) for each in (how, gained))
    return statics if _is_about_costs(condition) else None


@rule("ability", "if <condition> , it has <keyword>")
def has_if_paid(condition: t.Condition, abilities: Abilities) -> Abilities | None:
    granted = t.Static(t.Modify(THIS, tuple(map(t.Grant, abilities))), condition)
    return (granted,) if _is_about_costs(condition) else None


def _flash_if_paid(tag: str) -> t.Ability:
    return t.Static(t.AnyTime(CAST_THIS.but(tags=(tag,))), zones=t.EVERYWHERE)


@rule("keyword", "<type> offering")
def offering(name: str) -> Abilities:
    cost = t.Offering(all_of(YOUR_PERMANENT, t.IsType(name)), "mana cost")
    return keyword("offering", t.AdditionalCost((cost,), "offering"), _flash_if_paid("offering"))


@rule("ability", "you may cast ~ as though it had flash if it's cast using teamwork")
def flash_with_teamwork() -> Abilities:
    return (_flash_if_paid("teamwork"),)


@rule("ability", "you may cast ~ as though it had flash if you <cost> as an additional cost to cast it")
def flash_for(costs: Costs) -> Abilities:
    return t.AdditionalCost(costs, "additional"), _flash_if_paid("additional")


@rule("ability", "<keyword> . ~ costs {x} less to cast this way , where x is <amount>", penalty=-1)
def cheaper_this_way(abilities: tuple[t.Keyword, ...], saving: t.Amount) -> Abilities | None:
    match abilities:
        case [t.Keyword(means=(t.AlternativeCost() as way,)) as only]:
            return (only.but(means=(way.but(costs=(*way.costs, t.Rebate(t.ManaCost(("1",), saving)))),)),)
    return None


@rule("instruction", "choose <@> <first_target> , then choose another <further_target> <multiplier>")
def one_more_for_each(at: int, test: t.Filter, further: t.Filter, count: t.Amount) -> t.Effect | None:
    if test is not further or not isinstance(count, t.TimesPaid):
        return None
    return t.Select(Mention(t.Target(UNNUMBERED, test, t.Plus((1, count)), t.Plus((1, count))), at, "many"))


phrases("first_target", {"any target": ANY_TARGET})
phrases("further_target", {"target": ANY_TARGET})
for _category in ("first_target", "further_target"):
    rule(_category, "target <noun>")(lambda noun: None if noun.plural else noun.located())


rule("order", "choose <@> any target")(lambda at: t.Select(Mention(t.Target(UNNUMBERED, ANY_TARGET), at)))


@rule("ability", "if <condition> , it enters with <counters> and <counters> on it and with <granted>", penalty=1)
def enters_with_two_kinds(
    condition: t.Condition, one: tuple[str, t.Amount], other: tuple[str, t.Amount], abilities: Abilities
) -> Abilities | None:
    rest = enters_with_an_ability(condition, t.EntersWithCounters(*other), abilities)
    return rest and (enters_with(*one, condition), *rest)
