"""One search for every engine, and what it is told of each game's ordinary play."""
