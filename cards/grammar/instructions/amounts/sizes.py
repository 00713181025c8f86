"""Tokens and copies whose power and toughness are worked out as they are created."""

from __future__ import annotations

from apnap.cards.grammar.binding.amounts import Unrounded
from apnap.cards.grammar.build import Abilities, Changes
from apnap.cards.grammar.instructions.tokens import tokens_of_size_x
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t


@rule("worked_out_size", "[base] power and toughness each equal to <amount>")
def each_equal_to(amount: t.Amount) -> t.Change:
    return t.SetPT(amount, amount)


rule("worked_out_size", "power equal to <amount> and toughness equal to <amount>")(t.SetPT)


@rule("creation", "<count> <colors> <type_names> token(s) with [<granted> and] <worked_out_size>", penalty=1)
def tokens_of_that_size(
    count: t.Amount, letters: str, names: tuple[str, ...], abilities: Abilities | None, size: t.Change
) -> t.Effect | None:
    tokens = tokens_of_size_x(count, None, "x/x", letters, names, abilities)
    return tokens and tokens.but(exceptions=(size,))


@rule("copy_exception", "their power is half <object's> power and their toughness is half <object's> toughness")
def of_half_the_size(one: t.Ref, other: t.Ref) -> Changes:
    return (t.SetPT(Unrounded(t.Stat("power", one)), Unrounded(t.Stat("toughness", other))),)
