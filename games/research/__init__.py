"""Questions that span variants: browsing, comparing, and what is left open."""
