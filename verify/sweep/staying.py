"""An Aura is not added where it would fall off at once (704.5m). To take in too many boards hides no exception."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from apnap.constraints.attachment import aura_may_stay
from apnap.model.enums import Zone
from apnap.model.errors import DeadEnd, Invalid, Undecided, Unsupported
from apnap.model.terms import Truth, any_of
from apnap.notation.scenario import Scenario
from apnap.verify.budget import Exhausted
from apnap.verify.exploration.replay import Trail, choice_variables
from apnap.verify.inquiry import Boards, Inquiry
from apnap.verify.results import Options
from apnap.verify.sweep.extending import ADDED
from apnap.verify.sweep.pieces import Placed, with_pieces


def stays(inquiry: Inquiry, boards: Boards, aliases: Collection[str] = (ADDED,)) -> Truth:
    """The boards on which the Auras among these objects may stay, for some way to make the choices that are open."""
    script, explorer, trail, more = inquiry.script(boards.family), inquiry.explorer, Trail(), True
    cases: list[Truth] = []
    while more:
        explorer.begin(trail, boards.domain, 0)
        try:
            g = script.set_up(explorer)
            auras = [oid for oid in g.zone(Zone.BATTLEFIELD) if g.obj(oid).alias in aliases and g.is_a(oid, "aura")]
            if all(g.allows(aura_may_stay(oid, g.obj(oid).host)) for oid in auras):
                cases.append(explorer.path.formula(boards.domain))
                if cases[-1] is True or choice_variables(cases[-1]):
                    return True
        except DeadEnd:
            pass
        except Undecided:
            return True
        more = trail.turn()
    return any_of(cases)


def is_misplaced(scenario: Scenario, placed: Sequence[Placed], options: Options) -> bool:
    """On one board. The pieces are known by aliases, since the board may have cards of the same names."""
    aliases = [f"{ADDED} {slot}" for slot in range(len(placed))]
    inquiry = Inquiry(with_pieces(scenario, placed, aliases), options)
    try:
        with inquiry.budget.enforced():
            return all(stays(inquiry, boards, aliases) is False for boards in inquiry.boards(lambda *_: None))
    except (Invalid, Unsupported, Undecided, Exhausted):
        return False
