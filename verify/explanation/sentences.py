"""The expressions and steps of a scenario in English. None of this needs the game to be played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from apnap.game.turn.step_names import step_name
from apnap.model.english.wording import with_article, with_s
from apnap.model.mana import COLOR_NAMES, MANA_TYPES
from apnap.model.terms import Num, same
from apnap.model.types import CARD_TYPES, SUPERTYPES
from apnap.notation import expressions as e
from apnap.notation.printing import show
from apnap.notation.scenario import CardName, Ref, Scenario, Step
from apnap.verify.explanation.clauses import Clause, copies, counted, joined, listed, one_of, times
from apnap.verify.explanation.naming import names_of_aliases

_FEW_SYMBOLS = 8
_PLACES = {
    "battlefield": "on the battlefield",
    "stack": "on the stack",
    "hand": "in its owner's hand",
    "library": "in the library",
    "graveyard": "in the graveyard",
    "exile": "in exile",
    "command": "in the command zone",
    "gone": "gone from the game",
}
_FLAGS = {  # a field, when it is true and when it is false
    "tapped": ("be tapped", "be untapped"),
    "token": ("be a token", "not be a token"),
    "face_down": ("be face down", "be face up"),
    "new_object": ("be a new object", "be the same object as before"),
    "in_game": ("be still in the game", "be out of the game"),
    "won": ("win the game", "not win the game"),
    "monarch": ("be the monarch", "not be the monarch"),
    "initiative": ("have the initiative", "not have the initiative"),
    "solved": ("be solved", "not be solved"),
    "prepared": ("be prepared", "not be prepared"),
    "ring_bearer": ("be the Ring-bearer", "not be the Ring-bearer"),
}
_VALUES = {  # a field that has this value, and one that has none or 0
    "name": ("be named {}", "have no name"),
    "controller": ("be under {}'s control", "have no controller"),
    "protector": ("be protected by {}", "have no protector"),
    "owner": ("be owned by {}", ""),
    "power": ("have power {}", ""),
    "toughness": ("have toughness {}", ""),
    "mana_value": ("have mana value {}", ""),
    "damage": ("have {} damage marked on it", "have no damage marked on it"),
    "attached_to": ("be attached to {}", "be attached to nothing"),
    "attacking": ("be attacking {}", "not be attacking"),
    "blocking": ("be blocking {}", "not be blocking"),
    "could_produce": ("could produce {}", "could produce no mana"),
    "life": ("be at {} life", ""),
    "pool": ("have {} in their mana pool", "have no mana left"),
}
_NOUNS = {"life": "life total", "triggered": "number of triggers", "pool": "mana pool", "x": "X", "attached_to": "host"}
_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "//": "divided by", "%": "modulo"}
_BOUNDS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
_OPPOSITES = {"==": "!=", "<": ">=", "<=": ">", "in": "not in"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_ACTS = {
    "cast": "cast {}",
    "land": "play {}",
    "activate": "activate {}",
    "turn_face_up": "turn {} face up",
    "suspend": "suspend {}",
    "unlock": "unlock a door of {}",
}
_EFFECTS = {
    "destroy": "be destroyed",
    "sacrifice": "be sacrificed",
    "exile": "be exiled",
    "bounce": "be returned to hand",
    "tap": "be tapped",
    "untap": "be untapped",
    "enter": "enter",
    "damage": "be dealt damage",
    "gain_life": "gain life",
    "lose_life": "lose life",
    "draw": "draw",
    "mill": "mill",
    "add_counters": "get counters",
    "gain_control": "change control",
    "concede": "concede",
}


def place(zone: str) -> str:
    return _PLACES.get(zone.lower(), f"in the {zone}")


def colors(letters: str) -> str:
    return listed(COLOR_NAMES.get(letter, letter) for letter in letters) or "colorless"


def mana(letters: str) -> str:
    return amount_of_mana(Counter(letters).items()) if set(letters) <= set(MANA_TYPES) else letters


def amount_of_mana(amounts: Iterable[tuple[str, Num]]) -> str:
    """As in "{G}{G}", or "40 {G}". Empty for none."""
    ordered = sorted(amounts, key=lambda amount: MANA_TYPES.index(amount[0]))
    held = [(f"{{{kind}}}", count) for kind, count in ordered if not same(count, 0)]
    if all(isinstance(count, int) and count <= _FEW_SYMBOLS for _, count in held):
        return "".join(symbol * count for symbol, count in held if isinstance(count, int))
    return listed(f"{count} {symbol}" for symbol, count in held)


def type_noun(name: str) -> str:
    """As in "legendary", "a creature" and "an Island"."""
    word = name.lower()
    return word if word in SUPERTYPES else with_article(word if word.split()[-1] in CARD_TYPES else word.title())


def reads_the_game(node: e.Node) -> bool:
    return any(isinstance(part, e.Field | e.Method | e.Call | e.Global) for part in e.walk(node))


class Phrasing:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._names = names_of_aliases(scenario)

    def statement(self, node: e.Node, truth: bool = True) -> str:
        return joined(self.clauses(node, truth))

    def clauses(self, node: e.Node, truth: bool = True) -> list[Clause]:
        """All of which are so, if the expression has this truth value."""
        match node:
            case e.Unary("not", operand):
                return self.clauses(operand, not truth)
            case e.Logic(op, parts) if (op == "and") == truth:
                return sized([clause for part in parts for clause in self.clauses(part, truth)])
            case e.Logic(_, parts):
                return [Clause(f"either {' or '.join(self.statement(part, truth) for part in parts)}")]
            case e.Call("implies", (first, second)) if truth:
                return [Clause(f"if {self.statement(first)}, then {self.statement(second)}")]
            case e.If(test, then, otherwise):
                one, other = self.statement(then, truth), self.statement(otherwise, truth)
                return [Clause(f"{one} if {self.statement(test)}, and otherwise {other}")]
            case e.Compare(op, left, right):
                return self._compared(op if truth else _OPPOSITES[op], left, right)
            case e.Call("all" | "any" as name, (e.Generator(element, (loop,)),)) if not loop.conditions:
                return self._quantified((name == "all") == truth, element, loop, truth)
        return [self._flag(node, truth)]

    def _quantified(self, of_all: bool, element: e.Node, loop: e.Loop, truth: bool) -> list[Clause]:
        subject = e.Local(f"{'each' if of_all else 'at least one'} {self._members(loop.source, False)}")

        def named(node: e.Node) -> e.Node:
            return subject if node == e.Local(loop.name) else e.map_children(node, named)

        return self.clauses(named(element), truth)

    def _flag(self, node: e.Node, truth: bool) -> Clause:
        negation = "" if truth else "not "
        match node:
            case e.Field(of, name) if name in _FLAGS:
                return Clause(self.noun(of), _FLAGS[name][not truth])
            case e.Method(of, "is_a", (e.Const(str(kind)),)):
                return Clause(self.noun(of), f"{negation}be {type_noun(kind)}")
            case e.Method(of, "has", (keyword,)):
                return Clause(self.noun(of), f"{negation}have {self.noun(keyword).lower()}")
            case e.Method(of, "is_in", (where,)):
                return Clause(self.noun(of), f"{negation}be in {self.noun(where)}")
            case e.Method(of, "completed", (dungeon,)):
                return Clause(self.noun(of), f"{negation}complete {self.noun(dungeon)}")
            case e.Method(of, "visible_to", (viewer,)):
                return Clause(self.noun(viewer), f"{'may' if truth else 'may not'} look at {self.noun(of)}")
            case e.Global("game_drawn"):
                return Clause("the game", f"{negation}be a draw")
        return Clause(self.noun(node), f"be {'true' if truth else 'false'}")

    def _compared(self, op: str, left: e.Node, right: e.Node) -> list[Clause]:
        if op in ("==", "!=") and not reads_the_game(left) and reads_the_game(right):
            left, right = right, left
        if op == "==":
            return self.equal(left, right)
        if op == "!=":
            if len(found := self.equal(left, right)) == 1 and _can_be_denied(found[0].predicate):
                return [found[0]._replace(predicate=f"not {found[0].predicate}")]
            return [Clause(self.noun(left), f"not be {self.noun(right)}")]
        if op in _BOUNDS:
            return self.equal(left, e.Local(f"{_BOUNDS[op]} {self.noun(right)}"))
        if not isinstance(right, e.Items):
            return [Clause(self.noun(left), f"{'not ' * (op != 'in')}be among {self.noun(right)}")]
        if op == "not in":
            return [clause for item in right.items for clause in self._compared("!=", left, item)]
        return self.among(left, right.items)

    def among(self, node: e.Node, values: Sequence[e.Node]) -> list[Clause]:
        found = [self.equal(node, value) for value in values]
        common = [clause for clause in found[0] if all(clause in each for each in found)]
        rests = list(dict.fromkeys(tuple(clause for clause in each if clause not in common) for each in found))
        return common + [Clause(one_of([joined(each) for each in rests]))] * (len(rests) > 1)

    def equal(self, node: e.Node, value: e.Node) -> list[Clause]:
        if isinstance(node, e.Items) and isinstance(value, e.Items) and len(node.items) == len(value.items):
            return sized([clause for pair in zip(node.items, value.items, strict=True) for clause in self.equal(*pair)])
        if isinstance(value, e.Const) and isinstance(value.value, bool):
            return self.clauses(node, value.value)
        if isinstance(value, e.Compare | e.Logic) and not reads_the_game(value):
            return [Clause(f"{self.statement(node)} just if {self.statement(value)}")]
        if isinstance(value, e.If):
            one, other = (joined(self.equal(node, each)) for each in (value.then, value.otherwise))
            return [Clause(f"{one} if {self.statement(value.test)}, and otherwise {other}")]
        is_plain = not reads_the_game(value) and not isinstance(value, e.Binary)
        clause = self._idiom(node, value) if is_plain else None
        return [clause or Clause(self.noun(node), f"be {self.noun(value)}")]

    def _idiom(self, node: e.Node, value: e.Node) -> Clause | None:
        plain = value.value if isinstance(value, e.Const) else self.noun(value)
        match node:
            case e.Field(of, "zone") if isinstance(value, e.Const):
                return Clause(self.noun(of), f"be {place(str(plain))}")
            case e.Field(of, "colors"):
                return Clause(self.noun(of), f"be {colors(str(plain))}")
            case e.Field(of, "triggered"):
                return Clause(self.noun(of), "not trigger" if plain == 0 else f"trigger {times(plain)}")
            case e.Field(of, "life") if isinstance(value, e.Local):  # a bound, such as "at least 14"
                return Clause(self.noun(of), f"have {plain} life")
            case e.Field(of, "poison"):
                return Clause(self.noun(of), f"have {counted(plain, 'poison counter')}")
            case e.Field(of, "power" | "toughness") if plain is None:
                return Clause(self.noun(of), "have no power or toughness")
            case e.Field(of, name) if name in _VALUES:
                some, none = _VALUES[name]
                shown = mana(str(plain)) if name in ("pool", "could_produce") else plain
                return Clause(self.noun(of), none if none and plain in (None, 0, "", "nothing") else some.format(shown))
            case e.Method(of, "counters", (kind,)):
                return Clause(self.noun(of), f"have {counted(plain, f'{self.noun(kind)} counter')}")
            case e.Method(of, "mana", kinds):
                return Clause(self.noun(of), f"have {plain or 'no'} {''.join(map(self._kind_of_mana, kinds))}mana left")
            case e.Call("count", _, keywords):
                return self._count(dict(keywords), plain)
        return None

    def _kind_of_mana(self, kind: e.Node) -> str:
        word = self.noun(kind)
        return f"{'colorless' if word == 'C' else COLOR_NAMES.get(word, word)} "

    def _count(self, filters: dict[str, e.Node], count: object) -> Clause:
        zone = self.noun(filters.get("zone", e.Const("battlefield"))).lower()
        holder = filters.get("controller" if zone in ("battlefield", "stack") else "owner")
        rest = {key: value for key, value in filters.items() if value is not holder}
        head, tail = self._kind(rest, zone)
        if "name" in rest and head == self.noun(rest["name"]):
            things = copies(count, head)
        else:
            things = f"one {head}" if count == 1 else counted(count, head)
        if holder is None:
            return Clause(f"there {'is' if count == 1 else 'are'} {things}{tail} {_among(zone)}")
        if zone == "battlefield":
            return Clause(self.noun(holder), f"control {things}{tail}")
        where = "in hand" if zone == "hand" else f"in their {zone}" if zone in ("library", "graveyard") else place(zone)
        return Clause(self.noun(holder), f"have {things}{tail} {where}")

    def _kind(self, filters: dict[str, e.Node], zone: str) -> tuple[str, str]:
        """The noun for what passes the filters, and what follows the noun."""
        words = {key: self.noun(value) for key, value in filters.items()}
        kind = words.get("type", "")
        kind = kind.lower() if kind.lower() in CARD_TYPES | SUPERTYPES else kind.title()
        status = {"True": "tapped", "False": "untapped"}.get(words.get("tapped", ""), "")
        token = words.get("token")
        usual = {"battlefield": "" if kind else "permanent", "stack": "object"}.get(zone, "card")
        head = [status, "nontoken" * (token == "False"), kind, "token" if token == "True" else usual]
        tails = [
            f" {verb} by {words[key]}"
            for key, verb in (("controller", "controlled"), ("owner", "owned"))
            if key in words
        ]
        if "name" in words and not (kind or status or token):
            return words["name"], "".join(tails)
        return " ".join(filter(None, head)), "".join([f" named {words['name']}" if "name" in words else "", *tails])

    def _members(self, source: e.Node, many: bool) -> str:
        if isinstance(source, e.Call) and source.name == "players":
            return "players" if many else "player"
        if not isinstance(source, e.Call) or source.name not in ("objects", "count"):
            return f"{'members' if many else 'one'} of {self.noun(source)}"
        filters = dict(source.keywords)
        zone = self.noun(filters.get("zone", e.Const("battlefield"))).lower()
        head, tail = self._kind(filters, zone)
        return f"{with_s(head) if many else head}{tail}" + ("" if zone == "battlefield" else f" {_among(zone)}")

    def noun(self, node: e.Node) -> str:
        match node:
            case e.Const(value):
                return "nothing" if value is None else str(value)
            case e.Alias(name):
                return self._names.get(name, name)
            case e.Var(name) | e.Player(name) | e.Local(name):
                return name
            case e.Global("player_count"):
                return "the number of players"
            case e.Field(of, "could_produce"):
                return f"the mana that {self.noun(of)} could produce"
            case e.Field(of, "attacking" | "blocking" as name):
                return f"what {self.noun(of)} is {name}"
            case e.Method(of, "commander_damage", (commander,)):
                return f"{self.noun(of)}'s commander damage from {self.noun(commander)}"
            case e.Field(of, "blocking"):
                return f"the attackers that {self.noun(of)} blocks"
            case e.Field(of, name):
                return f"{self.noun(of)}'s {_NOUNS.get(name, name.replace('_', ' '))}"
            case e.Method(of, "counters", (kind,)):
                return f"the number of {self.noun(kind)} counters on {self.noun(of)}"
            case e.Method(of, "mana", kinds):
                return f"{self.noun(of)}'s unspent {''.join(map(self._kind_of_mana, kinds))}mana"
            case e.Call("count"):
                return f"the number of {self._members(node, True)}"
            case e.Call("objects" | "players"):
                return f"the {self._members(node, True)}"
            case e.Call("len", (items,)):
                return f"the number of {self.noun(items).removeprefix('the ')}"
            case e.Call("times", (e.Const(str(kind)),)):
                return f"the number of {e.TIMED[kind]}"
            case e.Call("seat", (player,)):
                return f"{self.noun(player)}'s place in turn order"
            case e.Call("min" | "max" as name, (first, second)):
                return f"the {'lesser' if name == 'min' else 'greater'} of {self.noun(first)} and {self.noun(second)}"
            case e.Binary(op, left, right) if reads_the_game(node) and not isinstance(right, e.Binary):
                return f"{self.noun(left)} {_OPERATORS[op]} {self.noun(right)}"
            case e.If(test, then, otherwise):
                return f"{self.noun(then)} (or {self.noun(otherwise)}, if {self.statement(test, False)})"
            case e.Items(items):
                return listed(map(self.noun, items)) or "nothing"
        return show(node)

    def attempt(self, step: Step) -> Clause:
        """What a player's step does. Where the step does not say who takes it, that is whoever has the card."""
        if step.kind in ("attack", "block"):
            return self._declaration(step)
        if step.kind not in _ACTS:
            return Clause(self._ref(step.subjects[0]), step.kind)
        action = _ACTS[step.kind].format(self._ref(step.subjects[0]))
        action = action.replace("activate ", "activate the ability of ", step.kind == "activate")
        if step.kind == "activate" and step.ability is not None:
            which = f'"{step.ability}"' if isinstance(step.ability, str) else f"ability {step.ability}"
            action = f"activate {which} of {self._ref(step.subjects[0])}"
        ways = [way for way in step.using or () if way != "none"]
        action += f" with {listed([*ways, *[f'X = {step.x}'] * (step.x is not None)])}" if ways or step.x else ""
        action += f" targeting {listed(map(self._ref, step.targets))}" if step.targets else ""
        return Clause(str(step.by or self._holder(step.subjects[0])), action)

    def _declaration(self, step: Step) -> Clause:
        if not step.pairs:
            return Clause(f"the {'active' if step.kind == 'attack' else 'defending'} player", f"decline to {step.kind}")
        pairs = [(self._ref(one), self._ref(other)) for one, other in step.pairs]
        if len(pairs) == 1:
            return Clause(pairs[0][0], f"{step.kind} {pairs[0][1]}")
        doing = listed(f"{one} {step.kind}ing {other}" for one, other in pairs)
        return Clause(f"the {'active' if step.kind == 'attack' else 'defending'} player", f"have {doing}")

    def moment(self, before: Sequence[Step]) -> str:
        """When it is, once these steps are done."""
        done = [step for step in before if step.kind != "check" and step.illegal is False]
        if not done:
            return "at first"
        step = done[-1]
        if step.kind == "advance":
            return f"in the {step_name(step.step or 'main1')}" + (f" of turn {step.turn}" if step.turn else "")
        if step.kind in ("attack", "block"):
            return f"after {step.kind}ers are declared"
        if step.kind in _ACTS:
            actor, action = self.attempt(step._replace(targets=None))
            return f"{'just after' if step.hold else 'after'} {Clause(actor, action)}"
        if step.kind in _EFFECTS:
            return f"after {joined(Clause(self._ref(each), _EFFECTS[step.kind]) for each in step.subjects)}"
        return "after that resolves" if step.kind == "resolve" else "after that"

    def _ref(self, ref: Ref) -> str:
        return ref.name if isinstance(ref, CardName) else self.noun(ref.tree if isinstance(ref, e.Expression) else ref)

    def _holder(self, ref: Ref) -> str:
        holders = {
            str(side.player)
            for side, _, entry in self._scenario.entries()
            if ref in (e.Alias(entry.alias or ""), CardName(str(entry.card)))
        }
        return holders.pop() if len(holders) == 1 else "its controller"


def _among(zone: str) -> str:
    return {"hand": "in hands", "library": "in libraries", "graveyard": "in graveyards"}.get(zone) or place(zone)


def _can_be_denied(predicate: str) -> bool:
    return predicate.startswith(("be ", "have ", "control ")) and not {"no", "nothing"} & set(predicate.split())


def sized(clauses: list[Clause]) -> list[Clause]:
    """With a power and a toughness of one subject as one clause."""
    found: list[Clause] = []
    for clause in dict.fromkeys(clauses):
        power = found[-1].predicate.partition("have power ")[2] if found and found[-1][0] == clause.subject else ""
        toughness = clause.predicate.partition("have toughness ")[2]
        if power and toughness and " " not in power + toughness:
            found[-1] = Clause(clause.subject, f"be {power}/{toughness}")
        else:
            found.append(clause)
    return found
