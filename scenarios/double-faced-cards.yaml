# Double-faced cards (712)

id: only-the-front-in-other-zones
title: A transformed permanent has only its back face, and dies or returns as its front
source: rule 712.8
rules: ["712.8", "712.8a", "712.8d", "712.14", "712.2"]
board:
  A: {battlefield: [{card: Insectile Aberration, as: bug}]}
play:
  - {check: [bug.has("flying") and bug.power == 3]}
  - {destroy: bug}
  - {check: [bug.name == "Delver of Secrets"]}
  - {enter: bug}
always:
  - bug.power == 1 and not bug.has("flying") and not bug.is_a("insect")
---
id: a-back-face-is-not-cast
title: A card that transforms is cast by its front, and its back cannot be chosen
source: rule 712.11
rules: ["712.11", "712.8c"]
board:
  A: {mana: UUU, hand: [{card: Delver of Secrets, as: delver}]}
play: [{cast: Insectile Aberration, illegal: true}, {cast: delver, hold: true}]
always:
  - delver.name == "Delver of Secrets"
---
id: disturb-casts-the-back
title: A spell cast transformed has its back face and the mana value of its front, and enters that way
source: rule 712.8c
rules: ["712.8c", "712.11a", "712.11d", "712.13"]
board:
  A: {mana: UU, graveyard: [{card: Baithook Angler, as: angler}]}
play:
  - {cast: angler, using: disturb, hold: true}
  - {check: [angler.is_a("spirit") and angler.mana_value == 2]}
  - {resolve: all}
always:
  - angler.name == "Hook-Haunt Drifter" and angler.zone == "battlefield"
---
id: a-modal-card-is-the-face-that-is-cast
title: Only the chosen face of a modal card is judged, and it alone is on the stack and the battlefield
source: rule 712.3
rules: ["712.3", "712.8f", "712.11b", "712.11c", "712.13"]
cards:
  - {name: Ban, cost: "{U}", type: Enchantment, text: Creature spells can't be cast.}
board:
  A: {mana: GGGG, hand: [{card: "Kolvori, God of Kinship", as: god}]}
  B: {battlefield: [Ban]}
play: [{cast: "Kolvori, God of Kinship", illegal: true}, {cast: The Ringhart Crest}]
always:
  - god.is_a("artifact") and not god.is_a("creature") and god.mana_value == 2
---
id: a-land-back-is-lost-in-exile
title: A modal card played as its land face cannot come back from exile, since its front is a sorcery
source: rule 712.12
rules: ["712.12", "712.14b"]
board:
  A: {hand: [{card: Bala Ged Recovery, as: card}]}
play: [{land: card}, {check: [card.name == "Bala Ged Sanctuary"]}, {exile: card}, {enter: card}]
always:
  - card.zone == "exile"
---
id: no-transforming-into-a-sorcery
title: A Human whose other face is a sorcery is left alone by Moonmist
source: rule 712.10
rules: ["712.10"]
board:
  A: {mana: GG, battlefield: [{card: Selfless Glyphweaver, as: cleric}], hand: [Moonmist]}
play: [{cast: Moonmist}]
always:
  - cleric.name == "Selfless Glyphweaver"
---
id: returning-transformed-needs-two-faces
title: A double-faced card returns with its back up, and a card with one face stays in the graveyard
source: rule 712.14a
rules: ["712.14a"]
cards:
  - {name: Twist, cost: "{B}", type: Sorcery, text: Put target creature card from a graveyard onto the battlefield transformed.}
board:
  A: {mana: BB, graveyard: [{card: Delver of Secrets, as: delver}, {card: Grizzly Bears, as: bear}], hand: [2 Twist]}
play: [{cast: Twist, targets: [delver]}, {cast: Twist, targets: [bear]}]
always:
  - delver.name == "Insectile Aberration" and bear.zone == "graveyard"
---
id: a-manifested-two-faced-card
title: A manifested double-faced card is a blank 2/2 that cannot transform, and turns up as its front
source: rule 712.15
rules: ["712.15", "712.15a"]
cards:
  - {name: Spin, cost: "{0}", type: Instant, text: Transform target creature.}
board:
  A: {mana: WWGUUU, hand: [Soul Summons, Spin], library: [{card: Delver of Secrets, as: delver}]}
play: [{cast: Soul Summons}, {cast: Spin, targets: [delver]}, {check: [delver.power == 2]}, {turn_face_up: delver}]
always:
  - delver.name == "Delver of Secrets"
---
id: two-faces-cannot-be-turned-down
title: Ixidron leaves a double-faced permanent as it is
source: rule 712.16
rules: ["712.16"]
board:
  A: {battlefield: [{card: Delver of Secrets, as: delver}, {card: Grizzly Bears, as: bear}], hand: [{card: Ixidron, as: ix}]}
play: [{enter: ix}]
always:
  - bear.face_down and not delver.face_down and delver.power == 1
---
id: naming-one-face
title: Meddling Mage can name either face of a modal card, which leaves the other castable
source: rule 712.19
rules: ["712.19", "201.4d"]
board:
  A: {mana: GGGG, hand: [{card: "Kolvori, God of Kinship", as: god}]}
  B: {battlefield: [{card: Meddling Mage, chosen: The Ringhart Crest}]}
play: [{cast: The Ringhart Crest, illegal: true}, {cast: "Kolvori, God of Kinship"}]
always:
  - god.zone == "battlefield"
---
id: a-clone-takes-the-face-that-is-up
title: A Clone of a transformed permanent is its back face
source: rule 707.8
rules: ["707.8"]
board:
  A: {battlefield: [Insectile Aberration], hand: [{card: Clone, as: clone}]}
play: [{enter: clone}]
exactly: [{of: clone.name, are: ['"Clone"', '"Insectile Aberration"']}]
---
id: a-copied-two-faced-spell
title: A copy of a double-faced creature spell becomes a token that can transform
source: rule 707.10f
rules: ["707.10f", "707.10g"]
board:
  A: {mana: {G: 6, U: 1}, battlefield: [Lithoform Engine], hand: [Delver of Secrets, Moonmist]}
play: [{cast: Delver of Secrets, hold: true}, {activate: Lithoform Engine, ability: 3}, {cast: Moonmist}]
always:
  - count(token=True, name="Insectile Aberration") == 1
---
id: transforming-is-a-new-timestamp
title: The static ability of a face that has just come up is later than an effect that entered before
source: rule 613.7g
rules: ["613.7g"]
cards:
  - {name: Muzzle, cost: "{1}", type: Artifact, text: Creatures lose menace.}
board:
  A: {mana: GG, battlefield: [{card: Kruin Outlaw, as: outlaw}, Muzzle], hand: [Moonmist]}
play: [{cast: Moonmist}]
always:
  - outlaw.has("menace")
