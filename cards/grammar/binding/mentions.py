"""What a noun phrase offers for later words to refer to."""

from __future__ import annotations

from apnap.cards.grammar.binding import antecedents as tables
from apnap.cards.grammar.binding.antecedents import Antecedent, Salience, Standing, called, nouns_of
from apnap.cards.grammar.binding.parties import offer_controller
from apnap.cards.grammar.binding.placeholders import (
    Mention,
    Pronoun,
    is_single,
)
from apnap.cards.grammar.binding.results import PLAYER, Results, named_again
from apnap.cards.grammar.build import THIS, conjuncts
from apnap.model import tree as t
from apnap.model.node import Node

GROUP = "group"


class Mentions(Results):
    """`labels` are the groups that a first reading showed some pronoun to mean."""

    def __init__(self, in_spell: bool, labels: frozenset[Node]) -> None:
        super().__init__(in_spell)
        self.labels = labels
        self.groups: list[t.Role] = []
        self.choices: dict[t.Role, frozenset[str]] = {}  # what each "choose" picked, and its nouns
        self.settled: dict[Node, t.Ref] = {}  # a subject that several verbs share is read once

    def offer_mention(self, mention: Mention, ref: t.Ref, parent: Node | None) -> t.Ref:
        """`ref` is the phrase with its own pronouns settled. It comes back with a label if it needs one."""
        nouns, plural = nouns_of(mention), mention.number == "many"
        later = ref
        if isinstance(ref, t.Target):
            later = t.Targeted(ref.slot)
            self.descriptions[later] = conjuncts(ref.filter)
            self.offer(later, nouns, plural, Salience.FOCUS, called=called(mention))
        elif isinstance(ref, t.Chosen | t.Picks):
            later = t.ThisWay("chosen")
            self.forget(later)
            self.doings.append("chosen")
            self.done.add("chosen")
            by_several = isinstance(mention.ref, t.Chosen | t.Picks) and not is_single(mention.ref.by)
            salience = Salience.FOCUS if isinstance(parent, t.Select | t.PutCounters) else Salience.ASIDE
            self.offer(later, nouns, plural or by_several, salience, called=called(mention))
            if by_several and not plural and isinstance(parent, t.Select):
                self.offer(None, nouns, False, Salience.FOCUS, called=called(mention))  # "it" may be each one's own
            if isinstance(parent, t.Select):
                ref = self.one_of_the_choices(ref, nouns, by_several)
        elif isinstance(ref, t.Each) and self.acts_on_the_group(parent) and nouns != PLAYER:
            self.groups.append(label := t.Role(f"{GROUP} {len(self.groups) + 1}"))
            self.offer(label, nouns, True, Salience.FOCUS)
            if not plural:
                self.offer(None, nouns, False, Salience.ASIDE, Standing.ONE_OF_EACH, called(mention))
            ref = t.Labelled(label.name, ref) if label in self.labels else ref
        elif isinstance(ref, t.Each) or mention.number == "each":
            self.offer(None, nouns, True, Salience.ASIDE)
            if not plural:
                self.offer(None, nouns, False, Salience.ASIDE, Standing.ONE_OF_EACH, called(mention))
            if isinstance(ref, t.Each) and nouns == PLAYER and isinstance(parent, t.Together):
                self.offer(ref, nouns, salience=Salience.TOPIC)  # for "and each creature they control"
        elif isinstance(ref, t.Those) and isinstance(mention.ref, t.Those) and isinstance(mention.ref.of, Pronoun):
            pass  # it says where the card is for now, and the card goes on under its own name
        elif isinstance(ref, t.TopOfLibrary | t.BottomOfLibrary | t.Rest):
            self.offer(None, nouns, plural, Salience.ASIDE)
        elif ref is t.Host() and nouns != PLAYER and isinstance(parent, t.Fits | t.Effect):
            self.offer(ref, nouns, plural, Salience.FOCUS, called=called(mention))
        else:
            self.offer(ref, frozenset({"object"}) if ref is THIS else nouns, plural, called=called(mention))
        if isinstance(ref, t.Target) and not plural:
            offer_controller(self, later, ref.filter)
        self.settled[mention] = later
        return ref

    def one_of_the_choices(self, ref: t.Ref, nouns: frozenset[str], by_several: bool) -> t.Ref:
        """After a second choice, a plural means all that was chosen. A label holds one pick, so it cannot name a
        choice that is repeated."""
        label = t.Role(f"{GROUP} of choice {len(self.choices) + 1}")
        made_once = not by_several and all(isinstance(outer, t.Steps | t.Select) for outer in self.enclosing)
        self.choices[label] = nouns if made_once else frozenset()
        if len(self.choices) > 1:
            shared = frozenset.intersection(*self.choices.values())
            self.offer(t.Together(tuple(self.choices)) if shared else None, shared or nouns, True, Salience.FOCUS)
        return t.Labelled(label.name, ref) if label in self.labels else ref

    def acts_on_the_group(self, parent: Node | None) -> bool:
        if isinstance(parent, t.Modify):
            return len(self.enclosing) > 1 and isinstance(self.enclosing[-2], t.Apply)
        return isinstance(parent, tables.ACTS_ON_A_GROUP)

    def again(self, phrase: Node) -> t.Ref:
        ref = self.settled[phrase]
        self.known += [
            a._replace(instruction=self.instruction, standing=self.standing()) for a in self.known if a.meaning is ref
        ][-1:]
        return ref

    def offer_all_parts(self, phrase: t.Together, resolved: Node) -> None:
        """ "Them" is all, not the last part."""
        assert isinstance(resolved, t.Together)
        parts = tuple(map(named_again, resolved.parts))
        if not all(isinstance(part, t.Targeted | t.This) for part in parts):
            self.offer(None, frozenset().union(*map(nouns_of, phrase.parts)), True, Salience.ASIDE)
            return
        self.known = [a for a in self.known if not (a.plural and a.meaning in parts)]
        self.offer(t.Together(parts), frozenset().union(*map(nouns_of, phrase.parts)), True, Salience.FOCUS)

    def counted(self, group: t.Each, count: t.Count) -> t.Count:
        """After "for each Elf", "those creatures" are those that were counted."""
        is_plain = all(isinstance(outer, t.Steps | t.Draw | t.GainLife | t.Count) for outer in self.enclosing)
        if not is_plain or "permanent" not in nouns_of(group):
            return count
        self.groups.append(label := t.Role(f"{GROUP} counted {len(self.last_resorts) + 1}"))
        self.last_resorts.append(Antecedent(label, nouns_of(group) - {"object"}, plural=True))
        return t.Count(t.Labelled(label.name, count.of)) if label in self.labels else count
