"""Three rules written again as Z3 formulas, from the rules' text and with none of the engine's code."""

import itertools
import json
import random

import z3
from tabletop import observed


def models(constraints, watched):
    """Every tuple of values that the watched terms can take."""
    solver, found = z3.Solver(), set()
    solver.add(constraints)
    while solver.check() == z3.sat:
        values = [solver.model().eval(term, model_completion=True) for term in watched]
        found.add(tuple(value.as_long() if z3.is_int(value) else z3.is_true(value) for value in values))
        solver.add(z3.Or([term != value for term, value in zip(watched, values, strict=True)]))
    return found


def test_apnap():
    """Triggers go on the stack by distance from the active player (603.3b), and the top Indenture wins."""
    chance = random.Random(1)
    for _ in range(25):
        players = "ABCDEF"[: chance.randint(2, 6)]
        active = chance.randrange(len(players))
        holders = [chance.randrange(len(players)) for _ in range(chance.randint(2, 4))]
        height, winner = [z3.Int(f"height{n}") for n in range(len(holders))], z3.Int("winner")
        distance = [(z3.IntVal(holder) - active) % len(players) for holder in holders]
        rules = [z3.Distinct(height), *(z3.And(each >= 0, each < len(holders)) for each in height)]
        for one, other in itertools.permutations(range(len(holders)), 2):
            rules.append(z3.Implies(distance[one] < distance[other], height[one] < height[other]))
        rules += [z3.Implies(each == len(holders) - 1, winner == it) for each, it in zip(height, holders, strict=True)]
        aura = {"card": "Unholy Indenture", "attached": "bear"}
        board = {name: {"battlefield": [aura] * holders.count(seat)} for seat, name in enumerate(players)}
        board["A"]["battlefield"].append({"card": "Grizzly Bears", "as": "bear"})
        text = {"players": list(players), "active": players[active], "board": board, "play": [{"destroy": "bear"}]}
        played = observed(json.dumps({**text, "observe": ["bear.controller"]}))
        assert played == {players[seat] for (seat,) in models(rules, [winner])}


TYPES = "WUBRGC"
MAKES = {"Forest": "G", "Swamp": "B", "Wastes": "C", "Tropical Island": "UG"}
# Whether it looks at its controller's lands or at the opponents', and the types that it can pass on.
MIRRORS = {"Reflecting Pool": (True, TYPES), "Exotic Orchard": (False, "WUBRG")}


def test_could_produce():
    """A land could produce a type only by a chain of mirrors that ends at one that makes it (106.7)."""
    chance = random.Random(2)
    for _ in range(25):
        lands = [(chance.choice("ABC"), chance.choice([*MAKES, *MIRRORS, *MIRRORS, *MIRRORS])) for _ in range(5)]
        keys = list(itertools.product(range(len(lands)), TYPES))
        could, rank = ({key: sort(f"{sort.__name__}{key}") for key in keys} for sort in (z3.Bool, z3.Int))
        rules = []
        for land, kind in keys:
            owner, name = lands[land]
            if name in MAKES:
                rules.append(could[land, kind] == (kind in MAKES[name]))
                continue
            own, passes = MIRRORS[name]
            seen = [(n, kind) for n, (whose, _) in enumerate(lands) if (whose == owner) == own and kind in passes]
            rules += [z3.Implies(could[key], could[land, kind]) for key in seen]
            grounds = [z3.And(could[key], rank[key] < rank[land, kind]) for key in seen]
            rules.append(z3.Implies(could[land, kind], z3.Or(grounds)))
        (values,) = models(rules, list(could.values()))
        made = [key for key, value in zip(keys, values, strict=True) if value]
        expected = tuple("".join(kind for n, kind in made if n == land) for land in range(len(lands)))
        board = {
            player: {
                "battlefield": [{"card": it, "as": f"l{n}"} for n, (whose, it) in enumerate(lands) if whose == player]
            }
            for player in "ABC"
        }
        watched = [f"l{n}.could_produce" for n in range(len(lands))]
        assert observed(json.dumps({"players": list("ABC"), "board": board, "observe": watched})) == {expected}


COLORS = {"W": "white", "B": "black", "G": "green"}
ENCHANTS = {
    "creature": lambda host: host["creature"],
    "land": lambda host: host["land"],
    "permanent": lambda host: z3.BoolVal(True),
    "creature you control": lambda host: z3.And(host["creature"], host["yours"]),
    "artifact or creature": lambda host: z3.Or(host["artifact"], host["creature"]),
    "nonblack creature": lambda host: z3.And(host["creature"], z3.Not(host["B"])),
}


def test_aura_legality():
    """An uncast Aura goes on whatever fits its enchant ability and lacks protection from it (303.4f, 702.16c)."""
    chance, seen = random.Random(3), set()
    for _ in range(24):
        wants, color, host = chance.choice(list(ENCHANTS)), chance.choice(list(COLORS)), z3.Int("host")
        cards = [{"name": "Charm", "cost": f"{{{color}}}", "type": "Enchantment — Aura", "text": f"Enchant {wants}"}]
        board = {"A": {"battlefield": [], "graveyard": [{"card": "Charm", "as": "aura"}]}, "B": {"battlefield": []}}
        facts, legal = [], []
        for n in range(3):
            types = chance.sample(["artifact", "creature", "land"], chance.randint(1, 2))
            own, ward, side = chance.choice(list(COLORS)), chance.choice([None, *COLORS]), chance.choice("AB")
            text = [*chance.sample(["Shroud", "Hexproof"], 1), *([f"Protection from {COLORS[ward]}"] if ward else [])]
            size = {"pt": "1/1"} if "creature" in types else {}
            cards.append({"name": f"Host {n}", "cost": f"{{{own}}}", "type": " ".join(types), "text": text, **size})
            board[side]["battlefield"].append(f"Host {n}")
            true = {*types, own, f"from {ward}", "yours" if side == "A" else "theirs"}
            it = {
                name: z3.Bool(f"{name}{n}") for name in ("artifact", "creature", "land", "yours", "B", f"from {color}")
            }
            facts += [variable == (name in true) for name, variable in it.items()]
            legal.append(z3.And(ENCHANTS[wants](it), z3.Not(it[f"from {color}"])))
        rule = z3.Or(
            *(z3.And(host == n, each) for n, each in enumerate(legal)), z3.And(host == -1, z3.Not(z3.Or(legal)))
        )
        expected = {"graveyard" if n < 0 else f"Host {n}" for (n,) in models([*facts, rule], [host])}
        where = "aura.attached_to.name if aura.new_object else aura.zone"
        assert (
            observed(json.dumps({"cards": cards, "board": board, "play": {"enter": "aura"}, "observe": where}))
            == expected
        )
        seen.add(len(expected) if "graveyard" not in expected else 0)
    assert seen == {0, 1, 2, 3}
