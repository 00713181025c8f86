"""Keyword abilities (702): those that the engine knows by name, and those that stand for other abilities."""

from __future__ import annotations

from apnap.cards.grammar.abilities.costs import Costs
from apnap.cards.grammar.abilities.paragraphs import Abilities, defining
from apnap.cards.grammar.binding.placeholders import Mention
from apnap.cards.grammar.build import (
    CREATURE,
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
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.restrictions import cannot_be_blocked, cannot_block
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Until, Zone
from apnap.model.mana import BASIC_LAND_TYPES, COLORS
from apnap.model.tree.casting import Paid
from apnap.model.tree.keywords import PowerAsActivated, SwapAura
from apnap.model.types import CREATURE_TYPES

_PLAIN = sorted(t.NATIVE_KEYWORDS - {"enchant", "landwalk", "protection"})
_SUBJECT = t.Role("subject")
_ATTACKS = t.When(EventKind.ATTACK, subject=IS_THIS)
_UPKEEP = t.When(EventKind.STEP, player=IS_YOU, detail=TurnStep.UPKEEP)
_YOUR_CREATURE = all_of(ON_FIELD, CREATURE, t.ControlledBy(YOU))
_ARTIFACT = t.IsType("artifact")
_OWN_POWER = t.Stat("power", THIS)


def keyword(name: str, *means: t.Ability) -> Abilities:
    return (t.Keyword(name, means),)


def _on(event: t.When, effect: t.Effect, condition: t.Condition | None = None) -> t.Ability:
    return t.Triggered((event,), effect, condition)


def _enters_with(kind: str, count: t.Amount, condition: t.Condition | None = None) -> t.Ability:
    return t.Static(t.Replace(entering(), t.EntersWithCounters(kind, count)), condition)


same("ability", "<keywords>")
same("keywords", "<keyword>")
rule("keywords", "<keywords> (,|;) <keyword>")(lambda first, second: first + second)
same("keyword_name", f"<={'|'.join(_PLAIN)}|shadow>")
rule("keyword", f"<={'|'.join(_PLAIN)}>")(keyword)


# Keywords with a quality


@rule("keyword", "enchant <noun>")
def enchant(noun: Noun) -> Abilities | None:
    return (t.Keyword("enchant", quality=noun.located()),) if noun.kind == "permanent" else None


rule("keyword", "enchant <player_noun>")(lambda player: (t.Keyword("enchant", quality=player),))
same("quality", "<color_quality>")
rule("quality", "<types>")(t.IsType)
phrases("quality", {"everything": any_of(t.IsObject(), t.IsPlayer()), "the chosen color": t.HasChosen("color")})


@rule(
    "keyword",
    "<=protection|hexproof> from <quality>",
    "<=protection|hexproof> from <quality> and from <quality>",
    "<=protection|hexproof> from <quality> , from <quality> , and from <quality>",
)
def protection(name: str, *qualities: t.Filter) -> Abilities:
    return tuple(t.Keyword(name, quality=quality) for quality in qualities)


phrases("keyword", {"protection from (all colors|each color)": protection("protection", *map(t.IsColor, COLORS))})
phrases("keyword", {f"{land}walk": (t.Keyword("landwalk", quality=t.IsType(land)),) for land in BASIC_LAND_TYPES})


# Keywords that stand alone


def _evades_all_but(blockers: t.Filter) -> t.Ability:
    return t.Static(cannot_be_blocked(IS_THIS, all_of(ON_FIELD, t.Not(blockers))))


def _returns_with(counter: str) -> t.Ability:
    back = t.Move(THIS, Zone.BATTLEFIELD, owners_control=True, counters=((counter, 1),))
    return _on(dying(), back, t.Compare(t.CountersOn(_SUBJECT, counter), "==", 0))


_SHADOW = t.HasKeyword("shadow")
_SHARES_A_COLOR = any_of(*(all_of(t.IsColor(c), t.Satisfies(t.Fits(THIS, t.IsColor(c)))) for c in COLORS))
_OTHER_ATTACKERS = all_of(ON_FIELD, CREATURE, t.Status("attacking"), t.Not(IS_THIS))
_GERM = t.Face("Phyrexian Germ Token", None, "B", (), ("creature",), ("phyrexian", "germ"), 0, 0)
_IS_BIGGER = t.AnyTrue(tuple(t.Compare(t.Stat(s, _SUBJECT), ">", t.Stat(s, THIS)) for s in ("power", "toughness")))
_OUTGROWS = t.AllTrue((t.Fits(THIS, CREATURE), t.Fits(_SUBJECT, CREATURE), _IS_BIGGER))  # 702.100c
_WEAKER_ATTACKER = all_of(ON_FIELD, CREATURE, t.Status("attacking"), t.Measures("power", "<", _OWN_POWER))

MEANINGS: dict[str, tuple[t.Ability, ...]] = {
    "battle cry": (_on(_ATTACKS, until_end_of_turn(t.Each(_OTHER_ATTACKERS), t.AddPT(1, 0))),),
    "changeling": (defining(t.AddTypes(tuple(sorted(CREATURE_TYPES)))),),
    "devoid": (defining(t.SetColors("")),),
    "evolve": (_on(entering(all_of(CREATURE, t.ControlledBy(YOU))), t.PutCounters(THIS, "+1/+1"), _OUTGROWS),),
    "exalted": (
        _on(
            t.When(EventKind.ATTACK, subject=_YOUR_CREATURE, tags=("alone",)),
            until_end_of_turn(_SUBJECT, t.AddPT(1, 1)),
        ),
    ),
    "extort": (
        _on(
            t.When(EventKind.CAST, player=IS_YOU),
            t.MayPay(
                (t.ManaCost(("W/B",)),),
                steps(t.LoseLife(1, t.Each(OPPONENT)), t.GainLife(t.AmountThisWay("life_lost"))),
            ),
        ),
    ),
    "fear": (_evades_all_but(any_of(_ARTIFACT, t.IsColor("B"))),),
    "flanking": (
        _on(
            t.When(EventKind.BLOCK, subject=all_of(ON_FIELD, t.Not(t.HasKeyword("flanking"))), source=IS_THIS),
            until_end_of_turn(_SUBJECT, t.AddPT(-1, -1)),
        ),
    ),
    "horsemanship": (_evades_all_but(t.HasKeyword("horsemanship")),),
    "ingest": (
        _on(
            t.When(EventKind.DAMAGE, subject=t.IsPlayer(), source=IS_THIS, tags=("combat",)),
            t.Move(t.TopOfLibrary(_SUBJECT), Zone.EXILE),
        ),
    ),
    "intimidate": (_evades_all_but(any_of(_ARTIFACT, _SHARES_A_COLOR)),),
    "living weapon": (_on(entering(), steps(t.CreateTokens(_GERM), t.Attach(THIS, t.ThisWay("created")))),),
    "mentor": (_on(_ATTACKS, t.PutCounters(t.Target(0, _WEAKER_ATTACKER), "+1/+1")),),
    "partner": (t.BeforeTheGame("partner"),),
    "choose a background": (t.BeforeTheGame("choose a background"),),
    "doctor's companion": (t.BeforeTheGame("doctor's companion"),),
    "persist": (_returns_with("-1/-1"),),
    "prowess": (
        _on(t.When(EventKind.CAST, subject=t.Not(CREATURE), player=IS_YOU), until_end_of_turn(THIS, t.AddPT(1, 1))),
    ),
    "shadow": (_evades_all_but(_SHADOW), t.Static(cannot_block(IS_THIS, all_of(ON_FIELD, t.Not(_SHADOW))))),
    "skulk": (t.Static(cannot_be_blocked(IS_THIS, t.Measures("power", ">", _OWN_POWER))),),
    "undying": (_returns_with("+1/+1"),),
}
phrases("keyword", {name: keyword(name, *means) for name, means in MEANINGS.items()})


# Keywords with a number


@rule("keyword", "bushido <integer>")
def bushido(size: int) -> Abilities:
    events = (t.When(EventKind.BLOCKS, subject=IS_THIS), t.When(EventKind.BLOCKED, subject=IS_THIS))
    return keyword("bushido", t.Triggered(events, until_end_of_turn(THIS, t.AddPT(size, size))))


@rule("keyword", "afflict <integer>")
def afflict(life: int) -> Abilities:
    return keyword("afflict", _on(t.When(EventKind.BLOCKED, subject=IS_THIS), t.LoseLife(life, t.DefendingPlayer())))


@rule("keyword", "annihilator <integer>")
def annihilator(count: int) -> Abilities:
    victims = t.Chosen(all_of(ON_FIELD, t.ControlledBy(t.Role("chooser"))), count, count, t.DefendingPlayer())
    return keyword("annihilator", _on(_ATTACKS, t.Sacrifice(victims, t.DefendingPlayer())))


@rule("keyword", "afterlife <integer>")
def afterlife(count: int) -> Abilities:
    spirit = t.Face("Spirit Token", None, "WB", (), ("creature",), ("spirit",), 1, 1, abilities=keyword("flying"))
    return keyword("afterlife", _on(dying(), t.CreateTokens(spirit, count)))


@rule("keyword", "soulshift <integer>")
def soulshift(most: int) -> Abilities:
    spirit = all_of(cards_in(Zone.GRAVEYARD, YOU), t.IsType("spirit"), t.Measures("mana_value", "<=", most))
    return keyword("soulshift", _on(dying(), t.May(t.Move(t.Target(0, spirit), Zone.HAND))))


phrases("modular_count", {"— sunburst": Paid("colors of mana")})  # 702.44c


@rule("keyword", "modular <integer>", "modular <modular_count>")
def modular(count: t.Amount) -> Abilities:
    heir = t.Target(0, all_of(ON_FIELD, _ARTIFACT, CREATURE))
    bequest = t.May(t.PutCounters(heir, "+1/+1", t.CountersOn(_SUBJECT, "+1/+1")))
    return keyword("modular", _enters_with("+1/+1", count), _on(dying(), bequest))


@rule("keyword", "bloodthirst <integer>")
def bloodthirst(count: int) -> Abilities:
    bled = t.Compare(t.Happened(t.When(EventKind.DAMAGE, subject=OPPONENT)), ">=", 1)
    return keyword("bloodthirst", _enters_with("+1/+1", count, bled))


@rule("keyword", "fabricate <integer>")
def fabricate(count: int) -> Abilities:
    servo = t.Face("Servo Token", None, "", (), ("artifact", "creature"), ("servo",), 1, 1)
    choice = t.May(t.PutCounters(THIS, "+1/+1", count), otherwise=t.CreateTokens(servo, count))
    return keyword("fabricate", _on(entering(), choice))


@rule("keyword", "fading <integer>")
def fading(count: int) -> Abilities:
    fade = t.Attempt(t.RemoveCounters(THIS, "fade"), otherwise=t.Sacrifice(THIS))
    return keyword("fading", _enters_with("fade", count), _on(_UPKEEP, fade))


# Keywords with a cost


@rule("keyword", "equip [<described>] <keyword_cost>")
def equip(quality: Noun | None, costs: Costs) -> Abilities | None:
    if quality and (quality.kind != "permanent" or t.IsType("planeswalker") in quality.tests):
        return None
    bearer = t.Target(0, all_of(_YOUR_CREATURE, *(quality.tests if quality else ())))
    return keyword("equip", t.Activated(costs, t.Attach(THIS, bearer), as_sorcery=True))


def _from_hand(costs: Costs, effect: t.Effect) -> t.Ability:
    return t.Activated((*costs, t.Perform(t.Discard(THIS))), effect, zone=Zone.HAND)


@rule("keyword", "cycling <keyword_cost>")
def cycling(costs: Costs) -> Abilities:
    return keyword("cycling", _from_hand(costs, t.Draw()))


phrases("cycled_type", {f"{land}cycling": t.IsType(land) for land in BASIC_LAND_TYPES})
phrases("cycled_type", {"basic landcycling": all_of(t.IsType("basic"), t.IsType("land"))})
phrases("cycled_type", {f"{name}cycling": t.IsType(name) for name in ("land", "sliver", "wizard")})
phrases("cycled_type", {"artifact landcycling": all_of(_ARTIFACT, t.IsType("land"))})


@rule("keyword", "<cycled_type> <keyword_cost>")
def typecycling(test: t.Filter, costs: Costs) -> Abilities:
    found = t.ThisWay("chosen")
    fetch = steps(
        t.Search(all_of(cards_in(Zone.LIBRARY, YOU), test)), t.Reveal(found), t.Move(found, Zone.HAND), t.Shuffle()
    )
    return keyword("cycling", _from_hand(costs, fetch))


@rule("keyword", "reinforce <integer> <keyword_cost>")
def reinforce(count: int, costs: Costs) -> Abilities:
    return keyword(
        "reinforce", _from_hand(costs, t.PutCounters(t.Target(0, all_of(ON_FIELD, CREATURE)), "+1/+1", count))
    )


@rule("keyword", "outlast <keyword_cost>")
def outlast(costs: Costs) -> Abilities:
    return keyword("outlast", t.Activated((*costs, t.TapSymbol()), t.PutCounters(THIS, "+1/+1"), as_sorcery=True))


@rule("keyword", "aura swap <keyword_cost>")
def aura_swap(costs: Costs) -> Abilities:
    card = t.Chosen(all_of(cards_in(Zone.HAND, YOU), t.IsType("aura")))
    return keyword("aura swap", t.Activated(costs, t.May(SwapAura(card))))


@rule("keyword", "transfigure <keyword_cost>")
def transfigure(costs: Costs) -> Abilities:
    alike = all_of(cards_in(Zone.LIBRARY, YOU), CREATURE, t.Measures("mana_value", "==", t.Stat("mana_value", THIS)))
    fetch = steps(t.Search(alike), t.Move(t.ThisWay("chosen"), Zone.BATTLEFIELD), t.Shuffle())
    return keyword("transfigure", t.Activated((*costs, t.Perform(t.Sacrifice(THIS))), fetch, as_sorcery=True))


@rule("keyword", "<=kicker|multikicker> <keyword_cost>")
def kicker(name: str, costs: Costs) -> Abilities:
    return keyword("kicker", t.AdditionalCost(costs, "kicker", repeatable=name == "multikicker"))


@rule("keyword", "kicker <symbols> and/or <symbols>")
def two_kickers(*costs: tuple[str, ...]) -> Abilities:
    return keyword("kicker", *(t.AdditionalCost((t.ManaCost(each),), kicker_tag(each)) for each in costs))


def kicker_tag(symbols: tuple[str, ...]) -> str:
    return "kicker " + "".join(f"{{{symbol}}}" for symbol in symbols)


@rule("keyword", "flashback <keyword_cost>")
def flashback(costs: Costs) -> Abilities:
    return keyword("flashback", t.AlternativeCost(costs, "flashback", Zone.GRAVEYARD, exile_after=True))


@rule("keyword", "evoke <keyword_cost>")
def evoke(costs: Costs) -> Abilities:
    gone = _on(entering(), t.Sacrifice(THIS, t.ControllerOf(THIS)), t.Compare(t.TimesPaid("evoke"), ">=", 1))
    return keyword("evoke", t.AlternativeCost(costs, "evoke"), gone)


@rule("keyword", "spectacle <keyword_cost>")
def spectacle(costs: Costs) -> Abilities:
    hurt = t.Compare(t.Happened(t.When(EventKind.LOSE_LIFE, player=OPPONENT)), ">=", 1)
    return keyword("spectacle", t.AlternativeCost(costs, "spectacle", only_if=hurt))


@rule("keyword", "<=morph|megamorph> <keyword_cost>")
def morph(name: str, costs: Costs) -> Abilities:
    return keyword("morph", t.Morph(costs, counter=name == "megamorph"))


@rule("keyword", "ward <keyword_cost>")
def ward(costs: Costs) -> Abilities:
    tax = t.MayPay(costs, otherwise=t.CounterSpell(t.Role("source")), who=t.Role("player"))
    return keyword("ward", _on(t.When(EventKind.TARGET, subject=IS_THIS, player=OPPONENT), tax))


@rule("keyword", "affinity for <described>")
def affinity(noun: Noun) -> Abilities | None:
    if noun.kind != "permanent" or not noun.plural:
        return None
    saving = times(-1, t.Count(t.Each(all_of(ON_FIELD, *noun.tests, t.ControlledBy(YOU)))))
    return keyword(
        "affinity", t.Static(t.CostChange(t.When(EventKind.CAST, subject=IS_THIS), saving), zones=t.EVERYWHERE)
    )


def _several(action: t.Effect, count: t.Amount) -> t.Effect | None:
    """The sacrifice of one permanent, made of so many."""
    if not isinstance(action, t.Sacrifice):
        return None
    what = action.what.ref if isinstance(action.what, Mention) else action.what
    if not isinstance(what, t.Chosen) or (what.least, what.most) != (1, 1):
        return None
    return action.but(what=what.but(least=count, most=count))


@rule("keyword", "cumulative upkeep <symbol> or <symbol>")
def cumulative_upkeep_of_either(one: str, other: str) -> Abilities | None:
    """A choice of colour for each age counter is what a hybrid symbol gives."""
    hybrid = "/".join((one, other))
    return cumulative_upkeep((t.ManaCost((hybrid,)),)) if {one, other} <= set("WUBRG") else None


phrases("upkeep_draw", {"— draw a card": (t.Perform(t.Draw(1, YOU)),)})


@rule("keyword", "cumulative upkeep <keyword_cost>", "cumulative upkeep <upkeep_draw>")
def cumulative_upkeep(costs: Costs) -> Abilities | None:
    age = t.CountersOn(THIS, "age")
    owed: list[t.Cost] = []
    for cost in costs:
        if isinstance(cost, t.ManaCost):
            owed.append(cost.but(times=times(cost.times, age)))
        elif isinstance(cost, t.PayLife):
            owed.append(t.PayLife(times(cost.amount, age)))
        elif isinstance(cost, t.Perform) and (sacrifices := _several(cost.action, age)):
            owed.append(t.Perform(sacrifices))
        elif isinstance(cost, t.Perform) and isinstance(cost.action, t.Draw):
            owed.append(t.Perform(t.Repeat(times=age, effect=cost.action)))
        else:
            return None
    upkeep = steps(t.PutCounters(THIS, "age"), t.MayPay(tuple(owed), otherwise=t.Sacrifice(THIS)))
    return keyword("cumulative upkeep", _on(_UPKEEP, upkeep, t.Fits(THIS, ON_FIELD)))


@rule("keyword", "suspend <integer> <keyword_cost>")
def suspend(count: int | None, costs: Costs) -> Abilities:
    exiled = t.Fits(THIS, t.InZone(Zone.EXILE))
    suspended = t.Fits(THIS, all_of(t.InZone(Zone.EXILE), t.HasCounter("time")))
    tick = t.Triggered((_UPKEEP,), t.RemoveCounters(THIS, "time"), suspended, zones=(Zone.EXILE,))
    haste = t.Apply(
        t.Modify(THIS, (t.Grant(t.Keyword("haste")),)),
        t.Duration(Until.IT_IS_FALSE_THAT, t.Fits(THIS, t.ControlledBy(YOU))),
    )
    release = t.Triggered(
        (t.When(EventKind.REMOVE_COUNTERS, subject=IS_THIS, detail="time"),),
        t.CastFree(THIS, then=t.If(t.Fits(THIS, CREATURE), haste)),
        exiled,
        provided=t.Compare(t.CountersOn(THIS, "time"), "==", 0),
        zones=(Zone.EXILE,),
    )
    return keyword("suspend", t.Suspend(count, costs), tick, release)


@rule("keyword", "suspend x <keyword_cost> . x can't be 0")
def suspend_x(costs: Costs) -> Abilities:
    return suspend(None, costs)


@rule("keyword", "scavenge <keyword_cost>")
def scavenge(costs: Costs) -> Abilities:
    growth = t.PutCounters(t.Target(0, all_of(ON_FIELD, CREATURE)), "+1/+1", PowerAsActivated())
    exiled = t.Perform(t.Move(THIS, Zone.EXILE))
    return keyword("scavenge", t.Activated((*costs, exiled), growth, zone=Zone.GRAVEYARD, as_sorcery=True))
