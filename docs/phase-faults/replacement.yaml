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
