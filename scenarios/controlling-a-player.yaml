# One player makes another's decisions

id: controller-sees-what-the-player-sees
title: Mindslaver shows the hand and the face-down creatures, for that turn only
source: rule 723.4, example
rules: ["723.4", "723.1"]
board:
  A: {battlefield: [{card: Mindslaver, as: m}], mana: CCCC}
  B: {hand: [{card: Shock, as: s}], battlefield: [{card: Hill Giant, as: g, face_down: manifest}]}
play:
  - {activate: m, targets: [B]}
  - {check: [not s.visible_to(A)]}
  - {advance: {turn: 2, step: end}}
  - {check: [s.visible_to(A) and g.visible_to(A) and s.visible_to(B)]}
  - {advance: upkeep}
never: [s.visible_to(A), g.visible_to(A)]
---
id: controlled-player-casts-at-their-own
title: A controlled player's spell is theirs, and can be aimed at their own side
source: rule 723.5, example
rules: ["723.5", "723.3"]
board:
  A: {hand: [Worst Fears], mana: BBBBBBBB}
  B: {hand: [{card: Shock, as: s}], battlefield: [Mountain, {card: Grizzly Bears, as: b}]}
play:
  - {cast: Worst Fears, targets: [B]}
  - {advance: {turn: 2, step: main1}}
  - {check: [s.visible_to(A)]}
  - {cast: s, hold: true}
  - {check: [s.controller == B and b.controller == B]}
  - {resolve: all}
exactly: [{of: "(A.life, B.life, b.zone)", are: ['(18, 20, "battlefield")', '(20, 18, "battlefield")', '(20, 20, "graveyard")']}]
---
id: controlled-player-attacks
title: A controlled player's creatures attack that player's opponents, the controller among them
source: rule 723.5, example 2
rules: ["723.5", "723.3"]
players: [A, B, C]
board:
  A: {hand: [Worst Fears], mana: BBBBBBBB}
  B: {hand: [{card: Shock, as: s}], battlefield: [{card: Grizzly Bears, as: b}]}
play: [{cast: Worst Fears, targets: [B]}, {advance: {turn: 2, step: main1}}, {attack: any}]
always: [s.visible_to(A)]
exactly: [{of: b.attacking, are: [A, C, None]}]
---
id: controlled-player-pays-with-their-own
title: The discard for a controlled player's spell comes from that player's hand
source: rule 723.5a, example
rules: ["723.5a"]
board:
  A: {hand: [Worst Fears, {card: Forest, as: f}], mana: BBBBBBBB}
  B: {hand: [{card: Tormenting Voice, as: v}], battlefield: [2 Mountain], library: [{card: Island, as: i}, 5 Wastes]}
play: [{cast: Worst Fears, targets: [B]}, {advance: {turn: 2, step: main1}}, {check: [v.visible_to(A)]}, {cast: v}]
always: [i.zone == "graveyard", f.zone == "hand"]
---
id: latest-controller-wins
title: Of two effects that control one player, the later works
source: rule 723.1a
rules: ["723.1a"]
players: [A, B, C]
board:
  A: {battlefield: [{card: Mindslaver, as: a}], mana: CCCC}
  B: {hand: [{card: Shock, as: s}]}
  C: {battlefield: [{card: Mindslaver, as: c}], mana: CCCC}
play: [{activate: a, targets: [B]}, {activate: c, targets: [B]}, {advance: upkeep}]
always: [s.visible_to(C) and not s.visible_to(A)]
---
id: control-waits-out-a-skipped-turn
title: Control of a player waits for a turn that is really taken
source: rule 723.1b
rules: ["723.1b"]
board:
  A: {battlefield: [{card: Mindslaver, as: m}], mana: CCCC}
  B: {hand: [{card: Shock, as: s}, Meditate], mana: UUU}
play:
  - {cast: Meditate}
  - {activate: m, targets: [B]}
  - {advance: {turn: 2, step: main1}}
  - {check: [not s.visible_to(A)]}
  - {advance: {turn: 3, step: main1}}
always: [s.visible_to(A)]
---
id: controlled-player-may-concede
title: A controlled player can still concede
source: rule 723.6
rules: ["723.6"]
board:
  A: {battlefield: [{card: Mindslaver, as: m}], mana: CCCC}
play: [{activate: m, targets: [B]}, {advance: upkeep}, {concede: B}]
always: [A.won]
---
id: an-extra-turn-after-the-controlled-one
title: The extra turn follows the turn in which the player is controlled, and is their own
rules: ["723.1", "500.7"]
cards:
  - {name: Borrowed Day, cost: "{0}", type: Sorcery, text: "You control target opponent during their next turn. After that turn, that player takes an extra turn."}
board:
  A: {hand: [Borrowed Day]}
  B: {hand: [{card: Forest, as: secret}]}
play:
  - {cast: Borrowed Day, targets: [B]}
  - advance: {turn: 2}
  - check: [secret.visible_to(A)]
  - advance: {turn: 3}
always: [not secret.visible_to(A), 'count(zone="hand", owner=B) == 3', 'count(zone="hand", owner=A) == 0']
---
id: a-searcher-is-controlled-and-exiles-what-is-found
title: What a controlled searcher finds is exiled for the other player to play, and the rest of the effect goes on
rules: ["723.2"]
cards:
  - {name: Rummage Sale, cost: "{0}", type: Instant, text: "Search your library for a card. Put it into your hand and lose 3 life. Then shuffle."}
board:
  A: {battlefield: [{card: Opposition Agent, as: officer}], hand: [{card: Rummage Sale, as: mine}], library: [{card: Swamp, as: swamp}]}
  B: {hand: [{card: Rummage Sale, as: theirs}], library: [{card: Forest, as: forest}]}
play: [{cast: mine}, {cast: theirs}, {check: [forest.zone == "exile"]}, {destroy: officer}, {land: forest, by: A}]
always: [forest.controller == A, swamp.zone == "hand", B.life == 17]
---
id: a-controller-still-plays-their-own-cards
title: A player who controls another still casts their own spells and declares their own blockers
rules: ["723.8"]
cards:
  - {name: Puppet Strings, cost: "{0}", type: Sorcery, text: You control target player during their next turn.}
  - {name: Tonic, cost: "{0}", type: Instant, text: You gain 2 life.}
board:
  A: {hand: [Puppet Strings, {card: Tonic, as: tonic}], battlefield: [{card: Hill Giant, as: giant}]}
  B: {hand: [{card: Forest, as: secret}], battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - {cast: Puppet Strings, targets: [B]}
  - advance: {turn: 2, step: main1}
  - check: [secret.visible_to(A), not tonic.visible_to(B)]
  - attack: [[bear, A]]
  - cast: tonic
  - block: any
  - advance: main2
exactly: [{of: "(A.life, bear.zone)", are: ['(20, "battlefield")', '(22, "graveyard")']}]
---
id: a-player-controls-themselves
title: A player who is given control of themselves takes their turn as usual, in place of an earlier controller
rules: ["723.9", "723.1a"]
cards:
  - {name: Puppet Strings, cost: "{0}", type: Instant, text: You control target player during their next turn.}
board:
  A: {hand: [{card: Puppet Strings, as: first}]}
  B: {hand: [{card: Puppet Strings, as: second}, {card: Forest, as: played}, {card: Island, as: secret}]}
play: [{cast: first, targets: [B]}, {cast: second, targets: [B]}, {advance: {turn: 2, step: main1}}, {land: played}]
always: [played.controller == B, played.zone == "battlefield", not secret.visible_to(A)]
