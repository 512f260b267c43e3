# What rabbits do with one another that is no move. A line without a companion must suit whoever it may be done to.
sayings:
  colour:
    hugging:
      means: deed
      like: [i give her a big hug, "hug {npc}", I put my paws round him and hold on, group hug, I embrace my mother, "i squeeze {npc} tight", I hold her close, "aww i run over and give {npc} the bigest hug ever", She looks so forlorn that I put my chin over her neck and hold her.]
      lines:
        - A rabbit's hug is a lean, with the chin laid over the neck. You hold it until both hearts have slowed.
        - {text: "{npc} is stiff for a moment, and then leans into the hug with every ounce.", fits: [npc]}
    cuddling:
      means: deed
      like: [i snuggle up with my mom, "cuddle {npc}", I lie down against her warm side, we huddle together for warmth, I curl myself around the little ones, "I rest my head on {npc}'s back", I settle down close beside him, we all pile up in a heap, "It is bitterly cold, and I press close against {npc} until we are both warm.", i go and snuggel with my mommy and daddy]
      lines:
        - Flank to flank, the warmth goes back and forth until it is nobody's in particular. This is what a warren is for.
        - {text: "{npc} shifts to make room, and sighs. You can feel the other heart going, slower and slower.", fits: [npc]}
    nuzzling:
      means: deed
      like: [I touch noses with her, "kiss {npc}", I nuzzle his cheek, i boop her nose, "I press my forehead to {npc}'s", i give him a kiss on the head, I nudge her gently, "I have no words for it, so I touch my nose to his, and leave it there a moment."]
      lines:
        - Whiskers cross, and a breath is shared. Among rabbits that says nearly everything.
        - {text: "{npc} holds quite still for it, and then touches your nose in return.", fits: [npc]}
    grooming-another:
      means: deed
      like: ["I groom {npc}", I lick the fur between his ears, i brush her fur for her, "pick the burr out of {npc}'s coat", I wash the kit's face, i pet him, I smooth her ruffled fur, "There is mud dried behind her ears. I clean it away, as gently as I know how."]
      lines:
        - You work along the ears, slowly, the way it was once done for you. It is as good to do as to have done.
        - {text: "{npc} goes flat, with eyes shut and teeth softly grinding. It is the sound of a rabbit well looked after.", fits: [npc]}
    paws:
      means: deed
      like: [high five, "i hold {npc}'s paw", fist bump, we shake paws on it, I pat him on the back, i clap for her]
      lines:
        - Paw meets paw, with a very small, furry sound. It counts.
        - {text: "{npc} works out what is wanted, and puts up a paw to meet yours.", fits: [npc]}
    tending:
      means: deed
      like: [I tend to her wound, i help the poor hurt mouse, I lick the cut clean, i put a leaf on it like a bandage, help the sick vole, I nurse him as best I can, i rub her sore belly, I keep the poor creature warm and bring it something wet to chew, I stay by the injured one, "heal {npc}", "I cannot leave him like this. I clean the place as well as I can, and lie close to keep him warm.", oh no poor birdy! i give it medicine and make it feel better, "i check {npc}'s sore paw like a vet", I have a look at her hurt leg]
      lines:
        - "You do what a rabbit can: a clean tongue, a warm side, and staying. The breathing eases a little under your care."
        - {text: "{npc} flinches, and then lets you work. It is easier afterwards, and will not be forgotten.", fits: [npc]}
    own-hurts:
      means: deed
      like: [I lick my wounds, i put a bandaid on my foot, I see to my torn ear, I pull the thorn from my paw, I check myself over for cuts, treat my injury]
      lines:
        - You go over yourself carefully, and clean what needs it. It will mend the faster for that.
    comforting:
      means: deed
      like: [I comfort the frightened kit, "there there, don't cry", i tell the baby it will be ok, I stay with her until the shaking stops, I dry his tears, "i try to cheer {npc} up", I rock the little one gently, "She is shaking, and I draw her in against my side and hush her.", its ok baby dont be sad i pat her head]
      lines:
        - It is not what you say so much as staying put. By and by the trembling slows.
        - {text: "{npc} takes a long breath, and lets it go against your shoulder. It has helped.", fits: [npc]}
    rescuing:
      means: deed
      like: [i get the baby out of the fence, I work her free of the brambles, i pull him out of the hole, free the trapped bird, I tug at the string until the poor thing is loose, i save the little bunny, "untangle {npc}", hold on im coming!! i pull and pull untill she pops out]
      lines:
        - You work at it, a little this way and a little that, and all at once there is slack. One wriggle does the rest.
    carrying:
      means: deed
      like: [i carry the baby on my back, I let her lean on me as we go, "i give {npc} a piggyback", I take the kit by the scruff, "I guide the old doe along, slowly", I go at his pace so that he can keep up, I let the beetle ride along on my back, the little bird sits on my head]
      lines:
        - You take the weight, and shorten your hop to suit. It is slower going, and nobody is left behind.
        - {text: "{npc} leans on you, a little at first and then properly. It is slower going, and you go together.", fits: [npc]}
    burying:
      means: deed
      like: [I bury him, I scrape earth over the poor little body, we have a funeral, I make a grave for her under the thorn, i cover the dead bird with leaves, I lay him to rest and say the old words, I heap a little mound over the body, "I did not know him, but he should not lie in the open. I cover him with earth and leaves.", i dig a little grave for the mouse and put a flower on, "In the morning we bury her under the elder, and I cry until I can cry no more."]
      lines:
        - The earth goes over, a pawful at a time, until it is only a small mound in {place}. It was decently done, and somebody was there to do it.
        - {text: "{npc} scrapes beside you until the grave is covered, and then sits with ears down for as long as you do.", fits: [npc]}
    honouring:
      means: deed
      like: [I lay a flower on the grave, we keep a moment of silence for the dead, I say the words for one who has stopped running, I whisper goodnight to my dead sister, I keep vigil by the mound, "rest in peace, old friend", I say farewell to those we lost, I visit the place where she died, "Before I sleep I turn toward the place where it happened, and bid her good night."]
      lines:
        - "The quiet takes it, and keeps it. The dead ask very little of a rabbit: only to be thought of, now and then, like this."
        - {text: "{npc} waits a little way off, ears low, and lets you take as long over the farewell as it needs.", fits: [npc]}
    party:
      means: deed
      like: [lets have a party, we celebrate with a big feast, can we have a birthday party with cake, I call everyone together to celebrate, party time, we hold a feast in honour of the day, "i throw a surprise party for {npc}", yay lets all have a big party with dancing and snacks!!]
      lines:
        - {text: "Word goes down the runs, and everybody comes, each with a mouthful of something. There is dancing, of a kind, and one of the elders has to be helped to bed.", fits: [home]}
        - {text: "It is a small party, with whatever is growing for a feast, and none the worse for that. The big one can be at home.", fits: [away]}
        - {text: "{npc} has never been to a party, and takes to it at once. There is leaping, and the best of whatever grows here.", fits: [npc, away]}
    picnic:
      means: deed
      like: [lets have a picnic, we have a tea party, we share our supper, "I graze side by side with {npc}", we eat breakfast together, i set out snacks for everybody, we split it between us, "We stop and eat together, sharing what there is, and for a while nobody is afraid."]
      lines:
        - The best bits are laid out, and go in order of goodness. Food does taste better made an occasion of.
        - {text: "You and {npc} eat with your heads together, and each pretends not to want the last bit.", fits: [npc]}
    tag:
      means: deed
      like: [lets play tag, tag youre it, "i race {npc} just for fun", we chase each other round and round, can we play a game, I romp with the kits, we play leapfrog, i want to play with somebody, "come on {npc} lets play chase! bet you cant get me", "i play chase with {npc}. cant catch me!"]
      lines:
        - {text: "Kits pour out of three holes to join in. The rules of the game change twice, and everybody wins.", fits: [home]}
        - {text: "You dash, and double, and beat your own shadow by a nose. It would be a better game with two.", fits: [away]}
        - {text: "{npc} is off before you have finished asking. Round and round you go, until the game ends in a heap.", fits: [npc]}
    hide-and-seek:
      means: deed
      like: [lets play hide and seek, ready or not here i come, you hide and i count, peekaboo, we play i spy, lets play a guessing game]
      lines:
        - {text: "The kits join in, and are very bad at it: there are ears sticking out of everything. You take care to be puzzled.", fits: [home]}
        - {text: "It is a fine place for the game. All it needs is somebody to play it with.", fits: [away]}
        - {text: "{npc} plays in deadly earnest, and is given away by a giggle. Then it is your turn.", fits: [npc]}
    tussling:
      means: deed
      like: ["i tickle {npc}", we wrestle for fun, I give him a playful shove, i play a prank on my brother, i jump out and say boo, I tease her a little]
      lines:
        - There is a squeak, a scuffle, and a good deal of fur out of place. No harm is done.
        - {text: "{npc} squeaks, rolls over, and gets you back twice as hard.", fits: [npc]}
    tale:
      means: deed
      like: [I tell the kits a story, i tell a bedtime story, I tell the tale of how my brother saved the litter, once upon a time there was a brave rabbit, I gather the young ones and spin them a yarn, I recount the old legend of the first rabbit, tell a story, "When they have settled I tell them about my sister, and how she outran the dog, and I make it a little better than it was."]
      lines:
        - {text: "They creep closer as the story goes on, until the smallest is sitting on your foot. At the end there is a silence, and then: \"Again.\"", fits: [home]}
        - {text: "The story goes out into {place}, and is the better for being told aloud. It will be ready when you have a burrowful to hear it.", fits: [away]}
        - {text: "{npc} stops chewing halfway through the story, and does not start again until the end.", fits: [npc, away]}
    reporting:
      means: deed
      like: [I tell everyone what happened, i tell the whole warren about our adventure, we bring the news to the others, "im home everybody, we did it", I give the elders a full account, i brag about how i beat the fox, mom mom guess what!! i found the way and saved the whole warren, "At the bank I tell the elders all that I saw, and leave nothing out."]
      lines:
        - {text: "They come up from every run to hear, and make you tell the worst part twice. By morning it will have grown in the telling.", fits: [home]}
        - {text: "It will make a fine telling at home. You go over it once, to get the best parts in order.", fits: [away]}
    joke:
      means: deed
      like: [want to hear a joke, knock knock, why did the rabbit cross the road, i tell a funny joke, what do you get if you cross a frog and a bunny, "I try a riddle on {npc}", I make a feeble pun, "hey {npc} whats a bunnys favrite music? hip hop!"]
      lines:
        - That is a dreadful joke, and it will be all round the warren by morning.
        - {text: "{npc} thinks about the joke for some time, and then snorts so hard that both ears flap.", fits: [npc]}
    teaching:
      means: deed
      like: [I teach the kits how to thump, "i show {npc} how to do it", I give the young ones a lesson in keeping low, I pass on what my mother taught me, i teach her my special hop]
      lines:
        - You show it slowly, and then again. That is how everything rabbits know has come down.
        - {text: "{npc} gets it wrong, then wrong another way, and then very nearly right.", fits: [npc]}
    minding:
      means: deed
      like: [i tuck the babies into bed, I nurse my kits, I look in on the litter, i babysit the little bunnies, I watch the kits at play, I go and see the newborns]
      lines:
        - {text: "The kits are one warm heap, with ears. You count them twice, and it comes out right.", fits: [home]}
        - {text: "Small rabbits take a great deal of looking after, and you give it gladly.", fits: [away]}
    company:
      means: deed
      like: [I sit with her in silence, I keep him company, we just sit together for a while, "I stay near {npc} and say nothing", "I listen, and let her talk", we walk along side by side, I let the old one ramble on, "There is nothing useful to say. I sit down by her, and we stay so for a long while."]
      lines:
        - Nothing is said that matters, and the time is not wasted. It is a good deal, among rabbits, just to stay.
        - {text: "{npc} says nothing either, and after a while moves a little nearer.", fits: [npc]}
    shielding:
      means: deed
      like: [I put myself between her and the danger, i protect my friend, I stand in front of the kits, "i wont let anything hurt {npc}", I keep the little one behind me, I will not leave him]
      lines:
        - You plant your feet. Whatever comes will have to come by you first.
        - {text: "{npc} tucks in behind your shoulder, and breathes a little easier there.", fits: [npc]}
    smiling:
      means: deed
      like: [I smile at her, "I look at {npc} fondly", I meet his eye, I give her a grateful look, i grin at my friend, I stare at him in astonishment, "I look at her for a long moment, and I think that she knows what I mean by it."]
      lines:
        - It is all there in the set of your ears, for anyone to read.
        - {text: "{npc} catches the look, and holds it a moment, and understands.", fits: [npc]}
    sulking:
      means: deed
      like: [I turn my back on him, I ignore her, i sulk in the corner, im not talking to you anymore, I go off by myself to brood, hmph]
      lines:
        - You present your tail to the world. It is the gravest thing that one rabbit can do to another.
        - {text: "{npc} studies your back for a while, and edges a little closer, just in case.", fits: [npc]}
