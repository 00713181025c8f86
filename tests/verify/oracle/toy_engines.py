"""Engines that know one thing: tapping A's only land for mana. Each but the first has a flaw."""

import os
import time


class Right:
    colors = "WU"

    def play(self, scenario, line):
        (land,) = scenario["board"]["A"]["battlefield"]
        tapped, pool = land.get("tapped", False), ""
        for _ in scenario["play"]:
            self.pay(tapped, line)
            tapped, pool = True, pool + self.colors[self.choose(line)]
        libraries = [{"zone": "library", "card": "Wastes", "owner": name, "count": 30} for name in "AB"]
        permanent = {"zone": "battlefield", "owner": "A", "controller": "A", "types": ["Land"], "tapped": tapped}
        return {
            "players": [{"name": "A", "life": 20, "pool": pool}, {"name": "B", "life": 20}],
            "objects": [*libraries, {**permanent, "card": land["card"], "name": line.card(land["card"])["name"]}],
        }

    def pay(self, tapped, line):
        if tapped:
            line.refuse("it is tapped")

    def choose(self, line):
        return line.choose("which color", list(self.colors))


class Generous(Right):
    colors = "WUB"


class Narrow(Right):
    colors = "W"


class Modest(Right):
    def choose(self, line):
        line.leave_out("only the first color is tried")
        return 0


class ModestAndWrong(Modest):
    colors = "B"


class Lax(Right):
    def pay(self, tapped, line):
        pass


class Strict(Right):
    def pay(self, tapped, line):
        line.refuse("lands never tap")


class Unable(Right):
    def pay(self, tapped, line):
        line.skip("no costs yet")


class HalfAble(Right):
    def choose(self, line):
        return super().choose(line) and line.skip("no blue yet")


class Failing(Right):
    def pay(self, tapped, line):
        raise KeyError("cost")


class Misspelling(Right):
    def play(self, scenario, line):
        state = super().play(scenario, line)
        state["objects"][-1]["taped"] = state["objects"][-1].pop("tapped")
        return state


class Fickle(Right):
    def choose(self, line):
        self.colors = self.colors[::-1]
        return super().choose(line)


class Crashing(Right):
    def pay(self, tapped, line):
        os._exit(1)


class Hanging(Right):
    def pay(self, tapped, line):
        time.sleep(600)


class Noisy(Right):
    def pay(self, tapped, line):
        os.write(1, b"paying\n")
        super().pay(tapped, line)


instance = Right()
