"""Answers in a judge's words: what the result is, and the rules that it depended on."""
