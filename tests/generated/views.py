"""The end of a line of play as a judge who may look anywhere would see it, and what must be true of every state.

A view uses none of the short cuts. It has no ids and no timestamps, and holds nothing that the engine merely remembers.
An order that the engine has left open, in a library or on the stack, gives one view for each way to settle it.
"""

import itertools
import math
from collections import Counter
from unittest.mock import patch

from apnap.game.core import copiable, herds, open_status, phased_out, veiled
from apnap.game.costs import stand_ins
from apnap.game.events import preparing
from apnap.game.mechanics.frames import cases, dungeons, initiative
from apnap.game.query import protectors, revealing
from apnap.game.stack import permissions
from apnap.model import tree as t
from apnap.model.card import MeldedCard
from apnap.model.errors import Undecided
from apnap.model.terms import BoolTerm, Term
from apnap.verify.shortcuts.herds import members, triggering

_MOST_ORDERS = 720


def disband_herds(g):
    """Gives the breaches. A view works out the layers afresh, so it cannot show what they made of the herds."""
    permanents = g.zone("battlefield")
    before = [_looks(g, oid) for oid in permanents]
    _disband(g)
    changed = [oid for oid, looks in zip(permanents, before, strict=True) if looks != _looks(g, oid)]
    return ["a permanent is not what it would be among the members of a herd"] * bool(changed)


def _looks(g, oid):
    chars = g.chars(oid)
    return chars.types, chars.colors, set(chars.abilities), _plain(g, (chars.power, chars.toughness))


def _disband(g):
    """Into their members, whatever refers to them, and each trigger with a way in which it was announced."""
    with patch.object(members, "_named_singly", lambda *_: set()):
        while found := members.every_herd(g):
            g.pinned.clear()
            members.resize(g, found[0], g.concrete(members.size(g, found[0])))
            if g.obj(found[0]).card is None:
                triggering.next_of(g, found[0])
            elif g.obj(found[0]).zone == "library":
                _disband_in_its_pile(g, found[0])
            else:
                members.disband(g, found[0])


def _disband_in_its_pile(g, herd):
    obj, cards = g.obj(herd), (herd, *g.new_ids(members.size(g, herd) - 1))
    g.state.objects.update(dict.fromkeys(cards, herds.resized(obj, 1)))
    piles = (p._replace(cards=p.cards + cards[1:]) if herd in p.cards else p for p in g.side(obj.owner).library)
    g.update_side(obj.owner, library=tuple(piles))


def _plain(g, value):
    """Forks on each number that is still a term."""
    if isinstance(value, Term):
        return g.branch(value) if isinstance(value, BoolTerm) else g.concrete(value)
    return tuple([_plain(g, part) for part in value]) if type(value) is tuple else value


def _counted(g, counters):
    return tuple([(kind, count) for kind, count in _plain(g, counters) if count])


def _bag(items):
    return frozenset(Counter(items).items())


def _phased_out(g):
    return [oid for oid in phased_out.all_permanents(g) if not g.exists(oid)]


def _facts(g, oid):
    obj = phased_out.as_it_is(g, oid)
    facts = {"card": obj.card and obj.card.name, "zone": obj.zone, "owner": obj.owner, "alias": obj.alias}
    facts |= {"token": obj.token, "face down": obj.face_down, "counters": _counted(g, obj.counters)}
    if obj.zone in ("battlefield", "stack"):
        does = obj.ability.effect if obj.ability and g.state.over else obj.ability
        facts |= {"controller": g.controller(oid), "phased out": not g.exists(oid), "ability": does}
    if obj.zone == "battlefield":
        facts |= {name: _plain(g, getattr(obj, name)) for name in ("sick", "damage")}
        facts["chosen"] = _plain(g, tuple(each for each in obj.chosen if each[0] != stand_ins.CONVOKERS))
        facts["tapped"] = _plain(g, open_status.tapped(g, oid) if open_status.is_open(obj.tapped) else obj.tapped)
        facts |= {"protector": protectors.PROTECTOR.of(obj), "solved": cases.SOLVED.of(obj)}
        facts["prepared"] = g.exists(oid) and preparing.is_prepared(g, oid)
    if obj.card and obj.zone != "library":
        chars = g.chars(oid)
        facts |= {"name": chars.name, "colors": chars.colors, "types": chars.types, "abilities": _bag(chars.abilities)}
        facts["size"] = _plain(g, (chars.power, chars.toughness))
    return tuple([pair for pair in facts.items() if pair[1]])


def _links(g, oid):
    """The objects and players that an object points to."""
    obj, combat = phased_out.as_it_is(g, oid), g.state.combat
    links = [("attached to", obj.host)] if obj.host is not None else []
    if obj.zone == "stack" and obj.context and not g.state.over:  # no claim can ask what would have been targeted
        links += [(f"target {slot}", each) for slot, targets in obj.context.targets for each in targets]
    links += [("attacking", whom) for each, whom, _ in combat.attackers if each == oid]
    return links + [("blocking", whom) for each, blocked in combat.blockers if each == oid for whom in blocked]


def _orders(runs):
    """Each sequence in which the runs stay in their order, and the items of a run are in any."""
    runs = [Counter(run) for run in runs]
    ways = (math.factorial(run.total()) // math.prod(map(math.factorial, run.values())) for run in runs)
    if math.prod(ways) > _MOST_ORDERS:
        raise Undecided("a view passed the limit of open orders")
    return [sum(parts, ()) for parts in itertools.product(*map(_arrangements, runs))]


def _arrangements(items):
    if len(items) < 2:
        return [tuple(items.elements())]
    return [(first, *rest) for first in items for rest in _arrangements(items - Counter([first]))]


def views(g):
    """Each is a set of statements."""
    state = g.state
    facts = {oid: _facts(g, oid) for oid in (*state.objects, *_phased_out(g))}
    whole = dict(facts)
    for oid in facts:
        if links := _links(g, oid):
            named = [(how, to if isinstance(to, str) else facts.get(to, "what is gone")) for how, to in links]
            whole[oid] = (*facts[oid], ("links", _bag(named)))
    loose = [whole[oid] for oid in facts if g.obj(oid).zone not in ("library", "stack")]
    said = {("turn", _plain(g, state.turn), state.active, state.step), ("over", state.over, state.drawn)}
    said |= _bag(loose) | _bag(("delayed", each.ability, each.context.controller) for each in state.delayed)
    said |= _bag(
        ("in force", type(each.effect).__name__, each.duration, _plain(g, each.left), affected)
        for each in state.floating
        for affected in _affected(each, facts)
    )
    said |= _shown(g, facts)
    # Once the game is over, what was resolving is still there, and the order of the stack means nothing.
    batches = itertools.groupby(state.zones["stack"], lambda oid: state.over or (state.objects[oid].batch or -oid,))
    orders = [[("stack", order) for order in _orders([whole[oid] for oid in run] for _, run in batches)]]
    for player, side in state.sides.items():
        delving = (dungeons.room_of(g, player), dungeons.COMPLETED.of(side), initiative.HOLDER.of(state) == player)
        standing = (side.in_game, side.won, side.lands_played, *delving)
        said.add((player, _plain(g, side.life), _plain(g, side.pool), _counted(g, side.counters), standing))
        piles = [[whole[oid] for oid in pile.cards] for pile in side.library]
        orders.append([("library", player, order) for order in _orders(piles)])
    return [frozenset((*said, *settled)) for settled in itertools.product(*orders)]


def unveiled(g):
    """A copy of the game, with the cards that its story names."""
    twin = g.fork()
    state = twin.state
    state.objects = {oid: veiled.as_shown(obj) for oid, obj in state.objects.items()}
    for oid, known in state.last_known.items():
        if (obj := veiled.as_shown(known.obj)) is not known.obj:
            state.last_known[oid] = known._replace(obj=obj, characteristics=copiable.characteristics(obj))
    twin.touch()
    return twin


def glance(g):
    """What can be seen without picking up a hand, a library or a graveyard."""
    sizes = _bag((obj.owner, obj.zone, obj.alias) for obj in g.state.objects.values())
    in_play = _bag(_facts(g, oid) for oid in g.zone("battlefield") if not g.obj(oid).face_down)
    return sizes, in_play, tuple(_plain(g, (side.life, side.in_game)) for side in g.state.sides.values())


def _shown(g, facts):
    """The hidden cards that an effect shows."""
    if g.vocabulary.kinds.isdisjoint((t.HandsRevealed, t.SeesTop)):
        return frozenset()
    pairs = itertools.product(g.named_players(), repeat=2)
    tops = [("top card shown", *pair) for pair in pairs if permissions.shows_top_card(g, *pair)]
    return _bag([*tops, *(("revealed", facts[oid]) for oid in g.zone("hand") if revealing.is_revealed(g, oid))])


def _affected(effect, facts):
    """One by one, since a keyword counter is an effect for each object, but a single one for a herd."""
    return [facts[oid] for oid in effect.affected if oid in facts] or [None]


def cards_of(g):
    """How many of each card each player owns."""
    objects = [phased_out.as_it_is(g, oid) for oid in (*g.state.objects, *_phased_out(g))]
    return Counter(
        (obj.owner, card.name)
        for obj in objects
        if obj.card and not obj.token and obj.card.layout not in ("emblem", "dungeon")
        for card in (
            [each.card for each in obj.card.components if not each.token]
            if isinstance(obj.card, MeldedCard)
            else [obj.card]
        )
    )


def breaches(g, dealt):
    """The invariants that do not hold. `dealt` is `cards_of` the board, with which play began."""
    state, owned = g.state, cards_of(g)
    listed = [(oid, zone) for zone, held in state.zones.items() for oid in held]
    listed += [(oid, "library") for side in state.sides.values() for pile in side.library for oid in pile.cards]
    unlisted = [oid for oid, obj in state.objects.items() if state.over and obj.token]  # they had no time to cease
    placed = Counter((oid, obj.zone) for oid, obj in state.objects.items() if oid not in unlisted)
    if Counter(pair for pair in listed if pair[0] not in unlisted) != placed:
        yield "an object is not in just the one zone that it names"
    conjures = not g.vocabulary.kinds.isdisjoint((t.Conjure, t.ConjureDuplicate))
    gained = Counter() if conjures else owned - dealt
    changed = [(owner, name) for owner, name in (dealt - owned) + gained if state.sides[owner].in_game]
    if changed:
        yield f"cards are not conserved: {changed}"
    holders = (*state.objects.values(), *state.sides.values())
    counts = [count for holder in holders for _, count in holder.counters]
    counts += [obj.damage for obj in state.objects.values()] + [n for side in state.sides.values() for n in side.pool]
    if min(_plain(g, tuple(counts))) < 0:
        yield "a count of counters, damage or mana is negative"
    if not state.over and state.waiting:
        yield "a player has priority while a trigger waits"
    tokens = [obj for obj in state.objects.values() if obj.token and not preparing.PREPARER.of(obj)]  # 722.3c
    if not state.over and any(obj.zone in ("graveyard", "exile") for obj in tokens):
        yield "a token has outlasted the state-based actions outside the battlefield"
