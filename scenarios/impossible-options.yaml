# A player cannot choose what cannot be done (608.2d)

id: may-draw-several
title: Under Narset a player cannot take Consecrated Sphinx's offer of two cards
source: rule 121.2b
rules: ["121.2b"]
board:
  A: {battlefield: ["Narset, Parter of Veils"]}
  B: {battlefield: [Consecrated Sphinx]}
play: [{draw: A}]
always: ['count(zone="hand", owner=B) == 0']
---
id: r1479-leovold
title: Leovold forbids an optional draw of two
source: Leovold, Emissary of Trest ruling of 2018-12-07
rules: ["121.2b", "121.3"]
board:
  A: {battlefield: ["Leovold, Emissary of Trest"]}
  B: {battlefield: [Consecrated Sphinx]}
play: [{draw: A}]
always: ['count(zone="hand", owner=B) == 0']
---
id: limited-draw-earns-no-reward
title: Under Spirit of the Labyrinth an offer of two cards cannot be taken for its reward, and an offer of one can
source: rule 121.2b
rules: ["121.2b", "608.2d"]
cards:
  - {name: Two Pages, cost: "{U}", type: Sorcery, text: "You may draw two cards. If you do, you gain 5 life."}
  - {name: One Page, cost: "{U}", type: Sorcery, text: "You may draw a card. If you do, you gain 1 life."}
board:
  A: {mana: UU, hand: [Two Pages, One Page], battlefield: [Spirit of the Labyrinth]}
play: [{cast: Two Pages}, {cast: One Page}]
exactly: [{of: A.life, are: [20, 21]}]
---
id: r4543-evershrike
title: Evershrike takes no Aura that cannot enchant it
source: Evershrike ruling of 2008-08-01
rules: ["303.4i", "608.2d"]
board:
  A: {mana: WWW, graveyard: [{card: Evershrike, as: e}], hand: [{card: Wild Growth, as: w}]}
play: [{activate: e, x: 1}]
always: [e.zone == "exile", w.zone == "hand"]
---
id: r13700-stonehewer-giant
title: The Giant equips past shroud but not protection
source: Stonehewer Giant ruling of 2020-08-07
rules: ["608.2d", "701.3a"]
board:
  A:
    mana: WW
    battlefield: [{card: Stonehewer Giant, as: g}, {card: Elvish Lookout, as: e}, {card: Tel-Jilad Chosen, as: t}]
    library: [{card: Bonesplitter, as: b}]
play: [{activate: g}]
exactly: [{of: b.attached_to, are: [None, g, e]}]
always: ['implies(b.zone == "battlefield", b.attached_to != None)']
---
id: pick-what-can-be-destroyed
title: A player told to destroy one of their creatures cannot pick an indestructible one
source: rule 608.2d
rules: ["608.2d", "701.8a"]
cards: [{name: Own Goal, cost: "{B}", type: Sorcery, text: "Destroy a creature you control."}]
board:
  A: {mana: B, hand: [Own Goal], battlefield: [Darksteel Myr, {card: Grizzly Bears, as: bear}]}
play: [{cast: Own Goal}]
always: [bear.zone == "graveyard"]
---
id: no-reward-for-the-indestructible
title: The option to destroy an indestructible creature cannot be taken
source: rule 608.2d
rules: ["608.2d"]
cards: [{name: Bounty, cost: "{B}", type: Sorcery, text: "You may destroy target creature. If you do, you gain 5 life."}]
board:
  A: {mana: B, hand: [Bounty], battlefield: [Darksteel Myr]}
play: [{cast: Bounty}]
always: [A.life == 20]
---
id: pick-what-can-be-tapped
title: A player told to tap a creature and untap a land picks ones that can turn
source: rule 608.2d
rules: ["608.2d", "701.26a", "701.26b"]
cards: [{name: Shift Work, cost: "{G}", type: Sorcery, text: "Tap a creature you control. Untap a land you control."}]
board:
  A:
    mana: G
    hand: [Shift Work]
    battlefield: [{card: Hill Giant, tapped: true}, {card: Grizzly Bears, as: bear}, Island, {card: Swamp, as: swamp, tapped: true}]
play: [{cast: Shift Work}]
always: [bear.tapped, not swamp.tapped]
---
id: pick-what-can-have-counters
title: Counters for a creature of one's choice go on one that can have them, and come off one that has them
source: rule 608.2d
rules: ["608.2d"]
cards:
  - {name: Sour Gift, cost: "{B}", type: Sorcery, text: "Put a -1/-1 counter on a creature you control. Remove a charge counter from a land you control."}
board:
  A:
    mana: B
    hand: [Sour Gift]
    battlefield: [Tatterkite, {card: Hill Giant, as: giant}, Island, {card: Swamp, as: swamp, counters: {charge: 1}}]
play: [{cast: Sour Gift}]
always: [giant.power == 2, swamp.counters("charge") == 0]
---
id: option-for-all-with-one-exception
title: An option to put counters on all one's creatures stays open though one cannot have any
source: rule 609.3
rules: ["609.3"]
cards: [{name: Open Gift, cost: "{G}", type: Sorcery, text: "You may put two +1/+1 counters on each creature you control."}]
board:
  A: {mana: G, hand: [Open Gift], battlefield: [Tatterkite, {card: Hill Giant, as: giant}]}
play: [{cast: Open Gift}]
exactly: [{of: giant.power, are: [3, 5]}]
---
id: pick-what-can-enter
title: A player who must bring back a permanent card picks one that can enter
source: rule 608.2d
rules: ["608.2d", "303.4g"]
cards: [{name: Dig Up Anything, cost: "{W}", type: Sorcery, text: "Put a permanent card from your graveyard onto the battlefield."}]
board:
  A: {mana: W, hand: [Dig Up Anything], battlefield: [Grafdigger's Cage], graveyard: [Grizzly Bears, Pacifism, {card: Island, as: land}]}
play: [{cast: Dig Up Anything}]
always: [land.zone == "battlefield"]
---
id: no-reward-for-a-forbidden-transformation
title: A creature that cannot transform cannot be turned over for a reward
source: rule 608.2d
rules: ["608.2d"]
cards: [{name: Moon Fee, cost: "{G}", type: Sorcery, text: "You may transform target Werewolf. If you do, you gain 5 life."}]
board:
  A: {mana: G, hand: [Moon Fee], battlefield: [Immerwolf, Merciless Predator]}
play: [{cast: Moon Fee}]
always: [A.life == 20]
---
id: no-reward-for-the-uncounterable
title: The option to counter a spell that cannot be countered cannot be taken
source: rule 608.2d
rules: ["608.2d"]
cards: [{name: Toll Gate, cost: "{U}", type: Instant, text: "You may counter target spell. If you do, you gain 5 life."}]
board:
  A: {mana: UGGCCCC, hand: [Toll Gate, Carnage Tyrant]}
play: [{cast: Carnage Tyrant, hold: true}, {cast: Toll Gate}]
always: [A.life == 20]
---
id: no-reward-for-a-forbidden-loss
title: A player who cannot lose cannot choose to
source: rule 608.2d
rules: ["608.2d"]
cards:
  - {name: Last Word, cost: "{B}", type: Sorcery, text: "You may lose the game. If you do, each opponent loses 5 life."}
board:
  A: {mana: B, hand: [Last Word], battlefield: [Platinum Angel]}
play: [{cast: Last Word}]
always: [B.life == 20]
---
id: no-reward-for-forbidden-doubling
title: Counters cannot be doubled for a reward where none can be put
source: rule 608.2d
rules: ["608.2d"]
cards:
  - {name: Swelling Fee, cost: "{B}", type: Sorcery, text: "You may double the number of +1/+1 counters on target creature. If you do, you gain 5 life."}
board:
  A: {mana: B, hand: [Swelling Fee], battlefield: [Solemnity, {card: Hill Giant, counters: {"+1/+1": 1}}]}
play: [{cast: Swelling Fee}]
always: [A.life == 20]
---
id: option-to-remove-from-all
title: An option to take a counter from all one's creatures stays open though one has none
source: rule 609.3
rules: ["609.3"]
cards:
  - {name: Trim, cost: "{B}", type: Sorcery, text: "You may remove a +1/+1 counter from each creature you control."}
board:
  A: {mana: B, hand: [Trim], battlefield: [Grizzly Bears, {card: Hill Giant, as: g, counters: {"+1/+1": 1}}]}
play: [{cast: Trim}]
exactly: [{of: g.power, are: [3, 4]}]
---
id: mandatory-cost-is-not-paid-in-part
title: With one card in the graveyard, Egon exiles none and is sacrificed
source: rule 118.12
rules: ["118.12", "118.3"]
turn: 3
step: end
active: B
board:
  A: {battlefield: [{card: "Egon, God of Death", as: egon}], graveyard: [{card: Shock, as: s}]}
play: [{advance: upkeep}]
always: [egon.zone == "graveyard", s.zone == "graveyard"]
---
id: looking-through-a-short-library
title: Mirri's Guile can reorder a library of two cards
source: rule 609.3
rules: ["609.3"]
turn: 3
step: end
active: B
board:
  A: {battlefield: [Mirri's Guile], library: [{card: Forest, as: f}, Island]}
play: [{advance: main1}]
exactly: [{of: f.zone, are: ['"hand"', '"library"']}]
