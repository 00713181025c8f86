"""Engines that ask apnap for the outcomes, and then spoil some of them."""

import os
from pathlib import Path

import apnap


class Mimic:
    def play(self, scenario, line):
        (record,) = apnap.export(scenario)
        outcomes = record["vectors"][0]["outcomes"] or line.refuse("the rules forbid it")
        return self.spoilt(outcomes[line.choose("which", list(map(str, range(len(outcomes)))))]["state"])

    def spoilt(self, state):
        return state


class TwoFaults(Mimic):
    """Nobody gains life, and nothing grows."""

    def spoilt(self, state):
        for player in state["players"]:
            player["life"] = min(player["life"], 20)
        for obj in state["objects"]:
            obj.get("counters", {}).pop("+1/+1", None)
        return state


class Fragile(Mimic):
    """It dies on one card, and keeps a list of the processes that it has played in."""

    def play(self, scenario, line):
        with Path("processes").open("a") as stream:
            stream.write(f"{os.getpid()}\n")
        if "Tonic" in str(scenario["board"]):
            os._exit(1)
        return super().play(scenario, line)
