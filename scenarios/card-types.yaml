# What each card type and supertype brings with it (205, 208, 300-308)

id: artifact-land-is-not-cast
title: An artifact land is played and never cast, and dies to artifact removal
source: rule 300.2a
rules: ["300.2a", "305.9", "300.2"]
board:
  A: {mana: RRRR, hand: [{card: Seat of the Synod, as: seat}, Shatter]}
play: [{cast: seat, illegal: true}, {land: seat}, {cast: Shatter, targets: [seat]}]
always:
  - seat.zone == "graveyard"
---
id: kindred-cards-follow-their-other-type
title: A kindred instant is cast at instant speed, a kindred enchantment is not, and both have creature types
source: rule 300.2b
rules: ["300.2b", "308.1", "308.2"]
board:
  B: {mana: RBB, hand: [{card: Tarfire, as: fire}, {card: Bitterblossom, as: blossom}]}
play: [{cast: blossom, illegal: true}, {cast: fire, targets: [A]}]
always:
  - A.life == 18
  - fire.is_a("goblin") and blossom.is_a("faerie") and not blossom.is_a("creature")
---
id: permanent-spells-wait-for-an-empty-stack
title: Artifacts, enchantments, planeswalkers and sorceries cannot be cast in response, and an instant can
source: rule 301.1
rules: ["301.1", "303.1", "306.1", "307.1", "304.1"]
board:
  A: {mana: RRUUUUWWWW, hand: [2 Shock, Ornithopter, Glorious Anthem, Jace Beleren, Divination]}
play:
  - {cast: Shock, targets: [B], hold: true}
  - {cast: Ornithopter, illegal: true}
  - {cast: Glorious Anthem, illegal: true}
  - {cast: Jace Beleren, illegal: true}
  - {cast: Divination, illegal: true}
  - {cast: Shock, targets: [B]}
always:
  - B.life == 16
---
id: where-resolving-spells-go
title: Permanent spells enter under their controller, and instants and sorceries go to the graveyard
source: rule 301.2
rules: ["301.2", "302.2", "303.2", "306.2", "304.2", "307.2"]
board:
  A: {mana: {R: 1, G: 9, W: 9, U: 12}, hand: [{card: Ornithopter, as: a}, {card: Grizzly Bears, as: b}, {card: Glorious Anthem, as: e}, {card: Jace Beleren, as: j}, {card: Shock, as: i}, {card: Divination, as: s}]}
play: [{cast: i, targets: [B]}, {cast: a}, {cast: b}, {cast: e}, {cast: j}, {cast: s}]
always:
  - all(each.zone == "battlefield" and each.controller == A for each in [a, b, e, j])
  - i.zone == s.zone == "graveyard" and B.life == 18 and count(zone="hand", owner=A) == 2
---
id: instants-and-sorceries-do-not-enter
title: An instant and a sorcery that would be put onto the battlefield stay where they are
source: rule 304.4
rules: ["304.4", "307.4"]
board:
  A: {graveyard: [{card: Shock, as: shock}], hand: [{card: Divination, as: draw}]}
play: [{enter: [shock, draw]}]
always:
  - shock.zone == "graveyard" and draw.zone == "hand" and not shock.new_object
---
id: a-coloured-artifact
title: An artifact with coloured mana in its cost has that colour, and protection from it applies
source: rule 301.4
rules: ["301.4"]
board:
  A: {battlefield: [{card: Tidehollow Strix, as: strix}]}
  B: {mana: BB, hand: [Doom Blade]}
play: [{cast: Doom Blade, targets: [strix], illegal: true}]
always:
  - strix.colors == "UB" and strix.is_a("artifact")
---
id: subtypes-of-noncreature-cards
title: Artifact, enchantment, spell and planeswalker types are read from the type line
source: rule 301.3
rules: ["301.3", "303.3", "304.3", "306.3", "307.3", "205.3g", "205.3h", "205.3j", "205.3k", "205.3a"]
board:
  A: {graveyard: [{card: Bonesplitter, as: a}, {card: Honden of Cleansing Fire, as: e}, {card: Glacial Ray, as: i}, {card: Lava Spike, as: s}, {card: Jace Beleren, as: j}]}
always:
  - a.is_a("equipment") and e.is_a("shrine") and i.is_a("arcane") and s.is_a("arcane") and j.is_a("jace")
---
id: vehicle-size-by-zone
title: A Vehicle has a size in the graveyard, none on the battlefield, and its own again once crewed
source: rule 208.3
rules: ["208.3", "301.7", "301.7a", "301.7b", "302.4"]
board:
  A: {mana: B, battlefield: [{card: Renegade Freighter, as: train}, {card: Hill Giant, as: giant}]}
play: [{check: [train.power == None]}, {activate: train}, {check: [train.power == 4]}, {destroy: train}]
always:
  - train.power == 4
---
id: a-creature-with-no-size-is-0-0
title: An artifact that becomes a creature with no size given dies
source: rule 208.5
rules: ["208.5"]
cards:
  - {name: Wake, cost: "{U}", type: Instant, text: Target artifact becomes an artifact creature until end of turn.}
board:
  A: {mana: U, battlefield: [{card: Sol Ring, as: ring}], hand: [Wake]}
play: [{cast: Wake, targets: [ring]}]
always:
  - ring.zone == "graveyard"
---
id: power-deals-and-toughness-takes
title: A creature deals its power in combat and survives less than its toughness, until more is marked
source: rule 208.1
rules: ["208.1", "302.4a", "302.4b", "302.4c", "302.5", "302.7"]
board:
  A: {battlefield: [Mountain, {card: Grizzly Bears, as: bear}, Glorious Anthem], hand: [Shock]}
  B: {battlefield: [{card: Giant Spider, as: spider}]}
play:
  - {attack: [[bear, B]]}
  - {block: [[spider, bear]]}
  - {advance: main2}
  - {check: [spider.damage == 3 and bear.damage == 2]}
  - {cast: Shock, targets: [spider]}
  - {advance: upkeep}
always:
  - spider.zone == "graveyard" and bear.zone == "battlefield" and bear.damage == 0
---
id: a-second-land-needs-a-second-play
title: Two lands may be played with Exploration, and no third even after another Exploration replaces it
source: rule 305.2a
rules: ["305.2a", "305.2b"]
board:
  A: {battlefield: [{card: Exploration, as: one}], hand: [3 Forest, {card: Exploration, as: two}]}
play: [{land: Forest}, {land: Forest}, {destroy: one}, {enter: two}, {land: Forest, illegal: true}]
always:
  - count(name="Forest") == 2
---
id: no-land-on-another-turn
title: An effect that lets a player play a card does not let them play a land on another player's turn
source: rule 305.3
rules: ["305.3"]
cards:
  - {name: Glimpse, cost: "{U}", type: Instant, text: Exile the top card of your library. You may play the exiled card without paying its mana cost.}
board:
  B: {mana: U, hand: [Glimpse], library: [{card: Forest, as: land}]}
play: [{cast: Glimpse}]
always:
  - land.zone == "exile"
---
id: a-basic-land-type-is-not-basic
title: Blood Moon changes a dual land with basic land types and spares a snow basic
source: rule 305.8
rules: ["305.8", "205.4c", "205.4a", "205.4g"]
board:
  A: {battlefield: [Blood Moon, {card: Tundra, as: dual}, {card: Snow-Covered Island, as: snow}]}
always:
  - dual.could_produce == "R" and snow.could_produce == "U" and snow.is_a("snow") and not dual.is_a("basic")
---
id: no-subtype-without-its-type
title: A land that is no creature cannot be made a Goblin
source: rule 205.3d
rules: ["205.3d"]
cards:
  - {name: Mob, cost: "{R}", type: Enchantment, text: Permanents you control are Goblins in addition to their other types.}
board:
  A: {battlefield: [Mob, {card: Forest, as: land}, {card: Grizzly Bears, as: bear}]}
always:
  - bear.is_a("goblin") and not land.is_a("goblin")
---
id: two-jaces-with-different-names
title: Two planeswalkers of one type stay, and two of one name do not
source: rule 306.4
rules: ["306.4", "205.4d"]
board:
  A: {battlefield: [Jace Beleren, "Jace, Memory Adept"], hand: [{card: Jace Beleren, as: late}]}
play: [{check: [count() == 2]}, {enter: late}]
always:
  - count(name="Jace Beleren") == 1 and count() == 2
---
id: a-planeswalker-is-worn-down
title: Combat damage takes loyalty counters from a planeswalker, which goes once it has none
source: rule 306.5c
rules: ["306.5c", "306.6", "306.8", "306.9", "209.1"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, Mountain], hand: [Shock]}
  B: {hand: [{card: Jace Beleren, as: jace}]}
play:
  - {enter: jace}
  - {attack: [[bear, jace]]}
  - {advance: main2}
  - {check: [jace.counters("loyalty") == 1]}
  - {cast: Shock, targets: [jace]}
always:
  - jace.zone == "graveyard" and B.life == 20
---
id: one-loyalty-ability-even-as-a-copy
title: A permanent that used a loyalty ability cannot use another after becoming a different planeswalker
source: rule 306.5d
rules: ["306.5d", "209.2"]
cards:
  - {name: Guise, cost: "{U}", type: Instant, text: Target permanent becomes a copy of another target permanent.}
board:
  A: {mana: U, battlefield: [{card: Jace Beleren, as: jace}], hand: [Guise]}
  B: {battlefield: [{card: Garruk Wildspeaker, as: garruk}]}
play:
  - {activate: jace, ability: 1}
  - {cast: Guise, targets: [jace, garruk]}
  - {activate: jace, ability: 2, illegal: true}
always:
  - jace.name == "Garruk Wildspeaker" and jace.counters("loyalty") == 5
---
id: sorcery-timing-needs-no-sorcery
title: A player who cannot cast spells can still equip, and use an ability that is timed as an instant
source: rule 307.5
rules: ["307.5", "304.5"]
board:
  A: {mana: C, battlefield: [{card: Bonesplitter, as: axe}, {card: Grizzly Bears, as: bear}, Lion's Eye Diamond]}
  B: {mana: W, hand: [Silence]}
play: [{cast: Silence}, {activate: axe, targets: [bear]}, {activate: Lion's Eye Diamond}]
always:
  - axe.attached_to == bear and A.mana() == 3
---
id: a-legendary-sorcery-needs-a-legend
title: A legendary sorcery cannot be cast until its player controls a legendary creature
source: rule 205.4e
rules: ["205.4e"]
board:
  A: {mana: WWWWW, hand: [Urza's Ruinous Blast, {card: "Isamaru, Hound of Konda", as: dog}]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}]}
play: [{cast: Urza's Ruinous Blast, illegal: true}, {enter: dog}, {cast: Urza's Ruinous Blast}]
always:
  - bear.zone == "exile"
---
id: the-newer-world-stays
title: A world enchantment puts an older one away
source: rule 205.4f
rules: ["205.4f"]
board:
  A: {battlefield: [{card: Concordant Crossroads, as: old}]}
  B: {hand: [{card: Living Plane, as: new}]}
play: [{enter: new}]
always:
  - old.zone == "graveyard" and new.zone == "battlefield"
---
id: tokens-and-copies-have-types
title: A creature token can be hit as a creature, and a copy of an instant countered as one
source: rule 205.2c
rules: ["205.2c", "200.3"]
board:
  A: {mana: {W: 2, U: 5}, hand: [Raise the Alarm, Twincast, Dispel]}
play:
  - {cast: Raise the Alarm, hold: true}
  - {cast: Twincast, hold: true}
  - {resolve: 1}
  - {cast: Dispel, hold: true}
  - {resolve: all}
always:
  - count(type="creature", token=True) == 2
possible: [count(zone="graveyard") == 3]
---
id: a-colour-indicator
title: Dryad Arbor is green with no mana cost, and so is a copy of it
source: rule 204.2
rules: ["204.2", "707.2a"]
board:
  A: {battlefield: [{card: Dryad Arbor, as: arbor}], hand: [{card: Clone, as: clone}]}
play: [{enter: clone}]
always:
  - arbor.colors == "G"
  - clone.zone == "graveyard" or clone.colors == "G"
possible: [clone.zone == "battlefield"]
---
id: italic-words-do-nothing
title: Reminder text and an ability word add nothing to the ability beside them
source: rule 207.2
rules: ["207.2", "207.2a", "207.2c", "207.2d", "207.1"]
cards:
  - {name: Scout, cost: "{G}", type: Creature — Elf, pt: 1/1, text: "Landfall — Whenever a land you control enters, you gain 1 life. (It has flying.)\nQuiet Step — Whenever you play a land, you gain 2 life."}
board:
  A: {battlefield: [{card: Scout, as: scout}], hand: [Forest]}
play: [{land: Forest}]
always:
  - A.life == 23 and not scout.has("flying")
---
id: a-star-with-no-ability
title: Tarmogoyf counts types in every zone, and is 0/1 once it has lost its ability
source: rule 208.2
rules: ["208.2", "208.2a", "613.4a"]
board:
  A: {battlefield: [{card: Tarmogoyf, as: goyf}], graveyard: [Tarfire], hand: [{card: Tarmogoyf, as: held}, {card: Dress Down, as: down}]}
play: [{check: [goyf.power == 2]}, {enter: down}]
always:
  - '(goyf.power, goyf.toughness, held.toughness) == (0, 1, 3)'
---
id: no-loyalty-without-abilities
title: A planeswalker that enters as a creature with no abilities gets no loyalty, while another does
source: rule 306.5b
rules: ["306.5b"]
board:
  A: {battlefield: [Humility], hand: [{card: Gideon Blackblade, as: gideon}, {card: Jace Beleren, as: jace}]}
play: [{enter: gideon}, {enter: jace}]
always:
  - gideon.zone == "graveyard" and jace.counters("loyalty") == 3
---
id: kindred-alone-is-no-permanent
title: A card whose only type is kindred stays off the battlefield
source: rule 110.4
rules: ["110.4"]
cards: [{name: Elf Lore, cost: "{1}", type: Kindred — Elf}]
board: {A: {hand: [{card: Elf Lore, as: lore}]}}
play: [{enter: lore}]
always: [lore.zone == "hand"]
