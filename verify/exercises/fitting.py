"""Which of the players and pieces on a stage a reference means, and which fit a filter."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.verify.exercises.stage import Piece, Someone, Stage, other
from apnap.verify.exercises.traits import Tests, holds, ways

# True of any piece, unless it was asked to be otherwise.
GIVEN = {t.IsObject(), t.Status("card"), t.Status("spell"), t.Not(t.Status("token")), t.Not(t.Status("tapped"))}


def players(s: Stage, who: t.Ref | t.Filter | None) -> tuple[str, ...]:
    """Those that it may mean, the likeliest first."""
    match who:
        case t.You():
            return (s.you,)
        case t.Opponent() | t.DefendingPlayer() | t.ChosenPlayer():
            return (s.rival,)
        case t.Ref() if isinstance(meant := meaning(s, who), str):
            return (meant,)
        case t.ControllerOf(of=of) | t.OwnerOf(of=of) if isinstance(meant := meaning(s, of), Piece):
            return (meant.holder,)
        case t.Is(ref=inner) | t.Each(filter=inner) | t.Target(filter=inner) | t.Chosen(filter=inner):
            return players(s, inner)
        case t.Not(part=t.Is(ref=t.You())):
            return (s.rival,)
        case t.AllOf():
            return min((players(s, part) for part in who.parts), key=len, default=(s.you, s.rival))
        case t.AnyOf() if who.parts:
            return players(s, who.parts[0])
    return (s.you, s.rival)


def holders(s: Stage, tests: Tests) -> tuple[str, ...]:
    for test in tests:
        match test:
            case t.ControlledBy(who=who) | t.OwnedBy(who=who):
                return players(s, who)
            case t.Not(part=t.ControlledBy(who=who) | t.OwnedBy(who=who)):
                return (other(players(s, who)[0]),)
    return (s.you, s.rival)


def meaning(s: Stage, ref: t.Ref) -> Someone | None:
    match ref:
        case t.This():
            return s.this
        case t.You():
            return s.you
        case t.Host():
            return s.this.host
        case t.Target():
            return s.bound.get(t.Targeted(ref.slot))
        case t.Labelled():
            return meaning(s, ref.ref)
    return s.bound.get(ref)


def zone_in(tests: Tests, otherwise: str) -> str:
    if t.Status("top_of_library") in tests:
        return "library"
    return next((str(test.zone) for test in tests if isinstance(test, t.InZone)), otherwise)


def is_of_a_player(s: Stage, tests: Tests) -> bool:
    named = (meaning(s, test.ref) for test in tests if isinstance(test, t.Is))
    return any(isinstance(test, t.IsPlayer | t.Opponent) for test in tests) or any(isinstance(x, str) for x in named)


def surely_fits(s: Stage, someone: Someone, wanted: t.Filter) -> bool:
    return any(_surely_passes(s, someone, tests) for tests in ways(wanted))


def _surely_passes(s: Stage, someone: Someone, tests: Tests) -> bool:
    if isinstance(someone, str):
        return is_of_a_player(s, tests) and someone in players(s, t.AllOf(tests))

    def is_so(test: t.Filter) -> bool:
        match test:
            case t.InZone():
                return test.zone == ("stack" if someone in s.waiting else someone.whereabouts)
            case t.ControlledBy() | t.OwnedBy() | t.Not(part=t.ControlledBy() | t.OwnedBy()):
                return someone.holder in holders(s, (test,))
            case t.Not(part=t.Is(ref=ref)):
                return meaning(s, ref) is not someone
        return test in GIVEN or test in someone.tests or bool(holds(test, someone.face))

    return all(map(is_so, tests))


def present(s: Stage, tests: Tests, zone: str = "battlefield") -> list[Piece]:
    asked = (*tests, t.InZone(Zone(zone_in(tests, zone))))
    return [each for each in s.pieces if not each.is_spent and _surely_passes(s, each, asked)]
