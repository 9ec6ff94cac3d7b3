def report(what, value, unit, at_most=None):
    verdict = "" if at_most is None else f"target {at_most:g}: {'met' if value <= at_most else 'MISSED'}"
    print(f"  {what:52}{value:10,.2f} {unit:4}{verdict}", flush=True)


def percentile(samples, share):
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]


def megabytes(process):
    return process.memory_info().rss / 1e6
