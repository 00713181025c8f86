# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: declining-leaves-it-attacking
title: Shakedown Heavy goes on attacking if the defender declines
rules: [118.12]
board:
  A: {battlefield: [Shakedown Heavy], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - attack: [[Shakedown Heavy, B]]
possible:
  - all(c.attacking == B for c in objects(name="Shakedown Heavy"))
---
id: a-new-controller-ends-the-block
title: A blocker leaves combat when its controller changes
rules: [506.4]
active: B
turn: 2
board:
  A: {battlefield: [Goblin Cadets], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - attack: [[Bear Cub, A]]
  - block: [[Goblin Cadets, Bear Cub]]
  - advance: main2
always:
  - count(type="creature") == 2
---
id: bloodthirster-may-attack
title: Bloodthirster can attack a player whom it has not attacked this turn
rules: [508.1c]
board:
  A: {battlefield: [Bloodthirster], library: [2 Wastes]}
  B: {battlefield: [Wind Drake], library: [2 Wastes]}
play:
  - attack: [[Bloodthirster, B]]
always:
  - count(name="Bloodthirster", tapped=True) == 1
---
id: survivors-cannot-attack
title: An opponent's Survivor cannot attack Varchild's controller
rules: [508.1c]
active: B
turn: 2
board:
  A: {battlefield: ['Varchild, Betrayer of Kjeldor'], library: [2 Wastes]}
  B: {battlefield: [Cautious Survivor], library: [2 Wastes]}
play:
  - {attack: [[Cautious Survivor, A]], illegal: true}
---
id: token-may-attack-a-planeswalker
title: Adeline's token may enter attacking a planeswalker
rules: [508.4]
board:
  A:
    battlefield: [Jace Beleren, Bear Cub, {card: Bear Cub, as: cub1}, 'Adeline, Resplendent Cathar']
    library: [2 Wastes]
  B: {battlefield: ['Jace, Memory Adept'], library: [2 Wastes]}
play:
  - attack: [[cub1, B]]
possible:
  - any(t.attacking != B for t in objects(name="Human Token"))
---
id: even-creatures-cannot-block
title: A creature with an even mana value cannot block against Void Winnower
rules: [509.1b]
board:
  A: {battlefield: [{card: Bear Cub, as: cub2}, Void Winnower], library: [2 Wastes]}
  B: {battlefield: [{card: Bear Cub, as: cub1}], library: [2 Wastes]}
play:
  - attack: [[cub2, B]]
  - {block: [[cub1, cub2]], illegal: true}
---
id: the-spy-cannot-be-blocked
title: Brotherhood Spy cannot be blocked after its trigger
rules: [509.1b]
board:
  A: {battlefield: [Ramses Overdark, Brotherhood Spy], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - advance: begin_combat
  - attack: [[Brotherhood Spy, B]]
  - {block: [[Bear Cub, Brotherhood Spy]], illegal: true}
---
id: only-the-blockers-are-burned
title: Trailblazer's Torch damages only the blockers
rules: [509.1g]
board:
  A:
    battlefield: [{card: Bear Cub, as: cub1}, Kami of Old Stone, {card: Trailblazer's Torch, attached: cub1}]
    library: [2 Wastes]
  B: {battlefield: [{card: Bear Cub, as: cub2}], library: [2 Wastes]}
play:
  - attack: [[cub1, B]]
  - block: [[cub2, cub1]]
always:
  - cub1.zone == "battlefield"
---
id: a-bonus-for-each-blocker
title: General Marhault Elsdragon makes a blocked creature larger
rules: [509.3c]
board:
  A: {battlefield: [2 Bear Cub, {card: Bear Cub, as: cub1}, General Marhault Elsdragon], library: [2 Wastes]}
  B: {battlefield: [{card: Bear Cub, as: cub2}], library: [2 Wastes]}
play:
  - attack: [[cub1, B]]
  - block: [[cub2, cub1]]
always:
  - cub1.power == 5
---
id: desertwalk-is-landwalk
title: Hazezon cannot be blocked by a player with a Desert
rules: [702.14c]
board:
  A: {battlefield: [{card: 'Hazezon, Shaper of Sand', as: hazezon}]}
  B: {battlefield: [Bear Cub, Painted Bluffs]}
play:
  - attack: [[hazezon, B]]
  - {block: [[Bear Cub, hazezon]], illegal: true}
