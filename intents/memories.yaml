# Questions about what has happened. A line is one if it has the shape of asking, and the cues of one sort.
# In these, RABBIT stands where a rabbit was named, by its name, by kinship ("my grandmother") or as "she".
shape:
  padding: ["$hesitations|ok|okay|well|yeah|alright|oh|also|so|and|but|wait|hang on|hold on|sorry|gm|please|now|then|right|hey|quick question|just|exactly|actually|really|ever|again|anyway"]
  request:
    - "(can|could|would|will) ((you|u|someone|somebody)( give( me| us)?| do)?|(i|we) (have|get|hear))"
    - "(do|does) (you|i|we|anyone|anybody) (remember|recall|know)"
    - "(i|we) ((have |had )?forgot(ten)?|forget|(dont|cant|cannot|do not) (remember|recall)|wonder|(want|need|would like)( to (know|hear)|(?= an? (\\w+ )?(recap|summary))))"
    - "(ive|weve) (forgotten|lost track)( of)?|id like( to (know|hear)|(?= an? (\\w+ )?(recap|summary)))"
    - "(remind|tell|give|show|read)( me| us)( of| about)?|refresh (my|our) memory( on| about| of)?|list|go over|(run|walk|take) (me |us )?through"
  asking: ["what|whats|whatd|wat|who|whos|whom|how|hows|howd|why|where|when|which|any|anything"]
  yes_or_no: ["did|do|does|have|has|had|am|are|is|was|were|can|could|may"]
  to_somebody: ["you|your|yours|youre|youve"]
  supposing: ["if|would|should|will|going to|next|tomorrow"]

# With no rabbit named. Those in `terse` need no other sign of asking.
story:
  terse: ["(an? |the |my |our )?(quick |short |brief |little )?(recap|summary|story so far|previously( on .*)?)( of .*)?", "(recap|summari[sz]e|sum up) (everything|things|it|(the |my |our )?(last|what|chapter|story|campaign|game|adventure|session|plot|events).*)", "catch (me|us) up.*", ".*(been (a|an|so|too) \\w+|been (ages|away)|im back|back again) .*(what|whats|where).*", "(bring|get) (me|us) up to (speed|date).*", "fill (me|us) in.*", "refresh (my|our) memory"]
  past: ["happen(ed|d)?|became of|(went|gone) (on|down)|(did|have|had) (i|we) (\\w+ )?(do|done|get|got|miss|been|leave|left|stop|end|finish|achieved?|accomplish\\w*)|(i|we) (did|got|left|were|was|have done|stopped)|(were|was) (i|we)|been (going on|happening)|^last \\w+$|chapter .*called|chapter called|story|events|recap|summary|go|end"]
  last: ["^whats? (happened|did (i|we) do) yesterday$|last (time|session|week|game|evening|chapter|episode|adventure)|(previous|the other) (session|time|game|chapter|evening|night)|(leave|left) (off|things|it)|(get|got|were we|was i) up to|(get|got) to$|^where (were we|was i)$|^where (we were|i was)$|did (i|we) (miss|stop)|before (i|we) (quit|stopped|left off)"]
  whole: ["so far|(up to|until|till|up until) (now|this point|here)|happened (up to|until|till)$|before (this|now)$|to date|(whole|entire|full) (story|tale|campaign)|(from|since) the (start|beginning)|(my|our) (story|adventures|campaign)|recap|summary|earlier chapters"]
  our_doing: ["^((what|how|why|where|when|who|which \\w+) )?(did|didnt|have|had) (i|we)( (ever|really|actually|manage to|end up))*", "^what (became|has become|happened) (of|to|with|about)"]
  own_epitaph: ["(what|how) (will|would) (i be remembered|(they|people|the warren|everyone) (say (about|of)|remember( about| of)?) me)"]
  own_life: ["^what (all )?have i (been|gone|lived|come) through( so far)?$"]
  present: ["wearing|carrying|time is it|how far"]
  happened: ["what (happened|went on|did (i|we) do)|how did (it|that|things) (go|end)"]
  promised: ["promis\\w+|ow(e|ed|ing)|sw(ear|ore|orn)|vow\\w*|oaths?|debts?|pledge\\w*|(give|gave|given) (my|our) word|(say|said) (i|we) ?w?o?u?l?d|agree(d)? to"]
  mine: ["i|we|my|our|me|us|ive|id|promises|debts|vows|oaths"]
  listed: ["(my|our) (\\w+ )?(promises|debts|vows|oaths)"]
  counting_promises: ["(count|go|think|run|look)\\w*( back)? (over|through|of|about|up) (all )?my (promises|debts|vows)"]
  promising: ["should|shall|can|could|if|how do|do (i|we) (promise|swear|vow)"]
  open: ["(still|left) (open|hanging|unfinished|unresolved|undone|outstanding)|unfinished business|loose ends|open threads|unresolved"]

# With a rabbit named, the first sort whose cue is found.
rabbit:
  died: ["(how|howd|why|what) .*\\b(die|died|dies|dead|death|perish\\w*|killed|pass(ed)? (away|on))", "(lost|lose) RABBIT|RABBIT died how", "(what|who) (killed|got|took) RABBIT", "RABBIT (meet|met) \\w+ (end|fate|death)", "RABBIT (death|end|fate|last (moments|day|stand))", "(how|why) RABBIT died|(death|end|fate) of RABBIT", "(happened|became|become) (to|of) RABBIT"]
  mourned: ["who (is |will )?(mourn|miss|griev)\\w*( for)? RABBIT"]
  remembered: ["epitaph|(on|over) RABBIT (grave|stone)|how (is|was|do we|do they) (RABBIT remembered|remember RABBIT)"]
  deeds:
    - "(whats|whatd|what (\\w+ ){0,3}(did|has|had|have)) RABBIT (\\w+ )?(do|done|achieved?|accomplish\\w*|(get|got|been) up to|been through|go through)( (in \\w+ (life|day|time)|so far|before|last (time|chapter|session)|back then|for (me|us|the warren)|with (me|us)|that .*))?$"
    - "what RABBIT (did|has done|achieved)$|RABBIT (\\w+ )?(known|famous|remembered|famed|noted) for|why (is|was) RABBIT (so )?(famous|remembered|a legend|a hero|important)"
    - "RABBIT (\\w+ )?(deeds?|exploits|story|tale|legend|history|adventures|life story|achievements?|claim to fame|finest hour)$|(story|deeds|tale|life|history|legend) of RABBIT$"
    - "what (did|have) RABBIT and (i|me) (do|done|been through)|what (did|have) (i|we) (do|done) (with|for) RABBIT$|happened (with|between (me|us) and) RABBIT$"
  who:
    - "^(who|whos|which one|which rabbit)( the \\w+| on earth)?( is| was)?( this| that)? RABBIT( is| was)?( to (me|us)| supposed to be| when \\w+ at home)?$"
    - "^(what )?(do |did )?(i|we) (know|remember) (about|of) RABBIT$|^RABBIT( (who|whos|who is|who was)( that| this| she| he)?)?$"
    - "(how|where|when) (do|did) (i|we) (first )?(know|meet) RABBIT( from)?$|^(have|do|did) (i|we) (met|know|meet) RABBIT( before)?$|^what (is|was) RABBIT to (me|us)$|(history|deal) with RABBIT$"

kin: ["(my|our|her|his|RABBIT) (great )*(grand ?)?(mother|father|mum|mom|dad|ma|pa|parent|mate|brother|sister|aunt|uncle|son|daughter)|(my|our|her|his|RABBIT) (gran|granny|nan)"]

# Put to a rabbit who lives at home.
old_times:
  telling: ["tell (me|us)|(like|love|want) to hear|remember|remind me"]
  looking_back: ["remember|recall|happened|became|the (time|day|night|story)|that time|last (time|spring|summer|autumn|winter|year|chapter)|ago|back then|did|was it|were you|is it true|how come"]
  of_now: ["how (do|can|should|would) (i|we)|(should|shall|can|could) (i|we)|(seen|see|smell|smelt|heard|any sign of) (an?|the|any)|(is|are) there (an?|any)( \\w+)? (about|here|near\\w*)|tonight|today|just now"]
  idle: ["decide|choose|tell|remember|recall|happen\\w*|story|time|true|live|know|mother|father|mum|dad|chief|warren|home|rabbits?|kits?|young|found|find|learn\\w*"]
  accounting: ["^(what did (i|we) (decide|choose|do)|why|how (come|did|is it)|what (is|was) (the story|all that)|tell me (about|why|how))"]
  courting_days: ["how (did )?(you|he|she|they)( two| and \\w+( \\w+)?)? (first )?(meet|met|fall in love|fell in love|became|become|court\\w*|get together|got together|win|won)"]
  own_life:
    - "(your|her|his) (\\w+ )?(adventures?|life|youth|younger days|story|stories|deeds|exploits|past|day|travels)|old days|(when|what) (you|she|he) (were|was) (young|my age)|a story"
    - "(bravest|best|greatest|hardest|proudest|scariest|worst)|(what|most) .*proud of$|what (did|have) you (ever )?(do|done)( (in|when|before|at) .*)?$|what (she|he) did|famous for|were you ever|did you ever|(is it|are the stories) true"
  a_life: ["(tell (me|us)|ask\\w*( \\w+){1,2}|stor(y|ies)) (\\w+ )?(about|of)|remember|(was|were) .*like|what (did|would) .* (do|done)|did you know|who was|miss|famous"]
  kin: ["my (grand)?(mother|father|mum|mom|dad|ma|pa)"]
  a_scar: ["(how|where|what|who|about) .*(scars?|scarred|limp|lame|wound\\w*|(hurt|lose|lost|happened to|ruin\\w*|did that to|wrong with) (your|her|his) (\\w+ )?(paws?|ears?|legs?|foot|feet|eyes?|tail|face))"]
