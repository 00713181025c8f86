"""Words and noun phrases, amounts and conditions."""
