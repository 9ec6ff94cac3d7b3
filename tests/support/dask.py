"""A real Dask scheduler and its workers, on loopback."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.processes import eventually


@contextmanager
def cluster(scratch, workers):
    """Its address, and the workers' processes."""
    from distributed import Client

    file, quiet = scratch / "scheduler.json", {"stderr": subprocess.DEVNULL, "cwd": "/"}
    dask, where = str(Path(sys.executable).with_name("dask")), ["--host", "127.0.0.1", "--no-dashboard"]
    where += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", file]
    processes = [subprocess.Popen([dask, "scheduler", "--port", "0", *where], **quiet)]
    try:
        eventually(lambda: file.exists() and file.read_text().endswith("}"))
        address, worker = (
            json.loads(file.read_text())["address"],
            [dask, "worker", "--no-nanny", "--nthreads", "1"],
        )
        processes += [subprocess.Popen([*worker, *where], **quiet) for _ in range(workers)]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(workers, timeout=60)
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait(30)
