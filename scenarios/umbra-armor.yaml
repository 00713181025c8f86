# What destroys an Aura with umbra armor (702.89)

id: umbra-destroyed-by-the-spell
title: The spell that would destroy the creature is what destroys the Aura, and lethal damage is no spell
source: Eland Umbra ruling of 2024-06-07
rules: ["702.89a", "614.6", "704.5g"]
cards:
  - {name: Grudge, type: Artifact, text: "Whenever a spell or ability an opponent controls destroys an enchantment you control, you gain 1 life."}
board:
  A: {mana: WWWWR, hand: [Day of Judgment, Lightning Bolt]}
  B: {battlefield: [Grudge, {card: Grizzly Bears, as: bear}, {card: Hyena Umbra, attached: bear}, {card: Hill Giant, as: giant}, {card: Spider Umbra, attached: giant}]}
play: [{cast: Lightning Bolt, targets: [bear]}, {check: [B.life == 20]}, {cast: Day of Judgment}]
always: [B.life == 21, giant.zone == "battlefield", count(type="Aura") == 0]
