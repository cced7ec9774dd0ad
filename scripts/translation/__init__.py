"""The parts of scripts/translate."""
