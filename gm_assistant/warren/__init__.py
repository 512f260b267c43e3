"""The warren's graph: litters, bonds, kinship and inbreeding."""
