"""For each kind of ability, where its card begins and what is played."""

from __future__ import annotations

from apnap.game.board import past
from apnap.model import tree as t
from apnap.model.node import Node, descendants, find
from apnap.model.objects import index
from apnap.verify.exercises import acting, conditions, props, rule_changes, sequels, supplies
from apnap.verify.exercises.fitting import players
from apnap.verify.exercises.keywords import show_keyword, strike
from apnap.verify.exercises.parts import Trial
from apnap.verify.exercises.provoking import provoke
from apnap.verify.exercises.stage import Move, Stage
from apnap.verify.exercises.traits import CREATURE, LAND, THIS, is_permanent, keywords, mentions, number
from apnap.verify.exercises.ways_to_play import Casting, way_to_play

_READ_A_CHOICE = (t.HasChosen, t.ChosenColor, t.ChosenPlayer, t.AnchorIs)


def set_up(s: Stage, trial: Trial) -> None:
    star = s.star
    if is_permanent(star.face):
        _install(s, trial.ability)
    else:
        star.zone = "hand"
    s.reads.update({(star, each): number(each.count) for each in find(star.face, t.Draw) if number(each.count) < 8})
    if trial.ability is not None:
        _lead_up_to(s, trial.ability)
        work(s, trial.ability, trial.mode, trial.event)
    elif trial.land_type:
        is_all = all(each.zone != "battlefield" for each in index(star.face.abilities).activated)
        s.moves.append(Move("activate", star, options={"ability": None if is_all else trial.land_type}))
    else:
        _cast_this(s, Casting())


def _install(s: Stage, ability: t.Ability | None) -> None:
    """So that the card's other abilities leave this one room to work."""
    star = s.star
    props.install(s, star)
    if ability is not None and star.host is None and t.Host() in descendants(ability):
        star.host = props.piece(s, LAND if "fortification" in star.face.subtypes else CREATURE)
    for watching in star.face.abilities:
        if isinstance(watching, t.StateTriggered) and watching is not ability:
            conditions.arrange(s, watching.state, False)
    for other in index(star.face.abilities).static:
        if other is ability:
            continue
        if other.defining and star.face.toughness == 0:
            supplies.furnish(s, other.effect)
        is_a_hindrance = mentions(other, t.Forbid, t.EntersTapped, t.RemoveTypes)
        if other.condition is not None and is_a_hindrance and s.pick((False, True)):
            conditions.arrange(s, other.condition, False)


def _lead_up_to(s: Stage, ability: t.Ability) -> None:
    """Of two linked abilities (607.2a), the one that exiles comes first."""
    if not mentions(ability, t.ExiledWithThis):
        return
    for other in index(s.this.face.abilities).unfolded:
        exiles = mentions(other, t.Hideaway) or any(move.to == "exile" for move in find(other, t.Move))
        if exiles and other is not ability and isinstance(other, t.Triggered | t.Activated | t.Static):
            with s.aside():
                work(s, other)
                _get_ready_again(s, ability)
            return


def _get_ready_again(s: Stage, ability: t.Ability) -> None:
    """It may have been tapped, or be new."""
    face = s.this.face
    is_unready = "creature" in face.types or mentions(face, t.EntersTapped) or not s.this.is_played
    if is_unready and mentions(ability, t.TapSymbol):
        s.take_turn(s.you)
        s.reach(s.you, "main1")


def work(s: Stage, ability: t.Ability, mode: int | None = None, event: int = 0) -> None:
    """Puts an ability of `s.this` to work."""
    match ability:
        case t.SpellEffect():
            _cast_this(s, Casting(), mode)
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
            if casting := way_to_play(s, ability):
                _cast_this(s, casting)
            if isinstance(ability, t.Aftereffect):
                sequels.play_on(s, ability.effect, work)


def _get_ready(s: Stage, effect: t.Effect) -> bool:
    """Says whether more is to be played afterwards."""
    conditions.prepare(s, effect)
    supplies.furnish(s, effect)
    return bool(sequels.among(effect)) and s.goes_on()


def _finish(s: Stage, effect: t.Effect, goes_on: bool) -> None:
    supplies.fund_offers(s, effect)
    if goes_on:
        sequels.play_on(s, effect, work)


def _cast_this(s: Stage, casting: Casting, mode: int | None = None) -> None:
    for ability in s.this.face.abilities:
        if isinstance(ability, t.CastOnlyIf):
            conditions.arrange(s, ability.condition, True)
    effect, _ = acting.with_modes(acting.spell_effect(s.this.face), mode)
    goes_on = _get_ready(s, effect)
    acting.cast(s, s.this, mode=mode, aimed=goes_on, at_once=casting.at_once, pricing=casting.pricing)
    _finish(s, effect, goes_on)


def _activate(s: Stage, ability: t.Activated, mode: int | None) -> None:
    if ability.zone != "battlefield":
        s.this.zone = ability.zone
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
    if chapters := find(ability.provided, t.ReachesChapter) if ability.provided else []:
        _read_chapter(s, chapters[0].number, effect)
        return
    if when.kind == "step" and len(allowed := players(s, when.player)) == 1 and when.detail == "end":
        s.be_in(allowed[0])  # so that what the condition asks for happens in that turn
    if when.player is not None:
        s.bound[t.Role("player")] = players(s, when.player)[0]
    conditions.meet(s, ability.condition)
    conditions.meet(s, ability.provided)
    if t.Untap(t.This()) in descendants(effect) and when.kind not in ("attack", "blocked", "blocks", "block"):
        s.this.status["tapped"] = True
    goes_on = _get_ready(s, effect)
    if s.this.using and when.subject != THIS and not s.this.is_played:
        acting.cast(s, s.this)
    for _ in range(max(ability.ordinal.place if ability.ordinal else 1, s.crowd) - 1):
        provoke(s, when)
    if when.kind == "cast" and when.subject == THIS:
        _cast_this(s, Casting())
    elif when.kind == "transform" and when.subject == THIS and s.pick((True, False)):
        _turn_over(s)
    else:
        rule_changes.cause_or_miss(s, when)
    _finish(s, effect, goes_on)


def _turn_over(s: Stage) -> None:
    """It begins with its other face up."""
    s.this.side = len(s.this.card.faces) - 1 - s.this.side
    with s.aside():
        work(s, s.pick([each for each in index(s.this.face.abilities).unfolded if _transforms(each)]))


def _transforms(ability: t.Ability) -> bool:
    return not isinstance(ability, t.Keyword) and mentions(ability, t.Transform, t.BoundTo)


def _read_chapter(s: Stage, chapter: int, effect: t.Effect) -> None:
    """714.3a, 714.3c."""
    s.this.counters["lore"] = chapter - 1
    if chapter > 1:
        s.reach(s.you, "main1")
    goes_on = _get_ready(s, effect)
    if chapter == 1:
        acting.cast(s, s.this)
    _finish(s, effect, goes_on)


def _static(s: Stage, ability: t.Static) -> None:
    this, effect = s.this, ability.effect
    if "battlefield" not in ability.zones and "stack" not in ability.zones:
        this.zone = ability.zones[0]
    before = dict(this.counters), dict(this.status), len(s.moves)
    conditions.meet(s, ability.condition)
    if isinstance(effect, t.Modify):
        conditions.prepare(s, effect)
        supplies.furnish(s, effect)
        is_as_it_enters = this.zone == "battlefield" and before == (this.counters, this.status, len(s.moves))
        if not sequels.use_granted(s, effect, work) and (this.using or is_as_it_enters):
            _bring_in(s, effect)
    elif readers := _readers_of_the_choice(s, effect):
        reader = s.pick(readers)
        acting.cast(s, this)
        _get_ready_again(s, reader)
        work(s, reader)
    else:
        if ability.zones == ("stack",) and getattr(getattr(effect, "when", None), "subject", THIS) != THIS:
            s.waiting.append(this)
            this.zone = "hand"
        rule_changes.run_into(s, effect)


def _readers_of_the_choice(s: Stage, effect: Node) -> list[t.Ability]:
    """A state does not say what was chosen as a permanent entered, so that shows only through these."""
    if not any(choice in descendants(effect) for _, choice in past.choices_on_entering(s.this.face)):
        return []
    return [
        each for each in s.this.face.abilities if mentions(each, *_READ_A_CHOICE) and effect not in descendants(each)
    ]


def _bring_in(s: Stage, effect: t.Modify) -> None:
    """So that the board changes as the effect begins."""
    this = s.this
    equips = [each for each in index(this.face.abilities).activated if isinstance(each.effect, t.Attach)]
    if this is not s.star or this.is_played or not acting.can_be_cast(this) or not s.pick((True, False)):
        return
    if equips and this.host is not None:
        s.bound[t.Targeted(0)], this.host = this.host, None
        acting.activate(s, this, equips[-1], aimed=True)
    elif effect.what == t.This() and "vehicle" in this.face.subtypes:
        acting.animate(s, this)
    else:
        this.using += ("bestow",) * (this.host is not None and "bestow" in keywords(this.face) and not this.using)
        acting.cast(s, this, aimed=True)
