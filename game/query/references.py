"""Which objects and players a reference names."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import compress, repeat
from typing import TYPE_CHECKING, Any

from apnap.game.core import aside, picking, seating, zones
from apnap.game.core.interpreter import Scope, amount, fits, refs
from apnap.game.query import groups, last_known, manners, melded_cards
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.explorer import CHANCE
from apnap.model.node import Node, descendants
from apnap.model.objects import Entity, Oid, Player
from apnap.model.state import ZONES
from apnap.model.terms import Num, ge

if TYPE_CHECKING:
    from apnap.game.game import Game

# A reference of these kinds promises an object, so an instruction falls short when that object is gone.
_DEFINITE = (t.Giver, t.This, t.Target, t.Targeted, t.Host, t.Role, t.ThisWay)
_THIS, _YOU = t.This(), t.You()
_TAKEN = "taken from the pool"
_KEPT_OUT = "kept off the battlefield"
_SENT_AWAY = frozenset(
    map(t.ThisWay, ("destroyed", "killed", "sacrificed", "exiled", "discarded", "milled", t.put_in(Zone.GRAVEYARD)))
)
_asking_for = cache(t.ThisWay)  # quicker than to intern the node again
_IN_PLAY = (Zone.BATTLEFIELD, Zone.STACK)


Able = Callable[[Oid], bool]  # whether an instruction could be carried out on an object
ANCHOR = "anchor word"


def named(g: Game, scope: Scope, ref: t.Ref, able: Able | None = None) -> tuple[Entity, ...]:
    """As first named, whether or not they still exist. Where a player picks them, `able` narrows the choice."""
    if able is not None and isinstance(ref, t.Chosen):
        return _chosen(ref, g, scope, able)
    return g.semantics.refs[type(ref)](ref, g, scope)


def latest(scope: Scope, entity: Entity) -> Entity:
    while isinstance(entity, Oid) and entity in scope.follows:
        entity = scope.follows[entity]
    return entity


def stages(scope: Scope, entity: Entity) -> Iterator[Entity]:
    """Each of the objects that it has become in turn."""
    while isinstance(entity, Oid) and entity in scope.follows:
        entity = scope.follows[entity]
        yield entity


def followed(g: Game, scope: Scope, entities: Sequence[Entity]) -> list[Entity]:
    return [latest(scope, entity) for entity in melded_cards.taken_apart(g, scope, entities)]


def read(g: Game, scope: Scope, ref: t.Ref) -> tuple[Entity, ...]:
    """For information: an object that has left a public zone is read as it last was there (608.2h), unless it has
    come into play since."""
    found = named(g, scope, ref)
    if not scope.follows:
        return found
    melded_cards.refuse_to_read(g, scope, found)
    return tuple([_to_read(g, scope, entity) for entity in found])


def read_whole(g: Game, scope: Scope, ref: t.Ref) -> tuple[Entity, ...]:
    """The same, where the words are not about cards: a melded or merged permanent is the one object that it was."""
    found = named(g, scope, ref)
    if not scope.follows:
        return found
    melded_cards.refuse_if_moved_on(g, scope, found)
    return tuple([_to_read(g, scope, entity) for entity in found])


def read_for_counters(g: Game, scope: Scope, ref: t.Ref) -> list[Entity]:
    """The same. Only a melded or merged permanent had counters, and not its cards, unless those are back in play."""
    pairs = [(entity, _to_read(g, scope, entity)) for entity in named(g, scope, ref)]
    melded_cards.refuse_to_read(g, scope, [was for was, now in pairs if was != now])
    return [now for _, now in pairs]


def _to_read(g: Game, scope: Scope, entity: Entity) -> Entity:
    best = entity
    while isinstance(entity, Oid) and isinstance(best, Oid) and entity in scope.follows:
        entity, old = scope.follows[entity], g.obj(best)
        was_hidden = old.zone in zones.HIDDEN or (old.zone == Zone.EXILE and old.face_down is not None)
        if was_hidden or g.obj(entity).zone in _IN_PLAY:
            best = entity
    return best


def read_as_cards(g: Game, scope: Scope, ref: t.Ref) -> list[Entity]:
    """For information about cards that have been cast or put onto the battlefield, as they were just before."""
    found = []
    for entity in melded_cards.taken_apart(g, scope, named(g, scope, ref)):
        while isinstance(entity, Oid) and entity in scope.follows and g.obj(scope.follows[entity]).zone not in _IN_PLAY:
            entity = scope.follows[entity]
        found.append(entity)
    return found


def _lost_track_of(scope: Scope, ref: t.Ref) -> list[Entity]:
    """A target that was moved before its own instruction came, as some other target perhaps, is gone (400.7)."""
    if isinstance(ref, t.Together):
        return [entity for part in ref.parts for entity in _lost_track_of(scope, part)]
    if not isinstance(ref, t.Target | t.Targeted):
        return []
    key = f"gone from slot {ref.slot}"
    if isinstance(ref, t.Target) and (gone := [one for one in scope.targets.get(ref.slot, ()) if one in scope.follows]):
        scope.notes[key] = tuple(gone)
    return list(scope.notes.get(key, ()))


def present(g: Game, scope: Scope, ref: t.Ref, able: Able | None = None) -> list[Entity]:
    """For acting on: followed to where the spell or ability can find them, and only those that exist."""
    found = named(g, scope, ref, able)
    if scope.follows and ref is not _YOU:
        gone = _lost_track_of(scope, ref)
        apart = melded_cards.taken_apart(g, scope, found, gone)
        found = tuple({entity if entity in gone else latest(scope, entity): None for entity in apart})
    existing = list(filter(g.exists, found))
    if isinstance(ref, _DEFINITE) and len(existing) < max(1, len(found)):
        scope.shortfalls += 1
    return existing


def objects(g: Game, scope: Scope, ref: t.Ref, able: Able | None = None) -> tuple[Oid, ...]:
    return tuple([entity for entity in present(g, scope, ref, able) if isinstance(entity, Oid)])


def permanents(g: Game, scope: Scope, ref: t.Ref, able: Able | None = None) -> list[Oid]:
    found = objects(g, scope, ref, able)
    there = [oid for oid in found if g.in_zone(oid, Zone.BATTLEFIELD)]
    scope.shortfalls += len(found) - len(there)
    return there


def fall_short(scope: Scope, ref: t.Ref, named_count: int, able_count: int) -> None:
    """Notes that the instruction cannot be carried out on some of what it names. What is to be done to all of a kind
    is impossible only if it can be done to none of them."""
    to_all = isinstance(ref.ref if isinstance(ref, t.Labelled) else ref, t.Each)
    scope.shortfalls += able_count < (min(named_count, 1) if to_all else named_count)


def players(g: Game, scope: Scope, ref: t.Ref) -> list[Player]:
    return [entity for entity in present(g, scope, ref) if isinstance(entity, str)]


def actors(g: Game, scope: Scope, ref: t.Ref, ordered: bool = True) -> Iterator[Player]:
    """Each of the players in turn, as `Role("actor")`. Leave `ordered` off where they only act at once."""
    found = players(g, scope, ref)
    for player in seating.in_turn_order(g, found) if ordered else found:
        if g.in_game(player):
            with scope.naming("actor", player):
                yield player


@cache
def mentions(node: Node, part: Node) -> bool:
    return part in descendants(node)


def remember(g: Game, scope: Scope, verb: str, entities: Sequence[Entity]) -> None:
    """Records what an instruction acted on, for `ThisWay`."""
    if g.may_meet(_asking_for(verb)):
        scope.notes[verb] = tuple(entities)
        g.pinned.update(entities)


def gather(g: Game, scope: Scope, cards: Sequence[Entity]) -> None:
    """Makes the cards, as they now are, the pool that "from among them" and "the rest" draw on."""
    scope.notes.pop(_TAKEN, None)
    remember(g, scope, "pool", [latest(scope, card) for card in cards])


def take(scope: Scope, cards: Sequence[Entity], taken: bool = True) -> None:
    """Picks cards out of the pool, or leaves them in it after all."""
    if "pool" in scope.notes:
        others = [card for card in scope.notes.get(_TAKEN, ()) if card not in cards]
        scope.notes[_TAKEN] = (*others, *(card for card in cards if taken and card in scope.notes["pool"]))


def note_kept_out(g: Game, scope: Scope, sent: Sequence[Oid]) -> None:
    """Of the cards that were to be put onto the battlefield, records those that did not get there."""
    now = [latest(scope, oid) for oid in sent]
    if cards := [card for card in now if isinstance(card, Oid) and not g.in_zone(card, Zone.BATTLEFIELD)]:
        scope.notes[_KEPT_OUT] = (*scope.notes.get(_KEPT_OUT, ()), *cards)
        g.pinned.update(cards)


def was_kept_out(scope: Scope, entity: Entity) -> bool:
    """Then there is no permanent for the instructions that follow to change."""
    return entity in scope.notes.get(_KEPT_OUT, ())


def insist_on_arrival(scope: Scope, found: Sequence[Entity]) -> None:
    """The tree does not say whether the text asks about the permanent, which never was, or about the card."""
    if _KEPT_OUT in scope.notes and any(was_kept_out(scope, latest(scope, each)) for each in found):
        raise Unsupported("to examine or copy a card that was kept off the battlefield is not modelled")


def remember_amount(g: Game, scope: Scope, what: str, value: Num) -> None:
    if g.may_meet(t.AmountThisWay(what)):
        scope.notes[f"amount of {what}"] = value


def count_up_to(g: Game, value: Num, most: int) -> int:
    """The number, but at least 0 and at most `most`; a symbolic one forks no further than that."""
    if isinstance(value, int):
        return most if value >= most else max(value, 0)
    if g.branch(ge(value, most)):
        return most
    return g.concrete(value) if g.positive(value) else 0


_EVERYWHERE = frozenset(ZONES)
_PLAYERS = frozenset({"players"})
_ANYTHING = _EVERYWHERE | _PLAYERS


@cache
def domain(wanted: t.Filter) -> frozenset[str]:
    """The zones in which something could fit, with "players" if a player could."""
    if isinstance(wanted, t.AllOf):
        return _ANYTHING.intersection(*map(domain, wanted.parts))
    if isinstance(wanted, t.AnyOf):
        return frozenset().union(*map(domain, wanted.parts))
    if isinstance(wanted, t.InZone):
        return frozenset({wanted.zone})
    if isinstance(wanted, t.IsPlayer | t.Opponent):
        return _PLAYERS
    if isinstance(wanted, t.Status) and wanted.name in ("spell", "ability", "activated_ability", "triggered_ability"):
        return frozenset({Zone.STACK})
    if isinstance(wanted, t.Manner | t.WhenAimed):
        return _ANYTHING
    return _ANYTHING if isinstance(wanted, t.Not | t.Is | t.Satisfies | t.HasCounter | t.Measures) else _EVERYWHERE


@cache
def conjuncts(wanted: t.Filter) -> tuple[t.Filter, ...]:
    if not isinstance(wanted, t.AllOf):
        return (wanted,)
    return tuple(inner for part in wanted.parts for inner in conjuncts(part))


def candidates(g: Game, scope: Scope, wanted: t.Filter) -> list[Entity]:
    """All that could fit the filter. Unnamed players get names only if they, or their libraries, could."""
    if isinstance(wanted, t.AnyOf):
        return list(dict.fromkeys(entity for part in wanted.parts for entity in candidates(g, scope, part)))
    places, parts = domain(wanted), conjuncts(wanted)
    listed = next((part for part in parts if isinstance(part, t.Is)), None)
    if listed is not None:
        return [each for each in followed(g, scope, named(g, scope, listed.ref)) if g.exists(each)]
    found: list[Entity] = list(g.players()) if "players" in places else []
    for zone in ZONES:
        if zone == Zone.LIBRARY and zone in places:
            owned = next((part for part in parts if isinstance(part, t.OwnedBy)), None)
            owners = g.players() if owned is None else [each for each in read(g, scope, owned.who) if g.exists(each)]
            found += [oid for owner in owners if isinstance(owner, str) for oid in g.zone(zone, owner)]
        elif zone in places:
            found += aside.fitting(g, wanted, scope.controller) if zone == Zone.BATTLEFIELD else g.state.zones[zone]
    return found


def select(g: Game, scope: Scope, wanted: t.Filter) -> tuple[Entity, ...]:
    return tuple(g.engine.fitting(g, scope, candidates(g, scope, wanted), wanted))


@refs(t.This)
def _this(ref: t.This, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return () if scope.source is None else (scope.source,)


@refs(t.You)
def _you(ref: t.You, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return (scope.controller,)


@refs(t.Target, t.Targeted)
def _target(ref: t.Target | t.Targeted, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return scope.targets.get(ref.slot, ())


@refs(t.Each)
def _each(ref: t.Each, g: Game, scope: Scope) -> tuple[Entity, ...]:
    for hosts in last_known.hosts_named(ref.filter):
        for host in read(g, scope, hosts):
            last_known.insist_on_all(g, host)
    return select(g, scope, ref.filter)


@refs(t.Chosen)
def _chosen(ref: t.Chosen, g: Game, scope: Scope, able: Able | None = None) -> tuple[Entity, ...]:
    if manners.of(ref.filter):
        return manners.pick(g, scope, ref, able)
    chosen: list[Entity] = []
    choosers = [entity for entity in named(g, scope, ref.by) if isinstance(entity, str)]
    scope.shortfalls += not choosers and isinstance(ref.by, _DEFINITE)
    # For a player who has left, another makes the choice, among the same options (800.4g).
    for chooser in seating.in_turn_order(g, choosers, "choose"):
        with scope.naming("chooser", chooser):
            options = list(g.engine.singled_out(g, select(g, scope, ref.filter), ref.most, scope))
            if able is not None and not ref.at_random:
                # An impossible option is no option (608.2d). If all are, the instruction itself will fall short.
                options = [each for each in options if not isinstance(each, Oid) or able(each)] or options
            least = count_up_to(g, amount(g, scope, ref.least), len(options) + 1)
            most = len(options) if ref.most is None else count_up_to(g, amount(g, scope, ref.most), len(options))
        if least > len(options):
            scope.shortfalls += 1
            least = len(options)
        question = f"for {g.name_of(scope.source)}"
        who = CHANCE if ref.at_random else _in_place_of(g, scope, chooser)
        # What is left of the pool has all been treated alike, so like cards in it are interchangeable.
        alike = g.pinned.intersection(options) if t.Is(t.Rest()) in conjuncts(ref.filter) else set()
        # A player may pick what another has picked, which is then unlike the rest.
        pinned = g.pinned
        g.pinned = (pinned - alike).union(chosen)
        if groups.demands(ref.filter):
            with scope.naming("chooser", chooser):
                sets = groups.Sets(g, scope, ref.filter, options)
                picked = sets.choose_as_many_as_can_be(who, question, "608.2d", least, most)
        else:
            picked = picking.choose_some(g, who, question, "608.2d", options, least, most)
        g.pinned |= pinned
        chosen += [entity for entity in picked if entity not in chosen]
    remember(g, scope, "chosen", chosen)
    return tuple(chosen)


def _in_place_of(g: Game, scope: Scope, chooser: Player) -> Player:
    """Another opponent of the controller's chooses for one who has left (800.4g). The options are the same whoever it
    is, so it is asked only where it matters who chooses."""
    if g.in_game(chooser) or not g.setting.claimants or g.state.over:
        return chooser
    others = [player for player in g.players() if player != scope.controller]
    return g.choose(scope.controller, f"who chooses for {chooser}", "800.4g", others)


@refs(t.Host)
def _host(ref: t.Host, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return tuple([host for oid in read(g, scope, _THIS) if isinstance(oid, Oid) and (host := g.obj(oid).host)])


@refs(t.ControllerOf)
def _controller(ref: t.ControllerOf, g: Game, scope: Scope) -> tuple[Entity, ...]:
    known = [_to_read(g, scope, each) for each in named(g, scope, ref.of)]
    return tuple(dict.fromkeys(each if isinstance(each, str) else g.controller(each) for each in known))


@refs(t.OwnerOf)
def _owner(ref: t.OwnerOf, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return tuple(dict.fromkeys(g.obj(oid).owner for oid in named(g, scope, ref.of) if isinstance(oid, Oid)))


@refs(t.Role)
def _role(ref: t.Role, g: Game, scope: Scope) -> tuple[Entity, ...]:
    if ref.name in ("subject", "player", "source") and ref.name not in scope.notes:
        entity = getattr(scope.event, ref.name, None)
        # A delayed ability still knows the event that triggered the ability that created it.
        return tuple(scope.notes.get(f"earlier {ref.name}", ())) if entity is None else (entity,)
    return tuple(scope.notes.get(ref.name, ()))


@refs(t.Candidate)
def _candidate(ref: t.Candidate, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return tuple(scope.notes["candidate"])


@refs(t.ThisWay)
def _this_way(ref: t.ThisWay, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return tuple(scope.notes.get(ref.verb, ()))


@refs(t.Rest)
def _rest(ref: t.Rest, g: Game, scope: Scope) -> tuple[Entity, ...]:
    taken = scope.notes.get(_TAKEN, ())
    return tuple([card for card in named(g, scope, ref.of) if g.exists(card) and card not in taken])


@refs(t.Those)
def _those(ref: t.Those, g: Game, scope: Scope) -> tuple[Entity, ...]:
    as_cards = t.Status("card") in conjuncts(ref.filter)

    def judged(entity: Entity) -> Entity:
        if isinstance(entity, Oid) and ref.of in _SENT_AWAY:  # whatever has become of it since
            return scope.follows.get(entity, entity) if as_cards else entity
        return latest(scope, entity) if as_cards else _to_read(g, scope, entity)

    found: Sequence[Entity] = named(g, scope, ref.of)
    if as_cards:
        found = melded_cards.taken_apart(g, scope, found)  # 712.21e
    elif ref.of not in _SENT_AWAY:
        melded_cards.refuse_to_read(g, scope, found)
    return tuple(each for each in found if g.branch(fits(g, scope, judged(each), ref.filter)))


@refs(t.Labelled)
def _labelled(ref: t.Labelled, g: Game, scope: Scope) -> tuple[Entity, ...]:
    found = scope.notes[ref.label] = named(g, scope, ref.ref)
    g.pinned.update(found)
    return found


@refs(t.TopOfLibrary)
def _top(ref: t.TopOfLibrary, g: Game, scope: Scope) -> tuple[Entity, ...]:
    found: list[Entity] = []
    for player in players(g, scope, ref.of):
        size = zones.library_size(g, player)
        count = count_up_to(g, amount(g, scope, ref.count), size + 1)
        scope.shortfalls += count > size
        found += zones.top_cards(g, player, count)
    return tuple(found)


@refs(t.ActivePlayer)
def _active(ref: t.ActivePlayer, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return (g.state.active,)


@refs(t.ChosenPlayer)
def _chosen_player(ref: t.ChosenPlayer, g: Game, scope: Scope) -> tuple[Entity, ...]:
    player = chosen_for(g, scope, "player")
    return () if player is None else (player,)


def chosen_for(g: Game, scope: Scope, what: str) -> str | None:
    """What an earlier instruction chose or, failing that, what was chosen for the source (607.2d)."""
    value = scope.notes.get(f"chosen {what}")
    if value is None and scope.source is not None:
        value = dict(g.obj(scope.source).chosen).get(what)
    return None if value is None else str(value)


@refs(t.Together)
def _together(ref: t.Together, g: Game, scope: Scope) -> tuple[Entity, ...]:
    return tuple(dict.fromkeys(entity for part in ref.parts for entity in named(g, scope, part)))


def mentioned(value: Any) -> list[Oid]:
    found = []
    for part in compress(value, map(isinstance, value, repeat((Oid, tuple)))):
        if type(part) is Oid:
            found.append(part)
        elif part:
            found += mentioned(part)
    return found
