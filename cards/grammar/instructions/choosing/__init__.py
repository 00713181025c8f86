"""Instructions in which players choose, pay or leave something to chance."""
