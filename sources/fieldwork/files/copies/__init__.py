"""Access copies and clips: what everyone but an editor gets in place of an original."""
