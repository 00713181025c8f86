# The order of a graveyard (404.2, 404.3)

id: a-graveyard-is-one-pile
title: The card that came last is on top, and a board lists the bottom card first
rules: ["404.2"]
cards:
  - {name: Grave Sieve, type: Artifact, text: ["Exile the top creature card of your graveyard: You gain 1 life.", "{0}: Return the bottom card of your graveyard to your hand."]}
board:
  A: {battlefield: [Grave Sieve], graveyard: [{card: Forest, as: low}, {card: Hill Giant, as: giant}, {card: Grizzly Bears, as: bears}, Swamp]}
play:
  - {activate: Grave Sieve, ability: 1}
  - check: [bears.zone == "exile", giant.zone == "graveyard"]
  - {activate: Grave Sieve, ability: 1}
  - {activate: Grave Sieve, ability: 1, illegal: true}
  - {activate: Grave Sieve, ability: 2}
always: [low.zone == "hand", A.life == 22]
---
id: the-owner-orders-cards-that-arrive-together
title: Of two creatures that die together either may lie on top
rules: ["404.3"]
cards:
  - {name: Last In, cost: "{0}", type: Instant, text: Return the top creature card of your graveyard to your hand.}
board:
  A: {hand: [Last In], battlefield: [{card: Hill Giant, as: giant}, {card: Grizzly Bears, as: bears}], graveyard: [{card: Grizzly Bears, as: old}]}
play: [{destroy: [giant, bears]}, {cast: Last In}]
always: [old.zone == "graveyard"]
exactly: [{of: '(giant.zone == "hand", bears.zone == "hand")', are: ["(True, False)", "(False, True)"]}]
---
id: the-card-directly-above
title: A card can ask what lies directly above it
rules: ["404.2"]
for_all: {between: 0..1}
step: upkeep
cards:
  - {name: Restless Shade, type: Creature — Shade, pt: 1/1, text: "At the beginning of your end step, if this card is in your graveyard with a Giant card directly above it, return this card to your hand."}
board:
  A: {graveyard: [Hill Giant, {card: Restless Shade, as: shade}, {card: Forest, count: between}, Hill Giant]}
play: [{advance: end}]
always: ['(shade.zone == "hand") == (between == 0)']
