"""Ways to search fewer lines and boards. Each file argues why its own is sound."""
