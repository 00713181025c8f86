# Auras, Equipment and Roles (301.5, 303.4, 303.7)

id: animated-equipment-falls-off
title: Equipment that becomes a creature comes off, stays on the battlefield and cannot be put back
source: rule 301.5c
rules: ["301.5c"]
board:
  A: {mana: C, battlefield: [{card: Grizzly Bears, as: bear}, {card: Bonesplitter, as: axe, attached: bear}], hand: [{card: March of the Machines, as: march}]}
play: [{enter: march}, {activate: axe, targets: [bear]}]
always:
  - axe.zone == "battlefield" and axe.attached_to == None and bear.power == 2
---
id: equipment-needs-a-creature
title: Equipment comes off a land that stops being a creature
source: rule 301.5
rules: ["301.5", "301.5a"]
board:
  A: {mana: CC, battlefield: [{card: Mutavault, as: land}, {card: Bonesplitter, as: axe}]}
play: [{activate: land, ability: 2}, {activate: axe, targets: [land]}, {check: [land.power == 4]}, {advance: upkeep}]
always:
  - axe.attached_to == None and axe.zone == "battlefield"
---
id: equipment-enters-loose-and-stays-on
title: Equipment enters unattached, and once on a creature stays there when the creature changes hands
source: rule 301.5b
rules: ["301.5b", "301.5d"]
board:
  A: {mana: CC, battlefield: [{card: Grizzly Bears, as: bear}], hand: [{card: Bonesplitter, as: axe}]}
play: [{cast: axe}, {check: [axe.attached_to == None]}, {activate: axe, targets: [bear]}, {gain_control: bear, by: B}]
always:
  - axe.attached_to == bear and axe.controller == A and bear.power == 4
---
id: only-attachments-enter-attached
title: Put onto the battlefield attached to a land, Equipment and a plain artifact both enter loose
source: rule 301.5e
rules: ["301.5e", "303.4h"]
cards:
  - {name: Fasten, cost: "{W}", type: Sorcery, text: Return target artifact card from your graveyard to the battlefield attached to target land.}
board:
  A: {mana: WW, battlefield: [{card: Forest, as: land}], graveyard: [{card: Bonesplitter, as: axe}, {card: Sol Ring, as: ring}], hand: [2 Fasten]}
play: [{cast: Fasten, targets: [axe, land]}, {cast: Fasten, targets: [ring, land]}]
always:
  - all(each.zone == "battlefield" and each.attached_to == None for each in [axe, ring])
---
id: an-animated-aura-dies
title: An Aura that becomes a creature cannot enchant anything and is put into the graveyard
source: rule 303.4d
rules: ["303.4d"]
cards:
  - {name: Quicken Runes, cost: "{W}", type: Artifact, text: Enchantments are 3/3 creatures in addition to their other types.}
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Holy Strength, as: aura, attached: bear}], hand: [{card: Quicken Runes, as: runes}]}
play: [{enter: runes}]
always:
  - aura.zone == "graveyard"
---
id: an-aura-on-a-player
title: A Curse enters attached to the player it targeted, who is the enchanted player
source: rule 303.4
rules: ["303.4", "303.4b"]
board:
  A: {mana: RR, hand: [{card: Curse of the Pierced Heart, as: curse}]}
play: [{cast: curse, targets: [B]}, {advance: {turn: 2, step: main1}}]
always:
  - curse.attached_to == B and B.life == 19 and A.life == 20
---
id: enchanted-creature-that-is-not-one
title: An Aura's words about the enchanted creature mean whatever it is on, so a land that it makes of a creature stays so
source: rule 303.4m
rules: ["303.4m"]
cards:
  - {name: Root Down, cost: "{G}", type: Enchantment — Aura, text: "Enchant permanent\nEnchanted creature is a land.\nEnchanted creature has hexproof."}
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Root Down, as: aura, attached: bear}]}
always:
  - bear.is_a("land") and not bear.is_a("creature") and bear.has("hexproof")
---
id: one-role-from-each-player
title: A second Role from the same player replaces the first, and another player's stays
source: rule 303.7
rules: ["303.7", "303.7a"]
cards:
  - {name: Crown, cost: "{W}", type: Instant, text: Create a Young Hero Role token attached to target creature.}
board:
  A: {mana: RW, battlefield: [{card: Grizzly Bears, as: bear}], hand: [Monstrous Rage, {card: Crown, as: ours}]}
  B: {mana: W, hand: [{card: Crown, as: theirs}]}
play: [{cast: Monstrous Rage, targets: [bear]}, {cast: ours, targets: [bear]}, {cast: theirs, targets: [bear]}]
always:
  - count(type="role") == 2 and not bear.has("trample")
---
id: equipment-moved-together-in-either-order
title: Two Equipment that are attached at once take their timestamps in the order that their controller picks
source: rule 613.7m
rules: ["613.7m", "613.7e"]
board:
  A: {battlefield: [Colossus Hammer, Cobbled Wings], hand: [{card: Vulshok Battlemaster, as: master}]}
play: [{enter: master}]
exactly: [{of: master.has("flying"), are: [true, false]}]
