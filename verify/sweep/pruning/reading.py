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
| `step K`, `open combat` | the script has a step of this kind, or leaves a declaration open |
| `illegal` | a step may be illegal, as it stands or for some of the objects that it names |
| `EVERYTHING` | some node may read any name or ability, as one that declares nothing does |
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from apnap.cards.names import fold
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.facets import Facet
from apnap.model.node import Node, children
from apnap.notation import expressions as e
from apnap.notation.scenario import CardName, Scenario, Step
from apnap.verify.scenario.lookup import read_expressions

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
# Names matter to the legend rule, whatever reads them.
_CHANGING = {Facet.NAME: EVERYTHING, Facet.CONTROL: "control", Facet.COLORS: "recolors"}


def never_negative(amount: t.Amount | None) -> bool:
    if isinstance(amount, t.Times):
        return never_negative(amount.left) and never_negative(amount.right)
    return amount >= 0 if isinstance(amount, int) else amount is not None and amount.never_negative


@cache
def words_of(tree: Node, added: bool = False) -> frozenset[str]:
    """With `added`, the tree belongs to an added card, so that what it reads of itself it reads of such a card."""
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
            return ["size"] * (stat in SIZE)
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
    """Of a concrete scenario, but for the text of its cards."""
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
        for node in e.walk(expression.tree):
            yield from _words_of_expression(node)


def _words_of_step(step: Step) -> Iterator[str]:
    yield f"step {step.kind}"
    if step.illegal or any(isinstance(ref, CardName) for ref in step.subjects):
        yield "illegal"
    if step.kind in ("attack", "block") and step.pairs is None:
        yield "open combat"
    paired = [ref for pair in step.pairs or () for ref in pair]
    for ref in (*step.subjects, *(step.targets or ()), *(step.pay or ()), step.source, *paired):
        if isinstance(ref, CardName):
            yield f"name {fold(ref.name)}"
    for inner in step.steps:
        yield from _words_of_step(inner)


def _words_of_expression(node: e.Node) -> Iterator[str]:
    match node:
        case e.Const(str(text)):
            yield from (f"name {fold(text)}", f"zone {text.lower()}")
            yield from (f"type {word}" for word in (text.lower(), *text.lower().split()))
        case e.Call(keywords=keywords):
            computed = (key for key, each in keywords if not isinstance(each, e.Const))
            yield from (f"any {key}" for key in computed if key in ("zone", "type"))
        case e.Method(_, "has"):
            yield "keywords"
        case e.Field(of, name) | e.Method(of, name):
            if name in SIZE:
                yield "size"
            if name in ("could_produce", "colors"):
                yield f"{name} of the board"
            if name == "is_a" and not all(isinstance(each, e.Const) for each in getattr(node, "args", ())):
                yield "any type"
            if not isinstance(of, e.Alias | e.Player):
                yield name
