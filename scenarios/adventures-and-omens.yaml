# Adventures (715) and Omens (720)

id: adventure-or-rebound
title: An Adventure with rebound may be exiled by rebound instead, and cast again
source: rule 715.3d
rules: ["715.3d", "702.88a", "616.1"]
board: {A: {battlefield: [Cast Through Time], hand: [{card: Bonecrusher Giant, as: g}], mana: RC}}
play: [{cast: Stomp, targets: [B]}, {advance: {turn: 3, step: draw}}]
possible: [B.life == 16, B.life == 18]
---
id: adventure-or-rest-in-peace
title: Under Rest in Peace the caster may still send the card on its adventure
source: rule 715.3d
rules: ["715.3d", "616.1"]
board: {A: {battlefield: [Rest in Peace], hand: [{card: Bonecrusher Giant, as: g}], mana: RRRRR}}
play: [{cast: Stomp, targets: [B]}, {cast: Stomp, illegal: true}, {cast: g}]
always: ['g.zone == "battlefield"']
---
id: adventure-that-fails-is-not-exiled
title: An Adventure whose target is gone goes to the graveyard, where it is a creature card
source: rule 715.3d
rules: ["715.3d", "715.4", "715.3b", "715.2", "715.3"]
board: {A: {hand: [{card: Bonecrusher Giant, as: g}], mana: RR}, B: {battlefield: [Grizzly Bears]}}
play:
  - {cast: Stomp, targets: [Grizzly Bears], hold: true}
  - check: ['g.is_a("instant") and not g.is_a("creature") and g.mana_value == 2']
  - destroy: Grizzly Bears
always: ['g.zone == "graveyard" and g.is_a("creature") and not g.is_a("instant") and g.mana_value == 3']
---
id: copied-adventure
title: The copy of an Adventure does what the Adventure does, and leaves nothing to cast
source: rule 715.3c
rules: ["715.3c", "112.1a"]
board: {A: {hand: [{card: Bonecrusher Giant, as: g}, Twincast], mana: RRUU}}
play: [{cast: Stomp, targets: [B], hold: true}, {cast: Twincast}]
always: ['A.life + B.life == 36 and count(zone="exile") == 1 and count() == 0']
---
id: inset-name-can-be-chosen
title: Meddling Mage can name just the Adventure or just the Omen
source: rule 715.5
rules: ["715.5", "720.5", "715.3a", "720.3a"]
board:
  A: {hand: [{card: Bonecrusher Giant, as: g}, {card: Riling Dawnbreaker, as: dragon}], mana: RRRWWWWW}
  B: {battlefield: [{card: Meddling Mage, chosen: Stomp}, {card: Meddling Mage, chosen: Signaling Roar}]}
play: [{cast: Stomp, illegal: true}, {cast: Signaling Roar, illegal: true}, {cast: Bonecrusher Giant}, {cast: Riling Dawnbreaker}]
always: ['g.zone == "battlefield" and dragon.zone == "battlefield"']
---
id: omen-is-shuffled-away
title: An Omen is a sorcery on the stack, and a Dragon card again in the library
source: rule 720.3d
rules: ["720.3d", "720.3b", "720.4", "720.2", "720.3"]
board: {A: {hand: [{card: Riling Dawnbreaker, as: dragon}], library: [Island], mana: WW}}
play:
  - {cast: Signaling Roar, hold: true}
  - check: ['dragon.is_a("sorcery") and not dragon.is_a("dragon") and dragon.mana_value == 2']
  - resolve: all
  - check: ['dragon.zone == "library" and dragon.is_a("dragon") and count(token=True) == 1']
  - draw: A
exactly: [{of: dragon.zone, are: ['"hand"', '"library"']}]
---
id: countered-omen
title: An Omen that is countered goes to the graveyard
source: rule 720.3d
rules: ["720.3d"]
board: {A: {hand: [{card: Riling Dawnbreaker, as: dragon}], mana: WW}, B: {hand: [Counterspell], mana: UU}}
play: [{cast: Signaling Roar, hold: true}, {cast: Counterspell}]
always: ['dragon.zone == "graveyard"']
---
id: copied-omen
title: The copy of an Omen shuffles its owner's library too, and adds no card to it
source: rule 720.3c
rules: ["720.3c"]
board:
  A: {hand: [Riling Dawnbreaker], mana: WW}
  B: {hand: [Twincast], library: [{card: Island, as: top}, Swamp], mana: UU}
play: [{cast: Signaling Roar, hold: true}, {cast: Twincast}, {draw: B}]
always: ['count(token=True, type="Soldier") == 2 and count(zone="library", owner=B) == 1']
exactly: [{of: top.zone, are: ['"hand"', '"library"']}]
---
id: two-part-cards-are-one-card
title: Discarding a split card, an adventurer and an omen card is discarding three cards
source: rule 709.2
rules: ["709.2", "715.2c", "720.2c"]
board:
  A: {hand: [Fire // Ice, Bonecrusher Giant, Riling Dawnbreaker, One with Nothing], mana: B}
  B: {battlefield: [Megrim]}
play: [{cast: One with Nothing}]
always: [A.life == 14]
---
id: token-has-an-adventure
title: A token copy of an adventurer has an Adventure
source: rule 715.2b
rules: ["715.2a", "715.2b"]
board: {A: {battlefield: [Mysterious Pathlighter, {card: Curious Pair, as: g}], hand: [Cackling Counterpart], mana: UUC}}
play: [{cast: Cackling Counterpart, targets: [g]}]
always: [count(token=True) == 1, 'all(o.counters("+1/+1") == 1 for o in objects(token=True))']
---
id: clone-has-what-it-copies
title: A Clone has an Adventure if what it copies has one, and an Omen is not one
source: rule 715.2b
rules: ["715.2a", "715.2b"]
board:
  A: {battlefield: [Mysterious Pathlighter], hand: [{card: Clone, as: clone}]}
  B: {battlefield: [Curious Pair, Riling Dawnbreaker]}
play: [{enter: clone}]
possible: ['clone.name == "Curious Pair"']
always: ['clone.counters("+1/+1") == (1 if clone.name == "Curious Pair" else 0)']
