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
