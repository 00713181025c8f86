"""What every rule needs: the interpreter's tables, zones, seats and copiable values."""
