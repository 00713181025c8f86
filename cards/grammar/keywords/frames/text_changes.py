"""Changing words in a text (612)."""

from __future__ import annotations

from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t
from apnap.model.types import CREATURE_TYPES

phrases("word_kind", {kind: kind for kind in ("color word", "basic land type", "creature type")})
rule("word_kinds", "one <word_kind> with another [or one <word_kind> with another]")(
    lambda *kinds: tuple(filter(None, kinds))
)


@rule("order", "change the text of <object> by replacing all instances of <word_kinds> [<=until end of turn>]")
def change_text(what: t.Ref, kinds: tuple[str, ...], until: str | None) -> t.Effect:
    return t.ChangeText(what, kinds, for_this_turn=bool(until))


@rule("order", "change the text of <object> by replacing all instances of one creature type with <type>")
def change_to(what: t.Ref, name: str) -> t.Effect | None:
    return t.ChangeText(what, ("creature type",), to=name) if name in CREATURE_TYPES else None


@rule("instruction", "<order> . the new creature type can't be <type>")
def change_but_not_to(effect: t.Effect, name: str) -> t.Effect | None:
    return effect.but(never_to=name) if isinstance(effect, t.ChangeText) else None
