"""The bystanders of one board, and which of them something might be about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, cast

from apnap.game.core.aside import Needed, Sought
from apnap.game.shortcuts.bystanders.favours import Pending
from apnap.game.shortcuts.bystanders.groups import NONE, Bounds, Group, InTheGame, Look, Some
from apnap.game.shortcuts.bystanders.texts import Additions, Favour, Traits, among_permanents, traits_of
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.facets import NOTHING, Facet
from apnap.model.objects import Player

# A permanent that nothing has touched is none of these, and nothing refers to it.
_UNTRUE = frozenset({"token", "commander", "face_down", "tapped", "attacking", "blocking", "enchanted", "equipped"})
_KNOWN_OBJECTS = (t.This, t.Host, t.Target, t.Targeted)


class Bystander(NamedTuple):
    side: int  # the places of its side on the board, and of its entry on that side's battlefield
    place: int
    card: Card


class Crowd(Group):
    def __init__(
        self,
        members: Sequence[Bystander],
        players: Sequence[Player],
        additions: Sequence[Additions] = (),
        read: Facet = NOTHING,
    ) -> None:
        """`players` are those of the sides, and `read` is what the effects in the layers read."""
        traits = cast("list[Traits]", [traits_of(each.card) for each in members])
        super().__init__([players[each.side] for each in members], [each.types for each in traits])
        self._members, self._traits, self._read = members, traits, read
        self._additions: list[tuple[Additions, Some]] = []
        for _ in range(2):  # what gives a mana ability may ask for a subtype that another adds
            self._additions = [(each, self._fitting_any(each.tests)) for each in additions]
        self._favours = [(place, favour) for place, each in enumerate(traits) for favour in each.favours]
        self._legends = {place: (self._players[place], traits[place].name) for place in self.typed("legendary").surely}
        self._counts: dict[tuple[t.Filter, Player], int] = {}
        self._cleared: set[tuple[t.Filter, Player | None]] = set()  # questions that need nobody
        self._met: dict[Look, Pending | None] = {}

    def _fitting_any(self, tests: Iterable[t.Filter]) -> Some:
        return NONE.union(*(self.bounds(test, None).perhaps for test in tests))

    def typed(self, name: str) -> Bounds:
        printed = super().typed(name).surely
        return Bounds(printed, printed.union(*[some for each, some in self._additions if name in each.types]))

    def _exactly(self, wanted: t.Filter, you: Player | None) -> Some | None:
        is_untrue = isinstance(wanted, t.Status) and wanted.name in _UNTRUE
        is_another = isinstance(wanted, t.Is) and isinstance(wanted.ref, _KNOWN_OBJECTS)
        if is_untrue or is_another or isinstance(wanted, t.HasCounter | t.AttachedTo):
            return NONE
        if isinstance(wanted, t.Named):
            name = wanted.name.lower()
            return self._those(wanted, lambda: [name in each.name.lower().split(" // ") for each in self._traits])
        return super()._exactly(wanted, you)

    def _sought(self, sought: Sought) -> Some:
        traits, found = self._traits, self.everyone if sought.of is None else self.of(sought.of)
        if sought.kind is not None:
            found &= self.typed(sought.kind).perhaps
        if sought.gives_mana:
            own = self._those(("mana",), lambda: [each.gives_mana for each in traits])
            found &= own.union(*[some for each, some in self._additions if each.mana])
        if sought.has_rider:
            found &= self._those(("rider",), lambda: [each.has_rider for each in traits])
        if (called := sought.called) is not None:
            found = frozenset([place for place in found if called(traits[place].name)])
        return found

    def _need(self, some: Iterable[int]) -> None:
        if who := frozenset([self._members[place] for place in some]):
            raise Needed(who)

    def has(self, sought: Sought) -> bool:
        return bool(self._sought(sought))

    def call(self, sought: Sought) -> None:
        self._need(self._sought(sought))

    def call_fitting(self, wanted: t.Filter, you: Player | None) -> None:
        if (wanted, you) not in self._cleared:
            self._need(self.bounds(wanted, you).perhaps)
            self._cleared.add((wanted, you))

    def count(self, sought: Sought) -> int:
        found = self._sought(sought)
        self._need(found - self.typed(sought.kind).surely if sought.kind else ())
        return len(found)

    def count_fitting(self, wanted: t.Filter, you: Player) -> int | None:
        if (wanted, you) not in self._counts:
            if not among_permanents(t.Each(wanted)):
                return None
            surely, perhaps = self.bounds(wanted, you)
            self._need(perhaps - surely)
            self._counts[wanted, you] = len(surely)
        return self._counts[wanted, you]

    def call_rival_legends(self) -> None:
        counts = Counter(self._legends.values())
        self._need(place for place, legend in self._legends.items() if counts[legend] > 1)

    def foresee(self, player: Player, types: frozenset[str], colors: str) -> None:
        self.meet({Look(player, types, colors, True, False, "")})

    def meet(self, looks: set[Look]) -> Mapping[Look, Pending | None]:
        """What is pending for each of these permanents. Raises `Needed` for a favour that cannot wait, and for a rival
        under the legend rule."""
        if new := list(looks.difference(self._met)):
            group, named = InTheGame(new), {(each.player, each.name) for each in new}
            now = [place for place, legend in self._legends.items() if legend in named]
            later: list[list[tuple[int, Favour]]] = [[] for _ in new]
            for place, favour in self._favours:
                reached = group.bounds(favour.test, self._players[place]).perhaps
                if reached and (favour.keywords is None or favour.changes & self._read):
                    now.append(place)
                for number in reached:
                    later[number].append((place, favour))
            self._need(now)
            self._met.update(zip(new, [self._pending(each) if each else None for each in later], strict=True))
        return self._met

    def _pending(self, favours: list[tuple[int, Favour]]) -> Pending:
        return Pending(
            frozenset([self._members[place] for place, each in favours if Facet.SIZE in each.changes]),
            tuple([(keyword, self._members[place]) for place, each in favours for keyword in each.keywords or ()]),
        )
