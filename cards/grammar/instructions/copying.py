"""Copying spells with exceptions (707.9) or for each possible target (707.10d), and limits on a new target."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    Subject,
)
from apnap.cards.grammar.build import (
    ON_FIELD,
    YOU,
    Changes,
    any_of,
    instructions,
    steps,
)
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t

phrases(
    "spell_exception", {"(it|the copy) isn't legendary [if the spell is legendary]": (t.RemoveTypes(("legendary",)),)}
)
rule("spell_exception", "(it|the copy) is <colors>")(lambda colors: (t.SetColors(colors),))


@verb("copy <original> , except [that] <spell_exception>", penalty=-1)
def copy_except(what: t.Ref, exceptions: Changes) -> t.Effect:
    return t.CopyOnStack(what, who=Subject(), exceptions=exceptions)


_NEW_TARGETS = "may choose [a] new target(s) for (the|that|their) (copy|copies) [they control]"


@rule("order", f"copy <original> [,] and you {_NEW_TARGETS}", penalty=-1)
def you_copy_and_retarget(what: t.Ref) -> t.Effect:
    return t.CopyOnStack(what, new_targets=True, who=YOU)


verb("copy <original> and may choose new targets for the copy they control")(
    lambda what: t.CopyOnStack(what, new_targets=True, who=Subject())
)
phrases("sentence", {f"(that player|each of those players) {_NEW_TARGETS}": Sentence("their new targets", None)})


@link("their new targets")
def _their_new_targets(passage: Passage, sentence: Sentence) -> Passage | None:
    *before, last = instructions(passage.parts[-1])
    if passage.open_branch or not isinstance(last, t.CopyOnStack) or last.who is YOU:
        return None
    return passage.with_last(steps(*before, last.but(new_targets=True)))


@rule("possible_targets", "<noun>")
def possible_permanents(noun: Noun) -> t.Filter | None:
    return noun.located() if noun.kind == "permanent" and not noun.plural else None


phrases("possible_targets", {"permanent or player": any_of(ON_FIELD, t.IsPlayer())})
phrases("those_targets", {"permanents and players": True})
rule("those_targets", "<types>")(lambda _: True)


@verb(
    "copy <original> for each other <possible_targets> [that] (the|that) spell could target ."
    " each copy targets a different one of those <those_targets>"
)
def copy_for_each_target(what: t.Ref, among: t.Filter, _: bool) -> t.Effect:
    return t.CopyForEachTarget(what, among, Subject())


# New targets


@rule("sentence", "the new target must be (a|an) <one_kind_of_target>")
def new_target_is(test: t.Filter) -> Sentence:
    return Sentence("new target", t.Each(test))


@link("new target")
def _new_target(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    return passage.with_last(last.but(to=sentence.effect)) if isinstance(last, t.Retarget) and not last.to else None
