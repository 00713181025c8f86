# Zones, and what outlasts a change of zone (400-408)

id: r7602-wheel-of-sun-and-moon
title: The Wheel's player orders cards put under
source: Wheel of Sun and Moon ruling of 2008-05-01
rules: ["401.4"]
board:
  A: {battlefield: [{card: Wheel of Sun and Moon, attached: A}], library: [{card: Forest, as: f}, {card: Island, as: i}]}
play: [{mill: A, amount: 2}, {draw: A}]
exactly:
  - of: f.zone
    are: ['"hand"', '"library"']
---
id: milled-card-is-shuffled-back
title: A milled Darksteel Colossus shuffles the library
source: rule 614.6
rules: ["614.6", "614.1a"]
board:
  A: {library: [{card: Darksteel Colossus, as: big}, {card: Forest, as: land}]}
play: [{mill: A, amount: 1}, {draw: A}]
exactly:
  - of: (big.zone, land.zone)
    are: ['("hand", "library")', '("library", "hand")']
---
id: cards-go-to-their-owner
title: A borrowed creature goes to its owner's hand
source: rule 400.1
rules: ["400.1", "400.3", "402.1"]
board:
  A: {battlefield: [{card: Hill Giant, as: giant, owner: B}]}
play: [{bounce: giant}]
always:
  - count(zone="hand", owner=B) == 1 and count(zone="hand", owner=A) == 0
---
id: hidden-and-public-zones
title: An opponent sees a graveyard and an exiled card, and neither a hand nor a library
source: rule 400.2
rules: ["400.2", "401.2", "402.3", "404.2", "406.3"]
board:
  A: {hand: [{card: Forest, as: held}], library: [{card: Island, as: top}], graveyard: [{card: Swamp, as: dead}], exile: [{card: Plains, as: out}]}
always:
  - dead.visible_to(B) and out.visible_to(B) and held.visible_to(A)
  - not (held.visible_to(B) or top.visible_to(A) or top.visible_to(B))
---
id: library-keeps-its-order
title: Looking at a card leaves it on top
source: rule 400.5
rules: ["400.5", "401.2"]
board:
  A: {battlefield: [{card: Mishra's Bauble, as: bauble}], library: [{card: Island, as: top}, 3 Forest]}
play: [{activate: bauble, targets: [A]}, {draw: A}]
always:
  - top.zone == "hand"
---
id: prevention-follows-the-spell
title: A Circle that named a creature spell stops the creature's damage
source: rule 400.7c
rules: ["400.7c"]
board:
  A: {mana: RRR, hand: [{card: Ball Lightning, as: ball}]}
  B: {mana: C, battlefield: [{card: "Circle of Protection: Red", as: circle}]}
play: [{cast: ball, hold: true}, {activate: circle}, {attack: [[ball, B]]}, {advance: main2}]
always:
  - B.life == 20
---
id: permanent-knows-what-was-paid
title: A creature knows that its spell was kicked, until it is flickered
source: rule 400.7d
rules: ["400.7d", "403.4"]
board:
  A: {mana: WGGCCCCCC, hand: [{card: Baloth Gorger, as: beast}, Cloudshift]}
play: [{cast: beast, using: kicker}, {check: beast.power == 7}, {cast: Cloudshift}]
always:
  - beast.power == 4
---
id: granted-flashback-follows-the-card
title: A card given flashback is exiled after it is cast that way
source: rule 400.7g
rules: ["400.7g"]
board:
  A: {mana: R, hand: [{card: Snapcaster Mage, as: mage}], graveyard: [{card: Shock, as: shock}]}
play: [{enter: mage}, {cast: shock, targets: [B]}]
always:
  - shock.zone == "exile" and B.life == 18
---
id: permission-finds-the-spell
title: Kess exiles the spell that she let be cast
source: rule 400.7h
rules: ["400.7h"]
board:
  A: {mana: R, battlefield: ["Kess, Dissident Mage"], graveyard: [{card: Shock, as: shock}]}
play: [{cast: shock, targets: [B]}]
always:
  - shock.zone == "exile"
---
id: effect-finds-what-it-moved
title: Cloudshift finds the card that it exiled
source: rule 400.7j
rules: ["400.7j", "406.1", "406.2"]
board:
  A: {mana: W, hand: [Cloudshift], battlefield: [{card: Hill Giant, as: giant}]}
play: [{cast: Cloudshift}]
always:
  - giant.zone == "battlefield" and giant.new_object
---
id: madness-card-is-found-in-the-graveyard
title: A trigger on a discard finds the madness card that was not cast
source: rule 400.7k
rules: ["400.7k"]
board:
  A: {battlefield: [Necropotence, {card: Putrid Imp, as: imp}], hand: [{card: Fiery Temper, as: it}]}
play: [{activate: imp}]
exactly:
  - of: it.zone
    are: ['"exile"', '"graveyard"']
---
id: exiled-again-is-a-new-object
title: A card that is exiled anew does not return with its jailer's leaving
source: rule 400.8
rules: ["400.8", "406.7"]
board:
  A: {hand: [{card: Banisher Priest, as: priest}]}
  B: {battlefield: [{card: Hill Giant, as: giant}]}
play: [{enter: priest}, {exile: giant}, {destroy: priest}]
always:
  - giant.zone == "exile"
---
id: a-zone-means-its-cards
title: Timetwister shuffles in every card of a hand and a graveyard
source: rule 400.12
rules: ["400.12"]
board:
  A: {mana: UCC, hand: [Timetwister, 3 Forest], graveyard: [4 Forest], library: []}
play: [{cast: Timetwister}]
always:
  - count(zone="hand", owner=A) == 7 and A.in_game
---
id: too-deep-is-the-bottom
title: Second from the top of an empty library is its only card
source: rule 401.7
rules: ["401.7"]
board:
  A: {mana: W, hand: [Oust]}
  B: {battlefield: [{card: Hill Giant, as: giant}], library: []}
play: [{cast: Oust}, {draw: B}]
always:
  - giant.zone == "hand"
---
id: top-card-is-revealed
title: Goblin Spy shows whichever card is on top
source: rule 401.5
rules: ["401.5"]
board:
  A: {battlefield: [Goblin Spy], library: [Forest, {card: Island, as: next}, {card: Swamp, as: last}]}
play: [{check: not next.visible_to(B)}, {draw: A}]
always:
  - next.visible_to(B) and not last.visible_to(B)
---
id: hand-size-is-checked-in-cleanup
title: Nine cards are held until the cleanup step
source: rule 402.2
rules: ["402.2"]
board:
  A: {hand: [9 Forest]}
play: [{advance: end}, {check: 'count(zone="hand", owner=A) == 9'}, {advance: {turn: 2, step: upkeep}}]
always:
  - count(zone="hand", owner=A) == 7
---
id: only-the-battlefield-unless-said
title: An anthem and a sweeper leave creature cards alone
source: rule 403.2
rules: ["403.2"]
board:
  A: {mana: WWCC, battlefield: [Glorious Anthem], hand: [Wrath of God, {card: Hill Giant, as: held}]}
play: [{cast: Wrath of God}]
always:
  - held.zone == "hand" and held.power == 3
---
id: what-goes-to-the-graveyard
title: A countered spell and the instant that countered it go to their owners' graveyards
source: rule 404.1
rules: ["404.1"]
board:
  A: {mana: GC, hand: [{card: Grizzly Bears, as: bear}]}
  B: {mana: UU, hand: [Counterspell]}
play: [{cast: bear, hold: true}, {cast: Counterspell}]
always:
  - count(zone="graveyard", owner=A) == 1 and count(zone="graveyard", owner=B) == 1
---
id: face-down-exile-is-blank
title: A card exiled face down has no characteristics, and nobody may look at it
source: rule 406.3
rules: ["406.3", "406.3a"]
board:
  A: {battlefield: [{card: Bomat Courier, as: bot}], library: [{card: Hill Giant, as: top}]}
play: [{attack: [[bot, B]]}]
always:
  - top.zone == "exile" and top.name == "" and not top.is_a("creature")
  - not top.visible_to(A) and not top.visible_to(B)
---
id: face-down-exile-is-played-face-up
title: A card found by Praetor's Grasp is seen by its finder, and cast as itself
source: rule 406.3
rules: ["406.3", "406.3a"]
board:
  A: {mana: BBCC, hand: [Praetor's Grasp]}
  B: {library: [{card: Sol Ring, as: ring}]}
play: [{cast: Praetor's Grasp}, {check: ring.visible_to(A) and not ring.visible_to(B)}, {cast: ring, by: A}]
always:
  - ring.name == "Sol Ring" and ring.controller == A
---
id: exiled-with-means-by-that-ability
title: Bomat Courier returns only what it exiled
source: rule 406.6
rules: ["406.6"]
board:
  A: {battlefield: [{card: Bomat Courier, as: bot}, Mountain], library: [{card: Hill Giant, as: top}], exile: [{card: Forest, as: other}]}
play: [{attack: [[bot, B]]}, {activate: bot}]
always:
  - top.zone == "hand" and other.zone == "exile"
---
id: exiled-by-a-replacement-is-linked
title: Only the cards that its replacement effect exiled count for a permanent
source: rule 614.14
rules: ["614.14"]
board:
  A: {mana: B, battlefield: [{card: Asmodeus the Archfiend, as: devil}], library: [{card: Forest, as: a}, {card: Island, as: b}]}
play: [{draw: A}, {exile: b}, {activate: devil, ability: 2}]
always:
  - a.zone == "hand" and b.zone == "exile" and A.life == 19
---
id: emblem-is-no-permanent
title: An emblem outlasts the destruction of all permanents
source: rule 408.1
rules: ["408.1", "408.2"]
cards:
  - {name: Oath, cost: "{0}", type: Sorcery, text: 'You get an emblem with "Creatures you control get +1/+1."'}
  - {name: End, cost: "{0}", type: Sorcery, text: Destroy all permanents.}
board:
  A: {hand: [Oath, End, {card: Hill Giant, as: giant}]}
play: [{cast: Oath}, {cast: End}, {enter: giant}]
always:
  - giant.power == 4
---
id: command-zone-renews-an-object
title: A commander that goes from the command zone back to it is a new object
source: rule 400.10
rules: ["400.10", "903.9b"]
format: commander
board:
  A: {command: [{card: "Isamaru, Hound of Konda", as: dog, commander: true}]}
play: [{bounce: dog}]
exactly:
  - of: (dog.zone, dog.new_object)
    are: ['("hand", True)', '("command", True)']
---
id: card-put-back-reaches-no-graveyard
title: A creature card that the Wheel puts back is not seen going to a graveyard
source: rule 614.6
rules: ["614.6"]
board:
  A: {battlefield: [{card: Wheel of Sun and Moon, attached: A}, "Sidisi, Brood Tyrant"], library: [Hill Giant, {card: Forest, as: land}]}
play: [{mill: A, amount: 1}, {draw: A}]
always:
  - count(token=True) == 0 and land.zone == "hand"
---
id: seen-face-down-card-is-cast
title: A card that its exiler may look at can be cast from face-down exile
source: rule 406.3b
rules: ["406.3b"]
cards: [{name: Box, cost: "{0}", type: Artifact, text: "{0}: Look at the top card of your library and exile it face down.\nYou may cast creature spells from among cards exiled with ~."}]
board:
  A: {battlefield: [{card: Box, as: box}], library: [{card: Memnite, as: mite}, {card: Mox Opal, as: mox}]}
play: [{activate: box}, {activate: box}, {cast: mox, illegal: true}, {cast: mite}]
always:
  - mite.zone == "battlefield"
