# Suspend (702.62)

id: suspend-haste-outlasts-control
title: A creature cast from suspend loses haste when another player takes it
source: rule 702.62a
rules: ["702.62a"]
board:
  A:
    hand:
    - {card: Keldon Halberdier, as: k}
    mana: R
play:
- {suspend: k}
- advance: {turn: 9, step: main1}
- {gain_control: k, by: B}
never: [k.has("haste")]
---
id: suspend-under-magistrate
title: Drannith Magistrate does not stop a card from being suspended from its owner's hand
source: rule 702.62a
rules: ["702.62a", "702.62c", "116.2f"]
board:
  A:
    hand:
    - {card: Rift Bolt, as: k}
    mana: R
  B:
    battlefield: [Drannith Magistrate]
play:
- {suspend: k}
always: [k.zone == "exile"]
---
id: suspend-next-spell-flash
title: After Quicken a sorcery can be suspended in the end step
source: rule 702.62a
rules: ["702.62a", "116.2f"]
step: end
board:
  A:
    hand:
    - Quicken
    - {card: Rift Bolt, as: k}
    mana: RU
play:
- {cast: Quicken}
- {suspend: k}
always: [k.zone == "exile"]
---
id: suspend-under-a-cast-limit
title: A player who may cast no more spells this turn cannot suspend a card
source: rule 702.62c
rules: ["702.62c"]
board:
  A: {mana: RR, hand: [Shock, Rift Bolt], battlefield: [Rule of Law]}
play:
  - {cast: Shock, targets: [B]}
  - {suspend: Rift Bolt, illegal: true}
---
id: suspend-leaves-quicken-unused
title: Suspending a sorcery is not casting it, so Quicken still waits for one
source: rule 702.62a
rules: ["702.62a"]
step: end
board:
  A: {mana: URR, hand: [Quicken, Rift Bolt, Lava Spike]}
play:
  - cast: Quicken
  - suspend: Rift Bolt
  - {cast: Lava Spike, targets: [B]}
always:
  - B.life == 17
---
id: suspended-spell-pays-the-tax
title: A spell cast from suspend is free but for cost increases, and otherwise stays exiled for good
source: rule 702.62d
rules: ["702.62d", "702.62b"]
board:
  A: {mana: R, hand: [{card: Rift Bolt, as: k}]}
  B: {battlefield: [Sphere of Resistance]}
play:
  - suspend: k
  - advance: {turn: 5, step: main1}
always:
  - k.zone == "exile" and k.triggered == 2
---
id: suspended-creature-is-hasty
title: A creature cast from suspend keeps haste on later turns, and through phasing
source: rule 702.62a
rules: ["702.62a"]
board:
  A: {battlefield: [2 Island], hand: [Reality Ripple], exile: [{card: Durkwood Baloth, as: k, counters: {time: 1}}]}
play:
  - advance: {turn: 3, step: main1}
  - {cast: Reality Ripple, targets: [k]}
  - advance: {turn: 5, step: main1}
always:
  - k.has("haste")
