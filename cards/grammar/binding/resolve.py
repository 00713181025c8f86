"""Settles what pronouns refer to and numbers targets, reading an ability in order. It refuses when it is unsure."""

from __future__ import annotations

from functools import cache
from typing import Any

from apnap.cards.grammar.binding import antecedents as tables
from apnap.cards.grammar.binding.antecedents import Antecedent, Salience, called, nouns_of
from apnap.cards.grammar.binding.closing_if import judged_in_time
from apnap.cards.grammar.binding.mentions import GROUP, Mentions
from apnap.cards.grammar.binding.otherness import other_than
from apnap.cards.grammar.binding.parties import ROLES, offer_roles
from apnap.cards.grammar.binding.placeholders import (
    UNNUMBERED,
    Earlier,
    Mention,
    Other,
    Pool,
    Pronoun,
    Sequel,
    ThatMuch,
    ThisIn,
    WhereX,
    bare,
    is_single,
    substitute,
)
from apnap.cards.grammar.binding.results import PLAYER, named_again
from apnap.cards.grammar.binding.that_much import AMOUNT, stated_by
from apnap.cards.grammar.binding.tidying import tidy
from apnap.cards.grammar.binding.x import NOTED_X, with_x_chosen
from apnap.cards.grammar.binding.zones import placed
from apnap.cards.grammar.build import THIS, all_of, conjuncts, instructions
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.node import Node, children, descendants, find, rewrite

_NOWHERE = 1 << 30

_FOUND = t.ThisWay("chosen")
_NEVER_PERMANENTS = frozenset(map(t.ThisWay, ("discarded", "revealed", "milled", "drawn", "found")))
_BRANCHING = (t.If, t.May, t.MayPay, t.Attempt, t.OneOf, t.FlipCoin)
_OWN_SCOPE = (t.Grant, t.Face, t.Keyword)


def resolve(ability: t.Ability) -> t.Ability:
    reader = _Reader(ability)
    resolved: t.Ability = reader.fields(placed(ability))
    meant = {part for ref in reader.meant for part in (ref.parts if isinstance(ref, t.Together) else (ref,))}
    if labels := frozenset(meant.intersection((*reader.groups, *reader.choices))):
        resolved = _Reader(ability, labels).fields(placed(ability))
    return with_x_chosen(resolved)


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


class _Reader(Mentions):
    """Reads one ability."""

    def __init__(self, ability: t.Ability, labels: frozenset[Node] = frozenset()) -> None:
        super().__init__(isinstance(ability, t.SpellEffect), labels)
        targets = {node.at for node in find(ability, Mention, _OWN_SCOPE) if _is_target(node)}
        self.slots = {at: slot for slot, at in enumerate(sorted(targets))}
        self.x_is_noted = False
        self.targeted_in_events: list[Antecedent] = []
        self.branches: list[tuple[int, int, frozenset[t.Ref]]] = []  # how much had been done as each open one began
        if tables.is_about_its_source(ability):
            self.last_resorts.append(Antecedent(THIS, frozenset({"object"})))

    def read(self, value: Any, parent: Node | None = None) -> Any:
        match value:
            case tuple():
                return tuple([self.read(part, parent) for part in value])
            case Mention() | Pronoun() if value in self.settled:
                return self.again(value)
            case Mention():
                ref = self.target(value) if _is_target(value) else self.read(value.ref)
                return self.offer_mention(value, ref, parent)
            case Pronoun():
                meaning = self.settled[value] = self.meaning_of(value, parent)
                return meaning
            case Pool(pronoun=pronoun):
                return t.Rest() if self.has_pool() else self.cards_meant(pronoun, parent)
            case t.Rest() if self.pool is None or (self.pool is _FOUND and self.doings.count(_FOUND.verb) == 1):
                # Straight after a search, the rest would be the cards that were not found.
                raise Refusal('"the rest" is the rest of nothing that is modelled')
            case ThisIn():
                self.offer(THIS, frozenset({"object"}))
                return THIS
            case Earlier(verb=verb):
                return self.earlier(verb)
            case t.AmountThisWay(what="number" | "parity" as what) if what not in self.done:
                return t.NumberChosenForThis()
            case t.AmountThisWay(what=what) if what not in self.done:
                raise Refusal('nothing was done "this way"')
            case t.X() if self.x_is_noted:
                return NOTED_X
            case ThatMuch():
                named = [a for a in self.known if a.nouns == AMOUNT]
                measured = [a for a in self.last_resorts if a.nouns == AMOUNT][-1:]
                return self.choose(named or measured, '"that much"').meaning
            case Other():
                left_out = other_than(self, parent)
                self.other_than_this |= left_out is THIS
                return t.Not(t.Is(left_out))
            case t.Ability():
                return resolve(value)
            case Sequel(effect=effect):
                return self.sequel(effect)
            case t.Delayed():
                return self.delayed(value)
            case t.Modal(modes=modes):
                return value.but(modes=tuple(self.apart(mode) for mode in modes))
            case Node():
                self.enclosing.append(value)
                resolved = self.fields(value)
                self.enclosing.pop()
                return resolved
        return value

    def sequel(self, effect: t.Effect) -> Any:
        """If each instruction acts on something that the branch brought about, it does nothing outside the branch."""
        doings, groups, was_in_play = self.branches[-1]
        new: set[Node | None] = {*map(t.ThisWay, self.doings[doings:]), *self.groups[groups:]}
        new |= (self.put_into_play - was_in_play) | ({t.Rest()} if self.pool in new else set())
        resolved = self.read(effect)
        if any(new.isdisjoint(descendants(step)) for step in instructions(resolved)):
            raise Refusal("it is not clear how its sentences fit together")
        return resolved

    def cards_meant(self, pronoun: Pronoun, parent: Node | None) -> Any:
        """ "One of them" is a card, which would leave out the tokens of a group of permanents."""
        meaning = self.read(pronoun, parent)
        if not any(a.meaning is meaning and "card" in a.nouns for a in self.known):
            raise Refusal("choosing among permanents that were named before is not modelled")
        return meaning

    def has_pool(self) -> bool:
        """Whether "them" is the pool, and not some group that has been singled out since."""
        from_it = (self.pool, t.ThisWay("moved"), t.ThisWay("revealed"))
        groups = [a for a in self.known if a.plural and a.meaning is not None and a.salience == Salience.FOCUS]
        return self.pool is not None and (not groups or groups[-1].meaning in from_it)

    def earlier(self, verb: str) -> t.Ref:
        """What a spell has not done itself, its additional cost must have: see `_costs_are_there`."""
        if self.doings.count(verb) > 1:
            raise Refusal(f"more than one thing has been {verb}")
        if verb in self.done or (self.in_spell and verb in tables.DONE_BY_COSTS and verb not in self.doings):
            return t.ThisWay(verb)
        if verb != "exiled" or self.in_spell:
            raise Refusal(f"nothing has been {verb}")
        return t.ExiledWithThis(by_one=True)

    def apart(self, mode: t.Effect) -> Any:
        known, done, doings, pool = list(self.known), set(self.done), list(self.doings), self.pool
        choices = dict(self.choices)
        resolved = self.read(mode)
        self.choices, self.targeted_in_events = choices, []
        self.known, self.done, self.doings, self.pool, self.x_is_noted = known, done, doings, pool, False
        return resolved

    def fields(self, node: Node) -> Any:
        if isinstance(node, (t.Effect, t.Cost)):
            self.instruction += 1
        before = in_when = list(self.known)
        start = self.instruction
        doings, was_in_play = len(self.doings), self.put_into_play
        if isinstance(node, _BRANCHING):
            self.branches.append((doings, len(self.groups), was_in_play))
        read: dict[str, Any] = {}
        bound = []
        either_or = isinstance(node, t.If) and node.otherwise is not None
        results: list[list[Antecedent]] = []
        for name in _reading_order(node):
            value = getattr(node, name)
            if name in ("otherwise", "lose") and value is not None:
                self.close_branch(start)
            if name == "otherwise" and value is not None and isinstance(node, (t.May, t.Attempt)):
                kept = {a.meaning for a in before} - set(map(t.ThisWay, self.doings[doings:]))
                self.known = [
                    a for a in self.known if a in before or a.meaning in kept or not isinstance(a.meaning, t.ThisWay)
                ]
            if name == "table" and isinstance(node, t.RollDie):
                read[name] = tuple((low, high, self.row(effect)) for low, high, effect in node.table)
                continue
            if either_or and name == "condition" and results:  # it is not about a token that it decides on
                self.known = [a for a in self.known if a in before or a.meaning or "token" not in a.nouns]
            if either_or and name != "condition":
                stated = stated_by(read.get("then") or read.get("otherwise"))
                if stated and sum(a.nouns == AMOUNT for a in self.known) == 1 and len(instructions(value)) == 1:
                    value = substitute(value, ThatMuch(), stated)
                read[name] = self.branch(value, results)
                continue
            # A closing "if" is read after its instruction, but judged before it.
            in_play = self.put_into_play
            if isinstance(node, t.If) and name == "condition":
                self.put_into_play = was_in_play
            read[name] = self.read(value, node)
            self.put_into_play |= in_play
            if name == "when" and isinstance(node, tables.SEES_EVENT):
                in_when, self.known = self.known, list(before)
                self.targeted_in_events += [a for a in in_when if isinstance(a.meaning, t.Targeted)]
                offer_roles(self, node, value if isinstance(value, tuple) else (value,))
            elif name in tables.BINDS and isinstance(node, tables.BINDS[name][0]) and isinstance(value, Mention):
                if not is_single(value) and (name != "to" or nouns_of(value) == PLAYER):
                    bound.append(tables.BINDS[name][1])
                    self.known = [a for a in self.known if a in before or a.meaning is not None or a.plural]
                    each = Salience.TOPIC if nouns_of(value) == PLAYER else Salience.FOCUS
                    self.offer(bound[-1], nouns_of(value), salience=each, called=called(value))
            elif name == "source" and isinstance(node, t.Damage) and isinstance(value, Pronoun) and value.plural:
                bound.append(tables.BINDS[name][1])
                self.offer(bound[-1], nouns_of(value), salience=Salience.FOCUS)
            elif name == "costs" and isinstance(node, t.Activated):
                self.known = [a._replace(salience=Salience.BACKGROUND) for a in self.known]
                self.paid_with = {a.meaning for a in self.known if isinstance(a.meaning, t.ThisWay)}
            elif name == "amount" and isinstance(node, t.Prevent):
                self.done.add("prevented")
            elif name == "sides":
                self.done.add("roll")
        if isinstance(node, t.Replace):  # later sentences can speak of what it named, but not of its event
            self.known = [*in_when, *(a for a in self.known if isinstance(a.meaning, t.Targeted) and a not in in_when)]
        for role in bound:
            self.release(role)
        if isinstance(node, _BRANCHING):
            self.close_branch(start)
            self.branches.pop()
        if either_or:
            self.rejoin(*results)
        elif isinstance(node, t.If | t.May | t.MayPay | t.Attempt):
            # If this is skipped, what an earlier instruction left under the same name would be taken for it.
            for verb in set(self.doings[:doings]).intersection(self.doings[doings:]):
                self.forget(t.ThisWay(verb))
        resolved = tidy(type(node)(**read))
        if isinstance(node, t.Stat | t.CountersOn | t.Fits):
            resolved = self.as_it_was(node, resolved)
        elif isinstance(resolved, t.If) and not either_or and _closes_with_its_condition(list(read)):
            resolved = judged_in_time(resolved, self.doings[doings:])
        elif isinstance(resolved, t.CreateTokens) and _copies_the_card(node, resolved):
            resolved = resolved.but(token=t.AsCard(t.Role("subject")))
        elif isinstance(resolved, t.MayCast) and not resolved.copies:
            self.put_into_play |= {named_again(resolved.cards)}
        for part in resolved.parts if isinstance(resolved, t.Together) else ():
            if isinstance(part, t.Each):
                self.known = [a for a in self.known if a.meaning is not part]
        if isinstance(node, t.Together) and any(map(_is_target, node.parts)):
            self.offer_all_parts(node, resolved)
        if isinstance(node, t.Count) and isinstance(node.of, t.Each) and isinstance(resolved, t.Count):
            resolved = self.counted(node.of, resolved)
        if isinstance(resolved, t.ControllerOf | t.OwnerOf):
            of = resolved.of
            self.possessors.add((self.instruction, t.Targeted(of.slot) if isinstance(of, t.Target) else of))
        if isinstance(node, t.If) and not either_or:  # what may not have come about does not hold the attention
            self.known = [
                a._replace(salience=Salience.ASIDE) if a not in before and a.meaning is t.ThisWay("created") else a
                for a in self.known
            ]
        self.x_is_noted |= isinstance(node, WhereX) and node.lasting
        self.offer_results(node, resolved)
        return resolved

    def row(self, effect: t.Effect) -> Any:
        """A row of a table sees nothing of the others. No sentence follows a table."""
        known, done, doings = list(self.known), set(self.done), list(self.doings)
        resolved = self.read(effect)
        self.known, self.done, self.doings = known, done, doings
        return resolved

    def as_it_was(self, question: t.Stat | t.CountersOn | t.Fits, resolved: Node) -> Node:
        """What has been put into play is read as it is there, unless the words ask about the card or the past."""
        field = "ref" if isinstance(question, t.Fits) else "of"
        phrase = getattr(question, field)
        if getattr(resolved, field) not in self.put_into_play:
            is_unclear = not isinstance(question, t.CountersOn) and self.may_be_cards(phrase, getattr(resolved, field))
            return resolved.but(or_its_cards=True) if is_unclear else resolved
        if isinstance(question, t.Stat) and _is_of_the_card(question):
            return resolved.but(as_card=True)
        if (isinstance(phrase, Pronoun) and phrase.past) or isinstance(bare(phrase), Earlier):
            raise Refusal("what an object was before it left and came back is not modelled")
        return resolved

    def may_be_cards(self, phrase: t.Ref, meaning: t.Ref) -> bool:
        """Whether the phrase may speak of the card that a permanent has become, which could be several (730.3c)."""
        if getattr(phrase, "noun", None) != "card" and not isinstance(phrase, Earlier):
            return False
        if meaning in _NEVER_PERMANENTS or not isinstance(meaning, t.This | t.Host | t.Role | t.Targeted | t.ThisWay):
            return False
        if isinstance(bare(phrase), Earlier):  # any earlier phrase may have named it, and its own is the last
            before = self.known[:-1] if isinstance(phrase, Mention) else self.known
            named = [a for a in before if a.meaning is not t.ThisWay("created")]
        else:
            named = [a for a in self.known if a.meaning is meaning]
        return any("permanent" in a.nouns for a in named) or not any("card" in a.nouns for a in named)

    def branch(self, effect: t.Effect, results: list[list[Antecedent]]) -> Any:
        """One of two alternatives, whose results the other cannot see."""
        first, done, doings = self.instruction, set(self.done), list(self.doings)
        earlier = {a.meaning for a in self.known}
        resolved = self.read(effect)
        self.close_branch(first)
        redone = {t.ThisWay(verb) for verb in self.doings[len(doings) :]}
        own = [
            a
            for a in self.known
            if a.instruction > first and _is_a_result(a.meaning) and (a.meaning not in earlier or a.meaning in redone)
        ]
        self.known = [a._replace(meaning=None) if a in own else a for a in self.known]
        if not results:
            self.done, self.doings = done, doings
        results.append(own)
        return resolved

    def rejoin(self, one: list[Antecedent], other: list[Antecedent]) -> None:
        """What both alternatives left under one name can be spoken of afterwards."""
        shared = {a.meaning for a in one} & {a.meaning for a in other}
        if shared:
            lost = [a._replace(meaning=None) for a in (*one, *other) if a.meaning in shared]
            self.known = [a for a in self.known if a not in lost] + [a for a in (*one, *other) if a.meaning in shared]

    def delayed(self, node: t.Delayed) -> t.Effect:
        """It keeps the objects that its creator named (603.7c), but has an event and targets of its own."""
        ability = node.ability
        assert isinstance(ability, t.Triggered)
        if any(_is_target(part) and part not in self.settled for when in ability.when for part in descendants(when)):
            raise Refusal("a target in the trigger condition of a delayed ability is not modelled")
        resorts, self.last_resorts = self.last_resorts, []
        known, done, settled, in_play = self.known, set(self.done), self.settled, self.put_into_play
        self.known = [
            a._replace(meaning=None if _is_from_before(a.meaning) else rewrite(a.meaning, _from_before)) for a in known
        ]
        self.instruction += 1
        self.settled = {phrase: rewrite(meaning, _from_before) for phrase, meaning in settled.items()}
        resolved = node.but(ability=self.fields(ability), duration=self.read(node.duration))
        self.last_resorts = resorts
        # What it will do has not happened for the instructions that follow.
        self.known, self.done, self.settled, self.put_into_play = known, done, settled, in_play
        return resolved

    def target(self, mention: Mention) -> t.Target:
        target = mention.ref
        assert isinstance(target, t.Target)
        named = (*self.known, *self.targeted_in_events)
        earlier = [a.meaning.slot for a in named if isinstance(a.meaning, t.Targeted) and "object" in a.nouns]
        tests = conjuncts(target.filter)
        if earlier and Other() in tests:
            target = target.but(filter=all_of(*(test for test in tests if test is not Other())))
            target = target.but(other_than=tuple(sorted(set(earlier))))
        resolved: t.Target = self.fields(target.but(slot=self.slots[mention.at]))
        return resolved


def _closes_with_its_condition(fields: list[str]) -> bool:
    return "condition" in fields and fields.index("condition") > fields.index("then")


def _copies_the_card(written: Node, resolved: t.CreateTokens) -> bool:
    """After "a creature dies", "that card" is not the creature as it last was."""
    return resolved.token is t.Role("subject") and getattr(getattr(written, "token", None), "noun", None) == "card"


def _is_of_the_card(stat: t.Stat) -> bool:
    """ "That card's power" and "its mana value" are the card's; "its power" is the creature's."""
    noun = getattr(stat.of, "noun", None)
    is_past = isinstance(stat.of, Pronoun) and stat.of.past
    return noun == "card" or (noun == "object" and stat.name == "mana_value" and not is_past)


def _from_before(node: Node) -> Node:
    """A part in the event that made a delayed ability's creator trigger, as the delayed ability knows it."""
    if isinstance(node, t.Role) and node.name in ROLES:
        return t.Role(f"earlier {node.name}")
    return t.AmountThisWay("earlier_event") if node is t.EventAmount() else node


def _is_from_before(meaning: Node | None) -> bool:
    return meaning is not None and any(
        (isinstance(part, t.Role) and part.name.startswith("earlier")) or part is t.AmountThisWay("earlier_event")
        for part in descendants(meaning)
    )


def _is_a_result(meaning: Node | None) -> bool:
    """Whether it has a value only once some instruction has been followed."""
    return meaning is not None and any(
        isinstance(part, t.ThisWay | t.AmountThisWay) or (isinstance(part, t.Role) and part.name.startswith(GROUP))
        for part in descendants(meaning)
    )
