"""Experiments as jobs: chunks of trials that any number of workers share."""
