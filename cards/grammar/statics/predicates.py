"""What is continuously true of objects and players. The same `statement` serves as a static ability and, with a
duration, as an instruction."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, with_subject
from apnap.cards.grammar.build import END_OF_TURN, ON_FIELD, THIS, YOU, all_of, steps, times
from apnap.cards.grammar.instructions.verbs import verb
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.model import tree as t
from apnap.model.enums import Until
from apnap.model.node import find
from apnap.model.types import CARD_TYPES

Effects = tuple[t.Continuous, ...]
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


# Power and toughness


@rule("predicate", "get(s) [an additional] <pt_change> [<multiplier>]")
def gets(change: Size, count: t.Amount | None) -> Effects:
    return changed(t.AddPT(*(part if count is None else times(part, count) for part in change)))


@rule("predicate", "(has|have) base power and toughness <pt>")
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
    return changed(*map(t.Grant, abilities))


@rule("predicate", "lose(s) <keyword_name>", "lose(s) <keyword_name> and <keyword_name>")
def loses(*names: str) -> Effects:
    return changed(*map(t.LoseKeyword, names))


phrases("predicate", {"lose(s) all abilities": changed(t.LoseAllAbilities())})


# Types and colours

_BE = "(is|are|'s|become(s))"
phrases("besides", {"in addition to (its|their) other [land|creature] types": True})
same("new_types", "(a|an) <type_names>")


@rule("new_types", "[<type_names>] <types>")
def plural_types(before: tuple[str, ...] | None, last: str) -> tuple[str, ...]:
    return (*(before or ()), last)


def _retyped(names: tuple[str, ...], besides: bool | None) -> t.Change | None:
    if besides or {"artifact", "creature"} == CARD_TYPES.intersection(names):
        # "Artifact creature" keeps the other card types (205.1b), but not other creature types.
        return t.AddTypes(names) if besides or CARD_TYPES.issuperset(names) else None
    return t.SetTypes(names)


@rule("predicate", f"{_BE} <new_types> [<besides>]")
def is_of_types(names: tuple[str, ...], besides: bool | None) -> Effects | None:
    change = _retyped(names, besides)
    return changed(change) if change else None


@rule("predicate", f"{_BE} <colors>")
def is_of_colors(colors: str) -> Effects:
    return changed(t.SetColors(colors))


phrases("besides_after", {". (it's|they're) still [a] land(s)": True, "that's still a land": True})


@rule("creature_form", "[a|an] <pt> [<colors>] <creature_types> [with <granted>]")
def creature_form(
    size: Size, colors: str | None, names: tuple[str, ...], abilities: tuple[t.Ability, ...] | None
) -> tuple[t.Change, ...]:
    colored = () if colors is None else (t.SetColors(colors),)
    return (t.AddTypes(names), *colored, *map(t.Grant, abilities or ()), t.SetPT(*size))


@rule("creature_types", "[<type_names>] creature(s)")
def creature_types(names: tuple[str, ...] | None) -> tuple[str, ...]:
    return (*(names or ()), "creature")


@rule("predicate", f"{_BE} <creature_form> (<besides>|<besides_after>)")
def is_also_a_creature(changes: tuple[t.Change, ...], _: bool) -> Effects:
    return changed(*changes)


@rule("predicate", f"{_BE} <creature_form>")
def is_a_creature(changes: tuple[t.Change, ...]) -> Effects | None:
    added = changes[0]
    assert isinstance(added, t.AddTypes)
    if "artifact" not in added.names:
        return changed(t.SetTypes(added.names), *changes[1:])
    # An "artifact creature" keeps its other card types, but named creature types replace its own (205.1b).
    subtypes = tuple(name for name in added.names if name not in CARD_TYPES)
    types = t.AddTypes(tuple(name for name in added.names if name in CARD_TYPES))
    return changed(types, *([t.SetTypes(subtypes)] if subtypes else []), *changes[1:])


@rule("instruction", "<objects> become(s) <creature_form> <duration> <besides_after>")
def animate(what: t.Ref, changes: tuple[t.Change, ...], duration: t.Duration, _: bool) -> t.Effect:
    return t.Apply(t.Modify(what, changes), duration)


@rule("instruction", "<duration> , <objects> become(s) <creature_form> <besides_after>", penalty=-1)
def animate_for_now(duration: t.Duration, what: t.Ref, changes: tuple[t.Change, ...], _: bool) -> t.Effect:
    return t.Apply(t.Modify(what, changes), duration)


# Control


@rule("statement", "you control <objects>")
def you_control(what: t.Ref) -> Effects:
    return (t.Modify(what, (t.SetController(YOU),)),)


@verb("gain control of <objects> [<duration>]")
def gain_control(what: t.Ref, duration: t.Duration | None) -> t.Effect:
    return t.Apply(t.Modify(what, (t.SetController(Subject()),)), duration)


@verb("switch <object's> power and toughness <duration>")
def switch(what: t.Ref, duration: t.Duration) -> t.Effect:
    return t.Apply(t.Modify(what, (t.SwitchPT(),)), duration)


# Durations

phrases(
    "duration",
    {
        "(until end of turn|this turn)": END_OF_TURN,
        "(until end of combat|this combat)": t.Duration(Until.END_OF_COMBAT),
        "until your next turn": t.Duration(Until.YOUR_NEXT_TURN),
        "until the end of your next turn": t.Duration(Until.END_OF_YOUR_NEXT_TURN),
        "for as long as you control ~": t.Duration(Until.WHILE, t.Fits(THIS, all_of(ON_FIELD, t.ControlledBy(YOU)))),
        "for as long as ~ remains on the battlefield": t.Duration(Until.WHILE, t.Fits(THIS, ON_FIELD)),
        "for as long as ~ remains tapped": t.Duration(Until.WHILE, t.Fits(THIS, all_of(ON_FIELD, t.Status("tapped")))),
    },
)


def lasting(effects: Effects, duration: t.Duration | None) -> t.Effect:
    return steps(*(t.Apply(effect, duration) for effect in effects))


rule("action", "<predicates> <duration>")(lasting)
rule("clause", "<statements> <duration>", penalty=1)(lasting)


@rule("instruction", "<duration> , <statements>")
def lasting_from_now(duration: t.Duration, effects: Effects) -> t.Effect:
    return lasting(effects, duration)


@rule("instruction", "<objects> <^> <predicates>")
def lasting_indefinitely(what: t.Ref, first_verb: str, effects: Effects) -> t.Effect | None:
    """With no duration it must be a whole sentence, or a later duration might be meant to cover it. What a permanent
    "is" or "has" applies as it enters (611.2e), which a later instruction would not."""
    changes = first_verb.removesuffix("s") in ("gain", "get", "become", "lose")
    if not changes or not all(isinstance(effect, t.Modify) for effect in effects):
        return None
    return lasting(said_of(what, effects), None)


@rule("action", "get(s) <pt_change> <duration> <multiplier>")
def gets_for_each(change: Size, duration: t.Duration, count: t.Amount) -> t.Effect:
    return lasting(gets(change, count), duration)
