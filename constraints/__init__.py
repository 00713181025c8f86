"""What is legal: the named rules, one file per rules topic."""
