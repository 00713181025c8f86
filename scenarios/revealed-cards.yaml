id: stays-revealed
title: A forecast card stays revealed for the rest of the upkeep
source: rule 702.57b
rules: ["702.57b"]
step: upkeep
board:
  A:
    hand:
    - {card: Pride of the Clouds, as: p}
    mana: WUCC
play:
- {activate: p}
always: [p.visible_to(B)]
---
id: miracle-need-not-be-revealed
title: A miracle that its owner does not reveal does not trigger
source: rule 702.94a
rules: ["702.94a"]
board:
  A:
    library:
    - {card: Thunderous Wrath, as: w}
    - 5 Forest
play:
- {draw: A}
exactly:
- of: w.triggered
  are: [0, 1]
