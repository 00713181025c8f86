"""Play that runs into an effect on the rules of the game (613.11), which no state shows by itself."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import descendants, find
from apnap.verify.exercises import acting, conditions, props, provoking, supplies
from apnap.verify.exercises.acting import Pricing
from apnap.verify.exercises.cue import SUBJECT
from apnap.verify.exercises.fighting import be_blocked, fighter
from apnap.verify.exercises.fitting import holders, meaning, players, zone_in
from apnap.verify.exercises.keywords import fight, strike
from apnap.verify.exercises.provoking import provoke
from apnap.verify.exercises.stage import NoBoard, Piece, Stage, other
from apnap.verify.exercises.traits import CREATURE, LAND, THIS, both, number, passes, ways


def cause_or_miss(s: Stage, when: t.When, pricing: Pricing = acting.as_printed) -> None:
    """On a contrary stage, an event that is not quite such a one."""
    for test in ways(both(when.player))[0]:
        if isinstance(test, t.Satisfies):
            s.bound[t.Candidate()] = players(s, when.player)[0]
            when = when.but(player=t.Is(t.Candidate()))
            conditions.meet(s, test.condition)
        elif test == t.Is(t.Monarch()):
            conditions.meet(s, t.Fits(t.Monarch(), t.Is(t.You())))
        elif test in (t.Opponent(t.ActivePlayer()), t.Not(t.Is(t.ActivePlayer()))):
            s.be_in(s.you)
            when = when.but(player=t.Opponent(t.You()))
    for test in (tests := ways(both(when.subject))[0]):
        if isinstance(test, t.Satisfies) and THIS in tests:
            s.bound[t.Candidate()] = s.this
            conditions.meet(s, test.condition)
    missed = provoking.near_miss(s, when)
    provoke(s, missed if missed is not None and s.deviates() else when, pricing)


def run_into(s: Stage, rule: t.Continuous, likely: str = "") -> None:
    """`likely` is whose creature it is about, if the rule does not say."""
    match rule:
        case t.InThatTurn():
            run_into(s, rule.rule)
        case t.Replace(how=t.EntersUntapped()):
            cards = (card for card in s.extras.fitting((t.IsType("gate"),)) if find(card.faces[0], t.EntersTapped))
            acting.cast(s, s.put(s.pick(list(cards)[:1]), s.you, "hand"))
        case t.SearchesTopOnly():
            provoke(s, t.When(EventKind.SEARCH, player=rule.who))
            s.pieces[0:0] = [Piece(s.extras.fitting((CREATURE,))[0], players(s, rule.who)[0], "library")] * rule.count
        case t.SpendAsAny():
            provoke(s, next(iter(rule.uses), t.When(EventKind.CAST, player=rule.who)), lambda mana: "C" * len(mana))
        case t.Replace():
            conditions.prepare(s, rule.how)
            supplies.furnish(s, rule.how)
            cause_or_miss(s, rule.when)
            supplies.fund_offers(s, rule.how)
        case t.Forbid(when=t.When(kind="prevent")):
            acting.cause(s, t.Replace, where=lambda shield: shield.when == t.When(EventKind.DAMAGE, tags=("combat",)))
            provoke(s, rule.when.but(kind=EventKind.DAMAGE, tags=("combat",)))
        case t.Forbid() | t.SorcerySpeed() | t.NeedsCompany():
            s.may_be_refused = True
            if isinstance(rule, t.SorcerySpeed):
                s.be_in(s.you, "upkeep")
                rule = rule.but(when=rule.when.but(subject=t.IsType("instant")))
            cause_or_miss(s, rule.when)
        case t.Require():
            _shirk(s, rule.when, likely or s.you)
        case t.Limit():
            s.may_be_refused = True
            for _ in range(rule.most + (not s.deviates())):
                provoke(s, rule.when)
        case t.Toll():
            s.may_be_refused = True
            provoke(s, rule.when)
            payer = players(s, t.ControllerOf(SUBJECT))[0]
            s.fund(payer, "" if s.deviates() else supplies.provide(s, payer, rule.costs))
        case t.CostChange() | t.Discount() | t.Surcharge() | t.MinimumCost() | t.OtherCost() | t.OtherCostOnce():
            _pay(s, rule)
        case t.AnyTime(when=t.When(kind="cast")):
            spell = props.piece(s, both(rule.when.subject, t.Not(LAND), t.Not(t.IsType("instant"))), "hand")
            s.be_in(other(spell.holder))
            acting.cast(s, spell, at_once=True)
        case t.AsThoughHasty():
            source = acting.cause(s, t.TapSymbol, by=s.you, source=(CREATURE,))
            source.status["sick"] = True
        case t.MayPlay():
            _play_by_leave(s, rule)
        case t.ExtraLands():
            s.may_be_refused, player = True, players(s, rule.who)[0]
            for _ in range(1 + (rule.count or 1) + s.deviates()):
                acting.cast(s, props.piece(s, LAND, "hand", player))
        case t.PlayerHas():
            s.may_be_refused, player = True, players(s, rule.who)[0]
            acting.aim_at(s, player, other(player), acting.source_tests(getattr(rule.ability, "quality", None)))
        case t.TriggersAgain() | t.NoTriggers():
            _set_off_another(s, rule.when, rule.holder)
        case t.HandSize():
            provoke(s, t.When(EventKind.DISCARD_TO_HAND_SIZE, player=rule.who))
        case t.KeepsMana():
            s.fund(players(s, rule.who)[0], rule.types[0])
            s.reach(s.active or s.you, "end")
        case t.SoManyInstead():
            acting.cause(s, t.Mill if rule.action == "mill" else t.Scry, players(s, rule.who)[0])
        case t.UntapsWithOthers() | t.MayStayTapped() | t.UntapLimit():
            for _ in range(getattr(rule, "most", 0) + 1):
                holder = props.piece(s, both(rule.permanents, t.Status("tapped"))).holder
            s.reach(other(holder) if isinstance(rule, t.UntapsWithOthers) else holder, "upkeep")
        case t.CombatRule():
            with s.seen_from(fighter(s, rule.creatures, s.you)):
                _fight_under(s, rule)
        case t.AsThoughWithout(when=t.When(subject=t.Filter() as whom)):
            acting.aim_at(s, props.piece(s, both(whom, t.HasKeyword(rule.keyword))), s.you)
        case t.Phasing():
            s.reach(s.you, "upkeep")
        case t.BoundTo():
            provoke(s, t.When(EventKind.DAY_OR_NIGHT))
        case t.StartsEngines() | t.Ascends() | t.ChangesOdds() | t.SeesTop() | t.MayLook():
            raise NoBoard("what it changes is no part of a state")
        case _ if whens := find(rule, t.When):
            provoke(s, whens[0])
        case _:
            raise NoBoard("no play is known that runs into this effect")


def _shirk(s: Stage, when: t.When, likely: str) -> None:
    """A player tries not to attack, or not to block."""
    s.may_be_refused = True
    if when.kind == "attack":
        s.declare("attack", fighter(s, when.subject, likely).holder)
        return
    if when.kind == "blocked" or when.source is not None:
        attacker = fighter(s, when.subject if when.kind == "blocked" else when.source, s.you)
        fighter(s, None if when.kind == "blocked" else when.subject, other(attacker.holder), t.HasKeyword("reach"))
    else:
        attacker = fighter(s, None, other(fighter(s, when.subject, s.you).holder))
    props.attack(s, attacker)
    s.declare("block", attacker.holder)


def _pay(
    s: Stage, rule: t.CostChange | t.Discount | t.Surcharge | t.MinimumCost | t.OtherCost | t.OtherCostOnce
) -> None:
    """With just the mana that it should take. Where only play can tell, what is left over shows it."""

    def pricing(mana: str) -> str:
        match rule:
            case t.CostChange(amount=int() as change):
                return mana + "C" * change if change > 0 else mana.replace("C", "", -change)
            case t.CostChange():
                return mana if isinstance(rule.amount, t.Times) and number(rule.amount.left) < 0 else mana + "CC"
            case t.Discount() if rule.mana.times == 1:
                for each in supplies.mana_in(rule.mana.symbols):
                    mana = mana.replace(each, "", 1)
            case t.Surcharge():
                return mana + supplies.provide(s, s.you, rule.costs)
            case t.MinimumCost():
                return mana.ljust(rule.mana, "C")
            case t.OtherCost() | t.OtherCostOnce():
                return supplies.provide(s, s.you, rule.costs)
        return mana

    conditions.prepare(s, rule)
    supplies.furnish(s, rule)
    if isinstance(rule, t.MinimumCost):
        acting.cast(s, props.piece(s, CREATURE, "hand"), pricing=pricing)
    else:
        cause_or_miss(s, rule.when, pricing)


def _play_by_leave(s: Stage, leave: t.MayPlay) -> None:
    what = s.pick(
        [each for each in (leave.spells and both(leave.spells, t.Not(LAND)), leave.lands) if each] or [both()]
    )
    tests = s.pick(ways(both(leave.cards, what)))
    if any(isinstance(test, t.Is) and not meaning(s, test.ref) for test in tests):  # exiled from a library
        card = s.pick([each for each in s.pieces if each.zone == "library"][:2])
    else:
        card = props.piece(s, t.AllOf(tests), "graveyard")
        card.zone = zone_in(tests, card.zone)
    player = players(s, leave.who)[0]

    def pricing(mana: str) -> str:
        instead = mana if leave.costs is None else supplies.provide(s, player, leave.costs)
        return instead + supplies.provide(s, player, leave.extra)

    acting.cast(s, card, pricing=pricing, by=player)


def _set_off_another(s: Stage, when: t.When, holder: t.Filter | None) -> None:
    """A plain permanent's ability triggers on such an event."""
    tests = (*acting.source_tests(holder), *acting.source_tests(when.subject))
    for card, ability in s.extras.listening():
        heard = ability.when[0]
        is_alike = when.kind == "any" or (heard.kind, heard.destination) == (when.kind, when.destination)
        is_plain = ability.condition is None and isinstance(
            ability.effect, t.GainLife | t.Draw | t.PutCounters | t.CreateTokens
        )
        asked = tests if heard.subject == THIS else acting.source_tests(holder)
        if is_alike and is_plain and passes(card.faces[0], asked):
            listener = s.put(card, holders(s, tests)[0], "battlefield")
            with s.seen_from(listener):
                provoke(
                    s,
                    heard
                    if heard.subject == THIS or when.kind == "any"
                    else heard.but(subject=both(heard.subject, when.subject)),
                )
            return
    raise NoBoard("no real card was found with such a triggered ability")


def _fight_under(s: Stage, rule: t.CombatRule) -> None:
    this = s.this
    match rule:
        case t.BlockerCount() | t.MustBeBlockedBy():
            s.may_be_refused = True
            most = getattr(rule, "most", None)
            count = rule.least - 1 + s.deviates() if most is None else most + 1 - s.deviates()
            props.attack(s, this)
            s.declare("block", s.you)
            for _ in range(count):
                props.block(s, props.blocker_for(s, this), this)
        case t.ExtraBlocks() | t.BlocksAnyNumber():
            attackers = [fighter(s, None, s.rival) for _ in range(2)]
            for attacker in attackers:
                props.attack(s, attacker)
            s.declare("block", s.rival, *((this, attacker) for attacker in attackers))
        case t.BlocksInSpiteOf():
            this.status["tapped"] = rule.hindrance == "tapped"
            hindrance = None if rule.hindrance == "tapped" else t.HasKeyword(rule.hindrance)
            props.block(s, this, fighter(s, both(rule.attackers, hindrance), s.rival))
        case t.Goaded():
            _shirk(s, t.When(EventKind.ATTACK, THIS), s.you)
        case t.AttacksAtOnce():
            this.status["sick"] = True
            props.attack(s, this)
        case t.IgnoresDefender():
            if this is not s.star:
                props.mould(s, this, (t.HasKeyword("defender"),))
            props.attack(s, this)
        case t.MayExert() | t.MayEnlist():
            fighter(s, None, s.you)
            props.attack(s, this)
            s.reach(s.you, "upkeep" if isinstance(rule, t.MayExert) else "combat_damage")
        case t.IgnoresLandwalk():
            props.piece(s, both(LAND, rule.quality), holder=s.rival)
            walkers = [
                card
                for card in s.extras.fitting((t.HasKeyword("landwalk"),))
                if rule.quality in descendants(card.faces[0])
            ]
            be_blocked(s, s.put(s.pick(walkers[:1]), s.you, "battlefield"))
        case t.Bands():
            props.attack(s, this)
            attacker = fighter(s, None, s.you)
            props.attack(s, attacker)
            be_blocked(s, attacker)
            s.reach(s.you, "combat_damage")
        case t.MayAssignAsUnblocked():
            fight(s)
        case t.AssignsToughness() if this is not s.star:
            props.mould(s, this, (t.Measures("toughness", ">=", 4), t.Measures("power", "<=", 2)))
            strike(s)
        case _:
            fighter(s, None, s.you)
            strike(s)
