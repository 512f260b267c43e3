# Taking up what a player says is so. {words} is the heart of it, in their own words.
tables:
  noted:
    - "{words}. So it is, from now on."
    - "{words}. That may matter."
    - "{words}, then. I will hold you to it."
  noted.thing:
    - "So there {is}: {thing} {is} here for whoever can think of a use."
    - "{thing} {is} here, then, and will bear a closer look."
  noted.state:
    - "{words}. That holds until somebody changes it."
    - "{words}. Plans will have to allow for that."
  noted.place: ["{words}. It will be remembered for that."]
  noted.scene:
    - "{words}. One ear stays on that."
    - "{words}. You keep low, and take it in."
  noted.self:
    - "{words}. That goes with you, wherever you go."
    - "{words}. Somebody will find that out one day."
  noted.rabbit:
    - "{words}. It explains a thing or two."
    - "{words}. Not everybody knows that."
  noted.person: ["{words}. That is a name to listen for.", "{words}. You may well meet before long."]
  noted.threat:
    - "{words}. A clever rabbit might make something of that."
    - "{words}. That is worth remembering, and quickly."
  noted.answer:
    - "So that is it. {words}."
    - "{words}. Yes: that fits."
  noted.leader: ["{words}. What the chief says goes, mostly.", "{words}, and will want to hear how all this turns out."]
  noted.name: ["{words}. The name will stick.", "{words}. By next spring it will always have been so."]
  noted.birth: ["{words}. That never quite comes out of the fur.", "{words}. Some can still smell it."]
  noted.fear: ["{words}. The world has a way of finding such things out.", "{words}, and with reason. It will come up."]
  noted.hate: ["{words}. That is a heavy thing for a rabbit to carry.", "{words}. There will be a chance to show it."]
  noted.love: ["{words}. That is something to get home for.", "{words}. It shows, a little."]
  noted.want: ["{words}. That is worth a risk or two."]
  noted.weather: ["{words}. It changes the smell of everything.", "{words}. Whatever hunts here will have to work in it too."]
  noted.wind: ["{words}. Every nose for a field around takes note."]
  noted.hurt: ["{words}. It will tell, in a chase."]
  noted.looks: ["{words}. There is a story in that.", "{words}: easy to know again, then."]

  # A thread is opened.
  thread.opened: ["That is a thread, and it will come back.", "A thread: it will not be forgotten."]
  thread.closed: ["That is settled, and one thing fewer to carry."]
  # It comes back. {words} is the thread, {npc} whom it concerns, and {beyond} where it points.
  thread.stirs:
    - "In the quiet it comes back to you. {words}"
    - "Something in the smell of this place brings it back. {words}"
  thread.trace:
    - {text: "There is a wisp of fur caught low down, and for one breath it smells of {npc}. It is days old.", fits: [away]}
    - {text: "Somebody has slept here, curled the way {npc} always did. The place is cold.", fits: [away]}
    - {text: "There is talk in the runs of a rabbit seen alone, a long way out. It might be {npc}.", fits: [home]}
  thread.lead:
    - "A sparrow, who gets about, has seen a rabbit like {npc} at {beyond}, and not long ago."
    - "There is a scent here that could be {npc}'s, and fresher. It goes toward {beyond}."
  thread.rumour: ["Nobody knows for certain. The last word of {npc} was from {beyond}."]
  thread.found:
    - "A thin rabbit is crouched by {refuge}, and looks up. It is {npc}."
    - "Somebody says your name, as if trying whether it still works. It is {npc}."
  thread.points:
    - "It comes back to you, and with it a thing half heard in the burrows: the answer is at {beyond}. {words}"
  thread.reckoning:
    - "This is the place, and here is what you came to know. {words} Tell me what you find."
  thread.claimed:
    - '{npc} comes and sits squarely in your way. "You have not forgotten?" {words}'
    - "{npc} turns up, and says nothing, rather loudly. {words}"

  # What is turned back. {words} is what is known.
  doubted.known:
    - "Not as things stand. {words} If that changes, tell me how."
  doubted.threat:
    - "That would be a mercy, but {threat} has a say in it. Ask it as a question, or do something about it."
    - "If only. You can ask whether it is so, or make it so, but {threat} will not be wished away."
  doubted.sway: ["That is for {npc} to say. Make your case, and we shall see."]
  doubted.errand: ["Not so easily: {aim} must still be won, at {words}."]
  doubted.boast: ["Every rabbit has dreamed it. It would have to be earned, and the hard way."]

  # Lines that change nothing. They take turns.
  colour.greeting:
    - {text: "Hello. This is {place}. Say what your rabbit does, in any words.", fits: [calm]}
    - {text: "Hello, but keep it down.", fits: [far|near|close]}
  colour.start: ["It has begun: this is {place}. Look around, or be on your way."]
  colour.thanks: ["You are welcome. Keep your ears up."]
  colour.farewell: ['Every turn is saved as it is played. Say "quit" to leave, and it will all be here.']
  colour.assent: ["Well, then."]
  colour.relief:
    - {text: "Your heart slows, a beat at a time. Still here, and all of you.", fits: [calm]}
    - {text: "It was close. The grass has never smelled so good.", fits: [calm, green, outdoors]}
    - {text: "Not yet.", fits: [far|near|close]}
  colour.dismay: ["Quite. But rabbits have got out of worse.", "Yes. It is a good moment to have long legs."]
  colour.unrabbitly:
    - You are a rabbit. You have teeth, ears, four good legs and a trick or two, and that is all.
    - The rabbit in the old stories might have managed it. You have only what a rabbit has.
  colour.song:
    - {text: "The tune goes a little way into {place}. Something small stops to listen.", fits: [away]}
    - {text: "Somebody down the run takes up the tune, with the wrong words.", fits: [home]}
    - {text: "{npc} knows that one, and comes in on the low part.", fits: [npc]}
  colour.prayer:
    - Nothing answers the prayer, but nothing ever does straight away.
    - The old words are worn smooth, and they steady the breath.
  colour.grief:
    - {text: "The grief comes, and you let it. There is nobody here to be brave for.", fits: [away]}
    - {text: "It hurts as much as it should. After a while it lets you breathe."}
    - {text: "{npc} comes and leans against you, and lets you grieve.", fits: [npc]}
  colour.longing:
    - The missing sits under the ribs, like hunger, and no grass is any good for it.
    - It is a long way off, what you want, and the wanting makes it no nearer.
  colour.memory:
    - The memory comes whole, smell first. Then it is {place} again.
    - For a moment you are back there. It is kept, now, whatever else is lost.
    - {text: "{npc} sees you go a long way off, remembering, and waits for you to come back.", fits: [npc]}
  colour.shame: ["It prickles, like a burr in a place you cannot reach. It may yet be put right.", "Done is done. A rabbit who lives can do better."]
  colour.fear:
    - {text: "Fear is what ears are for. Nothing has come of it yet.", fits: [calm]}
    - {text: "Every rabbit who ever got old felt just so, most of the time.", fits: [calm]}
    - {text: "The fear is right, and it has your legs ready.", fits: [far|near|close]}
    - {text: "{npc} feels the fear in you, and shifts until your sides touch.", fits: [npc]}
  colour.anger:
    - The anger goes to your hind feet, and has nowhere to go from there.
    - {text: "{npc} sees the temper in your ears, and gives it room.", fits: [npc]}
  colour.courage: ["It holds, for now. That is all that courage ever does.", "You stand a little taller for it, ears and all."]
  colour.laughter:
    - It does you good. Not much is funny, to a rabbit, so it is well to make the most.
    - {text: "{npc} tries not to join in, and fails.", fits: [npc]}
  colour.joy:
    - For a moment it is all legs and air, and very good to be a rabbit.
    - {text: "The gladness is catching. {npc} kicks up both heels, and then looks to see who saw.", fits: [npc]}
  colour.tired: ["The tiredness is in all four legs. There is {refuge}, if you want to rest."]
  colour.hungry:
    - {text: "Your belly has a point. There is grazing within a hop or two.", fits: [green, outdoors]}
    - {text: "Your belly has a point, and there is little here to answer it.", fits: [winter|under|indoors]}
  colour.cold: ["The cold gets in at the ears first. It would be warmer at {refuge}."]
  colour.bored: ['A rabbit should be so lucky. Say "what now?" and see how long it lasts.']
  colour.grooming:
    - Face, then ears, one at a time, then the awkward bit. You feel more like somebody.
    - A burr comes out, and some of the day with it.
    - {text: "{npc} gets the place behind your ears that you cannot.", fits: [npc, calm]}
  colour.stamping:
    - {text: "The thump goes through the ground. Everything small within earshot stops chewing.", fits: [away]}
    - {text: "The thump runs through the whole warren. Somebody thumps back, crossly.", fits: [home]}
  colour.shouting: ["It is a dreadful noise, from a rabbit. Afterwards {place} is very quiet."]
  colour.calling: ["The call goes out over {place}, and no answer comes back."]
  colour.droppings: ["That is better. Now everyone will know that you were here."]
  colour.hopping: ["Up, round and down again. All four legs are in order.", "From the top of the hop you can see {refuge}, and then you cannot."]
  colour.resting:
    - You settle, and the ground takes your shape. One ear stays up.
    - {text: "{npc} settles too, facing the other way, as rabbits do.", fits: [npc]}
  colour.gesture:
    - {text: "It would say a good deal to another rabbit. Here only {place} sees it.", fits: [away]}
    - {text: "Half the run sees it, and each takes it differently.", fits: [home]}
    - {text: "{npc} sees, and answers with one ear.", fits: [npc]}
  colour.refusal: ["Nobody can make you. What will you do instead?", "Then you will not. There are other ways."]
  colour.wondering: ["It is worth wondering. Ask it outright, and you may get an answer.", "The thought goes round twice, and lies down. It will keep."]
  # {words} is the deed.
  colour.deed:
    - {text: "{words}. It takes a moment, and {place} goes on about its business.", fits: [calm]}
    - {text: "{words}. Nothing comes of it, for good or ill.", fits: [calm]}
    - {text: "That will not help, just now.", fits: [far|near|close]}
    - {text: "{words}. {npc} watches, with one ear up.", fits: [npc, calm]}
  colour.remark: ["No rabbit would argue.", "Quite so."]
  colour.musing: ["It is something to chew on.", "That may be so. What will you do about it?"]
  colour.unfollowed: ["I did not follow that, so nothing has changed.", "I could make nothing of that, and have done nothing."]
  colour.mistaken: ['I did not follow that, so nothing has changed. Say "undo" to take back the last step, or "help".']
  colour.noise:
    - That is no word that a rabbit knows.
    - One ear turns to that, and can make nothing of it.
