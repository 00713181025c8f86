"""A sentence that says how a permanent enters, after one that puts it onto the battlefield or that sees its spell."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, substitute
from apnap.cards.grammar.build import END_OF_TURN, instructions, lasting
from apnap.cards.grammar.instructions.entering_changed import is_as_it_enters
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, go_on, link
from apnap.cards.grammar.instructions.tokens import create_with_ability
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.verbs import verb
from apnap.cards.grammar.statics.characteristics import is_of_form
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, descendants, find

Arrival = tuple[tuple[str, object], ...]  # fields that a `Move` and a `CreateTokens` share, with their values
_IT = "(it|they|that creature|that permanent|that card|that token|the token|the tokens|those tokens|each of them)"

phrases("way_of_arriving", {"tapped": (("tapped", True),)})
phrases("way_of_arriving", {"tapped and attacking": (("tapped", True), ("attacking", True))})


@rule("way_of_arriving", "with <counters> on (it|them)")
def with_counters(counters: tuple[str, t.Amount]) -> Arrival | None:
    """An amount might be about the permanent, which is not yet there."""
    is_plain = not isinstance(counters[1], Node) or counters[1] is t.X()
    return (("counters", (counters,)),) if is_plain else None


same("arrives", f"{_IT} enter(s) <way_of_arriving>")
rule("sentence", "<arrives>")(lambda fields: Sentence("arrives", fields))


@rule("sentence", "if <condition> , <arrives>")
def arrives_if(condition: t.Condition, fields: Arrival) -> Sentence:
    return Sentence("arrives", fields, condition)


def _is_an_arrival(node: Node) -> bool:
    return isinstance(node, t.CreateTokens) or (isinstance(node, t.Move) and node.to == Zone.BATTLEFIELD)


@link("arrives")
def _arrives(passage: Passage, sentence: Sentence) -> Passage | None:
    last, fields = passage.parts[-1], dict(sentence.effect)
    found = [node for node in descendants(last, t.Ability) if _is_an_arrival(node)]
    if len(found) != 1 or not isinstance(old := found[0], t.Move | t.CreateTokens):
        return None
    new: t.Effect = old.but(**{**fields, "counters": old.counters + fields.get("counters", ())})
    if (condition := sentence.condition) is not None:
        # It is judged before the instruction, so it can't be about what that picks out.
        if find(condition, Pronoun) or old is not instructions(last)[-1]:
            return None
        new = t.If(t.Untrue(condition), old, new)
    return passage.with_last(substitute(last, old, new), passage.open_branch)


@rule("instruction", "<@> that creature enters <entries>", penalty=2)
def spell_will_enter(at: int, hows: tuple[t.Replacement, ...]) -> t.Effect | None:
    """Said of a spell, which does not outlast the turn."""
    if not all(isinstance(how, t.EntersTapped | t.EntersWithCounters) for how in hows):
        return None
    if any(find(how, t.Quantity) for how in hows):
        return None  # it is not clear whether that is worked out now or as the creature enters
    resolving = t.When(EventKind.MOVE, t.Is(Pronoun("spell", at)), origin=Zone.STACK, tags=("resolve",))
    return lasting(tuple(t.Replace(resolving, how, once=True) for how in hows), END_OF_TURN)


rule("sentence", "(each of them|the creature) <^> <predicates>", penalty=1)(is_as_it_enters)
rule("sentence", "they're <form> [<keeps>]", penalty=1)(lambda *form: is_as_it_enters("are", is_of_form(*form)))


@rule("instruction", "<clause> and it <^> <predicates>", penalty=6)
def arrives_as(effect: t.Effect, first_verb: str, effects: tuple[t.Continuous, ...]) -> t.Effect | None:
    sentence = is_as_it_enters(first_verb, effects)
    passage = go_on(Passage((effect,)), sentence) if sentence and isinstance(effect, t.Move) else None
    return passage and passage.parts[0]


verb("create <creation> . (the|those) tokens have <granted>", penalty=-1)(create_with_ability)
