"""Terms for the solver, and as SMT-LIB."""
