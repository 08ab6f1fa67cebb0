"""Every other package stands on these: dice, codes, errors, limits, text and inputs."""
