"""Of the ways that a combat can go, one is played for each result that a question can tell from the others.

A way is an attack, a block and a division of damage. It falls into fights: an attacker, what it attacks, and its
blockers. A plain fight is arithmetic on powers, toughnesses and keywords (`fights`). What can be seen of it is a few
numbers, such as the life that it costs and whether a given creature dies, and those add up over the fights. So the sums
that can be reached are found without listing the ways (`covering`), and the rules then play one way to each (`engine`).

Every line that is played is a legal line, so a counterexample or a witness is a real one. No line is lost if two ways
with the same sums give a question the same answer. They do if the sums hold all that anything reads afterwards:

- The steps that are left only pass time within the turn, and make claims (`front`).
- What a question reads is in sight (`asking`), and so is whether each player loses (`threats`).
- Whatever text can hear an event of the combat, or an event that such a text causes, is looked at (`onlookers`). What
  it hears, what it names, and its source are in sight (`hearing`). A text that can pick among objects, or read the
  combat or the turn's history, is not followed.
- What a permanent in sight depends on is in sight too (`dependence`).

A fight that is not plain, because some text hears it or one of its creatures may change before it strikes, is in sight
as a whole: who fights whom is part of the sums, and the rules try each division of its damage. Wherever any of this is
in doubt, `Unforeseeable` is raised and every way is played. Only what is known to be harmless is followed
(`harmless`), and a combat with few ways is not planned at all (`ways`).
"""
