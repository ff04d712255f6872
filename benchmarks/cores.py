"""The speed-up of one comparison over cores, and a check that its result stays the same.

    python benchmarks/cores.py [--deals N]

Times are by the wall clock and include starting the workers, so run it on an idle machine.
"""

import argparse
import time

import casino
from casino.experiments.running import all_cores


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--deals", type=int, default=30)
    deals = parser.parse_args().deals
    cores = all_cores()
    print("workers  seconds  speed-up")
    runs = []
    for workers in sorted({2**n for n in range(cores.bit_length())} | {cores}):
        started = time.perf_counter()
        findings = casino.compare(
            "expert", "greedy", players=2, deals=deals, workers=workers
        ).summary
        runs.append((time.perf_counter() - started, findings))
        print(f"{workers:7}{runs[-1][0]:9.1f}{runs[0][0] / runs[-1][0]:10.2f}", flush=True)
        if findings != runs[0][1]:
            raise SystemExit(f"The result with {workers} workers differs from that with one.")


if __name__ == "__main__":
    main()
