# Cards outside the game (400.11), and learning (701.48)

id: a-card-comes-from-the-sideboard
title: An effect finds only its controller's own cards outside the game, as their characteristic-defining abilities have them
rules: ["108.3b", "400.11", "400.11a", "400.11b", "400.11c"]
cards:
  - {name: Send for Help, cost: "{0}", type: Sorcery, text: Put a Goblin card you own from outside the game into your hand.}
  - {name: Any Face, type: Creature — Shapeshifter, pt: 1/1, text: Changeling}
  - {name: Pit Runt, type: Creature — Goblin, pt: 1/1}
board:
  A: {hand: [Send for Help], sideboard: [{card: Any Face, as: face}, {card: Pit Runt, as: runt}, {card: Hill Giant, as: giant}]}
  B: {sideboard: [{card: Pit Runt, as: theirs}]}
play: [{cast: Send for Help}]
always: [giant.zone == "sideboard", theirs.zone == "sideboard", not giant.visible_to(B), 'count(zone="sideboard", owner=A) == 2']
exactly: [{of: '(face.zone == "hand", runt.zone == "hand")', are: ["(True, False)", "(False, True)"]}]
---
id: learning
title: A player who learns rummages, or fetches a Lesson, or does neither
rules: ["701.48a"]
cards:
  - {name: Night School, cost: "{0}", type: Sorcery, text: Learn.}
  - {name: First Primer, type: Sorcery — Lesson, text: You gain 1 life.}
board:
  A: {hand: [Night School, {card: Hill Giant, as: giant}], library: [{card: Forest, as: top}], sideboard: [{card: First Primer, as: primer}, Grizzly Bears]}
play: [{cast: Night School}]
always: ['count(zone="sideboard", name="Grizzly Bears") == 1', '(giant.zone == "graveyard") == (top.zone == "hand")']
exactly: [{of: '(top.zone == "hand", primer.zone == "hand")', are: ["(True, False)", "(False, True)", "(False, False)"]}]
---
id: no-sideboard-in-commander
title: In Commander such an effect finds nothing
rules: ["903.11"]
format: commander
cards:
  - {name: Send for Help, cost: "{0}", type: Sorcery, text: Put a Giant card you own from outside the game into your hand.}
board:
  A: {hand: [Send for Help], sideboard: [{card: Hill Giant, as: giant}]}
play: [{cast: Send for Help}]
always: [giant.zone == "sideboard"]
---
id: no-sideboard-for-a-controlled-player
title: Whoever controls a player cannot see their cards outside the game, and so cannot have them take one
rules: ["723.4"]
cards:
  - {name: Send for Help, cost: "{0}", type: Sorcery, text: Put a Giant card you own from outside the game into your hand.}
  - {name: Puppetry, cost: "{0}", type: Sorcery, text: You control target opponent during that player's next turn.}
board:
  A: {hand: [Puppetry]}
  B: {hand: [Send for Help], sideboard: [{card: Hill Giant, as: giant}]}
play: [{cast: Puppetry}, {advance: {turn: 2}}, {cast: Send for Help}]
always: [giant.zone == "sideboard"]
