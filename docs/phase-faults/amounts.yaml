# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: milled-lands-have-no-mana-value
title: Palantír of Orthanc takes no life for milled lands
rules: [202.3]
board:
  A: {battlefield: [Palantír of Orthanc], library: [6 Wastes]}
play:
  - advance: end
always:
  - B.life == 20
---
id: a-card-for-each-sacrifice
title: Sephiroth draws as many cards as creatures were sacrificed
rules: [608.2c]
board:
  A: {battlefield: [2 Bear Cub, 'Sephiroth, One-Winged Angel'], library: [4 Wastes]}
  B: {library: [4 Wastes]}
play:
  - attack: [['Sephiroth, One-Winged Angel', B]]
always:
  - count(zone="hand") == count(zone="graveyard")
---
id: food-for-each-sacrifice
title: Voracious Fell Beast makes a Food for the creature that is sacrificed
rules: [608.2c]
board:
  A: {mana: BBCCCC, hand: [Voracious Fell Beast], library: [2 Wastes]}
  B: {battlefield: [2 Bear Cub], library: [2 Wastes]}
play:
  - cast: Voracious Fell Beast
always:
  - count(name="Food Token") == 1
---
id: only-the-chosen-colour-counts
title: Oona makes no token if no exiled card has the chosen colour
rules: [608.2c]
board:
  A: {mana: UCC, battlefield: ['Oona, Queen of the Fae'], library: [3 Wastes]}
  B: {library: [Bear Cub, 2 Wastes]}
play:
  - {activate: 'Oona, Queen of the Fae', x: 2}
possible:
  - count(token=True) == 0
---
id: twice-that-many-rad-counters
title: An attacker gets two rad counters from Struggle for Project Purity
rules: [608.2c]
active: B
turn: 2
board:
  A: {battlefield: [Struggle for Project Purity], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - attack: [[Bear Cub, A]]
possible:
  - B.counters("rad") == 2
---
id: two-cards-at-random
title: Moldgraf Monstrosity returns two creatures
rules: [608.2c]
board:
  A:
    mana: BBC
    battlefield: [{card: Moldgraf Monstrosity, counters: {+1/+1: 1}}]
    hand: [Murder]
    graveyard: [3 Bear Cub, Forest]
    library: [2 Wastes]
  B: {library: [2 Wastes]}
play:
  - {cast: Murder, targets: [Moldgraf Monstrosity]}
always:
  - count(name="Bear Cub") == 2
---
id: two-permanents-are-exiled
title: Bane of Bala Ged takes two permanents
rules: [608.2c]
board:
  A: {battlefield: [Bane of Bala Ged], library: [2 Wastes]}
  B: {battlefield: [3 Bear Cub], library: [2 Wastes]}
play:
  - attack: [[Bane of Bala Ged, B]]
always:
  - count(zone="exile") == 2
---
id: discards-for-its-power
title: Felothar has its controller discard for the sacrificed creature's power
rules: [608.2h]
board:
  A: {mana: CCC, battlefield: [Bear Cub, Felothar the Steadfast], hand: [3 Bear Cub], library: [3 Wastes]}
  B: {library: [3 Wastes]}
play:
  - activate: Felothar the Steadfast
always:
  - count(zone="hand") == 3
---
id: half-of-each-life-total
title: Heartless Hidetsugu halves each life total
rules: [608.2h]
board:
  A: {battlefield: [Heartless Hidetsugu], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: Heartless Hidetsugu
always:
  - A.life == 10
  - B.life == 10
---
id: life-for-the-dead-creatures-power
title: Mask of Griselbrand trades life for cards by the dead creature's power
rules: [608.2h]
board:
  A:
    mana: BBC
    battlefield: [Bear Cub, {card: Mask of Griselbrand, attached: Bear Cub}]
    hand: [Murder]
    library: [4 Wastes]
  B: {library: [4 Wastes]}
play:
  - {cast: Murder, targets: [Bear Cub]}
possible:
  - A.life == 18
---
id: power-as-it-last-was
title: Syr Ginger gives life for the power that it had
rules: [608.2h]
board:
  A: {mana: CC, battlefield: ['Syr Ginger, the Meal Ender'], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: 'Syr Ginger, the Meal Ender'
always:
  - A.life == 23
---
id: treasures-for-the-countered-spell
title: Spell Swindle makes a Treasure for each mana of the countered spell
rules: [608.2h]
active: B
turn: 2
board:
  A: {mana: UUCCC, hand: [Spell Swindle], library: [2 Wastes]}
  B: {mana: GC, hand: [Bear Cub], library: [2 Wastes]}
play:
  - {cast: Bear Cub, hold: true}
  - cast: Spell Swindle
always:
  - count(name="Treasure Token") == 2
