# Tapping for mana (106.12, 106.12a, 106.12b)

id: tap-symbol-makes-it-tapping-for-mana
title: Mana Reflection doubles the Elf that taps and not the Thrull that is sacrificed
source: rule 106.12
rules: ["106.12", "106.12b"]
players: 2..
for_all: {p: player, q: player}
board:
  p: {battlefield: [{card: Elvish Mystic, as: elf}, {card: Blood Pet, as: pet}]}
  q: {battlefield: [Mana Reflection]}
play:
  - activate: elf
  - activate: pet
always:
  - p.pool == ("BGG" if p == q else "BG")
---
id: tapping-as-a-worded-cost-is-not-for-mana
title: Elves tapped to pay Heritage Druid are not tapped for mana
source: rule 106.12
rules: ["106.12", "302.6"]
for_all: {fresh: bool}
board:
  A:
    battlefield:
      - {card: Heritage Druid, as: druid, sick: fresh}
      - {card: Elvish Mystic, count: 2, sick: fresh}
      - Mana Reflection
      - {card: Leyline of Abundance, as: leyline}
play:
  - activate: druid
always:
  - A.pool == "GGG"
  - count(tapped=True) == 3
  - leyline.triggered == 0
---
id: targeted-ability-is-not-tapping-for-mana
title: Deathrite Shaman targets, so its mana is not doubled
source: rules 106.12 and 605.5a
rules: ["106.12", "605.1a", "605.5a"]
board:
  A:
    battlefield: [{card: Deathrite Shaman, as: shaman}, Mana Reflection]
    graveyard: [{card: Swamp, as: swamp}]
play:
  - {activate: shaman, ability: 1, targets: [swamp]}
always:
  - swamp.zone == "exile"
exactly:
  - of: A.pool
    are: ['"W"', '"U"', '"B"', '"R"', '"G"']
---
id: becoming-tapped-is-not-tapping-for-mana
title: Manabarbs stings the player who takes mana and spares the one whose land is merely tapped
source: rules 106.12 and 106.12a
rules: ["106.12", "106.12a"]
players: 2..
for_all: {p: player, q: player, r: player, start: 3..}
given: [p != q]
board:
  p: {life: start, battlefield: [{card: City of Brass, as: used}]}
  q: {battlefield: [{card: City of Brass, as: idle}]}
  r: {battlefield: [{card: Manabarbs, as: barbs}]}
play:
  - tap: idle
  - activate: used
always:
  - p.life == start - 2 and p.mana() == 1
  - q.life == 19 and q.mana() == 0
  - barbs.triggered == 1
---
id: no-mana-no-trigger
title: Wild Growth on Gaea's Cradle fires only if the Cradle made mana
source: rule 106.12a
rules: ["106.12a", "605.2"]
players: 2..
for_all: {p: player, keeper: player, bears: 1..}
board:
  p:
    battlefield:
      - {card: Gaea's Cradle, as: cradle}
      - {card: Wild Growth, attached: cradle}
  keeper: {battlefield: [{card: Grizzly Bears, count: bears}]}
play:
  - activate: cradle
always:
  - cradle.tapped
  - p.mana("G") == (bears + 1 if keeper == p else 0)
---
id: trigger-wants-its-own-type
title: Forsaken Monument adds to a painland's colourless mana only
source: rule 106.12a
rules: ["106.12a"]
board:
  A: {battlefield: [{card: Shivan Reef, as: reef}, Forsaken Monument]}
play:
  - activate: reef
exactly:
  - of: (A.pool, A.life)
    are: ['("CC", 20)', '("U", 19)', '("R", 19)']
---
id: trigger-sees-the-replaced-type
title: The type that counts for a trigger is the one left after replacements
source: rules 106.12a and 106.12b
rules: ["106.12a", "106.12b", "616.1"]
players: 2..
for_all: {p: player, q: player, ground: [Forest, Wastes]}
board:
  p: {battlefield: [{card: ground, as: it}, Forsaken Monument]}
  q: {battlefield: [Ritual of Subdual, Infernal Darkness]}
play:
  - activate: it
exactly:
  - of: p.pool
    are: ['"B"', '"CC"']
---
id: multipliers-skip-triggered-mana
title: Mana multipliers stack on the creature's own mana and leave the triggered bonus alone
source: rule 106.12b
rules: ["106.12a", "106.12b", "605.1b"]
players: 2..
for_all: {p: player, k: 0..}
board:
  p:
    battlefield:
      - {card: Viridian Joiner, as: joiner, counters: {"+1/+1": k}}
      - Mana Reflection
      - Nyxbloom Ancient
      - Leyline of Abundance
play:
  - activate: joiner
always:
  - p.mana("G") == 6 * (k + 1) + 1
  - p.mana() == p.mana("G")
---
id: replacement-wants-its-amount
title: Damping Sphere touches the Cradle from two mana upward
source: rule 106.12b
rules: ["106.12b"]
players: 2..
for_all: {p: player, q: player, bears: 1..6}
board:
  p: {battlefield: [{card: Gaea's Cradle, as: cradle}, {card: Grizzly Bears, count: bears}]}
  q: {battlefield: [Damping Sphere]}
play:
  - activate: cradle
always:
  - p.pool == ("G" if bears == 1 else "C")
---
id: no-mana-nothing-to-replace
title: Contamination cannot turn no mana into black mana
source: rule 106.12b
rules: ["106.5", "106.7", "106.12b", "614.7"]
for_all: {ground: [Gaea's Cradle, Reflecting Pool, Exotic Orchard]}
board:
  A: {battlefield: [{card: ground, as: it}]}
  B: {battlefield: [Contamination]}
play:
  - activate: it
always:
  - A.mana() == 0
  - it.could_produce == ""
---
id: one-huge-amount-of-mana
title: Wrong at a single value, doubled mana never comes to this ten-digit total
source: rule 106.12b
rules: ["106.12b"]
for_all: {k: 0..}
board:
  A: {battlefield: [{card: Viridian Joiner, as: joiner, counters: {"+1/+1": k}}, Mana Reflection]}
play:
  - activate: joiner
never:
  - A.mana("G") == 9876543210
expect: refuted
---
id: source-is-given-up-to-end-its-own-ban
title: A mana ability that makes useless mana may be activated to be rid of its source
source: rule 601.2g
rules: ["601.2g"]
cards: [{name: Rust Imp, cost: "{1}", type: Creature — Imp, pt: 1/1, text: "Activated abilities of artifacts can't be activated.\nSacrifice this creature: Add {B}."}]
board: {A: {hand: [{card: Llanowar Elves, as: elf}], battlefield: [Rust Imp, Moss Diamond]}}
play: [{cast: elf}]
always: [elf.zone == "battlefield", A.pool == "B"]
---
id: filters-in-two-chains
title: Mana may pass through more filters than the spell costs mana
source: rule 601.2g
rules: ["601.2g", "702.44a"]
cards:
  - {name: First Sieve, cost: "{1}", type: Artifact, text: "{G}, {T}: Add {C}."}
  - {name: Second Sieve, cost: "{1}", type: Artifact, text: "{C}, {T}: Add {U}."}
  - {name: Third Sieve, cost: "{1}", type: Artifact, text: "{C}, {T}: Add {R}."}
board: {A: {mana: GG, hand: [{card: Pentad Prism, as: prism}], battlefield: [2 First Sieve, {card: Second Sieve, as: two}, {card: Third Sieve, as: three}]}}
play: [{cast: prism}]
possible: [two.tapped and three.tapped]
