# What players say to the program rather than in the story, written as in choices.yaml. Each entry must match the
# whole line, after any openers and before any closers.

padding:
  opener: ["no|nope|(i )?beg (your )?pardon|pardon|tell a lie|i lied|apologies|nah|sorry|oops|whoops|wait|actually|hang on|hold on|correction|my bad|my mistake|wrong \\w+|you(ve)? mis(heard|understood)|oh|ah|whoa|woah|argh|um|uh|er|hmm|ok|okay|so|and|but|hey|well|please|just|can you|could you|lets"]
  closer: ["please|then|thanks|sorry|again|exactly|here|instead|actually|though|this time|for now|(with the )?same (dice|roll)"]
  # Openers that announce a correction.
  objection: ["no|nope|pardon|tell a lie|i lied|apologies|nah|sorry|oops|whoops|actually|correction|my b(ad)?|my mistake|instead|meant|not|wasnt|werent|typo|mis(read|typed|counted|spoke)|forgot|wrong|mis(heard|understood)|i said|changed? my mind|second thoughts?"]
  supposing: ["((and|but|so|what) )*(if|suppose|supposing|what (would|will|might) happen)"]

repeating:
  keeping_on: ["(keeps?|carr(y|ies) on|go(es)? on|continues?)( on)? \\w+ing|again|some more|once more"]
  request: ["((i didnt (catch|hear) that )?say (that|it) again|(repeat|run) that( by me)?|come again|pardon( me)?|what (did|was that) (you|he|she) (just )?sa(y|id))"]

commands:
  /undo: ["(rewind|retcon)( that| it)?|undo( that| it| this| the last \\w+| my last \\w+)?|(i )?take (that|it) back|(scratch|strike|scrap) (that|(the|my) last( \\w+)?)|go back (a|one) (step|turn|line)",
          "(ignore|disregard|forget|delete|erase|cancel) ((my|the|that) (last|previous) (line|message|post|sentence|input|command|turn|bit|one)|what i (just )?(said|typed|wrote))"]
  /redo: ["redo( that| it)?"]
  /cancel: ["(never ?mind( that| it)?|nvm|cancel( that| it)?|forget (about )?(it|that)|drop (it|that|the question)| )+"]
  /insist: ["i insist|we insist|insist|do it anyway|overrule( that)?"]
  /help: ["help|what can i (do|say)|how do i play"]
  /moves: ["moves|(list|show)( me)?( the| all| my)* moves|what are (the|my) moves|what moves (are there|do i have)"]
  /sheet: ["sheet|(show|read)( me)? (my|the) (character )?sheets?|(whats|what is|what are) my (panic|stats)( at| now)?|how much panic (do i have|have i got|am i on)"]
  /question: ["(gm )?(remind me )?(what (are|were)|(show|list|tell me|remind me of)( me)?) (my|our|the) (options|choices)( now)?|what was the question|repeat the (question|options|choices)"]
  /scene: ["(next|new) scene|end (the |of )?scene"]
  /chapter: ["(what|which) chapter (is (this|it)|(are we|am i) (in|on))( now)?"]
  /legend: ["(tell|give) me a legend( of the warren)?"]
  /chapter end: ["(end|close) (the |of |of the |this )?chapter|chapter end"]
  /x: ["x|(i )?(tap |play |use )?(the )?x card( that| this| it)?|(can we |could we |i(d like to| want to| need to) )?x( card)? (that|this|it)( out)?"]
  /dice table: ["((we|i|everyone|everybody|the players)(re|m|ll|ve|s| are| am| will| is| has| have)? )?(all )?(be )?(going to |gonna )?(us(e|es|ing)|roll(s|ing)?|throw(s|ing)?|got|have|brought) (our own|their own|my own|real|physical|actual|proper) dice( (tonight|today|from now on|now|by the way|this time))*"]
  /dice auto: ["(you (can )?)?(roll|do) (all )?the (dice|rolling) (for (us|me)|from now on|tonight)( (tonight|from now on))?"]
  /why: ["what did you hear|why did you roll( that)?"]
  /recap: ["recap|((were|im|we are) back )?(so |now )?where were we"]
  /quit: ["quit|exit"]
  /look: ["l|look"]
  again: ["again|g|once more|same again"]

rules:
  question:
    - "how (does|do|would|can) (i |you |we )?(use |roll |do |get rid of |lose |lower |reduce |spend |get )?(?P<topic>.+?)( works?( (if|when|with|for) .+)?)?"
    - "(whats|what does|what do) (?P<topic>.+?) (do|mean)( to me)?"
    - "(whats|what is) the (deal|rule|story) (with|for|on) (?P<topic>.+?)"
    - "(what (are|were) )?(the )?rules? (for|on|of) (?P<topic>.+?)"
    - "(whats|what is|what are|explain|describe|define|(tell|remind) me (about|of)|i dont (understand|get)) (?P<topic>.+?)( for| to me)?"
    - "((explain|(tell|remind) me|i forg[eo]t) )?(how|what) (?P<topic>.+?) (works?|does|is|means)"
    - "(what|which) (happens|(stat )?do (i|you|we) (roll|use|add)|stat is( it)?)( (on|for|with|to|at|in|(when|if) (i|you)))? (?P<topic>.+?)( use)?"
    - "(what|which) stat does (?P<topic>.+?) (use|add|roll)"
    - "when (do|can) (i|you|we) (use|roll) (?P<topic>.+?)"
    - "how much (?P<topic>panic) can (i|you|we) (take|have|stand)"
  # Words around a topic that are no part of it.
  before_topic: ["and|(what|how) about|a|an|the|my|taking|take|rules?|for|7 9|10|1|miss|fail|on|hit|reach|exceed|go over|go past|max|maximum|too much|being|am"]
  after_topic: ["move|rules?|roll"]

# Words that only a player would use in a question, by the term that answers it. The first that is found wins.
game_words:
  hold: ["(my|this|that|any|much|a|the|for|spend|spending|use|using|with|of) holds?(?! (of|on to|onto)\\b)|hold (\\d|points?|questions?)"]
  own move: ["(my|our) (special|character|own|unique) (move|ability|power|skill|talent)s?"]
  best move: ["(which|what)( one| move| of (them|these))?( is|s| would be)( the)? (best|easiest|strongest|good) for (a |an )?(beginner|newcomer|new player|first)\\w*"]
  fortunes: ["(less|more) (safe|food|crowded)\\b.* mean|(safer|safety|crowding)\\b.* (mean|work|matter|affect)s?"]
  toolbar: ["(status|tool|bottom) ?(bar|line)|(numbers?|line|bar|\\d / \\d)\\b.* (bottom|screen|next to my name)"]
  saving: ["(save|saving|load|pause|resume) (the |this |my |a )?(game|progress|campaign)|auto ?saves?|(i|it|this) saves?$|(is|it|this|everything) saved$"]
  mistakes: ["(i|to) (undo|take back (a|my) (line|turn|move))|(a|my) typo"]
  renaming: ["(change|changing) my (rabbits |characters )?name|rename"]
  own goal: ["(have|need|got) to (do|follow|finish|play) (this|the|that) (quest|mission|adventure|plot|story)|(skip|abandon) (this|the|that) (quest|mission|adventure)"]
  comfort: ["(game|this) (suitable|ok|okay|safe|too scary) for (a |my )?(kid|child)\\w*|less (scary|violent|gory)|(content|trigger) warnings?"]
  stat: ["(why|when) (did|do|am|was) (i|you|it|that) (roll|use|add)\\w* (strong|swift|steady|shrewd)"]

corrections:
  no_roll:
    - "no (roll|move|dice)( for that( one)?| yet| needed| there| necessary)?|no need (to|for a) roll|dont roll( for)?( that| it)?"
    - "(\\w+ ){1,2}(doesnt|dont|didnt) (need|have) to roll( for)?( that| it)?"
    - "(that|it|this) (wasnt|was not|isnt|is not|shouldnt (be|have been)|didnt need|doesnt need)( meant (as|to be))? a (roll|move)|(thats|its) not a (roll|move)"
    - "(that|it) was (just|only) (story|talk|table talk|flavou?r|narration|description|colou?r)|i was (just|only) (talking|describing( it)?|narrating|thinking aloud|joking)"
    - "i (didnt (mean|want) to|wasnt trying to) (roll|make a move)( (for )?that)?"
  not_meant: ["(\\w+ ){0,6}(was|were) ((just|only) (thinking( out loud| aloud)?|asking|wondering)( \\w+){0,6}|(just |only )?(joking|kidding)( \\w+){0,7})"]
  several: ["((can|could) we |lets )?(undo|rewind|retcon|(take|roll|wind) back|(go back|back up)(?=.* (line|turn))|scratch|strike|scrap)( the| those| my| that| it| by| a)?( last)? (?P<count>both|twice|couple( of)?|[1-9]\\d{0,3}|one(?= )|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)( of (those|them|these)| times| lines?| steps?| turns?| things?| moves?)?"]
  no_forward: ["(no|without|dont use|decline|i decline|keep|save) (the |my |that )?forward",
               "(\\w+ ){1,3}(shouldnt|doesnt|dont|cant) (get|have|use|add|spend) (the|that|my|her|his|your) forward( \\w+){0,12}",
               "(the|that|my|her|his) (forward|bonus|(plus )?(one|1))( \\w+){0,9} (shouldnt|doesnt|wouldnt) (count|apply)( \\w+){0,3}"]
  # `what` is a move, a stat or a rabbit, and `move` is a move only.
  was:
    - "(that|it|this) (wasnt|was not|isnt) .+? (it|that) (was|is) (?P<what>.+?)"
    - "(i|he|she|we) (wasnt|werent|was not|were not) .+? (i|he|she|we) (was|were) (?P<what>.+?)( (away|off|past) ?.*)?"
    - "(that|this|it|that one|(the|that) (last )?(one|roll|move)|(?P<whose>.+?)( roll| move)?) (was|shou?l?d (be|use|add|be rolled)|ought to (be|have been)|should have been|shouldve been|should of been|was (meant|supposed) to be|counts as) (?P<what>.+?)( (not|who|that|doing) .+)?"
    - "(it|you) heard .+? but (im|i was|i said|its|it was) (?P<what>.+?)"
    - "(\\w+ ){0,8}(?P<what>$stats) (not|rather than|instead of) $stats"
    - "i meant (?P<what>.+?)( not .+)?"
    - "((change|switch|count|treat) (that|it) (to|as)|call that) (?P<what>.+?)( (not|rather than|instead of) .+)?"
    - "(?P<what>.+?) (did|rolled|made) (that|it)( roll)? not .+"
  # These correct only with an objection, and only if they answer no open question.
  was_loosely:
    - "(thats|its|(that|this|it) is|make (that|it)|(i|he|she) was|roll|use) (?P<what>.+?)( (not|away|off|past) ?.*)?"
    - "not \\w+( \\w+){0,3}? (but |its )?(?P<what>.+)"
    - "(?P<what>.+?) not .+"
    - "(?P<move>.+)"
  before_what: ["really|actually|meant as|more of|more like|trying|to|a|an|with|for|plus"]
  after_what: ["roll|move|check|go|turn"]

# These are looked for anywhere in a line.
mending:
  meaning:
    - "(?:i )?meant(?: to be| for)?|i mean|(?:make|call) (?:it|that)|should(?:ve| have)? (?:be|been|said)|(?:supposed|ought) to (?:be|have been)|or rather|correction|wrong (?:one|name|word|place|way|rabbit|animal|time|number)"
    - "did i say|rather$|(?:swap|switch|change) (?:it|that)(?: to| for)?"
  around_a_value: ["^(?:(?:$lead_ins|no|nope|sorry|wait|hang on|hold on|oops|whoops|my bad|to say|its|it is|it was|thats|that was|youre|were|in|at|to)(?: |$))+", "(?:sorry|instead|actually|obviously|of course)$"]
  second_thoughts: ["after all|i ?(d|would) (rather|sooner|prefer)|same (dice|roll)|i meant?|changed? my mind|on second thoughts?|(make|change|switch|swap) (it|that|mine)( to| for)?"]
  wanting_elsewhere: ["said|wanted|typed|wrote|was thinking of"]
  really_there: ["(they|we|you)(re| are| were) (really |actually |all |both |still )*(in|at|inside|on|under)"]
  of_the_sheet: ["(?<!resist )panic|(forward|hold(?! (on|up))) (got|was|is|should)"]
  of_a_death: ["die[ds]?|dead|death|kill(s|ed)?|(taken|lost)$"]
  since_then: ["now"]
  as_it_was: ["still|only|stays?|keep it"]
  only: ["only|just"]
  relenting: ["(too|bit|little|rather|thats|that was) (much|harsh|cruel|steep|mean|generous|kind|soft|lenient)"]
  panic_down: ["loses?|losing|lost|off|down|less|minus|clears?|removes?|sheds?"]
  panic_up: ["gains?|gaining|up|more|plus|adds?|marks?|takes?(?! .*off)"]
  an_amount: ["((he|she|they|you|it|that|just|only|a|an|the|of|to|be|is|was|should|really|then|in fact|panic|points?|takes?|gets?|loses?|gains?|marks?|clears?|off|up|down|plus|minus|more|less|each|apiece|both|all|round|for|everyone|lets|say|\\d|one|two|three|four|five)( |$))+"]
  striking:
    - "(strike|scratch|scrap|forget( about)?|ignore|cancel|never mind|disregard|delete|remove|take (back|out)) (the|that)"
    - "there ?(s|is|was) (no|not an?)|there (isnt|wasnt) an?y?|(youre|were|theyre|(you|we|they) are) not (at|in)|(you|we|they) arent (at|in)|(its not|it is not|it isnt)(?= \\w+ yet)"
  too_soon: ["^(jk|(just |only )?(kidding|joking))|^((no|nope|wait|hm+|oh|sorry|actually|oops|hang on|hold on) )+(not yet|too (soon|early))|ahead of myself|jump\\w* the gun|^((no|wait|ok|sorry) )*back up|(that|it) (hasnt|didnt|doesnt|never) happen\\w*"]
  counted_twice: ["(count|mark|tak|giv|gav|did|add)\\w* (it|that|that one) twice|double count\\w*|already (took|taken|marked|counted|had|got) (it|that)"]
  letting_it_stand: ["(leave|keep) (it|that)(?! (out|off|for))|let (it|that) stand|(it|that) stands|(dont|do not|no need to) (undo|take (it|that) back)"]
  restoring: ["(put|bring|have) (it|that) back|restore (it|that)|undo (the|that|my) undo|right the first time|(didnt mean|shouldnt have|never meant) (to )?und\\w+"]
  restarting: ["(?<=[,.;…—-] )(i mean|or rather|no wait|wait no|scratch that|no sorry|sorry no)"]
  all_of_it: ["(scratch|forget|ignore|strike|scrap) (all (of )?that|the (whole thing|lot)|everything( i (just )?said)?)$"]
  joking: ["(jk|j k|((im|i was) )?(just |only )?(kidding|joking))( (jk|lol|haha|obviously|of course|i (dont|wouldnt|wont)( \\w+){0,3}))*$"]

dice:
  # A modifier that the last roll lacked, or that its number already held.
  lacking: ["^(\\w+ ){0,2}(plus|minus|add) \\w+ (on|to) that|had( an?)?( plus| minus)? \\w+ forward|forg[eo]t|should(ve| have)( \\w+)? (had|been|got|added)|(left|missed) (out|off)|didnt (add|count)|(on|to|off|from) (that(?= (for|because|sorry)|$)|(the|that|her|his|my) (last )?(roll|one))|missed the"]
  counted: ["already (had|has|includ\\w+|count\\w+)|(includ|count)\\w+ (\\w+ ){0,3}already|was (the|my|her|his) total"]
  uncounted: ["(just|only) the dice|(still )?(need|have) to add|(was|is) (before|without) (my|her|his|the)(?!.* so )|didnt (add|include)"]
  another_time: ["(last|every|one|that) (time|week|session|night)|always|keep (getting|rolling)|(if|hope|bet|wish) i|(need|want|give me|lets have)( an?)?( double)? (\\d|one|two|three|four|five|six)"]
  one_of_them: ["(first|second|other|\\w+) die|(first|second|other) (one|dice)|one of (the|my|those|them)( dice)?"]
  one_for_another: ["(the|that|my|her|his) \\w+( is| was| should| shouldve)( \\w+){0,3} (an? )?\\w+$|(the|that|my|her|his) \\w+(s| is| was)( really| actually)? an? \\w+"]
  alike: ["both|each|all|apiece|so (did|has)|the same|ditto|too|as well|(for|from) \\w+ and \\w+$|^\\w+ and \\w+ (got|rolled|have)"]
  # Asking the program to throw. At a table, people say the second sort to each other.
  for_me: ["(you )?roll( it| them| that| the dice)? for (me|us|him|her)|you roll( it| them| that| this one)?|roll it yourself"]
  for_me_alone: ["(go (ahead|on) (and )?)?(you (can )?)?(roll|throw)( it| them| that| the dice| this one)?( for (me|us|him|her))?|you (can )?do (it|this one|the rolling)"]
  diceless: ["(cant find|lost|left|dropped|forgot(ten)?|dont have|havent got|no) (my |his |her |their |any |the )?dice"]
  by_the_program: ["(computer|laptop|app|program|machine|assistant|bot) (can |could |to )?(do|roll|throw)"]
  rethrown: ["re ?(roll|thr[oe]w)\\w*|cocked|(mis)?read(ing)?( the| my)? di(c)?e|wrong di(c)?e"]
  # Words around dice that say nothing more.
  padding:
    - "and|has|have|had|gets?|got|for|from|ok|okay|thats|that|then|an?|is|its|it|dice|die|rolls?|so|um|uh|er|oh|ah|well|right|alright|ugh|argh|oof|ouch|yes|yay|nice|damn|yikes|wow|omg|lol|haha|whoa|woah|woo|woohoo|hey|yeah|boom|phew|comes?|came|up|shows?|the|on|just|only|both|they|are|was|were|with|mine|my|me|i|ive|he|she|his|her|hers|again|too|also|this time|looks like|please|im|at|here|says|ones(?= an?\\b|$)|(first|second|others?)( dies?| ones?)?"
    - "no|nope|sorry|beg|pardon|apologies|weve|oops|whoops|wait|actually|really|hang|hold|correction|meant?|misread|each|all|we|us|of|make|change|to|should|be|been|shouldve|those|them|instead"
  amending: ["no|nope|pardon|apologies|hang on|hold on|sorry|oops|whoops|wait|actually|really|correction|meant?|misread|change|make (that|it|them|those|the dice)|was|were|should|shouldve|instead"]
  restating: ["(dice|roll) (were|was|should|shouldve|(actually|really) (were|was))|(actually|really) (\\w+ ){0,2}rolled"]

# Words around a name, or around the words of a vision, that are no part of it.
framing:
  name: ["^.*?\\b(call(ing)? (it|this|that|them|the move)|nam(e|ing) (it|this|that)|(it|this|that|the move)('s| is| shall be| will be) (called|named)|(its|the) name is( just)?|how about|what about|let's go with|i'm thinking|make it)"]
  words: ["(says?|said|gives?|offers?|adds?) (one|another|the other|the gm|\\w+(?=,| and|$))|(mine|my word|his|hers|yours|the gms?) (is|will be)|(i|we|ill|he|she) (say|says|give|gives|pick|picks|choose|add|go with)|from (me|the gm)|(the|our|your|my) (\\w+ )?words? ((that|which) (\\w+ ){1,4})?(is|are)|how about"]
