# Sentences that mean each option, for answers that none of the phrasings in choices.yaml catch. A line is compared
# with them by the encoder. `neither` holds lines on the same subjects that choose nothing.

bolt-cost:
  astray:
    - I end up somewhere I did not mean to go
    - I get away, but to the wrong place
    - I am lost and I don't know where I am
    - I run past where I was heading and come out somewhere else
    - I never reach the hedge and find myself in another field
    - I get away but I am far from the others and from home
    - I took a wrong turn and nothing here looks familiar
  winded:
    - I am exhausted and out of breath
    - The run takes all my strength
    - I lie there panting, too tired to move
    - My legs ache and can barely hold me up
    - I have no energy left after that
    - I hurt my paw running and I am limping
    - My chest is burning and I need to rest
  shaken:
    - It was much too close and it nearly caught me
    - I only just escape in time
    - I am trembling with fright
    - My panic goes up
    - Its jaws miss me by an inch
    - My heart is pounding with terror
    - It is right behind me the whole way
  neither:
    - I run for the hedge
    - I stop and look around
    - I remember what happened long ago
    - I think about my family
    - I call to the others and tell them to follow
    - My brother is afraid of foxes
    - The fox is hunting in the field
    - It is a long way home
    - I am tired of this game
    - I lost my notes
    - I hope the others are safe
    - I sit down and eat some clover

sneak:
  cover:
    - I stay hidden behind something
    - I keep out of sight so it cannot see me
    - The bushes hide me from view
    - I crouch low in the tall grass
    - I put a rock between me and its eyes
  silent:
    - I make no sound at all
    - I step so lightly that it cannot hear me
    - I am very quiet
    - I avoid the dry leaves and twigs so that nothing snaps
    - My paws are noiseless
  downwind:
    - I stay downwind so it cannot smell me
    - The wind blows my scent away from it
    - I keep the wind blowing towards me
    - Its nose never picks me up
  trackless:
    - I leave no tracks behind me
    - There are no footprints to follow
    - Nothing shows that I passed this way
    - I stay off the mud so that my paws leave no marks
  neither:
    - I sneak towards the garden
    - I look behind the wall to see what is there
    - The woods are dark and quiet
    - No sound comes from the house
    - The food is hidden under the hedge
    - The wind is blowing hard
    - I can smell something
    - I hear a noise
    - I follow the tracks
    - I whisper to my friend
    - I wait and watch

dig-drawback:
  cramped:
    - The hole is only big enough for me
    - I can barely squeeze my body into it
    - There is no room in it for the others
    - It is a tiny, shallow burrow
    - Only one rabbit fits inside
  unstable:
    - The tunnel is unstable and will collapse
    - The roof is falling in and dirt rains down on me
    - It will only hold for a short while
    - The sides are cracked and crumbling
    - It is not safe or solid
  slow:
    - The digging takes much longer than I expected
    - It takes me hours to finish
    - Night has fallen by the time I am done
    - It costs us a lot of time
    - The ground is hard and I make slow progress
  neither:
    - I dig a hole
    - It has been cold all day
    - I have not slept for hours
    - The sun is setting
    - The old shed fell down long ago
    - The gap in the wall is small
    - I go inside and lie down
    - The others wait outside
    - We are running out of time to play

demand:
  accept:
    - I agree to the deal
    - That sounds fair to me
    - I do what he asks
    - I reluctantly accept the terms
    - Yes, you can have it
  decline:
    - I refuse the deal
    - I will never do that
    - I would prefer not to
    - That price is too high for me
    - You can forget about it
  neither:
    - I think it over
    - Okay, it is getting dark
    - I ask him what he means
    - I look at the others
    - He waits for my answer
    - I am hungry
    - I am not sure about this

attention:
  danger:
    - What here is the greatest danger to me?
    - Is there a predator nearby that could attack me?
    - What should I be afraid of?
  still:
    - What will happen if I stay very still?
    - If I keep down and don't move, will it go away?
    - What if I just wait here?
  flee:
    - Where can I flee to?
    - Which direction is the safe way to run?
    - Where is the nearest shelter to escape to?
  truth:
    - Are they telling the truth?
    - Is he trying to trick or deceive me?
    - Is she hiding something from me?
  wish:
    - What do they wish I would do?
    - What does he want from me?
    - Why is she talking to me, what is she after?
  sway:
    - How could I get them to do what I want?
    - What would persuade him to help?
    - Is there a way to make it leave?
  neither:
    - Is the fox still there?
    - Is there a gap in the hedge?
    - Where are the others?
    - Can I run?
    - What do I do now?
    - Is it dark yet?
    - Is he asleep?
    - What is that?
    - Is there any food here?
    - Does it see me?
    - Is the burrow empty?
    - Whose go is it?
