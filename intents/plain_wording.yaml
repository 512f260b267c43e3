# What is reworded before a solo line is read, written as in choices.yaml.

# A word that is no word, and is one slip from one of these, is taken for it.
worth_spelling: [whisper, promise, apologise, apologize, explain, answer, question, follow, listen, search, examine, carefully,
  really, because, instead, through, friend, pretend, believe, persuade, convince, comfort, cuddle, nuzzle, snuggle, thank,
  sorry, please, goodbye, everyone, everybody, anyone, anybody, someone, somebody, something, anything, stranger, chief,
  climb, throw, scared, afraid, where, which, would, could, should, about, together, behind, around, under, remember]
spelt: {thru: through, becuz: because, becos: because, ment: meant, arnt: arent, dosent: doesnt, dosnt: doesnt, lemme: let me,
  gimme: give me, clime: climb, sais: says, nevermind: never mind}

phrases:
  to_the_gm: ["(^|(?<=[.!?] ))((ok|okay|hey|so|um|and|wait),? )*(gm|dm|narrator|ooc|out of character)[,:] *(?=\\w)(([\\w' ]+, )?((can|could|would|will) you )?(please )?(remind|tell) me (again )?(of |about )?)?"]
  may_they_stay: ["^((ok|okay|so|and|but|please),? )*(can|may|could) (?!(i|we|you)\\b)\\w+( and \\w+)? (please )?(stay|live)( here| with us| in the warren)?(?=\\W*(please\\W*)*$)"]
  a_gift: ["^(?P<before>(\\w+,? ){0,3}?)(here,? (have|take)|have|(here'?s|here is)|i('ve| have)? (brought|got|found) you) (?P<thing>(some|an?|this) (\\w+ )??\\w+)( for you)?(?=[.!]*$)"]
  no_gift: ["look|rest|go|try|think|sniff|seat|nap|sleep|heart|word|idea|plan|question|drink"]
  can_they: ["^((ok|okay|um+|so|and|but|well|then|please|hey|wait),? )*(can|could) (?P<who>(the |mister |mr )?\\w+) (please )?(?P<deed>(?!(see|hear|be|come|keep up|get (to|in|out|through|past)|run|go|walk|talk|speak|have)\\b)$biddings\\b[^?.!]*)"]
  naming: ["names?|named|called|call (me|it|him|her|you)"]
  somebody: ["(the|our|that) ((?P<post>chief|healer|elder|sentry|nurse|storyteller|forager|digger)( rabbit)?|((?!(of|to|in|and|with|for|at)\\b)\\w+ ){0,3}?(stranger|one|doe|buck|rabbit|bunny))(?! (of|who|that|with|in|hole|holes|run|runs)\\b)"]
  no_looks: ["^(the|our|that|one|rabbit|bunny|doe|buck|only|other|a|first|last|next)$"]
  asking_whether: ["^(is|was|does|has)$"]
  asking_openly: ["^($lead_ins |and |so |but )*((?:$asking|whether)|hows?)\\b(?! (to|about|if)\\b)"]
  defining: ["^(whos?|which)", "(am|im|is|was|be|being|become|becomes|became|as|me|makes? \\w+)$"]
  after_a_post: ["^(is|was|should|must|will|has died|died|dies|s (name|called))"]
  may_i: ["^((ok|okay|um+|so|and|but|well|then|now|please|hey|wait|ooh|oh),? )*((can|may|could) (i|(?P<who>we))|is it (ok|okay|alright|all right) if i)( please| just| maybe| also| quickly)* (?=\\w)"]
  may_they_come: ["^((ok|okay|so|and|but|please),? )*(can|may) (?P<who>\\w+) (please )?come( along| too| with (me|us))?( too| please)?(?=\\W*$)"]
  of_the_game: ["(new|another|different|second|other) (rabbit|bunny|character|move|name|game|one)|play (as|again|with (a|my) (friend|sister|brother))|moves?|stats?|chapter|rules?|sheet|dice|(it|that) back|again"]
  surely_allowed:
    - "^(go (and |to |over to )?)?((talk|speak|chat) (to|with) (?!(other |any )?(animals|birds|humans|people)\\b)\\w+|ask \\w+|say \\w+|(look|peek|peer) (at|in|inside|under|behind|around)|(have|take) a (\\w+ )?(look|peek)|examine|hug|thank|give \\w+ \\w+|show \\w+ \\w+)"
    - "^tell (?!(if|whether|from|by|(?:$asking|whether)|how|anything|the (time|difference))\\b)\\w+ \\w+"
  allowed: ["^(go (to|back|on|home|and|see|find|visit)|follow|visit|hold|carry|cuddle|stroke|pet|keep|ride|climb (up|onto)|dig (a|an|up|out)|make an?|build|put|throw|pick|take|grab|play|pretend|help|sniff|search|check|call|try|use|bring|sit|lie|roll|sing|draw|wake|push|pull)"]
  saying: ["(?:(?<=\\bi )|(?<=\\band )|(?<=\\bthen ))(say|shout|yell|whisper|call out|(?P<ask>ask))( loudly| quietly)?( to \\w+| (him|her|them))?(?=[,:]? \\w)"]
  calling_out: ["^(i )?(\\w+ly )?(call( out)?|say|shout|whisper|cry( out)?)( \\w+ly)?( to (the )?\\w+)?(?=: \\w)"]
  own_words: ["^(?!(that|to|if|whether|about|for|an?|the|so|thank|thanks)\\b)(\\w+ ){0,6}(you|your|youre|u|ur)"]
  own_unless_asked: ["^(its (ok|okay|alright|all right)|dont (worry|cry|be)|lets|come on|im sorry|look out|watch out)"]
  dice: ["roll(ed)? \\w*\\d|\\d and \\d|(and|then) i"]
  helping: ["help (?P<who>\\w+) (to )?(?P<work>(dig|build|gnaw|push|pull)( [\\w' ]*\\w)?)"]

# Each phrasing, and the plainer words for it.
plainer:
  - ["give (\\w+) my (?:solemn )?word(?= (?:that|i|to|we)\\b|\\W*$)", 'promise \1']
  - ["(?:explain|outline|reveal|describe|whisper|report|confess) ((?:my|the|our) \\w+(?: \\w+)?) to (him|her|everyone|(?-i:[A-Z]\\w+))(?!')", 'tell \2 about \1']
  - ["ask (\\w+) to (?:describe|explain|tell (?:me|us)(?: more)? about)(?= (?:the|his|her|this|that|it)\\b)", 'ask \1 about']
  - ["ask (\\w+) for (?:permission|leave) to", 'ask \1 if I may']
  - ["(ask|say|whisper|(?:ask|tell) \\w+), (?:as \\w+ as (?:i|we) can|(?:very |rather )?\\w+ly),(?= \\w)", '\1']
  - ["your(?= (my|so|such|not|an?|the|being|gonna|going to|really|very) \\w)", "you're"]
  - ["^((?-i:[A-Z]\\w+)) helps me (?:to )?(?=(?:dig|build|gnaw|push|pull|drag|carry|move|roll|make)\\b)", 'I help \1 ']
  - ["^i have ((?-i:[A-Z]\\w+)) (?=(?:make|go|dig|push|pull|keep|watch|run|stand|hold|carry|fetch|wait|stamp|distract|lead|sit|lie)\\b)", 'I tell \1 to ']
  - ["look ((?-i:[A-Z]\\w+)|him|her|the \\w+) (?:over|up and down)\\b(?! (?:the|my|his|her|an?)\\b)", 'look at \1']
  - ["(?:take|have) an? (?:\\w+ )?(?:bite|nibble) (?:of|from|out of)", nibble]
  # It is no flight.
  - ["scatter(?= (the|some|my|an?|them|it|(?!(and|in|into|to|for|across|through|like|at|as|so|when|if|before|now|left|right|with|toward|towards|among|over|up|down|every\\w*|\\w+ly)\\b)\\w+)\\b)", sprinkle]
  - ["(?:^|(?<=[.!] ))(?:(?:phew|whew|wow|oof),? (?:is )?)?every(one|body)(?= (?:ok|okay|all right|alright|here)\\?)", 'Is every\1']
