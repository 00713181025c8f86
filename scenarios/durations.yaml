# What a continuous effect applies to, and for how long (611)

id: r5474-teleportal
title: An overloaded Teleportal makes later creatures unblockable
source: Teleportal ruling of 2017-03-14
rules: ["611.2c", "702.96a"]
board:
  A:
    hand:
    - {card: Teleportal, as: t}
    - {card: Raging Goblin, as: g}
    mana: URRRR
  B:
    battlefield:
    - {card: Hill Giant, as: h}
play:
- {cast: t, using: overload}
- {enter: g}
- attack:
  - [g, B]
- block:
  - [h, g]
  illegal: true
- {advance: main2}
always: [B.life==19]
---
id: overloaded-requirement-covers-a-latecomer
title: An overloaded Chemister's Trick makes a later creature attack, without shrinking it
source: rule 611.2c
rules: ["611.2c", "702.96a"]
board:
  A: {hand: [{card: Raging Goblin, as: goblin}]}
  B: {mana: URRRR, hand: [Chemister's Trick]}
play: [{cast: Chemister's Trick, using: overload}, {enter: goblin}, {advance: main2}]
always: [B.life == 19]
---
id: a-count-is-taken-once
title: A bonus worked out from a count stays the same when the count changes
source: rule 611.2d
rules: ["611.2d", "611.2", "611.1"]
board:
  A: {mana: G, battlefield: [{card: Grizzly Bears, as: bear}, {card: Forest, as: land}, Island], hand: [Gaea's Might]}
play: [{cast: Gaea's Might, targets: [bear]}, {destroy: land}]
always:
  - bear.power == 4
---
id: the-next-spell-only
title: An effect on the next spell applies as that spell is cast, and not to the one after
source: rule 611.2f
rules: ["611.2f"]
board:
  A: {battlefield: [{card: Wand of the Worldsoul, as: wand}, 4 Grizzly Bears], hand: [2 Runeclaw Bear]}
play: [{activate: wand, ability: 2}, {cast: Runeclaw Bear}, {cast: Runeclaw Bear, illegal: true}]
always:
  - count(name="Runeclaw Bear") == 1
---
id: player-effects-see-final-characteristics
title: A player's protection from a colour goes by the colour that the layers leave a source with
source: rule 613.10
rules: ["613.10"]
cards:
  - {name: Dye, cost: "{U}", type: Enchantment, text: "All cards that aren't on the battlefield, spells, and permanents are blue."}
  - {name: Ward Stone, cost: "{1}", type: Artifact, text: You have protection from blue.}
board:
  A: {mana: R, hand: [Shock], battlefield: [Dye]}
  B: {battlefield: [Ward Stone]}
play: [{cast: Shock, targets: [B], illegal: true}]
always:
  - B.life == 20
---
id: rule-effects-see-final-characteristics
title: A rule about small creatures goes by their power after a later anthem
source: rule 613.11
rules: ["613.11"]
cards:
  - {name: Toll, cost: "{1}", type: Artifact, text: Creatures with power 2 or less can't block.}
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}]}
  B: {battlefield: [Toll, {card: Runeclaw Bear, as: wall}], hand: [{card: Glorious Anthem, as: anthem}]}
play: [{enter: anthem}, {attack: [[bear, B]]}, {block: [[wall, bear]]}, {advance: main2}]
always:
  - B.life == 20
---
id: an-enchantment-from-the-moment-it-enters
title: What Arbiter of the Ideal puts onto the battlefield triggers an ability that watches for enchantments
source: rule 611.2e, example
rules: ["611.2e"]
cards:
  - {name: Watcher, cost: "{1}", type: Artifact, text: "Whenever an enchantment enters, you gain 1 life."}
board:
  A: {battlefield: [{card: Arbiter of the Ideal, as: arbiter, tapped: true}, Watcher], library: [{card: Grizzly Bears, as: bear}]}
play: [{untap: arbiter}]
exactly: [{of: '(bear.is_a("enchantment"), A.life)', are: ['(True, 21)', '(False, 20)']}]
---
id: a-zombie-as-it-enters
title: A creature that Rise from the Grave returns is a Zombie to an effect that makes Zombies enter tapped
source: rule 611.2e
rules: ["611.2e"]
cards:
  - {name: Mire, cost: "{1}", type: Artifact, text: Zombies enter tapped.}
board:
  A: {mana: BBBBB, battlefield: [Mire], graveyard: [{card: Grizzly Bears, as: bear}], hand: [Rise from the Grave]}
play: [{cast: Rise from the Grave, targets: [bear]}]
always:
  - bear.tapped and bear.colors == "BG"
