# Statements about every permanent, creature or land

id: any-token-takes-the-aura
title: An Aura moves to a new token exactly when it could enchant it
source: rule 303.4j
rules: ["303.4j", "701.3b", "702.16c"]
for_all: {c: any permanent}
given: [not c.is_a("creature") or c.toughness > 0]
cards:
  - name: Mimic's Chosen
    type: Enchantment
    text: >-
      Whenever an Aura you control enters, create a token that's a copy of a permanent an opponent controls.
      Attach that Aura to the token.
board:
  A:
    mana: W
    battlefield: [Mimic's Chosen, {card: Grizzly Bears, as: bear}]
    hand: [{card: Holy Strength, as: aura}]
  B: {battlefield: [c]}
play:
  - {cast: aura, targets: [bear]}
always:
  - aura.zone == "battlefield"
  - aura.attached_to.token == (c.is_a("creature") and not c.has("protection from white"))
---
id: any-host-for-an-uncast-aura
title: An Aura that enters uncast gets past shroud and hexproof, and past all but protection
source: rule 303.4f
rules: ["303.4f", "303.4g", "702.16c"]
for_all: {c: any permanent}
given: [not c.is_a("creature") or c.toughness > 0]
board:
  A: {graveyard: [{card: Pacifism, as: aura}]}
  B: {battlefield: [{card: c, as: host}]}
play:
  - enter: aura
always:
  - (aura.attached_to == host) == (c.is_a("creature") and not c.has("protection from white"))
  - aura.attached_to == host or not aura.new_object
---
id: any-creature-comes-back-indentured
title: Unholy Indenture brings back any creature that dies, whatever its size
source: Unholy Indenture, and rules 122.6 and 400.7
rules: ["122.6", "400.7", "603.6c"]
for_all: {c: any creature}
given: [c.toughness > 0, not c.has("protection from black")]
board:
  A: {battlefield: [{card: c, as: victim}]}
  B: {battlefield: [{card: Unholy Indenture, attached: victim}]}
play:
  - destroy: victim
always:
  - victim.controller == (A if c.has("indestructible") else B)
  - victim.power == c.power + (0 if c.has("indestructible") else 1)
---
id: any-creature-dies-to-murder
title: Wrong reading, Murder kills every creature that it can target
source: rule 702.12b
rules: ["702.12b"]
expect: refuted
for_all: {c: any creature}
given: [c.toughness > 0, not c.has("shroud"), not c.has("protection")]
board:
  A: {mana: BBB, hand: [Murder], battlefield: [{card: c, as: victim}]}
play:
  - {cast: Murder, targets: [victim]}
always:
  - victim.zone == "graveyard"
---
id: any-creature-under-humility
title: Under Humility any creature is 1/1 and can be destroyed
source: rules 613.1f and 613.4b
rules: ["613.1f", "613.4b"]
for_all: {c: any creature}
board:
  A: {battlefield: [Humility]}
  B: {battlefield: [{card: c, as: victim}]}
play:
  - check: [victim.power == 1 and victim.toughness == 1, not victim.has("flying")]
  - destroy: victim
always:
  - victim.zone == "graveyard"
---
id: any-land-under-urborg
title: Beside Urborg any land could produce black, as well as what its own types give
source: rule 305.6
rules: ["106.7", "305.6", "305.7"]
for_all: {c: any land}
given: [not c.is_a("creature"), not c.is_a("planeswalker"), not c.is_a("legendary")]
board:
  A: {battlefield: [{card: "Urborg, Tomb of Yawgmoth"}]}
  B: {battlefield: [{card: c, as: plot}]}
always:
  - '"B" in plot.could_produce'
  - ("G" in plot.could_produce) == c.is_a("forest")
---
id: any-vehicle
title: An unknown Vehicle has a printed size, so animating it need not kill it
source: rule 301.7b
rules: ["301.7a", "301.7b"]
for_all: {c: any permanent}
given: [c.is_a("vehicle"), not c.is_a("creature"), not c.is_a("planeswalker"), not c.has("shroud")]
board:
  A:
    battlefield:
    - Mech Hangar
    - {card: c, as: u}
    mana: CCC
play:
- activate: Mech Hangar
  ability: 3
  targets: [u]
always: [u.zone == "graveyard"]
expect: refuted
---
id: any-artifact-may-be-a-vehicle
title: An unknown artifact may be a Vehicle though no card says the word, and then survives being animated
source: rule 301.7b
rules: ["301.7b"]
cards: [{name: Wake, cost: "{U}", type: Instant, text: Target artifact becomes an artifact creature until end of turn.}]
for_all: {c: any permanent}
given: [c.is_a("artifact"), not c.is_a("creature"), not c.is_a("planeswalker"), not c.has("shroud"), not c.has("protection from blue")]
board: {A: {mana: U, battlefield: [{card: c, as: u}], hand: [Wake]}}
play: [{cast: Wake, targets: [u]}]
always: [u.zone == "graveyard"]
expect: refuted
