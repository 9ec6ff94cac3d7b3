"""The examples in docs/training.md, run as a reader would run them."""

import re
import subprocess
import sys

from tests.support.reference import ROOT

TRAIN, POLICY, ENV = re.findall(r"```python\n(.*?)```", (ROOT / "docs/training.md").read_text(), re.DOTALL)


def train(folder, seed, source=TRAIN):
    """Leaves a trained `policy.py` in the folder."""
    (folder / "train.py").write_text(source)
    (folder / "policy.py").write_text(POLICY)
    subprocess.run([sys.executable, "train.py", str(seed)], cwd=folder, check=True, timeout=900)
