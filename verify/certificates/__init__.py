"""Proofs on disk, for another solver to confirm."""
