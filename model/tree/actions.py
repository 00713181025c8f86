"""Keyword actions (701), dice (706), emblems (114) and exchanges."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from apnap.model.enums import EventKind
from apnap.model.facets import EVERYTHING, NOTHING, ROUTINE, Facet
from apnap.model.tree.abilities import Keyword, Static
from apnap.model.tree.base import Ability, Amount, Condition, Continuous, Effect, Filter, Quantity, Ref
from apnap.model.tree.casting import WARD_TWO
from apnap.model.tree.continuous import Forbid, Grant, Modify
from apnap.model.tree.effects import Manifest
from apnap.model.tree.events import When
from apnap.model.tree.faces import Face
from apnap.model.tree.filters import Is
from apnap.model.tree.refs import Candidate, This, You


class Proliferate(Effect):
    english: ClassVar[str] = "{who:does proliferate}"
    who: Ref = You()


class Explore(Effect):
    english: ClassVar[str] = "{what} explores"
    what: Ref


class Connive(Effect):
    english: ClassVar[str] = "{what} connives[ {count}]"
    what: Ref
    count: Amount = 1


class BecomeMonstrous(Effect):
    """Monstrosity (701.37a)."""

    english: ClassVar[str] = "monstrosity {count}"
    count: Amount


class Double(Effect):
    """Doubles the counters of this kind, or of each kind (701.10e)."""

    english: ClassVar[str] = "double the number of [{kind} ]counters on {on}"
    on: Ref
    kind: str | None = None


class CopyCounters(Effect):
    """Puts on as many counters of each kind as `of` has, or last had (122.8)."""

    english: ClassVar[str] = "put the counters of {of} on {on}"
    of: Ref
    on: Ref


class ExchangeControl(Effect):
    english: ClassVar[str] = "exchange control of {what}"
    what: Ref


class ExchangeLife(Effect):
    english: ClassVar[str] = "{who} exchange life totals"
    who: Ref


class Emblem(Effect):
    english: ClassVar[str] = "{who:states get} an emblem with: {abilities}"
    abilities: tuple[Ability, ...]
    who: Ref = You()


class RollDie(Effect, reads=ROUTINE, writes=EVERYTHING):
    """The result is `AmountThisWay("roll")`. Each row of the table has its lowest and highest result (706.3)."""

    sides: int
    table: tuple[tuple[int, int, Effect], ...] = ()
    modifier: Amount = 0  # added to the natural result (706.2)

    def say(self, phrase: Callable[[object], str]) -> str:
        return f"roll a d{self.sides}" + "".join(
            f". On {low} to {high}, {phrase(row)}" for low, high, row in self.table
        )


class TwoFaced(Ability):
    """Among a token definition's abilities, this gives the token a back face (707.8a, 111.10i)."""

    english: ClassVar[str] = "a back face, as of a {layout} card: {back}"
    back: Face
    layout: str = "transform"


class Clash(Effect):
    """`AmountThisWay("clashes_won")` is 1 if `who` wins (701.30d)."""

    english: ClassVar[str] = "{who:does clash} with an opponent[, who is {rival}]"
    who: Ref = You()
    rival: Ref | None = None


class KeywordAction(Effect):
    """You follow the instructions that the keyword stands for, and then abilities see that you have done so."""

    english: ClassVar[str] = "{name} ({effect})"
    name: str
    effect: Effect


class CollectEvidence(Effect):
    english: ClassVar[str] = "collect evidence {least}"
    least: Amount


class Behold(Effect):
    """Those that are cards in a hand are revealed (701.4a)."""

    english: ClassVar[str] = "behold {what}"
    what: Ref


SUSPICION = Modify(Candidate(), (Grant(Keyword("menace")), Grant(Static(Forbid(When(EventKind.BLOCK, Is(This())))))))


class Suspect(Effect):
    english: ClassVar[str] = "suspect {what}"
    what: Ref
    suspicion: Modify = SUSPICION  # in the tree, so that a game knows to look for it (701.60c)


class Absolve(Effect):
    english: ClassVar[str] = "make {what} no longer suspected"
    what: Ref


class Harness(Effect):
    english: ClassVar[str] = "harness this"


class Unattach(Effect):
    english: ClassVar[str] = "unattach {what}"
    what: Ref


class TimeTravel(Effect):
    english: ClassVar[str] = "add or remove a time counter on any of {among:many}"
    among: Filter


class Vote(Effect):
    """For one of the words or, with `among`, for an object or player."""

    english: ClassVar[str] = (
        "starting with you, each player votes for[ {words:or}][ {among}][, if they wish{optional:?}]"
        "[, in secret{secret:?}]"
    )
    words: tuple[str, ...] = ()
    among: Filter | None = None
    optional: bool = False
    secret: bool = False


class Votes(Quantity, reads=Facet.SOURCE):
    english: ClassVar[str] = "the number of votes[ for {word}]"
    word: str | None = None


class VotesFor(Quantity, reads=Facet.SOURCE):
    english: ClassVar[str] = "the number of votes for {whom}"
    whom: Ref


class MostVoted(Ref, reads=Facet.SOURCE):
    english: ClassVar[str] = "whatever has the most votes, or is tied for the most"


class ExtraVote(Continuous, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "you have one more vote[, if you wish{optional:?}]"
    optional: bool = False


class ChoosesVotes(Continuous, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "you choose how each player votes"


class Cloak(Manifest):
    english: ClassVar[str] = "{who:does cloak} {what}"
    ward: Ability = WARD_TWO  # in the tree, so that a game knows to watch for it (701.58a)


class WonTheClash(Condition, reads=Facet.EVENT):
    english: ClassVar[str] = "you won that clash"
