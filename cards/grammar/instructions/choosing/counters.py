"""Counters of several kinds, or of a kind or number that a player chooses; and moving them (122.5)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Other, Subject, bare, is_single, substitute
from apnap.cards.grammar.build import any_of
from apnap.cards.grammar.instructions.counters import Counters, put_counters
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.references import Span
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.node import find

Several = tuple[Counters, ...]
Placings = tuple[t.Effect, ...]

# Several kinds, and several places

rule("counters_so_far", "[<counters_so_far>] <counters> ,")(lambda before, more: (*(before or ()), more))
rule("several_counters", "<counters>", "<counters> and <counters>")(lambda *parts: parts)
rule("several_counters", "<counters_so_far> and <counters>")(lambda before, last: (*before, last))


@rule("placing", "<several_counters> on <objects>")
def placing(several: Several, on: t.Ref) -> Placings:
    return tuple(put_counters(each, on) for each in several)


rule("placings_so_far", "[<placings_so_far>] <placing> ,")(lambda before, more: (before or ()) + more)


@verb("put <placing>", "put <placing> and <placing>", "put <placings_so_far> and <placing>")
def put_at_once(*placings: Placings) -> t.Effect | None:
    parts = tuple(part for each in placings for part in each)
    if getattr(parts[-1], "kind", None) == "loyalty" and all(
        isinstance(bare(getattr(part, "on", part)), t.Each) for part in parts
    ):
        parts = substitute(parts, Other(), t.Not(t.Is(t.This())))  # a group is not what "other" sets aside
    return t.AtOnce(parts) if len(parts) > 1 else None


# One of several kinds

rule("kinds_listed", "[<kinds_listed>] <counter_kind> ,")(lambda before, kind: (*(before or ()), kind))
rule("kind_options", "<counter_kind> or <counter_kind>")(lambda *kinds: kinds)
rule("kind_options", "<kinds_listed> or <counter_kind>")(lambda before, last: (*before, last))
rule("counter_options", "<counters> or <counters>")(lambda *options: options)
rule("counter_options", "<counters_so_far> or <counters>")(lambda before, last: (*before, last))


@rule("counter_options", "(a|an) <kind_options> counter", "a counter from among <kind_options>")
def one_of_the_kinds(kinds: tuple[str, ...]) -> Several:
    return tuple((kind, 1) for kind in kinds)


@verb("put [your choice of] <counter_options> on <objects>")
def put_one_kind(options: Several, on: t.Ref) -> t.Effect | None:
    return t.OneOf(tuple(put_counters(each, on) for each in options), Subject()) if is_single(on) else None


@verb("put <counters> and <counter_options> on <objects>")
def put_and_one_kind(first: Counters, options: Several, on: t.Ref) -> t.Effect | None:
    both = (t.AtOnce(placing((first, each), on)) for each in options)
    return t.OneOf(tuple(both), Subject()) if is_single(on) else None


@rule("order", "put <counters> on <objects> or remove one from it")
def put_or_remove(counters: Counters, on: t.Ref) -> t.Effect | None:
    options = (put_counters(counters, on), t.RemoveCounters(on, counters[0]))
    return t.OneOf(options, Subject()) if is_single(on) and counters[1] == 1 else None


# What has counters

same("counter_holder", "<objects>")


@rule("counter_holder", "<@> [<=up to one>] target <noun> [,] or <player_noun>", penalty=2)
def permanent_or_player(at: int, optional: str | None, noun: Noun, player: t.Filter) -> t.Ref | None:
    test = noun.located() if noun.kind == "permanent" and not noun.plural else None
    return Mention(t.Target(UNNUMBERED, any_of(test, player), 0 if optional else 1), at) if test else None


@rule("counter_holder", "<@> target <type_list> or <player_noun>", penalty=2)
def one_of_the_types_or_a_player(at: int, names: tuple[str, ...], player: t.Filter) -> t.Ref | None:
    return permanent_or_player(at, None, Noun("permanent", False, (any_of(*map(t.IsType, names)),)), player)


_IT = "(it|that permanent|that permanent or player)"


@rule("instruction", f"for each kind of counter on <counter_holder> , give {_IT} another counter of that kind")
def another_of_each_kind(on: t.Ref) -> t.Effect | None:
    return t.AnotherCounter(on) if is_single(on) else None


@rule(
    "instruction",
    "for each kind of counter on <counter_holder> , put another counter of that kind on it or remove one from it",
)
def one_more_or_less_of_each_kind(on: t.Ref) -> t.Effect | None:
    return t.AnotherCounter(on, or_remove=True) if is_single(on) else None


@rule(
    "instruction",
    f"choose a counter on <counter_holder> . give {_IT} another counter of that kind",
    f"choose a counter on <counter_holder> . put an additional counter of that kind on {_IT}",
)
def another_of_one_kind(on: t.Ref) -> t.Effect | None:
    return t.AnotherCounter(on, one_kind=True) if is_single(on) else None


# Removing


@rule("order", "remove <how_many> [<counter_kind>] counter(s) from <counter_holder>", penalty=1)
def remove_some(span: Span, kind: str | None, of: t.Ref) -> t.Effect | None:
    return t.RemoveSomeCounters(of, kind, *span) if span[0] != span[1] and is_single(of) else None


@rule("order", "remove <how_many> [<counter_kind>] counter(s) from among [all] <group>", penalty=1)
def remove_from_among(span: Span, kind: str | None, among: t.Ref) -> t.Effect:
    return t.RemoveSomeCounters(among, kind, *span)


rule("order", "remove all counters from <counter_holder>", penalty=1)(lambda of: t.RemoveCounters(of, None, None))


@rule("order", "remove <counters> from each of <some>")
def remove_from_each_chosen(counters: Counters, of: t.Ref) -> t.Effect:
    return t.RemoveCounters(of, *counters)


@rule("order", "put <counters> on each of <some>")
def put_on_each_chosen(counters: Counters, on: t.Ref) -> t.Effect:
    return put_counters(counters, on)


@rule("order", "remove all but <integer> <counter_kind> counter(s) from <object>")
def remove_all_but(kept: int, kind: str, of: t.Ref) -> t.Effect:
    return t.RemoveCounters(of, kind, t.Plus((t.CountersOn(of, kind), -kept)))


# Moving


@rule("order", "move <=all|any number of> [<counter_kind>] counters from [among] <objects> (onto|to) <objects>")
def move_counters(how_many: str, kind: str | None, of: t.Ref, onto: t.Ref) -> t.Effect | None:
    any_number = how_many != "all"
    is_clear = is_single(onto) or (any_number and isinstance(bare(onto), t.Each))
    return t.MoveCounters(of, onto, kind, any_number) if is_clear else None


phrases(
    "fact", {"one or more [+1/+1] counters are moved this way": t.Compare(t.AmountThisWay("counters_moved"), ">=", 1)}
)


@rule("order", "put <object's> <counter_kind> counters on <objects>")
def put_its_counters(of: t.Ref, kind: str, on: t.Ref) -> t.Effect:
    """122.8."""
    return t.PutCounters(on, kind, t.CountersOn(of, kind))


@rule("order", "move <count> <counter_kind> counters from <object> onto <objects>")
def move_so_many(count: t.Amount, kind: str, of: t.Ref, onto: t.Ref) -> t.Effect | None:
    return t.MoveCounters(of, onto, kind, count=count) if is_single(onto) else None


@rule("order", "distribute <counters> among [any number of] <group>")
def share_out(counters: Counters, among: t.Ref) -> t.Effect | None:
    """Counters that nobody wants must go somewhere: "any number" is not none while there is any."""
    return None if find(among, t.Target) else t.ShareOutCounters(among, *counters)
