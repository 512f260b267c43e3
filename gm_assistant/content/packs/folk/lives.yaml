# What a rabbit tells of itself. Each is drawn when first asked for, and is theirs from then on.
tables:
  # Manners and wants that are only a line. Those under `folk` are drawn along with them.
  manners: [who is always just waking up]
  npc-wants: [a quiet life]
  # Each follows "afraid of".
  npc-fears:
    - the open
    - deep water
    - being the last one down the hole
    - a roof coming in
    - the quiet just before something
    - being forgotten
    - thunder
    - going blind
    - the smell of iron
    - waking to find everyone gone
    - shadows that move against the wind
    - getting old and slow
    - the lights on the road
    - being laughed at
    - {text: owls, topics: [owls]}
    - {text: wire, topics: [snares]}
  npc-secrets:
    - I saw the danger first, that time, and I ran without stamping.
    - I have a second burrow that nobody knows of. I go there to sit.
    - I once took food from a human's hand. It was warm. I have thought about it ever since.
    - I can't smell. Not since the winter. I watch the others, and do what they do.
    - The name I go by was my littermate's. Mine was not worth keeping.
    - I talk to a rabbit from another warren, at the boundary, most nights.
    - I ate the store that the mice were blamed for.
    - I have never dug a hole. I find them, and look tired.
    - I dream things, and then they happen. I have stopped telling anyone.
    - I was followed home once. I never said. That was the week we lost the top run.
    - I can swim. I like it. Please don't tell.
    - There is a kit in the warren who is mine, and does not know.
    - I was let go. It had me in its mouth, and it put me down. I don't know why.
    - I mean to be gone by the first frost, and I have told nobody.
  npc-origins.home:
    - I was born in the warren, three runs down from you. You never noticed.
    - The warren, born and bred. My mother dug the burrow I still sleep in.
    - I was carried into the warren as a kit, the night of some trouble. It is all the home I know.
    - I live in the warren, at the end where the roots come through.
    - I was born in the warren, in a wet spring, and I have not been dry since.
  npc-origins.away:
    - I was born in a warren two hills over. It was ploughed. I have been passing through ever since.
    - I come from a bank beside a railway. I still wake at the times it used to shake.
    - I live here, if you call it living. One scrape, and no neighbours.
    - I come from a big warren beyond the wood, with too many rules. I broke one.
    - I was born in a hutch, and left by the bottom of it. Home is wherever I stop.
    - I come from downriver. Our burrows went under in one night, and I am only here until I think of somewhere.
  npc-spans:
    - Since the last full moon.
    - Three nights. It feels longer.
    - Since the spring. I stopped counting.
    - Only since yesterday.
    - Since before the winter, and I never meant to.
  npc-ages: ["Two winters. I don't recommend the second.", This is my first summer., "Three winters, and I have the ears to show for it.", "Older than I look, and I look it."]
  npc-likes:
    - Sow thistle, wet, first thing. Nothing comes near it.
    - Clover, just at dusk, when it has had the sun on it all day.
    - Dandelions, from the stalk end, so that the flower comes last.
    - Apple bark. I would cross a road for it.
  npc-kits:
    - Kits? One day. When there is somewhere safe to put them.
    - Kits, yes. A whole heap of them. I have the names ready.
    - No kits for me. I was one of nine, and I have not had a quiet thought since.
    - I think about kits every spring. Then I think about counting them.
  npc-families:
    - There were six of us in the nest. I am the one who is here.
    - My mother is a good way off, and we both find that it helps.
    - I had a sister who was the clever one. I don't know where she is now.
    - No family to speak of. I borrow other people's.
  # Of another rabbit, who is {words}.
  npc-opinions:
    - "{words} is sound. Slow to start, but still there at the end."
    - "{words} talks a good deal for somebody who has never been past the hedge."
    - I would share a burrow with {words}. I would not share a secret.
    - "{words} sat up with me once, when I was ill, and has never mentioned it."
    - "{words} is braver than anyone thinks, {words} included."
    - "{words} takes the best grass and looks surprised about it."
    - Something is weighing on {words}. Ask gently.
    - I can't make {words} out. Goes off alone, and comes back with wet feet.
    - I like {words}. It took me a day or two, but I do.
    - If it came to running, I would follow {words}.
