# Effects that change how station and exhaust work

id: station-by-power
title: Station taps another creature for as many counters as its power, at sorcery speed
source: rule 702.184a
rules: ["702.184a"]
cards:
  - {name: Dock, type: Artifact, text: Station}
board:
  A: {battlefield: [{card: Dock, as: d}, {card: Giant Spider, as: s, sick: true}, {card: Hill Giant, as: giant, tapped: true}]}
play:
  - activate: d
  - untap: s
  - advance: end
  - {activate: d, illegal: true}
always:
  - d.counters("charge") == 2
---
id: station-by-toughness
title: An effect has sturdy creatures station by their toughness
source: rule 702.184c, example
rules: ["702.184c"]
cards:
  - {name: Dock, type: Artifact, text: Station}
board:
  A: {battlefield: [{card: Dock, as: d}, {card: Tapestry Warden, as: w, tapped: true}, {card: Giant Spider, as: s}, {card: Craw Wurm, as: u}]}
play:
  - activate: d
exactly:
  - of: (s.tapped, d.counters("charge"))
    are: ['(True, 4)', '(False, 6)']
---
id: exhaust-leave-ends-as-it-begins
title: A spent mana ability cannot pay for another exhaust ability, though either alone can be used again
source: rule 702.177b, example
rules: ["702.177b"]
board:
  A: {battlefield: [{card: Elvish Refueler, as: e}, {card: "Loot, the Pathfinder", as: l}, {card: Forest, as: f}, {card: Forest, as: h}]}
play:
  - {activate: l, ability: 1, pay: [f]}
  - activate: e
  - advance: {turn: 3, step: main1}
  - tap: h
  - {activate: e, illegal: true}
  - {activate: l, ability: 1}
always:
  - A.mana() == 3 and e.power == 3
---
id: exhaust-leave-once-a-turn
title: The leave serves once, and only on your turn
source: rule 702.177b
rules: ["702.177b", "702.177a"]
board:
  A: {battlefield: [{card: Elvish Refueler, as: e}, 6 Forest]}
play:
  - activate: e
  - {activate: e, illegal: true}
  - advance: {turn: 2, step: main1}
  - {activate: e, illegal: true}
  - advance: {turn: 3, step: main1}
  - activate: e
  - {activate: e, illegal: true}
always:
  - e.power == 4
