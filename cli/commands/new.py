"""`apnap new`"""

from pathlib import Path
from typing import Annotated

import typer

from apnap.cli.terminal import say
from apnap.model.errors import Invalid

app = typer.Typer()

STARTING_SCENARIO = """\
# A scenario is a board, a line of play and claims.
# `apnap check FILE` judges the claims; `apnap outcomes FILE` lists every way that play can end.
title: The Aura's controller gets the creature back, one counter larger

players: [Ann, Bob]  # in turn order; Ann is in her first main phase

# The claims must hold for every value of each variable: player, bool, 1..9, 0.. or a list of cards.
for_all: {k: 0..}

board:
  Ann:  # also life, poison, hand, library, graveyard, exile and command
    battlefield:
      - 3 Swamp
      - {card: Unholy Indenture, attached: bear}
    hand: [Murder]  # quote a name that has a comma
  Bob:
    battlefield:
      - {card: Grizzly Bears, as: bear, counters: {"+1/+1": k}}  # `as` names it for steps and claims

play:  # the stack resolves after each step, and every choice left open is explored
  - cast: Murder
    targets: [bear]
  # - free: all  # everyone may now do anything legal, until the end of the turn

always:  # true in every outcome; there are also never, possible and exactly
  - bear.controller == Ann
  - bear.counters("+1/+1") == 1

# forces: [{by: Ann, that: bear.controller == Ann}]  # Ann can make it so, whatever Bob does
"""


@app.command()
def new(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A new file; by default, standard output.")
    ] = None,
) -> None:
    """Write a commented scenario to start from."""
    if file is None:
        say(STARTING_SCENARIO.rstrip())
        return
    if file.suffix.lower() in (".json", ".jsonl", ".ndjson"):
        raise Invalid(f"{file}: the starting scenario is YAML, for its comments; end the name in .yaml")
    try:
        with file.open("x", encoding="utf-8") as stream:
            stream.write(STARTING_SCENARIO)
    except FileExistsError:
        raise Invalid(f"{file} exists already, and was left as it is") from None
    say(f"Wrote {file}. Now run: apnap check {file}")
