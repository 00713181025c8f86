# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: god-loses-its-creature-type
title: A permanent that stops being a creature loses its creature types
rules: [205.1a]
board:
  A: {mana: RCCC, hand: ['Purphoros, God of the Forge'], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: 'Purphoros, God of the Forge'
never:
  - count(type="God") > 0
---
id: kaito-is-only-a-creature
title: Kaito is no planeswalker while he is a creature
rules: [205.1a]
board:
  A: {mana: UBCC, hand: ['Kaito, Bane of Nightmares'], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: 'Kaito, Bane of Nightmares'
always:
  - count(type="planeswalker") == 0
---
id: the-aura-protects-its-host
title: Shielding Plax keeps an opponent's spell off the creature
rules: [303.4m]
board:
  A: {battlefield: [Bear Cub, {card: Shielding Plax, attached: Bear Cub}]}
  B: {mana: R, hand: [Shock]}
play:
  - {cast: Shock, targets: [Bear Cub], illegal: true}
---
id: each-colour-gives-its-keyword
title: Aurelia gives a red and white creature both keywords
rules: [608.2c]
board:
  A: {battlefield: [Squire, 'Aurelia, Exemplar of Justice'], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - advance: begin_combat
never:
  - any(c.power == 4 and not c.has("trample") for c in objects(type="creature"))
---
id: the-new-monarch-has-hexproof
title: Dawnglade Regent has hexproof once its controller is the monarch
rules: [611.3a]
board:
  A: {mana: GGCCCCC, hand: [Dawnglade Regent], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Dawnglade Regent
always:
  - all(c.has("hexproof") for c in objects())
---
id: untapping-changes-who-is-covered
title: A creature that is untapped gains hexproof from Saryth at once
rules: [611.3a]
board:
  A: {mana: C, battlefield: [{card: Bear Cub, tapped: true}, 'Saryth, the Viper''s Fang'], library: []}
  B: {mana: R, hand: [Shock], library: []}
play:
  - activate: 'Saryth, the Viper''s Fang'
  - {cast: Shock, targets: [Bear Cub], illegal: true}
always:
  - all(c.has("hexproof") for c in objects(name="Bear Cub"))
---
id: the-animated-land-has-menace
title: Hive of the Eye Tyrant becomes a creature with menace
rules: [613.1f]
board:
  A: {mana: BCCC, battlefield: [Hive of the Eye Tyrant], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {activate: Hive of the Eye Tyrant, ability: 2}
always:
  - all(c.has("menace") for c in objects())
---
id: bonus-for-each-namesake
title: Mirror Box makes each of three like-named creatures two larger
rules: [613.4c]
board:
  A: {mana: CCC, battlefield: [3 Bear Cub], hand: [Mirror Box], library: [2 Wastes]}
  B: {battlefield: [2 Bear Cub], library: [2 Wastes]}
play:
  - cast: Mirror Box
always:
  - all(c.power == 4 for c in objects(name="Bear Cub", controller=A))
---
id: mask-does-not-count-itself
title: Ancestral Mask counts only enchantments other than itself
rules: [613.4c]
board:
  A: {mana: GCC, battlefield: [Bear Cub, Bayou], hand: [Ancestral Mask], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Ancestral Mask
always:
  - all(c.power == 2 for c in objects(name="Bear Cub"))
---
id: protection-from-the-chosen-colour
title: Brave the Elements gives protection to white creatures
rules: [702.16a]
board:
  A: {mana: W, battlefield: [Squire, Bear Cub], hand: [Brave the Elements], library: [2 Wastes]}
  B: {battlefield: [Squire], library: [2 Wastes]}
play:
  - cast: Brave the Elements
always:
  - all(c.has("protection") for c in objects(name="Squire", controller=A))
---
id: no-commander-no-protection
title: With no commander, Commander's Plate gives no protection
rules: [903.4f]
board:
  A: {mana: CCCCC, battlefield: [Bear Cub, Commander's Plate], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {activate: Commander's Plate, ability: 2, targets: [Bear Cub]}
never:
  - any(c.has("protection") for c in objects(name="Bear Cub"))
