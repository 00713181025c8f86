# Colours, mana costs and mana values (105, 202)

id: monocolored-is-exactly-one
title: Ultimate Price can destroy only the creature of one colour
source: rule 105.2a
rules: ["105.2a"]
board: {A: {mana: BB, hand: [Ultimate Price]}, B: {battlefield: [{card: Grizzly Bears, as: bear}, Watchwolf, Ornithopter]}}
play: [cast: Ultimate Price]
always: [bear.zone == "graveyard"]
---
id: multicolored-is-two-or-more
title: Gold and hybrid creatures are multicoloured, and others are not
source: rule 105.2b
rules: ["105.2b", "202.2c", "202.2d"]
cards: [{name: Sift, cost: "{0}", type: Sorcery, text: "Destroy all multicolored creatures."}]
board: {A: {hand: [Sift], battlefield: [Watchwolf, Safehold Elite, Boros Recruit, Grizzly Bears, Ornithopter]}}
play: [cast: Sift]
always: [count(name="Watchwolf") + count(name="Boros Recruit") == 0 and count(name="Grizzly Bears") + count(name="Ornithopter") == 2]
---
id: colorless-has-no-colour
title: A cost of generic and colourless mana gives no colour
source: rule 105.2c
rules: ["105.2c", "202.2b"]
cards: [{name: Sift, cost: "{0}", type: Sorcery, text: "Destroy all colorless creatures."}, {name: Drone, cost: "{1}{C}", type: Creature — Eldrazi, pt: 1/1}]
board: {A: {hand: [Sift], battlefield: [Drone, Ornithopter, {card: Grizzly Bears, as: bear}]}}
play: [cast: Sift]
always: [count(type="creature") == 1 and bear.zone == "battlefield"]
---
id: colour-comes-from-symbols-or-an-indicator
title: Phyrexian symbols and a colour indicator give colours
source: rule 105.2
rules: ["105.2", "202.2", "202.2d", "202.2e", "107.13"]
board: {A: {hand: [{card: Dismember, as: cut}, {card: Ancestral Vision, as: vision}]}}
always: [cut.colors == "B" and vision.colors == "U"]
---
id: new-colour-replaces-the-old
title: A creature that becomes blue is only blue, and one more colour can then be added
source: rule 105.3
rules: ["105.3", "202.2f"]
cards:
  - {name: Dye, cost: "{0}", type: Instant, text: "Target creature becomes blue until end of turn."}
  - {name: Stain, cost: "{0}", type: Instant, text: "Target creature becomes black in addition to its other colors until end of turn."}
board: {A: {hand: [Dye, Stain], battlefield: [{card: Watchwolf, as: wolf}]}}
play: [cast: Dye, {check: [wolf.colors == "U"]}, cast: Stain]
always: [wolf.colors == "UB"]
---
id: a-chosen-colour-is-one-of-five
title: Coldsteel Heart can name each colour, and nothing else
source: rule 105.4
rules: ["105.4", "105.1"]
board: {A: {hand: [{card: Coldsteel Heart, as: heart}]}}
play: [enter: heart]
exactly: [{of: heart.could_produce, are: ['"W"', '"U"', '"B"', '"R"', '"G"']}]
---
id: coloured-symbols-need-their-colour
title: The green symbol needs green mana, and the generic one takes any
source: rule 202.1a
rules: ["202.1a", "107.4a", "107.4b"]
board: {A: {mana: RC, hand: [Grizzly Bears, Forest]}}
play: [{cast: Grizzly Bears, illegal: true}, land: Forest, cast: Grizzly Bears]
exactly: [{of: A.pool, are: ['"R"', '"C"']}]
---
id: colourless-symbol-needs-colourless-mana
title: Coloured mana does not pay for the colourless symbol
source: rule 107.4c
rules: ["107.4c", "202.1a"]
board: {A: {mana: GG, hand: [Spatial Contortion, Wastes], battlefield: [Ornithopter]}}
play: [{cast: Spatial Contortion, illegal: true}, land: Wastes, cast: Spatial Contortion]
always: [A.pool == "G"]
---
id: no-mana-cost-is-no-mana-value
title: A land, a token and a card with no cost all have mana value 0
source: rule 202.3a
rules: ["202.3a", "202.1b"]
board: {A: {mana: WW, hand: [Raise the Alarm, {card: Ancestral Vision, as: vision}], battlefield: [Forest]}}
play: [cast: Raise the Alarm]
always: [vision.mana_value == 0 and all(each.mana_value == 0 for each in objects())]
---
id: split-card-mana-value
title: A split card counts both halves in hand, and one on the stack
source: rule 202.3d
rules: ["202.3d"]
board: {A: {mana: UU, hand: [{card: Fire // Ice, as: split}], battlefield: [Ornithopter]}}
play: [{check: [split.mana_value == 4]}, {cast: Ice, hold: true}]
always: [split.mana_value == 2]
---
id: additional-cost-is-no-part-of-the-mana-cost
title: A kicked Burst Lightning still has mana value 1
source: rule 202.4
rules: ["202.4", "118.8d", "118.8b"]
board: {A: {mana: RRRRR, hand: [{card: Burst Lightning, as: burst}]}}
play: [{cast: burst, targets: [B], hold: true}]
always: [burst.mana_value == 1]
exactly: [{of: A.mana(), are: [0, 4]}]
---
id: card-outside-play-answers-to-its-owner
title: A stolen creature's card goes to its owner, who alone can use it there
source: rule 108.4
rules: ["108.4", "108.4a", "108.3"]
board: {A: {mana: BB, battlefield: [{card: Reassembling Skeleton, as: bones, owner: B}]}, B: {mana: BB}}
play: [destroy: bones, {check: [bones.controller == None]}, {activate: bones, by: A, illegal: true}, {activate: bones, by: B}]
always: [bones.controller == B]
---
id: a-token-is-no-card
title: A dying token is not a card put into a graveyard
source: rule 108.2
rules: ["108.2", "108.2b"]
cards: [{name: Tally, cost: "{1}", type: Enchantment, text: "Whenever a creature card is put into your graveyard from anywhere, its owner gains 1 life."}]
for_all: {fake: bool}
board: {A: {battlefield: [Tally, {card: Grizzly Bears, as: bear, token: fake}]}}
play: [destroy: bear]
always: [A.life == (20 if fake else 21)]
