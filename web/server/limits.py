"""What one request may use."""

from dataclasses import dataclass

MEGABYTE = 1 << 20


@dataclass(frozen=True)
class Limits:
    seconds: float = 120  # for long work, once it has a worker
    quick_seconds: float = 20
    card_seconds: float = 30 * 60  # to fetch, receive or import cards
    sending_seconds: float = 10  # for the body of a request to arrive
    memory: int = 1024 * MEGABYTE  # of a worker
    size: int = MEGABYTE
    card_file_size: int = 1024 * MEGABYTE
    workers: int = 2  # for quick work, and as many again for long work
    waiting: int = 16  # requests in the queue of each
