"""What only combat reads (506-511). Plain restrictions and requirements are `Forbid`, `Require` and `Limit`."""

from __future__ import annotations

from apnap.model.tree.base import Continuous, Cost, Effect, Filter, Ref
from apnap.model.tree.events import When


class CombatRule(Continuous):
    """A change to how combat goes for each creature that fits."""

    creatures: Filter


class BlockerCount(CombatRule):
    """Each such attacker is blocked, if at all, by at least `least` creatures and at most `most`."""

    least: int = 0
    most: int | None = None


class ExtraBlocks(CombatRule):
    """Each such creature can block this many additional creatures or, for None, any number."""

    count: int | None = 1


class NeedsCompany(Continuous):
    """Such an "attack" or "block" is declared only if at least `least` others, which fit `others`, do the same."""

    when: When
    least: int = 1
    others: Filter | None = None


class Toll(Continuous):
    """A creature's controller pays these costs to declare such an "attack" or "block" with it (508.1h, 509.1d)."""

    when: When
    costs: tuple[Cost, ...]


class IgnoresDefender(CombatRule):
    """Such creatures can attack as though they didn't have defender."""


class Goaded(CombatRule):
    """Such creatures are goaded by this effect's controller (701.15)."""


class AssignsToughness(CombatRule):
    """Such creatures assign combat damage equal to their toughness rather than their power."""


class MayAssignAsUnblocked(CombatRule):
    """Such creatures' controllers may have them assign their combat damage as though they weren't blocked."""


class RemoveFromCombat(Effect):
    what: Ref


class Attacking(Filter):
    """A creature that is attacking one of these players or planeswalkers."""

    whom: Ref


class Blocking(Filter):
    """A creature that is blocking one of these."""

    attacker: Ref


class BlockedBy(Filter):
    """A creature that one of these is blocking."""

    blocker: Ref
