# What NPCs say when they know only the form of a remark, and perhaps its tone. {words} is its topic, as in "A road?", or nothing.
tables:
  talk.plain.self:
    - "{words} I did not know that. Tell me more, if you care to."
    - "{words} I am glad that you said. I should never have guessed it."
    - "{words} Go on, {you}. I am listening."
  talk.plain.self.past: ["{words} I had wondered. Tell me the rest.", "{words} I did not know. And what happened then?"]
  talk.plain.you.past: ["{words} I did not think that anybody had noticed.", "{words} I suppose that is so. I have thought about it a good deal since."]
  talk.plain.news.future: ["{words} Then we had better be ready for it.", "{words} Then there is not much time to be standing about."]
  talk.plain.self.bad: ["{words} I am sorry to hear it. Is there anything I can do?", "{words} That is hard on you. Stay by me a bit."]
  talk.plain.self.good: ["{words} I am glad to hear it.", "{words} That is something to hold on to."]
  talk.plain.will: ["{words} Then I shan't stand in your way. Only be careful.", "{words} Very well. I shall count on it.", "{words} You know your own mind, I will say that."]
  talk.plain.you: ["{words} You may well be right. You don't miss much.", "{words} I had not thought of it so. Perhaps it is."]
  talk.plain.you.bad: ["{words} That is hard to hear, but I would sooner that you said it.", "{words} I suppose that I can't argue with that. What would you have me do?"]
  talk.plain.you.good: ["{words} That is kind of you.", "{words} Do you think so? Thank you."]
  talk.plain.other: ["{words} You are sure? Then that is worth knowing.", "{words} I had not looked at it like that. What do you make of it?", "{words} Well, now. And what do you think we should do?"]
  talk.plain.news: ["{words} That is news to me. Tell me all of it, from the beginning.", "{words} I did not know. I am glad that it was you who told me.", "{words} So that is how it is. That wants thinking about."]
  talk.plain.news.bad: ["{words} That is a bad business. I am glad you told me, hard as it is to hear.", "{words} I was afraid of something of the sort. What is to be done?"]
  talk.plain.news.good: ["{words} That does me good to hear. I had not looked for it.", "{words} Truly? Then things are better than I thought."]
  talk.plain.other.bad: ["{words} I don't like that. What is to be done?", "{words} That is a bad business. I am glad you told me."]
  talk.plain.other.good: ["{words} Well, that is something to be glad of.", "{words} That does me good to hear. I had not looked for it."]
  talk.plain.answer: ["{words} That is a fair answer. I am glad I asked.", "{words} Well, now I know. I had half thought so."]
  talk.plain.bid: ["{words} I will try, since it is you that asks.", "{words} Very well. I hope you know what you are about.", "{words} All right. But I shall say that it was your idea."]
  talk.plain.signal: ["That is the signal, then. I have it. I shall be ready.", "Understood. You give the sign, and I will do my part, and not before."]
  talk.plain.lets: ["{words} I am willing, if you lead.", "{words} We might, at that. After you."]
  talk.plain.about: ["{words} Well! I am glad to have that from you, and not at third hand.", "{words} Go on. No, don't hurry it. I shall remember that."]
  talk.plain.request?: ["{words} I can try. I make no promises.", "{words} Since you ask so nicely, yes."]
  talk.plain.leave?: ["{words} I don't see why not.", "{words} I have nothing against it, if you haven't."]
  talk.plain.open-you?:
    - "{words} Nobody has asked me that before, and I find that I don't rightly know. What would you say, in my place?"
    - "{words} That would take longer than we have. The short of it is that I do the best I can, and it is not always enough."
  talk.plain.whether-you?: ["{words} Some days I think so, and some days not. Why do you ask?", "{words} I could not swear to it either way. What makes you wonder?"]
  talk.plain.open?: &unknown ["{words} I wish I could tell you, but I don't know.", "{words} You have me there. I should only be guessing."]
  talk.plain.whether?: *unknown
  talk.plain.echo?: ["{words} Yes, you could say so.", "{words} That is about the size of it."]
  # Before the answer to a speech's main point, for something else that was in it.
  talk.besides.thank: [You are welcome., It was nothing.]
  talk.besides.apologise: [Think no more of it., No harm done.]
  talk.besides.greet: [Hello yourself., Well met.]
  talk.besides.sorrow: [I am sorry for that., That is hard to hear.]
  talk.besides.praise: [That is kind.]
  talk.besides.faith: [Thank you for that.]
  talk.besides.affection: [Bless you.]
  talk.besides.sympathy: [You are good to say so.]
  talk.besides.glad-news: [That is good to hear.]
