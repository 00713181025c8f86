# The order of effects within a layer (613.7, 613.8)

id: layer-7-reader-missed
title: A static ability that counts different powers depends on a later boost
source: rule 613.8a
rules: ["613.8a"]
cards:
- {name: Seer, cost: '{G}', type: Creature — Human, pt: 1/1, text: '~ gets +0/+5 as long as you control 3 or more creatures with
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
  - {name: Tally, cost: "{G}", type: Creature — Wall, pt: 0/1, text: "~ gets +0/+X, where X is the number of different powers among creatures on the battlefield."}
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
---
id: mongrel-in-two-layers
title: One ability of Wild Mongrel sets its colour in time for an anthem, and adds to a size that is set later
source: rule 613.6, example
rules: ["613.6", "613.1e", "613.1g"]
board:
  A: {mana: UU, battlefield: [{card: Wild Mongrel, as: dog}, Honor of the Pure], hand: [Forest]}
  B: {hand: [{card: Humility, as: humility}]}
play: [{activate: dog}, {enter: humility}]
exactly: [{of: '(dog.colors, dog.power)', are: ['("W", 3)', '("U", 2)', '("B", 2)', '("R", 2)', '("G", 2)']}]
---
id: svogthos-by-timestamp
title: The size that Svogthos gives itself overrides an earlier one, follows the graveyard, and yields to a later one
source: rule 613.6, example 4
rules: ["613.6", "613.4b", "613.7b", "208.4a"]
cards:
  - {name: Stir, cost: "{G}", type: Instant, text: "Until end of turn, target nonbasic land becomes a 3/3 Elk creature that's still a land."}
board:
  A:
    mana: GGGGGGGB
    battlefield: [{card: "Svogthos, the Restless Tomb", as: tomb}, {card: Hill Giant, as: giant}]
    graveyard: [10 Grizzly Bears]
    hand: [2 Stir]
play:
  - {cast: Stir, targets: [tomb]}
  - {add_counters: tomb, kind: +1/+1, amount: 1}
  - check: [tomb.power == 4]
  - {activate: tomb, ability: 2}
  - check: [tomb.power == 11]
  - destroy: giant
  - check: [tomb.power == 12]
  - {cast: Stir, targets: [tomb]}
always: [tomb.power == 4]
---
id: rune-of-flight-on-a-hammer
title: The flying that a Rune gives through Colossus Hammer stays later than the Hammer's own loss of flying
source: rule 613.7a, example
rules: ["613.7a", "613.7e"]
board:
  A: {mana: UUUUUUUUUU, battlefield: [{card: Colossus Hammer, as: hammer}, {card: Grizzly Bears, as: bear}], hand: [Rune of Flight]}
play: [{cast: Rune of Flight, targets: [hammer]}, {activate: hammer, targets: [bear]}]
always: [bear.has("flying") and bear.power == 12]
---
id: a-second-keyword-counter-is-later
title: A flying counter yields to a later loss of flying, until another flying counter is added
source: rule 613.7c
rules: ["613.7c", "613.7d"]
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear, counters: {flying: 1}}], hand: [{card: Gravity Sphere, as: sphere}]}
play: [{enter: sphere}, {check: [not bear.has("flying")]}, {add_counters: bear, kind: flying, amount: 1}]
always:
  - bear.has("flying")
---
id: dependency-is-looked-at-again
title: An effect that comes to depend on another only once a third has applied waits for it
source: rule 613.8c
rules: ["613.8c", "613.8"]
cards:
  - {name: First, cost: "{1}", type: Enchantment, text: Bears are Elves in addition to their other types.}
  - {name: Second, cost: "{1}", type: Enchantment, text: Goblins are Wizards in addition to their other types.}
  - {name: Third, cost: "{1}", type: Enchantment, text: Elves are Goblins in addition to their other types.}
board:
  A: {battlefield: [First, Second, Third, {card: Grizzly Bears, as: bear}]}
always:
  - bear.is_a("wizard")
---
id: sublayers-beat-timestamps
title: A size that is set later still applies before an older bonus
source: rule 613.4
rules: ["613.4"]
board:
  A: {mana: GUUU, battlefield: [{card: Grizzly Bears, as: bear}], hand: [Giant Growth, Turn to Frog]}
play: [{cast: Giant Growth, targets: [bear]}, {cast: Turn to Frog, targets: [bear]}]
always:
  - bear.power == 4
---
id: the-returning-effect-is-later-than-the-permanent
title: An effect that sets the size of what it returns overrides that permanent's own static ability
source: rule 613.7n
rules: ["613.7n"]
cards:
  - {name: Leveller, cost: "{G}", type: Creature — Giant, pt: 2/2, text: Creatures have base power and toughness 5/5.}
  - {name: Wisp, cost: "{B}", type: Sorcery, text: Put target creature card from a graveyard onto the battlefield. It has base power and toughness 1/1.}
board:
  A: {mana: B, graveyard: [{card: Leveller, as: back}], hand: [Wisp]}
play: [{cast: Wisp, targets: [back]}]
always:
  - back.power == 1
---
id: cards-milled-together-are-ordered
title: The owner orders the timestamps of cards that reach a graveyard together
source: rule 613.7m
rules: ["613.7m"]
cards:
  - {name: Dread, cost: "{1}", type: Creature — Incarnation, pt: 1/1, text: "As long as this card is in your graveyard, creatures you control lose flying."}
board: {A: {library: [Wonder, Dread], battlefield: [Island, {card: Grizzly Bears, as: bear}]}}
play: [{mill: A, amount: 2}]
exactly: [{of: bear.has("flying"), are: [true, false]}]
---
id: granted-statics-are-ordered
title: Permanents that enter together are ordered for the sake of an ability that they are granted
source: rule 613.7m
rules: ["613.7m", "613.7a"]
cards:
  - {name: Low Banner, cost: "{1}", type: Enchantment, text: "Elves have \"Bears have base power and toughness 3/3.\""}
  - {name: High Banner, cost: "{1}", type: Enchantment, text: "Goblins have \"Bears have base power and toughness 4/4.\""}
board: {A: {hand: [Llanowar Elves, Raging Goblin], battlefield: [Low Banner, High Banner, {card: Grizzly Bears, as: bear}]}}
play: [{enter: [Llanowar Elves, Raging Goblin]}]
exactly: [{of: bear.power, are: [3, 4]}]
