# Flip cards (710)

id: legendary-only-once-flipped
title: Akki Lavarunner is no legend in the library or before it flips, and is one afterwards
source: rule 710.2, example
rules: ["710.2", "710.1a", "710.1b"]
cards:
  - {name: Seek, cost: "{G}", type: Sorcery, text: "Search your library for a legendary card, put it into your hand, then shuffle."}
board:
  A: {mana: G, battlefield: [{card: Akki Lavarunner, as: akki}, Day of Destiny], hand: [Seek], library: [{card: Akki Lavarunner, as: deep}]}
play: [{cast: Seek}, {check: [deep.zone == "library" and akki.power == 1]}, {attack: [[akki, B]]}, {advance: main2}]
always:
  - akki.name == "Tok-Tok, Volcano Born" and akki.power == 4 and not akki.has("haste")
---
id: flipping-keeps-cost-and-effects
title: A permanent that flips keeps its colour, its mana cost and the effects on it
source: rule 710.1c
rules: ["710.1c", "710.1"]
board:
  A: {mana: G, battlefield: [{card: Akki Lavarunner, as: akki}], hand: [Giant Growth]}
play: [{cast: Giant Growth, targets: [akki]}, {attack: [[akki, B]]}, {advance: main2}]
always:
  - '(akki.colors, akki.mana_value, akki.power) == ("R", 4, 5)'
---
id: flipping-is-one-way
title: A second instruction to flip does not turn a permanent back, but leaving the battlefield does
source: rule 710.4
rules: ["710.4"]
board:
  A: {mana: UUUUUU, battlefield: [{card: Jushi Apprentice, as: jushi}, Lithoform Engine], hand: [9 Island]}
play:
  - {activate: jushi, hold: true}
  - {activate: Lithoform Engine, ability: 1}
  - {check: [jushi.name == "Tomoya the Revealer"]}
  - {exile: jushi}
  - {enter: jushi}
always:
  - jushi.name == "Jushi Apprentice"
---
id: a-flipped-permanent-copies-the-bottom-half
title: A flipped permanent that copies an unflipped flip card is that card's bottom half
source: rule 707.3, example 2
rules: ["707.3"]
board:
  A: {mana: UUUUUU, battlefield: [{card: Tomoya the Revealer, as: tomoya}, {card: Akki Lavarunner, as: akki}], hand: [True Polymorph]}
play: [{cast: True Polymorph, targets: [tomoya, akki]}]
always:
  - tomoya.name == "Tok-Tok, Volcano Born" and akki.name == "Akki Lavarunner"
---
id: a-clone-of-a-flipped-permanent
title: A Clone of a flipped permanent is the top half, and can flip in its turn
source: rule 707.2
rules: ["707.2", "110.5b"]
board:
  A: {battlefield: ["Tok-Tok, Volcano Born"], hand: [{card: Clone, as: clone}]}
play: [{enter: clone}, {check: [not clone.is_a("legendary")]}, {attack: any}, {advance: main2}]
possible: [clone.name == "Akki Lavarunner", clone.is_a("legendary")]
---
id: flipped-through-three-copies
title: Dimir Doppelganger stays flipped while it is a bear, and is a bottom half again when it next copies a flip card
source: rule 110.5c, example
rules: ["110.5c"]
board:
  A: {mana: {U: 12}, battlefield: [3 Swamp, {card: Dimir Doppelganger, as: twin}], hand: [9 Island], graveyard: [{card: Jushi Apprentice, as: jushi}, {card: Runeclaw Bear, as: bear}, {card: Akki Lavarunner, as: akki}]}
play:
  - {activate: twin, targets: [jushi]}
  - {activate: twin, ability: 1}
  - {check: [twin.name == "Tomoya the Revealer"]}
  - {activate: twin, ability: 2, targets: [bear]}
  - {check: [twin.name == "Runeclaw Bear"]}
  - {activate: twin, targets: [akki]}
always:
  - twin.name == "Tok-Tok, Volcano Born"
---
id: naming-a-bottom-half
title: The name of a bottom half may be chosen, and fits only a permanent that has flipped
source: rule 710.5
rules: ["710.5", "201.4c"]
cards:
  - {name: Denounce, cost: "{B}", type: Sorcery, text: Choose a creature card name. Destroy each creature with the chosen name.}
board:
  A: {mana: B, battlefield: [{card: Tomoya the Revealer, as: flipped}, {card: Jushi Apprentice, as: plain}], hand: [Denounce]}
play: [{cast: Denounce}]
exactly: [{of: 'count(zone="battlefield")', are: [1, 2]}]
possible: [flipped.zone == "graveyard" and plain.zone == "battlefield"]
---
id: the-bottom-half-has-the-old-timestamp
title: A permanent that flips keeps the timestamp that its controller gave it on entering with another
source: rule 613.7m
rules: ["613.7m", "613.7a"]
board:
  A: {hand: [{card: Student of Elements, as: student}, {card: Gravity Sphere, as: sphere}, {card: Grizzly Bears, as: bear}]}
play: [{enter: [student, sphere, bear]}, {add_counters: student, kind: flying, amount: 1}]
always:
  - student.is_a("legendary")
exactly: [{of: bear.has("flying"), are: [true, false]}]
