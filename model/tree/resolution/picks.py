"""How a `Target` or a `Chosen` is picked, where that is not by one player all at once; and choices that are not of
objects."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING
from apnap.model.tree.base import Amount, Condition, Effect, Filter, Quantity, Ref
from apnap.model.tree.effects import Modal
from apnap.model.tree.refs import You


class Manner(Filter):
    """Among the conjuncts of a `Target` or a `Chosen`, it says how the choice is made. Everything fits it."""


class OneForEach(Manner, reads=EVERYTHING):
    """One is picked for each of the players, who is `PlayerInQuestion` to the rest of the filter."""

    english: ClassVar[str] = "(no more than one for each of {who}[, and no fewer{required:?}])"
    who: Ref
    required: bool = False


class OneOfEachKind(Manner, reads=EVERYTHING):
    """One is picked for each of the kinds. With `apart` none serves twice, and as many kinds are served as can be."""

    english: ClassVar[str] = "(one each of: {kinds}[, all different{apart:?}])"
    kinds: tuple[Filter, ...]
    apart: bool = False


class AimedBy(Manner, reads=EVERYTHING):
    """This player chooses the target (601.7), and is `PlayerInQuestion` to the rest of the filter."""

    english: ClassVar[str] = "of the choice of {who}"
    who: Ref


class AimedAtRandom(Manner, reads=EVERYTHING):
    english: ClassVar[str] = "chosen at random"


class PlayerInQuestion(Ref, reads=EVERYTHING):
    english: ClassVar[str] = "the player in question"


class ChosenNumber(Quantity):
    """It is chosen each time that it is worked out, so it belongs in a `NoteAmount`. With no `by`, at random."""

    english: ClassVar[str] = "a number from {least}[ to {most}] that {by} chooses"
    least: int
    most: int | None = None
    by: Ref | None = You()


class TakeSides(Effect):
    """Each of the players is given one of the words, by their own choice or by that of `by`. Those who have a word are
    then the `Role` of that name."""

    english: ClassVar[str] = "for each of {who}, {words:or} is chosen[ by {by}]"
    who: Ref
    words: tuple[str, ...]
    by: Ref | None = None


class QualifiedModal(Modal, reads=EVERYTHING, writes=EVERYTHING):
    """Modes that are chosen on further terms. With `each_turn`, those that `fresh` uses up are free again in the next
    turn. With `prices`, `most` bounds their total (700.2i). `limit` is a further bound on how many are chosen.
    With `by_opponent`, whoever chooses is `Role("chooser of modes")` (700.2e)."""

    english: ClassVar[str] = (
        "choose from {least} to {most}[ pawprints' worth (at {prices})][, and no more than {limit},]"
        "[, but just one unless {only_one_unless},][, with repeats allowed{repeat:?},] of these"
        "[ that has not been chosen{fresh:?}][ this turn{each_turn:?}][, at random{at_random:?}]"
        "[, as an opponent decides{by_opponent:?}][, or none{or_none:?}]: {modes:or}"
    )
    each_turn: bool = False
    at_random: bool = False
    by_opponent: bool = False
    prices: tuple[int, ...] = ()
    limit: Amount | None = None
    only_one_unless: Condition | None = None
    or_none: bool = False


class WhenAimed(Filter, reads=EVERYTHING):
    """A target must fit this as it is chosen, but need not still do so on resolution."""

    english: ClassVar[str] = "that is {test} as it is chosen"
    test: Filter
