# Keywords that an effect gives to a spell or to a card off the battlefield

id: rebound-gained-on-the-stack
title: A spell that gains rebound after it was cast comes back
source: rule 702.88a
rules: ["702.88a"]
board:
  A: {mana: R, hand: [{card: Shock, as: s}], battlefield: ["Ojer Pakpatiq, Deepest Epoch"]}
play:
  - {cast: s, targets: [B]}
  - check: [s.zone == "exile"]
  - advance: {turn: 3, step: main1}
possible: [B.life == 16]
---
id: bloodthirst-gained-on-the-stack
title: A Vampire spell that gains bloodthirst enters with the counters for both instances
source: rule 702.54a
rules: ["702.54a", "400.7a"]
board:
  A: {mana: BBB, hand: [{card: Bloodrage Vampire, as: v}], battlefield: [Bloodlord of Vaasgoth]}
play:
  - {damage: B}
  - cast: v
always:
  - v.counters("+1/+1") == 4
---
id: cascade-from-two-sources
title: A spell that is given cascade twice cascades twice
source: rule 702.85c
rules: ["702.85c"]
board:
  A: {mana: GGGGGG, hand: [{card: Craw Wurm, as: w}], battlefield: [Maelstrom Nexus, "Imoti, Celebrant of Bounty"]}
play:
  - cast: w
always:
  - w.triggered == 2
---
id: granted-dredge
title: A land that is given dredge can be dredged
source: rule 702.52a
rules: ["702.52a"]
board:
  A: {graveyard: [{card: Forest, as: f}], battlefield: [The Necrobloom], library: [2 Shock]}
play:
  - draw: A
exactly:
  - of: (f.zone, count(zone="graveyard"))
    are: ['("hand", 2)', '("graveyard", 1)']
---
id: granted-unearth-outlasts-its-giver
title: An unearthed creature is exiled though what gave it unearth has gone
source: rule 702.84a
rules: ["702.84a"]
board:
  A: {mana: BBB, graveyard: [{card: Hill Giant, as: g}], battlefield: [{card: "Sedris, the Traitor King", as: s}]}
play:
  - {activate: g, hold: true}
  - exile: s
  - check: [g.has("haste")]
  - destroy: g
always:
  - g.zone == "exile"
---
id: granted-unleash
title: A Dog that will have unleash may enter with the counter
source: rule 702.98a
rules: ["702.98a", "614.12"]
board:
  A: {hand: [{card: Blink Dog, as: d}], battlefield: ["Tesak, Judith's Hellhound"]}
play:
  - enter: d
exactly:
  - of: d.power
    are: [1, 2]
---
id: flashback-is-the-only-alternative
title: A spell that is flashed back cannot be overloaded as well
source: rule 702.34a
rules: ["702.34a", "118.9a"]
board:
  A: {mana: UUUUU, graveyard: [{card: Blustersquall, as: b}], battlefield: ["Lier, Disciple of the Drowned"]}
  B: {battlefield: [Hill Giant]}
play:
  - {cast: b, using: [flashback, overload], illegal: true}
  - cast: b
always:
  - b.zone == "exile" and A.mana() == 4
---
id: flashback-only-for-instants-and-sorceries
title: A creature card that has flashback cannot be cast with it
source: rule 702.34a
rules: ["702.34a"]
cards: [{name: Memory Bear, cost: "{0}", type: Creature — Bear, pt: 2/2, text: "Flashback {0}"}]
board:
  A: {graveyard: [Memory Bear]}
play:
  - {cast: Memory Bear, illegal: true}
---
id: retrace-with-evoke
title: Retrace is no alternative cost, so it goes with evoke
source: rule 702.81a
rules: ["702.81a", "702.74a"]
board:
  A: {mana: UUU, hand: [Forest], graveyard: [{card: Mulldrifter, as: m}], battlefield: [Six]}
play:
  - {cast: m, using: evoke}
always:
  - m.zone == "graveyard" and count(zone="hand", owner=A) == 2
---
id: granted-cycling-triggers
title: A land that is cycled by a granted ability is seen to be cycled
source: rule 702.29a
rules: ["702.29a", "702.29c"]
board:
  A: {mana: R, hand: [Forest], battlefield: [Tectonic Reformation, {card: Flourishing Fox, as: f}]}
play:
  - {activate: Forest, ability: Cycling}
always:
  - f.power == 2
---
id: granted-conspire-needs-it-at-casting
title: A conspired spell is copied though Wort leaves in response
source: rule 702.78a
rules: ["702.78a"]
board:
  A: {mana: R, hand: [Lava Spike], battlefield: [{card: "Wort, the Raidmother", as: w}, Hill Giant]}
play:
  - {cast: Lava Spike, using: conspire, targets: [B], hold: true}
  - exile: w
always:
  - A.life + B.life == 34
---
id: storm-after-a-counterspell
title: Storm copies a spell that was countered in response
source: rule 702.40a
rules: ["702.40a"]
board:
  A: {mana: GGUU, hand: [Ornithopter, {card: Weather the Storm, as: w}, Counterspell]}
play:
  - cast: Ornithopter
  - {cast: w, hold: true}
  - {cast: Counterspell, targets: [w]}
always:
  - A.life == 23
---
id: champion-leaves-first
title: What a champion exiles after it has left stays exiled
source: rule 702.72a
rules: ["702.72a"]
board:
  A: {hand: [{card: Changeling Titan, as: t}], battlefield: [{card: Hill Giant, as: g}]}
play:
  - {enter: t, hold: true}
  - bounce: t
exactly:
  - of: g.zone
    are: ['"exile"', '"battlefield"']
---
id: bestowed-aura-under-humility
title: A bestowed Aura is no creature, so Humility leaves it alone
source: rule 702.103b
rules: ["702.103b"]
board:
  A: {mana: RR, hand: [{card: Nyxborn Rollicker, as: r}], battlefield: [{card: Hill Giant, as: g}, Humility]}
play:
  - {cast: r, using: bestow}
always:
  - r.attached_to == g and g.power == 2
---
id: bestowed-aura-that-copies
title: A bestowed Aura that becomes a copy of an artifact is still an Aura on its creature
source: rule 702.103b
rules: ["702.103b", "702.103f"]
cards: [{name: Gild, cost: "{0}", type: Instant, text: Target enchantment becomes a copy of target artifact.}]
board:
  A: {mana: RR, hand: [{card: Nyxborn Rollicker, as: r}, Gild], battlefield: [{card: Hill Giant, as: g}, {card: Sol Ring, as: s}]}
play:
  - {cast: r, using: bestow}
  - {cast: Gild, targets: [r, s]}
always:
  - r.attached_to == g and r.is_a("aura")
---
id: madness-under-rest-in-peace
title: Under Rest in Peace a discarded madness card may still be cast
source: rule 702.35a
rules: ["702.35a", "616.1"]
board:
  A: {mana: U, hand: [{card: Obsessive Search, as: s}], battlefield: [Rest in Peace, {card: Putrid Imp, as: i}]}
play:
  - activate: i
exactly:
  - of: count(zone="hand", owner=A)
    are: [0, 1]
---
id: evoked-creature-changes-hands
title: Whoever controls an evoked creature sacrifices it
source: rule 702.74a
rules: ["702.74a"]
board:
  A: {mana: UUU, hand: [{card: Mulldrifter, as: m}]}
play:
  - {cast: m, using: evoke, hold: true}
  - {resolve: 1}
  - {gain_control: m, by: B}
always:
  - m.zone == "graveyard"
