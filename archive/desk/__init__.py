"""The curator's desk: its first page, its worklist and the review screen."""
