"""Running a plan's steps."""
