"""What objects have in common, and how many different things there are among them."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.cards.grammar.phrases.conditions import compare
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.this_way import acted_on
from apnap.model import tree as t

_TRAITS = ("color", "card type", "creature type", "land type", "basic land type", "permanent type")
phrases("trait", {f"{trait}(s)": trait for trait in _TRAITS})
phrases("distinguishing", {f"{what}(s)": what for what in ("name", "power", "mana value")})
phrases("trait", {"[different] kind(s) of counter(s)": "counter kind"})


@rule("qualifier", "that share(s) (a|at least one) <trait> with <any_one>")
def sharing(what: str, others: t.Ref) -> t.Filter:
    return t.Shares(what, others)


rule("qualifier", "with the same <=name|mana value> as <any_one>")(sharing)
rule("qualifier", "that (doesn't|don't) share a <trait> with <any_one>")(lambda *args: t.Not(sharing(*args)))
rule("qualifier", "that doesn't have the same <=name> as <any_one>")(lambda *args: t.Not(sharing(*args)))


@rule("fact", "<object> shares a <trait> with <any_one>", "<object> has the same <=name|mana value> as <any_one>")
def shares(one: t.Ref, what: str, others: t.Ref) -> t.Condition:
    return t.Fits(one, sharing(what, others))


rule("tally", "<trait> among <collection>", "different <distinguishing> among <collection>")(t.Distinct)


@rule("tally", "of <object's> colors")
def colors_of(what: t.Ref) -> t.Amount:
    return t.Stat("colors", what)


@rule("fact", "there (are|were) <bound> <trait> among <collection>")
@rule("fact", "there are <bound> [different] <distinguishing> among <group>")
def there_are_distinct(bound: Comparison, what: str, among: t.Ref) -> t.Condition:
    return compare(t.Distinct(what, among), bound)


rule("fact", "there are five colors among <collection>")(lambda among: there_are_distinct(("==", 5), "color", among))


@rule("fact", "cards with <bound> different <distinguishing> (are|were) <done> this way")
def distinct_this_way(bound: Comparison, what: str, verb: str) -> t.Condition | None:
    return there_are_distinct(bound, what, Earlier(verb)) if bound[0] == ">=" else None


@rule("fact", "two <noun> (are|were) <done> this way")
def a_pair_this_way(noun: Noun, verb: str) -> t.Condition | None:
    """Any two of them will do."""
    them = acted_on(noun, verb)
    return compare(t.Count(them), (">=", 2)) if them and any(isinstance(test, t.Alike) for test in noun.tests) else None


@rule("fact", "cards with <bound> different <distinguishing> are exiled with ~")
def distinct_in_exile(bound: Comparison, what: str) -> t.Condition | None:
    return there_are_distinct(bound, what, t.ExiledWithThis()) if bound[0] == ">=" else None


@rule("any_one", "(a|an) <noun> or (a|an) <noun>", penalty=2)
def one_here_or_there(here: Noun, there: Noun) -> t.Ref | None:
    """Each says where it is: "an Elf you control or an Otter card in your hand"."""
    first, second = here.located(), there.located()
    are_apart = (here.kind, there.kind) == ("permanent", "card") and not (here.plural or there.plural)
    return t.Together((t.Each(first), t.Each(second))) if are_apart and first and second else None


rule("tally", "different <=mana cost> among <collection>")(t.Distinct)
rule("fact", "there are five basic land types among <collection>")(
    lambda among: there_are_distinct(("==", 5), "basic land type", among)
)


@rule("qualifier", "with <bound> card types")
def with_so_many_types(bound: Comparison) -> t.Filter:
    return t.Satisfies(there_are_distinct(bound, "card type", t.Candidate()))
