"""Putting, moving and removing counters, energy among them (122)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject, is_single
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t

Counters = tuple[str, t.Amount]


@rule("counters", "<count> [additional] <counter_kind> counter(s)")
def counters(count: t.Amount, kind: str) -> Counters:
    return kind, count


@rule("counters", "another <counter_kind> counter")
def another_counter(kind: str) -> Counters:
    return kind, 1


@verb("put <counters> on <things>")
def put_counters(placed: Counters, on: t.Ref) -> t.Effect:
    return t.PutCounters(on, *placed, Subject())


@verb("put a number of <counter_kind> counters equal to <amount> on <objects>")
def put_a_number_on(kind: str, count: t.Amount, on: t.Ref) -> t.Effect:
    return put_counters((kind, count), on)


@verb("put a number of <counter_kind> counters on <objects> equal to <amount>")
def put_a_number_of_counters(kind: str, on: t.Ref, count: t.Amount) -> t.Effect:
    return put_counters((kind, count), on)


@verb("get <count> <=poison|experience|rad> counter(s)")
def get_counters(count: t.Amount, kind: str) -> t.Effect:
    return t.PutCounters(Subject(), kind, count)


verb("get a number of <=poison|rad> counters equal to <amount>")(lambda kind, count: get_counters(count, kind))
verb("lose all <=poison|rad> counters")(lambda kind: t.RemoveCounters(Subject(), kind, None))
same("how_many_counters", "<count>")
phrases("how_many_counters", {"all": "all"})


@verb("remove <how_many_counters> [<counter_kind>] counter(s) from <things>")
def remove_counters(count: t.Amount | str, kind: str | None, of: t.Ref) -> t.Effect:
    return t.RemoveCounters(of, kind, None if isinstance(count, str) else count)


@verb("move (a|an) [<counter_kind>] counter from <objects> onto <objects>")
def move_counter(kind: str | None, of: t.Ref, onto: t.Ref) -> t.Effect | None:
    return t.MoveCounter(of, onto, kind) if is_single(of) and is_single(onto) else None


@rule("order", "adapt <number>")
def adapt(count: t.Amount) -> t.Effect:
    return t.If(t.Compare(t.CountersOn(t.This(), "+1/+1"), "==", 0), t.PutCounters(t.This(), "+1/+1", count))


# Energy (107.14)


@rule("energy_gained", "[<energy_gained>] {e}")
def energy_symbols(before: int | None) -> int:
    return (before or 0) + 1


@verb("get <energy_gained>", "get <count> {e}", "get an amount of {e} equal to <amount>")
def get_energy(count: t.Amount) -> t.Effect:
    return t.PutCounters(Subject(), "energy", count)
