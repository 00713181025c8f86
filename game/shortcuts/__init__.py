"""Ways to reach the outcomes of the reference with less work. Each file argues why its own is sound."""
