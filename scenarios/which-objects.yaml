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
