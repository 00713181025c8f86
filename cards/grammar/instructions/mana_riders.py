"""What a later sentence says of mana just added: how it may be spent, and how long it lasts (106.6)."""

from __future__ import annotations

from apnap.cards.grammar.build import CAST, END_OF_TURN, Events
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.spells import narrowed
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until
from apnap.model.node import descendants

Riders = tuple[t.ManaRider, ...]
_SPELL = t.Role("subject")
_UNCOUNTERABLE = t.Apply(t.Forbid(t.When(EventKind.COUNTER, t.Is(_SPELL))), END_OF_TURN)


@rule("riders", "spend this mana only to <acts>")
def spend_only(uses: Events) -> Riders:
    return (t.SpendOnly(uses),)


@rule("riders", "spend this mana only to <acts> , and that spell can't be countered")
def spend_only_and_protect(uses: Events) -> Riders:
    return (t.SpendOnly(uses), t.IfSpent(CAST, _UNCOUNTERABLE))


@rule("riders", "this mana can't be spent to <acts>")
def never_spend(uses: Events) -> Riders:
    return (t.SpendOnly(uses, barred=True),)


phrases(
    "riders",
    {
        "until end of turn , (you|they) don't lose this mana as steps and phases end": (t.Lingers(Until.END_OF_TURN),),
        "you can't spend this mana to cast spells": (t.SpendOnly((CAST,), barred=True),),
        "until end of combat , you don't lose this mana as steps end": (t.Lingers(Until.END_OF_COMBAT),),
    },
)
phrases(
    "boon",
    {
        "(it|that spell) can't be countered": _UNCOUNTERABLE,
        "(it|that creature) gains haste": t.Apply(t.Modify(_SPELL, (t.Grant(t.Keyword("haste")),))),
        "(it|that creature) gains haste until end of turn": t.Apply(
            t.Modify(_SPELL, (t.Grant(t.Keyword("haste")),)), END_OF_TURN
        ),
    },
)


@rule("riders", "if [any of] (that|this) mana is spent (on|to cast) <spell_kinds> , <boon>")
def if_spent(test: t.Filter, effect: t.Effect) -> Riders:
    return (t.IfSpent(narrowed(CAST, test), effect),)


@rule("riders", "when (that mana is spent|you spend this mana) to cast <spell_kinds> , <clauses>")
def when_spent(test: t.Filter, effect: t.Effect) -> Riders | None:
    """Only what names nothing is allowed, since the pronouns of the ability around it do not know of the spell."""
    names_nothing = all(not isinstance(node, t.Ref) or node is t.You() for node in descendants(effect))
    return (t.IfSpent(narrowed(CAST, test), effect, triggers=True),) if names_nothing else None


@rule(
    "riders",
    "when that mana is spent to cast <spell_kinds> , copy that spell and you may choose new targets for the copy",
)
def copy_when_spent(test: t.Filter) -> Riders:
    return (t.IfSpent(narrowed(CAST, test), t.CopyOnStack(_SPELL, new_targets=True), triggers=True),)


rule("sentence", "<riders>")(lambda riders: Sentence("riders", riders))


@link("riders")
def _with_riders(passage: Passage, sentence: Sentence) -> Passage | None:
    adding = (t.AddMana, t.AddManaOfType, t.AddEachType)
    *before, adds = [any(isinstance(node, adding) for node in descendants(part, t.Ability)) for part in passage.parts]
    last = passage.parts[-1]
    if any(before) or not adds:
        return None
    if isinstance(last, t.WithRiders):
        return passage.with_last(last.but(riders=last.riders + sentence.effect))
    return passage.with_last(t.WithRiders(last, sentence.effect))
