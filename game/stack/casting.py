"""Casting spells (601)."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from apnap.constraints import conditions, permission, timing
from apnap.constraints.costs import has_a_mana_cost
from apnap.constraints.prohibitions import not_forbidden
from apnap.constraints.registry import Guard
from apnap.game.core import copiable, picking, waking
from apnap.game.core.interpreter import Scope, costs, fits, holds, quantities
from apnap.game.core.marks import PlayerMark
from apnap.game.costs import best_price, mana_abilities, options, payment, total_cost
from apnap.game.events import continuous_effects, happening, moving, preparing
from apnap.game.events.replacements import EXILE_AFTER
from apnap.game.query import in_force, modes, receipts, references, revealing
from apnap.game.stack import activating, announcing, permissions, resolving
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until, Zone
from apnap.model.errors import Absent, Undecided, Unsupported
from apnap.model.events import Entry, Event
from apnap.model.mana import colors_of
from apnap.model.node import descendants
from apnap.model.objects import Oid, Player, index, with_entry
from apnap.model.terms import Num, same, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_A = TypeVar("_A", bound=t.Ability)
MOST_REPEATS = 100
_FACE_DOWN_COST = (t.ManaCost(("3",)),)
_SYNONYMS = {"megamorph": "morph", "multikicker": "kicker", "jumpstart": "jump-start", "jump start": "jump-start"}
COMMANDER_CASTS = PlayerMark[tuple[tuple[str, Num], ...]]("casts from the command zone", default=())  # by name


class Method(NamedTuple):
    """One way to cast a card. `costs` stand in for the mana cost, unless they are None."""

    face: int
    tag: str | None = None
    costs: tuple[t.Cost, ...] | None = None
    permit: permissions.Permit | None = None
    prototype: t.Prototype | None = None

    @property
    def tags(self) -> tuple[str, ...]:
        if not (self.tag or self.prototype or (self.permit and self.permit.tag)):
            return ()
        named = (self.tag, self.permit and self.permit.tag, self.prototype and "prototype")
        return tuple(dict.fromkeys(tag for tag in named if isinstance(tag, str)))

    @property
    def face_down(self) -> str | None:
        return self.tag if self.tag in ("morph", "disguise") else None


def _own(g: Game, spell: Oid, kind: type[_A]) -> list[_A]:
    """Its abilities of a kind."""
    known = index(g.chars(spell).abilities)
    return [each for each in known.unfolded if isinstance(each, kind)] if kind in known.kinds else []


def castable_faces(g: Game, card: Oid) -> range:
    printed = g.obj(card).card
    several = printed is not None and printed.layout in ("split", "adventure", "modal_dfc")
    return range(len(printed.faces) if printed and several else 1)


def face_of(g: Game, card: Oid, face: int) -> t.Face:
    return copiable.face_up(g.obj(card)._replace(face=face))


def _has_a_spell_on_its_back(g: Game, card: Oid) -> bool:
    printed = g.obj(card).card
    return printed is not None and printed.layout in copiable.DOUBLE_FACED and "land" not in printed.faces[1].types


def _methods(
    g: Game, player: Player, card: Oid, face: int, permit: permissions.Permit, abilities: tuple[t.Ability, ...]
) -> list[Method]:
    """No more than one alternative cost applies (118.9a)."""
    zone = g.obj(card).zone
    methods = [Method(face, None, permit.costs, permit)]
    if permit.tag == "disturb":
        if (printed := g.obj(card).card) is None or len(printed.faces) < 2:
            raise Unsupported("the rules give disturb no meaning on a card that has no back face (702.146a)")
        return [methods[0]._replace(face=1)]
    if permit.tag == t.TRANSFORMED:
        return [methods[0]._replace(face=1)] if _has_a_spell_on_its_back(g, card) and face == 0 else []
    for ability in abilities if methods[0].costs is None else ():
        if isinstance(ability, t.AlternativeCost) and (ability.zone is None or permit.using == ability.tag):
            if ability.only_if is None or g.allows(conditions.may_be_cast_now(ability.only_if, Scope(card, player))):
                methods.append(Method(face, ability.tag, ability.costs, permit))
        elif isinstance(ability, t.Morph | t.Disguise):
            methods.append(
                Method(face, "morph" if isinstance(ability, t.Morph) else "disguise", _FACE_DOWN_COST, permit)
            )
    if face == 0 and zone == Zone.HAND and t.Fuse() in abilities:
        methods.append(methods[0]._replace(tag="fuse"))
    methods = [
        each._replace(face=1) if each.tag == t.CONVERTED else each
        for each in methods
        if each.tag != t.CONVERTED or _has_a_spell_on_its_back(g, card)
    ]
    smaller = [each for each in abilities if isinstance(each, t.Prototype)]
    methods += [method._replace(prototype=each) for each in smaller for method in methods if not method.face_down]
    return [
        method
        for method in methods
        if (method.face_down or "land" not in face_of(g, card, face).types) and permit.using in (None, method.tag)
    ]


def _choose_method(
    g: Game, player: Player, card: Oid, announce: announcing.Announce, permit: permissions.Permit | None
) -> Method:
    methods: list[Method] = []
    leaves: dict[int, Guard] = {}
    for face in castable_faces(g, card):
        abilities = permissions.abilities_of(g, card, face)
        offers = (
            [(permission.Instructed(), permit)] if permit else permissions.for_spell(g, player, card, face, abilities)
        )
        only_from = tuple([each.zone for each in abilities if isinstance(each, t.CastFrom) and each.only])
        leaves[face] = permission.has_permission(player, card, tuple([leave for leave, _ in offers]), only_from)
        for each in permissions.open_to(g, player, card, offers, only_from):
            terms = each._replace(afterwards=EXILE_AFTER) if only_from else each  # whatever lets it be cast (702.127a)
            methods += _methods(g, player, card, face, terms, abilities)
    using = _wanted_tags(announce)
    if announce.face is not None:
        # A card is known by the name of its front, though disturb casts its back; and a half is not the fused spell.
        turning = {"disturb", *{t.CONVERTED}.intersection(using or ())}
        named = [each for each in methods if announce.face == each.face or not turning.isdisjoint(each.tags)]
        methods = [each for each in named if each.tag != "fuse" or "fuse" in (using or ())]
    for tag in using or ():
        if tag == "none" or any(tag in method.tags for method in methods):
            methods = [method for method in methods if tag in (method.tags or ("none",))]
    if not methods:
        meant = [guard for face, guard in leaves.items() if announce.face in (None, face)]
        g.require(f"{player} cannot cast {g.name_of(card)}", *meant)
        raise Absent(f"there is no such way to cast {g.name_of(card)}", "601.3", "305.9")

    if len(methods) == 1:
        return methods[0]

    def label(method: Method) -> str:
        by = f" by leave of {method.permit.name(g)}" if method.permit and method.permit.once else ""
        return " with ".join([face_of(g, card, method.face).name, *method.tags]) + by

    return g.choose(player, f"how to cast {g.name_of(card)}", "601.2b", methods, label)


def _wanted_tags(announce: announcing.Announce) -> list[str] | None:
    return None if announce.using is None else [_SYNONYMS.get(tag.lower(), tag.lower()) for tag in announce.using]


def _put_on_stack(g: Game, player: Player, card: Oid, method: Method) -> Scope:
    """Gives the scope of the spell, which has the characteristics that the method gives it."""
    g.note(" with ".join([f"{player} casts {g.name_of(card)}", *method.tags]), "601.2")
    if method.permit:
        permissions.use(g, method.permit)
    had = permissions.abilities_of(g, card, method.face) if "warp" in method.tags else ()
    spell = moving.put_on_stack(g, card, player, Entry(face=method.face, face_down=method.face_down))
    scope = Scope(spell, player)
    scope.paid = method.tags
    g.update(spell, context=scope.frozen())
    if method.permit and method.permit.afterwards:
        method.permit.afterwards.set(g, spell, True)
    for ability in had:  # it keeps a granted ability that it was cast with (400.7g)
        if isinstance(ability, t.Keyword) and ability.name == "warp" and not g.has(spell, "warp"):
            continuous_effects.start(g, scope, t.Modify(t.This(), (t.Grant(ability),)), None)
    if method.tag == "fuse":
        g.update(spell, face=None)
    if small := method.prototype:
        symbols = small.cost.symbols
        sized = face_of(g, spell, method.face).but(power=small.power, toughness=small.toughness)
        g.update(spell, copy=sized.but(cost=symbols, colors=colors_of(symbols)))  # 718.3b
    return scope


def timing_guards(g: Game, action: Event, moment: timing.Moment) -> list[Guard]:
    assert isinstance(action.subject, Oid) and action.player is not None
    if total_cost.applying(g, t.SorcerySpeed, action):
        return [timing.ability_is_timely(action.player, moment)]
    if "plot" in action.tags:
        return [timing.ability_is_timely(action.player, moment)]  # 702.170d
    if "sneak" in action.tags or total_cost.applying(g, t.AnyTime, action):
        return []
    return [timing.spell_is_timely(action.player, action.subject, moment)]


def own_conditions(g: Game, scope: Scope, spell: Oid) -> list[Guard]:
    """What the spell's own text and types ask for."""
    guards = [conditions.may_be_cast_now(each.condition, scope.copy()) for each in _own(g, spell, t.CastOnlyIf)]
    if g.is_a(spell, "legendary") and (g.is_a(spell, "instant") or g.is_a(spell, "sorcery")):
        guards.append(conditions.has_a_legend(scope.controller, spell, tuple(g.zone(Zone.BATTLEFIELD))))
    return guards


def _may_earn_flash(g: Game, spell: Oid) -> bool:
    """By an optional cost, as with offering (702.48a)."""
    own = index(g.chars(spell).abilities).static if g.may_meet(t.AnyTime) else ()
    return any(isinstance(each.effect, t.AnyTime) and each.effect.when.tags for each in own)


def _is_early_by(g: Game, leave: t.FlashFor, player: Player, guards: list[Guard], moment: timing.Moment) -> bool:
    """A leave that has an aftereffect may be used even where another effect would allow the spell (601.3)."""
    if guards and guards[0].rule is not timing.spell_is_timely:
        return False
    if guards and not g.allows(*guards):
        return True
    if leave.tag is None or g.allows(timing.ability_is_timely(player, moment)):
        return False
    return g.agrees(player, "cast it early by its own ability", "601.3")


def _keep_to_timing(
    g: Game, scope: Scope, action: Event, moment: timing.Moment, granted: bool, is_open: bool
) -> list[t.Cost]:
    """Gives what must be paid for being early. What `is_open` may yet earn flash by its X or its targets (601.3b)."""
    spell, player = action.subject, scope.controller
    assert isinstance(spell, Oid)
    guards = timing_guards(g, action, moment)
    if granted and not total_cost.applying(g, t.SorcerySpeed, action):
        guards = []
    if own := own_conditions(g, scope, spell):
        g.require(f"{player} cannot cast {g.name_of(spell)} now", *own)
    leave = next(iter(_own(g, spell, t.FlashFor)), None)
    if leave and not granted and _is_early_by(g, leave, player, guards, moment):
        scope.paid += (leave.tag,) if leave.tag else ()
        return list(leave.costs)
    if granted or not (is_open and g.may_meet(t.AnyTime)):
        g.require(f"{player} cannot cast {g.name_of(spell)} now", *guards)
    return []


@costs(t.ItsManaCost)
def _unpayable(cost: t.ItsManaCost, g: Game, scope: Scope) -> None:
    """Where the source has a mana cost, that has been put in this one's place."""
    g.require(f"{g.name_of(scope.source)} has no mana cost", has_a_mana_cost(scope.source))
    if scope.source is not None and g.has_mana_cost(scope.source):
        raise Unsupported(f"paying the mana cost of {g.name_of(scope.source)} in this way is not modelled")


def _asks_if_paid(ability: t.Ability, tag: str) -> bool:
    """The record of a spell does not say which instance of a keyword was paid for (702.152b)."""
    return isinstance(ability, t.Keyword) and ability.name == tag and t.TimesPaid(tag) in descendants(ability)


def _base_costs(g: Game, scope: Scope, method: Method, action: Event, using: list[str] | None) -> list[t.Cost]:
    assert scope.source is not None
    symbols = g.chars(scope.source).cost
    if method.tag and sum(_asks_if_paid(each, method.tag) for each in g.chars(scope.source).abilities) > 1:
        raise Unsupported(f"{g.name_of(scope.source)} has {method.tag} twice, which is not modelled")
    if method.costs is not None:  # "its mana cost" is the spell's, and where there is none it can't be paid
        own = [each for each in g.chars(scope.source).abilities if isinstance(each, t.AlternativeCost)]
        if g.may_meet((t.Paid, t.OWN_ALTERNATIVE)) and any(each.costs == method.costs for each in own):
            scope.paid += (t.OWN_ALTERNATIVE,)
        return [t.ManaCost(symbols) if cost is t.ItsManaCost() and symbols else cost for cost in method.costs]
    usual: tuple[t.Cost, ...] = (t.ItsManaCost() if symbols is None else t.ManaCost(symbols),)
    others: list[options.Costs | in_force.Active[t.OtherCostOnce]] = []
    if "none" not in (using or ()):
        others += {each.effect.costs: None for each in total_cost.applying(g, t.OtherCost, action)}
        others += options.once_a_turn(g, action)
    if symbols is not None and not others:
        return list(usual)
    ways = others if others and ("alternative" in (using or ()) or symbols is None) else [usual, *others]
    label = lambda way: g.name_of(way.scope.source) if isinstance(way, in_force.Active) else options.in_words(way)  # noqa: E731
    chosen = g.choose(scope.controller, f"what to pay for {g.name_of(scope.source)}", "118.9", ways, label)
    if isinstance(chosen, in_force.Active):
        options.use_up(g, chosen)
        chosen = chosen.effect.costs
    if chosen is not usual:
        scope.paid += ("alternative",)
    elif symbols is None:
        _unpayable(t.ItsManaCost(), g, scope)
    return list(chosen)


def _additional_costs(
    g: Game, spell: Oid, scope: Scope, parts: list[t.Cost], using: list[str] | None, purse: mana_abilities.Purse
) -> None:
    if not (abilities := _own(g, spell, t.AdditionalCost)):
        return
    kinds = [(each.tag or "").partition(" {")[0] for each in abilities]  # "kicker {R}" is one kicker cost of two
    tags = [each.tag for each in abilities if each.tag]
    if len(set(tags)) < len(tags):
        raise Unsupported(f"{g.name_of(spell)} has the same optional cost twice, which is not modelled")
    for ability, kind in zip(abilities, kinds, strict=True):
        times = 1
        if ability.tag is not None:
            least = int(ability.tag.lower() in (using or ()) or (kind in (using or ()) and kinds.count(kind) == 1))
            most = 0 if "none" in (using or ()) else _most_repeats(g, scope, parts, ability, purse)
            counts = range(least, max(least, most) + 1)
            times = g.choose(scope.controller, f"how often to pay for {ability.tag}", "601.2b", counts)
            scope.paid += tuple(dict.fromkeys((kind, ability.tag))) * times
        parts += ability.costs * times


def _most_repeats(
    g: Game, scope: Scope, parts: list[t.Cost], ability: t.AdditionalCost, purse: mana_abilities.Purse
) -> int:
    if not ability.repeatable:
        return 1
    for times in range(MOST_REPEATS):
        more = [*parts, *ability.costs * (times + 1)]
        if not best_price.is_affordable(g, scope, partial(payment.pay, parts=more, purse=purse, action=purse.action)):
            return times
    raise Undecided(f"a cost could be paid more than the limit of {MOST_REPEATS} times; list just the mana for it")


def _splice(g: Game, spell: Oid, scope: Scope, parts: list[t.Cost]) -> None:
    """702.47."""
    offers = {
        card: ability
        for card in g.zone(Zone.HAND, scope.controller)
        for ability in index(g.chars(card).abilities).unfolded
        if isinstance(ability, t.Splice) and g.branch(fits(g, scope, spell, ability.onto))
    }
    while offers and g.agrees(scope.controller, f"splice a card onto {g.name_of(spell)}", "702.47a"):
        card = picking.choose_one(g, scope.controller, "the card to splice", "702.47a", offers)
        waking.put_to_work(g, card)
        parts += offers.pop(card).costs
        scope.paid += ("splice",)
        scope.notes[revealing.AS_A_COST] = (*scope.notes.get(revealing.AS_A_COST, ()), card)
        scope.notes[resolving.SPLICED] = scope.notes.get(resolving.SPLICED, ()) + resolving.spell_effects(
            g.chars(card).abilities
        )


def _choose_modes(
    g: Game, spell: Oid, scope: Scope, effect: t.Effect | None, given: tuple[int, ...] | None
) -> list[t.Cost]:
    """Gives what the modes cost."""
    modal, span = modes.modal_part(effect), None
    for ability in _own(g, spell, t.MoreModes) if modal else ():
        if modal and holds(g, scope, ability.condition):
            count = len(modal.modes)
            span = (count if ability.least is None else ability.least, ability.most or count)
    modes.choose_modes(g, scope, effect, given, span)
    if modal is None:
        return []
    chosen = [modal.modes[mode] for mode in scope.modes]
    priced = [mode.costs for mode in chosen if isinstance(mode, t.PricedMode)]
    priced += [each.costs * (len(chosen) - 1) for each in _own(g, spell, t.Escalate)]
    return [cost for each in priced for cost in each]


@quantities(t.CommanderCasts)
def _commander_casts(node: t.CommanderCasts, g: Game, scope: Scope) -> Num:
    players = [each for each in references.read(g, scope, node.who) if isinstance(each, str)]
    return total(count for player in players for _, count in COMMANDER_CASTS.of(g.side(player)))


@quantities(t.CastsAsCommander)
def _casts_as_commander(node: t.CastsAsCommander, g: Game, scope: Scope) -> Num:
    found = [g.obj(oid) for oid in references.read(g, scope, node.of) if isinstance(oid, Oid)]
    return total(dict(COMMANDER_CASTS.of(g.side(obj.owner))).get(obj.card.name, 0) for obj in found if obj.card)


def _commander_tax(g: Game, player: Player, spell: Oid, origin: Zone) -> Num:
    """903.8."""
    obj = g.obj(spell)
    if origin != Zone.COMMAND or not obj.commander or obj.card is None:
        return 0
    casts = COMMANDER_CASTS.of(g.side(player))
    earlier = dict(casts).get(obj.card.name, 0)
    COMMANDER_CASTS.set(g, player, with_entry(casts, obj.card.name, earlier + 1))
    return 2 * earlier


def _check_proposal(g: Game, action: Event, permit: permissions.Permit | None) -> None:
    """601.2e."""
    spell = action.subject
    assert isinstance(spell, Oid)
    terms = (
        [permission.suits_the_permission(spell, permit.spell[1], permit.spell[0])] if permit and permit.spell else []
    )
    g.require(f"{action.player} cannot cast {g.name_of(spell)}", *terms, not_forbidden(action))


def _write_down(g: Game, spell: Oid, scope: Scope) -> None:
    """What has been announced so far. Most steps add nothing, and then all that is known of the game stands."""
    if not same(context := scope.frozen(), g.state.objects[spell].context):
        g.update(spell, context=context)


def cast(
    g: Game, player: Player, card: Oid, announce: announcing.Announce, way: Method | permissions.Permit | None = None
) -> Oid:
    """Gives the spell. A `way` is one that a resolving effect grants, which needs no timing (608.2g)."""
    origin, moment, using = g.obj(card).zone, activating.moment(g), _wanted_tags(announce)
    if isinstance(way, Method):
        method = way._replace(permit=permissions.Permit())
    else:
        method = _choose_method(g, player, card, announce, way)
    activating.pin(g, announce)
    is_foretold = (aside := permissions.SET_ASIDE.of(g.obj(card))) is not None and aside[0] == "foretell"
    scope, permit = _put_on_stack(g, player, card, method), method.permit
    spell = scope.source
    assert spell is not None
    whence = ("from own hand",) if origin == Zone.HAND and g.obj(spell).owner == player else ()
    action = Event(EventKind.CAST, spell, player, origin=origin, tags=(*whence, *scope.paid))
    claim_effects(g, action)
    # What is still to be announced may be just what the permission or a prohibition asks about (601.3a).
    is_open = "X" in (g.chars(spell).cost or ()) or g.may_meet(t.Targets) or _may_earn_flash(g, spell)
    if not is_open:
        _check_proposal(g, action, permit)
    any_time = way is not None or bool(permit and permit.flash)
    parts = _keep_to_timing(g, scope, action, moment, any_time, is_open)
    must_be_timely = is_open and not any_time and not parts

    parts += [*_base_costs(g, scope, method, action, using), *(permit.extra if permit else ())]
    if g.may_meet(t.Splice) and "none" not in (using or ()):
        _splice(g, spell, scope, parts)
    purse = mana_abilities.Purse(announce.pay, action=action, spend_as=permit.spend_as if permit else None)
    _additional_costs(g, spell, scope, parts, using, purse)
    if missing := [tag for tag in using or () if tag != "none" and tag not in map(str.lower, scope.paid)]:
        raise Absent(f"{g.name_of(spell)} cannot be cast using {missing[0]}", "601.2b")
    _write_down(g, spell, scope)
    effect, action = resolving.instructions(g, spell), action._replace(tags=(*whence, *scope.paid))
    parts += _choose_modes(g, spell, scope, effect, announce.modes)
    tax = _commander_tax(g, player, spell, origin)

    def pay(game: Game, paying: Scope) -> payment.Receipt:
        _write_down(game, spell, paying)
        return payment.pay(game, paying, parts, purse, action, tax)

    payment.announce_x(g, scope, parts, announce.x, pay)
    _write_down(g, spell, scope)
    targeted = announcing.choose_targets(g, spell, scope, effect, announce)
    _write_down(g, spell, scope)
    _check_proposal(g, action, permit)
    if must_be_timely:
        g.require(f"{player} cannot cast {g.name_of(spell)} now", *timing_guards(g, action, moment))
    happening.announce(g, targeted)
    receipt = pay(g, scope)
    if g.has(spell, "compleated"):  # each Phyrexian symbol is 2 life (702.150a)
        scope.paid += ("cast for life",) * g.concrete(receipt.life_for_phyrexian_mana)
    scope.paid += receipts.of_casting(g, scope, origin, receipt.spent) + ("cast foretold",) * is_foretold
    if g.exists(spell):
        g.update(spell, context=activating.after_payment(scope, effect).frozen())
    permissions.follow_up(g, permit, spell)
    preparing.spend(g, card)
    happening.announce(g, [action])
    return spell


def claim_effects(g: Game, action: Event) -> None:
    """They begin to apply as the spell is put on the stack (611.2f)."""
    for each in in_force.in_force(g, t.Awaiting):
        order, spell = each.effect.order, action.subject
        assert spell is not None
        if each.scope.controller == action.player and g.branch(fits(g, each.scope, spell, order.spell)):
            g.state.floating = tuple(other for other in g.state.floating if other is not each.floating)
            scope = each.scope.copy()
            scope.notes["spell"] = (spell,)
            on_stack = t.Duration(Until.WHILE, t.Fits(t.Role("spell"), t.InZone(Zone.STACK)))
            continuous_effects.start(g, scope, order.effect, on_stack)
