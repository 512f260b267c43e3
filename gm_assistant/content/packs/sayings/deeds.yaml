# What a rabbit does or feels that is no move.
sayings:
  deeds:
    nest:
      like: [I build a nest, line the burrow with moss, make a bed of dry grass]
      lines:
        - A mouthful at a time, and three turns round to try it. It will do very well.
