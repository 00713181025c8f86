"""The search for one winning line, against the one defence that a walk meets.

It keeps *places*: states at which a player would usually stop to think. A *try* is an option that was passed by on the
way from one place to the next: an action, a target, a payment, an attack, a response. Each step takes the cheapest try
of one place and walks on. No option is left out, but a try may be put off for long.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable

from apnap.model.enums import TurnStep, Zone
from apnap.verify.forcing.graph import Fork, Node
from apnap.verify.forcing.hunting.experience import Experience
from apnap.verify.forcing.hunting.first_sight import PASSING
from apnap.verify.forcing.hunting.outlook import Appraiser, Outlook
from apnap.verify.forcing.hunting.places import Place, Places, Try
from apnap.verify.forcing.hunting.walking import GOOD, LONGEST, Link, Taste, Walker, moment, offer_of, spot_of
from apnap.verify.forcing.pieces import Offer
from apnap.verify.forcing.values import Value

_SETTING_OUT = "to the first place"
_OWN_STOPS = (TurnStep.MAIN1, TurnStep.BLOCKERS, TurnStep.MAIN2)
_OTHER_STOPS = (TurnStep.ATTACKERS, TurnStep.BLOCKERS, TurnStep.END)
_DETOUR = 0.3  # for each choice on the way from a place
_INHERITED = 0.8  # of the cost of a try, by the tries that it leads to
_RESPONSE = 2.0  # to act with one's own spell on the stack, or in a step where players seldom do
_AFTER_ILLEGAL = 2.0  # for other ways to take an action that has turned out illegal
_HOPELESS = 5.0  # to move on, for each whole life total by which the attack seems to fall short
_DEAR = 3.0  # what costs more is not taken unless it is a try of its own
_SETBACK = 0.15  # in points of promise, after which the hunt turns to another place
_DOUBT = 0.25  # the weight of experience where one option is plainly the best at first sight
_VARY = 0.15  # the share of turns that go to varying a fine line
_AS_BEFORE = 3.0  # by which its remaining moves are cheaper
_GO_ON = 0.3  # the chance of going on from a new place that has set no record


class Hunt:
    def __init__(
        self, walker: Walker, appraiser: Appraiser, experience: Experience, start: Link, avoids: Callable[[Node], bool]
    ) -> None:
        self._walker, self._appraiser, self._experience, self._avoids = walker, appraiser, experience, avoids
        self._model: Counter[Hashable] = Counter()  # what is left of the line that is being varied
        self._met: set[Node] = set()
        self._in_hand: Place | None = Place(start)
        self._in_hand.tries.append(Try(0, _SETTING_OUT, start))
        self._places = Places(self._in_hand, experience.random, avoids)

    def step(self) -> Link | bool:
        """A winning line, or else whether there was anything left to try."""
        place, model = (self._in_hand, self._model) if self._in_hand else self._turn_elsewhere()
        if place is None:
            return False
        chosen = self._take(place)
        self._in_hand, self._model = None, model
        end, taken = self._walk(place, chosen)
        if (node := end.node).value is Value.VOID:
            self._experience.note_illegal(taken[-1:] + taken[:1], place.mana)
            return True
        taken = list(dict.fromkeys([chosen.likeness, *taken]))
        if node.value in GOOD:
            self._experience.note(taken, place.mana, 1, is_a_record=True)
            return end
        if node.value is None and node not in self._met and not self._avoids(node) and self._is_a_place(node):
            self._arrive(end, place, taken)
        else:
            self._experience.note(taken, place.mana, 0, is_a_record=False)
        return True

    def _turn_elsewhere(self) -> tuple[Place | None, Counter[Hashable]]:
        """Now and then a fine line is varied: after one new try, the rest of its moves are made as before."""
        self._model = Counter()
        if self._experience.random.random() < _VARY and (found := self._places.on_a_fine_way()):
            place, fine = found
            return place, Counter(fine.way[len(place.way) :])
        return self._places.next(), Counter()

    def _cost(self, likeness: Hashable, place: Place) -> float:
        return self._experience.cost(likeness, place.mana) - _AS_BEFORE * (likeness in self._model)

    def _take(self, place: Place) -> Try:
        costs = [each.cost + self._cost(each.likeness, place) for each in place.tries]
        chosen = place.tries.pop(best := costs.index(min(costs)))
        del costs[best]
        place.visits, place.cheapest = place.visits + 1, min(costs, default=_DEAR)
        return chosen

    def _taste(self, place: Place, node: Node) -> Taste:
        """For one piece of work. An action that is illegal is not tried in another way at once."""
        timing, is_an_action = _timing(node), self._walker.is_a_window(spot_of(node))
        known: dict[Hashable, float] = {}  # since a question is asked as it is played, and again in the graph

        def order(offer: Offer) -> list[int]:
            for label in offer.labels:
                if label not in known:
                    known[label] = self._cost((timing, label), place) + self._experience.noise()
            may_pass = offer.labels[0] == PASSING
            is_plain = not may_pass and sorted(offer.costs)[1] >= 1
            costs = [cost + known[label] * (_DOUBT if is_plain else 1) for label, cost in zip(*offer, strict=True)]
            if may_pass:
                costs[0] = _DEAR + 1
            return sorted(range(len(costs)), key=costs.__getitem__)[: 1 if is_an_action else None]

        return order

    def _walk(self, place: Place, chosen: Try) -> tuple[Link, list[Hashable]]:
        """To the next place. Also gives the likenesses of the options that were taken."""
        walker, link, taken, passed = self._walker, chosen.link, list[Hashable](), set[Node]()
        is_a_choice = chosen.acts or chosen.option is not None
        base = _INHERITED * chosen.cost * is_a_choice
        while link.node.value is None and link.node not in passed and len(passed) < LONGEST:
            start, node, is_tried = link, link.node, not passed and chosen.likeness != _SETTING_OUT
            passed.add(node)
            if self._avoids(node) or (not is_tried and self._is_a_place(node)):
                break
            if is_tried and is_a_choice:
                link = walker.through(link, self._taste(place, node), chosen.option)
            else:
                if not is_tried and walker.is_a_window(node) and node not in self._met:
                    self._add_a_window(place, link, base)
                link = walker.onward(link, self._taste(place, node))
            taken += self._add_options(place, link, start, base)
            if is_tried and chosen.acts and taken[:1] in ([], [(_timing(node), PASSING)]):
                return start, []  # there is nothing worth doing, and to pass is another try
        return link, taken

    def _is_a_place(self, node: Node) -> bool:
        if not self._walker.is_a_window(node) or (state := spot_of(node).at.state) is None:
            return False
        stops = _OWN_STOPS if state.active == self._walker.graph.claimant else _OTHER_STOPS
        return not state.zones[Zone.STACK] and state.step in stops

    def _add_a_window(self, place: Place, link: Link, base: float) -> None:
        self._met.add(spot := spot_of(link.node))
        state = spot.at.state
        assert state is not None
        top = state.zones[Zone.STACK][-1:]
        is_an_answer = any(state.objects[oid].controller != self._walker.graph.claimant for oid in top)
        self._add(place, Try(base + (_DETOUR if is_an_answer else _RESPONSE), moment(spot), link, acts=True))

    def _add_options(self, place: Place, end: Link, start: Link, base: float) -> list[Hashable]:
        """Those that one piece of work has passed by. Gives the likenesses of those that it took."""
        taken, timing = list[Hashable](), _timing(start.node)
        for before, link in reversed(list(end.backwards(start))):
            if not isinstance(fork := before.node, Fork) or not fork.is_mine or link.option is None:
                continue
            labels, costs = offer_of(fork)
            taken.append((timing, labels[link.option]))
            if fork not in self._met:
                self._met.add(fork)
                for option, label in enumerate(labels):
                    if option != link.option and label != PASSING:
                        self._add(place, Try(base + costs[option], (timing, label), before, option))
            base += _DETOUR + _AFTER_ILLEGAL * (end.node.value is Value.VOID and len(taken) == 1)
        return taken

    def _add(self, place: Place, new: Try) -> None:
        place.tries.append(new := new._replace(cost=new.cost + self._experience.noise()))
        place.cheapest = min(place.cheapest, new.cost + self._experience.cost(new.likeness, place.mana))

    def _arrive(self, link: Link, origin: Place, taken: list[Hashable]) -> None:
        self._met.add(spot := spot_of(link.node))
        outlook, when = self._appraiser.outlook(spot.at), moment(spot)
        place, is_a_record = self._places.add(link, when, outlook)
        place.origin, place.way, place.cheapest = origin, (*origin.way, *taken), _DEAR
        gain = place.promise - origin.promise
        self._experience.note(taken, origin.mana, gain, is_a_record=is_a_record)
        self._experience.note_the_way(place.way, place.promise)
        self._add(place, Try(0, (when, outlook.mana, bool(outlook.hand)), link, acts=True))
        self._add(place, Try(_cost_of_moving_on(place, outlook), (PASSING, when, outlook.shortfall > 0), link))
        keeps_to_the_model = origin.visits > 1 or not self._model.keys().isdisjoint(taken)
        self._model -= Counter(taken)
        is_fresh = (is_a_record or self._experience.random.random() < _GO_ON) and place.cheapest < _DEAR
        if outlook.shortfall <= 0 or (keeps_to_the_model and self._model) or (is_fresh and gain > -_SETBACK):
            self._in_hand = place


def _cost_of_moving_on(place: Place, outlook: Outlook) -> float:
    """An attack that falls short is worth making if there is mana for a trick."""
    if outlook.shortfall <= 0:
        return -_DEAR
    hope = min(0.5 * place.means, 0.1 * place.mana)
    return 1 + _HOPELESS * max(outlook.shortfall - hope, 0)


def _timing(node: Node) -> Hashable:
    state = spot_of(node).at.state
    return state and (state.step, bool(state.zones[Zone.STACK]))
