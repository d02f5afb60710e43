"""The source of the first release, to measure today's against."""

import contextlib
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.runner import TrialError

RELEASE = "fc5386d"


@contextlib.contextmanager
def source() -> Iterator[str]:
    """A folder from which `import ramet` gets that release."""
    root = Path(__file__).parent.parent
    archive = subprocess.run(["git", "archive", RELEASE, "src"], cwd=root, capture_output=True)
    if archive.returncode != 0:
        raise TrialError(f"the release {RELEASE} needs a clone with its history")
    with tempfile.TemporaryDirectory(prefix="ramet-released-") as folder:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        yield str(Path(folder, "src"))
