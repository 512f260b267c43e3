# How a family question is put into the words that the grammar knows. These are regular expressions, which ignore case.
# They are used only on lines that ask something, so they can never change what is recorded.

patterns:
  # What a question may open with, before its first word that counts.
  lead: |-
    oh|ok(?:ay)?|k|so|well|right|alright|all right|yeah|yes|yep|hey|hi|hmm+|ah+|now|then|and|but|also|plus|next|anyways?|wait|hang on|hold on
    |cool|great|good|nice|fine|thanks|thank you|cheers|got it|i see|huh|wow|aw+|oo+h|lol|sorry|please|pls|go on|like|actually|btw|by the way
    |one more(?: thing| question| time)?|(?:quick|last|another|next|final)(?: one| question| q| check| thing)|question|q|just checking|just to (?:check|be sure|confirm)
    |out of (?:interest|curiosity)|for the record|finally|lastly|first(?:ly)?|sanity check|double[- ]check|interesting|really|makes sense
  asking: |-
    wh?o|whos|whom|whose|wh?at|whats|which|how|hows|when|whens|where|wheres|why|is|isn't|isnt|are|aren't|r|was|wasn't|were|weren't|do|does(?!:)|doesn't
    |did|didn't|has|hasn't|have|can|could|would|will|should|list|name(?! the kits)|show|tell|give me|gimme|remind|count|if|suppose|any|anyone|anybody
    |death toll|body count|i (?:wonder|was wondering|forget|forgot (?:who|what|how|which|if|whether))|i(?:'d| would) like to know|i (?:want|need) to know
  # Sounds and asides that change nothing, wherever they fall.
  noise: |-
    u+m+|u+h+|e+r+m*|hmm+|you know(?=,)|if any|if anything|if anyone|if you know|if you (?:can|would|please)|by any chance|on earth|the (?:heck|hell)
    |in the end|at the end of the day|after all|as (?:it|things) stands?|(?:as|so) far as (?:we|you|anyone|i) (?:knows?|can tell)|as of (?:now|today|yet)
    |according to (?:the|our|my|your) (?:records|notes|tree)|(?:in|from|per) (?:the|our|my|your) (?:notes|campaign|game|story)|for (?:the record|my notes)
    |off the top of your head|real quick|quickly|briefly|one more time|once (?:more|again)|to date|up to now|thus far|at this point|these days|nowadays
    |or not|or what|or no|yes or no|(?<!by )technically(?: speaking)?|strictly speaking|precisely|specifically|officially|definitely|genetically|biologically
    |basically|literally|honestly|supposed to be(?= related)|again(?=\W*$)|by name|names? (?:only|please|pls)|with names|all told|in (?:the )?whole
    |please|pls|plz|thanks|thx|ta(?=\W*$)|cheers|tho|though|anyways?|lol|haha|tbh|idk|i wonder(?=\W*$)|i forg[eo]t(?=\W*$)|do (?:you|we) know(?=\W*$)|remind me(?=\W*$)
    |(?:\(|\b)(?:counting|including|incl\.?|even|with) (?:all )?(?:the )?(?:dead|deceased)(?: ones| rabbits)?(?: too| as well)?\)?|(?:the )?dead(?: ones)? (?:too|included|as well)
    |(?:\(|\b)(?:counting|including|incl\.?) (?:the |any )?hal(?:f|ves|fs)(?:[- ](?:ones|siblings|sibs|cousins|brothers|sisters))?\)?
    |hal(?:f|ves|fs)(?:[- ](?:ones|siblings|sibs|cousins|brothers|sisters))? (?:too|included|as well|count)
    |(?<=, )(?:all of them|every one(?: of them)?|the (?:lot|whole lot|full list))|(?:from|across|over) (?:all|both|every|any) (?:of )?(?:his |her |their |the )?(?:litters?|mates?|does|bucks)
    |(?:by|with) any(?:one|body| doe| buck| mate)(?=\W*$)(?<!related with anyone)
  # After one of these, the speaker starts again or puts a name right.
  restart: no,? sorry|no,? wait|sorry,? no|wait,? no|no,? i mean|sorry,? i mean|i meant?|scratch that|or rather|sorry|oops|no no
  # After one of these, the same question is put again.
  restated: (?:like|as in|i mean|that is|meaning),? (?=wh|how|is|are)|or (?:are|r|is|would|were|was) (?:they|that|it|he|she)|and if so|if so
  # Words that make a clause the speaker's own aside.
  personal: i|i'm|im|i've|ive|i'd|me|my|we|we're|we've|our|you|players?|session|sec|second|moment|question|curious|wondering|checking

# Each is tried in turn on what the last has left. WHO stands for a few words that pick out rabbits.
rewrites:
  - ['^what (?:would|do) you call (WHO) to (WHO)$', 'what is \1 to \2']
  - ['\ball together\b', altogether]
  - ['\b(them|those|these|ones?|many|which)''s\b', '\1 is']
  - ['\b(who|what|how)''d\b', '\1 did']
  - ['\b(who|what|how)''(?:re)\b', '\1 are']
  - ['\b(\w+)''s (ever (?:had|been)|had)\W*$', '\1 has \2']
  - ['\b(who|what) (?:was|is) it (?!that|who)(?=\w+ed\b|got|ate|slew)', '\1 ']
  - ['^(?:was|is) it (WHO) (?:that|who|which|what) (?:got|ate|killed|took|did for|caught) (WHO)\W*$', 'was \2 killed by \1']
  - ['^did ((?:the|an?) \w+) (?:get|eat|take|catch) (WHO)\W*$', 'was \2 killed by \1']
  - ['^(?:was|is) it (WHO) (?:that|who) (?:fathered|sired) (WHO)\W*$', 'is \1 the father of \2']
  - ['^(?:remind me|tell me|do (?:you|we) know) who (WHO) (ended up|paired up|settled down|got together|mated|had kits) with', 'who has \1 \2 with']
  - ['\bwho (?:did|has|does|is) (WHO) (?:end(?:ed)? up|wind up|wound up|shack(?:ed)? up|hook(?:ed)? up|go(?:ing)? out) with', 'who was the mate of \1']
  - ['\bwho(?: is|''s|s) (\w+) (?:with|seeing|dating)\W*$', 'who is the mate of \1']
  - ['\b(did|has|have) (WHO) (?:ever )?(?:leave|left)(?: behind)? (any|an?) (.+?)(?: behind)?\W*$', 'does \2 have \3 \4']
  - ['^(?:what(?:''s| is|s) )?(?:the |our )?(?:death toll|body count|casualty list|list of the dead|roll of the dead)\b.*', how many rabbits have died]
  - ['\bwho (?:has|have) (?:we|i) lost\b', who did we lose]
  - ['\b(?:no longer (?:with us|around|living)|not with us any ?more|pushing up daisies|six feet under|in the ground)\b', dead]
  - ['\bstill (?:kicking|hopping|breathing|standing|about|going strong|in the land of the living)(?: about| around)?\b', still alive]
  - ['\b(?:snuff(?:ed)? it|croak(?:ed)?|bite the dust|bit the dust|kick the bucket)\b', died]
  - ['^did (WHO) died\b', 'did \1 die']
  - ['^did (WHO) (?:make it|pull through|get through|come through)(?: out| alive| out alive)?\W*$', 'is \1 alive']
  - ['\bif (we|i|you) did (put|pair|mate|breed|cross)\b', 'if \1 \2']
  - ['^(?:would|is|will) (?:it|that|there) (?:be )?(?:an? |any )?(?:problem|issue|bad(?: idea)?|risky?|trouble|dangerous|unwise|wrong|weird|too close|ok(?:ay)?|safe|fine|all ?right|wise|good idea) if\b', 'how inbred would the kits be if']
  - ['^(?:would|is|will) (?:it|that) (?:be )?(?:an? )?(?:problem|bad(?: idea)?|risky|dangerous|unwise|too close|wise|good idea) (?:for|to)\b', 'how inbred would the kits be for']
  - ['^(?:are|r) (WHO) too (?:close(?:ly)?(?: related)?|related) (?:to (?:mate|breed|pair(?: up)?|have (?:kits|kids|babies)))', 'how inbred would the kits of \1 be']
  - ['^what (?:if|happens if|about if) (WHO) (?:had|have) (?:kits|kids|babies|a litter)(?: together)?\W*$', 'how inbred would the kits of \1 be']
  - ['^(can|could|should) (WHO) have (?:kids|babies|children|a litter|kittens)\b', '\1 \2 have kits']
  - ['\b(?:out of|of|among|amongst) (?:everyone|everybody|them all|the lot|all (?:of )?the rabbits)\W*$', '']
  - ['^(?:who|what)(?:''s| is|s) (?:the )?(?:parentage|breeding) (?:of|for|on) (WHO)\W*$', 'who are the parents of \1']
  - ['^who (?:gave birth to|birthed|bore|kindled) (WHO)\W*$', 'who is the mother of \1']
  - ['^who (?:raised|reared|brought up|fostered|adopted|took in) (WHO)\W*$', 'who are the foster parents of \1']
  - ['^who(?:m)? (?:did|has) (WHO) (?:foster(?:ed)?|adopt(?:ed)?|take in|taken in)\W*$', 'who are the foster kits of \1']
  - ['^who (?:was|is) (WHO) (?:raised|reared|brought up|fostered|adopted) by\W*$', 'who are the foster parents of \1']
  - ['^(?:was|is) (WHO) (?:adopted|fostered)\W*$', 'does \1 have any foster parents']
  - ['\b(?:adopt(?:ive|ed)|fostered)(?=[- ](?:m[ou]|da|fa|par|so|ki|ch|si|br))', foster]
  - ['\b(step|foster)(?=m[ou]|da|fa|par|so|ki|ch|si|br)', '\1 ']

# A clause with one of these may narrow the question, so it is never passed over.
narrowing: alive living dead died only except full half chapter side born among those them these ones
