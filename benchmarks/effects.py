"""How often an effect's 95% interval covers the truth, and how often a planted effect is found.

    python benchmarks/effects.py [EXPERIMENTS]

The towns are numbers, so that the truth is known, and their answers go through the real analysis.
"""

import sys
from pathlib import Path

import numpy as np
from scipy import stats

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from simulated_towns import experiments, share_above_zero, share_covering

PLANTED = 0.4


def main(count: int) -> None:
    print("| Seeds | No effect: covers 0 | The same, if agents were the unit | Effect of 0.4: covers it | Finds it |")
    print("|---|---|---|---|---|")
    for seeds in (3, 5, 10, 20):
        null, planted = experiments(count, seeds, 0), experiments(count, seeds, PLANTED)
        by_agent = (stats.ttest_ind(*np.array(list(views.values()), float)).pvalue for _, views in null)
        naive = float(np.mean([not p < 0.05 for p in by_agent]))
        shares = share_covering(null, 0), naive, share_covering(planted, PLANTED), share_above_zero(planted)
        print(f"| {seeds} | {' | '.join(f'{share:.1%}' for share in shares)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
