"""Objects and players that are likely to fit a filter, and some that narrowly do not."""

from __future__ import annotations

from itertools import islice

from apnap.game.board import past
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind
from apnap.model.node import descendants, find
from apnap.model.objects import index
from apnap.verify.exercises.extras import plainest
from apnap.verify.exercises.fitting import (
    GIVEN,
    holders,
    is_of_a_player,
    meaning,
    players,
    present,
    surely_fits,
    zone_in,
)
from apnap.verify.exercises.stage import NoBoard, Piece, Someone, Stage, other
from apnap.verify.exercises.traits import (
    ARRIVAL,
    CREATURE,
    LAND,
    ON_THE_BATTLEFIELD,
    THIS,
    Tests,
    both,
    keywords,
    negated,
    number,
    passes,
    printed_tests,
    ways,
)
from apnap.verify.scenario.lookup import FILLER

A_CREATURE = both(ON_THE_BATTLEFIELD, CREATURE)
_PERMANENT = t.Status("permanent_card")
_ABILITIES = {t.Status("ability"), t.Status("activated_ability"), t.Status("triggered_ability")}
_IN_COMBAT = tuple(map(t.Status, ("attacking", "blocking", "blocked", "unblocked")))


def is_of_combat(test: t.Filter) -> bool:
    return test in _IN_COMBAT or isinstance(test, t.Attacking | t.Blocking | t.BlockedBy)


def chosen_for(piece: Piece) -> dict[str, str]:
    """What a board takes to be chosen for it, by what `HasChosen` calls that."""
    found = {}
    for choice in descendants(piece.face):
        match choice:
            case t.ChooseColorBut():
                found["color"] = "W" if choice.color == "G" else "G"
            case t.Choose(what="player" | "opponent"):
                found["player"] = other(piece.holder)
            case t.Choose(what="name"):
                found["name"] = FILLER if "land" in choice.among else _plain_creature().name
            case t.Choose(what="color"):
                found["color"] = next(iter(choice.among), "G")
            case t.Choose(what="creature type" | "basic land type" | "card type"):
                usual = {"creature type": _plain_creature().subtypes[0], "card type": "creature"}
                found["type"] = next(iter(choice.among), usual.get(choice.what, "forest"))
    return found


def _plain_creature() -> t.Face:
    return plainest((CREATURE,)).faces[0]


def someone(s: Stage, wanted: t.Filter, zone: str = "battlefield", holder: str = "", *, anew: bool = True) -> Someone:
    """`zone` and `holder` serve where the filter does not say."""
    return passing(s, s.pick(ways(wanted)), zone, holder, anew=anew)


def piece(s: Stage, wanted: t.Filter, zone: str = "battlefield", holder: str = "", *, anew: bool = True) -> Piece:
    of_objects = [tests for tests in ways(wanted) if not is_of_a_player(s, tests)]
    found = passing(s, s.pick(of_objects), zone, holder, anew=anew)
    if isinstance(found, str):
        raise NoBoard("a player stands where an object is needed")
    return found


def passing(s: Stage, tests: Tests, zone: str = "battlefield", holder: str = "", *, anew: bool = True) -> Someone:
    for test in tests:
        if isinstance(test, t.Is) and (meant := meaning(s, test.ref)):
            return meant if isinstance(meant, str) else mould(s, meant, tests)
    if is_of_a_player(s, tests):
        allowed = players(s, t.AllOf(tests))
        return holder if holder in allowed else allowed[-1]
    allowed = holders(s, tests)
    holder, zone = holder if holder in allowed else allowed[0], zone_in(tests, zone)
    for each in () if anew else present(s, tests, zone):
        if each.holder == holder and each is not s.this:
            return each
    if not _ABILITIES.isdisjoint(tests) and zone == "stack":
        return _source_of_an_ability(s, tests, holder)
    made = s.put(_card_for(s, tests, zone), holder, "hand" if zone == "stack" else zone, tests)
    if zone == "stack":
        s.waiting.append(made)
    elif zone == "battlefield":
        install(s, made)
    return mould(s, made, tests)


def _source_of_an_ability(s: Stage, tests: Tests, holder: str) -> Piece:
    if t.Status("triggered_ability") in tests:
        card = s.pick([card for card, ability in s.extras.listening() if ability.when == (ARRIVAL,)][:1])
        s.waiting.append(s.put(card, holder, "hand", tests))
    else:
        tools = (tool for tool in s.extras.tools(t.Effect) if isinstance(tool.ability, t.Activated))
        sources = [each for test in tests if isinstance(test, t.AbilityOf) for each in ways(test.source)[0]]
        plain = (tool.card for tool in tools if isinstance(tool.instruction, t.GainLife | t.Damage | t.Draw))
        card = s.pick(list(islice((card for card in plain if passes(card.faces[0], tuple(sources))), 1)))
        s.waiting.append(s.put(card, holder, "battlefield", tests))
    return s.waiting[-1]


def _printed(s: Stage, tests: Tests, zone: str) -> Tests:
    asked = list(tests)
    for test in tests:
        match test:
            case t.HasChosen() if chosen := chosen_for(s.this).get(test.what):
                asked.append({"color": t.IsColor, "name": t.Named}.get(test.what, t.IsType)(chosen))
            case t.Status(name="commander"):
                asked += [t.IsType("legendary"), CREATURE]
            case _ if is_of_combat(test) or test == t.Status("equipped"):
                asked.append(CREATURE)
            case t.Status(name="face_down"):
                asked.append(t.HasKeyword("morph"))
            case t.Shares(what="creature type" | "color", others=t.This()):
                marks = (
                    map(t.IsColor, s.this.face.colors) if test.what == "color" else map(t.IsType, s.this.face.subtypes)
                )
                asked += list(marks)[:1]
            case t.Measures(amount=t.Stat(name="power" | "toughness", of=t.This()) as own):
                asked.remove(test)
                asked.append(test.but(amount=(getattr(s.this.face, own.name) or 0) + s.this.counters.get("+1/+1", 0)))
            case t.AttachedTo() if not any(isinstance(each, t.IsType) for each in tests):
                asked.append(t.IsType("aura"))
            case t.Targets():
                asked.append(t.IsType("instant"))
    where = {"battlefield": (_PERMANENT,), "stack": (t.Not(LAND),)}.get(zone, ())
    return printed_tests((*asked, *where))


def _card_for(s: Stage, tests: Tests, zone: str) -> Card:
    """A second legend of one name would not stay (704.5j)."""
    asked = _printed(s, tests, zone)
    taken = {each.card.name for each in s.pieces if each is s.star or "legendary" in each.face.supertypes}
    cards = [card for card in s.extras.fitting(asked) if card.name not in taken]
    front = s.star.card.faces[0]
    if passes(front, asked) and (zone != "battlefield" or "legendary" not in front.supertypes):
        cards.append(s.star.card)  # no other may have its name, or a type that its set made up
    return s.pick(cards[:1])


def liking(s: Stage, tests: Tests, *wishes: t.Filter) -> Tests:
    """With as many of the wishes as a card without much text can meet, in their order."""
    if any(isinstance(test, t.Is) for test in tests) or is_of_a_player(s, tests):
        return tests
    for wish in wishes:
        cards = s.extras.fitting(printed_tests((*tests, wish)))
        if cards and all(isinstance(each, t.Keyword) and not each.means for each in cards[0].faces[0].abilities):
            tests = (*tests, wish)
    return tests


def install(s: Stage, made: Piece, host: t.Filter | None = None) -> None:
    """Gives a permanent what it would have got as it entered."""
    known = index(made.face.abilities)
    for ability in known.static:
        match ability:
            case t.Static(effect=t.Replace(when=when, how=t.EntersWithCounters() as how), condition=None):
                if when.subject == THIS:
                    made.counters[how.kind] = number(how.count)
    for _, choice in past.choices_on_entering(made.face)[:1]:
        for answer in [*past.anchor_words(choice), *chosen_for(made).values()][:1]:
            made.status["chosen"] = answer
    if made.face.toughness == 0 and not made.counters and not any(each.defining for each in known.static):
        made.counters["+1/+1"] = 2
    if quality := enchants(made.face):
        with s.seen_from(made):
            made.host = someone(s, both(quality, host), holder=s.pick((s.you, s.rival)) if made is s.star else s.you)


def enchants(face: t.Face) -> t.Filter | None:
    return next(
        (each.quality for each in face.abilities if isinstance(each, t.Keyword) and each.name == "enchant"), None
    )


def mould(s: Stage, made: Piece, tests: Tests) -> Piece:
    """Changes what can be changed of a piece, so that it passes the tests."""
    if made is not s.star and not made.is_played and not passes(made.face, _printed(s, tests, made.zone)):
        made.card = _card_for(s, (*made.tests, *tests), made.zone)
    made.tests = tuple(dict.fromkeys((*made.tests, *tests)))  # they may be its own again, once for each instruction
    for test in tests:
        match test:
            case t.Status(name="commander"):
                s.format = "commander"
                made.status["commander"] = True
            case t.HasCounter() if made.zone == "exile":
                made.counters_in_exile = ((test.kind or "time", 1),)
            case _ if made.zone != "battlefield":
                pass
            case t.Status(name="tapped" | "token" | "solved" | "prepared"):
                made.status[test.name] = True
            case t.Status(name="face_down"):
                made.status["face_down"] = "morph"
            case t.Not(part=t.OwnedBy(who=t.You())) if t.ControlledBy(t.You()) in tests:
                made.status["owner"] = s.rival
            case t.Satisfies() if any(each.when.destination == "battlefield" for each in find(test, t.Happened)):
                made.status["sick"] = True  # which says that it entered this turn
            case t.Satisfies() if any(_is_damage_to_it(each.when) for each in find(test, t.Happened)):
                made.status["damage"] = 1
            case t.Status(name="new_to_its_controller") | t.ResultOf():
                made.status["sick"] = True
            case t.HasCounter() | t.Status(name="modified"):
                made.counters.setdefault(getattr(test, "kind", None) or "+1/+1", 1)
            case t.Status(name="equipped" | "enchanted"):
                kind = t.IsType("equipment" if test.name == "equipped" else "aura")
                attach(s, kind, made)
            case t.AttachedTo() if host := meaning(s, test.host):
                made.host = host if _can_be_on(s, made, host) else made.host
            case t.Status(name="attacking" | "unblocked") | t.Attacking():
                attack(s, made)
                if test == t.Status("unblocked"):
                    s.declare("block", made.holder)
            case t.Status(name="blocked"):
                block(s, blocker_for(s, made), made)
            case t.Status(name="blocking"):
                block(s, made, piece(s, A_CREATURE, holder=other(made.holder)))
            case t.Blocking() if isinstance(foe := meaning(s, test.attacker), Piece):
                made.holder = other(foe.holder)
                block(s, made, foe)
            case t.BlockedBy() if isinstance(foe := meaning(s, test.blocker), Piece):
                made.holder = other(foe.holder)
                block(s, foe, made)
    return made


def _is_damage_to_it(when: t.When) -> bool:
    """From any source."""
    return when == t.When(EventKind.DAMAGE, t.Is(t.Candidate()))


def _can_be_on(s: Stage, attachment: Piece, host: Someone) -> bool:
    """301.5, 303.4."""
    quality = CREATURE if "equipment" in attachment.face.subtypes else enchants(attachment.face)
    return quality is not None and surely_fits(s, host, quality)


def attach(s: Stage, kind: t.Filter, host: Piece) -> None:
    cards = [card for card in s.extras.fitting((kind,)) if surely_fits(s, host, enchants(card.faces[0]) or CREATURE)]
    s.put(s.pick(cards[:1]), host.holder, "battlefield").host = host


def near_miss(s: Stage, tests: Tests, zone: str = "battlefield") -> Tests | None:
    """Tests of which just one is turned round: the narrowest that a plain card can fail, or else whose it is."""
    if is_of_a_player(s, tests) or any(isinstance(test, t.Is) for test in tests):
        return None
    zone, asked = zone_in(tests, zone), printed_tests(tests)
    states = [test for test in tests if isinstance(test, t.Status | t.HasCounter) and test not in (*GIVEN, *asked)]
    if states:
        return tuple(test for test in tests if test is not states[-1])
    allowed = holders(s, tests)
    for test in asked:
        if test in (CREATURE, LAND, _PERMANENT) and zone == "battlefield":
            continue
        turned = tuple(negated(each) if each is test else each for each in tests)
        if is_plainly_met(s, turned, zone):
            return turned
    return elsewhere(s, tests) if len(allowed) == 1 else None


def is_plainly_met(s: Stage, tests: Tests, zone: str) -> bool:
    """By a card with next to no text."""
    cards = s.extras.fitting(_printed(s, tests, zone_in(tests, zone)))
    return not any(isinstance(test, t.Is) for test in tests) and any(
        len(descendants(x.faces[0])) < 6 for x in cards[:1]
    )


def elsewhere(s: Stage, tests: Tests) -> Tests:
    """The same, but the other player's."""
    mine = t.ControlledBy(t.You())
    rest = [test for test in tests if len(holders(s, (test,))) > 1]
    return (*rest, t.Not(mine) if holders(s, tests)[0] == s.you else mine)


def attack(s: Stage, attacker: Piece, defender: Someone | None = None) -> None:
    if attacker not in s.attackers() or s.active != attacker.holder:
        s.declare("attack", attacker.holder, (attacker, defender or other(attacker.holder)))


def block(s: Stage, blocker: Piece, attacker: Piece) -> None:
    attack(s, attacker)
    s.declare("block", attacker.holder, (blocker, attacker))


def evasion(attacker: Piece) -> list[t.Filter]:
    """What it takes to block it."""
    return [t.HasKeyword(name) for name in ("flying", "shadow", "horsemanship") if name in keywords(attacker.face)]


def blocker_for(s: Stage, attacker: Piece, *wishes: t.Filter) -> Piece:
    return piece(s, t.AllOf(liking(s, (CREATURE, *evasion(attacker)), *wishes)), holder=other(attacker.holder))
