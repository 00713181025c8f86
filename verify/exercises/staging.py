"""For each kind of ability, where its card begins and what is played."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.node import Node, descendants, find
from apnap.model.objects import index
from apnap.verify.exercises import acting, conditions, props, provoking, rule_changes, supplies
from apnap.verify.exercises.keywords import show_keyword, strike
from apnap.verify.exercises.parts import Trial
from apnap.verify.exercises.provoking import THIS, provoke
from apnap.verify.exercises.stage import Move, NoBoard, Piece, Stage, other
from apnap.verify.exercises.traits import CREATURE, both, is_permanent, number, ways

_ARRIVAL = t.When("move", THIS, destination="battlefield")


def set_up(s: Stage, trial: Trial) -> None:
    star = s.star
    if is_permanent(star.face):
        props.install(s, star)
        if trial.ability is not None and star.host is None and t.Host() in descendants(trial.ability):
            star.host = props.piece(s, t.IsType("land") if "fortification" in star.face.subtypes else CREATURE)
        for ability in index(star.face.abilities).static:
            if ability.defining and ability is not trial.ability and star.face.toughness == 0:
                supplies.furnish(s, ability.effect)
    else:
        star.zone = "hand"
    if trial.ability is not None:
        work(s, trial.ability, trial.mode, trial.event)
    elif trial.taps_for_mana:
        s.moves += [Move("activate", star, options={"ability": len(index(star.face.abilities).activated) + 1})]
    else:
        _cast_this(s)


def work(s: Stage, ability: t.Ability, mode: int | None = None, event: int = 0) -> None:
    """Puts an ability of `s.this` to work."""
    match ability:
        case t.SpellEffect():
            _cast_this(s, mode=mode)
        case t.Activated():
            _activate(s, ability, mode)
        case t.Triggered():
            _trigger(s, ability, mode, event)
        case t.StateTriggered():
            conditions.meet(s, ability.state)
            supplies.furnish(s, ability.effect)
        case t.Static():
            _static(s, ability)
        case t.Keyword(means=(first, *_)):
            work(s, first)
        case t.Keyword():
            show_keyword(s, ability)
        case t.Toxic():
            strike(s)
        case _:
            _way_to_play(s, ability)


def _get_ready(s: Stage, effect: t.Effect) -> bool:
    """Says whether more is to be played afterwards."""
    conditions.prepare(s, effect)
    supplies.furnish(s, effect)
    return bool(_sequels(effect)) and s.pick((True, False))


def _cast_this(
    s: Stage,
    *,
    zone: str = "",
    mode: int | None = None,
    at_once: bool = False,
    pricing: acting.Pricing = acting.as_printed,
) -> None:
    for ability in s.this.face.abilities:
        if isinstance(ability, t.CastOnlyIf):
            s.may_be_refused = s.may_be_refused or not s.has_contrary
            conditions.meet(s, ability.condition)
    for ability in index(s.this.face.abilities).unfolded:
        if isinstance(ability, t.CastFrom) and ability.only:
            zone = ability.zone
    effect, _ = acting.with_modes(acting.spell_effect(s.this.face), mode)
    goes_on = _get_ready(s, effect)
    acting.cast(s, s.this, zone=zone, mode=mode, aimed=goes_on, at_once=at_once, pricing=pricing)
    _finish(s, effect, goes_on)


def _activate(s: Stage, ability: t.Activated, mode: int | None) -> None:
    conditions.meet(s, ability.only_if)
    effect, _ = acting.with_modes(ability.effect, mode)
    if t.Untap(t.This()) in descendants(effect) and t.TapSymbol() not in ability.costs:
        s.this.status["tapped"] = True
    if isinstance(effect, t.Attach) and effect.what == t.This():
        s.this.host = None
    goes_on = _get_ready(s, effect)
    acting.activate(s, s.this, ability, mode=mode, aimed=goes_on)
    _finish(s, effect, goes_on)


def _trigger(s: Stage, ability: t.Triggered, mode: int | None, event: int) -> None:
    when = ability.when[event]
    if "battlefield" not in ability.zones and "stack" not in ability.zones:
        s.this.zone = ability.zones[0]
    effect, _ = acting.with_modes(ability.effect, mode)
    if when.kind == "put_counters" and isinstance(ability.provided, t.ReachesChapter):  # 714.2b
        goes_on = _get_ready(s, effect)
        s.this.counters["lore"] = ability.provided.number - 1
        acting.cast(s, s.this) if ability.provided.number == 1 else s.reach(s.you, "main1")
        _finish(s, effect, goes_on)
        return
    if when.kind == "step" and len(allowed := props.players(s, when.player)) == 1 and when.detail == "end":
        s.be_in(allowed[0])  # so that what the condition asks for happens in that turn
    conditions.meet(s, ability.condition)
    conditions.meet(s, ability.provided)
    if t.Untap(t.This()) in descendants(effect) and when.kind != "attack":
        s.this.status["tapped"] = True
    goes_on = _get_ready(s, effect)
    if s.this.using and when.subject != THIS:
        acting.cast(s, s.this)
    for _ in range(ability.ordinal.place - 1 if ability.ordinal else 0):
        provoke(s, when)
    if when.kind == "cast" and when.subject == THIS:
        _cast_this(s)
    else:
        rule_changes.cause_or_miss(s, when)
    _finish(s, effect, goes_on)


def _static(s: Stage, ability: t.Static) -> None:
    this, effect = s.this, ability.effect
    if "battlefield" not in ability.zones and "stack" not in ability.zones:
        this.zone = ability.zones[0]
    before = dict(this.counters), dict(this.status), len(s.moves)
    conditions.meet(s, ability.condition)
    if not isinstance(effect, t.Modify):
        if ability.zones == ("stack",) and getattr(getattr(effect, "when", None), "subject", THIS) != THIS:
            s.waiting.append(this)
            this.zone = "hand"
        rule_changes.run_into(s, effect)
        return
    conditions.prepare(s, effect)
    supplies.furnish(s, effect)
    if _granted(effect) and s.pick((True, False)):
        _use_granted(s, effect)
    elif this.using or (this.zone == "battlefield" and before == (this.counters, this.status, len(s.moves))):
        _bring_in(s)


def _bring_in(s: Stage) -> None:
    """So that the board changes as the effect begins."""
    this = s.this
    equips = [each for each in index(this.face.abilities).activated if isinstance(each.effect, t.Attach)]
    if (this.side and this.card.layout in ("transform", "meld", "flip")) or not s.pick((True, False)):
        return
    if equips and this.host is not None:
        s.bound[t.Targeted(0)], this.host = this.host, None
        acting.activate(s, this, equips[-1], aimed=True)
    else:
        acting.cast(s, this, aimed=True)


def _granted(effect: t.Modify) -> list[t.Ability]:
    """Those that a state does not list."""
    given = [change.ability for change in effect.changes if isinstance(change, t.Grant)]
    is_off_the_battlefield = any(each.zone != "battlefield" for each in find(effect.what, t.InZone))
    return [each for each in given if not isinstance(each, t.Keyword) or is_off_the_battlefield]


def _use_granted(s: Stage, effect: t.Modify) -> None:
    holder = props.meaning(s, effect.what)
    if not isinstance(holder, Piece):
        holder = props.piece(s, getattr(effect.what, "filter", CREATURE), anew=False)
    s.waiting = [each for each in s.waiting if each is not holder]
    ability = s.pick(_granted(effect))
    with s.seen_from(holder):
        if holder is s.star:
            s.bound = {}
        holder.granted = (ability,)
        work(s, ability)


# What an instruction leaves behind


def _sequels(effect: t.Effect) -> list[Node]:
    """The instructions whose results only later play shows."""
    found: list[Node] = []
    for node, _ in supplies.instructions(t.Steps((effect,))):
        if isinstance(node, t.Apply):
            found += [node.effect] * (not isinstance(node.effect, t.Modify) or bool(_granted(node.effect)))
        elif isinstance(node, _WITH_SEQUELS) and not isinstance(node, t.Reflexive):
            found.append(node)
    return found


_WITH_SEQUELS = (
    t.Delayed,
    t.Regenerate,
    t.Scry,
    t.MissUntap,
    t.ExtraTurn,
    t.Emblem,
    t.Goad,
    t.RaiseShield,
    t.ForNextSpell,
    t.SkipNext,
    t.BecomeMonarch,
    t.MustBlock,
    t.ExtraPhases,
)


def _finish(s: Stage, effect: t.Effect, goes_on: bool) -> None:
    supplies.fund_offers(s, effect)
    if not goes_on:
        return
    match sequel := s.pick(_sequels(effect)):
        case t.Modify():
            _use_granted(s, sequel)
        case t.Continuous():
            rule_changes.run_into(s, sequel)
        case t.RaiseShield():
            rule_changes.run_into(s, sequel.effect)
        case t.Delayed(ability=t.Triggered() as later):
            supplies.furnish(s, later.effect)
            provoke(s, later.when[0])
        case t.Emblem(abilities=(t.Static(effect=t.Modify() as change), *_)):
            supplies.furnish(s, change)
        case t.Emblem():
            s.bound = {}
            work(s, sequel.abilities[0])
        case t.Regenerate():
            provoke(
                s,
                t.When(
                    "destroy",
                    getattr(sequel.what, "filter", None) if isinstance(sequel.what, t.Each) else t.Is(sequel.what),
                ),
            )
        case t.Scry():
            provoke(s, t.When("draw", player=t.Is(t.You())))
        case t.ForNextSpell():
            provoke(s, t.When("cast", sequel.spell, t.Is(t.You())))
        case t.MissUntap():
            held = props.meaning(s, sequel.what)
            if isinstance(held, Piece) and held is not s.star:
                held.status["tapped"] = True
            s.reach(held.holder if isinstance(held, Piece) else s.rival, "upkeep")
        case t.Goad():
            rule_changes.run_into(s, t.Require(t.When("attack", t.Is(sequel.what))))
        case t.MustBlock():
            rule_changes.run_into(s, t.Require(t.When("block", t.Is(sequel.blocker), source=t.Is(sequel.attacker))))
        case t.BecomeMonarch():
            s.reach(s.you, "end")
        case t.ExtraPhases():
            attacker = props.piece(s, both(CREATURE, t.HasKeyword("vigilance")))
            props.attack(s, attacker)
            s.moves += [Move("attack", pairs=[(attacker, s.rival)]), Move("advance", options={"step": "combat_damage"})]
        case _:  # whose turn comes next shows in who draws
            s.reach(other(s.active or s.you), "main1")


# Ways to play the card


def _way_to_play(s: Stage, ability: t.Ability) -> None:
    this = s.this
    match ability:
        case t.AlternativeCost():
            s.may_be_refused = ability.only_if is not None
            conditions.meet(s, ability.only_if)
            this.using += (ability.tag,)
            for merger in find(this.face, t.Merges):
                props.piece(s, merger.onto)
            if ability.tag == "bestow":
                props.piece(s, props.A_CREATURE)
            _cast_this(s, zone=ability.zone or "")
        case t.AdditionalCost() | t.Aftereffect():
            this.using += (ability.tag,) if ability.tag else ()
            _cast_this(s)
            if isinstance(ability, t.Aftereffect):
                _finish(s, ability.effect, bool(_sequels(ability.effect)))
        case t.CastFrom():
            conditions.meet(s, ability.only_if)
            this.using += (ability.using,) if ability.using else ()
            _cast_this(s, zone=ability.zone)
        case t.CastOnlyIf():
            s.may_be_refused = True
            conditions.arrange(s, ability.condition, s.deviates())
            acting.cast(s, this)
        case t.FlashFor():
            s.be_in(s.rival)
            _cast_this(s, at_once=True, pricing=lambda mana: mana + supplies.provide(s, s.you, ability.costs))
        case t.Prototype():
            this.using += ("prototype",)
            _cast_this(s)
        case t.Morph() | t.Disguise():
            this.using += ("morph" if isinstance(ability, t.Morph) else "disguise",)
            acting.cast(s, this)
            if not s.deviates():
                provoking.turn_face_up(s, this)
        case t.AsTurnedUp():
            supplies.furnish(s, ability.effect)
            provoking.turn_face_up(s, this)
        case t.Suspend():
            this.zone = "hand"
            supplies.furnish(s, acting.spell_effect(this.face), sparely=True)
            s.take_turn(s.you)
            s.fund(s.you, supplies.provide(s, s.you, ability.costs))
            s.moves.append(Move("suspend", this, options={"x": acting.x_for(s, ability.costs)}))
        case t.PaysWith():
            helper = props.piece(s, ability.helpers)
            color = helper.face.colors if ability.colored else ""
            helper.is_spent = True
            _cast_this(s, pricing=lambda mana: mana.replace("C" if "C" in mana else color, "", 1))
        case t.MoreModes() | t.Escalate():
            _choose_more_modes(s, ability)
        case t.Splice():
            this.zone = "hand"
            supplies.furnish(s, acting.spell_effect(this.face))
            extra = supplies.provide(s, s.you, ability.costs)
            acting.cast(s, props.piece(s, t.AllOf(ways(ability.onto)[0]), "hand"), pricing=lambda mana: mana + extra)
        case t.Fuse():
            _fuse(s)
        case t.BeforeTheGame():
            raise NoBoard("it works before the game begins")
        case _:
            raise NoBoard("no board is known for this kind of ability")


def _choose_more_modes(s: Stage, ability: t.MoreModes | t.Escalate) -> None:
    modal = acting.modal_in(acting.spell_effect(s.this.face))
    if modal is None:
        raise NoBoard("no board is known for this kind of ability")
    extra = ""
    if isinstance(ability, t.MoreModes):
        s.may_be_refused = True
        conditions.meet(s, ability.condition)
    else:
        extra = supplies.provide(s, s.you, ability.costs)
    count = 2 if isinstance(ability, t.Escalate) else min(number(ability.most or len(modal.modes)), len(modal.modes))
    supplies.furnish(s, t.Steps(modal.modes[:count]))
    acting.cast(s, s.this, pricing=lambda mana: mana + extra)
    s.moves[-1].options["modes"] = tuple(range(1, count + 1))


def _fuse(s: Stage) -> None:
    this = s.this
    second = this.card.faces[1 - this.side]
    supplies.furnish(s, acting.spell_effect(second))
    s.bound, this.using = {}, ("fuse",)
    _cast_this(s, pricing=lambda mana: mana + supplies.mana_in(second.cost or ()))
