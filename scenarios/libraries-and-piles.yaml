# Piles (700.3), exchanging zones (701.12f), fateseal (701.29), and how cards arrive from other zones

id: a-pile-may-be-empty
title: Two cards may be split in any way, even with nothing in one pile
rules: ["700.3", "700.3a", "700.3d"]
cards:
  - name: Hasty Audit
    cost: "{0}"
    type: Instant
    text: Reveal the top two cards of your library and separate them into two piles. Exile the pile of an opponent's choice and put the other into your hand.
board:
  A: {hand: [Hasty Audit], library: [{card: Hill Giant, as: giant}, {card: Forest, as: forest}]}
play: [{cast: Hasty Audit}]
always: [giant.zone != "library", forest.zone != "library"]
exactly:
  - of: '(giant.zone == "hand", forest.zone == "hand")'
    are: ["(True, True)", "(True, False)", "(False, True)", "(False, False)"]
---
id: an-empty-zone-is-still-exchanged
title: An empty hand is exchanged with a graveyard
rules: ["701.12d", "701.12f"]
cards:
  - {name: Sand Glass, type: Artifact, text: "{0}: Exchange your hand and graveyard."}
board:
  A: {battlefield: [Sand Glass], graveyard: [{card: Hill Giant, as: giant}]}
play:
  - {activate: Sand Glass}
  - check: [giant.zone == "hand"]
  - {activate: Sand Glass}
always: [giant.zone == "graveyard"]
---
id: fateseal-reaches-only-so-deep
title: After fateseal 1 an opponent's top card is the first or the second
rules: ["701.29a"]
cards:
  - {name: Meddle and Grind, cost: "{0}", type: Instant, text: "Fateseal 1, then each opponent mills a card."}
board:
  A: {hand: [Meddle and Grind]}
  B: {library: [{card: Hill Giant, as: first}, {card: Forest, as: second}, {card: Swamp, as: third}]}
play: [{cast: Meddle and Grind}]
always: [third.zone == "library"]
exactly: [{of: '(first.zone == "graveyard", second.zone == "graveyard")', are: ["(True, False)", "(False, True)"]}]
---
id: what-is-listed-for-a-face-down-permanent-is-copied
title: A copy of a face-down permanent has the characteristics that the effect listed
rules: ["708.2"]
cards:
  - name: Scrap Effigy
    cost: "{0}"
    type: Instant
    text: Return target creature card from your graveyard to the battlefield face down. It's a 4/1 Golem artifact creature.
  - {name: Mimicry, cost: "{0}", type: Instant, text: Target creature you control becomes a copy of target artifact.}
board:
  A: {hand: [Scrap Effigy, Mimicry], battlefield: [{card: Grizzly Bears, as: bears}], graveyard: [{card: Hill Giant, as: giant}]}
play: [{cast: Scrap Effigy, targets: [giant]}, {cast: Mimicry, targets: [bears, giant]}]
always: [giant.face_down, bears.power == 4, "bears.is_a('golem')"]
---
id: what-a-permission-grants-outlasts-it
title: A land that was played by leave of a permanent keeps what it gained after that permanent has gone
rules: ["400.7i", "611.3d"]
cards:
  - name: Tithe Barn
    type: Artifact
    text: 'Once each turn, you may play a basic land from your graveyard or cast a Goat spell from your graveyard. If you do, it gains "When this permanent leaves the battlefield, you gain 5 life."'
board:
  A: {battlefield: [{card: Tithe Barn, as: barn}], graveyard: [{card: Forest, as: forest}]}
play: [{land: forest}, {destroy: barn}, {destroy: forest}]
always: [A.life == 25]
