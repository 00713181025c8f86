# Putting triggered abilities on the stack (603.3)

id: trigger-targets-sibling
title: An enters trigger may be stacked above a simultaneous trigger, and target it
source: rule 603.3b
rules: ["603.3b", "603.3d", "405.3"]
board:
  A: {hand: [{card: Sister of Silence, as: sister}, {card: Lone Missionary, as: monk}]}
play: [{enter: [sister, monk]}]
possible: [A.life == 20]
exactly: [{of: A.life, are: [20, 24]}]
---
id: targeted-sibling-lies-below
title: A trigger that copies its sibling is above it, so the sibling can't resolve first
source: rule 603.3b
rules: ["603.3b", "603.3d", "113.1c"]
cards:
  - {name: Echo Imp, cost: "{1}", type: Creature — Imp, pt: 1/1, text: "When this creature enters, copy target triggered ability."}
board:
  A: {hand: [{card: Lone Missionary, as: monk}, {card: Echo Imp, as: imp}]}
play: [{enter: [monk, imp], hold: true}, {resolve: 1, hold: true}, {check: ['(A.life, count(zone="battlefield")) in [(20, 2), (24, 2)]']}, {resolve: all}]
exactly: [{of: A.life, are: [24, 28]}]
---
id: first-targeting-is-chosen
title: Of two triggers aimed at one creature, either may be the first to target it
source: rule 603.3b
rules: ["603.3b", "115.1d"]
cards:
  - {name: Glass Ox, cost: "{1}", type: Creature — Ox, pt: 0/9, text: "Whenever ~ becomes the target of a spell or ability, counter that ability unless its controller pays {9}. This ability triggers only once each turn."}
  - {name: Pin, cost: "{1}", type: Artifact, text: "When this artifact enters, it deals 1 damage to target creature."}
  - {name: Nail, cost: "{1}", type: Artifact, text: "When this artifact enters, it deals 2 damage to target creature."}
board: {A: {hand: [Pin, Nail]}, B: {battlefield: [{card: Glass Ox, as: ox}]}}
play: [{enter: [Pin, Nail]}]
exactly: [{of: ox.damage, are: [1, 2]}]
---
id: second-pass-goes-on-top
title: The active player's Strict Proctor is stacked after the other player's enters trigger
source: rule 603.3b
rules: ["603.3b"]
board: {A: {battlefield: [Strict Proctor]}, B: {hand: [Lone Missionary]}}
play: [{enter: Lone Missionary}]
always: [B.life == 20]
---
id: second-pass-can-be-paid-off
title: Each of two enters triggers is taxed apart
source: rule 603.3b
rules: ["603.3b", "603.2c"]
board: {A: {battlefield: [{card: Strict Proctor, as: proctor}, Soul Warden], hand: [Lone Missionary], mana: CC}}
play: [{enter: Lone Missionary}]
always: [proctor.triggered == 2]
exactly: [{of: A.life, are: [20, 21, 24]}]
---
id: second-pass-copies
title: Aboleth Spawn copies the newcomer's own trigger, and not one that merely saw it enter
source: rule 603.3b
rules: ["603.3b", "113.8"]
board: {A: {battlefield: [Aboleth Spawn]}, B: {battlefield: [Soul Warden], hand: [Lone Missionary]}}
play: [{enter: Lone Missionary}]
exactly: [{of: "(A.life, B.life)", are: ["(20, 25)", "(24, 25)"]}]
---
id: second-pass-after-the-final-chapter
title: The Angel of Historian's Boon arrives before the last chapter resolves
source: rule 603.3b
rules: ["603.3b"]
cards:
  - {name: Short Tale, cost: "{1}", type: Enchantment — Saga, text: "I — Scry 1.\nII — You gain 1 life for each Angel you control."}
step: draw
board: {A: {battlefield: ["Historian's Boon", {card: Short Tale, counters: {lore: 1}}]}}
play: [{advance: main1}]
always: [A.life == 21]
---
id: no-mode-no-ability
title: A trigger for which no mode is chosen is not left on the stack
source: rule 603.3c
rules: ["603.3c", "700.2b"]
cards:
  - {name: Idle Bell, cost: "{1}", type: Artifact, text: "When this artifact enters, choose up to one —\n• Destroy target creature.\n• Destroy target land."}
board: {A: {hand: [Idle Bell]}, B: {hand: [Stifle], mana: U}}
play: [{enter: Idle Bell, hold: true}, {cast: Stifle, illegal: true}]
---
id: report-xmage-6889
title: Bag of Holding finds a discarded madness card that was not cast
source: XMage issue 6889
rules: ["400.7k", "702.35a"]
board:
  A: {battlefield: [Bag of Holding, {card: Putrid Imp, as: imp}], hand: [{card: Fiery Temper, as: temper}]}
play: [{activate: imp}]
exactly: [{of: temper.zone, are: ['"exile"', '"graveyard"']}]
---
id: uncast-madness-card-is-found
title: A discard trigger finds the madness card in the graveyard, but not on the stack
source: rule 400.7k
rules: ["400.7k", "603.3b"]
cards:
  - {name: Ash Bin, cost: "{1}", type: Artifact, text: "Whenever a player discards a card, exile that card from your graveyard."}
board:
  A: {battlefield: [Putrid Imp, Ash Bin], hand: [{card: Basking Rootwalla, as: walla}]}
play: [{activate: Putrid Imp}]
exactly: [{of: walla.zone, are: ['"exile"', '"graveyard"', '"battlefield"']}]
---
id: r7293a-perplexing-chimera
title: The Chimera, now a third player's, can still be swapped
source: Perplexing Chimera ruling of 2014-02-01
rules: ["701.12a", "112.2", "603.3a"]
players: [A, B, C]
board:
  A: {hand: [{card: Divination, as: d}], mana: UUU}
  B: {battlefield: [{card: Perplexing Chimera, as: p}]}
play: [{cast: d, hold: true}, {gain_control: p, by: C}]
exactly:
  - {of: '(count(zone="hand", owner=A), count(zone="hand", owner=C), p.controller)', are: ["(2, 0, C)", "(0, 2, A)"]}
---
id: swapped-creature-spell
title: A creature spell that changes hands enters under its new controller
source: rule 701.12a
rules: ["701.12a", "400.7a"]
board:
  A: {hand: [{card: Lone Missionary, as: monk}], mana: WW}
  B: {battlefield: [{card: Perplexing Chimera, as: p}]}
play: [{cast: monk}]
exactly: [{of: "(monk.controller, p.controller, B.life)", are: ["(A, B, 20)", "(B, A, 24)"]}]
---
id: modes-are-spent-after-the-source
title: Triggers of a source that is gone still can't repeat a mode
source: rule 603.3c
rules: ["603.3c", "700.2b"]
cards:
  - {name: Urn, cost: "{1}", type: Artifact, text: "Whenever a creature dies, choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 2 life."}
board: {A: {battlefield: [Urn, Grizzly Bears, Hill Giant, Memnite]}}
play: [{destroy: [Urn, Grizzly Bears, Hill Giant, Memnite]}]
always: [A.life == 23]
