"""What the engine itself gives a rule for: state-based actions, keywords and keyword actions, copies, and the like."""

from __future__ import annotations

from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants, find
from apnap.model.objects import Oid
from apnap.verify.explanation.account import Account, if_known
from apnap.verify.explanation.bearing import Bearing
from apnap.verify.explanation.clauses import listed
from apnap.verify.explanation.keywords import KEYWORDS
from apnap.verify.explanation.layering import layering
from apnap.verify.explanation.points.point import Point, Points
from apnap.verify.explanation.recording import mentioned
from apnap.verify.explanation.telling import keyword_of, names, results, size

# The notes of these rules say enough as they are.
_NOTES = {
    9.7: ("104.4b", "104.4a"),
    8.4: (
        "106.5",
        "111.8",
        "303.4g",
        "303.4j",
        "603.3d",
        "603.3c",
        "614.17d",
        "701.42c",
        "707.10e",
        "712.13a",
        "800.4a",
    ),
    7.2: (
        "610.3",
        "702.103e",
        "702.103f",
        "702.26n",
        "704.5j",
        "704.5k",
        "704.5z",
        "704.5q",
        "724.1",
        "723.1",
        "508.4",
    ),
    6.1: (
        "506.4",
        "603.12",
        "701.12b",
        "702.26b",
        "702.26c",
        "704.5m",
        "704.5n",
        "704.5s",
        "704.5i",
        "121.4",
        "701.42a",
    ),
    6.6: ("500.7", "500.8", "701.15a", "701.27a", "701.37a", "701.43a", "701.54a", "702.112b", "702.131c"),
    6.5: (
        "702.95b",
        "708.2a",
        "708.8",
        "710.2",
        "716.2a",
        "725.3",
        "731.1",
        "700.13",
        "114.2",
        "116.2f",
        "701.44a",
        "701.50a",
    ),
    4.9: ("704.5a", "704.5b", "704.5c", "704.6c", "104.3e", "104.2b", "701.6a", "701.40a"),
    3.2: ("701.3a",),
}
_WEIGHTS = {rule: weight for weight, rules in _NOTES.items() for rule in rules}
_ACTIONS: dict[type, tuple[str, float]] = {
    t.Fight: ("701.14a", 5.5),
    t.Proliferate: ("701.34a", 6),
    t.Search: ("701.23b", 4.8),
    t.Mill: ("701.17a", 3.8),
    t.Scry: ("701.22a", 3.8),
    t.Surveil: ("701.25a", 3.8),
    t.Sacrifice: ("701.21a", 3.9),
    t.Destroy: ("701.8a", 3.5),
    t.Discard: ("701.9a", 3.5),
    t.Draw: ("121.2", 2.5),
    t.SetLife: ("119.5", 7.6),
    t.LoseLife: ("119.3", 3.6),
    t.GainLife: ("119.3", 2.7),
    t.ExchangeLife: ("701.12c", 7),
    t.Double: ("701.10e", 7),
    t.MoveCounter: ("122.5", 6.5),
    t.CopyCounters: ("122.8", 6.5),
    t.Retarget: ("115.7", 6.8),
    t.FlipCoin: ("705.2", 4),
    t.RollDie: ("706.3", 4),
    t.Regenerate: ("701.19a", 5),
    t.CreateTokens: ("111.2", 3.2),
}


def noted(a: Account, b: Bearing) -> Points:
    for at, note in a.notes():
        if note.chooser is not None:
            continue
        if note.rule in ("704.5f", "704.5g", "704.5h"):
            yield from _died(a, at, note.rule, mentioned(note.text)[0])
        elif note.rule == "725.3" and any(a.events(EventKind.LOSE_GAME, start=a.began(at), end=a.settled(at))):
            yield Point("725.4", 8.5, f"the monarch leaves the game, and {note.text}")
        elif note.rule == "104.3a":
            yield Point(note.rule, 4, note.text.replace("loses the game", "concedes"))
        elif note.rule in ("704.5a", "704.5c"):
            player = note.text.removesuffix(" loses the game")
            g = a.game(at)
            fact = f"is at {g.life(player)} life" if note.rule == "704.5a" else "has ten or more poison counters"
            yield Point(note.rule, 5.7, f"{player} {fact}, and loses the game")
        elif note.rule == "704.5d":
            oid = mentioned(note.text)[0]
            if a.game(at).obj(oid).zone == Zone.EXILE or a.facts[at].state.delayed or a.facts[at].state.waiting:
                yield Point("111.8", 6.4, f"{a.name(oid)} has left the battlefield, ceases to exist and cannot return")
            yield Point(note.rule, 3.2, f"{a.name(oid)} ceases to exist, having left the battlefield")
        elif note.rule in ("702.26b", "702.26c") and a.game(at).obj(oid := mentioned(note.text)[0]).host:
            yield Point("702.26g", 7, f"{a.name(oid)} phases out and in with what it is attached to")
        elif note.rule in _WEIGHTS and not (note.rule == "800.4a" and note.text.endswith("leaves the game")):
            yield Point(note.rule, _WEIGHTS[note.rule], note.text)
    for _, event in a.events(EventKind.LOSE_GAME):
        if len(a.facts[0].state.sides) > 2 and not a.facts[-1].state.over:
            owned = [
                oid
                for _, note in a.notes("800.4a")
                if note.text.endswith("leaves the game")
                for oid in mentioned(note.text)
            ]
            yield Point(
                "800.4a",
                8.4 if owned else 7,
                f"{event.player} leaves the game" + f", and takes {names(a, owned)} along" * bool(owned),
            )
    for at, _ in a.events(EventKind.STEP):
        if not (state := a.facts[at].state).sides[state.active].in_game:
            yield Point("800.4j", 8.2, f"the turn of {state.active} goes on to its end without them")
    for _, event in a.events(EventKind.PUT_COUNTERS):
        if event.detail not in ("+1/+1", "-1/-1", "loyalty", "lore"):
            yield Point("122.1", 3, f"{a.name(event.subject)} gets {event.detail} counters")


def _died(a: Account, at: int, rule: str, oid: Oid) -> Points:
    g, name = a.game(at), a.name(oid)
    if rule == "704.5f":
        yield Point(rule, 4.5, f"{name} is {size(g.chars(oid))}, and is put into the graveyard")
    elif rule == "704.5g":
        start = a.began(at)
        is_old = not any(it.subject == oid for _, it in a.events(EventKind.DAMAGE, start=start, end=at))
        yield Point(
            rule,
            7.6 if is_old else 4.2,
            f"{name} has {g.damage(oid)} damage marked on it, and toughness {g.toughness(oid)}",
        )
    else:
        yield Point(rule, 2.5, f"{name} was dealt damage by a source with deathtouch")
    if any(oid in mentioned(note.text) for _, note in a.notes("704.5q", start=a.began(at), end=a.settled(at))):
        yield Point(
            "704.8", 8.3, f"{name} dies at the same moment as its counters would cancel, and so last had both kinds"
        )
    deaths = a.notes("704.5f", "704.5g", start=a.began(at), end=a.settled(at))
    together = [mentioned(note.text)[0] for _, note in deaths]
    waiting = [each for each in a.firings if each.context.source == oid and a.began(at) <= each.at <= a.settled(at)]
    if any(hit.event.subject != oid for each in waiting for hit in each.hits):
        yield Point("704.3", 8, f"{name} is already gone by the time that its trigger can resolve")
    elif len(together) > 1:
        yield Point("704.3", 4.4, f"{names(a, together)} go at the same check of state-based actions")


def in_mid_resolution(a: Account, b: Bearing) -> Points:
    """A creature that could not have survived a check, had there been one between two instructions."""
    for each in a.chief_instructions:
        if each.within is None or isinstance(each.node, t.Steps):
            continue
        g, end = a.game(each.end), a.game(each.within.end)
        for oid in filter(b.is_asked, g.state.zones[Zone.BATTLEFIELD]):
            if end.exists(oid) and g.is_a(oid, "creature") and end.is_a(oid, "creature"):
                before, after = ((game.toughness(oid), game.damage(oid)) for game in (g, end))
                if (
                    all(isinstance(it, int) for it in (*before, *after))
                    and before[0] <= before[1]
                    and after[0] > after[1]
                ):
                    yield Point(
                        "704.4",
                        8.5,
                        f"{a.name(oid)} has lethal damage or no toughness while {a.name(each.within.item)} resolves, "
                        "but not once that is over",
                    )


def actions(a: Account, b: Bearing) -> Points:
    for each in a.chief_instructions:
        name = a.name(each.within.item if each.within else each.scope.source)
        if type(each.node) in _ACTIONS and not each.scope.paying:
            rule, weight = _ACTIONS[type(each.node)]
            if done := results(
                a, each.at, each.end if not isinstance(each.node, t.Search) or not each.within else each.within.end
            ):
                rule = "701.10d" if isinstance(each.node, t.SetLife) and find(each.node, t.Times) else rule
                yield Point(rule, weight, f"as {name} resolves, {done}")
            elif isinstance(each.node, t.Search | t.Regenerate | t.Scry | t.Retarget):
                verb = {
                    t.Search: "a player searches",
                    t.Regenerate: "there is a regeneration shield",
                    t.Scry: "a player scries",
                    t.Retarget: "targets may be changed",
                }[type(each.node)]
                yield Point(rule, weight, f"with {name}, {verb}")
        if find(each.node, t.ExiledWithThis, t.Effect) or t.ChosenPlayer() in descendants(each.node, t.Effect):
            yield Point(
                "607.2a" if find(each.node, t.ExiledWithThis) else "607.2d",
                5.9,
                f"{name} refers only to what the linked ability of that same object did",
            )


def keywords(a: Account, b: Bearing) -> Points:
    for each in a.chief_resolutions:
        keyword = each.obj.ability and keyword_of(a, each.source, each.obj.ability)
        if keyword in KEYWORDS and each.how == "resolved":
            done = results(a, each.at, each.end)
            yield Point(
                KEYWORDS[keyword][0],
                4.4 if keyword == "equip" else 6.8,
                f"as {a.name(each.item)} resolves, {done}" if done else f"{a.name(each.item)} resolves",
            )
    for at, event in a.events(EventKind.CAST):
        g, spell = a.game(at), Oid(event.subject or 0)
        at_work = [
            each.name
            for each in g.chars(spell).abilities
            if isinstance(each, t.Keyword)
            and find(each, t.OfPlaying)
            and not find(each, t.AlternativeCost)
            and not find(each, t.AdditionalCost)
            and not find(each, t.Morph)
            and not find(each, t.Suspend)
        ]
        for keyword in dict.fromkeys([*event.tags, *at_work]):
            if keyword in KEYWORDS:
                yield Point(
                    KEYWORDS[keyword][0],
                    5.2 if keyword == "kicker" else 6.9,
                    f"{event.player} casts {a.name(spell)} with {keyword}",
                )


def copies(a: Account, b: Bearing) -> Points:
    for at, note in a.notes("707.10"):
        g, original = a.game(at), mentioned(note.text)[0]
        context = g.obj(original).context
        kept = [*[f"X = {context.x}"] * (context.x != 0), *["modes"] * bool(context.modes)] if context else []
        yield Point("707.10", 7.3, note.text + f", with the same {listed(kept)}" * bool(kept))
    seen = set()
    for at, fact in enumerate(a.facts):
        if fact.kind != "position":
            continue
        for oid in fact.state.zones[Zone.BATTLEFIELD]:
            obj = fact.state.objects[oid]
            if obj.copy is not None and (oid, obj.copy) not in seen and at:
                seen.add((oid, obj.copy))
                yield from _copy(a, at, oid, obj.copy)
    for each in a.chief_instructions:
        if isinstance(each.node, t.CreateTokens) and isinstance(each.node.token, t.Ref):
            g = a.game(each.at)
            originals = [
                it
                for it in if_known(g.semantics.refs[type(each.node.token)], each.node.token, g, each.scope.copy()) or ()
                if isinstance(it, Oid)
            ]
            is_second = any(g.obj(it).copy for it in originals)
            text = f"the token from {a.name(each.scope.source)} copies " + (
                f"{names(a, originals)}, and so what that is a copy of"
                if is_second
                else f"only what is printed on {names(a, originals) or 'the original'}"
            )
            yield Point("707.3" if is_second else "707.2", 7.7 if is_second else 6.6, text)
            if each.node.exceptions:
                yield Point("707.9", 4, f"the exceptions that {a.name(each.scope.source)} makes are part of the copy")


def _copy(a: Account, at: int, oid: Oid, face: t.Face) -> Points:
    card = a.game(at).obj(oid).card
    if card and face.name != card.faces[0].name:
        yield Point(
            "707.2",
            6.8,
            f"{a.name(oid)} is a copy of {face.name} as that is printed",
        )


def unused_keywords(a: Account, b: Bearing) -> Points:
    """Keywords of a spell that change where it goes, and did not."""
    applied = {each.effect for _, (_, _, used) in a.of_kind("rewritten") for each in used}
    for each in (each for each in a.resolutions if each.obj.card):
        for ability in a.game(each.at).chars(each.item).abilities:
            if isinstance(ability, t.Keyword) and ability.name in KEYWORDS:
                unused = (it for it in find(ability, t.Replace) if it not in applied)
                if any(it.when.origin == Zone.STACK for it in unused):
                    text = f"{a.name(each.item)} has {ability.name}, which does not apply here"
                    yield Point(KEYWORDS[ability.name][0], 6.5, text)


def untapping(a: Account, b: Bearing) -> Points:
    """Permanents that an untap step left tapped, or that untapped in another player's."""
    for at, _ in a.notes("500.1"):
        start, end = a.game(at), a.game(a.settled(at))
        for oid in filter(b.includes, start.state.zones[Zone.BATTLEFIELD]):
            if end.exists(oid) and start.obj(oid).tapped is True:
                is_theirs, stays = end.controller(oid) == end.state.active, end.obj(oid).tapped is True
                if is_theirs == stays:
                    verb = "stays tapped" if stays else "untaps"
                    yield Point(
                        "502.3", 6.9, f"because of an effect, {a.name(oid)} {verb} in {end.state.active}'s untap step"
                    )


def at_the_least(a: Account, b: Bearing) -> Points:
    """So that even a question on which no rule in particular bears has a reason."""
    for at, _ in a.notes("609.1"):
        if done := results(a, at, a.settled(at)):
            yield Point("609.1", 1.9, done)
    g = a.game(a.last)
    touched = {oid for step in layering(a, a.last) for oid, does in step.does.items() if does}
    plain = [oid for oid in g.state.zones[Zone.BATTLEFIELD] if b.is_asked(oid) and oid not in touched]
    if plain:
        yield Point("613.1", 1.5, f"no continuous effect changes {names(a, plain)}", "none")


FINDERS = (noted, in_mid_resolution, actions, keywords, copies, unused_keywords, untapping, at_the_least)
