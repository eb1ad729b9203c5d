"""Run a command, then print its seconds and peak bytes on a line of their own.

Linux counts a parent's peak memory toward its child's, so the parent has to be this small.
"""

import os
import sys
import time

if __name__ == "__main__":
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
    print(f"\n{time.perf_counter() - start} {usage.ru_maxrss * 1024}")
    sys.exit(os.waitstatus_to_exitcode(status))
