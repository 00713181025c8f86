"""Instructions whose amounts are worded around them: "a number of cards equal to"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, WhereX
from apnap.cards.grammar.binding.x import NOTED_X, uses_x
from apnap.cards.grammar.build import CAST, END_OF_TURN, IS_YOU, Abilities, Costs, Events, steps
from apnap.cards.grammar.instructions.clauses import goes_on_after_x
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.references import Span
from apnap.cards.grammar.phrases.spells import narrowed
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.node import Node, find, rewrite


@rule("counted_noun", "a number of <noun> equal to <amount>", "<noun> equal to <amount>", penalty=2)
def so_many(noun: Noun, count: t.Amount) -> tuple[Span, Noun] | None:
    return ((count, count), noun) if noun.plural else None


@verb("put <counter_kind> counters on <objects> equal to <amount>", penalty=1)
def put_so_many(kind: str, on: t.Ref, count: t.Amount) -> t.Effect:
    return t.PutCounters(on, kind, count)


@rule("clause", "you gain life and draw cards equal to <amount>")
def gain_and_draw(amount: t.Amount) -> t.Effect:
    return WhereX(steps(t.GainLife(t.X()), t.Draw(t.X())), amount)


@rule("damage", "damage equal to their <stat> to <recipients>", penalty=-1)
def each_by_its_own(stat: str, to: t.Ref) -> t.Effect:
    return t.Damage(Subject(), t.Stat(stat, t.Role("actor")), to)


rule("instruction", "<clause> , where x is <amount> , <clauses>", penalty=1)(goes_on_after_x)


def _without_announcements(node: Node) -> Node:
    if isinstance(node, t.Divided):
        return node.but(total=0)
    return node.but(least=0, most=0) if isinstance(node, t.Target) else node


@rule("statement_of_effect", "<instruction> , where x is <amount> as you (cast ~|activate this ability)")
def x_as_announced(effect: t.Effect, amount: t.Amount) -> t.Effect | None:
    """How many targets there are, and how much is divided among them, are read just then anyway (601.2c-d)."""
    if isinstance(amount, Node) and find(amount, t.Target):
        return None  # it might be announced too late
    return None if uses_x(rewrite(effect, _without_announcements)) else WhereX(effect, amount)


@rule("x_and_y", "where x is <amount> [,] and y is <amount>")
def x_and_y(x: t.Amount, y: t.Amount) -> t.Change:
    return t.AddPT(t.NotNegative(x), t.NotNegative(y))  # 107.1b


@rule("x_and_y", "where x is <object's> power and y is its toughness", penalty=-1)
def by_the_size_of(what: t.Ref) -> t.Change:
    return x_and_y(t.Stat("power", what), t.Stat("toughness", what))


@rule("static", "<object> gets +x/+y , <x_and_y>")
def gets_x_and_y(what: t.Ref, change: t.Change) -> Abilities:
    return (t.Static(t.Modify(what, (change,))),)


@rule("instruction", "<object> gets +x/+y <duration> , <x_and_y>")
def gets_x_and_y_for_now(what: t.Ref, duration: t.Duration, change: t.Change) -> t.Effect:
    return t.Apply(t.Modify(what, (change,)), duration)


@rule("clause", "<objects> deal(s) damage (to itself equal to its <stat>|equal to its <stat> to itself)", penalty=1)
def each_hurts_itself(what: t.Ref, stat: str) -> t.Effect:
    return t.Damage(what, t.Stat(stat, t.Role("actor")), t.Role("actor"))


@verb("distribute a number of <counter_kind> counters equal to <amount> among <sharers>")
def distribute_so_many(kind: str, count: t.Amount, among: t.Ref) -> t.Effect:
    return t.Divided(count, among, counter=kind)


same("repetition", "a number of times equal to <amount>")


@verb("scry a number of cards equal to <amount>")
def scry_so_many(count: t.Amount) -> t.Effect:
    return t.Scry(count, Subject())


@rule("payment", "an amount of {e} equal to <amount>", penalty=1)
def so_much_energy(count: t.Amount) -> Costs:
    return (t.Perform(t.RemoveCounters(t.You(), "energy", count)),)


@rule("payment", "mana equal to <amount>", penalty=1)
def so_much_mana(count: t.Amount) -> Costs:
    return (t.ManaCost(("1",), count),)


# Discounts for the rest of the turn. X is worked out once, as they begin (608.2h).

_X_LESS = "cost(s) {x} less to cast , where x is <amount> [as this ability resolves]"
_BY_X = t.ManaCost(("1",), NOTED_X)


@rule("instruction", f"<spell_kinds> you cast [<cast_from>] this turn [that are <adjectives>] {_X_LESS}", penalty=1)
def cheaper_by_x(test: t.Filter, origins: Events | None, more: t.Filter | None, amount: t.Amount) -> t.Effect:
    events = [narrowed(event, test, more).but(player=IS_YOU) for event in origins or (CAST,)]
    return steps(t.NoteAmount("X", amount), *(t.Apply(t.Discount(event, _BY_X), END_OF_TURN) for event in events))


@rule("instruction", f"the next <spell_kind> you cast this turn {_X_LESS}", penalty=-2)
def next_is_cheaper_by_x(test: t.Filter, amount: t.Amount) -> t.Effect:
    discount = t.Discount(CAST.but(subject=t.Is(t.Role("spell"))), _BY_X)
    return steps(t.NoteAmount("X", amount), t.ForNextSpell(test, discount))
