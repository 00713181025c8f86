"""Statements of what an object is: several characteristics at once, chosen ones, and copies (205.1, 707)."""

from __future__ import annotations

from typing import NamedTuple

from apnap.cards.grammar.abilities.paragraphs import defining
from apnap.cards.grammar.binding.antecedents import READING_ORDER
from apnap.cards.grammar.binding.consistency import CHECKS
from apnap.cards.grammar.binding.placeholders import Mention, Subject, bare, is_single, substitute
from apnap.cards.grammar.build import ON_FIELD, YOU, all_of, any_of, conjuncts, entering, steps
from apnap.cards.grammar.instructions.tokens import described_token
from apnap.cards.grammar.instructions.verbs import verb
from apnap.cards.grammar.parser import Refusal, phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import Effects, Size, changed
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import BASIC_LAND_TYPES, COLORS
from apnap.model.node import descendants, find
from apnap.model.tree import identity
from apnap.model.types import CARD_TYPES, CREATURE_TYPES, LAND_TYPES, SUPERTYPES

Changes = tuple[t.Change, ...]
_BE = "(is|are|'s|become(s))"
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
    named = () if name is None else (identity.SetName(name),)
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
_NO_ABILITIES, _NO_CARD_TYPES = t.LoseAllAbilities(), identity.LoseCardTypes()
phrases(
    "predicate",
    {
        "((is|are|'s) every creature type|gain(s) all creature types)": _every(CREATURE_TYPES),
        f"(is|are) every basic land type [{_BESIDES}]": _every(set(BASIC_LAND_TYPES)),
        "(is|are) every nonbasic land type": _every(LAND_TYPES - set(BASIC_LAND_TYPES)),
        f"(is|are) every land type {_BESIDES}": _every(LAND_TYPES),
        f"{_BE} all colors": changed(t.SetColors(COLORS)),
        f"{_BE} (the chosen|that) [creature] type": changed(identity.BeOfChosen("type")),
        f"{_BE} (the chosen|that) [creature] type {_BESIDES}": changed(identity.BeOfChosen("type", True)),
        f"{_BE} (the chosen|that) color": changed(identity.BeOfChosen("color")),
        f"{_BE} the chosen color in addition to (its|their) other colors": changed(identity.BeOfChosen("color", True)),
        "lose(s) all [other] creature types": changed(identity.LoseSubtypes("creature")),
        "lose(s) all [other] land types": changed(identity.LoseSubtypes("land")),
        "lose(s) all land types and abilities": changed(identity.LoseSubtypes("land"), _NO_ABILITIES),
        "lose(s) all other abilities": changed(_NO_ABILITIES),
        "lose(s) all other card types": changed(_NO_CARD_TYPES),
        "lose(s) all other card types and abilities": changed(_NO_CARD_TYPES, _NO_ABILITIES),
        "lose(s) all other abilities , card types , and creature types": changed(
            _NO_ABILITIES, _NO_CARD_TYPES, identity.LoseSubtypes("creature")
        ),
    },
)


@rule("predicates", "<predicates> , and it <predicate>")
def and_it_loses(first: Effects, second: Effects) -> Effects | None:
    """ "All other" is other than what the first half gave, so the two halves are one effect."""
    one, other = changes_of(first), changes_of(second)
    losses = (t.LoseAllAbilities, identity.LoseCardTypes, identity.LoseSubtypes)
    return changed(*one, *other) if one and other and all(isinstance(each, losses) for each in other) else None


def changes_of(effects: Effects) -> Changes | None:
    only = effects[0]
    return only.changes if len(effects) == 1 and isinstance(only, t.Modify) and only.what is Subject() else None


@rule(
    "instruction",
    "<objects> become(s) the <=color|creature type|basic land type> of your choice [<keeps>] [<duration>]",
)
def becomes_your_choice(what: t.Ref, choice: str, keeps: Keeps | None, duration: t.Duration | None) -> t.Effect:
    change = identity.BeOfChosen("color" if choice == "color" else "type", keeps is not None)
    return steps(identity.ChooseForNow(choice), t.Apply(t.Modify(what, (change,)), duration))


@rule("instruction", "<objects> <predicates> and become(s) the color of your choice <duration>")
def also_of_your_color(what: t.Ref, effects: Effects, duration: t.Duration) -> t.Effect | None:
    changes = changes_of(effects)
    if changes is None:
        return None
    effect = t.Modify(what, (*changes, identity.BeOfChosen("color")))
    return steps(identity.ChooseForNow("color"), t.Apply(effect, duration))


def _give_a_size(abilities: tuple[t.Ability, ...]) -> bool:
    defined = [each for each in abilities if isinstance(each, t.Static) and each.defining]
    return any(None not in size.values for each in defined for size in find(each, t.SetPT))


@rule("token", "<colors> <creature_types> token(s) with <granted>")
def token_sized_by_an_ability(colors: str, names: tuple[str, ...], abilities: tuple[t.Ability, ...]) -> t.Face | None:
    token = described_token(None, (0, 0), colors, names)
    return token.but(abilities=abilities) if token and _give_a_size(abilities) else None


@rule("creature_form", "[a|an] [<colors>] <creature_types> with <granted>", penalty=1)
def sized_by_an_ability(colors: str | None, names: tuple[str, ...], abilities: tuple[t.Ability, ...]) -> Changes | None:
    colored = () if colors is None else (t.SetColors(colors),)
    return (t.AddTypes(names), *colored, *map(t.Grant, abilities)) if _give_a_size(abilities) else None


@rule("creature_form", "<creature_form> with all creature types")
def with_every_creature_type(changes: Changes) -> Changes:
    return (*changes, t.AddTypes(tuple(sorted(CREATURE_TYPES))))


@rule("predicate", "lose(s) <keyword_name> and can't have or gain <keyword_name>")
def cannot_have(lost: str, barred: str) -> Effects | None:
    return changed(identity.CannotHave(lost)) if lost == barred else None


# Characteristic-defining abilities (604.3a)


def _defines(change: t.Change) -> bool:
    subtypes = isinstance(change, t.AddTypes) and (CARD_TYPES | SUPERTYPES).isdisjoint(change.names)
    return subtypes or isinstance(change, t.SetColors)


@rule("ability", "~ <predicates>", penalty=-1)
def defines_itself(effects: Effects) -> tuple[t.Ability, ...] | None:
    changes = changes_of(effects)
    return (defining(*changes),) if changes and all(map(_defines, changes)) else None


@rule("ability", "~ 's power is equal to <amount> and its toughness is equal to that number plus <number>")
def defines_both(amount: t.Amount, more: int) -> tuple[t.Ability, ...]:
    return (defining(t.SetPT(amount, t.Plus((amount, more)))),)


# Copies

_IT = "(it|he|she|they|the token|the copy|those creatures)"
rule("copy_exception", f"{_IT} <predicates>")(changes_of)
rule("copy_exception", f"({_IT} ('s|is)|they're) <pt>")(lambda size: (t.SetPT(*size),))
rule("copy_exception", "they're <form> [<keeps>]")(lambda what, keeps: changes_of(is_of_form(what, keeps)))
phrases(
    "copy_exception",
    {
        "(its|his|her) name is ~": (identity.KeepName(),),
        "it doesn't copy that creature 's color": (identity.KeepColor(),),
        "(it has|has) no mana cost": (identity.LoseManaCost(),),
        "they're not legendary": (t.RemoveTypes(("legendary",)),),
    },
)


@rule("copy_exception", f"[{_IT}] has [<granted> and] this ability")
def has_this_ability(others: tuple[t.Ability, ...] | None) -> Changes:
    return (*map(t.Grant, others or ()), identity.KeepThisAbility())


@rule("copy_exception", "has <granted>", penalty=1)
def also_has(abilities: tuple[t.Ability, ...]) -> Changes:
    return tuple(map(t.Grant, abilities))


same("exception_list", "<copy_exception>")
rule("exception_list", "<exception_list> (,|and|, and) <copy_exception>")(tuple.__add__)
same("but_for", ", except <exception_list>")


@rule("copy_counters", "it enters with an additional <counter_kind> counter on it if it 's a <type>")
def counter_if(kind: str, name: str) -> tuple[t.Replacement, ...]:
    return (identity.CountersIfType(kind, 1, name),)


@rule("copy_counters", "it enters with <count> additional <counter_kind> counters on it")
def more_counters(count: t.Amount, kind: str) -> tuple[t.Replacement, ...]:
    return (t.EntersWithCounters(kind, count),)


rule("copy_counters", "<copy_counters> , <copy_counters>")(tuple.__add__)
rule("entry_exceptions", "<but_for>")(lambda exceptions: (exceptions, ()))
rule("entry_exceptions", ", except <copy_counters> [, and <exception_list>]")(lambda also, rest: (rest or (), also))


@rule(
    "entry_exceptions",
    "<but_for> and , if it 's a <type> , it enters with <count> additional <counter_kind> counters on it"
    " and [it] has <granted>",
)
def more_if_of_a_type(
    exceptions: Changes, name: str, count: t.Amount, kind: str, abilities: tuple[t.Ability, ...]
) -> tuple[Changes, tuple[t.Replacement, ...]]:
    return exceptions, (identity.CountersIfType(kind, count, name), identity.ChangesIfType(also_has(abilities), name))


def _only_this_keeps_its_color(ability: t.Ability, face: t.Face) -> None:
    for node in descendants(ability):
        of_this = isinstance(node, identity.EntersAsCopyExcept) or getattr(node, "what", None) is t.This()
        if identity.KeepColor() in getattr(node, "exceptions", ()) and not of_this:
            raise Refusal("it is not clear what color the copy keeps")


CHECKS.append(_only_this_keeps_its_color)


@rule("statement", "you may have ~ enter [<=tapped>] as a copy of (any|a|an|another) <noun> [<entry_exceptions>]")
def may_enter_as_copy(
    tapped: str | None, noun: Noun, differences: tuple[Changes, tuple[t.Replacement, ...]] | None
) -> Effects | None:
    """What is entering is not yet on the battlefield, so every permanent is "another"."""
    test = noun.located()
    if test is None or noun.plural or not (tapped or differences):
        return None
    exceptions, also = differences or ((), ())
    how = identity.EntersAsCopyExcept(t.Chosen(test), exceptions, (*also, *([t.EntersTapped()] if tapped else [])))
    return (t.Replace(entering(), how, optional=True),)


@rule("action", "become(s) (a copy|copies) of <objects> [<duration>] [<but_for>]")
def becomes_a_copy(original: t.Ref, duration: t.Duration | None, exceptions: Changes | None) -> t.Effect | None:
    return identity.BecomeCopy(Subject(), original, exceptions or (), duration) if is_single(original) else None


@rule("instruction", "<duration> , <objects> become(s) (a copy|copies) of <objects> [<but_for>]")
def becomes_a_copy_for_now(
    duration: t.Duration, what: t.Ref, original: t.Ref, exceptions: Changes | None
) -> t.Effect | None:
    return identity.BecomeCopy(what, original, exceptions or (), duration) if is_single(original) else None


READING_ORDER[identity.BecomeCopy] = ("what", "of")


@rule("instruction", "each other <noun> becomes a copy of <object> [<duration>] [<but_for>]", penalty=-1)
def others_become_copies(
    noun: Noun, original: t.Ref, duration: t.Duration | None, exceptions: Changes | None
) -> t.Effect | None:
    """The target comes later in the sentence, and is what the rest are other than."""
    test = noun.that(t.Not(t.Is(original))).located()
    if test is None or not isinstance(bare(original), t.Target):
        return None
    return steps(t.Select(original), identity.BecomeCopy(t.Each(test), original, exceptions or (), duration))


# Objects in every zone

_OFF_THE_BATTLEFIELD = all_of(t.Not(ON_FIELD), t.Status("card"))
_SPELL = all_of(t.InZone(Zone.STACK), t.Status("spell"))


@rule("objects", "<@> all cards that aren't on the battlefield , spells , and permanents")
def every_object(at: int) -> t.Ref:
    return Mention(t.Each(any_of(_OFF_THE_BATTLEFIELD, _SPELL, ON_FIELD)), at, "many")


@rule(
    "ability",
    "<static> . the same is true for <type> spells you control and <type> cards you own that aren't on the battlefield",
)
def in_other_zones_too(abilities: tuple[t.Static, ...], spells: str, cards: str) -> tuple[t.Ability, ...] | None:
    effect = abilities[0].effect
    what = effect.what if isinstance(effect, t.Modify) else None
    if len(abilities) != 1 or not isinstance(what, Mention) or not isinstance(what.ref, t.Each):
        return None
    everywhere = any_of(
        what.ref.filter,
        all_of(_SPELL, t.IsType(spells), t.ControlledBy(YOU)),
        all_of(_OFF_THE_BATTLEFIELD, t.IsType(cards), t.OwnedBy(YOU)),
    )
    return (abilities[0].but(effect=substitute(effect, what, what.but(ref=t.Each(everywhere)))),)


@rule("form", "<form> and <form_names>", penalty=1)
def also_of_types(first: Form, names: tuple[str, ...]) -> Form | None:
    """ "Green Elf creatures and Forest lands"."""
    return first._replace(names=first.names + names) if CARD_TYPES.intersection(names) and not first.details else None


@rule("objects", "<@> all <types> and all <types>", penalty=1)
def all_of_two_types(at: int, one: str, other: str) -> t.Ref:
    return Mention(t.Each(all_of(ON_FIELD, any_of(t.IsType(one), t.IsType(other)))), at, "many")


phrases("qualifier", {"with no abilities": t.Status("without_abilities")})


@verb("turn <objects> face <=up|down>")
def turn_over(what: t.Ref, side: str) -> t.Effect | None:
    """Only permanents: "that card" or "the exiled card" may lie face down in exile."""
    named = bare(what)
    on_field = named is t.This() or (isinstance(named, t.Target | t.Each) and ON_FIELD in conjuncts(named.filter))
    return identity.TurnFace(what, side) if on_field else None


@rule("type_run", "urza 's <type>")
def urzas(name: str) -> t.Filter:
    """The one subtype that is written as two words of ours."""
    return all_of(t.IsType("urza's"), t.IsType(name))
