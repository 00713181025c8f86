# Keywords that work from a hand or a graveyard

id: ninja-attacks-the-same-walker
title: A Ninja attacks the planeswalker that the returned creature was attacking
source: rule 702.49c
rules: ["702.49c"]
board:
  A: {hand: [{card: Ninja of the New Moon, as: n}], battlefield: [{card: Ornithopter, as: o}, 4 Swamp]}
  B: {battlefield: [{card: Jace Beleren, as: j}]}
play:
  - attack: [[o, j]]
  - advance: blockers
  - activate: n
always:
  - n.attacking == j
---
id: dredge
title: Dredge may replace a draw
source: rule 702.52a
rules: ["702.52a"]
board:
  A: {graveyard: [{card: Greater Mossdog, as: d}], library: [3 Forest]}
play:
  - draw: A
exactly:
  - of: (d.zone, count(zone="library", owner=A))
    are: ['("hand", 0)', '("graveyard", 2)']
---
id: dredge-needs-the-cards
title: A library that is too small cannot be dredged
source: rule 702.52b
rules: ["702.52b"]
board:
  A: {graveyard: [{card: Greater Mossdog, as: d}], library: [2 Forest]}
play:
  - draw: A
always:
  - d.zone == "graveyard" and count(zone="library", owner=A) == 1
---
id: transmute
title: Transmute finds only a card of the same mana value
source: rule 702.53a
rules: ["702.53a"]
board:
  A: {mana: UUU, hand: [{card: Drift of Phantasms, as: d}], library: [{card: Cancel, as: c}, {card: Shock, as: s}]}
play:
  - activate: d
exactly:
  - of: (d.zone, c.zone, s.zone)
    are: ['("graveyard", "hand", "library")', '("graveyard", "library", "library")']
---
id: transmute-and-reinforce-exist-everywhere
title: Creatures on the battlefield still have transmute and reinforce, but cannot use them
source: rule 702.53b
rules: ["702.53b", "702.77b"]
board:
  A: {mana: UUUWW, battlefield: [{card: Drift of Phantasms, as: d}, {card: Mosquito Guard, as: m}]}
play:
  - {activate: d, illegal: true}
  - {activate: m, illegal: true}
always:
  - d.has("transmute") and m.has("reinforce")
---
id: reinforce
title: Reinforce discards the card for counters, at any time
source: rule 702.77a
rules: ["702.77a"]
step: end
board:
  A: {mana: GGG, hand: [{card: Fowl Strike, as: f}], battlefield: [{card: Hill Giant, as: g}]}
play:
  - activate: f
always:
  - f.zone == "graveyard" and g.power == 5
---
id: recover
title: Recover sees a creature go to its owner's graveyard only, and exiles the card if unpaid
source: rule 702.59a
rules: ["702.59a"]
board:
  A: {mana: WW, graveyard: [{card: Sun's Bounty, as: s}]}
  B: {battlefield: [{card: Hill Giant, as: theirs}, {card: Hill Giant, as: lent, owner: A}]}
play:
  - destroy: theirs
  - check: [s.triggered == 0]
  - destroy: lent
exactly:
  - of: (s.zone, A.mana())
    are: ['("hand", 0)', '("exile", 2)']
---
id: unearth
title: An unearthed creature has haste, and is exiled by a bounce or in the end step
source: rule 702.84a
rules: ["702.84a"]
board:
  A: {mana: BB, graveyard: [{card: Dregscape Zombie, as: one}, {card: Dregscape Zombie, as: two}]}
play:
  - activate: one
  - activate: two
  - bounce: one
  - check: [one.zone == "exile", two.has("haste")]
  - advance: end
always:
  - two.zone == "exile"
---
id: unearth-and-flicker
title: An unearthed creature that an effect exiles and returns is free of unearth
source: rule 702.84a
rules: ["702.84a", "400.7"]
board:
  A: {mana: BW, hand: [Cloudshift], graveyard: [{card: Dregscape Zombie, as: z}]}
play:
  - activate: z
  - cast: Cloudshift
  - advance: end
always:
  - z.zone == "battlefield" and not z.has("haste")
---
id: changeling-in-a-graveyard
title: A card with changeling has every creature type in a graveyard too
source: rule 702.73a
rules: ["702.73a"]
board:
  A: {graveyard: [{card: Changeling Titan, as: t}]}
always:
  - t.is_a("goblin") and t.is_a("elf") and not t.is_a("forest")
