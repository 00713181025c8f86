# The state on which entering is judged, and what may be moved meanwhile (614.12, 614.13)

id: god-devotion-entering
title: A God's own mana symbols do not count when effects decide how it enters
source: rule 614.12
rules: ["614.12", "700.5"]
board:
  A: {mana: UCC, battlefield: [2 Air Elemental], hand: [{card: "Thassa, God of the Sea", as: god}]}
  B: {battlefield: [Imposing Sovereign]}
play: [{cast: god}]
always:
  - god.is_a("creature") and not god.tapped
---
id: report-xmage-8098
title: A God's own mana symbol does not count toward devotion as it enters
source: XMage issue 8098
rules: ["614.12", "700.5"]
for_all: {n: 0..}
board:
  A: {mana: RRRR, battlefield: [{card: Hill Giant, count: n}], hand: [{card: "Purphoros, God of the Forge", as: god}]}
  B: {battlefield: [Blind Obedience]}
play: [{cast: god}]
always:
  - god.tapped == (n >= 5)
  - god.is_a("creature") == (n >= 4)
---
id: entering-god-gets-no-counter
title: A God that only its own symbol makes a creature gets nothing from Grumgully
source: rule 614.12
rules: ["614.12"]
board:
  A: {battlefield: ["Grumgully, the Generous", 2 Serra Angel], graveyard: [{card: "Heliod, Sun-Crowned", as: god}]}
play: [{enter: god}]
always:
  - god.is_a("creature") and god.counters("+1/+1") == 0
---
id: entering-under-a-standing-effect
title: An effect that already exists makes the entering artifact a creature
source: rule 614.12
rules: ["614.12", "614.1d"]
board:
  A: {battlefield: [March of the Machines], hand: [{card: Sol Ring, as: ring}]}
  B: {battlefield: [Imposing Sovereign]}
play: [{enter: ring}]
always:
  - ring.tapped
---
id: entering-changes-no-other-permanent
title: An entering permanent's abilities do not yet silence another's
source: rule 614.12
rules: ["614.12"]
board:
  A: {hand: [{card: Humility, as: humility}]}
  B: {battlefield: [Loxodon Gatekeeper, Opalescence]}
play: [{enter: humility}]
always:
  - humility.tapped
---
id: entering-card-counts-itself-in-the-graveyard
title: Diregraf Colossus counts itself and the Zombie that comes with it
source: Diregraf Colossus ruling of 2016-04-08
rules: ["614.12", "614.1c"]
board:
  A: {graveyard: [{card: Diregraf Colossus, as: big}, {card: Walking Corpse, as: small}]}
play: [{enter: [small, big]}]
always:
  - big.counters("+1/+1") == 2
---
id: report-forge-3579
title: Life paid for a shock land does not help a land that enters with it
source: Forge issue 3579
rules: ["614.12", "614.12a"]
board:
  A: {life: 14, hand: [{card: Breeding Pool, as: pool}, {card: Lakeside Shack, as: shack}]}
play: [{enter: [pool, shack]}]
always:
  - shack.tapped
exactly:
  - of: (A.life, pool.tapped)
    are: ['(14, True)', '(12, False)']
---
id: devoured-creature-still-helps-a-companion
title: A creature gets its counter from Grumgully though another that enters devours him
source: rule 614.12
rules: ["614.12", "614.13"]
board:
  A: {battlefield: [{card: "Grumgully, the Generous", as: grum}], hand: [{card: Mycoloth, as: myco}, {card: Grizzly Bears, as: bear}]}
play: [{enter: [myco, bear]}]
always:
  - bear.zone == "battlefield" and bear.counters("+1/+1") == 1
possible:
  - grum.zone == "graveyard"
---
id: clone-copies-what-a-companion-devours
title: Clone may copy the creature that is devoured as both enter
source: rule 614.12a
rules: ["614.12a", "614.13"]
board:
  A: {battlefield: [{card: Hill Giant, as: giant}], hand: [{card: Mycoloth, as: myco}, {card: Clone, as: clone}]}
play: [{enter: [myco, clone]}]
possible:
  - giant.zone == "graveyard" and clone.name == "Hill Giant"
---
id: shock-lands-share-a-life-total
title: With 3 life, only one of two shock lands is paid for
source: rule 614.12b
rules: ["614.12b", "119.4"]
board:
  A: {life: 3, hand: [{card: Breeding Pool, as: a}, {card: Blood Crypt, as: b}]}
play: [{enter: [a, b]}]
exactly:
  - of: (A.life, a.tapped, b.tapped)
    are: ['(3, True, True)', '(1, False, True)', '(1, True, False)']
---
id: as-enters-takes-companion
title: Mox Diamond cannot discard a land that is entering with it
source: rule 614.13a
rules: ["614.13a"]
board:
  A: {hand: [{card: Mox Diamond, as: mox}, {card: Forest, as: land}]}
play: [{enter: [mox, land]}]
always:
  - land.zone == "battlefield" and mox.zone == "graveyard"
---
id: crash-as-enters-takes-companion
title: Dermotaxi listed after the card that enters with it cannot exile that card
source: rule 614.13a
rules: ["614.13a"]
board:
  A: {graveyard: [{card: Dermotaxi, as: taxi}, {card: Hill Giant, as: giant}]}
play: [{enter: [giant, taxi]}]
always:
  - giant.zone == "battlefield"
---
id: as-enters-spares-itself-and-companion
title: A Ghoul that exiles creature cards as it enters can take neither itself nor the Bear beside it
source: rule 614.13a, example
rules: ["614.13a"]
cards: [{name: Ghoul, cost: "{B}", type: Creature — Zombie, pt: 1/1, text: "As ~ enters, exile any number of creature cards from a graveyard."}]
board:
  A: {graveyard: [{card: Ghoul, as: ghoul}, {card: Runeclaw Bear, as: bear}, {card: Hill Giant, as: giant}]}
play: [{enter: [ghoul, bear]}]
always:
  - ghoul.zone == "battlefield" and bear.zone == "battlefield"
exactly:
  - of: giant.zone
    are: ['"exile"', '"graveyard"']
---
id: as-enters-discards-the-rest-of-the-hand
title: Discarding a hand as a card enters from it spares that card and its companion
source: rule 614.13a
rules: ["614.13a"]
board:
  A: {hand: [{card: Heightened Awareness, as: it}, {card: Forest, as: land}, {card: Island, as: left}]}
play: [{enter: [it, land]}]
always:
  - it.zone == "battlefield" and land.zone == "battlefield" and left.zone == "graveyard"
---
id: as-enters-may-reveal-a-companion
title: Game Trail may reveal the Forest that enters with it
source: rule 614.12a
rules: ["614.12a"]
board:
  A: {hand: [{card: Forest, as: land}, {card: Game Trail, as: trail}]}
play: [{enter: [land, trail]}]
exactly:
  - of: trail.tapped
    are: ['True', 'False']
---
id: as-enters-may-copy-a-companion
title: Body Double may copy a card that leaves the graveyard with it
source: rule 614.12a
rules: ["614.12a"]
board:
  A: {graveyard: [{card: Hill Giant, as: giant}, {card: Body Double, as: double}]}
play: [{enter: [giant, double]}]
possible:
  - double.name == "Hill Giant"
---
id: entering-lands-compete-for-sacrifices
title: "Two lands that each need the same two sacrifices: their controller picks which stays"
source: rule 614.13b
rules: ["614.13b", "614.12b"]
board:
  A: {battlefield: [2 Forest], hand: [{card: Lotus Vale, as: vale}, {card: Scorched Ruins, as: ruins}]}
play: [{enter: [vale, ruins]}]
exactly:
  - of: (vale.zone, ruins.zone)
    are: ['("battlefield", "graveyard")', '("graveyard", "battlefield")']
---
id: entering-card-is-not-milled
title: Cards milled in place of a shock land's life come from below that land
source: rule 614.13c, example
rules: ["614.13c"]
cards: [{name: Pact, cost: "{B}", type: Enchantment, text: "If you would lose life, instead mill that many cards."}]
board:
  A: {battlefield: [Pact, Future Sight], library: [{card: Breeding Pool, as: pool}, {card: Island, as: a}, {card: Swamp, as: b}, {card: Plains, as: c}]}
play: [{land: pool}]
always:
  - pool.zone == "battlefield" and A.life == 20 and c.zone == "library"
exactly:
  - of: (pool.tapped, a.zone, b.zone)
    are: ['(True, "library", "library")', '(False, "graveyard", "graveyard")']
---
id: anchor-word-picks-one-ability
title: Palace Siege has only the ability that was chosen as it entered
source: rule 614.12c
rules: ["614.12c"]
board:
  A: {hand: [{card: Palace Siege, as: siege}], graveyard: [{card: Hill Giant, as: giant}]}
play: [{enter: siege}, {advance: {turn: 3, step: draw}}]
exactly:
  - of: (giant.zone, B.life)
    are: ['("hand", 20)', '("graveyard", 18)']
---
id: control-is-replaced-first
title: Gather Specimens settles the controller before effects that ask who that is
source: rule 616.1b
rules: ["616.1b"]
board:
  A: {mana: UUUCCC, hand: [Gather Specimens], battlefield: [Imposing Sovereign]}
  B: {graveyard: [{card: Hill Giant, as: giant}]}
play: [{cast: Gather Specimens}, {enter: giant}]
always:
  - giant.controller == A and not giant.tapped
---
id: entering-counters-barred-by-itself
title: A permanent's own ban on counters holds as it enters
source: rule 614.17d
rules: ["614.17d", "122.6"]
board:
  A: {battlefield: ["Grumgully, the Generous"], hand: [{card: Tatterkite, as: kite}]}
play: [{enter: kite}]
always:
  - kite.counters("+1/+1") == 0
---
id: entering-counters-are-put-by-the-controller
title: Vorinclex halves what an opponent's permanent enters with
source: rule 122.6
rules: ["122.6", "122.6a"]
board:
  A: {battlefield: ["Vorinclex, Monstrous Raider"]}
  B: {graveyard: [{card: Jace Beleren, as: jace}]}
play: [{enter: jace}]
always:
  - jace.counters("loyalty") == 1
---
id: back-face-comes-before-other-effects
title: At night a Werewolf enters as its back face, and gets nothing that is meant for Humans
source: rule 616.1d
rules: ["616.1d"]
board:
  A: {battlefield: [{card: Metallic Mimic, chosen: Human}], hand: [{card: Tavern Ruffian, as: first}, {card: Tavern Ruffian, as: second}]}
play: [{enter: first}, {advance: {turn: 2, step: main1}}, {enter: second}]
always:
  - first.counters("+1/+1") == 1
  - second.name == "Tavern Smasher" and second.counters("+1/+1") == 0
---
id: entering-artifact-is-not-its-own-third
title: Rusted Relic is not among the three artifacts that would make it enter as a creature
source: rule 614.12
rules: ["614.12"]
board:
  A: {hand: [{card: Rusted Relic, as: relic}], battlefield: [2 Sol Ring]}
  B: {battlefield: [Imposing Sovereign]}
play: [{enter: relic}]
always:
  - relic.is_a("creature") and not relic.tapped
---
id: life-lost-as-one-enters-sways-no-other
title: The life that Lich takes as it enters does not untap a land that enters with it
source: rule 614.12
rules: ["614.12"]
board:
  A: {hand: [{card: Lich, as: lich}, {card: Lakeside Shack, as: shack}]}
play: [{enter: [lich, shack]}]
always:
  - shack.tapped and A.life == 0
---
id: two-tokens-devour-one-creature
title: Of two devouring tokens, only one eats the Elder
source: rule 614.13b
rules: ["614.13b"]
board:
  A: {mana: UUC, hand: [Cackling Counterpart], battlefield: [Parallel Lives, Thunder-Thrash Elder]}
play: [{cast: Cackling Counterpart}]
exactly:
  - of: sum(each.power for each in objects(token=True))
    are: ['2', '5']
---
id: granted-riot-outlasts-its-giver
title: A creature has riot though it returns Rhythm of the Wild as it enters
source: Rhythm of the Wild ruling of 2019-05-03
rules: ["614.12", "614.13"]
cards: [{name: Thief, cost: "{0}", type: Creature — Bird, pt: 1/1, text: "As ~ enters, return an enchantment you control to its owner's hand."}]
board:
  A: {battlefield: [{card: Rhythm of the Wild, as: rhythm}], hand: [{card: Thief, as: thief}]}
play: [{enter: thief}]
always:
  - rhythm.zone == "hand"
exactly:
  - of: (thief.power, thief.has("haste"))
    are: ['(2, False)', '(1, True)']
---
id: devoured-doubler-still-doubles
title: Corpsejack Menace doubles the counters of the creature that devours it
source: rule 614.12
rules: ["614.12", "614.13"]
board:
  A: {battlefield: [{card: Corpsejack Menace, as: menace}], hand: [{card: Mycoloth, as: myco}]}
play: [{enter: myco}]
exactly:
  - of: (menace.zone, myco.counters("+1/+1"))
    are: ['("battlefield", 0)', '("graveyard", 4)']
---
id: devoured-patron-helps-both-devourers
title: Two devourers each get Grumgully's counter, whichever eats him
source: rule 614.12
rules: ["614.12", "614.13b"]
board:
  A: {battlefield: ["Grumgully, the Generous"], hand: [{card: Mycoloth, as: myco}, {card: Thunder-Thrash Elder, as: elder}]}
play: [{enter: [myco, elder]}]
exactly:
  - of: (myco.counters("+1/+1"), elder.counters("+1/+1"))
    are: ['(1, 1)', '(3, 1)', '(1, 4)']
---
id: devoured-biomancer-is-read-as-it-was
title: Master Biomancer gives its counters and its type to what devours it
source: rule 614.12
rules: ["614.12", "614.13"]
board:
  A: {battlefield: [Master Biomancer], hand: [{card: Mycoloth, as: myco}]}
play: [{enter: myco}]
always:
  - myco.is_a("Mutant")
exactly:
  - of: myco.counters("+1/+1")
    are: ['2', '4']
---
id: devoured-jailer-frees-a-card
title: A card returns when its jailer is devoured
source: rule 614.13
rules: ["614.13", "610.3"]
board:
  A: {hand: [{card: Banisher Priest, as: priest}, {card: Mycoloth, as: myco}]}
  B: {battlefield: [{card: Hill Giant, as: giant}]}
play: [{enter: priest}, {enter: myco}]
exactly:
  - of: (giant.zone, myco.counters("+1/+1"))
    are: ['("exile", 0)', '("battlefield", 2)']
