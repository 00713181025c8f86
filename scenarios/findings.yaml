# What sweeps found: each is a ruling from the other files, with the card that changes it. See docs/findings.md.

id: finding-evening-and-chosen
title: Under Enchanted Evening each Cat is an enchantment that makes the next, so the game is a draw
source: sweep
rules: ["104.4b", "603.6a"]
board:
  A: {battlefield: [Ajani's Chosen], hand: [{card: Forest, as: forest}]}
  B: {battlefield: [Enchanted Evening]}
play:
  - land: forest
always:
  - game_drawn
---
id: finding-undying-races-the-indenture
title: With undying and an Indenture on a borrowed creature, their controller's order decides who gets it
source: sweep
rules: ["400.7", "603.3b", "702.93a"]
board:
  A:
    battlefield:
      - "Mikaeus, the Unhallowed"
      - {card: Grizzly Bears, as: bear, owner: B}
      - {card: Unholy Indenture, attached: bear}
play:
  - destroy: bear
always:
  - bear.counters("+1/+1") == 1
exactly:
  - of: bear.controller
    are: [A, B]
---
id: finding-three-ways-to-stop-the-indenture
title: The Cage keeps the creature dead, Hushbringer silences the Aura, and the Priest exiles what it returns
source: sweep
rules: ["101.2", "603.10a", "614.1a"]
for_all: {hate: [Grafdigger's Cage, Hushbringer, Containment Priest]}
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Unholy Indenture, as: aura, attached: bear}]}
  B: {battlefield: [{card: hate}]}
play:
  - destroy: bear
always:
  - bear.zone == ("exile" if hate == "Containment Priest" else "graveyard")
  - aura.triggered == (0 if hate == "Hushbringer" else 1)
---
id: finding-the-indentures-counter-is-put
title: The Indenture's counter is put on the creature, so Solemnity forbids it and the taker's Scales add to it
source: sweep
rules: ["122.6", "614.12"]
for_all: {changer: [Solemnity, Hardened Scales]}
board:
  A: {battlefield: [{card: Unholy Indenture, attached: bear}, {card: changer}]}
  B: {battlefield: [{card: Grizzly Bears, as: bear}]}
play:
  - destroy: bear
always:
  - bear.controller == A
  - bear.counters("+1/+1") == (0 if changer == "Solemnity" else 2)
---
id: finding-the-amalgam-twice-and-backwards
title: Teysa doubles the Amalgam's drain, and under Tainted Remedy both gains become losses
source: sweep
rules: ["603.2d", "614.1a"]
for_all: {remedies: 0..1}
board:
  A: {battlefield: [Thieving Amalgam, Teysa Karlov, {card: Grizzly Bears, as: bear, owner: B}]}
  B: {battlefield: [{card: Tainted Remedy, count: remedies}]}
play:
  - destroy: bear
always:
  - B.life == 16
  - A.life == (16 if remedies == 1 else 24)
---
id: finding-the-angel-keeps-the-owner-in
title: An owner with Platinum Angel stays in the game at no life, and so is there to be drained
source: sweep
rules: ["101.2", "704.5a"]
players: [A, B, C]
board:
  A: {battlefield: [Thieving Amalgam, {card: Grizzly Bears, as: bear, owner: B}]}
  B: {life: 2, battlefield: [Platinum Angel]}
play:
  - together:
      - {damage: bear, amount: 2}
      - {lose_life: B, amount: 2}
always:
  - B.in_game and B.life == -2
  - A.life == 22
  - bear.zone == "graveyard"
---
id: finding-the-cat-that-is-no-cat
title: With Essence of the Wild, the token from Ajani's Chosen enters as a second Essence
source: sweep
rules: ["614.1c", "707.2"]
board:
  A: {mana: G, battlefield: [Ajani's Chosen, Essence of the Wild, {card: Forest, as: forest}], hand: [Wild Growth]}
play:
  - {cast: Wild Growth, targets: [forest]}
always:
  - count(name="Cat Token") == 0
  - count(name="Essence of the Wild", token=True) == 1
