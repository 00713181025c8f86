"""What has happened this turn, as conditions, amounts and qualifiers."""
