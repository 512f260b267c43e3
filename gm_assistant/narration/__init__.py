"""Reading what people say: a line in, typed readings out."""
