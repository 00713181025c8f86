"""What only combat reads (506-511). Plain restrictions and requirements are `Forbid`, `Require` and `Limit`."""

from __future__ import annotations

from typing import ClassVar

from apnap.model.facets import EVERYTHING, NOTHING, ROUTINE, Facet
from apnap.model.tree.base import Ability, Condition, Continuous, Cost, Effect, Filter, Quantity, Ref
from apnap.model.tree.effects import Duration
from apnap.model.tree.events import When
from apnap.model.tree.refs import You


class CombatRule(Continuous):
    """A change to how combat goes for each creature that fits."""

    creatures: Filter


class BlockerCount(CombatRule, reads=NOTHING, writes=Facet.RULES):
    least: int = 0
    most: int | None = None
    english: ClassVar[str] = "{creatures} can be blocked only by[ at least {least}][ at most {most}] creatures"


class MustBeBlockedBy(CombatRule, reads=NOTHING, writes=Facet.RULES):
    """One requirement, which fewer blockers do nothing to obey (509.1c)."""

    least: int
    english: ClassVar[str] = "{creatures} must be blocked by at least {least} creatures if able"


class Bands(CombatRule, reads=NOTHING, writes=Facet.RULES):
    """What banding stands for (702.22)."""

    english: ClassVar[str] = "{creatures} can attack in a band, and its controller divides the damage of what it fights"


class TramplesOverPlaneswalkers(CombatRule, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "{creatures} may assign damage beyond a planeswalker's loyalty to its controller"


class ExtraBlocks(CombatRule, reads=NOTHING, writes=Facet.RULES):
    count: int = 1
    english: ClassVar[str] = "{creatures} can block {count:of attacker} more"


class BlocksAnyNumber(CombatRule, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "{creatures} can block any number of attackers"


class IgnoresDefender(CombatRule, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "defender does not keep {creatures} from attacking"


class AttacksAtOnce(CombatRule, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "{creatures} can attack as though with haste"


class IgnoresLandwalk(CombatRule, reads=NOTHING, writes=Facet.RULES):
    quality: Filter
    english: ClassVar[str] = "{creatures} can be blocked in spite of landwalk for {quality}"


class Goaded(CombatRule, reads=NOTHING, writes=Facet.RULES):
    """By the controller of this effect (701.15)."""

    english: ClassVar[str] = "{creatures} is goaded"


class MayExert(CombatRule, reads=NOTHING, writes=Facet.RULES):
    """An optional cost to attack (701.43d). If it is paid, the "attack" event has the tag "exerted"."""

    english: ClassVar[str] = "{creatures} may be exerted as it attacks"


class MayEnlist(CombatRule, reads=NOTHING, writes=Facet.RULES):
    """An optional cost to attack (702.154a). It makes an "enlist" event, whose subject is the tapped creature."""

    english: ClassVar[str] = "{creatures} may enlist a creature as it attacks"


class AssignsToughness(CombatRule, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "{creatures} assigns combat damage by its toughness"


class AssignsNothing(CombatRule, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "{creatures} assigns no combat damage"


class MayAssignAsUnblocked(CombatRule, reads=NOTHING, writes=Facet.RULES):
    english: ClassVar[str] = "{creatures} may assign its combat damage as if unblocked"


class NeedsCompany(Continuous, reads=NOTHING, writes=Facet.RULES):
    """Such an "attack" or "block" is declared only if at least `least` others, which fit `others`, do the same."""

    when: When
    least: int = 1
    others: Filter | None = None
    english: ClassVar[str] = "{when} only along with at least {least:of other}[, each {others}]"


class Toll(Continuous, reads=NOTHING, writes=Facet.RULES):
    """A creature's controller pays these costs to declare such an "attack" or "block" with it (508.1h, 509.1d)."""

    when: When
    costs: tuple[Cost, ...]
    english: ClassVar[str] = "{when} only at a cost to its controller: {costs}"


class Toxic(Ability, reads=NOTHING):
    value: int
    english: ClassVar[str] = "its combat damage to a player also gives {value:of poison counter}"


class RemoveFromCombat(Effect, reads=ROUTINE, writes=EVERYTHING):
    what: Ref
    english: ClassVar[str] = "remove {what} from combat"


class BecomeBlocked(Effect):
    what: Ref
    english: ClassVar[str] = "make {what} blocked"


class CopiesAttackOthers(Effect):
    """The first sentence of myriad (702.116a). The tokens are `ThisWay("created")`."""

    english: ClassVar[str] = "for each opponent who is not defending against this, you may create an attacking copy"


class Goad(Effect):
    """Until the next turn of the player who goads (701.15a)."""

    what: Ref
    by: Ref = You()
    english: ClassVar[str] = "{by:does goad} {what}"


class MustBlock(Effect):
    blocker: Ref
    attacker: Ref
    duration: Duration
    english: ClassVar[str] = "have {blocker} block {attacker} if able {duration}"


class Exert(Effect):
    what: Ref
    english: ClassVar[str] = "exert {what}"


class BecomeRenowned(Effect):
    """Then it fits `Status("renowned")` (702.112b)."""

    what: Ref
    english: ClassVar[str] = "make {what} renowned"


class Attacking(Filter, reads=Facet.OBJECTS | Facet.COMBAT | Facet.MARKS):
    """A creature that is attacking one of these players or planeswalkers."""

    whom: Ref
    english: ClassVar[str] = "attacking {whom}"


class Blocking(Filter, reads=Facet.OBJECTS | Facet.COMBAT | Facet.MARKS):
    attacker: Ref
    english: ClassVar[str] = "blocking {attacker}"


class BlockedBy(Filter, reads=Facet.OBJECTS | Facet.COMBAT | Facet.MARKS):
    blocker: Ref
    english: ClassVar[str] = "blocked by {blocker}"


class FightingAlone(Filter, reads=EVERYTHING):
    """The only creature that is "attacking", or the only one that is "blocking" (506.5)."""

    how: str
    english: ClassVar[str] = "{how} alone"


class LastAttachedTo(Filter, reads=EVERYTHING):
    """Attached to this creature or, if that has left the battlefield, attached to it as it left."""

    host: Ref
    english: ClassVar[str] = "last attached to {host}"


class WouldDefend(Ref, reads=ROUTINE):
    """The defending player of an attack on this player or planeswalker."""

    whom: Ref
    english: ClassVar[str] = "the player who would defend {whom}"


class AttackedBy(Ref, reads=EVERYTHING):
    attacker: Ref
    english: ClassVar[str] = "what {attacker} is attacking"


class AttackersWereDeclared(Condition, reads=EVERYTHING):
    """So this combat has a declare blockers step (508.8)."""

    english: ClassVar[str] = "a creature has attacked this combat"


class PowerAttackedWith(Quantity, reads=EVERYTHING):
    """Each attacker counts with the power that it had as it was declared."""

    english: ClassVar[str] = "the total power you attacked with this combat"


class OpponentsAttacked(Quantity, reads=EVERYTHING):
    english: ClassVar[str] = "the number of opponents you attacked this combat"


class BlocksInSpiteOf(CombatRule):
    """The `hindrance` is "flying" or "shadow" on such attackers, or its own being "tapped"."""

    hindrance: str
    attackers: Filter
    english: ClassVar[str] = "{creatures} can block {attackers:many} in spite of {hindrance}"
