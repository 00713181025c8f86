"""What is continuously true of objects and players. The same `statement` serves as a static ability and, with a
duration, as an instruction."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Subject, with_subject
from apnap.cards.grammar.build import YOU, Changes, Effects, times
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.model import tree as t
from apnap.model.node import find

Size = tuple[t.Amount, t.Amount]
IT = t.Is(Subject())


def changed(*changes: t.Change) -> Effects:
    return (t.Modify(Subject(), changes),)


def joined(first: Effects, second: Effects) -> Effects:
    """Changes to the same objects are one effect, which applies to the same set in every layer (613.6)."""
    merged = list(first)
    for effect in second:
        for index, other in enumerate(merged):
            if isinstance(effect, t.Modify) and isinstance(other, t.Modify) and effect.what is other.what:
                merged[index] = other.but(changes=other.changes + effect.changes)
                break
        else:
            merged.append(effect)
    return tuple(merged)


same("predicates", "<predicate>")
same("predicate_list", "<predicate> ,")
rule("predicate_list", "<predicate_list> <predicate> ,")(joined)
rule("predicates", "<predicates> and <predicate>", "<predicate_list> and <predicate>")(joined)


def said_of(what: t.Ref, effects: Effects) -> Effects:
    return with_subject(effects, what)


@rule("statement", "<objects> [each] <predicates>")
def statement(what: t.Ref, effects: Effects) -> Effects | None:
    return None if len(effects) > 1 and unsettles(what, effects) else said_of(what, effects)


def unsettles(what: t.Ref, effects: Effects) -> bool:
    """Each effect finds its own objects, so one may not take them out of the group that the next is about."""
    changes = [change for effect in effects if isinstance(effect, t.Modify) for change in effect.changes]
    tests = [test for group in find(what, t.Each, t.Target) for test in find(group, t.Filter)]
    return any(_can_undo(change, test) for change in changes for test in tests)


def _can_undo(change: t.Change, test: t.Filter) -> bool:
    if isinstance(test, t.Measures):
        return test.stat in ("power", "toughness") and isinstance(change, t.AddPT | t.SetPT | t.SwitchPT)
    return isinstance(test, t.HasKeyword) and change in (
        t.LoseKeyword(test.name),
        t.LoseAllAbilities(),
        t.Grant(t.Keyword(test.name)),
    )


same("statements", "<statement>")
rule("statements", "<statement> [,] and <statement>", penalty=1)(joined)


@rule("statement", "<objects> also <predicates>")
def also(what: t.Ref, effects: Effects) -> Effects:
    return said_of(what, effects)


def changes_of(effects: Effects) -> Changes | None:
    only = effects[0]
    return only.changes if len(effects) == 1 and isinstance(only, t.Modify) and only.what is Subject() else None


# Power and toughness


@rule("predicate", "get(s) [an additional] <pt_change> [<multiplier>]")
def gets(change: Size, count: t.Amount | None) -> Effects:
    return changed(t.AddPT(*(part if count is None else times(part, count) for part in change)))


@rule("predicate", "get(s) <pt_change> <multiplier> and <pt_change> <multiplier>")
def gets_for_two_things(one: Size, count: t.Amount, other: Size, again: t.Amount) -> Effects:
    return joined(gets(one, count), gets(other, again))


rule("predicate", "get(s) twice <pt_change>")(lambda change: gets(change, 2))


@rule("predicate", "(has|have) base <=power|toughness> <number>")
def has_one_base_value(which: str, value: t.Amount) -> Effects:
    return changed(t.SetPT(value, None) if which == "power" else t.SetPT(None, value))


@rule("predicate", "(has|have) [base] power and toughness <pt>")
def has_base_size(size: Size) -> Effects:
    return changed(t.SetPT(*size))


@rule("predicate", "(has|have) base power and [base] toughness each equal to <amount>")
def has_base_size_equal_to(amount: t.Amount) -> Effects:
    return has_base_size((amount, amount))


# Abilities

same("granted", "<grant>")
same("grant", "<keyword>", "<quoted>")
same("quoted", "“ <ability> ”")
same("grant_list", "<grant> ,")


@rule("grant_list", "<grant_list> <grant> ,")
@rule("granted", "<grant> and <grant>", "<grant_list> and <grant>")
def several_abilities(first: tuple[t.Ability, ...], second: tuple[t.Ability, ...]) -> tuple[t.Ability, ...]:
    return first + second


@rule("predicate", "(has|have|gain(s)) <granted>")
def has(abilities: tuple[t.Ability, ...]) -> Effects:
    return changed(*map(grant, abilities))


def grant(ability: t.Ability) -> t.Change:
    """What was chosen, or is to be compared, is a matter for the effect that gives the ability."""
    quality = ability.quality if isinstance(ability, t.Keyword) and ability.name in ("protection", "hexproof") else None
    is_open = quality is not None and any(find(quality, kind) for kind in (t.HasChosen, t.Shares))
    return t.GrantAgainst(ability) if is_open and isinstance(ability, t.Keyword) else t.Grant(ability)


@rule("predicate", "lose(s) <keyword_name>", "lose(s) <keyword_name> and <keyword_name>")
def loses(*names: str) -> Effects:
    return changed(*map(t.LoseKeyword, names))


phrases("predicate", {"lose(s) all abilities": changed(t.LoseAllAbilities())})


@rule(
    "predicate",
    "lose(s) <keyword_name> and can't have or gain <keyword_name>",
    "lose(s) <keyword_name> and <keyword_name> and can't have <keyword_name> or <keyword_name>",
)
def cannot_have(*names: str) -> Effects | None:
    lost, barred = names[: len(names) // 2], names[len(names) // 2 :]
    return changed(*map(t.CannotHave, lost)) if lost == barred else None


# Control


@rule("statement", "you control <objects>")
def you_control(what: t.Ref) -> Effects:
    return (t.Modify(what, (t.SetController(YOU),)),)


@rule("statement", "<object> <predicates> [,] and it <predicates>", penalty=3)
@rule("statement", "<objects> <predicates> [,] and they <predicates>", penalty=3)
def and_again(what: t.Ref, first: Effects, second: Effects) -> Effects | None:
    """With nothing else named, the pronoun is the subject."""
    names_another = any(find(effect, Mention, t.Ability) for effect in first)
    return None if names_another else statement(what, joined(first, second))
