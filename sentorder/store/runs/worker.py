"""The process that `launch_run` starts: `python -m sentorder.store.runs.worker RUN`."""

import os
import sys
from contextlib import suppress

from sentorder.errors import SentorderError
from sentorder.store.db.database import STUDY_VARIABLE, Study
from sentorder.store.runs.running import execute_run

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # the people who are answering come first
    # The run's row records why it ended, and the page shows that.
    with suppress(SentorderError, KeyboardInterrupt), Study(os.environ[STUDY_VARIABLE]) as study:
        execute_run(study, int(sys.argv[1]))
