"""Keywords whose meaning depends on the rest of their card: gift (702.174b) and cleave (702.148)."""

from __future__ import annotations

import re

from apnap.cards.grammar.build import Abilities, entering
from apnap.cards.grammar.lines import compile_line
from apnap.cards.grammar.phrases.how_cast import was_paid
from apnap.model import tree as t
from apnap.model.card import Blocker
from apnap.model.node import Node, find, rewrite

_BRACKETED = re.compile(r" ?\[[^]]*\]")
_SLOTS = 10  # more than one text of a spell has targets


def on_a_permanent(ability: t.Ability) -> t.Ability:
    """There a gift is given by a trigger."""
    match ability:
        case t.Keyword(name="gift", means=(promise, t.SpellEffect(effect=t.If() as gift))):
            return ability.but(means=(promise, t.Triggered((entering(),), gift.then, gift.condition)))
    return ability


def _tidied(text: str) -> str:
    text = re.sub(r"\.(?= ¶|$)", "", text)
    return " ¶ ".join(filter(None, (part.strip() for part in text.split("¶"))))


def _shifted(node: Node) -> Node:
    if isinstance(node, t.Target):
        return node.but(slot=node.slot + _SLOTS, other_than=tuple(slot + _SLOTS for slot in node.other_than))
    return t.Targeted(node.slot + _SLOTS) if isinstance(node, t.Targeted) else node


def cleaving(text: str) -> Abilities | Blocker:
    """The instructions of a spell, with the words in brackets and without them. Each text has targets of its own."""
    texts = (_BRACKETED.sub("", text), text.replace("[", "").replace("]", ""))
    results = [compile_line(_tidied(each), "spell") for each in texts]
    match results:
        case [(t.SpellEffect(effect=cleft),), (t.SpellEffect(effect=whole),)] if not find(whole, t.Modal):
            return (t.SpellEffect(t.If(was_paid("cleave"), rewrite(cleft, _shifted), whole)),)
    return next(
        (each for each in results if isinstance(each, Blocker)), Blocker(text, "cleaving modes is not modelled")
    )
