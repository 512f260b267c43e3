# A warning is followed by the first step of the threat that it brings.
moves:
  - effect: warn
    after: [bolt]
    lines:
      - Nothing shows like a white tail going away.
      - A stumble, a skid, and a great deal of noise.
      - The run ends short, a long way from anywhere.
      - Running was the one thing sure to be noticed.
      - {text: "A partridge bursts up under {your} feet and tells the whole parish.", fits: [outdoors, farm]}
      - {text: "{your} claws clatter on the hard floor.", fits: [indoors]}
      - {text: "The drumming of {your} feet goes down every tunnel.", fits: [under]}
  - effect: warn
    after: [sneak]
    lines:
      - Something small and dry snaps under {your} foot.
      - The air shifts, and carries {your} scent off with it.
      - The quiet way was already taken.
      - {text: "A wren spots {you} and will not let the matter drop.", fits: [cover|hedge, light]}
      - {text: The snow creaks at every step., fits: [outdoors, winter]}
      - {text: "A tin rocks, rolls, and takes a long time to stop.", fits: [people]}
  - effect: warn
    after: [pay-attention]
    lines:
      - Attention is a narrow thing, and this came from the side.
      - It takes a moment too long.
      - Two tall ears can be seen from a good way off.
      - One thing was missed, and here it is.
      - So much is going on in front that nothing is watching behind.
  - effect: warn
    after: [dig]
    lines:
      - The scrape of claws carries a long way.
      - A rabbit with its head down a hole hears nothing.
      - The hole is ankle deep when the time runs out.
      - {text: Fresh earth lies on the snow like a signpost., fits: [outdoors, winter]}
  - effect: warn
    after: [resist-panic]
    lines:
      - The moment for going comes, and goes.
      - Fear has a smell, and it travels.
      - Waiting has not made it safer.
      - A heartbeat can be very loud.
  - effect: warn
    after: [speak-plainly, storyteller]
    lines:
      - Voices carry, and nobody was keeping watch.
      - The words hang there, unanswered.
      - Talk has used up the quiet.
  - effect: warn
    after: [help, hinder]
    lines:
      - Two rabbits in a muddle make four rabbits' noise.
      - With all eyes on each other, nobody is sentry.
  - effect: warn
    lines:
      - The luck turns.
      - It has been quiet for too long.
      - It is a bad moment to be noticed.
      - Nobody has been keeping watch.
