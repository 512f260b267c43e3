# Home and lives. Phrasings are matched in folded text. A word in capitals stands for its entry in `parts`.
parts:
  HOME: "(home|(the|our|my|this) (home )?(warren|burrows?|colony))"
  AT_HOME: "((back )?(at |in |from |of |with )?HOME|(around |round )?here|back there)"
  FOLK: "(everyone|everybody|the others|the rabbits|we|they)"
  WE: "(i|we|ill|well|lets|let us|im|were)( (will|shall|would like to|want to|going to|am going to|decide to|just|then|now))*"
  HEARER: "(him|her|them|everyone|everybody|the (chief|warren|others)|\\w+)"
  COUNT: "(\\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|(a |the next )?(few|couple( of)?|number of)|some|several|many|another|the( next| rest of the| whole)?)"
  SPAN: "(?:(?P<count>COUNT) )?(more |whole |full |quiet |long |peaceful |lazy )?(?P<unit>days?|nights|weeks?|fortnight|months?)"
  KITS: "(them|em|(the|my|our|these|her) (\\w+ )?(kits?|kittens?|babies|baby|litter|little ones?|young|children|bunnies))"
  STAT: "(strong|swift|steady|shrewd|strength|speed|swiftness|steadiness|shrewdness)"
  SOMEONE: "(some(one|body)|any(one|body)|(an?|any|some|which|what|myself an?|her(self)? an?|him(self)? an?)( of the| (?!my\\b)\\w+){0,2} (bucks?|does?|rabbits?))"
  LOVE: "(love|court|woo|marry|mate with|settle down with|fall for|fall in love|share (a|my) (burrow|life)|(start|raise) a family|sweet on|fanc(y|ies)|romance)"
  YOUNG: "(kits?|daughters?|sons?|child(ren)?|heirs?|eldest|youngest|firstborn|offspring|little ones?|young)"
  NOW: "( (now|today|these days|lately|just now|at the moment|again|then|anyway|this season))?"

# Each is a whole question, and is answered by that topic of /home.
asked:
  chief:
    - "who(s| is) (the |our |my )?(current |new )?(chief|leader|boss|head)( rabbit)?( AT_HOME)?NOW"
    - "what(s| is) (the|our) chief (like|called)|what does (the|our) chief look like"
    - "who(s| is) in charge( AT_HOME)?NOW|who (leads|rules|runs) (HOME|us|here)NOW"
  customs:
    - "what do we (believe( in)?|live by|hold sacred)( AT_HOME)?"
    - "(what|which) (are|is) (our|the|HOMEs) (customs?|traditions?|laws|ways|rituals?)( AT_HOME)?"
    - "(what|which) (customs|traditions|laws|rituals) (do we|does HOME|are there)( \\w+)?( AT_HOME)?"
    - "(tell me about|remind me of|list|do we have( any)?|does HOME have( any)?) (our |the )?(customs|traditions)( AT_HOME)?"
  residents:
    - "who( else| all)?(s| is| lives| live| are the rabbits)( living)? (at|in) HOME( with me)?NOW|who else lives with (me|us)"
    - "who (are|is) (the|our|my) (residents|neighbou?rs|other rabbits)( AT_HOME)?|(list|show)( me)? (the )?residents"
    - "how many( rabbits| of us)?( are there| are we| live| are)( AT_HOME)NOW|how many of us are there|who do i live with"
  name:
    - "what(s| is) HOME (called|named)|what(s| is) (the name of HOME|HOMEs name)|what do we call HOME|does HOME( of ours)? have a name|where do (i|we) live|(what|which) warren (is this|am i from|do i live in)"
  quarrels:
    - "(who(s| is| are)|is any(one|body)) (quarrel+ing|fighting|feuding|arguing|at odds|not speaking|not getting (on|along))( with (who|whom|each other))?( AT_HOME)?NOW"
    - "(why|what) (do|are|dont|did|is|does) (\\w+ and \\w+|they|(those|these|the) two) (quarrel+(ing)?|argu(e|ing)|fight(ing)?|feud(ing)?|fall out|at odds|hate each other|dislike each other|get (on|along)|not speaking)( (about|over))?|what(s| is) the (quarrel|feud|argument)( about| over| between \\w+ and \\w+( about)?)"
    - "(are there any|what are the|any) (quarrels|feuds|arguments|rivalries)( AT_HOME)?|who (hates|dislikes) whom?"
  news:
    - "(what(s| is) (the )?(latest |new )?(news|gossip|new)|(is there )?any (news|gossip)) AT_HOME|(what(s| is) the|any)( latest)? gossip"
    - "what(s| has| is)? (been )?(happened|happening|going on|changed) ((at|in) HOME( while (i|we) (was|were) (away|gone|out))?|while (i|we) (was|were) (away|gone|out))NOW|what (did|have) (i|we) miss(ed)?"
  food:
    - "(is there|do we have|have we( got)?|does HOME have) enough (food|to eat|grazing)( AT_HOME)?NOW"
    - "how(s| is| are| much)( the| our)? (food( supply| situation)?|stores|supplies)( do we have| is there| is left| holding up| looking)?( AT_HOME)?NOW|(is|are) (HOME|FOLK) (hungry|starving|well fed)( AT_HOME)?"
    - "how(s| is| are) (HOME|FOLK) (doing|off|fixed|placed) for (food|grazing)NOW|(is|are) (HOME|FOLK) (still )?(short of|running out of) food|(is|are) (HOME|FOLK) still (hungry|starving)"
  safety: ["(how safe is|how well guarded is) HOME|is HOME (safe|in danger|secure)NOW"]
  crowding: ["(how (crowded|full) is|is) (HOME|it AT_HOME)( too)?( (over)?crowded| full)NOW|how (crowded|full) is HOME|is there( enough)? (room|space) (at|in) HOME"]
  courting: ["(who|is there any(one|body)( here)?) (can|could|might|should|i can|i could)( i)? (court|woo|marry|mate with)|(who|(which|what) (bucks|does|rabbits))( here)? (has|have) no mates?|(which|what|are there any)( of the)? (bucks|does)( here)? (are )?(single|unmated|unattached|free|available)|who( here| at home)?(s| is) (single|unmated|unattached|available|free to (court|mate))( AT_HOME)?"]
  young: ["(what are|how are|tell me about|describe) (my|our) (kits|children|little ones|babies|litter)( like| doing| getting on)?NOW"]
  friends: ["(is there any(one|body)( here| at home)? who|does any(one|body)( here)?|who( here)?) likes? me"]
  bettering: ["(what|how) (can|could|do|should|might) (i|we) (do )?(to |about )?((make|keep) HOME (safe|safer|better|stronger|less crowded)|(help|improve|feed|protect|defend) HOME|(get|find) HOME more (food|room)|(improve|raise|increase|fix|ease|reduce)? ?(the |our )?(food( supply| shortage)?|hunger|safety|(over)?crowding|stores))"]
  trouble: ["what (became of|has become of|will (become of|happen to)) HOME", "(what(s| is| about)|tell me about|how(s| is)) the long trouble( now| doing)?"]
  season: ["is (it )?(winter|spring|summer|autumn)( coming| near| over| yet)?|(what|which) (season|time of (the )?year) is (it|this)NOW|what(s| is) the season"]
  fortunes:
    - "how(s| is| are| goes| go)( things| life| it| everything| FOLK)( going| doing| getting on| faring| looking)? AT_HOME(NOW)"
    - "how(s| is| fares| does) HOME( doing| faring| getting on| holding up| stand| looking)?NOW|how do things stand AT_HOME"
    - "is HOME (ok|okay|all right|alright|doing (well|ok|okay))"
    - "is (everything|all|everyone|everybody) (well|ok|okay|all right|alright|fine) AT_HOME|what(s| is) the (state|situation|mood) AT_HOME"
  "": ["(tell me about|describe|show me|what do i know about) (our|my|the home) warren|tell me about HOME|(home|warren) status|what(s| is) (our|my) warren like"]
# These are about home only when the rabbits are there.
asked_there:
  customs: ["what are the (rules|laws) (around |round )?here"]
  residents: ["who( else| all)? lives (around |round |in )?(here|this place)( with me| (that|who|whom) .*)?NOW"]
  news: ["what(s| is) (the )?(latest|news|new)|(is there )?any news|what(s| has) been (going on|happening)( here| lately)?|what(s| has| have) (every(one|body)|the others) been (up to|doing)NOW"]
  safety: ["(are we|is it|am i) safe( here| at home)?NOW"]
  crowding: ["(is it|are we)( too| very)? ((over)?crowded|cramped|short of room)( here| in here)?"]
  fortunes: ["how(s| is| are) (things|everyone|everybody|life)( doing| going)?NOW"]
# What a resident may be asked about. These match anywhere.
hearsay:
  customs: ["customs?|traditions?"]
  quarrels: ["quarrel\\w*|feuds?|at odds|fall(en|ing) out|arguing"]
  fortunes: ["things AT_HOME|(about|hows|how is) HOME|enough (food|to eat)"]
  residents: ["who( else)? lives"]
  news: ["while (i|we) (was|were|have been) (away|gone|out)|what (did|have) (i|we) miss\\w*|what (i|we) (have )?missed"]

days:
  passing:
    - "(?!.*\\b(weeks|months?)\\b)^(and |so )?(let |lets let |we let |i let |after that |then )?SPAN (pass(es)?|(go(es)?|slip|slips|drift|drifts|roll|rolls) (by|past)|later)"
    - "^(on )?(?P<count>the next|the following) (?P<unit>day)$"
    - "(?!.*\\b(weeks|months?)\\b)(skip|jump|fast forward)( ahead| forward)?( by)? SPAN"
  staying:
    - "(^|(and|then|so) )(WE |\\w+ (?=\\w+s ))?(stay|stays|remain|remains|rest|rests|wait|waits|spend|spends|pass|take|lie (up|low)|linger|hang (about|around)|settle|live|recover|sleep|dig|digs|forage|forages|keep watch|stand (watch|guard)|help|work)\\b.{0,40}?\\bSPAN"
    - "^(for|over|during) SPAN"
  a_while: ["(stay|stays|remain|settle( down)?|spend( some)? time) (at home|home|(in|at) (the|our) warren)( for)?( an?( little| good)? (while|bit|time|spell))?$"]
  not_days: ["ago|of (my|her|his|our) days|(?<!the )next week|every|each|last|all day|(until|till|for) (the )?day|(of|in) the day|the day (away|break)"]
work:
  digging: ["dig\\w*|burrowing|tunnel\\w*|new (runs?|burrows?|chambers?)"]
  foraging: ["forag\\w*|gather\\w*|(find|finding|bring|bringing|collect|collecting|looking for)( in)? food|stores?"]
  watching: ["(keep|keeping|stand|standing|on|take|take over|join) (the )?(watch|guard|sentry|lookout)|guarding|patrol\\w*|sentr(y|ies)"]

# What is told on coming home.
report:
  silence:
    - "(say|says|tell HEARER|report|give HEARER|give away) nothing(?! (is|was|happened|went|but|followed|to worry))|(keep|stay|remain)s? (quiet|silent|mum|my mouth shut)|keep (it|that|this) to myself|hold my tongue"
    - "(dont|do not|wont|will not|refuse to|rather not|cant|not going to|dont want to) (answer|say|tell|talk|speak|report|reply)|no comment|^(i )?(just )?shrug\\b|^nothing$|without a word|ignore (him|her|the chief|the question)"
  lie:
    - "\\b(lie|lies|fib)\\b(?! (down|low|still|flat|up|in|on|there|here|beside|next|by|with|under|back|awake))|lying|make (something|it|a story) up|make up (a|some)|(tell|spin)( HEARER)? a (tall )?(tale|yarn)|pretend|exaggerate|bluff|falsely|bend the truth"
  omission: ["leav(e|ing) out|(dont|do not|never|without) mention\\w*|no mention|(say|saying|not a word|nothing|keep quiet) (nothing )?(about|of) the|except (for |about )?the|but not (about )?the|omit\\w*|skip\\w* (over )?the"]
  warning: ["warn\\w*|beware|danger\\w*|not safe|isnt safe|look out|watch out|double the (watch|guard)|raise the alarm|(must|have to|need to|should) (leave|flee|move|get out)"]
  safe: ["no (danger|trouble|threats?|sign of|predators?|foxes)|nothing (to (worry|fear|report)|happened|is wrong|followed|out there|dangerous)|(its|it is|it was|were|we are|all|perfectly|quite|(the \\w+|everything|everywhere) is) (safe|clear|quiet)|(saw|met) (nothing|nobody)|all is well"]
  success: ["triumph|victory|(?<!to )(?<!not )(?<!without )(?<!dont )(boast|brag)\\w*|went (very |really |just )?(well|fine|great|perfectly)|(we|i)( have|ve)? (did|done|got|found|managed|won|made) it|succe\\w+|(its|it is|all) (done|sorted|settled|fixed|fine)|everything(s| is| was) (fine|all right|ok|okay)"]
  all: ["truth\\w*|honest\\w*|everything|all of it|it all|whole (story|tale|thing)|account|what (happened|i saw|we saw|i found|we found)|report|recount|all about|the news|(leave|leaving|hold|holding) nothing"]
phrases:
  asking_after: ["^(what (about|of|is|are|do (i|we) know|happened|became)|whats|how (is|are|near|close|bad|far|long)|hows|tell me about|any news|(is|are) the)"]
  resident_dies: ["^((the|our) )?(old |poor )?(?P<who>\\w+) (dies|is( found)? dead|has died|passes away|is killed|was killed)"]
  killed_by: ["(killed|crushed|struck down) by (?P<cause>lightning|(an?|the) (\\w+ing )?\\w+)"]
  resident_taken: ["^(an?|the) (\\w+ ){1,2}(takes|gets|carries off) (the |old |poor )?(?P<who>\\w+)( (in|during|at|while|as|one) .*)?$"]
  to_bed: ["^(WE )?(go|head|crawl|creep|get|am off|off)( straight| off| back)* (to|into) (my )?bed$"]
  overnight: ["^(WE )?(go to )?sleep\\b.{0,30}(and wake|next (morning|day)|(until|till) (the )?(morning|tomorrow)|through the night|on it)"]
  a_death: ["die[sd]?|dying|dead|death|kill\\w*|perish\\w*|pass\\w* (away|on)|black rabbit|last breath"]
  of_love: ["(love|like|loved|adore) (you|him|her)\\b|in love|my love|lovely|mates?|marry|court\\w*|woo\\w*|flirt\\w*|kiss\\w*|sweet(heart| on)|romanc\\w+|romantic|fanc(y|ied)|smitten|adore|feelings for|(my|his|her|your) heart|be mine|beautiful|handsome|propos\\w+|date|share (my|a) burrow|soft spot|crush|chat\\w* \\w+ up"]
  for_the_kits: ["voice (breaks|cracks)|(two|three|four|five|six|all) of them|cry|crying|weep\\w*|sob\\w*|griev\\w*|mourn\\w*|tears|sorry|my fault|forgive me|failed|lost (them|so|the)|why did they|(poor|dead|still) (little )?(ones|things|kits|babies)|miss them"]
  admiring: ["look at (them|her|him)|(arent|are) they|(they|she|he) (are|is|have|has|look\\w*)|theyre|our (kits?|babies|little ones?)|we (made|did)|so (small|tiny|perfect)"]
  their_turn: ["NAMEs? turn|(play( on)?( as)?|(go|carry) on as|hand (on|over) to) NAME( now| next)?$|NAME (takes (over|up the (story|tale))|carries on the story)"]
  grieving: ["cry|cries|crying|weep\\w*|sob\\w*|griev\\w*|mourn\\w*|tears"]
  who_to_play: ["^who(m| else)? (can|could|may|should|is there to)( i)? (play|be|go on as)( as| next| now)*$"]
  hearer: ["^(?P<called>(\\w+ )?\\w+)[,!:]|^(i )?(\\w+ )?(tell|ask|warn|greet|thank|to|find) (?P<told>\\w+)"]
  telling_the_chief: ["\\b(and|then) (tell|warn) (the chief|everyone|everybody|the warren) (?!to )\\w+", "^(i )?(give|make) (\\w+ ){0,2}(an?|my|the) (\\w+ )?(account|report)", "^(i )?(tell|warn) (the chief|them|everyone|everybody|the warren) (?!to )\\w+"]
  asking_of: ["^(i )?ask( (?P<whom>(the )?\\w+))?? (about|how|what|who|whether|if)"]
  got_it: ["(we|i|weve|ive)( have)? (found|got|brought|fetched|rescued|saved)"]
  who_holds: ["^who(s| is) (the|our) (?P<role>\\w+( \\w+)??)( AT_HOME)?$"]
  telling: ["^(WE )?(\\w+ly )?(tell|say|boast|brag|report|explain|describe|recount|warn|answer|admit|give|lie|fib|pretend|claim|make|bluff|exaggerate|keep|stay|remain|hold|refuse|shrug|ignore|raise)"]
  of_the_trip: ["^(badly|well|not|fine|good|bad|terribl\\w|it (went|was|is)|its|(we|i) (\\w+ed|found|got|did|saw|met|lost|were|was|couldnt|could|didnt|had|have|made|won|brought|left|went|came|ran|took|dug|fought|gave|led)|there (is|was|are|were)|theres|no luck|nothing|all|everything|the truth)\\b|it (went|was) (\\w+ )?(bad|well|hard|awful|fine|terribl|horribl)\\w*|fail\\w*|gave up|admit\\w*|(didnt|did not) (go|work)|i (say|tell)"]
  told_no_lie: ["(dont|do not|wont|cant|cannot|never|no|not|without) (\\w+ )?(lie|lying|pretend\\w*)"]
  confessing: ["confess\\w*|own up|come clean|admit (that )?(i|we) (lied|made)|(i|we) lied|tell HEARER the (real )?truth"]
  sharing: ["(share|shares) (it|them|out|(the|my) \\w+)|(give|bring|offer|take|add|put)s? .{1,30} (to|in|into) (the (warren|stores?|larder|others|kits)|everyone|everybody)"]
  peace:
    - "get (them|the two( of them)?|\\w+ and \\w+) to (make (it )?up|talk|be friends)|make (the )?peace|reconcile|mediate|(settle|end|mend|patch up|resolve|sort out) (the|their|this|his|her|\\w+s) (quarrel|feud|argument|dispute|differences)"
    - "(to|should|must|please) (forgive|make (it )?up|apologi[sz]e to|stop (fighting|quarrel+ing|arguing)|be friends)|bury the hatchet"
  courting:
    - "courts?|courting|romances?|chats? up|woos?|wooing|flirts?|flirting|serenades?|propose to|dances? (for|round|around)|runs? (circles|rings) (round|around)|make eyes at|win (over )?\\w+ (heart|love|affections?)"
    - "(im|i am|is) falling for|(cant|cannot) stop thinking (of|about) \\w+$|soft spot for|sweet on|crush on|(always|long) (admired|loved|fancied) (him|her)"
    - "(confess|declare|tell \\w+ (of|about)) my (love|feelings)|tell \\w+ (that )?(i love (him|her|you)(?! (?!and|so|very|more|dearly|too)\\w)|im in love|i am in love|how i feel about (him|her))|ask \\w+ (out|to walk out)"
  proposing: ["\\b(i|and|then) (\\w+ly |finally )?(ask|beg) (the )?\\w+( again| once more)?,? (to|(if|whether) (hell|shell|hed|shed|(he|she) (will|would))( like to)?) ((be|become) (my mate|mine)|marry me|share my (burrow|life)|have me)"]
  declaring: ["share (my|a) (burrow|life)|be (my mate|mine|yours)|marry me|never felt (like this|this way)|(graze|walk|feed|sit|stroll) with me .*(evening|tonight|moon\\w*|dusk|stars|sunset)|(just|only) the two of us|settl\\w+ down.* with me|(always|really) liked (you|him|her|\\w+ and)|i really like you"]
  suit: ["^(does|could|might) (he|she|\\w+) (really )?(love|fancy|care for) me"]
  of_its_past: ["^who (dug|built|made|founded|began|started|was)|^(how long (has|have|ago)|how old|when (was|did))"]
  growing_up: ["(kits|children|little ones|they) (grow|have grown|are grown|are all grown)( up)?$"]
  the_other: ["together|apart|inseparable|each other|him|her|he|she|you|hed|shed|hell|shell|(?<!be )(?<!become )my (sweetheart|love|beloved|mate)"]
  once_more:
    - "(ask|try|court|see|find|visit|meet) (my )?\\w+ (again|once more|a (second|third|last) time|one (more|last) time)(?! (about|what|where|who|why|how|to|if|whether|for)\\b)"
    - "(go|come|going|hop) back to \\w+( again)?($| (at|the|that|next|with|in|on)\\b)|meet \\w+ (at|that|the next|by|under|on)|(for|have) (his|her|an|your) answer|what do you say$|make it official"
  another_time: ["(days|evenings|weeks) (go by|pass)|(next|following|another|that|one) (day|morning|evening|night|dawn|dusk|week)|tomorrow|(days?|nights?|evenings?|week) later|at (dusk|dawn|sunset|sunrise|moonrise)|later on|over the next"]
  endearing: ["(i|ive)( \\w+){0,2} (love|loved|adore|admire|admired|like|liked|missed|care (for|about)|think (of|about)|thinking (of|about)) (you|him|her)|lovely|beautiful|handsome|prettiest|my (heart|darling|dearest|love)|compliment\\w*|(with|beside|without|near) (you|him|her) (for ?ever|always)|share (my|a|our) (burrow|life)|be (my mate|mine)|(just|only) (us|the two of us|you and (me|i))"]
  seeking_a_mate:
    - "(want\\w*|like|need\\w*|long\\w* for|wish\\w* for) some(one|body) (of my own|to (share|come home to|grow old|curl up|call my))|been (lonely|alone) (too long|long enough)"
    - "(look\\w*( about| around| round)? for|find\\w*|seek\\w*|search\\w* for|want\\w*|like|need\\w*|get|take|choose|meet|time for|hop\\w+ for) (me |(my|her|him)self |her |him )?(an? (\\w+ )?(mate|sweetheart|suitor|husband|wife|lover)|(true )?love|(some |a little |a )?romance)\\b(?! (for|of) (?!me|my|her|him))"
    - "(is there|are there|i|me|for|find|meet)\\b.{0,30}?\\bSOMEONE( \\w+){0,7}? (to|might|could|can|would|should)( i)? LOVE|(i|to|lets) (go courting|fall in love)( with SOMEONE|$| this| and| at)|(court|woo|flirt with) SOMEONE"
    - "(is|does) SOMEONE( here| at home)? (sweet on|fancy|in love with|keen on|courting) me|(introduce me to|like to meet) an? (\\w+ )?(nice|handsome|pretty|single|eligible|young|kind) (buck|doe)|which of the (does|bucks) (might|would|could) (like|have|love|suit) me|(eligible|unmated|unattached) (bucks?|does?|rabbits?)"
  introducing: ["introduce|^(can|could|may) i (find|look|meet|have|get)"]
  somebody_else: ["(look for|find|meet|try|prefer|rather|want|is there) (some|any)(one|body) else$"]
  put_to_a_mate: ["^(\\w+ ){0,3}(shall|should|can|could|might) we|(would|do|wouldnt) you (like|want)|ask \\w+ (if|whether|about|for)|(what|how) about"]
  a_foundling: ["orphan\\w*|foundlings?|kits?|kittens?|baby|child|little one|youngster|daughter|son"]
  one_at_hand: ["^(him|her|the|this|that)"]
  awaiting_kits: ["(my|her) time (comes|has come|is come)|(kits|little ones|babies) (come|arrive|are born)", "(wait\\w*|skip|jump)( ahead| forward)? (for|until|till|to) (the|our|my|her) (kits|litter|birth|babies|little ones)"]
  spared: ["spare\\w*|surviv\\w+|lives|live|safe|keep|not|isnt|dont|except|any(one|body) but"]
  to_the_living: ["^(i )?(ask|tell|talk|speak|greet|find|visit|look|hug|nuzzle|thank|say)"]
  having_had_kits: ["(has|have|having|with) (had |raised |borne )?(a mate and )?(some |a |her |his |my |our )?(kits|litter|family)( now| of (my|her|his) own)?$"]
  skipping_ahead: ["skip|jump (ahead|forward)|fast forward|(years?|seasons?|months) (later|pass\\w*|go\\w*)"]
  handing_on:
    - "(my|her|his) (\\w+est )?YOUNG (will |shall |should |can )?(takes? (over|up the (story|tale))|carr(y|ies) on|goes on)"
    - "(play|playing|(go|carry|move|pass|hand|skip|jump)( it| the story| things)?( on| over| ahead| forward)* (as|to|with)|continue (as|with)|switch to|on to|time for|start|begin)( as)? (the |a )?(next|new|second|third|younger) generation|^(the )?next generation( please)?$"
    - "(play( on)?( as)?|(go|carry) on as|continue as|switch to( playing)?|hand( the story| things)? (on|over) to) (one of )?(my|her|his|our) (own |\\w+est )?YOUNG(?! (a|at|in)\\b)"
  wanting_kits: ["want .{0,25}(kits|family|babies) with you", "(want|like|have|having|try for|start|make|raise|ready for|time for|time we had)( to have)?( some| a| an| another| our( own| first)?| more)? (kits|litter|family|babies|young)\\b(?! (of(?! (our|my) own)|to|for|who|that|are|is|were)\\b)"]
  tender: ["nuzzle|kiss|snuggle|cuddle|groom|curl up (with|beside|against|next to)|together|each other|(seldom|never|hardly) apart|inseparable|(bring|take|offer) (him|her) |(spend|pass) (the |some |an )?(evening|time|dusk|day|night|morning) with|lean (on|against)|touch noses|walk out with|(bring|offer|take|leave)s? (him|her|\\w+) (an?|some|the) (\\w+ )?(flower|primrose|violet|daisy|buttercup|rose|blossom|gift|present)|(walk|stroll|dance|race) with|(sit|graze|feed|watch the \\w+) (with|beside|next to)"]
  taking_after: ["^(whom? |which (parent|of us) )?(do|does) (?P<who>i|they|(the|my|our) \\w+|\\w+) (take after|resemble|look (more )?like(?= (me|us|(my|her|his|their) (mother|father|mum|dad))|$))"]
  telling_the_kits: ["(^(WE )?|\\b(and|i) )tell (?P<kit>(the|my|our) (kits?|children|little ones?|young|litter|daughter|son)|(little )?\\w+) (all |(a|the) (story|tale) |stories )?(about|of|how|what) (?P<matter>.+)"]
  raising_a_stat:
    - "(rais|increas|improv|boost|bump|upgrad|train|level)\\w*( up)?( my| our| her| his| an?| one| some| the)? (STAT|stats?|attributes?)( (stat|score|up|by \\w+|to \\w+|please|instead|now|this chapter|for my advance))*$"
    - "(points?|plus (one|1)|1) (in|into|on|to) (my )?STAT$|level(ing|ling)? up|(gain|get|earn|spend) (xp|experience( points)?)$"
  grown_by_advance: ["advanc\\w+ .*(swifter|stronger|steadier|shrewder|faster|cleverer|braver|wiser)"]
  wanting_a_move: ["^((ok|okay|yes|right|well|then|so|hmm) )*(WE |id )?(gimme|give (me|her|him)|have|want|like|pick|go (for|with)|learn|get|grab|fancy) (the )?(?P<move>.+?)( (move|please|then|thanks))*$"]
  any_move: ["^(you (choose|pick|decide)( one)?( for me)?|(choose|pick)( one)? for me|surprise me|any(thing| one| of them)?( will do| is fine)?|whichever|i dont (mind|care))$"]
  no_move: ["^(no |no thanks )?(WE )?(skip|pass)( on)?( it| this( one)?| that)?$|^(none( of (them|those|these))?|no(thing)?( thanks)?|not (now|this time))$"]
  no_advance: ["(skip\\w*|no|without|(dont|do not) (want|need)( to)?)( the| my| an?)? (advanc\\w+|new moves?)"]
  # An answer about somebody who has died.
  remembering:
    - "^(that|how|when|where|the|her|his|their|she|he|they|shes|hes|shed|hed|to|never|always|an?|about|at|by|in|under|on|just|only|everything|its|it)\\b"
    - "^(i|we|ill|id|ive|well)( will| shall| would| have)? (always|never|remember|miss|wish|should|forgive|loved?|owe|meant|used to|was|were|told|promised|once|still|think of)"
  unsaid: ["^(i )?(dont know|do not know|cant say|cannot say|no idea|nothing|pass|skip|not now|no|rather not( say)?|id rather not( say)?|leave it( unsaid)?|say nothing)$"]
  naming: ["(re)?nam(e|es|ing)|call(s|ing)?(?! (out|to|for|up|down|after|over)\\b)|(be|are|is|theyre) (named|called)|christen\\w*|dub"]
  naming_one: ["(^|\\bWE )((re)?name|call|christen) (KITS|one of them|the (first|second|third|fourth|fifth|last|eldest|oldest|youngest|smallest|biggest|runt)|(my|our) (daughter|son))"]
  suggesting: ["^(how|what) about|^(shall|can|could|may) (i|we) (call|name)"]
  after_a_name: ["^(for|is|will|shall)"]
  later_on: ["^(?P<when>((early |on )?(the )?(next|following) |tomorrow ?|(a little |much )?later( on| that| in the)? ?|that |at |in the |come |when (it is |its )?)(day|morning|evening|night|dawn|dusk|sunset|sunrise|noon|moonrise)?( comes| falls)?) ?(?<= )(i|we) \\w+"]
  another_day: ["next|following|tomorrow"]
  keeping_names: ["^(yes |ok |okay |no )?((WE )?keep (them|those|these|it|that|(the|those|these|their) names?)|(those|these|the|their|they)( names)? ?(are|re|will do)( fine| good| lovely| perfect)?|fine|good|thats fine|you (choose|decide|name them)|(WE )?let \\w+ (name them|choose|decide))$"]
  # In the player's own words.
  dying:
    - "(?<!\\bor )(?<!\\bto )\\b(?P<who>i|NAME)( (finally|quietly|slowly|peacefully|then|just|too))* (die|dies|perish|perishes|drown|drowns|bleed out|bleeds out|pass away|passes away|expire|breathes? (my|her|his) last|(give|gives|lay down|lays down|lose|loses) (my|her|his) life|sacrifices? (myself|herself|himself|my life)|never wakes?(( up)?$|( up)? again)|(dont|do not|doesnt|does not) (survive|get up again|wake again|make it out alive))\\b"
    - "^(?P<doer>i|NAME) .*\\b(and|then) (there |so |then |quietly )?(die|dies|perish|perishes|drown|drowns|am killed|is killed|never wakes?|breathes? (my|her|his) last)\\b"
    - "\\b(?P<victim>i|im|NAME)( am| is| get| gets)? (killed|slain|torn apart)( (by|there|now|in|at|before)\\b|$)|^(?P<late>NAME) is dead$"
    - "(?P<own>my) heart (gives out|stops for good)|(tears|rips|bites|breaks|snaps) (out )?(?P<torn>my) (throat|neck)|(?P<closer>i) close my eyes for (the last time|ever|good)|i let the \\w+ (take|have|kill|eat) (?P<given>me)|(thats|that is|this is) (how|where) (?P<told>i|NAME) (died|ends?|fell)|(?P<last>my) last breath"
    - "(?<!ing )(?<!suspense )(?<!that )\\b(kills|finishes) (?P<prey>me|NAME)\\b|\\b(this is|thats|that is|it is|its) the end of (?P<ended>me|NAME)$|\\bblack rabbit (comes for|takes|calls) (?P<called>me|NAME)\\b"
  wishing_to_die: ["(want|like|time( for)?|let|ready( for)?) (NAME|my (rabbit|character))( to)? (die[sd]?|be killed|perish|(meet|met) the black rabbit)|kill off (NAME|my (rabbit|character))"]
  wishing_for_another: ["(make|roll up|create|start|play|want|like)( with)? (an?|some) (new|different|other) (character|rabbit)( of my own| now| instead| please)*$"]
  not_dying: ["\\b(if|unless|whether|would|id|could|might|may|nearly|almost|pretend\\w*|play|playing|feign\\w*|as if|dream\\w*|imagine\\w*|afraid|scared|fear|think|thinks|thought|hope|wish|before i|until i|when i|one day|someday|some day|or|rather|wont|never die)\\b|(die|dies|kills me) (trying|laughing|inside|a little|of (embarrassment|shame|boredom|laughter|curiosity|envy)|to)|life to (?!save)|calling it|foresee|predict\\w*|vision|drowns? (my|her|his|the|out|it)"]
  # Going on as a rabbit who is already in the story. The name follows.
  taking_up:
    - "^((ok|okay|so|then|now|next|right|well|yes|i think) )*((can|could|may|shall) i |let me |id like to |i would like to |WE )?((go|carry) on( playing)? (as|with)|continue( playing)? (as|with)|pick|choose|go with|play( on)?( as)?|playing( as)?|take( over| up)?( as)?|switch to|become|be)( my| her| his| the| our)?( (little |big |old |young |best |closest |eldest |oldest |youngest |first )?(kit|son|daughter|sister|brother|mate|friend|sweetheart|mother|father|chief|grand\\w+))?( |$)"
    - "^my (next|new) (rabbit|character) (is|will be) "
  afterwards: ["(now|next|instead|then|please|from (now|here)( on)?)( (now|then|please))?$"]
causes:
  drowning: ["drown\\w*|swept away|go under"]
  old age: ["old age|of age|in (my|her|his|their) sleep|asleep|quietly|peacefully|never wakes?|grown? old|old and"]
  cold: ["cold|chill|frost|freez\\w+|frozen?|in the snow"]
  hunger: ["starv\\w+|hunger"]
  sickness: ["sick\\w*|fever|illness|disease|cough"]
  poison: ["poison\\w*"]
  wounds: ["wounds?|bleeds?|injur\\w+"]
  a snare: ["snare|the wire"]
  a car: ["cars?|lorry|truck|run over"]
  a fall of earth: ["cave in|roof|collaps\\w+|buried"]
  a broken heart: ["broken heart\\w*|grief|pin(es|ed|ing) away"]
  a fire: ["fire|flames|smoke"]
  a fall: ["falls? (from|off|down)|cliff"]

# These are matched in the line as it was written, in any case.
written:
  naming_kits: >-
    \b(?:(?:name|names|call|calls|calling|naming|christen) (?:KITS)(?:,|:)?|(?:their|the kits'?|the) names (?:are|will be|shall be):?|(?:let's|let us|I'll|we'll) go with(?= \w+(?:,| and))|(?:they|they're|they'll|KITS)(?: are| will| shall)?(?: be)? (?:called|named):?)\s+(?P<names>[^.!?]+)
  adopting: >-
    \b(?:i|we|let's|i'd|we'd|i'll|we'll)(?: \w+){0,3}? (?:(?:adopt|foster)\b(?P<whom>[^.!?,;]*?)(?= as | and (?-i:[a-z])|[.!?,;]|$)|(?:raise|rear|bring up|take|keep) (?P<own>[^.!?,;]+?)(?: in)? as (?:my|our) (?:own|kit|son|daughter)|take in (?P<taken>[^.!?,;]+))
  playing_as: '\b(?:as|play) ([A-Z][a-z]+)[.!]?$'
  a_kits_name: >-
    (?P<before>\b(?:rename|name|call) (?:the (?:first|second|third|last|eldest|youngest|smallest|biggest|runt)(?: one| kit|born)?|one of them) )(?P<name>[a-z][\w'-]*)(?=$|[,.!]| and)
  in_honour: '\b(?:after|in (?:memory|honou?r) of)\b[^,;:.]*'
  naming_the_kit: >-
    \b(?:name|call) (?:him|her|it)\s+(?P<names>[^.!?]+)
  between_names: '\s*(?:,\s*and\b|,|;|&|\band\b)\s*'
  after_names: ',?\s+(?:after|for|because|in (?:memory|honou?r))\b.*'
  warren_name: >-
    (?:\b(?:our|my|the|this) (?:home |home warren|warren)\s?(?:is called|is named|is known as|'s name is|'s called)|\bname of (?:our|my|the) warren is|\b(?:call|name|rename) (?:our|my|the) (?:home|warren)(?: to| as)?|\b(?:from|of|live in|lives in) (?:a|the) warren (?:called|named))\s+"?(?P<name>[\w'-]+(?: (?!and\b|but\b|because\b|which\b|where\b|by\b|in\b|on\b|now\b|after\b|from\b)[\w'-]+){0,3})
  warren_title: >-
    \b(?i:(?:our|my) warren is|from|of|live in|lives in) (?P<name>(?:[A-Z][\w'-]+ ){1,2})[Ww]arren\b|\b(?i:(?:our|my) warren is) (?P<plain>[A-Z][\w'-]+(?: [A-Z][\w'-]+)?)
  custom: >-
    \b(?:(?:it is|it's) (?:our|a|the)(?: warren's)? (?:custom|tradition|law|rule|way)|(?:our|a|one|the warren's)(?: of our)? (?:customs?|traditions?|laws?) (?:here |at home )?(?:is|says)|we have a (?:custom|tradition|law|rule)|new (?:custom|tradition|law|rule)(?=:)|by (?:custom|tradition)|(?:in|at) (?:our|my|this|the) warren,? (?:we|nobody|no one|everyone|everybody|every \w+|the \w+|kits|it is forbidden)\b(?! (?:is|are|was|were|have|had)\b))|^(?:here,? )?(?:we|rabbits here) (?:always|never) (?!(?:\w+ed|did|said|got|saw|had|found|went|were|was|made|came|knew|took|thought|met|left|told)\b)\w+ \w+ \w
# Which kit is meant: by its place in the litter, or by its sex.
ordinals:
  "0": ["first(born)?|eldest|oldest|biggest|big one|one of them"]
  "1": ["second|middle"]
  "2": ["third"]
  "3": ["fourth"]
  "4": ["fifth"]
  "-1": ["last|youngest|smallest|littlest|tiniest|runt|(little|small|tiny) one"]
# The sex that a rabbit is taken for, and the sex that is looked for.
spoken_of: {buck: ["him|he|hes|hell|hed|his"], doe: ["her|she|shes|shed"]}
wished: {buck: ["(?<!as a )(?<!im a )(?<!am a )(bucks?|husband|boy|son|male)"], doe: ["(?<!as a )(?<!im a )(?<!am a )(doe|(the|any|which) does|wife|girl|daughter|female)"]}
called: {buck: ["(call|name|christen) him|hes|his name|(the|my|our) (\\w+ )?(boy|son|buck)"], doe: ["(call|name|christen) her|shes|her name|(the|my|our) (\\w+ )?(girl|daughter|doe)"]}
forebears: {doe: ["(grand)?(mother|ma|mum)|gran(ny)?"], buck: ["(grand)?(father|pa|dad)"]}
sexes: {doe: ["(the|my|our) (\\w+ )?(does?|girls?|daughters?|females?)"], buck: ["(the|my|our) (\\w+ )?(bucks?|boys?|sons?|males?)"]}
no_names: [to, in, into, back, over, out, home, down, up, with, then, all, close, here, go, "no", "yes", i, ill, im, id, ive, lets, well, oh, ok, okay, hmm, hello, please, maybe, perhaps, names, right, so, now, frith, ahrairah]
