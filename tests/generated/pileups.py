"""Openings in which several replacement effects meet one event, or several abilities trigger on it.

Each effect is a random pattern with a random result, out of parts that read what the others write. So some crowds fall
into independent parts, and others only nearly do.
"""

from apnap.model import tree as t
from apnap.model.card import Card

from .drafts import Draft

_IT, _YOU, _THIS = t.Role("subject"), t.You(), t.This()
_CREATURE, _MUTANT, _FLYING = t.IsType("creature"), t.IsType("mutant"), t.Keyword("flying")
_FOES = t.Each(t.AllOf((t.IsPlayer(), t.Opponent(_YOU))))
_BIG = t.Measures("power", ">=", 3)
_TRAITS = (_MUTANT, _BIG, t.HasCounter("+1/+1"), t.HasKeyword("flying"), t.Status("tapped"))
_COUNTER = t.EntersWithCounters("+1/+1", 1)
_WINGS = t.EntersChanged((t.Grant(_FLYING),))
_WAYS_TO_ENTER = (
    *(t.EntersTapped(), _COUNTER, t.EntersChanged((t.AddTypes(("mutant",)),))) * 2,
    *(t.EntersUntapped(), _WINGS, t.EntersWithCounters("charge", 2), t.EntersUnderControl(_FOES)),
    t.EntersWithCounters("+1/+1", t.Stat("power", _THIS)),
    t.EntersChanged((t.SetPT(3, 3),)),
    t.EntersChanged((t.SetPT(1, 4),)),
    t.AsEnters(t.May(t.ReplaceEntry(_COUNTER), otherwise=t.ReplaceEntry(_WINGS))),
)
_CHANGES = (t.Grant(_FLYING), t.AddPT(1, 1), t.AddTypes(("mutant",)), t.LoseAllAbilities())
_SUMS = (
    *(t.Scale(2), t.Scale(3)),
    *(t.ChangeAmount(t.Plus((t.EventAmount(), more))) for more in (1, 2, -1)),
    *(t.ChangeAmount(t.Half(t.EventAmount())), t.ChangeAmount(3)),
)
_THRESHOLDS = (*[{}] * 5, {"at_least": 3}, {"at_most": 2})
_OF_DAMAGE = (t.Prevent(), t.Prevent(1), t.Prevent(2), t.Prevent(1), t.Redirect(_THIS), t.Instead(t.GainLife(1)))
_OF_DRAWS = (t.Skip(), t.Skip(), t.Scale(2), t.Instead(t.GainLife(2)), t.Instead(t.Draw(2)))
_ZONES = ("graveyard", "exile", "hand")

_GROW = t.PutCounters(_IT, "+1/+1")
_INSTRUCTIONS = (
    *(t.GainLife(1), t.LoseLife(1), t.LoseLife(2, _FOES), t.Damage(_THIS, 1, _FOES), _GROW) * 2,
    *(t.GainLife(t.Stat("power", _IT)), t.PutCounters(_IT, "+1/+1", t.CountersOn(_IT)), t.May(_GROW)),
    t.Apply(t.Modify(_IT, (t.AddPT(2, 0),)), t.Duration("end_of_turn")),
    t.If(t.Compare(t.Stat("life", _YOU), ">", 3), _GROW),
    t.If(t.Fits(_IT, _BIG), t.LoseLife(1, _FOES)),
    *(t.Damage(_THIS, 2, _IT), t.Draw(1), t.PutCounters(_IT, "-1/-1", 2)),
)
_ONLOOKERS = (
    t.Triggered((t.When("gain_life"),), t.If(t.Compare(t.Stat("life", _YOU), "==", 4), t.Draw(1))),
    t.Triggered((t.When("put_counters", _BIG),), t.GainLife(t.Stat("life", _YOU))),
    t.Static(t.Modify(_THIS, (t.AddPT(0, -2),)), t.Compare(t.Stat("life", _YOU), "==", 2)),
    t.Static(t.Modify(_THIS, (t.AddPT(0, -2),)), t.Compare(t.Stat("life", _YOU), "==", 4)),
    t.StateTriggered(t.Compare(t.Stat("life", _YOU), "==", 4), t.Sacrifice(_THIS)),
)


def _bearer(name, *abilities):
    return Card(name, (t.Face(name, ("1",), types=("creature",), power=2, toughness=2, abilities=abilities),))


def _laid_out(stock, rng, abilities, own=(), zone="battlefield", alias=None):
    """Each ability is on a creature of its own. The newcomer, which has those in `own`, is in the zone."""
    draft = Draft(stock)
    draft.rng = rng
    for number, ability in enumerate(abilities, 1):
        draft.put("A", "battlefield", draft.enrol(_bearer(f"Bearer {number}", ability)))
    draft.put("A", zone, draft.enrol(_bearer("Newcomer", *own)), **({"as": alias} if alias else {}))
    return draft


def _replacing(rng, when, how):
    return t.Static(t.Replace(when, how, optional=rng.random() < 0.1))


def _a_trait(rng):
    trait = rng.choice(_TRAITS)
    return rng.choice([_CREATURE, _CREATURE, _CREATURE, trait, trait, t.Not(trait)])


def _on_entering(rng, subject):
    if rng.random() < 0.3:
        return _replacing(rng, t.When("put_counters", subject, **rng.choice(_THRESHOLDS)), rng.choice(_SUMS))
    return _replacing(rng, t.When("move", subject, destination="battlefield"), rng.choice(_WAYS_TO_ENTER))


def effects_on_entering(stock, rng):
    abilities = [_on_entering(rng, _a_trait(rng)) for _ in range(rng.randint(2, 4))]
    if rng.random() < 0.4:
        those = t.Each(t.AllOf((t.InZone("battlefield"), rng.choice(_TRAITS))))
        abilities.append(t.Static(t.Modify(those, (rng.choice(_CHANGES),))))
    own = [_on_entering(rng, t.AllOf((t.Is(_THIS), _a_trait(rng)))) for _ in range(rng.randint(0, 1))]
    draft = _laid_out(stock, rng, abilities, own, "hand")
    draft.play.append({"enter": "Newcomer"})
    return draft


def effects_on_an_amount(stock, rng):
    if rng.random() < 0.2:
        return many_totals(stock, rng)
    kind, hows, step = rng.choice(
        [
            *[("damage", _SUMS + _OF_DAMAGE, {"damage": rng.choice(["B", "Newcomer"])})] * 2,
            ("gain_life", (*_SUMS, t.Skip()), {"gain_life": "A"}),
            ("put_counters", _SUMS, {"add_counters": "Newcomer", "kind": "+1/+1"}),
        ]
    )
    whens = [t.When(kind, **rng.choice(_THRESHOLDS)) for _ in range(rng.randint(3, 4))]
    draft = _laid_out(stock, rng, [_replacing(rng, when, rng.choice(hows)) for when in whens])
    draft.play.append(step | {"amount": rng.randint(1, 4)})
    return draft


def many_totals(stock, rng):
    """Sums alone, among players and creatures that only some of the totals would kill or grow past a threshold."""
    kind, step = rng.choice(
        [
            *[("damage", {"damage": victim}) for victim in ("B", "B", "newcomer")],
            ("gain_life", {"gain_life": "A"}),
            ("put_counters", {"add_counters": "newcomer", "kind": "+1/+1"}),
        ]
    )
    hows = [rng.choice(_SUMS[:2]), rng.choice(_SUMS[2:4]), rng.choice(_SUMS[:4])]
    size = rng.randint(4, 14)
    onlookers = (
        t.StateTriggered(t.Compare(t.Stat("life", _YOU), rng.choice(["==", ">="]), 20 + size), t.Sacrifice(_THIS)),
        t.Triggered((t.When("put_counters", t.Measures("power", ">=", size)),), t.Draw(1)),
        t.Triggered((t.When(kind),), t.May(t.LoseLife(2, _FOES))),
    )
    abilities = [*(t.Static(t.Replace(t.When(kind), how)) for how in hows), *rng.sample(onlookers, rng.randint(0, 1))]
    draft = _laid_out(stock, rng, abilities, [t.Static(t.Modify(_THIS, (t.AddPT(0, size - 2),)))], alias="newcomer")
    draft.side("B")["life"] = rng.randint(4, 14)
    draft.play += [step | {"amount": 1}, *[{"lose_life": "B", "amount": 2}] * (rng.random() < 0.3)]
    return draft


def effects_on_a_card(stock, rng):
    """On its being drawn, or on where it goes."""
    if rng.random() < 0.5:
        pairs = [(t.When("draw"), rng.choice(_OF_DRAWS)) for _ in range(rng.randint(2, 3))]
        step = {"draw": "A"}
    else:
        whens = [
            t.When("move", origin="battlefield", destination=zone) for zone in ("graveyard", *rng.choices(_ZONES, k=2))
        ]
        pairs = [(when, t.ChangeDestination(rng.choice([*_ZONES[1:], "library"]))) for when in whens]
        step = {"destroy": "Newcomer"}
    draft = _laid_out(stock, rng, [_replacing(rng, *pair) for pair in pairs])
    draft.play.append(step)
    return draft


def triggers_at_once(stock, rng):
    when = (t.When("move", _CREATURE, destination="battlefield"),)
    abilities = [t.Triggered(when, rng.choice(_INSTRUCTIONS)) for _ in range(rng.randint(2, 3))]
    draft = _laid_out(stock, rng, abilities + [rng.choice(_ONLOOKERS)] * (rng.random() < 0.4), zone="hand")
    draft.side("A")["life"], draft.side("B")["life"] = rng.choice([1, 3, 3, 9]), rng.choice([2, 9, 9])
    stops = rng.random() < 0.15
    draft.play += [{"enter": "Newcomer", "hold": True}, {"resolve": 1}] if stops else [{"enter": "Newcomer"}]
    return draft


PILEUPS = (effects_on_entering, effects_on_an_amount, effects_on_a_card, triggers_at_once)
