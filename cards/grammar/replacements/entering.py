"""How permanents enter the battlefield (614.1c-d, 614.12)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, bare, is_this, substitute
from apnap.cards.grammar.build import (
    END_OF_TURN,
    OPPONENT,
    THIS,
    YOU,
    Abilities,
    Effects,
    all_of,
    any_of,
    entering,
    lasting,
    times,
)
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, go_on, whole_passage
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.how_cast import you_cast, you_did_not_cast
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.parties import PARTY, Party, involving
from apnap.cards.grammar.replacements.instead import replacing
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find


@rule("ability", "~ enters with <counters> on it if you <=cast|didn't cast> it from your hand", penalty=-1)
def counters_if_cast(counters: tuple[str, t.Amount], verb: str) -> tuple[t.Ability, ...]:
    condition = (you_cast if verb == "cast" else you_did_not_cast)(THIS, "your hand")
    return (t.Static(t.Replace(entering(), t.EntersWithCounters(*counters)), condition),)


@rule("ability", "~ enters <entry> . as it enters , <order>")
def enters_so_and_choosing(entry: t.Replacement, choice: t.Effect) -> tuple[t.Ability, ...] | None:
    """Only where it makes no difference which of the two comes first."""
    is_plain = isinstance(entry, t.EntersTapped | t.EntersWithCounters) and not find(entry, t.Quantity)
    if not is_plain or not isinstance(choice, t.Choose | t.ChooseColorBut):
        return None
    return tuple(t.Static(t.Replace(entering(), how)) for how in (entry, t.AsEnters(choice)))


@rule("entrant", "<objects>")
def entrant(what: t.Ref) -> t.Filter | None:
    if is_this(what):
        return t.Is(what)
    if not isinstance(what, Mention) or not isinstance(what.ref, t.Each):
        return None
    tests = [test for test in find(what.ref.filter, t.InZone) if test.zone == Zone.BATTLEFIELD]
    parts = what.ref.filter.parts if isinstance(what.ref.filter, t.AllOf) else (what.ref.filter,)
    return all_of(*(part for part in parts if part not in tests)) if tests else None


phrases("entry", {"tapped": t.EntersTapped()})
phrases("entry", {"under the control of an opponent of your choice": t.EntersUnderControl(t.Chosen(OPPONENT))})


@rule("entry", "with <counters> on (it|them) [<multiplier>]")
def with_counters(counters: tuple[str, t.Amount], each: t.Amount | None) -> t.Replacement:
    return t.EntersWithCounters(counters[0], counters[1] if each is None else times(counters[1], each))


rule("entry", "with <counters>", penalty=3)(lambda counters: t.EntersWithCounters(*counters))
rule("entry", "with a number of <counter_kind> counters on it equal to <amount>")(t.EntersWithCounters)
rule("entry", "with x <counter_kind> counters on it , where x is <amount>")(t.EntersWithCounters)
rule("entry", "as a copy of ~")(lambda: t.EntersAsCopy(THIS))


@rule("entry", "as a copy of (any|a|an) <noun>")
def as_a_copy(noun: Noun) -> t.Replacement | None:
    test = noun.located()
    return t.EntersAsCopy(t.Chosen(test)) if test and not noun.plural else None


@rule("statement", "<entrant> enter(s) <entry>", "<entrant> enter(s) <entry> [and] <entry>")
def enters(subject: t.Filter, *entries: t.Replacement) -> Effects:
    return tuple(t.Replace(entering(subject), how) for how in entries)


@rule("statement", "you may have ~ enter <entry>")
def may_enter(how: t.Replacement) -> Effects:
    return (t.Replace(entering(), how, optional=True),)


@rule("ability", "if <condition> , ~ enters <entry>")
def enters_if(condition: t.Condition, how: t.Replacement) -> tuple[t.Ability, ...]:
    return (t.Static(t.Replace(entering(), how), condition),)


@rule("ability", "if ~ was kicked , it enters <entry>")
def enters_if_kicked(how: t.Replacement) -> tuple[t.Ability, ...]:
    return enters_if(t.Compare(t.TimesPaid("kicker"), ">=", 1), how)


@rule("ability", "~ enters <entry> if <condition>")
def enters_so_if(how: t.Replacement, condition: t.Condition) -> tuple[t.Ability, ...]:
    return enters_if(condition, how)


@rule("ability", "as ~ enters , <effect>")
def as_enters(effect: t.Effect) -> tuple[t.Ability, ...]:
    return (t.Static(t.Replace(entering(), t.AsEnters(effect))),)


@rule("ability", "as ~ enters , <passage> . if you don't , (it|~) enters <entry>")
def as_enters_or_else(passage: Passage, how: t.Replacement) -> tuple[t.Ability, ...] | None:
    whole = go_on(passage, Sentence("did not", t.ReplaceEntry(how)))
    effect = whole and whole_passage(whole)
    return as_enters(effect) if effect else None


phrases("entry", {"untapped": t.EntersUntapped()})


@rule("entry", "with <count> additional <counter_kind> counter(s) on (it|them|~) [<multiplier>]", penalty=1)
def with_more_counters(count: t.Amount, kind: str, each: t.Amount | None) -> t.Replacement:
    return with_counters((kind, count), each)


rule("entry", "with a number of additional <counter_kind> counters on it equal to <amount>")(t.EntersWithCounters)


@rule("entry", "as (a|an) <type_names> in addition to its other types")
def as_another_type(names: tuple[str, ...]) -> t.Replacement:
    return t.EntersChanged((t.AddTypes(names),))


@rule("statement", "<described> and <described> <control> enter <entry>", penalty=1)
def both_kinds_enter(one: Noun, other: Noun, control: t.Filter, how: t.Replacement) -> Effects | None:
    if not all(noun.plural and noun.kind == "permanent" for noun in (one, other)):
        return None
    return enters(all_of(any_of(one.anywhere(), other.anywhere()), control), how)


@rule("would_move", "<party> would enter and it wasn't cast")
def would_enter_uncast(party: Party) -> t.When | None:
    return involving(party, entering(PARTY).but(without=("cast",)))


@rule(
    "ability",
    "if ~ would enter , <instruction> instead . if you do , put ~ onto the battlefield ."
    " if you don't , put it into its owner's graveyard",
)
def enters_at_a_price(price: t.Effect) -> Abilities | None:
    buried = t.ReplaceEntry(t.ChangeDestination(Zone.GRAVEYARD))
    if isinstance(price, t.May):
        return as_enters(price.but(otherwise=buried))
    offering = bare(price.what) if isinstance(price, t.Sacrifice) else None
    if not isinstance(offering, t.Chosen) or not isinstance(offering.least, int):
        return None
    # It is a cost, so with too few to sacrifice none is (118.12).
    enough = t.Compare(t.Count(t.Each(substitute(offering.filter, t.Role("chooser"), YOU))), ">=", offering.least)
    return as_enters(t.If(enough, t.Attempt(price, otherwise=buried), buried))


@rule(
    "sentence",
    "if (a|an) <noun> would enter under an opponent's control this turn , it enters under your control instead",
)
def enters_for_you(noun: Noun) -> Sentence | None:
    event = entering(all_of(noun.anywhere(), t.ControlledBy(t.Each(OPPONENT))))
    taken = lasting(replacing(event, t.EntersUnderControl(YOU)), END_OF_TURN)
    return Sentence("plain", taken) if noun.kind == "permanent" else None
