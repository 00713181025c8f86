"""Openings in which several triggers or copies, most of them with targets, resolve among onlookers at a table of three.

Their short cuts turn on what the claims read. So such a game is also judged by claims: for each of a few random
expressions, the fast engine must prove just the values that the reference finds, and refute a twin that leaves one out.
"""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from apnap.game.shortcuts.triggers import life_races, many_triggers, tallies, unseen_triggers
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.node import descendants
from apnap.notation.loading import from_mapping
from apnap.verify.check import check
from apnap.verify.exploration import replay
from apnap.verify.outcomes import outcomes

from . import oracles
from .drafts import Draft
from .oracles import Judgement, Status

_YOU, _THIS, _IT = t.You(), t.This(), t.Role("subject")
_CREATURE = t.IsType("creature")
_IN_PLAY = t.AllOf((t.InZone("battlefield"), _CREATURE))
_OWN = t.Each(t.AllOf((*_IN_PLAY.parts, t.ControlledBy(_YOU))))
_FOES = t.Each(t.AllOf((t.IsPlayer(), t.Opponent(_YOU))))
_A_PLAYER, _A_CREATURE = t.Target(0, t.IsPlayer()), t.Target(0, _IN_PLAY)
_ANYTHING = t.Target(0, t.AnyOf((_IN_PLAY, t.IsPlayer())))
_LIFE, _GAIN = t.Stat("life", _YOU), t.GainLife(1)
_DIES = t.When("move", _CREATURE, origin="battlefield", destination="graveyard")
_ENTERS = t.When("move", _CREATURE, destination="battlefield")
_MILLED = t.When("move", _CREATURE, origin="library", destination="graveyard")


def _token(name, *abilities, toughness=1):
    return t.CreateTokens(t.Face(name, types=("creature",), power=1, toughness=toughness, abilities=abilities))


def _on(when, effect, **how):
    return t.Triggered((t.When(when) if isinstance(when, str) else when,), effect, **how)


def _while(condition, *changes):
    return t.Static(t.Modify(_THIS, changes), condition)


_AIMED = (
    *(t.Steps((t.LoseLife(1, _A_PLAYER), _GAIN)), t.Damage(_THIS, 1, _ANYTHING), t.LoseLife(1, _A_PLAYER)) * 3,
    *(t.Mill(1, _A_PLAYER), t.Draw(1, _A_PLAYER), t.May(t.LoseLife(2, _A_PLAYER)), t.Damage(_THIS, 1, _A_CREATURE)),
    *(t.Steps((t.Damage(_THIS, 1, _A_CREATURE), _GAIN)), t.PutCounters(_A_CREATURE, "+1/+1"), t.Destroy(_A_CREATURE)),
    *(t.GainLife(t.Stat("life", _A_PLAYER)), t.GainLife(t.Stat("toughness", _A_CREATURE))),
    t.Steps((t.LoseLife(1, _A_PLAYER), t.If(t.Compare(t.Stat("life", t.Targeted(0)), "==", 2), _GAIN))),
)
_UNAIMED = (
    *(_GAIN, t.LoseLife(1, _FOES), t.Damage(_THIS, 1, _FOES), t.Draw(), t.Mill(1), t.May(t.Draw()), t.May(_GAIN)),
    *(_token("Imp"), _token("Wisp", toughness=0), _token("Monk", _on("gain_life", t.LoseLife(1, _FOES)))),
    *(t.GainLife(t.Count(_OWN)), t.PutCounters(_OWN, "+1/+1"), t.PutCounters(_THIS, "+1/+1"), t.AddMana(("G", "U"))),
    *(t.Damage(_THIS, 1, t.Each(_IN_PLAY)), t.If(t.Compare(_LIFE, ">", 3), t.LoseLife(1, _FOES))),
    t.OneOf((_GAIN, _token("Imp"))),
    t.GainLife(t.Count(t.Each(t.AllOf((t.InZone("graveyard"), _CREATURE))))),
    t.MayPay((t.ManaCost(("1",)),), otherwise=_token("Imp"), who=_FOES),
    t.MayPay((t.ManaCost(("1",)),), then=t.LoseLife(1, _FOES)),
)
_DRAINS = (*_AIMED[:3], t.LoseLife(1, _FOES), t.LoseLife(2, _A_PLAYER), _GAIN, t.GainLife(t.Count(_IT)))
_ONLOOKERS = (
    *(_on(_DIES, effect) for effect in (_GAIN, t.Draw(), t.LoseLife(1, _FOES), t.GainLife(t.Stat("toughness", _IT)))),
    *(_on(_DIES.but(subject=t.Is(_THIS)), effect) for effect in (t.May(t.Draw()), t.LoseLife(2, _FOES), _token("Imp"))),
    *(_on("gain_life", effect) for effect in (t.PutCounters(_THIS, "+1/+1"), t.LoseLife(t.EventAmount(), _FOES))),
    *(_on(when, _GAIN) for when in ("target", "draw", "tap", "lose_game", _MILLED, _DIES.but(destination=None))),
    _on(_ENTERS.but(subject=t.Status("token")), t.LoseLife(1, _FOES)),
    _on("lose_life", t.Draw(1, t.Role("player")), per_turn=1),
    *(t.Static(t.Modify(t.Each(_IN_PLAY), (t.AddPT(0, more),))) for more in (1, 1, -1)),
    t.Static(t.Modify(_OWN, (t.Grant(t.Keyword("lifelink")),))),
    t.Static(t.Modify(t.Each(t.AllOf((*_IN_PLAY.parts, t.Status("token")))), (t.Grant(_on("gain_life", t.Mill(1))),))),
    *(_while(t.Compare(read, "==", number), t.AddPT(0, -2)) for read, number in ((_LIFE, 4), (t.Count(_OWN), 3))),
    *(t.Static(t.Replace(t.When(kind), t.Scale(2))) for kind in ("damage", "gain_life", "create_tokens")),
    *(t.Static(t.Forbid(t.When(kind))) for kind in ("gain_life", "lose_game")),
    t.Static(t.Replace(t.When("damage"), t.Prevent())),
    t.Activated((t.TapSymbol(),), t.Steps((t.AddMana(("G",)), t.Damage(_THIS, 1, _YOU)))),
    t.Activated((t.Perform(t.Sacrifice(_THIS)),), t.AddMana(("G",))),
)
_IN_A_GRAVEYARD = _on("gain_life", t.LoseLife(1, _FOES), zones=("graveyard",))
_READINGS = (
    *("A.life", "B.life", "C.life") * 2,
    *("A.life + B.life + C.life", "10 * B.life + C.life", "1 if B.in_game else 0", "1 if A.won else 0"),
    *('count(type="creature")', "count(controller=B)", "count(token=True)", "count(tapped=True)"),
    *('count(zone="hand", owner=A)', 'count(zone="library", owner=B)', 'count(zone="graveyard", type="creature")'),
    *('1 if mark.zone == "battlefield" else 0', "mark.damage"),
)


def _creature(name, toughness, *abilities):
    return Card(name, (t.Face(name, ("1",), types=("creature",), power=1, toughness=toughness, abilities=abilities),))


def _copied(draft, rng, times):
    cast = t.When("cast", t.Is(_THIS))
    abilities = (_on(cast, t.CopyOnStack(_THIS, times, True), zones=("stack",)), t.SpellEffect(rng.choice(_AIMED)))
    face = t.Face("Squall", ("0",), types=("instant",), abilities=abilities)
    target = "mark" if _A_CREATURE in descendants(face) else "B"
    draft.play.append({"cast": draft.put("A", "hand", draft.enrol(Card("Squall", (face,)))), "targets": [target]})
    return t.When("cast")


def _table_of_three(stock, rng):
    draft = Draft(stock)
    draft.rng, draft.players = rng, ["A", "B", "C"]
    draft.mapping["players"] = draft.players
    return draft


def a_race(stock, rng):
    """Drains, and little life to take."""
    draft = _table_of_three(stock, rng)
    effects = [_AIMED[0], *rng.choices(_DRAINS, k=2)]
    onlookers = [_on("target", _GAIN)] * (rng.random() < 0.15)
    for player, name, abilities, status in (
        ("A", "Bearer", [_on("untap", effect) for effect in effects[:2]], {}),
        (rng.choice("AAB"), "Mark", [_on("untap", effects[2]), *onlookers], {"as": "mark"}),
    ):
        draft.put(player, "battlefield", draft.enrol(_creature(name, 1, *abilities)), **status)
    for player in draft.players:
        draft.side(player)["life"] = rng.choice([1, 1, 2, 3, 9])
    draft.play.append({"untap": draft.put("A", "battlefield", "Wastes", tapped=True)})
    return draft


def a_cascade(stock, rng, _trait=None):
    draft = _table_of_three(stock, rng)

    def bring(player, name, *abilities, zone="battlefield", **status):
        return draft.put(player, zone, draft.enrol(_creature(name, rng.choice([1, 1, 2]), *abilities)), **status)

    def instructions(count):
        return [rng.choice(rng.choice([_AIMED, _UNAIMED])) for _ in range(count)]

    onlookers = rng.choices(_ONLOOKERS, k=rng.choice([0, 1, 1, 2]))
    bring(rng.choice("ABB"), "Mark", *onlookers[:1], **{"as": "mark"})
    if onlookers[1:]:
        bring(draft.anyone(), "Onlooker", *onlookers[1:])
    scene, effects = rng.random(), rng.choice([instructions(1) * 2, instructions(2), instructions(3)])
    if scene < 0.25:
        when, effects = _copied(draft, rng, 2), instructions(rng.randint(0, 1))
    elif scene < 0.5:
        when, effects = _DIES.but(subject=t.Named("Victim")), effects[1:]
        for player, alias in (("A", "own"), ("B", "other")):
            bring(player, "Victim", **{"as": alias})
        draft.play.append({"destroy": ["own", "other"]})
    else:
        when = t.When("untap")
        effects += [effects[0], rng.choice(_AIMED)][: rng.choice([0, 1, 1]) if len(effects) < 3 else 0]
        draft.play.append({"untap": draft.put("A", "battlefield", "Wastes", tapped=True)})
    holders = [effects] if rng.random() < 0.6 else [effects[:1], effects[1:]]
    for number, own in enumerate(filter(None, holders)):
        bring("A" if not number else rng.choice("AAAB"), f"Bearer {number}", *(_on(when, effect) for effect in own))
    for player in draft.players:
        draft.side(player)["life"] = rng.choice([1, 2, 3, 4, 9, 9, 20, 20, 20])
        draft.side(player)["library"] = [{"card": name} for name in ("Wastes", "Memnite", "Wastes", "Wastes")]
    if rng.random() < 0.1:
        bring("A", "Ghost", _IN_A_GRAVEYARD, zone="library")
        library = draft.side("A")["library"]
        library.insert(len(onlookers) % 2, library.pop())
    if rng.random() < 0.15:
        draft.play[-1]["hold"] = True
        draft.play.append(rng.choice([{"resolve": 1}, {"resolve": "all"}, {"gain_life": "A", "amount": 1}]))
    elif rng.random() < 0.1:
        draft.play.append({"damage": "mark", "amount": 1})
    return draft


@contextmanager
def _at_the_least_excuse():
    """However few the triggers, and with room for the reference."""
    limits = oracles.FAST.limits._replace(states=500, objects=40, resolutions=30)
    with ExitStack() as stack:
        for owner, name, value in (
            (tallies, "FEWEST", 2),
            (unseen_triggers, "FEWEST", 2),
            (life_races, "FEWEST", 2),
            (many_triggers, "FEWEST", 2),
            (replay, "FEW_SHARES", 0),
            (oracles, "FAST", oracles.FAST._replace(limits=limits, timeout=None)),
            (oracles, "REFERENCE", oracles.REFERENCE._replace(limits=limits, timeout=None)),
        ):
            stack.enter_context(patch.object(owner, name, value))
        yield


def _misjudged_claim(game, rng):
    readings, cards = rng.sample(sorted(set(_READINGS)), 3) + rng.sample(_READINGS, 1), game.cards()
    listing = outcomes(from_mapping(game.mapping | {"observe": readings}), oracles.REFERENCE._replace(cards=cards))
    for reading in readings if listing.verdict is None else ():
        values = sorted({outcome.observed[reading] for outcome in listing.outcomes})
        rare = rng.choice(values)
        exact, twin = {"exactly": [{"of": reading, "are": values}]}, {"never": f"({reading}) == {rare}"}
        claims = [(exact, "proved"), (twin, "refuted")]
        for claim, expected in claims[: len(values)]:
            result = check(from_mapping(game.mapping | claim), oracles.FAST._replace(cards=cards))
            if result.verdict != expected and (result.faults or result.verdict in ("proved", "refuted")):
                return f"{claim} is {result.verdict}: {result.reason}"
    return None


def judge(game, rng):
    with _at_the_least_excuse():
        found = oracles.judge(game, audits=False)
        if found.status is Status.COMPARED and (wrong := _misjudged_claim(found.game, rng)):
            return Judgement(Status.WRONG, found.game, "the fast engine misjudges a claim", wrong)
    return found
