"""`python -m apnap.web.site FOLDER`, which is what `make site` runs."""

import argparse
from pathlib import Path

from apnap.model.errors import Invalid
from apnap.web.site.build import build

parser = argparse.ArgumentParser(prog="python -m apnap.web.site", description="Build the workbench as static files.")
parser.add_argument("folder", type=Path, help="where to; it must be new, empty or an earlier build")
parser.add_argument("--store", type=Path, help="a card store, or its folder; by default, only the starter set")
parser.add_argument("--pyodide", type=Path, default=Path("node_modules/pyodide"), help="npm's package of that name")
arguments = parser.parse_args()
try:
    build(arguments.folder, arguments.pyodide, arguments.store)
except (Invalid, OSError) as error:
    parser.exit(2, f"apnap: {error}\n")
print(f"The site is in {arguments.folder}. To try it: python -m http.server --bind 127.0.0.1 -d {arguments.folder}")
