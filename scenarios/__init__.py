"""The bundled library of rulings."""
