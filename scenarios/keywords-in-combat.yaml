# Keywords from menace onward that work in combat

id: menace-twice-needs-two
title: A second menace asks for no third blocker
source: rule 702.111a
rules: ["702.111a", "702.111b", "702.111c"]
cards:
  - {name: Twice Grim, type: Creature, pt: 1/1, text: "Menace, menace"}
board:
  A: {battlefield: [{card: Twice Grim, as: m}]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}]}
play:
  - attack: [[m, B]]
  - {block: [[bear, m]], illegal: true}
  - block: [[bear, m], [giant, m]]
always:
  - bear.blocking == [m]
---
id: renown-only-once
title: A double striker gains renown on its first hit alone
source: rule 702.112a
rules: ["702.112a", "702.112b"]
cards:
  - {name: Twin Hero, type: Creature, pt: 1/1, text: "Double strike, renown 2"}
board:
  A: {battlefield: [{card: Twin Hero, as: h}]}
play:
  - attack: [[h, B]]
  - advance: main2
always:
  - h.counters("+1/+1") == 2 and B.life == 16
---
id: renown-twice-first-wins
title: Of two renown abilities only the first to resolve does anything
source: rule 702.112c
rules: ["702.112c"]
cards:
  - {name: Twin Hero, type: Creature, pt: 1/1, text: "Renown 1, renown 2"}
board:
  A: {battlefield: [{card: Twin Hero, as: h}]}
play:
  - attack: [[h, B]]
  - advance: main2
exactly:
  - of: h.counters("+1/+1")
    are: [1, 2]
---
id: renowned-without-counters
title: A creature that can get no counters becomes renowned all the same
source: rule 702.112a
rules: ["702.112a", "702.112b"]
board:
  A: {battlefield: [{card: Stalwart Aven, as: h}, {card: Solemnity, as: s}]}
play:
  - attack: [[h, B]]
  - advance: main2
  - destroy: s
  - advance: {turn: 3, step: main1}
  - attack: [[h, B]]
  - advance: main2
always:
  - h.counters("+1/+1") == 0 and B.life == 18
---
id: ingest-twice
title: Each ingest exiles a card
source: rule 702.115a
rules: ["702.115a", "702.115b"]
cards:
  - {name: Glutton, type: Creature, pt: 1/1, text: "Ingest, ingest"}
board:
  A: {battlefield: [{card: Glutton, as: g}]}
play:
  - attack: [[g, B]]
  - advance: main2
always:
  - count(zone="exile", owner=B) == 2
---
id: myriad-each-other-opponent
title: Myriad may send a copy at another opponent or at their planeswalker
source: rule 702.116a
rules: ["702.116a"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Wyrm's Crossing Patrol, as: p}]}
  C: {battlefield: [{card: Jace Beleren, as: j}]}
play:
  - attack: [[p, B]]
  - advance: main2
exactly:
  - of: (B.life, C.life, j.counters("loyalty"), count(token=True))
    are: ['(19, 20, 3, 0)', '(19, 19, 3, 0)', '(19, 20, 2, 0)']
---
id: myriad-twice
title: Two instances of myriad make up to two copies
source: rule 702.116b
rules: ["702.116b"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Wyrm's Crossing Patrol, as: p}, Legion Loyalty]}
play:
  - attack: [[p, B]]
  - advance: main2
exactly:
  - of: C.life
    are: [20, 19, 18]
---
id: myriad-exiles-doubled-tokens
title: All the tokens that myriad made are exiled, doubled or not
source: rule 702.116a
rules: ["702.116a"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Wyrm's Crossing Patrol, as: p}, Parallel Lives]}
play:
  - attack: [[p, B]]
  - advance: main2
exactly:
  - of: (C.life, count(token=True))
    are: ['(20, 0)', '(18, 0)']
---
id: skulk-stops-greater-power
title: Skulk lets a blocker of equal power through, and no greater one
source: rule 702.118a
rules: ["702.118a", "702.118b"]
board:
  A: {battlefield: [{card: Furtive Homunculus, as: s}]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}]}
play:
  - attack: [[s, B]]
  - block: any
exactly:
  - of: (len(bear.blocking), len(giant.blocking))
    are: ['(0, 0)', '(1, 0)']
---
id: melee-counts-players-only
title: Melee counts the opponents attacked, and not their planeswalkers
source: rule 702.121a
rules: ["702.121a"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Wings of the Guard, as: w}, {card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}]}
  C: {battlefield: [{card: Jace Beleren, as: j}]}
play:
  - attack: [[w, B], [bear, B], [giant, j]]
always:
  - w.power == 2
---
id: melee-twice-after-an-attacker-leaves
title: Each melee counts an opponent whose attacker has since gone
source: rule 702.121a
rules: ["702.121a", "702.121b"]
players: [A, B, C]
cards:
  - {name: Brawler, type: Creature, pt: 1/1, text: "Melee, melee"}
board:
  A: {battlefield: [{card: Brawler, as: w}, {card: Grizzly Bears, as: bear}]}
play:
  - {attack: [[w, B], [bear, C]], hold: true}
  - destroy: bear
always:
  - w.power == 5
---
id: afflict-behind-a-planeswalker
title: Each afflict takes life once from the controller of the attacked planeswalker
source: rule 702.130a
rules: ["702.130a", "702.130b"]
cards:
  - {name: Tormentor, type: Creature, pt: 1/1, text: "Afflict 1, afflict 2"}
board:
  A: {battlefield: [{card: Tormentor, as: t}]}
  B: {battlefield: [{card: Jace Beleren, as: j}, {card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}]}
play:
  - attack: [[t, j]]
  - block: [[bear, t], [giant, t]]
always:
  - B.life == 17
---
id: mentor-twice-outgrown
title: The second mentor ability fails once the pupil has caught up
source: rule 702.134a
rules: ["702.134a", "702.134b"]
cards:
  - {name: Tutor, type: Creature, pt: 3/3, text: "Mentor, mentor"}
board:
  A: {battlefield: [{card: Tutor, as: m}, {card: Grizzly Bears, as: bear}]}
play:
  - attack: [[m, B], [bear, B]]
always:
  - bear.power == 3 and m.triggered == 2
---
id: mentor-as-it-last-was
title: A mentor that has died is compared by the power that it last had
source: rule 702.134a
rules: ["702.134a", "608.2b"]
board:
  A: {battlefield: [{card: Blade Instructor, as: m, counters: {"+1/+1": 1}}, {card: Hill Giant, as: giant}]}
play:
  - {attack: [[m, B], [giant, B]], hold: true}
  - destroy: m
always:
  - giant.power == 4
---
id: decayed-hits-and-goes
title: A decayed creature deals its damage and is then sacrificed, and cannot block
source: rule 702.147a
rules: ["702.147a"]
cards:
  - {name: Husk, type: Creature, pt: 2/2, text: Decayed}
board:
  A: {battlefield: [{card: Husk, as: z}]}
  B: {battlefield: [{card: Husk, as: y}]}
play:
  - attack: [[z, B]]
  - {block: [[y, z]], illegal: true}
  - advance: main2
always:
  - B.life == 18 and z.zone == "graveyard"
---
id: training-is-not-checked-again
title: Both training abilities resolve though the stronger attacker has gone
source: rule 702.149a
rules: ["702.149a", "702.149b"]
cards:
  - {name: Pupil, type: Creature, pt: 1/1, text: "Training, training"}
board:
  A: {battlefield: [{card: Pupil, as: p}, {card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}]}
play:
  - {attack: [[p, B], [bear, B], [giant, B]], hold: true}
  - destroy: [bear, giant]
always:
  - p.power == 3
---
id: training-needs-greater-power
title: An attacker of equal power trains nobody
source: rule 702.149a
rules: ["702.149a"]
board:
  A: {battlefield: [{card: Gryff Rider, as: p}, {card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant}]}
play:
  - attack: [[p, B], [bear, B]]
always:
  - p.power == 2
---
id: enlist-only-the-ready
title: Enlist can tap neither a newcomer nor an attacker, even a vigilant one
source: rule 702.154a
rules: ["702.154a", "702.154b", "702.154c"]
board:
  A: {battlefield: [{card: Barkweave Crusher, as: e}, {card: Grizzly Bears, as: bear}, {card: Hill Giant, as: giant, sick: true}, {card: Serra Angel, as: angel}]}
play:
  - attack: [[e, B], [angel, B]]
exactly:
  - of: (e.power, bear.tapped)
    are: ['(2, False)', '(4, True)']
---
id: toxic-is-given-by-its-controller
title: Poison from toxic comes with the damage, and is given by the attacking side
source: rule 702.164a
rules: ["702.164a", "702.164c"]
board:
  A: {battlefield: [{card: Branchblight Stalker, as: s}, {card: "Vorinclex, Monstrous Raider"}]}
play:
  - attack: [[s, B]]
  - advance: main2
always:
  - B.poison == 4 and B.life == 17
---
id: toxic-spares-planeswalkers
title: Toxic does nothing when a planeswalker is hit
source: rule 702.164c
rules: ["702.164c"]
board:
  A: {battlefield: [{card: Branchblight Stalker, as: s}]}
  B: {battlefield: [{card: Jace Beleren, as: j}]}
play:
  - attack: [[s, j]]
  - advance: main2
always:
  - B.poison == 0
---
id: mobilize-attacks-anyone
title: A mobilized Warrior may attack another opponent, and goes at the end step
source: rule 702.181a
rules: ["702.181a"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Shock Brigade, as: s}]}
play:
  - attack: [[s, B]]
  - advance: main2
  - check: count(token=True, tapped=True) == 1
  - advance: end
exactly:
  - of: (B.life, C.life, count(token=True))
    are: ['(18, 20, 0)', '(19, 19, 0)']
---
id: boast-once-after-attacking
title: A boast needs an attack this turn, and is made once
source: rule 702.142a
rules: ["702.142a", "702.142b"]
board:
  A: {battlefield: [{card: Hagi Mob, as: m}, {card: Frenzied Raider, as: r}, 4 Mountain]}
play:
  - {activate: m, illegal: true}
  - attack: [[m, B]]
  - advance: main2
  - {activate: m, targets: [B]}
  - {activate: m, illegal: true}
always:
  - B.life == 14 and r.power == 3
---
id: sneak-takes-the-place
title: A creature cast by sneak comes in attacking what the returned one was
source: rule 702.190a
rules: ["702.190a", "702.190b"]
cards:
  - {name: Prowler, cost: "{5}{B}", type: Creature, pt: 4/4, text: "Sneak {B}"}
board:
  A: {hand: [{card: Prowler, as: p}], battlefield: [{card: Grizzly Bears, as: bear}, Swamp]}
  B: {battlefield: [{card: Jace Beleren, as: j}]}
play:
  - attack: [[bear, j]]
  - {cast: p, illegal: true}
  - advance: blockers
  - {cast: p, using: sneak}
always:
  - p.tapped and p.attacking == j and bear.zone == "hand"
---
id: sneak-only-while-blocking
title: Sneak is too late once damage has been dealt
source: rule 702.190a
rules: ["702.190a"]
cards:
  - {name: Prowler, cost: "{5}{B}", type: Creature, pt: 4/4, text: "Sneak {B}"}
board:
  A: {hand: [{card: Prowler, as: p}], battlefield: [{card: Grizzly Bears, as: bear}, Swamp]}
play:
  - attack: [[bear, B]]
  - advance: combat_damage
  - {cast: p, illegal: true}
---
id: firebending-lasts-through-combat
title: The mana of firebending stays until combat is over
source: rule 702.189a
rules: ["702.189a"]
cards:
  - {name: Torch, type: Creature, pt: 1/1, text: Firebending 2}
board:
  A: {battlefield: [{card: Torch, as: f}]}
play:
  - attack: [[f, B]]
  - advance: end_combat
  - check: A.pool == "RR"
  - advance: main2
always:
  - A.pool == ""
