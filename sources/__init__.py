"""Who said it, where and when: works, passages, people, informants, regions and languages."""
