import json
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def program():
    """Runs the sapper program, and gives its one line of JSON."""

    def run(command, given=None):
        arguments = [ROOT / "build/native/sapper", *command.split()]
        done = subprocess.run(arguments, input=json.dumps(given), capture_output=True, text=True, check=True)
        return json.loads(done.stdout)

    return run
