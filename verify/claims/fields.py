"""What claims can read of objects, of players and of the game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache, partial

from apnap.cards.names import fold, spellings
from apnap.game.core import aside, copiable, deciding, herds, open_status, phased_out, seating, veiled
from apnap.game.costs import production
from apnap.game.events import damage, preparing, triggers
from apnap.game.game import Game
from apnap.game.mechanics import monarch, phasing, ring
from apnap.game.mechanics.frames import cases, dungeons, initiative, rooms
from apnap.game.query import protectors, revealing
from apnap.game.stack import merging, permissions
from apnap.model import tree as t
from apnap.model.dungeons import DUNGEON_OF, ROOMS
from apnap.model.enums import Zone
from apnap.model.errors import Undecided, Unsupported
from apnap.model.mana import COLOR_NAMES, MANA_TYPES, Pool, in_order
from apnap.model.objects import Oid, Player, index
from apnap.model.state import ZONES
from apnap.model.terms import Num, Truth, all_of, any_of, ite, total
from apnap.model.types import ALL_TYPES
from apnap.notation import expressions as e
from apnap.verify.abstraction.any_card import KEYWORDS, Unknown
from apnap.verify.abstraction.any_card_game import possible_keywords
from apnap.verify.abstraction.piling_tokens import BURIED, PILING_UP
from apnap.verify.claims.values import Bag, Fails, PoolText, Thing, Value, equal, kind_of, of_entity, player, truth

MANA_WORDS = {
    **{kind.lower(): kind for kind in MANA_TYPES},
    **{name: kind for kind, name in COLOR_NAMES.items()},
    **dict.fromkeys(("colorless", "colourless"), "C"),
}
_CHARACTERISTICS = ("name", "power", "toughness", "mana_value", "colors")
_CONTROLLED = (Zone.BATTLEFIELD, Zone.STACK)


def aliased(g: Game, alias: str) -> Thing:
    return Thing(g.state.aliases.get(alias, alias))


def everyone(g: Game) -> list[Player]:
    """Those who have left the game too."""
    seating.name_everyone(g)
    return list(g.state.sides)


def mana_of(pool: Pool, word: str) -> Num:
    kind = MANA_WORDS.get(word.strip("{}").lower())
    if kind is None:
        raise Fails(f'"{word}" is no type of mana; there are {", ".join(MANA_TYPES)}')
    return pool[MANA_TYPES.index(kind)]


def zone_of(g: Game, oid: Oid) -> str:
    obj = g.state.objects.get(oid)
    if obj is None:
        return Zone.BATTLEFIELD if phased_out.is_out(g, oid) else Zone.GONE
    return obj.zone


@lru_cache(maxsize=4096)
def is_spelling(typed: str, name: str) -> bool:
    """Whether it is the name, or the name of a half or a face, however it was typed."""
    return fold(typed) in spellings(name)


def bears_name(g: Game, oid: Oid, name: str) -> bool:
    """A split card has the name of each half (709.4a)."""
    return veiled.ask(g.chars(oid), lambda chars: is_spelling(name, chars.name))


def is_named(g: Game, of: Value, name: str) -> Truth:
    """As `of.name == name`, which asks less of a card than to read its name does."""
    if isinstance(of, Thing) and isinstance(of.oid, Oid) and type(g.obj(of.oid).card) is veiled.VeiledCard:
        return veiled.ask(g.chars(of.oid), lambda chars: equal(chars.name, name))
    return equal(field(g, of, "name"), name)


def _on_battlefield(g: Game, oid: Oid) -> bool:
    return phased_out.is_on_battlefield(g, oid)


def _controller(g: Game, oid: Oid) -> Value:
    return e.Player(phasing.controller(g, oid)) if zone_of(g, oid) in _CONTROLLED else None


def _x(g: Game, oid: Oid) -> Value:
    """Only a spell has a value of X (107.3g, 107.3m)."""
    context = g.obj(oid).context
    return context.x if context and g.in_zone(oid, Zone.STACK) else 0


def _attacking(g: Game, oid: Oid) -> Value:
    return of_entity(next((whom for attacker, whom, _ in g.state.combat.attackers if attacker == oid), None))


def _blocking(g: Game, oid: Oid) -> Value:
    return Bag(Thing(each) for blocker, blocked in g.state.combat.blockers if blocker == oid for each in blocked)


_OBJECT_FIELDS: Mapping[str, Callable[[Game, Oid], Value]] = {
    "zone": zone_of,
    "name": lambda g, oid: g.chars(oid).name,
    "controller": _controller,
    "owner": lambda g, oid: e.Player(g.obj(oid).owner),
    "tapped": lambda g, oid: _on_battlefield(g, oid) and open_status.tapped(g, oid),
    "token": lambda g, oid: g.obj(oid).token,
    "face_down": lambda g, oid: zone_of(g, oid) != Zone.GONE and g.obj(oid).face_down is not None,
    "power": lambda g, oid: g.chars(oid).power,
    "toughness": lambda g, oid: g.chars(oid).toughness,
    "mana_value": lambda g, oid: copiable.known_mana_value(g.obj(oid), g.chars(oid)),
    "x": _x,
    "damage": lambda g, oid: phased_out.as_it_is(g, oid).damage if _on_battlefield(g, oid) else 0,
    "attached_to": lambda g, oid: of_entity(g.obj(oid).host) if _on_battlefield(g, oid) else None,
    "attacking": _attacking,
    "blocking": _blocking,
    "colors": lambda g, oid: str(g.chars(oid).colors),
    "could_produce": lambda g, oid: (
        in_order(production.could_produce(g, oid)) if g.in_zone(oid, Zone.BATTLEFIELD) else ""
    ),
    "new_object": lambda g, oid: g.obj(oid).moved,
    "triggered": triggers.times_triggered,
    "ring_bearer": lambda g, oid: _on_battlefield(g, oid) and ring.bearer_of(g, phasing.controller(g, oid)) == oid,
    "solved": lambda g, oid: _on_battlefield(g, oid) and cases.is_solved(g, oid),
    "prepared": lambda g, oid: _on_battlefield(g, oid) and preparing.is_prepared(g, oid),
    "doors_unlocked": lambda g, oid: len(rooms.doors(g, oid, unlocked=True)) if _on_battlefield(g, oid) else 0,
    "times_mutated": lambda g, oid: merging.times_mutated(g, oid) if _on_battlefield(g, oid) else 0,
    "protector": lambda g, oid: of_entity(protectors.PROTECTOR.of(g.obj(oid))) if _on_battlefield(g, oid) else None,
}
_PLAYER_FIELDS: Mapping[str, Callable[[Game, Player], Value]] = {
    "life": lambda g, who: g.side(who).life,
    "poison": lambda g, who: g.counters(who, "poison"),
    "in_game": lambda g, who: g.side(who).in_game,
    "monarch": lambda g, who: monarch.the_monarch(g) == who,
    "initiative": lambda g, who: initiative.HOLDER.of(g.state) == who,
    "won": lambda g, who: g.side(who).won,
    "pool": lambda g, who: PoolText(g.side(who).pool),
}


def _printed(g: Game, card: Unknown, member: str, word: str = "") -> Value:
    if member == "is_a":
        return all_of(card.types.get(part, False) for part in ([word] if word in card.types else word.split()))
    if member == "has":
        _require_range(word)
        return any_of(present for name, present in card.keywords.items() if word in (name, name.partition(" from ")[0]))
    if member == "colors":
        return "".join(color for color, present in card.colors.items() if g.branch(present))
    return card.number(member) if member == "mana_value" or g.branch(card.types["creature"]) else None


def _require_range(keyword: str) -> None:
    if keyword not in KEYWORDS and keyword != "protection":
        raise Unsupported(f"an `any` card is not modelled with {keyword}, so a claim cannot ask whether it has that")


def field(g: Game, of: Value, name: str) -> Value:
    if isinstance(of, Unknown) and name in e.PRINTED:
        return _printed(g, of, name)
    if isinstance(of, e.Player) and name in _PLAYER_FIELDS:
        return _PLAYER_FIELDS[name](g, of.name)
    if isinstance(of, Thing) and isinstance(of.oid, str) and name == "zone":
        return Zone.GONE
    if name not in _OBJECT_FIELDS:
        raise Fails(f"{kind_of(of)} has no `{name}`")
    oid, read = _oid(of, name), _OBJECT_FIELDS[name]
    return phasing.characteristic(g, oid, lambda game: read(game, oid)) if name in _CHARACTERISTICS else read(g, oid)


def method(g: Game, of: Value, name: str, args: Sequence[Value]) -> Value:
    if isinstance(of, Unknown) and name in e.PRINTED:
        return _printed(g, of, name, _word(args[0]))
    if isinstance(of, e.Player) and name == "mana":
        pool = g.side(of.name).pool
        return mana_of(pool, _word(args[0])) if args else total(pool)
    if isinstance(of, e.Player) and name == "counters":
        return g.counters(of.name, _word(args[0]))
    if isinstance(of, e.Player) and name == "commander_damage":
        return _commander_damage(g, of.name, _oid(args[0], name))
    if isinstance(of, e.Player) and name == "is_in":
        room = dungeons.room_of(g, of.name)
        return _among(args[0], (*ROOMS, *DUNGEON_OF), "dungeon or room") in (room, DUNGEON_OF.get(room))
    if isinstance(of, e.Player) and name == "completed":
        return _among(args[0], ROOMS, "dungeon") in dungeons.COMPLETED.of(g.side(of.name))
    oid = _oid(of, name)
    match name:
        case "counters":
            return g.counters(oid, _word(args[0])) if zone_of(g, oid) != Zone.GONE else 0
        case "is_a":
            return phasing.characteristic(g, oid, lambda game: _is_a(game, oid, args[0]))
        case "has":
            return phasing.characteristic(g, oid, lambda game: _has(game, oid, _word(args[0])))
        case "visible_to":
            return _visible(g, oid, player(args[0]))
    raise Fails(f"an object has no `{name}`")


def _among(typed: Value, names: Collection[str], what: str) -> str:
    found = next((name for name in names if fold(name) == fold(_word(typed))), None)
    if found is None:
        raise Fails(f'"{typed}" is no {what}')
    return found


def _commander_damage(g: Game, who: Player, source: Oid) -> Num:
    taken = damage.commander_damage(g, who, source)
    if taken is None:
        raise Fails(f"{g.name_of(source)} is no commander")
    if not g.setting.commander:
        raise Fails("commander damage is counted only with `format: commander`")
    return taken


def _oid(of: Value, name: str) -> Oid:
    if not isinstance(of, Thing):
        raise Fails(f"{kind_of(of)} has no `{name}`")
    if isinstance(of.oid, str):
        raise Fails(f"`{of.oid}` has a count of 0, so it has no `{name}`")
    return of.oid


def _word(value: Value) -> str:
    if not isinstance(value, str):
        raise Fails(f"text is needed, not {kind_of(value)}")
    return " ".join(value.lower().split())


def _is_a(g: Game, oid: Oid, kinds: Value) -> bool:
    """Several words, as in "artifact creature", must all fit."""
    word, types = _word(kinds), g.chars(oid).types
    return word in types or (" " in word and all(part in types for part in word.split()))


def qualified_keyword(word: str) -> tuple[str, t.Filter] | None:
    """The keyword and its quality, for the likes of "islandwalk" and "protection from red"."""
    name, _, quality = word.partition(" from ")
    if name in ("protection", "hexproof") and MANA_WORDS.get(quality, "C") != "C" and len(quality) > 1:
        return name, t.IsColor(MANA_WORDS[quality])
    if word.endswith("walk") and word != "landwalk" and " " not in word:
        return "landwalk", t.IsType(word.removesuffix("walk"))
    return None


def _has(g: Game, oid: Oid, word: str) -> Truth:
    possible = possible_keywords(g.chars(oid).abilities)
    if _surely_has(g, oid, word):
        return True
    if possible:
        _require_range(word)
    return any_of(present for name, present in possible.items() if word in (name, name.partition(" from ")[0]))


def _surely_has(g: Game, oid: Oid, word: str) -> bool:
    if qualified := qualified_keyword(word):
        name, wanted = qualified
        return any(quality is not None and _covers(quality, wanted) for quality in g.qualities(oid, name))
    return word in index(g.chars(oid).abilities).keywords


def _covers(quality: t.Filter, wanted: t.Filter) -> bool:
    return quality is wanted or (isinstance(quality, t.AnyOf) and any(_covers(part, wanted) for part in quality.parts))


def _visible(g: Game, oid: Oid, viewer: Player) -> bool:
    """A player also sees what a player whom they control does (723.4)."""
    active = g.state.active
    stands_in = viewer != active and deciding.decider(g, active) == viewer
    return _may_look(g, oid, viewer) or (stands_in and _may_look(g, oid, active))


def _may_look(g: Game, oid: Oid, viewer: Player) -> bool:
    """Whether the rules let a player look at its face (400.2, 402.3, 406.3, 708.5)."""
    obj, zone = g.obj(oid), zone_of(g, oid)
    if zone in (Zone.LIBRARY, Zone.EXILE) and permissions.may_look_at(g, oid, viewer):
        return True
    if zone in (Zone.GONE, Zone.LIBRARY):
        return False
    if zone == Zone.SIDEBOARD:
        return viewer == obj.owner
    if zone == Zone.HAND:
        return viewer == obj.owner or revealing.is_revealed(g, oid)
    if obj.face_down is None or (zone in _CONTROLLED and viewer == g.controller(oid)):
        return True
    return permissions.is_shown(g, oid, viewer)


def passes_filter(g: Game, oid: Oid, key: str, wanted: Value) -> Truth:
    if key == "name":
        return bears_name(g, oid, wanted if isinstance(wanted, str) else _word(wanted))
    if key == "type":
        return _is_a(g, oid, wanted)
    return equal(_OBJECT_FIELDS[key](g, oid), truth(wanted) if key in ("tapped", "token") else wanted)


def _sought(filters: dict[str, Value]) -> tuple[aside.Sought, bool]:
    """Something that is true of each permanent that passes, and whether that is all that is asked."""
    holder, kind, name = filters.get("controller"), filters.get("type"), filters.get("name")
    sought = aside.Sought(
        holder.name if isinstance(holder, e.Player) else None,
        _word(kind) if isinstance(kind, str) and _word(kind) in ALL_TYPES and " " not in _word(kind) else None,
        partial(is_spelling, name) if isinstance(name, str) else None,
    )
    return sought, len(filters.keys() - {"zone"}) == sum(each is not None for each in sought[:3])


def _permanents(g: Game, filters: dict[str, Value], owner: Player | None, *, are_counted: bool) -> Sequence[Oid]:
    """Among them are all that pass, unless those that are set aside have been counted."""
    if (away := aside.absentees(g)) and not are_counted and filters.get("token") is not True:
        away.call(_sought(filters)[0])
    found = aside.present(g)
    return found if owner is None else [oid for oid in found if g.obj(oid).owner == owner]


def _tested(g: Game, filters: dict[str, Value], *, are_counted: bool = False) -> dict[Oid, Truth]:
    """The objects of the zone that may pass, each with the condition under which it does."""
    zone, owner = _word(filters.pop("zone", Zone.BATTLEFIELD)), filters.get("owner")
    if zone not in (*ZONES, Zone.SIDEBOARD):
        raise Fails(f'"{zone}" is no zone that holds objects; there are {", ".join(ZONES)}')
    if zone in (Zone.HAND, Zone.GRAVEYARD) and not isinstance(owner, e.Player) and g.zone(Zone(zone), seating.OTHERS):
        seating.name_everyone(g)
    whose = owner.name if isinstance(owner, e.Player) else None
    listed = (
        _permanents(g, filters, whose, are_counted=are_counted)
        if zone == Zone.BATTLEFIELD
        else g.zone(Zone(zone), whose)
    )
    asked = sorted(filters.items(), key=lambda item: item[0] == "tapped")  # last, since to read it may be to choose
    tests = ((oid, all_of(passes_filter(g, oid, key, wanted) for key, wanted in asked)) for oid in listed)
    found: dict[Oid, Truth] = {oid: passes for oid, passes in tests if passes is not False}
    if zone == Zone.STACK and BURIED.of(g.state):
        raise Undecided("a claim asks about a stack that a loop fills without limit")
    if not set(PILING_UP.of(g.state)).isdisjoint(found):
        raise Undecided("a claim asks about tokens that a loop makes without limit")
    return found


def count(g: Game, filters: dict[str, Value]) -> Num:
    if "tapped" in filters and g.state.ways and _word(filters.get("zone", Zone.BATTLEFIELD)) == Zone.BATTLEFIELD:
        return _count_by_status(g, filters)
    owner = filters["owner"] if filters.keys() == {"zone", "owner"} else None
    if isinstance(owner, e.Player) and _word(filters["zone"]) == Zone.LIBRARY:
        return _size_of_library(g, owner.name)
    away, others = aside.absentees(g), None
    if away and _word(filters.get("zone", Zone.BATTLEFIELD)) == Zone.BATTLEFIELD:
        sought, is_all = _sought(filters)
        others = away.count(sought) if is_all else None
    found = _tested(g, filters, are_counted=others is not None)
    return total(ite(passes, herds.size(g.obj(oid)), 0) for oid, passes in found.items()) + (others or 0)


def _size_of_library(g: Game, player: Player) -> Num:
    """No card of it is read."""
    library = g.side(player).library
    cards = (g.state.objects[oid] for pile in aside.with_ids(library) for oid in pile.cards)
    return total(herds.size(obj) - 1 for obj in cards if obj.marks) + sum(len(pile.cards) for pile in library)


def _count_by_status(g: Game, filters: dict[str, Value]) -> Num:
    """Where a payment has left it open which permanents are tapped, it is settled only how many are."""
    wanted = filters.pop("tapped")
    others = _tested(g, filters)
    unread = [oid for oid, passes in others.items() if passes is True and open_status.is_open(g.obj(oid).tapped)]
    tapped = open_status.count_tapped(g, unread)
    rest = [
        all_of([passes, passes_filter(g, oid, "tapped", wanted)]) for oid, passes in others.items() if oid not in unread
    ]
    return ite(truth(wanted), tapped, len(unread) - tapped) + total(ite(passes, 1, 0) for passes in rest)


def objects(g: Game, filters: dict[str, Value], *, as_kinds: bool = False) -> Bag:
    """With `as_kinds`, a herd is there once for all its members."""
    found = [oid for oid, passes in _tested(g, filters).items() if g.branch(passes)]
    if not as_kinds and any(herds.is_herd(g.obj(oid)) for oid in found):
        raise herds.Scatter("a claim lists any number of objects, where it could count them or ask about each")
    return Bag(map(Thing, found))
