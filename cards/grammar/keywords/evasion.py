"""Evasion keywords (509.1b) that stand for a restriction on blocking, and landwalk (702.14)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, ON_FIELD, THIS, Abilities, all_of, any_of
from apnap.cards.grammar.keywords.parts import keyword
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.statics.combat_restrictions import cannot_be_blocked, cannot_block
from apnap.model import tree as t
from apnap.model.mana import BASIC_LAND_TYPES, COLORS

_SHADOW = t.HasKeyword("shadow")
_SHARES_A_COLOR = any_of(*(all_of(t.IsColor(c), t.Satisfies(t.Fits(THIS, t.IsColor(c)))) for c in COLORS))

phrases("keyword", {f"{land}walk": (t.Keyword("landwalk", quality=t.IsType(land)),) for land in BASIC_LAND_TYPES})


def _evades_all_but(blockers: t.Filter) -> t.Ability:
    return t.Static(cannot_be_blocked(IS_THIS, all_of(ON_FIELD, t.Not(blockers))))


_EVASIONS: dict[str, Abilities] = {
    "fear": (_evades_all_but(any_of(t.IsType("artifact"), t.IsColor("B"))),),
    "horsemanship": (_evades_all_but(t.HasKeyword("horsemanship")),),
    "intimidate": (_evades_all_but(any_of(t.IsType("artifact"), _SHARES_A_COLOR)),),
    "shadow": (_evades_all_but(_SHADOW), t.Static(cannot_block(IS_THIS, all_of(ON_FIELD, t.Not(_SHADOW))))),
    "skulk": (t.Static(cannot_be_blocked(IS_THIS, t.Measures("power", ">", t.Stat("power", THIS)))),),
}
phrases("keyword", {name: keyword(name, *means) for name, means in _EVASIONS.items()})

phrases("walked", {"legendary": t.IsType("legendary"), "snow": t.IsType("snow"), "artifact": t.IsType("artifact")})
phrases("walked", {"nonbasic": t.Not(t.IsType("basic"))})
phrases("keyword", {"desertwalk": (t.Keyword("landwalk", quality=t.IsType("desert")),)})


@rule("keyword", f"<walked> <={'|'.join(f'{land}walk' for land in ('land', *BASIC_LAND_TYPES))}>")
def qualified_landwalk(quality: t.Filter, word: str) -> Abilities:
    return (t.Keyword("landwalk", quality=all_of(quality, t.IsType(word.removesuffix("walk")))),)
