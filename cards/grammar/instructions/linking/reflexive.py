"""Reflexive triggered abilities that name what was done: "when you discard an Elf card this way" (603.12)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Earlier, Mention, Pronoun, ThatMuch, bare, is_single, substitute
from apnap.cards.grammar.build import Abilities, all_of
from apnap.cards.grammar.instructions.sentences import CLOSED, Passage, reflexive, whole_passage
from apnap.cards.grammar.parser import rule
from apnap.cards.grammar.phrases.history.abilities import nth_resolution
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.this_way import acted_on
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants, find

Done = tuple[int, str, bool, Noun]  # where it is said, the verb, whether it is "one or more", and of what


@rule("done_this_way", "you <done_by_you> <@> <=a|an|one or more> <noun> this way")
def you_did(verb: str, at: int, number: str, noun: Noun) -> Done:
    return at, verb, number == "one or more", noun


@rule("done_this_way", "<@> <=a|an|one or more> <noun> (is|are) <done> this way")
def was_done(at: int, number: str, noun: Noun, verb: str) -> Done:
    return you_did(verb, at, number, noun)


def _does(node: Node, verb: str) -> bool:
    kinds = {"discarded": t.Discard, "sacrificed": t.Sacrifice, "revealed": t.Reveal, "milled": t.Mill}
    return isinstance(node, t.Move) and node.to == Zone.EXILE if verb == "exiled" else type(node) is kinds.get(verb)


def _is_done_to_one(passage: Passage, verb: str) -> bool:
    """Otherwise it would trigger for each of them (603.12a)."""
    doings = [node for part in passage.parts for node in descendants(part, t.Ability) if _does(node, verb)]
    what = getattr(doings[0], "what", None) if len(doings) == 1 else None
    named = bare(what) if what else None
    by_one = is_single(named.by) if isinstance(named, t.Chosen) else not isinstance(named, t.Each)
    return isinstance(what, t.Ref) and is_single(what) and by_one


def _triggers(passage: Passage, condition: t.Condition, effect: t.Effect | None) -> Passage | None:
    """Nothing is done "this way" in a branch that is not taken, so it makes no difference which this belongs to."""
    if effect is None or passage.open_branch == CLOSED:
        return None
    return Passage((*passage.parts, t.If(condition, t.Reflexive(t.Triggered((), effect)))), CLOSED)


@rule("passage", "<passage> . when <done_this_way> , <^> <passage>")
@rule("paragraphs", "<paragraphs> . when <done_this_way> , <^> <passage>")
def when_done_this_way(passage: Passage, done: Done, word: str, rest: Passage) -> Passage | None:
    (at, verb, several, noun), effect = done, whole_passage(rest)
    them = acted_on(noun, verb)
    if them is None or effect is None or word == "if" or noun.plural != several:
        return None
    if several:
        return _triggers(passage, t.Exists(them), substitute(effect, ThatMuch(), t.Count(them)))
    digs = [dig for part in passage.parts for dig in find(part, t.DigUntil)]
    if len(digs) == 1 and (digs[0].filter, digs[0].count) == (noun.anywhere(), 1):
        is_that_dig = verb == ("exiled" if digs[0].exile else "revealed")
        return (
            _triggers(passage, t.Exists(Mention(t.ThisWay("found"), at, noun="card")), effect) if is_that_dig else None
        )
    if digs or not _is_done_to_one(passage, verb):
        return None
    it = Mention(Earlier(verb), at, noun="card" if noun.kind == "card" else "permanent")
    return _triggers(passage, t.Fits(it, all_of(t.IsObject(), noun.anywhere())), effect)


@rule("passage", "<passage> . when they do , <^> <passage>")
@rule("paragraphs", "<paragraphs> . when they do , <^> <passage>")
def when_they_do(passage: Passage, word: str, rest: Passage) -> Passage | None:
    effect = whole_passage(rest)
    return reflexive(passage, None, effect) if effect and word != "if" else None


@rule("passage", "<passage> . when this ability resolves for the <ordinal> time this turn , <^> <passage>")
@rule("paragraphs", "<paragraphs> . when this ability resolves for the <ordinal> time this turn , <^> <passage>")
def when_it_resolves_again(passage: Passage, place: int, word: str, rest: Passage) -> Passage | None:
    return None if word == "if" else _triggers(passage, nth_resolution(place), whole_passage(rest))


@rule("ability", "<ability> . when you do , <^> <passage>")
def when_it_is_exiled_instead(abilities: Abilities, word: str, rest: Passage) -> Abilities | None:
    """The replacement effect's own exiling is what triggers it."""
    effect = whole_passage(rest)
    match abilities:
        case (
            t.Static(effect=t.Replace(how=t.ChangeDestination(zone=Zone.EXILE, then=None) as how) as replace) as one,
        ):
            if effect and word != "if" and not replace.optional and not find(effect, Pronoun):
                return (one.but(effect=replace.but(how=how.but(then=t.Reflexive(t.Triggered((), effect))))),)
    return None
