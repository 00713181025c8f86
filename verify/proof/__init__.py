"""What makes a proof, and the smallest counterexample."""
