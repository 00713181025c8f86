# Station cards (721), craft (702.167), and converting (701.28, 702.162)

id: station-symbols-count-charge-counters
title: A station card has each ability from its number of charge counters on, and a size only as a creature
rules: ["721.2", "721.2a", "721.2b", "721.2c", "721.4"]
for_all: {charge: 0..}
cards:
  - {name: Ore Barge, type: Artifact — Spacecraft, pt: 4/6, text: ["Station", "2+ | Hexproof", "5+ | Flying", "Haste"]}
board:
  A: {battlefield: [{card: Ore Barge, as: barge, counters: {charge: charge}}, Grizzly Bears], hand: [{card: Ore Barge, as: held}]}
play: [{activate: barge}]
always: [barge.has("hexproof"), barge.has("haste") == (charge >= 3), barge.power == (4 if charge >= 3 else None), held.power == None]
---
id: craft-takes-permanents-and-cards
title: Craft exiles permanents and graveyard cards alike, and the back face can ask about them
rules: ["702.167a", "702.167b", "702.167c"]
cards:
  - name: Empty Mould
    type: Artifact
    text: Craft with one or more creatures {1}
    second: {name: Filled Mould, type: Artifact Creature — Golem, pt: "*/3", text: Filled Mould's power is equal to the total toughness of the exiled cards used to craft it.}
  - {name: Keen Apprentice, type: Creature — Gnome, pt: 1/1, text: "When this creature is exiled from the battlefield while you're activating a craft ability, each opponent loses 5 life."}
board:
  A: {mana: C, battlefield: [{card: Empty Mould, as: mould}, Keen Apprentice], graveyard: [Hill Giant], exile: [Grizzly Bears]}
  B: {graveyard: [Grizzly Bears], battlefield: [{card: Keen Apprentice, as: idle}]}
play: [{exile: idle}, {activate: mould}]
always: [mould.name == "Filled Mould", mould.new_object, A.life == 20]
exactly: [{of: "(mould.power, B.life)", are: ["(1, 15)", "(3, 20)", "(4, 15)"]}]
---
id: a-card-cast-converted
title: A card that is cast converted has its back face up and its front's mana value, and converts back
rules: ["702.162a", "701.28a", "712.8c", "712.11d", "701.27g"]
cards:
  - name: Tin Sentry
    cost: "{5}"
    type: Artifact Creature — Robot
    pt: 4/4
    text: More Than Meets the Eye {2}
    second: {name: Tin Roadster, type: Artifact — Vehicle, pt: 2/1, text: [Living metal, "{0}: Convert Tin Roadster."]}
  - {name: Garage, type: Enchantment, text: Transformed permanents you control have haste.}
board:
  A: {mana: CC, hand: [{card: Tin Sentry, as: tin}], battlefield: [Garage]}
play:
  - {cast: tin, using: more than meets the eye}
  - check: [tin.power == 2, tin.mana_value == 5, tin.has("haste")]
  - activate: tin
always: [tin.name == "Tin Sentry", not tin.has("haste")]
---
id: keywords-come-from-the-materials
title: A permanent that shares the keywords of its materials gets each in the form that they have it
rules: ["702.1c", "702.167c"]
cards:
  - name: Bare Frame
    type: Artifact
    text: Craft with creature {0}
    second: {name: Dressed Frame, type: Artifact Creature — Golem, pt: 3/3, text: "This creature has reach as long as an exiled card used to craft it has reach. The same is true for haste, menace, and protection."}
  - {name: Cold Monk, type: Creature — Monk, pt: 1/1, text: "Haste, vigilance, protection from red"}
  - {name: Spark, cost: "{R}", type: Instant, text: Spark deals 1 damage to target creature.}
board:
  A: {mana: R, battlefield: [{card: Bare Frame, as: frame}], graveyard: [Cold Monk], hand: [Spark]}
play: [{activate: frame}, {cast: Spark, targets: [frame], illegal: true}]
always: [frame.has("haste"), not frame.has("reach"), not frame.has("vigilance")]
