"""How rabbits court, are born, quarrel, grow old and die."""
