"""Which parts of an added card can matter, given the footprint of a board's lines of play.

The one guarantee: if two cards have the same `likeness` under the footprint that one of them made, then the other
would make just the same lines, or else both are `bystanders`. So every test errs towards "it may", and what is not
known always may.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cache, cached_property, partial

from apnap.game.board.past import choices_on_entering
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind, Zone
from apnap.model.keyword_names import KEYWORD_ABILITIES
from apnap.model.types import IDLE_TYPES
from apnap.verify.sweep.pieces import Piece
from apnap.verify.sweep.pruning import bystanders, hearing
from apnap.verify.sweep.pruning.deeds import NO_DEEDS, Deeds
from apnap.verify.sweep.pruning.footprint import Appearance, Thing
from apnap.verify.sweep.pruning.liveness import is_asked_for, live
from apnap.verify.sweep.pruning.reading import EVERYTHING, words_of
from apnap.verify.sweep.pruning.scene import Scene, Stance

# The counters to which the rules give a meaning (122.1), besides those that change sizes and those for keywords.
_ACTING_COUNTERS = frozenset({"defense", "finality", "lore", "shield", "stun"})
_BYSTANDER = "a bystander"


class Lens:
    """Shows what matters of the cards that could be added in one spot."""

    def __init__(self, scene: Scene, slot: int, player: str, zone: Zone, host: Thing | None) -> None:
        self._scene, self._spot = scene, (slot, player, zone, host)
        me = Thing("added", slot)
        moves = [sight for sight in scene.sights[EventKind.MOVE] if sight.subject == me]
        zones = frozenset({zone, *(sight.destination or zone for sight in moves)})
        returns = any(sight.destination in (Zone.BATTLEFIELD, Zone.STACK) for sight in moves)
        rehosted = returns or "attaches" in scene.words
        controller = None if returns or scene.control_changes else player
        self._stance = Stance(frozenset({me}), controller, None if rehosted else host, zones)
        # A card with one face makes no event where it is told to transform, nor where it cannot be cast.
        is_turned = "transforms" in scene.words or scene.takes_part(self._stance, "subject", EventKind.TRANSFORM)
        time_may_differ = "sets the time" in scene.words or len(scene.added) > 1 or bool(scene.sights[EventKind.STEP])
        is_turned |= "keeps time" in scene.words and time_may_differ
        may_be_cast = Zone.STACK in zones or ("casts" in scene.words and zones != {Zone.BATTLEFIELD})
        self._turns = zones != {Zone.BATTLEFIELD} or is_turned
        self._player, self._is_known = player, not returns
        self.key = scene.key, self._stance
        self._opaque = EVERYTHING in scene.words or may_be_cast
        self._live: dict[t.Ability, tuple[t.Ability, ...]] = {}
        self._last: tuple[Piece | None, list[tuple[t.Ability, tuple[t.Ability, ...]]]] = None, []
        self._types: dict[Hashable, frozenset[str]] = {}
        self._names = frozenset(word.removeprefix("name ") for word in scene.words if word.startswith("name "))
        # Where nothing looks and nothing moves it, what is printed on a card makes no difference.
        self._is_unseen = (
            not moves and zone != Zone.BATTLEFIELD and scene.words.isdisjoint({f"zone {zone}", "any zone"})
        )
        self._stats = tuple(
            name in scene.added_stats for name in ("power", "toughness", "colors", "mana_value", "counters")
        )

    def is_singular(self, piece: Piece) -> bool:
        """Whether no other card can be taken for this one."""
        card = piece.card
        if _has_two_texts(card):
            return True
        if len(card.faces) > 1 and not self._is_unseen and (self._turns or self._stats[3]):
            return True
        return self._opaque or not self._names.isdisjoint(piece.names)

    def likeness(self, piece: Piece) -> Hashable:
        if self.is_a_bystander(piece):
            # Auras are alike only if they stay on the same hosts.
            return _BYSTANDER, "aura" in piece.face.subtypes and self._as_an_aura(piece)
        if self.is_singular(piece):
            return piece.number, piece.chosen
        abilities = self.abilities(piece)
        if self._is_unseen and not abilities:
            return ()
        if self._is_unseen and len(piece.card.faces) > 1:
            return piece.number
        return abilities, piece.chosen if abilities else None, self._printed(piece)

    def _as_an_aura(self, piece: Piece) -> Hashable:
        lasting = tuple(each for each in self.abilities(piece) if not isinstance(each, t.Triggered))
        return lasting, piece.chosen if len(lasting) > 1 else None, self._printed(piece)

    def _printed(self, piece: Piece) -> Hashable:
        face, (power, toughness, colors, cost, counters) = piece.face, self._stats
        return (
            self._types_of(face),
            piece.is_frail,
            power and face.power,
            toughness and face.toughness,
            colors and face.colors,
            cost and face.cost,
            (piece.counters, face.loyalty) if counters else piece.counters and _acting_counters(piece),
        )

    def abilities(self, piece: Piece) -> tuple[t.Ability, ...]:
        """What is left of them once all that stays dormant is taken out."""
        found = [each for _, left in self._awake(piece) for each in left]
        # What they read may be chosen as the board is set, with no event.
        return (*found, *filter(_chooses_on_entering, piece.abilities)) if found else ()

    def _awake(self, piece: Piece) -> list[tuple[t.Ability, tuple[t.Ability, ...]]]:
        """Those of which something is left, each with that."""
        if self._last[0] is piece:
            return self._last[1]
        found, stance = [], None
        for ability in piece.abilities:
            left = self._live.get(ability)
            if left is None:
                left = self._live[ability] = tuple(live(self._scene, ability, self._stance))
            # It was judged as if its card could be anything, which the card's face may rule out.
            if left and not (isinstance(ability, t.Keyword) and not ability.means):
                stance = stance or self._stance_of(piece)
                left = tuple(live(self._scene, ability, stance))
            if left:
                found.append((ability, left))
        self._last = piece, found
        return found

    # Bystanders

    @cached_property
    def audience(self) -> bystanders.Audience | None:
        """None where no card can be a bystander."""
        return None if self._opaque or self._spot[2] == Zone.LIBRARY else bystanders.audience_of(self._scene)

    def is_a_bystander(self, piece: Piece) -> bool:
        """As the only card that is added. A footprint in which that card's abilities triggered may hide what the board
        does alone, such as a loss that was staved off, so then none that could have made it is a bystander."""
        if len(self._scene.added) > 1 or (done := self.deeds(piece)) is None:
            return False
        if done is NO_DEEDS:
            return True
        if EventKind.TRIGGER in done.words and not self._scene.triggered.isdisjoint(self._scene.added):
            return False
        return done.words.isdisjoint({hearing.ENTERS, hearing.CARDS}) or self._in_company.deeds(piece) is not None

    def deeds(self, piece: Piece) -> Deeds | None:
        """What it may do, if the board overlooks all of that."""
        if self.audience is None or not self._names.isdisjoint(piece.names) or _has_two_texts(piece.card):
            return None
        awake = self._awake(piece)
        if not awake and bystanders.is_inert(piece):
            return NO_DEEDS
        done = bystanders.deeds_of(piece, [each for each, _ in awake], self._scene, partial(self._stance_of, piece))
        return done if done is not None and self.audience.overlooks(done) else None

    @cached_property
    def _in_company(self) -> Lens:
        """An added card of which nothing is known stands for the tokens and cards that this one brings into a zone."""
        return Lens(Scene(self._scene.footprint, self._scene.words, 2), *self._spot)

    def _stance_of(self, piece: Piece) -> Stance:
        """A card that enters or is cast anew may do so face down, or for another player."""
        player, zones = self._player, self._stance.zones if self._is_known else None
        looks = [Appearance(piece.name, piece.card.faces, zone, player, owner=player) for zone in sorted(zones or ())]
        return self._stance._replace(looks=tuple(looks), text=piece.face if len(self._scene.added) == 1 else None)

    def words(self, piece: Piece) -> Iterator[str]:
        """What the piece adds to the scene."""
        if self.is_a_bystander(piece):
            return
        trees = piece.card.faces if self.is_singular(piece) and self._turns else self.abilities(piece)
        for tree in trees:
            yield from words_of(tree, True)
        if piece.is_frail:
            yield from ("size", "toughness")

    def _types_of(self, face: t.Face) -> frozenset[str]:
        printed = (face.supertypes, face.types, face.subtypes)
        found = self._types.get(printed)
        if found is None:
            words, names = self._scene.words, (*face.supertypes, *face.types, *face.subtypes)
            kept = [name for name in names if name not in IDLE_TYPES or is_asked_for(name, words)]
            found = self._types[printed] = frozenset(kept)
        return found


@cache
def _chooses_on_entering(ability: t.Ability) -> bool:
    return bool(choices_on_entering(t.Face("", abilities=(ability,))))


def _has_two_texts(card: Card) -> bool:
    """Whether it has characteristics that its `Piece` does not show."""
    return card.layout == "split" and not card.faces[0].doors


def _acting_counters(piece: Piece) -> tuple[tuple[str, int], ...]:
    """Of loyalty and size, all that the rules ask while nothing else does is whether the card is frail."""
    return tuple(each for each in piece.counters if each[0] in _ACTING_COUNTERS or each[0] in KEYWORD_ABILITIES)
