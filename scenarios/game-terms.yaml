# Terms that cards use (700), split cards (709) and prototypes (718)

id: piles-stay-in-the-library
title: Cards in a pile are still in the library, and leave it for the graveyard
source: rule 700.3c, example
rules: ["700.3", "700.3a", "700.3b", "700.3c", "700.3d"]
cards:
  - {name: Silt Trap, cost: "{1}", type: Artifact, text: "Whenever a basic card is put into a graveyard from your library, you gain 1 life."}
board: {A: {battlefield: [Silt Trap], hand: [Fact or Fiction], mana: UUUU}}
play: [{cast: Fact or Fiction}]
always: ['A.life + count(zone="hand") == 25']
exactly: [{of: A.life, are: [20, 21, 22, 23, 24, 25]}]
---
id: devotion-comes-before-types
title: Added devotion is counted before a God's type is settled
source: rule 700.5a, example
rules: ["700.5a"]
board: {A: {battlefield: [{card: "Purphoros, God of the Forge", as: god}, Ball Lightning, {card: Altar of the Pantheon, as: altar}]}}
play: [{check: ['god.is_a("creature")']}, {destroy: altar}]
never: ['god.is_a("creature")']
---
id: what-is-historic
title: Artifacts, legends and Sagas are historic, and other enchantments are not
source: rule 700.6
rules: ["700.6"]
cards:
  - {name: Annals, cost: "{0}", type: Sorcery, text: "You gain 1 life for each historic permanent you control."}
board: {A: {hand: [Annals], battlefield: [Sol Ring, "Isamaru, Hound of Konda", {card: History of Benalia, counters: {lore: 1}}, Fervor, Grizzly Bears]}}
play: [{cast: Annals}]
always: [A.life == 23]
---
id: party-is-counted-at-its-best
title: A changeling fills one place in a party, the one that is missing
source: rule 700.8
rules: ["700.8", "700.8a", "700.8b", "700.8c"]
board: {A: {battlefield: [{card: Archpriest of Iona, as: priest}, 2 Prodigal Sorcerer, Woodland Changeling], hand: [Woodland Changeling]}}
play: [{check: [priest.power == 3]}, {enter: Woodland Changeling}, {check: [priest.power == 4]}, {advance: begin_combat}]
always: ['any(o.has("flying") for o in objects())']
---
id: what-is-modified
title: Any counter or Equipment modifies, and only its controller's Aura
source: rule 700.9
rules: ["700.9"]
cards:
  - {name: Muster, cost: "{0}", type: Sorcery, text: "You gain 1 life for each modified creature you control."}
board:
  A:
    hand: [Muster]
    battlefield: [{card: Grizzly Bears, as: a}, {card: Grizzly Bears, as: b}, {card: Grizzly Bears, as: c}, {card: Grizzly Bears, counters: {stun: 1}}, {card: Flight, attached: a}]
  B: {battlefield: [{card: Bonesplitter, attached: b}, {card: Flight, attached: c}]}
play: [{cast: Muster}]
always: [A.life == 23]
---
id: descending-is-remembered
title: A permanent card counts though it has left the graveyard, and a token or a sorcery does not
source: rule 700.11
rules: ["700.11"]
board:
  A: {battlefield: [{card: Child of the Volcano, as: child}, {card: Grizzly Bears, token: true, as: token}], library: [Divination, Island, {card: Forest, as: land}]}
play:
  - destroy: token
  - {mill: A, amount: 1}
  - advance: {turn: 3, step: main1}
  - check: [child.power == 3]
  - {mill: A, amount: 1}
  - exile: land
  - advance: end
always: [child.power == 4]
---
id: what-is-an-outlaw
title: A Warlock on the battlefield is an outlaw, and one in the hand is not controlled
source: rule 700.12
rules: ["700.12", "700.12a"]
cards:
  - {name: Hedge Witch, cost: "{1}", type: Creature — Human Warlock, pt: 1/1}
board: {A: {hand: [{card: Mine Raider, as: raider}, Hedge Witch]}}
play: [{enter: raider}, {check: [count(token=True) == 0]}, {bounce: raider}, {enter: [Hedge Witch, raider]}]
always: [count(token=True) == 1]
---
id: crime-comes-after-the-costs
title: A creature that is sacrificed for the spell does not see the crime
source: rule 700.13
rules: ["700.13"]
board: {A: {battlefield: [Raven of Fell Omens], hand: [Fling, Shock], mana: RRR}}
play: [{cast: Shock, targets: [A]}, {cast: Fling, targets: [B]}]
always: [A.life == 18 and B.life == 19]
---
id: crime-by-trigger
title: A trigger that targets a card in an opponent's graveyard is a crime
source: rule 700.13
rules: ["700.13"]
board: {A: {battlefield: [Raven of Fell Omens], hand: [Soul-Guide Lantern]}, B: {graveyard: [Forest]}}
play: [{enter: Soul-Guide Lantern}]
always: [A.life == 21]
---
id: entering-means-the-battlefield
title: A creature that goes to another zone does not enter
source: rule 700.15
rules: ["700.15"]
board: {A: {battlefield: [Soul Warden], graveyard: [{card: Grizzly Bears, as: bear}]}}
play: [{exile: bear}, {check: [A.life == 20]}, {enter: bear}]
always: [A.life == 21]
---
id: only-the-cast-half-counts
title: Only the half that is cast is judged, and only it is on the stack
source: rule 709.3a
rules: ["709.3a", "709.3b"]
board: {A: {hand: [{card: Fire // Ice, as: card}], mana: UURR}, B: {battlefield: [{card: Meddling Mage, chosen: Fire}]}}
play: [{cast: Fire, illegal: true}, {cast: Ice, hold: true}, {check: ['card.colors == "U" and card.mana_value == 2 and card.name == "Ice"']}]
---
id: copied-split-card-has-both-halves
title: Either half of a copied split card can be cast
source: rule 709.3c
rules: ["709.3c"]
cards:
  - {name: Recite, cost: "{0}", type: Sorcery, text: "Copy target card in your graveyard. You may cast the copy without paying its mana cost."}
board: {A: {hand: [Recite], graveyard: [Assault // Battery]}}
play: [{cast: Recite}]
exactly: [{of: "(A.life + B.life, count(token=True))", are: ["(40, 0)", "(38, 0)", "(40, 1)"]}]
---
id: split-card-is-both-halves
title: In the graveyard a split card has both types and answers to either name
source: rule 709.4
rules: ["709.4", "709.4a", "709.4c"]
cards:
  - {name: Forget It, cost: "{0}", type: Sorcery, text: "Exile target card named Lead from your graveyard."}
board: {A: {hand: [Forget It], graveyard: [{card: Destined // Lead, as: card}]}}
play: [{check: ['card.is_a("instant") and card.is_a("sorcery") and card.mana_value == 6']}, {cast: Forget It}]
always: ['card.zone == "exile"']
---
id: split-cost-keeps-its-symbols
title: Fire // Ice has {1} twice, and a card that costs {2}{U}{R} has no symbol twice
source: rule 709.4b, example 2
rules: ["709.4b"]
cards:
  - {name: Purist, cost: "{0}", type: Sorcery, text: "Exile all cards with more than one of the same mana symbol in their mana costs from your graveyard."}
board: {A: {hand: [Purist], graveyard: [{card: Fire // Ice, as: split}, {card: Ral's Outburst, as: whole}]}}
play: [{cast: Purist}]
always: ['split.zone == "exile" and whole.zone == "graveyard" and split.mana_value == whole.mana_value']
---
id: fused-spell-is-both-halves
title: A fused spell has the colors and the cost of both halves
source: rule 709.4d
rules: ["709.4d"]
board: {A: {hand: [{card: Wear // Tear, as: card}], mana: RRW}, B: {battlefield: [Sol Ring, Fervor]}}
play: [{cast: card, using: fuse, hold: true}, {check: ['card.colors == "WR" and card.mana_value == 3']}]
---
id: prototype-is-small-only-in-play
title: A prototype is small and colored as a spell and a permanent, and normal once it has left
source: rule 718.2
rules: ["718.2", "718.3", "718.3b", "718.4", "718.5"]
board: {A: {hand: [{card: Goring Warplow, as: plow}], mana: BB}}
play:
  - cast: plow
  - check: ['(plow.power, plow.colors, plow.mana_value) == (1, "B", 2) and plow.has("deathtouch") and plow.is_a("artifact")']
  - bounce: plow
  - enter: plow
always: ['(plow.power, plow.colors, plow.mana_value) == (5, "", 6)']
---
id: prototype-is-judged-small
title: A ban on costly spells goes by the prototype's cost
source: rule 718.3a
rules: ["718.3a"]
cards:
  - {name: Low Gate, cost: "{1}", type: Artifact, text: "Players can't cast spells with mana value 4 or greater."}
board: {A: {hand: [{card: Goring Warplow, as: plow}], mana: BBBBBB, battlefield: [Low Gate]}}
play: [{cast: plow}]
always: [plow.power == 1]
---
id: copies-of-a-prototype-are-small
title: A copy of a prototyped spell is small, and so is a copy of the permanent
source: rule 718.2a
rules: ["718.2a", "718.3c", "718.3d"]
cards:
  - {name: Double Up, cost: "{0}", type: Instant, text: "Copy target creature spell."}
board: {A: {hand: [{card: Goring Warplow, as: plow}, Double Up, Cackling Counterpart], mana: BBUUU}}
play: [{cast: plow, using: prototype, hold: true}, {cast: Double Up}, {cast: Cackling Counterpart, targets: [plow]}]
always: ['count() == 3 and all(o.power == 1 and o.colors == "B" for o in objects())']
