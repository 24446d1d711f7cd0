"""Citation formats, in and out. They work on CSL-JSON items."""
