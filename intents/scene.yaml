# The closed words of a scene, written as in choices.yaml. What kind a clause is, is learned from corpora/.

hours:
  dawn: ["dawn\\w*|sunrise|sun ?up|daybreak|first light|morning|sun (comes up|came up|rises|rose|is up)|day breaks"]
  dusk: ["dusk|sunset|evening|twilight|sundown|gloaming|sun (sets|set|goes down|went down|sinks|dips|is (setting|going|low))|light (fades|fails|is going)"]
  night: ["night\\w*|tonight|moonrise|midnight|dark\\w*|moon|stars"]
  day: ["day|noon|midday|afternoon|daylight|daytime|sun"]

# Odds that are named. Any other way of putting them is learned.
odds:
  very unlikely: ["(very|highly|most|extremely|really|super|hugely) (unlikely|improbable)|almost certainly (not|no)|(almost|next to|virtually) no chance"]
  unlikely: ["$negations (very |that |too |so |at all )?(likely|probable)|probably (not|no)|unlikely|improbable|doubt(ful| it)|long (shot|odds)|far fetched|(chances|odds) are (poor|slim|low|against)|be (surprised|astonished|amazed)|(slim|small|outside|little|not much) chance|less (likely|probable)( than not)?|(worse|less) than evens?"]
  very likely: ["(very|highly|most|extremely|really|super) (likely|probable|probably)|almost (certain|certainly|surely)"]
  likely: ["$negations unlikely|more likely than not|likely|probabl[ey]|good (chance|odds)|(chances|odds) are (good|high)|id bet|(pretty|fairly) sure|(wouldnt|would not|shouldnt) be (surprised|amazed)|better than evens?"]
  even: ["even odds|(^|(?<=say )|(?<=its )|(?<=about )|(?<=call it ))even$|^even(?= (is|are|does|do|did|was|will|has|can))|evens|fifty fifty|50 50|((could|might) go )?either way|(a )?toss ?up|(a )?coin (flip|toss)|no (idea|clue)( (on|of|about|as to) the odds)?|anyones guess"]

phrases:
  # What comes just before the place in a journey.
  heading_for: ["(go(es|ing)?|head(s|ing)?|back|off|on|over|down|up|out|return(s|ing)?|walk|hop|make|cut|mov(e|ing))( \\w+)? (to|for|into|onto|towards?)|(youre|were|you are)( all| both| now| down| up| back)* (in|at)"]
  setting_out: ["^($lead_ins |so |and )*(lets|(its )?time (to|(i|we) (was|were|went|got|headed))|(id|wed) better|(i|we) (want to|need to|wanna|gotta)|onwards?|((can|could) we|may i|why dont we|how about we) (just |please |all )*(?=go|head|move|walk|hop))"]
  around_a_place: ["^((ok|okay|right|go|up|down|back|off|over|on|across|away|now) )*((in|on)?to|in)|((next|then|now|please|it is) ?)+$"]
  going_there: ["^(and |so )?(thats where (im|were|i am|we are) (headed|heading|going|bound)|(i|we|ill|well|lets) (go|head|walk|make for) there)( \\w+)?$"]
  ruling_out: ["((any|some)where|any way|anything) (but|except|other than) .*|(not|never) (to|for|towards?|into) .*|(avoiding|steering clear of) .*"]
  leading_into: ["across|into|onto|among|out (on|over)|up on|to"]
  not_going: ["$negations|avoid|leave|stay|from|about|forget|skip|without|by|via|or|if|and|then|before|(think|talk|dream)\\w* of"]
  handing_over:
    - "(play|playing|go|going|carry|carrying|continue) (on )?as|(want|like) to play|switch(ing)? to|(next|new) (rabbit|character)"
    - "(i|ill|i will|i shall|im going to|let me)( now)? (play(?! with| dead)|become|take up)|(takes?|taking) over|hand(s|ing)? over to"
    - "(son|daughter|kit|heir) (\\w+ )?(carries on|goes on|continues|takes up the (story|tale)|takes (his|her|my) place)"
    - "(ill|i will|i shall|let me) be (her|his|my) (kit|son|daughter|sister|brother|grand\\w+)"
  a_doe_heir: ["doe|daughter|granddaughter|sister|niece"]
  a_buck_heir: ["buck|son|grandson|brother|nephew"]
  hedged: ["would(?! (like|love))|might|could|if|unless|after (this|the game)|tomorrow|next week|coming tonight"]
  far: ["far (off|away)|distance|distant|horizon|high (above|up|overhead)|a long way"]
  close: ["(right|just|close) behind|lunges?|pounces?|on top of|(a few|only) (feet|inches|hops)"]
  called_far: ["far|distan\\w+|way (off|over|back)|miles"]
  called_near: ["near(by)?|(middle|medium) (distance|range)"]
  called_close: ["close|right (there|behind|next|on)"]
  seizing: ["pins|grabs|catches|seizes|snatches"]
  releasing: ["drops|releases|lets go of"]
  showing_itself: ["(rolls?|sets?|moves?|blows?) in$|appears?$|(shows?|turns?) up$"]
  nearing: ["closer|nearer|gain\\w*|approach\\w*|clos(es|ing) in|advanc\\w*"]
  likewise: ["does (the same|likewise)$|(you|me|her|him|\\w+) (too|as well|also|likewise)( please)?$|(same|likewise|ditto)( \\w+){0,2} (for|from)( \\w+){1,4}$|^and (you|the (rest|others?))( \\w+){0,3}$"]
  the_others: ["the (rest|others?)|every(one|body)|(all|both) of you|you (two|three|lot|all|both)"]
  until: ["(until|till|til) .*"]
  yes_or_no: ["^($lead_ins |so |and |but |wait |hmm |o+h+ |a+w+ |yay )*(should|shall|is|isnt|are|arent|was|wasnt|were|am|do|dont|does|doesnt|did|didnt|has|hasnt|have|will|wont|would|can|cant|could|might|any|any(thing|one|body))"]
  got_away: ["^(\\w+ )?(did|have) (i|we) (lose|lost|shaken? off|shake|escaped?|(get|got) away|outrun)( from)?( (it|them|him|her|the \\w+))?( off| yet)?$"]
  still_about: ["^(\\w+ )?(is it|are they) still (around|about|there|near|nearby|after (me|us)|following( me| us)?)$"]
  a_resident:
    - "(\\w+ )?((is|are) there |any )(an? |any )?((young|old|strong|good|other) )?(?P<who>\\w+)( here| about| around| at home| in (the|our|this) warren)?( (who|that) (might|would|could|will) (come|go|help)\\b.*)?"
  somebody_who: ["(any|some)(one|body) (\\w+ ){0,3}(who|that)"]
  own_mind: ["^(\\w+ )?(do|did) i (really |still |even )?(believe|like|love|trust|want|feel|care|mind|miss|hate|dare)", "^(\\w+ )?am i (\\w+ )?(hungry|tired|scared|afraid|frightened|happy|sad|angry|jealous|lonely|in love|sure)"]
  how_safe: ["^(\\w+ )?is (the )?(\\w+ ){1,3}(safe|dangerous|risky)$", "^(\\w+ )?is it (safe|dangerous|risky) (at|in|on|to go to) the \\w+( \\w+)?$"]
  are_we_at: ["(am i|are we) (\\w+ )?(in|at|on)|is this( place)? the|have (i|we) (reached|arrived)"]
  existence: ["(is|isnt|are|arent|was|were) there", "^any", "(i|we) (see|hear|smell|find|spot) (a|an|any|some)\\w*", "(anyone|anybody|someone|somebody) (else )?(here|around|about|nearby)(?! (have|has|know|knows|want|wants|like|see|hate|think|remember)\\b)"]
  somebody: ["(an?|any|another) (\\w+ ){0,3}(bucks?|does?|kits?|yearling)"]
  whereabouts: ["(or|round|past|inside|here|there|nearby|around|about|anywhere|somewhere|to|for|big enough|i|we|lying|growing|left)( .*)?$"]
  lasting: ["did|was|were|ever|knows?|born|alive|dead|related|loves?|hates?|true|owns?|belongs?|lives?|have (any )?(cubs|kits|young)"]
  future: ["will|wont|gonna|going to"]
  and_asks: ["(?<=\\w),? and (?=((?:$asking|whether)|how|is|are|has|have|does|did|can|will)\\b(?! a\\b))(?=.*\\?)"]
  inverted: ["^(\\w+ )?((is|are|was|does|did|has|will) (it|he|she|they|there|the|my|any\\w*|every\\w+|that|this)|(do|can|am|are|did|will) (i|we|rabbits|bunn\\w+))"]
  put_out: ["(fire|flames?|blaze) (\\w+ )?out"]
  you: ["you|your"]
  of_oneself: ["i|we|us|here|this place|exits?|paths?|ways"]
  achieved: ["(did|have) (i|we) (get|got|find|found|fetch\\w*|sav\\w+|finish\\w*|manag\\w+)"]
  surely_asked: ["^(hey |wait |so |but |ok )*(whats|whos|wheres|(what|who|where|why|how) (is|are|do|does|did|can))"]
  possible: ["^(can|could|would|might)"]
  it: ["it|its|he|him|his|she|her|they|them|that|this|these|those"]
  somebody_else: ["does?(?! (it|he|she|the))|bucks?|kits?|rabbits|bunn\\w+|baby|friend|stranger|brother|sister|mother|father|everyone|everybody"]
  either_or: ["^(\\w+ )?(is|are|was|were|does|did|has|will|would|which)(?! there| any\\w*) .+ or .+"]
  negated: ["no|not|never|nothing|nobody"]
  ill:
    - "danger\\w*|trap\\w*|snares?|poison\\w*|sick|ill|hurt|dead|dying|angry|hostile|lying|locked|blocked|guarded|follow\\w*|predators?|trouble|too late"
    - "(seen?|sees|spot\\w*|notic\\w+|smell\\w*|hear\\w*|catch|caught|find|found|attack\\w*|chas\\w+) (me|us)"
  what_we_came_for: ["what \\w+ (came|come) (here )?for"]
  a_beast: ["beasts?|creatures?|things?|animals?|predators?|brutes?|birds?|monsters?|hunters?|enemy|dangers?|shapes?|shadows?|jaws|teeth|talons|claws|paws"]
  described: ["^(an?|some|another) .*|^(\\w+ ){0,3}(stranger|somebody|someone|anyone)$|^(young|old|strange) (buck|doe|rabbit)$"]
  a_rabbit: ["rabbits?|bunny|bucks?|does?|kits?|stranger|yearling"]
  # What follows the name of a thing or a place, and is no part of it.
  trailing: ["(of|in|on|at|by|with|from|where|that|which|who|beyond|behind|under|near|beside|below|above|again|and) .*"]

# Who goes on a journey, and how it goes on. All but `thought_along` are sought outside quotes.
travelling:
  everybody: ["(lead|take|bring|guide|shepherd|herd|usher|get|march|walk)s? (them|the (others|rest|party|group|band)|every(one|body)|(my|our|the) (\\w+ )?(friends|companions|settlers|followers))", "(all|both|\\w+) of us|(we|lets) (all|both)|together|every(one|body) (comes?|follows?|goes|with)|with (them|the others|every(one|body))|(others|rest|they) (all )?(follow\\w*|com\\w+|behind|at my)"]
  we: ["we|lets|let us|our way|^(off|on) we"]
  alone: ["(?<!leave )(?<!it )(?<!them )(?<!him )(?<!her )(?<!not )alone|by myself|on my own|without (them|the others)|leav(e|ing) (them|the others|every(one|body))( all)? (behind|here|to)"]
  # What stands before or after the names of those who come, and of those who stay.
  before_coming: ["(grab|fetch|collect|drag|take|taking|bring|bringing|lead|leading|guide|carry|carrying|help|escort|walk|with|me and|followed by)(?: \\w+(?=$))??$"]
  after_coming: ["^(\\w+ ){0,3}?(and )?(?<=and )(i|me)(?! (were|was|had|have|used|once|always|never)\\b)", "^(and \\w+ )?(in tow|at my (heels|side)|beside me|behind me|following|follows?|leading|leads|comes? (too|along))", "^(and (the )?\\w+ )?(too|as well)$"]
  before_staying: ["(leave|leaving|without)$"]
  thought_along:
    - "(thought|assumed|meant|said)( that)? (?P<who>.+?) (was|were|is|are|had|would be|to) (still |already |all |both |meant to be |supposed to be )*(with (me|us)|(com\\w+|travell?ing|walking|going) (with (me|us)|too|along)|coming$|here|following|in (my|the) (party|group))"
    - "(isnt|arent|wasnt|werent|didnt|shouldnt) (?P<who_2>.+?) (still |be |come |coming |here |supposed to be )*(with (me|us)|here too|along|coming)"
    - "(?P<who_3>.+?) (should|ought to|(is|are|was|were) (supposed|meant) to) (still )?(be|have come) (here|with (me|us)|coming)"
    - "^(\\w+ )?but (i|we) (just |have |already )*(brought|took) (?P<who_5>.+?) (home|along|back|here|with (me|us))"
    - "^(\\w+ )?but (?P<who_4>.+?) (came|was coming|agreed to come|said \\w+ would come)"
  the_others: ["the (others|rest)|every(one|body)|they|my (friends|companions|party)"]
  # A step that takes up the journey, from its verb on.
  onward:
    - "^(go|carry|press|push|move|walk|hop|head|travel|trudge|plod|hurry|lope|trot|forge|journey|limp|march) (straight |\\w+ly )?(on|onwards?|ahead|forwards?)( (again|now|then|together|alone|at last|our way|my way|regardless|anyway|all the same|(in|into|through|under) the (dark\\w*|rain|snow|night|dusk|cold)|with (\\w+|the others)|\\w+ of us( together)?))*$"
    - "^(keep|get) (on )?(going|moving|walking|hopping|travelling)( (again|now|anyway|regardless|together))*$"
    - "^(set|start|move|head) (off|out)( (again|now|together|alone|at \\w+|at last|once more|with (\\w+|the others)))*$"
    - "^(continue|resume)( on| onwards?| (on )?(my|our|the) (way|journey|road))$"
    - "^(lead|take|guide) (them|the others|everyone|everybody|the way)( all)?( (on|onwards?|out|away|off))+$|^lead (on|the way)$"
  at_an_hour: ["^(\\w+ )?(at|in the|next|the next|come|before|when|after) (\\w+ ){1,3}?(?=i |we )"]
  # Whole lines.
  time_to_go: ["^($lead_ins |so |and |come on )*((its )?time (to|we|i)|(wed|id|we had|i had) (better|best)|(we|i) (should|must|ought to)) (be |were |was )?(go|went|going|get going|got going|move|moving|off|on (my|our) way|(?P<back>(go|went|going|get|got|getting|head|headed|heading|turn|turned|start|started) back))( now| then)?$"]
  where_is: ["^($lead_ins |so |and |wait |gm )*(where is|wheres|where has|where did) (?P<who>\\w+( \\w+)??)( (now|right now|at|gone|go|got to|then))*$", "^($lead_ins |so |and |wait )*is (?P<who_2>\\w+( \\w+)??) (still )?(here|with (me|us))( too| now| still)?$"]
  roll_call:
    - "^($lead_ins |so |and |wait )*(where (are|is)|wheres) (the (others|rest)|every(one|body)( else)?|my (friends|companions|party))( now| gone)?$"
    - "^($lead_ins |so |and |wait )*(did|has|have|is|was) (any(one|body)|(i|we)) .*(left|leave|lose|lost) ?(any(one|body) ?)?(behind)?$"
    - "^(i )?(count (heads|noses|the (party|others|group))|(check|make sure|see) (that |if |whether )?every(one|body)(s| is) (still )?(here|with (me|us)|keeping up))$"
  parting: ["^(split up|part (company|ways)|separate|go our (separate|own) ways)"]
  following: ["^(follow|go after|hurry after|run after|hop after)"]
# What a yes-or-no question may be about, when the scene has the answer.
topics:
  presence: [sign, getting, travelling, traveling, walking, other, others, here, around, about, nearby, coming, chasing, after, sight, see, smell, hear]
  absence: [gone, left, lost, away, passed, over, stopped, ended]
  distance: [close, near, far]
  pursuit: [behind, followed, hunted]
  danger: [danger, dangerous, predator, threat, enemy, trouble, followed, watched, hunted, hiding, lurking]
  welfare: [all, alright, ok, okay, safe, well, fine, make, made, through, too, get, away, keeping, up]
  harm: [hurt, injured, wounded, lost, missing]
  living: [alive, living, survive, survived]
  dying: [dead, die, died, killed]
  company: [anyone, rabbit, stranger]
  held: [held, trapped, stuck, pinned]
  truthful: [truth, honest, truthful, trust]
  untruthful: [lying, lie, dishonest]
  arrival: [here, reached, arrived, back]
# The role of one who knows about such things.
skills: {healer: ["herbs?|heal|cure|sickness|wounds?"], storyteller: ["stories|tales|legends"], digger: ["dig|digging|tunnels"],
  elder: ["old days|remembers?"], scout: ["the (way|country)"]}
ground_asked: {underground: under, indoors: indoors, inside: indoors, outside: outdoors, home: home}

# For turning a question into its answer.
auxiliaries:
  being: [is, are, am, was, were]
  having: [has, have, had]
  doing: [do, does, did, can, could, will, would, might]
restating:
  padding: ["^((?!can |could )$lead_ins |so |and |but |wait |hmm |then |o+h+ )+|( (then|though|please|at all|by any chance|perhaps|maybe|really|actually))+$"]
  unsafe: ["or|but|because|you|your|gonna|wanna|(is|are|was|do|does|did|has|have|wo|ca|could|would)nt|ive|im|its|hes|shes|theres|if"]
  indefinite: ["(?P<some>any|some)(one|body|thing|where)"]
  amount: ["another|enough|much|many|still|really|even|the"]
  determiner: ["the|my|our|his|her|its|their|that|this|those|these|a|an"]
  preposition: ["in|at|on|by|to|from|under|over|above|below|behind|towards?|inside|outside"]
  noun: ["man|men|farmer|others|baby|doe|buck|kits?|chief|stranger|plan|trick|brother|sister|mother|father|friend|way|wind|warren|trapper|gunman|patrol"]
  part: ["door|gate|lid|roof|wall|floor|hole|tree|trees|window|path|mouth|entrance|tracks|prints|nest|den|leaves|roots|bank"]
  tag: ["(right|correct|yes|surely|(is|are|was|do|does|did|wo|ca|would)nt (it|he|she|they|there|i|we))$"]
  any: ["^(an?|any|some|still( an?| any)?) "]
  yet: [" (yet|ever)$|^ever "]
  aside: [" (if|when|while|with (him|her|it|them)|here|now|do you think)\\b.*"]
  no_choice: ["or (not|no|what|something|anything|so)"]
  after_being: ["\\w+ (now|yet|again|today|tonight|here|enough)|(\\w+ )?enough|\\w+(ing|ed|er)|an?|the|my|our|in|on|at|by|from|to|under|behind|near|close|still|too|very|all|up|out|safe|big|deep|strong|good|full|afraid|able|made|open|shut|wide|high|old|alive|here|there|gone|right|ready"]
  after_having: ["\\w+(ed|en)|got|gone|left|come|found|lost|made|had|heard|met|set|put|dug|run|caught"]
  after_doing: ["smell|hold|fall|lead|look|bear|run|open|leave"]

# Words that make no difference to a question.
idle: [a, an, the, is, isnt, are, arent, was, wasnt, were, am, be, do, dont, does, doesnt, did, didnt, has, hasnt, have, will, wont, would,
  can, cant, could, might, there, any, some, it, its, this, that, i, me, my, we, us, our, in, 'on', at, of, to, for, by, still, really,
  actually, now, yet, again, anywhere, somewhere, else, ok, okay, so, and, but, wait, hmm, um, well, oracle, 'no', not, never, right,
  then, please, just, place, being, out, another, with, from]
# Words that make the same question.
same: {eat: food, grazing: food, drink: water, anybody: anyone, someone: anyone, somebody: anyone, anything: '', something: '',
  foggy: fog, stormy: storm, everybody: everyone, shut: closed, sleeping: asleep, following: followed, watching: watched, hunting: hunted}
# A question with one of these is answered by the same question with the other.
opposites: [[open, closed], [locked, unlocked], [awake, asleep], [alive, dead], [wet, dry], [full, empty], [deep, shallow],
  [friendly, hostile], [warm, cold], [big, small], [wide, narrow], [old, young], [safe, dangerous], [guarded, unguarded]]
ground:
  under: [underground, burrow, tunnel, hole, cave, den, drain, culvert, pipe, sett, mine, cellar]
  indoors: [barn, shed, house, kitchen, hutch, garage, stable, greenhouse, church, cage]
  cover: [wood, woods, forest, copse, thicket, hedge, hedgerow, brambles, bushes, reeds, orchard, garden, nettles, bracken]
  water: [river, stream, brook, pond, lake, canal, marsh, ford, riverbank]
  road: [road, lane, highway, motorway, railway, street]
  people: [farm, farmyard, garden, barn, shed, house, village, yard, hutch]
  open: [field, meadow, pasture, hill, common, heath, moor, lawn, clearing, ridge, valley, beach, quarry]
