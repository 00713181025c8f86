"""Other players who can act again and again, and make the state grow each time. They must stop, but who knows when.

That game has no end of states, so a win is sought in a wider game that has. There a large number of theirs is any
large number, and what they have put on the stack twice is there any number of times. Whatever that leaves open is
settled against the claimant. Every real line is thus a line of the wider game, and a strategy for that is one for the
real game. A loss in it shows nothing.
"""
