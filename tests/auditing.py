"""The audited game: it fails as soon as a node reads or writes what it has not declared (model/footprints.py).

While `audited` is in force, every field of the state, objects, players and characteristics reports its use, and
every function of the semantics runs under an allowance: the footprint of its node's tree, cut down to the allowances
of the nodes that called it. Where a node hands over to the rules, the handing over is what it is charged for, and the
rules then run under an allowance of their own.
"""

from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache, partial, wraps
from typing import NamedTuple
from unittest.mock import patch

from apnap.constraints import attachment
from apnap.game.core import copiable, deciding, picking, seating, zones
from apnap.game.core.interpreter import Scope
from apnap.game.costs import funding, mana_pools
from apnap.game.effects.choosing import life_and_sacrifices
from apnap.game.events import continuous_effects, copying, durations, happening, how_many, replacing
from apnap.game.game import Game
from apnap.game.layers import system
from apnap.game.query import earlier, history, in_force, last_known, lost_targets, melded_cards
from apnap.game.shortcuts.layers import revision
from apnap.game.shortcuts.repeats import Loop
from apnap.game.shortcuts.winnowing import Winnowing
from apnap.game.stack import casting
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import EVERYTHING, NOTHING, OF_FIELD, UNDER_THE_LAYERS, Facet, of_event
from apnap.model.node import Node
from apnap.model.objects import Characteristics, Obj
from apnap.model.state import Side, State
from apnap.model.types import IDLE_TYPES
from apnap.verify.abstraction import any_players
from apnap.verify.abstraction.any_card_game import OpenGame
from apnap.verify.shortcuts.herds.engine import Herding

NODE_TABLES = ("filters", "refs", "quantities", "conditions", "effects", "costs", "palettes", "open_changes")
# Fresh ids mean nothing, a side is watched field by field, and the ways to have paid are read through `tapped`.
UNWATCHED = ("clock", "sides", "ways")
ALL = EVERYTHING.value
ANY = Facet.ANY_TYPE | Facet.ANY_ABILITY


class Undeclared(AssertionError):
    pass


class Allowance(NamedTuple):
    """Facets are plain numbers here, for speed. Only writes to the state of `game` count, and not those to a copy."""

    holder: object
    reads: int = ALL
    writes: int = ALL
    game: Game | None = None
    outer: "Allowance | None" = None


FREE = Allowance("the rules")


@cache
def declared(node):
    return footprints.reads(node).value, footprints.writes(node).value


def facet_of(field):
    return OF_FIELD.get(field, EVERYTHING).value


def changed(old, new):
    """The facets in which two records differ."""
    found = 0
    for field, before, after in zip(old._fields, old, new, strict=True):
        if before is not after and not same(before, after):
            found |= changed_marks(before, after) if field == "marks" else facet_of(field)
    return found & ~ANY.value


def same(one, other):
    try:
        return bool(one == other)
    except TypeError:  # terms that are not one and the same
        return False


def changed_marks(old, new):
    old, new = ([mark for mark in marks if mark[0] != mana_pools._LOTS.name] for marks in (old, new))
    return (Facet.MANA if same(old, new) else Facet.MARKS).value


class Audit:
    def __init__(self, complain):
        self.now = FREE
        self.complain = complain

    def read(self, facets):
        if facets & ~self.now.reads:
            self.blame("reads", facets)

    def write(self, facets, state=None):
        now = self.now
        if facets & ~now.writes and (state is None or now.game is None or now.game.state is state):
            self.blame("writes", facets)

    def blame(self, verb, facets):
        """The innermost whose own declaration falls short."""
        culprit = self.now
        while culprit.outer is not None and not facets & ~declared(culprit.holder)[verb == "writes"]:
            culprit = culprit.outer
        self.complain(culprit.holder, verb, Facet(facets & ~getattr(culprit, verb)))

    def under(self, allowance, function, *args, **named):
        outer, self.now = self.now, allowance
        try:
            return function(*args, **named)
        finally:
            self.now = outer

    # The functions of the semantics

    def node(self, usual, node, g, *args):
        (reads, writes), outer = declared(node), self.now
        if outer.game is g:
            writes &= outer.writes
        return self.under(Allowance(node, reads & outer.reads, writes, g, outer), usual, node, g, *args)

    def replacement(self, usual, how, g, scope, event):
        def checked(*args):
            result = usual(*args)
            if event.kind != "draw" or result.sequel is None:  # another number of cards is as many draws (121.2)
                self.write(rewriting(event, result).value)
            return result

        return self.node(checked, how, g, scope, event)

    def change(self, usual, change, before):
        after = self.under(FREE, usual, change, before)
        facets = changed(before, after)
        kept, had = (set(self.under(FREE, modifiers_of, each)) for each in (after, before))
        if not had <= kept:
            facets |= Facet.MODIFIERS.value
        self.under(Allowance(change, writes=change.own_writes().value), self.write, facets)
        return after

    def performer(self, kind, usual, g, events):
        def checked():
            done = usual(g, events)
            self.write(caused(done))
            return done

        ending = Facet.EFFECTS | Facet.TRIGGERS if kind == EventKind.STEP else NOTHING  # 500.4; no node begins a step
        return self.under(Allowance(f"the event {kind}", writes=caused(events) | ending.value, game=g), checked)

    # Where a node hands over to the rules

    def handing_over(self, usual, reads=NOTHING):
        @wraps(usual)
        def function(*args, **named):
            self.read(reads.value)
            return self.under(FREE, usual, *args, **named)

        return function

    def causing(self, usual):
        def function(g, events, *args, **named):
            events = list(events)
            self.write(caused(events), g.state)
            return self.under(FREE, usual, g, events, *args, **named)

        return function

    def layers(self, usual):
        def function(g, *args):
            reads = EVERYTHING if isinstance(g.engine, Herding) else read_by_layers(g.vocabulary.nodes)
            return self.under(Allowance("the layers", reads.value, 0, g), usual, g, *args)

        return function

    def controller(self, usual):
        def function(g, oid):
            self.read(Facet.CONTROL.value)
            return usual(g, oid)

        return function

    def ask(self, name, is_known, beyond):
        """For a type or a keyword by name."""
        holder = self.now.holder
        if not is_known and not (isinstance(holder, Node) and name in holder.spelled()):
            self.read(beyond.value)

    def keyword(self, usual):
        def function(g, entity, name):
            self.ask(name, name in t.NATIVE_KEYWORDS, Facet.ANY_ABILITY)
            wider = self.now._replace(reads=self.now.reads | Facet.ANY_ABILITY.value)
            return self.under(wider, usual, g, entity, name)

        return function

    def types(self, usual):
        def get(chars):
            types = usual.__get__(chars)
            return types if self.now.reads & Facet.ANY_TYPE.value else WatchedTypes(self, types)

        return property(get)

    def quantity(self, usual, node, g, *args):
        value = self.node(usual, node, g, *args)
        if node.never_negative and isinstance(value, int) and value < 0:
            raise Undeclared(f"{node} is negative, which it declares that it never is")
        return value

    def choosing(self, usual):
        def function(g, chooser, question, rule, options, *args, **named):
            if len(options) > 1:
                self.write(Facet.CHOICE.value, g.state)
            return usual(g, chooser, question, rule, options, *args, **named)

        return function

    # Fields

    def field(self, usual, facet):
        def get(record):
            if facet & ~self.now.reads:
                self.blame("reads", facet)
            return usual.__get__(record)

        return property(get, usual.__set__)

    def state_field(self, name):
        facet = 0 if name in UNWATCHED else facet_of(name)

        def get(state):
            if facet & ~self.now.reads:
                self.blame("reads", facet)
            return state.__dict__[name]

        def put(state, value):
            if self.now is not FREE and not same(state.__dict__.get(name), value):
                self.write(facet, state)
            state.__dict__[name] = WatchedDict(self, state, facet, value) if isinstance(value, dict) else value

        return property(get, put)


class WatchedTypes(frozenset):
    def __new__(cls, audit, types):
        self = super().__new__(cls, types)
        self.audit = audit
        return self

    def __contains__(self, name):
        self.audit.ask(name, name not in IDLE_TYPES, Facet.ANY_TYPE)
        return super().__contains__(name)

    def __iter__(self):
        self.audit.read(Facet.ANY_TYPE.value)
        return super().__iter__()

    def intersection(self, names):
        return frozenset(name for name in names if name in self)

    __and__ = __rand__ = intersection

    def isdisjoint(self, names):
        return not self.intersection(names)


class WatchedDict(dict):
    def __init__(self, audit, state, facet, items):
        super().__init__(dict.items(items))
        self.audit, self.state, self.facet = audit, state, facet

    def __setitem__(self, key, value):
        if self.audit.now.writes != ALL:
            old = self.get(key)
            self.audit.write(changed(old, value) if isinstance(old, Obj | Side) else self.facet, self.state)
        super().__setitem__(key, value)

    def __delitem__(self, key):
        self.audit.write(self.facet, self.state)
        super().__delitem__(key)

    def pop(self, *args):
        self.audit.write(self.facet, self.state)
        return super().pop(*args)

    def ranged_over(self):
        if self.facet == Facet.OBJECTS.value:
            self.audit.read(Facet.ZONES.value)
        return super()

    def items(self):
        return self.ranged_over().items()

    def values(self):
        return self.ranged_over().values()


def caused(events):
    arrives = any(each.kind == EventKind.CREATE_TOKENS or each.destination == Zone.BATTLEFIELD for each in events)
    return footprints.union([*(of_event(each.kind) for each in events), Facet.ENTERING if arrives else NOTHING]).value


def modifiers_of(chars):
    return system.modifiers(chars.abilities)


@cache
def read_by_layers(nodes):
    statics = [node for node in nodes if isinstance(node, t.Static) and isinstance(node.effect, t.Modify)]
    return UNDER_THE_LAYERS | Facet.CHARACTERISTICS | ANY | footprints.union(map(footprints.reads, statics))


def rewriting(event, result):
    found = NOTHING if result.sequel is None else Facet.SEQUEL
    after = result.event
    if after is None or not same(event._replace(amount=0, parts=()), after._replace(amount=0, parts=())):
        found |= Facet.EVENT
    if after is not None and not same((event.amount, event.parts), (after.amount, after.parts)):
        found |= Facet.QUANTITY
    return found


def fail(holder, verb, facets):
    raise Undeclared(f"{holder} {verb} {facets.name}, which it does not declare")


def _watch_fields(audit, swap):
    for record in (Obj, Side, Characteristics):
        for name in record._fields:
            swap(record, name, partial(audit.field, facet=facet_of(name)))
    for name in ("source", "targets", "modes", "x", "paid", "event"):
        swap(Scope, name, partial(audit.field, facet=(Facet.EVENT if name == "event" else Facet.SOURCE).value))
    swap(Game, "controller", audit.controller)
    swap(Game, "choose", audit.choosing)
    swap(Characteristics, "types", audit.types)
    for owner, name in ((Game, "has"), (Game, "qualities"), (OpenGame, "may_have"), (OpenGame, "qualities")):
        swap(owner, name, audit.keyword)


def _watch_handing_over(audit, swap):
    charges = {
        # Copies, the telling of the story, and which objects are alike make no difference to what happens.
        NOTHING: {
            State: ("copy",),
            Scope: ("copy", "about"),
            Game: ("note", "name_of"),
            picking: ("classes",),
            Loop: ("__init__", "key"),
            deciding: ("decider",),  # it says who picks, and not what there is to pick from
            replacing: ("replace",),
            # Nor does writing the history, or finding on the stack what is resolving, read anything else.
            history: ("record",),
            any_players: ("_forget_the_unasked",),
            durations: ("has_run_out",),
            lost_targets: ("_lost",),
            earlier: ("asks_for_own_entries",),
            last_known: ("insist_on_all",),  # it can only refuse
            life_and_sacrifices: ("insist_on_no_bearing",),  # so too
            continuous_effects: ("_overloaded",),
            copying: ("altered",),  # it reads only the face that it is given
            # Nor does a short cut's own bookkeeping.
            zones: ("_owe_no_shuffle",),
            revision: ("_hosts", "_touches"),
        },
        # Naming a player, and settling what is on top of a library, only decide what was so all along.
        Facet.PLAYERS: {seating: ("player_at", "name_everyone", "name_those_in_game", "for_choosing", "with_others")},
        Facet.PLAYERS | Facet.TURN: {seating: ("in_turn_order", "next_player")},
        Facet.ZONES: {zones: ("top_cards", "bottom_card")},
        Facet.OBJECTS: {
            copiable: ("is_flipped", "copiable"),
            melded_cards: ("taken_apart", "refuse_to_read", "refuse_if_moved_on"),
        },
        Facet.OBJECTS | Facet.TYPES: {mana_pools: ("label",)},
        Facet.SOURCE: {Scope: ("frozen",)},  # an event that is only kept is read by the nodes that later ask for it
        # The qualities of enchant and protection belong to the text that has them.
        Facet.ATTACHMENTS: {attachment: ("could_enchant", "_may_hold")},
        Facet.MANA | Facet.ZONES: {funding: ("pay",), casting: ("cast",)},
        Facet.RULES: {
            in_force: ("in_force", "of_object", "as_prohibitions", "forbidden", "of_player"),
            how_many: ("as_replaced",),
        },
    }
    for reads, owners in charges.items():
        for owner, names in owners.items():
            for name in names:
                swap(owner, name, partial(audit.handing_over, reads=reads))
    for name in ("happen", "announce"):
        swap(happening, name, audit.causing)
    for name in ("compute", "untouched", "work_out"):
        swap(system, name, audit.layers)


def _watch_functions(audit, semantics):
    by_node = {**dict.fromkeys(NODE_TABLES, audit.node), "replacements": audit.replacement, "changes": audit.change}
    by_node["quantities"] = audit.quantity
    overrides = {name: dict.fromkeys(getattr(semantics, name), watch) for name, watch in by_node.items()}
    for name in ("performers", "expansions"):
        overrides[name] = {kind: partial(audit.performer, kind) for kind in getattr(semantics, name)}
    return replace(semantics.overridden_by(overrides), review=audit.handing_over(semantics.review))


def _watch_games(audit, usual):
    watched = {}

    def init(g, *args, **named):
        usual(g, *args, **named)
        if isinstance(g.engine, Herding):  # it looks at every object that a node meets, and relies on the declarations
            return
        if g.semantics not in watched:
            twin = watched[g.semantics] = _watch_functions(audit, g.semantics)
            watched[twin] = twin
        g.semantics = watched[g.semantics]

    return init


@contextmanager
def audited(complain=fail):
    """Audits every game that is set up and played inside."""
    audit = Audit(complain)
    with ExitStack() as stack:

        def swap(owner, name, wrap):
            stack.enter_context(patch.object(owner, name, wrap(getattr(owner, name))))

        for name in vars(State("", 0)):
            stack.enter_context(patch.object(State, name, audit.state_field(name), create=True))
        # It would read on behalf of the filters, which are to be watched as they read for themselves.
        stack.enter_context(patch.object(Winnowing, "fewest_winnowed", zones.MOST_OBJECTS))
        _watch_fields(audit, swap)
        _watch_handing_over(audit, swap)
        swap(Game, "__init__", partial(_watch_games, audit))
        yield
