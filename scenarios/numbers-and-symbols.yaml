# Negative numbers, mana symbols and mana value (107, 202)

id: negative-power-is-kept
title: Power below zero deals nothing, and a later bonus starts from the negative number
source: rule 107.1b, example
rules: ["107.1b", "510.1a"]
board:
  A: {battlefield: [{card: Rusted Sentinel, as: golem}, 2 Forest], hand: [Shrink, Giant Growth]}
play:
  - {cast: Shrink, targets: [golem]}
  - attack: [[golem, B]]
  - advance: main2
  - check:
      - golem.power == -2 and B.life == 20
  - {cast: Giant Growth, targets: [golem]}
always:
  - golem.power == 1
---
id: joiner-with-negative-power
title: Viridian Joiner makes no mana once its power is zero or less
source: rule 107.1b, example 2
rules: ["107.1b"]
for_all: {k: 0..}
board:
  A: {battlefield: [{card: Viridian Joiner, as: elf, counters: {"-1/-0": k}}]}
play:
  - activate: elf
always:
  - elf.tapped and A.mana() == max(0, 1 - k)
---
id: colossus-does-not-double-a-minus
title: Chameleon Colossus pumps by zero when its power is negative
source: rule 107.1b, example 3
rules: ["107.1b"]
for_all: {k: 5..}
board:
  A: {mana: GGGG, battlefield: [{card: Chameleon Colossus, as: big, counters: {"-1/-0": k}}]}
play:
  - activate: big
always:
  - (big.power, big.toughness) == (4 - k, 4)
---
id: hybrid-symbols-are-paid-separately
title: Two hybrid symbols take either colour twice, or one of each
source: rule 107.4e, example
rules: ["107.4e"]
cards:
  - name: Hedge Twin
    cost: "{G/W}{G/W}"
    type: Creature — Elf
    pt: 2/2
board:
  A: {mana: WWUUGG, hand: [Hedge Twin]}
play:
  - cast: Hedge Twin
exactly:
  - of: A.pool
    are: ['"WWUU"', '"WUUG"', '"UUGG"']
---
id: phyrexian-symbols-are-paid-separately
title: Each Phyrexian symbol is one mana or two life
source: rule 107.4f, example
rules: ["107.4f"]
for_all: {start: 5..}
cards:
  - name: Pale Zealot
    cost: "{W/P}{W/P}"
    type: Creature — Cleric
    pt: 2/2
board:
  A: {life: start, mana: WW, hand: [Pale Zealot]}
play:
  - cast: Pale Zealot
exactly:
  - of: (A.mana(), start - A.life)
    are: ["(0, 0)", "(1, 2)", "(2, 4)"]
---
id: colour-comes-from-the-cost
title: Coloured symbols in the cost give the colours, and generic ones give none
source: rule 202.2a, example
rules: ["202.2a"]
board:
  A: {hand: [{card: Oblivion Ring, as: ring}, {card: Torpor Orb, as: orb}, {card: Mortify, as: gold}]}
always:
  - (ring.colors, orb.colors, gold.colors) == ("W", "", "WB")
---
id: mana-value-adds-up-the-cost
title: Three generic and two blue make a mana value of five
source: rule 202.3, example
rules: ["202.3"]
board:
  A: {hand: [{card: Mind Control, as: aura}]}
always:
  - aura.mana_value == 5
---
id: back-face-keeps-the-mana-value
title: A transformed permanent has its front face's mana value
source: rule 202.3b, example
rules: ["202.3b", "712.8e"]
board:
  A: {mana: CCCCCC, battlefield: [{card: Thraben Gargoyle, as: gargoyle}]}
play:
  - activate: gargoyle
always:
  - gargoyle.name == "Stonewing Antagonizer" and gargoyle.mana_value == 1
---
id: clone-of-a-back-face-costs-nothing
title: A Clone of a back face has mana value zero
source: rule 202.3b, example 2
rules: ["202.3b", "712.8e"]
board:
  A: {mana: UUUU, battlefield: [Insectile Aberration], hand: [{card: Clone, as: clone}]}
play:
  - cast: clone
exactly:
  - of: (clone.name, clone.mana_value)
    are: ['("Insectile Aberration", 0)', '("Clone", 4)']
---
id: back-face-copying-a-back-face
title: A back face that copies another back face drops to mana value zero
source: rule 202.3b, example 3
rules: ["202.3b", "712.8e"]
board:
  A:
    mana: UUUU
    battlefield: [{card: Insectile Aberration, as: bug}, {card: Stonewing Antagonizer, as: stone}]
    hand: [Mirrorweave]
play:
  - check:
      - bug.mana_value == 1
  - {cast: Mirrorweave, targets: [stone]}
always:
  - bug.name == "Stonewing Antagonizer" and bug.mana_value == 0
---
id: hybrid-counts-once
title: A two-colour hybrid symbol adds one to mana value
source: rule 202.3f, example
rules: ["202.3f"]
board:
  A: {hand: [{card: Kitchen Finks, as: finks}]}
always:
  - finks.mana_value == 3
---
id: twobrid-counts-its-larger-half
title: Beseech the Queen has mana value six even when three mana paid for it
source: rule 202.3f, example 2
rules: ["202.3f"]
board:
  A: {mana: BBB, hand: [{card: Beseech the Queen, as: spell}]}
play:
  - {cast: spell, hold: true}
  - check:
      - spell.zone == "stack" and spell.mana_value == 6
---
id: phyrexian-counts-once
title: Dismember has mana value three even when life paid for most of it
source: rule 202.3g, example
rules: ["202.3g"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {mana: C, hand: [{card: Dismember, as: spell}]}
  q: {battlefield: [Grizzly Bears]}
play:
  - {cast: spell, hold: true}
  - check:
      - p.life == 16 and spell.mana_value == 3
---
id: split-card-is-both-halves-until-cast
title: Assault and Battery add up in the hand, and only the half that is cast counts on the stack
source: rule 709.4b, example
rules: ["709.4b"]
board:
  A: {mana: R, hand: [{card: Assault // Battery, as: split}]}
play:
  - check:
      - (split.colors, split.mana_value) == ("RG", 5)
  - {cast: Assault, targets: [B], hold: true}
  - check:
      - (split.colors, split.mana_value) == ("R", 1)
