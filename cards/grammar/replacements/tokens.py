"""More or other tokens than would be created."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_YOU, Effects
from apnap.cards.grammar.parser import parse, rule, same
from apnap.cards.grammar.replacements.instead import replacing
from apnap.model import tree as t
from apnap.model.enums import EventKind

_TOKENS = t.When(EventKind.CREATE_TOKENS, player=IS_YOU)


@rule(
    "statement",
    "if an effect would create one or more tokens under your control , it creates <adjusted> of those tokens instead",
)
def more_tokens_from_effects(how: t.Replacement) -> Effects:
    return replacing(_TOKENS.but(tags=("effect",)), how)


@rule("statement", "if one or more tokens would be created under your control , <token_change> are created instead")
def more_tokens(how: t.Replacement) -> Effects:
    return replacing(_TOKENS, how)


same("token_change", "<adjusted> of those tokens")
rule("token_change", "those tokens plus that many <token>")(lambda token: t.AlsoCreate(token, t.EventAmount()))
rule("token_change", "those tokens plus (a|an additional) <token>")(lambda token: t.AlsoCreate(token, 1))

same("created_instead", "(instead create <token_change>|create <token_change> instead)")
rule("statement", "if you would create one or more tokens , <created_instead>")(lambda how: replacing(_TOKENS, how))


@rule("statement", "if one or more tokens would be created , <token_change> are created instead")
def everyones_tokens(how: t.Replacement) -> Effects:
    return replacing(t.When(EventKind.CREATE_TOKENS), how)


@rule(
    "statement", "if one or more <type> tokens would be created under your control , <token_change> are created instead"
)
@rule("statement", "if you would create one or more <type> tokens , <created_instead>")
def more_of_a_type(name: str, how: t.Replacement) -> Effects | None:
    if isinstance(how, t.Scale):
        return replacing(_TOKENS.but(detail=name), t.ScaleTokens((name,), how.factor))
    if isinstance(how, t.AlsoCreate) and how.count == 1:
        return replacing(_TOKENS.but(detail=name), t.OneMoreToken(how.token))
    return None


@rule(
    "statement",
    "if one or more <type> tokens would be created under your control , that many <token> are created instead",
)
def other_tokens(name: str, token: object) -> Effects | None:
    return replacing(_TOKENS.but(detail=name), t.SwapTokens((name,), (token,))) if isinstance(token, t.Face) else None


@rule("statement", "if you would create a <type> , <type> , or <type> token , instead create one of each")
def one_of_each(*names: str) -> Effects | None:
    tokens = tuple(token for name in names for token in parse("token", (name, "token")) if isinstance(token, t.Face))
    return replacing(_TOKENS.but(detail=" ".join(names)), t.SwapTokens(names, tokens)) if len(tokens) == 3 else None
