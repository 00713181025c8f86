"""Modes (700.2), and those that depend on costs."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, TargetsApart, ThatMuch, substitute
from apnap.cards.grammar.build import Abilities, Costs, steps
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, go_on, whole_passage
from apnap.cards.grammar.instructions.tokens import described_token, token_with
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.model import tree as t
from apnap.model.node import descendants, find

_ALL_MODES = 0
Bought = tuple[tuple[int, t.Effect], ...]  # modes, each after its price in pawprints
phrases(
    "modes_to_choose",
    {
        "choose one": t.Modal(()),
        "choose two": t.Modal((), 2, 2),
        "choose three": t.Modal((), 3, 3),
        "choose one or both": t.Modal((), 1, 2),
        "choose one or more": t.Modal((), 1, _ALL_MODES),
        "choose one that hasn't been chosen": t.Modal((), fresh=True),
        "choose one that hasn't been chosen this turn": t.QualifiedModal((), fresh=True, each_turn=True),
        "choose one at random": t.QualifiedModal((), at_random=True),
        "choose up to x": t.QualifiedModal((), 0, _ALL_MODES, limit=t.X()),
        "choose up to that many": t.QualifiedModal((), 0, _ALL_MODES, limit=ThatMuch()),
        "you may choose two": t.QualifiedModal((), 2, 2, or_none=True),
        "choose any number": t.Modal((), 0, _ALL_MODES),
    },
)


rule("modes_to_choose", "choose up to <integer>")(lambda most: t.Modal((), 0, most) if most else None)
_REPEATS = "you may choose the same mode more than once"


@rule("modes_to_choose", f"<modes_to_choose> . {_REPEATS}")
def repeatable(modal: t.Modal) -> t.Modal | None:
    return modal.but(repeat=True) if modal.most != _ALL_MODES else None


@rule("modes_to_choose", "choose one . if <condition> , you may choose (both|two) instead", penalty=1)
def both_if(condition: t.Condition) -> t.Modal:
    return t.QualifiedModal((), 1, 2, only_one_unless=condition)


@rule("modes", "[<modes>] • <passage>")
def another_mode(before: tuple[t.Effect, ...] | None, passage: Passage) -> tuple[t.Effect, ...] | None:
    mode = whole_passage(passage)
    return (*(before or ()), mode) if mode else None


same("effect", "<modal>")


@rule("modal", "<modes_to_choose> [—] <modes>")
def modal_effect(modal: t.Modal, modes: tuple[t.Effect, ...]) -> t.Modal:
    return modal.but(modes=modes, most=modal.most or len(modes))


@rule("modal", "<modes_to_choose> . each mode must target a different player <modes>")
def for_different_players(modal: t.Modal, modes: tuple[t.Effect, ...]) -> t.Effect | None:
    targets = [set(find(mode, t.Target, t.Ability)) for mode in modes]
    if modal.repeat or any(len(own) != 1 or not find(next(iter(own)), t.IsPlayer) for own in targets):
        return None
    return TargetsApart(modal_effect(modal, modes))


@rule("modal", "an opponent chooses one — <modes>")
def opponent_chooses(modes: tuple[t.Effect, ...]) -> t.Effect | None:
    """With no other player named, "that player" is the one who chose."""
    modal = t.QualifiedModal(modes, by_opponent=True)
    if any(isinstance(node, t.IsPlayer | t.ControllerOf | t.OwnerOf) for node in descendants(modal)):
        return None
    for pronoun in find(modal, Pronoun):
        if pronoun.noun == "player":
            modal = substitute(modal, pronoun, t.Role("chooser of modes"))
    return modal


@rule("token_modes", "[<token_modes>] • <pt> [<colors>] <type_names> [with <granted>]")
def token_mode(
    before: tuple[t.Face, ...] | None,
    size: tuple[t.Amount, t.Amount],
    colors: str | None,
    names: tuple[str, ...],
    abilities: Abilities | None,
) -> tuple[t.Face, ...] | None:
    token = described_token(None, size, colors or "", (*names, "creature"))
    return (*(before or ()), token_with(token, abilities or ())) if token else None


@rule("modal", "<modes_to_choose> . create a [<colors>] creature token with those characteristics <token_modes>")
def token_of_those_characteristics(modal: t.Modal, colors: str | None, tokens: tuple[t.Face, ...]) -> t.Effect | None:
    if any(bool(token.colors) == bool(colors) for token in tokens) or modal.most != 1:
        return None
    return modal_effect(modal, tuple(t.CreateTokens(token.but(colors=colors or token.colors)) for token in tokens))


rule("pawprints", "[<pawprints>] {p}")(lambda before: (before or 0) + 1)


@rule("bought_modes", "[<bought_modes>] ¶ <pawprints> — <passage>")
def bought_mode(before: Bought | None, price: int, passage: Passage) -> Bought | None:
    mode = whole_passage(passage)
    return (*(before or ()), (price, mode)) if mode else None


@rule("modal", f"choose up to <integer> {{p}} worth of modes . {_REPEATS} <bought_modes>")
def worth_of_modes(most: int, bought: Bought) -> t.Effect:
    prices, modes = zip(*bought, strict=True)
    return t.QualifiedModal(modes, 0, most, repeat=True, prices=prices)


@rule("spell", "<modal> ¶ <paragraphs>")
def modes_and_then(modal: t.Effect, rest: Passage) -> Abilities | None:
    """What follows the last mode in a paragraph of its own is no part of it."""
    effect = whole_passage(rest)
    return (t.SpellEffect(steps(modal, effect)),) if effect else None


@rule("ability", "<costs> : <modes_to_choose> . <activation_rule> <modes>")
def modes_with_a_rule(
    costs: Costs, modal: t.Modal, settings: tuple[tuple[str, object], ...], modes: tuple[t.Effect, ...]
) -> Abilities:
    return (t.Activated(costs, modal_effect(modal, modes)).but(**dict(settings)),)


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


@rule("effect", "<passage> . <modal>", penalty=1)
def modes_after(passage: Passage, modal: t.Effect) -> t.Effect | None:
    """Wherever they stand, modes are chosen as the spell or ability is put on the stack (700.2a-b)."""
    whole = None if passage.open_branch else go_on(passage, Sentence("plain", modal))
    return whole and whole_passage(whole)


@rule("effect", "<passage> . if you do , <modal>")
def modes_if_you_do(passage: Passage, modal: t.Effect) -> t.Effect | None:
    whole = go_on(passage, Sentence("did", modal))
    return whole and whole_passage(whole)


phrases("modes_to_choose", {"choose four": t.Modal((), 4, 4), "choose five": t.Modal((), 5, 5)})
