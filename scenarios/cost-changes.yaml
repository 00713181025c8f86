# Reductions of a cost (118.7)

id: cost-reduced-to-nothing
title: A discount larger than the cost makes the spell free, and gives nothing back
source: rule 118.7
rules: ["118.7"]
board: {A: {battlefield: [2 Foundry Inspector], hand: [{card: Sol Ring, as: ring}]}}
play: [cast: ring]
always: [ring.zone == "battlefield" and A.pool == ""]
---
id: coloured-discount-on-another-colour
title: A white discount comes off the generic part of a green spell
source: rule 118.7b
rules: ["118.7b"]
cards: [{name: Boon, cost: "{1}", type: Enchantment, text: "Spells you cast cost {W}{W} less to cast."}]
board: {A: {mana: GG, battlefield: [Boon], hand: [Grizzly Bears]}}
play: [cast: Grizzly Bears]
always: [A.pool == "G"]
---
id: coloured-discount-spills-over
title: Two green off a cost with one green takes one generic too
source: rule 118.7c
rules: ["118.7c"]
cards: [{name: Boon, cost: "{1}", type: Enchantment, text: "Spells you cast cost {G}{G} less to cast."}]
board: {A: {mana: RR, battlefield: [Boon], hand: [Centaur Courser]}}
play: [cast: Centaur Courser]
always: [A.pool == "R"]
---
id: colourless-discount-spills-over
title: Two colourless off a cost with one takes the generic mana too
source: rule 118.7d
rules: ["118.7d"]
cards: [{name: Boon, cost: "{1}", type: Enchantment, text: "Spells you cast cost {C}{C} less to cast."}]
board: {A: {battlefield: [Boon, {card: Ornithopter, as: bird}], hand: [Spatial Contortion]}}
play: [cast: Spatial Contortion]
always: [bird.zone == "graveyard"]
---
id: hybrid-discount
title: The payer picks the half of a hybrid discount
source: rule 118.7e
rules: ["118.7e"]
cards: [{name: Boon, cost: "{1}", type: Enchantment, text: "Spells you cast cost {2/G} less to cast."}]
board: {A: {mana: GGG, battlefield: [Boon], hand: [Centaur Courser]}}
play: [cast: Centaur Courser]
exactly: [{of: A.mana(), are: [1, 2]}]
---
id: phyrexian-discount
title: A Phyrexian discount is one mana of its colour, and never life
source: rule 118.7f
rules: ["118.7f"]
cards: [{name: Boon, cost: "{1}", type: Enchantment, text: "Spells you cast cost {G/P} less to cast."}]
board: {A: {mana: G, battlefield: [Boon], hand: [Llanowar Elves]}}
play: [cast: Llanowar Elves]
always: [A.pool == "G" and A.life == 20]
---
id: snow-discount
title: A snow discount is a generic one
source: rule 118.7g
rules: ["118.7g"]
cards: [{name: Boon, cost: "{1}", type: Enchantment, text: "Spells you cast cost {S}{S} less to cast."}]
board: {A: {mana: GG, battlefield: [Boon], hand: [Grizzly Bears]}}
play: [cast: Grizzly Bears]
always: [A.pool == "G"]
