# Taking up what a player says is so. {npc} is whom it is about, and may be "you". {words} is a name that it gives.
tables:
  noted:
    - "True, and every rabbit hereabouts knows it, though not all will talk of it. What do you mean to do about it?"
    - "So it is, and it has been so for longer than you have. How does that help you?"
  noted.thing:
    - "So there {is}: {thing} {is} here for whoever can think of a use."
    - "{thing} {is} here, then, and will bear a closer look."
  noted.state:
    - "So it is with {thing}, until somebody changes it."
    - "That is how it is with {thing}, then, and plans will have to allow for it."
  noted.place: ["That is known of {place}, by those who know it well. It is as well to bear in mind."]
  noted.scene: ["One ear stays on {thing}. It might repay a closer look.", "You keep low, and keep {thing} in view."]
  noted.self:
    - "That is part of who you are, then, and those who know you well have seen it. Who knows it best?"
    - "That goes with you wherever you go, and it may count for something before this is over. Does anybody here know?"
  noted.rabbit:
    - "That is so of {npc}, then, and it shows, now that you look for it. What do you do with that?"
    - "So it is with {npc}, though it is not much spoken of. How did you come to know?"
  noted.ill-will: ["There has always been a stiffness there, and neither of you has ever named it. How did it start?"]
  noted.closeness: ["Then you know {npc} by the thump alone, and this comes nearer home than you have let on."]
  noted.person: ["{npc} is part of the story now, and you may well meet before long.", "{npc}: that is a name to listen for, down the runs."]
  noted.kin:
    - {text: "Then there is a warm place at home that smells of {npc}, and somebody listening for your step.", fits: [away]}
    - {text: "Then you have {npc} just along the run, within a thump of here, whenever you care to call.", fits: [home]}
  noted.here: ["{npc} is at your shoulder, ears up, and ready for whatever you are."]
  noted.dead: ["You have had to go on without {npc}. That name will be remembered here."]
  noted.threat:
    - "A clever rabbit might make something of that, with {npc} about."
    - "That is worth knowing about {npc}, and worth using."
  noted.answer:
    - "So that is it, and it explains a good deal."
    - "Yes: that fits, and it is so from now on."
  noted.leader: ["{npc} is chief, then, and will want to hear how all this turns out."]
  noted.name: ["{words} it is. The name will stick.", "{words}, then. By next spring it will never have had another name."]
  noted.birth: ["A beginning like that never quite comes out of the fur.", "Those with good noses can still smell it on {npc}."]
  noted.fear: ["The world has a way of finding out such a fear, and it will come looking for {npc}.", "Every rabbit has one fear above the rest. It will come up."]
  noted.hate: ["That is a heavy thing for {npc} to carry. There will be a chance to show it."]
  noted.love: ["That gives {npc} something to get home for.", "It is good for a rabbit to have something to be fond of."]
  noted.want: ["That is worth a risk or two, and the chance may come to {npc} yet."]
  noted.weather: ["Such weather changes the smell of everything. Whatever hunts here will have to work in it too."]
  noted.wind: ["Every nose for a field around takes note of that wind."]
  noted.hurt: ["That will tell on {npc}, in a chase. It will want allowing for."]
  noted.looks: ["That makes {npc} easy to know again, even across a field.", "There is no mistaking {npc} for any other rabbit."]

  # A thread is opened.
  thread.opened.search: ["Somewhere, {npc} may be wondering about you too. That is a thread, and there will be word."]
  thread.opened.debt: ["Rabbits have short lives and long memories. That debt is a thread, and it will be called in."]
  thread.opened.vow: ["It is sworn, and the grass heard. That is a thread, and it will come back."]
  thread.opened.promise: ["A promise follows a rabbit about. That is a thread, until it is kept."]
  thread.opened.past: ["That sort of thing does not stay buried. It is a thread, and it will come back."]
  thread.closed: ["That is settled, then, and one thing fewer to carry."]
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
    - "{words} This is the place where that comes to a head. Tell me what you find."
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

  # Lines that change nothing, and are like no saying. They take turns.
  # In these, {words} is the deed, said back.
  colour.deed:
    - {text: "{words} Nothing comes to interrupt, though you keep one ear up. What next?", fits: [calm]}
    - {text: "{words} Nothing hurries you. What next?", fits: [calm]}
    - {text: "{words} All the while you keep one eye on {threat}, which has not gone anywhere.", fits: [far|near]}
    - {text: "{words} {npc} watches with one ear up, and then comes a hop nearer to see what will come of it.", fits: [npc]}
    - {text: "{words} {npc} stops chewing to see it, and seems to think the better of you.", fits: [npc]}
    - {text: "{words} {npc} takes it all in, and raises no objection. What next?", fits: [npc]}
  colour.shared-deed:
    - {text: "{words} {npc} goes still for a moment, and then one ear comes slowly round to you.", fits: [npc]}
    - "{words} It does not go unnoticed, though nothing is said."
  colour.thought:
    - "{words} It goes round a few times, like a mouthful, and settles. What will you do about it?"
    - "{words} Nothing of it shows but the nose, going a little faster. What follows from it?"
  # In these, {words} is what might be done.
  colour.proposal:
    - {text: "Yes, you could {words}. {npc} can find nothing against it, and looks to you to begin. What is the first step?", fits: [npc]}
    - Yes, you could {words}. It is worth trying. What is the first step?
  colour.plan:
    - {text: "{npc} hears it through, goes over it once for holes, and finds none that cannot be stopped. It is worth trying. What do you do first?", fits: [npc]}
    - It could work, and it is better than waiting. What do you do first?
  colour.contingency:
    - {text: "{npc} has it, and will be ready when the moment comes. Say when you go.", fits: [npc]}
    - That is settled, then, and your legs know it. Say when the moment comes.
  colour.organising: ["{words} There is some grumbling, and some standing about, but rabbits like to be told what to do. They look to you for what comes next."]
  colour.nobody-to-lead: ["There is nobody here but you. That will have to wait for the warren, or for company."]
  colour.waited: ["{words} It is a long wait, with cramp in it, but the moment comes. What do you do with it?"]
  colour.needing: ["Then it is a matter of finding what will do. Say that you look for it, or ask somebody who might know."]
  colour.of-the-game: ["That is for the rules, and not for chance. Everybody plays a rabbit: /new makes another, and /moves shows the moves, of which you may take a new one as a chapter ends."]
  colour.which-stat: ["Each move has its own stat, so it is what you do that decides. Go about it in a way that suits you, and a good plan is worth +1 besides."]
  colour.it-worked: ["So far it has. It will not hold for ever, so make use of it: what do you do?"]
  colour.mooted:
    - There is nothing to stop you trying to {words}. Say that you do, and if it is risky the dice will tell.
    - You might well {words}, with a little luck. Say that you try, and we shall see.
  colour.at-a-glance: ["Not at a glance, but you might with a close look or a good sniff. Do you try?"]
  colour.unease:
    - A rabbit who heeds that feeling lives longer. Something set it off, and a close look or a sharp question might show what.
    - The fur along your back agrees with you. It would be worth finding out why.
  colour.pressed:
    - {text: "Not so easily, with {threat} so close. Do you run, hide, struggle or talk?", fits: [close]}
    - {text: "That must wait until you are free.", fits: [calm|far|near]}
  colour.the-dead:
    - The name still has its smell about it. For a breath you are not alone, and then it is {place} again.
    - Those who are gone keep pace with a rabbit, a little behind and to one side. You have got used to the company.
  colour.remark: ["No rabbit would argue.", "Quite so."]
  colour.chatter: ["Fair enough. Now then: your rabbit is at {place}, with one ear up. What next?", "I am with you. What shall your rabbit do now?"]
  colour.musing:
    - You sit with that a moment, nose going, while {place} goes on quietly around you.
    - So it is, and it goes into the story. What do you do now?
    - {text: "So it is. {npc} stays close, and waits to see what you will do.", fits: [npc]}
  colour.theory:
    - It may be so. Nothing that you have seen says otherwise, and nothing proves it yet. What would settle it?
    - That is worth holding on to. Somebody may know for certain, or something may show it, if you look.
  colour.intention: ["Then that is the thing to do.", "It needs doing, and nobody else is offering."]
  colour.verdict-bad: ["You are not the only one who thinks so. It need not be left like that: what will you do about it?", "It sits badly, and so it should. What will you do?"]
  colour.verdict-good: ["It is something, and a rabbit takes what there is. What next?", "So it is. Enjoy it for as long as a mouthful lasts."]
  colour.narration: ["Just so. What do you do?", "It is as you say. What does your rabbit do about it?"]
  colour.unfollowed:
    - I am not sure how a rabbit would go about that. Tell me another way?
    - I did not quite catch what you are after. Try it in other words?
  colour.noise:
    - That is no word that a rabbit knows.
    - One ear turns to that, and can make nothing of it.
