# What comes of keyword actions, and what watches for it

id: cloak
title: A cloaked card is a 2/2 with ward, and a creature card can be turned up for its mana cost
source: rule 701.58a
rules: ["701.58a", "701.58b", "701.58e"]
cards:
  - {name: The Ox, cost: '{0}', type: Creature — Otter, pt: 5/5}
  - {name: The Veil, cost: '{0}', type: Instant, text: Cloak the top two cards of your library.}
board:
  A: {library: [{card: The Ox, as: ox}, Island, Island], battlefield: [], hand: [{card: The Veil, as: veil}]}
play:
  - {cast: veil}
  - {check: [ox.power == 2, ox.has("ward"), count(type="creature") == 2]}
  - {turn_face_up: ox}
always:
  - ox.power == 5
---
id: cloak-wards
title: Its ward counters what an opponent aims at it
source: rule 701.58a
rules: ["701.58a"]
cards:
  - {name: The Veil, cost: '{0}', type: Instant, text: Cloak a card from your hand.}
  - {name: The Ox, type: Creature — Otter, pt: 5/5}
  - {name: The Axe, cost: '{0}', type: Instant, text: Destroy target creature.}
board:
  A: {battlefield: [], hand: [{card: The Veil, as: veil}, {card: The Ox, as: ox}]}
  B: {battlefield: [], hand: [{card: The Axe, as: axe}]}
play:
  - {cast: veil}
  - {cast: axe, targets: [ox]}
always:
  - ox.zone == "battlefield"
---
id: manifest-several
title: Each of the cards is manifested
source: rule 701.40e
rules: ["701.40e"]
cards:
  - {name: The Veil, cost: '{0}', type: Instant, text: Manifest the top two cards of your library.}
board:
  A: {library: [Island, Island, Island], battlefield: [], hand: [{card: The Veil, as: veil}]}
play:
  - {cast: veil}
always:
  - count(type="creature") == 2
---
id: amassed-army
title: Later instructions know the Army
source: rule 701.47b
rules: ["701.47b", "701.47c"]
cards:
  - {name: The Horde, cost: '{0}', type: Instant, text: 'Amass Zombies 3. When you do, you gain life equal to the amassed Army''s power.'}
board:
  A: {battlefield: [], hand: [{card: The Horde, as: horde}]}
play:
  - {cast: horde}
always:
  - A.life == 23
---
id: endure-nothing
title: To endure 0 makes no token
source: rule 701.63b
rules: ["701.63b"]
cards:
  - {name: The Ox, type: Creature — Otter, text: '{X}: This creature endures X.

    Whenever another creature you control enters, you gain 1 life.', pt: 1/1}
board:
  A: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {activate: ox, x: 0}
exactly:
  - {of: '(count(type="creature"), A.life)', are: ['(1, 20)']}
---
id: endure-x
title: The token is as large as X
source: rule 701.63a
rules: ["701.63a"]
cards:
  - {name: The Ox, type: Creature — Otter, text: '{X}: This creature endures X.', pt: 1/1}
board:
  A: {battlefield: [2 Island, {card: The Ox, as: ox}]}
play:
  - {activate: ox, x: 2}
always:
  - count(type="creature") == 2 and ox.power == 1 or ox.power == 3
---
id: recruit
title: A nonland card that is discarded brings a token
source: rule 701.70a
rules: ["701.70a"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 1/1}
  - {name: The Draft, cost: '{0}', type: Instant, text: Recruit.}
  - {name: The Bog, type: Land}
  - {name: Bog, type: Land}
board:
  A: {library: [{card: The Ox, as: ox}], battlefield: [], hand: [{card: The Draft, as: draft}, {card: The Bog, as: bog}]}
play:
  - {cast: draft}
exactly:
  - {of: '(count(type="creature"), bog.zone)', are: ['(0, ''graveyard'')', '(1, ''hand'')']}
---
id: heal
title: The damage is gone
source: rule 701.69a
rules: ["701.69a"]
cards:
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: The Salve, cost: '{0}', type: Instant, text: All damage already dealt to target creature is healed.}
board:
  A: {battlefield: [{card: The Ox, as: ox, damage: 2}], hand: [{card: The Salve, as: salve}]}
play:
  - {cast: salve, targets: [ox]}
always:
  - ox.damage == 0
---
id: exploring-replaced
title: An effect replaces exploring once, and triggers see what was revealed
source: rule 701.44a
rules: ["701.44a", "614.5"]
cards:
  - {name: The Ox, type: Creature — Otter, text: '{0}: This creature explores.', pt: 1/1}
  - {name: The Map, type: Land, text: 'If an Otter would explore, instead it explores, then it explores again.

    Whenever a creature you control explores a land card, you gain 1 life.'}
board:
  A: {library: [Island, Island, Island], battlefield: [{card: The Ox, as: ox}, {card: The Map, as: map}]}
play:
  - {activate: ox}
always:
  - A.life == 22 and count(zone="hand") == 2
---
id: clash-watched
title: Both players clash, and only one wins
source: rule 701.30b
rules: ["701.30b", "701.30d"]
cards:
  - {name: The Duel, cost: '{0}', type: Instant, text: Clash with an opponent.}
  - {name: The Inn, type: Land, text: 'Whenever you clash, you gain 1 life. If you won, you gain 4 life.'}
  - {name: The Ox, cost: '{3}', type: Creature — Otter, pt: 1/1}
  - {name: The Pub, type: Land, text: 'Whenever you clash, you gain 1 life. If you won, you gain 4 life.'}
board:
  A: {library: [Island], battlefield: [{card: The Inn, as: inn}], hand: [{card: The Duel, as: duel}]}
  B: {library: [{card: The Ox, as: ox}], battlefield: [{card: The Pub, as: pub}]}
play:
  - {cast: duel}
always:
  - A.life == 21 and B.life == 25
---
id: discovering-watched
title: A player has discovered even if nothing was found
source: rule 701.57b
rules: ["701.57b"]
cards:
  - {name: The Dig, cost: '{0}', type: Instant, text: Discover 1.}
  - {name: The Inn, type: Land, text: 'Whenever you discover, you gain 1 life.'}
board:
  A: {library: [Island], battlefield: [{card: The Inn, as: inn}], hand: [{card: The Dig, as: dig}]}
play:
  - {cast: dig}
always:
  - A.life == 21
---
id: goaded-creatures
title: A rule can be about the creatures that are goaded
source: rule 701.15b
rules: ["701.15b"]
cards:
  - {name: The Cub, type: Creature — Otter, pt: 1/1}
  - {name: The Jeer, cost: '{0}', type: Instant, text: Goad target creature.}
  - {name: The Inn, type: Land, text: Goaded creatures can't block.}
  - {name: The Ox, type: Creature — Otter, pt: 3/3}
  - {name: Cub, cost: '{0}', type: Creature — Bear, pt: 2/2}
board:
  A: {battlefield: [{card: The Cub, as: cub}, {card: The Inn, as: inn}], hand: [{card: The Jeer, as: jeer}]}
  B: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {cast: jeer, targets: [ox]}
  - {attack: [[cub, B]]}
  - {block: [[ox, cub]], illegal: true}
  - {advance: main2}
always:
  - B.life == 19
---
id: becoming-renowned
title: An ability can watch for it
source: rule 702.112b
rules: ["702.112b"]
cards:
  - {name: The Ox, type: Creature — Otter, text: 'Renown 1

    When this creature becomes renowned, you gain 2 life.', pt: 1/1}
board:
  A: {battlefield: [{card: The Ox, as: ox}]}
play:
  - {attack: [[ox, B]]}
  - {advance: main2}
always:
  - A.life == 22
