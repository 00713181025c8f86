title: Both halves of a fused spell have their own targets
board: {A: {battlefield: [3 Plateau, Sol Ring], hand: [Wear // Tear]}, B: {battlefield: [Ornithopter, Glorious Anthem]}}
play: [{cast: Wear // Tear, using: fuse, targets: [Ornithopter, Glorious Anthem]}]
always: ['count(controller=B) == 0', 'count(tapped=True) >= 3']
---
title: An aftermath half is cast only from the graveyard, and then exiled
board: {A: {battlefield: [6 Badlands], hand: [{card: Cut // Ribbons, as: c}]}, B: {battlefield: [Grizzly Bears]}}
play: [{cast: Ribbons, illegal: true}, {cast: Cut}, {cast: Cut, illegal: true}, {cast: Ribbons, x: 2}]
always: ['B.life == 18', 'c.zone == "exile"']
---
title: A disturbed card comes back transformed
board: {A: {battlefield: [2 Island], graveyard: [{card: Baithook Angler, as: c}]}}
play: [{cast: c}, {check: ['c.has("flying")', 'c.mana_value == 2']}, {destroy: c}]
always: ['c.zone == "exile"']
---
title: The three lands of Urza make seven mana
board: {A: {battlefield: ["Urza's Mine", "Urza's Tower", "Urza's Power Plant"], hand: [Wurmcoil Engine]}}
play: [{cast: Wurmcoil Engine}]
always: ['A.pool == "C"']
---
title: A delayed mana trigger helps to pay
board: {A: {battlefield: [3 Island], hand: [High Tide, Divination]}}
play: [{cast: High Tide}, {cast: Divination}]
always: ['A.pool == "U"']
---
title: Lands that could produce the same type are tapped
board: {A: {battlefield: [{card: Forest, as: f}, {card: Taiga, as: t}, {card: Mountain, as: m}]}, B: {battlefield: [Mana Web]}}
play: [{activate: f}]
always: ['t.tapped and not m.tapped']
---
title: Mana of a type that the untapped land could produce
board: {A: {battlefield: [Benthic Explorers]}, B: {battlefield: [{card: Taiga, tapped: true, as: t}, Island]}}
play: [{activate: Benthic Explorers}]
exactly: [{of: A.pool, are: ['"R"', '"G"']}]
---
title: Two replacements on a dual land give either type
board: {A: {battlefield: [Naked Singularity, {card: Tundra, as: t}, {card: Reflecting Pool, as: p}]}}
always: ['t.could_produce == "RG"', 'p.could_produce == "RG"']
---
title: A mirror of restricted mana has no restriction
board: {A: {battlefield: [{card: Cavern of Souls, chosen: Elf}, {card: Reflecting Pool, as: p}], hand: [Llanowar Elves, Giant Growth]}}
play: [{cast: Llanowar Elves, pay: [Cavern of Souls]}, {cast: Giant Growth}]
always: ['p.could_produce == "WUBRGC"']
---
title: Restricted mana never adds to X
for_all: {k: 0..}
board: {A: {mana: {R: k + 1}, battlefield: [Ancient Ziggurat], hand: [Blaze]}}
play: [{activate: Ancient Ziggurat}, {cast: Blaze, targets: [B]}]
always: ['B.life >= 20 - k']
possible: ['B.life == 20 - k']
---
title: Artifacts are tapped for mana and then sacrificed for more
board: {A: {battlefield: [Krark-Clan Ironworks, Mind Stone, Chromatic Star], hand: [Wurmcoil Engine]}}
play: [{cast: Wurmcoil Engine}]
always: ['count(name="Wurmcoil Engine") == 1']
---
title: Doubling leaves the mana of a trigger alone
board: {A: {battlefield: [{card: Forest, as: f}, {card: Utopia Sprawl, attached: f, chosen: red}, Mana Reflection]}}
play: [{activate: f}]
always: ['A.pool == "RGG"']
---
title: A land is tapped and then sacrificed to pay one cost
board: {A: {battlefield: [Squandered Resources, Forest], hand: [Grizzly Bears]}}
play: [{cast: Grizzly Bears}]
always: ['count(name="Forest") == 0']
---
title: Three mana of one type
board: {A: {battlefield: [{card: Incubation Druid, counters: {"+1/+1": 1}}, Taiga]}}
play: [{activate: Incubation Druid, ability: 1}]
exactly: [{of: A.pool, are: ['"RRR"', '"GGG"']}]
---
title: A creature card with an Adventure has one, and the Adventure itself is no creature spell
board: {A: {battlefield: [4 Forest, Edgewall Innkeeper], hand: [Curious Pair]}}
play: [{cast: Treats to Share}, {check: ['count(zone="hand") == 0']}, {cast: Curious Pair}]
always: ['count(zone="hand") == 1']
