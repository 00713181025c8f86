"""What an object is or becomes: its types and colours, alone or with more (205.1)."""

from __future__ import annotations

from typing import NamedTuple

from apnap.cards.grammar.build import Changes, Effects
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.statics.predicates import Size, changed, changes_of
from apnap.model import tree as t
from apnap.model.mana import BASIC_LAND_TYPES, COLORS
from apnap.model.node import find
from apnap.model.types import CARD_TYPES, CREATURE_TYPES, LAND_TYPES, SUPERTYPES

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


# Several characteristics at once

_ISNT = "(isn't|aren't|'s not|is no longer|are no longer)"


class Form(NamedTuple):
    """What follows "is" or "becomes"."""

    size: Size | None
    colors: str | None
    names: tuple[str, ...]
    details: Changes = ()


class Keeps(NamedTuple):
    types: bool = False
    colors: bool = False


same("form_names", "<type_names>")
rule("form_names", "[<type_names>] <types>")(lambda before, last: (*(before or ()), last))


@rule("form", "[a|an] [<supertype>] [<pt>] [<colors>] <form_names> [with <details>] [named <name>]")
def form(
    supertype: str | None,
    size: Size | None,
    colors: str | None,
    names: tuple[str, ...],
    details: Changes | None,
    name: str | None,
) -> Form | None:
    named = () if name is None else (t.SetName(name),)
    if size is not None and any(isinstance(change, t.SetPT) for change in details or ()):
        return None
    return Form(size, colors, (*([supertype] if supertype else []), *names), (*(details or ()), *named))


rule("detail", "base power and toughness <pt>")(lambda size: (t.SetPT(*size),))
rule("detail", "[base] power and [base] toughness each equal to <amount>")(lambda each: (t.SetPT(each, each),))
rule("detail", "<grant>")(lambda abilities: tuple(map(t.Grant, abilities)))
same("details", "<detail>")
same("detail_list", "<detail> ,")
rule("detail_list", "<detail_list> <detail> ,")(tuple.__add__)
rule("details", "<detail> and <detail>", "<detail_list> and <detail>")(tuple.__add__)
phrases(
    "keeps",
    {
        "in addition to (its|their|his|her) other [land|creature] types": Keeps(types=True),
        "in addition to (its|their) other colors and types": Keeps(types=True, colors=True),
        "that's still (a|an) (land|planeswalker|enchantment|artifact)": Keeps(types=True),
        "that are still lands": Keeps(types=True),
    },
)


def _type_changes(names: tuple[str, ...], keeps: bool) -> Changes:
    """ "Artifact creature" keeps the other card types, though named creature types replace its own (205.1b)."""
    if keeps:
        return (t.AddTypes(names),)
    kept_anyway = {"artifact", "creature"} if {"artifact", "creature"} <= set(names) else set()
    added = tuple(name for name in names if name in SUPERTYPES or (kept_anyway and name in CARD_TYPES))
    replaced = tuple(name for name in names if name not in added)
    return (*([t.AddTypes(added)] if added else []), *([t.SetTypes(replaced)] if replaced else []))


@rule("predicate", f"{_BE} <form> [<keeps>]", penalty=2)
def is_of_form(what: Form, keeps: Keeps | None) -> Effects:
    keeps = keeps or Keeps()
    paint = t.AddColors if keeps.colors else t.SetColors
    return changed(
        *_type_changes(what.names, keeps.types),
        *([] if what.colors is None else [paint(what.colors)]),
        *([] if what.size is None else [t.SetPT(*what.size)]),
        *what.details,
    )


rule("predicate", f"{_BE} <colors> in addition to (its|their) other colors")(lambda more: changed(t.AddColors(more)))


@rule("predicate", f"{_ISNT} (a|an) <type>", f"{_ISNT} <supertype>", f"{_ISNT} <types>", penalty=2)
def is_not(name: str) -> Effects:
    return changed(t.RemoveTypes((name,)))


@rule("predicate", f"{_BE} <supertype> and <supertype> [in addition to (its|their) other types]", penalty=2)
@rule("predicate", f"{_BE} <supertype> [in addition to (its|their) other types]", penalty=2)
def has_supertypes(*names: str) -> Effects:
    return changed(t.AddTypes(names))


def _every(names: frozenset[str] | set[str]) -> Effects:
    return changed(t.AddTypes(tuple(sorted(names))))


_BESIDES = "in addition to (its|their) other [creature|land] types"
_NO_ABILITIES, _NO_CARD_TYPES = t.LoseAllAbilities(), t.LoseCardTypes()
phrases(
    "predicate",
    {
        "((is|are|'s) every creature type|gain(s) all creature types)": _every(CREATURE_TYPES),
        f"(is|are) every basic land type [{_BESIDES}]": _every(set(BASIC_LAND_TYPES)),
        "(is|are) every nonbasic land type": _every(LAND_TYPES - set(BASIC_LAND_TYPES)),
        f"(is|are) every land type {_BESIDES}": _every(LAND_TYPES),
        f"{_BE} all colors": changed(t.SetColors(COLORS)),
        f"{_BE} (the chosen|that) [creature] type": changed(t.BeOfChosen("type")),
        f"{_BE} (the chosen|that) [creature] type {_BESIDES}": changed(t.BeOfChosen("type", True)),
        f"{_BE} (the chosen|that) color": changed(t.BeOfChosen("color")),
        f"{_BE} the chosen color in addition to (its|their) other colors": changed(t.BeOfChosen("color", True)),
        "lose(s) all [other] creature types": changed(t.LoseSubtypes("creature")),
        "lose(s) all [other] land types": changed(t.LoseSubtypes("land")),
        "lose(s) all land types and abilities": changed(t.LoseSubtypes("land"), _NO_ABILITIES),
        "lose(s) all other abilities": changed(_NO_ABILITIES),
        "lose(s) all other card types": changed(_NO_CARD_TYPES),
        "lose(s) all other card types and abilities": changed(_NO_CARD_TYPES, _NO_ABILITIES),
        "lose(s) all other abilities , card types , and creature types": changed(
            _NO_ABILITIES, _NO_CARD_TYPES, t.LoseSubtypes("creature")
        ),
    },
)


@rule("predicates", "<predicates> , and it <predicate>")
def and_it_loses(first: Effects, second: Effects) -> Effects | None:
    """ "All other" is other than what the first half gave, so the two halves are one effect."""
    one, other = changes_of(first), changes_of(second)
    losses = (t.LoseAllAbilities, t.LoseCardTypes, t.LoseSubtypes)
    return changed(*one, *other) if one and other and all(isinstance(each, losses) for each in other) else None


def give_a_size(abilities: tuple[t.Ability, ...]) -> bool:
    defined = [each for each in abilities if isinstance(each, t.Static) and each.defining]
    return any(None not in size.values for each in defined for size in find(each, t.SetPT))


@rule("creature_form", "[a|an] [<colors>] <creature_types> with <granted>", penalty=1)
def sized_by_an_ability(colors: str | None, names: tuple[str, ...], abilities: tuple[t.Ability, ...]) -> Changes | None:
    colored = () if colors is None else (t.SetColors(colors),)
    return (t.AddTypes(names), *colored, *map(t.Grant, abilities)) if give_a_size(abilities) else None


@rule("creature_form", "<creature_form> with all creature types")
def with_every_creature_type(changes: Changes) -> Changes:
    return (*changes, t.AddTypes(tuple(sorted(CREATURE_TYPES))))


@rule("form", "<form> and <form_names>", penalty=1)
def also_of_types(first: Form, names: tuple[str, ...]) -> Form | None:
    """ "Green Elf creatures and Forest lands"."""
    return first._replace(names=first.names + names) if CARD_TYPES.intersection(names) and not first.details else None


STILL = "((it|~) 's|they're) still [a|an] <form_names>"


def keeping_types(changes: Changes) -> Changes:
    """What is "still" of one type keeps all its types (205.1b)."""
    return tuple(t.AddTypes(change.names) if isinstance(change, t.SetTypes) else change for change in changes)


@rule("predicate", f"{_BE} <form> . {STILL}", penalty=4)
def is_of_form_and_still(what: Form, _: tuple[str, ...]) -> Effects:
    return is_of_form(what, Keeps(types=True))


@rule("predicate", f"{_BE} <form> that's no longer (a|an) <type>", penalty=2)
def is_of_form_but_not(what: Form, name: str) -> Effects:
    return is_of_form(what._replace(details=(*what.details, t.RemoveTypes((name,)))), None)


@rule("predicate", f"{_BE} (a|an) <type> , <type> , and <type>")
def is_of_several_subtypes(*names: str) -> Effects | None:
    return changed(t.SetTypes(names)) if CARD_TYPES.isdisjoint(names) else None


@rule("form", "[a|an] <pt> <supertype> [<colors>] <form_names> [with <details>] [named <name>]")
def form_with_its_size_first(
    size: Size, supertype: str, colors: str | None, names: tuple[str, ...], details: Changes | None, name: str | None
) -> Form | None:
    return form(supertype, size, colors, names, details, name)


phrases("detail", {"all creature types": (t.AddTypes(tuple(sorted(CREATURE_TYPES))),)})
phrases("keeps", {"in addition to ~ 's other types": Keeps(types=True)})
phrases(
    "predicate",
    {
        "(is|are) all creature types": _every(CREATURE_TYPES),
        f"(has|have) the chosen creature type {_BESIDES}": changed(t.BeOfChosen("type", True)),
        "(has|have) no abilities": changed(_NO_ABILITIES),
    },
)
