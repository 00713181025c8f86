# Aura swap (702.65)

id: aura-swap
title: The Aura from the hand goes on the same creature
source: rule 702.65a
rules: ["702.65a", "701.12e"]
board:
  A: {mana: UUU, hand: [{card: Pacifism, as: p}], battlefield: [{card: Hill Giant, as: g}, Grizzly Bears, {card: Arcanum Wings, as: w, attached: g}]}
play:
  - activate: w
exactly:
  - of: (w.zone, p.attached_to)
    are: ['("hand", g)', '("battlefield", None)']
---
id: aura-swap-with-no-fit
title: Nothing moves if the Aura in hand could not enchant the creature
source: rule 702.65b, example
rules: ["702.65b"]
board:
  A: {mana: UUU, hand: [{card: Wild Growth, as: p}], battlefield: [{card: Hill Giant, as: g}, Forest, {card: Arcanum Wings, as: w, attached: g}]}
play:
  - activate: w
always:
  - w.attached_to == g and p.zone == "hand"
---
id: aura-swap-of-a-borrowed-aura
title: Nothing moves if another player owns the Aura on the battlefield
source: rule 702.65b, example 2
rules: ["702.65b", "701.12d"]
board:
  A: {mana: UUU, hand: [{card: Pacifism, as: p}], battlefield: [{card: Hill Giant, as: g}, {card: Arcanum Wings, as: w, attached: g, owner: B}]}
play:
  - activate: w
always:
  - w.attached_to == g and p.zone == "hand"
