"""Extra and skipped turns and phases, untapping, phasing, hand size, and designations."""

from __future__ import annotations

from apnap.cards.grammar.abilities.paragraphs import Abilities
from apnap.cards.grammar.binding.placeholders import Mention, Subject, ThatMuch, ThisIn
from apnap.cards.grammar.build import IS_YOU, ON_FIELD, YOU, all_of, entering
from apnap.cards.grammar.instructions.verbs import verb
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import IT, Effects, lasting
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Until
from apnap.model.node import descendants, find
from apnap.model.tree import designations as d
from apnap.model.tree import turns as u

# Turns and phases


@verb("take (an extra turn|<integer> extra turns) after this one")
def extra_turns(count: int = 1) -> t.Effect:
    return u.ExtraTurn(Subject(), count)


@rule("instruction", "take an extra turn after this one . at the beginning of that turn's end step , you lose the game")
def last_turn() -> t.Effect:
    return u.ExtraTurn(YOU, during=t.Triggered((t.When(EventKind.STEP, detail=TurnStep.END),), t.LoseGame()))


phrases("skipped", {"turn": "turn", "untap step": "untap", "draw step": "draw", "combat phase": "begin_combat"})
phrases("skipped_always", {f"{step} step(s)": step for step in (TurnStep.UNTAP, TurnStep.UPKEEP, TurnStep.DRAW)})


@verb("skip (your|their) next <skipped>")
def skip_next(what: str) -> t.Effect:
    return u.SkipNext(Subject(), what)


@rule("statement", "<player_group> skip(s) (your|their) <skipped_always>")
def always_skip(players: t.Filter, step: TurnStep) -> Effects:
    return (t.Replace(t.When(EventKind.STEP, player=players, detail=step), t.Skip()),)


@rule("statement", "skip your <=untap|upkeep> step")
def you_always_skip(step: TurnStep) -> Effects:
    return always_skip(IS_YOU, step)


@rule("statement", "if <some_player> would begin an extra turn , that player skips that turn instead")
def no_extra_turns(player: t.Filter) -> Effects:
    return (t.Replace(t.When(EventKind.TURN, player=player, tags=("extra",)), t.Skip()),)


@rule(
    "ability", "if you would begin your turn while <condition> , you may skip that turn instead . if you do , <effect>"
)
def may_skip_turn(condition: t.Condition, effect: t.Effect) -> Abilities:
    return (t.Static(t.Replace(t.When(EventKind.TURN, player=IS_YOU), t.Instead(effect), optional=True), condition),)


phrases(
    "added_phases",
    {
        "there (is|'s) an additional combat phase": ("combat",),
        "there (is|'s) an additional combat phase followed by an additional main phase": ("combat", "main"),
        "there are two additional combat phases": ("combat", "combat"),
    },
)


@rule("clause", "after this [<=main>] phase , <added_phases>")
def extra_phases(main: str | None, phases: tuple[str, ...]) -> t.Effect:
    return u.ExtraPhases(phases, after_main=bool(main))


phrases("clause", {"there (is|'s) an additional combat phase after this phase": u.ExtraPhases(("combat",))})
phrases("clause", {"end the turn": u.EndTurn()})


@rule("clause", "you get that many additional upkeep steps after this phase")
def extra_upkeeps() -> t.Effect:
    return u.ExtraUpkeeps(ThatMuch())


@rule("clause", "you control <player> during (that player's|their) next turn")
def control_player(who: t.Ref) -> t.Effect | None:
    return u.ControlPlayer(who) if find(who, t.Target) else None


# Untapping

_STAYS_TAPPED = t.Forbid(t.When(EventKind.UNTAP, subject=IT, player=IS_YOU, tags=("untap_step",)))
phrases(
    "action",
    {
        "(doesn't|don't) untap during your next untap step": t.Apply(
            _STAYS_TAPPED, t.Duration(Until.YOUR_NEXT_UNTAP_STEP)
        )
    },
)


@rule(
    "clause",
    "<objects> (doesn't|don't) untap during (its controller's|their controller's|their controllers')"
    " next untap step(s)",
)
def misses_untap(what: t.Ref) -> t.Effect | None:
    """A description would take in what comes to fit it later, since no characteristic changes (611.2c)."""
    return None if isinstance(what, Mention) and isinstance(what.ref, t.Each) else u.MissUntap(what)


phrases("statement", {"you may choose not to untap ~ during your untap step": (u.MayStayTapped(t.Is(t.This())),)})


@rule("statement", "untap <objects> during each other player's untap step")
def untaps_with_others(what: t.Ref) -> Effects:
    return (u.UntapsWithOthers(t.Is(what)),)


@rule("statement", "<player_group> can't untap more than <integer> <noun> during (their|your) untap step(s)")
def untap_limit(players: t.Filter, most: int, noun: Noun) -> Effects | None:
    return (u.UntapLimit(players, all_of(ON_FIELD, noun.anywhere()), most),) if noun.kind == "permanent" else None


@rule("clause", "<objects> phase(s) out")
def phases_out(what: t.Ref) -> t.Effect:
    return u.PhaseOut(what)


@rule(
    "clause", "<objects> phase(s) out until ~ leaves the battlefield [<=. tap that creature as it phases in this way>]"
)
def held_out(what: t.Ref, tapped: str | None) -> t.Effect:
    return u.PhaseOut(what, until_this_leaves=True, comes_back_tapped=bool(tapped))


# Hand size


@rule("statement", "<player_group> (has|have) no maximum hand size")
def no_maximum(players: t.Filter) -> Effects:
    return (t.Forbid(t.When(EventKind.DISCARD_TO_HAND_SIZE, player=players)),)


phrases("clause", {"you have no maximum hand size for the rest of the game": lasting(no_maximum(IS_YOU), None)})


@rule("statement", "<whose_turn> maximum hand size is [<=increased by|reduced by>] <integer>")
def hand_size(players: t.Filter, change: str | None, size: int) -> Effects:
    if change is None:
        return (u.HandSize(players, size),)
    return (u.HandSize(players, by=size if change == "increased by" else -size),)


# Designations

verb("become the monarch")(lambda: d.BecomeMonarch(Subject()))
phrases("player", {"the monarch": d.Monarch()})
_NEITHER = t.Untrue(t.AnyTrue((d.TimeIs("day"), d.TimeIs("night"))))
phrases(
    "fact",
    {
        "(you're|you are) the monarch": t.Fits(d.Monarch(), IS_YOU),
        "(you're not|you aren't) the monarch": t.Untrue(t.Fits(d.Monarch(), IS_YOU)),
        "an opponent is the monarch": t.Fits(d.Monarch(), t.Opponent(YOU)),
        "there is no monarch": t.Untrue(t.Exists(d.Monarch())),
        "you have the city's blessing": d.Blessed(),
        "it's day": d.TimeIs("day"),
        "it's night": d.TimeIs("night"),
        "it's neither day nor night": _NEITHER,
        "no spells were cast last turn": t.Compare(d.MostSpellsLastTurn(), "==", 0),
        "a player cast two or more spells last turn": t.Compare(d.MostSpellsLastTurn(), ">=", 2),
    },
)
rule("clause", "it becomes <=day|night>")(d.SetTime)


@rule("ability", "if it's neither day nor night , it becomes day as ~ enters")
def day_begins() -> Abilities:
    return (t.Static(t.Replace(entering(), t.AsEnters(d.SetTime("day"))), _NEITHER),)


# The Ring and speed

_MAX_SPEED = t.Compare(d.Speed(), "==", 4)
phrases("clause", {"the ring tempts you": d.RingTempts()})
phrases("event", {"the ring tempts you": Trigger((t.When(EventKind.TEMPT, player=IS_YOU),))})
phrases("keyword", {"start your engines !": (t.Keyword("start your engines!", (t.Static(d.StartsEngines()),)),)})
phrases("amount", {"your speed": d.Speed()})
phrases("fact", {"you have max speed": _MAX_SPEED})


@rule("ability", "max speed — <ability>")
def at_max_speed(abilities: Abilities) -> Abilities | None:
    """One that works off the battlefield is given a condition instead (702.178b)."""
    if not any(find(ability, ThisIn) for ability in abilities):
        about_casting = any(isinstance(part, t.CostChange) for ability in abilities for part in descendants(ability))
        return None if about_casting else (t.Static(t.Modify(t.This(), tuple(map(t.Grant, abilities))), _MAX_SPEED),)
    only = abilities[0]
    is_plain = len(abilities) == 1 and isinstance(only, t.Activated) and only.only_if is None
    return (only.but(only_if=_MAX_SPEED),) if is_plain else None
