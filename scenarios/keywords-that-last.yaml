# Keywords that give a lasting state or designation, or leave a token behind

id: devoid-in-a-hand
title: A devoid card is colourless in a hand too
source: rule 702.114a
rules: ["702.114a"]
board:
  A: {hand: [{card: Culling Drone, as: s}]}
always:
  - s.colors == ""
---
id: crew-with-others
title: Crew taps other creatures, new or not, with power enough, for the turn
source: rule 702.122a
rules: ["702.122a"]
board:
  A: {battlefield: [{card: Irontread Crusher, as: v}, {card: Grizzly Bears, as: bear, sick: true}, {card: Llanowar Elves, as: e}]}
play:
  - activate: v
  - check: v.is_a("creature") and bear.tapped and e.tapped
  - {activate: v, illegal: true}
  - advance: {turn: 2, step: upkeep}
always:
  - not v.is_a("creature")
---
id: embalm-makes-a-white-zombie
title: An embalmed token is a white Zombie with no mana cost
source: rule 702.128a
rules: ["702.128a"]
board:
  A: {mana: UUUU, graveyard: [{card: Tah-Crop Skirmisher, as: s}]}
play:
  - activate: s
always:
  - s.zone == "exile" and any(z.colors == "W" and z.mana_value == 0 and z.is_a("Snake") for z in objects(type="Zombie"))
---
id: eternalize-overrides-a-defined-size
title: An eternalized token is a black 4/4, whatever defined its size or colour
source: rule 702.129a
rules: ["702.129a", "707.9d"]
cards:
  - {name: Shade, cost: "{U}", type: Creature, pt: "*/1", text: "Devoid\nShade's power is equal to your life total.\nEternalize {U}"}
board:
  A: {mana: U, graveyard: [{card: Shade, as: s}]}
play:
  - activate: s
always:
  - any((z.colors, z.power, z.mana_value) == ("B", 4, 0) for z in objects(type="Zombie"))
---
id: ascend-for-a-moment
title: A tenth permanent that dies at once still earns a blessing that lasts
source: rule 702.131b
rules: ["702.131b", "702.131c"]
board:
  A: {hand: [{card: Walking Ballista, as: w}], battlefield: [{card: Dusk Charger, as: d}, 8 Swamp]}
play:
  - check: d.power == 3
  - enter: w
always:
  - w.zone == "graveyard" and d.power == 5
---
id: ascend-before-triggers
title: The blessing counts before triggers look at the tenth permanent
source: rule 702.131d
rules: ["702.131d"]
board:
  A: {hand: [{card: Dusk Charger, as: d}], battlefield: [Garruk's Uprising, 8 Swamp]}
play:
  - enter: d
always:
  - count(zone="hand") == 1
---
id: ascend-on-a-spell
title: A spell ascends as it resolves, and not before
source: rule 702.131a
rules: ["702.131a"]
board:
  A: {mana: {U: 6}, hand: [{card: Secrets of the Golden City, as: s}, {card: Secrets of the Golden City, as: z}], battlefield: [9 Ornithopter, {card: Grizzly Bears, as: bear}]}
play:
  - {cast: s, hold: true}
  - destroy: bear
  - check: count(zone="hand") == 3
  - enter: bear
  - cast: z
always:
  - count(zone="hand") == 5
---
id: afterlife-twice
title: Each afterlife makes its Spirits, of a permanent that is no creature too
source: rule 702.135a
rules: ["702.135a", "702.135b"]
cards:
  - {name: Urn, type: Artifact, text: "Afterlife 1, afterlife 2"}
board:
  A: {battlefield: [{card: Urn, as: u}]}
play:
  - destroy: u
always:
  - count(type="Spirit") == 3 and all(s.colors == "WB" and s.has("flying") for s in objects())
---
id: daybound-follows-the-clock
title: A daybound creature brings day, turns at night, and turns back after two spells
source: rule 702.145b
rules: ["702.145b", "702.145c", "702.145d", "702.145e", "702.145f"]
board:
  A: {hand: [{card: Tavern Ruffian, as: w}]}
  B: {hand: [2 Ornithopter]}
play:
  - enter: w
  - advance: {turn: 2, step: main1}
  - check: w.power == 6
  - cast: Ornithopter
  - cast: Ornithopter
  - advance: {turn: 3, step: upkeep}
always:
  - w.power == 2
---
id: nightbound-brings-night
title: A lone nightbound permanent makes it night, so a daybound card enters transformed
source: rule 702.145g
rules: ["702.145g", "702.145b"]
board:
  A: {hand: [{card: Bird Admirer, as: b}], battlefield: [{card: Tavern Smasher, as: w}]}
play:
  - enter: b
always:
  - w.power == 6 and b.name == "Wing Shredder"
---
id: daybound-ignores-other-transforming
title: Nothing but the clock transforms a daybound creature
source: rule 702.145b
rules: ["702.145b"]
board:
  A: {mana: GG, hand: [Moonmist], battlefield: [{card: Tavern Ruffian, as: w}]}
play:
  - cast: Moonmist
always:
  - w.power == 2
---
id: daybound-regained-at-night
title: A creature that regains daybound at night transforms at once
source: rule 702.145c
rules: ["702.145c"]
board:
  A: {hand: [{card: Humility, as: h}], battlefield: [{card: Tavern Ruffian, as: w}]}
play:
  - enter: h
  - advance: {turn: 2, step: upkeep}
  - check: w.name == "Tavern Ruffian"
  - destroy: h
always:
  - w.power == 6
---
id: living-metal-on-your-turn
title: A Vehicle of living metal is a creature on the turn of its controller alone
source: rule 702.161a
rules: ["702.161a"]
cards:
  - {name: Cart, type: Artifact — Vehicle, pt: 2/2, text: Living metal}
board:
  A: {battlefield: [{card: Cart, as: a}]}
  B: {battlefield: [{card: Cart, as: b}]}
always:
  - a.is_a("creature") and not b.is_a("creature")
---
id: exhaust-once-for-each-object
title: An exhaust ability is spent for good, until the card is a new object
source: rule 702.177a
rules: ["702.177a"]
board:
  A: {battlefield: [{card: Skystreak Engineer, as: s}, 10 Island]}
play:
  - activate: s
  - advance: {turn: 3, step: main1}
  - {activate: s, illegal: true}
  - bounce: s
  - enter: s
  - activate: s
always:
  - s.power == 3
---
id: speed-rises-once-a-turn
title: Speed starts at 1 and rises once on each of your turns, up to max speed
source: rule 702.178a
rules: ["702.178a", "702.179a", "702.179d", "702.179e"]
board:
  A: {battlefield: [{card: Endrider Catalyzer, as: e}]}
play:
  - {lose_life: B, amount: 1}
  - {lose_life: B, amount: 1}
  - advance: {turn: 2, step: main1}
  - {lose_life: B, amount: 1}
  - advance: {turn: 3, step: main1}
  - {lose_life: B, amount: 1}
  - {activate: e, illegal: true}
  - advance: {turn: 5, step: main1}
  - {lose_life: B, amount: 1}
  - activate: e
always:
  - A.pool == "RR"
---
id: no-speed-is-zero
title: A player has no speed to raise until something starts it
source: rule 702.179b
rules: ["702.179b", "702.179f"]
cards:
  - {name: Gauge, type: Artifact, text: "{0}: You gain life equal to your speed."}
board:
  A: {battlefield: [Gauge]}
play:
  - {lose_life: B, amount: 1}
  - activate: Gauge
always:
  - A.life == 20
---
id: speed-outlasts-the-engine
title: Speed stays and rises without the permanent, though life was lost before it started
source: rule 702.179a
rules: ["702.179a", "702.179d"]
cards:
  - {name: Gauge, type: Artifact, text: "{0}: You gain life equal to your speed."}
board:
  A: {hand: [{card: Endrider Catalyzer, as: e}], battlefield: [Gauge]}
play:
  - {lose_life: B, amount: 1}
  - enter: e
  - destroy: e
  - {lose_life: B, amount: 1}
  - activate: Gauge
always:
  - A.life == 22
---
id: max-speed-in-a-graveyard
title: Max speed grants its ability in the zone where that works
source: rule 702.178b
rules: ["702.178b"]
cards:
  - {name: Racer, type: Creature, pt: 1/1, text: "Max speed — Exile this card from your graveyard: You gain 3 life."}
board:
  A: {graveyard: [{card: Racer, as: r}], battlefield: [{card: Endrider Catalyzer, as: e}]}
play:
  - {lose_life: B, amount: 1}
  - advance: {turn: 3, step: main1}
  - {lose_life: B, amount: 1}
  - {activate: r, illegal: true}
  - advance: {turn: 5, step: main1}
  - {lose_life: B, amount: 1}
  - activate: r
always:
  - A.life == 23
