# What an open question is after. Each entry must match the whole question, and the first that does has it.
# X is what it asks about, and IS, DO and WHAT stand for the lists below. A facet is answered from `answer.FACET`.
short:
  IS: "(?:is|are|was|were|am)"
  DO: "(?:do|does|did|would|will|can|could|might)"
  WHAT: "(?:what|who|which|(?:what|which) (?:sorts?|kinds?) of \\w+|(?:what|which) (?:animals?|creatures?|birds?|rabbits?))"
  HOME: "(?:(?:of |in |at )?(?:the |our |my |this )?(?:home )?(?:warren|bank|burrows|home|place)|us|(?:around |round )?here)"

spelt:
  whats: what is
  wats: what is
  wots: what is
  wat: what
  wot: what
  wut: what
  whos: who is
  wheres: where is
  hows: how is
  whys: why is
  whens: when is
  whatre: what are
  whered: where did
  y: why
  r: are
  u: you
  dose: does

padding:
  within: ["uh|um|er|actually|exactly|did you say|the (hell|heck)|on earth|hypothetically"]
  before: ["$lead_ins|o+h+|a+w+|huh|hey|well|yay|wow|omg|lol|so|and|but|wait|hmm|sorry|gm|like|then|i wonder|i want to know|id like to know|do (i|we|you) know|tell me(?! (more )?about)|remind me|(can|could) you tell me"]
  after: ["exactly|anyway|again|then|though|tho|roughly|please|now|right now|at the moment|these days|today|tonight|i wonder|really|actually|at all|from here|at this point"]

phrases:
  of_a_kind: ["(?:when|where|why|how often) (?:do (\\w+s)|does an? (\\w+)) .*"]
  its_looks: ["what does (he|she|it) look like"]
  defining: ["(?:\\w+ )?what (?:is|are) (?:an? )?(?!the\\b)([\\w ]+?)(?: (?:is|are) (?:it|he|she|they) .*)?|(?:\\w+ )?what (?:does|do) (?:an? |the word |you )?([\\w ]+?) mean|(?:define|explain|what do you mean by) (?:an? )?([\\w ]+)"]

asks:
  # These five are the scene's own questions, which the encoder also knows.
  goal: ["what IS (i|we) (supposed|meant) to (do|be doing)( here)?", "(what|where|which way) is (my|our|the) (errand|goal|quest|mission|task|objective|destination)", "why IS (i|we) (out )?here", "what IS (i|we) doing( (out )?here)?"]
  recap: ["what (has )?happened (so far|last time|up to now)", "what is the story so far"]
  time: ["what time( of day)? is it", "what is the time", "how late is it"]
  here: ["where IS (i|we)", "what (can|do) (i|we) see( now .*)?", "what (is this place|place is this)"]
  company: ["who (else )?IS (here|with (me|us)|around|about|nearby)( with (me|us))?", "who (else )?IS (coming|going|travelling) (with (me|us)|along|on (this|the) (trip|journey))", "where IS (everyone|everybody)"]
  supposing: ["what ((would|will) happen |happens )?if (i|we) (?!(just )?(stay|wait|keep|lie|sit|freeze|do nothing|dont)).*"]
  fearing: ["what ((would|will) happen |happens )?if (?!i |we ).*"]
  owed: [".*(do|did|have|am) (i|we) (still )?(owe|promis\\w+|sw[eo]a?r[en]?|vow\\w*).*", "(what|which) .*(promises|debts|threads|vows|loose ends).*", "who IS (i|we) (looking|searching) for", "threads|promises"]
  need: ["why DO (they|we|the warren|the \\w+ \\w+) need .*", "why DO (i|we) (need|want|have to (go|get|find|fetch)) (it|that|this|them|there)", "who sent (me|us)", "why IS (i|we) (sent|going)( .*)?"]
  weather: [".*(weather|forecast).*", "how (cold|warm|hot|wet) is it( out\\w*)?", "what is the sky (like|doing)", "what is it like out\\w*"]
  wind: [".*(way|direction|where) .*(wind|breeze).*", "(what|how|how strong) is the (wind|breeze).*", "wind( direction)?"]
  season: [".*(what|which) (season|time of (the )?year|month).*"]
  leader:
    - "who (leads|rules|runs|is in charge|IS (the |our |my )?(chief|leader|boss|head)( rabbit)?)( HOME)?"
    - "(what is |about )?(the|our) (chief|leader)s?( rabbit)?( name| called)?"
  population: ["how many (of us|rabb?its|others)( IS there| live| IS| left)*( HOME)?", "how (big|large) is (the|our|my) warren", "how many (live|are there) (in|at) HOME"]
  name: ["what IS X (called|named)", "what X IS (called|named)", "what IS X name", "what is the name of X", "what DO .+? call X"]
  source: ["where IS X coming from"]
  birth: ["where IS X (born|from|raised)", "where DO X (come from|grow up)"]
  fear: ["what IS X (most )?(afraid|scared|frightened|terrified) of", "what DO X (fear|dread)( most)?", "what (scares|frightens) X", "what IS X (\\w+ )?fears?"]
  hate: ["WHAT DO X (hate|dislike|loathe)"]
  intent: ["what IS X (going|about|planning|trying) to do.*", "what (will|might) X do( next)?", "what IS X planning.*"]
  weakness: ["what IS X (weakness|weak spot)\\w*"]
  progress: ["what (else |more )?(do|must) (i|we) (still |have to |need to )*(have|need) to do.*"]
  talent: ["what IS X (good|best) at", "what can X do( well| best)?"]
  regard: ["what DO X (think|make) (of|about) (me|us)", "how DO X feel (about|towards?) (me|us)"]
  foremost: ["who IS the (best|worst|most|\\w+est)\\b.*"]
  want: ["what DO X (want|need|hope for|wish for)( most| from .*| with .*)?", "what IS X (after|looking for|waiting for)"]
  feeling: ["how DO X (feel|seem|take it|take that|react|respond).*", "how IS X (feeling|doing|holding up|taking it)", "how is (?P<it>\\w+)", "what mood IS X in", "what IS X (thinking|feeling).*"]
  hurt: ["what is (wrong|the matter) with X", "how (badly )?(hurt|injured|sick|ill) IS X", "why IS X (limping|lame|bleeding|hurt|sick|ill|coughing)", "how did X (lose|get|hurt|tear) (his|her|that|the|its|their|a) .*", "what (killed|hurt) X", "how did X die"]
  colour: ["what colou?r IS X"]
  smell: ["what DO it smell (like|of) (in |around |round )?X", "what DO X smell (like|of)", "how DO X smell", "why DO X (smell|stink|reek).*", "what DO (i|we) smell"]
  taste: ["what DO X taste (like|of)", "how DO X taste"]
  looks: ["what DO X look like", "describe X", "how DO X look", "what IS X like( .*)?", "what shape IS X"]
  love: ["WHAT DO X (love|like|enjoy)( best| most| to \\w+)?", "what is X favou?rite.*"]
  diet: ["what DO X (eat|live on|feed on)"]
  hunting: ["how DO X (hunt|catch|kill|find|track)( \\w+)?"]
  material: ["what IS X made (of|from|out of)"]
  food: ["what (is growing|grows|is (there |good )?to eat|food is there|can (i|we) eat)( (in|on|at|by|along) X| (around |round )?here)?", "where .*(food|to eat|graze|grazing).*"]
  drink: ["where .*(water|drink)"]
  cover: ["((where|what) is )?(the )?(nearest|closest|best) (cover|shelter|hole|refuge|hiding place|bolt ?hole).*", "where (can|could|do|should) (i|we) (hide|shelter|run).*", "where is (there )?(cover|shelter|safe\\w*)"]
  behind: ["what (IS|lies) (behind|beyond|past|over|across|through|on the (other|far) side of|at the (other |far )?end of) X", "what is (on the (other|far) side|at the (other |far )?end)"]
  under: ["what (IS|lies) (under|beneath|underneath|below|at the bottom of|buried (in|under)) X", "what is (at the bottom|underneath|down there)"]
  upon: ["what IS (\\w+ing |written |caught )?(on top of|on|up|above|at the top of) X"]
  inside: ["what IS (\\w+ing |stored |kept |hidden )?(in|inside|down|within) X", "what is inside", "what DO .+ keep in X", "what DO X (hold|contain)"]
  tied: ["what IS X (tied|fastened|attached|fixed|joined) to"]
  carrying: ["what IS X (carrying|holding)", "what (has|have|is) X got( .*)?"]
  leads: ["where (do|does) X (lead|go|run|come out|end)( to)?"]
  depth: ["how (deep|shallow) IS X", "how deep DO X go", "how deep"]
  height: ["how (high|tall|steep)( up| off the ground)? IS X", "how (high|tall|steep) X IS"]
  size: ["how (big|large|small|wide|narrow|broad|heavy) IS X", "how long (is|are) X", "what size IS X"]
  distance: ["how many (hops|bounds|steps|leaps|paces)( away| off| from here)? (is it to|IS|to) X", "how (far|near|close)( off| away)? (is it to|IS|to) X( from .*)?"]
  speed: ["how (fast|quick\\w*) (IS|DO) X( going| moving| run| go| move)?"]
  warmth: ["how (cold|warm|hot) IS X"]
  freshness: ["how (fresh|recent|new) IS X"]
  age: ["how old IS X"]
  duration: ["how long (has|have) X (been|stood|lain|lived|sat)( .*)?", "how long ago .*", "since when .*", "when (did|was|were) .*"]
  until: ["how long (DO|until|till|before|have (i|we) got) .*", "when (will|is|are) .*"]
  often: ["how often DO X( \\w+)?", "when (do|does) X \\w+( (out|past|by|back|here|in|up))?"]
  count: ["how many X( (IS|DO|live|have|came|in|on|at) .*| IS)?"]
  maker: ["WHAT (?!made .* (go|stop|fly|run|leave|do)\\b)(made|built|dug|left|put|planted|dropped|set|laid|lit|hung|cut|drove|caused) X( here| there| out| up| in)?", "WHAT did (that|this|it)", "whose X IS .*", "how did X get (here|there).*", "where did X come from"]
  owner: ["who (owns|keeps|looks after) X", "who DO X belong to", "whose IS X"]
  dweller: ["WHAT (is it that )?(else )?(lives?|sleeps?|lived|nests?|hides?)( (in|on|at|under|down|by) X| .*)?"]
  visitor: ["WHAT (else )?(comes?|visits?|drinks?|uses?|hunts?|pass\\w*|(has|have) been|came|went)( .*)?"]
  reaction: ["what DO X do( next| then)?"]
  doing: ["what IS X (doing|up to)( .*)?", "which way IS X (facing|looking|going|heading)", "where IS X (going|heading|headed)"]
  purpose: ["what IS X (for|used for|there for)", "why DO (the )?(humans?|men|man|people|farmer|they|anyone|somebody|someone) (put|build|make|leave|want|keep|plant|have|set|dig) X( here| there| up| out)?", "why IS there X( here| there)?"]
  startled: ["why (DO|IS|have|has) X (all )?(go up|gone up|fly( \\w+)?|flown( \\w+)?|flee|scatter\\w*|stop\\w*( \\w+)?|(go |gone |so )?(quiet|silent)|bark\\w*|scold\\w*|scream\\w*|alarm\\w*|startled?)", "what made X (go|stop|fly|run|leave|do)( .*)?", "what (startled|scared|frightened|spooked|disturbed) X"]
  departure: ["why (DO|have|has) X (all )?(leave|left|go|gone|go away|run away|abandon\\w*)( .*)?", "why IS X (empty|deserted|abandoned)"]
  shunning: ["why (wont|dont|doesnt|will no\\w+|does no\\w+) .*(go|come|near|talk|speak).*", "why DO .* (avoid|fear|shun).*", "why IS .* (afraid|scared|frightened).*"]
  presence: ["why IS X (out |all the way out |down |up )?(here|there|alone)( .*)?", "why DO X come( .*)?", "what (brings|brought) X( here)?"]
  fate: ["which way (did|has|have) X (go|gone)", "what (has )?(happened|became|become) (to|of) X", "where (did|have|has) X (all )?(go|gone|got to|vanish\\w*)( to)?"]
  happened: ["what (has )?happened( (at|in|on) X| here.*)?", "what is the (story|history) (of|with|behind|between) X"]
  news: ["what is (the )?(news|new|gossip|going on|happening|up)( .*)?"]
  tale: ["what DO (the )?(stories|legends|tales|elders|old \\w+|rabbits) say (about|of) X"]
  custom: ["what (sorts? of |kinds? of )?(customs|traditions).*"]
  kind: ["(what|which) (sort|kind|type|breed) of X( IS .*)?"]
  degree: ["how (?!come|about|many|much)\\w+ (is|are) X"]
  bearing: ["which way is (up|down)\\w*"]
  choice: ["which (?!way|direction|move|one)(of the )?\\w+( of .+)? (is|are|has|have|looks?|seems?|stays?|would|will) .*"]
  method: ["how (do|can|could|should|would|might|will|shall) (i|we) .*", "how to .*"]
  haunt: ["where (do|does|would) X (sleep|live|feed|keep|hide|like|usually)\\b.*"]
  where: ["where (IS|(can|could|would|do|might) (i|we) (find|get|look for)) X", "where .*"]
  about: ["what is the (scoop|word|deal) (on|with) X", "(tell me )?(more )?about X", "what (about|of) X", "what DO (i|we|you) (know|remember) (about|of) X"]
  who: ["who IS X", "(who|whose|whom) .*"]
  what: ["what IS X"]
  why: ["(why|how come) .*"]
  when: ["when .*"]
  how: ["how .*"]
  which: ["(what|which) .*"]

# The saying that a facet comes to, when it is asked of a threat.
of_a_threat: {intent: threat-next, want: threat-next, weakness: threat-weakness, fear: threat-weakness, hate: threat-weakness,
  doing: threat-doing, reaction: threat-doing, hunting: threat-senses, speed: threat-speed, source: threat-origin, fate: threat-where, degree: threat-bad}

# Facets that, asked in an omen's own words, are after its cause.
of_an_omen: [about, what, which, who, why, how, kind, maker, startled, presence, source, doing]

# Words that are no term, beyond the idle ones of scene.yaml.
unimportant: [what, who, whom, whose, why, where, when, how, which, many, much, about, of, he, she, him, her, his, hers, they, them,
  their, these, those, you, your, here, all, very, more, tell, know, had, been, got, get, if, or, as, than, too, ever, own, im, ive,
  theres, thats, hes, shes, like, up, down, into, one, other, also, exactly, quite, rather, myself, nobody, nothing, myself, gonna]
# Words that do not tell one saying from another; and those that ask.
slight: [rabbit, bunny, should, shall, must, may, ought, even, think, suppose, maybe, perhaps, possibly, around, round, nearby, anything, something, thing,
  little, bit, oh, ooh, hey, yay, wow, lol, omg, wonder, myself, honestly, seem, currently, exact, possible, able, most, super, dear, poor]
asking: [what, who, why, where, when, how, which]
# Words that count as one term.
same: {leader: chief, boss: chief, mum: mother, mom: mother, dad: father, favor: favour, color: colour, scent: smell, stink: smell,
  odour: smell, noise: sound, print: track, footprint: track, pawprint: track, human: man, people: man, ajar: open, scared: afraid,
  terrified: afraid, frightened: afraid, shut: close, closed: close, downpour: rain, drizzle: rain, mist: fog, sunny: sun, rainy: rain,
  foggy: fog, misty: fog, windy: wind, cloudy: cloud}

# What a subject is, where the kinds of thing do not say.
sorts:
  human: ["man|men|woman|women|humans?|people|farmers?|gardeners?|keepers?|child|children|boys?|girls?|shepherds?|trappers?|workmen"]
  folk: ["rabbits?|bucks?|kits?|others|guards?|sentr(y|ies)|owsla|elders?|yearlings?|strangers?|scouts?|everyone|everybody|chief|patrols?|\\w+ does?"]
  scent: ["smells?|scents?|stink|stench|reek|odou?r"]
  sound: ["noises?|sounds?|hum\\w*|rustl\\w+|scratching|rumbl\\w+|cry|thud\\w*"]
  scarecrow: ["scarecrow|thing in the coat"]
  vessel: ["wheelbarrow|barrow|pram|cart"]
  rut: ["ruts?|tyre \\w+|wheel \\w+"]
  building: ["sheds?|barns?|house|farmhouse|cottage|garage|stables?|greenhouse|huts?|lofts?|lean to|coop|henhouse|church|kitchen|cellar|door"]
  hole: ["holes?|burrows?|tunnels?|runs?|setts?|dens?|chambers?|caves?|drains?|pipes?|culverts?|scrapes?|warren|hollow"]
  trail: ["marks?|prints?|tracks?|droppings|scrapes?|trail"]
  made: ["walls?|gates?|fences?|roads?|lanes?|bridges?|pegs?|posts?|stakes?|wires?|snares?|traps?|nets?|netting|buckets?|sacks?|box|boxes|troughs?|wheelbarrow|barrow|signs?|boards?|planks?|hutch\\w*|cages?|tractors?|cars?|vans?|machines?|bins?|ropes?|string|rags?|tins?|bottles?|dam|steps|ladders?|tarp"]

# What is asked of a kind of animal. The first that fits has it.
lore:
  ways: ["^(how )?(dangerous|fast|quick)", "^(is|are) (an? )?\\w+ (\\w+ )?(dangerous|fast|friendly|safe|scary)", "^(can|do|does|will|would) (an? )?\\w+ (eat (us|me|rabbits|bunnies|kits)|hurt|kill|hunt|attack|outrun)", "^what do (we|i|you|rabbits) know (about|of) (an? )?\\w+$", "^how (do|does) (an? )?\\w+ hunt", "^what (is|are) (an? )?\\w+ (afraid|scared|frightened) of"]
  eats: ["^what (do|does|would) (an? )?\\w+ (\\w+ ){0,2}(eat|like|feed on)( best| most)?$", "^what (kind of |sort of )?food"]
  is: ["^(what|how big) (is|are) (an? )?\\w+$", "^what (do|does) (an? )?\\w+ look like"]
