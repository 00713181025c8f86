"""A player casts a spell, plays a land or activates an ability, with just what that takes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any

from apnap.model import tree as t
from apnap.model.node import Node, descendants, find
from apnap.model.objects import index
from apnap.verify.exercises import props, supplies
from apnap.verify.exercises.extras import Tool
from apnap.verify.exercises.fitting import meaning, players, surely_fits
from apnap.verify.exercises.stage import Move, NoBoard, Piece, Someone, Stage, other
from apnap.verify.exercises.traits import (
    ARRIVAL,
    CREATURE,
    Tests,
    X,
    both,
    is_permanent,
    keywords,
    land_types,
    number,
    passes,
    ways,
)

Pricing = Callable[[str], str]  # from the mana that an action takes as printed, that which it is given


def as_printed(mana: str) -> str:
    return mana


def modal_in(effect: t.Effect) -> t.Modal | None:
    return next((node for node, _ in supplies.instructions(effect) if isinstance(node, t.Modal)), None)


def with_modes(effect: t.Effect, mode: int | None) -> tuple[t.Effect, tuple[int, ...] | None]:
    """What is left of the effect if that mode is chosen, with as few others as may be; and their numbers, from 1."""
    if (modal := modal_in(effect)) is None:
        return effect, None
    first = mode or 0
    others = [first] * modal.least if modal.repeat else [each for each in range(len(modal.modes)) if each != first]
    chosen = sorted([first, *others][: max(modal.least, 1)])
    return t.Steps(tuple(modal.modes[each] for each in chosen)), tuple(each + 1 for each in chosen)


def spell_effect(face: t.Face) -> t.Effect:
    return t.Steps(tuple(each.effect for each in index(face.abilities).unfolded if isinstance(each, t.SpellEffect)))


def cast(
    s: Stage,
    spell: Piece,
    *,
    by: str = "",
    mode: int | None = None,
    aimed: bool = False,
    hold: bool = False,
    at_once: bool = False,
    pricing: Pricing = as_printed,
) -> None:
    """Or plays it, if it is a land. Unless it is `aimed`, its targets are left open. `at_once` ignores its timing."""
    face = spell.face
    if spell.is_played:
        raise NoBoard("it would have to be played twice")
    if not can_be_cast(spell):
        raise NoBoard("this face is not one that is cast")
    is_prepared = spell.card.layout == "prepare" and spell.side > 0
    spell.begin_in(_cast_from(spell))
    if spell is s.star and is_permanent(face):
        _furnish_its_arrival(s)
    spell.is_played, spell.is_spent = True, not is_permanent(face)
    player, acts = by or spell.holder, {"by": by} if by not in ("", spell.holder) else {}
    if "land" in face.types and not spell.using:
        s.take_turn(player)
        s.moves.append(Move("land", spell, options=dict(acts)))
        return
    with s.seen_from(spell):
        effect, modes = with_modes(spell_effect(face), mode)
        costs = [*_casting_costs(spell), *(cost for each in find(effect, t.PricedMode) for cost in each.costs)]
        supplies.furnish(s, effect, sparely=True)
        if (
            quality := props.enchants(spell.card.faces[-1] if "disturb" in spell.using else face)
        ) and spell.host is None:
            spell.host = props.someone(s, quality, anew=False)
        mana = _paid_in(pricing(supplies.provide(s, player, costs)), spell.generic)
        if "legendary" in face.supertypes and not is_permanent(face):  # 205.4e
            props.piece(s, both(CREATURE, t.IsType("legendary")), anew=False)
        if not at_once and "instant" not in face.types and not ("flash" in keywords(face) and (s.waiting or s.active)):
            s.take_turn(player)
        targets = _targets(s, effect) if aimed or spell is not s.star else None
        if quality and spell.host and (aimed or spell is not s.star):
            targets = [spell.host]
        _cast_those_waiting(s, spell)
        s.fund(player, mana)
        options = {"modes": modes, "using": spell.using or None, "hold": hold, "x": x_for(s, costs), **acts}
        s.moves.append(Move("cast", spell, targets, options=options))
    if is_prepared:
        spell.zone, spell.side, spell.status["prepared"] = "battlefield", 0, True


def can_be_cast(spell: Piece) -> bool:
    return not spell.side or spell.card.layout not in ("transform", "meld", "flip") or bool(spell.using)


def _cast_from(spell: Piece) -> str:
    for ability in index(spell.card.faces[0].abilities + spell.face.abilities + spell.granted).unfolded:
        match ability:
            case t.AlternativeCost(zone=str() as zone) if ability.tag in spell.using:
                return zone
            case t.CastFrom(only=True) if ability in index(spell.face.abilities).unfolded:
                return ability.zone
    return "hand" if spell.zone == "battlefield" else spell.zone


def _furnish_its_arrival(s: Stage) -> None:
    """At first it gets nothing to act on, so that the board is about one ability."""
    for ability in index(s.star.face.abilities).triggered:
        if ARRIVAL in ability.when and ability.effect not in s.furnished and s.pick((False, True)):
            with s.aside():
                supplies.furnish(s, ability.effect)


def _paid_in(mana: str, types: str) -> str:
    """With generic mana paid in these types, for as far as they go."""
    for each in types:
        mana = mana.replace("C", each, 1)
    return mana


def _casting_costs(spell: Piece) -> list[t.Cost]:
    base: Sequence[t.Cost] = [t.ManaCost(spell.face.cost or ())]
    extra: list[t.Cost] = []
    for ability in index(spell.card.faces[0].abilities + spell.face.abilities + spell.granted).unfolded:
        match ability:
            case t.AlternativeCost() if ability.tag in spell.using:
                base = ability.costs
            case t.Prototype() if "prototype" in spell.using:
                base = [ability.cost]
            case t.Morph() | t.Disguise() if {"morph", "disguise"}.intersection(spell.using):
                base = [t.ManaCost(("3",))]  # 702.37a
    for ability in index(spell.face.abilities).unfolded:
        match ability:
            case t.AdditionalCost() if ability.tag is None or ability.tag in spell.using:
                extra += ability.costs
            case t.CastFrom() if ability.zone == spell.zone:
                extra += ability.extra
    return [*base, *extra]


def x_for(s: Stage, costs: Sequence[t.Cost]) -> int | None:
    nodes = [node for cost in costs for node in descendants(cost)]
    has_x = any(isinstance(node, t.X) or (isinstance(node, t.ManaCost) and "X" in node.symbols) for node in nodes)
    return (X if s.x is None else s.x) if has_x else None


def _targets(s: Stage, effect: t.Effect) -> list[Someone] | None:
    """Those that can be named without doubt about which slot each is for."""
    named = []
    for target in supplies.targets_in(effect):
        named.append(s.bound[t.Targeted(target.slot)])
        if (target.least, target.most) != (1, 1):
            break
    return named or None


def _cast_those_waiting(s: Stage, answer: Piece) -> None:
    waiting, s.waiting = [each for each in s.waiting if each is not answer], []
    for each in waiting:
        aims = [test.target for test in each.tests if isinstance(test, t.Targets)]
        if each.zone == "battlefield":
            activate(s, each, index(each.face.abilities).activated[0], hold=True)
        elif aims:
            aim_at(s, props.someone(s, aims[0], holder=s.you, anew=False), each.holder, hold=True, instead_of=each)
        else:
            cast(s, each, hold=True)
            if t.Status("triggered_ability") in each.tests:
                s.moves.append(Move("resolve", options={"resolve": 1}))


def activate(
    s: Stage,
    source: Piece,
    ability: t.Activated,
    *,
    mode: int | None = None,
    aimed: bool = False,
    hold: bool = False,
    pricing: Pricing = as_printed,
) -> None:
    if ability.zone != "battlefield":
        source.zone = ability.zone
    with s.seen_from(source):
        effect, modes = with_modes(ability.effect, mode)
        supplies.furnish(s, effect, sparely=True)
        mana = pricing(supplies.provide(s, source.holder, ability.costs))
        if ability.as_sorcery or any(isinstance(cost, t.LoyaltyCost) for cost in ability.costs):
            s.take_turn(source.holder)
        targets = _targets(s, effect) if aimed or source is not s.star else None
        _cast_those_waiting(s, source)
        s.fund(source.holder, mana)
        options: dict[str, Any] = {"modes": modes, "hold": hold, "x": x_for(s, ability.costs)}
        own = index(source.face.abilities + source.granted).activated
        first = 1 + land_types(source.face)
        if first + len(own) > 2:
            options["ability"] = first + own.index(ability) if ability in own else None
        s.moves.append(Move("activate", source, targets, options=options))


def use(
    s: Stage, tool: Tool, player: str, on: Someone | None = None, *, hold: bool = False, pricing: Pricing = as_printed
) -> Piece:
    source = s.put(tool.card, player, "battlefield" if isinstance(tool.ability, t.Activated) else "hand")
    with s.seen_from(source):
        if isinstance(aim := _aim_of(tool.instruction), t.Target) and on is not None:
            s.bound[t.Targeted(aim.slot)] = on
            s.waiting = [each for each in s.waiting if each is not on]
        elif isinstance(aim, t.Chosen) and isinstance(aim.by, t.Target) and isinstance(on, Piece):
            s.bound[t.Targeted(aim.by.slot)] = on.holder
        if isinstance(tool.ability, t.Activated):
            props.install(s, source)
            activate(s, source, tool.ability, hold=hold)
        else:
            supplies.furnish(s, tool.ability.effect, sparely=True)
            cast(s, source, hold=hold, pricing=pricing)
    source.is_spent = True
    return source


def _aim_of(instruction: Node) -> t.Ref | None:
    """What it acts on."""
    return next(filter(None, (getattr(instruction, name, None) for name in ("what", "on", "to", "who"))), None)


def cause(
    s: Stage,
    kind: type[Node],
    on: Someone | None = None,
    by: str = "",
    *,
    where: Callable[[Any], bool] = lambda _: True,
    source: Tests = (),
    hold: bool = False,
) -> Piece:
    """Has the plainest card that can do so follow such an instruction. `source` is what that card must be."""
    sides = (by,) if by else (s.active or s.you, other(s.active or s.you))
    apt = (
        (tool, player)
        for tool in s.extras.tools(kind)
        if where(tool.instruction) and passes(tool.card.faces[0], source) and tool.card.name != s.star.card.name
        for player in sides
        if on is None or _reaches(s, tool, player, on)
    )
    if (first := next(apt, None)) is None:
        raise NoBoard("no real card was found to bring about what it waits for")
    if on is s.star and s.pick((False, True)):  # its own text may keep that one from it
        first = s.pick(list(islice((each for each in apt if _is_unlike(each[0], first[0])), 1)))
    return use(s, *first, on, hold=hold)


def _is_unlike(one: Tool, other: Tool) -> bool:
    types = [find(tool.instruction, t.IsType) for tool in (one, other)]
    return one.card.faces[0].colors != other.card.faces[0].colors and CREATURE not in types[0]


def _reaches(s: Stage, tool: Tool, player: str, someone: Someone) -> bool:
    aim = _aim_of(tool.instruction)
    with s.seen_from(Piece(tool.card, player, "hand")):
        if isinstance(aim, t.Target | t.Chosen | t.Each):
            is_one = getattr(aim, "least", 1) in (0, 1)
            is_own = not isinstance(aim, t.Chosen) or getattr(someone, "holder", "") in players(s, aim.by)
            return is_one and is_own and surely_fits(s, someone, aim.filter)
        return aim is not None and meaning(s, aim) == someone


def aim_at(
    s: Stage,
    target: Someone,
    by: str,
    source: Tests = (),
    *,
    hold: bool = False,
    instead_of: Piece | None = None,
    pricing: Pricing = as_printed,
) -> None:
    """A spell targets it, and does as little harm as may be."""

    def is_aimed(instruction: Node) -> bool:
        changes = getattr(instruction, "changes", ())
        is_mild = all(isinstance(each, t.AddPT) and number(each.toughness) > 0 for each in changes)
        return is_mild and isinstance(_aim_of(instruction), t.Target)

    for kind in (t.Modify, t.Damage, t.Tap, t.Destroy, t.Effect):
        for tool in s.extras.tools(kind):
            is_apt = isinstance(tool.ability, t.SpellEffect) and is_aimed(tool.instruction)
            if (
                is_apt
                and tool.card.name != s.star.card.name
                and passes(tool.card.faces[0], source)
                and _reaches(s, tool, by, target)
            ):
                spell = use(s, tool, by, target, hold=hold, pricing=pricing)
                if instead_of is not None:  # which others already refer to
                    s.pieces.remove(spell)
                    instead_of.card, instead_of.is_played, s.moves[-1].subject = spell.card, True, instead_of
                return
    raise NoBoard("no real spell was found that could target it")


def animate(s: Stage, permanent: Piece) -> None:
    """Makes a creature of it, if it is none and has an ability for that."""
    if "creature" in permanent.face.types or any(move.subject is permanent for move in s.moves):
        return
    for ability in index(permanent.face.abilities).activated:
        if any("creature" in node.names for node in descendants(ability) if isinstance(node, t.AddTypes | t.SetTypes)):
            activate(s, permanent, ability)
            return


def source_tests(wanted: t.Filter | None) -> Tests:
    return ways(wanted)[0] if wanted else ()
