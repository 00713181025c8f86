# Melding, and what becomes of a melded permanent

id: two-cards-become-one
title: The pair comes back as one new permanent, with the back face and the sum of their mana values
source: rule 701.42a
rules: ["701.42a", "712.4a", "712.5a", "712.8g", "712.14c", "202.3c"]
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}, {card: Grizzly Bears, as: bear}]}
play:
  - advance: begin_combat
always:
  - r == m and (r.name, r.power, r.colors, r.mana_value) == ("Chittering Host", 5, "", 7) and count() == 2 and bear.power == 3
---
id: token-cannot-be-melded
title: A card and a token are exiled, and nothing comes back
source: rule 701.42c, example
rules: ["701.42c", "701.42b"]
board:
  A: {battlefield: [{card: Graf Rats, as: r, token: true}, {card: Midnight Scavengers, as: m}]}
play:
  - advance: begin_combat
always:
  - m.zone == "exile" and r.zone == "gone" and count() == 0
---
id: copy-cannot-be-melded
title: A card that only copies half of a pair stays in exile with the other half
source: rule 701.42b
rules: ["701.42b", "701.42c"]
board:
  A: {hand: [{card: Clone, as: k}], battlefield: [{card: Graf Rats, as: r}]}
  B: {battlefield: [{card: Midnight Scavengers, as: m}]}
play:
  - enter: k
  - advance: begin_combat
exactly:
  - of: (k.zone, r.zone)
    are: ['("exile", "exile")', '("battlefield", "battlefield")', '("graveyard", "battlefield")']
---
id: meld-needs-the-owner
title: A borrowed half is not melded
source: rule 712.4a
rules: ["712.4a"]
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m, owner: B}]}
play:
  - advance: begin_combat
always:
  - count() == 2 and r.triggered == 0
---
id: meld-into-exile
title: Where entering is replaced by exile, the two cards lie there apart
source: rule 701.42a
rules: ["701.42a", "712.4b"]
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}]}
  B: {battlefield: [Containment Priest]}
play:
  - advance: begin_combat
always:
  - (r.zone, m.zone, r.name, m.mana_value) == ("exile", "exile", "Graf Rats", 5) and count(zone="exile") == 2
---
id: meld-by-a-land
title: A land and a creature meld by an activated ability
source: rule 712.5b
rules: ["712.5b"]
board:
  A: {mana: RRRRR, battlefield: [{card: Hanweir Battlements, as: l}, {card: Hanweir Garrison, as: g}]}
play:
  - {activate: l, ability: 3}
always:
  - g.power == 7 and not l.tapped and not l.is_a("land") and l.mana_value == 3
---
id: meld-of-angels
title: Two Angels meld at the end step
source: rule 712.5c
rules: ["712.5c"]
board:
  A: {battlefield: [{card: "Gisela, the Broken Blade", as: g}, {card: "Bruna, the Fading Light", as: b}]}
play:
  - advance: end
always:
  - (b.power, b.mana_value, count()) == (9, 11, 1)
---
id: meld-while-attacking
title: A pair that melds in combat comes back tapped and attacking
source: rule 712.5d
rules: ["712.5d"]
board:
  A: {battlefield: [{card: "Mishra, Claimed by Gix", as: g}, {card: Phyrexian Dragon Engine, as: e}]}
play:
  - {attack: [[g, B], [e, B]], hold: true}
  - {resolve: 1, hold: true}
always:
  - e.power == 9 and e.tapped and e.attacking == B and B.life == 18
---
id: meld-with-a-further-condition
title: A meld that asks for lands in the graveyard waits for them
source: rule 712.5f
rules: ["712.5f"]
board:
  A: {graveyard: [3 Forest], library: [9 Forest], battlefield: [{card: "Titania, Voice of Gaea", as: t}, {card: "Argoth, Sanctum of Nature", as: l}, Swamp]}
play:
  - advance: {turn: 3, step: upkeep}
  - check: t != l
  - {mill: A, amount: 1}
  - advance: {turn: 5, step: upkeep}
always:
  - t == l and t.power == 5
---
id: meld-for-a-payment
title: A meld that has a price is a choice
source: rule 712.5g
rules: ["712.5g"]
step: upkeep
board:
  A: {battlefield: [{card: "Vanille, Cheerful l'Cie", as: v}, {card: "Fang, Fearless l'Cie", as: f}, Swamp, 4 Forest]}
play:
  - advance: main1
exactly:
  - of: (v == f, count(tapped=True))
    are: ['(True, 5)', '(False, 0)']
---
id: copy-of-a-melded-permanent
title: A copy has the back face and a mana value of 0, and dies as one card
source: rule 712.8g
rules: ["712.8g", "202.3c", "707.8"]
board:
  A: {hand: [{card: Clone, as: k}], battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}]}
play:
  - advance: begin_combat
  - enter: k
exactly:
  - of: (k.name, k.mana_value)
    are: ['("Chittering Host", 0)', '("Clone", 4)']
---
id: melded-stays-as-it-is
title: A melded permanent neither transforms nor turns face down
source: rule 712.4c
rules: ["712.4c", "712.16"]
cards:
  - {name: Turner, type: Artifact, text: "{0}: Transform target creature. Turn target creature face down."}
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}, {card: Turner, as: t}]}
play:
  - advance: begin_combat
  - {activate: t, targets: [r]}
always:
  - r.power == 5 and not r.face_down
---
id: melded-dies-once-as-two-cards
title: One creature dies, and two cards reach the graveyard
source: rule 712.21, example
rules: ["712.21"]
cards:
  - {name: Mourner, type: Enchantment, text: "Whenever a creature dies, you gain 1 life."}
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}, {card: Mourner, as: d}]}
  B: {battlefield: [{card: Profane Memento, as: p}]}
play:
  - advance: begin_combat
  - destroy: r
always:
  - d.triggered == 1 and p.triggered == 2 and (r.name, m.name, m.zone) == ("Graf Rats", "Midnight Scavengers", "graveyard")
---
id: melded-into-a-library
title: The owner orders the two cards on top of the library
source: rule 712.21a
rules: ["712.21a"]
board:
  A: {hand: [Griptide], battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}, 5 Island]}
play:
  - advance: begin_combat
  - {cast: Griptide, targets: [r]}
  - draw: A
exactly:
  - of: (r.zone, m.zone)
    are: ['("hand", "library")', '("library", "hand")']
---
id: melded-exiled-in-either-order
title: Whoever exiles a melded permanent picks which card was exiled last
source: rule 712.21b, example
rules: ["712.21b"]
cards:
  - {name: Vault, type: Artifact, text: "{0}: Exile target creature.\n{0}: Return the last creature card exiled with this artifact to its owner's hand."}
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}]}
  B: {battlefield: [{card: Vault, as: v}]}
play:
  - advance: begin_combat
  - {activate: v, ability: 1, targets: [r]}
  - {activate: v, ability: 2}
exactly:
  - of: (r.zone, m.zone)
    are: ['("hand", "exile")', '("exile", "hand")']
---
id: melded-returns-as-two
title: Both cards come back from exile, each with the counter
source: rule 712.21c, example
rules: ["712.21c"]
board:
  A: {hand: [Otherworldly Journey], battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}, 2 Plains]}
play:
  - advance: begin_combat
  - cast: Otherworldly Journey
  - advance: end
always:
  - (r.power, m.power, r.zone, m.zone) == (3, 4, "battlefield", "battlefield")
---
id: melded-is-revived-as-two
title: An Aura that returns the dead card returns both
source: rule 712.21c, example 2
rules: ["712.21c"]
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}]}
  B: {hand: [False Demise]}
play:
  - advance: begin_combat
  - enter: False Demise
  - destroy: r
always:
  - r != m and r.controller == B and m.controller == B
---
id: melded-is-one-choice
title: One choice exiles both cards or neither
source: rule 712.21c, example 3
rules: ["712.21c"]
cards:
  - {name: Jar, type: Artifact, text: "Whenever a nontoken creature dies, you may exile that card."}
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}]}
  B: {battlefield: [Jar]}
play:
  - advance: begin_combat
  - destroy: r
exactly:
  - of: (r.zone, m.zone)
    are: ['("exile", "exile")', '("graveyard", "graveyard")']
---
id: melded-is-freed-as-two
title: Both cards return when what exiled the permanent leaves
source: rule 712.21c
rules: ["712.21c", "610.3"]
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}]}
  B: {hand: [{card: Banishing Light, as: l}]}
play:
  - advance: begin_combat
  - enter: l
  - check: count(zone="exile") == 2
  - destroy: l
always:
  - count(controller=A) == 2
---
id: melded-takes-one-replacement
title: One of two replacement effects is chosen, for both cards
source: rule 712.21d, example
rules: ["712.21d"]
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}]}
  B: {battlefield: [Leyline of the Void, {card: Wheel of Sun and Moon, attached: A}]}
play:
  - advance: begin_combat
  - destroy: r
exactly:
  - of: (r.zone, m.zone)
    are: ['("exile", "exile")', '("library", "library")']
---
id: melded-counts-as-one-or-two
title: It is one creature that was exiled, and two creature cards
source: rule 712.21e
rules: ["712.21e"]
cards:
  - {name: Tally, type: Artifact, text: "{0}: Exile all creatures. You gain 1 life for each creature exiled this way. Each opponent loses 1 life for each creature card exiled this way."}
board:
  A: {battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}, Tally]}
play:
  - advance: begin_combat
  - activate: Tally
always:
  - (A.life, B.life) == (21, 18)
---
id: naming-the-back-face
title: The name of the combined back face can be chosen
source: rule 201.4e
rules: ["201.4e", "712.19"]
cards:
  - {name: Namer, type: Artifact, text: "As this artifact enters, choose a card name.\nCreatures with the chosen name enter tapped."}
board:
  A: {hand: [{card: Namer, as: n}], battlefield: [{card: Graf Rats, as: r}, {card: Midnight Scavengers, as: m}]}
play:
  - enter: n
  - advance: begin_combat
exactly:
  - of: r.tapped
    are: [true, false]
---
id: token-copy-of-a-meld-card-stays-face-up
title: A token that copies a meld card is double-faced, so it is not turned face down
source: rule 712.16
rules: ["707.8a", "712.16"]
cards: [{name: Veil, cost: "{0}", type: Instant, text: Turn target creature token face down.}]
board: {A: {mana: UUU, hand: [Cackling Counterpart, Veil], battlefield: [Midnight Scavengers]}}
play: [{cast: Cackling Counterpart}, {cast: Veil}]
always: [count(name="Midnight Scavengers") == 2]
