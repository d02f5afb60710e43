"""What the code of a workflow can use: asyncio, activities, retries, signals and new runs."""
