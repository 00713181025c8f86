"""Instructions that act on permanents and spells."""

from __future__ import annotations

from typing import Any

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Subject, is_single
from apnap.cards.grammar.build import ON_FIELD, all_of, conjuncts
from apnap.cards.grammar.instructions.verbs import verb
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.model import tree as t
from apnap.model.enums import Zone

Counters = tuple[str, t.Amount]

verb("destroy <things>")(t.Destroy)
verb("tap <things>")(t.Tap)
verb("untap <things>")(t.Untap)
verb("regenerate <objects>")(t.Regenerate)
verb("transform <objects>")(t.Transform)
verb("attach <things> to <things>")(t.Attach)
verb("counter <objects>")(t.CounterSpell)
verb("flip a coin")(t.FlipCoin)
rule("action", "fight(s) <objects>")(lambda other: t.Fight(Subject(), other) if is_single(other) else None)


@rule("objects", "<@> target <=activated|triggered|activated or triggered> ability")
def target_ability(at: int, kind: str) -> t.Ref:
    status = t.Status("ability" if " or " in kind else f"{kind}_ability")
    return Mention(t.Target(UNNUMBERED, all_of(t.InZone(Zone.STACK), status)), at)


@verb("tap or untap <objects>")
def tap_or_untap(what: t.Ref) -> t.Effect | None:
    return t.OneOf((t.Tap(what), t.Untap(what)), Subject()) if is_single(what) else None


@verb("sacrifice <things> [of their choice]")
def sacrifice(what: t.Ref) -> t.Effect | None:
    if isinstance(what, Mention) and isinstance(what.ref, t.Chosen):
        if ON_FIELD not in conjuncts(what.ref.filter):
            return None
        what = what.but(ref=what.ref.but(filter=all_of(what.ref.filter, t.ControlledBy(Subject()))))
    return t.Sacrifice(what, Subject())


@verb("manifest <objects>")
def manifest(what: t.Ref) -> t.Effect | None:
    return t.Manifest(what, Subject()) if is_single(what) else None  # several go one at a time (701.40e)


@verb("choose <things>")
def select(what: t.Ref) -> t.Effect | None:
    named = what.parts if isinstance(what, t.Together) else (what,)
    kinds = (t.Target,) if len(named) > 1 else (t.Target, t.Chosen)
    return t.Select(what) if all(isinstance(each, Mention) and isinstance(each.ref, kinds) for each in named) else None


@rule("order", "choose <players>")
def select_players(who: t.Ref) -> t.Effect | None:
    return select(who)


@rule("order", "choose (a|an) <=player|opponent> at random")
def choose_at_random(what: str) -> t.Effect:
    return t.Choose(what, at_random=True)


@rule("order", "choose (a|an) [<=nonland|creature|land|artifact|noncreature, nonland|nonartifact, nonland>] card name")
def choose_a_name(kinds: str | None) -> t.Effect:
    return t.Choose("name", tuple(kinds.split(", ")) if kinds else ())


@rule("order", "choose (a|an) <=color|creature type|basic land type|player|opponent>")
def choose(what: str) -> t.Effect:
    return t.Choose(what)


# Counters


@rule("counters", "<count> [additional] <counter_kind> counter(s)")
def counters(count: t.Amount, kind: str) -> Counters:
    return kind, count


@rule("counters", "another <counter_kind> counter")
def another_counter(kind: str) -> Counters:
    return kind, 1


@verb("put <counters> on <things>")
def put_counters(placed: Counters, on: t.Ref) -> t.Effect:
    return t.PutCounters(on, *placed)


@verb("put <counters> and <counters> on <objects>", "put <counters> , <counters> , and <counters> on <objects>")
def put_several_kinds(*parts: Any) -> t.Effect:
    return t.AtOnce(tuple(put_counters(placed, parts[-1]) for placed in parts[:-1]))


@verb("put your choice of <counters> or <counters> on <object>")
@verb("put your choice of <counters> , <counters> , or <counters> on <object>")
def put_either_kind(*parts: Any) -> t.Effect:
    return t.OneOf(tuple(put_counters(placed, parts[-1]) for placed in parts[:-1]), Subject())


@verb("put <counters> on <objects> and <counters> on <objects>")
def put_here_and_there(first: Counters, here: t.Ref, second: Counters, there: t.Ref) -> t.Effect:
    return t.AtOnce((put_counters(first, here), put_counters(second, there)))


@verb("put a number of <counter_kind> counters equal to <amount> on <objects>")
def put_a_number_on(kind: str, count: t.Amount, on: t.Ref) -> t.Effect:
    return t.PutCounters(on, kind, count)


@verb("put a number of <counter_kind> counters on <objects> equal to <amount>")
def put_a_number_of_counters(kind: str, on: t.Ref, count: t.Amount) -> t.Effect:
    return t.PutCounters(on, kind, count)


@verb("get <count> <=poison|experience> counter(s)")
def get_counters(count: t.Amount, kind: str) -> t.Effect:
    return t.PutCounters(Subject(), kind, count)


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
