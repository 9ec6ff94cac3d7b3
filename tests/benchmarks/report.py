import subprocess
import sys

PEAK = (
    "import resource, subprocess, sys; subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


def report(what, value, unit, at_most=None, at_least=None):
    met = value <= at_most if at_most else value >= (at_least or 0)
    verdict = f"target {at_most or at_least:g}: {'met' if met else 'MISSED'}" if at_most or at_least else ""
    print(f"  {what:52}{value:10,.2f} {unit:4}{verdict}", flush=True)


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def megabytes(process):
    return process.memory_info().rss / 1e6


def peak_megabytes(*command):
    return int(subprocess.check_output([sys.executable, "-c", PEAK, *command])) / 1000
