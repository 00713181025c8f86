# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: stun-stays-on-the-untapped
title: Untapping an untapped creature removes no stun counter
rules: [122.1d]
board:
  A: {mana: CCCC, battlefield: [Forest, {card: Baloth Prime, counters: {stun: 6}}], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: Baloth Prime
always:
  - all(c.counters("stun") == 6 for c in objects(name="Baloth Prime"))
---
id: damage-becomes-counters
title: Phytohydra gets counters in place of damage
rules: [614.1a]
board:
  A: {mana: R, battlefield: [Phytohydra], hand: [Tremor], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Tremor
always:
  - count(name="Phytohydra") == 1
---
id: each-doubler-has-its-own-victim
title: Goldnight Castigator doubles damage to its controller once
rules: [614.1a]
board:
  A: {mana: RC, battlefield: [Goldnight Castigator], hand: [Lightning Strike], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {cast: Lightning Strike, targets: [A]}
always:
  - A.life == 14
---
id: energy-is-doubled
title: Aether Refinery doubles energy
rules: [614.1a]
board:
  A: {battlefield: [Aether Refinery], hand: [Aether Hub], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - land: Aether Hub
always:
  - A.counters("energy") == 2
---
id: the-thief-takes-every-counter
title: Thief of Blood enters with the counters that it removes
rules: [614.1c]
board:
  A:
    mana: BBCCCC
    battlefield: [{card: Bear Cub, counters: {+1/+1: 1}}]
    hand: [Thief of Blood]
    library: [2 Wastes]
  B: {battlefield: [{card: Bear Cub, counters: {+1/+1: 1}}], library: [2 Wastes]}
play:
  - cast: Thief of Blood
always:
  - all(c.power == 3 for c in objects(name="Thief of Blood"))
---
id: one-frog-for-the-whole-event
title: Quina adds one Frog to two Soldiers that are created together
rules: [614.5]
board:
  A: {mana: WC, battlefield: ['Quina, Qu Gourmet'], hand: [Raise the Alarm], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Raise the Alarm
always:
  - count(name="Frog Token") == 1
---
id: lich-replaces-the-draw
title: Underrealm Lich turns a draw into a pick of three cards
rules: [614.11]
board:
  A: {mana: U, battlefield: [Underrealm Lich], hand: [Reach Through Mists], library: [Bear Cub, 5 Wastes]}
  B: {library: [Bear Cub, 5 Wastes]}
play:
  - cast: Reach Through Mists
always:
  - count(zone="hand", owner=A) == 1
---
id: ormos-replaces-an-empty-draw
title: Ormos replaces a draw from an empty library
rules: [614.11]
board:
  A: {mana: U, battlefield: ['Ormos, Archive Keeper'], hand: [Reach Through Mists], library: []}
  B: {library: [7 Wastes]}
play:
  - cast: Reach Through Mists
always:
  - A.in_game
---
id: lake-takes-a-swamp
title: Lake of the Dead enters for the price of a Swamp
rules: [614.12]
board:
  A: {battlefield: [2 Swamp], hand: [Lake of the Dead], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - land: Lake of the Dead
always:
  - count(name="Lake of the Dead") == 1
---
id: gideon-is-safe-only-in-his-turn
title: Gideon Blackblade takes damage in an opponent's turn
rules: [615.1]
active: B
turn: 2
board:
  A: {battlefield: [Gideon Blackblade], library: [2 Wastes]}
  B: {battlefield: [Prodigal Pyromancer], library: [2 Wastes]}
play:
  - {activate: Prodigal Pyromancer, targets: [Gideon Blackblade]}
always:
  - all(g.counters("loyalty") == 3 for g in objects(type="planeswalker"))
---
id: granted-prevention-applies
title: A prevention ability that an Equipment grants prevents damage
rules: [615.1]
board:
  A:
    life: 30
    mana: R
    battlefield: [Bear Cub, {card: 'Caduceus, Staff of Hermes', attached: Bear Cub}]
    hand: [Lightning Bolt]
    library: [2 Wastes]
  B: {library: [2 Wastes]}
play:
  - {cast: Lightning Bolt, targets: [Bear Cub]}
always:
  - all(c.damage == 0 for c in objects(name="Bear Cub"))
---
id: life-for-the-damage-prevented
title: Chant of Vitu-Ghazi gives life for the damage that it prevents
rules: [615.5]
board:
  A: {mana: WWCCCCCC, battlefield: [Bear Cub], hand: [Chant of Vitu-Ghazi], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Chant of Vitu-Ghazi
  - attack: [[Bear Cub, B]]
  - advance: combat_damage
always:
  - A.life == 22
