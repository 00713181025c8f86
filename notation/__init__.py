"""What users write: scenario files and claims, with positions for errors."""
