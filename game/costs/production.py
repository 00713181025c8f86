"""Making mana (106), and what a permanent could produce (106.7)."""

from __future__ import annotations

import itertools
from typing import TYPE_CHECKING

from apnap.constraints import mana as rules
from apnap.game.core import aside, lookahead, waking
from apnap.game.core.interpreter import (
    Scope,
    conditions,
    effects,
    filters,
    natural,
    palettes,
    performers,
    replacements,
    run,
)
from apnap.game.costs import mana_pools
from apnap.game.events import happening, replacing
from apnap.game.query import ability_kinds, earlier, modes, references
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import DeadEnd
from apnap.model.events import Event
from apnap.model.mana import COLORS, MANA_TYPES, add_pools, in_order, pool_of
from apnap.model.node import descendants
from apnap.model.objects import Entity, Oid, Player, index
from apnap.model.terms import Num, and_, ge, le, total

if TYPE_CHECKING:
    from apnap.game.game import Game


def mana_tags(ability: t.Ability) -> tuple[str, ...]:
    """Only a mana ability with {T} in its cost taps its permanent for mana (106.12)."""
    taps = (
        isinstance(ability, t.Activated) and ability_kinds.is_mana_ability(ability) and t.TapSymbol() in ability.costs
    )
    return ("tapped_for_mana",) if taps else ()


def add_mana(g: Game, scope: Scope, player: Player, parts: list[tuple[str, Num]]) -> None:
    made = tuple((kind, count) for kind, count in zip(MANA_TYPES, pool_of(parts), strict=True) if g.positive(count))
    if made:
        made = tuple(sorted(made))
        is_asked = g.producing is None and g.may_meet(t.Happened) and earlier.asks_for_own_entries(g, scope)
        tags = scope.tags + t.OWN_ENTRY.tags if is_asked else scope.tags
        event = Event(EventKind.MANA, scope.source, player, amount=total(n for _, n in made), tags=tags, parts=made)
        done = happening.happen(g, [event], scope)
        added = [part for each in done if each.kind == EventKind.MANA for part in each.parts]
        mana_pools.label(g, scope, player, added)
        if g.producing is not None:
            scope.notes["produced"] = (*scope.notes.get("produced", ()), *added)


@performers(EventKind.MANA)
def _perform(g: Game, events: list[Event]) -> list[Event]:
    for event in events:
        assert event.player is not None
        g.update_side(event.player, pool=add_pools(g.side(event.player).pool, pool_of(event.parts)))
        shown = " and ".join(f"{count} {{{kind}}}" for kind, count in event.parts)
        g.note(
            f"{event.player} adds {shown} from {g.name_of(event.subject)}",
            "106.12" if "tapped_for_mana" in event.tags else "106.4",
        )
    return events


@effects(t.AddMana)
def _add(node: t.AddMana, g: Game, scope: Scope) -> None:
    for player in references.actors(g, scope, node.who):
        times = natural(g, scope, node.times)
        mana = g.choose(player, "the mana to add", "106.3", node.options)
        add_mana(g, scope, player, [(kind, times) for kind in mana])


def _choose_type(g: Game, player: Player, palette: rules.Palette | str) -> str | None:
    if isinstance(palette, str) and palette:
        return g.choose(player, "the type of mana", "106.3", palette)
    if isinstance(palette, str):
        palette = rules.Palette("colors", (), COLORS)
    found = rules.could_be_produced if palette.how == "could_produce" else rules.color_is_found
    options: list[str | None] = [*MANA_TYPES, None]
    chosen = g.choose(
        player,
        "the type of mana",
        found.number,
        options,
        lambda option: option or "no mana",
        lambda option: [found(palette, option), rules.undefined_makes_nothing(palette, option)],
    )
    if chosen is None:
        g.note("no type of mana is defined, so none is made", "106.5")
    return chosen


def _mixture(g: Game, player: Player, types: str, count: Num) -> list[tuple[str, Num]]:
    if isinstance(count, int):
        mixes = ["".join(mix) for mix in itertools.combinations_with_replacement(types, min(count, 40))]
        if count <= 40:
            return [(kind, 1) for kind in g.choose(player, "the mana to add", "106.3", mixes)]
    parts, left = [], count
    for kind in types[:-1]:
        share = g.fresh(player, f"mana {kind}", lambda share, left=left: and_(ge(share, 0), le(share, left)))  # type: ignore[misc]
        parts.append((kind, share))
        left = left - share
    return [*parts, (types[-1], left)]


@effects(t.AddManaOfType)
def _add_of_type(node: t.AddManaOfType, g: Game, scope: Scope) -> None:
    for player in references.actors(g, scope, node.who):
        count, palette = natural(g, scope, node.amount), g.semantics.palettes[type(node.types)](node.types, g, scope)
        if not g.positive(count):
            continue
        if node.mixed and isinstance(palette, str) and palette:
            add_mana(g, scope, player, _mixture(g, player, palette, count))
        elif node.mixed:
            kinds = [_choose_type(g, player, palette) for _ in range(g.concrete(count))]
            add_mana(g, scope, player, [(kind, 1) for kind in kinds if kind])
        elif kind := _choose_type(g, player, palette):
            add_mana(g, scope, player, [(kind, count)])


def types_in(g: Game, scope: Scope, types: t.ManaTypes) -> str:
    palette = g.semantics.palettes[type(types)](types, g, scope)
    if isinstance(palette, str):
        return palette
    return "".join(kind for kind in palette.types if any(g.offers(palette.how, each, kind) for each in palette.sources))


@effects(t.AddEachType)
def _add_each(node: t.AddEachType, g: Game, scope: Scope) -> None:
    add_mana(g, scope, scope.controller, [(kind, 1) for kind in types_in(g, scope, node.types)])


@effects(t.DoubleMana)
def _double(node: t.DoubleMana, g: Game, scope: Scope) -> None:
    add_mana(g, scope, scope.controller, list(zip(MANA_TYPES, g.side(scope.controller).pool, strict=True)))


@effects(t.WithRiders)
def _with_riders(node: t.WithRiders, g: Game, scope: Scope) -> None:
    scope.notes[mana_pools.RIDERS] = node.riders
    run(g, scope, node.effect)
    del scope.notes[mana_pools.RIDERS]


@effects(t.ColorNamedBy)
def _color_named_by(node: t.ColorNamedBy, g: Game, scope: Scope) -> None:
    for player in references.actors(g, scope, node.who):
        scope.notes["chosen color"] = g.choose(player, "a color", "608.2d", COLORS)


@effects(t.ChooseColorBut)
def _choose_color_but(node: t.ChooseColorBut, g: Game, scope: Scope) -> None:
    run(g, scope, t.Choose("color"))
    if scope.notes["chosen color"] == node.color:
        raise DeadEnd


@filters(t.Produces)
def _produces(wanted: t.Produces, g: Game, scope: Scope, entity: Entity) -> bool:
    g.setting.rules_used.add("106.7")
    return isinstance(entity, Oid) and not set(could_produce(g, entity)).isdisjoint(types_in(g, scope, wanted.types))


@conditions(t.WasProduced)
def _was_produced(node: t.WasProduced, g: Game, scope: Scope) -> bool:
    return not set(types_in(g, scope, t.TypesProduced())).isdisjoint(types_in(g, scope, node.types))


@replacements(t.Recolor)
def _recolor(how: t.Recolor, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    options = types_in(g, scope, how.new)
    if not options or not any(kind in how.old for kind, _ in event.parts):
        return replacing.Replaced(event)
    new = g.choose(scope.controller, "the type of mana", "106.12b", options)
    parts = [(new if kind in how.old else kind, count) for kind, count in event.parts]
    pool = pool_of(parts if how.amount is None else [(new, how.amount)])
    made = tuple(sorted((kind, count) for kind, count in zip(MANA_TYPES, pool, strict=True) if g.positive(count)))
    return replacing.Replaced(event._replace(parts=made, amount=total(pool)))


@palettes(t.TheseTypes)
def _these(node: t.TheseTypes, g: Game, scope: Scope) -> str:
    return node.types


@palettes(t.ColorsAmong)
def _among(node: t.ColorsAmong, g: Game, scope: Scope) -> rules.Palette:
    return rules.Palette("colors", references.read(g, scope, node.of), COLORS)


@palettes(t.CouldProduce)
def _could(node: t.CouldProduce, g: Game, scope: Scope) -> rules.Palette:
    return rules.Palette(
        "could_produce", references.read(g, scope, node.of), COLORS if node.colors_only else MANA_TYPES
    )


@palettes(t.CommanderIdentity)
def _identity(node: t.CommanderIdentity, g: Game, scope: Scope) -> rules.Palette:
    return rules.Palette("identity", (scope.controller,), COLORS)


@palettes(t.ChosenColor)
def _chosen(node: t.ChosenColor, g: Game, scope: Scope) -> str:
    return references.chosen_for(g, scope, "color") or ""


@palettes(t.TypesProduced)
def _produced(node: t.TypesProduced, g: Game, scope: Scope) -> str:
    return in_order(kind for kind, _ in scope.event.parts) if scope.event else ""


def _would_produce(g: Game, oid: Oid) -> str:
    """The types that its abilities would make if they resolved now, whatever they cost."""
    waking.put_to_work(g, oid)
    types: set[str] = set()
    known = index(aside.but_for_keywords(g, oid))
    abilities: list[t.Activated | t.Triggered] = [*known.activated, *known.triggered]
    for ability in abilities:
        if not ability_kinds.adds_mana(ability.effect):
            continue
        if (written := g.engine.types_as_written(g, oid, ability.effect)) is not None:
            types.update(written)
            continue
        open_amount = any(isinstance(node, t.X | t.AmountThisWay) for node in descendants(ability.effect))
        # One and two of an amount that the cost leaves open tell apart all that replacement effects can.
        for supposed in (1, 2) if open_amount else (0,):

            def resolve(game: Game, ability: t.Activated | t.Triggered = ability, supposed: int = supposed) -> set[str]:
                scope = game.scope(oid)
                scope.tags, scope.x, scope.notes["supposed amount"] = mana_tags(ability), supposed, supposed
                modes.choose_modes(game, scope, ability.effect, None)
                run(game, scope, ability.effect)
                return {kind for kind, _ in scope.notes.get("produced", ())}

            types.update(*lookahead.lines(g, resolve))
    return in_order(types)


def could_produce(g: Game, oid: Oid) -> str:
    """The least fixpoint: every permanent starts at nothing, so a cycle of mirrors cannot support itself."""
    if g.producing is not None:
        return g.producing.setdefault(oid, "")
    known: dict[Oid, str] = g.cache.setdefault("could produce", {})
    if oid not in known:
        guess = g.producing = {**known, oid: ""}
        try:
            before: dict[Oid, str] = {}
            while before != guess:
                before = dict(guess)
                for each in sorted(before.keys() - known.keys()):
                    guess[each] = in_order(guess[each] + _would_produce(g, each))
        finally:
            g.producing = None
        known.update(guess)
    return known[oid]
