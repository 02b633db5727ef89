"""Running a plan's operators."""
