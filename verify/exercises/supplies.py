"""What instructions and costs need on the board: things to act on, cards to draw, and mana."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.mana import COLORS, MANA_TYPES
from apnap.model.node import Node, children, descendants, find
from apnap.verify.exercises import props
from apnap.verify.exercises.fitting import holders, is_of_a_player, meaning, players, present, zone_in
from apnap.verify.exercises.stage import NoBoard, Piece, Stage, other
from apnap.verify.exercises.traits import (
    CREATURE,
    ON_THE_BATTLEFIELD,
    Tests,
    X,
    both,
    number,
    printed_tests,
    ways,
)

TOUGH = t.Measures("toughness", ">=", 7)  # so that the damage that it is dealt can be read off it
_MOST_PIECES = 7  # beyond which no near miss is added
_MOST_ALIKE = 20
_LOOKS = (t.TopOfLibrary, t.Scry, t.Surveil, t.Mill, t.Explore, t.Cascade, t.Hideaway, t.Clash, t.DigUntil)
_LOSSES = (t.LoseKeyword, t.CannotHave)
_CHOOSER = t.Role("chooser")


@cache
def instructions(tree: Node) -> tuple[tuple[Node, Node], ...]:
    """Each node with its parent, in reading order. Conditions, patterns and other abilities are not entered."""
    found = [(tree, tree)]
    for child in children(tree):
        found.append((child, tree))
        if not isinstance(child, t.Ability | t.Face | t.Condition | t.When):
            is_a_wrapper = isinstance(child, t.Together | t.Labelled)
            found += [
                (x, tree if is_a_wrapper and parent is child else parent) for x, parent in instructions(child)[1:]
            ]
    return tuple(dict.fromkeys(found))


def targets_in(effect: Node) -> list[t.Target]:
    return sorted({each.slot: each for each in find(effect, t.Target, t.Ability)}.values(), key=lambda each: each.slot)


def furnish(s: Stage, effect: Node, *, sparely: bool = False) -> None:
    """With `sparely` there is only what it can't do without."""
    nodes = instructions(effect)
    s.furnished.add(effect)
    moves = [node for node, _ in nodes if isinstance(node, t.Move)]
    comes_back = {"exile", "battlefield"}.issubset(move.to for move in moves)
    aimed = [
        (target, _target(s, target, next((parent for node, parent in nodes if node is target), effect), sparely))
        for target in targets_in(effect)
        if t.Targeted(target.slot) not in s.bound
    ]
    for target, tests in () if sparely else aimed:
        _add_rivals(s, target.filter, tests, getattr(meaning(s, target), "holder", s.rival))
    for move in moves if comes_back else ():  # so that it can be told from the object that it was
        if isinstance(moved := meaning(s, move.what), Piece) and move.to == "exile":
            put_counters(moved, None, X)
    looks = any(isinstance(node, _LOOKS) for node, _ in nodes)
    for node, parent in nodes:
        with suppress(NoBoard):  # the rest of the effect may still show
            _supply(s, node, parent, looks, sparely)
    if looks and not sparely and not any(each.zone == "library" for each in s.pieces):
        top = s.pick((CREATURE, t.IsType("forest")))
        for player in looked_at(s, effect):
            props.piece(s, top, "library", player)


def looked_at(s: Stage, effect: Node) -> list[str]:
    """The players from the tops of whose libraries it takes cards."""
    looks = [node for node, _ in instructions(effect) if isinstance(node, _LOOKS)]
    owners = [getattr(look, "of" if isinstance(look, t.TopOfLibrary) else "who", t.You()) for look in looks]
    return list(dict.fromkeys(player for owner in owners for player in players(s, owner)))


def _supply(s: Stage, node: Node, parent: Node, looks: bool, sparely: bool) -> None:
    match node:
        case t.Chosen() if not sparely or isinstance(parent, t.Sacrifice | t.Discard | t.Move):
            _chosen(s, node, parent, looks, spare=0 if sparely else 1)
        case t.Each() if not sparely:
            _each(s, node.filter, parent)
        case t.Host() if isinstance(s.this.host, Piece) and isinstance(parent, t.Modify):
            props.mould(s, s.this.host, _ready_for(s, (ON_THE_BATTLEFIELD, *s.this.host.tests), parent))
        case t.MayCast(cards=t.Each(filter=wanted) | t.Chosen(filter=wanted), spell=t.Filter() as spell):
            props.piece(s, both(wanted, spell), "hand", anew=False)
        case t.Search() | t.DigUntil():
            for wanted in (node.filter, *getattr(node, "also", ())):
                tests, searchers = s.pick(ways(wanted)), players(s, node.who)
                _stock(s, tests, searchers, min(number(node.count), 3), "library")
                if isinstance(node, t.Search) and not sparely:
                    _add_rivals(s, wanted, tests, searchers[0], "library")
        case t.Those() if looks and printed_tests(tests := ways(node.filter)[0]):
            props.passing(s, tests, "library", anew=False)
        case t.Draw() | t.Mill() | t.Scry() | t.Surveil() | t.TopOfLibrary() | t.Hideaway():
            s.reads[s.this, node] = min(number(node.count), _MOST_ALIKE)
        case t.Cascade():
            props.piece(s, both(CREATURE, t.Measures("mana_value", "<=", 1)), "library", anew=False)
        case t.Proliferate():
            props.piece(s, both(CREATURE, t.HasCounter()), anew=False)
        case t.CommanderIdentity() | t.InCommanderIdentity() | t.IdentitySize():
            props.piece(s, t.Status("commander"), "command", anew=False)
        case t.RemoveCounters() | t.MoveCounter() | t.MoveCounters():
            if isinstance(held := meaning(s, node.of), Piece):
                put_counters(held, getattr(node, "kind", None), number(getattr(node, "count", 1)))
        case t.Labelled() if meant := meaning(s, node.ref):
            s.bound[t.Role(node.label)] = meant
        case t.RingTempts() | t.Pair() | t.Exploit():
            props.piece(s, props.A_CREATURE, anew=False)
        case t.CopiesAttackOthers():
            s.players = ["A", "B", "C"]


def put_counters(piece: Piece, kind: str | None, count: int) -> None:
    kind = kind or "+1/+1"
    piece.counters[kind] = max(piece.counters.get(kind, 0), count)


def _ready_for(s: Stage, tests: Tests, instruction: Node) -> Tests:
    """So that the instruction has something to change."""
    if is_of_a_player(s, tests) or zone_in(tests, "") != "battlefield":
        return tests
    match instruction:
        case t.Untap() if t.Status("attacking") not in tests:
            return (*tests, t.Status("tapped"))
        case t.Damage() | t.Divided() if CREATURE in tests:
            return props.liking(s, tests, TOUGH)
        case t.Modify():
            lost = [t.HasKeyword(each.values[0]) for each in instruction.changes if isinstance(each, _LOSSES)]
            lost += [t.HasKeyword("flying")] * (t.LoseAllAbilities() in instruction.changes)
            return props.liking(s, tests, *lost[:1])
        case t.RemoveCounters() | t.MoveCounter() | t.CountersOn() | t.MoveCounters() | t.Double():
            return (*tests, t.HasCounter(getattr(instruction, "kind", None)))
    return tests


def _target(s: Stage, target: t.Target, parent: Node, sparely: bool) -> Tests:
    """Gives what was asked of it."""
    slot = t.Targeted(target.slot)
    asked = s.pick(ways(both(target.filter, s.demands.get(slot))))
    tests = _ready_for(s, asked, parent)
    if isinstance(parent, t.Fight) and target.slot:
        tests = props.liking(s, tests, TOUGH)
    is_kind = isinstance(parent, t.PutCounters | t.Untap | t.Attach | t.Regenerate | t.CopyOnStack | t.ExtraTurn) or (
        isinstance(parent, t.Modify) and not find(parent, t.SetController)
    )
    is_free = len(holders(s, tests)) > 1 and (is_kind or not is_of_a_player(s, tests))
    holder = s.pick((s.you, s.rival) if is_kind else (s.rival, s.you)) if is_free and not sparely else s.rival
    if isinstance(parent, t.ExchangeControl) and target.slot:
        holder = other(holder)
    if isinstance(parent, t.Retarget):
        tests = (*tests, t.Targets(t.IsPlayer()))
    s.bound[slot] = props.passing(s, tests, holder=holder)
    for _ in range(min(number(target.least), _MOST_ALIKE) - 1):
        props.passing(s, tests, holder=other(holder) if isinstance(parent, t.ExchangeControl) else holder)
    return asked


def _add_rivals(s: Stage, wanted: t.Filter, tests: Tests, holder: str, zone: str = "battlefield") -> None:
    """Other objects that a choice may fall on, and some that it may not."""
    if zone_in(tests, zone) == "stack":
        return
    for way in ways(wanted)[:3]:
        if (
            not is_of_a_player(s, way)
            and zone_in(way, zone) == zone_in(tests, zone)
            and props.is_plainly_met(s, way, zone)
        ):
            _add(s, way, zone, holder)
    add_near_miss(s, tests, zone, holder)


def add_near_miss(s: Stage, tests: Tests, zone: str = "battlefield", holder: str = "") -> None:
    if turned := props.near_miss(s, tests, zone):
        _add(s, turned, zone, holder)
        if len(holders(s, tests)) == 1 and zone_in(tests, zone) in ("battlefield", "graveyard"):
            _add(s, props.elsewhere(s, tests), zone, holder)


def _add(s: Stage, tests: Tests, zone: str, holder: str) -> None:
    """If the board has room, and has none such."""
    if not s.variant.is_bare and len(s.pieces) < _MOST_PIECES and not any(map(props.is_of_combat, tests)):
        props.passing(s, tests, zone, holder, anew=False)


def _stock(s: Stage, tests: Tests, sides: Iterable[str], count: int, zone: str = "battlefield") -> None:
    allowed = holders(s, tests)
    for holder in [each for each in sides if each in allowed] or allowed:
        have = [each for each in present(s, tests, zone) if each.holder == holder and each is not s.this]
        for _ in range(min(count, _MOST_ALIKE) - len(have)):
            props.passing(s, tests, zone, holder)


def _chosen(s: Stage, chosen: t.Chosen, parent: Node, looks: bool, spare: int) -> None:
    tests = _ready_for(s, s.pick(ways(chosen.filter)), parent)
    if is_of_a_player(s, tests):
        return
    count, by = max(number(chosen.least), 1), players(s, chosen.by)
    if any(isinstance(test, t.Is) for test in tests):  # among cards that an earlier instruction turned up
        zone, holder = ("library", s.you) if looks else ("hand", s.rival)
        if t.Is(t.OutsideTheGame()) in tests:
            _stock(s, printed_tests(tests), (s.you,), 1, "sideboard")
        elif printed_tests(tests) and t.Status("card") in tests:
            _stock(s, printed_tests(tests), (holder,), 1, zone)
        return
    if isinstance(chosen.by, t.Target | t.Targeted):
        by = (str(meaning(s, chosen.by) or s.rival),)
    is_own = any(_CHOOSER in descendants(test) for test in tests)
    _stock(s, tests, by if is_own else holders(s, tests)[-1:], count + spare)
    if spare and len(printed_tests(tests)) > (zone_in(tests, "") == "battlefield"):
        add_near_miss(s, tests, holder=by[-1])


def _each(s: Stage, wanted: t.Filter, parent: Node) -> None:
    tests = s.pick(ways(wanted))
    if is_of_a_player(s, tests) or zone_in(tests, "") in ("", "library"):
        return
    if any(isinstance(test, t.Is) and not meaning(s, test.ref) for test in tests):
        return
    is_one_sided = zone_in(tests, "") == "stack" or any(map(props.is_of_combat, tests))
    sides = holders(s, tests)[: 1 if is_one_sided else 2]
    is_counted = isinstance(parent, t.Count) and len(sides) == 1
    _stock(s, _ready_for(s, tests, parent), sides, X if is_counted else 1)
    if not is_one_sided:
        add_near_miss(s, tests)


def mana_in(symbols: Iterable[str], x: int = X) -> str:
    """Generic mana is paid with colorless, so that there is one way to pay."""
    mana = ""
    for symbol in symbols:
        letters = [letter for letter in symbol if letter in MANA_TYPES or letter == "S"]
        mana += letters[0] if letters else "C" * (int(symbol) if symbol.isdigit() else x)
    return mana


def provide(s: Stage, player: str, costs: Iterable[t.Cost]) -> str:
    """Puts on the board all that the costs take but mana, and says how much of that they take."""
    mana = ""
    for cost in costs:
        match cost:
            case t.ManaCost():
                mana += mana_in(cost.symbols, X if s.x is None else s.x) * number(cost.times)
            case t.ItsManaCost():
                mana += mana_in(s.this.face.cost or ())
            case t.EitherCost():
                mana += provide(s, player, s.pick((cost.one, cost.other)))
            case t.OnlyManaOf() if chosen := props.chosen_for(s.this).get("color"):
                mana = mana.replace("C", chosen)
            case t.XPaidWith():
                mana = mana.replace("C", cost.color[0] if cost.color[0] in COLORS else "C")
            case t.UntapSymbol():
                s.this.status["tapped"] = True
            case t.LoyaltyCost() if (change := cost.change if isinstance(cost.change, int) else -X) < 0:
                put_counters(s.this, "loyalty", max(s.this.face.loyalty or 0, 1 - change))
            case t.PayLife() if number(cost.amount) >= 20:
                s.sides[player]["life"] = number(cost.amount) + 10
            case t.TapForPower():
                strong = props.liking(s, ways(cost.among)[0], t.Measures("power", ">=", min(cost.power, 6)))
                for _ in range(-(-cost.power // 6)):
                    _spend(s, strong, player)
            case t.Offering():
                _spend(s, ways(cost.among)[0], player)
            case t.ReturnAttacker():
                _spend(s, (CREATURE, t.Status("unblocked")), player)
            case t.Perform() | t.GiveUpAnyNumber():
                _provide_for(s, player, cost.action)
    return mana


def _spend(s: Stage, tests: Tests, player: str) -> None:
    if isinstance(spent := props.passing(s, tests, holder=player), Piece):
        spent.is_spent = True


def _provide_for(s: Stage, player: str, action: t.Effect) -> None:
    for node, parent in instructions(action):
        match node:
            case t.Chosen():
                tests = _ready_for(s, s.pick(ways(node.filter)), parent)
                for _ in range(min(max(number(node.least), 1), _MOST_ALIKE)):
                    _spend(s, tests, player)
            case t.RemoveCounters(of=t.You()):
                s.sides[player]["counters"] = ((node.kind or "energy", number(node.count)),)
            case t.RemoveCounters() if isinstance(held := meaning(s, node.of), Piece):
                put_counters(held, node.kind, number(node.count))
            case t.Mill() | t.TopOfLibrary():
                s.reads[s.this, node] = min(number(node.count), _MOST_ALIKE)
            case t.CollectEvidence():
                for _ in range(2):
                    _spend(s, (t.InZone(Zone.GRAVEYARD), CREATURE, t.Measures("mana_value", ">=", 6)), player)


def fund_offers(s: Stage, effect: Node) -> None:
    """Lets players take up what the effect offers for a price. It is called when play has come to that point."""
    for node, _ in instructions(effect):
        if isinstance(node, t.MayPay | t.MayCast | t.EachMayPay) and node.costs:
            payer = players(s, node.who)[-1]
            s.fund(payer, provide(s, payer, node.costs))
