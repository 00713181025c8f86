"""Exports and audits in batch, of scenarios or of a pool of cards, and the grouping of differences by cause."""
