"""Talk at a table: who is speaking, to whom, and what a GM says is so."""
