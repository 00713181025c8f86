id: life-is-paid-before-a-land-hurts
title: At 1 life, the land that costs life is tapped before the one that deals damage
source: rule 119.4
rules: ["119.4", "601.2g"]
cards:
- {name: Briar, type: Land, text: "{T}: Add {G}. This land deals 1 damage to you."}
- {name: Turnpike, type: Land, text: "{T}, Pay 1 life: Add {G}."}
board: {A: {life: 1, battlefield: [Platinum Angel, Briar, Turnpike], hand: [{card: Grizzly Bears, as: bear}]}}
play: [cast: bear]
always: [bear.zone == "battlefield" and A.life == -1]
---
id: one-source-gains-the-life-that-another-costs
title: The life that one source of mana gives is then paid to another
source: rule 119.4
rules: ["119.4", "601.2g"]
cards:
- {name: Turnpike, type: Land, text: "{T}, Pay 2 life: Add {G}."}
- {name: Spring, type: Land, text: "{T}: Add {C}. You gain 1 life."}
board: {A: {life: 1, battlefield: [Platinum Angel, Turnpike, Spring], hand: [{card: Grizzly Bears, as: bear}]}}
play: [cast: bear]
always: [bear.zone == "battlefield" and A.life == 0]
