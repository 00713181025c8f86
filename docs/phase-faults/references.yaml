# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: no-creature-nothing-returns
title: If Ilharg brings no creature, nothing returns at the end step
rules: [603.7c]
board:
  A: {battlefield: ['Ilharg, the Raze-Boar'], hand: [2 Bear Cub], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - attack: [['Ilharg, the Raze-Boar', B]]
  - advance: end
always:
  - count(name="Ilharg, the Raze-Boar") == 1
---
id: the-dead-creatures-controller-draws
title: Fecundity offers a card to the controller of the creature that died
rules: [603.10a]
board:
  A: {mana: BBC, battlefield: [Bear Cub, Fecundity], hand: [Murder], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {cast: Murder, targets: [Bear Cub]}
possible:
  - count(zone="hand", owner=A) == 1
---
id: a-land-exiled-this-way
title: Bonehoard Dracosaur makes a Dinosaur for an exiled land
rules: [608.2c]
active: B
turn: 2
step: end
board:
  A: {battlefield: [Bonehoard Dracosaur], library: [Bayou, 4 Wastes]}
  B: {library: [Bear Cub, 4 Wastes]}
play:
  - advance: {turn: 3, step: upkeep}
  - advance: main1
  - land: Bayou
always:
  - count(name="Dinosaur Token") == 1
---
id: both-cards-enter
title: Sword of Hearth and Home brings the exiled creature back
rules: [608.2c]
board:
  A:
    battlefield: [{card: Bear Cub, as: cub1}, Bear Cub, {card: Sword of Hearth and Home, attached: cub1}]
    library: [Forest, Bear Cub, Wastes]
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - attack: [[cub1, B]]
  - advance: combat_damage
always:
  - count(zone="exile") == 0
---
id: counters-go-on-the-zombie
title: Geralf's counters go on the Zombie that entered
rules: [608.2c]
board:
  A:
    mana: BBCC
    battlefield: ['Geralf, the Fleshwright']
    hand: [{card: Walking Corpse, as: corpse1}, {card: Walking Corpse, as: corpse2}]
    library: [2 Wastes]
  B: {library: [2 Wastes]}
play:
  - cast: corpse1
  - cast: corpse2
always:
  - all(c.power == 2 for c in objects(name="Geralf, the Fleshwright"))
---
id: the-damaged-player-is-crowned
title: Starscream makes the damaged player the monarch
rules: [608.2c]
board:
  A: {battlefield: ['Starscream, Seeker Leader'], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - attack: [['Starscream, Seeker Leader', B]]
  - advance: combat_damage
always:
  - B.monarch
---
id: the-lich-taps-itself
title: Underrealm Lich taps itself as it becomes indestructible
rules: [608.2c]
board:
  A: {battlefield: [Underrealm Lich], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: Underrealm Lich
always:
  - count(tapped=True) == 1
---
id: the-opponents-library-is-revealed
title: Mind Funeral mills the opponent
rules: [608.2c]
board:
  A: {mana: UBC, hand: [Mind Funeral], library: [Bear Cub, Wastes]}
  B: {library: [3 Forest, Wastes]}
play:
  - cast: Mind Funeral
always:
  - count(zone="graveyard", owner=B) == 4
---
id: those-creatures-get-counters
title: In a main phase, Unbreakable Formation also gives counters to the creatures that it protected
rules: [608.2c]
board:
  A: {mana: WCC, battlefield: [Bear Cub], hand: [Unbreakable Formation], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: Unbreakable Formation
always:
  - all(c.power == 3 for c in objects(name="Bear Cub", controller=A))
---
id: vial-smasher-deals-damage
title: Vial Smasher hurts the only opponent
rules: [608.2c]
board:
  A: {mana: GC, battlefield: [Vial Smasher the Fierce], hand: [Bear Cub], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Bear Cub
always:
  - B.life == 18
---
id: damage-to-the-creatures-controller
title: Repercussion hurts the controller of the damaged creature
rules: [608.2h]
board:
  A: {mana: R, battlefield: [Repercussion], hand: [Lightning Bolt], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - {cast: Lightning Bolt, targets: [Bear Cub]}
always:
  - B.life == 17
  - A.life == 20
---
id: no-target-no-life
title: With no target, Brightmare gives no life
rules: [608.2h]
board:
  A: {mana: WCC, hand: [Brightmare], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: Brightmare
possible:
  - A.life == 20
---
id: the-targets-creatures-are-counted
title: Pact of the Serpent counts the creatures of its target
rules: [608.2h]
board:
  A: {mana: BBC, battlefield: [Bear Cub], hand: [Pact of the Serpent], library: [6 Wastes]}
  B: {battlefield: [2 Bear Cub], library: [6 Wastes]}
play:
  - cast: Pact of the Serpent
never:
  - B.life == 19
---
id: insurrection-takes-them-all
title: Insurrection gives its caster every creature
rules: [613.1b]
board:
  A: {mana: RRRCCCCC, battlefield: [Bear Cub, Bayou], hand: [Insurrection], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: Insurrection
always:
  - count(name="Bear Cub", controller=A) == 2
---
id: the-stolen-equipment-is-attached
title: Thieving Skydiver wears the Equipment that it takes
rules: [701.3a]
board:
  A: {mana: UCCC, hand: [Thieving Skydiver], library: [2 Wastes]}
  B: {battlefield: [Demonspine Whip, Metallic Sliver], library: [2 Wastes]}
play:
  - {cast: Thieving Skydiver, x: 2, using: kicker}
never:
  - any(e.attached_to == None for e in objects(name="Demonspine Whip", controller=A))
---
id: a-failed-search-finds-nothing
title: If Archdruid's Charm finds nothing, nothing goes to hand
rules: [701.23b]
board:
  A: {mana: GGG, hand: [Archdruid's Charm], library: [Bear Cub, Wastes]}
  B: {library: [2 Wastes]}
play:
  - {cast: Archdruid's Charm, modes: [1]}
always:
  - count(name="Archdruid's Charm", zone="graveyard") == 1
