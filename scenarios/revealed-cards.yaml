# Cards in a hand that their own abilities reveal (701.20a)

id: stays-revealed
title: A forecast card stays revealed for the rest of the upkeep
source: rule 702.57b
rules: ["702.57b"]
step: upkeep
board:
  A:
    hand:
    - {card: Pride of the Clouds, as: p}
    mana: WUCC
play:
- {activate: p}
always: [p.visible_to(B)]
---
id: miracle-need-not-be-revealed
title: A miracle that its owner does not reveal does not trigger
source: rule 702.94a
rules: ["702.94a"]
board:
  A:
    library:
    - {card: Thunderous Wrath, as: w}
    - 5 Forest
play:
- {draw: A}
exactly:
- of: w.triggered
  are: [0, 1]
---
id: forecast-is-hidden-again
title: Forecast works once in its owner's upkeep, and the card is hidden when the upkeep is over
source: rule 702.57a
rules: ["702.57a", "702.57b"]
step: upkeep
board:
  A: {hand: [{card: Skyscribing, as: s}], battlefield: [6 Island]}
play:
  - activate: s
  - {activate: s, illegal: true}
  - advance: main1
always:
  - not s.visible_to(B)
---
id: ninja-stays-revealed
title: A Ninja is revealed while its ability waits, and then enters tapped and attacking
source: rule 702.49a
rules: ["702.49a", "702.49b"]
board:
  A: {hand: [{card: Ninja of the New Moon, as: n}], battlefield: [{card: Ornithopter, as: o}, 4 Swamp]}
play:
  - attack: [[o, B]]
  - advance: blockers
  - {activate: n, hold: true}
  - check: [n.visible_to(B), n.zone == "hand", o.zone == "hand"]
  - resolve: all
always:
  - n.tapped and n.attacking == B
---
id: miracle-stays-revealed
title: A miracle is revealed just while its ability waits
source: rule 702.94b
rules: ["702.94b"]
board:
  A: {library: [{card: Thunderous Wrath, as: w}, Forest]}
play:
  - {draw: A, hold: true}
  - check: [w.visible_to(B) == (w.triggered == 1)]
  - resolve: all
always:
  - not w.visible_to(B)
---
id: second-card-is-no-miracle
title: The second card of a draw of two cannot be revealed as a miracle
source: rule 702.94a
rules: ["702.94a"]
board:
  A: {library: [Forest, {card: Terminus, as: w}]}
play:
  - {draw: A, amount: 2}
always:
  - w.triggered == 0
---
id: hideaway-shows-every-controller
title: A player who once controlled the land may go on looking at its hidden card
source: rule 702.75a
rules: ["702.75a", "406.3"]
players: [A, B, C]
board:
  A: {hand: [{card: Mosswort Bridge, as: h}], library: [{card: Shock, as: s}]}
play:
  - land: h
  - check: [not s.visible_to(B)]
  - {gain_control: h, by: B}
  - {gain_control: h, by: A}
always:
  - s.zone == "exile" and s.visible_to(A) and s.visible_to(B) and not s.visible_to(C)
---
id: spliced-card-stays-revealed
title: A card spliced onto a spell is seen by all until the spell leaves the stack
source: rule 701.20a
rules: ["701.20a", "702.47a"]
board: {A: {mana: RRR, hand: [Lava Spike, {card: Glacial Ray, as: ray}]}}
play: [{cast: Lava Spike, targets: [B, B], hold: true}, {check: [ray.visible_to(B) == (A.mana() == 0)]}, {resolve: all}]
always: [not ray.visible_to(B)]
possible: [B.life == 15]
