"""A keyword must be known, and must suit the card that has it or grants it."""

from __future__ import annotations

import re

from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import NESTED
from apnap.cards.grammar.parser import Refusal
from apnap.model import digital
from apnap.model import tree as t
from apnap.model.node import descendants, find

_PRONOUN = re.compile(r"\b(that|those|it|its|they|them|their)\b", re.IGNORECASE)

# One part of these works where the card was and another where it goes, which a grant would have to follow (400.7g).
_ACROSS_ZONES = (
    *("awaken", "bestow", "blitz", "cleave", "dash", "evoke", "gift", "impending", "madness", "offering"),
    *("offspring", "squad", "sunburst"),
)
_OF_SPELLS = ("awaken", "cipher", "cleave", "epic", "overload", "paradigm", "splice")


def keywords_are_known(ability: t.Ability, face: t.Face) -> None:
    for keyword in find(ability, t.Keyword):
        if not keyword.means and keyword.name not in t.NATIVE_KEYWORDS:
            raise Refusal(f"{keyword.name} is not modelled")


def perpetual_changes_are_clear(ability: t.Ability, face: t.Face) -> None:
    """The engine would refuse such a change in every game that has the card."""
    if find(ability, t.Perpetually) and any(map(digital.blurs_perpetual_changes, descendants(face))):
        raise Refusal("a perpetual change on a card that also copies or hides something is not modelled")


def auras_enchant(ability: t.Ability, face: t.Face) -> None:
    attaches = {"aura", "equipment"}.intersection(face.subtypes) or has_keyword(face, "bestow")
    attaches = attaches or any(each.what is t.This() and _makes_attachable(each) for each in find(face, t.Modify))
    if t.Host() in descendants(ability, NESTED) and not attaches:
        raise Refusal("only an Aura or Equipment is attached to something")


def _makes_attachable(effect: t.Modify) -> bool:
    names = {name for each in effect.changes if isinstance(each, t.AddTypes | t.SetTypes) for name in each.names}
    return not names.isdisjoint({"aura", "equipment"})


def has_keyword(face: t.Face, keyword: str) -> bool:
    return any(isinstance(each, t.Keyword) and each.name == keyword for each in face.abilities)


def _refuse_what_is_not_done(ability: t.Ability) -> None:
    """Votes, and what a keyword action was done to, need an instruction of the same ability."""
    votes = find(ability, t.Vote)
    if any(isinstance(part, t.Votes | t.VotesFor | t.MostVoted) for part in descendants(ability)):
        words = {each.word for each in find(ability, t.Votes)} - {None}
        if len(votes) != 1 or not words.issubset(votes[0].words) or (votes[0].words and find(ability, t.MostVoted)):
            raise Refusal("it is not clear which vote is meant")
    labels = {each.label for each in find(ability, t.Labelled)}
    for name in ("amassed army", "blighted creature", "exploited creature"):
        if t.Role(name) in descendants(ability) and name not in labels:
            raise Refusal(f"it is not clear which is the {name}")


def spell_keywords_fit(ability: t.Ability, face: t.Face) -> None:
    _refuse_what_is_not_done(ability)
    if any(t.PairedWith(t.Candidate()) in descendants(each.condition) for each in find(ability, t.If)):
        raise Refusal("it is not clear which of the pair is meant")
    is_spell = "instant" in face.types or "sorcery" in face.types
    if isinstance(ability, t.Keyword) and ability.name in _OF_SPELLS and not is_spell:
        raise Refusal(f"{ability.name} on a permanent is not modelled")
    if find(ability, t.ActivatedX) and not any(
        uses_x(each) for each in find(face, t.Keyword) if each.name == "cycling"
    ):
        raise Refusal("nothing defines X")
    if has_keyword(face, "overload") and isinstance(ability, t.SpellEffect):
        readers = [node for node in descendants(ability) if isinstance(node, t.ControllerOf | t.OwnerOf | t.Stat)]
        if any(find(node, t.Targeted) or find(node, t.Target) for node in readers):
            raise Refusal("what an overloaded spell would read of each object is not modelled")


def grants_outlast_casting(ability: t.Ability, face: t.Face) -> None:
    for grant in find(ability, t.Grant):
        if isinstance(grant.ability, t.Keyword) and grant.ability.name in _ACROSS_ZONES:
            raise Refusal(f"granting {grant.ability.name} is not modelled")


def check_overloading(text: str, ability: t.Ability, face: t.Face) -> None:
    """A rule about "each creature" covers those that come later, and one about "that creature" does not (611.2c).
    A tree does not tell a second verb of the one from a pronoun for the other."""
    if has_keyword(face, "overload") and isinstance(ability, t.SpellEffect) and _PRONOUN.search(text):
        lasting = [each.effect for each in find(ability, t.Apply) if not isinstance(each.effect, t.Modify)]
        if any(find(effect, t.Targeted) for effect in lasting):
            raise Refusal("a lasting rule about what an overloaded spell has affected is not modelled")
