"""How a spell was cast: from where, for which costs, and with what mana."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun
from apnap.cards.grammar.build import THIS
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import COLORS

_COSTS = "madness|surge|spectacle|prowl|dash|blitz|emerge|mayhem|sneak|warp|freerunning|additional|web-slinging"


def was_paid(tag: str) -> t.Condition:
    return t.Compare(t.TimesPaid(tag), ">=", 1)


def is_recorded(entry: str, spell: t.Ref = THIS, by_you: bool = False, yours: bool = False) -> t.Condition:
    return t.Compare(t.Paid(entry, spell, by_you, yours), ">=", 1)


rule("adjective", "kicked", penalty=2)(lambda: t.Satisfies(is_recorded("kicker", t.Candidate())))

_ORIGINS = {
    "your hand": Zone.HAND,
    "your graveyard": Zone.GRAVEYARD,
    "a graveyard": Zone.GRAVEYARD,
    "exile": Zone.EXILE,
}


@rule("fact", f"<object> was cast [from <={'|'.join(_ORIGINS)}>]")
def was_cast(spell: t.Ref, origin: str | None, by_you: bool = False) -> t.Condition:
    if origin is None:
        return is_recorded("cast", spell, by_you)
    return is_recorded(f"cast from {_ORIGINS[origin]}", spell, by_you, yours=origin.startswith("your"))


@rule("fact", f"you cast <object> [from <={'|'.join(_ORIGINS)}>]", penalty=1)  # after "when", it is a trigger event
def you_cast(spell: t.Ref, origin: str | None) -> t.Condition:
    return was_cast(spell, origin, by_you=True)


@rule("fact", f"you didn't cast <object> [from <={'|'.join(_ORIGINS)}>]")
def you_did_not_cast(spell: t.Ref, origin: str | None) -> t.Condition:
    return t.Untrue(you_cast(spell, origin))


@rule("fact", f"<object> wasn't cast [from <={'|'.join(_ORIGINS)}>]")
def was_not_cast(spell: t.Ref, origin: str | None) -> t.Condition:
    return t.Untrue(was_cast(spell, origin))


@rule("fact", "<object> was cast from anywhere other than your hand")
def was_cast_from_elsewhere(spell: t.Ref, by_you: bool = False) -> t.Condition:
    return t.AllTrue((was_cast(spell, None, by_you), was_not_cast(spell, "your hand")))


rule("fact", "you cast <object> from anywhere other than your hand", penalty=1)(
    lambda spell: was_cast_from_elsewhere(spell, True)
)
rule("fact", f"(~ 's|its|her|his|their) <={_COSTS}> cost was paid")(was_paid)
phrases(
    "fact",
    {
        "you cast (~|it) during your main phase": is_recorded("cast in your main phase", by_you=True),
        "(~|it) wasn't kicked": t.Untrue(was_paid("kicker")),
        "(~|it) was bargained": was_paid("bargain"),
        "(~|it) 's bargained": was_paid("bargain"),
        "(~|it) escaped": was_paid("escape"),
        "the gift was promised": was_paid("gift"),
        "the gift wasn't promised": t.Untrue(was_paid("gift")),
    },
)


@rule("fact", "(~|it) was kicked with its <symbols> kicker")
def was_kicked_with(symbols: tuple[str, ...]) -> t.Condition:
    return was_paid(kicker_tag(symbols))


same("spent_on", "spent to cast <object>")


@rule("fact", "<mana> was <spent_on>")
def mana_was_spent(mana: str, spell: t.Ref) -> t.Condition:
    tests = [t.Compare(t.Paid(f"mana {kind}", spell), ">=", mana.count(kind)) for kind in dict.fromkeys(mana)]
    return tests[0] if len(tests) == 1 else t.AllTrue(tuple(tests))


@rule("fact", "<bound> [<color>] mana was <spent_on>")
def so_much_was_spent(bound: Comparison, color: str | None, spell: t.Ref) -> t.Condition:
    return t.Compare(t.Paid(f"mana {color}" if color else "mana", spell), *bound)


@rule("fact", "<mana> wasn't <spent_on>")
def mana_was_not_spent(mana: str, spell: t.Ref) -> t.Condition:
    return t.Untrue(mana_was_spent(mana, spell))


@rule("fact", "no colored mana was <spent_on>")
def no_color_was_spent(spell: t.Ref) -> t.Condition:
    return t.Compare(t.Paid("colors of mana", spell), "==", 0)


@rule("fact", "at least <integer> mana of the same color was <spent_on>")
def much_of_one_color(least: int, spell: t.Ref) -> t.Condition:
    return t.AnyTrue(tuple(t.Compare(t.Paid(f"mana {color}", spell), ">=", least) for color in COLORS))


@rule("fact", "the amount of mana <spent_on> was less than its mana value")
def was_underpaid(spell: t.Ref) -> t.Condition:
    return t.Compare(t.Paid("mana", spell), "<", t.Stat("mana_value", spell))


phrases("mana_origin", {"{s}": "mana from snow"})
rule("mana_origin", "mana from (a|an) <type>")(lambda name: f"mana from {name}")
rule("fact", "<mana_origin> was <spent_on>")(is_recorded)
rule("tally", "<mana_origin> <spent_on>")(t.Paid)
rule("amount", "the amount of <mana_origin> <spent_on>")(t.Paid)
rule("amount", "the amount of <=mana> <spent_on>")(t.Paid)
rule("tally", "<=mana> <spent_on>")(t.Paid)


@rule("tally", "color(s) of mana <spent_on>")
def colors_spent(spell: t.Ref) -> t.Amount:
    return t.Paid("colors of mana", spell)


def kicker_tag(symbols: tuple[str, ...]) -> str:
    return "kicker " + "".join(f"{{{symbol}}}" for symbol in symbols)


rule("mana_origin", "mana from <types>")(lambda name: f"mana from {name}")
rule("mana_origin", "mana from (a|an) <type> source")(lambda name: f"mana from {name} source")


@rule("fact", "<bound> <mana_origin> was <spent_on>")
def so_much_from_there(bound: Comparison, entry: str, spell: t.Ref) -> t.Condition:
    return t.Compare(t.Paid(entry, spell), *bound)


@rule("fact", "<bound> colorless mana was <spent_on>")
def so_much_colorless(bound: Comparison, spell: t.Ref) -> t.Condition:
    return so_much_was_spent(bound, "C", spell)


@rule("tally", "<mana> <spent_on>")
def sets_of_mana_spent(mana: str, spell: t.Ref) -> t.Amount | None:
    spent = t.Paid(f"mana {mana[0]}", spell)
    return spent if len(mana) == 1 else t.Half(spent) if mana == mana[0] * 2 else None


@rule("fact", "you cast <@> it from your graveyard", penalty=-1)
def you_cast_it_from_the_graveyard(at: int) -> t.Condition:
    """It is no longer there, as it would be in "return it from your graveyard"."""
    return you_cast(Pronoun("object", at), "your graveyard")


@rule("noun", "<noun> using teamwork")
def using_teamwork(noun: Noun) -> Noun | None:
    return noun.that(t.Satisfies(is_recorded("teamwork", t.Candidate()))) if noun.kind == "spell" else None


rule("fact", "the <symbols> cost was paid")(lambda _: is_recorded(t.OWN_ALTERNATIVE))


@rule("noun", "<noun> cast from a graveyard")
def cast_from_a_graveyard(noun: Noun) -> Noun | None:
    was_so = t.Compare(t.Paid("cast from graveyard", t.Candidate()), ">=", 1)
    return noun.that(t.Satisfies(was_so)) if noun.kind == "spell" else None


@rule("noun", "<noun> that wasn't cast")
def not_cast(noun: Noun) -> Noun | None:
    return noun.that(t.Status("uncast_copy")) if noun.kind == "spell" else None
