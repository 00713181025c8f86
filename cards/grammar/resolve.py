"""Settles what pronouns refer to and numbers targets, reading an ability in order. It refuses when it is unsure."""

from __future__ import annotations

from functools import cache
from typing import Any

from apnap.cards.grammar import antecedents as tables
from apnap.cards.grammar.antecedents import Antecedent, Salience, nouns_of
from apnap.cards.grammar.build import IS_THIS, IS_YOU, OPPONENT, THIS, YOU, all_of, any_of, conjuncts, steps
from apnap.cards.grammar.parser import Refusal
from apnap.cards.grammar.placeholders import (
    UNNUMBERED,
    Earlier,
    Mention,
    Other,
    Pronoun,
    ThatMuch,
    ThisIn,
    WhereX,
    is_single,
)
from apnap.cards.grammar.variables import define_x
from apnap.cards.grammar.zones import placed
from apnap.model import tree as t
from apnap.model.node import Node, children, descendants, find

_NOWHERE = 1 << 30
_AMOUNT = frozenset({"amount"})
_PLAYER = frozenset({"player"})
_OWN_SCOPE = (t.Grant, t.Face, t.Keyword)


def resolve(ability: t.Ability) -> t.Ability:
    resolved: t.Ability = _Reader(ability).fields(placed(ability))
    return resolved


@cache
def _position(value: object) -> int:
    if isinstance(value, (Mention, Pronoun)):
        return value.at
    return min(map(_position, children(value)), default=_NOWHERE)


def _reading_order(node: Node) -> list[str]:
    fixed = tables.READING_ORDER.get(type(node), ())
    rest = [name for name in node.fields if name not in fixed]
    return [*fixed, *sorted(rest, key=lambda name: _position(getattr(node, name)))]


def _is_target(node: Node) -> bool:
    return isinstance(node, Mention) and isinstance(node.ref, t.Target) and node.ref.slot == UNNUMBERED


def _tidy(node: Node) -> Node:
    match node:
        case t.Is(ref=t.Each(filter=test)):
            return test
        case t.Is(ref=t.Together(parts=refs)):
            return any_of(*(ref.filter if isinstance(ref, t.Each) else t.Is(ref) for ref in refs))
        case t.AllOf(parts=parts):
            return all_of(*parts)
        case t.AnyOf(parts=parts):
            return any_of(*parts)
        case t.Steps(steps=parts):
            return steps(*parts)
        case WhereX(effect=effect, amount=amount):
            return define_x(effect, amount)
    return node


class _Reader:
    """Reads one ability, keeping what has been mentioned so far, latest last."""

    def __init__(self, ability: t.Ability) -> None:
        targets = {node.at for node in find(ability, Mention, _OWN_SCOPE) if _is_target(node)}
        self.slots = {at: slot for slot, at in enumerate(sorted(targets))}
        self.in_spell = isinstance(ability, t.SpellEffect)
        self.has_delay = bool(find(ability, t.Delayed, _OWN_SCOPE))
        self.known: list[Antecedent] = []
        self.settled: dict[Node, t.Ref] = {}  # a subject that several verbs share is read once
        self.done: set[str] = set()
        self.instruction = 0

    def read(self, value: Any, parent: Node | None = None) -> Any:
        match value:
            case tuple():
                return tuple([self.read(part, parent) for part in value])
            case Mention() | Pronoun() if value in self.settled:
                return self.again(value)
            case Mention():
                return self.mention(value)
            case Pronoun():
                return self.pronoun(value, parent)
            case ThisIn():
                self.offer(THIS, frozenset({"object"}))
                return THIS
            case Earlier(verb=verb):
                if verb not in self.done and (verb != "exiled" or self.in_spell):
                    raise Refusal(f"nothing has been {verb}")
                return t.ThisWay(verb) if verb in self.done else t.ExiledWithThis()
            case t.AmountThisWay(what=what) if what not in self.done:
                raise Refusal('nothing was done "this way"')
            case ThatMuch():
                return self.choose([a for a in self.known if a.nouns == _AMOUNT], '"that much"').meaning
            case Other():
                return t.Not(t.Is(self.other_than()))
            case t.Ability():
                return resolve(value)
            case t.Delayed():
                return self.delayed(value)
            case t.Modal(modes=modes):
                return value.but(modes=tuple(self.apart(mode) for mode in modes))
            case Node():
                return self.fields(value)
        return value

    def apart(self, mode: t.Effect) -> Any:
        known, done = list(self.known), set(self.done)
        resolved = self.read(mode)
        self.known, self.done = known, done
        return resolved

    def fields(self, node: Node) -> Any:
        if isinstance(node, (t.Effect, t.Cost)):
            self.instruction += 1
        before = list(self.known)
        read: dict[str, Any] = {}
        bound = None
        for name in _reading_order(node):
            value = getattr(node, name)
            if name == "otherwise" and value is not None and isinstance(node, (t.May, t.Attempt)):
                self.known = [a for a in self.known if a in before or not isinstance(a.meaning, t.ThisWay)]
            read[name] = self.read(value, node)
            if name == "when" and isinstance(node, tables.SEES_EVENT):
                self.known = list(before)
                self.offer_roles(value if isinstance(value, tuple) else (value,), getattr(node, "batched", False))
            elif name in tables.BINDS and isinstance(node, tables.BINDS[name][0]) and isinstance(value, Mention):
                if not is_single(value):
                    bound = tables.BINDS[name][1]
                    self.known = [a for a in self.known if a in before or a.meaning is not None or a.plural]
                    self.offer(bound, nouns_of(value), salience=Salience.FOCUS)
            elif name == "costs" and isinstance(node, t.Activated):
                self.known = [a._replace(salience=Salience.BACKGROUND) for a in self.known]
            elif name == "amount" and isinstance(node, t.Prevent):
                self.done.add("prevented")
        if bound:
            self.forget(bound)
        resolved = _tidy(type(node)(**read))
        self.offer_results(node, resolved)
        return resolved

    def delayed(self, node: t.Delayed) -> t.Effect:
        """It keeps the objects that its creator named (603.7c), but has an event of its own."""
        ability = node.ability
        assert isinstance(ability, t.Triggered)
        if any(_is_target(part) and part not in self.settled for part in descendants(ability, _OWN_SCOPE)):
            raise Refusal("a delayed ability with targets is not modelled")
        known, done = self.known, set(self.done)
        self.known = [a._replace(meaning=None) if _needs_event(a.meaning) else a for a in self.known]
        resolved = node.but(ability=self.fields(ability), duration=self.read(node.duration))
        self.known, self.done = known, done  # what it will do has not happened for the instructions that follow
        return resolved

    # Offering antecedents

    def offer(
        self,
        meaning: t.Ref | t.Quantity | None,
        nouns: frozenset[str],
        plural: bool = False,
        salience: Salience = Salience.BACKGROUND,
    ) -> None:
        self.known.append(Antecedent(meaning, nouns, plural, salience, self.instruction))

    def forget(self, meaning: t.Ref) -> None:
        self.known = [a._replace(meaning=None) if a.meaning is meaning else a for a in self.known]

    def mention(self, mention: Mention) -> t.Ref:
        nouns, plural = nouns_of(mention), mention.number == "many"
        ref: t.Ref = self.target(mention) if _is_target(mention) else self.read(mention.ref)
        later = ref
        if isinstance(ref, t.Target):
            later = t.Targeted(ref.slot)
            self.offer(later, nouns, plural, Salience.FOCUS)
        elif isinstance(ref, t.Chosen):
            later = t.ThisWay("chosen")
            self.forget(later)
            self.offer(later, nouns, plural, Salience.ASIDE)
        elif isinstance(ref, t.Each):
            self.offer(None, nouns, True, Salience.ASIDE)
            if not plural:
                self.offer(None, nouns, False, Salience.ASIDE)
        elif isinstance(ref, t.TopOfLibrary):
            self.offer(None, nouns, plural, Salience.ASIDE)
        else:
            self.offer(ref, frozenset({"object"}) if ref is THIS else nouns, plural)
        if isinstance(ref, t.Target) and not plural:
            self.offer_controller(later, ref.filter)
        self.settled[mention] = later
        return ref

    def again(self, phrase: Node) -> t.Ref:
        ref = self.settled[phrase]
        self.known += [a._replace(instruction=self.instruction) for a in self.known if a.meaning is ref][-1:]
        return ref

    def target(self, mention: Mention) -> t.Target:
        target = mention.ref
        assert isinstance(target, t.Target)
        earlier = [a.meaning.slot for a in self.known if isinstance(a.meaning, t.Targeted) and "object" in a.nouns]
        tests = conjuncts(target.filter)
        if earlier and Other() in tests:
            target = target.but(filter=all_of(*(test for test in tests if test is not Other())))
            target = target.but(other_than=tuple(sorted(set(earlier))))
        resolved: t.Target = self.fields(target.but(slot=self.slots[mention.at]))
        return resolved

    def offer_controller(self, ref: t.Ref, test: t.Filter) -> None:
        """ "A creature an opponent controls" brings in that opponent."""
        if t.ControlledBy(t.Each(OPPONENT)) in conjuncts(test):
            self.offer(t.ControllerOf(ref), _PLAYER)
        elif t.OwnedBy(t.Each(OPPONENT)) in conjuncts(test):
            self.offer(t.OwnerOf(ref), _PLAYER)

    def offer_roles(self, events: tuple[t.When, ...], batched: bool) -> None:
        for role in ("player", "source", "subject"):
            tests = [getattr(event, role) for event in events]
            given = [test for test in tests if test is not None and test is not IS_YOU]
            if not given:
                continue
            if all(_names_this(test) for test in given):
                self.offer(THIS, frozenset({"object"}))
                continue
            nouns = frozenset().union(*map(nouns_of, given))
            for event in events if role == "subject" else ():
                nouns |= _nouns_in_event(event)
            certain = len(set(tests)) == 1 and (not batched or all(isinstance(test, t.Is) for test in given))
            self.offer(t.Role(role) if certain else None, nouns)
            if batched:
                self.offer(None, nouns, plural=True)
            elif certain and len(given) == 1:
                self.offer_controller(t.Role(role), given[0])
        if all(event.kind in tables.EVENTS_WITH_AMOUNTS for event in events):
            self.offer(t.EventAmount(), _AMOUNT)
        self.instruction += 1

    def offer_results(self, node: Node, resolved: Node) -> None:
        kind = type(node)
        if kind in tables.AMOUNTS:
            name = tables.AMOUNTS[kind]
            self.done.add(name or "")
            if ThatMuch() not in descendants(node):
                usable = name is not None and kind in (t.LoseLife, t.RemoveCounters)
                self.offer(t.AmountThisWay(name) if name and usable else None, _AMOUNT, salience=Salience.ASIDE)
        if kind in tables.UNNAMED_RESULTS:
            self.offer(None, frozenset({"object", "creature", "card", "permanent"}), salience=Salience.ASIDE)
        if isinstance(node, t.Choose) and node.what in ("player", "opponent"):
            self.offer(t.ChosenPlayer(), _PLAYER, salience=Salience.FOCUS)
        if kind in tables.RESULTS:
            self.offer_result(node, resolved, tables.RESULTS[kind])
        if _keeps_its_group(resolved):
            group = next(part for part in children(resolved) if isinstance(part, t.Each))
            for index, known in reversed(list(enumerate(self.known))):
                if known.meaning is None and known.plural and known.instruction == self.instruction:
                    self.known[index] = known._replace(meaning=group, salience=Salience.FOCUS)
                    break

    def offer_result(self, node: Node, resolved: Node, result: tables.Result) -> None:
        remembered = t.ThisWay(result.verb)
        self.done.add(result.verb)
        if isinstance(node, t.Move) and node.to == "exile":
            self.done.add("exiled")
        if result.field is None:
            self.forget(remembered)
            nouns = result.nouns | (nouns_of(node.filter) if isinstance(node, t.Search) else frozenset())
            self.offer(remembered, nouns, getattr(node, "count", 1) != 1, result.salience)
            return
        phrase, acted_on = getattr(node, result.field), getattr(resolved, result.field)
        if acted_on is not remembered:
            self.forget(remembered)
        to_battlefield = isinstance(node, t.Move) and node.to == "battlefield"
        gained = {"permanent"} if to_battlefield else set() if isinstance(node, (t.Tap, t.Reveal)) else {"card"}
        if isinstance(acted_on, (t.Each, t.TopOfLibrary, t.Chosen)) and isinstance(phrase, Mention):
            # The phrase's own antecedent is the last that was offered; what was done is the better name for it.
            nouns = nouns_of(phrase)
            self.known = [a for a in self.known if a.instruction != self.instruction or a.nouns != nouns]
            whole_group = isinstance(node, t.Tap) and isinstance(acted_on, t.Each)  # some were tapped already
            salience = Salience.FOCUS if to_battlefield else result.salience
            self.offer(None if whole_group else remembered, nouns | gained, not is_single(phrase), salience)
            if not is_single(phrase):
                self.offer(t.Count(remembered), _AMOUNT, salience=Salience.ASIDE)
            return
        name = t.Targeted(acted_on.slot) if isinstance(acted_on, t.Target) else acted_on
        # A delayed ability can't see this event's roles, but it can see what was moved.
        renamed = to_battlefield and isinstance(name, t.Role) and self.has_delay
        self.known = [
            a._replace(nouns=a.nouns | gained, meaning=remembered if renamed else name)
            if a.meaning is name and name is not THIS
            else a
            for a in self.known
        ]

    # Choosing among them

    def pronoun(self, pronoun: Pronoun, parent: Node | None) -> t.Ref:
        noun = pronoun.noun
        fitting = [a for a in self.known if a.plural == pronoun.plural and noun in a.nouns]
        if noun == "recipient":
            fitting = [a for a in self.known if a.meaning is t.Role("subject") or noun in a.nouns]
        if isinstance(parent, t.Effect) and noun != "player":
            # "A deals damage to it" never means A: that would be "itself".
            taken = {a.meaning for a in fitting if a.instruction == self.instruction} - {None}
            fitting = [a for a in fitting if a.meaning not in taken]
        if isinstance(parent, t.Damage) and parent.source is pronoun and any(a.meaning is THIS for a in fitting):
            fitting = [a._replace(salience=Salience.ASIDE) for a in fitting]
        if len({a.meaning for a in fitting if a.instruction == self.instruction}) > 1:
            raise Refusal("a pronoun could mean more than one thing")
        chosen = self.choose(fitting, "a pronoun")
        assert isinstance(chosen.meaning, t.Ref)
        original = next(a for a in reversed(self.known) if a.meaning is chosen.meaning)
        topical = isinstance(parent, t.Fits) and noun != "object"
        salience = Salience.TOPIC if topical else original.salience
        self.known.append(original._replace(instruction=self.instruction, salience=salience))
        self.settled[pronoun] = chosen.meaning
        return chosen.meaning

    def choose(self, fitting: list[Antecedent], phrase: str) -> Antecedent:
        if not fitting:
            raise Refusal(f"{phrase} refers to nothing that is modelled")
        latest = fitting[-1]
        rivals = [a for a in fitting if a.meaning is not latest.meaning and latest.salience != Salience.TOPIC]
        if rivals and (latest.salience != Salience.FOCUS or any(a.salience != Salience.BACKGROUND for a in rivals)):
            raise Refusal(f"{phrase} could mean more than one thing")
        if latest.meaning is None:
            raise Refusal(f"{phrase} refers to nothing that is modelled")
        return latest

    def other_than(self) -> t.Ref:
        permanents = {a.meaning for a in self.known if "permanent" in a.nouns and not a.plural}
        if not self.in_spell and permanents <= {THIS, t.ThisWay("sacrificed")}:
            return THIS
        if self.in_spell and len(permanents) == 1 and isinstance(only := permanents.pop(), t.Targeted):
            return only
        raise Refusal('"other" could mean other than more than one thing')


def _names_this(test: t.Filter) -> bool:
    return test is IS_THIS or (isinstance(test, t.Is) and isinstance(test.ref, Mention) and test.ref.ref is THIS)


def _needs_event(meaning: Node | None) -> bool:
    return meaning is not None and any(isinstance(part, (t.Role, t.EventAmount)) for part in descendants(meaning))


def _nouns_in_event(event: t.When) -> set[str]:
    """The filter of a moving object or of a spell names no zone, so the event tells what it is."""
    if event.kind == "cast":
        return {"spell"}
    if event.kind != "move":
        return set()
    ends = (event.origin, event.destination)
    return ({"permanent"} if "battlefield" in ends else set()) | ({"card"} if ends[1] != "battlefield" else set())


def _keeps_its_group(node: Node) -> bool:
    actions = node.changes if isinstance(node, t.Modify) else (node,)
    if not all(isinstance(action, tables.KEEPS_THE_GROUP) for action in actions) or isinstance(node, t.Change):
        return False
    groups = [part for part in children(node) if isinstance(part, t.Each)]
    stable = (YOU, t.Status("attacking"))
    return len(groups) == 1 and all(isinstance(p, tables.STABLE_TESTS) or p in stable for p in descendants(groups[0]))
