"""What is true: exploration, Z3, proofs, shrinking, sweeps."""
