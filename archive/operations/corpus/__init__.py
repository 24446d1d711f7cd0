"""Loading the shipped corpus from its YAML files."""
