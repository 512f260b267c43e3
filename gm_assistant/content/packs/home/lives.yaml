tables:
  # Each follows "over".
  lives.quarrel.over:
    - the dry burrow under the big root
    - who ran first, the night of the alarm
    - a patch of sow thistle that each of them found
    - a run that one dug through the other's bedroom
    - a story that one of them tells about the other
    - a watch that was slept through
    - whether the warren should move
    - who should be chief next
    - a secret that got out
    - how kits ought to be brought up
    - a wager that was never paid
    - something said in the winter
    - the sunny place by the top hole
    - a stranger who was turned away
    - a cure that did not work
    - which of them saved the other
    - snoring
    - a short cut that was not one
