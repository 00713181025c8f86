"""The cards of a scenario, and the check that every name in it means something."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from operator import attrgetter

from apnap.cards.names import fold, spellings
from apnap.cards.source import Cards, open_cards
from apnap.game.board.placing import Shelf
from apnap.game.vocabulary import own_creature_types
from apnap.model import dungeons
from apnap.model import tree as t
from apnap.model.card import Card, PrintedCard
from apnap.model.errors import Unsupported
from apnap.model.keyword_names import KEYWORD_ABILITIES
from apnap.model.node import Node, descendants
from apnap.model.types import ALL_TYPES, CREATURE_TYPES, LAND_TYPES
from apnap.notation import expressions as e
from apnap.notation.commas import refuse_cut_names
from apnap.notation.places import Misread, Place, quoted, suggestion
from apnap.notation.scenario import CardName, CustomCard, Entry, Scenario, Step, Variable
from apnap.verify.abstraction.any_card import SAMPLE, Unknown, open_types
from apnap.verify.claims.fields import qualified_keyword
from apnap.verify.claims.values import Value
from apnap.verify.scenario import earlier, gaps, misnomers
from apnap.verify.scenario.history import implied_cards
from apnap.verify.scenario.roster import Roster

FILLER = "Wastes"


def printed(custom: CustomCard) -> PrintedCard:
    return custom.printed


def require_support(card: Card, place: Place) -> None:
    if card.blockers:
        raise Unsupported(gaps.placed(place, gaps.of_card(card)))


@lru_cache(maxsize=1 << 14)
def _may_venture(card: Card) -> bool:
    return bool(dungeons.brought_in_by([card]))


def read_expressions(scenario: Scenario) -> Iterator[e.Expression]:
    """Those that read the game."""
    for claim in scenario.claims:
        yield claim.expression
        yield from claim.values
    yield from (claim.that for claim in scenario.forces)
    yield from scenario.observe
    for step in scenario.play:
        yield from step.checks
        yield from [step.or_when] if step.or_when else ()


class Lookup:
    """Raises `Invalid` for a name that means nothing, and `Unsupported` for a listed card that is not modelled."""

    def __init__(self, scenario: Scenario, source: Cards | None = None) -> None:
        self._scenario = scenario
        self._source = source or open_cards(tuple(map(printed, scenario.cards)))
        self._runs: dict[tuple[int, int], list[Shelf | Entry]] = {}
        refuse_cut_names(scenario, lambda name: self._source.full_name(name) is not None)
        self.roster = Roster(scenario, self._source.find)
        self._found = self.roster.found
        self._detailed = self.roster.detailed
        entries = [entry for _, _, entry in self._detailed.entries()]
        listed = list(filter(None, itertools.chain.from_iterable(each.cards for each in self.roster.zones)))
        is_in_order = not self.roster.lacks_a_card and not any(map(attrgetter("blockers"), listed))
        for _, _, entry in () if is_in_order else scenario.entries():
            if isinstance(entry.card, str):
                self.card(entry.card, entry.place)
        ranged = [self.card(name, each.place) for each in scenario.variables for name in each.cards]
        self.has_a_prologue = self._detailed.has_a_prologue
        brought = list(earlier.implied_cards(self._detailed, self.card)) if self.has_a_prologue else []
        if not is_in_order or scenario.unmodelled or scenario.earlier:
            gaps.refuse(scenario, self.find)
        self.filler = self.card(FILLER, scenario.place)
        self.ignored: dict[str, None] = {}  # the names of cards whose unsupported text was taken as absent
        self._computed = [node for each in entries if not isinstance(each.card, str) for node in e.walk(each.card.tree)]
        self.has_computed_cards = bool(self._computed)
        named = (self._source.find(text) for text in _texts(self._computed))
        self._fixed = [*listed, *filter(None, named), *implied_cards(self._detailed), *brought]
        self.every_card = [*self._fixed, *ranged]
        self.every_card += dungeons.brought_in_by(filter(_may_venture, self.every_card))
        names = map(attrgetter("name"), (*self.every_card, self.filler))
        self._custom = tuple(sorted(filter(self._source.is_custom, set(names))))
        self._read = [(node, each.place) for each in read_expressions(scenario) for node in e.walk(each.tree)]
        listed_values = ((claim.expression, each) for claim in scenario.claims for each in claim.values)
        self._read += [(e.Compare("==", of.tree, value.tree), value.place) for of, value in listed_values]
        self._literals = [(kind, text, place) for node, place in self._read for kind, text in _literals(node)]
        self._check_names()
        misnomers.refuse_misspelt_counters(self._detailed, self._read, self._nodes)
        self._refuse_every_type_beside_own()
        self.unknowns = self._unknowns()

    def find(self, name: str) -> Card | None:
        return self._found.get(name) or self._source.find(name)

    def card(self, name: str, place: Place) -> Card:
        card = self.find(name)
        if card is None:
            raise Misread(place, self._source.explain_missing(name))
        self._found[name] = card
        return card

    def runs(self, library: tuple[Entry, ...], kept: int) -> list[Shelf | Entry]:
        """So many of the entries, with each run of plain ones put together."""
        if (id(library), kept) not in self._runs:
            listed = self.roster.of(library)
            runs, start = list[Shelf | Entry](), 0
            for place in (*listed.detailed, kept):
                runs += [Shelf(tuple(filter(None, listed.cards[start:place])))] * (start < place)
                runs += [library[place]] if place < kept else []
                start = place + 1
            self._runs[id(library), kept] = runs
        return self._runs[id(library), kept]

    def custom_names(self) -> tuple[str, ...]:
        """Of the cards that can be on a board and are not real."""
        return self._custom

    def cards(self, values: Mapping[str, Value]) -> list[Card]:
        """All that can be on the board when the variables have these values."""
        return [*self._fixed, *self.varying(values), *[SAMPLE][: len(self.unknowns)]]

    def varying(self, values: Mapping[str, Value]) -> list[Card]:
        """Those of them that the variables name."""
        names = (values[node.name] for node in self._computed if isinstance(node, e.Var))
        ranged = [name for name in names if isinstance(name, str) and not isinstance(name, Unknown)]
        return [self.card(name, self._scenario.place) for name in ranged]

    def _unknowns(self) -> list[Unknown]:
        variables = [variable for variable in self._scenario.variables if variable.kind == "any"]
        if not variables:
            return []
        words = {word.lower() for word in self.words()}
        words.update(["Attach"] * any(self._may_be_attached_unknown(entry) for _, _, entry in self._detailed.entries()))
        for expression in expressions_in(self._scenario):
            for node in e.walk(expression.tree):
                words.update(self._asked_of_unknowns(node, expression.place))
        types = open_types(self._nodes(), words.union(*map(str.split, words)))
        return [Unknown.of(self._free_name(each), each.name, each.card_type, types) for each in variables]

    def _may_be_attached_unknown(self, entry: Entry) -> bool:
        return entry.attached is not None and not isinstance(entry.card, str)

    def _asked_of_unknowns(self, node: e.Node, place: Place) -> Iterator[str]:
        """Their types are chosen before play, so a question about a type must be known by then."""
        if isinstance(node, e.Field):
            yield node.name
        yield from map(str.lower, _texts([node]))
        for kind, value in _uses(node):
            if kind != "name" and not all(isinstance(each, e.Const) for each in _results(value)):
                raise Unsupported(f"{place}: beside an `any` variable, a {kind} must be written out in quotes")
        for kind, text in _literals(node):
            if kind != "name":
                (self._check_type if kind == "type" else self._check_keyword)(text, place)
                yield " ".join(text.lower().split())

    def _free_name(self, variable: Variable) -> str:
        stem = f"{variable.card_type.title()} {variable.name}"
        rivals = [each.name for each in self._scenario.variables if fold(each.name) == fold(variable.name)]
        names = (f"{stem} {number}" if number > 1 else stem for number in itertools.count(1))
        free = (name for name in names if self._source.full_name(name) is None)
        return next(itertools.islice(free, rivals.index(variable.name), None))

    def counted(self) -> frozenset[str] | None:
        """The aliases whose `triggered` is read, or None if that of any object may be."""
        read = [node.of for node, _ in self._read if isinstance(node, e.Field) and node.name == "triggered"]
        if all(isinstance(node, e.Alias) for node in read):
            return frozenset(node.name for node in read if isinstance(node, e.Alias))
        return None

    def words(self) -> list[str]:
        """The texts that claims could tell a chosen name or type by."""
        texts = _texts(node for node, _ in self._read)
        chosen = [entry.chosen for _, _, entry in self._detailed.entries() if isinstance(entry.chosen, str)]
        return [*texts, *chosen, *(name for variable in self._scenario.variables for name in variable.cards)]

    def _check_names(self) -> None:
        """A misspelt name would fit nothing, and so make `never` or `illegal` true for no reason."""
        for _, _, entry in self._detailed.entries():
            for ref in (entry.attached, entry.exiled_with, entry.beneath):
                if isinstance(ref, CardName):
                    self._check_name(ref.name, entry.place)
        for step in self._scenario.play:
            for name in names_in(step):
                self._check_name(name, step.place)
        for kind, text, place in self._literals:
            check = {"name": self._check_name, "type": self._check_type, "keyword": self._check_keyword}[kind]
            check(text, place)

    def _refuse_every_type_beside_own(self) -> None:
        """To the engine, every creature type (702.73a) is each that the rules list, which leaves out made-up ones."""
        if not self.custom_names():
            return
        nodes = list(self._nodes())
        if not any(isinstance(node, t.AddTypes) and CREATURE_TYPES.issubset(node.names) for node in nodes):
            return
        own = own_creature_types(nodes)
        asked = {node.name for node in nodes if isinstance(node, t.IsType)}
        asked.update(word for text in self.words() for word in text.lower().split())
        is_open = any("creature type" in node.spelled() for node in nodes)  # one is chosen, shared or counted
        if names := sorted(own if is_open else own & asked):
            raise Unsupported(f"having every creature type is not modelled beside the made-up type {names[0].title()}")

    def refuse_idle_questions(self) -> None:
        """Called before a proof is given: one that asks after what nothing here can have is a slip, and no proof."""
        misnomers.refuse_absent_counters(self._detailed, self._read, self._nodes)
        asked = [(text, place) for kind, text, place in self._literals if kind == "name"]
        misnomers.refuse_absent_names(asked, self.every_card, self._are_types)

    def _nodes(self) -> Iterator[Node]:
        return (node for card in self.every_card for face in card.faces for node in descendants(face))

    def _check_name(self, name: str, place: Place) -> None:
        folded = fold(name)
        if not folded or name in map(attrgetter("name"), self.every_card) or self._source.full_name(name):
            return
        if folded.endswith(" token") and self._are_types(folded.removesuffix(" token")):
            return
        if any(isinstance(node, t.Face | t.SetName) and folded in spellings(node.name) for node in self._nodes()):
            return
        aliases = [entry.alias for _, _, entry in self._detailed.entries() if entry.alias]
        if hint := suggestion(name, aliases):
            raise Misread(place, f"no alias or card is called {quoted(name)}{hint}")
        raise Misread(place, self._source.explain_missing(name))

    def _are_types(self, text: str) -> bool:
        unknown = set() if text in ALL_TYPES else set(text.split()) - ALL_TYPES - {"time", "lord"}
        if unknown:
            unknown -= {name for node in self._nodes() if isinstance(node, t.Face) for name in node.subtypes}
            unknown -= own_creature_types(self._nodes())
        return not unknown

    def _check_type(self, text: str, place: Place) -> None:
        if not text.strip() or not self._are_types(text.lower()):
            raise Misread(place, f"unknown type {quoted(text)}{suggestion(text, ALL_TYPES)}")

    def _check_keyword(self, text: str, place: Place) -> None:
        word = " ".join(text.lower().split())
        if word in KEYWORD_ABILITIES or any(isinstance(n, t.Keyword) and n.name == word for n in self._nodes()):
            return
        if qualified_keyword(word) and (" from " in word or word.removesuffix("walk") in LAND_TYPES):
            return
        if any(word.startswith(f"{known} ") for known in KEYWORD_ABILITIES):
            raise Unsupported(f"a claim cannot ask about {quoted(text)}, only about the keyword itself")
        raise Misread(place, f"unknown keyword {quoted(text)}{suggestion(text, KEYWORD_ABILITIES)}")


def expressions_in(part: object) -> Iterator[e.Expression]:
    if isinstance(part, e.Expression):
        yield part
    elif isinstance(part, tuple):
        for inner in part:
            yield from expressions_in(inner)


def names_in(step: Step) -> Iterator[str]:
    paired = [ref for pair in step.pairs or () for ref in pair]
    for ref in (*step.subjects, *(step.targets or ()), *(step.pay or ()), step.source, *paired):
        if isinstance(ref, CardName):
            yield ref.name
    for inner in step.steps:
        yield from names_in(inner)


def _texts(nodes: Iterable[e.Node]) -> Iterator[str]:
    return (node.value for node in nodes if isinstance(node, e.Const) and isinstance(node.value, str))


def _results(node: e.Node) -> Iterator[e.Node]:
    """The parts of an expression that can be its value, or an item of its value."""
    if isinstance(node, e.If | e.Items):
        for part in (node.then, node.otherwise) if isinstance(node, e.If) else node.items:
            yield from _results(part)
    else:
        yield node


def _literals(node: e.Node) -> list[tuple[str, str]]:
    """The texts that this node uses as a name, a type or a keyword."""
    return [(kind, text) for kind, value in _uses(node) for text in _texts(_results(value))]


def _uses(node: e.Node) -> list[tuple[str, e.Node]]:
    if not isinstance(node, (e.Call, e.Method, e.Compare)):
        return []
    used: list[tuple[str, e.Node]] = []
    match node:
        case e.Call(keywords=keywords):
            used = [(key, value) for key, value in keywords if key in ("name", "type")]
        case e.Method(_, "is_a" | "has" as name, (argument,)):
            used = [("type" if name == "is_a" else "keyword", argument)]
        case e.Compare("==" | "!=", other, e.Field(_, "name")) | e.Compare("==" | "!=", e.Field(_, "name"), other):
            used = [("name", other)]
        case e.Compare("in" | "not in", e.Field(_, "name"), e.Items() as other):
            used = [("name", other)]
        case e.Compare("in" | "not in", other, e.Generator(e.Field(_, "name"), _)):
            used = [("name", other)]
        case e.Compare("==" | "!=", e.Generator(e.Field(_, "name"), _), other):
            used = [("name", other)]
        case e.Compare("==" | "!=", e.Items(left), e.Items(right)):
            used = [use for pair in zip(left, right, strict=False) for use in _uses(e.Compare("==", *pair))]
    return used
