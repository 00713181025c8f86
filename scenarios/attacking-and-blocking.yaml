# Attacks, blocks and combat damage (508 to 510)

id: attack-trigger-checks-colour-once
title: An attacker turned white afterwards did not attack as a white creature
source: rule 508.2a, example
rules: ["508.2a"]
cards:
  - name: White Watch
    cost: "{W}"
    type: Enchantment
    text: "Whenever a white creature attacks, you gain 4 life."
board:
  A:
    battlefield:
      - {card: White Watch, as: watch}
      - {card: Grizzly Bears, as: bear}
      - {card: Savannah Lions, as: lion}
      - Plains
    hand: [Niveous Wisps]
play:
  - attack: [[bear, B], [lion, B]]
  - {cast: Niveous Wisps, targets: [bear]}
  - advance: main2
always:
  - watch.triggered == 1
---
id: evasion-adds-up
title: An attacker with flying and shadow needs a blocker with both
source: rule 509.1b, example
rules: ["509.1b", "702.28b", "702.9b"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Soltari Foot Soldier, as: ghost}, {card: Flight, attached: ghost}]}
  q:
    battlefield:
      - {card: Serra Angel, as: angel}
      - {card: Thalakos Seer, as: low}
      - {card: Thalakos Seer, as: high}
      - {card: Flight, attached: high}
play:
  - attack: [[ghost, q]]
  - {block: [[angel, ghost]], illegal: true}
  - {block: [[low, ghost]], illegal: true}
  - block: [[high, ghost]]
  - advance: main2
always:
  - q.life == 20
---
id: block-trigger-checks-colour-once
title: A blocker turned white afterwards did not block as a white creature
source: rule 509.3f, example
rules: ["509.3f"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
cards:
  - name: Shy Ox
    cost: "{G}"
    type: Creature — Ox
    text: "Whenever this creature becomes blocked by a white creature, you gain 4 life."
    pt: 0/9
board:
  p: {battlefield: [{card: Shy Ox, as: ox}, Plains], hand: [Niveous Wisps]}
  q: {battlefield: [{card: Walking Corpse, as: zombie}, {card: Savannah Lions, as: lion}]}
play:
  - attack: [[ox, q]]
  - block: [[zombie, ox], [lion, ox]]
  - {cast: Niveous Wisps, targets: [zombie]}
  - advance: main2
always:
  - ox.triggered == 1
---
id: landwalk-does-not-cancel
title: A snow landwalker cannot block another over a snow land
source: rule 702.14d, example
rules: ["702.14d"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Zombie Musher, as: attacker}]}
  q: {battlefield: [{card: Zombie Musher, as: guard}, Snow-Covered Forest]}
play:
  - attack: [[attacker, q]]
  - {block: [[guard, attacker]], illegal: true}
---
id: toxic-adds-up
title: Toxic 2 and toxic 1 give three poison counters, however big the hit
source: rule 702.164b, example
rules: ["702.164b"]
for_all: {k: 0..}
cards:
  - name: Sting Rat
    cost: "{B}"
    type: Creature — Rat
    text: "Toxic 2, reach"
    pt: 1/1
  - name: Venom Pot
    cost: "{B}"
    type: Artifact
    text: "Creatures you control have toxic 1."
board:
  A: {battlefield: [{card: Sting Rat, as: rat, counters: {"+1/+1": k}}, Venom Pot]}
play:
  - attack: [[rat, B]]
  - advance: main2
always:
  - B.poison == 3
---
id: landwalk-looks-at-its-own-defender
title: Swampwalk depends on the lands of the player that the walker attacks
source: rule 802.2a, example
rules: ["702.14c", "802.2a"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Bog Wraith, as: left}, {card: Bog Wraith, as: right}]}
  B: {battlefield: [Swamp, {card: Hill Giant, as: giant}]}
  C: {battlefield: [{card: Gray Ogre, as: ogre}]}
play:
  - attack: [[left, B], [right, C]]
  - block: any
  - advance: main2
always:
  - B.life == 17
exactly:
  - of: C.life
    are: [17, 20]
---
id: prison-does-not-guard-planeswalkers
title: Ghostly Prison charges nothing for attacking a planeswalker
source: Ghostly Prison ruling of 2014-02-01
rules: ["508.1h"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [{card: Grizzly Bears, as: bear}]}
  q: {battlefield: [Ghostly Prison, {card: "Teferi, Time Raveler", as: teferi}]}
play:
  - {attack: [[bear, q]], illegal: true}
  - attack: [[bear, teferi]]
  - advance: main2
always:
  - teferi.counters("loyalty") == 2
---
id: bridge-checks-only-the-declaration
title: A creature pumped after attacking under Ensnaring Bridge stays in combat
source: Ensnaring Bridge ruling of 2020-08-07
rules: ["506.4a", "508.1c"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p:
    battlefield: [{card: Ornithopter, as: thopter}, {card: Grizzly Bears, as: bear}, Forest]
    hand: [Giant Growth]
  q: {battlefield: [Ensnaring Bridge]}
play:
  - {attack: [[bear, q]], illegal: true}
  - attack: [[thopter, q]]
  - {cast: Giant Growth, targets: [thopter]}
  - advance: main2
always:
  - q.life == 17
---
id: hero-orders-her-triggers
title: Hero of Bladehold's Soldiers get battle cry only if they arrive first
source: Hero of Bladehold ruling of 2011-06-01
rules: ["603.3b", "702.91a"]
board:
  A: {battlefield: [{card: Hero of Bladehold, as: hero}]}
play:
  - attack: [[hero, B]]
  - advance: main2
exactly:
  - of: B.life
    are: [13, 15]
---
id: angel-slips-past-the-prison
title: Geist of Saint Traft's Angel may attack another player, and pays no tax
source: Geist of Saint Traft ruling of 2020-08-07
rules: ["508.4"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Geist of Saint Traft, as: geist}]}
  C: {battlefield: [Ghostly Prison]}
play:
  - attack: [[geist, B]]
  - advance: main2
exactly:
  - of: (B.life, C.life)
    are: ["(14, 20)", "(18, 16)"]
---
id: maze-after-damage
title: Maze of Ith at end of combat untaps an attacker that has already dealt its damage
source: Maze of Ith ruling of 2020-08-07
rules: ["511.3"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Maze of Ith, as: maze}]}
play:
  - attack: [[bear, B]]
  - advance: end_combat
  - {activate: maze, targets: [bear]}
always:
  - B.life == 18 and not bear.tapped and bear.attacking == B
---
id: doran-changes-only-assignment
title: Under an opponent's Doran a creature hits for its toughness and keeps its power
source: Doran, the Siege Tower ruling of 2007-10-01
rules: ["510.1a"]
for_all: {k: 0..}
board:
  A: {battlefield: [{card: Giant Spider, as: spider, counters: {"+0/+1": k}}]}
  B: {battlefield: ["Doran, the Siege Tower"]}
play:
  - attack: [[spider, B]]
  - advance: main2
always:
  - B.life == 16 - k and spider.power == 2
---
id: rabblemasters-force-each-other
title: Two Goblin Rabblemasters must both attack, while one alone may stay home
source: Goblin Rabblemaster ruling of 2014-07-18
rules: ["508.1d"]
for_all: {n: 1..2}
board:
  A: {battlefield: [{card: Goblin Rabblemaster, count: n}]}
play:
  - attack: any
exactly:
  - of: count(name="Goblin Rabblemaster", tapped=True)
    are: [n, 0 if n == 1 else n]
---
id: infect-is-still-damage
title: Infect damage poisons instead of costing life, and lifelink still counts it
source: Blightsteel Colossus ruling of 2020-08-07
rules: ["120.3b", "702.90b"]
for_all: {n: 1..}
board:
  A: {battlefield: [{card: Blightsteel Colossus, as: golem}, {card: Lifelink, attached: golem}]}
play:
  - {damage: B, amount: n, from: golem}
always:
  - B.life == 20 and A.life == 20 + n and A.won == (n >= 10)
---
id: melira-covers-latecomers
title: An infect creature that arrives after Melira deals ordinary damage
source: Melira, Sylvok Outcast ruling of 2011-06-01
rules: ["611.3a"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: ["Melira, Sylvok Outcast"], poison: 3}
  q: {hand: [{card: Glistener Elf, as: elf}]}
play:
  - enter: elf
  - {damage: p, amount: 1, from: elf}
always:
  - p.life == 19 and p.poison == 3
---
id: god-does-not-rejoin-combat
title: An attacking Heliod that stops being a creature is out of combat, even if devotion returns
source: Heliod, Sun-Crowned ruling of 2020-01-24
rules: ["506.4"]
board:
  A:
    battlefield: [{card: "Heliod, Sun-Crowned", as: god}, {card: White Knight, as: first}, White Knight]
    hand: [{card: White Knight, as: late}]
play:
  - attack: [[god, B]]
  - destroy: first
  - enter: late
  - advance: main2
always:
  - god.is_a("Creature") and B.life == 20
