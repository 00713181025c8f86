"""Damage, life, winning and losing."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.instructions.verbs import verb
from apnap.cards.grammar.parser import rule, same
from apnap.model import tree as t

same("life", "<count> life", "life equal to <amount>")
rule("life", "<count> life plus <number>")(lambda count, more: t.Plus((count, more)))


@verb("gain <life>")
def gain_life(amount: t.Amount) -> t.Effect:
    return t.GainLife(amount, Subject())


@verb("lose <life>")
def lose_life(amount: t.Amount) -> t.Effect:
    return t.LoseLife(amount, Subject())


@verb("lose half <player's> life , rounded <=up|down>")
def lose_half(whose: t.Ref, rounding: str) -> t.Effect:
    return lose_life(t.Half(t.Stat("life", whose), rounding == "up"))


@rule("clause", "<player's> life total becomes [equal to] <amount>")
def set_life(who: t.Ref, amount: t.Amount) -> t.Effect:
    return t.SetLife(amount, who)


verb("win the game")(lambda: t.WinGame(Subject()))
verb("lose the game")(lambda: t.LoseGame(Subject()))


@rule("damage", "<count> damage to <recipients>", "damage equal to <amount> to <recipients>")
def damage(amount: t.Amount, to: t.Ref) -> t.Effect:
    return t.Damage(Subject(), amount, to)


@rule("damage", "damage to <recipients> equal to <amount>")
def damage_equal_to(to: t.Ref, amount: t.Amount) -> t.Effect:
    return damage(amount, to)


@rule("damage", "<count> damage to itself", "damage to itself equal to <amount>")
def damage_to_itself(amount: t.Amount) -> t.Effect:
    return damage(amount, Subject())


same("action", "deal(s) <damage>")


@rule("action", "deal(s) <damage> and <damage>", "deal(s) <damage> , <damage> , and <damage>")
def damage_at_once(*parts: t.Effect) -> t.Effect:
    return t.AtOnce(parts)


@verb("double <player's> life total")
def double_life(whose: t.Ref) -> t.Effect:
    return t.SetLife(t.Times(2, t.Stat("life", t.Role("actor"))), whose)


@rule("clause", "each player's life total becomes <number>")
def set_all_life(amount: t.Amount) -> t.Effect:
    return t.SetLife(amount, t.Each(t.IsPlayer()))
