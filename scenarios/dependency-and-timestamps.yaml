# The order of effects within a layer (613.7, 613.8)

id: layer-7-reader-missed
title: A static ability that counts different powers depends on a later boost
source: rule 613.8a
rules: ["613.8a"]
cards:
- {name: Seer, cost: '{G}', type: Creature — Human, pt: 1/1, text: '~ gets +0/+5 as long as you control three or more creatures with
    different powers.'}
- {name: Cub, cost: '{G}', type: Creature — Bear, pt: 2/2}
- {name: Charm, cost: '{G}', type: Enchantment — Aura, text: 'Enchant creature

    Enchanted creature gets +1/+1.'}
board:
  A:
    battlefield:
    - {card: Seer, as: seer}
    - {card: Cub, as: one}
    - {card: Cub, as: two}
    - {card: Charm, attached: two}
always: [seer.toughness == 6]
---
id: a-count-of-powers-waits-for-a-boost
title: A bonus that counts different powers is worked out after a later pump spell
source: rule 613.8a
rules: ["613.8a", "613.4c"]
cards:
  - {name: Tally, cost: "{G}", type: Creature — Wall, pt: 0/1, text: "~ gets +0/+X, where X is the number of different powers among creatures you control."}
board: {A: {mana: G, battlefield: [{card: Tally, as: wall}, {card: Grizzly Bears, as: bear}, Grizzly Bears], hand: [Giant Growth]}}
play: [{check: [wall.toughness == 3]}, {cast: Giant Growth, targets: [bear]}]
always: [wall.toughness == 4]
---
id: copied-static-ability-has-the-timestamp-of-the-copy
title: An old permanent that becomes a copy applies the copied ability after effects that came in between
source: rule 613.7a
rules: ["613.7a"]
cards:
  - {name: Shrinker, cost: "{1}", type: Artifact, text: Creatures have base power and toughness 1/1.}
  - {name: Grower, cost: "{1}", type: Artifact, text: Creatures have base power and toughness 5/5.}
board:
  A:
    mana: CC
    battlefield: [Mirage Mirror, {card: Shrinker, as: small}, Grower, {card: Grizzly Bears, as: bear}]
play: [{check: [bear.power == 5]}, {activate: Mirage Mirror, targets: [small]}, {check: [bear.power == 1]}, {advance: upkeep}]
always: [bear.power == 5]
---
id: a-granted-size-is-not-defining
title: A granted ability that sets a size applies by timestamp, after an older effect that sets one
source: rule 604.3a
rules: ["604.3a", "613.4b", "613.7a"]
cards:
  - {name: Shrinker, cost: "{1}", type: Artifact, text: Creatures have base power and toughness 1/1.}
  - name: Rootbound
    cost: "{G}"
    type: Enchantment — Aura
    text: |
      Enchant creature
      Enchanted creature has "~'s power and toughness are each equal to your life total."
board: {A: {battlefield: [Shrinker, {card: Grizzly Bears, as: bear}, {card: Rootbound, attached: bear}]}}
always: [bear.power == 20]
