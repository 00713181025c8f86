# Rulings that apnap proves and phase.rs 0.103.0 gets wrong. ../phase-faults.md says how.
id: sacrifices-happen-at-once
title: Mayhem Devil sees the sacrifice that is made together with its own
rules: [101.4, 603.10a]
board:
  A: {mana: B, battlefield: [Mayhem Devil], hand: [Innocent Blood]}
  B: {battlefield: [Bear Cub]}
play:
  - cast: Innocent Blood
always:
  - A.life + B.life == 38
---
id: an-opponent-gets-the-emblem
title: The emblem of Ob Nixilis Reignited drains the opponent for each draw
rules: [114.2]
board:
  A: {battlefield: [{card: Ob Nixilis Reignited, counters: {loyalty: 9}}], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {activate: Ob Nixilis Reignited, ability: 3}
  - draw: A
always:
  - B.life == 18
---
id: a-cleric-is-a-creature-type
title: Cleric of Life's Bond triggers when another Cleric enters
rules: [201.5]
board:
  A: {mana: WC, battlefield: [Cleric of Life's Bond], hand: [Beloved Chaplain], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Beloved Chaplain
always:
  - A.life == 21
---
id: attacking-taps-a-creature
title: Gideon's Avenger grows when an opponent's creature taps to attack
rules: [508.1f]
active: B
turn: 2
board:
  A: {battlefield: [Gideon's Avenger], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - attack: [[Bear Cub, A]]
always:
  - all(c.power == 3 for c in objects(controller=A))
---
id: not-the-first-spell
title: Arcbound Tracker gets no counter for the first spell of a turn
rules: [603.2]
board:
  A:
    mana: GGCC
    battlefield: [{card: Arcbound Tracker, counters: {+1/+1: 2}}]
    hand: [{card: Bear Cub, as: cub1}, {card: Bear Cub, as: cub2}]
    library: [2 Wastes]
  B: {library: [2 Wastes]}
play:
  - cast: cub1
  - cast: cub2
always:
  - all(c.power == 3 for c in objects(name="Arcbound Tracker"))
---
id: only-those-discards-count
title: A discarded Bear gives Mary Read and Anne Bonny no Treasure
rules: [603.2]
board:
  A: {battlefield: [Mary Read and Anne Bonny], hand: [2 Bear Cub], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: Mary Read and Anne Bonny
always:
  - count(token=True) == 0
---
id: reaver-does-not-set-itself-off
title: The damage that Flesh Reaver deals to its controller does not trigger it again
rules: [603.2]
board:
  A: {battlefield: [Flesh Reaver], library: [2 Wastes]}
  B: {battlefield: [Kami of Old Stone], library: [2 Wastes]}
play:
  - attack: [[Flesh Reaver, B]]
  - block: [[Kami of Old Stone, Flesh Reaver]]
  - advance: combat_damage
always:
  - A.life == 16
---
id: triggers-before-it-phases-out
title: An ability triggers at once though its source phases out in the same resolution
rules: [603.2]
board:
  A: {mana: U, battlefield: [Dusk Legion Duelist], hand: [Slip Out the Back], library: [3 Wastes]}
  B: {library: [3 Wastes]}
play:
  - {cast: Slip Out the Back, targets: [Dusk Legion Duelist]}
always:
  - count(zone="hand", owner=A) == 1
---
id: only-other-players-draw-steps
title: Well of Ideas gives its controller just two more cards
rules: [603.2b]
turn: 3
step: upkeep
board:
  A: {battlefield: [Well of Ideas], library: [4 Wastes]}
  B: {library: [3 Wastes]}
play:
  - advance: draw
always:
  - count(zone="hand", owner=A) == 3
---
id: the-counter-waits-for-the-return
title: Phelia gets her counter only when the exiled card returns
rules: [603.7]
board:
  A: {battlefield: [Bear Cub, Bayou, 'Phelia, Exuberant Shepherd'], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - attack: [['Phelia, Exuberant Shepherd', B]]
  - advance: end
always:
  - B.life == 18
---
id: another-permanent-is-not-itself
title: Szarel does not trigger on its own sacrifice
rules: [603.10a]
board:
  A: {mana: B, battlefield: [2 Bear Cub, 'Szarel, Genesis Shepherd'], hand: [Innocent Blood], library: [2 Wastes]}
  B: {battlefield: [Bear Cub], library: [2 Wastes]}
play:
  - cast: Innocent Blood
always:
  - implies(count(name="Szarel, Genesis Shepherd") == 0, all(c.power == 2 for c in objects(name="Bear Cub")))
---
id: a-reflexive-trigger-targets-later
title: Agatha's Soul Cauldron can be activated with no creature for its counter
rules: [603.12]
board:
  A: {battlefield: [Agatha's Soul Cauldron], library: [Bear Cub, Wastes]}
  B: {graveyard: [Bear Cub, Bayou], library: [2 Wastes]}
play:
  - activate: Agatha's Soul Cauldron
always:
  - count(zone="exile") == 1
---
id: shares-a-type-with-the-exiled
title: Cemetery Gatekeeper punishes a spell of the exiled card's type
rules: [607.2a]
board:
  A: {mana: RGCC, hand: [Cemetery Gatekeeper, {card: Bear Cub, as: cub1}], library: [2 Wastes]}
  B: {graveyard: [2 Bear Cub], library: [2 Wastes]}
play:
  - cast: Cemetery Gatekeeper
  - cast: cub1
always:
  - A.life == 18
---
id: an-ability-commits-a-crime
title: Targeting an opponent with an ability is a crime
rules: [700.13]
board:
  A: {mana: BCCC, battlefield: [Blood Hustler], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - activate: Blood Hustler
always:
  - all(c.power == 2 for c in objects(controller=A))
---
id: an-instant-cascades
title: Bituminous Blast cascades into a cheaper card
rules: [702.85a]
board:
  A: {mana: BRCCC, hand: [Bituminous Blast], library: [Savannah Lions, Wastes]}
  B: {battlefield: [Kami of Old Stone, Bear Cub], library: [2 Wastes]}
play:
  - cast: Bituminous Blast
possible:
  - count(name="Savannah Lions") == 1
---
id: prowess-twice-triggers-twice
title: Each instance of prowess triggers
rules: [702.108b]
board:
  A: {mana: WC, battlefield: [Gitaxian Spellstalker], hand: [Sacred Nectar], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - cast: Sacred Nectar
always:
  - all(c.power == 5 for c in objects(type="creature"))
---
id: an-opponents-copy-is-not-yours
title: The opponent's copy from demonstrate gives The Twelfth Doctor no counter
rules: [702.144a]
board:
  A: {mana: UCC, battlefield: [The Twelfth Doctor], hand: [Bear Cub], graveyard: [Think Twice], library: [2 Wastes]}
  B: {library: [2 Wastes]}
play:
  - {cast: Think Twice, using: flashback}
never:
  - any(c.power == 6 for c in objects(type="creature"))
---
id: an-unsolved-case-is-silent
title: The last ability of a Case works only once it is solved
rules: [719.3c]
active: B
turn: 2
step: end
board:
  A: {battlefield: [Case of the Crimson Pulse], hand: [Bear Cub], library: [3 Wastes]}
  B: {battlefield: [Forest], hand: [Bear Cub], library: [3 Wastes]}
play:
  - advance: {turn: 3, step: upkeep}
always:
  - count(zone="graveyard") == 0
