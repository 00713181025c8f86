"""Wordings that refer to a keyword ability: "with flanking", "was foretold", "cast for its ... cost"."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, Subject, WhereX, substitute
from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import CAST, IS_THIS, IS_YOU, THIS, YOU, Abilities, Effects, all_of, entering
from apnap.cards.grammar.keywords.parts import CAST_THIS, performing, triggered
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.history.objects import happened
from apnap.cards.grammar.phrases.how_cast import is_recorded, was_paid
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import IT, changed
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import descendants, find
from apnap.model.types import SPELL_TYPES

# Each is a `Keyword` of this name wherever a card has it, in any variant.
_WITH_A_COST = (
    "bestow|blitz|cycling|dash|disguise|disturb|echo|embalm|encore|escape|eternalize|flashback|foretell|kicker"
)
_WITH_A_COST += "|exhaust|madness|mayhem|morph|ninjutsu|suspend|unearth|warp"
_WITHOUT = "banding|cascade|changeling|convoke|decayed|devoid|doctor's companion|exalted|fear|flanking|horsemanship"
_WITHOUT += "|fading|level up|intimidate|modular|persist|phasing|prowess|skulk|soulbond|toxic|undying"

same(
    "keyword_name", f"<={_WITH_A_COST}|{_WITHOUT}>", f"(a|an) <={_WITH_A_COST}> ability", f"<={_WITH_A_COST}> abilities"
)
phrases("predicate", {"lose(s) all landwalk abilities": changed(t.LoseKeyword("landwalk"))})
rule("qualifier", "that (has|have) <keyword_name>")(t.HasKeyword)

# How a spell was cast

_USED = "<=teamwork|web-slinging>"
rule("fact", f"(~|it|they) (was|were) cast using {_USED}")(was_paid)
phrases("fact", {"(~|it) was kicked twice": t.Compare(t.TimesPaid("kicker"), ">=", 2)})
phrases("fact", {"~ was foretold": is_recorded("cast foretold")})
phrases("fact", {"a spell was warped this turn": happened(CAST.but(tags=("warp",)))})
phrases("fact", {"tribute wasn't paid": t.Untrue(t.AnchorIs("tribute"))})


@rule("fact", "<@> that <type> was cast for its <=warp|dash|blitz> cost")
def was_cast_for(at: int, noun: str, name: str) -> t.Condition:
    return is_recorded(name, Pronoun(noun, at))


@rule("doing", "cast(s) a spell for its <=warp> cost")
def casts_for(name: str) -> t.When:
    return CAST.but(tags=(name,))


# Cards that are set aside

rule("adjective", "<=foretold|warped>")(t.Status)
phrases("action", {"become(s) plotted": t.BecomePlotted(Subject())})
phrases("doing", {"foretell(s) a card": performing("foretell")})
phrases("event", {"~ becomes plotted": Trigger((performing("plot", IS_THIS),), zones=(Zone.EXILE,))})

# The X of the ability that set a trigger off (107.3e, 701.37c)

phrases(
    "event_with_x", {"you cycle ~": (t.When(EventKind.ACTIVATE, IS_THIS, IS_YOU, tags=("cycling",)), t.ActivatedX())}
)
phrases("event_with_x", {"~ becomes monstrous": (t.When(EventKind.MONSTROUS, IS_THIS), t.EventAmount())})


@rule("ability", "when <event_with_x> , <^> <effect>", penalty=-1)
def with_the_same_x(cause: tuple[t.When, t.Amount], word: str, effect: t.Effect) -> Abilities | None:
    defines_its_own = any(isinstance(part, WhereX | t.ManaCost | t.Delayed) for part in descendants(effect))
    if word == "if" or defines_its_own or not uses_x(effect):
        return None
    return (triggered(cause[0], substitute(effect, t.X(), cause[1])),)


# One kind of landwalk

phrases("walk", {f"{land}walk": t.Keyword("landwalk", quality=t.IsType(land)) for land in BASIC_LAND_TYPES})
rule("qualifier", "with <walk>")(t.HasAbility)
rule("qualifier", "without <walk>")(lambda walk: t.Not(t.HasAbility(walk)))
rule("qualifier", "without <keyword_name> or <walk>")(
    lambda name, walk: all_of(t.Not(t.HasKeyword(name)), t.Not(t.HasAbility(walk)))
)
rule("predicate", "lose(s) <walk>")(lambda walk: changed(t.LoseAbility(walk)))
rule("predicate", "lose(s) <keyword_name> and <walk>")(
    lambda name, walk: changed(t.LoseKeyword(name), t.LoseAbility(walk))
)

# Cycling

_CYCLING = t.When(EventKind.ACTIVATE, player=IS_YOU, tags=("cycling",))
_CYCLE_THIS = Trigger((_CYCLING.but(subject=IS_THIS),))
phrases(
    "triggers",
    {
        "when you cast or cycle ~": (Trigger((CAST_THIS.but(player=IS_YOU),)), _CYCLE_THIS),
        "whenever you cycle ~ or cycle another card while ~ is on the battlefield": (
            _CYCLE_THIS,
            Trigger((_CYCLING.but(subject=t.Status("card")),)),
        ),
    },
)
phrases("acts", {"cycle cards": (_CYCLING.but(player=None),)})
# To cycle a card is to discard it (702.29a).
phrases(
    "tally",
    {
        "card(s) you've cycled or discarded this turn": t.Happened(
            t.When(EventKind.MOVE, player=IS_YOU, tags=("discard",))
        )
    },
)

# Convoke (702.51c)

rule("objects", "<@> each creature that convoked (it|~)")(lambda at: Mention(t.Convokers(), at, "each", "creature"))
phrases("tally", {"creature(s) that convoked (it|~)": t.Count(t.Convokers())})


# The X of a keyword is worked out by the ability that it stands for, and so by whatever has it (702.1b).

phrases("own_amount", {"its power": t.Stat("power", THIS)})
rule("own_amount", "the number of <counter_kind> counters on it")(lambda kind: t.CountersOn(THIS, kind))
rule("own_amount", "the number of <counter_kind> counters you have")(lambda kind: t.CountersOn(t.You(), kind))


@rule("own_amount", "the number of <tally>")
def own_count(count: t.Amount) -> t.Amount | None:
    return count if isinstance(count, t.Count) and not find(count, Pronoun) and not find(count, t.This) else None


# Abilities that go by a keyword's name


@rule("noun", f"<noun> with (a|an) <={_WITH_A_COST}> ability", f"<noun> with <={_WITH_A_COST}>", penalty=1)
def card_with(noun: Noun, name: str) -> Noun | None:
    """Cards of any type have these, so it is said of every type that is listed."""
    is_plain = noun.kind == "card" and not noun.phrases and not noun.is_ambiguous
    return noun.that(t.HasKeyword(name)) if is_plain else None


@rule("fact", "(you|you've) cycled <bound> cards this turn")
def cycled_so_many(bound: tuple[str, t.Amount]) -> t.Condition:
    return t.Compare(t.Happened(_CYCLING), *bound)


@rule("guarded", "<clause> if it was kicked", penalty=-1)
def counters_if_kicked(effect: t.Effect) -> t.Effect | None:
    return t.If(is_recorded("kicker", effect.what), effect) if isinstance(effect, t.CounterSpell) else None


@rule("fact", "(~ 's|~|its) <=sneak|dash|blitz|warp> cost was paid this turn")
def was_paid_this_turn(name: str) -> t.Condition:
    return t.AllTrue((was_paid(name), happened(entering())))


phrases("doing", {"give(s) a gift": performing("give a gift")})

# The special actions of foretell and plot, as things that are paid for

phrases("acts", {"foretell (cards|a card from your hand)": (performing("foretell"),)})


@rule("statement", "<=plotting|foretelling> cards from your hand costs <symbols> less")
def setting_aside_costs_less(word: str, symbols: tuple[str, ...]) -> Effects:
    action = performing("plot" if word == "plotting" else "foretell").but(player=IS_YOU)
    return (t.Discount(action, t.ManaCost(symbols)),)


phrases("predicate", {"can block an additional ninety-nine creatures each combat": (t.ExtraBlocks(IT, 99),)})
phrases(
    "cast_from",
    {
        "from your graveyard or from exile": (
            CAST.but(subject=t.OwnedBy(YOU), origin=Zone.GRAVEYARD),
            CAST.but(origin=Zone.EXILE),
        )
    },
)
phrases("head", {"commander spells": Noun("spell", True, (t.Status("commander"),))})
rule("state", "(a|an) <type>")(lambda name: t.IsType(name) if name in SPELL_TYPES else None)
