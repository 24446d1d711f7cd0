"""What a visitor does at the table, beyond making moves. The server keeps none of it."""
