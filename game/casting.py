"""Casting spells (601)."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from apnap.constraints import targeting, timing
from apnap.game import activating, announcing, faces, happening, moving, payment, stack, tapping, trial
from apnap.game.interpreter import Scope, holds
from apnap.model import tree as t
from apnap.model.errors import Illegal, Undecided
from apnap.model.events import Entry, Event
from apnap.model.objects import Context, Oid, Player, index, with_entry

if TYPE_CHECKING:
    from apnap.game.game import Game

MOST_REPEATS = 100
_MORPH_COST = (t.ManaCost(("3",)),)


class Method(NamedTuple):
    """One way to cast a card. `costs` stand in for the mana cost, unless they are None."""

    face: int
    tag: str | None = None
    costs: tuple[t.Cost, ...] | None = None
    permitted: bool = True
    face_down: bool = False
    exile_after: bool = False


def castable_faces(g: Game, card: Oid) -> range:
    printed = g.obj(card).card
    several = printed is not None and printed.layout in ("split", "adventure", "modal_dfc")
    return range(len(printed.faces) if printed and several else 1)


def face_of(g: Game, card: Oid, face: int) -> t.Face:
    return faces.face_up(g.obj(card)._replace(face=face))


def _may_cast_from_its_zone(g: Game, player: Player, card: Oid, face: int) -> bool:
    obj = g.obj(card)
    if obj.zone == "exile":
        return face == 0 and (stack.ON_AN_ADVENTURE, player) in obj.marks
    return obj.owner == player and (
        obj.zone == "hand" or (obj.zone == "command" and obj.commander and g.setting.commander)
    )


def _methods(g: Game, player: Player, card: Oid, face: int) -> list[Method]:
    obj, usual = g.obj(card), _may_cast_from_its_zone(g, player, card, face)
    # Effects can give a card abilities, or take them away, where it now is.
    whole = face == 0 and (obj.card is None or obj.card.layout != "split")
    abilities = g.chars(card).abilities if whole else face_of(g, card, face).abilities
    methods = [Method(face, permitted=usual)]
    for ability in index(abilities).unfolded:
        if isinstance(ability, t.AlternativeCost) and holds(g, Scope(card, player), ability.only_if):
            permitted = usual if ability.zone is None else (obj.zone, obj.owner) == (ability.zone, player)
            methods.append(Method(face, ability.tag, ability.costs, permitted, exile_after=ability.exile_after))
        elif isinstance(ability, t.Morph):
            methods.append(Method(face, "morph", _MORPH_COST, usual, face_down=True))
    return methods


def _choose_method(g: Game, player: Player, card: Oid, announce: announcing.Announce) -> Method:
    wanted = castable_faces(g, card) if announce.face is None else [announce.face]
    spells = [face for face in wanted if face in castable_faces(g, card)]
    methods = [method for face in spells for method in _methods(g, player, card, face)]
    methods = [each for each in methods if each.face_down or "land" not in face_of(g, card, each.face).types]
    using = _wanted_tags(announce)
    if using is not None and ("none" in using or any(method.tag in using for method in methods)):
        methods = [method for method in methods if (method.tag or "none") in using]
    if not methods:
        raise Illegal(f"{g.name_of(card)} cannot be cast that way", "601.3", "305.9")
    methods = [method for method in methods if method.permitted] or methods[:1]

    def label(method: Method) -> str:
        return face_of(g, card, method.face).name + (f" with {method.tag}" if method.tag else "")

    return g.choose(player, f"how to cast {g.name_of(card)}", "601.2b", methods, label)


def _wanted_tags(announce: announcing.Announce) -> list[str] | None:
    synonyms = {"megamorph": "morph", "multikicker": "kicker"}
    return None if announce.using is None else [synonyms.get(tag.lower(), tag.lower()) for tag in announce.using]


def _base_costs(g: Game, spell: Oid, method: Method) -> list[t.Cost]:
    if method.costs is not None:
        return list(method.costs)
    symbols = g.chars(spell).cost
    if symbols is None:
        raise Illegal(f"{g.name_of(spell)} has no mana cost, so its cost cannot be paid", "118.6")
    return [t.ManaCost(symbols)]


def _additional_costs(g: Game, spell: Oid, scope: Scope, parts: list[t.Cost], using: list[str] | None) -> None:
    for ability in index(g.chars(spell).abilities).unfolded:
        if not isinstance(ability, t.AdditionalCost):
            continue
        times = 1
        if ability.tag is not None:
            tag = "kicker" if ability.tag == "multikicker" else ability.tag
            asked = using is not None and tag in using
            most = 0 if using and "none" in using else _most_repeats(g, scope, parts, ability)
            counts = range(max(most, int(asked)), int(asked) - 1, -1)
            times = g.choose(scope.controller, f"how often to pay for {ability.tag}", "601.2b", counts[::-1])
            scope.paid += (ability.tag,) * times
        parts += ability.costs * times
    paid = {"kicker" if tag == "multikicker" else tag for tag in scope.paid}
    if missing := [tag for tag in using or () if tag != "none" and tag not in paid]:
        raise Illegal(f"{g.name_of(spell)} cannot be cast using {missing[0]}", "601.2b")


def _most_repeats(g: Game, scope: Scope, parts: list[t.Cost], ability: t.AdditionalCost) -> int:
    if not ability.repeatable:
        return 1
    action = Event("cast", scope.source, scope.controller)
    for times in range(MOST_REPEATS):
        more = [*parts, *ability.costs * (times + 1)]
        if not trial.feasible(g, lambda game, more=more: payment.pay(game, scope.copy(), more, action=action)):  # type: ignore[misc]
            return times
    raise Undecided(f"a cost could be paid more than the limit of {MOST_REPEATS} times")


def _commander_tax(g: Game, player: Player, spell: Oid, origin: str) -> int:
    """903.8."""
    obj = g.obj(spell)
    if origin != "command" or not obj.commander or obj.card is None:
        return 0
    name, marks = f"casts of {obj.card.name}", g.side(player).marks
    earlier = int(dict(marks).get(name, 0))
    g.update_side(player, marks=with_entry(marks, name, earlier + 1))
    return 2 * earlier


def cast(g: Game, player: Player, card: Oid, announce: announcing.Announce, method: Method | None = None) -> Oid:
    """Gives the spell. A `method` is one that a resolving effect grants, which needs no timing (608.2g)."""
    granted, origin, moment = method is not None, g.obj(card).zone, activating.moment(g)
    method = method or _choose_method(g, player, card, announce)
    activating.pin(g, announce)
    g.note(f"{player} casts {g.name_of(card)}" + (f" with {method.tag}" if method.tag else ""), "601.2")
    spell = moving.put_on_stack(
        g, card, player, Entry(face=method.face, face_down="morph" if method.face_down else None)
    )
    scope = Scope(spell, player)
    scope.paid = (method.tag,) if method.tag else ()
    g.update(spell, context=Context(spell, player), marks=(("exile after", True),) if method.exile_after else ())
    guards = [timing.has_permission(player, card, method.permitted)]
    if not granted:
        guards.append(timing.spell_is_timely(player, spell, moment))
    action = Event("cast", spell, player, origin=origin, tags=scope.paid)
    if not payment.has_x([t.ManaCost(g.chars(spell).cost or ())]):
        guards.append(targeting.not_forbidden(action))
    g.require(f"{player} cannot cast {g.name_of(spell)} now", *guards)

    effect, purse, tax = (
        stack.instructions(g, spell),
        tapping.Purse(announce.pay),
        _commander_tax(g, player, spell, origin),
    )
    announcing.choose_modes(g, scope, effect, announce.modes)
    parts = _base_costs(g, spell, method)
    _additional_costs(g, spell, scope, parts, _wanted_tags(announce))
    action = action._replace(tags=scope.paid)

    def pay(game: Game, paying: Scope) -> None:
        game.update(spell, context=paying.frozen())
        payment.pay(game, paying, parts, purse, action, tax)

    payment.announce_x(g, scope, parts, announce.x, pay)
    g.update(spell, context=scope.frozen())
    targeted = announcing.choose_targets(g, spell, scope, effect, announce.targets)
    g.require(f"{player} cannot cast {g.name_of(spell)}", targeting.not_forbidden(action))
    g.update(spell, context=scope.frozen())
    happening.announce(g, targeted)
    pay(g, scope)
    scope.paid += ("cast", f"cast from {origin}")
    if g.exists(spell):
        g.update(spell, context=activating.after_payment(scope, effect).frozen())
    happening.announce(g, [action])
    return spell
