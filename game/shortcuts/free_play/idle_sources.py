"""A plain source of mana is not tapped with priority while it can as well wait until its mana is wanted.

An ability is *plain* if it taps its permanent, costs nothing else but mana, adds mana as written, and no text that
stands `concerns` the permanent. It is *idle* if besides no claim reads pools or that permanent's being tapped, no mana
outlasts a step, no action that its controller can now take could cost the permanent, and the top of the stack, as it
resolves, leaves it untapped and idle in every line.

Take any play in which idle abilities are activated, and put each off: until some of its mana is spent (605.3a, and
`spare_mana`), or else until the first moment of priority at which it is not idle. The player has that moment, since
only their own action or a resolution can end idleness. In between, the permanent is untapped where it was tapped. That
takes no option from its controller, who has no more need to use one than before, and gives none to anyone else. Mana
that would have been lost as a step ended may be added late, where nothing reads it. The action also restarted the
passes (117.4), but whoever acts in the further round had the same chance in the same state. So the two plays agree in
all that a claim reads, each side can answer the other as before, and no choice is made on less knowledge.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from apnap.game.core import copiable, lookahead
from apnap.game.costs import enough
from apnap.game.events import durations
from apnap.game.mechanics import phasing
from apnap.game.query import references
from apnap.game.shortcuts.free_play import concerns
from apnap.game.shortcuts.free_play.concerns import Concerns
from apnap.game.shortcuts.free_play.outlines import ITSELF, Outline, may_fit
from apnap.game.shortcuts.paying.written_mana import written_yields
from apnap.game.stack import resolving
from apnap.game.turn import at_once, state_based
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Stuck, Undecided, Unsupported
from apnap.model.mana import BASIC_LAND_TYPES
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Oid, Player, index
from apnap.model.terms import same

if TYPE_CHECKING:
    from apnap.game.game import Game
    from apnap.game.turn.legal_actions import Action

MOST_TRIALS = 300  # ways for the top of the stack to resolve
_READ_POOLS = frozenset({t.KeepsMana, t.Lingers, t.DoubleMana, t.ControlPlayer, t.ChangeText})
_AT_WORK = (Zone.BATTLEFIELD, Zone.STACK, Zone.COMMAND, Zone.EXILE)  # what is exiled may return with no warning
_MORTAL = frozenset({"creature", "planeswalker", "battle"})
# Instructions that do nothing to a permanent, and those that do only what a creature or the like need fear.
_QUIET = (
    *(t.Steps, t.If, t.May, t.MayPay, t.Modal, t.Repeat, t.Select, t.GainLife, t.LoseLife, t.Draw, t.Mill, t.Scry),
    *(t.Surveil, t.Reveal, t.Search, t.Shuffle, t.CounterSpell, t.AddMana, t.AddManaOfType),
)
_QUIET_FOR_LANDS = (*_QUIET, t.Damage, t.QualifiedDamage, t.Fight)


@cache
def is_written_plainly(ability: t.Activated) -> bool:
    effect = ability.effect
    if isinstance(effect, t.AddManaOfType) and isinstance(effect.types, t.CommanderIdentity | t.ChosenColor):
        effect = effect.but(types=t.TheseTypes(""))
    prices = [cost for cost in ability.costs if cost is not t.TapSymbol()]
    is_fixed = all(isinstance(each, t.ManaCost) and each.times == 1 and "X" not in each.symbols for each in prices)
    is_free_of_life = is_fixed and not any(symbol.endswith("P") for each in prices for symbol in each.spelled())
    has_no_terms = ability is t.Activated(ability.costs, ability.effect)
    return is_free_of_life and has_no_terms and len(prices) < len(ability.costs) and written_yields(effect) is not None


@cache
def _is_quiet(effect: t.Effect, *, for_mortals: bool) -> bool:
    def only_sizes(node: Node) -> bool:
        modify = node.effect if isinstance(node, t.Apply) else None
        return isinstance(modify, t.Modify) and all(isinstance(each, t.AddPT) for each in modify.changes)

    parts = [node for node in descendants(effect, t.Ability) if isinstance(node, t.Effect)]
    if for_mortals:
        return all(isinstance(node, _QUIET) for node in parts)
    return all(isinstance(node, _QUIET_FOR_LANDS) or only_sizes(node) for node in parts)


@lru_cache(maxsize=4096)
def _of_faces(faces: tuple[t.Face, ...]) -> Concerns:
    whole = [part for face in faces for part in find(face, t.Face, t.Ability)]
    return concerns.of_abilities(tuple(ability for face in whole for ability in face.abilities))


@lru_cache(maxsize=4096)
def _gives_mana_abilities(abilities: tuple[t.Ability, ...]) -> tuple[t.Static, ...]:
    statics = [each for each in index(abilities).static if isinstance(each.effect, t.Modify)]
    names = [{name for change in find(each, t.AddTypes) for name in change.names} for each in statics]
    return tuple(
        it for it, added in zip(statics, names, strict=True) if find(it, t.Activated) or added & BASIC_LAND_TYPES.keys()
    )


@cache
def _is_constant(static: t.Static) -> bool:
    """Whether it applies by type and controller alone."""
    parts = descendants(static.effect.what) if isinstance(static.effect, t.Modify) else ()
    simple = (t.Each, t.AllOf, t.InZone, t.IsType, t.ControlledBy, t.You)
    return static.condition is None and all(isinstance(node, simple) for node in parts)


@cache
def _costs_of_playing(text: Node) -> Concerns:
    costs = find(text, t.Cost, (t.Activated, t.Triggered))
    return tuple(each for cost in costs for each in concerns.taken_by(cost))


class Sources:
    """One player's, in one state. `actions` are those that the player could now take."""

    def __init__(self, g: Game, player: Player, actions: Iterable[Action] = ()) -> None:
        self._g, self._player, self._actions = g, player, actions
        self._unconcerned: dict[Oid, bool] = {}

    @cached_property
    def _concerns(self) -> list[tuple[Oid | None, Concerns]]:
        """Each with the object whose text it is."""
        g = self._g
        found: list[tuple[Oid | None, Concerns]] = [(None, concerns.from_anywhere(g.vocabulary.nodes))]
        for oid in (oid for zone in _AT_WORK for oid in g.state.zones[zone]):
            if card := g.obj(oid).card:
                found += [(oid, _of_faces(card.faces)), (oid, concerns.of_abilities(g.chars(oid).abilities))]
        found += [(each.context.source, concerns.standing(each.ability)) for each in g.state.delayed]
        for each in g.state.floating:
            if isinstance(each.effect, t.Modify):
                found += [(oid, tuple(concerns.changes(each.effect, ITSELF))) for oid in each.affected]
            else:
                found.append((each.context.source, concerns.standing(each.effect)))
            if isinstance(each.effect, t.Copying):
                found += [(oid, (ITSELF,)) for oid in each.affected]
            if each.duration and each.duration.condition:
                found.append((each.context.source, concerns.read_by(each.duration)))
        return [each for each in found if each[1]]

    def _is_among(self, oid: Oid, holder: Oid | None, filters: Concerns) -> bool:
        g = self._g
        types = g.chars(oid).types
        host = g.obj(holder).host if holder is not None and g.exists(holder) else None
        # A land that is played may give other lands a basic land type.
        types = types.union(BASIC_LAND_TYPES) if "land" in types and t.AddTypes in g.vocabulary.kinds else types
        outline = Outline(Zone.BATTLEFIELD, types, oid == holder, oid == host)
        return any(may_fit(wanted, outline) for wanted in filters)

    def _is_unconcerned(self, oid: Oid) -> bool:
        """And in no danger from a state-based action."""
        if (known := self._unconcerned.get(oid)) is None:
            g, obj = self._g, self._g.obj(oid)
            known = obj.owner == obj.controller == self._player and not (obj.counters or obj.host or obj.marks)
            if known and not _MORTAL.isdisjoint(g.chars(oid).types):
                toughness = copiable.characteristics(obj).toughness
                known = isinstance(toughness, int) and toughness > 0 and same(obj.damage, 0) and obj.sick is False
            known = known and not any(self._is_among(oid, *each) for each in self._concerns)
            self._unconcerned[oid] = known
        return known

    @cached_property
    def _givers(self) -> list[Oid] | None:
        """The permanents that may give others a mana ability. None if one might stop with no warning."""
        g, found = self._g, list[Oid]()
        for zone, oid in ((zone, oid) for zone, there in g.state.zones.items() for oid in there):
            if statics := [each for each in _gives_mana_abilities(g.chars(oid).abilities) if zone in each.zones]:
                is_firm = zone == Zone.BATTLEFIELD and _MORTAL.isdisjoint(g.chars(oid).types)
                if not is_firm or not self._is_unconcerned(oid) or not all(map(_is_constant, statics)):
                    return None
                found.append(oid)
        return found

    def _rests_on(self, oid: Oid, ability: t.Activated) -> list[Oid] | None:
        """The permanents without which the ability would be gone."""
        if ability in index(copiable.characteristics(self._g.obj(oid)).abilities).activated:
            return [oid]
        is_lent = any(oid in each.affected for each in self._g.state.floating)
        return [oid, *self._givers] if self._givers and not is_lent else None

    def is_plain(self, oid: Oid, ability: t.Activated) -> bool:
        g = self._g
        if not is_written_plainly(ability) or g.setting.dropped or (g.state.marks and phasing.is_anything_out(g)):
            return False
        return self._is_unconcerned(oid) and self._rests_on(oid, ability) is not None

    def is_unseen(self, oid: Oid, ability: t.Activated) -> bool:
        """Plain, and read by no claim."""
        g, seen = self._g, self._g.setting.tapping_seen
        if seen is None or g.obj(oid).alias in seen or not _READ_POOLS.isdisjoint(g.vocabulary.kinds):
            return False
        return not self._is_in_debt and self.is_plain(oid, ability)

    @cached_property
    def _is_in_debt(self) -> bool:
        """For a payment that mana at hand compels (118.3c). It falls due in a later step than it was incurred in."""
        g = self._g
        if t.Compulsory not in g.vocabulary.kinds:
            return False
        waiting: list[tuple[Node, Player]] = [(each.ability, each.context.controller) for each in g.state.delayed]
        waiting += [(obj.ability, obj.controller) for obj in map(g.obj, g.zone(Zone.STACK)) if obj.ability]
        return any(whose == self._player and t.Compulsory() in descendants(ability) for ability, whose in waiting)

    @cached_property
    def _costs(self) -> list[tuple[Oid | None, Concerns]]:
        g, found = self._g, list[tuple[Oid | None, Concerns]]()
        for kind, subject, ability in self._actions:
            if ability is not None:
                taken = [each for cost in ability.costs for each in concerns.taken_by(cost)]
                # Of two abilities that tap one permanent, only one can be used.
                found.append(
                    (subject, tuple(it for it in taken if it is not ITSELF or t.TapSymbol() not in ability.costs))
                )
            elif card := g.obj(subject).card:
                texts = (*card.faces, *g.chars(subject).abilities) if kind != "land" else ()
                found.append((subject, tuple(each for text in texts for each in _costs_of_playing(text))))
            if kind in ("land", "turn_face_up") and (card := g.obj(subject).card):
                namesakes = [oid for oid in g.permanents(self._player) if g.is_a(oid, "legendary")]
                found += [
                    (oid, (ITSELF,)) for oid in namesakes if any(g.chars(oid).name == it.name for it in card.faces)
                ]
        return [each for each in found if each[1]]

    def may_be_spent(self, oid: Oid, ability: t.Activated) -> bool:
        return any(self._is_among(it, *each) for each in self._costs for it in self._rests_on(oid, ability) or ())

    def is_passed_by(self, oid: Oid, ability: t.Activated) -> bool:
        """Whether the text of the top of the stack shows that it will not touch the source."""
        g, stack = self._g, self._g.state.zones[Zone.STACK]
        if not stack:
            return True
        effect, obj = resolving.instructions(g, stack[-1]), g.obj(stack[-1])
        if obj.card and not ({"instant", "sorcery"} & g.chars(stack[-1]).types):
            acts_as_it_enters = any(find(each, t.Replace) for each in g.chars(stack[-1]).abilities)
            has_a_namesake = any(
                g.share_a_name(it, stack[-1]) and g.is_a(it, "legendary") for it in self._rests_on(oid, ability) or ()
            )
            return effect is None and not acts_as_it_enters and not has_a_namesake
        is_mortal = not _MORTAL.isdisjoint(g.chars(oid).types)
        return effect is None or (_is_quiet(effect, for_mortals=is_mortal) and not self._is_read_on_resolving(oid))

    def _is_read_on_resolving(self, oid: Oid) -> bool:
        g = self._g
        top = g.state.zones[Zone.STACK][-1]
        effect, obj = resolving.instructions(g, top), g.obj(top)
        if effect is None or obj.context is None:
            return False
        if isinstance(obj.ability, t.Triggered) and obj.ability.condition:
            effect = t.If(obj.ability.condition, effect)
        filters, untaps_a_target = concerns.on_resolving(effect)
        is_aimed_at = untaps_a_target and oid in references.mentioned(obj.context.targets)
        return is_aimed_at or self._is_among(oid, obj.context.source, filters)

    def _is_a_last_chance(self, ability: t.Activated) -> bool:
        """To pay for a source with mana that the end of the step would take, if its being tapped may come to matter."""
        g, words = self._g, self._g.vocabulary
        if len(ability.costs) == 1 or g.zone(Zone.STACK) or all(same(it, 0) for it in g.side(self._player).pool):
            return False
        is_asked = t.Status("tapped") in words.nodes or EventKind.UNTAP in words.events
        return is_asked or not words.kinds.isdisjoint((t.SetController, t.ExchangeControl))

    def idle_among(self, actions: list[Action]) -> set[Action]:
        idle = {
            action
            for action in actions
            if action.ability and self.is_unseen(action.subject, action.ability)
            if not self.may_be_spent(action.subject, action.ability) and not self._is_a_last_chance(action.ability)
        }
        doubtful = {each for each in idle if each.ability and not self.is_passed_by(each.subject, each.ability)}
        tried = {each for each in doubtful if not self._is_read_on_resolving(each.subject)}
        return (idle - doubtful) | (_left_alone(self._g, self._player, tried) if tried else set())


def _left_alone(g: Game, player: Player, actions: set[Action]) -> set[Action]:
    """By the top of the stack. Everyone is lent mana for the trial, so that none is tapped just to pay."""

    def resolve(game: Game) -> Iterator[Action]:
        for each in game.named_players():
            enough.HAS_ENOUGH.set(game, each, True)
        resolving.resolve_top(game)
        for _ in range(MOST_TRIALS):
            durations.end_lapsed_effects(game)
            at_once.review(game)
            if game.state.over or not state_based.check(game):
                break
        after = Sources(game, player)
        for action in actions:
            _, oid, ability = action
            is_there = game.exists(oid) and game.obj(oid) is g.obj(oid) and game.controller(oid) == player
            if is_there and ability in index(game.chars(oid).abilities).activated and after.is_plain(oid, ability):
                yield action

    left, lines = set(actions), lookahead.lines(g, lambda game: set(resolve(game)))
    try:
        for tried, spared in enumerate(islice(lines, MOST_TRIALS + 1)):
            left = left & spared if tried < MOST_TRIALS else set()
            if not left:
                break
    except (Stuck, Undecided, Unsupported):
        return set()
    return left


def without_the_idle(g: Game, player: Player, actions: list[Action]) -> list[Action]:
    if g.setting.tapping_seen is None or not any(each.ability and is_written_plainly(each.ability) for each in actions):
        return actions
    idle = Sources(g, player, actions).idle_among(actions)
    return [action for action in actions if action not in idle]
