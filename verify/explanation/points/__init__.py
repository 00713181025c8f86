"""The points of the rules on which a line of play can turn. Each function looks for one kind in the record."""
