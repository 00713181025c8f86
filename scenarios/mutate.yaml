# Mutate (702.140) and merged permanents (730)

id: a-mutated-creature-has-every-ability
title: The top card gives its characteristics, every card its abilities, and the creature is the object that it was
rules: ["702.140a", "702.140c", "702.140d", "702.140e", "730.2", "730.2a", "730.2b", "730.2c"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: ["Mutate {1}", Reach, "Whenever this creature mutates, you gain life equal to the number of times this creature has mutated."]}
  - {name: Kite, type: Creature — Bird, pt: 1/2, text: [Flying, "Whenever a creature enters, you lose 5 life."]}
board:
  A: {mana: C, hand: [{card: Crested Newt, as: newt}], battlefield: [{card: Kite, as: kite, tapped: true, counters: {"+1/+1": 1}}]}
play: [{cast: newt, using: mutate, targets: [kite]}]
always: [A.life == 21, count() == 1, kite.has("flying") and kite.has("reach"), kite.tapped, not kite.new_object, newt.times_mutated == 1]
exactly: [{of: "(kite.name, kite.power)", are: ['("Kite", 2)', '("Crested Newt", 6)']}]
---
id: what-a-mutating-spell-may-target
title: A mutating spell targets a non-Human with its own owner, and enters by itself if that is gone
rules: ["702.140a", "702.140b"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: ["Mutate {1}", Reach, "Whenever this creature mutates, you gain life equal to the number of times this creature has mutated."]}
  - {name: Farmer, type: Creature — Human, pt: 1/1}
board:
  A:
    mana: C
    hand: [{card: Crested Newt, as: newt}]
    battlefield: [{card: Farmer, as: farmer}, {card: Hill Giant, as: stolen, owner: B}, {card: Grizzly Bears, as: bear}]
play:
  - {cast: newt, using: mutate, targets: [farmer], illegal: true}
  - {cast: newt, using: mutate, targets: [stolen], illegal: true}
  - {cast: newt, using: mutate, targets: [bear], hold: true}
  - destroy: bear
always: [newt.zone == "battlefield", newt.times_mutated == 0, A.life == 20]
---
id: a-merged-permanent-leaves-as-all-its-cards
title: One creature dies, and each of its cards goes to the graveyard
rules: ["730.3", "730.2d"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: ["Mutate {1}", Reach, "Whenever this creature mutates, you gain life equal to the number of times this creature has mutated."]}
  - {name: Mourner, type: Enchantment, text: "Whenever a creature dies, you gain 1 life."}
board:
  A:
    battlefield:
      - Mourner
      - {card: Crested Newt, as: top}
      - {card: Grizzly Bears, as: copy, token: true, beneath: top}
      - {card: Hill Giant, as: giant, beneath: top}
play: [{check: [not top.token, top.times_mutated == 2]}, {destroy: top}]
always: [A.life == 21, top.zone == "graveyard", giant.zone == "graveyard", giant.name == "Hill Giant", copy.zone == "gone"]
---
id: a-merged-permanent-returns-as-several
title: An effect that exiles a merged permanent and returns it finds each of its cards
rules: ["730.3c"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: ["Mutate {1}", Reach, "Whenever this creature mutates, you gain life equal to the number of times this creature has mutated."]}
  - {name: Wink, cost: "{0}", type: Instant, text: "Exile target Salamander, then return it to the battlefield tapped."}
board:
  A: {hand: [Wink], battlefield: [{card: Crested Newt, as: top}, {card: Hill Giant, as: giant, beneath: top}]}
play: [{cast: Wink}]
always: [count() == 2, giant.power == 3, not giant.has("reach")]
---
id: a-merged-commander
title: A creature that has a commander among its cards deals commander damage, and only that card goes home
rules: ["903.3c", "730.3"]
format: commander
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: ["Mutate {1}", Reach, "Whenever this creature mutates, you gain life equal to the number of times this creature has mutated."]}
board:
  A: {mana: C, command: [{card: Crested Newt, as: newt, commander: true}], battlefield: [{card: Hill Giant, as: giant}]}
play: [{cast: newt, using: mutate}, {attack: [[giant, B]]}, {advance: main2}, {destroy: giant}]
always: [B.commander_damage(newt) == 40 - B.life, B.life < 40, giant.zone == "graveyard"]
possible: [newt.zone == "command"]
---
id: a-merged-permanent-with-undying
title: Undying looks at the counters that the merged permanent had, and returns each of its cards
rules: ["730.3c", "702.93a"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: "Mutate {1}"}
  - {name: Grave Moth, type: Creature — Insect, pt: 1/2, text: Undying}
board:
  A:
    battlefield:
      - {card: Grave Moth, as: moth}
      - {card: Crested Newt, as: newt, beneath: moth}
      - {card: Grave Moth, as: spent, counters: {"+1/+1": 1}}
      - {card: Crested Newt, beneath: spent}
play: [{destroy: [moth, spent]}]
always: [moth.power == 2, newt.power == 6, count() == 2, 'count(zone="graveyard") == 2']
---
id: an-effect-on-a-mutating-spell-stays
title: What has changed a mutating spell goes on to change the merged permanent
rules: ["702.140f"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: "Mutate {0}"}
  - {name: Soot, cost: "{0}", type: Instant, text: Target spell becomes black.}
board:
  A: {hand: [{card: Crested Newt, as: newt}, Soot], battlefield: [{card: Grizzly Bears, as: bears}]}
play: [{cast: newt, using: mutate, hold: true}, {cast: Soot, targets: [newt]}]
always: [bears.colors == "B"]
---
id: a-merged-permanent-is-replaced-as-a-whole
title: One card's replacement effect takes every card of the permanent, and their owner arranges them in the library
rules: ["730.3a", "730.3d"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: "Mutate {1}"}
  - {name: Homing Dove, type: Creature — Bird, pt: 1/1, text: "If Homing Dove would leave the battlefield, put it on top of its owner's library instead."}
board:
  A: {battlefield: [{card: Homing Dove, as: dove}, {card: Crested Newt, as: newt, beneath: dove}]}
play: [{destroy: dove}, {draw: A}]
exactly: [{of: "(dove.zone, newt.zone)", are: ['("hand", "library")', '("library", "hand")']}]
---
id: a-merged-permanent-turns-face-down
title: A merged permanent that is turned face down has the abilities of none of its cards
rules: ["730.2f"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: ["Mutate {1}", Reach]}
  - {name: Hoodwink Charm, cost: "{0}", type: Instant, text: Turn target creature face down.}
board:
  A: {hand: [Hoodwink Charm], battlefield: [{card: Hill Giant, as: giant}, {card: Crested Newt, beneath: giant}]}
play: [{cast: Hoodwink Charm}]
always: [giant.power == 2, not giant.has("reach"), count() == 1]
---
id: a-merged-permanent-with-a-sorcery-stays-face-down
title: A face-down merged permanent is not turned face up if one of its cards is a sorcery
rules: ["730.2g"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: "Mutate {0}"}
  - {name: Idle Thought, cost: "{0}", type: Sorcery, text: You gain 1 life.}
  - {name: Hoodwink Charm, cost: "{0}", type: Instant, text: Turn all creatures face down.}
  - {name: Unmask All, cost: "{0}", type: Instant, text: Turn all face-down creatures face up.}
board:
  A: {hand: [Hoodwink Charm, Unmask All], battlefield: [{card: Crested Newt, as: newt}, {card: Idle Thought, beneath: newt}, {card: Crested Newt, as: other}, {card: Hill Giant, beneath: other}]}
play: [{cast: Hoodwink Charm}, {cast: Unmask All}]
always: [newt.face_down, not other.face_down]
---
id: a-merged-permanent-is-exiled-in-either-order
title: Whoever exiles a merged permanent picks which of its cards was exiled last
rules: ["730.3b"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: "Mutate {1}"}
  - {name: Vault, type: Artifact, text: ["{0}: Exile target creature.", "{0}: Return the last creature card exiled with this artifact to its owner's hand."]}
board:
  A: {battlefield: [{card: Crested Newt, as: newt}, {card: Hill Giant, as: giant, beneath: newt}]}
  B: {battlefield: [{card: Vault, as: vault}]}
play: [{activate: vault, ability: 1, targets: [newt]}, {activate: vault, ability: 2}]
exactly: [{of: "(newt.zone, giant.zone)", are: ['("hand", "exile")', '("exile", "hand")']}]
---
id: a-merged-permanent-is-read-as-it-last-was
title: An effect that asks for the power of a merged permanent that it has exiled gets that of the one creature
rules: ["608.2h", "730.2a", "730.3"]
cards:
  - {name: Crested Newt, cost: "{4}", type: Creature — Salamander, pt: 5/1, text: "Mutate {1}"}
  - {name: Bitter Parting, cost: "{0}", type: Sorcery, text: Exile target creature you control. Each opponent loses life equal to its power.}
board:
  A: {hand: [Bitter Parting], battlefield: [{card: Crested Newt, as: newt, counters: {"+1/+1": 1}}, {card: Hill Giant, as: giant, beneath: newt}]}
play: [{cast: Bitter Parting}]
always: [B.life == 14, newt.zone == "exile", giant.zone == "exile"]
