"""The `apnap` program.

A command is a module of `commands/` that has a `typer.Typer` called `app`.
An app with one command and no callback is that command; any other is a group.
Only the module that the command line names is imported, so it should leave its heavy imports to the command's body.
A command ends with `typer.Exit(status)`, or raises one of `model.errors`.
"""

from __future__ import annotations

import atexit
import gc
import importlib
import os
import sys
from typing import TYPE_CHECKING, NoReturn

from apnap.cli.terminal import hide_progress, warn
from apnap.model.errors import Invalid, Undecided, Unsupported

if TYPE_CHECKING:
    import typer

BAD_INPUT, NO_ANSWER, INTERRUPTED = 2, 3, 130


def main(arguments: list[str] | None = None) -> NoReturn:
    """Runs a command line and exits. Whatever goes wrong is one line on standard error, never a traceback."""
    if arguments is None:
        _spare_the_collector()
        arguments = sys.argv[1:]
    status = 0
    try:
        build_app(arguments[0] if arguments else "")(arguments, prog_name="apnap")
    except KeyboardInterrupt:
        status = INTERRUPTED
    except Invalid as error:
        status = _fail(str(error), BAD_INPUT)
    except OSError as error:
        status = _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), BAD_INPUT)
    except (Unsupported, Undecided) as error:
        status = _fail(str(error), NO_ANSWER)
    except Exception as error:
        if os.environ.get("APNAP_DEBUG"):
            raise
        status = _fail(
            f"a fault in apnap itself ({type(error).__name__}: {error}); APNAP_DEBUG=1 shows where", NO_ANSWER
        )
    finally:
        hide_progress()
    sys.exit(status)


def _spare_the_collector() -> None:
    """For a process of our own. Loading makes many objects and no garbage, and on exit none needs to be found."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


def _fail(message: str, status: int) -> int:
    warn(message)
    return status


def build_app(wanted: str = "") -> typer.Typer:
    """The program with the one command that is wanted or, if there is no such command, with all."""
    import pkgutil

    import typer

    from apnap.cli import commands
    from apnap.cli.options import program_options

    root = typer.Typer(
        callback=program_options,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        _mount(root, name)
    return root


def _mount(root: typer.Typer, name: str) -> None:
    app = importlib.import_module(f"apnap.cli.commands.{name}").app
    if len(app.registered_commands) == 1 and app.registered_callback is None:
        root.registered_commands.extend(app.registered_commands)
    else:
        root.add_typer(app, name=name)
