"""What is chosen as a permanent enters (614.12a): a type from a list, two things at once, or what it is."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.build import OPPONENT, THIS, YOU, Abilities, Changes, cards_in, entering, steps
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.replacements.entering import as_enters
from apnap.cards.grammar.statics.characteristics import Form, Keeps
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.types import CARD_TYPES, CREATURE_TYPES, LAND_TYPES

_FAMILIES = {"card type": CARD_TYPES, "creature type": CREATURE_TYPES, "basic land type": frozenset(BASIC_LAND_TYPES)}


@rule("chosen_quality", "<type> or <type>", "<type_list> or <type>")
def one_of_the_types(first: str | tuple[str, ...], last: str) -> t.Effect | None:
    names = (first, last) if isinstance(first, str) else (*first, last)
    return next((t.Choose(what, names) for what, family in _FAMILIES.items() if family.issuperset(names)), None)


@rule("chosen_quality", "a card type [other than <type> [or <type>]]")
def a_card_type(*barred: str | None) -> t.Effect:
    return t.Choose("card type", tuple(sorted(CARD_TYPES.difference(barred))) if any(barred) else ())


rule("chosen_quality", "<color> or <color>")(lambda *colors: t.Choose("color", colors))
phrases(
    "chosen_quality",
    {
        "any card name": t.Choose("name"),
        "a nonbasic land card name": t.Choose("name", ("nonbasic", "land")),
        "a land type": t.Choose("land type", tuple(sorted(LAND_TYPES))),
    },
)
rule("order", "choose <chosen_quality>", penalty=1)(lambda choice: choice)


@rule("order", "choose a color and (a|an) <=creature type|opponent>")
def a_color_and(what: str) -> t.Effect:
    return steps(t.Choose("color"), t.Choose(what))


@rule("order", "look at an opponent's hand", penalty=1)
def look_at_a_hand() -> t.Effect:
    opponent = t.Labelled("opponent looked at", t.Chosen(OPPONENT))
    return steps(t.Select(opponent), t.Reveal(t.Each(cards_in(Zone.HAND, t.Role(opponent.label))), only_to=Subject()))


@rule("ability", "as ~ enters , it becomes your choice of <form_options> [<keeps>]", penalty=-2)
def takes_a_shape(forms: tuple[Form, ...], keeps: Keeps | None) -> Abilities | None:
    """Its card types are those that it has anyway."""
    if any(form.size is None or form.colors is not None for form in forms):
        return None
    if not keeps and not all(CARD_TYPES.issuperset(form.names) for form in forms):
        return None
    shapes = (t.Modify(THIS, (t.AddTypes(form.names), t.SetPT(*form.size or (0, 0)), *form.details)) for form in forms)
    return as_enters(t.TakeShape(tuple(shapes)))


@rule("ability", "as ~ enters , you may have it become a copy of any <noun> <duration> [<but_for>]")
def enters_as_a_copy_for_now(noun: Noun, duration: t.Duration, exceptions: Changes | None) -> Abilities | None:
    test = noun.located()
    if test is None or noun.plural or duration.condition:
        return None
    becoming = t.BecomeCopy(THIS, t.Chosen(test, by=YOU), exceptions or (), duration)
    return (t.Static(t.Replace(entering(), t.EntersBecoming(becoming), optional=True)),)


@rule("lasting_number", "a number between <integer> and <integer>")
def number_between(least: int, most: int) -> t.Effect | None:
    return t.Choose("number", tuple(map(str, range(least, most + 1)))) if least <= most <= least + 20 else None


@rule("lasting_number", "<integer> , <integer> , or <integer> at random")
def number_at_random(*numbers: int) -> t.Effect:
    return t.Choose("number", tuple(map(str, numbers)), at_random=True)


phrases("lasting_number", {"odd or even": t.Choose("number", ("odd", "even"))})
rule("ability", "as ~ enters , choose <lasting_number>", penalty=-1)(as_enters)
