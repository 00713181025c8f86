# Each of these must be unsupported.

id: target-by-cost-refused
cards:
  - {name: Oddity, cost: "{1}", type: Artifact, text: "Sacrifice a creature: Tap target creature with power less than or equal to the sacrificed creature's power."}
board: {A: {hand: [Oddity]}}
always: [A.life == 20]
---
id: uncounterable-trigger-refused
cards:
  - {name: Oddity, cost: "{1}", type: Artifact, text: "When this artifact enters, you gain 1 life. This ability can't be countered."}
board: {A: {hand: [Oddity]}}
always: [A.life == 20]
---
id: all-conditions-refused
cards:
  - {name: Oddity, cost: "{1}", type: Artifact, text: "Whenever you scry or surveil, if you've done both this turn, you gain 1 life."}
board: {A: {hand: [Oddity]}}
always: [A.life == 20]
---
id: link-to-a-token-refused
cards:
  - {name: Oddity, cost: "{1}", type: Artifact, text: "When this artifact enters, exile target creature. Create a 1/1 red Imp creature token with \"When this token dies, put each card exiled with this token into its owner's hand.\""}
board: {A: {hand: [Oddity]}}
always: [A.life == 20]
---
id: link-to-a-cost-refused
cards:
  - {name: Oddity, cost: "{1}", type: Artifact, text: "Delve\n{T}: You gain 1 life for each card exiled with this artifact.\n{9}: Exile target land."}
board: {A: {hand: [Oddity]}}
always: [A.life == 20]
