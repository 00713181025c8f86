"""Countering, copying and retargeting what is on the stack."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    UNNUMBERED,
    Earlier,
    Mention,
    Pronoun,
    Subject,
    is_single,
    substitute,
)
from apnap.cards.grammar.build import THIS, Costs, all_of, any_of, instructions, steps
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import find, rewrite

_ON_STACK = t.InZone(Zone.STACK)
_THAT_ABILITY = t.Role("source")
_ACTIVATED, _TRIGGERED = t.Status("activated_ability"), t.Status("triggered_ability")
phrases(
    "stacked",
    {
        "spell or ability": _ON_STACK,
        "spell , activated ability , or triggered ability": _ON_STACK,
        "activated ability": all_of(_ON_STACK, _ACTIVATED),
        "triggered ability": all_of(_ON_STACK, _TRIGGERED),
        "activated or triggered ability": all_of(_ON_STACK, t.Status("ability")),
        "instant spell , sorcery spell , activated ability , or triggered ability": all_of(
            _ON_STACK, any_of(t.IsType("instant"), t.IsType("sorcery"), t.Status("ability"))
        ),
    },
)
rule("stacked", "<stacked> (<control>|<aiming>)")(all_of)
phrases("stack_kind", {"activated ability": _ACTIVATED, "triggered ability": _TRIGGERED})


@rule("stack_kind", "<described>")
def kind_of_spell(noun: Noun) -> t.Filter | None:
    return all_of(t.Status("spell"), *noun.tests) if noun.kind == "spell" and not noun.plural else None


@rule("stacked", "<stack_kind> or <stack_kind>", "<stack_kind> , <stack_kind> , or <stack_kind>", penalty=2)
def spell_or_ability_of_a_kind(*kinds: t.Filter) -> t.Filter | None:
    return all_of(_ON_STACK, any_of(*kinds)) if {_ACTIVATED, _TRIGGERED}.intersection(kinds) else None


@rule("stacked", "<stacked> from <=a|an|another> <noun>")
def from_a_source(test: t.Filter, article: str, noun: Noun) -> t.Filter | None:
    source = noun.that(t.Not(t.Is(THIS))) if article == "another" else noun
    described = source.located() if noun.kind in ("source", "permanent") and not noun.plural else None
    return described and all_of(test, t.AbilityOf(described))


@rule("objects", "<@> up to one target <stacked>", penalty=1)
def up_to_one_on_the_stack(at: int, test: t.Filter) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, test, 0), at)


@rule("objects", "<@> all [<=activated and triggered>] abilities <control>")
def all_abilities(at: int, _: str | None, control: t.Filter) -> t.Ref:
    return Mention(t.Each(all_of(_ON_STACK, t.Status("ability"), control)), at, "many")


@rule("objects", "<@> each spell and ability <control>")
def each_on_the_stack(at: int, control: t.Filter) -> t.Ref:
    return Mention(t.Each(all_of(_ON_STACK, control)), at, "each")


phrases("order", {"counter that spell or ability": t.CounterSpell(_THAT_ABILITY)})


@rule("player", "<@> that spell or ability 's controller")
def its_controller(at: int) -> t.Ref:
    return Mention(t.ControllerOf(_THAT_ABILITY), at)


@rule("objects", "<@> target <stacked>", penalty=1)
def target_on_the_stack(at: int, test: t.Filter) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, test), at)


same("original", "<objects>")
phrases("original", {"that ability": _THAT_ABILITY})
phrases("how_often", {"twice": 2})
same("how_often", "<number> times", "<multiplier>")


@verb("copy <original> [<how_often>]")
def copy(what: t.Ref, times: t.Amount | None) -> t.Effect:
    return t.CopyOnStack(what, 1 if times is None else times, who=Subject())


@verb("copy <original> and may choose [a] new target(s) for (the|that) copy")
def copy_and_retarget(what: t.Ref) -> t.Effect:
    return t.CopyOnStack(what, new_targets=True, who=Subject())


@link("new targets")
def _with_new_targets(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    copies = find(last, t.CopyOnStack)
    if not copies or any(each.who is not t.You() for each in copies):
        return None
    changed = rewrite(last, lambda node: node.but(new_targets=True) if node in copies else node)
    return passage.with_last(changed, passage.open_branch)


phrases("sentence", {"you may choose [a] new target(s) for (the|that) (copy|copies)": Sentence("new targets", None)})


@rule("order", "change <=the|a> target(s) of <objects> [to <object>]")
def change_target(which: str, what: t.Ref, to: t.Ref | None) -> t.Effect:
    return t.Retarget(what, "all" if which == "the" else "one", to)


@rule("order", "change any targets of <objects>")
@rule("order", "choose new targets for <objects>")
def choose_new_targets(what: t.Ref) -> t.Effect:
    return t.Retarget(what, "any")


@rule("sentence", "the copy targets <object>")
def copy_targets(what: t.Ref) -> Sentence | None:
    return Sentence("aimed", what) if is_single(what) else None


@link("aimed")
def _aimed(passage: Passage, sentence: Sentence) -> Passage | None:
    *before, last = instructions(passage.parts[-1])
    if not isinstance(last, t.CopyOnStack) or last.new_targets or last.times != 1:
        return None
    return passage.with_last(steps(*before, last.but(aimed_at=sentence.effect)))


@rule("objects", "<@> target <=activated|triggered|activated or triggered> ability")
def target_ability(at: int, kind: str) -> t.Ref:
    status = t.Status("ability" if " or " in kind else f"{kind}_ability")
    return Mention(t.Target(UNNUMBERED, all_of(t.InZone(Zone.STACK), status)), at)


# Countering

phrases("tally", {"spell and ability countered this way": t.Count(Earlier("countered"))})


@rule("instruction", "counter that [spell or] ability unless (its controller|that player) pays <payment>", penalty=-1)
def tax_on_that_ability(costs: Costs) -> t.Effect:
    return t.MayPay(costs, otherwise=t.CounterSpell(_THAT_ABILITY), who=t.ControllerOf(_THAT_ABILITY))


@rule("sentence", "if (that|the) spell is countered this way , <countered_to> instead of <the_usual_place>")
def countered_elsewhere(move: t.Move, _: bool) -> Sentence:
    return Sentence("countered elsewhere", move)


phrases("countered_to", {"exile it": t.Move(t.Candidate(), Zone.EXILE)})
same("countered_to", "put it <destination>")
phrases("the_usual_place", {"[putting it] into (its owner's|that player's) graveyard": True})


@link("countered elsewhere")
def _countered_elsewhere(passage: Passage, sentence: Sentence) -> Passage | None:
    last, move = passage.parts[-1], sentence.effect
    found = find(last, t.CounterSpell)
    if len(found) != 1 or move.to == Zone.BATTLEFIELD:
        return None
    return passage.with_last(substitute(last, found[0], found[0].but(to=move.to, position=move.position)))


_COUNTERED_SOURCE = t.SourceOf(t.ThisWay("countered"))
phrases("whose_ability", {"a permanent's ability": t.IsObject()})
rule("whose_ability", "an ability of (a|an) <noun>")(lambda noun: noun.anywhere() if noun.kind == "permanent" else None)


@rule("sentence", "if <whose_ability> is countered this way , <clause>")
def if_its_ability_is_countered(test: t.Filter, effect: t.Effect) -> Sentence | None:
    pronouns = set(find(effect, Pronoun))
    if [pronoun.noun for pronoun in pronouns] != ["permanent"]:
        return None
    return Sentence("if", substitute(effect, pronouns.pop(), _COUNTERED_SOURCE), t.Fits(_COUNTERED_SOURCE, test))


@rule("player", "<@> that ability 's controller")
def abilitys_controller(at: int) -> t.Ref:
    return Mention(t.ControllerOf(Pronoun("object", at)), at)
