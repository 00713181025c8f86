"""The work of the larger commands, apart from their command lines, so that neither loads the other for nothing."""
