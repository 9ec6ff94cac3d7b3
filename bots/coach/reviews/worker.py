"""The process that grades. It reads a `KnownHand` from each line, and answers with its verdicts.

It ends with its input. Its one argument is how nice to be.
"""

import json
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path


def main(niceness: int) -> None:
    os.nice(niceness)
    # Linux may share time by session first, and this is a session of its own.
    with suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(niceness))
    from bots.coach.grading.grader import grade

    for line in sys.stdin:
        try:
            verdicts = grade(json.loads(line))
        except Exception:
            # One odd hand should not end a review.
            traceback.print_exc()
            verdicts = None
        print(json.dumps(verdicts), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
