"""Maps drawn on the server as SVG, over the land in `archive/static/archive/land.svg`."""
