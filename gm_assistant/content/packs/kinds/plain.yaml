kinds:
  - name: thing
    look: "You go all round {thing}, and {they} stay{s} put. Nothing about {it} is hunting you."
