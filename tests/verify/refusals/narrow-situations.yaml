# Each of these must be unsupported.

id: condition-about-an-illegal-target
title: What happens to one target depends on another that has gone
cards: [{name: Small Mercy, cost: "{W}", type: Instant, text: "Tap target creature. If its power is 2 or less, target player gains 3 life."}]
board: {A: {mana: W, hand: [Small Mercy], battlefield: [Hill Giant]}}
play: [{cast: Small Mercy, targets: [Hill Giant, A], hold: true}, {bounce: Hill Giant}]
always: [A.life == 20]
---
id: offer-to-a-player-who-left
title: An option is offered to a player who has left
source: rule 800.4g
rules: ["800.4g"]
players: [A, B, C]
cards:
  - {name: Taunter, type: Creature, pt: 1/1, text: "Whenever this creature attacks, defending player may have you draw five cards."}
board:
  A: {battlefield: [{card: Taunter, as: i}]}
play: [{attack: [[i, B]], hold: true}, {concede: B}]
always: ['count(zone="hand") == 0']
---
id: lands-of-a-player-who-left
title: An effect counts the lands of a player who has left
source: rule 800.4i
rules: ["800.4i"]
players: [A, B, C]
cards:
  - {name: Surveyor, type: Creature, pt: 1/1, text: "Whenever this creature attacks, you gain 1 life for each land defending player controls."}
board:
  A: {battlefield: [{card: Surveyor, as: s}]}
  B: {battlefield: [Forest]}
play: [{attack: [[s, B]], hold: true}, {concede: B}]
always: [A.life == 20]
---
id: world-by-copying
title: An older permanent becomes a copy of a world enchantment
source: rule 704.5k
rules: ["704.5k"]
board:
  A: {battlefield: [{card: Mirage Mirror, as: m}, {card: Concordant Crossroads, as: c}], mana: CC}
play: [{activate: m, targets: [c]}]
always: [c.zone == "battlefield"]
---
id: trample-against-banding
title: A creature with banding blocks a trampler
source: rule 702.22j
rules: ["702.22j"]
board:
  A: {battlefield: [{card: Colossal Dreadmaw, as: d}]}
  B: {battlefield: [{card: Benalish Hero, as: h}]}
play: [{attack: [[d, B]]}, {block: [[h, d]]}, {advance: main2}]
always: [B.life >= 15]
---
id: token-name-may-be-a-card-name
board: {A: {battlefield: [Dark Depths], hand: [Pithing Needle]}}
play: [{enter: Pithing Needle}]
always: [A.life == 20]
---
id: subtype-before-its-card-type
cards:
  - {name: Mob, cost: "{R}", type: Enchantment, text: Permanents you control are Goblins in addition to their other types.}
board: {A: {battlefield: [Mob, Living Plane, {card: Forest, as: land}]}}
always: [land.is_a("goblin")]
