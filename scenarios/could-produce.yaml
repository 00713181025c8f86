# What a permanent could produce (106.7)

id: mirror-cycle-without-a-source
title: Lands that only mirror one another make nothing, however they are dealt out
source: rule 106.7, example
rules: ["106.5", "106.7"]
players: 2..
for_all: {p: player, q: player, r: player}
board:
  p: {battlefield: [{card: Exotic Orchard, as: orchard}, {card: Reflecting Pool, as: mirror}]}
  q: {battlefield: [{card: Exotic Orchard, as: other}, {card: Fellwar Stone, as: stone}]}
  r: {battlefield: [2 Reflecting Pool]}
play:
  - activate: orchard
  - activate: mirror
  - activate: stone
always:
  - all(o.could_produce == "" for o in objects())
  - p.mana() == 0 and q.mana() == 0
---
id: one-forest-feeds-the-cycle
title: One Forest anywhere turns a whole ring of mirrors green
source: rule 106.7, example
rules: ["106.7"]
players: 2..
for_all: {p: player, q: player, r: player}
given: [p != q]
board:
  p: {battlefield: [{card: Exotic Orchard, as: orchard}, {card: Reflecting Pool, as: mirror}]}
  q: {battlefield: [{card: Exotic Orchard, as: other}, {card: Fellwar Stone, as: stone}]}
  r: {battlefield: [Forest]}
play:
  - activate: orchard
  - activate: mirror
always:
  - all(o.could_produce == "G" for o in objects())
  - p.pool == "GG"
---
id: colourless-passes-pool-not-orchard
title: Colourless is a type and not a colour, so only the Pool picks it up
source: rule 106.7
rules: ["106.1", "106.7"]
players: 2..
for_all: {p: player, q: player, r: player}
given: [p != q]
board:
  p: {battlefield: [{card: Exotic Orchard, as: orchard}, {card: Reflecting Pool, as: mirror}]}
  q: {battlefield: [{card: Exotic Orchard, as: other}, {card: Fellwar Stone, as: stone}]}
  r: {battlefield: [Wastes]}
always:
  - mirror.could_produce == ("C" if r == p else "")
  - orchard.could_produce == "" and other.could_produce == "" and stone.could_produce == ""
---
id: fellwar-stone-does-not-reflect-back
title: A Fellwar Stone is no land, so a colour cannot bounce off it
source: rule 106.7
rules: ["106.7"]
players: 2..
for_all: {p: player, q: player}
given: [p != q]
board:
  p: {battlefield: [Island, {card: Exotic Orchard, as: orchard}, {card: Fellwar Stone, as: mine}]}
  q: {battlefield: [{card: Fellwar Stone, as: theirs}]}
always:
  - theirs.could_produce == "U"
  - mine.could_produce == ""
  - orchard.could_produce == ""
---
id: could-produce-ignores-costs
title: A tapped land with no counter to spend still lends the Pool all six types
source: rule 106.7; Reflecting Pool ruling
rules: ["106.7"]
players: 2..
for_all: {p: player, is_tapped: bool, charges: 0..}
board:
  p:
    battlefield:
      - {card: Tendo Ice Bridge, as: bridge, tapped: is_tapped, counters: {charge: charges}}
      - {card: Reflecting Pool, as: mirror}
play:
  - activate: mirror
always:
  - bridge.could_produce == "WUBRGC"
  - bridge.counters("charge") == charges
exactly:
  - of: p.pool
    are: ['"W"', '"U"', '"B"', '"R"', '"G"', '"C"']
---
id: cradle-needs-a-creature
title: Gaea's Cradle lends green only while its controller has a creature
source: rule 106.7
rules: ["106.7"]
players: 2..
for_all: {p: player, q: player, keeper: player, n: 1..}
given: [p != q]
board:
  p: {battlefield: [{card: Gaea's Cradle, as: cradle}, {card: Reflecting Pool, as: mirror}]}
  q: {battlefield: [{card: Fellwar Stone, as: stone}]}
  keeper: {battlefield: [{card: Grizzly Bears, count: n}]}
play:
  - activate: mirror
always:
  - cradle.could_produce == ("G" if keeper == p else "")
  - stone.could_produce == cradle.could_produce
  - p.pool == ("G" if keeper == p else "")
---
id: could-produce-applies-a-replacement
title: Under Contamination a Forest lends black, even to an artifact
source: rule 106.7
rules: ["106.7", "106.12b"]
players: 2..
for_all: {p: player, q: player, r: player}
given: [p != q]
board:
  p: {battlefield: [{card: Fellwar Stone, as: stone}]}
  q: {battlefield: [{card: Forest, as: forest}]}
  r: {battlefield: [Contamination]}
play:
  - activate: stone
always:
  - forest.could_produce == "B"
  - p.pool == "B"
---
id: could-produce-tries-every-order
title: With two rival replacements a land could produce the result of either order
source: rule 106.7; Exotic Orchard ruling
rules: ["106.7", "616.1"]
players: 2..
for_all: {p: player, q: player, r: player}
given: [p != q]
board:
  p: {battlefield: [{card: Forest, as: forest}, {card: Naga Vitalist, as: naga}]}
  q: {battlefield: [{card: Fellwar Stone, as: stone}, Contamination]}
  r: {battlefield: [Ritual of Subdual]}
play:
  - activate: naga
always:
  - forest.could_produce == "BC"
  - stone.could_produce == "B"
exactly:
  - of: p.pool
    are: ['"B"', '"C"']
---
id: aura-mana-is-not-the-lands
title: Wrong reading, the bonus from Wild Growth counts as something the land could produce
source: Wild Growth ruling
rules: ["106.7", "605.1b"]
board:
  A:
    battlefield:
      - {card: Island, as: island}
      - {card: Wild Growth, attached: island}
      - {card: Reflecting Pool, as: mirror}
play:
  - activate: mirror
possible:
  - A.pool == "G"
expect: refuted
