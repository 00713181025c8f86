"""Separating objects into two piles, and choosing one of them (700.3)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Subject, is_single
from apnap.cards.grammar.build import OPPONENT, steps
from apnap.cards.grammar.instructions.zone_changes import exile
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t


@verb("separate <objects> into (two piles|a face-down pile and a face-up pile)", penalty=2)
def separate(what: t.Ref) -> t.Effect | None:
    """Which pile is face down limits nobody's choice, since players are taken to know everything."""
    return None if is_single(what) else t.Separate(what, Subject())


verb("choose one of (those|the) piles")(lambda: t.Select(t.PickedPile(Subject())))

rule("pile", "<@> (that|the chosen) pile")(lambda at: Mention(t.CHOSEN_PILE, at, "many", "card"))
rule("pile", "the pile of <player's> choice")(t.PickedPile)
phrases(
    "pile", {"one pile": t.PickedPile(Subject()), "the pile of an opponent's choice": t.PickedPile(t.Chosen(OPPONENT))}
)
same("pile", "all (cards|creatures|permanents) (in|from) <pile>")
same("objects", "<pile>")


@verb("put <pile> <destination> and the (other|rest) <destination>", penalty=-1)
def put_each_pile(pile: t.Ref, here: t.Move, there: t.Move) -> t.Effect:
    return t.AtOnce((here.but(what=pile), there.but(what=t.OTHER_PILE)))


@verb("exile <pile> and return the other <destination>")
def exile_one_pile(pile: t.Ref, there: t.Move) -> t.Effect:
    return steps(exile(pile), there.but(what=t.OTHER_PILE))
