"""Boards made for a card: small concrete scenarios, each of which shows one of its abilities at work.

An ability's tree says what to put on the board and what to play. That is guesswork, so every board is played, with the
ability and without it, and counts only if the two differ. Nothing that is said of a board rests on the guess.
"""

from apnap.verify.exercises.extras import get_ready
from apnap.verify.exercises.workout import Exercise, Missed, Workout, exercises

__all__ = ["Exercise", "Missed", "Workout", "exercises", "get_ready"]
