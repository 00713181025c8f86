# Paying costs (601.2b, 601.2f-h)

id: delve-after-mana
title: A Lotus Petal sacrificed for mana can then be delved away
source: rule 601.2g
rules: ["601.2g", "601.2h", "702.66a"]
board:
  A:
    battlefield:
    - {card: Lotus Petal, as: petal}
    graveyard: [5 Forest]
    hand:
    - {card: Gurmag Angler, as: fish}
play:
- {cast: fish}
always: [fish.zone == "battlefield", petal.zone == "exile"]
---
id: cost-order
title: Yawgmoth's controller may sacrifice Vilis before paying the life
source: rule 601.2h
rules: ["601.2h", "602.2b"]
board:
  A:
    battlefield:
    - {card: 'Yawgmoth, Thran Physician', as: yawg}
    - {card: 'Vilis, Broker of Blood', as: vilis}
play:
- {activate: yawg, ability: 1}
possible: [vilis.triggered == 0]
---
id: open-x-target-discount
title: An open X may be as large as a discount for targeting makes affordable
source: rule 601.2b
rules: ["601.2b", "601.2f", "107.3a"]
board:
  A:
    battlefield: ['Killian, Ink Duelist']
    hand: [Blaze]
    mana: RC
  B:
    battlefield:
    - {card: Hill Giant, as: giant}
play:
- cast: Blaze
  targets: [giant]
possible: [giant.zone == "graveyard"]
---
id: prototype-escape-cost
title: Underworld Breach's escape cost for a prototyped spell is the prototype's mana cost
source: rule 702.1b
rules: ["702.1b", "718.3a", "718.3b"]
board:
  A:
    battlefield: [Underworld Breach]
    graveyard:
    - {card: Goring Warplow, as: g}
    - 3 Forest
    mana: BC
play:
- cast: g
  using: [escape, prototype]
always: [g.zone == "battlefield" and g.power == 1]
---
id: payment-plan-misses-granted-ability
title: A mana ability that a creature gains by being tapped can help to pay
source: rule 601.2g
rules: ["601.2g"]
cards:
- {name: Altar, cost: '{1}', type: Enchantment, text: 'Tapped creatures you control have "Sacrifice this creature: Add {G}."'}
- {name: Elf, cost: '{G}', type: Creature — Elf, pt: 1/1, text: '{T}: Add {G}.'}
board:
  A:
    battlefield: [Altar, Elf]
    hand: [Grizzly Bears]
play:
- {cast: Grizzly Bears}
always: [count(name="Grizzly Bears") == 1]
---
id: converge-past-the-fewest-sources
title: Three sources may pay where two would do, and so give a second colour
source: rule 601.2g
rules: ["601.2g", "601.2h"]
board:
  A: {battlefield: [Sol Ring, Swamp, Forest], hand: [Painful Truths]}
play: [cast: Painful Truths]
exactly: [{of: A.life, are: [18, 19]}]
---
id: sunburst-beside-a-full-pool
title: A land may be tapped although the pool would pay
source: rule 601.2g
rules: ["601.2g", "702.44a"]
board:
  A: {mana: RR, battlefield: [Forest], hand: [{card: Pentad Prism, as: e}]}
play: [cast: e]
exactly: [{of: 'e.counters("charge")', are: [1, 2]}]
---
id: delve-a-card-discarded-for-mana
title: A card that Skirge Familiar discards for mana is there in time to be delved
source: rule 601.2g
rules: ["601.2g", "601.2h", "702.66a"]
board: {A: {battlefield: [Skirge Familiar], graveyard: [5 Forest], hand: [Gurmag Angler, {card: Island, as: fodder}]}}
play: [cast: Gurmag Angler]
always: [fodder.zone == "exile"]
---
id: mana-ability-fills-the-graveyard-for-escape
title: Lotus Petal is sacrificed, though the pool would pay, to be the third card that escape exiles
source: rule 601.2g
rules: ["601.2g", "605.3a"]
board:
  A: {mana: R, battlefield: [Underworld Breach, {card: Lotus Petal, as: petal}], graveyard: [Shock, 2 Forest]}
play: [{cast: Shock, targets: [B]}]
always: [petal.zone == "exile" and B.life == 18 and A.mana() == 1]
---
id: mana-ability-taps-for-the-untap-symbol
title: A creature taps for mana that is not wanted, so that it can pay the untap symbol
source: rule 601.2g
rules: ["601.2g", "107.6"]
cards: [{name: Winder, cost: "{1}", type: Creature — Elf, pt: 1/1, text: "{T}: Add {G}.\n{U}, {Q}: You gain 1 life."}]
board: {A: {mana: U, battlefield: [{card: Winder, as: elf}]}}
play: [{activate: elf, ability: 2}]
always: [A.life == 21 and A.pool == "G" and not elf.tapped]
---
id: useless-mana-unlocks-useful-mana
title: An Elf taps for green that pays nothing, to gain an ability that makes black
source: rule 601.2g
rules: ["601.2g"]
cards: [{name: Pit, cost: "{1}", type: Enchantment, text: 'Tapped creatures you control have "Sacrifice this creature: Add {B}."'}]
board: {A: {battlefield: [Pit, Llanowar Elves], hand: [Dark Ritual]}}
play: [cast: Dark Ritual]
always: [A.pool == "BBBG"]
---
id: one-source-meets-the-condition-of-another
title: A sacrificed Petal is the seventh card in the graveyard, which wakes a second source
source: rule 601.2g
rules: ["601.2g", "602.5"]
cards: [{name: Barrow, type: Land, text: "{T}: Add {G}. Activate only if there are seven or more cards in your graveyard."}]
board: {A: {battlefield: [Barrow, Lotus Petal], graveyard: [6 Forest], hand: [{card: Grizzly Bears, as: bear}]}}
play: [cast: bear]
always: [bear.zone == "battlefield"]
---
id: fewer-colours-than-the-pool-would-give
title: Swamps can be tapped beside a pool of three colours, to converge for less
source: rule 601.2g
rules: ["601.2g", "601.2h"]
board: {A: {mana: WUB, battlefield: [2 Swamp], hand: [Painful Truths]}}
play: [cast: Painful Truths]
exactly: [{of: '(A.life, count(tapped=True))', are: ["(17, 0)", "(18, 1)", "(19, 2)"]}]
---
id: filtering-for-a-second-colour
title: Three Swamps pay by themselves, or one of them goes through a Prism for another colour
source: rule 601.2g
rules: ["601.2g"]
board: {A: {battlefield: [3 Swamp, {card: Prophetic Prism, as: prism}], hand: [Painful Truths]}}
play: [cast: Painful Truths]
exactly: [{of: "(A.life, prism.tapped)", are: ["(19, False)", "(18, True)"]}]
---
id: mana-with-a-rider-beside-a-full-pool
title: Mana that gives haste may be tapped for although the pool would pay
source: rule 106.6
rules: ["601.2g", "106.6"]
board: {A: {mana: GG, battlefield: [Hall of the Bandit Lord], hand: [{card: Grizzly Bears, as: bear}]}}
play: [cast: bear]
exactly: [{of: '(bear.has("haste"), A.life)', are: ["(False, 20)", "(True, 17)"]}]
---
id: other-spells-take-the-fewest-sources
title: A converge card in hand gives no reason to tap more for another spell
source: rule 601.2g
rules: ["601.2g"]
board: {A: {mana: GG, battlefield: [Swamp], hand: [Grizzly Bears, Painful Truths]}}
play: [cast: Grizzly Bears]
always: [count(tapped=True) == 0]
---
id: named-permanents-pay-before-the-pool
title: The named Forest pays first, and the pool gives only the rest
source: rule 601.2g
rules: ["601.2g", "118.3a"]
for_all: {k: 1..}
board: {A: {mana: {R: k}, battlefield: [2 Forest, {card: Island, as: sea}], hand: [Grizzly Bears, Llanowar Elves]}}
play: [{cast: Grizzly Bears, pay: [Forest, sea]}, {check: [A.mana() == k and sea.tapped]}, cast: Llanowar Elves]
always: [count(tapped=True) == 3]
---
id: pool-makes-up-what-named-permanents-lack
title: With one land named for a cost of two, one mana of either type leaves the pool
source: rule 601.2h
rules: ["601.2h", "118.3a"]
board: {A: {mana: RG, battlefield: [{card: Forest, as: wood}], hand: [Grizzly Bears]}}
play: [{cast: Grizzly Bears, pay: [wood]}]
always: [wood.tapped]
exactly: [{of: A.pool, are: ['"R"', '"G"']}]
---
id: discard-before-or-after-the-sacrifice
title: A creature that watches discards sees the discard only if it is sacrificed second
source: rule 601.2h
rules: ["601.2h"]
cards:
  - {name: Pyre, cost: "{1}", type: Artifact, text: "Sacrifice a creature, Discard a card: Scry 1."}
  - {name: Mourner, cost: "{1}", type: Creature — Spirit, pt: 1/1, text: "Whenever you discard a card, you gain 1 life."}
board: {A: {battlefield: [Pyre, Mourner], hand: [Forest]}}
play: [activate: Pyre]
exactly: [{of: A.life, are: [20, 21]}]
---
id: one-cost-feeds-another
title: The creature that one cost sacrifices is the card that the other exiles
source: rule 601.2h
rules: ["601.2h"]
cards: [{name: Kiln, cost: "{1}", type: Artifact, text: "Exile a creature card from your graveyard, Sacrifice a creature: You gain 1 life."}]
board: {A: {battlefield: [Kiln, {card: Grizzly Bears, as: bear}]}}
play: [activate: Kiln]
always: [bear.zone == "exile" and A.life == 21]
---
id: order-of-costs-sets-last-known-power
title: Death's Shadow is sacrificed before or after the life is paid, with different power
source: rule 601.2h
rules: ["601.2h", "608.2h"]
cards: [{name: Sling, cost: "{1}", type: Artifact, text: "Pay 2 life, Sacrifice a creature: Sling deals damage equal to the sacrificed creature's power to target player."}]
board: {A: {life: 10, battlefield: [Sling, Death's Shadow]}}
play: [{activate: Sling, targets: [B]}]
exactly: [{of: B.life, are: [15, 17]}]
---
id: milling-is-paid-last
title: A card that a cost mills comes too late to be exiled for the same cost
source: rule 601.2h
rules: ["601.2h"]
cards: [{name: Sieve, cost: "{1}", type: Artifact, text: "Mill a card, Exile a card from your graveyard: You gain 1 life."}]
board: {A: {battlefield: [Sieve]}}
play: [{activate: Sieve, illegal: true}]
---
id: random-discard-is-paid-last
title: A card discarded at random comes too late to be exiled for the same cost
source: rule 601.2h
rules: ["601.2h"]
cards: [{name: Lottery, cost: "{1}", type: Artifact, text: "Discard a card at random, Exile a card from your graveyard: You gain 1 life."}]
board: {A: {battlefield: [Lottery], hand: [Forest]}}
play: [{activate: Lottery, illegal: true}]
---
id: larger-x-can-be-cheaper
title: With a discount for large spells, X can be three where it could not be two
source: rule 601.2f
rules: ["601.2b", "601.2f", "202.3e"]
cards: [{name: Lever, cost: "{1}", type: Artifact, text: "Spells you cast with mana value 4 or greater cost {2} less to cast."}]
board: {A: {mana: RR, battlefield: [Lever], hand: [Blaze]}}
play: [{cast: Blaze, targets: [B]}]
exactly: [{of: 20 - B.life, are: [0, 1, 3]}]
---
id: open-multikicker-with-a-target-discount
title: A discount for the target pays for kicks that the pool alone could not
source: rule 601.2f
rules: ["601.2b", "601.2f"]
cards: [{name: Volley, cost: "{R}", type: Instant, text: "Multikicker {1}\nTap target creature. You gain 1 life for each time it was kicked."}]
board: {A: {mana: R, battlefield: [{card: "Killian, Ink Duelist", as: killian}], hand: [Volley]}}
play: [{cast: Volley, targets: [killian]}]
exactly: [{of: A.life, are: [20, 21, 22]}]
---
id: one-kicker-cost-of-two-is-named
title: A step that names one of two kicker costs pays that one, and leaves the other open
source: rule 702.33f
rules: ["702.33f"]
cards:
  - name: Twin Tonic
    cost: "{G}"
    type: Sorcery
    text: "Kicker {R} and/or {W}\nIf this spell was kicked with its {R} kicker, you gain 1 life. If this spell was kicked with its {W} kicker, you gain 2 life."
board: {A: {mana: GRW, hand: [Twin Tonic]}}
play: [{cast: Twin Tonic, using: "kicker {R}"}]
exactly: [{of: A.life, are: [21, 23]}]
---
id: sunburst-sets-the-number-of-modular
title: Arcbound Wanderer gets a counter for each colour, and hands them on
source: rule 702.44c, example
rules: ["702.44c"]
board: {A: {mana: WUBCCC, battlefield: [{card: Ornithopter, as: heir}], hand: [{card: Arcbound Wanderer, as: golem}]}}
play: [cast: golem, {check: [golem.power == 3]}, destroy: golem]
exactly: [{of: heir.power, are: [0, 3]}]
---
id: waterbending-pays-only-its-own-part
title: Creatures pay for the waterbend cost and for none of the mana cost
source: rule 701.67b, example
rules: ["701.67a", "701.67b"]
cards: [{name: Spring Rite, cost: "{1}{U}{U}", type: Sorcery, text: "As an additional cost to cast this spell, waterbend {6}.\nYou gain 1 life."}]
board: {A: {mana: UU, battlefield: [7 Ornithopter], hand: [Spring Rite, Island]}}
play: [{cast: Spring Rite, illegal: true}, land: Island, cast: Spring Rite]
always: ['count(name="Ornithopter", tapped=True) == 6 and A.life == 21']
---
id: expend-counts-the-turns-mana
title: The Boxer's own two mana and three for Divination pass four, once
source: rule 700.14, example
rules: ["700.14"]
board: {A: {mana: UUUGGGG, hand: [{card: Bark-Knuckle Boxer, as: boxer}, Divination, Llanowar Elves]}}
play: [cast: boxer, {check: [boxer.triggered == 0]}, cast: Divination, {check: [boxer.triggered == 1]}, cast: Llanowar Elves]
always: [boxer.triggered == 1 and boxer.has("indestructible")]
---
id: loyalty-costs-are-combined
title: With Carth, a plus one adds two, and three loyalty pays for a minus four
source: rule 606.5, example
rules: ["606.4", "606.5", "606.6", "107.7"]
cards: [{name: Wayfarer, cost: "{3}", type: Planeswalker — Jace, loyalty: 3, text: "+1: You gain 1 life.\n−4: You gain 4 life.\n−5: You gain 5 life."}]
board: {A: {battlefield: [Carth the Lion, {card: Wayfarer, as: walker}], library: []}}
play: [activate: walker]
exactly: [{of: '(A.life, walker.counters("loyalty"))', are: ["(21, 5)", "(24, 0)"]}]
---
id: replaced-payment-is-still-paid
title: Psychic Vortex stays though the draw that pays for it is skipped
source: rule 118.11, example
rules: ["118.11"]
step: end
active: B
board: {A: {battlefield: [{card: Psychic Vortex, as: vortex}, Obstinate Familiar]}}
play: [advance: upkeep]
exactly: [{of: '(vortex.zone, count(zone="hand", owner=A))', are: ['("battlefield", 0)', '("battlefield", 1)', '("graveyard", 0)']}]
---
id: if-you-do-asks-only-whether-it-was-chosen
title: The creature goes to the opponent, and the one that offered it still returns to hand
source: rule 118.12, example 2
rules: ["118.12"]
cards: [{name: Husk, cost: "{2}", type: Creature — Shapeshifter, pt: 1/1, text: "Morph {0}\nWhen Husk is turned face up, you may put a Bear card from your hand onto the battlefield. If you do, return Husk to its owner's hand."}]
board:
  A: {battlefield: [{card: Husk, as: husk, face_down: morph}], hand: [{card: Grizzly Bears, as: bear}]}
  B: {mana: UUUUUU, hand: [Gather Specimens]}
play: [cast: Gather Specimens, turn_face_up: husk]
exactly: [{of: "(husk.zone, bear.controller)", are: ['("hand", B)', '("battlefield", None)']}]
---
id: leave-to-spend-must-outlast-the-mana-abilities
title: A permanent that lets mana be any colour is no help once it is sacrificed for that mana
source: rule 601.2g
rules: ["601.2g", "609.4b"]
cards: [{name: Lens, cost: "{1}", type: Artifact, text: "Players may spend mana as though it were mana of any type.\nSacrifice Lens: Add {C}."}]
board: {A: {battlefield: [Lens], hand: [Shock]}}
play: [{cast: Shock, illegal: true}]
---
id: named-permanents-beside-a-pool-of-any-size
title: The named Sol Ring pays its share of any X before the pool does
source: rule 601.2g
rules: ["601.2g", "118.3a"]
for_all: {k: 2..}
board: {A: {mana: {R: k}, battlefield: [{card: Sol Ring, as: ring}], hand: [Blaze]}}
play: [{cast: Blaze, x: k, targets: [B], pay: [ring]}]
always: [B.life == 20 - k and A.mana("R") == 1 and A.mana("C") == 0]
