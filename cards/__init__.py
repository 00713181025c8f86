"""Where cards come from: the Oracle grammar, importers, the card store, the starter set."""
