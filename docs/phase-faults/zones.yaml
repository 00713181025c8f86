# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: a-dead-blocker-is-not-exiled
title: A creature that died of the damage is not exiled by Kaldra Compleat
rules: [400.7]
board:
  A: {battlefield: [Bear Cub, {card: Kaldra Compleat, attached: Bear Cub}], library: [2 Wastes]}
  B: {battlefield: [Kami of Old Stone], library: [2 Wastes]}
play:
  - attack: [[Bear Cub, B]]
  - block: [[Kami of Old Stone, Bear Cub]]
  - advance: combat_damage
always:
  - count(zone="exile") == 0
---
id: no-counter-in-the-graveyard
title: A creature that was sacrificed to its own ability gets no counter
rules: [400.7]
board:
  A: {battlefield: [Bear Cub, Carrion Feeder], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: Carrion Feeder
never:
  - any(c.counters("+1/+1") > 0 for c in objects(zone="graveyard"))
---
id: the-aura-returns-to-hand
title: Angelic Destiny returns to hand when its creature dies
rules: [400.7f]
board:
  A:
    mana: BBC
    battlefield: [Bear Cub, {card: Angelic Destiny, attached: Bear Cub}]
    hand: [Murder]
    library: [2 Wastes]
  B: {library: [2 Wastes]}
play:
  - {cast: Murder, targets: [Bear Cub]}
always:
  - count(name="Angelic Destiny", zone="hand") == 1
---
id: nezahal-comes-back
title: Nezahal returns from exile at the end step
rules: [603.7c]
board:
  A: {battlefield: ['Nezahal, Primal Tide'], hand: [3 Bear Cub], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: 'Nezahal, Primal Tide'
  - advance: end
always:
  - count(name="Nezahal, Primal Tide") == 1
---
id: no-target-still-resolves
title: Dismantling Wave with no target goes to the graveyard
rules: [608.2n]
board:
  A: {mana: WCC, hand: [Dismantling Wave], library: [2 Wastes]}
  B: {battlefield: [Metallic Sliver, Nyxborn Courser], library: [2 Wastes]}
play:
  - cast: Dismantling Wave
always:
  - count(name="Dismantling Wave", zone="graveyard") == 1
---
id: wealth-leaves-the-stack
title: Villainous Wealth goes to the graveyard after a spell is cast with it
rules: [608.2n]
board:
  A: {mana: UBGCC, hand: [Villainous Wealth], library: [Bear Cub, 5 Wastes]}
  B: {library: [Bear Cub, 5 Wastes]}
play:
  - {cast: Villainous Wealth, x: 2}
always:
  - count(name="Villainous Wealth", zone="graveyard") == 1
---
id: an-uncast-card-stays-put
title: A card that Knowledge Exploitation finds and does not cast stays in the library
rules: [701.23a]
board:
  A: {mana: UUCCCCC, hand: [Knowledge Exploitation], library: [2 Wastes]}
  B: {library: [Nourish, Sacred Nectar, Wastes]}
play:
  - cast: Knowledge Exploitation
always:
  - count(zone="hand") == 0
---
id: a-clash-moves-the-top-card
title: A clash leaves the top card on top or puts it on the bottom
rules: [701.30a]
board:
  A: {mana: BC, hand: [Revive the Fallen], graveyard: [Squire], library: [Bear Cub, Wastes, Forest]}
  B: {library: [2 Wastes]}
play:
  - cast: Revive the Fallen
  - draw: A
never:
  - count(name="Forest", zone="hand") == 1
