"""Create the price table if there is none, and show its totals and its audits."""

from examples.repricing.prices import TABLE

if not TABLE.path.exists():
    TABLE.create()
for category, prices in TABLE.prices().items():
    print(f"{category}  {len(prices):,} products  {sum(prices) / 100:>12,.2f} in all")
for report in TABLE.audits().values():
    print("audit:", report)
