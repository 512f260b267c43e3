# What a player tells of the world, which is kept; and, with no lines, what is none of the GM's colour.
sayings:
  colour:
    rain:
      means: scene
      like: [It starts to rain, rain patters on the leaves, its pouring, A thin drizzle sets in, The first fat drops begin to fall, Hail comes rattling down]
      lines:
        - The rain beads on your fur and flattens every scent. Whatever hunts here will have to work in it too.
    snow:
      means: scene
      like: [It begins to snow, snowflakes are falling, Frost has whitened everything, its all icy and snowy]
      lines:
        - The cold makes everything sharp and still. Every foot that moves now will leave its story behind it.
    mist:
      means: scene
      like: [A mist lies over the grass, its all foggy, Haze hangs in the hollows, I can barely see for the murk]
      lines:
        - The mist takes the edges off everything. It hides a rabbit, and it hides the rest too.
    wind:
      means: scene
      like: [The wind picks up, a breeze stirs the grass, The wind has swung round to the north, its really windy, The leaves rustle overhead]
      lines:
        - The wind lays your fur the wrong way, and brings a little of {beyond}. Every nose for a field around takes note.
    sunshine:
      means: scene
      like: [The sun comes out, its a nice sunny day, The clouds part and the light pours down, theres a rainbow, The rain has stopped, "It is a warm, golden evening"]
      lines:
        - Everything shines a little, and the smells come up out of the ground. It is good weather for a rabbit, and for being seen.
    gloom:
      means: scene
      like: [Clouds gather overhead, The sky darkens, Thunder mutters a long way off, The shadows lengthen, A cloud covers the moon]
      lines:
        - The light goes dull and the birds leave off. It would be as well to know the way to {refuge}.
    stillness:
      means: scene
      like: [Nothing moves, All is quiet, Nobody answers, The field lies silent, There is not a sound, Everything is still and peaceful, Nothing happens]
      lines:
        - Not a stalk stirs. In a quiet like this you can hear your own whiskers, and you would hear anything else.
    a-sound:
      means: scene
      like: [A twig snaps somewhere, You hear a rustling in the bushes, There is a strange noise, Something scratches in the dark, Far off a bell is ringing, Footsteps crunch on the gravel]
      lines:
        - Both your ears swing to the sound, and it stops. Listen hard, and you might learn what made it.
    a-sight:
      means: scene
      like: [You see a light in the distance, Something glints in the grass, A shadow moves among the trees, There is a glow beyond the hill, You notice something odd up ahead, A shape flickers at the edge of sight]
      lines:
        - There it is again, just where you were looking. It would bear a closer look, by somebody careful.
    a-smell:
      means: scene
      like: [You can smell something sweet, A strange scent hangs in the air, The air smells of wet earth, There is a whiff of something rotten, it smells funny here]
      lines:
        - The smell comes and goes with the air. A proper sniff might tell where from.
    birdsong:
      means: scene
      like: [The birds are singing, Bees drone in the clover, Crickets chirp all around, A lark is going up somewhere, Butterflies drift over the flowers]
      lines:
        - So long as that goes on, nothing is hunting here. It is the best sentry a rabbit has.
    hutch-born:
      means: fact
      like: [I was born in a hutch, i used to be somebodys pet, I escaped from a cage, "I grew up behind wire, fed by a child", I got out of a laboratory]
      lines:
        - The hutch never quite comes out of the fur. You know things about men that the wild-born do not, and they can smell it on you.
    incomer:
      means: fact
      like: [I come from a warren far away, My old warren was destroyed, I was not born here, I am the last of my warren, I wandered for a whole winter before I found this place]
      lines:
        - That is a long way to have come, and you still wake facing the old direction. Somebody here may yet ask about it.
    orphan:
      means: fact
      like: [My parents are dead, I never knew my father, A fox took my mother when I was small, my brother drowned last year, I lost my whole litter, im an orphan]
      lines:
        - That is a loss that a rabbit grows round, as a tree does round wire. It is part of the story now, and will be handled gently.
    runt:
      means: fact
      like: [I was the runt of the litter, The others always picked on me, I am the youngest of seven, Nobody ever expected much of me, im the smallest bunny in the warren]
      lines:
        - The small ones learn to notice things, and to fit through gaps. It may be the making of you.
    talent:
      means: fact
      like: [I am the fastest in the warren, im really good at digging, I have always had a keen nose, I know every herb in the hedge, I am a fine swimmer, i can jump super high]
      lines:
        - That is worth knowing, and there will be a day for it. When it comes, say so, and the dice will have their turn.
    their-talent:
      means: fact
      like: ["{npc} is a better runner than I am", She is a wonderful digger, "{npc} knows all about plants", He has the sharpest ears of any of us, my friend is really strong]
      lines:
        - That is worth having beside you. There will be a day when it is just what is wanted.
        - {text: "{npc} looks modestly at the ground, and does not deny it. That will be worth having beside you.", fits: [npc]}
    frailty:
      means: fact
      like: [She is very old and can hardly see, He has been lame since the winter, "{npc} is going deaf", Her mind is not what it was, my grandpa is really old and slow]
      lines:
        - The seasons do that, to the few who get enough of them. It will want a slow pace and somebody near.
    custom:
      means: fact
      like: [In our warren we always greet the sunrise, It is our custom to leave the first clover for the dead, The elders forbid anyone to cross the road, Rabbits here believe the moon is a doe, There is an old law about that]
      lines:
        - So it has been since before anybody's grandmother, and kits are cuffed for forgetting. It is part of the warren now.
    moonrise:
      means: scene
      like: [The moon comes up, a full moon hangs over the field, Moonlight silvers the grass, The first stars appear, the moon is so big tonight]
      lines:
        - Everything has a silver edge and a black shadow. It is a fine light for rabbits, and owls think so too.
