"""Install uv into the folder named on the command line, using nothing but Python."""

import hashlib
import importlib.util
import os
import re
import subprocess
import sys
import tempfile
from urllib.parse import urljoin
from urllib.request import urlopen

PIP_INDEX = "https://pypi.org/simple/pip/"
PIP_WHEEL = "pip-24.3.1-py3-none-any.whl"


def borrow_pip(scratch: str) -> str:
    """Debian's Python has no pip, but pip runs straight from its wheel."""
    page = urlopen(PIP_INDEX).read().decode()
    link, digest = re.findall(f'href="([^"]*{re.escape(PIP_WHEEL)})#sha256=(\\w+)"', page)[0]
    wheel = urlopen(urljoin(PIP_INDEX, link)).read()
    if hashlib.sha256(wheel).hexdigest() != digest:
        sys.exit("The download of pip was damaged. Try again.")
    path = os.path.join(scratch, PIP_WHEEL)
    with open(path, "wb") as file:
        file.write(wheel)
    return os.path.join(path, "pip")


with tempfile.TemporaryDirectory() as scratch:
    pip = ["-m", "pip"] if importlib.util.find_spec("pip") else [borrow_pip(scratch)]
    sys.exit(subprocess.call([sys.executable, *pip, "install", "--quiet", "--target", sys.argv[1], "uv"]))
