"""What an ability has mentioned so far, and which of it a pronoun means. It refuses when it is unsure."""

from __future__ import annotations

from apnap.cards.grammar.binding.antecedents import Antecedent, Salience, nouns_of
from apnap.cards.grammar.binding.placeholders import Pronoun
from apnap.cards.grammar.build import THIS
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.node import Node

# What is said to these is said to a permanent, never to a spell or to something that has been paid away.
_OF_PERMANENTS = (t.Modify, t.Tap, t.Untap, t.PutCounters, t.RemoveCounters, t.CountersOn, t.Fight, t.Transform)
_ATTACHABLE = frozenset({"artifact", "aura", "enchantment", "equipment"})
_SINGLES_OUT = frozenset({"chosen", "discarded", "moved", "revealed", "sacrificed"})
_OTHER_THAN_WHAT = '"other" could mean other than more than one thing'


def _may_be_chosen(meaning: Node | None) -> bool:
    """What has no name might be, and stays a candidate so that the pronoun is refused."""
    return meaning is None or meaning is t.ThisWay("chosen") or isinstance(meaning, t.Targeted | t.Together)


class Discourse:
    def __init__(self, in_spell: bool) -> None:
        self.in_spell = in_spell
        self.known: list[Antecedent] = []  # latest last
        self.instruction = 0
        self.paid_with: set[Node | None] = set()  # what costs took
        self.possessors: set[tuple[int, Node]] = set()  # named only for their controller or owner, and where
        self.this_dealt_damage = False
        self.meant: set[Node] = set()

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

    def meaning_of(self, pronoun: Pronoun, parent: Node | None) -> t.Ref:
        fitting = self._candidates(pronoun, parent)
        deals = isinstance(parent, t.Damage) and parent.source is pronoun and pronoun.noun == "object"
        if deals and not pronoun.plural and self._is_this_dealing(parent, fitting):
            self.offer(THIS, frozenset({"object"}))
            return THIS
        if deals and any(a.meaning is THIS for a in fitting):
            fitting = [a._replace(salience=Salience.ASIDE) for a in fitting]
        now = [a for a in fitting if a.instruction == self.instruction]
        if len({a.meaning for a in now}) > 1 and now[-1].salience != Salience.TOPIC:
            raise Refusal("a pronoun could mean more than one thing")
        chosen = self.choose(self._without_the_stale(fitting, pronoun, parent), "a pronoun")
        assert isinstance(chosen.meaning, t.Ref)
        original = next(a for a in reversed(self.known) if a.meaning is chosen.meaning)
        topical = isinstance(parent, t.Fits) and pronoun.noun != "object"
        turned = isinstance(parent, t.Tap | t.Untap) and pronoun.noun != "object"
        salience = Salience.TOPIC if topical else Salience.FOCUS if turned else original.salience
        self.known.append(original._replace(instruction=self.instruction, salience=salience))
        self.meant.add(chosen.meaning)
        return chosen.meaning

    def _candidates(self, pronoun: Pronoun, parent: Node | None) -> list[Antecedent]:
        noun = pronoun.noun
        fitting = [a for a in self.known if a.plural == pronoun.plural and noun in a.nouns]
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
        plain = isinstance(damage.amount, int | t.X)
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

    def other_than(self, noun: Node | None) -> t.Ref:
        """What the "other" of this noun sets aside."""
        nouns = nouns_of(noun) - {"object"} if noun else frozenset()
        if nouns == {"player"}:
            return self._other_than_which_player()
        if (singled_out := self._singled_out(nouns)) is not None:
            return singled_out
        if "spell" in nouns and not any("spell" in a.nouns for a in self.known) and self.in_spell:
            return THIS
        permanents = [a for a in self.known if "permanent" in a.nouns and not a.plural]
        meanings = {a.meaning for a in permanents}
        if not self.in_spell and meanings <= {THIS, t.ThisWay("sacrificed")}:
            return THIS
        if self.in_spell and len(meanings) == 1 and isinstance(only := permanents[0].meaning, t.Targeted | t.ThisWay):
            return only
        if meanings == {t.Host()} and all("creature" in a.nouns for a in permanents):
            if nouns == {"permanent", "creature"}:
                return t.Host()
            if "creature" not in nouns and nouns & _ATTACHABLE:
                return THIS
        raise Refusal(_OTHER_THAN_WHAT)

    def _other_than_which_player(self) -> t.Ref:
        players = {a.meaning for a in self.known if "player" in a.nouns and not a.plural}
        if players - {t.Role("player")}:
            raise Refusal(_OTHER_THAN_WHAT)
        return t.Role("player") if players else t.You()

    def _singled_out(self, nouns: frozenset[str]) -> t.Ref | None:
        """After some things have been chosen or moved, the others are the others than those, not than the source."""
        kinds = nouns & {"card", "permanent"}
        earlier = [a for a in self.known if a.instruction < self.instruction and a.nouns & kinds]
        meanings = {a.meaning for a in earlier if a.plural or "card" in kinds} - self.paid_with
        if t.ThisWay("chosen") in meanings and len(meanings) == 1:
            return t.ThisWay("chosen")
        if any(isinstance(meaning, t.ThisWay) and meaning.verb in _SINGLES_OUT for meaning in meanings):
            raise Refusal(_OTHER_THAN_WHAT)
        return None
