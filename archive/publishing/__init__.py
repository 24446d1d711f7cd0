"""The archive for other programs: the CLDF dataset, releases, JSON-LD and the sitemap."""
