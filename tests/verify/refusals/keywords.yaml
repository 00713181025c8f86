# Keyword abilities that are refused

id: replicate-twice
cards: [{name: Double Echo, cost: "{0}", type: Instant, text: "You gain 1 life.\nReplicate {1}\nReplicate {2}"}]
board: {A: {mana: CCC, hand: [Double Echo]}}
play: [cast: Double Echo]
always: [A.life > 20]
---
id: conspire-twice
cards: [{name: Double Plot, cost: "{G}", type: Instant, text: "You gain 1 life.\nConspire\nConspire"}]
board: {A: {mana: G, hand: [Double Plot]}}
play: [cast: Double Plot]
always: [A.life > 20]
---
id: hidden-agenda
cards: [{name: Quiet Plan, cost: "{0}", type: Artifact, text: Hidden agenda}]
board: {A: {command: [Quiet Plan]}}
always: [A.life == 20]
