"""`apnap web`"""

from typing import Annotated

import typer

from apnap.cli.terminal import say

app = typer.Typer()


@app.command()
def web(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port on 127.0.0.1; 0 picks a free one.")] = 8613,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser, if this is run from a terminal.")] = True,
    timeout: Annotated[int, typer.Option(min=1, help="Seconds after which a request's work is ended.")] = 120,
    memory: Annotated[int, typer.Option(min=256, help="Megabytes at which a request's work is ended.")] = 1024,
    cards_url: Annotated[
        str | None, typer.Option(help="A mirror of Scryfall's bulk-data entry, as for `cards sync --url`.")
    ] = None,
) -> None:
    """Serve the workbench to a browser on this computer: lay out a board, and ask about it."""
    import sys
    import threading
    import webbrowser

    from apnap.cards.sync import SCRYFALL
    from apnap.web.server.limits import MEGABYTE, Limits
    from apnap.web.server.serving import serve

    def ready(address: str) -> None:
        say(f"The workbench is at {address} until you press Ctrl-C.")
        if browser and sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()  # opening may block

    limits = Limits(seconds=timeout, quick_seconds=min(timeout, Limits.quick_seconds), memory=memory * MEGABYTE)
    serve(port, limits, cards_url or SCRYFALL, ready)
