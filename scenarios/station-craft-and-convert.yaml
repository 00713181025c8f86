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
  - {name: Keen Apprentice, type: Creature — Gnome, pt: 1/1, text: "When Keen Apprentice is exiled from the battlefield while you're activating a craft ability, each opponent loses 5 life."}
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
---
id: converting-is-not-turning-face-up
title: A permanent that converts, and converts back, has not been turned face up
rules: ["701.28b"]
cards:
  - {name: Tin Sentry, type: Artifact, text: "{0}: Convert Tin Sentry.", second: {name: Tin Roadster, type: Artifact, text: "{0}: Convert Tin Roadster."}}
  - {name: Peephole, type: Enchantment, text: "Whenever a permanent is turned face up, you gain 4 life."}
board:
  A: {battlefield: [{card: Tin Sentry, as: tin}, Peephole]}
play: [{activate: tin}, {check: [tin.name == "Tin Roadster", not tin.face_down]}, {activate: tin}]
always: [tin.name == "Tin Sentry", A.life == 20]
---
id: what-does-not-convert
title: A card with one face does not convert, nor does one whose other face is a sorcery
rules: ["701.28c", "701.28d"]
cards:
  - {name: Tin Sentry, type: Artifact, second: {name: Tin Roadster, type: Artifact}}
  - {name: Tin Whistle, type: Artifact, second: {name: Shrill Note, type: Sorcery, text: You gain 1 life.}}
  - {name: Tin Cup, type: Artifact}
  - {name: Refit, cost: "{0}", type: Sorcery, text: Convert each artifact.}
board:
  A: {hand: [Refit], battlefield: [{card: Tin Sentry, as: tin}, {card: Tin Whistle, as: whistle}, {card: Tin Cup, as: cup}]}
play: [{cast: Refit}]
always: [tin.name == "Tin Roadster", whistle.name == "Tin Whistle", cup.name == "Tin Cup", count() == 3]
---
id: a-permanent-converts-once-for-two-activations
title: A permanent's own ability does not convert it if it has converted since that went on the stack
rules: ["701.28e"]
cards:
  - {name: Tin Sentry, type: Artifact, text: "{0}: Convert Tin Sentry.", second: {name: Tin Roadster, type: Artifact}}
board:
  A: {battlefield: [{card: Tin Sentry, as: tin}]}
play: [{activate: tin, hold: true}, {activate: tin}]
always: [tin.name == "Tin Roadster"]
---
id: what-cannot-transform-cannot-convert
title: A permanent that can't transform does not convert
rules: ["701.28f"]
cards:
  - {name: Tin Sentry, type: Artifact, text: "{0}: Convert Tin Sentry.", second: {name: Tin Roadster, type: Artifact}}
  - {name: Rusted Hinges, type: Enchantment, text: Artifacts can't transform.}
board:
  A: {battlefield: [{card: Tin Sentry, as: tin}, Rusted Hinges]}
play: [{activate: tin}, {check: [tin.name == "Tin Sentry"]}, {destroy: Rusted Hinges}, {activate: tin}]
always: [tin.name == "Tin Roadster"]
