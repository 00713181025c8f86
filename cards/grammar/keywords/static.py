"""Keywords that stand for static abilities and replacement effects."""

from __future__ import annotations

from apnap.cards.grammar.abilities.defining import defining
from apnap.cards.grammar.build import (
    IS_THIS,
    IS_YOU,
    OPPONENT,
    THIS,
    YOU,
    Abilities,
    Effects,
    all_of,
    cards_in,
    entering,
    steps,
    times,
)
from apnap.cards.grammar.keywords.parts import (
    ANOTHER_CREATURE,
    SUBJECT,
    UPKEEP,
    YOUR_PERMANENT,
    enters_with,
    keyword,
    triggered,
)
from apnap.cards.grammar.parser import phrases, rule, terminal
from apnap.cards.grammar.statics.combat_restrictions import cannot_block
from apnap.cards.grammar.statics.predicates import said_of
from apnap.cards.grammar.triggers.counters import last_counter_removed
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.types import CREATURE_TYPES

_GROWN = t.Fits(THIS, t.HasCounter("+1/+1"))
_ONE_COUNTER = t.EntersWithCounters("+1/+1", 1)
_HASTY = t.EntersChanged((t.Grant(t.Keyword("haste")),))
_SHIELDS_ITS_HOST = t.Instead(steps(t.RemoveDamage(SUBJECT), t.Destroy(THIS)))
_TEN_PERMANENTS = t.Compare(t.Count(t.Each(YOUR_PERMANENT)), ">=", 10)


def _as_it_enters(how: t.Replacement, condition: t.Condition | None = None) -> t.Ability:
    return t.Static(t.Replace(entering(), how), condition)


def _bound_to(time: str) -> tuple[t.Ability, ...]:
    fixed = t.Forbid(t.When(EventKind.TRANSFORM, subject=IS_THIS, without=("day_or_night",)))
    return t.Static(t.BoundTo(time)), t.Static(fixed)


_VANISHES = (
    triggered(UPKEEP, t.RemoveCounters(THIS, "time"), t.Fits(THIS, t.HasCounter("time"))),
    last_counter_removed("time").doing(t.Sacrifice(THIS)),
)

_MEANINGS: dict[str, tuple[t.Ability, ...]] = {
    "daybound": (_as_it_enters(t.EntersTransformed(), t.TimeIs("night")), *_bound_to("day")),
    "nightbound": _bound_to("night"),
    "friends forever": (t.BeforeTheGame("friends forever"),),
    "living metal": (
        t.Static(t.Modify(THIS, (t.AddTypes(("artifact", "creature")),)), t.Fits(t.ActivePlayer(), IS_YOU)),
    ),
    "phasing": (t.Static(t.Phasing()),),
    "ravenous": (
        _as_it_enters(t.EntersWithCounters("+1/+1", t.X())),
        triggered(entering(), t.Draw(), t.Compare(t.X(), ">=", 5)),
    ),
    "riot": (_as_it_enters(t.AsEnters(t.May(t.ReplaceEntry(_ONE_COUNTER), otherwise=t.ReplaceEntry(_HASTY)))),),
    "umbra armor": (t.Static(t.Replace(t.When(EventKind.DESTROY, subject=t.Is(t.Host())), _SHIELDS_ITS_HOST)),),
    "unleash": (t.Static(t.Replace(entering(), _ONE_COUNTER, optional=True)), t.Static(cannot_block(IS_THIS), _GROWN)),
    "vanishing": _VANISHES,
}
phrases("keyword", {name: keyword(name, *means) for name, means in _MEANINGS.items()})

# On an instant or sorcery the word is an instruction (702.131a).
phrases("ability", {"ascend": keyword("ascend", t.Static(t.Ascends(), _TEN_PERMANENTS))})
phrases("instruction", {"ascend": t.If(_TEN_PERMANENTS, t.Ascend())})


@rule("keyword", "vanishing <integer>")
def vanishing(count: int) -> Abilities:
    return keyword("vanishing", _as_it_enters(t.EntersWithCounters("time", count)), *_VANISHES)


@rule("keyword", "graft <integer>")
def graft(count: int) -> Abilities:
    gift = triggered(entering(ANOTHER_CREATURE), t.May(t.MoveCounter(THIS, SUBJECT, "+1/+1")), _GROWN)
    return keyword("graft", _as_it_enters(t.EntersWithCounters("+1/+1", count)), gift)


@rule("keyword", "dredge <integer>")
def dredge(count: int) -> Abilities:
    instead = t.Replace(
        t.When(EventKind.DRAW, player=IS_YOU), t.Instead(steps(t.Mill(count), t.Move(THIS, Zone.HAND))), True
    )
    enough = t.Compare(t.Count(t.Each(cards_in(Zone.LIBRARY, YOU))), ">=", count)
    return keyword("dredge", t.Static(instead, enough, (Zone.GRAVEYARD,)))


@rule("keyword", "devour [<type>] <integer>")
def devour(kind: str | None, count: int) -> Abilities:
    meal = t.Sacrifice(t.Chosen(all_of(YOUR_PERMANENT, t.IsType(kind or "creature")), 0, None))
    growth = t.EntersWithCounters("+1/+1", times(count, t.Count(t.ThisWay("sacrificed"))))
    return keyword("devour", _as_it_enters(t.AsEnters(steps(meal, t.ReplaceEntry(growth)))))


@rule("keyword", "bloodthirst x")
def bloodthirst_x() -> Abilities:
    dealt = t.Happened(t.When(EventKind.DAMAGE, subject=OPPONENT), summed=True)
    return keyword("bloodthirst", _as_it_enters(t.EntersWithCounters("+1/+1", dealt)))


@rule("keyword", "absorb <integer>")
def absorb(count: int) -> Abilities:
    return keyword("absorb", t.Static(t.Replace(t.When(EventKind.DAMAGE, subject=IS_THIS), t.Prevent(count))))


@rule("ability", "as long as ~ is paired with another creature , (both creatures|each of those creatures) <predicates>")
def while_paired(effects: Effects) -> Abilities:
    partner = t.PairedWith(THIS)
    return tuple(t.Static(effect, t.Exists(partner)) for effect in said_of(t.Together((THIS, partner)), effects))


@rule("keyword", "bloodthirst <integer>")
def bloodthirst(count: int) -> Abilities:
    bled = t.Compare(t.Happened(t.When(EventKind.DAMAGE, subject=OPPONENT)), ">=", 1)
    return keyword("bloodthirst", enters_with("+1/+1", count, bled))


_DEFINING: dict[str, Abilities] = {
    "changeling": (defining(t.AddTypes(tuple(sorted(CREATURE_TYPES)))),),
    "devoid": (defining(t.SetColors("")),),
}
phrases("keyword", {name: keyword(name, *means) for name, means in _DEFINING.items()})


@rule("keyword", "amplify <integer>")
def amplify(count: int) -> Abilities:
    kin = all_of(cards_in(Zone.HAND, YOU), t.Shares("creature type", THIS), t.Not(t.Status("about_to_enter")))
    growth = t.EntersWithCounters("+1/+1", times(count, t.Count(t.ThisWay("revealed"))))
    return keyword(
        "amplify", _as_it_enters(t.AsEnters(steps(t.Reveal(t.Chosen(kin, 0, None)), t.ReplaceEntry(growth))))
    )


@rule("keyword", "tribute <integer>")
def tribute(count: int) -> Abilities:
    return keyword(
        "tribute", _as_it_enters(t.AsEnters(t.Tribute(t.ReplaceEntry(t.EntersWithCounters("+1/+1", count)))))
    )


@rule("keyword", "partner — (character select|father & son|friends forever|survivors)")
def partner_of_a_kind() -> Abilities:
    return keyword("partner", t.BeforeTheGame("partner"))


terminal("deck_word")(lambda word: None if word in (".", ":", "“") else True)
rule("deck_words", "[<deck_words>] <deck_word>")(lambda *_: True)


@rule("ability", "companion — [<deck_words>] starting deck <deck_words>")
def companion(*_: bool | None) -> Abilities:
    """Whatever it asks of a deck, no player on a board has revealed a companion (702.139a)."""
    return keyword("companion", t.BeforeTheGame("companion"))


_FOR_THE_COMMAND_ZONE: dict[str, Abilities] = {
    "partner": (t.BeforeTheGame("partner"),),
    "choose a background": (t.BeforeTheGame("choose a background"),),
    "doctor's companion": (t.BeforeTheGame("doctor's companion"),),
}
phrases("keyword", {name: keyword(name, *means) for name, means in _FOR_THE_COMMAND_ZONE.items()})


_STORIED = all_of(YOUR_PERMANENT, t.AnyOf(tuple(map(t.IsType, ("artifact", "saga", "legendary")))))
_HAS_A_STORY = t.Static(t.Ascends(t.ENDURING_STORY), t.Compare(t.Count(t.Each(_STORIED)), ">=", 3))
phrases("keyword", {"storied": keyword("storied", _HAS_A_STORY)})
phrases("fact", {"you have an enduring story": t.Blessed(t.ENDURING_STORY)})


_LOYALTY = t.When(EventKind.PUT_COUNTERS, IS_THIS, detail="loyalty", tags=("entering",))
_LIFE_PAID = t.Paid("cast for life")
_LESS_LOYAL = t.ChangeAmount(t.NotNegative(t.Plus((t.EventAmount(), times(-1, _LIFE_PAID)))))
phrases(
    "keyword",
    {"compleated": keyword("compleated", t.Static(t.Replace(_LOYALTY, _LESS_LOYAL), t.Compare(_LIFE_PAID, ">", 0)))},
)
