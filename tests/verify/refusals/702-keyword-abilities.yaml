# Each of these must be unsupported.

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
---
id: asking-for-partner-refused
title: An effect that asks for partner
cards: [{name: Odd, cost: "{1}", type: Sorcery, text: Destroy all creatures with partner.}]
board:
  A: {hand: [Odd]}
always: [A.life == 20]
---
id: blitz-twice-refused
title: Blitz twice
cards: [{name: Odd, cost: "{1}", type: Creature, pt: 1/1, text: "Blitz {R}\nBlitz {2}"}]
board:
  A: {mana: RRR, hand: [Odd]}
play: [{cast: Odd, using: blitz}]
always: [A.life == 20]
---
id: casualty-twice-refused
title: Casualty twice
cards: [{name: Odd, cost: "{1}", type: Sorcery, text: "Casualty 1\nCasualty 2\nScry 1."}]
board:
  A: {mana: RRR, hand: [Odd]}
play: [{cast: Odd}]
always: [A.life == 20]
---
id: enlist-twice-refused
title: Enlist twice
cards: [{name: Odd, cost: "{1}", type: Creature, pt: 1/1, text: "Enlist, enlist"}]
board:
  A: {battlefield: [Odd]}
play: [{attack: [[Odd, B]]}]
always: [A.life == 20]
---
id: squad-twice-refused
title: Squad twice
cards: [{name: Odd, cost: "{1}", type: Creature, pt: 1/1, text: "Squad {1}\nSquad {R}"}]
board:
  A: {mana: RRR, hand: [Odd]}
play: [{cast: Odd}]
always: [A.life == 20]
---
id: offspring-twice-refused
title: Offspring twice
cards: [{name: Odd, cost: "{1}", type: Creature, pt: 1/1, text: "Offspring {1}\nOffspring {R}"}]
board:
  A: {mana: RRR, hand: [Odd]}
play: [{cast: Odd}]
always: [A.life == 20]
---
id: raising-speed-refused
title: An instruction to raise speed
cards: [{name: Odd, cost: "{1}", type: Sorcery, text: Increase your speed by 1.}]
board:
  A: {hand: [Odd]}
always: [A.life == 20]
---
id: firebending-trigger-refused
title: Firebending-trigger
cards: [{name: Odd, cost: "{1}", type: Creature, pt: 1/1, text: "Whenever you firebend, scry 1."}]
board:
  A: {hand: [Odd]}
always: [A.life == 20]
