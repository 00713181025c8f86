"""Instructions that add mana."""

from __future__ import annotations

import itertools

from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.build import any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.mana import COLORS, MANA_TYPES, in_order

Options = tuple[str, ...]
ANY_COLOR = t.TheseTypes(COLORS)


@rule("mana", "<symbols>")
def mana(symbols: tuple[str, ...]) -> str | None:
    return "".join(symbols) if set(symbols) <= set(MANA_TYPES) else None


@rule("mana_options", "<symbols>")
def cost_symbols(symbols: tuple[str, ...]) -> Options | None:
    """Symbols that are no type of mana stand for one (106.8-106.11)."""
    if set(symbols) <= set(MANA_TYPES) or any(symbol in ("X", "Y", "Z", "0") for symbol in symbols):
        return None
    halves = [[half for half in symbol.split("/") if half != "P"] for symbol in symbols]
    made = [["C" * int(half) if half.isdigit() else half.replace("S", "C") for half in each] for each in halves]
    found = tuple(dict.fromkeys("".join(sorted("".join(way))) for way in itertools.product(*made)))
    return found if found and set("".join(found)) <= set(MANA_TYPES) else None


@rule("mana_options", "<mana>", "<mana> or <mana>", "<mana> , <mana> , or <mana>")
def options(*choices: str) -> Options:
    return choices


@verb("add [an additional] <mana_options>")
def add(choices: Options) -> t.Effect:
    return t.AddMana(choices, who=Subject())


@verb("add an amount of <mana> equal to <amount>")
def add_an_amount(kind: str, amount: t.Amount) -> t.Effect:
    return t.AddMana((kind,), amount, Subject())


@verb("add <count> <mana>")
def add_so_many(count: t.Amount, kind: str) -> t.Effect:
    return add_an_amount(kind, count)


same("amount_of_mana", "<count> [additional] mana", "an additional <number> mana")


@verb("add <amount_of_mana> of <mana_types>")
def add_of_a_type(amount: t.Amount, types: t.ManaTypes) -> t.Effect:
    return t.AddManaOfType(types, amount, who=Subject())


@verb("add an additional one mana of <mana_types> <multiplier>")
def add_one_for_each(types: t.ManaTypes, count: t.Amount) -> t.Effect | None:
    return add_a_mix(count, types) if isinstance(types, t.TypesProduced) else None


@verb("add <amount_of_mana> in any combination of <mana_mix>")
def add_a_mix(amount: t.Amount, types: t.ManaTypes) -> t.Effect:
    return t.AddManaOfType(types, amount, mixed=True, who=Subject())


phrases("mana_mix", {"colors": ANY_COLOR})
phrases(
    "mana_types",
    {
        "any [one] color [they choose]": ANY_COLOR,
        "any color in your commander's color identity": t.CommanderIdentity(),
        "(the chosen|that) color": t.ChosenColor(),
        "any type that (land|permanent|artifact token|creature) produced": t.TypesProduced(),
    },
)
rule("mana_types", "any of <object's> colors")(t.ColorsAmong)


@rule("mana_mix", "<mana> and/or <mana>", "<mana> , <mana> , and/or <mana>")
def these_types(*types: str) -> t.ManaTypes:
    return t.TheseTypes(in_order("".join(types)))


@rule("mana_types", "any color among <noun>")
def colors_among(noun: Noun) -> t.ManaTypes | None:
    test = noun.located()
    return t.ColorsAmong(t.Each(test)) if test else None


@rule("mana_types", "any <=color|type> that (a|an) <noun> could produce")
def could_produce(word: str, noun: Noun) -> t.ManaTypes | None:
    test = noun.located()
    return t.CouldProduce(t.Each(test), colors_only=word == "color") if test else None


@rule("mana_types", "any <=color|type> [of mana] <object> could produce")
def that_one_could_produce(word: str, what: t.Ref) -> t.ManaTypes:
    return t.CouldProduce(what, colors_only=word == "color")


@rule("producible", "<symbol>")
def one_type(symbol: str) -> t.ManaTypes | None:
    return t.TheseTypes(symbol) if symbol in tuple(MANA_TYPES) else None


rule("producible", "any <=color|type> of mana <object> could produce")(that_one_could_produce)
rule("qualifier", "that could produce <producible>")(t.Produces)


@rule("qualifier", "that is <adjective> or could produce <producible>")
def is_or_could_produce(test: t.Filter, types: t.ManaTypes) -> t.Filter:
    return any_of(test, t.Produces(types))


@verb("add an amount of mana of (that|the chosen) color equal to <amount>")
@verb("add one mana of (that|the chosen) color <multiplier>")
def add_much_of_that_color(amount: t.Amount) -> t.Effect:
    return add_of_a_type(amount, t.ChosenColor())


@verb("add <mana> or <mana> <multiplier>")
def add_either_for_each(one: str, other: str, count: t.Amount) -> t.Effect | None:
    return add_a_mix(count, these_types(one, other)) if len(one + other) == 2 else None


@verb("add one mana of any color <multiplier>")
def add_any_for_each(count: t.Amount) -> t.Effect:
    return add_a_mix(count, ANY_COLOR)


rule("order", "choose a color other than <color>")(t.ChooseColorBut)


@verb("add <mana> or one mana of the chosen color")
def add_this_or_the_chosen(kind: str) -> t.Effect:
    return t.OneOf((add((kind,)), add_of_a_type(1, t.ChosenColor())), Subject())


@verb("add two mana of different colors")
def add_two_colors() -> t.Effect:
    return add(tuple(map("".join, itertools.combinations(COLORS, 2))))


@rule("instruction", "for each color among <noun> , add one mana of that color", penalty=-1)
def add_each_color(noun: Noun) -> t.Effect | None:
    types = colors_among(noun)
    return t.AddEachType(types) if types else None


@rule("instruction", "choose a color of (a|an) <noun> . add one mana of that color")
def add_a_color_of(noun: Noun) -> t.Effect | None:
    types = colors_among(noun)
    return t.AddManaOfType(types) if types else None


phrases("instruction", {"double the amount of each type of unspent mana you have": t.DoubleMana()})


rule("mana_options", "<mana> , <mana> , <mana> , or <mana>")(options)
rule("mana", "<mana> , <mana> , <mana> , <mana> , and <mana>")(lambda *parts: "".join(parts))


@verb("add x <mana> or x <mana>")
def add_much_of_either(one: str, other: str) -> t.Effect | None:
    return add_of_a_type(t.X(), these_types(one, other)) if len(one + other) == 2 else None


@verb("add x <mana> and x <mana>")
def add_much_of_both(one: str, other: str) -> t.Effect:
    return add_an_amount(one + other, t.X())


@rule("mana_types", "any of the exiled cards' colors")
def colors_of_the_exiled() -> t.ManaTypes:
    return t.ColorsAmong(t.ExiledWithThis())
