"""What abilities, steps and claims can read of the cards around them, and what they can change, as a set of words.

The words of a tree follow from the footprints of its nodes (model/footprints.py), and from the types and keywords that
they spell out. `_finer_words` has the few arguments that need more than facets can say.

| word | meaning |
| --- | --- |
| `type T`, `keyword K`, `name N` | something asks for this type, keyword or name |
| `colors`, `power`, `toughness`, `mana_value`, `counters` | something may read this of any object |
| `zone Z`, `any zone` | something may look at the cards in this zone |
| `keywords`, `any type` | something may ask for any keyword, or any type |
| `colors of the board` | a claim reads the colours of an object that the scenario names |
| `commanders` | some card is one |
| `size` | the power or toughness of some object of the board may matter |
| `modifies`, `becomes T`, `recolors`, `control` | an object may change: gain this type, a colour, a controller |
| `targets`, `enchants`, `attaches`, `requires` | something targets, is an Aura, attaches, or forces combat |
| `could_produce`, alone or `of lands` or `of the board` | the mana abilities of such objects may be looked at |
| `anyone pays`, `costs mana` | mana abilities may be used |
| `transforms`, `casts` | an added card may be transformed, or cast by an effect |
| `keeps time`, `sets the time` | an added card, or one of the board, is daybound or nightbound (702.145) |
| `step K`, `open combat` | the script has a step of this kind, or leaves a declaration open |
| `illegal` | a step may be illegal, as it stands or for some of the objects that it names |
| `looks around` | a claim may come upon objects that the scenario does not name |
| `holds`, `family` | a step leaves the stack as it is; the scenario is more than one board |
| `hears W` | a claim, or the board as it is listed, could notice this (see `hearing`) |
| `EVERYTHING` | some node may read any name or ability, as one that declares nothing does |
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from apnap.cards.names import fold
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import Facet
from apnap.model.node import Node, children
from apnap.notation import expressions as e
from apnap.notation.scenario import CardName, PlayerCount, Scenario, Step
from apnap.verify.scenario.lookup import names_in, read_expressions
from apnap.verify.sweep.pruning import hearing

EVERYTHING = "everything"
SIZE = frozenset({"size", "power", "toughness"})
_FRAIL = frozenset({"size", "toughness"})
# The keywords that the engine knows by name, by what makes it look for them.
KEYWORD_OCCASIONS = {
    **dict.fromkeys(("defender", "double strike", "first strike", "flying", "landwalk", "menace"), "combat"),
    **dict.fromkeys(("reach", "trample", "vigilance"), "combat"),
    **dict.fromkeys(("deathtouch", "infect", "lifelink", "wither"), "dealing damage"),
    **dict.fromkeys(("hexproof", "shroud"), "targeting"),
    **{name: name for name in ("enchant", "flash", "haste", "indestructible", "protection")},
}
_READING = {
    Facet.NAME: [EVERYTHING],
    Facet.ANY_ABILITY: [EVERYTHING],
    Facet.ANY_TYPE: ["any type"],
    Facet.MANA_COST: ["mana_value"],
    Facet.COLORS: ["colors"],
    Facet.SIZE: [*SIZE],
    Facet.COUNTERS: ["counters"],
    Facet.ZONES: ["any zone"],
}
# What a claim notices by reading a field of something that it names. With any other, it may notice anything.
_HEARD_BY_FIELD = {
    **dict.fromkeys(("zone", "name", "controller", "owner", "tapped", "token", "face_down", "new_object"), ()),
    **dict.fromkeys(("power", "toughness", "mana_value", "colors", "damage", "attached_to", "triggered"), ()),
    **dict.fromkeys(("is_a", "has", "in_game", "won", "poison", "pool", "mana"), ()),
    "life": (hearing.LIFE,),
    "counters": (hearing.ENERGY,),
}
_KNOWN_FUNCTIONS = ("min", "max", "len", "implies", "any", "all", "sum", "seat", "players", "objects", "count")
# Names matter to the legend rule, whatever reads them.
_CHANGING = {Facet.NAME: EVERYTHING, Facet.CONTROL: "control", Facet.COLORS: "recolors"}


def never_negative(amount: t.Amount | None) -> bool:
    if isinstance(amount, t.Times):
        return never_negative(amount.left) and never_negative(amount.right)
    return amount >= 0 if isinstance(amount, int) else amount is not None and amount.never_negative


@cache
def words_of(tree: Node, added: bool = False) -> frozenset[str]:
    """With `added`, the tree belongs to an added card, so that what it reads of itself it reads of such a card."""
    added = added or isinstance(tree, t.Grant)  # an added card may be given the ability
    return frozenset(_words(tree, added)).union(*[words_of(child, added) for child in children(tree)])


def _words(node: Node, added: bool) -> Iterable[str]:
    finer = _finer_words(node, added)
    return _declared_words(node) if finer is None else finer


def _declared_words(node: Node) -> Iterator[str]:
    reads = node.own_reads()
    yield from (word for facet, words in _READING.items() if facet in reads for word in words)
    yield from (f"type {name}" for name in node.spelled() if Facet.TYPES in reads)
    yield from (f"keyword {name}" for name in node.spelled() if Facet.ABILITIES in reads)
    if isinstance(node, t.Change):
        yield from _words_of_change(node)
    elif isinstance(node, t.Cost):
        yield from ["costs mana"] * (Facet.MANA in reads)
    elif isinstance(node, t.Effect):
        yield from ["anyone pays"] * (Facet.MANA in reads) + ["attaches"] * (Facet.ATTACHMENTS in reads)
        yield from ["casts"] * isinstance(node, t.CastFree)
    elif isinstance(node, t.Continuous):
        yield from ["anyone pays"] * any(isinstance(part, t.Cost) for part in children(node))
        yield from ["requires"] * isinstance(node, t.Require | t.CombatRule)


def _words_of_change(change: t.Change) -> Iterator[str]:
    writes, names = change.own_writes(), change.spelled()
    yield "modifies"
    yield from (word for facet, word in _CHANGING.items() if facet in writes)
    if Facet.TYPES in writes:
        yield from [EVERYTHING] * bool(change.own_reads())  # the game decides which types it gives
        yield from (f"becomes {name}" for name in names)
        yield from (f"type {name}" for name in names if not change.only_adds)
        yield from _FRAIL if "creature" in names else ()
    elif Facet.ABILITIES in writes:
        yield from (f"keyword {name}" for name in names)
    elif Facet.SIZE in writes:
        yield from SIZE


def _finer_words(node: Node, added: bool) -> Iterable[str] | None:
    match node:
        case t.When(kind=kind):  # it reads one event, and the cards in it only through its filters
            return ["costs mana"] * (kind == EventKind.ACTIVATE)
        case t.CouldProduce(of=of):
            wanted = of.filter if isinstance(of, t.Each) else None
            of_lands = isinstance(wanted, t.AllOf) and t.IsType("land") in wanted.parts
            return ["could_produce of lands" if of_lands else "could_produce"]
        case t.Target():
            return ["targets", *_declared_words(node)]
        case t.AsSpecialAction():  # no event shows who pays
            return ["anyone pays"]
        case t.Named(name=name):
            return [f"name {fold(name)}"]
        case t.Stat(name=stat, of=t.This()) if not added and EVERYTHING not in _declared_words(node):
            return ["size"] * (stat in SIZE) + ["colors of the board"] * (stat == "colors")
        case t.Transform(what=what) if added or what is not t.This():
            return ["transforms", *_declared_words(node)]
        case t.BoundTo():
            return ["keeps time" if added else "sets the time"]
        case t.ChangeDestination():  # it reads only its own card, for the abilities that are linked to it (607.2b)
            return ()
        case t.OnlyItsOwnProtection():  # whoever gives the protection has the words of its quality
            return ["keyword protection"]
        case t.Stat(name=stat) | t.Measures(stat=stat) if stat in ("power", "toughness"):
            return ["size", stat]
        case t.Keyword(name=name, means=()) if name not in KEYWORD_OCCASIONS:
            return [EVERYTHING]
        case t.Keyword(name="enchant"):
            return ["enchants"]
        case t.AddPT(toughness=change):
            return ["modifies", *(() if never_negative(change) else _FRAIL)]
        case t.SetPT(toughness=toughness):
            may_kill = added or not isinstance(toughness, int) or toughness < 1
            return ["modifies", *(() if toughness is None else _FRAIL if may_kill else ["size"])]
        case t.Face(name=name, toughness=toughness):
            needs_a_legend = "legendary" in node.supertypes and not {"instant", "sorcery"}.isdisjoint(node.types)
            is_frail = toughness is not None and toughness < 1
            return [f"name {fold(name)}", *["size"] * is_frail, *["type legendary"] * needs_a_legend]  # 205.4e
    return None


def words_of_scenario(scenario: Scenario) -> Iterator[str]:
    """But for the text of its cards, and for what only the values of its variables tell."""
    if scenario.variables or isinstance(scenario.players, PlayerCount):
        yield "family"
    for side in scenario.board:
        yield from [f"hears {hearing.PAYING}"] * bool(side.mana)
        yield from [f"hears {hearing.CARDS}"] * (Zone.LIBRARY in dict(side.zones))
    if scenario.states_a_past:
        yield EVERYTHING
    for _, _, entry in scenario.entries():
        if entry.damage or any(kind.startswith("-") or "/-" in kind for kind, _ in entry.counters or ()):
            yield "size"
        if entry.commander:
            yield "commanders"
        if isinstance(entry.chosen, str):
            yield f"name {fold(entry.chosen)}"
    for step in scenario.play:
        yield from _words_of_step(step)
    for expression in read_expressions(scenario):
        nodes = list(e.walk(expression.tree))
        yield from (word for node in nodes for word in _words_of_expression(node))
        if any(map(_is_some_name, nodes)) and any(map(_takes_text_apart, nodes)):
            yield EVERYTHING


def _words_of_step(step: Step) -> Iterator[str]:
    yield f"step {step.kind}"
    if step.illegal or any(isinstance(ref, CardName) for ref in step.subjects):
        yield "illegal"
    if step.hold is not False:
        yield "holds"
    if step.kind in ("attack", "block") and step.pairs is None:
        yield "open combat"
    for name in names_in(step):
        yield from (f"name {fold(name)}", f"hears {hearing.ENTERS}", f"hears {hearing.CARDS}")
    for inner in step.steps:
        yield from _words_of_step(inner)


def _is_some_name(node: e.Node) -> bool:
    return isinstance(node, e.Field) and node.name == "name" and not isinstance(node.of, e.Alias)


def _takes_text_apart(node: e.Node) -> bool:
    """Whether it may do more with a name than compare it with another, or with one that is written out."""
    match node:
        case e.Compare("in" | "not in", _, whole) | e.Call("len", (whole,)):
            wholes = [whole]
        case e.Generator(_, loops):
            wholes = [loop.source for loop in loops]
        case e.Binary("+", left, right):
            return any(_is_some_name(each) or isinstance(getattr(each, "value", 0), str) for each in (left, right))
        case _:
            return False
    return not all(isinstance(whole, e.Items | e.Generator | e.Call) for whole in wholes)


def _words_of_expression(node: e.Node) -> Iterator[str]:
    match node:
        case e.Const(str(text)):
            words = text.lower().split()
            yield from (f"name {fold(text)}", f"zone {' '.join(words)}")
            yield from (f"type {word}" for word in (" ".join(words), *words))
        case e.Call(name=name, keywords=keywords):
            yield from ["looks around"] * (name in ("objects", "count"))
            yield from [EVERYTHING] * (name not in _KNOWN_FUNCTIONS)
            computed = (key for key, each in keywords if not isinstance(each, e.Const))
            yield from (f"any {key}" for key in computed if key in ("zone", "type"))
        case e.Method(_, "has"):
            yield "keywords"
        case e.Field(of, name) | e.Method(of, name):
            if name not in _HEARD_BY_FIELD:
                yield "looks around"
            elif not isinstance(of, e.Alias):
                yield from (f"hears {word}" for word in _HEARD_BY_FIELD[name])
            if name in SIZE:
                yield "size"
            if name in ("could_produce", "colors"):
                yield f"{name} of the board"
            if name == "is_a" and not all(isinstance(each, e.Const) for each in getattr(node, "args", ())):
                yield "any type"
            if not isinstance(of, e.Alias | e.Player):
                yield name
