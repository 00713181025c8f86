# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: any-number-may-be-none
title: Fire Covenant may have no target
rules: [107.1c]
board:
  A: {mana: BRC, hand: [Fire Covenant], library: [2 Wastes]}
  B: {battlefield: [Kami of Old Stone], library: [2 Wastes]}
play:
  - {cast: Fire Covenant, x: 2}
possible:
  - all(c.damage == 0 for c in objects(type="creature"))
---
id: hexproof-does-not-cover-a-spell
title: A creature spell with hexproof can be targeted on the stack
rules: [113.6, 702.11b]
board:
  A: {mana: GGCC, hand: ['Thrun, the Last Troll'], library: [2 Wastes]}
  B: {mana: UU, hand: [Counterspell], library: [2 Wastes]}
play:
  - {cast: 'Thrun, the Last Troll', hold: true}
  - {cast: Counterspell, targets: ['Thrun, the Last Troll']}
always:
  - count(name="Counterspell", zone="graveyard") == 1
---
id: any-target-but-a-dinosaur
title: Wrathful Raptors cannot aim its damage at a Dinosaur
rules: [115.1]
board:
  A: {mana: R, battlefield: [Colossal Dreadmaw, Wrathful Raptors], hand: [Lightning Bolt], library: [2 Wastes]}
  B: {battlefield: [Kami of Old Stone, Looming Altisaur], library: [2 Wastes]}
play:
  - {cast: Lightning Bolt, targets: [Colossal Dreadmaw]}
always:
  - count(name="Colossal Dreadmaw") == 1
---
id: green-spells-can-target-thrun
title: An opponent's green spell can target Thrun
rules: [115.1]
board:
  A: {battlefield: [{card: 'Thrun, Breaker of Silence', as: thrun}]}
  B: {mana: G, hand: [Giant Growth]}
play:
  - {cast: Giant Growth, targets: [thrun]}
always:
  - thrun.power == 8
---
id: the-damage-goes-to-the-opponent
title: Risk Factor cannot damage its caster
rules: [115.1a]
board:
  A: {mana: RCC, hand: [Risk Factor], library: [4 Wastes]}
  B: {library: [4 Wastes]}
play:
  - cast: Risk Factor
always:
  - A.life == 20
---
id: fork-targets-a-spell
title: Fork can target an instant on the stack
rules: [115.2]
board:
  A: {mana: RR, battlefield: [Archmage Emeritus], hand: [Fork], library: [4 Wastes]}
  B: {mana: U, hand: [Reach Through Mists], library: [4 Wastes]}
play:
  - {cast: Reach Through Mists, hold: true}
  - {cast: Fork, targets: [Reach Through Mists]}
always:
  - count(zone="hand", owner=A) == 3
---
id: another-than-the-first-target
title: Nesting Grounds may move a counter onto itself
rules: [115.3]
board:
  A: {mana: C, battlefield: [{card: Bear Cub, counters: {+1/+1: 1}}, Nesting Grounds], library: [2 Wastes]}
  B: {battlefield: [{card: Bear Cub, counters: {+1/+1: 1}}], library: [2 Wastes]}
play:
  - {activate: Nesting Grounds, ability: 2}
possible:
  - any(c.counters("+1/+1") == 1 for c in objects(name="Nesting Grounds"))
---
id: two-targets-are-two-objects
title: Role Reversal cannot target one permanent twice
rules: [115.3]
board:
  A: {mana: UUR, battlefield: [Bear Cub], hand: [Role Reversal], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: Role Reversal
always:
  - count(owner=B, controller=A) == 1
---
id: a-shield-has-one-target
title: A shield for any target protects only that target
rules: [115.4, 615.7]
board:
  A: {mana: R, battlefield: [Samite Healer, Squire], hand: [Tremor], library: []}
  B: {battlefield: [Bear Cub], library: []}
play:
  - activate: Samite Healer
  - cast: Tremor
possible:
  - all(c.damage == 0 for c in objects(name="Bear Cub"))
  - all(c.damage == 0 for c in objects(name="Squire"))
---
id: a-fight-with-up-to-one
title: Kogla need not fight
rules: [115.6]
board:
  A: {mana: GGGCCC, battlefield: [Bear Cub], hand: ['Kogla, the Titan Ape'], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: 'Kogla, the Titan Ape'
possible:
  - count(name="Bear Cub") == 2
---
id: no-target-nothing-phases-out
title: With no target, Talon Gates of Madara phases nothing out
rules: [115.6]
board:
  A: {hand: [Talon Gates of Madara], library: [2 Wastes]}
  B: {battlefield: [Bear Cub, Bayou], library: [2 Wastes]}
play:
  - land: Talon Gates of Madara
possible:
  - count(name="Bear Cub") == 1
---
id: a-changed-target-must-change
title: A target that is to be changed must be changed if another is legal
rules: [115.7a]
board:
  A: {mana: RC, hand: [Untimely Malfunction], library: [2 Wastes]}
  B: {mana: R, hand: [Lightning Bolt], library: [2 Wastes]}
play:
  - {cast: Lightning Bolt, targets: [A], hold: true}
  - {cast: Untimely Malfunction, modes: [2]}
always:
  - A.life == 20
---
id: convokers-are-not-targets
title: Lethal Scheme can be cast with no creature to convoke it
rules: [115.10a]
board:
  A: {mana: BBCC, hand: [Lethal Scheme], library: [2 Wastes]}
  B: {battlefield: [Bear Cub, Bayou], library: [2 Wastes]}
play:
  - cast: Lethal Scheme
always:
  - count(name="Bear Cub") == 0
---
id: each-creature-regenerates
title: Wrap in Vigor shields every creature of its caster
rules: [115.10a]
board:
  A:
    mana: BBGCC
    battlefield: [Bear Cub, {card: Bear Cub, as: cub1}]
    hand: [Wrap in Vigor, Murder]
    library: [2 Wastes]
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: Wrap in Vigor
  - {cast: Murder, targets: [cub1]}
always:
  - cub1.zone == "battlefield"
---
id: the-defenders-graveyard
title: Rakshasa Debaser takes only from the defending player's graveyard
rules: [508.5]
board:
  A: {battlefield: [Rakshasa Debaser], graveyard: [Bear Cub], library: [2 Wastes]}
  B: {graveyard: [Bear Cub], library: [2 Wastes]}
play:
  - attack: [[Rakshasa Debaser, B]]
always:
  - count(name="Bear Cub", owner=A) == 0
---
id: flashback-cannot-target-itself
title: A spell cast from a graveyard is no longer there to be its own target
rules: [601.2a]
board:
  A: {mana: GCCCC, graveyard: [Dryad's Revival, Bear Cub], library: [2 Wastes]}
  B: {graveyard: [Bear Cub], library: [2 Wastes]}
play:
  - {cast: Dryad's Revival, using: flashback}
always:
  - count(zone="hand") == 1
---
id: a-kick-adds-a-target
title: Kicked once, Comet Storm can hit both players
rules: [601.2c]
board:
  A: {mana: RRCCC, hand: [Comet Storm], library: [2 Wastes]}
  B: {battlefield: [2 Bear Cub, Bayou], library: [2 Wastes]}
play:
  - {cast: Comet Storm, x: 2, using: kicker}
possible:
  - A.life == 18 and B.life == 18
---
id: mana-value-x-or-less
title: Agadeem's Awakening cannot target a card that costs more than X
rules: [601.2c]
board:
  A:
    mana: BBBCC
    hand: ['Agadeem''s Awakening // Agadeem, the Undercrypt']
    graveyard: [Bear Cub, Gray Ogre]
    library: [2 Wastes]
  B: {library: [2 Wastes]}
play:
  - {cast: Agadeem's Awakening, x: 2}
always:
  - count(name="Gray Ogre") == 0
---
id: two-other-targets
title: Ioreth untaps two legendary creatures
rules: [601.2c]
board:
  A:
    battlefield: [{card: 'Isamaru, Hound of Konda', tapped: true}, {card: Jedit Ojanen, tapped: true}, Ioreth of the Healing House]
    library: [2 Wastes]
  B: {library: [2 Wastes]}
play:
  - {activate: Ioreth of the Healing House, ability: 2}
always:
  - count(tapped=True) == 1
---
id: three-counters-are-divided
title: Ajani's three counters are divided among the targets
rules: [601.2d]
board:
  A: {battlefield: [Kami of Old Stone, Bear Cub, 'Ajani, Mentor of Heroes'], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {activate: 'Ajani, Mentor of Heroes', ability: 1}
always:
  - sum(c.counters("+1/+1") for c in objects()) == 3
---
id: another-player-than-the-caster
title: The Lord of Pain cannot target the player who cast the spell
rules: [603.3d]
active: B
turn: 2
board:
  A: {battlefield: [The Lord of Pain], library: [2 Wastes]}
  B: {mana: W, hand: [Chaplain's Blessing], library: [2 Wastes]}
play:
  - cast: Chaplain's Blessing
always:
  - A.life == 19
---
id: less-power-than-mirko
title: Mirko cannot return a creature that is stronger than he is
rules: [603.3d]
board:
  A: {battlefield: ['Mirko, Obsessive Theorist'], graveyard: [Kobolds of Kher Keep, Bear Cub], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - advance: end
always:
  - count(name="Bear Cub") == 0
---
id: only-an-opponents-permanent
title: Bladegriff Prototype cannot destroy itself
rules: [603.3d]
board:
  A: {battlefield: [Bladegriff Prototype], library: [2 Wastes]}
  B: {battlefield: [Bear Cub, Forest], library: [2 Wastes]}
play:
  - attack: [[Bladegriff Prototype, B]]
  - advance: combat_damage
always:
  - count(name="Bladegriff Prototype") == 1
---
id: two-modes-with-their-targets
title: Witherbloom Command can be cast with its first and last modes
rules: [700.2c]
board:
  A: {mana: BG, hand: [Witherbloom Command], graveyard: [2 Forest, Bear Cub], library: [4 Wastes]}
  B: {graveyard: [Forest], library: [Bear Cub, 3 Wastes]}
play:
  - {cast: Witherbloom Command, modes: [1, 4]}
always:
  - B.life == 18
---
id: player-gains-hexproof-too
title: A player who gains hexproof along with their permanents cannot be targeted
rules: [702.11c]
board:
  A: {mana: WC, battlefield: [Bear Cub], hand: [Dawn's Truce], library: [4 Wastes]}
  B: {mana: R, battlefield: [Bear Cub], hand: [Lightning Bolt], library: [4 Wastes]}
play:
  - {cast: Dawn's Truce, using: gift}
  - {cast: Lightning Bolt, targets: [A], illegal: true}
---
id: wash-away-spares-the-hand
title: Without cleave, Wash Away cannot target a spell cast from hand
rules: [702.148a]
board:
  A: {mana: GCU, hand: [Wash Away, Bear Cub]}
play:
  - {cast: Bear Cub, hold: true}
  - {cast: Wash Away, illegal: true}
