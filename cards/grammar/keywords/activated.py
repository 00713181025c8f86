"""Keywords that stand for activated abilities."""

from __future__ import annotations

from apnap.cards.grammar.abilities.activated import Settings
from apnap.cards.grammar.binding.placeholders import ThisIn
from apnap.cards.grammar.build import (
    CREATURE,
    END_OF_TURN,
    IS_THIS,
    ON_FIELD,
    THIS,
    YOU,
    YOUR_CREATURE,
    Abilities,
    Costs,
    all_of,
    cards_in,
    entering,
    steps,
)
from apnap.cards.grammar.keywords.parts import END_STEP, HASTE, delayed, keyword
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import find

_ATTACKED = t.Compare(t.Happened(t.When(EventKind.ATTACK, IS_THIS)), ">=", 1)
_EXILE_THIS = t.Perform(t.Move(THIS, Zone.EXILE))
_CREW = all_of(ON_FIELD, CREATURE, t.ControlledBy(YOU), t.Not(t.Status("tapped")), t.Not(IS_THIS))
_CHARGE = t.PutCounters(THIS, "charge", t.StationValue(t.ThisWay("tapped")))


@rule("keyword", "equip [<described>] <keyword_cost>")
def equip(quality: Noun | None, costs: Costs) -> Abilities | None:
    if quality and (quality.kind != "permanent" or t.IsType("planeswalker") in quality.tests):
        return None
    bearer = t.Target(0, all_of(YOUR_CREATURE, *(quality.tests if quality else ())))
    return keyword("equip", t.Activated(costs, t.Attach(THIS, bearer), as_sorcery=True))


def _from_hand(costs: Costs, effect: t.Effect) -> t.Ability:
    return t.Activated((*costs, t.Perform(t.Discard(THIS))), effect, zone=Zone.HAND)


@rule("keyword", "cycling <keyword_cost>")
def cycling(costs: Costs) -> Abilities:
    return keyword("cycling", _from_hand(costs, t.Draw()))


phrases("cycled_type", {f"{land}cycling": t.IsType(land) for land in BASIC_LAND_TYPES})
rule("cycled_type", "<supertype> landcycling")(lambda name: all_of(t.IsType(name), t.IsType("land")))
phrases("cycled_type", {f"{name}cycling": t.IsType(name) for name in ("land", "sliver", "wizard")})
phrases("cycled_type", {"artifact landcycling": all_of(t.IsType("artifact"), t.IsType("land"))})


@rule("keyword", "<cycled_type> <keyword_cost>")
def typecycling(test: t.Filter, costs: Costs) -> Abilities:
    found = t.ThisWay("chosen")
    fetch = steps(
        t.Search(all_of(cards_in(Zone.LIBRARY, YOU), test)), t.Reveal(found), t.Move(found, Zone.HAND), t.Shuffle()
    )
    return keyword("cycling", _from_hand(costs, fetch))


@rule("keyword", "reinforce <number> <keyword_cost>")
def reinforce(count: t.Amount, costs: Costs) -> Abilities:
    return keyword(
        "reinforce", _from_hand(costs, t.PutCounters(t.Target(0, all_of(ON_FIELD, CREATURE)), "+1/+1", count))
    )


@rule("keyword", "outlast <keyword_cost>")
def outlast(costs: Costs) -> Abilities:
    return keyword("outlast", t.Activated((*costs, t.TapSymbol()), t.PutCounters(THIS, "+1/+1"), as_sorcery=True))


@rule("keyword", "aura swap <keyword_cost>")
def aura_swap(costs: Costs) -> Abilities:
    card = t.Chosen(all_of(cards_in(Zone.HAND, YOU), t.IsType("aura")))
    return keyword("aura swap", t.Activated(costs, t.May(t.SwapAura(card))))


@rule("keyword", "transfigure <keyword_cost>")
def transfigure(costs: Costs) -> Abilities:
    alike = all_of(cards_in(Zone.LIBRARY, YOU), CREATURE, t.Measures("mana_value", "==", t.Stat("mana_value", THIS)))
    fetch = steps(t.Search(alike), t.Move(t.ThisWay("chosen"), Zone.BATTLEFIELD), t.Shuffle())
    return keyword("transfigure", t.Activated((*costs, t.Perform(t.Sacrifice(THIS))), fetch, as_sorcery=True))


@rule("keyword", "scavenge <keyword_cost>")
def scavenge(costs: Costs) -> Abilities:
    growth = t.PutCounters(t.Target(0, all_of(ON_FIELD, CREATURE)), "+1/+1", t.PowerAsActivated())
    exiled = t.Perform(t.Move(THIS, Zone.EXILE))
    return keyword("scavenge", t.Activated((*costs, exiled), growth, zone=Zone.GRAVEYARD, as_sorcery=True))


@rule("ability", "<=boast|exhaust> — <costs> : <effect> [. <activation_rule>]")
def limited(name: str, costs: Costs, effect: t.Effect, settings: Settings | None) -> Abilities | None:
    if name == "boast":
        ability = None if settings else t.Activated(costs, effect, only_if=_ATTACKED, per_turn=1)
    else:
        ability = t.Activated((*costs, t.OnlyOnce()), effect).but(**dict(settings or ()))
    return (t.Keyword(name, (ability,)),) if ability else None


@rule("ability", "forecast — <costs> : <effect>")
def forecast(costs: Costs, effect: t.Effect) -> Abilities | None:
    window = t.AllTrue((YOUR_TURN, t.DuringStep((TurnStep.UPKEEP,))))
    ability = t.Activated(costs, effect, only_if=window, per_turn=1)
    return (t.Keyword("forecast", (ability,)),) if ThisIn(Zone.HAND) in find(ability, ThisIn) else None


@rule("keyword", "ninjutsu <keyword_cost>")
def ninjutsu(costs: Costs) -> Abilities:
    return keyword("ninjutsu", t.Activated((*costs, t.ReturnAttacker()), t.EnterInItsPlace(), Zone.HAND))


@rule("keyword", "unearth <keyword_cost>")
def unearth(costs: Costs) -> Abilities:
    it = t.ThisWay("moved")
    leaving = t.When(EventKind.MOVE, t.Is(it), origin=Zone.BATTLEFIELD)
    doomed = steps(
        t.Apply(t.Modify(it, (HASTE,))),
        delayed(END_STEP, t.Move(it, Zone.EXILE)),
        t.Apply(t.Replace(leaving, t.ChangeDestination(Zone.EXILE))),
    )
    return keyword(
        "unearth", t.Activated(costs, t.Attempt(t.Move(THIS, Zone.BATTLEFIELD), doomed), Zone.GRAVEYARD, True)
    )


@rule("keyword", "<=embalm|eternalize> <keyword_cost>")
def embalm(name: str, costs: Costs) -> Abilities:
    look = (t.SetColors("W"),) if name == "embalm" else (t.SetColors("B"), t.SetPT(4, 4))
    mummy = t.CreateTokens(THIS, exceptions=(*look, t.LoseManaCost(), t.AddTypes(("zombie",))))
    return keyword(name, t.Activated((*costs, _EXILE_THIS), mummy, Zone.GRAVEYARD, as_sorcery=True))


@rule("keyword", "transmute <keyword_cost>")
def transmute(costs: Costs) -> Abilities:
    found = t.ThisWay("chosen")
    alike = all_of(cards_in(Zone.LIBRARY, YOU), t.Measures("mana_value", "==", t.Stat("mana_value", THIS)))
    fetch = steps(t.Search(alike), t.Reveal(found), t.Move(found, Zone.HAND), t.Shuffle())
    return keyword("transmute", t.Activated((*costs, t.Perform(t.Discard(THIS))), fetch, Zone.HAND, as_sorcery=True))


@rule("keyword", "level up <keyword_cost>")
def level_up(costs: Costs) -> Abilities:
    return keyword("level up", t.Activated(costs, t.PutCounters(THIS, "level"), as_sorcery=True))


phrases(
    "keyword",
    {"station": keyword("station", t.Activated((t.Perform(t.Tap(t.Chosen(_CREW))),), _CHARGE, as_sorcery=True))},
)


@rule("statement", "each <noun> stations permanents using its toughness rather than its power")
def stations_by_toughness(noun: Noun) -> tuple[t.Continuous, ...] | None:
    who = noun.located()
    return (t.StationsByToughness(who),) if who and noun.kind == "permanent" else None


@rule("keyword", "reconfigure <keyword_cost>")
def reconfigure(costs: Costs) -> Abilities:
    """Types change before abilities are lost, so it stays no creature without the keyword too (702.151b)."""
    attached = t.Fits(THIS, t.AttachedTo(t.Each(all_of(ON_FIELD, CREATURE))))
    bearer = t.Target(0, all_of(YOUR_CREATURE, t.Not(IS_THIS)))
    return keyword(
        "reconfigure",
        t.Activated(costs, t.Attach(THIS, bearer), as_sorcery=True),
        t.Activated(costs, t.Unattach(THIS), as_sorcery=True, only_if=attached),
        t.Static(t.Modify(THIS, (t.RemoveTypes(("creature",)),)), t.Exists(t.Host())),
    )


@rule("keyword", "encore <keyword_cost>")
def encore(costs: Costs) -> Abilities:
    tokens = t.ThisWay("created")
    sent = t.Require(t.When(EventKind.ATTACK, t.Is(t.Role("each")), source=t.Is(t.Role("opponent"))))
    effect = steps(
        t.CopiesForOpponents(t.CreateTokens(THIS), t.Apply(sent, END_OF_TURN)),
        t.Apply(t.Modify(tokens, (HASTE,))),
        delayed(END_STEP, t.Sacrifice(tokens)),
    )
    return keyword("encore", t.Activated((*costs, _EXILE_THIS), effect, Zone.GRAVEYARD, as_sorcery=True))


@rule("keyword", "commander ninjutsu <keyword_cost>")
def commander_ninjutsu(costs: Costs) -> Abilities:
    """702.49d."""
    ability = t.Activated((*costs, t.ReturnAttacker()), t.EnterInItsPlace(), Zone.HAND)
    return keyword("ninjutsu", ability, ability.but(zone=Zone.COMMAND))


@rule("ability", "power-up — <costs> : <effect>")
def power_up(costs: Costs, effect: t.Effect) -> Abilities | None:
    """The search for ways to pay knows no mana ability with such a cost."""
    if any(find(effect, kind) for kind in (t.AddMana, t.AddManaOfType)):
        return None
    is_new = t.Compare(t.Happened(entering()), ">=", 1)
    return keyword("power-up", t.Activated((*costs, t.OnlyOnce(), t.LessItsManaCost(is_new)), effect))
