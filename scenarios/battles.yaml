# Battles (310)

id: a-siege-enters-under-an-opponents-protection
title: A Siege enters with its defense, and its controller picks an opponent to protect it
rules: ["310.2", "310.4b", "310.9a", "310.12a", "210.1"]
players: [A, B, C]
cards:
  - name: Raid on the Mill
    cost: "{1}"
    type: Battle — Siege
    loyalty: 3
    second: {name: Mill Warden, type: Creature — Ox, pt: 4/5}
board:
  A: {mana: C, hand: [{card: Raid on the Mill, as: raid}]}
play: [{cast: raid}]
always: [raid.counters("defense") == 3, raid.controller == A]
exactly: [{of: raid.protector, are: [B, C]}]
---
id: a-defeated-siege-is-cast-transformed
title: Damage removes defense counters, and when the last goes the Siege may be cast with its back face up
rules: ["120.3h", "122.1g", "310.5", "310.6", "310.7", "310.9b", "310.12b", "704.5v", "712.11a"]
cards:
  - {name: Raid on the Mill, cost: "{1}", type: Battle — Siege, loyalty: 3, second: {name: Mill Warden, type: Creature — Ox, pt: 4/5}}
board:
  A: {battlefield: [{card: Raid on the Mill, as: raid}, {card: Hill Giant, as: giant}]}
play: [{attack: [[giant, raid]]}, {advance: main2}]
always: [B.life == 20, raid.mana_value == 1]
exactly: [{of: "(raid.zone, raid.name)", are: ['("exile", "Raid on the Mill")', '("battlefield", "Mill Warden")']}]
---
id: only-the-protector-blocks-for-a-battle
title: A battle's protector cannot attack it, and is the only one who can block for it
rules: ["310.9b", "310.9c", "310.9d", "508.1b"]
players: [A, B, C]
cards:
  - {name: Raid on the Mill, type: Battle — Siege, loyalty: 3}
board:
  A: {battlefield: [{card: Hill Giant, as: giant}]}
  B:
    battlefield:
      - {card: Raid on the Mill, as: guarded, protector: A}
      - {card: Raid on the Mill, as: raid, protector: C}
      - {card: Grizzly Bears, as: bystander}
  C: {battlefield: [{card: Grizzly Bears, as: guard}]}
play:
  - {attack: [[giant, guarded]], illegal: 508.1b}
  - attack: [[giant, raid]]
  - {block: [[bystander, giant]], illegal: 509.1a}
  - block: [[guard, giant]]
  - advance: main2
always: [raid.counters("defense") == 3, guard.zone == "graveyard"]
---
id: a-battle-without-defense-goes
title: A battle with no defense goes to the graveyard, and a token Siege is not cast from exile
rules: ["310.8", "704.5v", "704.5w", "310.4c"]
cards:
  - {name: Skirmish, type: Battle, loyalty: 2}
  - {name: Raid on the Mill, type: Battle — Siege, loyalty: 3, second: {name: Mill Warden, type: Creature — Ox, pt: 4/5}}
board:
  A:
    battlefield:
      - {card: Skirmish, as: skirmish}
      - {card: Raid on the Mill, as: spent, counters: {}}
      - {card: Raid on the Mill, as: copy, token: true}
play: [{check: [skirmish.protector == A]}, {damage: skirmish, amount: 2}, {damage: copy, amount: 5}]
always: [skirmish.zone == "graveyard", spent.zone == "graveyard", copy.zone == "gone"]
---
id: a-siege-finds-a-new-protector
title: A Siege gets a new protector when the old one leaves the game, or comes to control it
rules: ["310.9f", "310.11", "704.5x", "704.5y"]
players: [A, B, C]
cards:
  - {name: Raid on the Mill, type: Battle — Siege, loyalty: 3}
board:
  A: {battlefield: [{card: Raid on the Mill, as: raid, protector: C}]}
play: [{concede: C}, {check: [raid.protector == B]}, {gain_control: raid, by: B}]
always: [raid.protector == A]
---
id: damage-to-what-a-player-protects
title: Damage in excess of a battle's defense is excess damage, and a spell can ask who protects one
rules: ["310.9e", "120.10"]
players: [A, B, C]
cards:
  - {name: Raid on the Mill, type: Battle — Siege, loyalty: 3}
  - name: Sap
    cost: "{0}"
    type: Sorcery
    text: Sap deals 5 damage to target battle you protect. You gain life equal to the excess damage dealt this way.
board:
  A: {hand: [Sap]}
  B: {battlefield: [{card: Raid on the Mill, as: mine, protector: A}, {card: Raid on the Mill, as: other, protector: C}]}
play: [{cast: Sap}]
always: [A.life == 22, mine.zone == "exile", other.zone == "battlefield"]
---
id: a-protector-outlasts-the-card-type
title: A permanent that is no battle for a while has the same protector afterwards
rules: ["310.9g"]
players: [A, B, C]
cards:
  - {name: Raid on the Mill, type: Battle — Siege, loyalty: 3}
  - {name: Overgrow, cost: "{0}", type: Enchantment — Aura, text: ["Enchant permanent", "Enchanted permanent is a colorless Swamp land."]}
board:
  A: {hand: [Overgrow], battlefield: [{card: Raid on the Mill, as: raid, protector: C}]}
play: [{cast: Overgrow}, {check: [not raid.is_a("battle")]}, {destroy: Overgrow}]
always: [raid.protector == C]
---
id: a-battle-is-never-attached
title: A battle that is also an Equipment cannot be attached to a creature
rules: ["310.10"]
cards:
  - {name: Raid on the Mill, type: Battle — Siege, loyalty: 3}
  - {name: Improvise Arms, cost: "{0}", type: Sorcery, text: Target permanent becomes an Equipment artifact in addition to its other types.}
  - {name: Buckle Fast, cost: "{0}", type: Sorcery, text: Attach target Equipment to target creature. You gain 1 life for each equipped creature you control.}
board:
  A:
    hand: [2 Improvise Arms, 2 Buckle Fast]
    battlefield: [{card: Raid on the Mill, as: raid}, {card: Forest, as: forest}, {card: Grizzly Bears, as: bear}]
play:
  - {cast: Improvise Arms, targets: [raid]}
  - {cast: Improvise Arms, targets: [forest]}
  - {cast: Buckle Fast, targets: [raid, bear]}
  - {cast: Buckle Fast, targets: [forest, bear]}
always: [raid.attached_to == None, raid.zone == "battlefield", forest.attached_to == bear, A.life == 21]
