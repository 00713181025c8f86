# Combat requirements and damage assignment

id: menace-drags-in-a-second-blocker
title: A creature that must block pulls its neighbour in against menace
source: rule 509.1c, example
rules: ["509.1b", "509.1c", "702.111b"]
board:
  A: {battlefield: [{card: Boggart Brute, as: brute}]}
  B: {battlefield: [{card: Razorgrass Screen, as: screen}, {card: Grizzly Bears, as: bear}]}
play:
  - attack: [[brute, B]]
  - {block: [], illegal: true}
  - {block: [[screen, brute]], illegal: true}
  - {block: [[bear, brute]], illegal: true}
  - block: any
  - advance: main2
always:
  - B.life == 20 and brute.zone == "graveyard"
exactly:
  - of: (screen.zone, bear.zone)
    are: ['("graveyard", "graveyard")', '("graveyard", "battlefield")', '("battlefield", "graveyard")']
---
id: two-lures-one-blocker
title: One blocker facing two Prized Unicorns must take one of them and ignore the third attacker
source: rule 509.1c
rules: ["509.1c"]
board:
  A:
    battlefield:
      - {card: Prized Unicorn, as: left}
      - {card: Prized Unicorn, as: right}
      - {card: Craw Wurm, as: wurm}
  B: {battlefield: [{card: Hill Giant, as: giant}]}
play:
  - attack: [[left, B], [right, B], [wurm, B]]
  - block: any
  - advance: main2
always:
  - B.life == 12 and giant.damage == 2
exactly:
  - of: (left.zone, right.zone)
    are: ['("graveyard", "battlefield")', '("battlefield", "graveyard")']
---
id: only-the-forced-attacker-may-attack
title: When one attacker is allowed, it has to be the one that must attack
source: rule 508.1d, example
rules: ["508.1c", "508.1d"]
board:
  A: {battlefield: [{card: Juggernaut, as: jugg}, {card: Grizzly Bears, as: bear}]}
  B: {battlefield: [Dueling Grounds]}
play:
  - attack: any
  - advance: main2
always:
  - jugg.tapped and not bear.tapped
  - B.life == 15
---
id: trample-with-deathtouch
title: With deathtouch one point on the Wall is enough, and up to five may trample over
source: rules 702.2c and 702.19b
rules: ["702.2b", "702.2c", "702.19b"]
for_all: {k: 0.., start: 6..}
board:
  A: {battlefield: [{card: Colossal Dreadmaw, as: dino}, {card: Gorgon's Head, attached: dino}]}
  B: {life: start, battlefield: [{card: Wall of Stone, as: wall, counters: {"+0/+1": k}}]}
play:
  - attack: [[dino, B]]
  - block: [[wall, dino]]
  - advance: main2
always:
  - wall.zone == "graveyard"
exactly:
  - of: start - B.life
    are: [0, 1, 2, 3, 4, 5]
---
id: trample-into-protection
title: A protected blocker must still be assigned its toughness, and takes none of it
source: rule 702.19b, example 2
rules: ["702.16e", "702.19b"]
board:
  A: {battlefield: [{card: Colossal Dreadmaw, as: dino}]}
  B: {battlefield: [{card: Vodalian Zombie, as: zombie}]}
play:
  - attack: [[dino, B]]
  - block: [[zombie, dino]]
  - advance: main2
always:
  - zombie.zone == "battlefield" and zombie.damage == 0
exactly:
  - of: B.life
    are: [16, 17, 18, 19, 20]
---
id: double-block-splits-freely
title: Damage among two blockers is split at will, with no ordering
source: rule 510.1c, example
rules: ["510.1c"]
board:
  A: {battlefield: [{card: Elvish Regrower, as: elf}]}
  B: {battlefield: [{card: Vampire Spawn, as: spawn}, {card: Helpful Hunter, as: cat}]}
play:
  - attack: [[elf, B]]
  - block: [[spawn, elf], [cat, elf]]
  - advance: main2
always:
  - elf.zone == "graveyard" and B.life == 20
exactly:
  # -1 stands for a dead Vampire Spawn.
  - of: (spawn.damage if spawn.zone == "battlefield" else -1, cat.zone)
    are: ['(0, "graveyard")', '(1, "graveyard")', '(2, "graveyard")', '(-1, "graveyard")', '(-1, "battlefield")']
