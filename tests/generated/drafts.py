"""A game while it is being put together: a card is given the mana, the targets and the play that exercise it."""

from apnap.cards.source import open_cards
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.mana import COLORS, MANA_TYPES
from apnap.model.node import descendants, find
from apnap.model.objects import index
from apnap.model.tree import combat, turns
from apnap.model.types import CARD_TYPES, PERMANENT_TYPES, SUBTYPES, SUPERTYPES

from .games import Game, copied, entries
from .stock import patterns, traits, traits_of

CREATURES = ("Grizzly Bears", "Hill Giant", "Memnite")
SUNDRIES = (*CREATURES, "Forest", "Island", "Shock")
_STOPS = ("upkeep", "draw", "main1", "begin_combat", "end_combat", "main2", "end")
_IN_COMBAT = ("attacking", "blocking", "blocked", "unblocked", "flying", "trample", "menace", "first strike")
_READ_A_LIBRARY = {
    *("Cascade", "Clash", "DigUntil", "Explore", "Hideaway", "Scry", "Search", "Shuffle"),
    *("TopOfLibrary", "BottomOfLibrary"),
}
_TAKE_TIME = ("advance", "attack", "block")
_A_CREATURE = t.Chosen(t.AllOf((t.InZone("battlefield"), t.IsType("creature"))))
# Instructions that cause the events for which a scenario has no step, by their kind or by their keyword.
_CAUSES = {
    "flip": t.FlipCoin(),
    "roll": t.RollDie(4),
    "complete_dungeon": t.Venture(),
    "take_initiative": t.TakeInitiative(),
    "fight": t.Fight(_A_CREATURE, _A_CREATURE),
    "clash": t.Clash(),
    "become saddled": t.BecomeSaddled(_A_CREATURE),
    "begin to proliferate": t.Proliferate(),
    "begin to explore": t.Explore(_A_CREATURE),
    "begin to connive": t.Connive(_A_CREATURE),
}


class Draft:
    def __init__(self, stock, game=None):
        self.stock = stock
        self.mapping = copied(game.mapping) if game else {"board": {}, "play": []}
        self.trees = {card.name: card for card in game.trees} if game else {}
        self._source = game.cards() if game else open_cards()
        self.play = self.mapping["play"]
        self.players = list(self.mapping.get("players", "AB"))
        self.active = self.mapping.get("active", self.players[0])
        self.rng = None  # that of the edit in hand

    def finished(self):
        """Libraries are tiny, since the reference tries each order of a shuffled one, and blank unless they count."""
        is_read = any(not _READ_A_LIBRARY.isdisjoint(traits_of(card)) for card in self.cards())
        for player in self.players:
            self.side(player).setdefault("library", [{"card": "Wastes"}, {"card": "Memnite" if is_read else "Wastes"}])
        return Game(self.mapping, tuple(self.trees.values()))

    # The board

    def side(self, player):
        return self.mapping["board"].setdefault(player, {})

    def card(self, name):
        return self.trees.get(name) or self._source.find(name)

    def cards(self):
        return [self.card(entry["card"]) for _, _, entry in entries(self.mapping)]

    def anyone(self):
        return self.rng.choice([self.active, *self.players])

    def rival(self, player):
        return self.rng.choice([other for other in self.players if other != player])

    def put(self, player, zone, name, **status):
        held = self.side(player).setdefault(zone, [{"card": "Wastes"}] if zone == "library" else [])
        held.insert(0 if zone == "library" else self.rng.randint(0, len(held)), {"card": name, **status})
        return name

    def permanents(self, kind=None, player=None):
        return [
            entry.get("as", entry["card"])
            for holder, zone, entry in entries(self.mapping)
            if zone == "battlefield" and player in (None, holder)
            if kind is None or kind in self.card(entry["card"]).faces[0].types
        ]

    def creature(self, player=None):
        found = self.permanents("creature", player)
        if found:
            return self.rng.choice(found)
        return self.put(player or self.anyone(), "battlefield", self.rng.choice(CREATURES))

    def give_mana(self, player, costs):
        side = self.side(player)
        symbols = [symbol for cost in costs if isinstance(cost, t.ManaCost) for symbol in cost.symbols]
        if pool_in(side) is not None and (mana := "".join(map(_mana_for, symbols))[:9]):
            side["mana"] = side.get("mana", "") + mana

    def fitting(self, wanted, player, zone="battlefield", source=None):
        """The name of an object that is likely to fit the filter, which is put on the board if it has to be."""
        tests = _demands(self.rng, wanted)
        if source and t.Is(t.This()) in tests:
            return source
        zone = next((test.zone for test in tests if isinstance(test, t.InZone)), zone)
        holders = [test.who for test in tests if isinstance(test, t.ControlledBy | t.OwnedBy)]
        holder = self.anyone() if not holders else player if holders[0] == t.You() else self.rival(player)
        card = _prop(tests, on_battlefield=zone == "battlefield")
        zone = "hand" if zone == "stack" else zone
        if all((holder, zone, card.name) != (*place, entry["card"]) for *place, entry in entries(self.mapping)):
            self.trees[card.name] = card
            status = {"tapped": True} if t.Status("tapped") in tests and zone == "battlefield" else {}
            self.put(holder, zone, card.name, **status)
        return card.name

    # The play

    def soon(self, step):
        """Before time passes, which would empty the pools."""
        place = next((n for n, each in enumerate(self.play) if any(key in each for key in _TAKE_TIME)), len(self.play))
        self.play.insert(place, step)

    def fight(self, attacker=None, blocker=None):
        if any("attack" in step for step in self.play):
            return
        rng, defender = self.rng, self.rival(self.active)
        attacker = attacker or self.creature(self.active)
        blocker = blocker or self.creature(defender)
        self.play.append({"attack": rng.choice(["any", *[[[attacker, defender]]] * 4])})
        self.play.append({"block": rng.choice(["any", [[blocker, attacker]]])})
        self.play.append({"advance": rng.choice(["combat_damage", "combat_damage", "main2"])})

    def wait(self, step=None):
        self.play.append({"advance": step if step in _STOPS else self.rng.choice(["begin_combat", "end"])})

    def enrol(self, card):
        """Made-up cards of different scenarios may share a name, and are not in the store."""
        if card not in self.stock.real:
            self.trees[card.name] = card
        return card.name

    def install(self, card, player):
        """Puts a permanent card on the battlefield."""
        face, status = card.faces[0], {}
        enchants = [each.quality for each in face.abilities if isinstance(each, t.Keyword) and each.name == "enchant"]
        if enchants and t.IsPlayer() in descendants(enchants[0]):
            status["attached"] = self.anyone()
        elif enchants:
            status["attached"] = self.fitting(enchants[0], player)
        elif "equipment" in face.subtypes:
            status["attached"] = self.creature(player)
        if kinds := [node.kind for node in find(face, (t.RemoveCounters, t.CountersOn, t.EntersWithCounters))]:
            status["counters"] = {kinds[0] or "+1/+1": self.rng.randint(1, 3)}
        self.put(player, "battlefield", self.enrol(card), **status, **self._framed(face))

    def _framed(self, face):
        """What may be so of a permanent with a frame of its own."""
        if face.doors:
            return {"unlocked": self.rng.choice([*t.DOORS, "both"])}
        return {"solved": self.rng.random() < 0.6} if find(face, t.Solve) else {}

    def use_its_frame(self, card, player):
        """Adds the play that only a Room, a battle, a preparation card or a card with mutate has."""
        face, name = card.faces[0], card.name
        if face.doors:
            door = self.rng.choice((0, 1))
            self.put(player, "battlefield", self.enrol(card), unlocked=self.rng.choice(["none", t.DOORS[1 - door]]))
            self.give_mana(player, [t.ManaCost(face.doors[door].cost or ())])
            self._furnish(face.doors[door], None, player)
            self.soon({"unlock": name, "door": t.DOORS[door]})
        elif face.prepare_spell:
            self.put(player, "battlefield", self.enrol(card), prepared=True)
            self.give_mana(player, [t.ManaCost(face.prepare_spell.cost or ())])
            self._furnish(face.prepare_spell, None, player)
            self.soon({"cast": name})
        elif "battle" in face.types:
            self.put(player, "battlefield", self.enrol(card), counters={"defense": self.rng.randint(1, 3)})
            self.play += [{"attack": [[self.creature(player), name]]}, {"advance": "main2"}]
        else:
            self.creature(player)
            self.cast(card, player, using="mutate")

    def cast(self, card, player, zone="hand", **options):
        self.put(player, zone, self.enrol(card))
        face = card.faces[0] if card.layout in ("transform", "meld") else self.rng.choice(card.faces)
        name = card.name if card.layout == "split" and self.rng.random() < 0.3 else face.name
        if "land" in face.types:
            self.soon({"land": name})
            return
        ways = [node for node in find(face, t.Ability, (t.Activated, t.Grant)) if not isinstance(node, t.Activated)]
        extra = [cost for way in ways for cost in getattr(way, "costs", ())]
        faces = card.faces if name != face.name else [face]
        self.give_mana(player, [*(t.ManaCost(each.cost or ()) for each in faces), *extra[:1]])
        self.soon({"cast": name, **options})

    def exercise(self, card, trait=None):
        """Puts a card where it works, with what it asks for, and has the players do what brings it into play."""
        rng, face, name = self.rng, card.faces[0], card.name
        abilities = [each for each in find(face, t.Ability, t.Effect) if not getattr(each, "means", ())]
        ability = rng.choice([each for each in abilities if trait in traits(each)] or abilities or [None])
        player = self.active if rng.random() < 0.85 or "instant" not in face.types else self.rival(self.active)
        aim = self._furnish(face, ability, player)
        if _has_a_frame(face) and rng.random() < 0.5:
            self.use_its_frame(card, self.active)
            return
        for recalled in find(ability or face, t.Happened)[:1]:
            self.provoke(recalled.when, player)
        zone = getattr(ability, "zone", None) or getattr(ability, "zones", ("battlefield",))[0]
        if isinstance(ability, t.Activated):
            self.install(card, player) if zone == "battlefield" else self.put(player, zone, self.enrol(card))
            self.give_mana(player, ability.costs)
            own = index(face.abilities).activated
            self.soon({"activate": name, **aim} | ({"ability": own.index(ability) + 1} if ability in own else {}))
        elif not _stays_put(face, ability) or rng.random() < 0.15:
            self.cast(card, player, zone if zone in ("graveyard", "exile") else "hand", **aim)
        else:
            self.install(card, player) if zone in ("battlefield", "stack") else self.put(player, zone, self.enrol(card))
        nodes = [node for node in descendants(ability or face) if not isinstance(node, t.Happened)]
        whens = [when for node in nodes for when in patterns(node)]
        if whens and not _is_own_arrival(when := rng.choice(whens)):
            self.provoke(when, player, name)
        elif not self.play or rng.random() < (0.7 if trait and _is_about_combat(ability or face) else 0.15):
            self.carry_on(ability or face, name)

    def carry_on(self, tree, name):
        """For an ability that waits for no event, adds play in which it may have a part."""
        rng = self.rng
        if rng.random() < (0.9 if _is_about_combat(tree) else 0.2):
            mine = name in self.permanents("creature", self.active)
            self.fight(name if mine else None)
        elif rng.random() < (0.8 if _is_about(tree, turns) else 0.1):
            self.wait("upkeep")
        elif rng.random() < 0.4:
            self.cast(self.card(rng.choice(SUNDRIES)), self.active)
        else:
            self.meddle()

    def _furnish(self, face, ability, player):
        """Provides some of what the card asks for. Gives the options of a step that aims at that, or leaves it open."""
        wanted = [node.filter for node in find(ability or face, (t.Target, t.Chosen, t.Each, t.Search), t.Keyword)]
        wanted += [node.quality for node in find(face, t.Keyword) if node.name == "enchant"]
        found = []
        for each in wanted[:2]:
            tests = descendants(each)
            if t.InZone("stack") in tests:
                self.cast(self.card("Shock"), self.anyone(), hold=True, targets=[self.anyone()])
            elif any(isinstance(test, t.InZone) for test in tests):
                found.append(self.fitting(each, player))
        self._provide(ability or face, player)
        aims = isinstance(ability, t.SpellEffect | t.Activated) and not find(ability, t.Modal)
        is_single = aims and len(wanted) == len(found) == len(find(ability, t.Target)) == 1
        return {"targets": found} if is_single and self.rng.random() < 0.5 else {}

    def _provide(self, tree, player):
        """What some instructions and costs need, though no filter of theirs says so."""
        for cost in find(tree, t.TapForPower)[:1]:
            self.put(player, "battlefield", "Hill Giant", count=min(3, cost.power // 3 + 1))
        if find(tree, t.CollectEvidence):
            self.put(player, "graveyard", "Hill Giant", count=2)
        if find(tree, t.OutsideTheGame):
            for name in self.rng.sample(SUNDRIES, 2):
                self.put(player, "sideboard", name)

    def _bring_about(self, when, player):
        """By a spell that does only that."""
        effect = _CAUSES.get(when.detail or when.kind) or t.KeywordAction(when.detail or "", t.Steps(()))
        self.creature(player)
        if when.kind == "complete_dungeon":
            self.side(player)["room"] = "Dark Pool"
        self.cast(
            Card("Cause", (t.Face("Cause", ("0",), types=("instant",), abilities=(t.SpellEffect(effect),)),)), player
        )

    def provoke(self, when, player, source=None):
        """Adds steps that are likely to cause such an event."""
        rng, tests = self.rng, descendants(when.player) if when.player else ()
        who = self.rival(player) if t.Opponent(t.You()) in tests else player if tests else self.anyone()

        def subject(zone="battlefield"):
            return self.fitting(when.subject, player, zone, source) if when.subject else self.creature()

        match when.kind:
            case "move" | "destroy":
                self._move(when, who, subject)
            case "damage" | "prevent" | "redirect" | "excess_damage" if "combat" not in when.tags:
                at_player = t.IsPlayer() in descendants(when.subject) if when.subject else rng.random() < 0.5
                dealer = self.fitting(when.source, player, source=source) if when.source else self.creature()
                victim = self.anyone() if at_player else subject()
                self.soon({"damage": victim, "amount": rng.randint(1, 3), "from": dealer})
            case "gain_life" | "lose_life" | "draw":
                self.soon({when.kind: who, "amount": rng.randint(1, 2)})
            case "put_counters":
                self.soon({"add_counters": subject(), "kind": when.detail or "+1/+1", "amount": 2, "by": who})
            case "tap" | "untap":
                self.soon({"tap": (name := subject())})
                self.soon({"untap": name} if when.kind == "untap" else {"tap": self.creature()})
            case "create_tokens":
                self.cast(self.card("Raise the Alarm"), who)
            case "mana" | "activate":
                self.soon({"activate": self.put(who, "battlefield", rng.choice(["Forest", "Sol Ring", "Shivan Reef"]))})
            case "play_land":
                self.cast(self.card("Forest"), self.active)
            case "cast" if when.subject and t.Is(t.This()) not in descendants(when.subject):
                self.cast(_prop(_demands(rng, when.subject), on_battlefield=False), who)
            case "cast" | "target" | "crime" | "expend" | "counter":
                self.cast(self.card("Shock"), who, targets=[subject() if when.kind == "target" else self.rival(who)])
            case "keyword_action" | "flip" | "roll" | "complete_dungeon" | "take_initiative":
                self._bring_about(when, who)
            case "gain_control":
                self.soon({"gain_control": subject(), "by": self.rival(player)})
            case "step" | "turn":
                self.wait(when.detail)
            case "block" | "blocks" if when.subject and rng.random() < 0.5:
                self.fight()
            case "damage" | "attack" | "block" | "blocks" | "blocked" | "unblocked":
                self.fight(source if source in self.permanents("creature", self.active) else None)
            case _:
                self.meddle()

    def _move(self, when, who, subject):
        verbs = {"graveyard": "destroy", "exile": "exile", "hand": "bounce"}
        if when.destination == "battlefield":
            other = [self.put(who, "hand", "Hill Giant")] if self.rng.random() < 0.3 else []
            self.soon({"enter": [subject("hand"), *other]})
        elif "mill" in when.tags or when.origin == "library":
            self.soon({"mill": who, "amount": 1})
        else:
            verb = "sacrifice" if "sacrifice" in when.tags else verbs.get(when.destination, "destroy")
            self.soon({verb: list(dict.fromkeys([subject(), *self.permanents("creature")[: self.rng.randint(0, 2)]]))})

    def meddle(self):
        """Adds any step."""
        rng, creature = self.rng, self.creature()
        permanent = rng.choice(self.permanents())
        steps = [
            {rng.choice(["destroy", "sacrifice", "exile", "bounce", "tap"]): permanent},
            {"destroy": list(dict.fromkeys(self.permanents("creature")))[:3]},
            {"damage": rng.choice([creature, self.anyone()]), "amount": rng.randint(1, 3), "from": permanent},
            {rng.choice(["gain_life", "lose_life", "draw", "mill"]): self.anyone(), "amount": rng.randint(1, 2)},
            {"add_counters": permanent, "kind": rng.choice(["+1/+1", "-1/-1"]), "amount": 1},
            {"gain_control": permanent, "by": self.anyone()},
        ]
        rng.choice([self.soon, self.play.append])(rng.choice(steps))


def pool_in(side):
    """Its mana as letters, or None if that is written in another way."""
    pool = side.get("mana", "")
    return pool if isinstance(pool, str) and pool != "enough" else None


def _has_a_frame(face):
    return bool(face.doors or face.prepare_spell or "battle" in face.types or find(face, t.Merges))


def _is_about(tree, module):
    return any(type(node).__module__ == module.__name__ for node in descendants(tree))


def _is_about_combat(tree):
    return _is_about(tree, combat) or any(node.name in _IN_COMBAT for node in find(tree, (t.Status, t.Keyword)))


def _is_own_arrival(when):
    arrives = when.kind == "cast" or (when.kind == "move" and when.destination == "battlefield")
    return arrives and when.subject == t.Is(t.This())


def _stays_put(face, ability):
    """Whether the ability works without the card's being cast."""
    if PERMANENT_TYPES.isdisjoint(face.types):
        return False
    if ability is None or isinstance(ability, t.Static | t.Triggered | t.StateTriggered):
        return not any(_is_own_arrival(when) for node in descendants(ability or face) for when in patterns(node))
    return False


def _mana_for(symbol):
    if symbol.isdigit():
        return "C" * int(symbol)
    return next((letter for letter in symbol if letter in MANA_TYPES), "CC")


def _demands(rng, wanted):
    """Simple tests that together would satisfy a filter."""
    if isinstance(wanted, t.AllOf):
        return [test for part in wanted.parts for test in _demands(rng, part)]
    if isinstance(wanted, t.AnyOf) and wanted.parts:
        return _demands(rng, rng.choice(wanted.parts))
    return [wanted]


def _prop(tests, *, on_battlefield):
    """A card without text that has the types and the colour that are asked for."""
    names = [test.name for test in tests if isinstance(test, t.IsType)]
    barred = [test.part.name for test in tests if isinstance(test, t.Not) and isinstance(test.part, t.IsType)]
    subtypes = tuple(name for name in names if name not in CARD_TYPES and name not in SUPERTYPES)
    types = [name for name in names if name in CARD_TYPES]
    types = types or [kind for kind in sorted(PERMANENT_TYPES) if set(subtypes) & set(SUBTYPES.get(kind, ()))][:1]
    types = [kind for kind in types if kind in PERMANENT_TYPES or not on_battlefield]
    types = tuple(types or ["artifact" if "creature" in barred else "creature"])
    supertypes = tuple(name for name in names if name in SUPERTYPES)
    color = next((test.color for test in tests if isinstance(test, t.IsColor) and test.color in COLORS), "")
    name = " ".join(["Plain", *color, *supertypes, *subtypes, *types]).title()
    size = 2 if "creature" in types else None
    loyalty = 3 if {"planeswalker", "battle"}.intersection(types) else None
    cost = None if "land" in types else (color or "1",)
    abilities = () if PERMANENT_TYPES.intersection(types) else (t.SpellEffect(t.Steps(())),)
    return Card(name, (t.Face(name, cost, color, supertypes, types, subtypes, size, size, loyalty, abilities),))
