"""Adding terms, card names, events, links, packs and questions from the desk."""
