"""The curator's desk for records of any kind, and for sources and fieldwork."""
