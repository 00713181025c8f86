# Permanents and tokens (110, 111)

id: token-in-library
title: Chaos Warp on a token reveals a card, never the token
source: rule 111.6
rules: ["111.6"]
board:
  A: {hand: [Chaos Warp], mana: RCC}
  B: {battlefield: [{card: Hill Giant, as: tok, token: true}], library: [3 Forest]}
play: [{cast: Chaos Warp, targets: [tok]}]
always:
  - count(name="Forest") == 1
---
id: token-shuffled-in-is-not-drawn
title: Oblation on a token draws two cards
source: rule 111.6
rules: ["111.6", "111.7"]
board:
  A: {hand: [Oblation], mana: WCC}
  B: {battlefield: [{card: Hill Giant, as: tok, token: true}], library: [2 Forest]}
play: [{cast: Oblation, targets: [tok]}]
always:
  - count(zone="hand", owner=B) == 2 and tok.zone == "gone"
---
id: token-in-hand-is-not-discarded
title: Recoil on a token costs its owner a real card
source: rule 111.6
rules: ["111.6"]
board:
  A: {hand: [Recoil], mana: UBC}
  B: {battlefield: [{card: Hill Giant, as: tok, token: true}], hand: [{card: Forest, as: land}]}
play: [{cast: Recoil, targets: [tok]}]
always:
  - land.zone == "graveyard"
---
id: token-in-hand-is-not-counted
title: A bounced token is no card in hand
source: rule 111.6
rules: ["111.6"]
cards: [{name: Ebb, cost: "{0}", type: Instant, text: "Return target creature to its owner's hand. You gain 1 life for each card in your hand."}]
board:
  A: {hand: [Ebb, Forest], battlefield: [{card: Hill Giant, as: tok, token: true}]}
play: [{cast: Ebb, targets: [tok]}]
always:
  - A.life == 21
---
id: token-put-deep-in-a-library
title: A token put second from the top leaves the library as it was
source: rule 111.7
rules: ["111.7"]
board:
  A: {hand: [Oust], mana: W}
  B: {battlefield: [{card: Hill Giant, as: tok, token: true}], library: [{card: Forest, as: a}, {card: Island, as: b}]}
play: [{cast: Oust, targets: [tok]}, {draw: B, amount: 2}]
always:
  - a.zone == "hand" and b.zone == "hand" and tok.zone == "gone"
---
id: crash-extra-token-back-face
title: Chatterfang adds a Squirrel to a token copy of a transformed creature
source: rule 707.8a
rules: ["707.8a", "614.1a"]
board:
  A: {mana: UUC, battlefield: ["Chatterfang, Squirrel General", {card: Insectile Aberration, as: d}], hand: [Cackling Counterpart]}
play: [{cast: Cackling Counterpart, targets: [d]}]
always:
  - count(token=True) == 2
  - count(name="Insectile Aberration") == 2 and count(name="Squirrel Token") == 1
---
id: token-that-cannot-enter-is-not-created
title: No token is created where creatures can't enter
source: rule 111.5
rules: ["111.5"]
cards:
  - {name: Bar, cost: "{0}", type: Artifact, text: "Creatures can't enter the battlefield."}
  - {name: Bell, cost: "{0}", type: Artifact, text: "Whenever you create a token, you gain 1 life."}
board:
  A: {mana: WC, battlefield: [Bar, Bell], hand: [Raise the Alarm]}
play: [{cast: Raise the Alarm}]
always:
  - count(token=True) == 0 and A.life == 20
---
id: token-copy-of-an-instant-is-not-created
title: A token can't be a copy of an instant card
source: rule 111.5
rules: ["111.5"]
cards: [{name: Echo, cost: "{0}", type: Sorcery, text: "Create a token that's a copy of target card in your graveyard."}]
board:
  A: {hand: [Echo], graveyard: [{card: Shock, as: shock}]}
play: [{cast: Echo, targets: [shock]}]
always:
  - count(token=True) == 0
---
id: token-copy-of-nothing
title: With no card exiled, an ability that copies the exiled card creates nothing
source: rule 111.12, example
rules: ["111.12"]
cards: [{name: Vat, cost: "{0}", type: Artifact, text: "Whenever a creature dies, you may exile it.\n{T}: Create a token that's a copy of the exiled card."}]
board:
  A: {battlefield: [{card: Vat, as: vat}, {card: Hill Giant, as: giant}]}
play: [{destroy: giant}, {activate: vat}]
exactly:
  - of: (giant.zone, count(token=True))
    are: ['("graveyard", 0)', '("exile", 1)']
---
id: token-from-a-copied-spell-is-not-created
title: A copy of a creature spell becomes one token despite Parallel Lives
source: rule 111.13
rules: ["111.13", "111.1"]
board:
  A: {mana: GCCCCC, battlefield: [Parallel Lives, {card: Lithoform Engine, as: engine}], hand: [Grizzly Bears]}
play: [{cast: Grizzly Bears, hold: true}, {activate: engine, ability: 3}]
always:
  - count(token=True, name="Grizzly Bears") == 1
---
id: token-with-a-proper-name
title: Minsc's token is a legend named Boo
source: rule 111.9
rules: ["111.9"]
board:
  A: {hand: [{card: "Minsc, Beloved Ranger", as: minsc}]}
play: [{enter: minsc}]
always:
  - count(name="Boo", type="legendary") == 1
---
id: treasure-token
title: A Treasure is sacrificed for a mana of any colour
source: rule 111.10
rules: ["111.10", "111.10a"]
board:
  A: {mana: R, hand: [Strike It Rich]}
play: [{cast: Strike It Rich}, {activate: Treasure Token}]
always:
  - count(token=True) == 0
exactly:
  - of: A.pool
    are: ['"W"', '"U"', '"B"', '"R"', '"G"']
---
id: food-token
title: A Food is eaten for two mana and 3 life
source: rule 111.10b
rules: ["111.10b"]
board:
  A: {mana: CCC, hand: [{card: Gilded Goose, as: goose}]}
play: [{enter: goose}, {activate: Food Token}]
always:
  - A.life == 23 and A.pool == "C" and count(token=True) == 0
---
id: gold-token
title: Gold needs no tapping
source: rule 111.10c
rules: ["111.10c"]
board:
  A: {mana: BCCC, hand: [Gild]}
  B: {battlefield: [Hill Giant, Blind Obedience]}
play: [{cast: Gild}, {activate: Gold Token}]
always:
  - A.mana() == 1 and count(token=True) == 0
---
id: walker-token
title: A Walker is a black 2/2 Zombie
source: rule 111.10d
rules: ["111.10d"]
cards: [{name: Rise, cost: "{0}", type: Sorcery, text: Create a Walker token.}]
board:
  A: {hand: [Rise]}
play: [{cast: Rise}]
always:
  - sum(z.power + z.toughness for z in objects(name="Walker", type="Zombie") if z.colors == "B") == 4
---
id: shard-token
title: A Shard is an enchantment that scries before it draws
source: rule 111.10e
rules: ["111.10e"]
cards: [{name: Chip, cost: "{0}", type: Sorcery, text: Create a Shard token.}]
board:
  A: {mana: CC, hand: [Chip], library: [{card: Forest, as: top}, Island]}
play: [{cast: Chip}, {check: count(type="enchantment") == 1}, {activate: Shard Token}]
always:
  - count(zone="hand") == 1 and A.pool == ""
exactly:
  - of: top.zone
    are: ['"hand"', '"library"']
---
id: clue-token
title: A Clue is sacrificed with two mana for a card
source: rule 111.10f
rules: ["111.10f"]
board:
  A: {mana: CC, hand: [{card: Thraben Inspector, as: it}]}
play: [{enter: it}, {activate: Clue Token}]
always:
  - count(zone="hand") == 1 and A.pool == "" and count(token=True) == 0
---
id: blood-token
title: Blood trades a card for a card
source: rule 111.10g
rules: ["111.10g"]
board:
  A: {mana: C, hand: [{card: Voldaren Epicure, as: it}, {card: Forest, as: land}]}
play: [{enter: it}, {activate: Blood Token}]
always:
  - land.zone == "graveyard" and count(zone="hand") == 1 and count(token=True) == 0
---
id: powerstone-token
title: A Powerstone's mana casts an artifact and no creature
source: rule 111.10h
rules: ["111.10h"]
cards:
  - {name: Dig, cost: "{0}", type: Sorcery, text: Create a Powerstone token.}
  - {name: Mite, cost: "{1}", type: Creature — Insect, pt: 1/1}
board:
  A: {hand: [Dig, Mite, {card: Sol Ring, as: ring}]}
play: [{cast: Dig}, {cast: Mite, illegal: true}, {cast: ring}]
always:
  - ring.zone == "battlefield"
---
id: incubator-token
title: An Incubator transforms into a Phyrexian as big as its counters
source: rule 111.10i
rules: ["111.10i"]
cards: [{name: Hatch, cost: "{0}", type: Sorcery, text: Incubate 3.}]
board:
  A: {mana: CC, hand: [Hatch]}
play: [{cast: Hatch}, {check: count(type="creature") == 0}, {activate: Incubator Token}]
always:
  - sum(z.power for z in objects(name="Phyrexian Token", type="artifact")) == 3
---
id: cursed-role
title: A Cursed creature is 1/1
source: rule 111.10j
rules: ["111.10j"]
cards: [{name: Gift, cost: "{0}", type: Sorcery, text: Create a Cursed Role token attached to target creature.}]
board:
  A: {hand: [Gift], battlefield: [{card: Hill Giant, as: giant}]}
play: [{cast: Gift}]
always:
  - (giant.power, giant.toughness) == (1, 1)
---
id: monster-role
title: A Monster is bigger and tramples
source: rule 111.10k
rules: ["111.10k"]
cards: [{name: Gift, cost: "{0}", type: Sorcery, text: Create a Monster Role token attached to target creature.}]
board:
  A: {hand: [Gift], battlefield: [{card: Hill Giant, as: giant}]}
play: [{cast: Gift}]
always:
  - giant.power == 4 and giant.has("trample")
---
id: royal-role
title: A Royal creature's ward counters a spell that is not paid for
source: rule 111.10m
rules: ["111.10m"]
cards: [{name: Gift, cost: "{0}", type: Sorcery, text: Create a Royal Role token attached to target creature.}]
board:
  A: {hand: [Gift], battlefield: [{card: Hill Giant, as: giant}]}
  B: {mana: R, hand: [Shock]}
play: [{cast: Gift}, {cast: Shock, targets: [giant]}]
always:
  - giant.power == 4 and giant.damage == 0
---
id: sorcerer-role
title: A Sorcerer scries as it attacks
source: rule 111.10n
rules: ["111.10n"]
cards: [{name: Gift, cost: "{0}", type: Sorcery, text: Create a Sorcerer Role token attached to target creature.}]
board:
  A: {hand: [Gift], battlefield: [{card: Hill Giant, as: giant}], library: [{card: Forest, as: top}, Island]}
play: [{cast: Gift}, {attack: [[giant, B]]}, {draw: A}]
always:
  - giant.power == 4
exactly:
  - of: top.zone
    are: ['"hand"', '"library"']
---
id: virtuous-role
title: A Virtuous creature counts enchantments, its Role among them
source: rule 111.10p
rules: ["111.10p"]
cards: [{name: Gift, cost: "{0}", type: Sorcery, text: Create a Virtuous Role token attached to target creature.}]
board:
  A: {hand: [Gift], battlefield: [{card: Hill Giant, as: giant}, Hardened Scales]}
play: [{cast: Gift}]
always:
  - giant.power == 5
---
id: wicked-role
title: A Wicked Role drains as it goes
source: rule 111.10q
rules: ["111.10q"]
cards: [{name: Gift, cost: "{0}", type: Sorcery, text: Create a Wicked Role token attached to target creature.}]
board:
  A: {hand: [Gift], battlefield: [{card: Hill Giant, as: giant}]}
play: [{cast: Gift}, {check: giant.power == 4}, {destroy: giant}]
always:
  - B.life == 19 and A.life == 20
---
id: young-hero-role
title: A Young Hero grows only while its toughness is at most 3
source: rule 111.10r
rules: ["111.10r"]
cards: [{name: Gift, cost: "{0}", type: Sorcery, text: Create a Young Hero Role token attached to target creature.}]
board:
  A: {hand: [Gift], battlefield: [{card: Hill Giant, as: giant}]}
play: [{cast: Gift}, {attack: [[giant, B]]}, {advance: {turn: 3, step: main1}}, {attack: [[giant, B]]}]
always:
  - giant.counters("+1/+1") == 1
---
id: map-token
title: A Map makes a creature explore, at sorcery speed
source: rule 111.10s
rules: ["111.10s"]
board:
  A: {mana: C, hand: [{card: Spyglass Siren, as: siren}], library: [{card: Forest, as: top}]}
play: [{enter: siren}, {activate: Map Token}]
always:
  - top.zone == "hand" and count(token=True) == 0
---
id: junk-token
title: Junk exiles the top card, which may then be played
source: rule 111.10t
rules: ["111.10t"]
cards: [{name: Scrap, cost: "{0}", type: Sorcery, text: Create a Junk token.}]
board:
  A: {hand: [Scrap], library: [{card: Forest, as: top}]}
play: [{cast: Scrap}, {activate: Junk Token}, {check: top.zone == "exile"}, {land: top}]
always:
  - top.zone == "battlefield" and count(token=True) == 0
---
id: lander-token
title: A Lander fetches a basic land, tapped
source: rule 111.10u
rules: ["111.10u"]
board:
  A: {mana: CC, hand: [{card: Galactic Wayfarer, as: it}], library: [{card: Forest, as: land}, Breeding Pool]}
play: [{enter: it}, {activate: Lander Token}]
exactly:
  - of: (count(type="land"), land.tapped)
    are: ['(0, False)', '(1, True)']
---
id: mutagen-token
title: A Mutagen gives a counter
source: rule 111.10v
rules: ["111.10v"]
cards: [{name: Ooze, cost: "{0}", type: Sorcery, text: Create a Mutagen token.}]
board:
  A: {mana: C, hand: [Ooze], battlefield: [{card: Hill Giant, as: giant}]}
play: [{cast: Ooze}, {activate: Mutagen Token}]
always:
  - giant.power == 4 and count(token=True) == 0
---
id: vibranium-token
title: Vibranium survives destruction, and its mana casts an artifact and no creature
source: rule 111.10w
rules: ["111.10w"]
cards:
  - {name: Dig, cost: "{0}", type: Sorcery, text: Create a Vibranium token.}
  - {name: Mite, cost: "{1}", type: Creature — Insect, pt: 1/1}
board:
  A: {hand: [Dig, Mite, {card: Sol Ring, as: ring}]}
play: [{cast: Dig}, {destroy: Vibranium Token}, {cast: Mite, illegal: true}, {cast: ring}]
always:
  - ring.zone == "battlefield"
---
id: stolen-spell-keeps-its-default-controller
title: A creature spell that was stolen goes back to its caster when the thief leaves
source: rule 110.2b
rules: ["110.2b", "400.7a"]
players: [A, B, C]
board:
  A: {mana: GC, hand: [{card: Grizzly Bears, as: bear}]}
  B: {mana: UUCCCC, hand: [Aethersnatch]}
play: [{cast: bear, hold: true}, {cast: Aethersnatch}, {check: bear.controller == B}, {concede: B}]
always:
  - bear.zone == "battlefield" and bear.controller == A
---
id: instants-do-not-enter
title: An instant that would enter stays where it is
source: rule 110.4
rules: ["110.4", "400.4", "400.4a"]
board:
  A: {graveyard: [{card: Shock, as: shock}]}
play: [{enter: shock}]
always:
  - shock.zone == "graveyard" and not shock.new_object
---
id: permanent-card
title: A permanent card may be a land, and is never a sorcery
source: rule 110.4a
rules: ["110.4a"]
board:
  A: {mana: GC, hand: [{card: Nature's Spiral, as: spell}], graveyard: [{card: Forest, as: land}, {card: Divination, as: other}]}
play: [{cast: spell, targets: [other], illegal: true}, {cast: spell}]
always:
  - land.zone == "hand"
---
id: permanent-spell
title: Lithoform Engine's last ability can't copy an instant
source: rule 110.4b
rules: ["110.4b"]
board:
  A: {mana: RCCCC, battlefield: [{card: Lithoform Engine, as: engine}], hand: [Shock]}
play: [{cast: Shock, targets: [B], hold: true}, {activate: engine, ability: 3, illegal: true}, {resolve: all}]
always:
  - B.life == 18
---
id: permanent-with-no-type
title: A permanent that has lost its only type stays, and is still a permanent
source: rule 110.4c
rules: ["110.4c", "403.3", "110.1"]
cards: [{name: Blank, cost: "{0}", type: Instant, text: "Target creature isn't a creature until end of turn."}]
board:
  A: {mana: UU, hand: [Blank, Boomerang], battlefield: [{card: Hill Giant, as: giant}]}
play: [{cast: Blank}, {check: giant.zone == "battlefield" and not giant.is_a("creature")}, {cast: Boomerang}]
always:
  - giant.zone == "hand"
---
id: status-is-not-copied
title: A copy of a tapped creature enters untapped and face up
source: rule 110.5a
rules: ["110.5a", "110.5b"]
board:
  A: {hand: [{card: Clone, as: clone}], battlefield: [{card: Hill Giant, tapped: true}]}
play: [{enter: clone}]
possible:
  - clone.name == "Hill Giant"
never:
  - clone.tapped or clone.face_down
---
id: status-outlasts-a-copy-effect
title: A tapped creature is still tapped once it is a copy of an untapped one
source: rule 110.5
rules: ["110.5", "110.5c"]
board:
  A: {mana: UUCC, hand: [Mirrorweave], battlefield: [{card: Hill Giant, as: giant, tapped: true}, {card: Grizzly Bears, as: bear}]}
play: [{cast: Mirrorweave, targets: [bear]}]
always:
  - giant.name == "Grizzly Bears" and giant.tapped and not bear.tapped
---
id: status-ends-with-the-permanent
title: A card in the graveyard is neither tapped nor face down
source: rule 110.5d
rules: ["110.5d", "403.4"]
board:
  A: {battlefield: [{card: Hill Giant, as: giant, tapped: true, face_down: manifest}]}
play: [{destroy: giant}, {check: not giant.tapped and not giant.face_down}, {enter: giant}]
always:
  - not giant.tapped and giant.power == 3
---
id: token-in-hand-is-not-connived-away
title: A creature that connives can't discard a bounced token
source: rule 111.6
rules: ["111.6"]
cards: [{name: Ploy, cost: "{0}", type: Sorcery, text: "Return target token to its owner's hand. Target creature you control connives."}]
board:
  A: {battlefield: [{card: Sol Ring, token: true}, Hill Giant], hand: [Ploy]}
play: [{cast: Ploy}]
always:
  - count(zone="hand") == 0
---
id: each-investigation-is-an-event
title: Peregrin Took adds a Food to each of two investigations
source: rule 701.16a
rules: ["701.16a", "614.1a"]
cards: [{name: Inquiry, cost: "{0}", type: Sorcery, text: "Investigate for each creature you control."}]
board:
  A: {battlefield: [Peregrin Took, Hill Giant], hand: [Inquiry]}
play: [{cast: Inquiry}]
always:
  - count(name="Food Token") == 2
---
id: several-kinds-of-token-are-one-event
title: Peregrin Took adds one Food to three tokens of one instruction
source: rule 614.5
rules: ["614.5"]
board:
  A: {mana: GGCCC, battlefield: [Peregrin Took], hand: [Bestial Menace]}
play: [{cast: Bestial Menace}]
always:
  - count(token=True) == 4
