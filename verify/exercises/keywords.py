"""Boards for the keywords that stand for no other ability, and so have no tree to read."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.verify.exercises import acting, props, provoking, supplies
from apnap.verify.exercises.fighting import arm, be_blocked, fighter
from apnap.verify.exercises.stage import NoBoard, Stage
from apnap.verify.exercises.traits import LAND, THIS, both, keywords, ways

_FLIER = t.HasKeyword("flying")


def show_keyword(s: Stage, keyword: t.Keyword) -> None:
    this = s.this
    match keyword.name:
        case "enchant" if keyword.quality:
            supplies.add_near_miss(s, ways(keyword.quality)[0])
            if this.side and "disturb" in keywords(this.card.faces[0]):
                this.using = ("disturb",)
            acting.cast(s, this)
        case "flash":
            s.be_in(s.rival)
            acting.cast(s, this, at_once=True)
        case "indestructible":
            provoking.provoke(s, t.When(EventKind.DESTROY, THIS))
        case "hexproof" | "shroud":
            s.may_be_refused = True
            acting.aim_at(s, this, s.you if s.deviates() else s.rival, acting.source_tests(keyword.quality))
        case "protection" if s.pick((True, False)):
            s.may_be_refused = True
            acting.aim_at(s, this, s.rival, acting.source_tests(keyword.quality))
        case _:
            acting.animate(s, this)
            _in_combat(s, keyword)


def _in_combat(s: Stage, keyword: t.Keyword) -> None:
    this = s.this
    s.may_be_refused = keyword.name in ("defender", "flying", "landwalk", "menace", "protection")
    match keyword.name:
        case "haste":
            this.status["sick"] = True
            props.attack(s, this)
        case "vigilance" | "defender":
            props.attack(s, this)
        case "flying" if "defender" in keywords(this.face) or not s.pick((True, False)):
            props.block(s, this, fighter(s, _FLIER, s.rival))
        case "flying":
            needed = [each for each in props.evasion(this) if each != _FLIER] + [_FLIER] * s.deviates()
            props.block(s, fighter(s, both(*needed), s.rival), this)
        case "reach":
            props.block(s, this, fighter(s, _FLIER, s.rival))
        case "menace":
            for _ in range(1 + s.deviates()):
                props.block(s, props.blocker_for(s, this), this)
        case "landwalk":
            props.piece(s, both(LAND, keyword.quality), holder=s.you if s.deviates() else s.rival)
            be_blocked(s, this)
        case "protection" if not s.pick((True, False)):
            props.block(s, this, fighter(s, keyword.quality, s.rival))
            s.reach(s.rival, "combat_damage")
        case "protection":
            props.block(s, fighter(s, keyword.quality, s.rival, *props.evasion(this)), this)
        case "trample":
            arm(this, 2 + ("menace" in keywords(this.face)))
            fight(s, t.Measures("toughness", "==", 1))
        case "first strike":
            arm(this)
            fight(s, t.Measures("toughness", "==", 1), t.Measures("power", ">=", 1))
        case "deathtouch" | "wither":
            arm(this)
            fight(s, supplies.TOUGH)
        case "double strike" | "lifelink" | "infect":
            strike(s)
        case _:
            raise NoBoard("no board is known for this keyword")


def fight(s: Stage, *wishes: t.Filter) -> None:
    """The source and another creature deal combat damage to each other."""
    if "defender" in keywords(s.this.face) or not s.pick((True, False)):
        props.block(s, s.this, fighter(s, None, s.rival, *wishes))
    else:
        be_blocked(s, s.this, *wishes)
    s.reach(s.active or s.you, "combat_damage")


def strike(s: Stage) -> None:
    """The source deals combat damage, to a player if it can attack."""
    arm(s.this)
    if "defender" in keywords(s.this.face):
        fight(s, supplies.TOUGH)
    else:
        props.attack(s, s.this)
        s.reach(s.you, "combat_damage")
