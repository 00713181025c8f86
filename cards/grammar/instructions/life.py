"""Life, winning and losing."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.build import times
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t

same("life", "<count> life", "life equal to <amount>")
rule("life", "<count> life plus <number>")(lambda count, more: t.Plus((count, more)))


rule("life", "<count> life plus <count> life <multiplier>")(
    lambda base, each, count: t.Plus((base, times(each, count)))
)
rule("factor", "<integer> times", penalty=1)(int)
rule("count", "x <=plus|minus> <integer>")(lambda word, more: t.Plus((t.X(), more if word == "plus" else -more)))


@verb("exchange <player's> life total with <object's> <=power|toughness>")
def exchange_with_a_stat(who: t.Ref, of: t.Ref, stat: str) -> t.Effect:
    return t.ExchangeLifeWithStat(who, stat, of)


@verb("gain <life>")
def gain_life(amount: t.Amount) -> t.Effect:
    return t.GainLife(amount, Subject())


@verb("lose <life>")
def lose_life(amount: t.Amount) -> t.Effect:
    return t.LoseLife(amount, Subject())


@verb("lose half <player's> life , rounded <=up|down>")
def lose_half(whose: t.Ref, rounding: str) -> t.Effect:
    return lose_life(t.Half(t.Stat("life", whose), rounding == "up"))


@verb("lose a <ordinal> of <player's> life , rounded <=up|down>")
def lose_a_part(parts: int, whose: t.Ref, rounding: str) -> t.Effect:
    return lose_life(t.Fraction(t.Stat("life", whose), parts, rounding == "up"))


@rule("order", "have <player's> life total become [equal to] <amount>", penalty=1)
@rule("clause", "<player's> life total becomes [equal to] <amount>")
def set_life(who: t.Ref, amount: t.Amount) -> t.Effect:
    return t.SetLife(amount, who)


verb("win the game")(lambda: t.WinGame(Subject()))
verb("lose the game")(lambda: t.LoseGame(Subject()))


@verb("double <player's> life total")
def double_life(whose: t.Ref) -> t.Effect:
    return t.SetLife(t.Times(2, t.Stat("life", t.Role("actor"))), whose)


@rule("clause", "each player's life total becomes <number>")
def set_all_life(amount: t.Amount) -> t.Effect:
    return t.SetLife(amount, t.Each(t.IsPlayer()))
