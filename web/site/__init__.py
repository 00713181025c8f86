"""Builds the workbench as static files, which run apnap in the browser under Pyodide."""
