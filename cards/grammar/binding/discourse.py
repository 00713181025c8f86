"""What an ability has mentioned so far, and which of it a pronoun means. It refuses when it is unsure."""

from __future__ import annotations

from apnap.cards.grammar.binding import preferences
from apnap.cards.grammar.binding.antecedents import Antecedent, Salience, Standing
from apnap.cards.grammar.binding.placeholders import ExiledWith, Pronoun
from apnap.cards.grammar.build import THIS
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.node import Node, find

# What is said to these is said to a permanent, never to a spell or to something that has been paid away.
_OF_PERMANENTS = (t.Modify, t.Tap, t.Untap, t.PutCounters, t.RemoveCounters, t.CountersOn, t.Fight, t.Transform)
_IN_PASSING = (t.Ref, t.Filter, t.Change, t.Quantity)


def _may_be_chosen(meaning: Node | None) -> bool:
    """What has no name might be, and stays a candidate so that the pronoun is refused."""
    return meaning is None or meaning is t.ThisWay("chosen") or isinstance(meaning, t.Targeted | t.Together)


def _suits(last_resort: Antecedent, pronoun: Pronoun, parent: Node | None) -> bool:
    if last_resort.plural != pronoun.plural or pronoun.noun not in last_resort.nouns or pronoun.chosen:
        return False
    of_a_source = (t.CountersOn, t.Paid, t.Damage, t.Sacrifice, ExiledWith)
    return last_resort.meaning is not THIS or isinstance(parent, of_a_source)


class Discourse:
    def __init__(self, in_spell: bool) -> None:
        self.in_spell = in_spell
        self.known: list[Antecedent] = []  # latest last
        self.instruction = 0
        self.paid_with: set[Node | None] = set()  # what costs took
        self.possessors: set[tuple[int, Node]] = set()  # named only for their controller or owner, and where
        self.this_dealt_damage = False
        self.meant: set[Node] = set()
        self.enclosing: list[Node] = []
        self.descriptions: dict[Node | None, tuple[t.Filter, ...]] = {}  # of each target
        self.sacrificed: set[Node] = set()
        self.other_than_this = False  # some "other" has set the source aside
        self.last_resorts: list[Antecedent] = []  # not named outright, so meant only if nothing that was could be

    def offer(
        self,
        meaning: t.Ref | t.Quantity | None,
        nouns: frozenset[str],
        plural: bool = False,
        salience: Salience = Salience.BACKGROUND,
        standing: Standing | None = None,
        called: frozenset[str] = frozenset(),
    ) -> None:
        standing = standing or self.standing()
        self.known.append(Antecedent(meaning, nouns, plural, salience, self.instruction, standing, called))

    def standing(self, head: Standing = Standing.HEAD) -> Standing:
        """Of a phrase in the place that is being read. A condition is about what it measures."""
        within: list[Node] = []
        for outer in reversed(self.enclosing):
            if isinstance(outer, t.Effect | t.Cost):
                break
            if isinstance(outer, t.Condition):
                within = [each for each in within if not isinstance(each, t.Quantity)]
            within.append(outer)
        in_passing = any(isinstance(each, _IN_PASSING) and not isinstance(each, t.Is | t.Together) for each in within)
        return Standing.OBLIQUE if in_passing else head

    def close_branch(self, instruction: int) -> None:
        """What has been named since then, under a condition, is not what the text goes on about."""
        self.known = [
            a._replace(standing=Standing.OBLIQUE)
            if a.instruction > instruction and a.standing != Standing.ONE_OF_EACH
            else a
            for a in self.known
        ]

    def forget(self, meaning: t.Ref) -> None:
        self.known = [a._replace(meaning=None) if a.meaning is meaning else a for a in self.known]

    def release(self, role: t.Ref) -> None:
        """The name for each of several in turn ends with its instruction."""
        self.known = [
            a._replace(meaning=None, standing=Standing.ONE_OF_EACH) if a.meaning is role else a for a in self.known
        ]

    def meaning_of(self, pronoun: Pronoun, parent: Node | None) -> t.Ref:
        fitting = self._candidates(pronoun, parent)
        deals = isinstance(parent, t.Damage) and parent.source is pronoun and pronoun.noun == "object"
        if deals and not pronoun.plural and self._is_this_dealing(parent, fitting):
            self.offer(THIS, frozenset({"object"}))
            return THIS
        if not fitting and (fitting := [a for a in self.last_resorts if _suits(a, pronoun, parent)]):
            self.known += fitting
        try:
            chosen = self._plain_meaning(fitting, pronoun, parent)
        except Refusal:
            preferred = preferences.settled(self._doubt(pronoun, parent), fitting) if fitting else None
            if preferred is None:
                raise
            chosen = preferred
        assert isinstance(chosen.meaning, t.Ref)
        original = next(a for a in reversed(self.known) if a.meaning is chosen.meaning)
        topical = isinstance(parent, t.Fits) and pronoun.noun != "object"
        turned = isinstance(parent, t.Tap | t.Untap) and pronoun.noun != "object"
        salience = Salience.TOPIC if topical else Salience.FOCUS if turned else original.salience
        standing = self.standing(Standing.PRONOUN if pronoun.noun == "object" else Standing.HEAD)
        self.known.append(original._replace(instruction=self.instruction, salience=salience, standing=standing))
        self.meant.add(chosen.meaning)
        return chosen.meaning

    def _plain_meaning(self, fitting: list[Antecedent], pronoun: Pronoun, parent: Node | None) -> Antecedent:
        deals = isinstance(parent, t.Damage) and parent.source is pronoun and pronoun.noun == "object"
        if deals and any(a.meaning is THIS for a in fitting):
            fitting = [a._replace(salience=Salience.ASIDE) for a in fitting]
        now = [a for a in fitting if a.instruction == self.instruction]
        if len({a.meaning for a in now}) > 1 and now[-1].salience != Salience.TOPIC:
            raise Refusal("a pronoun could mean more than one thing")
        return self.choose(self._without_the_stale(fitting, pronoun, parent), "a pronoun")

    def _doubt(self, pronoun: Pronoun, parent: Node | None) -> preferences.Doubt:
        later = [each for each in find(parent.to, Pronoun) if not each.plural] if isinstance(parent, t.Damage) else []
        meanings = [{a.meaning for a in self.known if each.noun in a.nouns and not a.plural} for each in later]
        others = frozenset(one for each in meanings if len(each) == 1 for one in each if one)
        enclosing, sacrificed = tuple(self.enclosing), frozenset(self.sacrificed)
        return preferences.Doubt(pronoun, parent, enclosing, self.instruction, self.in_spell, sacrificed, others)

    def _candidates(self, pronoun: Pronoun, parent: Node | None) -> list[Antecedent]:
        noun = pronoun.noun
        fitting = [a for a in self.known if a.plural == pronoun.plural and noun in a.nouns]
        if noun == "object" and not pronoun.plural and isinstance(parent, preferences.OF_THE_STACK):
            fitting = [a for a in self.known if a in fitting or a.nouns == {"ability"}]
        if pronoun.described:
            fitting = [a for a in fitting if pronoun.described in self.descriptions.get(a.meaning, ())]
        if pronoun.chosen:
            fitting = [a for a in fitting if _may_be_chosen(a.meaning)]
        if noun == "recipient":
            fitting = [a for a in self.known if a.meaning is t.Role("subject") or noun in a.nouns]
        if isinstance(parent, t.Effect) and noun != "player":
            # "A deals damage to it" never means A: that would be "itself".
            taken = {a.meaning for a in fitting if a.instruction == self.instruction} - {None}
            taken -= {meaning for instruction, meaning in self.possessors if instruction == self.instruction}
            fitting = [a for a in fitting if a.meaning not in taken]
        deals = isinstance(parent, t.Damage) and parent.source is pronoun
        after_this = bool(fitting) and fitting[-1].meaning is THIS
        if noun == "object" and after_this and (deals or isinstance(parent, _OF_PERMANENTS)):
            fitting = [a for a in fitting if a.meaning not in self.paid_with and "spell" not in a.nouns]
        return fitting

    def _is_this_dealing(self, damage: Node | None, fitting: list[Antecedent]) -> bool:
        """In a spell, "it deals 4 damage" is the spell if that has dealt damage already, or nothing else could."""
        assert isinstance(damage, t.Damage)
        plain = isinstance(damage.amount, int) or not find(damage.amount, t.Ref)
        return self.in_spell and plain and (self.this_dealt_damage or not fitting)

    def _without_the_stale(self, fitting: list[Antecedent], pronoun: Pronoun, parent: Node | None) -> list[Antecedent]:
        """What was last found, made or targeted is what the next instruction goes on with. "That creature" and "its"
        are how a card reaches back past it."""
        latest = fitting[-1] if fitting else None
        if latest is None or latest.salience != Salience.FOCUS or latest.instruction >= self.instruction:
            return fitting
        direct = pronoun.noun == "object" and isinstance(parent, t.Effect | t.Modify | t.Is | t.Fits)
        if latest.meaning is t.ThisWay("created") and (direct or pronoun.noun == "token"):
            return [latest]
        if isinstance(latest.meaning, t.ThisWay | t.Targeted) and (direct or pronoun.noun == "card"):
            since = min(a.instruction for a in fitting if a.meaning is latest.meaning)
            return [a for a in fitting if a.instruction >= since]
        return fitting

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
