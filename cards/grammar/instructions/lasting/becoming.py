"""Becoming something else: at a player's choice, or while still being what it was (205.1b)."""

from __future__ import annotations

from itertools import combinations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, substitute, with_subject
from apnap.cards.grammar.build import ON_FIELD, Abilities, Changes, all_of, any_of, steps
from apnap.cards.grammar.instructions.lasting.durations import dated, undated
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.statics.characteristics import STILL, Form, Keeps, is_of_form, keeping_types
from apnap.cards.grammar.statics.predicates import changed, grant
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import COLORS
from apnap.model.node import find
from apnap.model.types import CARD_TYPES

rule("sentence", STILL, penalty=1)(lambda _: Sentence("still", None))


@link("still")
def _still(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    retyping = [each for each in find(last, t.Modify, t.Ability) if any(map(_gives_a_card_type, each.changes))]
    if len(retyping) != 1:
        return None
    kept = retyping[0].but(changes=keeping_types(retyping[0].changes))
    return passage.with_last(substitute(last, retyping[0], kept), passage.open_branch)


def _gives_a_card_type(change: t.Change) -> bool:
    return isinstance(change, t.SetTypes | t.AddTypes) and "creature" in change.names


# At a player's choice


@rule("change", "become(s) the <=color|creature type|basic land type> of your choice [<keeps>]")
def of_your_choice(choice: str, keeps: Keeps | None) -> t.Effect:
    change = t.BeOfChosen("color" if choice == "color" else "type", keeps is not None)
    return steps(t.ChooseForNow(choice), undated(changed(change)))


_COLOR_SETS = tuple("".join(colors) for size in range(1, 6) for colors in combinations(COLORS, size))
phrases("one_of_changes", {"become(s) the color or colors of your choice": tuple(map(t.SetColors, _COLOR_SETS))})


@rule("form_options", "<form> or <form>", "<form> , <form> , or <form>")
def form_options(*forms: Form) -> tuple[Form, ...]:
    return forms


@rule("change", "become(s) [your choice of] <form_options>", penalty=1)
def one_of_the_forms(forms: tuple[Form, ...]) -> t.Effect:
    return t.OneOf(tuple(undated(is_of_form(form, None)) for form in forms))


@rule("one_of_changes", "gain(s) <grant_list> or <keyword>")
def one_of_the_keywords(first: Abilities, last: Abilities) -> Changes | None:
    names = [getattr(each, "name", None) for each in first + last]
    return tuple(map(t.Grant, first + last)) if len(set(names)) == len(names) > 2 else None


@rule(
    "one_of_changes",
    "lose(s) [your choice of] <keyword_name> or <keyword_name>",
    "lose(s) [your choice of] <keyword_name> , <keyword_name> , or <keyword_name>",
)
def one_of_the_losses(*names: str) -> Changes:
    return tuple(map(t.LoseKeyword, names))


@rule("one_of_changes", "has base power <integer> or base toughness <integer>")
def one_base_value(power: int, toughness: int) -> Changes:
    return t.SetPT(power, None), t.SetPT(None, toughness)


# Colours and protection


@rule("instruction", "<@> target spell or permanent <changes> [<duration>]", penalty=6)
def spell_or_permanent_recolored(at: int, effect: t.Effect, duration: t.Duration | None) -> t.Effect | None:
    """What a spell becomes keeps the colour (400.7a)."""
    either = any_of(all_of(t.InZone(Zone.STACK), t.Status("spell")), ON_FIELD)
    if not all(change.in_layer() == "5" for change in find(effect, t.Change)):
        return None
    recolored: t.Effect = dated(with_subject(effect, Mention(t.Target(UNNUMBERED, either), at)), duration)
    return recolored


@rule("objects", "<@> one or more target <permanent_group>", penalty=2)
def one_or_more_targets(at: int, test: t.Filter) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, test, 1, None), at, "many")


@rule("change", "become(s) the color of your choice and gain(s) <granted>", penalty=1)
def of_your_color_and(abilities: Abilities) -> t.Effect:
    return steps(t.ChooseForNow("color"), undated(changed(t.BeOfChosen("color"), *map(grant, abilities))))


phrases(
    "one_of_changes",
    {
        "gain(s) protection from the card type of your choice": tuple(
            t.Grant(t.Keyword("protection", quality=t.IsType(name))) for name in sorted(CARD_TYPES)
        )
    },
)


@rule("predicate", "lose(s) protection from <color>")
def loses_protection(color: str) -> tuple[t.Continuous, ...]:
    return changed(t.LoseAbility(t.Keyword("protection", quality=t.IsColor(color))))


@rule("indefinite", "<object> becomes <form> , and it loses <keyword_name>")
def becomes_and_loses(what: t.Ref, form: Form, name: str) -> t.Effect:
    return undated(with_subject(is_of_form(form._replace(details=(*form.details, t.LoseKeyword(name))), None), what))
