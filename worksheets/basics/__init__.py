"""What every other part stands on: dice, codes, errors, limits, text and inputs."""
