"""The gazetteer, and maps drawn on the server as SVG."""
