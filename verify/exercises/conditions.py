"""Boards and play on which a condition is likely to be true, or false, and a number to be what is wanted."""

from __future__ import annotations

from contextlib import suppress

from apnap.model import dungeons
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.mana import BASIC_LAND_TYPES, COLORS
from apnap.model.node import Node, find
from apnap.model.objects import index
from apnap.notation.scenario import TURN_STEPS
from apnap.verify.exercises import props, provoking, supplies
from apnap.verify.exercises.cue import SUBJECT
from apnap.verify.exercises.fighting import fighter
from apnap.verify.exercises.fitting import holders, is_of_a_player, meaning, players, present, zone_in
from apnap.verify.exercises.stage import NoBoard, Piece, Stage, other
from apnap.verify.exercises.traits import (
    COMPARISONS,
    CREATURE,
    ON_THE_BATTLEFIELD,
    Tests,
    X,
    both,
    is_permanent,
    negated,
    number,
    printed_tests,
    ways,
)

_MOST_OBJECTS = 30
_MOST_EVENTS = 4
_COUNTED = (t.Happened, t.Devotion, t.PartySize, t.TimesPaid, t.Paid, t.PlayersOfWhom, t.Distinct)
_TOP = t.Role("whose library is looked at")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_KINDS: dict[str, list[t.Filter]] = {
    "color": list(map(t.IsColor, COLORS)),
    "basic land type": list(map(t.IsType, BASIC_LAND_TYPES)),
    "card type": list(map(t.IsType, ("creature", "land", "instant", "sorcery", "artifact", "enchantment"))),
    "power": [t.Measures("power", "==", each) for each in range(1, 8)],
    "mana value": [t.Measures("mana_value", "==", each) for each in range(1, 8)],
}


def meet(s: Stage, condition: t.Condition | None) -> None:
    """On a contrary stage, fails to."""
    if condition is not None:
        arrange(s, condition, not s.deviates())


def prepare(s: Stage, effect: Node) -> None:
    """Meets the first condition among the instructions, and gives their numbers something to count."""
    nodes = list(dict.fromkeys(node for node, _ in supplies.instructions(effect)))
    for branching in [node for node in nodes if isinstance(node, t.If)][:1]:
        s.bound[_TOP] = [*supplies.looked_at(s, effect), s.you][0]
        with suppress(NoBoard):  # no real card may be what it asks after
            arrange(s, branching.condition, s.pick((True, False)) != s.deviates())
    for node in nodes:
        if isinstance(node, _COUNTED) and s.pick((True, False)):
            with suppress(NoBoard):
                make(s, node, X if isinstance(node, t.Distinct) else 1)
        elif isinstance(node, t.CountersOn) and not s.this.counters:
            make(s, node, X)


def arrange(s: Stage, condition: t.Condition, truth: bool) -> None:
    match condition:
        case t.Untrue():
            arrange(s, condition.part, not truth)
        case t.AllTrue() | t.AnyTrue():
            takes_all = isinstance(condition, t.AllTrue) == truth
            for part in condition.parts if takes_all else (s.pick(condition.parts),):
                arrange(s, part, truth)
        case t.HeldAsCast():
            arrange(s, condition.fact, truth)
        case t.Exists(ref=t.Those(of=ref, filter=wanted)) | t.Fits(ref=ref, filter=wanted):
            _fit(s, ref, wanted, truth)
        case t.Exists():
            make(s, t.Count(condition.ref), int(truth))
        case t.Compare(left=int(), right=t.Quantity()):
            arrange(s, t.Compare(condition.right, _MIRRORED[condition.op], condition.left), truth)
        case t.Compare(right=int() as bound):
            values = [each for each in (bound, bound + 1, bound - 1) if COMPARISONS[condition.op](each, bound) == truth]
            make(s, condition.left, max(values[0], 0))
        case t.Compare():
            _outdo(s, condition, truth)
        case t.DuringStep() if truth:
            _be_in_one_of(s, [step for step in condition.steps if step in TURN_STEPS])
        case t.AnchorIs() if truth:
            s.this.status["chosen"] = condition.word
        case t.InCommanderIdentity() if not truth:
            props.piece(s, both(t.Status("commander"), t.Not(t.IsColor(condition.color))), "command")
        case t.HasACommander() if truth:
            props.piece(s, t.Status("commander"), "command", anew=False)
        case t.Blessed() if truth:
            make(s, t.Count(t.Each(both(ON_THE_BATTLEFIELD, t.ControlledBy(t.You())))), 10)  # 702.131b


def _be_in_one_of(s: Stage, steps: list[str]) -> None:
    if not steps or "main1" in steps:
        return
    if steps[0] not in ("attackers", "blockers", "combat_damage"):
        s.be_in(s.active or s.you, steps[0])
        return
    attacking = s.active or s.pick((s.rival, s.you))
    props.attack(s, fighter(s, None, attacking))
    if steps[0] != "attackers":
        s.declare("block", attacking)


def _outdo(s: Stage, compare: t.Compare, truth: bool) -> None:
    is_greater = COMPARISONS[compare.op](1, 0) == truth
    if is_greater or COMPARISONS[compare.op](0, 1) == truth:
        more, less = (compare.left, compare.right) if is_greater else (compare.right, compare.left)
        if isinstance(more, t.Stat) and more.name == "life":
            make(s, more, 30)
        elif isinstance(less, t.Stat) and less.name == "life":
            make(s, less, 5)
        else:
            make(s, more, X + 1)


def _fit(s: Stage, ref: t.Ref, wanted: t.Filter, truth: bool) -> None:
    if t.ActivePlayer() in (ref, getattr(wanted, "ref", None)):
        allowed = players(s, wanted if ref == t.ActivePlayer() else ref)
        if s.active is None:
            s.be_in(allowed[0] if truth else other(allowed[0]))
        return
    if isinstance(ref, t.Monarch | t.Initiative):
        holder = players(s, wanted)[0]
        s.sides[holder if truth else other(holder)]["monarch" if ref == t.Monarch() else "initiative"] = True
        return
    meant = meaning(s, ref)
    if isinstance(meant, Piece):
        tests = s.pick(ways(wanted if truth else negated(wanted)))
        for test in tests:
            match test:
                case t.InZone() if meant is s.star and test.zone not in ("battlefield", "stack"):
                    meant.zone = test.zone
                case t.Measures(stat="power" | "toughness", op=">" | ">=") if meant is s.star:
                    make(s, t.Stat(test.stat, ref), number(test.amount) + (test.op == ">"))
                case t.Targets():
                    s.demands[t.Targeted(0)] = test.target
                case t.Status(name="monstrous"):
                    provoking.provoke(s, t.When(EventKind.MONSTROUS))
                case t.AttachedTo() | t.Satisfies() if "equipment" in meant.face.subtypes and meant.host is None:
                    meant.host = props.piece(s, CREATURE)
        props.mould(s, meant, tests)
    elif isinstance(meant, str):
        if truth and wanted == t.Is(t.Monarch()):
            s.sides[meant]["monarch"] = True
    elif isinstance(ref, t.ThisWay | t.TopOfLibrary):
        way = s.pick(ways(wanted if truth else negated(wanted)))
        tests = (*printed_tests(way), *(test for test in way if isinstance(test, t.Shares | t.HasChosen)))
        if getattr(ref, "verb", "seen") in ("seen", "revealed", "milled", "pool", "drawn", "exiled"):
            props.passing(s, tests, "library", str(s.bound.get(_TOP, s.you)), anew=False)
        s.demands[t.Targeted(0)] = t.AllOf(tests)
    else:
        s.demands[t.Targeted(ref.slot) if isinstance(ref, t.Target) else ref] = wanted if truth else negated(wanted)


def make(s: Stage, amount: t.Amount, value: int) -> None:
    match amount:
        case t.X():
            s.x = value
        case t.Plus(parts=(first, *_)) | t.Times(right=first) | t.NotNegative(of=first):
            make(s, first, value)
        case t.Count(of=t.Each(filter=wanted)):
            _count(s, s.pick(ways(wanted)), value)
        case t.Count(of=t.Role() | t.Those(of=t.Role())):
            s.crowd = min(value, _MOST_EVENTS)
        case t.PlayersOfWhom():
            s.bound[t.Candidate()] = players(s, amount.who)[-1]
            arrange(s, amount.fact, value > 0)
        case t.MostSpellsLastTurn() if value:
            s.be_in(s.rival)
            make(s, t.Happened(t.When(EventKind.CAST, player=t.Opponent(t.You()))), value)
        case t.LastTurn() if value:
            s.be_in(s.rival if amount.of is None else players(s, amount.of)[0])
            make(s, amount.among, value)
        case t.Distinct(what="name", among=t.Each(filter=wanted)):
            unlike: list[t.Filter] = []
            for _ in range(min(value, _MOST_OBJECTS)):
                unlike.append(t.Not(t.Named(props.piece(s, both(wanted, *unlike)).face.name)))
        case t.Paid(entry="colors of mana"):
            s.this.generic = "".join(color for color in COLORS if color not in s.this.face.colors)[: max(value, 1)]
        case t.Paid() if amount.entry[:-1] == "mana ":
            s.this.generic = amount.entry[-1] * value
        case t.Count(of=t.Monarch()) if value:
            s.sides[s.you]["monarch"] = True
        case t.Distinct(among=t.Each(filter=wanted)):
            for kind in _KINDS.get(amount.what, _KINDS["power"])[:value]:
                props.piece(s, both(wanted, kind))
        case t.Greatest(amount=t.Stat(name=name), among=t.Each(filter=wanted)) if name != "life":
            props.someone(s, both(wanted, t.Measures(name, ">=", value)))
        case t.Stat(name="life"):
            s.sides[players(s, amount.of)[-1]]["life"] = max(value, 1)
        case t.Stat(of=t.Each(filter=wanted)):
            for _ in range(-(-value // 4)):
                props.someone(s, both(wanted, t.Measures(amount.name, "==", 4)))
        case t.Stat(name="power" | "toughness") if meaning(s, amount.of) is s.star:
            supplies.put_counters(s.star, "+1/+1", value - (getattr(s.star.face, amount.name) or 0))
        case t.Stat():
            _fit(s, amount.of, t.Measures(amount.name, "==", value), True)
        case t.CountersOn():
            _counters(s, amount, value)
        case t.Devotion():
            own = sum(any(color in symbol for color in amount.colors) for symbol in s.this.face.cost or ())
            for _ in range(max(value - own * is_permanent(s.this.face), value == 1)):
                props.piece(s, both(CREATURE, t.IsColor(amount.colors[0] if amount.colors[0] in COLORS else "G")))
        case t.PartySize():
            for name in t.PartySize.asks_for_types[:value]:
                props.piece(s, both(CREATURE, t.IsType(name)))
        case t.ClassLevel():
            provoking.gain_level(s, value)
        case t.TimesPaid(tag=tag) | t.Paid(entry=tag) if value:
            tags = {getattr(each, "tag", None) for each in index(s.this.face.abilities).unfolded}
            s.this.using += (tag,) * (tag in tags and tag not in s.this.using)
            for cost in find(s.this.face, t.AlternativeCost):
                if cost.tag == tag and cost.only_if is not None:
                    arrange(s, cost.only_if, True)
        case t.Participants(among=inner) | t.CastBefore(spells=inner) | t.ThisGame(among=inner) | t.Since(among=inner):
            make(s, inner, value)
        case t.Happened() if amount.when.kind != "use" and value:
            times = min(-(-value // X) if amount.summed else value, _MOST_EVENTS)
            while s.provoked[amount.when] < times:
                s.provoked[amount.when] += 1
                provoking.provoke(s, amount.when)
        case t.DungeonsCompleted() if value:
            s.sides[s.you]["completed"] = (amount.name or next(iter(dungeons.ROOMS)),)


def _counters(s: Stage, amount: t.CountersOn, value: int) -> None:
    meant = meaning(s, amount.of)
    if isinstance(meant, Piece):
        meant.counters[amount.kind or "+1/+1"] = value
    elif amount.of == SUBJECT and value:
        s.demands[amount.of] = t.HasCounter(amount.kind)
    elif amount.kind == "poison":
        s.sides[players(s, amount.of)[-1]]["poison"] = value
    elif isinstance(meant, str):
        s.sides[meant]["counters"] = ((amount.kind or "energy", value),)


def _count(s: Stage, tests: Tests, value: int) -> None:
    if is_of_a_player(s, tests):
        for test in tests:
            if isinstance(test, t.Satisfies):
                s.bound[t.Candidate()] = players(s, t.AllOf(tests))[-1]
                arrange(s, test.condition, value > 0)
                return
            if isinstance(test, t.Measures | t.HasCounter) and value:
                player = s.bound[t.Candidate()] = players(s, t.AllOf(tests))[-1]
                if isinstance(test, t.Measures):
                    arrange(s, t.Compare(t.Stat(test.stat, t.Candidate()), test.op, test.amount), True)
                else:
                    s.sides[player]["poison"] = 1
                return
        s.players = list("ABCD")[: max(value + 1, 2)]
    elif value == 0 and zone_in(tests, "") == "library":
        s.no_library.add(holders(s, tests)[0])
    elif value == 0:
        supplies.add_near_miss(s, tests)
    else:
        for _ in range(min(value, _MOST_OBJECTS) - len(present(s, tests))):
            props.passing(s, tests, holder=s.rival if any(find(test, t.Role) for test in tests) else "")
