"""What lets a player cast a card or play a land from where it is (601.3, 305.1)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from apnap.constraints import permission as rules
from apnap.game.core import copiable, waking, zones
from apnap.game.core.interpreter import Scope, filters, fits, run, statuses
from apnap.game.core.marks import ObjectMark
from apnap.game.events import preparing
from apnap.game.events.replacements import EXILE_AFTER
from apnap.game.layers import use_limits
from apnap.game.query import in_force, references
from apnap.game.stack import insets
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.objects import Entity, Oid, Player, index
from apnap.model.terms import Num

if TYPE_CHECKING:
    from apnap.game.game import Game

ALWAYS_LOOKS = "the top card of a library is known to all while it is revealed, or its owner may look at it"
EXILER = ObjectMark[Player | None]("player who exiled it", default=None)
_SPELL_TYPES = frozenset({"instant", "sorcery"})
# How, for what costs, and on which turn.
SET_ASIDE = ObjectMark[tuple[str, tuple[t.Cost, ...] | None, Num] | None]("set aside", default=None)
# Who looked at a card before exiling it face down, and so may go on looking (406.3).
SEEN_BY = ObjectMark[Player | None]("seen by", default=None)
LOOKERS = ObjectMark[tuple[Player, ...]]("players who have been allowed to look", default=())


class Permit(NamedTuple):
    """Leave to cast a card, and its terms. `costs` are an alternative cost that comes with it (118.9)."""

    tag: str | None = None
    costs: tuple[t.Cost, ...] | None = None
    extra: tuple[t.Cost, ...] = ()
    using: str | None = None  # the card's own alternative cost that must be paid
    afterwards: ObjectMark[bool] | None = None  # a mark for the spell, which sends it to exile
    spell: tuple[Scope, t.Filter] | None = None  # what the spell must be
    spend_as: str | None = None
    once: in_force.Active[t.MayPlay] | None = None  # the effect that is used up
    flash: bool = False
    then: tuple[Scope, t.Effect] | None = None

    def name(self, g: Game) -> str:
        return g.name_of(self.once.scope.source) if self.once else self.tag or "the usual one"


_USUAL = Permit()
EXILE_FOR_GRAVEYARD = ObjectMark[bool]("exile in place of the graveyard", default=False)


@statuses("top_of_library")
def _is_on_top(g: Game, oid: Oid) -> bool:
    return g.in_zone(oid, Zone.LIBRARY) and oid in zones.top_cards(g, g.obj(oid).owner, 1)


@filters(t.ExiledBy)
def _was_exiled_by(wanted: t.ExiledBy, g: Game, scope: Scope, entity: Entity) -> bool:
    if not isinstance(entity, Oid) or g.obj(entity).zone != Zone.EXILE:
        return False
    player = EXILER.of(g.obj(entity))
    if player is None:
        raise Unsupported(f"who exiled {g.name_of(entity)} is not known")
    return player in references.named(g, scope, wanted.who)


def shows_top_card(g: Game, owner: Player, viewer: Player) -> bool:
    return any(
        (each.effect.revealed or viewer == owner) and g.branch(fits(g, each.scope, owner, each.effect.who))
        for each in in_force.in_force(g, t.SeesTop)
    )


def show_top_cards(g: Game) -> None:
    """For `core.knowledge`. A new top card is not shown in the midst of casting a spell (401.5), so this is called
    between instructions, and before anyone gets priority."""
    for owner in g.players() if in_force.in_force(g, t.SeesTop) else ():
        if shows_top_card(g, owner, owner):
            g.assume(ALWAYS_LOOKS)
            zones.top_cards(g, owner, 1)


Offer: TypeAlias = tuple[rules.Leave, Permit]  # what might let a card be played, and on which terms


def _granted(g: Game, grant: in_force.Active[t.MayPlay]) -> rules.Granted:
    source = grant.scope.source
    if grant.floating is not None or source is None:
        return rules.Granted(grant.effect, grant.scope, 0)
    used = use_limits.used(g, source, t.Static(grant.effect), use_limits.copy_effect(g, source))
    return rules.Granted(grant.effect, grant.scope, used)


def open_to(
    g: Game, player: Player, card: Oid, offers: Sequence[Offer], only_from: tuple[Zone, ...] = ()
) -> list[Permit]:
    permits: list[Permit] = []
    for leave, permit in offers:
        if g.allows(rules.has_permission(player, card, (leave,), only_from)) and permit not in permits:
            permits.append(permit)
    return permits


def use(g: Game, permit: Permit) -> None:
    if permit.once is None:
        return
    if permit.once.floating is not None:
        g.state.floating = tuple(each for each in g.state.floating if each.stamp != permit.once.floating.stamp)
        g.touch()
    elif (source := permit.once.scope.source) is not None:
        use_limits.count_use(g, source, t.Static(permit.once.effect), use_limits.copy_effect(g, source))


def _sequel(grant: in_force.Active[t.MayPlay]) -> tuple[Scope, t.Effect] | None:
    return None if grant.effect.then is None else (grant.scope, grant.effect.then)


def follow_up(g: Game, permit: Permit | None, played: Oid) -> None:
    if permit and permit.then:
        scope = permit.then[0].copy()
        scope.notes["spell"] = (played,)
        run(g, scope, permit.then[1])


def _by_the_rules(g: Game, card: Oid, face: int) -> list[Offer]:
    if (permanent := preparing.PREPARER.of(g.obj(card))) is not None:
        return [(rules.KeptInExile(g.controller(permanent)), _USUAL)]
    sender = insets.ON_AN_ADVENTURE.of(g.obj(card)) if face == 0 else None
    return [(rules.FROM_HAND if sender is None else rules.KeptInExile(sender), _USUAL)]


def for_land(g: Game, card: Oid, face: int) -> list[Offer]:
    offers = _by_the_rules(g, card, face)
    for each in in_force.in_force(g, t.MayPlay):
        if each.effect.lands is not None:
            played = g.fork()
            played.update(card, face=face, face_down=None)
            if played.allows(rules.suits_the_permission(card, each.effect.lands, each.scope)):
                permit = Permit(once=each if each.effect.once else None, then=_sequel(each))
                offers.append((_granted(g, each), permit))
    return offers


def abilities_of(g: Game, card: Oid, face: int) -> tuple[t.Ability, ...]:
    """With what effects give to the card where it now is, judged by the part that would be cast (601.3e)."""
    waking.put_to_work(g, card)
    obj = g.obj(card)
    if obj.face_down is not None:
        return index(copiable.face_up(obj._replace(face=face)).abilities).unfolded
    if obj.card is not None and len(obj.card.faces) > 1:
        g = g.fork()
        g.update(card, face=face)
    return index(g.chars(card).abilities).unfolded


def _is_hidden(g: Game, card: Oid, player: Player) -> bool:
    """Leave to cast only some kinds of spell is no use for a card that the player can't look at (601.3f)."""
    obj = g.obj(card)
    return obj.zone == Zone.EXILE and obj.face_down is not None and not may_look_at(g, card, player)


def for_spell(g: Game, player: Player, card: Oid, face: int, abilities: tuple[t.Ability, ...]) -> list[Offer]:
    obj, offers = g.obj(card), _by_the_rules(g, card, face)
    if aside := SET_ASIDE.of(obj):
        how, costs, turn = aside
        offers.append((rules.SetAside(turn), Permit(None if costs is None else how, costs)))
    if obj.commander and g.setting.commander:
        offers.append((rules.FromZone(Zone.COMMAND), _USUAL))
    for ability in abilities:
        if isinstance(ability, t.CastFrom | t.AlternativeCost) and ability.zone is not None:
            if ability.tag == "flashback" and _SPELL_TYPES.isdisjoint(copiable.face_up(obj._replace(face=face)).types):
                continue  # 702.34a
            leave = rules.FromZone(ability.zone, ability.only_if, Scope(card, player))
            afterwards = EXILE_AFTER if ability.exile_after else None
            if isinstance(ability, t.CastFrom):
                offers.append((leave, Permit(ability.tag, None, ability.extra, ability.using, afterwards)))
            else:
                offers.append((leave, Permit(ability.tag, ability.costs, afterwards=afterwards)))
    for each in in_force.in_force(g, t.MayPlay) if obj.zone not in (Zone.BATTLEFIELD, Zone.STACK) else ():
        effect = each.effect
        if effect.spells is not None and (effect.spells is t.IsObject() or not _is_hidden(g, card, player)):
            permit = Permit(
                None if effect.costs is None else "alternative",
                effect.costs,
                effect.extra,
                afterwards=EXILE_FOR_GRAVEYARD if effect.exiled else None,
                spell=None if effect.spells is t.IsObject() else (each.scope, effect.spells),
                spend_as=effect.spend_as,
                once=each if effect.once else None,
                flash=effect.flash,
                then=_sequel(each),
            )
            offers.append((_granted(g, each), permit))
    return offers


def may_look_at(g: Game, oid: Oid, viewer: Player) -> bool:
    """Whether an effect or a keyword shows the player a card in a library, or one that is face down in exile."""
    obj = g.obj(oid)
    if obj.zone == Zone.LIBRARY:
        return shows_top_card(g, obj.owner, viewer) and g.branch(g.semantics.statuses["top_of_library"](g, oid))
    if SEEN_BY.of(obj) == viewer or viewer in LOOKERS.of(obj):
        return True  # 406.3
    return (obj.face_down in ("foretell", "hideaway") and viewer == obj.owner) or is_shown(g, oid, viewer)


def let_look(g: Game, card: Oid, viewer: Player) -> None:
    """Who has once been let look at a card that is face down in exile may go on looking (406.3)."""
    obj = g.obj(card)
    if obj.zone == Zone.EXILE and obj.face_down is not None and viewer not in LOOKERS.of(obj):
        LOOKERS.set(g, card, tuple(sorted((*LOOKERS.of(obj), viewer))))


def is_shown(g: Game, card: Oid, viewer: Player) -> bool:
    """By an effect that is now in force."""
    return any(
        g.branch(fits(g, each.scope, viewer, each.effect.who))
        and g.branch(fits(g, each.scope, card, each.effect.cards))
        for each in in_force.in_force(g, t.MayLook)
    )
