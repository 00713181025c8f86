"""Replacing draws, changes of life, and losing the game."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, with_subject
from apnap.cards.grammar.build import END_OF_TURN, IS_YOU, YOU, Effects, all_of, cards_in
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.conditions import YOUR_TURN
from apnap.cards.grammar.replacements.instead import replacing, something_else
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone

phrases("would_do", {"draw a card": t.When(EventKind.DRAW), "gain life": t.When(EventKind.GAIN_LIFE)})
phrases(
    "would_do",
    {
        "draw a card except the first one (they|you) draw in each of (their|your) draw steps": t.When(
            EventKind.DRAW, without=("first_in_draw_step",)
        ),
        "lose the game": t.When(EventKind.LOSE_GAME),
    },
)


@rule("would", "<some_player> would <would_do>")
def player_would(player: t.Filter, event: t.When) -> t.When:
    return event.but(player=player)


@rule("statement", "if you would gain life , you gain <adjusted_life> instead", penalty=-1)
def more_life(how: t.Replacement) -> Effects:
    return replacing(t.When(EventKind.GAIN_LIFE, player=IS_YOU), how)


phrases("would_do", {"lose life": t.When(EventKind.LOSE_LIFE)})


@rule("would", "<some_player> would <would_do> while <condition>")
def would_while(player: t.Filter, event: t.When, condition: t.Condition) -> t.When | None:
    return event.but(player=all_of(player, t.Satisfies(condition))) if player is IS_YOU else None


@rule("would", "<some_player> would <would_do> during your turn")
def would_in_your_turn(player: t.Filter, event: t.When) -> t.When:
    return event.but(player=all_of(player, t.Satisfies(YOUR_TURN)))


@rule("statement", "if <player> would <would_do> , <instead>", penalty=1)
def named_player_would(who: t.Ref, event: t.When, effect: t.Effect) -> Effects | None:
    is_target = isinstance(who, Mention) and isinstance(who.ref, t.Target)
    return something_else(event.but(player=t.Is(who)), effect) if is_target else None


@rule("would", "a spell or ability would cause its controller to gain life")
def would_reward_its_controller() -> t.When:
    return t.When(EventKind.GAIN_LIFE, player=all_of(t.IsPlayer(), t.Satisfies(t.CausedBy(t.Is(t.Candidate())))))


phrases("link", {"if the player discards a card this way": "did"})
phrases("link", {"if the player doesn't discard a card this way": "did not"})

phrases("adjusted_life", {"no life": t.Skip()})


@rule("statement", "if <would> , (you|they|that player) <=gain|gains|lose|loses> <adjusted_life> instead", penalty=-1)
def other_amount_of_life(event: t.When, verb: str, how: t.Replacement) -> Effects | None:
    return replacing(event, how) if event.kind == f"{verb[:4]}_life" else None


@rule("statement", "if <would> , [<=you may>] (skip|that player skips) that draw instead")
def skipped_draw(event: t.When, may: str | None) -> Effects | None:
    return (t.Replace(event, t.Skip(), optional=bool(may)),) if event.kind == EventKind.DRAW else None


@rule("instruction", "the next time you would <would_do> this turn , <instead>")
def next_time_instead(event: t.When, effect: t.Effect) -> t.Effect | None:
    once = t.Replace(event.but(player=IS_YOU), t.Instead(effect), once=True)
    return None if isinstance(effect, t.May) else t.Apply(once, END_OF_TURN)


# Damage and life totals


@rule("life_floor", "damage that would reduce your life total to less than <integer> reduces it to <integer> instead")
def life_floor(least: int, again: int) -> Effects | None:
    too_much = t.Plus((t.Stat("life", YOU), 1 - least))
    loss = t.When(EventKind.LOSE_LIFE, player=IS_YOU, tags=("damage",), at_least=too_much)
    return (t.Replace(loss, t.LifeFloor(least)),) if least == again else None


same("statement", "<life_floor>")


@rule("ability", "if <condition> , <life_floor>")
def life_floor_if(condition: t.Condition, effects: Effects) -> tuple[t.Ability, ...]:
    return tuple(t.Static(effect, condition) for effect in effects)


# By choice, and the first time


@rule("statement", "if <would> , you may (<orders> instead|instead <orders>)", penalty=1)
def may_do_something_else(event: t.When, orders: t.Effect) -> Effects | None:
    """Only what can always be done, since an option that is impossible could not be taken (608.2d)."""
    effect = with_subject(orders, YOU)
    is_possible = isinstance(effect, t.PutCounters) and event.player is IS_YOU and event.kind == EventKind.DRAW
    return (t.Replace(event, t.Instead(effect), optional=True),) if is_possible else None


@rule("would", "you would draw a card during your draw step")
def would_draw_in_the_draw_step() -> t.When:
    in_it = t.AllTrue((YOUR_TURN, t.DuringStep((TurnStep.DRAW,))))
    return t.When(EventKind.DRAW, player=all_of(IS_YOU, t.Satisfies(in_it)))


@rule("would", "you would draw a card from an empty library [while <condition>]")
def would_draw_from_nothing(condition: t.Condition | None) -> t.When:
    is_empty = t.Untrue(t.Exists(t.Each(cards_in(Zone.LIBRARY, YOU))))
    holds = t.AllTrue((is_empty, condition)) if condition else is_empty
    return t.When(EventKind.DRAW, player=all_of(IS_YOU, t.Satisfies(holds)))
