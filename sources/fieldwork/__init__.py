"""The desk's pages for interviews and consent."""
