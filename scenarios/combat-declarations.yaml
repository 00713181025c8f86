# Which attacks and blocks are legal. The creatures are made up, so that each shows one rule.

id: who-may-attack-whom
title: Only the active player's untapped creatures attack, each at one opponent
source: rules 508.1a and 508.1b
rules: ["508.1a", "508.1b", "702.3b"]
players: [A, B, C]
cards:
  - {name: Plain Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
  - {name: Sitting Ox, cost: "{1}", type: Creature — Ox, pt: 2/2, text: Defender}
board:
  A:
    battlefield:
      - {card: Plain Ox, as: ox}
      - {card: Plain Ox, as: weary, tapped: true}
      - {card: Sitting Ox, as: sitter}
play:
  - {attack: [[weary, B]], illegal: 508.1a}
  - {attack: [[ox, A]], illegal: 508.1b}
  - {attack: [[sitter, B]], illegal: 702.3b}
  - attack: any
  - advance: main2
exactly:
  - {of: "(B.life, C.life)", are: ["(20, 20)", "(18, 20)", "(20, 18)"]}
---
id: attack-restrictions-are-read-together
title: Two creatures that can't attack alone may attack as a pair, but one that can't attack is no company
source: rule 508.1c, example
rules: ["508.1c"]
cards:
  - {name: Shy Ox, cost: "{1}", type: Creature — Ox, pt: 2/2, text: "~ can't attack alone."}
  - {name: Meek Ox, cost: "{1}", type: Creature — Ox, pt: 1/1, text: "~ can't attack."}
board:
  A: {battlefield: [2 Shy Ox, Meek Ox]}
play:
  - attack: any
  - advance: main2
exactly:
  - {of: B.life, are: [20, 16]}
---
id: a-toll-excuses-a-required-attacker
title: A creature that must attack stays home if attacking costs something, however much mana there is
source: rule 508.1d
rules: ["508.1d"]
cards:
  - {name: Rash Ox, cost: "{1}", type: Creature — Ox, pt: 2/2, text: ~ attacks each combat if able.}
  - name: Toll Gate
    cost: "{1}"
    type: Enchantment
    text: Creatures can't attack you unless their controller pays {1} for each of those creatures.
board:
  A: {battlefield: [Rash Ox, 2 Swamp]}
  B: {battlefield: [Toll Gate]}
play:
  - attack: any
  - advance: main2
exactly:
  - {of: B.life, are: [20, 18]}
---
id: evasion-abilities
title: Flying, landwalk, protection and a plain "can't be blocked" each keep an ordinary creature from blocking
source: rule 509.1b
rules: ["509.1b", "702.9b", "702.14c", "702.16f"]
cards:
  - {name: Plain Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
  - {name: Winged Elk, cost: "{1}", type: Creature — Elk, pt: 1/1, text: Flying}
  - {name: Wading Elk, cost: "{1}", type: Creature — Elk, pt: 1/1, text: Swampwalk}
  - {name: Warded Elk, cost: "{1}", type: Creature — Elk, pt: 1/1, text: Protection from creatures}
  - {name: Unseen Elk, cost: "{1}", type: Creature — Elk, pt: 1/1, text: "~ can't be blocked."}
board:
  A: {battlefield: [Winged Elk, Wading Elk, Warded Elk, Unseen Elk]}
  B: {battlefield: [Plain Ox, Swamp]}
play:
  - attack: [[Winged Elk, B], [Wading Elk, B], [Warded Elk, B], [Unseen Elk, B]]
  - block: any
  - advance: main2
always:
  - B.life == 16
---
id: one-block-each-and-only-untapped
title: A blocker stops one attacker, and a tapped creature stops none
source: rule 509.1a
rules: ["509.1a"]
cards:
  - {name: Plain Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
board:
  A: {battlefield: [2 Plain Ox]}
  B: {battlefield: [Plain Ox, {card: Plain Ox, tapped: true}]}
play:
  - attack: [[Plain Ox, B], [Plain Ox, B]]
  - block: any
  - advance: main2
exactly:
  - {of: B.life, are: [16, 18]}
---
id: menace-and-a-single-blocker-limit
title: An attacker with menace that only one creature may block cannot be blocked at all
source: rules 509.1b and 702.111b
rules: ["509.1b", "702.111b"]
cards:
  - {name: Plain Ox, cost: "{1}", type: Creature — Ox, pt: 2/2}
  - name: Proud Elk
    cost: "{1}"
    type: Creature — Elk
    pt: 3/3
    text: "Menace\n~ can't be blocked by more than one creature.\nAll creatures able to block ~ do so."
board:
  A: {battlefield: [Proud Elk]}
  B: {battlefield: [3 Plain Ox]}
play:
  - attack: [[Proud Elk, B]]
  - block: any
  - advance: main2
always:
  - B.life == 17
---
id: tramplers-share-a-blocker
title: Lethal damage to a shared blocker counts what the other attacker assigns, whatever the sizes
source: rule 702.19b, example
rules: ["510.1e", "702.19b"]
for_all: {n: 0.., k: 0..}
cards:
  - {name: Small Ox, cost: "{1}", type: Creature — Ox, pt: 1/1}
  - {name: Heavy Ox, cost: "{1}", type: Creature — Ox, pt: 3/3, text: Trample}
  - {name: Wide Wall, cost: "{1}", type: Creature — Wall, pt: 0/2, text: ~ can block an additional creature each combat.}
board:
  A: {battlefield: [{card: Small Ox, as: small}, {card: Heavy Ox, as: heavy, counters: {"+1/+1": n}}]}
  B: {battlefield: [{card: Wide Wall, as: wall, counters: {"+0/+1": k}}]}
play:
  - attack: [[heavy, B], [small, B]]
  - block: [[wall, heavy], [wall, small]]
  - advance: main2
always:
  - 20 - B.life <= max(0, n + 2 - k)
possible:
  - 20 - B.life == max(0, n + 2 - k)
