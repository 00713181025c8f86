"""What was paid, and what counts as mana (106, 118, 202.3, 601.2, 605)."""

from __future__ import annotations

from collections.abc import Iterable

from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope
from apnap.game.costs import total_cost
from apnap.game.costs.bills import Bill
from apnap.game.costs.payment import has_x
from apnap.game.game import Game
from apnap.game.query import in_force, references
from apnap.model import tree as t
from apnap.model.english.nouns import zone_name
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES, in_order
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Oid, index
from apnap.verify.claims import fields
from apnap.verify.claims.values import Thing
from apnap.verify.explanation.account import Account, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import listed
from apnap.verify.explanation.points.point import Point, Points
from apnap.verify.explanation.sentences import amount_of_mana, mana, place
from apnap.verify.explanation.telling import ability_of, names, results

_CHANGING = (t.CostChange, t.Discount, t.Surcharge, t.MinimumCost)


def spelt(bill: Bill) -> str:
    typed = amount_of_mana(zip(MANA_TYPES, bill.typed, strict=True))
    return (f"{{{bill.generic}}}" if bill.generic != 0 or not typed else "") + typed


def _symbols(symbols: tuple[str, ...] | None) -> str:
    return "".join(f"{{{symbol}}}" for symbol in symbols or ()) or "nothing"


def billed(a: Account, b: Bearing) -> Points:
    for at, (action, scope, parts, bill) in a.of_kind("billed"):
        if "mana" in action.tags:
            continue
        g, is_spell = a.game(at), action.kind == EventKind.CAST
        what = a.name(action.subject) if is_spell else f"the ability of {a.name(action.subject)}"
        changers = [each for kind in _CHANGING for each in if_known(total_cost.applying, g, kind, action) or ()]
        rebates = [each for each in parts if isinstance(each, t.Rebate)]
        if changers or rebates:
            sources = dict.fromkeys([*(each.scope.source for each in changers), *[action.subject] * bool(rebates)])
            by = "its own text" if list(sources) == [action.subject] else names(a, sources)
            yield Point("601.2f", 7.7, f"because of {by}, the total cost of {what} comes to {spelt(bill)}")
            owed = sum(_generic(each.symbols) for each in parts if isinstance(each, t.ManaCost))
            if bill.generic == 0 and bill.size != 0 and sum(_saving(g, action, each) for each in changers) > owed:
                yield Point("118.7a", 7.2, f"{by} cannot take anything off the {spelt(bill)} that is left for {what}")
        if is_spell:
            yield from _ways_to_cast(a, g, action, scope, parts, bill)
        if others := results(
            a,
            at,
            next((later for later, it in a.events(action.kind, start=at) if it.subject == action.subject), at + 1) - 1,
        ):
            rule = "601.2h" if is_spell else "602.2b"
            targeted = {each for chosen in scope.targets.values() for each in chosen}
            gave_up = any(it.subject in targeted for _, it in a.events(EventKind.MOVE, start=at, end=a.settled(at)))
            after = ", after its targets are chosen" * gave_up
            yield Point(rule, 8 if gave_up else 3.6, f"as the cost of {what} is paid{after}, {others}")
        if in_force.in_force(g, t.SpendAsAny) and bill.size != 0:
            sources = dict.fromkeys(each.scope.source for each in in_force.in_force(g, t.SpendAsAny))
            yield Point(
                "609.4b", 6.8, f"{names(a, sources)} lets other mana pay for {what}, and changes neither mana nor cost"
            )


def _generic(symbols: Iterable[str]) -> int:
    return sum(int(symbol) for symbol in symbols if symbol.isdecimal())


def _saving(g: Game, action: Event, each: in_force.Active[t.Continuous]) -> int:
    """The generic mana that an effect takes off a cost. It is negative for an increase."""
    if isinstance(each.effect, t.Discount):
        return _generic(each.effect.mana.symbols)
    change = (
        if_known(g.amount, each.effect.amount, each.scope.about(action)) if isinstance(each.effect, t.CostChange) else 0
    )
    return -change if isinstance(change, int) else 0


def _ways_to_cast(a: Account, g: Game, action: Event, scope: Scope, parts: list[t.Cost], bill: Bill) -> Points:
    spell = Oid(action.subject or 0)
    name, chars = a.name(spell), g.chars(spell)
    abilities = index(chars.abilities).unfolded
    printed = t.ManaCost(chars.cost) if chars.cost is not None else None
    extras = [
        each for each in abilities if isinstance(each, t.AdditionalCost) and (not each.tag or each.tag in scope.paid)
    ]
    if any("/" in symbol for symbol in chars.cost or ()):
        yield Point(
            "107.4e" if "P" not in "".join(chars.cost or ()) else "107.4f",
            3,
            f"{action.player} pays {spelt(bill)} for {name}",
        )
    if printed not in parts and not g.obj(spell).face_down:
        price = f"for {spelt(bill)}" if bill.size != 0 else "without paying mana"
        yield Point(
            "118.9", 5, f"{action.player} casts {name} {price}, in place of its mana cost of {_symbols(chars.cost)}"
        )
        if extras or any(total_cost.applying(g, kind, action) for kind in _CHANGING):
            yield Point(
                "118.9d", 7.1, f"{name} is cast for an alternative cost, which is not all that goes into its total"
            )
        if "X" in (chars.cost or ()) and not has_x(parts):
            yield Point("107.3b", 7.8, f"{name} is cast without its mana cost, so X is 0")
    elif "X" in (chars.cost or ()):
        yield Point("107.3a", 4.6, f"{action.player} chooses X = {scope.x} while casting {name}")
    if optional := [each.tag for each in extras if each.tag]:
        yield Point(
            "601.2b",
            4 + 2 * (printed not in parts or action.origin != Zone.HAND),
            f"{action.player} announces {listed(optional)} while casting {name}",
        )
    elif extras:
        yield Point(
            "601.2f",
            5.1,
            f"{name} has an additional cost, which is part of its total cost and is paid once",
            "additional",
        )
    if action.origin == Zone.COMMAND and g.obj(spell).commander:
        yield Point(
            "903.8",
            6.5 if printed and bill.size != chars.mana_value else 3,
            f"from the command zone, {name} costs {spelt(bill)}",
        )
    elif action.origin and action.origin != Zone.HAND and printed in parts:
        yield Point(
            "601.3",
            5.6,
            f"an effect lets {action.player} cast {name} from {zone_name(action.origin)}, for its usual costs",
            "has_permission",
        )
    if a.resolution_at(
        a.facts.index(next(fact for fact in a.facts if fact.kind == "billed" and fact.detail[0] is action))
    ):
        yield Point("608.2g", 6.8, f"{name} is cast during a resolution, whatever its usual timing")


def _asks_mana_value(node: Node) -> bool:
    return any(
        "mana_value" in part.values for part in descendants(node) if isinstance(part, t.Stat | t.Measures | t.Shares)
    )


def mana_values(a: Account, b: Bearing) -> Points:
    """Of the objects whose mana value a claim or a card looked at."""
    looked_at: list[tuple[int, Oid]] = []
    if "mana_value" in b.fields:
        for at in (a.last, *a.checks):
            looked_at += [(at, oid) for oid in a.facts[at].state.aliases.values() if b.reads("mana_value", oid)]
    for firing in a.firings:
        if _asks_mana_value(firing.ability):
            looked_at += [
                (firing.at, Oid(hit.seen.subject)) for hit in firing.hits if isinstance(hit.seen.subject, Oid)
            ]
    for each in a.chief_instructions:
        g = a.game(each.at)
        for stat in (it for it in find(each.node, t.Stat, t.Effect) if it.name == "mana_value"):
            looked_at += [
                (each.at, it)
                for it in if_known(references.read, g, each.scope.copy(), stat.of) or ()
                if isinstance(it, Oid)
            ]
        if not isinstance(each.node, t.Steps) and any(map(_asks_mana_value, find(each.node, t.Measures, t.Effect))):
            targets = [it for chosen in each.scope.targets.values() for it in chosen]
            moved = [it.subject for _, it in a.events(EventKind.MOVE, start=each.at, end=each.end)]
            looked_at += [(each.at, it) for it in (*targets, *moved) if isinstance(it, Oid) and g.exists(it)]
    for at, oid in looked_at:
        g = a.game(at)
        if (chars := if_known(g.chars, oid)) is None:
            continue
        text = f"{a.name(oid)} has mana value {chars.mana_value} {place(g.obj(oid).zone)}"
        if "X" in (chars.cost or ()):
            yield Point(
                "202.3e", 7.9, f"{text}, where X counts as {g.scope(oid).x if g.obj(oid).zone == Zone.STACK else 0}"
            )
        else:
            yield Point(
                "202.3",
                6.7,
                f"{text}, from its mana cost of {_symbols(chars.cost)}"
                if chars.cost
                else f"{text}, having no mana cost",
            )
    for each in a.chief_instructions:
        if each.within and any("mana" in paid.entry for paid in find(each.node, t.Paid, t.Effect)):
            yield Point("601.2h", 6.7, f"{a.name(each.within.item)} goes by the mana that was really spent", "spent")


def mana_abilities(a: Account, b: Bearing) -> Points:
    for at, event in a.events(EventKind.MANA):
        resolution, made = a.resolution_at(at), results(a, at, at)
        instruction = a.instruction_at(at)
        if resolution and instruction and instruction.within is resolution and not resolution.obj.card:
            rule = "605.1a" if isinstance(resolution.obj.ability, t.Activated) else "605.5a"
            yield Point(rule, 7.3, f"{a.name(resolution.item)} adds mana, but is no mana ability: it uses the stack")
        elif (not made and not any(a.of_kind("billed", a.began(at), a.settled(at)))) or (
            _is_asked_for(a, at) and not resolution
        ):
            added = amount_of_mana(event.parts)
            yield Point("605.3b", 3, f"{a.name(event.subject)} adds {added or 'mana'} at once")
    g = a.game(a.last)
    for oid in (oid for oid in g.state.zones[Zone.BATTLEFIELD] if b.reads("could_produce", oid)):
        types = in_order(str(fields.field(g, Thing(oid), "could_produce")))
        yield Point(
            "106.7",
            6.5 if any(find(each, t.CouldProduce) for each in g.chars(oid).abilities) else 3.4,
            f"{a.name(oid)} could produce {mana(types) if types else 'no mana'}",
        )
    for each in a.chief_instructions:
        if isinstance(each.node, t.AddManaOfType) and find(each.node, t.CouldProduce):
            yield Point(
                "106.7", 6.5, f"{a.name(each.scope.source)} goes by what the other permanents could produce now"
            )


def _is_asked_for(a: Account, at: int) -> bool:
    step = a.step_at(at)
    return (
        step is not None
        and step.kind == "activate"
        and not any(
            "mana" not in it.tags for _, it in a.events(EventKind.ACTIVATE, start=a.began(at), end=a.settled(at))
        )
    )


def activations(a: Account, b: Bearing) -> Points:
    for at, event in a.events(EventKind.ACTIVATE):
        g, source = a.game(at), Oid(event.subject or 0)
        ability = g.obj(event.source).ability if isinstance(event.source, Oid) else None
        if ability and "loyalty" in event.tags:
            yield Point("606.3", 3.1, f"{event.player} activates {ability_of(a, source, ability)}, a loyalty ability")
        elif ability and ability not in index(copiable.characteristics(g.obj(source)).abilities).activated:
            yield Point("113.7", 4.4, f"{a.name(source)} has gained that ability, and so is itself its source")
    for at, event in a.events(EventKind.PLAY_LAND):
        yield Point("305.1", 2.2, f"{event.player} plays {a.name(event.subject)}")
        if (count := a.game(at).lands_played(event.player or "")) > 1:
            yield Point("305.2", 6.8, f"an effect lets {event.player} play land number {count} this turn")


FINDERS = (billed, mana_values, mana_abilities, activations)
