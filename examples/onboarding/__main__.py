"""The demo: `ramet run` onboards one tenant, and rolls a second one back."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from examples.onboarding.flows import Site

FLOWS = Path(__file__).with_name("flows.py")
ACME = ["acme.bucket", "acme.bucket/welcome.txt", "acme.sqlite", "acme.ticket"]


def ramet(
    scratch: Path, *arguments: str, quiet: bool = False
) -> subprocess.CompletedProcess[bytes]:
    settings = {"RAMET_DB": str(scratch / "ramet.db"), "ONBOARDING_SITE": str(scratch / "site")}
    return subprocess.run(
        [sys.executable, "-m", "ramet", *arguments],
        env={**os.environ, **settings},
        stdout=subprocess.PIPE if quiet else None,
    )


def onboard(scratch: Path, tenant: str, story: str) -> int:
    print(f"\n== {story}\n$ ramet run examples/onboarding/flows.py:onboard {tenant}\n", flush=True)
    code = ramet(scratch, "run", f"{FLOWS}:onboard", tenant, "--id", tenant).returncode
    print("\nOn disk:", ", ".join(Site(scratch / "site").contents()) or "nothing", flush=True)
    return code


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="ramet-demo-") as folder:
        scratch = Path(folder)
        acme = onboard(scratch, "acme", "acme gets a ticket, a database and storage")
        onboard(scratch, "globex", "globex gets the same, fails its check, and is rolled back")
        globex = json.loads(ramet(scratch, "status", "globex", "--json", quiet=True).stdout or "{}")
        rolled_back = (globex.get("state"), globex.get("compensation")) == ("failed", "completed")
        if acme != 0 or not rolled_back or Site(scratch / "site").contents() != ACME:
            sys.exit("\nThe demo did not go as it should.")
    print("\nacme has everything, and nothing of globex is left.")


if __name__ == "__main__":
    main()
