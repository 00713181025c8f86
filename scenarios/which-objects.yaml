# Which objects a phrase picks out (608.2c)

id: custom-qualifier-on-last-noun
title: Where each of two kinds of card has its own article, a closing quality narrows only the second
source: rule 608.2c
rules: ["608.2c"]
cards:
  - {name: Call the Wilds, cost: "{G}", type: Sorcery, text: "Search your library for a land card or a creature card with mana value 6 or greater. Put it into your hand. Shuffle."}
board:
  A: {mana: G, hand: [Call the Wilds], library: [{card: Forest, as: forest}, {card: Craw Wurm, as: wurm}, {card: Grizzly Bears, as: bear}]}
play: [{cast: Call the Wilds}]
possible: [wurm.zone == "hand", forest.zone == "hand"]
never: [bear.zone == "hand"]
---
id: second-kind-alone-needs-flying
title: Steamcore Scholar takes a sorcery, which has no flying, in place of two cards
source: rule 608.2c
rules: ["608.2c"]
board:
  A: {hand: [Steamcore Scholar], library: [{card: Divination, as: d}, {card: Grizzly Bears, as: bear}]}
play: [{enter: Steamcore Scholar}]
exactly: [{of: "(d.zone, bear.zone)", are: ['("graveyard", "hand")', '("graveyard", "graveyard")']}]
---
id: one-article-shares-the-quality
title: Under one article the quality narrows both kinds
source: rule 608.2c
rules: ["608.2c"]
board:
  A: {mana: W, hand: [Fragmentize], battlefield: [{card: Gilded Lotus, as: lotus}]}
play: [{cast: Fragmentize, targets: [lotus], illegal: true}]
---
id: one-object-as-two-targets
title: What was destroyed as one target is not fetched from the graveyard as the other
source: rule 400.7
rules: ["400.7"]
cards:
  - {name: Double Trouble, cost: "{B}", type: Sorcery, text: "Destroy target artifact. Exile target creature, then return it to the battlefield."}
board:
  A: {mana: B, hand: [Double Trouble], battlefield: [{card: Ornithopter, as: o}]}
play: [{cast: Double Trouble, targets: [o, o]}]
always: [o.zone == "graveyard"]
---
id: players-may-pick-the-same
title: Two players may choose the same creature or different ones
source: rule 608.2e
rules: ["608.2e"]
cards:
  - {name: Scapegoat Poll, cost: "{B}", type: Sorcery, text: "Each player chooses a creature. Destroy those creatures."}
board:
  A: {mana: B, hand: [Scapegoat Poll], battlefield: [3 Grizzly Bears]}
play: [{cast: Scapegoat Poll}]
exactly: [{of: count(), are: [1, 2]}]
