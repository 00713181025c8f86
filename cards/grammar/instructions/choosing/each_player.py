"""Instructions "for each" of several players, which are followed for all of them at once (608.2e-f)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Pronoun, bare, substitute
from apnap.cards.grammar.build import ON_FIELD, OPPONENT, YOU, all_of, instructions, steps
from apnap.cards.grammar.instructions.clauses import for_each
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, go_on, link
from apnap.cards.grammar.parser import rule
from apnap.model import tree as t
from apnap.model.node import Node, children, descendants, find

# What these do to several objects is one event. So is a continuous effect, if it only changes them.
_ALL_AT_ONCE = (t.Destroy, t.Tap, t.Untap, t.Select, t.PutCounters, t.Damage, t.Move, t.CreateTokens, t.Goad, t.Apply)
_OF_PLAYERS = (t.LoseLife, t.GainLife, t.Draw, t.Mill, t.Sacrifice, t.Discard, t.CreateTokens, t.Damage)


def _that_player(tree: Node) -> set[Pronoun]:
    return {pronoun for pronoun in find(tree, Pronoun, t.Ability) if pronoun.noun == "player"}


def _meaning(tree: t.Effect, ref: t.Ref) -> t.Effect:
    for pronoun in _that_player(tree):
        tree = substitute(tree, pronoun, ref)
    return tree


def _one_pick_each(who: t.Ref, effect: t.Effect, is_optional: bool = False) -> t.Effect | None:
    """For an instruction that picks one object of "that player", and says nothing else of them."""
    picks = {each for each in find(effect, Mention, t.Ability) if isinstance(each.ref, t.Target | t.Chosen)}
    if len(picks) != 1 or not isinstance(effect, _ALL_AT_ONCE):
        return None
    (mention,) = picks
    pick = mention.ref
    assert isinstance(pick, t.Target | t.Chosen)
    is_one = pick.most == 1 or (isinstance(pick, t.Chosen) and bool(find(pick, t.OneOfEachKind)))
    is_lasting_rule = isinstance(effect, t.Apply) and not isinstance(effect.effect, t.Modify)
    pronouns = set(find(effect, Pronoun, t.Ability))
    if not is_one or is_lasting_rule or not pronouns or pronouns != _that_player(pick.filter) or find(pick, t.AimedBy):
        return None
    if not any(_that_player(test) for test in find(pick, t.ControlledBy) + find(pick, t.OwnedBy)):
        return None
    if any(_that_player(group) for group in find(pick, t.Greatest)):  # the greatest among some is one of them
        pick = pick.but(filter=all_of(pick.filter, t.ControlledBy(t.PlayerInQuestion())))
    manner = t.OneForEach(who, pick.least == 1 and not is_optional)
    picked = mention.but(ref=pick.but(filter=all_of(pick.filter, manner), least=0, most=None), number="many")
    if isinstance(pick, t.Chosen) and pick.by is not YOU:
        return None
    return _meaning(substitute(effect, mention, picked), t.PlayerInQuestion())


def _is_done_by_that_player(effect: t.Effect) -> bool:
    """Whether "that player" is only ever the one who acts or chooses."""
    pronouns = _that_player(effect)
    users = [node for node in descendants(effect, t.Ability) if not pronouns.isdisjoint(children(node))]
    return isinstance(effect, _OF_PLAYERS) and all(
        {name for name in node.fields if getattr(node, name) in pronouns} <= {"who", "by", "to"}
        and isinstance(node, t.Effect | t.Chosen)
        for node in users
    )


def _step_for_each(who: Mention, effect: t.Effect) -> t.Effect | None:
    if picked := _one_pick_each(who.ref, effect):
        return picked
    pronouns = set(find(effect, Pronoun, t.Ability))
    if find(effect, t.Target) or pronouns != _that_player(effect):
        return None
    if not pronouns:
        return None if find(effect, t.Chosen) else for_each(effect, t.Count(who.ref))
    if _is_done_by_that_player(effect):
        return _meaning(effect, who)
    is_shared = isinstance(effect, t.CreateTokens | t.Draw) and not find(effect, t.Chosen)
    return t.ForEach(who.ref, _meaning(effect, t.Role("each"))) if is_shared else None


def for_each_player(who: Mention, effect: t.Effect) -> t.Effect | None:
    done = [_step_for_each(who, step) for step in instructions(effect)]
    return steps(*filter(None, done)) if all(done) else None


@rule("instruction", "for <players> , <clauses>", penalty=1)
def for_players(who: t.Ref, effect: t.Effect) -> t.Effect | None:
    if not isinstance(who, Mention) or not isinstance(who.ref, t.Each):
        return None
    if len(instructions(effect)) > 1 and find(who, t.Satisfies):
        return None  # the first step could change who they are
    return for_each_player(who, effect)


@rule("instruction", "for any number of opponents , <clause>")
def for_any_opponents(effect: t.Effect) -> t.Effect | None:
    return _one_pick_each(t.Each(OPPONENT), effect, is_optional=True)


# After an offer to several players


def answered(passage: Passage, among: t.Filter, agreed: bool) -> t.Ref | None:
    """Those who took up, or turned down, the offer with which the passage ends."""
    last = passage.parts[-1]
    while isinstance(last, t.May | t.If | t.Attempt) and passage.open_branch == "then" and last.then:
        last = last.then
    offer = instructions(last)[-1]
    if not isinstance(offer, t.EachMay | t.EachMayPay) or (
        among is not t.IsPlayer() and bare(offer.who) is not t.Each(among)
    ):
        return None
    return t.Role("willing" if agreed else "unwilling")


def following(passage: Passage, effect: t.Effect) -> Passage:
    """The passage with the effect straight after its last instruction, and under the same condition."""
    last, branch = passage.parts[-1], passage.open_branch
    if branch is None:
        return Passage((*passage.parts, effect))
    return passage.with_last(last.but(**{branch: steps(getattr(last, branch), effect)}), branch)


@rule("sentence", "for each <@> <player_noun> who <=does|doesn't> , <clauses>", penalty=1)
def for_each_who(at: int, among: t.Filter, answer: str, effect: t.Effect) -> Sentence:
    return Sentence("for each answer", (at, among, answer == "does", effect))


@link("for each answer")
def _for_each_answer(passage: Passage, sentence: Sentence) -> Passage | None:
    at, among, agreed, effect = sentence.effect
    who = answered(passage, among, agreed)
    if who is None or (passage.open_branch and not isinstance(getattr(passage.parts[-1], "then", None), t.EachMay)):
        return None
    if any(_unplaced(part) is _unplaced(effect) for part in passage.parts):  # the whole effect happens again each time
        return following(passage, t.Repeat(t.Count(who), effect))
    done = for_each_player(Mention(who, at, "each", "player"), effect)
    return following(passage, done) if done else None


def _unplaced(tree: t.Effect) -> Node:
    for pronoun in find(tree, Pronoun):
        tree = substitute(tree, pronoun, pronoun.but(at=0))
    return bare(tree)


@rule("sentence", "if <@> they <=do|don't> , they <orders>", penalty=1)
def if_they_each(at: int, answer: str, effect: t.Effect) -> Sentence:
    return Sentence("each who", (at, t.IsPlayer(), "does" if answer == "do" else "doesn't", effect))


# Doing the same


@rule("players", "<@> each <player_noun> attacking <player>", penalty=1)
def those_attacking(at: int, among: t.Filter, whom: t.Ref) -> t.Ref | None:
    attackers = t.Each(all_of(ON_FIELD, t.ControlledBy(t.Candidate()), t.Attacking(whom)))
    return (
        None if find(whom, t.Target) else Mention(t.Each(all_of(among, t.Satisfies(t.Exists(attackers)))), at, "each")
    )


rule("sentence", "<players> does the same")(lambda who: Sentence("the same", who))


@link("the same")
def _the_same(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if passage.open_branch or not isinstance(last, t.CreateTokens | t.Draw | t.GainLife):
        return None
    names_only_you = all(ref is YOU for ref in find(last, t.Ref, t.Ability))
    return Passage((*passage.parts, last.but(who=sentence.effect))) if names_only_you else None


@rule("passage", "<passage> , then <sentence>", penalty=2)
def then_those_who_did(passage: Passage, sentence: Sentence) -> Passage | None:
    return go_on(passage, sentence) if sentence.link == "each who" else None
