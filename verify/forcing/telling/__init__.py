"""Strategies and defences in a judge's words. It only reads them: no verdict rests on anything here."""
