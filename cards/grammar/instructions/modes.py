"""Modes (700.2), and those that depend on costs."""

from __future__ import annotations

from apnap.cards.grammar.build import Abilities, Costs
from apnap.cards.grammar.instructions.sentences import Passage, whole_passage
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.model import tree as t

_ALL_MODES = 0
phrases(
    "modes_to_choose",
    {
        "choose one": t.Modal(()),
        "choose two": t.Modal((), 2, 2),
        "choose three": t.Modal((), 3, 3),
        "choose up to one": t.Modal((), 0, 1),
        "choose up to two": t.Modal((), 0, 2),
        "choose one or both": t.Modal((), 1, 2),
        "choose one or more": t.Modal((), 1, _ALL_MODES),
        "choose one that hasn't been chosen": t.Modal((), fresh=True),
    },
)


@rule("modes_to_choose", "<modes_to_choose> . you may choose the same mode more than once")
def repeatable(modal: t.Modal) -> t.Modal:
    return modal.but(repeat=True)


@rule("modes", "[<modes>] • <passage>")
def another_mode(before: tuple[t.Effect, ...] | None, passage: Passage) -> tuple[t.Effect, ...] | None:
    mode = whole_passage(passage)
    return (*(before or ()), mode) if mode else None


same("effect", "<modal>")


@rule("modal", "<modes_to_choose> [—] <modes>")
def modal_effect(modal: t.Modal, modes: tuple[t.Effect, ...]) -> t.Effect:
    return modal.but(modes=modes, most=modal.most or len(modes))


@rule("priced_modes", "[<priced_modes>] (¶ +|•) <mana_payment> — <passage>")
def priced_mode(before: tuple[t.Effect, ...] | None, costs: Costs, passage: Passage) -> tuple[t.Effect, ...] | None:
    mode = whole_passage(passage)
    return (*(before or ()), t.PricedMode(costs, mode)) if mode else None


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
    return t.SpellEffect(t.Modal(modes)), t.MoreModes(condition, *span)
