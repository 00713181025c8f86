# Keyword actions on libraries (701)

id: mill-as-many-as-there-are
title: A short library is milled whole, but milling more cannot be chosen
source: rule 701.17b
rules: ["701.17b", "701.17a"]
cards:
  - {name: Deep Dredge, cost: "{B}", type: Sorcery, text: "You may mill three cards. If you do, you gain 5 life."}
board:
  A: {mana: UB, hand: [Deep Dredge, Tome Scour], library: [2 Island]}
play: [{cast: Deep Dredge}, {check: ['count(zone="library", owner=A) == 2']}, {cast: Tome Scour, targets: [A]}]
always: [A.life == 20, 'count(zone="library", owner=A) == 0', A.in_game]
---
id: milled-card-is-found-in-exile
title: A milled card can be taken from exile, if that is where it went
source: rule 701.17c
rules: ["701.17c"]
board:
  A: {hand: [Airlift Chaplain], battlefield: [Rest in Peace], library: [{card: Plains, as: p}, 2 Island]}
play: [{enter: Airlift Chaplain}]
exactly: [{of: p.zone, are: ['"hand"', '"exile"']}]
---
id: revealing-moves-nothing
title: A card revealed for a cost stays in the hand
source: rule 701.20b
rules: ["701.20b"]
board:
  A: {mana: UC, hand: [Silvergill Adept, {card: Coral Merfolk, as: m}]}
play: [{cast: Silvergill Adept}]
always: [m.zone == "hand", not m.new_object]
---
id: looking-moves-nothing
title: Cards that are looked at stay in the hand, and are not shown afterwards
source: rule 701.20e
rules: ["701.20e"]
board:
  A: {mana: U, hand: [Peek]}
  B: {hand: [{card: Shock, as: s}]}
play: [{cast: Peek, targets: [B]}]
always: [s.zone == "hand", not s.new_object, not s.visible_to(A)]
---
id: scry-top-or-bottom
title: After a scry of two, any of the top three cards may be drawn
source: rule 701.22a
rules: ["701.22a"]
board:
  A: {mana: U, hand: [Preordain], library: [{card: Forest, as: f}, {card: Island, as: i}, {card: Swamp, as: s}, {card: Plains, as: p}]}
play: [{cast: Preordain}]
possible: [f.zone == "hand", i.zone == "hand", s.zone == "hand"]
never: [p.zone == "hand"]
---
id: scry-nothing-and-scry-no-cards
title: Scrying for none is no event, but scrying an empty library is one
source: rule 701.22b
rules: ["701.22b", "701.22d"]
cards:
  - {name: Squint, cost: "{X}", type: Sorcery, text: "Scry X."}
board:
  A: {mana: C, hand: [2 Squint], library: [], battlefield: [{card: Chance-Met Elves, as: e}]}
play: [{cast: Squint, x: 0}, {check: [e.counters("+1/+1") == 0]}, {cast: Squint, x: 1}]
always: [e.counters("+1/+1") == 1]
---
id: everyone-scries
title: Players who scry together each decide for their own library
source: rule 701.22c
rules: ["701.22c"]
cards:
  - {name: Shared Omen, cost: "{U}", type: Sorcery, text: "Each player scries 1. Each player draws a card."}
board:
  A: {mana: U, hand: [Shared Omen], library: [{card: Forest, as: f}, Island]}
  B: {library: [{card: Swamp, as: s}, Island]}
play: [{cast: Shared Omen}]
exactly: [{of: '(f.zone == "hand", s.zone == "hand")', are: ["(True, True)", "(True, False)", "(False, True)", "(False, False)"]}]
---
id: surveil-any-number
title: Surveil puts any of the top cards into the graveyard
source: rule 701.25a
rules: ["701.25a"]
cards:
  - {name: Spy, cost: "{U}", type: Sorcery, text: "Surveil 2."}
board:
  A: {mana: U, hand: [Spy], library: [Forest, Island, {card: Swamp, as: s}]}
play: [{cast: Spy}]
exactly: [{of: 'count(zone="library", owner=A)', are: [1, 2, 3]}]
always: [s.zone == "library"]
---
id: surveil-nothing-and-surveil-no-cards
title: Surveilling none is no event, but surveilling an empty library is one
source: rule 701.25c
rules: ["701.25c", "701.25d"]
cards:
  - {name: Spy, cost: "{X}", type: Sorcery, text: "Surveil X."}
board:
  A: {mana: C, hand: [2 Spy], library: [], battlefield: [{card: Dimir Spybug, as: bug}]}
play: [{cast: Spy, x: 0}, {check: [bug.power == 1]}, {cast: Spy, x: 1}]
always: [bug.power == 2]
---
id: search-for-any-card-must-find
title: A search for just a card cannot fail
source: rule 701.23d
rules: ["701.23d", "701.23a"]
board:
  A: {mana: BC, hand: [Demonic Tutor], library: [{card: Forest, as: f}, {card: Shock, as: s}]}
play: [{cast: Demonic Tutor}]
exactly: [{of: "(f.zone, s.zone)", are: ['("hand", "library")', '("library", "hand")']}]
---
id: found-card-is-not-shown
title: A card that is found and not revealed stays hidden
source: rule 701.23e
rules: ["701.23e"]
board:
  A: {mana: BC, hand: [Demonic Tutor], library: [{card: Shock, as: s}]}
play: [{cast: Demonic Tutor}]
always: [s.zone == "hand", not s.visible_to(B)]
---
id: search-though-nothing-can-enter
title: A player may search and shuffle though what is found cannot enter
source: rule 701.23g
rules: ["701.23g"]
cards:
  - {name: Muster, cost: "{G}", type: Sorcery, text: "You may search your library for a Bear card, put it onto the battlefield, then shuffle."}
board:
  A: {mana: G, hand: [Muster], library: [Grizzly Bears]}
  B: {battlefield: [Grafdigger's Cage, {card: Cosi's Trickster, as: c}]}
play: [{cast: Muster}]
exactly: [{of: c.power, are: [1, 2]}]
---
id: everyone-searches
title: Players who search together each find their own cards
source: rule 701.23i
rules: ["701.23i"]
board:
  A: {battlefield: [Veteran Explorer], library: [Forest]}
  B: {library: [2 Island]}
play: [{destroy: Veteran Explorer}]
exactly: [{of: count(controller=A), are: [0, 1]}, {of: count(controller=B), are: [0, 1, 2]}]
---
id: found-card-stays-out-of-the-shuffle
title: A card found for the top stays there, and the rest are in any order
source: rule 701.24b
rules: ["701.24b", "701.24a"]
board:
  A: {mana: B, hand: [Vampiric Tutor], library: [{card: Forest, as: f}, {card: Island, as: i}, {card: Swamp, as: s}]}
  B: {battlefield: [{card: Cosi's Trickster, as: c}]}
play: [{cast: Vampiric Tutor}, {draw: A, amount: 2}]
possible: [f.zone == "library", c.power == 2]
---
id: empty-library-is-shuffled
title: Shuffling an empty library triggers what watches for shuffles
source: rule 701.24e
rules: ["701.24e"]
board:
  A: {mana: BC, hand: [Demonic Tutor], library: []}
  B: {battlefield: [{card: Cosi's Trickster, as: c}]}
play: [{cast: Demonic Tutor}]
exactly: [{of: c.power, are: [1, 2]}]
---
id: two-shuffles-at-once
title: Two Colossi that are shuffled in together are two shuffles
source: rule 701.24f
rules: ["701.24f"]
board:
  A: {battlefield: [{card: Darksteel Colossus, as: a}, {card: Darksteel Colossus, as: b}]}
  B: {battlefield: [{card: Cosi's Trickster, as: c}]}
play: [{sacrifice: [a, b]}]
always: [c.triggered == 2]
---
id: shuffled-though-the-card-is-gone
title: The library is shuffled though the creature that died has been exiled meanwhile
source: rule 701.24c
rules: ["701.24c"]
cards:
  - {name: Compost Heap, cost: "{G}", type: Enchantment, text: "Whenever a Bear dies, shuffle it into its owner's library."}
board:
  A: {battlefield: [Compost Heap, {card: Grizzly Bears, as: b}]}
  B: {battlefield: [{card: Cosi's Trickster, as: c}]}
play: [{destroy: b, hold: true}, {exile: b}]
always: [c.triggered == 1]
---
id: clash-is-won-by-more
title: A tie wins no clash, and the player picks whom to clash with
source: rule 701.30d
rules: ["701.30d", "701.30b"]
players: [A, B, C]
board:
  A: {hand: [{card: Adder-Staff Boggart, as: b}], library: [Grizzly Bears]}
  B: {library: [Counterspell]}
  C: {library: [Shock]}
play: [{enter: b}]
exactly: [{of: b.power, are: [2, 3]}]
---
id: clashing-cards-may-go-under
title: Each clashing player may put their card on the bottom, and the result stands
source: rule 701.30a
rules: ["701.30a", "701.30c"]
board:
  A: {hand: [{card: Adder-Staff Boggart, as: b}], library: [{card: Hill Giant, as: g}, Forest]}
  B: {library: [{card: Shock, as: s}, Craw Wurm]}
play: [{enter: b}, {draw: A}, {draw: B}]
always: [b.power == 3]
exactly: [{of: '(g.zone == "hand", s.zone == "hand")', are: ["(True, True)", "(True, False)", "(False, True)", "(False, False)"]}]
---
id: discover-casts-or-keeps
title: A discovered card is cast or kept, and what was passed over goes under
source: rule 701.57a
rules: ["701.57a"]
cards:
  - {name: Unearth Relic, cost: "{R}", type: Sorcery, text: "Discover 2."}
board:
  A: {mana: R, hand: [Unearth Relic], library: [{card: Hill Giant, as: g}, Forest, {card: Grizzly Bears, as: b}, {card: Island, as: i}]}
play: [{cast: Unearth Relic}, {draw: A}]
always: [g.zone == "library", i.zone == "hand"]
exactly: [{of: b.zone, are: ['"hand"', '"battlefield"']}]
---
id: manifest-dread-takes-one-of-two
title: One of the top two cards is manifested and the other is put into the graveyard
source: rule 701.62a
rules: ["701.62a"]
board:
  A: {mana: GC, hand: [Manifest Dread], library: [{card: Shock, as: s}, {card: Forest, as: f}, Island]}
play: [{cast: Manifest Dread}]
exactly: [{of: "(s.zone, f.zone)", are: ['("battlefield", "graveyard")', '("graveyard", "battlefield")']}]
---
id: revealed-card-is-revealed-again
title: A card in a revealed hand can still be revealed to pay a cost
source: rule 701.20c, example
rules: ["701.20c"]
board:
  A: {mana: UC, hand: [{card: Silvergill Adept, as: a}, {card: Coral Merfolk, as: m}]}
  B: {battlefield: [Telepathy], hand: [{card: Shock, as: s}]}
play: [{check: [m.visible_to(B), not s.visible_to(A)]}, {cast: a}]
always: [a.zone == "battlefield"]
---
id: revealed-until-the-spell-resolves
title: A card revealed for a cost is on view while the spell is on the stack
source: rule 701.20a
rules: ["701.20a"]
board:
  A: {mana: UC, hand: [Silvergill Adept, {card: Coral Merfolk, as: m}]}
play: [{cast: Silvergill Adept, hold: true}, {check: [m.visible_to(B)]}, {resolve: all}]
always: [not m.visible_to(B)]
---
id: searching-the-top-shuffles-it-all
title: Under Aven Mindcensor only four cards are searched, but the whole library is shuffled
source: rule 701.23f, example
rules: ["701.23f"]
board:
  A: {battlefield: [Veteran Explorer], library: [{card: Forest, as: near}, 3 Shock, {card: Island, as: far}, {card: Opt, as: last}]}
  B: {battlefield: [Aven Mindcensor], library: []}
play: [{destroy: Veteran Explorer}, {draw: A}]
possible: [near.zone == "battlefield", last.zone == "hand"]
never: [far.zone == "battlefield"]
---
id: searching-the-top-is-searching
title: A search of the top cards triggers what watches for a search
source: rule 701.23f
rules: ["701.23f"]
board:
  A: {mana: BC, hand: [Demonic Tutor], library: [4 Island, {card: Shock, as: far}]}
  B: {battlefield: [Aven Mindcensor, Archivist of Oghma]}
play: [{cast: Demonic Tutor}]
always: [B.life == 21, far.zone == "library"]
---
id: two-searches-are-one
title: Searching twice before one shuffle is one search
source: rule 701.23h
rules: ["701.23h"]
cards:
  - {name: Double Errand, cost: "{G}", type: Sorcery, text: "Search your library for a Forest card and exile it. Search your library for an Island card and exile it. Shuffle."}
board:
  A: {mana: G, hand: [Double Errand], library: [Forest, Island]}
  B: {battlefield: [Archivist of Oghma]}
play: [{cast: Double Errand}]
always: [B.life == 21]
---
id: search-for-an-undefined-name
title: Against an empty hand Lobotomy finds nothing, but the library is still shuffled
source: rule 701.23c, example
rules: ["701.23c"]
board:
  A: {mana: UBCC, hand: [Lobotomy], battlefield: [{card: Cosi's Trickster, as: c}]}
  B: {graveyard: [Shock], library: [Shock, Opt]}
play: [{cast: Lobotomy, targets: [B]}]
always: ['count(zone="exile") == 0', c.triggered == 1]
---
id: search-for-the-chosen-name
title: Lobotomy passes over a basic land, and must find the copy in the graveyard
source: rule 701.23b
rules: ["701.23b"]
board:
  A: {mana: UBCC, hand: [Lobotomy]}
  B: {hand: [{card: Island, as: i}, Shock], graveyard: [{card: Shock, as: g}], library: [Shock, Opt]}
play: [{cast: Lobotomy, targets: [B]}]
always: [g.zone == "exile", i.zone == "hand"]
exactly: [{of: 'count(zone="exile")', are: [1, 2, 3]}]
---
id: discarded-into-the-library
title: Library of Leng lets a discarded card go on top of the library
source: rule 701.9a
rules: ["701.9a"]
board:
  A: {mana: BCC, hand: [Mind Rot, {card: Shock, as: s}], battlefield: [Library of Leng]}
play: [{cast: Mind Rot, targets: [A]}]
exactly: [{of: s.zone, are: ['"library"', '"graveyard"']}]
