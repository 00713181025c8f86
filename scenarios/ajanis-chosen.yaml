# Ajani's Chosen

id: chosen-land-aura-stays-put
title: An Aura for lands makes a Cat for each Chosen and stays on its land
source: Ajani's Chosen ruling
rules: ["303.4j", "701.3b"]
players: 2..
for_all: {p: player, q: player, n: 1..}
active: p
board:
  p: {mana: G, battlefield: [{card: Ajani's Chosen, count: n}], hand: [{card: Wild Growth, as: aura}]}
  q: {battlefield: [{card: Forest, as: forest, tapped: true}]}
play:
  - {cast: aura, targets: [forest]}
always:
  - count(name="Cat Token", controller=p) == n
  - aura.zone == "battlefield" and aura.attached_to == forest
---
id: chosen-creature-aura-may-move
title: An Aura cast on anyone's creature is yours, makes a Cat for each Chosen, and may move or stay
source: Ajani's Chosen ruling
rules: ["303.4e", "603.6a", "701.3a"]
players: 2..
for_all: {p: player, q: player, n: 1..}
active: p
board:
  p: {mana: W, battlefield: [{card: Ajani's Chosen, count: n}], hand: [{card: Holy Strength, as: aura}]}
  q: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - {cast: aura, targets: [bear]}
always:
  - aura.controller == p
  - count(name="Cat Token", controller=p) == n
exactly:
  - of: (aura.attached_to.name, bear.toughness)
    are: ['("Grizzly Bears", 4)', '("Cat Token", 2)']
---
id: chosen-curse-rewards-the-caster
title: A Curse triggers the caster's Chosen and not the victim's
source: Ajani's Chosen ruling
rules: ["303.4e", "303.4j", "603.6a"]
players: 2..
for_all: {p: player, q: player, n: 0.., m: 0..}
given: [p != q]
active: p
board:
  p:
    mana: RR
    battlefield: [{card: Ajani's Chosen, as: mine}, {card: Ajani's Chosen, count: n}]
    hand: [{card: Curse of the Pierced Heart, as: curse}]
  q: {battlefield: [{card: Ajani's Chosen, as: theirs}, {card: Ajani's Chosen, count: m}]}
play:
  - {cast: curse, targets: [q]}
always:
  - curse.controller == p and curse.attached_to == q
  - mine.triggered == 1 and theirs.triggered == 0
  - count(name="Cat Token", controller=p) == n + 1 and count(token=True) == n + 1
---
id: chosen-aura-gone-before-resolution
title: With the Aura destroyed in response, the Cats arrive alone
source: Ajani's Chosen ruling
rules: ["400.7", "603.6"]
players: 2..
for_all: {p: player, q: player, n: 0..}
given: [p != q]
active: p
board:
  p:
    mana: W
    battlefield: [{card: Ajani's Chosen, as: chosen}, {card: Ajani's Chosen, count: n}]
    hand: [{card: Holy Strength, as: aura}]
  q: {mana: WW, hand: [Disenchant]}
play:
  - {cast: aura, targets: [chosen], hold: true}
  - {resolve: 1, hold: true}
  - {cast: Disenchant, targets: [aura]}
always:
  - aura.zone == "graveyard"
  - count(name="Cat Token") == n + 1
  - all(cat.toughness == 2 for cat in objects(name="Cat Token"))
---
id: chosen-token-cannot-leave-in-time
title: Even a Cat with no toughness is still there to take the Aura, which then keeps it alive
source: Ajani's Chosen ruling
rules: ["608.2c", "704.3", "704.4", "704.5f"]
players: 2..
for_all: {p: player, q: player, n: 0..}
active: p
board:
  p:
    mana: W
    battlefield: [{card: Ajani's Chosen, as: chosen}, {card: Ajani's Chosen, count: n}]
    hand: [{card: Holy Strength, as: aura}]
  q: {battlefield: [Virulent Plague]}
play:
  - {cast: aura, targets: [chosen]}
exactly:
  - of: (aura.attached_to.name, count(name="Cat Token"))
    are: ['("Ajani''s Chosen", 0)', '("Cat Token", 1)']
---
id: chosen-aura-needs-a-target-first
title: The Aura cannot be cast at a Cat to come, though the Chosen will do once it can be targeted
source: Ajani's Chosen ruling
rules: ["303.4a", "601.2c", "702.18a"]
players: 2..
for_all: {p: player, n: 0..}
active: p
cards:
  - {name: Veil of Mist, cost: "{U}", type: Enchantment, text: "Creatures you control have shroud."}
board:
  p:
    mana: W
    battlefield: [{card: Ajani's Chosen, as: chosen}, {card: Ajani's Chosen, count: n}, {card: Veil of Mist, as: veil}]
    hand: [{card: Holy Strength, as: aura}]
play:
  - {cast: aura, illegal: true}
  - destroy: veil
  - {cast: aura, targets: [chosen]}
always:
  - count(name="Cat Token") == n + 1
exactly:
  - of: aura.attached_to == chosen
    are: [true, false]
---
id: chosen-triggers-on-casting
title: Wrong reading, casting the Aura is enough for a Cat even if its target then dies
source: Ajani's Chosen ruling
rules: ["603.6a", "608.3b"]
players: 2..
for_all: {p: player, n: 1..}
active: p
board:
  p:
    mana: W
    battlefield: [{card: Ajani's Chosen, count: n}, {card: Grizzly Bears, as: bear}]
    hand: [{card: Holy Strength, as: aura}]
play:
  - {cast: aura, targets: [bear], hold: true}
  - destroy: bear
possible:
  - count(name="Cat Token") == n
expect: refuted
