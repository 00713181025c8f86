"""Keywords that change how a card is cast or paid for, or that work from a hand or a graveyard."""

from __future__ import annotations

from apnap.cards.grammar.abilities.costs import Costs
from apnap.cards.grammar.abilities.paragraphs import Abilities
from apnap.cards.grammar.build import (
    CREATURE,
    END_OF_TURN,
    IS_THIS,
    IS_YOU,
    ON_FIELD,
    OPPONENT,
    THIS,
    YOU,
    all_of,
    any_of,
    cards_in,
    dying,
    entering,
    steps,
    times,
    until_end_of_turn,
)
from apnap.cards.grammar.instructions.tokens import predefined
from apnap.cards.grammar.keywords.general import flashback, keyword
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.spell_kinds import CAST, was_cast, was_paid
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.tree import casting as c
from apnap.model.tree import identity
from apnap.model.tree.identity import BESTOWED
from apnap.model.tree.keywords import ChoosesToReveal

_YOURS = all_of(ON_FIELD, t.ControlledBy(YOU))
_UNTAPPED = t.Not(t.Status("tapped"))
_READY_CREATURE = all_of(_YOURS, CREATURE, _UNTAPPED)
_CAST_THIS = CAST.but(subject=IS_THIS)
_END_STEP = t.When(EventKind.STEP, detail=TurnStep.END)
_UPKEEP = t.When(EventKind.STEP, player=IS_YOU, detail=TurnStep.UPKEEP)
_HASTE = t.Grant(t.Keyword("haste"))
_RESOLVING = t.When(EventKind.MOVE, IS_THIS, origin=Zone.STACK, destination=Zone.GRAVEYARD, tags=("resolved",))
_ON_STACK = (Zone.STACK,)
_EXILE_THIS = t.Perform(t.Move(THIS, Zone.EXILE))


def _sacrifice(test: t.Filter) -> t.Cost:
    return t.Perform(t.Sacrifice(t.Chosen(all_of(_YOURS, test))))


def _discard(test: t.Filter | None = None) -> t.Cost:
    return t.Perform(t.Discard(t.Chosen(all_of(cards_in(Zone.HAND, YOU), test))))


def _when_cast(effect: t.Effect, condition: t.Condition | None = None) -> t.Ability:
    return t.Triggered((_CAST_THIS,), effect, condition, zones=_ON_STACK)


def _at(event: t.When, effect: t.Effect) -> t.Effect:
    return t.Delayed(t.Triggered((event,), effect))


def _happened(event: t.When) -> t.Condition:
    return t.Compare(t.Happened(event), ">=", 1)


def _copied_for(name: str, costs: Costs, repeatable: bool = False) -> tuple[t.Ability, ...]:
    copies = c.CopyOnStack(THIS, t.TimesPaid(name), new_targets=True)
    return t.AdditionalCost(costs, name, repeatable), _when_cast(copies, was_paid(name))


def _sunburst(kind: str, test: t.Filter) -> t.Ability:
    return t.Static(t.Replace(entering(all_of(IS_THIS, test)), t.EntersWithCounters(kind, c.Paid("colors of mana"))))


_SHARES_A_COLOR = t.Shares("color", THIS)
_REBOUND = t.ChangeDestination(Zone.EXILE, then=_at(_UPKEEP, t.May(c.MayCast(THIS, costs=()))))
_PRINTED_CREATURE = t.Status("printed_creature")

MEANINGS: dict[str, tuple[t.Ability, ...]] = {
    "aftermath": (c.CastFrom(Zone.GRAVEYARD, "aftermath", exile_after=True, only=True),),
    "bargain": (
        t.AdditionalCost(
            (_sacrifice(any_of(t.IsType("artifact"), t.IsType("enchantment"), t.Status("token"))),), "bargain"
        ),
    ),
    "cascade": (_when_cast(c.Cascade(t.Plus((t.Stat("mana_value", THIS), -1)))),),
    "conspire": _copied_for("conspire", (t.Perform(t.Tap(t.Chosen(all_of(_READY_CREATURE, _SHARES_A_COLOR), 2, 2))),)),
    "convoke": (c.PaysWith(_READY_CREATURE, colored=True),),
    "delve": (c.PaysWith(cards_in(Zone.GRAVEYARD, YOU)),),
    "fuse": (c.Fuse(),),
    "gravestorm": (_when_cast(c.CopyOnStack(THIS, t.Happened(dying(t.IsObject())), new_targets=True)),),
    "improvise": (c.PaysWith(all_of(_YOURS, t.IsType("artifact"), _UNTAPPED)),),
    "jump-start": (c.CastFrom(Zone.GRAVEYARD, "jump-start", (_discard(),), exile_after=True),),
    "rebound": (t.Static(t.Replace(_RESOLVING, _REBOUND), was_cast(THIS, "your hand"), _ON_STACK),),
    "retrace": (c.CastFrom(Zone.GRAVEYARD, "retrace", (_discard(t.IsType("land")),)),),
    "split second": (
        t.Static(t.Forbid(CAST.but(subject=t.Not(IS_THIS))), zones=_ON_STACK),
        t.Static(t.Forbid(t.When(EventKind.ACTIVATE, without=("mana",))), zones=_ON_STACK),
    ),
    "storm": (_when_cast(c.CopyOnStack(THIS, c.CastBefore(t.Happened(CAST)), new_targets=True)),),
    "sunburst": (_sunburst("+1/+1", _PRINTED_CREATURE), _sunburst("charge", t.Not(_PRINTED_CREATURE))),
    "undaunted": (t.Static(t.CostChange(_CAST_THIS, times(-1, t.Count(t.Each(OPPONENT)))), zones=t.EVERYWHERE),),
}
phrases("keyword", {name: keyword(name, *means) for name, means in MEANINGS.items()})


# Additional costs


@rule("keyword", "buyback <keyword_cost>")
def buyback(costs: Costs) -> Abilities:
    back = t.Static(t.Replace(_RESOLVING, t.ChangeDestination(Zone.HAND)), was_paid("buyback"), _ON_STACK)
    return keyword("buyback", t.AdditionalCost(costs, "buyback"), back)


@rule("keyword", "entwine <keyword_cost>")
def entwine(costs: Costs) -> Abilities:
    return keyword("entwine", t.AdditionalCost(costs, "entwine"), c.MoreModes(was_paid("entwine"), None, None))


@rule("keyword", "escalate <keyword_cost>")
def escalate(costs: Costs) -> Abilities:
    return keyword("escalate", c.Escalate(costs))


@rule("keyword", "replicate <keyword_cost>")
def replicate(costs: Costs) -> Abilities:
    return keyword("replicate", *_copied_for("replicate", costs, repeatable=True))


@rule("keyword", "casualty <integer>")
def casualty(power: int) -> Abilities:
    victim = all_of(CREATURE, t.Measures("power", ">=", power))
    return keyword("casualty", *_copied_for("casualty", (_sacrifice(victim),)))


@rule("keyword", "offspring <keyword_cost>")
def offspring(costs: Costs) -> Abilities:
    child = t.Triggered((entering(),), t.CreateTokens(THIS, exceptions=(t.SetPT(1, 1),)), was_paid("offspring"))
    return keyword("offspring", t.AdditionalCost(costs, "offspring"), child)


@rule("keyword", "squad <keyword_cost>")
def squad(costs: Costs) -> Abilities:
    others = t.Triggered((entering(),), t.CreateTokens(THIS, t.TimesPaid("squad")), was_paid("squad"))
    return keyword("squad", t.AdditionalCost(costs, "squad", repeatable=True), others)


@rule("keyword", "splice onto <=arcane|instant or sorcery> <keyword_cost>")
def splice(onto: str, costs: Costs) -> Abilities:
    return keyword("splice", c.Splice(any_of(*map(t.IsType, onto.split(" or "))), costs))


def _gift(present: t.Effect) -> Abilities:
    promise = t.AdditionalCost((t.Perform(t.Choose("opponent")),), "gift")
    return keyword("gift", promise, t.SpellEffect(t.If(was_paid("gift"), present)))


_FISH = t.Face("Fish Token", None, "U", (), ("creature",), ("fish",), 1, 1)
phrases(
    "keyword",
    {
        "gift a card": _gift(t.Draw(1, t.ChosenPlayer())),
        "gift a food": _gift(t.CreateTokens(predefined("food"), 1, t.ChosenPlayer())),
        "gift a treasure": _gift(t.CreateTokens(predefined("treasure"), 1, t.ChosenPlayer())),
        "gift a tapped fish": _gift(t.CreateTokens(_FISH, 1, t.ChosenPlayer(), tapped=True)),
    },
)


# Alternative costs

_CAUSED_BY_A_KILLER = all_of(t.ControlledBy(YOU), any_of(t.IsType("assassin"), t.Status("commander")))
_KIN_OF_YOURS = all_of(t.ControlledBy(YOU), t.Shares("creature type", THIS))
_DISCARDED = t.When(EventKind.MOVE, IS_THIS, origin=Zone.HAND, tags=("discard",))
_PLAIN_ALTERNATIVES = {
    "disturb": t.AlternativeCost((), "disturb", Zone.GRAVEYARD),
    "escape": t.AlternativeCost((), "escape", Zone.GRAVEYARD),
    "freerunning": t.AlternativeCost(
        (),
        "freerunning",
        only_if=_happened(t.When(EventKind.DAMAGE, t.IsPlayer(), source=_CAUSED_BY_A_KILLER, tags=("combat",))),
    ),
    "mayhem": t.AlternativeCost((), "mayhem", Zone.GRAVEYARD, _happened(_DISCARDED)),
    "overload": t.AlternativeCost((), "overload"),
    "prowl": t.AlternativeCost(
        (), "prowl", only_if=_happened(t.When(EventKind.DAMAGE, t.IsPlayer(), source=_KIN_OF_YOURS, tags=("combat",)))
    ),
    "surge": t.AlternativeCost((), "surge", only_if=_happened(CAST.but(player=IS_YOU))),
}


@rule("keyword", f"<={'|'.join(_PLAIN_ALTERNATIVES)}> <keyword_cost>")
def alternative(name: str, costs: Costs) -> Abilities:
    return keyword(name, _PLAIN_ALTERNATIVES[name].but(costs=costs))


@rule("ability", "~ escapes with <counters> on it")
def escapes_with(counters: tuple[str, t.Amount]) -> Abilities:
    return (t.Static(t.Replace(entering(), t.EntersWithCounters(*counters)), was_paid("escape")),)


def _for_a_turn(name: str, costs: Costs, gains: tuple[t.Change, ...], end: t.Effect) -> Abilities:
    while_there = t.Static(t.Modify(THIS, gains), was_paid(name))
    return keyword(name, t.AlternativeCost(costs, name), while_there, c.Aftereffect(name, _at(_END_STEP, end)))


@rule("keyword", "dash <keyword_cost>")
def dash(costs: Costs) -> Abilities:
    return _for_a_turn("dash", costs, (_HASTE,), t.Move(THIS, Zone.HAND))


@rule("keyword", "blitz <keyword_cost>")
def blitz(costs: Costs) -> Abilities:
    return _for_a_turn("blitz", costs, (_HASTE, t.Grant(t.Triggered((dying(),), t.Draw()))), t.Sacrifice(THIS))


@rule("keyword", "warp <keyword_cost>")
def warp(costs: Costs) -> Abilities:
    leaves = c.Aftereffect("warp", _at(_END_STEP, c.SetAside(THIS, "warp")))
    return keyword("warp", t.AlternativeCost(costs, "warp", Zone.HAND), leaves)


@rule("keyword", "bestow <keyword_cost>")
def bestow(costs: Costs) -> Abilities:
    bestowed = t.Static(BESTOWED, was_paid("bestow"), (Zone.STACK,))  # the engine carries the effect on from there
    return keyword("bestow", t.AlternativeCost(costs, "bestow"), bestowed)


@rule("keyword", "emerge [from <type>] <keyword_cost>")
def emerge(kind: str | None, costs: Costs) -> Abilities:
    offering = t.Offering(all_of(_YOURS, t.IsType(kind or "creature")), "mana_value")
    return keyword("emerge", t.AlternativeCost((*costs, offering), "emerge"))


@rule("keyword", "harmonize <keyword_cost>")
def harmonize(costs: Costs) -> Abilities:
    offering = t.Offering(_READY_CREATURE, "power", taps=True)
    return keyword("harmonize", t.AlternativeCost((*costs, offering), "harmonize", Zone.GRAVEYARD, exile_after=True))


@rule("keyword", "web-slinging <keyword_cost>")
def web_slinging(costs: Costs) -> Abilities:
    back = t.Perform(t.Move(t.Chosen(all_of(_YOURS, CREATURE, t.Status("tapped"))), Zone.HAND))
    return keyword("web-slinging", t.AlternativeCost((*costs, back), "web-slinging"))


@rule("keyword", "sneak <keyword_cost>")
def sneak(costs: Costs) -> Abilities:
    window = t.AllTrue((YOUR_TURN, t.DuringStep((TurnStep.BLOCKERS,))))
    return keyword("sneak", t.AlternativeCost((*costs, t.ReturnAttacker()), "sneak", only_if=window))


@rule("keyword", "awaken <integer> <keyword_cost>")
def awaken(count: int, costs: Costs) -> Abilities:
    alive = t.Modify(t.Targeted(0), (t.AddTypes(("creature", "elemental")), _HASTE, t.SetPT(0, 0)))
    wake = steps(t.PutCounters(t.Target(0, all_of(_YOURS, t.IsType("land"))), "+1/+1", count), t.Apply(alive))
    return keyword("awaken", t.AlternativeCost(costs, "awaken"), t.SpellEffect(t.If(was_paid("awaken"), wake)))


@rule("keyword", "prototype <symbols> — <pt>")
def prototype(symbols: tuple[str, ...], size: tuple[t.Amount, t.Amount]) -> Abilities | None:
    power, toughness = size
    if not isinstance(power, int) or not isinstance(toughness, int):
        return None
    return keyword("prototype", c.Prototype(t.ManaCost(symbols), power, toughness))


@rule("keyword", "disguise <keyword_cost>")
def disguise(costs: Costs) -> Abilities:
    return keyword("disguise", c.Disguise(costs))


@rule("keyword", "madness <keyword_cost>")
def madness(costs: Costs) -> Abilities:
    exiled = t.Static(t.Replace(_DISCARDED.but(destination=Zone.GRAVEYARD), c.ExileForMadness()), zones=(Zone.HAND,))
    offer = t.May(c.MayCast(THIS, costs=costs, tag="madness"), otherwise=t.Move(THIS, Zone.GRAVEYARD))
    event = t.When(EventKind.MOVE, IS_THIS, destination=Zone.EXILE, tags=("madness",))
    return keyword("madness", exiled, t.Triggered((event,), offer, zones=(Zone.EXILE,)))


@rule("keyword", "miracle <keyword_cost>")
def miracle(costs: Costs) -> Abilities:
    first = t.Compare(t.Happened(t.When(EventKind.DRAW, player=IS_YOU)), "==", 1)
    offer = t.May(c.MayCast(THIS, costs=costs, tag="miracle"))
    return keyword(
        "miracle",
        t.Triggered((t.When(EventKind.DRAW, IS_THIS),), offer, provided=ChoosesToReveal(first), zones=(Zone.HAND,)),
    )


@rule("keyword", "foretell <keyword_cost>")
def foretell(costs: Costs) -> Abilities:
    price = (t.ManaCost(("2",)), t.AsSpecialAction())
    return keyword("foretell", t.Activated(price, c.SetAside(THIS, "foretell", costs), Zone.HAND, only_if=YOUR_TURN))


@rule("keyword", "plot <keyword_cost>")
def plot(costs: Costs) -> Abilities:
    price = (*costs, t.AsSpecialAction())
    return keyword("plot", t.Activated(price, c.SetAside(THIS, "plot", ()), Zone.HAND, as_sorcery=True))


_FLASHBACK = t.Grant(flashback((t.ItsManaCost(),))[0])
_SAME_COST = "the flashback cost is equal to (its|that card's) mana cost"


@rule("instruction", f"<objects> gains flashback until end of turn . {_SAME_COST}")
def gains_flashback(cards: t.Ref) -> t.Effect:
    return t.Apply(t.Modify(cards, (_FLASHBACK,)), END_OF_TURN)


@rule("statement", f"<objects> has flashback . {_SAME_COST}")
def has_flashback(cards: t.Ref) -> tuple[t.Continuous, ...]:
    return (t.Modify(cards, (_FLASHBACK,)),)


@rule("statement", "<objects> has escape . the escape cost is equal to the card's mana cost plus <cost>")
def has_escape(cards: t.Ref, costs: Costs) -> tuple[t.Continuous, ...]:
    return (t.Modify(cards, (t.Grant(alternative("escape", (t.ItsManaCost(), *costs))[0]),)),)


# Activated and triggered abilities


@rule("keyword", "crew <integer>")
def crew(power: int) -> Abilities:
    cost = t.TapForPower(all_of(_READY_CREATURE, t.Not(IS_THIS)), power)
    return keyword("crew", t.Activated((cost,), until_end_of_turn(THIS, t.AddTypes(("artifact", "creature")))))


@rule("keyword", "ninjutsu <keyword_cost>")
def ninjutsu(costs: Costs) -> Abilities:
    return keyword("ninjutsu", t.Activated((*costs, t.ReturnAttacker()), c.EnterInItsPlace(), Zone.HAND))


@rule("keyword", "unearth <keyword_cost>")
def unearth(costs: Costs) -> Abilities:
    it = t.ThisWay("moved")
    leaving = t.When(EventKind.MOVE, t.Is(it), origin=Zone.BATTLEFIELD)
    doomed = steps(
        t.Apply(t.Modify(it, (_HASTE,))),
        _at(_END_STEP, t.Move(it, Zone.EXILE)),
        t.Apply(t.Replace(leaving, t.ChangeDestination(Zone.EXILE))),
    )
    return keyword(
        "unearth", t.Activated(costs, t.Attempt(t.Move(THIS, Zone.BATTLEFIELD), doomed), Zone.GRAVEYARD, True)
    )


@rule("keyword", "<=embalm|eternalize> <keyword_cost>")
def embalm(name: str, costs: Costs) -> Abilities:
    look = (t.SetColors("W"),) if name == "embalm" else (t.SetColors("B"), t.SetPT(4, 4))
    mummy = t.CreateTokens(THIS, exceptions=(*look, identity.LoseManaCost(), t.AddTypes(("zombie",))))
    return keyword(name, t.Activated((*costs, _EXILE_THIS), mummy, Zone.GRAVEYARD, as_sorcery=True))


@rule("keyword", "transmute <keyword_cost>")
def transmute(costs: Costs) -> Abilities:
    found = t.ThisWay("chosen")
    alike = all_of(cards_in(Zone.LIBRARY, YOU), t.Measures("mana_value", "==", t.Stat("mana_value", THIS)))
    fetch = steps(t.Search(alike), t.Reveal(found), t.Move(found, Zone.HAND), t.Shuffle())
    return keyword("transmute", t.Activated((*costs, t.Perform(t.Discard(THIS))), fetch, Zone.HAND, as_sorcery=True))


@rule("keyword", "echo <keyword_cost>")
def echo(costs: Costs) -> Abilities:
    is_new = t.Fits(THIS, t.Status("new_to_its_controller"))
    return keyword("echo", t.Triggered((_UPKEEP,), t.MayPay(costs, otherwise=t.Sacrifice(THIS)), is_new))


@rule("keyword", "hideaway <integer>")
def hideaway(count: int) -> Abilities:
    return keyword("hideaway", t.Triggered((entering(),), c.Hideaway(count)))
