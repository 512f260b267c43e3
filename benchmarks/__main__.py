"""Runs every benchmark, each in a process of its own."""

import subprocess
import sys

BENCHMARKS = ("years", "turns", "narration", "kinship", "notes", "gedcom", "solo", "home", "adventures", "voice")

failed = []
for name in BENCHMARKS:
    print(f"\n## {name}", flush=True)
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode:
        failed.append(name)
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
