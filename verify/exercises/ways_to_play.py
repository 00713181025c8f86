"""Boards for the abilities that say how a card may be played: costs, zones, timing and special actions."""

from __future__ import annotations

from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.node import find
from apnap.verify.exercises import acting, conditions, props, provoking, supplies
from apnap.verify.exercises.acting import Pricing
from apnap.verify.exercises.stage import Move, NoBoard, Stage
from apnap.verify.exercises.traits import number


class Casting(NamedTuple):
    at_once: bool = False
    pricing: Pricing = acting.as_printed


def way_to_play(s: Stage, ability: t.Ability) -> Casting | None:
    """How the card is now to be cast, or None if all has been played."""
    this = s.this
    if this.zone == "battlefield" and not isinstance(ability, t.AsTurnedUp):
        this.zone = "hand"
    match ability:
        case t.AlternativeCost():
            conditions.meet(s, ability.only_if)
            this.using += (ability.tag,)
            for merger in find(this.face, t.Merges):
                props.piece(s, merger.onto)
            if ability.tag == "bestow":
                props.piece(s, props.A_CREATURE)
        case t.AdditionalCost(costs=(t.GiveUpAnyNumber(), *_)):  # for which to pay nothing is to give up none
            supplies.provide(s, s.you, ability.costs)
        case t.AdditionalCost() | t.Aftereffect():
            this.using += (ability.tag,) if ability.tag else ()
            if any(isinstance(each, t.FlashFor) and each.tag == ability.tag for each in this.face.abilities):
                s.be_in(s.rival)
                return Casting(at_once=True)
        case t.Merges():
            this.using += ("mutate",)
            props.piece(s, ability.onto)
        case t.CastFrom():
            this.zone = ability.zone
            conditions.meet(s, ability.only_if)
            this.using += (ability.using,) if ability.using else ()
        case t.FlashFor():
            s.be_in(s.rival)
            return Casting(True, lambda mana: mana + supplies.provide(s, s.you, ability.costs))
        case t.Prototype():
            this.using += ("prototype",)
        case t.PaysWith():
            helper = props.piece(s, ability.helpers)
            helper.is_spent = True
            return Casting(pricing=lambda mana: mana.replace("C" if "C" in mana else helper.face.colors, "", 1))
        case t.Assist():
            s.fund(s.rival, "C")
            return Casting(pricing=lambda mana: mana.replace("C", "", 1))
        case t.Fuse():
            second = this.card.faces[1 - this.side]
            with s.aside():
                supplies.furnish(s, acting.spell_effect(second))
            this.using += ("fuse",)
            return Casting(pricing=lambda mana: mana + supplies.mana_in(second.cost or ()))
        case _:
            _play_otherwise(s, ability)
            return None
    return Casting()


def _play_otherwise(s: Stage, ability: t.Ability) -> None:
    this = s.this
    match ability:
        case t.CastOnlyIf():
            s.may_be_refused = True
            conditions.arrange(s, ability.condition, s.deviates())
            acting.cast(s, this)
        case t.Morph() | t.Disguise():
            this.using += ("morph" if isinstance(ability, t.Morph) else "disguise",)
            acting.cast(s, this)
            if not s.deviates():
                provoking.turn_face_up(s, this)
        case t.AsTurnedUp():
            supplies.furnish(s, ability.effect)
            provoking.turn_face_up(s, this)
        case t.Suspend():
            supplies.furnish(s, acting.spell_effect(this.face), sparely=True)
            s.take_turn(s.you)
            s.fund(s.you, supplies.provide(s, s.you, ability.costs))
            s.moves.append(Move("suspend", this, options={"x": acting.x_for(s, ability.costs)}))
        case t.MoreModes() | t.Escalate() if modal := acting.modal_in(acting.spell_effect(this.face)):
            _choose_more_modes(s, ability, modal)
        case t.Splice():
            supplies.furnish(s, acting.spell_effect(this.face))
            extra = supplies.provide(s, s.you, ability.costs)
            acting.cast(s, props.piece(s, ability.onto, "hand"), pricing=lambda mana: mana + extra)
        case t.BeforeTheGame():
            raise NoBoard("it works before the game begins")
        case _:
            raise NoBoard("no board is known for this kind of ability")


def _choose_more_modes(s: Stage, ability: t.MoreModes | t.Escalate, modal: t.Modal) -> None:
    if isinstance(ability, t.MoreModes):
        conditions.meet(s, ability.condition)
        extra, count = "", min(number(ability.most or len(modal.modes)), len(modal.modes))
    else:
        extra, count = supplies.provide(s, s.you, ability.costs), 2
    supplies.furnish(s, t.Steps(modal.modes[:count]))
    acting.cast(s, s.this, pricing=lambda mana: mana + extra)
    s.moves[-1].options["modes"] = tuple(range(1, count + 1))
