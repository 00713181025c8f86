"""What an instruction leaves for later words to refer to: what it moved or made, and its amount."""

from __future__ import annotations

from apnap.cards.grammar.binding import antecedents as tables
from apnap.cards.grammar.binding.antecedents import Antecedent, Salience, Standing, nouns_of
from apnap.cards.grammar.binding.discourse import Discourse
from apnap.cards.grammar.binding.placeholders import (
    Mention,
    ThatMuch,
    bare,
    is_single,
)
from apnap.cards.grammar.binding.that_much import AMOUNT, is_settled
from apnap.cards.grammar.build import THIS, YOU
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants, find

_AN_END = (t.TopOfLibrary, t.BottomOfLibrary)
_NAMED_ANEW = (t.Each, t.Chosen, t.Picks, t.Rest, *_AN_END)  # read again, these would name other objects
PLAYER = frozenset({"player"})


def named_again(ref: t.Ref) -> t.Ref:
    return t.Targeted(ref.slot) if isinstance(ref, t.Target) else ref


class Results(Discourse):
    def __init__(self, in_spell: bool) -> None:
        super().__init__(in_spell)
        self.done: set[str] = set()
        self.doings: list[str] = []  # the verb of every result, in order
        self.pool: t.Ref | None = None
        self.put_into_play: frozenset[t.Ref] = frozenset()  # by the instructions so far
        self.last_move_exiled = False
        self.asked_about: dict[Node, frozenset[str]] = {}  # the types that "if it's a ... card" has asked for

    def offer_results(self, node: Node, resolved: Node) -> None:
        kind = type(node)
        if kind in tables.AMOUNTS:
            name = tables.AMOUNTS[kind]
            self.done.add(name or "")
            if ThatMuch() not in descendants(node):
                usable = name is not None and kind in (
                    t.LoseLife,
                    t.RemoveCounters,
                    t.RemoveSomeCounters,
                    t.MoveCounters,
                )
                self.offer(t.AmountThisWay(name) if name and usable else None, AMOUNT, salience=Salience.ASIDE)
        if isinstance(node, t.Draw | t.Mill) and isinstance(node.count, t.Count | t.Stat):
            self.offer(None, AMOUNT, salience=Salience.ASIDE)
        if isinstance(node, t.RollDie) and any(a.nouns == AMOUNT for a in self.known):  # the result is its rival
            self.offer(None, AMOUNT, salience=Salience.ASIDE)
        if isinstance(node, t.Compare) and isinstance(resolved, t.Compare) and isinstance(resolved.left, t.Quantity):
            is_alone = not any(isinstance(outer, t.AllTrue | t.AnyTrue) for outer in self.enclosing)
            self.last_resorts.append(Antecedent(resolved.left if is_alone and is_settled(node) else None, AMOUNT))
        if isinstance(resolved, t.Fits) and isinstance(resolved.ref, t.ThisWay):
            self.asked_about[resolved.ref] = frozenset(each.name for each in find(resolved.filter, t.IsType))
        if isinstance(resolved, t.Damage):
            self.this_dealt_damage = resolved.source is THIS
            self.done.add("damaged")
        elif isinstance(resolved, t.Divided) and resolved.source is not None:
            self.done.add("damaged")
        if tables.changes_control(resolved):  # "that player" is who controlled it before, which the tree cannot say
            self.known = [a._replace(meaning=None) if isinstance(a.meaning, t.ControllerOf) else a for a in self.known]
        if isinstance(resolved, t.Search):
            self.done.update(("libraries_searched", "searching"))
        if isinstance(resolved, t.NoteAmount):
            self.done.add(resolved.name)
            if isinstance(resolved.amount, t.ChosenNumber):
                self.offer(t.AmountThisWay(resolved.name), AMOUNT)
        if kind in tables.UNNAMED_RESULTS:
            self.offer(
                None,
                frozenset({"object", "creature", "card", "permanent"}),
                salience=Salience.ASIDE,
                called=frozenset({"unnamed", "copy" if kind is t.CopyOnStack else "card"}),
            )
        if isinstance(node, t.Choose) and node.what in ("player", "opponent"):
            self.offer(t.ChosenPlayer(), PLAYER, salience=Salience.FOCUS)
        if kind in tables.RESULTS:
            result = tables.result_of(node)
            self.offer_result(node, resolved, result)
            if tables.gathers(resolved):
                self.pool = t.ThisWay(result.verb)
            elif not find(resolved, t.Rest) and not find(resolved, t.ThisWay):
                another_group = any(a.plural and a.instruction == self.instruction for a in self.known)
                self.pool = None if another_group and not isinstance(node, t.CreateTokens) else self.pool

    def note_done(self, node: Node, verb: str, is_new: bool) -> None:
        verbs = [verb]
        if isinstance(node, t.Move) and node.to == Zone.EXILE:
            verbs.append("exiled")
        elif isinstance(node, t.Move):
            verbs.append(t.put_in(node.to))
        if isinstance(node, t.Move) and node.to == Zone.HAND:
            verbs.append(t.SENT_HOME)
        if isinstance(node, t.Destroy):
            verbs.append("killed")
        if isinstance(node, t.Destroy | t.Mill):
            verbs.append(t.put_in(Zone.GRAVEYARD))
        if isinstance(node, t.DigUntil):
            verbs.append("exiled" if node.exile else "revealed")
        self.done.update(verbs)
        self.doings += verbs if is_new else verbs[1:]
        self.paid_with.discard(t.ThisWay(verb))

    def offer_result(self, node: Node, resolved: Node, result: tables.Result) -> None:
        remembered = t.ThisWay(result.verb)
        if result.field is None:
            self.note_done(node, result.verb, True)
            self.forget(remembered)
            if isinstance(node, t.Manifest):  # the card was only named so that it could be manifested
                self.known = [a for a in self.known if a.instruction != self.instruction or a.meaning is not None]
            if isinstance(node, t.DigUntil) and node.count == 1:
                self.offer(t.ThisWay("exiled" if node.exile else "revealed"), result.nouns, True, Salience.ASIDE)
            for plural in self.numbers(node):
                self.offer(remembered, result.nouns, plural, result.salience)
            return
        phrase, acted_on = getattr(node, result.field), getattr(resolved, result.field)
        self.note_done(node, result.verb, acted_on not in (remembered, THIS))
        if acted_on is THIS and isinstance(node, t.Move) and node.to == Zone.EXILE:
            self.doings.pop()
        if isinstance(node, t.Sacrifice):
            self.sacrificed.add(named_again(acted_on))
        if isinstance(node, t.Move) and acted_on is not remembered:
            self.keep_the_exiled(node)
        if acted_on is not remembered:
            self.forget(remembered)
        to_battlefield = isinstance(node, t.Move) and node.to == Zone.BATTLEFIELD
        if to_battlefield:
            self.put_into_play |= {named_again(acted_on), remembered}
        gained = {"permanent"} if to_battlefield else set() if isinstance(node, (t.Tap, t.Reveal)) else {"card"}
        if to_battlefield and "creature" in self.asked_about.get(acted_on, ()):
            gained.add("creature")
        if isinstance(node, t.Move):
            self.count_the_moved(phrase)
        if isinstance(node, t.Tap) and isinstance(acted_on, t.Each | t.Labelled):
            return  # the group is more than what became tapped
        if isinstance(acted_on, _NAMED_ANEW) and isinstance(phrase, Mention):
            # The phrase's own antecedent is the last that was offered; what was done is the better name for it.
            nouns = nouns_of(phrase)
            several = not is_single(phrase) or not is_single(getattr(node, "who", YOU))
            several |= isinstance(phrase.ref, t.Chosen | t.Picks) and not is_single(phrase.ref.by)
            several |= (
                isinstance(node, t.Reveal) and isinstance(acted_on, t.TopOfLibrary) and not is_single(acted_on.of)
            )
            self.known = [a for a in self.known if a.instruction != self.instruction or a.nouns != nouns]
            salience = Salience.FOCUS if to_battlefield or isinstance(acted_on, _AN_END) else result.salience
            if not isinstance(acted_on, t.Rest):
                self.offer(remembered, nouns | gained, several, salience)
            if not is_single(phrase):
                self.offer(t.Count(remembered), AMOUNT, salience=Salience.ASIDE)
            return
        name = t.Targeted(acted_on.slot) if isinstance(acted_on, t.Target) else acted_on
        self.known = [
            a._replace(nouns=a.nouns | gained) if a.meaning is name and name is not THIS else a for a in self.known
        ]
        sent_home = isinstance(node, t.Move) and node.to in (Zone.HAND, Zone.LIBRARY) and is_single(phrase)
        if sent_home and isinstance(name, t.Targeted) and not any(a.nouns == PLAYER for a in self.known):
            self.offer(t.OwnerOf(name), PLAYER, standing=Standing.OBLIQUE)

    def count_the_moved(self, phrase: t.Ref) -> None:
        count = Antecedent(t.Count(t.ThisWay("moved")), AMOUNT)
        self.last_resorts = [a._replace(meaning=None) if a == count else a for a in self.last_resorts]
        if not is_single(phrase) and all(isinstance(outer, t.Steps | t.Move) for outer in self.enclosing):
            self.last_resorts.append(count)

    def keep_the_exiled(self, move: t.Move) -> None:
        """What was exiled keeps a name while the rest of the pool is put away."""
        moved, exiled = t.ThisWay("moved"), t.ThisWay("exiled")
        if move.to != Zone.EXILE and self.last_move_exiled and bare(move.what) is t.Rest():
            self.known = [a._replace(meaning=exiled) if a.meaning is moved else a for a in self.known]
        elif move.to == Zone.EXILE and self.doings.count(exiled.verb) > 1:
            self.forget(exiled)
        self.last_move_exiled = move.to == Zone.EXILE

    def numbers(self, node: Node) -> list[bool]:
        """Whether what it finds or makes is spoken of in the plural. What each of several players has may be "it"."""
        several = getattr(node, "count", 1) != 1 or bool(getattr(node, "also", ()))
        if any(isinstance(outer, t.ForEach | t.AtOnce) for outer in self.enclosing):
            return [True]
        if isinstance(node, t.CreateTokens) and not is_single(node.who):
            return [True]
        return [several]
