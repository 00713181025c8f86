# What is refused in the turn, in combat and among several players

id: loop-with-an-unless
title: A loop that a payment could end
source: rule 732.6
rules: ["732.6"]
cards:
  - {name: Restless Imp, type: Creature, pt: 1/1, text: "Whenever this creature becomes tapped, untap it unless you pay {1}.\nWhenever this creature becomes untapped, tap it."}
board:
  A: {battlefield: [{card: Restless Imp, as: i}], mana: C}
play: [{tap: i}]
never: [game_drawn]
---
id: rad-counters
title: A player gets rad counters
source: rule 728.1
rules: ["728.1"]
play: [{add_counters: A, kind: rad, amount: 2}, {advance: {turn: 3, step: main2}}]
always: [A.life == 20]
---
id: battle-on-the-battlefield
title: A battle is on the battlefield
source: rule 704.5v
rules: ["704.5v"]
cards: [{name: Skirmish, type: Battle — Siege}]
board:
  A: {battlefield: [Skirmish]}
always: [A.life == 20]
---
id: offer-to-a-player-who-left
title: An option is offered to a player who has left
source: rule 800.4g
rules: ["800.4g"]
players: [A, B, C]
cards:
  - {name: Taunter, type: Creature, pt: 1/1, text: "Whenever this creature attacks, defending player may have you draw five cards."}
board:
  A: {battlefield: [{card: Taunter, as: i}]}
play: [{attack: [[i, B]], hold: true}, {concede: B}]
always: ['count(zone="hand") == 0']
---
id: lands-of-a-player-who-left
title: An effect counts the lands of a player who has left
source: rule 800.4i
rules: ["800.4i"]
players: [A, B, C]
cards:
  - {name: Surveyor, type: Creature, pt: 1/1, text: "Whenever this creature attacks, you gain 1 life for each land defending player controls."}
board:
  A: {battlefield: [{card: Surveyor, as: s}]}
  B: {battlefield: [Forest]}
play: [{attack: [[s, B]], hold: true}, {concede: B}]
always: [A.life == 20]
---
id: world-by-copying
title: An older permanent becomes a copy of a world enchantment
source: rule 704.5k
rules: ["704.5k"]
board:
  A: {battlefield: [{card: Mirage Mirror, as: m}, {card: Concordant Crossroads, as: c}], mana: CC}
play: [{activate: m, targets: [c]}]
always: [c.zone == "battlefield"]
---
id: trample-against-banding
title: A creature with banding blocks a trampler
source: rule 702.22j
rules: ["702.22j"]
board:
  A: {battlefield: [{card: Colossal Dreadmaw, as: d}]}
  B: {battlefield: [{card: Benalish Hero, as: h}]}
play: [{attack: [[d, B]]}, {block: [[h, d]]}, {advance: main2}]
always: [B.life >= 15]
---
id: subgame
title: A spell starts a subgame
source: rule 729.1
rules: ["729.1"]
cards: [{name: Side Quest, cost: "{0}", type: Sorcery, text: Players play a Magic subgame.}]
board:
  A: {hand: [Side Quest]}
play: [{cast: Side Quest}]
always: [A.life == 20]
