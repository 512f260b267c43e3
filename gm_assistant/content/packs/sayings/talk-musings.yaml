# More that NPCs are told: offers, hopes and passing remarks.
sayings:
  talk:
    volunteer:
      like: ["\"I'll keep watch, my friend\"", "\"I will go first.\"", "{npc} let me do it", "\"Rest, and I will take the first watch.\"",
        "i'll carry it for you {npc}", "\"Leave it to me, my friend.\"", i will do it for you,
        "\"I'll go and look, you stay safe, {npc}.\"", i can help you with that]
      lines:
        - Would you? Then I shall let you, and be grateful. Stamp if you want me.
        - {text: "That is handsome, from a rabbit.", fits: [creature]}
    gift:
      like: ["\"here, this is for you\"", "\"Take it. You need it more than I do.\"", "{npc} i got you a present",
        "\"Have the last of the clover.\"", "you can have mine {npc}", "\"I saved this for you, my friend.\"",
        "eat something, you're too thin", "\"This is for you, from far away, {npc}.\""]
      means: kind
      lines: ["For me? You should have kept it. No, I am not giving it back. Thank you."]
    hopes:
      like: ["\"When this is over I shall dig a burrow of my own.\"", "{npc} one day i want to see the sea",
        "\"I should like kits, some day.\"", "i want to be chief when i grow up {npc}", "\"Someday we will laugh about this, my friend.\"",
        "\"I only want us all to be safe.\"", "{npc} i wish i could fly"]
      lines: ["I can just see it. Keep that by you for the bad bits, and save me a corner of it."]
    first-time:
      like: ["\"I have never been so far from home.\"", "{npc} i've never seen one of those before", "\"This is all new to me.\"",
        "i've never done this before {npc}", "\"I did not know the world was so wide, my friend.\""]
      lines: ["Nor had I, once. It is mostly more grass, with surprises. Stay by me and look at everything."]
    dont-die:
      like: ["\"{npc}, don't you dare die on me.\"", "\"stay with me, hold on\"", "\"Please be all right.\"",
        "{npc} wake up, please wake up", "\"I cannot lose you too.\"", "don't leave me {npc}"]
      lines: ["I am not going anywhere. I have not the strength, for one thing. Keep talking."]
    followed:
      like: ["\"{npc}, I think something is following us\"", "\"i heard something\"", "\"There is something out there.\"",
        "{npc} something smells wrong", "\"We are being watched.\"", "i saw something move {npc}"]
      means: then.omen
      lines: ["Hush, then, and let me listen."]
    moved:
      like: ["\"That is the saddest thing I ever heard.\"", "{npc} what a lovely story", "\"That is beautiful.\"",
        "wow that's amazing {npc}", "\"I had no idea, my friend.\"", that's so cool, "\"How strange, {npc}.\"", that's interesting]
      lines: [I don't tell it to everybody. You have a way of listening that gets things out of one.]
    remembering:
      like: ["\"You remind me of my brother, {npc}.\"", "\"She would have liked you.\"", "my mom used to say that {npc}",
        "\"He always loved this place, my friend.\"", "\"Do you remember how we used to race here?\"",
        "\"My mother had a saying about crows, {npc}.\"", you sound just like my dad,
        "\"{npc}, he was loud and funny, and always first awake.\"", "\"She used to steal my clover, my friend.\""]
      lines: [I like to hear you speak of them. Go on. It keeps them about the place.]
    confess:
      like: ["\"I lied to you\"", "\"{npc}, I have not been honest with you.\"", "\"it was me who ate it\"",
        "\"I have a confession to make.\"", "{npc} i broke it", "\"I should have told you sooner.\"",
        "\"{npc}, I was the one who did it.\""]
      lines: ["I had half guessed. It took something to say it, and I think the more of you. Don't do it again."]
    boast:
      like: [i'm the bravest bunny ever, "\"I outwitted a fox today, {npc}.\"", nobody can catch me,
        "\"{npc}, it was all my doing, you know.\"", "\"i'm a hero\"", "\"I am rather good at this.\"", "{npc} i beat him all by myself"]
      lines: [So you keep telling me. The annoying thing is that it may be true.]
    complain:
      like: ["this is so boring {npc}", "\"I hate this place, my friend.\"", it stinks here, "\"My paws are soaked, {npc}.\"",
        this is taking forever, "\"{npc}, what a wretched night.\"", "\"ugh, mud\""]
      lines: ["It is not what I would have picked either. Grumble as much as you like, only keep moving."]
    advise:
      like: ["{npc} you should get some rest", "\"You ought to go and talk to her.\"", "you should tell them the truth {npc}",
        "\"Try not to think of it, my friend.\"", just be yourself, "\"You must eat something, {npc}.\"", you should ask her]
      lines: ["I know I should. It is easier, somehow, hearing it from you. I will, then."]
    explain:
      like: ["\"That is how you tell a stoat's track from a weasel's.\"", "you have to dig like this {npc}",
        "\"Always keep the wind in your face, my friend.\"", thunder is just a big noise, "\"Let me show you how it is done, {npc}.\"",
        the trick is to stay low, "\"{npc}, it is always like that, dear.\"", "\"Nobody does it, it simply happens, my friend.\"",
        "\"That is only the wind in the wires.\""]
      lines: ["Like this? Oh, I see. Nobody ever troubled to explain it before."]
    directions:
      like: ["\"It is down by the trough, where the ground is wet.\"", "{npc} it's over there behind the wall",
        "\"You will find it under the third tree.\"", "the wire is by the juniper {npc}",
        "\"Go past the pond and turn at the gate, my friend.\""]
      lines: ["I know the spot, or I can find it. That is worth having, and I shall not forget who told me."]
    excuse-me:
      like: ["\"I hope I do not disturb you, my friend.\"", sorry to bother you, "\"Forgive the state of me, {npc}.\"",
        "\"Pardon me for intruding.\"", "i didn't see you there {npc}", "\"I did not mean to startle you, my friend.\""]
      lines: ["Not at all. I was doing nothing, and had nearly finished. What can I do for you?"]
    last-words:
      like: ["\"If I do not come back, tell them I tried.\"", "{npc} look after the kits for me", "\"Go on without me.\"",
        "remember me {npc}", "\"Save yourself, my friend.\"", "\"If anything happens to me, go home.\""]
      lines: ["I will, if it comes to that. But I shan't need to, because you are coming back. Do you hear?"]
    together:
      like: ["we're a team {npc}", "\"We shall manage, the two of us, my friend.\"", lets stick together,
        "\"It is you and me now, {npc}.\"", we can do this, "\"{npc}, two are better than one.\""]
      lines: ["The two of us, then. I like the sound of that better than I can say."]
    scold:
      like: ["stop that!", "\"Behave yourself, {npc}.\"", don't do that again, "\"{npc}, that is quite enough.\"", "\"no, bad bunny\"",
        "\"Pay attention!\"", "{npc} stop fighting, you two"]
      lines: ["All right, all right. I have stopped. I was only seeing what would happen."]
    nonsense:
      like: ["quack quack {npc}", "\"ribbit\"", moo, "{npc} blah blah blah", la la la, "boop {npc}", "\"meow\""]
      lines:
        - I don't know what that means, but you said it with feeling.
        - {text: Your accent is dreadful. But it is nice of you to try., fits: [creature]}
    wake-up:
      like: ["wake up!", "\"{npc}, time to get up, it is nearly light.\"", "\"rise and shine\"", good morning sleepyhead,
        "\"Up you get, {npc}.\""]
      lines: ["I am awake. I was only looking at the inside of my ears. What is it?"]
    free-to-go:
      like: ["\"You need not come any further.\"", "{npc} you don't have to come if you're scared",
        "\"I will understand if you turn back.\"", "\"{npc}, you owe me nothing.\"", "\"it's up to you\""]
      lines: [I know I need not. That is rather why I want to.]
    role-given:
      like: [you're my grandpa now, "{npc} you can be my sidekick", "\"I name you captain of the watch.\"",
        "you be the baby and i'll be the mom {npc}", "\"You shall be my second, my friend.\""]
      means: kind
      lines: ["Am I? Well! I have never been that before. I shall try to do it properly."]
    errand-given:
      like: [keep an eye on the little one, "Look after {npc} for me.", "\"hold this for me\"", sit next to me,
        "\"Tell the others where I have gone, {npc}.\"", sit on my back, "\"{npc}, you take the left side.\"", "\"come here\"", try this,
        "{npc} give me that leaf", eat some grass, "pick that up {npc}", "\"go over there\""]
      lines: ["I can do that. There: like so?", Leave it to me.]
    im-fine:
      like: ["\"I am all right.\"", "it's nothing, don't fuss {npc}", "\"It takes me like that sometimes, my friend.\"", i'm ok now,
        "\"It is only a scratch, {npc}.\"", "\"Do not trouble about me.\""]
      lines: ["If you say so. But I shall walk on that side of you for a bit, all the same."]
    club:
      like: ["\"we're a club now\"", lets call ourselves the dandelion gang, "{npc} i'm the leader and you're my helper",
        "\"We are a warren of our own, now.\"", "we need a secret handshake {npc}"]
      means: kind
      lines: ["I have never been in anything before. Is there a way of thumping, so that we know each other?"]
    prize:
      like: [i give you a medal, "{npc} here's a flower crown for you", "\"You deserve a reward.\"", "you win the prize {npc}",
        "\"i made this for you\""]
      means: kind
      lines: ["For me? I shall wear it until I forget, and eat it. Thank you."]
    correcting:
      like: ["that's not a food, silly", "{npc} no not that one", "\"That is not what I asked.\"", "i meant the other one {npc}",
        "\"You have misunderstood me, my friend.\"", no i was talking to her]
      lines: ["Oh! I had hold of the wrong end. Say it again, and I will use both ears."]
    grown:
      like: ["\"How you have grown!\"", "\"Your kits are a credit to you, {npc}.\"", you look much better,
        "\"{npc}, you have changed since we met.\"", "\"you got so big\""]
      lines: ["Do you think so? One does not notice, from inside. It is your doing, a good deal of it."]
    lend-a-paw:
      like: [help me dig, "{npc} give me a hand with this", "\"Push with me, on three.\"", "help me pull it {npc}",
        "\"Put your shoulder to it, my friend.\"", carry the other end, "{npc} dig with me", help me get this open]
      means: order.assist
    you-owe:
      like: [you owe me one, "\"{npc}, remember who got you out of there.\"", "\"You are in my debt, my friend.\"",
        don't forget i saved you]
      lines: ["I do, and I have not forgotten. Name it, when the time comes."]
    on-signal:
      like: ["\"on my signal, run\"", "\"When I thump, go.\"", "{npc} wait for my word", "\"If it turns this way, bolt for the hedge.\"",
        "on three {npc}", "\"Be ready, my friend.\""]
      lines: [On your signal. I shall be watching your feet.]
    falling-out:
      like: ["{npc} i don't like you anymore", "\"You are no friend of mine.\"", "i'm not talking to you {npc}",
        "\"I wish I had never met you, my friend.\""]
      means: insult
    famous:
      like: ["{npc} we're going to be famous", "\"They will tell stories about us.\"", "wait till everyone hears about this {npc}",
        "\"Nobody will ever believe it, my friend.\""]
      lines: ["And I shall be in it! See that they get my ears right."]
    listen:
      like: ["\"Listen to me, all of you, {npc}.\"", hey listen, "\"{npc}, hear me out.\"", "\"gather round everyone\"",
        "\"I have something to say.\""]
      lines: ["I am listening. Say it plainly, and don't leave out the bad part."]
    alone:
      like: ["\"Then I shall go alone.\"", "{npc} i'll do it by myself", "\"I do not need anybody.\"", "fine, i'll go without you {npc}"]
      lines: ["Then go carefully, and come back. I shall be looking up the path until you do."]
    remember-you:
      like: ["\"I shall remember you.\"", "i'll never forget you {npc}", "\"I will come back and see you, my friend.\"",
        i'm going to miss you, "\"I owe you a great deal, and I shall not forget it, {npc}.\""]
      means: kind
      lines: ["Nor I you. Come by this way again, and tell me how it all came out."]
    disbelieved:
      like: ["\"You do not believe me, {npc}.\"", you never listen to me, "\"{npc}, you think I am making it up.\"",
        "\"nobody believes me\""]
      lines: ["I did not say that. It is only that I don't want it to be true. Tell me again, slowly."]
    precious:
      like: ["\"{npc}, if anything happened to you I could not bear it.\"", "\"i don't want you to get hurt\"", "\"I worry about you.\"",
        "\"You are all I have, {npc}.\"", "please be careful, i need you"]
      means: kind
      lines: ["I know, and I will take all the care that I can. And the same goes for you, so no heroics."]
    catch-up:
      like: ["\"{npc}, you go on, I will catch you up.\"", "\"go ahead, i'll be there in a minute\"", "\"Give me a moment alone.\"",
        "{npc} i need a minute"]
      lines: ["I shall go slowly, then, and keep one ear turned back."]
    hour:
      like: ["\"It will be light soon, my friend.\"", it's getting dark, "\"The night is nearly gone, {npc}.\"", it's late,
        "\"{npc}, we have not much time.\""]
      lines: ["So it is. We had better make up our minds, then, while the choice is ours."]
    this-place:
      like: ["\"This is where it happened.\"", "\"It was just here that I lost him, {npc}.\"", we used to come here,
        "\"{npc}, I was born under that hedge.\""]
      lines: ["Here? Then we will stop a moment. Take as long as you need, and I will watch."]
    burial:
      like: ["\"We should bury him, {npc}.\"", "\"We cannot leave her lying here.\"", "lets have a funeral {npc}",
        "\"Somebody ought to say a few words, my friend.\""]
      lines: ["Yes. I will start the scrape, and you think what to say."]
    concern:
      like: ["\"You are shaking.\"", "you look tired {npc}", "\"You have gone very thin, my friend.\"", you're bleeding,
        "\"You are limping, {npc}.\""]
      means: kind
      lines: ["It is nothing much. But it is a long time since anybody noticed, and I won't say no to a rest."]
    bored:
      like: [i'm bored, "{npc} there's nothing to do", lets do something fun, "\"{npc}, entertain me.\""]
      lines: ["Then you have not been listening hard enough. Come on: first one to find something odd at {beyond} wins."]
    save-me:
      like: ["save me!", "help {npc}!", "\"get it off me\"", "\"Do something!\"", "{npc} i'm stuck"]
      lines: ["Hold on! I am here. Tell me what to do: draw it off, or pull?"]
    bait:
      like: ["\"you're the bait\"", "\"You will have to be the decoy.\"", "{npc} it's your turn", you go first,
        "\"{npc}, you do the talking.\""]
      lines: ["Me? I was afraid you would say that. Very well. Say when, and don't be late."]
    again:
      like: ["\"Say it again.\"", "{npc} say that one more time", do it again, "\"{npc}, once more.\""]
      lines: ["I meant it the first time, and I mean it now."]
    expecting:
      like: ["\"I am going to have kits, my friend!\"", i'm having babies, "\"We are to be parents, {npc}.\"",
        you're going to be an auntie]
      lines: ["Kits! Oh, come here. Sit down. No, not there, it is damp. How many, do you think?"]
    wound-told:
      like: ["\"I tore my ear on the wire, long ago.\"", "{npc} this is how i got my scar", "\"A stoat gave me this.\"",
        "\"{npc}, I have limped ever since.\""]
      lines: ["I had wondered, and did not like to ask. It suits you, now that I know what it cost."]
    luck:
      like: ['"Wish me luck."', "wish us luck {npc}", '"Keep your paws crossed for me, {npc}."', "Think of me, out there.", '"Here goes nothing."']
      lines: ["All the luck there is, and some of mine. Come back and tell me that you did not need it."]
