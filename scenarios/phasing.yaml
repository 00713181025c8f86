id: ring-phasing
title: A Ring-bearer that has phased out and in is still legendary
source: rule 701.54c
rules: ["701.54c", "702.26d"]
board:
  A:
    battlefield:
    - {card: Grizzly Bears, as: bear}
    hand: [Birthday Escape, Slip Out the Back]
    mana: UU
play:
- {cast: Birthday Escape}
- check: [bear.is_a("legendary")]
- cast: Slip Out the Back
  targets: [bear]
- advance: {turn: 3, step: upkeep}
always: [bear.is_a("legendary")]
---
id: phases-in-tapped
title: A creature that leaves Oubliette phases in tapped and does not become tapped
source: rule 603.2e
rules: ["603.2e", "610.4"]
board:
  A:
    hand:
    - {card: Oubliette, as: o}
    mana: BBC
  B:
    battlefield:
    - {card: 'Emmara, Soul of the Accord', as: e}
play:
- {cast: o}
- {destroy: o}
always: [e.tapped, e.triggered == 0]
---
id: phased-jailer-still-exiles
title: Banisher Priest that has phased out has not left, so its ability still exiles
source: rule 702.26d
rules: ["702.26d", "610.3b"]
board:
  A:
    hand:
    - {card: Banisher Priest, as: p}
    - Reality Ripple
    mana: UU
  B:
    battlefield:
    - {card: Hill Giant, as: g}
play:
- {enter: p, hold: true}
- cast: Reality Ripple
  targets: [p]
always: [g.zone == "exile"]
---
id: phased-stays-sick
title: A creature freed from Oubliette on a later turn is not summoning sick
source: rule 702.26d
rules: ["702.26d", "302.6"]
board:
  A:
    battlefield:
    - {card: Hill Giant, as: g, sick: true}
  B:
    hand:
    - {card: Oubliette, as: o}
play:
- {enter: o}
- advance: {turn: 3, step: main1}
- {destroy: o}
- {untap: g}
- attack:
  - [g, B]
- {advance: main2}
always: [B.life == 17]
---
id: phased-echo-again
title: A creature that phases out in response to echo owes no echo at the next upkeep
source: rule 702.30a
rules: ["702.30a", "702.26d"]
board:
  A:
    battlefield:
    - {card: Albino Troll, as: g, sick: true}
    - 2 Island
    hand: [Reality Ripple]
play:
- advance: {turn: 3, step: upkeep}
  hold: true
- cast: Reality Ripple
  targets: [g]
- advance: {turn: 5, step: main1}
always: [g.zone == "battlefield"]
---
id: phased-pair-survives
title: A soulbond pair that phases out together comes back unpaired
source: rule 702.95a
rules: ["702.95a", "702.26f"]
board:
  A:
    battlefield:
    - {card: Grizzly Bears, as: b}
    hand:
    - {card: Wolfir Silverheart, as: w}
    - Teferi's Protection
    mana: WWW
play:
- {enter: w}
- {cast: Teferi's Protection}
- advance: {turn: 3, step: main1}
always: [b.power == 2]
