# Each of these must be unsupported.

id: melding-a-commander-refused
title: A commander that is melded
format: commander
board:
  A: {battlefield: [{card: Graf Rats, commander: true}, Midnight Scavengers]}
play: [{advance: begin_combat}]
always: [A.life == 40]
