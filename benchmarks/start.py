"""The CPU that each command takes on a tiny input, against importing pandas.

python -m benchmarks.start
"""

import itertools
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

TOPIC = '{"language": "en", "sentences": ["It rained.", "The match was off."]}'
RATINGS = "topic,judge,score\n" + "".join(f"{n},a,{n % 3}\n{n},b,{n % 4}\n" for n in range(9))
LINES = ("--help", "convert t.json", "order t.json", "agreement r.csv", "import s.db t.json")


def cpu(folder: str, *arguments: str) -> float:
    """The least of five."""
    spent = [sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])]
    for _ in range(5):
        subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, check=True)
        spent.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]))
    return min(later - earlier for earlier, later in itertools.pairwise(spent))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "t.json").write_text(TOPIC)
        Path(folder, "r.csv").write_text(RATINGS)
        print(f"import pandas: {(baseline := cpu(folder, '-c', 'import pandas')):.2f} s")
        for line in LINES:
            seconds = cpu(folder, "-m", "sentorder", *line.split())
            print(f"{line}: {seconds:.2f} s, {seconds / baseline:.2f} times")
