"""What every record shares: identity, public scope, review, changes and citation."""
