# Auras that enter without being cast (303.4f to 303.4i)

id: uncast-aura-does-not-target
title: An Aura put into play gets past hexproof and shroud, but not protection
source: rule 303.4f
rules: ["303.4f", "702.16c"]
board:
  A: {graveyard: [{card: Pacifism, as: aura}]}
  B:
    battlefield:
      - {card: Gladecover Scout, as: scout}
      - {card: Elvish Lookout, as: lookout}
      - Black Knight
      - Forest
play:
  - enter: aura
always:
  - aura.controller == A
exactly:
  - of: aura.attached_to
    are: [scout, lookout]
---
id: aura-with-no-host-stays-behind
title: A creature arriving at the same moment is no host, so the Aura never moves
source: rule 303.4g
rules: ["303.4f", "303.4g"]
board:
  A: {graveyard: [{card: Rancor, as: aura}, {card: Grizzly Bears, as: bear}]}
play:
  - enter: [bear, aura]
always:
  - bear.zone == "battlefield" and bear.power == 2
  - aura.zone == "graveyard" and not aura.new_object
---
id: aura-sent-to-an-illegal-host
title: Iridescent Drake may target a land Aura, which then stays in the graveyard
source: Iridescent Drake ruling
rules: ["303.4i"]
board:
  A: {mana: UUUU, hand: [{card: Iridescent Drake, as: drake}]}
  B: {battlefield: [Forest], graveyard: [{card: Wild Growth, as: growth}, {card: Holy Strength, as: strength}]}
play:
  - cast: drake
always:
  - growth.zone == "graveyard" and not growth.new_object
exactly:
  - of: (strength.zone, drake.toughness)
    are: ['("graveyard", 2)', '("battlefield", 4)']
