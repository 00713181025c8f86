"""Seeds for the kinds of node that no bundled scenario has, or that only a particular play brings out.

With these the starter set is enough to reach every kind. They are varied as the bundled scenarios are.
"""

from apnap.model import tree as t
from apnap.model.card import Card

from .games import Game

_NAME = "Curio"
_THIS, _YOU, _ON_FIELD = t.Is(t.This()), t.Is(t.You()), t.InZone("battlefield")
_CREATURE = t.AllOf((_ON_FIELD, t.IsType("creature")))
_FREE = (t.ManaCost(("0",)),)
_USE = {"activate": _NAME}
_FIGHT = ({"attack": [[_NAME, "B"]]}, {"block": "any"}, {"advance": "combat_damage"})
_ATTACK = ({"attack": [[_NAME, "B"]]},)
_NEXT_TURN = ({"advance": "upkeep"},)
_FOOD = t.Face("Food Token", types=("artifact",), subtypes=("food",))


def _game(ability, play, status=(), step="main1", **side):
    """A has a creature with the ability, and B has a creature too."""
    face = t.Face(_NAME, ("1",), types=("creature",), power=2, toughness=2, abilities=ability)
    mine = {zone: [{"card": name} for name in held] if zone != "mana" else held for zone, held in side.items()}
    mine["battlefield"] = [{"card": _NAME, **dict(status)}, *mine.get("battlefield", ())]
    board = {"A": mine, "B": {"battlefield": [{"card": "Grizzly Bears", "tapped": step == "end"}]}}
    return Game({"step": step, "board": board, "play": list(play)}, (Card(_NAME, (face,)),))


def _static(effect, play, *also, **others):
    return _game((t.Static(effect), *also), play, **others)


def _activated(effect, play=(_USE,), costs=_FREE, **others):
    return _game((t.Activated(costs, effect),), play, **others)


def _on(event, effect, play):
    return _game((t.Triggered((t.When(event, _THIS),), effect),), play)


def _in_combat():
    yield from (_static(kind(_THIS), _FIGHT) for kind in (t.AssignsNothing, t.MayAssignAsUnblocked, t.Goaded))
    yield _static(t.NeedsCompany(t.When("attack", _THIS)), [{"attack": "any"}], battlefield=["Memnite"])
    swampwalk = t.Keyword("landwalk", quality=t.IsType("swamp"))
    yield _static(t.IgnoresLandwalk(_ON_FIELD, t.IsType("swamp")), _FIGHT, swampwalk)
    is_weak = t.Satisfies(t.Compare(t.Stat("life", t.WouldDefend(t.Candidate())), "<", 10))
    yield _static(t.Forbid(t.When("attack", _THIS, source=is_weak)), _ATTACK)
    for test in (t.BlockedBy(t.This()), t.FightingAlone("attacking"), t.LastAttachedTo(t.This())):
        yield _on("attack", t.PutCounters(t.Each(t.AllOf((_ON_FIELD, test))), "+1/+1"), _ATTACK)
    yield _on("attack", t.GainLife(t.PowerAttackedWith()), _ATTACK)


def _between_turns():
    tapped = {"status": {"tapped": True}, "step": "end"}
    yield _static(t.MayStayTapped(_CREATURE), _NEXT_TURN, **tapped)
    yield _static(t.UntapLimit(t.IsPlayer(), _CREATURE, 0), _NEXT_TURN, **tapped)
    yield _static(t.UntapsWithOthers(_THIS), _NEXT_TURN, **tapped)
    yield _static(t.HandSize(_YOU, 1), _NEXT_TURN, step="end", hand=["Forest", "Shock"])
    yield _activated(t.SetTime("day"))


def _about_mana():
    yield _activated(t.AddEachType(t.ColorsAmong(t.Each(_CREATURE))), costs=(t.TapSymbol(),))
    yield _activated(t.Steps((t.ColorNamedBy(t.Each(t.Opponent(t.You()))), t.AddManaOfType(t.ChosenColor()))))
    recolor = t.Replace(t.When("mana", tags=("tapped_for_mana",)), t.Recolor(t.TheseTypes("UB")))
    yield _static(recolor, [{"activate": "Forest"}], battlefield=["Forest"])
    for terms in (t.XAtLeast(1), t.XPaidWith("B")):
        yield _activated(t.GainLife(t.X()), costs=(t.ManaCost(("X",)), terms), mana="BG")
    yield _activated(t.MayPay((t.ManaCost(("1",)), t.Compulsory()), otherwise=t.LoseLife(2)), mana="G")


def _about_activating():
    yield _activated(t.GainLife(1), (_USE, _USE), (*_FREE, t.OnlyOnce()))
    hasty = t.AsThoughHasty(t.When("activate", player=_YOU))
    yield _static(hasty, [_USE], t.Activated((t.TapSymbol(),), t.GainLife(1)), status={"sick": True})
    exhaust = t.Keyword("exhaust", (t.Activated((*_FREE, t.OnlyOnce()), t.GainLife(1)),))
    yield _static(t.RenewsExhaust(), [_USE, *_NEXT_TURN, _USE], exhaust, step="end")


def _about_events():
    hit = {"damage": "A", "amount": 2, "from": "Grizzly Bears"}
    yield _static(t.Replace(t.When("damage", _YOU), t.Also(t.Draw())), [hit])
    yield _activated(t.DividedShields(2, t.Target(0, t.IsPlayer(), 1, 2)), (_USE, hit))
    arrival = t.When("move", t.IsType("land"), destination="battlefield")
    yield _static(t.Replace(arrival, t.EntersUntapped()), [{"land": "Azorius Guildgate"}], hand=["Azorius Guildgate"])
    for how in (t.SwapTokens(("food",), (_FOOD, _FOOD)), t.OneMoreToken(_FOOD)):
        made = t.Activated(_FREE, t.CreateTokens(_FOOD))
        yield _static(t.Replace(t.When("create_tokens", detail="food"), how), [_USE], made)
    drew = t.Compare(t.Happened(t.When("draw", player=t.Is(t.Candidate()))), ">=", 1)
    yield _activated(t.GainLife(t.PlayersOfWhom(t.IsPlayer(), drew)), ({"draw": "B"}, _USE))
    yield _activated(t.Discard(t.Each(t.InZone("hand"))), hand=["Basking Rootwalla"])


def _about_cards():
    yield _activated(t.Tap(t.Each(t.AllOf((_ON_FIELD, t.SharesTypeWithHostOf(t.This(), ("creature",)))))))
    yield from (_static(kind(_YOU), [{"draw": "A"}]) for kind in (t.HandsRevealed, t.SeesTop))
    yield _game((), [{"cast": "Stomp", "targets": ["B"]}], mana="RR", hand=["Bonecrusher Giant"])


def seeds():
    groups = (_in_combat, _between_turns, _about_mana, _about_activating, _about_events, _about_cards)
    return [game for group in groups for game in group()]
