"""Small boards on which players act against each other. `refereeing` makes claims about them."""

import json
from functools import cache

from tabletop import board, placed

from apnap.cards.source import open_cards
from apnap.cards.starter import starter_cards

from .contest_texts import (
    ABILITIES,
    ANSWERS,
    EVENTS,
    KEYWORDS,
    LANDS,
    ONLOOKERS,
    SEQUELS,
    SOURCES,
    SPELLS,
    STACKINGS,
    STATICS,
    THREATS,
    UPSETS,
    USES,
)


@cache
def real_cards(whole_store):
    source = open_cards()
    names = sorted(source.pool_names() if whole_store else starter_cards())
    return source, names


class _Table:
    """A board in the making. Everything on it has an alias."""

    def __init__(self, rng, whole_store):
        self.rng, self._whole_store = rng, whole_store
        self.players = ["A", "B", "C"][: rng.choice((2, 2, 2, 2, 3))]
        self.sides = {player: {"life": rng.randint(2, 5), "battlefield": [], "hand": []} for player in self.players}
        self.aliases = {"creature": [], "spell": [], "land": [], "other": [], "card": []}
        self.owners = {}
        self.sees_tapping = True
        self.watched = []  # besides what is observed at random
        for player in self.players:
            self.sides[player]["library"] = []
            for _ in range(2):
                self.add(player, "card", "library", "[Land]")

    def add(self, player, kind, zone, line, **state):
        alias = f"{kind}_{len(self.owners)}"
        thing = placed(f"{alias} {line.replace('~', f'The {alias.title()}')}".strip(), **state)
        self._put(player, kind, zone, alias, thing)
        return alias

    def _put(self, player, kind, zone, alias, thing):
        self.aliases[kind].append(alias)
        self.owners[alias] = player
        self.sides[player][zone].append(thing)

    def spell(self, player, among=SPELLS):
        if is_dear := self.rng.random() < 0.15:
            self.land(player)
        return self.add(player, "spell", "hand", f"{{{int(is_dear)}}} {self.rng.choice(among)}")

    def answer(self, player):
        return self.spell(player, self.rng.choice((SPELLS, SPELLS, ANSWERS)))

    def land(self, player, text=None):
        self.add(player, "land", "battlefield", f"[Land] {text or self.rng.choice(LANDS)}")

    def creature(self, player):
        rng = self.rng
        text = rng.choice(rng.choice((KEYWORDS, ABILITIES)))
        return self.add(player, "creature", "battlefield", f"{rng.randint(1, 3)}/{rng.randint(1, 2)} {text}")

    def trigger(self, player, event=None, sequel=None):
        text = f"{event or self.rng.choice(EVENTS)}, {sequel or self.rng.choice(SEQUELS)}."
        self.add(player, "other", "battlefield", f"[Enchantment] {text}")

    def static(self, player):
        self.add(player, "other", "battlefield", f"[Artifact] {self.rng.choice(STATICS)}")

    def real(self, player):
        """An instant with the mana for it, or a permanent."""
        source, names = real_cards(self._whole_store)
        while True:
            card = source.find(name := self.rng.choice(names))
            face = card.faces[0] if card and not card.blockers and len(card.faces) == 1 else None
            if face and face.abilities and "sorcery" not in face.types and "aura" not in face.subtypes:
                break
        kind = "spell" if "instant" in face.types else "creature" if "creature" in face.types else "other"
        alias = f"{kind}_{len(self.owners)}"
        self._put(player, kind, "hand" if kind == "spell" else "battlefield", alias, {"card": name, "as": alias})
        if kind == "spell":
            mana = "".join("C" * int(each) if each.isdigit() else each[0].strip("X") for each in face.cost or ())
            self.sides[player]["mana"] = self.sides[player].get("mana", "") + "".join(filter(str.isalpha, mana)) or None

    def anyone(self):
        return self.rng.choice(self.players)

    def opponent(self):
        return self.rng.choice(self.players[1:])

    def free(self, until):
        who = self.rng.choice(("all", "all", "all", self.rng.sample(self.players, len(self.players) - 1)))
        return {"free": who, "until": until}, None

    def cast(self, alias, **options):
        return {"cast": alias, **options}, self.owners[alias]


# Each opening lays out what it needs, and gives the step of the turn and the steps of play, each with whose it is.


def responses(table):
    first = table.spell("A")
    table.creature(table.anyone())
    table.answer(table.opponent())
    if table.rng.random() < 0.5:
        table.spell(table.anyone(), ANSWERS)
    return "main1", [table.cast(first, hold=True), table.free("resolved")]


def triggers(table):
    owner, victim = table.anyone(), table.add(table.anyone(), "creature", "battlefield", "1/1")
    rival = table.rng.choice([each for each in table.players if each != owner])
    if table.rng.random() < 0.5:
        for sequel in table.rng.sample(SEQUELS[:4], 2):
            table.trigger(owner, EVENTS[0], sequel)
        table.spell(rival, ("Each opponent gains 1 life.", "Each opponent loses 1 life.", ANSWERS[2]))
        table.watched = [f"{owner}.life"]
    else:
        for player in (owner, owner, *[table.anyone()] * (table.rng.random() < 0.2)):
            table.trigger(player, EVENTS[0])
        table.answer(rival)
    return "main1", [({"destroy": victim, "hold": True}, None), table.free("resolved")]


def mana(table):
    """Which land pays is settled before the answer is known."""
    first = table.add("A", "spell", "hand", "{1} You gain 1 life.")
    table.land("A", LANDS[0])
    table.land("A", table.rng.choice(LANDS[1:]))
    cost, text = table.rng.choice(("{R}", "{U}")), table.rng.choice(("Each opponent loses 1 life.", *ANSWERS[:2]))
    later, answer = table.add("A", "spell", "hand", f"{cost} {text}"), table.spell(table.opponent(), SPELLS[-8:])
    if table.rng.random() < 0.5:
        return "main1", [table.cast(first, hold=True), table.free("resolved")]
    return "main1", [table.cast(first), table.cast(answer, hold=True), table.cast(later)]


def idle_mana(table):
    """A threat to two sources of mana, whose controller has something to spend it on."""
    rng = table.rng
    holder, rival = rng.sample(table.players[:2], 2)
    for _ in range(2):
        table.add(holder, "land", "battlefield", rng.choice(SOURCES))
    for _ in range(rng.choice((1, 1, 2))):
        cost = rng.choice(("{1}", "{U}", "{R}", "{1}{U}", "{2}"))
        table.add(holder, "spell", "hand", f"{cost} {rng.choice(USES)}")
    if rng.random() < 0.25:
        table.sides[holder]["mana"] = rng.choice("URC")
    if rng.random() < 0.4:
        kind, zone = rng.choice((("other", "battlefield"),) * 3 + (("spell", "hand"),))
        flash = "Flash\n" * (zone == "hand")
        onlooker = table.add(holder, kind, zone, f"{{0}} [Enchantment] {flash}{rng.choice(ONLOOKERS)}")
        table.watched.append(f"{onlooker}.zone")
    threat = table.add(rival, "spell", "hand", f"{{0}} {rng.choice(rng.choice((THREATS, THREATS, ANSWERS[:2])))}")
    table.watched += [f"{player}.life" for player in (holder, rival)]
    table.sees_tapping = rng.random() < 0.15
    if rng.random() < 0.4:
        return "end", [table.free("end_of_turn")]
    pause = table.add(rival, "other", "hand", "{0} You gain 1 life.")
    first = [table.cast(pause, hold=True)] + [table.cast(threat, hold=True)] * (rng.random() < 0.7)
    return "main1", [*first, table.free("resolved")]


def two_bills(table):
    """What is left after the first bill may have to meet a second, or a threat."""
    rng = table.rng
    for text in rng.sample(LANDS[:3], 2):
        table.land("B", text)
    table.add("B", "spell", "hand", f"{{1}} {rng.choice(USES)}")
    if rng.random() < 0.6:
        table.add("B", "spell", "hand", f"{rng.choice(('{U}', '{R}'))} {rng.choice(USES[:2])}")
    threat = table.add("A", "spell", "hand", f"{{0}} {rng.choice(THREATS if rng.random() < 0.5 else USES[:2])}")
    table.watched += ["A.life", "B.life"]
    return "main1", [table.cast(threat, hold=True), table.free("resolved")]


def libraries(table):
    first, upset = table.spell("A", STACKINGS), table.spell(table.opponent(), UPSETS)
    pause = table.add("A", "spell", "hand", "{0} Draw a card.")
    table.watched = [f"{alias}.zone" for alias in table.aliases["card"][:2]]
    if table.rng.random() < 0.5:
        return "main1", [table.cast(first), table.cast(pause, hold=True), table.free("resolved")]
    return "main1", [table.cast(first), table.cast(upset), table.cast(pause)]


def a_combat(table):
    for player in ("A", table.opponent()):
        table.creature(player)
    table.rng.choice((table.creature, table.spell))(table.anyone())
    return "begin_combat", [table.free(table.rng.choice(("end_combat", {"turn": 3, "step": "combat_damage"})))]


def an_end_of_turn(table):
    table.creature(table.anyone())
    table.trigger(table.anyone())
    table.spell(table.anyone())
    return table.rng.choice(("main2", "end")), [table.free(table.rng.choice(("end_of_turn", "end_of_turn", "upkeep")))]


def a_script(table):
    rng, attacker = table.rng, table.creature("A")
    for player in (table.opponent(), table.anyone()):
        table.creature(player)
    spells = [table.spell(table.anyone()) for _ in range(rng.randint(2, 3))]
    steps = [table.cast(spell, hold=rng.random() < 0.4) for spell in spells]
    if rng.random() < 0.3:
        steps.insert(-1, table.free("resolved"))
    steps.append(({"resolve": "all"}, None))
    if rng.random() < 0.5:
        attack = rng.choice(("any", [[attacker, table.opponent()]]))
        steps += [({"attack": attack}, "A"), ({"block": "any"}, None), ({"advance": "main2"}, None)]
    return "main1", steps


OPENINGS = (*(responses, triggers, idle_mana, a_combat, a_script) * 2, mana, libraries, an_end_of_turn)


def a_contest(rng, whole_store=False, opening=None):
    """A scenario with no claim, as a map, and whose each of its steps is."""
    table = _Table(rng, whole_store)
    step, play = (opening or rng.choice(OPENINGS))(table)
    for _ in range(rng.choice((0, 0, 1))):
        rng.choice((table.real, table.real, table.static, table.trigger, table.land, table.creature))(table.anyone())
    kinds = table.aliases
    others = [f"{alias}.zone" for kind in ("creature", "spell", "card") for alias in kinds[kind]]
    others += [f"{alias}.tapped" for alias in (*kinds["land"], *kinds["creature"]) if table.sees_tapping]
    others += [f"times('{kind}')" for kind in ("dies", "cast", "draw")]
    observe = [f"{player}.life" for player in table.players if rng.random() < 0.8]
    observe = list(dict.fromkeys([*observe, *table.watched, *rng.sample(others, 3)]))
    text = board(*(each for each, _ in play), step=step, turn=3, observe=observe, **table.sides)
    return json.loads(text), [taker for _, taker in play]
