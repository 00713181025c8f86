"""Costs that take several things at once, one thing or another, or as many as the player likes."""

from __future__ import annotations

from apnap.cards.grammar.abilities.costs import either
from apnap.cards.grammar.binding.placeholders import Mention, Other, Subject, bare, is_this
from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import IS_THIS, ON_FIELD, THIS, Costs, all_of, conjuncts
from apnap.cards.grammar.instructions.clauses import you_do
from apnap.cards.grammar.parser import rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.references import chosen
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find

Refs = tuple[t.Ref, ...]


def _performed(effect: t.Effect) -> Costs | None:
    done = you_do(effect)
    return (t.Perform(done),) if done else None


# Several things, which leave together


@rule("offering", "<things>")
def offering(what: t.Ref) -> t.Ref | None:
    return what if is_this(what) or isinstance(bare(what), t.Chosen) else None


rule("offerings", "<offering> and <offering>")(lambda *parts: parts)
rule("offerings", "<offering> , <offering> , [<offering> ,] and <offering>")(lambda *parts: tuple(filter(None, parts)))


def _all_different(parts: Refs, *tests: t.Filter) -> t.Ref:
    """One object cannot be given up twice. That is also all that "other" says here."""
    taken: list[t.Filter] = [IS_THIS] * any(map(is_this, parts))
    named: list[t.Ref] = []
    for place, part in enumerate(parts):
        if isinstance(part, Mention) and isinstance(pick := part.ref, t.Chosen):
            own = (test for test in conjuncts(pick.filter) if not (taken and test is Other()))
            part = part.but(ref=pick.but(filter=all_of(*own, *tests, *map(t.Not, taken))))
            if not all(map(is_this, parts[place + 1 :])):
                part = t.Labelled(f"offering {place + 1}", part)
                taken.append(t.Is(t.Role(part.label)))
        named.append(part)
    return t.Together(tuple(named))


def _are_in(zone: t.Filter, parts: Refs) -> bool:
    return all(is_this(part) or zone in conjuncts(find(part, t.Chosen)[0].filter) for part in parts)


@rule("cost", "sacrifice <offerings>")
def sacrifice_together(parts: Refs) -> Costs | None:
    together = _all_different(parts, t.ControlledBy(Subject()))
    return _performed(t.Sacrifice(together, Subject())) if _are_in(ON_FIELD, parts) else None


@rule("cost", "exile <offerings>")
def exile_together(parts: Refs) -> Costs | None:
    """In "this and two cards from your graveyard", this may be in the graveyard too."""
    is_clear = _are_in(ON_FIELD, parts) or (is_this(parts[-1]) and len(parts) == 2)
    return _performed(t.Move(_all_different(parts), Zone.EXILE, who=Subject())) if is_clear else None


@rule("cost", "discard <@> (a|an) <described> and <@> another card")
def discard_together(at: int, noun: Noun, later: int) -> Costs | None:
    hand = all_of(t.InZone(Zone.HAND), t.Status("card"), t.OwnedBy(Subject()))
    parts = (chosen(at, (1, 1), all_of(hand, *noun.tests)), chosen(later, (1, 1), hand))
    return _performed(t.Discard(_all_different(parts))) if noun.kind == "card" and not noun.plural else None


@rule("cost", "<cost> and <=sacrifice ~|return it to its owner's hand>", penalty=2)
def counters_and_then_itself(first: Costs, words: str) -> Costs | None:
    match first:
        case [t.Perform(action=t.RemoveCounters() | t.RemoveSomeCounters() as removal)]:
            if words.startswith("sacrifice"):
                return (*first, t.Perform(t.Sacrifice(THIS)))
            return (*first, t.Perform(t.Move(THIS, Zone.HAND))) if bare(removal.of) is THIS else None
    return None


# As many as the player likes


@rule("cost", "<=sacrifice|exile> <@> one or more <noun>", penalty=1)
def one_or_more(verb: str, at: int, noun: Noun) -> Costs | None:
    test = noun.located()
    if test is None or uses_x(test):  # an open X is sought upwards only for as long as it can be paid
        return None
    if not noun.plural or (verb == "sacrifice" and noun.kind != "permanent"):
        return None
    if verb == "exile":
        return _performed(t.Move(chosen(at, (1, None), test), Zone.EXILE, who=Subject()))
    return _performed(t.Sacrifice(chosen(at, (1, None), all_of(test, t.ControlledBy(Subject()))), Subject()))


same("counter_source", "from among <group>")
rule("counter_source", "from ~")(lambda: THIS)


@rule("cost", "remove one or more [<counter_kind>] counters <counter_source>", penalty=1)
def one_or_more_counters(kind: str | None, of: t.Ref) -> Costs:
    return (t.Perform(t.RemoveSomeCounters(of, kind, 1)),)


@rule("cost", "<order>", penalty=1)
def further_action(effect: t.Effect) -> Costs | None:
    return _performed(effect) if isinstance(effect, t.RemoveSomeCounters | t.Unattach) else None


@rule("cost", "unattach <@> (a|an) <described> from ~")
def unattach_one(at: int, noun: Noun) -> Costs | None:
    test = noun.located()
    return _performed(t.Unattach(chosen(at, (1, 1), all_of(test, t.AttachedTo(THIS))))) if test else None


# One thing or another


@rule("either_cost", "<cost> or <cost>", penalty=1)
def one_or_the_other(one: Costs, other: Costs) -> Costs | None:
    """{T} and {Q} are looked for among the costs themselves, so they can be no option."""
    return None if {t.TapSymbol(), t.UntapSymbol()}.intersection(one + other) else either(one, other)


@rule("either_cost", "remove a <counter_kind> counter or a <counter_kind> counter from <some>")
def either_counter(one: str, other: str, holder: Mention) -> Costs | None:
    """The holder is mentioned anew in the second, or it would be read as the one that the first chose."""
    again = holder.but(at=holder.at + 1)
    first, second = _performed(t.RemoveCounters(holder, one)), _performed(t.RemoveCounters(again, other))
    return first and second and either(first, second)


same("costs", "<either_cost>")
rule("costs", "<costs> , <either_cost>")(lambda first, second: first + second)


@rule("costs", "<mana_payment> , {t} or <mana_payment> , {t}")
def either_price_and_tap(one: Costs, other: Costs) -> Costs | None:
    price = either(one, other)
    return price and (*price, t.TapSymbol())


@rule("compound_cost", "<cost> , <cost> , or <cost>")
def one_of_three(first: Costs, second: Costs, third: Costs) -> Costs | None:
    rest = either(second, third)
    return rest and either(first, rest)
