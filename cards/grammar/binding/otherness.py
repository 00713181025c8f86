"""What "other" and "another" set aside."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.cards.grammar.binding.antecedents import Antecedent, Standing, called, nouns_of
from apnap.cards.grammar.binding.placeholders import Mention, WhereX, is_single
from apnap.cards.grammar.build import THIS
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants
from apnap.model.types import CARD_TYPES

if TYPE_CHECKING:
    from apnap.cards.grammar.binding.discourse import Discourse

UNCLEAR = '"other" could mean other than more than one thing'

_ATTACHABLE = frozenset({"artifact", "aura", "enchantment", "equipment"})
_SINGLES_OUT = frozenset({"chosen", "discarded", "moved", "revealed", "sacrificed"})
_CREATED = t.ThisWay("created")


def other_than(said: Discourse, noun: Node | None) -> t.Ref:
    nouns = nouns_of(noun) - {"object"} if noun else frozenset()
    if nouns == {"player"}:
        return _other_than_which_player(said)
    if (singled_out := _singled_out(said, nouns)) is not None:
        return singled_out
    if "spell" in nouns and not any("spell" in a.nouns for a in said.known) and said.in_spell:
        return THIS
    permanents = [a for a in said.known if "permanent" in a.nouns and not a.plural]
    meanings = {a.meaning for a in permanents}
    if not said.in_spell and meanings <= {THIS, t.ThisWay("sacrificed")}:
        return THIS
    if said.in_spell and len(meanings) == 1 and isinstance(only := permanents[0].meaning, t.Targeted | t.ThisWay):
        return only
    if meanings == {t.Host()} and all("creature" in a.nouns for a in permanents):
        if nouns == {"permanent", "creature"}:
            return t.Host()
        if "creature" not in nouns and nouns & _ATTACHABLE:
            return THIS
    in_a_graveyard = noun is not None and t.InZone(Zone.GRAVEYARD) in descendants(noun, t.Ref)
    if in_a_graveyard and meanings == {t.Role("subject")} and all("departed" in a.called for a in permanents):
        return t.Role("subject")  # the card that it has become
    is_exiled = noun is not None and t.ExiledWithThis() in descendants(noun)
    if is_exiled and meanings == {t.Role("subject")} and any("card" in a.nouns for a in permanents):
        return t.Role("subject")
    if noun is not None and nouns.isdisjoint({"card", "spell"}) and (found := _by_its_kind(said, noun, permanents)):
        return found
    raise Refusal(UNCLEAR)


def _other_than_which_player(said: Discourse) -> t.Ref:
    players = {a.meaning for a in said.known if "player" in a.nouns and not a.plural}
    if players - {t.Role("player")}:
        raise Refusal(UNCLEAR)
    return t.Role("player") if players else t.You()


def _singled_out(said: Discourse, nouns: frozenset[str]) -> t.Ref | None:
    """After some things have been chosen or moved, the others are the others than those, not than the source."""
    kinds = nouns & {"card", "permanent"}
    earlier = [a for a in said.known if a.instruction < said.instruction and a.nouns & kinds]
    meanings = {a.meaning for a in earlier if a.plural or "card" in kinds} - said.paid_with
    if t.ThisWay("chosen") in meanings and len(meanings) == 1:
        return t.ThisWay("chosen")
    if "card" in kinds and meanings == {t.ThisWay("moved")}:
        return THIS if any(isinstance(outer, t.Cost) for outer in said.enclosing) else t.ThisWay("moved")
    if "card" in kinds and meanings == {t.ThisWay("sacrificed")} and said.in_spell:
        return t.Those(t.ThisWay("sacrificed"), t.ControlledBy(t.You()))
    if any(isinstance(meaning, t.ThisWay) and meaning.verb in _SINGLES_OUT for meaning in meanings):
        raise Refusal(UNCLEAR)
    return None


def _by_its_kind(said: Discourse, noun: Node, permanents: list[Antecedent]) -> t.Ref | None:
    """ "Another Elf" presupposes a first one. Where that is not the source, `checks.pronouns` sees to it that the
    source is no Elf."""
    kind = called(noun)
    if _is_counted_for_each(said, kind):
        return t.Candidate()
    rivals = [a for a in permanents if not _is_of_another_kind(a, kind) and "departed" not in a.called]
    if said.other_than_this:  # a group that left out the source is not what a later phrase leaves out
        rivals = [a for a in rivals if a.standing != Standing.ONE_OF_EACH]
    groups = {a.meaning for a in said.known if a.plural and "permanent" in a.nouns}
    if not rivals and not said.in_spell:
        return None if _CREATED in groups else THIS
    if not rivals:
        return _CREATED if groups == {_CREATED} else None
    if any(isinstance(outer, t.Replace) for outer in said.enclosing):
        return None  # its event has not happened when a target is chosen
    own = [a for a in rivals if a.instruction == said.instruction]
    if own and any(isinstance(outer, t.Together) for outer in said.enclosing):
        rivals = own  # "A and each other creature"
    elif rivals[-1].meaning is t.ThisWay("chosen"):
        rivals = [a for a in rivals if a.meaning is not _CREATED]
    first = rivals[-1].meaning
    is_named = isinstance(first, t.Targeted) or first in (t.Role("subject"), t.ThisWay("chosen"), t.Host())
    is_alone = all(a.meaning is first for a in rivals)
    return first if is_named and is_alone and isinstance(first, t.Ref) and kind <= rivals[-1].nouns else None


def _is_of_another_kind(a: Antecedent, kind: frozenset[str]) -> bool:
    """Whether it was not called by the subtype or supertype, or was called by other types altogether."""
    narrower = kind - CARD_TYPES - {"token"}
    if not a.called - {"host", "token", "attacker"}:
        return False
    return narrower.isdisjoint(a.nouns) if narrower else bool(kind & CARD_TYPES) and kind.isdisjoint(a.nouns)


def _is_counted_for_each(said: Discourse, kind: frozenset[str]) -> bool:
    """In "each Elf gets +1/+1 for each other Elf", each leaves out itself."""
    if not any(isinstance(outer, t.Count) for outer in said.enclosing):
        return False
    holder = next((outer for outer in reversed(said.enclosing) if isinstance(outer, t.Modify | WhereX)), None)
    if not isinstance(holder, t.Modify) or not isinstance(holder.what, Mention) or is_single(holder.what):
        return False
    counted_here = any(outer in descendants(change) for outer in said.enclosing for change in holder.changes)
    return counted_here and isinstance(holder.what.ref, t.Each) and kind <= nouns_of(holder.what)
