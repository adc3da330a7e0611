"""A few seeded cases of the soaks of saves."""

import os
import subprocess
import sys
from collections import Counter

import pytest

from tests.kit import ROOT


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it forks")
@pytest.mark.parametrize("soak", ["soak_kills.py", "soak_results.py"])
def test_a_kill_loses_at_most_the_last_decision_and_no_result(soak):
    command = [sys.executable, ROOT / "tests" / "soaks" / soak, "--kills", "6"]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONPATH": str(ROOT)})
    assert done.returncode == 0, done.stdout + done.stderr
    assert sum(int(line.split()[0]) for line in done.stdout.splitlines()) == 6


def test_a_mutated_save_is_refused_or_plays_to_its_end(tmp_path):
    from soak_saves import trial

    outcomes = Counter(trial(seed, tmp_path / "mutant.festival") for seed in range(30))
    assert set(outcomes) == {"refused", "played to its end"}
