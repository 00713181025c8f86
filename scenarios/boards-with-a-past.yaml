# What a listed board shows of the time before play begins

id: marked-damage-was-dealt
title: Damage that is marked was dealt this turn
source: rule 514.2
rules: ["514.2", "120.6"]
for_all: {k: 0..2}
board:
  A: {mana: B, hand: [Fatal Blow]}
  B: {battlefield: [{card: Hill Giant, as: g, damage: k}]}
play: [{cast: Fatal Blow, targets: [g], illegal: k == 0}]
always: [(g.zone == "graveyard") == (k > 0)]
---
id: marked-damage-is-forgotten-next-turn
title: Damage that the board shows was not dealt in the next turn
source: rule 514.2
rules: ["514.2"]
board:
  A: {battlefield: [Swamp], hand: [Fatal Blow]}
  B: {battlefield: [{card: Hill Giant, as: g, damage: 1}]}
play: [advance: {turn: 2, step: upkeep}, {cast: Fatal Blow, targets: [g], illegal: true}]
---
id: sick-permanents-entered-this-turn
title: A summoning-sick creature entered this turn, unless it may only have changed hands
source: rule 302.6
rules: ["302.6"]
active: B
board:
  A: {mana: BBB, hand: [Force of Despair]}
  B:
    battlefield:
      - {card: Grizzly Bears, as: new, sick: true}
      - {card: Grizzly Bears, as: old}
      - {card: Grizzly Bears, as: taken, sick: true, owner: A}
play: [{cast: Force of Despair, using: none}]
always: [new.zone == "graveyard", old.zone == "battlefield", taken.zone == "battlefield"]
---
id: unlisted-colour-is-an-open-choice
title: A colour that the board does not give was chosen once, and may be any
source: rule 607.2d
rules: ["607.2d"]
board:
  A: {battlefield: [{card: Coldsteel Heart, as: heart}]}
play: [activate: heart, untap: heart, activate: heart]
exactly: [{of: A.pool, are: ['"WW"', '"UU"', '"BB"', '"RR"', '"GG"']}]
---
id: unlisted-colour-keeps-its-restriction
title: A colour that could not have been chosen is not among the open ones
source: rule 607.2d
rules: ["607.2d"]
board:
  A: {battlefield: [{card: Thriving Isle, as: open}, {card: Thriving Isle, as: given, chosen: red}]}
always: [len(open.could_produce) == 2, given.could_produce == "UR"]
possible: [open.could_produce == "UG"]
---
id: unlisted-type-is-an-open-choice
title: A creature type that the board does not give may be that of any creature there, or none
source: rule 607.2d
rules: ["607.2d"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}, Engineered Plague]}
exactly: [{of: "(bear.power, giant.power)", are: [[1, 3], [2, 2], [2, 3]]}]
---
id: listed-anchor-word
title: The ability that was chosen for a Siege is given, or open
source: rule 614.12c
rules: ["614.12c"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Citadel Siege, chosen: khans}, Citadel Siege]}
play: [advance: begin_combat]
exactly: [{of: bear.power, are: [4, 6]}]
---
id: listed-saga-keeps-its-gains
title: A listed Saga has the abilities that its earlier chapters gave it, and no later one
source: rule 714.2b
rules: ["714.2b"]
for_all: {n: 0..2}
cards:
  - name: Tale of the Spring
    type: Enchantment — Saga
    text: "I — This Saga gains \"{T}: Add {G}.\"\nII — This Saga gains \"{T}: Add {U}.\"\nIII — You gain 1 life."
board:
  A: {battlefield: [{card: Tale of the Spring, as: tale, counters: {lore: n}}]}
always: ['tale.could_produce == ("" if n == 0 else "G" if n == 1 else "UG")']
