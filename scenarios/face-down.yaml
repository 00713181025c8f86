# Face-down spells and permanents (708)

id: turned-down-by-an-effect
title: A creature that is turned face down is a nameless 2/2, and a manifested one can still be turned up
source: rule 708.2a
rules: ["708.2a", "708.2b", "708.7"]
board:
  A: {mana: GG, battlefield: [{card: Serra Angel, as: angel}, {card: Grizzly Bears, as: bear, face_down: manifest}], hand: [{card: Ixidron, as: ix}]}
play: [{enter: ix}, {turn_face_up: angel, illegal: true}, {turn_face_up: bear}]
always:
  - '(angel.name, angel.power, angel.colors, angel.has("flying"), angel.is_a("angel")) == ("", 2, "", False, False)'
  - bear.name == "Grizzly Bears"
---
id: entering-face-down-does-nothing
title: A manifested card neither enters tapped nor triggers by its own text
source: rule 708.3
rules: ["708.3"]
board:
  A: {mana: WWWW, hand: [2 Soul Summons], library: [{card: Diregraf Ghoul, as: ghoul}, {card: Lone Missionary, as: monk}]}
play: [{cast: Soul Summons}, {cast: Soul Summons}]
always:
  - ghoul.face_down and not ghoul.tapped and monk.face_down and A.life == 20
---
id: a-face-down-spell-stays-down
title: A morph spell cannot be turned up on the stack
source: rule 708.7
rules: ["708.7", "708.1"]
board:
  A: {mana: BBBBBBB, hand: [{card: Grinning Demon, as: demon}]}
play: [{cast: demon, using: morph, hold: true}, {turn_face_up: demon, illegal: true}, {resolve: all}]
always:
  - demon.face_down
---
id: turning-up-is-a-new-timestamp
title: A static ability that appears as its permanent turns up is later than one that entered meanwhile
source: rule 613.7f
rules: ["613.7f"]
cards:
  - {name: Lifter, cost: "{U}", type: Creature — Bird, pt: 1/1, text: "Creatures you control have flying.\nMorph {U}"}
board:
  A: {mana: U, battlefield: [{card: Lifter, as: lifter, face_down: morph}, {card: Grizzly Bears, as: bear}], hand: [{card: Gravity Sphere, as: sphere}]}
play: [{enter: sphere}, {turn_face_up: lifter}]
always:
  - bear.has("flying")
---
id: turning-up-together-in-either-order
title: Two permanents that turn face up at once take their timestamps in the order that their controller picks
source: rule 613.7m
rules: ["613.7m", "613.7f"]
cards:
  - {name: Lifter, cost: "{U}", type: Creature — Bird, pt: 1/1, text: Creatures have flying.}
  - {name: Sinker, cost: "{U}", type: Creature — Worm, pt: 1/1, text: Creatures lose flying.}
  - {name: Unveil, cost: "{U}", type: Instant, text: Turn each creature you control face up.}
board:
  A: {mana: U, battlefield: [{card: Lifter, as: one, face_down: manifest}, {card: Sinker, as: two, face_down: manifest}], hand: [Unveil]}
play: [{cast: Unveil}]
exactly: [{of: one.has("flying"), are: [true, false]}]
