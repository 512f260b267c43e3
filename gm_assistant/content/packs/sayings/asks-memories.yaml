# Questions about the past, where their words alone do not show it. Each `means` a sort of recall, or none.
sayings:
  memories:
    story:
      means: story
      like: ["what has happened in our story?", give me the main events so far, "what have we been through together?",
        tell me everything that has led up to this, "how did we come to be here?", "how did I end up here?", "what has the journey been so far?",
        go over the big moments of the campaign, "I have lost the plot, what has gone on?", "what have we lived through?",
        "I have not played in ages, what is the situation?", look back over the tale for me, "how did all this start?",
        give me the gist of the story, "what brought us to this point?", "what are the important things that have happened?"]
    last:
      means: last
      like: ["what did we do when we last played?", remind me where we had got to, "what was I in the middle of?",
        "what happened the last time I played?", "how did we leave things?", "what were we doing before the break?",
        "what happened in yesterday's game?", "what was going on when I stopped?", "what happened last night?",
        "what has been happening lately?", "what were we up to?", "I am back, where had we got to?"]
    who:
      means: who
      like: ["who is {npc}?", "{npc}? who is that?", "which one is {npc}?", "I cannot place {npc}", "what is the story with {npc}?",
        "should I know {npc}?", "fill me in on {npc}", "what is {npc} to us?", "where do we know {npc} from?",
        "the name {npc} rings a bell", "I do not remember {npc} at all", "what is my relationship with {npc}?", "what is {npc}'s role?"]
    deeds:
      means: deeds
      like: ["what did {npc} do?", "what has {npc} done for us?", "what is {npc} celebrated for?", "what do the others say of {npc}?",
        "what were {npc}'s great moments?", "what did {npc} achieve in life?", "tell me of {npc}'s life", "what has {npc} been through?",
        "what made {npc} a hero?", "what did {npc} get up to last chapter?", "what stories are told about {npc}?", "what is {npc}'s legacy?"]
    own-deeds:
      means: deeds
      like: ["what have I accomplished?", "what are my best deeds?", "what am I known for?", "what will I be remembered for?",
        "what have I done that is worth telling?", list my achievements, "what is my proudest moment?", "what have I survived?"]
    died:
      means: died
      like: ["how did {npc} die?", "what was the cause of {npc}'s death?", "how did we come to lose {npc}?", "what took {npc} from us?",
        "why is {npc} no longer with us?", "what was it that killed {npc}?", "how did {npc}'s story end?", "what did for {npc}?",
        "how did {npc} go?", "tell me about the day {npc} died"]
    promises:
      means: promises
      like: ["what did I promise?", "what have I committed myself to?", "what obligations do I have?", "what did I say I would do for {npc}?",
        "who is counting on me for something?", "what did I tell {npc} that I would do?", "what favours do I owe?",
        "what have I given my word on?", "what did I agree to?", "is anyone waiting on a promise of mine?", "what was my deal with {npc}?"]
    the-present:
      means: none
      like: ["what is happening?", "what is going on here?", "what should I do now?", "where am I?", "what can I see?", "how do I get there?",
        "what am I supposed to be doing?", "how far have we come?", "what is my goal?", "how am I doing?", "what have I got with me?",
        "what are my stats?", "what are my options?", "who am I?", "what can I do?", "how do I get home?", "what just happened?", "what was that?",
        "what are my moves?", "what is left to do?", "what did I find?", "what did I roll?", "am I hurt?", tell me a story]
    the-world:
      means: none
      like: ["what happened here?", "what happened to the other warren?", "what made these tracks?", "how did it get there?", "who did this?",
        "what killed it?", "where did they go?", "what is the history of this place?", "what came through here last night?",
        "why did they leave?", "how was the warren founded?", "what do the old tales say about foxes?", "what did the man do?",
        "how did I get my scar?", "where did I grow up?", "what happened to my family?", "who is that?", "what did he say?"]
    of-somebody:
      means: none
      like: ["where is {npc}?", "what does {npc} want?", "what is {npc} doing?", "what did {npc} see?", "what did {npc} say?",
        "what does {npc} look like?", "how is {npc} feeling?", "who is {npc}'s mother?", "why did {npc} do that?", "what does {npc} know?",
        "what does {npc} think of me?", "how old is {npc}?", "where did {npc} go?", "what did {npc} do with it?", "what does {npc} do?",
        "how are {npc} and I related?", "who are {npc}'s kits?", "what is wrong with {npc}?", "what is {npc} afraid of?", "is {npc} alive?",
        "when was {npc} born?", "when did {npc} die?", "what is {npc} hiding?", "what did {npc} find?", "who is {npc}'s mate?"]
