# How a GM tells their prep, and asks for it back. These match text as it is written, in any case.
# `$name` is one of the `parts` below, or else a list in lexicon.yaml.

parts:
  lead: '(?:(?:$lead_ins|so|and|but|anyway|then|btw|ooh|ah|wait|sorry|alrighty|cool|before i forget|by the way|while i remember|while i think of it|one more thing|quickly|hang on|for the record|for what it''s worth|just so you know|as you (?:all )?know|you should know(?: that)?|basically|i should (?:say|mention|add|explain)(?: that)?|let.?s say(?: that)?|did i mention(?: that)?|remember,)\b[,:. -]*)*'
  please: (?:(?:can|could|would|will) (?:you|we|i|someone|somebody) (?:please |just |quickly )?|please |let'?s |let me |i(?:'?ll| will|'?m going to|'?m gonna| want to| need to| should|'?d like to|'?d better) (?:just )?)?
  custom: (?:customs?|customary|traditions?|traditional(?:ly)?|taboos?|rituals?|rites?|superstitions?|folkways?|etiquette|ceremon(?:y|ies))
  law: (?:laws?|rules?|ways?|habits?|practices?|beliefs?)
  open: (?:(?:open|big|unanswered|burning|hanging|stakes?|campaign|central|outstanding|unresolved|dangling|lingering) questions?|myster(?:y|ies)|loose (?:ends?|threads?)|(?:plot |open |story |dangling )?threads?|(?:plot |story )?hooks?|unfinished business|unresolved|unanswered|cliff-?hangers?)
  later: (?:next (?:week|time|session|game|month|chapter|evening)|when we (?:come back|resume|pick up|next play|play next|meet again)|(?:mon|tues|wednes|thurs|fri|satur|sun)day'?s (?:game|session))
  note: (?:notes?|reminders?|memos?|prep|to-?dos?|to do|ideas?|nb|n\.b\.?|notebook|records?|log)
  lore: (?:background|backstory|lore|world-?building|history|setting|canon|facts?|details?|rumou?rs?|legends?|context|fyi)
  npc: (?:npcs?|n p c|non-player characters?|characters?|cast|dramatis personae|faces?|folk|people|who'?s who|rabbits?|residents|allies|rivals?)
  foe: (?:predators?|threats?|villains?|enem(?:y|ies)|monsters?|beasts?|elil|dangers?|big bad|bad guys|baddies|antagonists?|nemesis|animals|creatures?|foes?|bestiary|hunters)
  site: (?:places?|locations?|locales?|landmarks?|map|sites?|geography|gazetteer|spots?|areas?|surroundings|territory)
  home: (?:warren|colony|home)
  kind_of_rabbit: (?:does?|bucks?|rabbits?|bunn(?:y|ies)|kits?|kittens?|yearlings?|lop|chief(?:tain)?|captain|elder|sentry|scout|seer|healer|storyteller|matriarch|patriarch|owsla|outskirter|runt|guard|lieutenant|sergeant|herbalist|midwife|nursemaid|forager|digger|lookout|leader|outcast|exile|runaway|wanderer|hermit|prophet|oracle|second-in-command|deputy|enforcer|npc|character|sister|brother|mother|father|daughter|son|aunt|uncle|cousin|mate|twin|niece|nephew|grand\w+er|widow|bully|rival|favourite|gossip|spy|newcomer|stranger|orphan)
  kind_of_place: (?:place|spot|landmark|location|hut|pond|pool|stream|brook|river|ford|bridge|road|track|path|tree|oak|elm|yew|willow|ash|beech|stump|stone|rock|hill|mill|kiln|well|weir|pit|dump|tip|patch|beds?|cutting|embankment|bank|ditch|hedge|wall|gate|stile|farm|church(?:yard)?|graveyard|ruin|tower|box|pylon|marsh|bog|island|hollow|dell|warren|burrow|chamber|tunnel|run|den|earth|sett|wood|copse|spinney|garden|allotments?|orchard|field|meadow|pasture|lake|canal|railway|line|common|green|course|park|house|cottage|caravan|trough|heap|culvert|drain|cave|crossing|clearing|stretch|strip|corner)
  title: (?:$titles|mother|father|granny|grandma|grandfather|grandmother|grandad|gaffer|aunt|auntie|uncle|brother|sister|captain|general|sergeant|corporal|major|colonel|chief|elder|king|queen|lord|lady|sir|dame|doctor|dr|mister|madam|widow|one|black|white|grey|gray|red|mad|blind|long|lame|silent)
  doing: (?:is|was|isn'?t|has|had|hasn'?t|wants?|fears?|hates?|loves?|likes?|dislikes?|resents?|despises?|adores?|blames?|owes?|knows?|believes?|thinks?|suspects?|trusts?|distrusts?|mistrusts?|dreams?|dreads?|longs?|hopes?|plans?|needs?|craves?|misses|envies|lives?|dens|nests|hunts|roosts|sleeps|keeps|leads|rules|guards|runs the|looks after|looks like|talks|speaks|stammers|stutters|limps|smells|wears|collects|hoards|always|never|only|can'?t|cannot|won'?t|doesn'?t|would|used to|once|lost|grew up|comes from|came from|secretly|really|still|also|now|no longer|will do)
  post: (?:chief|captain|sentry|scout|healer|storyteller|digger|elder|seer|lieutenant|deputy|midwife|leader)
  you_all: (?:i|we|you|they)
  it_ends: (?=[.;!?]|,? (?:but|though|although|because)\b|,? and (?:s?he|is|has|wants|fears|hates|will|would|his|her)\b|, (?:fears|wants|afraid|scared|hates|s?he)\b|$)

# Words that end a name that has no capitals to show where it stops.
no_name: [who, whos, which, where, with, from, in, on, at, by, to, for, as, or, hes, shes, its, im, ive, theyre, thats,
  theres, there, here, has, have, had, was, were, will, lives, wants, hunts, round, around, now, too, really, actually,
  out, up, off, over, under, down, near, behind, back, something, nothing, anything, everyone, everybody, nobody,
  somebody, someone, one, two, three, all, both, each, most, yes, what, why, how, not, very, btw, let, lets, youre, today,
  tonight, tomorrow, yesterday, everything, sometimes, again, anyway, after, secretly, do, can, meet, new, later, last,
  ahead, above, below, beyond, inside, outside, overhead, nearby, beside, underneath, opposite, upwind, downwind, dinner]

# What the words before a colon, or a heading, say that the rest is. The first that fits has it.
headings:
  next: [$later, '(?:pick|picking) up', 'where we left', '^(?:upcoming|coming up|next)$']
  custom: [$custom, '^(?:\w+ ){0,2}laws?\b', '$law (?:of|in|at|for) (?:the|our|this) $home', '$home(?:''s)? $law', '^our $law$', 'how things are done', '^(?:culture|beliefs)$']
  question: [$open, 'questions?', 'find out', 'wonder(?:ing)?', 'to (?:be )?(?:answer|resolve|explore|discover)(?:e?d)?', '(?:still|left|leav\w+(?: \w+)?) (?:open|hanging)', '(?:figure|work)(?:e?d)? out', '(?:don''?t|do not) know', '^stakes$']
  clue: ['clues?']
  animal: [$foe]
  rabbit: [$npc]
  place: [$site, '^where$']
  warren: ['^(?:about )?(?:the |our |home )*$home(?: name)?$']
  note: [$note, remember, 'remind me', 'for later', 'for the future', 'down the line', 'don''?t (?:let me )?forget', 'jot', 'write (?:\w+ )?down', 'keep in mind', 'bear in mind', 'keep track', '^misc\w*']
  fact: [$lore]

# The same, said with no colon. Each takes in all the words that lead up to the thing itself.
openings:
  next:
    - '$please(?:(?:make|add|take|leave|put|here''?s) )?(?:an? |one |another )?(?:\w+ )?$note (?:to (?:self|myself) |for (?:me|myself) )?(?:for|about|re) (?:the )?$later(?: is)?(?: that)?'
    - '$please(?:remind (?:me|us)|remember|(?:note|jot|write|put)(?: \w+)?(?: down)?|don''?t (?:let me )?forget) (?:for |that |at the start of )?$later(?: that| to)?'
    - (?:for |first thing )?$later,?(?= (?:we(?:'?ll| will| should)? |i(?:'?ll| will| want to| need to|'?m going to) |let'?s )?(?:open|start|begin|pick|resume|kick off|bring|introduce|reveal|remind me|remember))
  custom:
    - '$please(?:(?:add|record|note|here''?s|there''?s|there is|we have|we''?ve got|they have|it''?s|it is|i''?ve got) )?(?:also )?(?:an? |one |another |the |our |new |old |ancient |second |third |first |other |local |warren''?s? |more )*$custom(?: (?:here|round here|we have|they have|of (?:ours|theirs)|(?:of|in|at|for) (?:the |our |this )?[\w'']+(?: warren)?))*,?(?: (?:is that|is|that|where|whereby|says that|says|which is that|which is)\b|(?= (?:no|nobody|every|you|the|kits|when|whoever|all|we|never|always)\b))'
    - '(?:it''?s |it is |there''?s |we have |by )?(?:an? |one |another |the |our |old |first |oldest |\w+ )?(?:$home(?:''?s| has an?| has one)? (?:law|rule)|(?:law|rule) (?:of|in|at) (?:the|our|this) $home|law(?: here| round here)?(?= (?:is|that|says)))(?: (?:is that|is|that|says that|says))?'
  question:
    - '$please(?:(?:add|record|note|here''?s|there''?s|we have|we''?ve got|i''?ve got|open|leave|start) )?(?:an? |one |another |the |our |new |other |big |more |real )*$open(?: (?:here|for (?:later|now|the \w+|us)|to \w+(?: up)?|we have))*(?: (?:is that|is|about|of)\b|,|(?= (?:who|what|why|where|how|whether|will|did|nobody|we|the)\b))'
    - '(?:an? |one |another |the |our |some)?(?:thing|question) (?:that )?(?:(?:i|we)(?:''?d| would|''?m|''?re)? (?:\w+ ){0,4}(?:find out|answer(?:ed)?|explore|discover|wondering(?: about)?|curious about|leav(?:e|ing) (?:open|hanging))|to (?:\w+ )?(?:find out|answer|explore|hanging|open)|for (?:later|the campaign|the story|play))(?: in play| later| eventually| at some point)?(?: is)?'
    - '$please(?:play to find out|leave (?:it|this|that) (?:open|hanging)(?: for now)?)'
  clue:
    - '(?:an? |one |another |the |my )(?:\w+ )?clue(?: (?:here|for (?:later|them|tonight)))? is(?: that)?'
  rabbit:
    - '$please(?:(?:add|make|create|introduce|introducing|here''?s|there''?s|i''?ve got|i have|prep) )?(?:an? |one |another |the |my )?(?:(?:new |next |more |minor |major )?(?:npc|n p c|non-player character)|(?:new|another) character)(?: (?:sketch|idea|for (?:later|you|the \w+)|to add|here|is))*'
  animal:
    - '$please(?:(?:add|create) (?:an? |another )?(?:new |named )?|(?:a )?(?:new|named|another|recurring) )(?:predator|villain|enemy|threat)(?: (?:for (?:later|you|the \w+)|is))*'
  place:
    - '$please(?:(?:add|create) (?:an? |another )?(?:new )?|(?:a )?(?:new|another) )(?:place|location|landmark)(?: (?:for (?:later|you|the \w+)|to (?:the|our) map|is))*'
    - '$please(?:(?:one |something )?for|(?:add|put|mark)(?: this| that)? (?:to|on)) (?:the|our|my) map'
  note:
    - '$please(?:make|take|add|leave|keep|put in)(?: me| myself)? (?:an? |another |one )?(?:\w+ )?(?:note|reminder)(?: (?:for (?:later|me|myself)|to (?:self|myself)|somewhere|please|here))*(?: (?:that|of(?: this| that)?|saying|about))?'
    - '$please(?:jot|write|note|put|get|scribble|mark)(?: (?:this|that|it|something))? down(?: (?:for (?:later|me)|somewhere|please|in (?:my|the) notes))*(?: that)?'
    - '$please(?:add|put|stick|save|keep)(?: (?:this|that|it))? (?:to|in|into|for) (?:(?:my|the|our) $note|later)(?: that)?'
    - '(?:an? |one |another |quick |gm''?s? |planning |session |campaign |prep |just a )*(?:note|reminder|memo)(?: (?:to (?:self|myself|me)|for (?:later|me|myself|the future|the record)))+(?: that)?'
    - '(?:quick|gm''?s?|planning|session|campaign|prep) note(?: that)?'
    - (?:for|in) (?:my|the) (?:notes|prep|log|notebook)
    - '$please(?:remember|keep in mind|bear in mind)(?: this| that)? for (?:later|me|the future|future reference)(?: that)?'
    - '(?:(?:just )?so (?:that )?(?:i|we) (?:don.?t forget|remember)|lest (?:i|we) forget|for future reference|for later,|don''?t let me forget|(?:i|we) (?:mustn''?t|must not|shouldn''?t|can''?t) forget|(?:i|we) (?:must|need to|should|have to) remember)(?: that)?'

# Openings that people also use to each other, so the encoder must not take the rest for chatter.
doubtful_openings:
  next:
    - (?:for )?$later
    - (?=(?:we|i|let.?s)\b.*\b(?:start|open|begin|pick|resume|kick off|bring|introduce|reveal)\b.*\b$later)
  question:
    - '(?:(?:an?|one|another|the) (?:\w+ )?(?:question|puzzle) [^,.]{1,45}? is|(?:i|we)(?:.d like| would like| want| hope) to (?:explore|find out|discover|learn|see) (?:in play|as we play|over \w+(?: \w+)?)|(?:the|one) (?:\w+ )?(?:thing|question|puzzle) (?:that )?(?:nobody|no one|we|they)[^,.]{1,30}? is|the (?:real |big )?question(?: \w+){0,3} is|(?:(?:nobody|no one)(?:.s| has)? (?:ever |yet )?|(?:we|they)(?:.ve| have)? (?:still )?(?:never |haven.?t (?:yet )?|not yet ))(?:figured|worked|found) out|i wonder|we still (?:don''?t|do not) know|(?:still )?(?:nobody|no one|no-one) (?:yet )?knows(?: yet)?|i (?:still )?haven''?t decided(?: yet)?|i (?:don''?t|do not) know yet|we never (?:found out|learned|learnt)|it''?s (?:still )?(?:a mystery|unclear|unknown)|we (?:still )?(?:need|have) to find out|i want (?:us )?to find out)(?= (?:who|whose|which|what|why|where|when|how|whether)\b)'
  note:
    - '(?:some(?:one|body) )?$please(?:remind me(?: later)? (?:that|to)|(?:remember|note|record|log|keep in mind|bear in mind|keep track of the fact)(?: that|,)|don''?t forget(?: that)?|note(?! (?:the|how|is)\b)|remember(?! (?:when|how|what|the time|last|to|me|you|your)\b))'

phrases:
  lead: [^$lead]
  # Headings that people also use to each other.
  doubtful_heading: ['^(?:(?:a|one|quick|serious|silly|random|stupid|rules?|side|fun|good|dumb|honest|real) )*(?:questions?|ideas?|facts?|rules?|$later|remember|reminder|fyi|people|folks?|place|note)$']
  of_the_room:
    - \b(?:my|your) (?:\w+ )?(?:wife|husband|partner|mum|mom|dad|niece|nephew|kids?|son|daughter|sister|brother|boss|neighbou?r|cat|dog|rabbit|house|place|flat|car|phone|turn|family|nan|gran)\b
    - \b(?:pizza|snacks|biscuits|crisps|beer|wine|milk|takeaway|parking|babysit\w*|dentist|work|office|train home|o'?clock|pencils?|dice|printer|wifi|email|film|movie|episode|podcast|watership|christmas|birthday|in town|don.?t worry|pub|shop|curry|postcode|accounts|boss|school|internet|holiday|venmo|paypal|quid|pounds|dollars)\b
  a_custom:
    - \b$custom\b
    - \b(?:the|a|our|warren) law\b|\bit(?:'?s| is) (?:forbidden|bad luck|unlucky|the done thing|considered \w+|rude|polite)\b|\bhow (?:it'?s|things are) done\b|\b(?:our|their) way\b(?! (?:to|out|in|home|back|through|down|up|across)\b)
    - ^(?:in (?:this|our|the) $home|(?:a?round )?here|at [\w']+),? .*\b(?:always|never|must|nobody|no one|no rabbit|every|whoever|aren'?t|don'?t|may not|only|ha(?:s|ve) to|when(?:ever)?)\b
  # Said of the warren at large, these tell a custom too.
  a_habit:
    - ^(?:nobody|no one|no rabbit|every(?:one|body| \w+)|each \w+|whoever|any(?:one| \w+) who|(?:the |all |our )?(?:\w+ )?(?:rabbits|kits|does|bucks|yearlings|elders|newcomers|strangers|dead))\b.*\b(?:always|never|ever|must|may|allowed|ha(?:s|ve) to|until|before|each|every|here)\b
    - ^(?:when(?:ever)? an? \w+|every (?:\w+ )?(?:spring|summer|autumn|winter|moon|year|dawn|dusk|evening|morning|night)|at (?:the|every) (?:first|full|new))\b
    - ^(?:we|you|they) (?:always|never|must)\b
    - ^(?:(?:the|all|our) )?(?:\w+ )?(?:rabbits|kits|does|bucks|yearlings|elders|mothers) (?:(?:of|in|at) (?:this|the|our) warren|(?:a?round )?here)\b(?! (?:are|were|call|know))
  a_mystery: ['\b(?:$open|remains to be seen|yet to be (?:decided|answered))\b']
  for_next_time: ['\b$later\b']
  # Said after the thing, or apart from it.
  keep_that:
    - ',? ?(?:so |and )?$please(?:make a note(?: of (?:that|it|this))?|(?:jot|write|note|put|get) (?:that|it|this) down|(?:remember|note|save|keep) (?:that|this)(?: for later| in mind)?|(?:put|add) (?:that|it|this) (?:in|to) (?:my|the) notes)(?: for (?:me|later|$later))?(?:,? please)?[.!?]*$'
  # All that is told with one of these is secret.
  hush:
    - '(?:just )?between (?:you and me|us|ourselves)(?=[,:])|unbeknownst to (?:them|the \w+)|^(?:the|one) twist is(?: that)?|keep (?:this|that|it) under your hat'
    - '(?:(?:but|and|though) )?(?:(?:the |my )?(?:players|pcs|party|table) (?:don''?t|do not|mustn''?t|must not|can''?t|shouldn''?t|aren''?t to|won''?t) (?:yet )?(?:know|find out|see)(?: (?:this|that|it))?(?: yet)?|(?:don''?t|do not) (?:tell|show) (?:the )?(?:players|table|party)(?: yet)?|keep (?:this|that|it) (?:one |bit )?(?:a )?(?:secret|hidden|quiet|private|from the (?:players|table))|(?:this|that)(?:''?s| is| one''?s) (?:a )?secret(?=[.,:;!]|$)|(?:not for|hidden from|secret from|unknown to) the (?:players|table|party)(?: yet)?|(?:for )?(?:the )?(?:gm|dm)(?:''?s)?[ -](?:eyes )?only|for my eyes only|behind the screen|spoilers?(?=:)|[(\[](?:secret|hidden|spoiler|private)[)\]]|secret (?=note|npc|prep|predator|place|custom|question|clue))'
  # From one of these on, it is secret.
  confiding:
    - \b(?:secretly|in secret|(?:(?:his|her|its|their|the) )?(?:\w+ )?secrets?(?= is\b|:)|has a secret)\b
  secret_heading: ['\b(?:secrets?|spoilers?|hidden|private|twists?|(?:gm|dm)(?:''?s)?[ -](?:eyes )?only|behind the screen|(?:don.?t|do not|never|not to be) (?:read|share|show|say)(?: this| these)?(?: aloud| out| to (?:the )?players)?(?=:|$)|not for (?:the )?players|(?:for )?my eyes only|the truth|really going on)\b']
  stepping_down: ['\b(?:no longer|isn.?t|not|stripped of|steps? down as|was once|used to be) (?:the |our |a )?$post\b']
  small_talk: ['\b(?:tonight|today|yesterday|earlier|this (?:morning|afternoon|evening|week)|traffic)\b']
  revising: ['\b(?:actually|now|instead|no longer|any ?more|these days|change of plan|correction|on second thoughts?)\b']
  before_the_subject: ['^(?:what|all|the (?:one|only) thing|as for|about|regarding|re|the (?:deal|thing|story|point) (?:with|about)|think of|picture|imagine|i (?:see|picture|play)|(?:for|on)(?= \w+(?: \w+)?:)) ']
  only_a_name: ['^(?:(?!\b$doing\b)[^,:;(—]){1,40}$']
  a_common_noun:
    - '(?:^the|^an?(?= [\w -]{1,30} (?:hunts|lives|nests|roosts)\b)|\bthere(?:''?s| is)(?: also)? an?) ((?:[\w''-]+ ){0,3}?[\w''-]+)(?=[,:]| (?:\w+s|had|was|lay|used|[-—]|by|in|on|at|behind|beyond|past|near|under|down|up|with|where|that|which|who)\b)'
  going_on_about: ['\b(?:who|wants|fears|hates)\b|^(?:, [^,]+,| the \w+(?: \w+)?) (?:is|has|lives)\b']
  a_tie: ['(?:\bis|''s|,) (?P<other>[\w-]+(?: [\w-]+)?)''s (?:\w+ )??(?P<tie>(?:half-)?(?:sister|brother)|mother|father|daughter|son|mate|littermate)\b(?!'')']
  more_than_kin: ['\b(?:who|wants?|fears?|hates?|afraid|(?:and|but) (?:s?he|is|has|does|runs|keeps|thinks|never|always)|terrified|scared)\b']
  of_rabbits: ['\b(?:warren|burrows?|kits|rabbits|chief|hutch\w*|snares?|stoats?|weasels?|vixen|owsla|the (?:men|humans))\b']
  presenting: ['^(?:meet|introducing) (?-i:[A-Z])']
  # Words before a colon that set something aside, though no heading has them.
  setting_aside: ['^(?!.*\b(?:you|your|is|are|was|says?|said)\b)(?!.*there''?s)(?=\S+ ).*\b(?:(?:this|that)(?= (?:one|down|away|aside|for|in|to)\b|$)|later|self|myself|future|mind|thought)\b']
  name_first:
    - '^(?:(?:we.?re|i.?m) going with |(?:let.?s|we.?ll|i.?ll) go with )?(?P<name>.{2,40}?) (?:for|as|is|will be) (?:the name (?:of|for) (?P<what>[\w ]+)|(?P<whose>(?:the|our) [\w ]+?)''?s name)'
  promoting:
    - '\b(?:makes|names|appoints|promotes) (?P<who>[\w-]+(?: (?-i:[A-Z])\w+)?)(?: to| as)? (?:the |her |his |a )?(?:new )?(?P<post>$post(?: of the \w+)?)'
    - '^$lead(?P<who>[\w-]+(?: [\w-]+)?)(?: is now| becomes| is made| takes over as| is the new|(?: is|''s)(?=.{1,30} now\b)) (?:the |our )?(?:new )?(?P<post>$post(?: of the \w+)?)'
  settling: ['\b(?:now (?:we|you|they) know|(?:we|you|they)(?:.ve| have)? (?:just |finally |now )?(?:(?:found|worked|figured)(?: it| that)? out|solved|answered)|close (?:that|the) (?:one|question|thread)|that (?:answers|settles|solves)|(?:cross|tick|strike) (?:that|it|this)(?: one)? (?:off|out)|(?:question|mystery) (?:is )?(?:answered|solved|settled))\b']
  a_pledge: ['\b(?:promise[sd]?|owes?|swore|agreed)\b']
  a_vision: ['\bvision\b']
  reminding: ['\bremind me to\b(?!.*\b(?:you|your|my|buy|pay|ring|call|text|book)\b)']
  closing_a_question: ['\b(?:question|mystery|that answers|loose end|thread)\b']
  an_opinion: ['\bi (?:just |really |absolutely |already )?(?:love|hate|adore|like|can.?t stand)\b']
  another_warren: ['\b(?:another|other|rival|neighbou?ring|nearby|distant|enemy|abandoned|old|second|there.?s|there is)\b']
  another_naming:
    - '^(?P<first>(?-i:[A-Z])[\w-]+(?: (?-i:[A-Z])\w+)?(?: is|,)? (?:an?|the|his|her|our|their) .*?)(?:,? and|[,;]) (?=(?!s?he\b|it\b|i\b|who\b)(?-i:[A-Z])[\w-]+(?: (?-i:[A-Z])\w+)?(?: is)? (?:an?|the|his|her|our|their) )'
    - '^(?P<first>.*?(?:\b(?:called|named)|\b$animal,) (?-i:[A-Z]).*?)(?:,? and|,) (?=(?:an?|the) (?:[\w-]+ ){1,4}(?:called|named) )'
  narrating: ['\b(?:there.?s|there (?:is|are)|you (?:see|hear|find|smell|notice|reach))\b(?! (?:an?|one) (?:\w+ )?$note$)']
  pointing_back: ['^(?:that|this|it)(?:''?s| is)\b']
  a_state: ['\b(?:is|are|was|were|has|have|had|wants|used to|hates|loves|thinks|believes|never|always|lies|stands|lives?|sits|\w+n''t|(?:there|it|s?he)''?s)\b']
  done_to_the_players: [', \w+s (?:\w+ ){0,2}you\b']
  to_the_players: ['\b(?:you|your|youre|i|im)\b|"']
  a_rabbit: ['\b$kind_of_rabbit\b']
  a_place: ['\b$kind_of_place$']
  our_warren: ['^(?:(?:the |our |your |this |their |the players'' )(?:own |home )?$home|home)\b']
  doe: ['\b(?:doe|vixen|she|she''?[sd]|her|matriarch|sister|mother|daughter|aunt|niece|widow)\b']
  buck: ['\b(?:buck|tomcat|he|he''?[sd]|him|his|patriarch|brother|father|son|uncle|nephew)\b']
  sexed: ['\b(?:doe|buck)\b']
  kin: ['\b(?:sisters?|brothers?|mother|father|mum|dad|daughters?|sons?|mate|mated|litters?|littermates?|kits|parents?|twins?|sired|born to|child)\b(?! (?-i:[A-Z]))']
  somebody: ['\b(?:s?he|s?he''?[sd]|his|her|who|wants?|fears?|afraid|hates?)\b']
  pronoun: ['^(?:s?he|it|his|her|its|they|(?:all|what) s?he)\b|^(?:hes|shes)\b']
  describing: ['^(?:''s\b| as an?\b|''d\b|,? (?:a|an|the|our|who)\b|s? $doing\b|:| [-—])']
  # What is so for good, rather than what is happening.
  abiding:
    - ^, who(?:'s| is)? (?:\w+ly )?(?:afraid|scared|terrified|frightened|wants|fears|hates|loves|has (?:always|never))\b
    - ^ as an?\b|^(?:'s| is| was) (?:born|raised|mated|named)\b
    - '^(?:''s|,|:| is| was)(?: \w+ly| also| just)? (?:an?|the|our|his|her|one of|from|(?-i:[A-Z])\w+''s|in love|jealous|obsessed|famous|known|going (?:blind|deaf|grey)|blind|deaf|half|older|younger|loyal|in charge)\b(?! (?:\w+ name|few|bit|little (?:way|closer)|hop|yard|pounce|long way|step|goner)\b)'
    - '^(?:''s| is)(?: \w+)? (?:afraid|scared|terrified|frightened) of\b'
    - '^(?:''s got| has(?: got)?) (?:an?|one|two|three|four|no|only|never|always|half)\b'
    - ^ (?:\w+ly |also |just |now |still )?(?:wants(?! (?:to (?:know|talk|speak|see you)|you\b|a word))|fears|hates|loves|resents|despises|adores|blames|owes|believes|knows (?:every|all|where|the|how|who|a)|suspects|trusts|likes|dislikes|distrusts|mistrusts|dreams|dreads|longs|craves|envies|lives|dens|nests|roosts|hunts(?! you)|always|never|used to|once|grew up|comes from|came from|would (?:give|do) anything|can'?t stand|(?:talks|speaks) (?:in|with|like)|stammers|stutters|collects|hoards|runs the|leads the|rules)\b
    - ^'s (?:\w+ ){0,2}(?:want|goal|aim|motive|motivation|ambition|dream|fear|secret|job|role|thing|deal|manner|weakness|quirk|problem) is\b
  # It ends the words that say what somebody or something is.
  after_the_noun: ['(?<!-)\b(?:who|whom|whose|which|that|where|with|without|from|of|in|on|at|by|under|behind|beyond|near|over|past|down|up|across|for|to|but|called|named|known|is|has|wants|lives|round|around|here)\b|[.;:(!]']
  a_list_of_places:
    - (?:\b(?:places|locations|landmarks)\b[^:.]{0,50}?(?::| are\b| include\b| -|—)|^on (?:the|our) map,? (?:we have|we'?ve got|there'?s|there is|are|is))\s*(?P<names>.+)
  idle_tail: [',? (?:by the way|btw|okay|ok|you know|please)(?=[.!?]*$)', ', (?:you should know|by the way|you see|mind you|remember|of course),(?= )']

# A name follows each of these. `what` says what has it.
namings:
  - '(?P<what>.*?)\b(?:name(?:''s| is|s|:| will be| was)|(?:is|''s|are|was|be) (?:\w+ )?(?:called|named|nicknamed|known(?: \w+| to \w+(?: \w+)?)? as)|goes by(?: the name(?: of)?)?|go by)'
  - '.*?\b(?:calls?|calling|named?|naming|nicknamed?|dubbed|know) (?P<what>him|her|it|(?:the|this|that|our|their) (?:[\w-]+ ){0,2}?(?:$home|$kind_of_rabbit|$kind_of_place|$animal))(?: as)?'
  - (?P<what>.*?)\b(?:(?:that|whom?|which) )?(?:they|we|everyone|everybody|(?:the |all the )?(?:\w+ )?(?:rabbits|locals|kits|does|elders|warren|humans|children)) (?:all |just )?(?:calls?|knows? as)
  - (?P<what>.*?)\b(?:has|got) a (?:nick)?name\b.{0,20}?(?:\b(?:it|s?he)(?:'?s| is)|:)
  - (?P<what>.*?\w,? |)(?:called|named|nicknamed|known as|by the name of|name of|hes called|shes called)
# After these, only capitals show that a name follows.
introductions:
  - ^.*?\b(?P<what>(?:an?|this|that) (?:[\w-]+ ){0,3}(?:$animal|$kind_of_rabbit)),
  - ^(?P<what>[^,.]{3,50}? (?:lies|stands|sits|lives))
  - '^(?P<what>(?:the|our|their|your|that|this) [^,.:]{2,60}?)(?: is|''s|:|,)'
  - ^(?P<what>s?he|it|this|that)(?:'s| is)
  - '^(?P<what>(?:his|her|their) (?:\w+ )?$kind_of_rabbit),?(?= \w+,? (?:is|who|$doing)\b)'
  - '^(?P<what>meet|introducing|enter|add|(?:then )?there(?:''?s| is)(?: also)?|we have|i''?ve got)'
  - '^(?P<what>(?:we|you|they)(?: all)? live (?:in|at)|home is)'

facets:
  want:
    - '(?:,? ?(?:and |but )?(?:all|what|the (?:one|only) thing) [\w'' ]{1,30}? (?:wants|cares about)(?: \w+){0,3}? is|\b(?:(?:his|her|its|their) )?(?:goal|aim|motive|motivation|ambition|dream|wish|desire|drive|agenda|want|intent)s?(?: in life)?(?: is|:)) (?P<it>.+?)$it_ends'
    - '(?:,? (?:and|but|who))?(?: s?he)?(?:\b|(?=''))(?: ?wants?(?: nothing more than| only)?|''?d give anything|would (?:give|do) anything|(?:longs|yearns|hopes|plans|intends|means|plots|schemes)(?= to\b)|(?:longs|yearns|hopes) for|craves|(?:is |''s )?(?:desperate|determined)(?= to\b)|is after)(?: for)? (?P<it>.+?)$it_ends'
    - \b(?:dreams of|is looking for|is searching for|needs)\b(?P<it>)
  fear:
    - '(?:,? (?:and|but|who))?(?: s?he)?(?:''s| is)? ?\b(?:(?:afraid|scared|terrified|frightened|fearful) of|(?:greatest |worst )?fears?(?: is|:)|fears|dreads) (?P<it>.+?)$it_ends'
  manner:
    - '\b(?:manner|personality|demeanou?r|voice|quirk|mannerism|temperament)s?(?: is|:) (?P<it>.+?)(?=[.;]|$)'
    - \b(?:talks|speaks|stammers|stutters|whispers|mutters)\b(?P<it>)
  looks:
    - '\b(?:looks?|appearance|description)(?: like|:) (?P<it>.+?)(?=[.;]|$)'
    - \b(?:ears?|fur|coat|eyed?|eyes|blaze|scar(?:red|s)?|tail|whiskers|limps?|grey|white|black|brown|thin|fat|lean|huge|tiny)\b(?P<it>)
  role:
    - (?:^|\b(?:is|as) |'s |[,:] )(?:now )?(?:an? |the |our )?(?:\w+ )?(?P<it>$post)\b(?!')
    - '\b(?:role|job|position|rank)(?: is|:) (?P<it>.+?)(?=[.;]|$)'

# The heading of a column, or a word before a colon, that gives one side of somebody rather than a name.
fields: ['roles?|job|rank|position|looks?|appearance|description|desc|manner(?:isms?)?|personality|demeanou?r|voice|quirks?|temperament|wants?|goals?|motives?|motivations?|desires?|drives?|agenda|intent|fears?|secrets?|notes?|age|sex|gender|species|kind|type|animal|lair|den|home|status|knows|likes|hates|loves|weakness|traits?|family|relationships?|smells?|sounds?|features?|dangers?|exits?|details?|where|location|territory|signs?|tactics|habits?|quote']

# Asking for it back. These match the line without its punctuation, and after any `asking` words.
asks:
  asking:
    - '^$lead$please(?:(?:(?:remind|tell|show|give|read|fill) (?:me|us)(?: in| out| back| again)?(?: (?:of|on|about))?|list|show|read(?: out| back)?|recap|go (?:over|through)|run (?:me |us )?through|pull up|bring up|look up|check|describe|i (?:forget|forgot|cant remember)|ive forgotten|do (?:you|we) (?:know|remember))\b ?)?'
  a_question: ['^(?:who|whos|whose|what|whats|whatre|which|where|wheres|why|when(?! (?:he|she|it|they|you|the|an?)\b)|how|hows|any|anything|is there|are there|was there|were there|(?:do|did|have) (?:i|we|you) (?:have|got|leave|make|write|note))\b']
  padding: [' (?:again|so far|exactly|then|please|now|at the moment|right now|anyway|by the way|remind me|for me)$']
  # Each group is named for the phrase that its notes have.
  of_the_past: ['what\b.*\b(?:(?P<a_pledge>promised?|owe|agreed? to|the deal)|(?P<a_vision>vision))\b.*']
  # These ask for prep outright, so that they are answered even if there is none.
  outright:
    - '(?:what|anything) (?:(?:did|do|have|had) )?(?:i|we) (?:have|had|got|write|wrote|written|prep|prepped|prepare|prepared|note|noted|plan|planned|put|decided?|established?)(?: down)? (?:for|on|about) (?P<topic>.+)'
    - (?:what(?:s| is| are)? (?:in )?|any |(?:do|did) i have (?:any )?)?(?:my |the )?(?:notes|prep) (?:say )?(?:for|on|about) (?P<topic>.+)
    - '(?:\w+ ){1,2}(?:i|we) (?:\w+ ){0,2}(?:writ\w+|wrote|noted?|prep\w*|plan\w*|jot\w*)(?: (?:any|some)thing)?(?: down)? (?:for|on|about) (?P<topic>.+)'
    - what do (?:my|the) notes say (?:of|on|about) (?P<topic>.+)
  topic:
    - what (?:else )?(?:(?:do|did|have) )?(?:i|we|you) (?:already )?(?:know|say|said|remember|have|got|learn|learnt|learned) (?:about|of|on) (?P<topic>.+)
    - (?:whats|what is|what was) (?:known about|the (?:deal|story|situation) (?:with|on|of|behind)|up with|special about|(?:at|in)) (?P<topic>.+)
    - (?:whats|what is|what was) (?P<topic>.+?)s (?:deal|story|name|background|thing)
    - '(?:whats|what is|what was|what are|what did (?:i|we) (?:call|name)|what do (?:we|they|the rabbits) call|what) (?:the name of )?(?P<topic>.+?)(?: is)?(?: called| named| like)?'
    - '(?:who|what|where)(?:s| is| was| are)(?: this| that)? (?P<topic>.+)'
    - (?:who|what|where) (?P<topic>.+) (?:is|was|are)
    - (?:which one(?:s|\sis)|anything (?:on|about)|more (?:on|about)|everything (?:on|about)|about|details (?:on|of|for)|the \w+ on) (?P<topic>.+)
  holder: ['who(?:s| is) (?:the |our )?(?:current |new )?(?P<post>$post)(?: of the \w+| rabbit| here| now| these days)*']
  ruler: ['who(?:s| is)? (?:in charge|the boss|runs|leads|rules)(?: of)?(?: (?:the|our|this) $home| here| now| things)*']
  # One entry, by its sort and some of its words.
  of_a_sort: ['(?:.* )?(?:the|that|our|my|an?|any) (?:\w+ )??(?P<sort>$custom|clues?|$open|notes?|law)\b(?P<topic>.*)']
  want:
    - 'what (?:does |did |is it )?(?P<topic>.+?) (?:really )?(?:wants?|wanted|hopes? for|needs?)(?: most| in life)?'
    - (?:whats|what is|what was) (?P<topic>.+?) (?:after|want|goal|aim|motive|motivation|ambition|agenda)
    - what (?:drives|motivates) (?P<topic>.+)
  fear:
    - (?:whats|what is|what was|what) (?P<topic>.+?) (?:is )?(?:most )?(?:(?:afraid|scared|frightened|terrified) of|(?:greatest |worst )?fear)
    - 'what (?:does|did) (?P<topic>.+?) (?:fear|dread)(?: most)?'
    - what (?:scares|frightens) (?P<topic>.+)
  looks:
    - '(?:what|how) (?:does |did )?(?P<topic>.+?) looks?(?: like)?'
  manner:
    - how (?:does|did) (?P<topic>.+?) (?:talk|speak|act|behave|sound)
    - (?:whats|what is) (?P<topic>.+?) (?:manner|voice|personality)
  secret:
    - (?:whats|what is|what was|what are) (?P<topic>.+?) (?:secrets?|hiding)
  # The words that a question about a whole list may have, besides the list's own.
  idle: ['\b(?:what|whats|whatre|which|who|whos|any|anything|is|are|was|were|there|do|does|did|have|has|had|got|i|we|you|ive|weve|me|us|my|our|the|this|these|those|a|all|of|in|on|at|for|to|about|here|round|around|still|left|so|far|list|back|their|his|her|they|them|again|now|here|recurring|nearby|running|unresolved|been|known|know|keep|kept|follow|observe|made|make|set|up|down|out|established|recorded|written|write|wrote|prepped|prepared|planned|say|said|current|currently|local|named|main|big|important|other|warrens?|campaign|story|game|got|some|more|there|exist|and|or|taken|take|leave|myself|mentioned|met|remaining|outstanding|hanging|dangling|lying|it|that|need|want|wanted|supposed|meant)\b']
lists:
  next: ['(?:$note |plans? |remember |do )?$later', '(?:plan(?:s|ned|ning)?|going to do) (?:for )?(?:tonight|today|this (?:week|time|session))', 'did (?:we|i) say (?:wed|id|we would) (?:open|start|begin)(?: with| on| at)?', 'how (?:did|do|was|am|were) (?:we|i) (?:plan(?:ning)?|going|mean|want) to (?:open|start|begin)(?: tonight| today| this \w+)?', 'where (?:did|do|were|are|was) (?:we|i) (?:leave off|pick up|(?:going to |meant to )?(?:start|open))']
  custom: [$custom, 'laws?', 'rules (?:of|in) (?:the|our|this) warren', 'warrens? rules', 'how (?:are things done|do we do things)']
  question: [$open, 'questions', 'open', 'hanging', '(?:trying|playing|need|want(?:ed)?) to find out', 'dont we know', 'unsolved']
  clue: ['clues?']
  note: ['notes?|reminders?|memos?|noted?|jot(?:ted)?|(?:write|written|wrote) down|to ?dos?|(?:ask(?:ed)? you|supposed|meant|need|want(?:ed)?) to remember']
  rabbit: ['npcs|cast|characters|whos who']
  animal: ['predators|villains|enemies|elil|foes']
  place: ['places|locations|landmarks']
  all: ['prep(?:ped|ared)?']

# Changing it. These match as `asks` do.
changes:
  strike:
    - '(?:strike(?: out| off)?|cross (?:out|off)|delete|remove|erase|scrap|drop|forget(?: about)?|get rid of|lose|cut|clear) (?P<topic>.+?)(?P<outright> (?:from|out of|off) (?:my|the) (?:notes|prep|list|map|cast))?'
    - (?:strike|cross|take|tick) (?P<topic>.+?) (?:out|off)(?P<outright> (?:of )?(?:my|the) (?:notes|prep|list|map|cast))?
    - (?:close|resolve|weve (?:answered|solved|settled)|we (?:answered|solved|settled)) (?P<topic>.+)
    - '(?P<topic>.+?) (?:is|has been) (?:now )?(?:answered|solved|settled|closed|resolved|done(?: with)?)(?: now)?'
  reveal:
    - (?:reveal|tell (?:them|the table|everyone)|read out) (?:the |my )?secrets? (?:about|of|on) (?P<topic>.+)
    - (?:reveal|read out) (?:(?P<topic>.+?)s secrets?|secret (?=\d))(?P<number>\d*)
  hide:
    - (?:make|mark|keep) (?P<topic>.+?) (?:as )?(?:a )?(?:secret|hidden)
  fill:
    - (?:give|roll|draw|get) (?P<topic>.+?) (?:an?|some) (?:random )?(?P<facet>want|fear|manner|motive|goal|personality|quirk)
    - '(?:give me|roll(?: up)?|draw|pick|make up|invent|suggest|i need) an? (?:random )?(?P<facet>want|fear|manner|motive|goal|personality|quirk) for (?P<topic>.+)'
    - '(?:fill (?:in|out)|flesh out)(?: the (?:rest|blanks|gaps) (?:of|for|on))? (?P<topic>.+)'
    - (?:fill|flesh) (?P<topic>.+?) (?:in|out)
  that: ['(?:(?:that|this|the last|my last|the latest)(?: last)?(?: (?P<sort>\w+(?: question| end)?))?|it)']
  sorted: ['(?:the |my |our |that )?(?P<sort>$note|$custom|$open|question|clue|law|bit|part|one|line) (?:about|on|of|that|for|where|with) (?P<topic>.+)', '(?:the |my |our |that )(?P<topic>.+) (?P<sort>$note|$custom|$open|question|clue)']
  numbered: ['(?:$note|$custom|$open|question|clue|entry|number) (?P<number>\d{1,6})']
same_animal: {tom: tomcat, moggy: cat, mutt: dog}
same_facet: {motive: want, goal: want, personality: manner, quirk: manner}
