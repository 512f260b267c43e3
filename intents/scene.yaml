# How people set a scene and ask about it. Phrases are regular expressions over folded text, where {name} stands
# for any entry of that list. THREAT, RABBIT and NUMBER stand for a threat's name, a player's rabbit and a number.

lists:
  a: [a, an, the, that, another, some, two, three, several, one]
  word: ['(?!(?:and|but|of|that|who|the|a|i|we)\b)[a-z]+']
  filler: [suddenly, slowly, quietly, silently, now, just, then, finally, also, still, is, are, has, have, starts to,
    begins to]
  comes: ['com(?:es?|ing)', came, 'appear(?:s|ed|ing)?', 'arriv(?:es?|ed)', 'emerg(?:es?|ed|ing)',
    'approach(?:es|ed|ing)?', 'pour(?:s|ed)? (?:out|over|from|through)', 'bursts?', 'steps? (?:out|into|from)',
    stepped out, 'creep(?:s|ing)?', crept, 'slinks?', slunk, 'slips? (?:out|through|from|into)', 'stalk(?:s|ing|ed)?',
    'prowl(?:s|ing)?', 'circl(?:es?|ing)', 'swoop(?:s|ed|ing)?', 'div(?:es?|ing)', 'lung(?:es?|ed)', 'leaps?',
    'jumps? out', 'springs?', 'pounces?', 'charg(?:es?|ed|ing)', 'attacks?', 'bounds?',
    'trots? (?:in|into|out|up|along|towards?)',
    '(?:rolls?|rolling|rolled|blows?|blowing|sets?|setting|moves?|moving|closes?|closing) in', '(?:shows?|turns?) up',
    '(?:gets?|getting|draws?|drawing|moves?|edges?) (?:closer|nearer)', 'gain(?:s|ing)', 'chas(?:es?|ing)', hunting,
    '(?:spots?|sees?|notices?|has seen|has spotted) (?:you|us|me|them|RABBIT)',
    '(?:right |close |just )?behind (?:you|us|me|them|RABBIT)', '(?:very |really )?(?:close|near|nearby)',
    '(?:up)?on (?:you|us|me|them)', 'breaks? out', breaks overhead]
  lurks: ['watch(?:es|ing)', 'wait(?:s|ing)', 'lurk(?:s|ing)', 'crouch(?:es|ing)', 'sniff(?:s|ing)', 'hover(?:s|ing)',
    'star(?:es|ing)', 'sit(?:s|ting)', 'stand(?:s|ing)', 'pad(?:s|ding)', 'nos(?:es|ing)', blocks, 'follow(?:s|ing)']
  goes: [leaves, left, gone, flees, fled, 'retreats?', 'vanish(?:es|ed)?', 'disappear(?:s|ed)?', passes, passed,
    lifts, clears, 'gives? up', gave up, 'loses? interest', lost interest, blows over, dies down, dies, dead,
    '(?:goes|go|went|runs?|ran|flies|fly|flew|slinks?|trots?|wanders?|moves?|walks?|backs?|drives?|heads?|turns?|pads?|slips?|creeps?|bounds?) (?:off|away|home)']
  routs: ['scares?', scared, 'frightens?', frightened, 'drives?', drove, 'chases?', chased, 'calls?', called,
    'sends?', 'shoos?']
  close: ['close(?! in)', right behind, just behind, 'lunges?', lunged, 'pounces?', 'leaps?', 'attacks?', on top of,
    'upon (?:you|us|me|them)', 'at (?:your|my|our|his|her|their) heels']
  far: [far, distance, distant, horizon, 'high (?:above|up|overhead)', a long way]
  # A sentence with one of these, before what it seems to say, is not saying so.
  unreal: [if, unless, maybe, perhaps, might, could, would, should, will, ill, suppose, imagine, pretend, what, when,
    whenever, until, before, in case, no, not, never, dont, doesnt, didnt, isnt, arent, cant, wont, nobody, like,
    as though, remember, remembers, dream, dreams, dreamt, dreamed, story, tale, yesterday, tomorrow, later,
    'last (?:night|week|year|spring|summer|autumn|winter|time)', once, used to, hope, hopes, wish, wishes, wonder,
    wonders, think, thinks, worry, worries, afraid, 'says?', said, 'tells?', told, usually, sometimes, always, often]
  we: [i, we, lets, let us, they, you all, you, everyone, 'all (?:two|three|four|five)(?: of (?:you|them|us))?',
    'RABBIT(?: (?:and )?RABBIT)*']
  now: [all, both, then, now, finally, just, quietly, slowly, carefully, am, are, want to, decide to, start to,
    going to, gonna]
  travel: ['go(?:es|ing)?', 'head(?:s|ing)?', 'travels?', 'sets? (?:off|out)', 'makes? (?:my|our|their|his|her) way',
    'makes?(?= for)', 'returns?', 'walks?', 'hops?(?= (?:back )?home)', 'continues?', carry on, 'press(?:es)? on',
    'moves? on', 'push(?:es)? on', 'gets?(?= (?:back|home|to|into) ?)', 'reach(?:es)?', 'arrives?', 'enters?', 'comes?(?= (?:back|home|to) ?)',
    'turns?(?= (?:back|for))']
  towards: [back, on, over, down, up, out, straight, across, along, off, to, 'towards?', for, into, in, at]
  onward: ['go(?:es)? on(?:wards?)?', 'press(?:es)? on', 'push(?:es)? on', 'moves? on', carry on, carries on,
    'keeps? (?:going|moving|walking|hopping)', '(?<=lets )(?:go|move)', 'leaves?', 'gets? (?:going|moving)', 'continues?(?: on)?', 'travels? on', 'heads? (?:on|out|off|there)', go there,
    'sets? (?:off|out)', 'onwards?', '(?:hops?|walks?|lollops?|wanders?|trots?|lopes?) (?:on|along|onwards?)', 'leads? (?:on|the way)', 'follows? the (?:path|way|hedge|lane|road|track|ditch|stream|wall|fence|trail)',
    '(?:trudges?|plods?|struggles?|hurry|hurries) on']
  hour: [dawn, sunrise, daybreak, morning, noon, midday, afternoon, day, dusk, sunset, evening, twilight, night,
    nightfall, midnight, moonrise]
  stroll: ['hops?', 'lollops?', 'lopes?', 'wanders?', 'trots?', 'ambles?', 'trudges?', 'plods?', 'strolls?', 'cuts?', 'climbs?', 'strikes? out',
    'follows? the \w+', 'leaves?', 'leads? (?:the way|them|us|everyone|the others)', 'keeps? (?:going|moving)']
  bring: ['carr(?:y|ies)', 'takes?', 'brings?', 'drags?', 'leads?']
  aside: [and, then, to, at, around, just, after, before, with, as, for, where, while, but, in, by]
  someone: [RABBIT, she, he, they, i, we, you, everyone, 'all (?:two|three|four|five)(?: of (?:you|them))?']
  is: [is, are, am, 'gets?(?= (?:back|home|to|into) ?)', 'becomes?', 'ends? up']

phrases:
  threat_comes:
    - '\b{a} (?:{word} ){0,3}THREAT (?:{filler} ){0,2}{comes}\b'
    - '^THREAT (?:{filler} ){0,2}{comes}\b'
    - '\ban? (?:{word} ){0,3}THREAT (?:{filler} ){0,2}{lurks}\b'
    - '\b(?:there is|theres|there are|here comes|out comes|out steps|along comes) (?:{a} )?(?:{word} ){0,2}THREAT\b'
    - '\b(?:you|i|we|they|RABBIT) (?:see|sees|spot|spots) (?:a|an) (?:{word} ){0,2}THREAT\b'
  threat_goes:
    - '\b{routs} (?:off |away )?(?:{a} )?(?:{word} )?THREAT (?:away|off)\b'
    - '\b{routs} (?:off|away) (?:{a} )?(?:{word} )?THREAT\b'
    - '\bTHREAT (?:{filler} ){0,2}{goes}\b'
  close: ['\b{close}\b']
  far: ['\b{far}\b']
  unreal: ['\b{unreal}\b']
  journey:
    - '^(?:(?:ok|okay|so|then|and|right|now) )*(?:{we} )?(?:{now} )*{travel} (?:{towards} )*(?P<where>(?:home|underground)\b|the .+?(?= {aside} |$))'
    - '^(?:(?:it is|its) (?:now )?{hour} (?:and )?)?(?:you are|youre|we are|they are|everyone is) (?:all |now |back )*(?:in|at|on) (?:the (?:edge|side|foot|top|middle|mouth) of )?(?P<where>the .+?(?= {aside} |$))'
    - '^(?P<where>the \w+(?: \w+)?) at {hour}$'
  stroll: ['^(?:(?:ok|okay|so|then|and|right|now) )*{we} (?:{now} )*{stroll} (?:{towards} )*(?:to|towards?|for|into) (?P<where>the .+?(?= {aside} |$))']
  homeward:
    - '^(?:(?:ok|okay|so|then|and|right|now) )*{we} (?:{now} )*(?:(?:go(?:es)?|heads?|turns?|hops?) back(?: the way \w+ came)?|retraces? \w+ (?:steps|tracks))$'
    - '^(?:(?:ok|okay|so|then|and|right|now) )*{we} (?:{now} )*{bring} (?:\w+ ){1,3}(?:home|back to the warren)\b'
    - '^(?:im|i am|we are|were|you are|youre|they are) (?:all |back |finally )*home(?: at last| again)?$'
  wait: ['^(?:(?:ok|okay|so|then|and|right|now) )*{we} (?:{now} )*(?:waits?|stays?|sits?|lies? low) (?:here |there |put |tight )?(?:until|till|til|for) (?:the |it is |its |it gets )?(?P<hour>{hour}|dark)\b']
  # A sentence with one of these is about the room that the players are in.
  table_talk: ['\b(?:pizzas?|beers?|coffee|snacks|crisps|takeaway|phone|telly|tv|wifi|laptop|keyboard|traffic|character sheets?|next (?:week|session)|after this|tonight|weekend|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|sorry|brb|irl|in real life|(?:my|your|our|neighbours?) (?:dog|cat|car))\b']
  # A GM does not set a scene in the first person singular, or with no subject.
  own_errand: ['^(?:(?:ok|okay|so|then|and|right|now|just) )*(?:i|im|go|going|heading|lets|let us)\b']
  onward:
    - '^(?:(?:ok|okay|so|then|and|right|now) )*(?:(?:off|on|away) (?:we|i) go|{we} arrives?|{we} leaves? (?:this place|here))$'
    - '^(?:(?:ok|okay|so|then|and|right|now) )*{we} (?:{now} )*(?:{travel}|{stroll}) (?:\w+ ){0,4}(?:to|towards?|for) (?:the|our|my) (?:next (?:place|stop)|goal|destination)$'
    - '^(?:(?:ok|okay|so|then|and|right|now) )*{we} (?:(?!{unreal} )\w+ ){1,9}(?:and|then) (?:sets? (?:off|out)|(?:carry|carries|press(?:es)?|push(?:es)?|moves?|heads?) on|keeps? going)$'
    - '^(?:(?:ok|okay|so|then|and|right|now) )*(?:{we} )?(?:{now} )*{onward}(?: (?:then|now|again|my way|our way|together|carefully|north|south|east|west|uphill|downhill))*(?: (?:along|down|up|through|across) the \w+)?$'
  hour:
    - '^(?:it is|its) (?:now )?(?P<hour>{hour})(?: now)?(?:$| (?:and )?(?:you|youre|we|they|everyone)\b)'
    - '^(?:the )?(?P<hour>{hour}) (?:falls|breaks|comes)$'
    - '^the \w+(?: \w+)? at (?P<hour>{hour})$'
    - '\b(?:arrives?|reach(?:es)?) .+ (?:at|around|by|after) (?P<hour>{hour})$'
  panic_up: ['\b(?:takes?|gains?|gets?|marks?|adds?|suffers?) (?:plus )?(?:another )?(?P<amount>NUMBER) (?:more |extra )?(?:points? of )?panic\b']
  panic_down: ['\b(?:loses?|clears?|removes?|drops?) (?P<amount>NUMBER) (?:points? of )?panic\b']
  held: ['\b{someone} {is} (?:now )?(?:held|pinned|trapped|snared|stuck|caught (?:fast|in (?:a|the) (?:snare|trap|net|wire)))\b', '\bTHREAT (?:pins|grabs|catches|seizes|snatches) (?P<whom>RABBIT|her|him|me|you)\b']
  freed: ['\b{someone} {is} (?:now )?(?:free|freed|released|no longer held)(?: again| now)?$', '\bTHREAT (?:drops|releases|lets go of) (?P<whom>RABBIT|her|him|me|you)\b']
  apart: ['\b{someone} {is} (?:now )?(?:separated|cut off|left behind)\b']
  rejoins: ['\b(?:rejoins?|(?:is|are|am) back with|catch(?:es)? up with|finds?) the (?:others|rest|group)\b', '\b{someone} (?:is|are) (?:all )?(?:back )?together again\b']
  scar: ['\b(?:takes?|gets?|suffers?) a scar\b']
  grazing: ['\b(?:eat|eats|eating|nibbl\w+|graz\w+|munch\w*|forag\w+|feeds?|feeding|chew\w*|brows\w+|silflay)\b']
  talking: ['\b(?:says?|said|tells?|asks?|whisper\w*|mutter\w*|talks?|chats?|speaks?|calls? out|shouts?|thanks?|repl(?:y|ies)|jokes?|sings?|hums?)\b']
  searching: ['\b(?:(?:looks?|looking|hunts?|casts? about) (?:for|around|about|round)|search\w*|finds? (?:some|a\b)\w*|explor\w+|(?:pokes?|noses?) (?:around|about))\b']
  waiting: ['\b(?:waits?|waiting|pauses?|sits?|stays?|lingers?|(?:keeps?|holds?) still|do(?:es)? nothing)\b']
  whereabouts: ['\b(?:where|wheres|how (?:far|close|near))\b']
  errand: ['\b(?:(?:what|why) (?:am i|are we) (?:doing|here|looking for|after|supposed to)|what (?:do|did) (?:i|we) (?:need|want|come for)|(?:goal|errand|mission|quest|objective)|where (?:am i|are we) (?:going|headed|heading))\b']
  what_we_came_for: ['\bwhat \w+ (?:came|come) (?:here )?for\b']
  to_somebody: ['\b(?:you|your|asks?)\b']
  are_we_at: ['\b(?:(?:am i|are we) (?:\w+ )?(?:in|at|on)|is this(?: place)? the|have (?:i|we) (?:reached|arrived))\b']
  doing: ['^(?:(?:ok|okay|so|then|and|right|now) )*(?:i|we|lets) .+']
  greeting:
    - '\b(?:greets?|say hello|says hello|introduces? \w+self|ask (?:the stranger |them )?(?:for )?(?:their|his|her) name|(?:approach|go up to|talk to|speak to) the (?:stranger|rabbit))\b'
    - '\bask \w+ (?:\w+ )?(?:what \w+ wants?|who \w+ (?:is|are)|whats (?:wrong|the matter))'
    - '^(?:what do you want|what does \w+ want|hello|hi|who are you|who is (?:it|that|this|the stranger)|whos (?:that|there)|whats your name)\b'
  what_now: ['^(?:(?:ok|okay|so|and|well|um|right) )*(?:what now|now what|what next|whats next|what happens(?: now| next)?|then what|what (?:do|should|can) (?:i|we) do(?: now| next)?|(?:i am|im|we are) stuck|any ideas)$']
  look: ['^(?:(?:ok|so|and|wait) )*(?:where (?:am i|are we)(?: now)?|what (?:do|can) (?:i|we) see(?: here)?|whats (?:here|around(?: me| us)?)|who is here|whos here|what time is it|look|what (?:does|is) (?:it|this place|the place) (?:look )?like(?: here)?|describe the (?:scene|place))$']
  which_way: ['^(?:(?:ok|so|and|wait) )*(?:which way\b.*|where (?:do|should|can|could) (?:i|we) go\b.*|where (?:to|next|now)|how (?:do|can) (?:i|we) get (?:to|there|home)\b.*)$']
  yes_or_no: ['^(?:(?:ok|okay|so|and|but|wait|hmm|um|well|oracle|very|likely|unlikely|even|odds) )*(?:is|isnt|are|arent|was|wasnt|were|am|do|dont|does|doesnt|did|didnt|has|hasnt|have|will|wont|would|can|cant|could|might|should|shall|any)\b']
  unmarked_question: ['^(?:(?:ok|okay|so|and|but|wait|hmm|um|well|oracle) )*(?:is|are|was|were|does|has|did|am|do (?:i|we|they|the))\b']
  own_choice: ['^(?:\w+ )?(?:should|shall|can|could|do|will|would|might) (?:i|we|RABBIT) (?!(?:still )?(?:see|hear|smell|find|know|recognise|recognize|remember|reach|fit|have|spot|notice|feel|trust|tell)\b)']
  existence: ['\b(?:is|isnt|are|arent|was|were) there\b', '^any\b', '\b(?:i|we) (?:see|hear|smell|find|spot) (?:a|an|any|some)', '\b(?:anyone|anybody|someone|somebody) (?:else )?(?:here|around|about|nearby)\b']
  negated: ['\b(?:no|not|never|nothing|nobody)\b']
  ill: ['\b(?:danger\w*|trap\w*|snares?|poison\w*|sick|ill|hurt|dead|dying|angry|hostile|lying|locked|blocked|guarded|follow\w*|predators?|trouble|too late)\b',
    '\b(?:seen?|sees|spot\w*|notic\w+|smell\w*|hear\w*|catch|caught|find|found|attack\w*|chas\w+) (?:me|us)\b']

# Words that make no difference to a question.
idle: [a, an, the, is, isnt, are, arent, was, wasnt, were, am, be, do, dont, does, doesnt, did, didnt, has, hasnt, have, will, wont, would,
  can, cant, could, might, there, any, some, it, its, this, that, i, me, my, we, us, our, in, 'on', at, of, to, for, by, still, really,
  actually, now, yet, again, anywhere, somewhere, else, ok, okay, so, and, but, wait, hmm, um, well, oracle, 'no', not, never, right,
  then, please, just, place, being, out, another, with, from]
# Words that make the same question.
same: {eat: food, grazing: food, drink: water, anybody: anyone, someone: anyone, somebody: anyone, anything: '', something: '',
  shut: closed, sleeping: asleep, following: followed, watching: watched, hunting: hunted}
# A question with one of these is answered by the same question with the other.
opposites: [[open, closed], [locked, unlocked], [awake, asleep], [alive, dead], [wet, dry], [full, empty], [deep, shallow],
  [friendly, hostile], [warm, cold], [big, small], [wide, narrow], [old, young], [safe, dangerous], [guarded, unguarded]]
# Creatures that can be a threat though no entry describes them.
creatures: [heron, pike, adder, snake, wolf, coyote, crow, raven, gull, lynx, bobcat, marten, boar, bull, swan, goose, raccoon, bear]
ground:
  under: [underground, burrow, tunnel, hole, cave, den, drain, culvert, pipe, sett, mine, cellar]
  indoors: [barn, shed, house, kitchen, hutch, garage, stable, greenhouse, church, cage]
  cover: [wood, woods, forest, copse, thicket, hedge, hedgerow, brambles, bushes, reeds, orchard, garden, nettles, bracken]
  water: [river, stream, brook, pond, lake, canal, marsh, ford, riverbank]
  road: [road, lane, highway, motorway, railway, street]
  people: [farm, farmyard, garden, barn, shed, house, village, yard, hutch]
  open: [field, meadow, pasture, hill, common, heath, moor, lawn, clearing, ridge, valley, beach, quarry]
numbers: {a: 1, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6}
