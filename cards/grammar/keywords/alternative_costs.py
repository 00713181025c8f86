"""Keywords that offer an alternative cost (118.9)."""

from __future__ import annotations

from apnap.cards.grammar.build import (
    CAST,
    CREATURE,
    IS_YOU,
    OPPONENT,
    THIS,
    YOU,
    Abilities,
    Costs,
    all_of,
    any_of,
    dying,
    entering,
    steps,
)
from apnap.cards.grammar.keywords.parts import (
    DISCARDED,
    END_STEP,
    HASTE,
    READY_CREATURE,
    YOUR_PERMANENT,
    delayed,
    enters_with,
    keyword,
    triggered,
)
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.history.objects import happened
from apnap.cards.grammar.phrases.how_cast import was_paid
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone

_CAUSED_BY_A_KILLER = all_of(t.ControlledBy(YOU), any_of(t.IsType("assassin"), t.Status("commander")))
_KIN_OF_YOURS = all_of(t.ControlledBy(YOU), t.Shares("creature type", THIS))


@rule("keyword", "flashback <keyword_cost>")
def flashback(costs: Costs) -> Abilities:
    return keyword("flashback", t.AlternativeCost(costs, "flashback", Zone.GRAVEYARD, exile_after=True))


@rule("keyword", "evoke <keyword_cost>")
def evoke(costs: Costs) -> Abilities:
    gone = triggered(entering(), t.Sacrifice(THIS, t.ControllerOf(THIS)), t.Compare(t.TimesPaid("evoke"), ">=", 1))
    return keyword("evoke", t.AlternativeCost(costs, "evoke"), gone)


@rule("keyword", "spectacle <keyword_cost>")
def spectacle(costs: Costs) -> Abilities:
    hurt = t.Compare(t.Happened(t.When(EventKind.LOSE_LIFE, player=OPPONENT)), ">=", 1)
    return keyword("spectacle", t.AlternativeCost(costs, "spectacle", only_if=hurt))


@rule("keyword", "<=morph|megamorph> <keyword_cost>")
def morph(name: str, costs: Costs) -> Abilities:
    return keyword("morph", t.Morph(costs, counter=name == "megamorph"))


_PLAIN_ALTERNATIVES = {
    "cleave": t.AlternativeCost((), "cleave"),  # `cards.keyword_forms` changes the text
    "disturb": t.AlternativeCost((), "disturb", Zone.GRAVEYARD),
    "escape": t.AlternativeCost((), "escape", Zone.GRAVEYARD),
    "freerunning": t.AlternativeCost(
        (),
        "freerunning",
        only_if=happened(t.When(EventKind.DAMAGE, t.IsPlayer(), source=_CAUSED_BY_A_KILLER, tags=("combat",))),
    ),
    "mayhem": t.AlternativeCost((), "mayhem", Zone.GRAVEYARD, happened(DISCARDED)),
    "overload": t.AlternativeCost((), "overload"),
    "prowl": t.AlternativeCost(
        (), "prowl", only_if=happened(t.When(EventKind.DAMAGE, t.IsPlayer(), source=_KIN_OF_YOURS, tags=("combat",)))
    ),
    "surge": t.AlternativeCost((), "surge", only_if=happened(CAST.but(player=IS_YOU))),
}


@rule("keyword", f"<={'|'.join(_PLAIN_ALTERNATIVES)}> <keyword_cost>")
def alternative(name: str, costs: Costs) -> Abilities:
    return keyword(name, _PLAIN_ALTERNATIVES[name].but(costs=costs))


@rule("ability", "~ escapes with <counters> on it")
def escapes_with(counters: tuple[str, t.Amount]) -> Abilities:
    return (t.Static(t.Replace(entering(), t.EntersWithCounters(*counters)), was_paid("escape")),)


def _for_a_turn(name: str, costs: Costs, gains: tuple[t.Change, ...], end: t.Effect) -> Abilities:
    while_there = t.Static(t.Modify(THIS, gains), was_paid(name))
    return keyword(name, t.AlternativeCost(costs, name), while_there, t.Aftereffect(name, delayed(END_STEP, end)))


@rule("keyword", "dash <keyword_cost>")
def dash(costs: Costs) -> Abilities:
    return _for_a_turn("dash", costs, (HASTE,), t.Move(THIS, Zone.HAND))


@rule("keyword", "blitz <keyword_cost>")
def blitz(costs: Costs) -> Abilities:
    return _for_a_turn("blitz", costs, (HASTE, t.Grant(t.Triggered((dying(),), t.Draw()))), t.Sacrifice(THIS))


@rule("keyword", "warp <keyword_cost>")
def warp(costs: Costs) -> Abilities:
    leaves = t.Aftereffect("warp", delayed(END_STEP, t.SetAside(THIS, "warp")))
    return keyword("warp", t.AlternativeCost(costs, "warp", Zone.HAND), leaves)


@rule("keyword", "bestow <keyword_cost>")
def bestow(costs: Costs) -> Abilities:
    bestowed = t.Static(t.BESTOWED, was_paid("bestow"), (Zone.STACK,))  # the engine carries the effect on from there
    return keyword("bestow", t.AlternativeCost(costs, "bestow"), bestowed)


@rule("keyword", "emerge [from <type>] <keyword_cost>")
def emerge(kind: str | None, costs: Costs) -> Abilities:
    offering = t.Offering(all_of(YOUR_PERMANENT, t.IsType(kind or "creature")), "mana_value")
    return keyword("emerge", t.AlternativeCost((*costs, offering), "emerge"))


@rule("keyword", "harmonize <keyword_cost>")
def harmonize(costs: Costs) -> Abilities:
    offering = t.Offering(READY_CREATURE, "power", taps=True)
    return keyword("harmonize", t.AlternativeCost((*costs, offering), "harmonize", Zone.GRAVEYARD, exile_after=True))


@rule("keyword", "web-slinging <keyword_cost>")
def web_slinging(costs: Costs) -> Abilities:
    back = t.Perform(t.Move(t.Chosen(all_of(YOUR_PERMANENT, CREATURE, t.Status("tapped"))), Zone.HAND))
    return keyword("web-slinging", t.AlternativeCost((*costs, back), "web-slinging"))


@rule("keyword", "sneak <keyword_cost>")
def sneak(costs: Costs) -> Abilities:
    window = t.AllTrue((YOUR_TURN, t.DuringStep((TurnStep.BLOCKERS,))))
    return keyword("sneak", t.AlternativeCost((*costs, t.ReturnAttacker()), "sneak", only_if=window))


@rule("keyword", "awaken <integer> <keyword_cost>")
def awaken(count: int, costs: Costs) -> Abilities:
    alive = t.Modify(t.Targeted(0), (t.AddTypes(("creature", "elemental")), HASTE, t.SetPT(0, 0)))
    wake = steps(t.PutCounters(t.Target(0, all_of(YOUR_PERMANENT, t.IsType("land"))), "+1/+1", count), t.Apply(alive))
    return keyword("awaken", t.AlternativeCost(costs, "awaken"), t.SpellEffect(t.If(was_paid("awaken"), wake)))


@rule("keyword", "prototype <symbols> — <pt>")
def prototype(symbols: tuple[str, ...], size: tuple[t.Amount, t.Amount]) -> Abilities | None:
    power, toughness = size
    if not isinstance(power, int) or not isinstance(toughness, int):
        return None
    return keyword("prototype", t.Prototype(t.ManaCost(symbols), power, toughness))


@rule("keyword", "disguise <keyword_cost>")
def disguise(costs: Costs) -> Abilities:
    return keyword("disguise", t.Disguise(costs))


@rule("keyword", "impending <integer> <keyword_cost>")
def impending(count: int, costs: Costs) -> Abilities:
    is_waiting = t.AllTrue((was_paid("impending"), t.Fits(THIS, t.HasCounter("time"))))
    return keyword(
        "impending",
        t.AlternativeCost(costs, "impending"),
        enters_with("time", count, was_paid("impending")),
        t.Static(t.Modify(THIS, (t.RemoveTypes(("creature",)),)), is_waiting),
        triggered(END_STEP.but(player=IS_YOU), t.RemoveCounters(THIS, "time"), is_waiting),
    )
