# Keywords that work on cards in exile

id: haunt-of-a-creature
title: The card haunts from exile, and sees that creature die
source: rule 702.55a
rules: ["702.55a", "702.55b", "702.55c"]
cards:
  - {name: The Ghost, type: Creature — Otter, text: 'Haunt

    When this creature enters or the creature it haunts dies, you gain 3 life.', pt: 1/1}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
board:
  A: {battlefield: [{card: The Ghost, as: ghost}]}
  B: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {destroy: ghost}
  - {destroy: ox}
always:
  - A.life == 23 and ghost.zone == "exile"
---
id: haunt-of-a-spell
title: A spell haunts once it has resolved
source: rule 702.55a
rules: ["702.55a"]
cards:
  - {name: The Moan, cost: '{0}', type: Instant, text: 'You gain 1 life.

    Haunt

    When the creature this card haunts dies, you gain 3 life.'}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
board:
  A: {battlefield: [], hand: [{card: The Moan, as: moan}]}
  B: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {cast: moan}
  - {destroy: ox}
always:
  - A.life == 24
---
id: cipher
title: The creature lets a copy of the encoded card be cast, and the copy is not encoded
source: rule 702.99a
rules: ["702.99a", "702.99b", "702.99c"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Code, cost: '{0}', type: Sorcery, text: 'You gain 2 life.

    Cipher'}
board:
  A: {battlefield: [{card: The Ox, as: ox}], hand: [{card: The Code, as: code}]}
play:
  - {cast: code}
  - {attack: [[ox, B]]}
  - {advance: main2}
exactly:
  - {of: '(A.life, code.zone)', are: ['(22, ''graveyard'')', '(22, ''exile'')', '(24, ''exile'')']}
---
id: gaining-suspend
title: A card that is given suspend in exile counts down, and may be cast
source: rule 702.62a
rules: ["702.62a", "702.62b"]
cards:
  - {name: The Ox, cost: '{5}', type: Creature — Otter, text: 'When this creature enters, you gain 1 life.', pt: 3/3}
  - {name: The Warp, cost: '{0}', type: Instant, text: 'Exile target creature with two time counters on it. It gains suspend.'}
  - {name: The Hurry, cost: '{0}', type: Instant, text: Remove a time counter from target permanent or suspended card.}
board:
  A: {battlefield: [{card: The Ox, as: ox}], hand: [{card: The Warp, as: warp}, {card: The Hurry, as: hurry}]}
play:
  - {cast: warp, targets: [ox]}
  - {cast: hurry, targets: [ox]}
  - {advance: {turn: 3, step: main1}}
exactly:
  - {of: '(ox.zone, A.life)', are: ['(''exile'', 20)', '(''battlefield'', 21)']}
---
id: time-travel
title: Each of your permanents with a time counter gains one, loses one or is left alone
source: rule 701.56a
rules: ["701.56a"]
cards:
  - {name: The Urn, type: Artifact}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Trip, cost: '{0}', type: Instant, text: Time travel.}
  - {name: The Pot, type: Artifact}
  - {name: Urn, cost: '{2}', type: Artifact}
board:
  A: {battlefield: [{card: The Urn, as: urn, counters: {time: 2}}, {card: The Ox, as: ox}], hand: [{card: The Trip, as: trip}]}
  B: {battlefield: [{card: The Pot, as: pot, counters: {time: 2}}]}
play:
  - {cast: trip}
exactly:
  - {of: '(urn.counters("time"), pot.counters("time"), ox.counters("time"))', are: ['(1, 2, 0)', '(2, 2, 0)', '(3, 2, 0)']}
---
id: becoming-plotted
title: A card that an effect plots is cast for nothing on a later turn
source: rule 702.170c
rules: ["702.170c", "702.170e"]
cards:
  - {name: The Ox, cost: '{5}', type: Creature — Otter, text: 'When this card becomes plotted, you gain 2 life.', pt: 3/3}
  - {name: The Scheme, cost: '{0}', type: Instant, text: Exile target creature. It becomes plotted.}
board:
  A: {battlefield: [{card: The Ox, as: ox}], hand: [{card: The Scheme, as: scheme}]}
play:
  - {cast: scheme, targets: [ox]}
  - {cast: ox, illegal: true}
  - {advance: {turn: 3, step: main1}}
  - {cast: ox}
always:
  - ox.zone == "battlefield" and A.life == 22
---
id: foretold
title: A foretold card is counted in exile, and its spell knows that it was one
source: rule 702.143c
rules: ["702.143c"]
cards:
  - {name: The Seer, type: Creature — Otter, text: 'This creature gets +1/+0 for each foretold card you own in exile.

    Whenever you foretell a card, you gain 1 life.', pt: 1/1}
  - {name: The Omen, cost: '{9}', type: Instant, text: 'If this spell was foretold, you gain 5 life.

    Foretell {0}'}
board:
  A: {battlefield: [2 Island, {card: The Seer, as: seer}], hand: [{card: The Omen, as: omen}]}
play:
  - {activate: omen}
  - {check: [seer.power == 2]}
  - {advance: {turn: 3, step: main1}}
  - {cast: omen}
always:
  - A.life == 26
---
id: warped
title: A spell was warped, and its card is a warped card once it is exiled
source: rule 702.185b
rules: ["702.185b", "702.185c"]
cards:
  - {name: The Ox, cost: '{9}', type: Creature — Otter, text: 'Warp {0}', pt: 3/3}
  - {name: The Seer, type: Creature — Otter, text: 'This creature gets +1/+0 for each warped card you own in exile.

    At the beginning of each end step, if a spell was warped this turn, you gain 2 life.', pt: 1/1}
board:
  A: {battlefield: [{card: The Seer, as: seer}], hand: [{card: The Ox, as: ox}]}
play:
  - {cast: ox}
  - {advance: {turn: 2, step: main1}}
always:
  - A.life == 22 and seer.power == 2
