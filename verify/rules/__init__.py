"""The rulebook as we follow it: named constraints, and the laws that they keep."""
