"""When a schedule ticks, and what it does about each tick. Nothing here reads a clock."""
