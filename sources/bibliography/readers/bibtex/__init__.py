"""Reading BibTeX and BibLaTeX."""
