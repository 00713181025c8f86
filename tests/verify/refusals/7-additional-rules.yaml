# Each of these must be unsupported.

id: choosing-a-party-refused
cards:
  - {name: Oddity, cost: "{1}", type: Sorcery, text: "Each player chooses a party, then gains 1 life."}
board: {A: {hand: [Oddity]}}
always: [A.life == 20]
---
id: worthy-refused
cards:
  - {name: Oddity, cost: "{1}", type: Sorcery, text: "Tap target worthy creature."}
board: {A: {hand: [Oddity]}}
always: [A.life == 20]
---
id: has-an-omen-refused
cards:
  - {name: Oddity, cost: "{1}", type: Sorcery, text: "Tap target creature that has an Omen."}
board: {A: {hand: [Oddity]}}
always: [A.life == 20]
---
id: merging-with-a-face-down-permanent
cards:
  - {name: Oddity, type: Creature — Bird, pt: 1/1, text: "Mutate {0}"}
board: {A: {hand: [Oddity], battlefield: [{card: Hill Giant, face_down: manifest}]}}
play: [{cast: Oddity, using: mutate}]
always: [A.life == 20]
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
---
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
id: asking-for-a-prepared-spell
cards:
  - {name: Oddity, type: Enchantment, text: "Whenever you cast a prepared spell, you gain 1 life."}
board: {A: {battlefield: [Oddity]}}
always: [A.life == 20]
