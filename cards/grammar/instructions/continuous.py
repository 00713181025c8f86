"""Instructions that begin a continuous effect (611.2)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, WhereX, is_single
from apnap.cards.grammar.build import Abilities, Effects, lasting, steps
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.verbs import verb
from apnap.cards.grammar.statics.characteristics import Keeps
from apnap.cards.grammar.statics.predicates import Size, changed, changes_of, gets, said_of
from apnap.model import tree as t
from apnap.model.mana import COLORS


@verb("gain control of <objects> [<duration>]")
def gain_control(what: t.Ref, duration: t.Duration | None) -> t.Effect:
    return t.Apply(t.Modify(what, (t.SetController(Subject()),)), duration)


@verb("switch (<object's>|<objects> 's) power and toughness <duration>")
@verb("switch the power and toughness of <objects> <duration>")
def switch(what: t.Ref, duration: t.Duration) -> t.Effect:
    return t.Apply(t.Modify(what, (t.SwitchPT(),)), duration)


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


@rule("action", "gain(s) all activated abilities of <objects> <duration>")
def gains_activated(giver: t.Ref, duration: t.Duration) -> t.Effect | None:
    return t.GainActivated(Subject(), giver, duration) if is_single(giver) else None


# Becoming something else


@rule("instruction", "<objects> become(s) <creature_form> <duration> <besides_after>")
def animate(what: t.Ref, changes: tuple[t.Change, ...], duration: t.Duration, _: bool) -> t.Effect:
    return t.Apply(t.Modify(what, changes), duration)


@rule("instruction", "<duration> , <objects> become(s) <creature_form> <besides_after>", penalty=-1)
def animate_for_now(duration: t.Duration, what: t.Ref, changes: tuple[t.Change, ...], _: bool) -> t.Effect:
    return t.Apply(t.Modify(what, changes), duration)


@rule(
    "instruction", "<duration> , <objects> become(s) <creature_form> , where x is <amount> <besides_after>", penalty=-1
)
def animate_by_x(
    duration: t.Duration, what: t.Ref, changes: tuple[t.Change, ...], amount: t.Amount, _: bool
) -> t.Effect:
    return WhereX(t.Apply(t.Modify(what, changes), duration), amount)


# A change that is chosen as the instruction is followed

_PROTECTIONS = tuple(t.Grant(t.Keyword("protection", quality=t.IsColor(color))) for color in COLORS)


@rule("one_of_changes", "gain(s) protection from [<quality> or from] the color of your choice")
def choice_of_protections(other: t.Filter | None) -> tuple[t.Change, ...]:
    return _PROTECTIONS if other is None else (t.Grant(t.Keyword("protection", quality=other)), *_PROTECTIONS)


@rule("one_of_changes", "gain(s) your choice of <keyword> or <keyword>")
@rule("one_of_changes", "gain(s) your choice of <grant_list> or <keyword>")
def choice_of_keywords(first: Abilities, last: Abilities) -> tuple[t.Change, ...] | None:
    names = [getattr(each, "name", None) for each in first + last]
    return tuple(map(t.Grant, first + last)) if len(set(names)) == len(names) else None


@rule("one_of_changes", "get(s) <pt_change> or <pt_change>")
def choice_of_sizes(*sizes: tuple[t.Amount, t.Amount]) -> tuple[t.Change, ...]:
    return tuple(t.AddPT(*size) for size in sizes)


@rule("action", "<one_of_changes> <duration>", penalty=1)
def one_of_the_changes(options: tuple[t.Change, ...], duration: t.Duration) -> t.Effect:
    return t.OneOf(tuple(lasting(changed(option), duration) for option in options))


@rule(
    "instruction",
    "<objects> become(s) the <=color|creature type|basic land type> of your choice [<keeps>] [<duration>]",
)
def becomes_your_choice(what: t.Ref, choice: str, keeps: Keeps | None, duration: t.Duration | None) -> t.Effect:
    change = t.BeOfChosen("color" if choice == "color" else "type", keeps is not None)
    return steps(t.ChooseForNow(choice), t.Apply(t.Modify(what, (change,)), duration))


@rule("instruction", "<objects> <predicates> and become(s) the color of your choice <duration>")
def also_of_your_color(what: t.Ref, effects: Effects, duration: t.Duration) -> t.Effect | None:
    changes = changes_of(effects)
    if changes is None:
        return None
    effect = t.Modify(what, (*changes, t.BeOfChosen("color")))
    return steps(t.ChooseForNow("color"), t.Apply(effect, duration))


@rule("action", "gains protection from the color of its controller's choice <duration>")
def protection_of_its_choice(duration: t.Duration) -> t.Effect:
    grants = (t.Grant(t.Keyword("protection", quality=t.IsColor(color))) for color in COLORS)
    return t.OneOf(tuple(lasting(changed(grant), duration) for grant in grants), t.ControllerOf(Subject()))
