"""The job that ties the other rooms together."""
