# Requirements where it costs something to attack or block (508.1d, 509.1c)

id: paid-attacker-excuses-no-other
title: Paying for one creature that must attack does not let another stay home
source: rule 508.1d
rules: ["508.1d"]
cards:
  - {name: Toll Chain, type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature can't attack unless its controller pays {1}."}
board:
  A: {battlefield: [Mountain, {card: Valley Dasher, as: free}, {card: Juggernaut, as: bound}, {card: Toll Chain, attached: bound}]}
play: [{attack: [[bound, B]], illegal: 508.1d}, {attack: any}, {advance: main2}]
exactly: {of: B.life, are: [18, 13]}
---
id: forced-attack-pays-nothing
title: Left to the requirements, only the creature with no cost attacks
source: rule 508.1d
rules: ["508.1d"]
cards:
  - {name: Toll Chain, type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature can't attack unless its controller pays {1}."}
board:
  A: {battlefield: [Mountain, Valley Dasher, {card: Juggernaut, as: bound}, {card: Toll Chain, attached: bound}]}
play: [{advance: main2}]
always: B.life == 18
---
id: paying-for-one-twin
title: Paying for one of several creatures that must attack does not oblige paying for the rest
source: rule 508.1d
rules: ["508.1d"]
board: {A: {battlefield: [6 Mountain, 3 Valley Dasher]}, B: {battlefield: [Ghostly Prison]}}
play: [{attack: any}, {advance: main2}]
exactly: {of: B.life, are: [20, 18, 16, 14]}
---
id: paid-blocker-excuses-no-other
title: Paying for one lured blocker frees no other, and a blocker that is paid for heeds the lure
source: rule 509.1c
rules: ["509.1c"]
cards:
  - {name: Toll Chain, type: Enchantment — Aura, text: "Enchant creature\nEnchanted creature can't block unless its controller pays {1}."}
board:
  A: {battlefield: [{card: Prized Unicorn, as: lure}, {card: Runeclaw Bear, as: bear}]}
  B: {battlefield: [Plains, {card: Grizzly Bears, as: free}, {card: Hill Giant, as: bound}, {card: Toll Chain, attached: bound}]}
play: [{attack: [[lure, B], [bear, B]]}, {block: [[bound, lure]], illegal: 509.1c}, {block: any}]
always: free.blocking == [lure] and bear not in bound.blocking
exactly: {of: len(bound.blocking), are: [0, 1]}
