"""Copying and retargeting what is on the stack, dividing among targets, and modes that depend on costs."""

from __future__ import annotations

from apnap.cards.grammar.abilities.costs import Costs
from apnap.cards.grammar.abilities.paragraphs import Abilities
from apnap.cards.grammar.binding.antecedents import UNNAMED_RESULTS
from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Subject
from apnap.cards.grammar.build import OPPONENT, all_of, any_of
from apnap.cards.grammar.instructions.sentences import LINKS, Passage, Sentence, whole_passage
from apnap.cards.grammar.instructions.verbs import verb
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.references import ANY_TARGET, Span
from apnap.cards.grammar.triggers.events import Party, Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find, rewrite
from apnap.model.tree import casting as c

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


@rule("objects", "<@> target <stacked>", penalty=1)
def target_on_the_stack(at: int, test: t.Filter) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, test), at)


same("original", "<objects>")
phrases("original", {"that ability": _THAT_ABILITY})
phrases("how_often", {"twice": 2})
same("how_often", "<number> times", "<multiplier>")


@verb("copy <original> [<how_often>]")
def copy(what: t.Ref, times: t.Amount | None) -> t.Effect:
    return c.CopyOnStack(what, 1 if times is None else times, who=Subject())


@verb("copy <original> and may choose [a] new target(s) for (the|that) copy")
def copy_and_retarget(what: t.Ref) -> t.Effect:
    return c.CopyOnStack(what, new_targets=True, who=Subject())


def _with_new_targets(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    copies = find(last, c.CopyOnStack)
    if not copies or any(each.who is not t.You() for each in copies):
        return None
    changed = rewrite(last, lambda node: node.but(new_targets=True) if node in copies else node)
    return passage.with_last(changed, passage.open_branch)


phrases("sentence", {"you may choose [a] new target(s) for (the|that) (copy|copies)": Sentence("new targets", None)})
LINKS["new targets"] = _with_new_targets
UNNAMED_RESULTS.add(c.CopyOnStack)


@rule("order", "change <=the|a> target of <objects> [to <object>]")
def change_target(which: str, what: t.Ref, to: t.Ref | None) -> t.Effect:
    return c.Retarget(what, "all" if which == "the" else "one", to)


@rule("order", "choose new targets for <objects>")
def choose_new_targets(what: t.Ref) -> t.Effect:
    return c.Retarget(what, "any")


# Abilities that trigger on the triggering of others (603.3b)


@rule(
    "event",
    "<party> entering [<=under an opponent's control>] causes a triggered ability [<=of that creature>] to trigger",
)
def causes_a_trigger(party: Party, theirs: str | None, own: str | None) -> Trigger | None:
    if party.kind != "permanent" or party.number != "a":
        return None
    subject = all_of(party.test, t.ControlledBy(t.Each(OPPONENT)) if theirs else None)
    return Trigger(
        (t.When(EventKind.TRIGGER, subject, tags=("entering", "own") if own else ("entering",)),), per="source"
    )


@rule("event", "the final chapter ability of <party> triggers")
def final_chapter_triggers(party: Party) -> Trigger | None:
    fits = party.kind == "permanent" and party.number == "a"
    return Trigger((t.When(EventKind.TRIGGER, party.test, tags=("final_chapter",)),)) if fits else None


@rule("instruction", "counter that ability unless its controller pays <mana_payment>", penalty=-1)
def tax_on_that_ability(costs: Costs) -> t.Effect:
    return t.MayPay(costs, otherwise=t.CounterSpell(_THAT_ABILITY), who=t.ControllerOf(_THAT_ABILITY))


# Dividing (601.2d)


@rule("sharers", "<@> <how_many> targets")
def any_targets(at: int, span: Span) -> t.Ref:
    return Mention(t.Target(UNNUMBERED, ANY_TARGET, *span), at, "many")


@rule("sharers", "<objects>")
def target_objects(what: t.Ref) -> t.Ref | None:
    return what if isinstance(what, Mention) and isinstance(what.ref, t.Target) else None


@rule("action", "deal(s) <count> damage divided as you choose among <sharers>")
@rule("action", "deal(s) damage equal to <amount> divided as you choose among <sharers>")
def divide_damage(total: t.Amount, among: t.Ref) -> t.Effect:
    return c.Divided(total, among, source=Subject())


@rule("order", "distribute <counters> among <sharers>")
def distribute(counters: tuple[str, t.Amount], among: t.Ref) -> t.Effect:
    return c.Divided(counters[1], among, counter=counters[0])


# Modes


@rule("priced_modes", "[<priced_modes>] (¶ +|•) <mana_payment> — <passage>")
def priced_mode(before: tuple[t.Effect, ...] | None, costs: Costs, passage: Passage) -> tuple[t.Effect, ...] | None:
    mode = whole_passage(passage)
    return (*(before or ()), c.PricedMode(costs, mode)) if mode else None


@rule("spell", "<=spree|tiered> <priced_modes>")
def spree(name: str, modes: tuple[t.Effect, ...]) -> Abilities:
    return (t.SpellEffect(t.Modal(modes, 1, len(modes) if name == "spree" else 1)),)


phrases(
    "more_modes",
    {
        "you may choose (both|two) [instead]": (1, 2),
        "choose both [instead]": (2, 2),
        "choose any number instead": (0, None),
        "choose one or more instead": (1, None),
    },
)


@rule("spell", "choose one . if <condition> [as you cast ~] , <more_modes> <modes>")
def more_modes_if(condition: t.Condition, span: tuple[int, int | None], modes: tuple[t.Effect, ...]) -> Abilities:
    return t.SpellEffect(t.Modal(modes)), c.MoreModes(condition, *span)
