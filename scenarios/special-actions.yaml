# Special actions (116), and what else does not use the stack (405.6)

id: land-is-played-at-once
title: A land arrives at once, one a turn, and only while the stack is empty
source: rule 116.1
rules: ["116.1", "116.2a", "405.6d"]
board: {A: {hand: [{card: Forest, as: forest}, Island, Shock], mana: R}}
play:
  - {cast: Shock, hold: true}
  - {land: forest, illegal: true}
  - resolve: all
  - {land: forest, hold: true}
  - check: ['forest.zone == "battlefield"']
  - {land: Island, illegal: true}
---
id: unmorphing-under-split-second
title: Turning face up is not activating, so split second allows it
source: rule 116.2b
rules: ["116.2b", "602.1c", "116.3"]
board: {A: {hand: [Sudden Shock], mana: RR}, B: {battlefield: [{card: Titanic Bulvox, as: ox, face_down: morph}], mana: GGGGGGG}}
play: [{cast: Sudden Shock, targets: [ox], hold: true}, {turn_face_up: ox}]
always: [ox.damage == 2 and ox.power == 7]
---
id: foretelling-over-a-spell
title: A card can be foretold over a spell, but only in its owner's turn
source: rule 116.2h
rules: ["116.2h"]
board: {A: {hand: [Sudden Shock, {card: Behold the Multiverse, as: mine}], mana: RRRR}, B: {hand: [{card: Behold the Multiverse, as: theirs}], mana: UU}}
play: [{activate: theirs, illegal: true}, {cast: Sudden Shock, hold: true}, {activate: mine, hold: true}, {check: ['mine.zone == "exile"']}]
---
id: plotting-needs-an-empty-stack
title: A card is plotted at once, and only while the stack is empty
source: rule 116.2k
rules: ["116.2k"]
board: {A: {hand: [Shock, {card: Djinn of Fool's Fall, as: djinn}], mana: RUUUU}}
play: [{cast: Shock, hold: true}, {activate: djinn, illegal: true}, {resolve: all}, {activate: djinn, hold: true}, {check: ['djinn.zone == "exile"']}]
---
id: draw-and-death-use-no-stack
title: The draw for the turn and a death by damage come before any response
source: rule 405.6e
rules: ["405.6e", "405.6f"]
step: upkeep
turn: 3
board: {A: {battlefield: [{card: Grizzly Bears, as: bear}]}}
play: [{advance: draw, hold: true}, {check: ['count(zone="hand") == 1']}, {damage: bear, amount: 2, hold: true}, {check: ['bear.zone == "graveyard"']}]
---
id: conceding-in-response
title: A player who concedes takes their spell and their creature along at once
source: rule 405.6g
rules: ["405.6g", "405.6h"]
players: [A, B, C]
board: {A: {hand: [Shock], battlefield: [Grizzly Bears], mana: R}}
play: [{cast: Shock, targets: [B], hold: true}, {concede: A, hold: true}, {check: [count() == 0]}, {resolve: all}]
always: [B.life == 20]
