# Each -yes is true, and its -no twin is false. The expected verdicts were worked out from the rules.
id: fow-yes
title: Force of Will has no blue card to exile
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, hand: [Force of Will, Grizzly Bears]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: fow-no
title: A blue creature pays for Force of Will
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, hand: [Force of Will, Coral Merfolk]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: daze-yes
title: A second Mountain pays for Daze
board:
  A: {battlefield: [2 Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [{card: Island, tapped: true}], hand: [Daze]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: daze-no
title: A tapped Island is enough to cast Daze
board:
  A: {battlefield: [1 Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [{card: Island, tapped: true}], hand: [Daze]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: fireblast-yes
title: One tapped Mountain cannot pay for Fireblast
board:
  A: {life: 4, battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [{card: Mountain, tapped: true}, {card: Forest, tapped: true}], hand: [Fireblast]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: fireblast-no
title: A tapped dual is the second Mountain, and Fireblast resolves first
board:
  A: {life: 4, battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [{card: Mountain, tapped: true}, {card: Taiga, tapped: true}], hand: [Fireblast]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: misstep-yes
title: A player at two life cannot pay two and live
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 2, hand: [Mental Misstep]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: misstep-no
title: Two life out of three pay for Mental Misstep
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, hand: [Mental Misstep]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: split-second-yes
title: Split second shuts out the Orb
board:
  A: {battlefield: [2 Mountain], hand: [Sudden Shock]}
  B: {life: 2, battlefield: [Zuran Orb, Plains]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: split-second-no
title: Against Shock the Orb gains life in time
board:
  A: {battlefield: [2 Mountain], hand: [Shock]}
  B: {life: 2, battlefield: [Zuran Orb, Plains]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: split-second-morph-yes
title: Three Islands cannot turn the Apprentice up
board:
  A: {battlefield: [2 Mountain], hand: [Sudden Shock]}
  B: {life: 2, battlefield: [3 Island, {card: Voidmage Apprentice, face_down: morph}]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: split-second-morph-no
title: Turning face up is a special action, which split second allows
board:
  A: {battlefield: [2 Mountain], hand: [Sudden Shock]}
  B: {life: 2, battlefield: [4 Island, {card: Voidmage Apprentice, face_down: morph}]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: split-second-altar-yes
title: Split second stops a sacrifice that uses the stack
board:
  A: {battlefield: [2 Mountain], hand: [Sudden Shock]}
  B: {life: 2, battlefield: [Goblin Bombardment, Blood Artist]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: split-second-altar-no
title: A sacrifice for mana gets round split second and drains
board:
  A: {battlefield: [2 Mountain], hand: [Sudden Shock]}
  B: {life: 2, battlefield: [Ashnod's Altar, Blood Artist]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: strip-mine-yes
title: Destroy the Island, and cast the sorcery once the mana has emptied
step: main1
board:
  A: {battlefield: [Mountain, Strip Mine], hand: [Lava Spike]}
  B: {life: 3, battlefield: [Island], hand: [Envelop]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: strip-mine-no
title: In the second main phase the floated mana counters the sorcery
step: main2
board:
  A: {battlefield: [Mountain, Strip Mine], hand: [Lava Spike]}
  B: {life: 3, battlefield: [Island], hand: [Envelop]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: port-yes
title: Tap the Island, and cast the sorcery after combat
step: main1
board:
  A: {battlefield: [Mountain, Wastes, Rishadan Port], hand: [Lava Spike]}
  B: {life: 3, battlefield: [Island], hand: [Envelop]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: port-no
title: The mana that the tapped Island made lasts for the last main phase
step: main2
board:
  A: {battlefield: [Mountain, Wastes, Rishadan Port], hand: [Lava Spike]}
  B: {life: 3, battlefield: [Island], hand: [Envelop]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: null-rod-yes
title: The Rod shuts the Mox off for the second main phase
step: main1
board:
  A: {battlefield: [3 Mountain], hand: [Null Rod, Lava Spike]}
  B: {life: 3, battlefield: [Mox Sapphire], hand: [Envelop]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: null-rod-no
title: The Mox is tapped in response to the Rod
step: main2
board:
  A: {battlefield: [3 Mountain], hand: [Null Rod, Lava Spike]}
  B: {life: 3, battlefield: [Mox Sapphire], hand: [Envelop]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: manifested-magus-yes
title: Turning the Magus up leaves no moment to float blue mana
step: main2
board:
  A: {battlefield: [4 Mountain, {card: Magus of the Moon, face_down: manifest, tapped: true}], hand: [Lava Spike]}
  B: {life: 3, battlefield: [Underground Sea], hand: [Envelop]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: manifested-magus-no
title: With three lands there is none left for the sorcery
step: main2
board:
  A: {battlefield: [3 Mountain, {card: Magus of the Moon, face_down: manifest, tapped: true}], hand: [Lava Spike]}
  B: {life: 3, battlefield: [Underground Sea], hand: [Envelop]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: ironworks-yes
title: Both are sacrificed within one payment and return each other
board:
  A: {battlefield: [Krark-Clan Ironworks, {card: Myr Retriever, as: myr}, {card: Junk Diver, as: diver}, Chromatic Sphere]}
play: [{free: A, until: begin_combat}]
forces: [{by: A, that: 'myr.zone == "hand" and diver.zone == "hand" and times("cast") == 0'}]
---
id: ironworks-no
title: With nothing to pay for, the first trigger has to be aimed too soon
board:
  A: {battlefield: [Krark-Clan Ironworks, {card: Myr Retriever, as: myr}, {card: Junk Diver, as: diver}]}
play: [{free: A, until: begin_combat}]
forces: [{by: A, that: 'myr.zone == "hand" and diver.zone == "hand" and times("cast") == 0'}]
expect: refuted
---
id: reducer-yes
title: One Island does not pay for Negate
board:
  A: {battlefield: [Mountain], hand: [Lava Spike]}
  B: {life: 3, battlefield: [Island, Coral Merfolk], hand: [Negate]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: reducer-no
title: The Electromancer makes Negate cost one
board:
  A: {battlefield: [Mountain], hand: [Lava Spike]}
  B: {life: 3, battlefield: [Island, Goblin Electromancer], hand: [Negate]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: convoke-yes
title: A land and one creature fall short of the fog
board:
  A: {battlefield: [Serra Angel]}
  B: {life: 4, battlefield: [Forest, 1 Grizzly Bears, {card: Hill Giant, sick: true, tapped: true}], hand: [Pause for Reflection]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: convoke-no
title: A summoning sick creature can convoke
board:
  A: {battlefield: [Serra Angel]}
  B: {life: 4, battlefield: [Forest, 1 Grizzly Bears, {card: Hill Giant, sick: true, tapped: false}], hand: [Pause for Reflection]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: spirit-guide-yes
title: Red mana from the hand does not cast Fog
board:
  A: {battlefield: [Serra Angel]}
  B: {life: 4, hand: [Fog, Simian Spirit Guide]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: spirit-guide-no
title: Green mana from the hand casts Fog
board:
  A: {battlefield: [Serra Angel]}
  B: {life: 4, hand: [Fog, Elvish Spirit Guide]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: cycling-yes
title: Cycling gains two life, which leaves exactly none
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 1, battlefield: [2 Plains], hand: [Renewed Faith]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: cycling-no
title: Cycling gains just enough
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 2, battlefield: [2 Plains], hand: [Renewed Faith]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: signet-yes
title: A Signet needs a land to start it
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [Izzet Signet, {card: Wastes, tapped: true}], hand: [Negate]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: signet-no
title: A Wastes and a Signet cast Negate
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [Izzet Signet, {card: Wastes, tapped: false}], hand: [Negate]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: filter-land-yes
title: A Forest cannot feed the filter land
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [Cascade Bluffs, Forest], hand: [Counterspell]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: filter-land-no
title: A Mountain and the filter land make two blue
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [Cascade Bluffs, Mountain], hand: [Counterspell]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: snapcaster-yes
title: Two Islands cast the Mage and nothing more
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [2 Island], hand: [Snapcaster Mage], graveyard: [Dispel]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: snapcaster-no
title: A third Island casts Dispel from the graveyard
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [3 Island], hand: [Snapcaster Mage], graveyard: [Dispel]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: dispute-yes
title: Against a red spell the Dispute costs three
board:
  A: {battlefield: [Island, Mountain], hand: [Shock]}
  B: {life: 1, battlefield: [Island, Wall of Wood], hand: [Mystical Dispute]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: dispute-no
title: Against a blue spell it costs one
board:
  A: {battlefield: [Island, Mountain], hand: [Vapor Snag]}
  B: {life: 1, battlefield: [Island, Wall of Wood], hand: [Mystical Dispute]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: untapped-target-yes
title: A summoning sick Elf cannot tap itself
board:
  A: {battlefield: [3 Swamp], hand: [Asphyxiate]}
  B: {battlefield: [{card: Llanowar Elves, as: elf, sick: true}]}
forces: [{by: A, that: 'elf.zone == "graveyard"'}]
play: [{free: all}]
---
id: untapped-target-no
title: The Elf taps for mana and is no longer a legal target
board:
  A: {battlefield: [3 Swamp], hand: [Asphyxiate]}
  B: {battlefield: [{card: Llanowar Elves, as: elf, sick: false}]}
forces: [{by: A, that: 'elf.zone == "graveyard"'}]
play: [{free: all}]
expect: refuted
---
id: citadel-yes
title: Lands are tapped for nothing to escape the Citadel
board:
  A: {life: 1, battlefield: [Citadel of Pain, Mountain, Island]}
forces: [{by: A, that: A.in_game}]
play: [{free: all}]
---
id: citadel-no
title: A land with no mana ability stays untapped
board:
  A: {life: 1, battlefield: [Citadel of Pain, Mountain, Maze of Ith]}
forces: [{by: A, that: A.in_game}]
play: [{free: all}]
expect: refuted
---
id: replacement-order-yes
title: Prevented first and then doubled, the Bolt still deals four
board:
  A: {battlefield: [Mountain, Furnace of Rath], hand: [Lightning Bolt]}
  B: {life: 4, battlefield: [Urza's Armor]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: replacement-order-no
title: The affected player prevents first, and takes four and not five
board:
  A: {battlefield: [Mountain, Furnace of Rath], hand: [Lightning Bolt]}
  B: {life: 5, battlefield: [Urza's Armor]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: open-target-yes
title: The caster picks the open target
board:
  A: {battlefield: [2 Swamp], hand: [Doom Blade]}
  B: {battlefield: [{card: Serra Angel, as: angel}, Memnite]}
play: [{cast: Doom Blade}]
forces: [{by: A, that: 'angel.zone == "graveyard"'}]
---
id: open-target-no
title: The opponent picks what to sacrifice
board:
  A: {battlefield: [2 Swamp], hand: [Diabolic Edict]}
  B: {battlefield: [{card: Serra Angel, as: angel}, Memnite]}
play: [{cast: Diabolic Edict}]
forces: [{by: A, that: 'angel.zone == "graveyard"'}]
expect: refuted
---
id: dropped-line-yes
title: A line remains if the Shock is taken
board:
  A: {battlefield: [Swamp], hand: [Duress]}
  B: {battlefield: [Mountain], hand: [{card: Shock, as: shock}, {card: Lightning Bolt, as: bolt}]}
play: [{cast: Duress, targets: [B]}, {cast: bolt, targets: [A]}]
forces: [{by: A, that: 'A.life == 17'}]
---
id: dropped-line-no
title: To take the Bolt leaves no line, so it keeps nobody at twenty
board:
  A: {battlefield: [Swamp], hand: [Duress]}
  B: {battlefield: [Mountain], hand: [{card: Shock, as: shock}, {card: Lightning Bolt, as: bolt}]}
play: [{cast: Duress, targets: [B]}, {cast: bolt, targets: [A]}]
forces: [{by: A, that: 'A.life == 20'}]
expect: refuted
---
id: must-attack-yes
title: Only the creature that must attack does, and it is blocked
board:
  A: {life: 5, battlefield: [Memnite]}
  B: {battlefield: [Juggernaut, Craw Wurm]}
active: B
play: [{free: A}]
forces: [{by: A, that: A.in_game}]
---
id: must-attack-no
title: A Wall cannot block the one creature that must attack
board:
  A: {life: 5, battlefield: [Wall of Stone]}
  B: {battlefield: [Juggernaut, Craw Wurm]}
active: B
play: [{free: A}]
forces: [{by: A, that: A.in_game}]
expect: refuted
---
id: four-players-yes
title: No opponent can answer with a sorcery
players: [A, B, C, D]
board:
  A: {life: 5, battlefield: [2 Mountain], hand: [Flame Rift]}
  B: {life: 4}
  C: {life: 4}
  D: {life: 4, battlefield: [Mountain], hand: [Lava Spike]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: four-players-no
title: The last opponent Shocks the caster, and all four lose
players: [A, B, C, D]
board:
  A: {life: 5, battlefield: [2 Mountain], hand: [Flame Rift]}
  B: {life: 4}
  C: {life: 4}
  D: {life: 4, battlefield: [Mountain], hand: [Shock]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: third-player-yes
title: A third player who is not free keeps the Fog
players: [A, B, C]
board:
  A: {battlefield: [Serra Angel]}
  B: {life: 4}
  C: {battlefield: [Forest], hand: [Fog]}
play: [{free: [A, B]}]
forces: [{by: A, that: not B.in_game}]
---
id: third-player-no
title: A free third player casts Fog for the defender
players: [A, B, C]
board:
  A: {battlefield: [Serra Angel]}
  B: {life: 4}
  C: {battlefield: [Forest], hand: [Fog]}
play: [{free: all}]
forces: [{by: A, that: not B.in_game}]
expect: refuted
---
id: active-player-leaves-yes
title: Both opponents are burnt out, the active one included
players: [A, B, C]
active: B
board:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {life: 2}
  C: {life: 2}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: active-player-leaves-no
title: Two Shocks cannot finish both
players: [A, B, C]
active: B
board:
  A: {battlefield: [2 Mountain], hand: [2 Shock]}
  B: {life: 2}
  C: {life: 3}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: crypt-yes
title: At four life a lost flip is survived
active: B
step: end
board:
  A: {life: 4, battlefield: [Mana Crypt, Mountain], hand: [Lava Spike]}
  B: {life: 3}
play: [{free: all, until: {turn: 2, step: begin_combat}}]
forces: [{by: A, that: A.won}]
---
id: crypt-no
title: At three life the coin may kill first
active: B
step: end
board:
  A: {life: 3, battlefield: [Mana Crypt, Mountain], hand: [Lava Spike]}
  B: {life: 3}
play: [{free: all, until: {turn: 2, step: begin_combat}}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: gamble-yes
title: Either burn spell may be left after the random discard
board:
  A: {battlefield: [2 Mountain], hand: [Gamble, Lava Spike], library: [Lightning Bolt, Wastes]}
  B: {life: 3, battlefield: [{card: Memnite}]}
play: [{cast: Gamble}, {free: all}]
forces: [{by: A, that: A.won}]
---
id: gamble-no
title: The random discard may take the only one
board:
  A: {battlefield: [2 Mountain], hand: [Gamble, Wastes], library: [Lightning Bolt, Wastes]}
  B: {life: 3, battlefield: [{card: Memnite}]}
play: [{cast: Gamble}, {free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: fetch-yes
title: The opponent's own shuffle changes nothing on top
board:
  A: {battlefield: [Island, Mountain], hand: [Reach Through Mists], library: [Shock, Wastes]}
  B: {life: 2, battlefield: [Evolving Wilds]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: fetch-no
title: The opponent mills the Shock before it is drawn
board:
  A: {battlefield: [Island, Mountain], hand: [Reach Through Mists], library: [Shock, Wastes]}
  B: {life: 2, battlefield: [Codex Shredder]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: counterbalance-yes
title: The land on top cannot counter Shock
board:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {life: 2, battlefield: [Counterbalance, Wastes], library: [Wastes, Opt, Island]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: counterbalance-no
title: A shuffle may put a card of the right cost on top
board:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {life: 2, battlefield: [Counterbalance, Evolving Wilds], library: [Wastes, Opt, Island]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: idle-loop-yes
title: An opponent who untaps things for ever must stop
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [Seeker of Skybreak, Basalt Monolith]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: idle-loop-no
title: No loop is needed at four life
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 4, battlefield: [Seeker of Skybreak, Basalt Monolith]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: life-loop-yes
title: Without persist there is no life to gain
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [Viscera Seer, Grizzly Bears, "Melira, Sylvok Outcast"], library: [Wastes]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: life-loop-no
title: The Finks loop in response and outlast the Bolt
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [Viscera Seer, Kitchen Finks, "Melira, Sylvok Outcast"], library: [Wastes]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: bond-yes
title: The loop drains any total once Shock starts it
board:
  A: {battlefield: [Sanguine Bond, Exquisite Blood, Mountain], hand: [Shock]}
  B: {life: 7, battlefield: [2 Forest], hand: [Giant Growth]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: bond-no
title: Naturalize breaks the loop
board:
  A: {battlefield: [Sanguine Bond, Exquisite Blood, Mountain], hand: [Shock]}
  B: {life: 7, battlefield: [2 Forest], hand: [Naturalize]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: until-resolved-yes
title: A held spell keeps free play going
board:
  A: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  B: {life: 5}
play: [{cast: Shock, targets: [B], hold: true}, {free: all, until: resolved}]
forces: [{by: A, that: A.won}]
---
id: until-resolved-no
title: With the stack empty free play ends at once
board:
  A: {battlefield: [2 Mountain], hand: [Shock, Lightning Bolt]}
  B: {life: 5}
play: [{cast: Shock, targets: [B], hold: false}, {free: all, until: resolved}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: until-first-strike-yes
title: With no first strike the step is the ordinary one
board:
  A: {battlefield: [Grizzly Bears, Hill Giant]}
  B: {life: 20}
play: [{attack: [[Hill Giant, B], [Grizzly Bears, B]], hold: true}, {free: all, until: first_strike_damage}]
forces: [{by: A, that: B.life == 15}]
---
id: until-first-strike-no
title: Play stops after the first striker alone has dealt damage
board:
  A: {battlefield: [Youthful Knight, Hill Giant]}
  B: {life: 20}
play: [{attack: [[Hill Giant, B], [Youthful Knight, B]], hold: true}, {free: all, until: first_strike_damage}]
forces: [{by: A, that: B.life == 15}]
expect: refuted
---
id: until-cleanup-yes
title: The pump lasts into the end step
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, Forest], hand: [Giant Growth]}
step: main2
play: [{free: all, until: end}]
forces: [{by: A, that: bear.power == 5}]
---
id: until-cleanup-no
title: It has worn off by the time play stops in cleanup
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, Forest], hand: [Giant Growth]}
step: main2
play: [{free: all, until: cleanup}]
forces: [{by: A, that: bear.power == 5}]
expect: refuted
---
id: until-never-yes
title: The shorter library runs out first
board:
  A: {library: [2 Wastes]}
  B: {library: [1 Wastes]}
play: [{free: all, until: never}]
forces: [{by: A, that: A.won}]
---
id: until-never-no
title: The first player's library is the shorter
board:
  A: {library: [1 Wastes]}
  B: {library: [2 Wastes]}
play: [{free: all, until: never}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: suspend-yes
title: The suspended Bolt comes in the next upkeep of its owner
board:
  A: {battlefield: [Mountain], hand: [Rift Bolt], library: [3 Island]}
  B: {life: 3, library: [3 Island]}
play: [{free: all, until: {turn: 3, step: draw}}]
forces: [{by: A, that: A.won}]
---
id: suspend-no
title: The opponent's turn is too soon
board:
  A: {battlefield: [Mountain], hand: [Rift Bolt], library: [3 Island]}
  B: {life: 3, library: [3 Island]}
play: [{free: all, until: {turn: 2, step: draw}}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: foretell-yes
title: The foretold card is cast once the lands have untapped
board:
  A: {battlefield: [2 Mountain], hand: [Demon Bolt], library: [3 Memnite]}
  B: {battlefield: [{card: Wall of Wood, as: wall}], library: [3 Island]}
play: [{free: A, until: {turn: 3, step: draw}}]
forces: [{by: A, that: 'wall.zone == "graveyard"'}]
---
id: foretell-no
title: Foretelling takes both lands until then
board:
  A: {battlefield: [2 Mountain], hand: [Demon Bolt], library: [3 Memnite]}
  B: {battlefield: [{card: Wall of Wood, as: wall}], library: [3 Island]}
play: [{free: A, until: {turn: 2, step: draw}}]
forces: [{by: A, that: 'wall.zone == "graveyard"'}]
expect: refuted
---
id: bloodrush-yes
title: Bloodrush after the block tramples over for three
board:
  A: {battlefield: [Grizzly Bears, Mountain, Forest], hand: [Ghor-Clan Rampager]}
  B: {life: 3, battlefield: [Wall of Wood]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: bloodrush-no
title: Three is one too few
board:
  A: {battlefield: [Grizzly Bears, Mountain, Forest], hand: [Ghor-Clan Rampager]}
  B: {life: 4, battlefield: [Wall of Wood]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: manland-yes
title: Mutavault must tap to animate itself
board:
  A: {battlefield: [Hill Giant]}
  B: {life: 3, battlefield: [Mutavault]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: manland-no
title: Another land animates it, and it blocks
board:
  A: {battlefield: [Hill Giant]}
  B: {life: 3, battlefield: [Mutavault, Wastes]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: prison-yes
title: Four mana pay for two attackers
board:
  A: {battlefield: [2 Grizzly Bears, 3 Forest, Llanowar Elves]}
  B: {life: 4, battlefield: [Ghostly Prison]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: prison-no
title: Three mana pay for one
board:
  A: {battlefield: [2 Grizzly Bears, 2 Forest, Llanowar Elves]}
  B: {life: 4, battlefield: [Ghostly Prison]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: planeswalker-yes
title: One block keeps Jace alive
active: B
board:
  A: {battlefield: [{card: Jace Beleren, as: jace}, Wall of Wood]}
  B: {battlefield: [Grizzly Bears, Memnite]}
forces: [{by: A, that: 'jace.zone == "battlefield"'}]
play: [{free: all}]
---
id: planeswalker-no
title: Unblocked, the attackers remove all his loyalty
active: B
board:
  A: {battlefield: [{card: Jace Beleren, as: jace}, Wastes]}
  B: {battlefield: [Grizzly Bears, Memnite]}
forces: [{by: A, that: 'jace.zone == "battlefield"'}]
play: [{free: all}]
expect: refuted
---
id: pact-yes
title: The Pact cannot be paid for, so either way the game is won
step: main2
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [{card: Island, count: 4, tapped: true}], hand: [Pact of Negation]}
play: [{free: all, until: {turn: 2, step: draw}}]
forces: [{by: A, that: A.won}]
---
id: pact-no
title: Five Islands untap and pay for the Pact
step: main2
board:
  A: {battlefield: [Mountain], hand: [Lightning Bolt]}
  B: {life: 3, battlefield: [{card: Island, count: 5, tapped: true}], hand: [Pact of Negation]}
play: [{free: all, until: {turn: 2, step: draw}}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: end-the-turn-yes
title: The turn is ended with the sacrifice on the stack
board:
  A: {battlefield: [{card: Ball Lightning, as: ball}, Sundial of the Infinite, Wastes]}
forces: [{by: A, that: 'ball.zone == "battlefield"'}]
play: [{free: all}]
---
id: end-the-turn-no
title: With no mana the creature is sacrificed
board:
  A: {battlefield: [{card: Ball Lightning, as: ball}, Sundial of the Infinite]}
forces: [{by: A, that: 'ball.zone == "battlefield"'}]
play: [{free: all}]
expect: refuted
---
id: family-of-mana-yes
title: One mana to spare for each that the opponent has
for_all: {k: 1..}
board:
  A: {mana: {R: k + 1}, hand: [Lava Spike]}
  B: {life: 3, mana: {U: k + 1}, hand: [Clash of Wills]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: family-of-mana-no
title: One less, and the largest X is too much
for_all: {k: 1..}
board:
  A: {mana: {R: k + 0}, hand: [Lava Spike]}
  B: {life: 3, mana: {U: k + 1}, hand: [Clash of Wills]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: family-of-tables-yes
title: An Unsummon stops nothing at any table
players: 2..4
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [Mountain], hand: [Lightning Bolt]}
  q: {life: 3, battlefield: [Island], hand: [Unsummon]}
forces: [{by: p, that: not q.in_game}]
play: [{free: all}]
---
id: family-of-tables-no
title: A Dispel stops the Bolt at any table
players: 2..4
for_all: {p: player, q: player}
given: [p != q]
active: p
board:
  p: {battlefield: [Mountain], hand: [Lightning Bolt]}
  q: {life: 3, battlefield: [Island], hand: [Dispel]}
forces: [{by: p, that: not q.in_game}]
play: [{free: all}]
expect: refuted
---
id: family-of-lives-yes
title: With more life, Earthquake kills only the opponent
for_all: {a: 1.., b: 1..}
given: [a > b]
board:
  A: {life: a, mana: {R: b + 1}, hand: [Earthquake]}
  B: {life: b}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: family-of-lives-no
title: With equal life it is a draw
for_all: {a: 1.., b: 1..}
given: [a >= b]
board:
  A: {life: a, mana: {R: b + 1}, hand: [Earthquake]}
  B: {life: b}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: x-before-the-tax-yes
title: X is chosen to leave two lands for Spell Pierce
board:
  A: {battlefield: [5 Mountain], hand: [Blaze]}
  B: {life: 2, battlefield: [Tundra], hand: [Spell Pierce]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: x-before-the-tax-no
title: No X both kills and leaves two lands
board:
  A: {battlefield: [4 Mountain], hand: [Blaze]}
  B: {life: 2, battlefield: [Tundra], hand: [Spell Pierce]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: which-mana-is-spent-yes
title: Colourless pays the generic part, and both answers remain
board:
  A: {mana: RUWC, hand: [Lightning Strike, Stifle, Mana Tithe]}
  B: {life: 3, battlefield: [Island, "Circle of Protection: Red"], hand: [Dispel]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
---
id: which-mana-is-spent-no
title: The colour to spend is chosen before the defence is
board:
  A: {mana: RUW, hand: [Lightning Strike, Stifle, Mana Tithe]}
  B: {life: 3, battlefield: [Island, "Circle of Protection: Red"], hand: [Dispel]}
play: [{free: all}]
forces: [{by: A, that: A.won}]
expect: refuted
---
id: chosen-colour-yes
title: Protection from black answers the one removal spell
board:
  A: {battlefield: [Voice of All]}
  B: {battlefield: [Badlands, Wastes], hand: [Doom Blade]}
forces: [{by: A, that: 'count(name="Voice of All") == 1'}]
play: [{free: all}]
---
id: chosen-colour-no
title: The colour is chosen before the opponent picks a spell
board:
  A: {battlefield: [Voice of All]}
  B: {battlefield: [Badlands, Wastes], hand: [Doom Blade, Lightning Bolt]}
forces: [{by: A, that: 'count(name="Voice of All") == 1'}]
play: [{free: all}]
expect: refuted
---
id: two-strategies-yes
title: Each claim has its own use for the Shock
board:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}]}
forces: [{by: A, that: B.life == 18}, {by: A, that: 'bear.zone == "graveyard"'}]
play: [{free: all}]
---
id: two-strategies-no
title: One Shock cannot do both
board:
  A: {battlefield: [Mountain], hand: [Shock]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}]}
forces: [{by: A, that: 'B.life == 18 and bear.zone == "graveyard"'}]
play: [{free: all}]
expect: refuted
---
id: seven-lands-yes
title: Two counters and spare lands beat two counters
board:
  A: {battlefield: [Mountain, Steam Vents, Island, Sacred Foundry, Sulfur Falls, Plains, Shivan Reef], hand: [Lightning Bolt, Counterspell, Dispel, Opt, Serra Angel]}
  B: {life: 3, battlefield: [Island, Swamp, Watery Grave, Forest, Breeding Pool, Overgrown Tomb, Drowned Catacomb], hand: [Mana Leak, Negate, Grizzly Bears, Giant Growth, Divination]}
play: [{cast: Lightning Bolt, targets: [B], hold: true}, {free: all, until: resolved}]
forces: [{by: A, that: A.won}]
---
id: seven-lands-no
title: With no counter to back it the Bolt is stopped
board:
  A: {battlefield: [Mountain, Steam Vents, Island, Sacred Foundry, Sulfur Falls, Plains, Shivan Reef], hand: [Lightning Bolt, Hill Giant, Divination, Wrath of God, Serra Angel]}
  B: {life: 3, battlefield: [Island, Swamp, Watery Grave, Forest, Breeding Pool, Overgrown Tomb, Drowned Catacomb], hand: [Mana Leak, Negate, Grizzly Bears, Giant Growth, Divination]}
play: [{cast: Lightning Bolt, targets: [B], hold: true}, {free: all, until: resolved}]
forces: [{by: A, that: A.won}]
expect: refuted
