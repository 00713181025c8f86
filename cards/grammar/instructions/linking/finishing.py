"""What can be settled only once all the sentences of an effect have been read."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import (
    Mention,
    PaidAmount,
    ThatMuch,
    ThoseTokens,
    WhereX,
    substitute,
)
from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import YOU, instructions, steps
from apnap.model import tree as t
from apnap.model.node import Node, descendants, find


def finished(said: tuple[t.Effect, ...]) -> t.Effect | None:
    parts = instructions(steps(*said))
    effect = steps(*(_lasting_x(part, parts[place + 1 :]) for place, part in enumerate(parts)))
    effect = _with_what_was_paid(effect)
    return None if any(map(_leads_nowhere, descendants(effect))) else _with_those_tokens(effect)


def _with_what_was_paid(effect: t.Effect) -> t.Effect:
    """After an offer to pay any amount, that is "that much": in what hangs on it, or else in the next step."""
    parts = list(instructions(effect))
    for place, part in enumerate(parts):
        for offer in (each for each in find(part, t.MayPay) if find(each, t.ChosenX, t.Effect)):
            parts[place] = substitute(parts[place], offer, substitute(offer, ThatMuch(), t.X()))
            if offer is part and offer.then is None:
                parts[place + 1 : place + 2] = substitute(tuple(parts[place + 1 : place + 2]), ThatMuch(), t.X())
            parts[place:] = substitute(tuple(parts[place:]), PaidAmount(), t.X())
    return steps(*parts)


def _with_those_tokens(effect: t.Effect) -> t.Effect:
    creations = find(effect, t.CreateTokens, t.Ability)
    described = {each.but(count=1, who=YOU) for each in creations if each.token is not ThoseTokens()}
    for model in described if len(described) == 1 else ():
        if isinstance(model.token, t.Face) and not model.exceptions and not find(model, Mention, t.Face):
            for more in (each for each in creations if each.token is ThoseTokens()):
                plain = t.CreateTokens(more.token)
                said = {name: value for name in more.fields if (value := getattr(more, name)) != getattr(plain, name)}
                effect = substitute(effect, more, model.but(**said))
    return effect


def _lasting_x(effect: t.Effect, later: tuple[t.Effect, ...]) -> t.Effect:
    goes_on = any(map(uses_x, later)) and not any(find(step, WhereX) for step in later)
    return effect.but(lasting=True) if isinstance(effect, WhereX) and goes_on else effect


def _leads_nowhere(node: Node) -> bool:
    is_idle = isinstance(node, t.MayPay) and not (node.then or node.otherwise or find(node, t.ChosenX))
    return is_idle or node is t.FlipCoin()
