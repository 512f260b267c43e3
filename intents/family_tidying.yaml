# How a family question is put into the words that the grammar knows. These are regular expressions, which ignore case.
# They are used only on lines that ask something, so they can never change what is recorded.

patterns:
  # What a question may open with, before its first word that counts.
  lead: |-
    oh|ok(?:ay)?|k|so|well|right|alright|all right|yeah|yes|yep|hey|hi|hmm+|ah+|now|then|and|but|also|plus|next|anyways?|wait|hang on|hold on
    |cool|(?:great|good|nice|fine|first(?:ly)?|poor (?:thing|\w+))(?=[,.!:]| so| and| now| wh| how| is|$)|(?:a )?(?:different|new|separate|other) (?:question|topic|subject|thing)|moving on|thanks|thank you|cheers|got it|i see|huh|wow|aw+|oo+h|lol|sorry|please|pls|go on|like|actually|btw|by the way
    |one more(?: thing| question| time)?|(?:quick|last|another|next|final)(?: one| question| q| check| thing)|question|q|just checking|just to (?:check|be sure|confirm)
    |out of (?:interest|curiosity)|for the record|finally|lastly|sanity check|double[- ]check|interesting|really|makes sense|n(?= )|remind me(?=,)|(?:can|could) you remind me(?=,)|ugh|gosh|goodness(?: me)?|dear me|heavens|blimey|yikes|whoa|omg|dang|phew|look ?up(?=:)|query(?=:)|let me (?:think|see)|first things first|oops|sure|ta
  asking: |-
    wh?o|whos|whom|whose|wh?at|whats|which|how|hows|when|whens|where|wheres|why|is|isn't|isnt|are|aren't|r|was|wasn't|were|weren't|do|does(?!:)|doesn't
    |did|didn't|has|hasn't|have|can|could|would|will|should|list|name(?! the kits)|show|tell|identify|enumerate|state|describe|give me|gimme|remind|count|if|suppose|any|anyone|anybody
    |am i|any1|confirm|verify|need|pull up|look up|wld|death toll|body count|i (?:wonder|was wondering|forget|forgot (?:who|what|how|which|if|whether))|i(?:'d| would) like to know|i (?:want|need) to know
  # Sounds and asides that change nothing, wherever they fall.
  noise: |-
    u+m+|u+h+|e+r+m*|hmm+|you know(?=,)|if any|if anything|if anyone|if you know|if you (?:can|would|please)|by any chance|on earth|the (?:heck|hell)
    |(?:by|at) the (?:end|close|finish)(?: of (?:play|things|it all|the (?:story|tale|game|campaign)))?(?! of)(?=\W*$)|in the course of things|in the end|at the end of the day|after all|as (?:it|things) stands?|(?:as|so) far as (?:we|you|anyone|i) (?:knows?|can tell)|as of (?:now|today|yet)
    |according to (?:the|our|my|your) (?:records|notes|tree)|(?:in|from|per) (?:the|our|my|your) (?:notes|campaign|game|story)|for (?:the|my|our|a) (?:record|notes|recap|summary|write-?up|wiki)
    |off the top of your head|real quick|quickly|briefly|one more time|once (?:more|again)|to date|up to now|thus far|at this point|these days|nowadays
    |y/n|\((?:full|half) (?:or|and) (?:half|full)\)|(?<=who )out of (?:all of them|them all|everyone)|or (?:an? )?(?:different|other|separate) (?:ones?|litters?)(?=\W*$)|or not|or what|or no|or nah|or(?=\W*$)|(?<=, )go(?=\W*$)|(?<=, )sorry(?=\W*$)|yes or no|(?<!by )technically(?: speaking)?|strictly speaking|precisely|specifically|officially|definitely|genetically|biologically
    |basically|literally|truly|honestly|supposed to be(?= related)|again(?=\W*$)|by name|names? (?:only|please|pls)|with names|all told|in (?:the )?whole
    |(?<=- )go|(?<=, )(?:all|both|any|every|whichever) litters?|(?:that )?(?:we|i)(?:'ve| have)(?: got)?(?=\W*$)(?<!many have)(?<! do we have)(?<! do i have)|of (?:her|his|their) own|so far|in turn|would you say|do you (?:think|reckon)|if (?:she|he|they) (?:has|had|have) any|running(?= count| total| tally)|sort of(?<!what sort of)|kinda
    |(?<!look )(?<!looks )(?<!looked )(?<!would )(?<!'d )(?<!i )(?<=\w )like(?= (?!wh|how|is |are |to )\w)|(?<=who's )(?:actually|really)|(?<=who is )(?:actually|really)|at all(?=\W*$)|by now
    |please|pls|plz|thanks|thx|ta(?=\W*$)|cheers|tho|though|anyways?|lol|haha|tbh|idk|i wonder(?=\W*$)|i forg[eo]t(?=\W*$)|do (?:you|we) know(?=\W*$)|remind me(?=\W*$)
    |(?<!headcount )(?<!population )(?:\(|\b)(?:counting|including|incl\.?|even|with) (?:all )?(?:the )?(?:dead|deceased)(?: ones| rabbits)?(?: too| as well)?\)?|(?:the )?dead(?: ones)? (?:too|included|as well)
    |(?:\(|\b)(?:counting|including|incl\.?) (?:the |any )?hal(?:f|ves|fs)(?:[- ](?:ones|siblings|sibs|cousins|brothers|sisters))?\)?
    |hal(?:f|ves|fs)(?:[- ](?:ones|siblings|sibs|cousins|brothers|sisters))? (?:too|included|as well|count)
    |(?<=, )(?:(?:all|both) of (?:them|'?em)|every one(?: of them)?|the (?:lot|whole lot|full list))|(?:from|across|over) (?:all|both|every|any) (?:of )?(?:his |her |their |the )?(?:litters?|mates?|does|bucks)
    |(?:by|with) any(?:one|body| doe| buck| mate)(?=\W*$)(?<!related with anyone)
  # After one of these, the speaker starts again or puts a name right.
  restart: no,? sorry|no,? wait|sorry,? no|wait,? no|no,? i mean|sorry,? i mean|i meant?|scratch that|or rather|sorry|oops|no no
  wondering: |-
    (?:can't|cant|cannot|don't|dont|never) (?:remember|recall)|forgotten|forgetting|lost track(?: of)?|wondering|curious|not sure|need to (?:know|check)|wants to know|asked me|asking
  # After a question, these mark another, though it has no question mark.
  checking: |-
    \w,? (?:right|yeah|yes|correct|no|(?:is|was|does|did|has)n'?t (?:he|she)|(?<=, )(?:is|was|does|did|has) (?:he|she)|(?:are|were|do)n'?t they|what|who|y/n|yes or no)\W*$|(?:\bnot|n'?t) .* (?:is|was|does|did|has) s?he\W*$|\bhow (?:are|is|r|many|inbred)\b|^\W*(?:and )?same (?:for|with)\b

# Each is tried in turn on what the last has left. WHO stands for a few words that pick out rabbits.
rewrites:
  - ['^(?:list|name|who (?:are|were)) (?:all )?the (?:kits|kids|babies) (?:from|of) (\S+''s (?:\w+ )?litter)$', 'who is in \1']
  - ['(?<=^is )(\w+) (?:living or dead|dead or living)$', '\1 alive or dead']
  - ['^who''s (\w+) descended\b', 'who is \1 descended']
  - ['^any of (\S+''s [\w -]+) (dead|alive)$', 'are any of \1 \2']
  - [' between (?:both|all|the two) (?:fathers|mothers|mates|litters)$', '']
  - ['\bwhat coefficient\b', what inbreeding coefficient]
  - ['^(?:is there |are there )?(?:any|an?|some|shared|common)(?: shared| common)? (?:(?:blood|family) ?)?(?:relation(?:ship)?|link|ties?|connection|kinship|blood) between (\S+) (?:and|n|&) (\S+)$', 'is \1 related to \2']
  - ['\b(\w+)''s baby (?:daddy|mama|momma)$|\bthe baby (?:daddy|mama|momma) of (\w+)$', 'the other parent of \1\2''s kits']
  - ['^who(?: is| was|''s|s) the other parent of (\w+)''s kits$', 'who has \1 had kits with']
  - ['^who(?: is| was|''s|s) (?:the other parent of (\w+)|(\w+)''s other parent),? (?:besides|apart from|other than) (\w+)$', 'who are \1\2''s parents other than \3']
  - ['\bon (her|his|their) (?:mama|momma|mummy|mommy|ma|mam)''s side', 'on \1 mother''s side']
  - ['\bon (her|his|their) (?:daddy|papa|pa)''s side', 'on \1 father''s side']
  - ['\b(?:full|complete|whole|entire|comprehensive) (list|roll|roster|rundown)\b', list]
  - [',? like,', '']
  - ['^(?:confirm|verify|am i (?:right|correct)(?: in (?:thinking|saying))?|is it (?:right|correct))(?: that)? (?!wh|if |in \w+ing)', 'is it true that ']
  - ['^(?:(?:does )?any(?:one|body|1) (?:know|remember)|need|y''all (?:know|(?=got|have))|let''s (?=say|suppose)|hypothetically,?) ?', '']
  - ['^(.+[^?,]),? (?:yeah|yes|no|(?:is|was|does|did|has)n''?t (?:he|she)|(?:are|were|do)n''?t they)$', '\1, right']
  - ['(?<=\w) right$', ', right']
  - ['\b(who|what|how)''ve\b', '\1 have']
  - ['\b(who|what|which) all\b(?! the| of)', '\1']
  - ['^(\w+ and \w+|\w+''s \w+),? ((?:is|was|are|were|does|did|has) )(?:he|she|they)\b', '\2\1']
  - ['^(\w+)(?:''s| is) (?:not|n''t) (\w+''s)(?:, (?:is s?he|right))?$|^is (\w+) (\w+''s)$', 'is \1\3 \2\4 kit']
  - ['^(\w+)(?:''s| is| was)(?: not|n''?t) (?:any )?(?:relation|kin) (?:to|of) (\w+)(?:''s)?, (?:(?:is|was) s?he|right)$', 'is \1 related to \2']
  - ['^(\w+)(?:''s| is| was)(?: not|n''?t) (.+?),? (?:is|was) s?he$', 'is \1 \2']
  - ['^(\w+) (?:(?:did|does|has)(?: not|n''?t)|never) (?:ever )?(?:have|had|got) (.+?),? (?:did|does|has) s?he$', 'did \1 have \2']
  - ['^(?:is|was|are|were) there (?:an?|any) (\w+) (?:from|of|out of) (?:that|it)$', 'do they have any \1']
  - ['(?<=\w)\(s\)', s]
  - ['^(his|her|\w+''s) (dad|father|mum|mom|mother|mate)s (?=\w+$)', '\1 \2 is ']
  - ['^who(?:''s|s| is| was| are) (?:all )?in (\w+''s) brood$', '\1 kits']
  - ['^(?:is|was) (\w+)''s (\w+) the same as (\w+)''s$', 'do \1 and \3 have the same \2']
  - ['^(?:(?:is|was) (\w+)|(\w+)(?:''s| is| was)) the one with (\w+)(?:, right)?$', 'is \1\2 the mate of \3']
  - ['^(\w+),? (?:an? )?(?:boy|buck|male|girl|doe|female) or (?:an? )?(?:boy|buck|male|girl|doe|female)$', 'is \1 a doe or a buck']
  - ['^who(?: is|''s|s) ?(?:not|n''t) related to\b', who is unrelated to]
  - ['^(?=.*\b(?:inbre|coi))(.*\b(?:their|an?)) (?:next|future|new|possible) (litter|kits?|kids|babies)\b', '\1 \2']
  - ['\bevery (?:single |last )?one of\b', all of]
  - ['\b(boy|girl|doe|buck|male|female) (?:bunny|rabbit)\b', '\1']
  - ['^(?:is|was) (\w+) (\w+)''s [\w -]+ or (?:(?:just|only) )?(?:his|her|an?) [\w -]+$', 'what is \1 to \2']
  - ['^(?:has|did) (WHO) (?:father|sire|mother|produce|bear|borne)(?:e?d)? any(?:thing|one|body)$', 'does \1 have any kits']
  - ['^(what(?:''s|s| is) \w+ to \w+), [\w -]+$', '\1']
  - ['\b(?:gone|passed|departed)(?: too| as well| now)?(?=, right$)', dead]
  - ['^(?:what|how) about (\w+''s \w+),? ((?:is|was|does|did|has) )(?:he|she)\b', '\2\1']
  - [',? (?:(?:in|as a) )?(?:total|all in all|in sum)$(?<!the total)(?<!what total)(?<!a total)', ' in total']
  - ['(?:^|,? )(?:besides|apart from|other than|aside from) (?:being )?(?:mates|a couple|(?<=being )(?:his|her) mate)\b,?', '']
  - [',? (?:\w+ ){1,2}included$(?<!not included)', '']
  - [', (?:all|any|both) (?:fathers|mothers|sires|dams|mates)$', '']
  - ['\b(?:offed|whacked|bumped off|did away with|put an end to|made an end of|felled|struck down|cut down)\b', killed]
  - ['^who (?:took|did|finished|bumped|struck|cut) (\w+) (?:out|in|off|down)$', 'who killed \1']
  - ['^(?:by|at|under) whose (?:hand|paws?|claws?|teeth) (?:did|was) (WHO) (?:fall|die|perish|slain|killed)$', 'who killed \1']
  - ['\b(?:gone|went|been called) to the black rabbit\b', died]
  - ['^does (WHO) (?:yet |still )?(?:draw breath|breathe|walk the \w+)$', 'is \1 alive']
  - ['\b(?:hitched|wedded|partnered up|coupled up|shacked up) (?:to|with)\b', mated to]
  - ['^(?:was|is|has) (WHO) (?:ever )?(?:been )?(?:with|seeing) any(?:one|body)$', 'did \1 ever have a mate']
  - ['^whom? did (WHO) (?:choose|pick|wed|take)$', 'who was the mate of \1']
  - ['(''s) widow(?:er)?\b', '\1 mate']
  - ['^who(?:''s|s| has) (WHO) (?:had|been) (\w+) (with|by)$', 'who has \1 had \2 \3']
  - ['^who has (WHO) had (?:mates|mated|paired) with$', 'who were the mates of \1']
  - ['\bhad litters (with|by)\b', 'had kits \1']
  - ['^(?:of|to|from) whom was (WHO) born$|^whose (?:get|blood|issue) (?:is|was) (WHO)$', 'who are the parents of \1\2']
  - ['^who (?:sprang|issued) (?:from|of) (WHO)$', 'who are the kits of \1']
  - ['\bshared (?:the|a|one) (?:nest|birth|womb)\b', shared a litter]
  - ['^(?:who (?:is|was|are|were) )?(?:the )?(?:rest of|others (?:in|from)|other kits (?:in|from)) (\S+''s) litter$', '\1 littermates']
  - ['^is (WHO) a (?:twin|triplet)$', 'does \1 have a littermate']
  - ['^(?:is|was) (WHO) (dead|alive) or (?:did|is|was|has) (?:he|she) .*', 'is \1 \2']
  - ['^who (?:are|were|r) they,? (?:btw, )?the (\w+)$', 'who are their \1']
  - ['\b(did|does|has|have) (\w+) (?:ever )?(?:have|had|got) any (with|by)\b', '\1 \2 have any kits \3']
  - ['^(does|did|has) (\w+) (?:only|just) (have|got|had) ', '\1 \2 \3 only ']
  - ['^(\w+) (?:is|was|would be) (\w+''s) what,? ([\w -]+)$', 'is \1 \2 \3']
  - ['\ball together\b', altogether]
  - ['^(?:i |we )?(?:need|want) (?:a|the) list of ', 'list ']
  - ['\b(?:all|everyone|everybody|those) (?:who|that) (?:have|has) died$', the dead]
  - ['\b(if|suppos(?:e|ing)|say) (WHO) did (?:have|get) ', '\1 \2 had ']
  - ['^had (WHO)(?: ever)? (an?|any) ', 'did \1 ever have \2 ']
  - ['^who(?:m)? (?:has|have|had) (WHO) (?:ever )?been (?:mates|mated|paired) (?:with|to)$', 'who were the mates of \1']
  - ['^who (?:has|have) (\S+''s [\w -]+) been$', 'who were \1']
  - ['^(how \w+) does (?:that|this) make (WHO)$', '\1 is \2']
  - ['\b(?:at|in|of) the same (?:kindling|birth|birthing) as\b', in the same litter as]
  - ['^(?:name|list|show(?: me)?|give me) (the \w+) (?:among|amongst|of) (?:them|those|these)$', 'which of them are \1']
  - ['^(?:population|headcount),? (?:of the )?(?:living|alive)(?: only| ones)?$', how many rabbits are alive]
  - ['\b\w+''s,? no,? (\w+''s)\b', '\1']
  - ['^(who|what) (?:did for|finished off|did in|took out|took down|got rid of) ', '\1 killed ']
  - ['^(?:(?:are|were) there )?any ([\w -]+?) (?:from|for|out of|by) (\S+)$', 'does \2 have any \1']
  - ['\b(?:anyone|anybody) (?:in|from|of) (\S+''s) (?:family|kin)\b', 'any of \1 relatives']
  - ['^(?:would|will) (WHO) be too (?:close(?:ly)?(?: related)?|related)\b.*', 'how inbred would the kits of \1 be']
  - ['^(?:was|has|did) (WHO) (?:been )?(?:mated?|married|marry|paired) more than once$', 'did \1 have more than one mate']
  - ['^how many of them (are there(?: altogether| in total| in all)?),? (?:the )?(\w+s),? i mean$', 'how many \2 \1']
  - ['(''s) (?:lot|bunch|kiddos|sprogs|bubs|brats|young ?''?uns)\b', '\1 kits']
  - [',? i mean$', '']
  - ['(?<=\S) w/? (?=\S)|^w/? ', ' with ']
  - ['^(wh\w+(?:''s)? \S+ .+?)[,?]? (?:was|is) it \S+(?: or \S+)?$', '\1']
  - ['^(wh.+?|(?:is|was|did) .+?),? or (?:was|is) (?:that|it) \S+$', '\1']
  - ['^((?:\S+ ){0,2}\S+''s? [\w -]+?)[,:-]+ how many(?: are there| in (?:all|total))?$', 'how many of \1']
  - ['^how many of (\S+)''s? litters$', 'how many litters has \1 had']
  - ['^(?:is|was) there (?:anyone|anybody|an? \w+) (?:that |who |whom )?(WHO) (could|can|might) ', 'who \2 \1 ']
  - ['^(?:was|is)(?:n''?t)? (WHO) the one (?:who |that |whom )?(WHO) (?:killed|got|ate|took)$', 'was \1 killed by \2']
  - ['^(?:was|is)(?:n''?t)? (WHO) the one (?:who|that) (?:killed|slew) ', 'did \1 kill ']
  - ['^(?:was|is)(?:n''?t)? (WHO) the one (?:who|that) (?:died|got killed)$', 'is \1 dead']
  - ['^(?:does|would|doesn''t) (?:that|this) (?:make|mean) (\S+ and \S+|them|they)(?: are)? ', 'are \1 ']
  - ['^(?:does|would|doesn''t) (?:that|this) (?:make|mean) (\S+)(?: is)? ', 'is \1 ']
  - ['^are them\b', are they]
  - ['\bof the (?:two|pair|three|lot)\b(?! \w+s\b)', of them]
  - ['^(?:(?:have|has) (?:we|there) (?:had|been)|(?:are|were) there) any (?:deaths|losses|casualties) (?:among|in|amongst) (.+)', 'have any of \1 died']
  - ['^(?:is|was) (WHO) survived by (?:any |an? )?', 'does \1 have any living ']
  - ['^(?:.* )?(?:headcount|population),? (?:counting|including|incl\.?|with) (?:the )?dead\b.*', how many rabbits are there]
  - ['^(?:are|were) (\w+ and \w+) (?:(?:half|full|first|second)[ -])?(?:sisters|brothers|siblings|cousins|littermates|twins) or (?:just |only )?(?!mates|not)[\w -]+s$', 'how are \1 related']
  - ['^(\w+) (did|does|has)(?: not|n''?t) (.+?),? \2 s?he$', '\2 \1 \3']
  - ['^(was|is)n''?t it\b', '\1 it']
  - ['^(?:among|amongst|of|out of) (.+?), how many ', 'how many of \1 ']
  - ['^how many (?:kits|kids|babies) (?=in \S+''s)', 'how many were ']
  - ['\b(?:everyone|everybody) (?:dead|deceased)$', the dead]
  - ['\bleave (?:behind )?(?:any|a) family\b', have any kits]
  - ['\b(?:mother and father|father and mother|mum and dad|mom and dad)(?= of (?:his|her|their) )', parents]
  - ['\b(s?he|him|her) and (\w+)''s (kits|kids|babies|litter)\b', 'the \3 of \1 and \2']
  - ['^(did|do|does|has|have|is|are|was|were) either (?!of\b|\w+ or\b)', '\1 either of them ']
  - ['\b(?:that|this|said) (?:same )?(?:rabbit|one|individual|fellow|chap)''s\b', its]
  - ['\b(?:that|this|said) (?:same )?buck''s\b', his]
  - ['\b(?:that|this|said) (?:same )?doe''s\b', her]
  - ['^(is|was|did|has|does) (?:that|this|said) (?:same )?(?:rabbit|buck|doe|individual|one)(?! (?:that|who|which|with|of)\b| \w+$(?<!alive)(?<!dead)(?<!die))', '\1 it']
  - ['\b(?:the|that|this) (?:couple|pair)''s\b', their]
  - ['^who came (?:out of|from|in) (.+ litter)$', 'who is in \1']
  - ['^who else (?:did|has) (\w+) (?:father|sire|mother|have|bear|borne|had)(?:e?d)? (?:besides|apart from|other than) (\w+)$', 'who are \1''s kits other than \2']
  - ['^(\w+)(?:''s| is| was)(?: not|n''?t) (\w+''s [\w -]+?)(?: then)?(?:, right)?$', 'is \1 \2']
  - ['\b(an? [\w-]+ of \w+)''s$', '\1']
  - ['^who (.+?),? (?:among|out of) (.+''s [\w -]+)$', 'which of \2 \1']
  - ['^(?:can|could|should|may) (?:i|we) (?:safely )?(?:pair|breed|mate|put|cross|match) (WHO) (?:with|to|and) (WHO)$', 'can \1 mate with \2']
  - ['^how many (?:are we|is the warren|am i) (?:down to|at|up to)(?:,? (?:living|alive))?$', how many rabbits are alive]
  - ['\b(?:on the roster|in the game|in the picture|among us)\b', alive]
  - ['\bwhich (?:one )?of (?:the|my|our|us) players\b', which player]
  - ['^who(?:''s| is|s) (?:currently|now) ', 'who is ']
  - ['^(?:what(?:''s| is) the )?(?:total |current |living )+(?:population|headcount)$', how many rabbits are alive]
  - ['^would (WHO) be (?=\w+''s |(?:an?|the) \w+ (?:of|to) )', 'is \1 ']
  - ['^who(?:''s| is|s| are) (?:still )?(?:left|alive|living|around) (?:from|of|out of|in|among) (?!chapter|the warren)(.+)', 'which of \1 are alive']
  - ['\b(?:that|the) (\w+ litter) of (\w+)''s$', '\2''s \1']
  - ['^(?:from whom is (WHO) descended|who(?:m)? (?:is|does) (WHO) descend(?:ed)? from)( on \w+ \w+''s side)$', 'who are \1\2''s ancestors\3']
  - ['^(?:is|was) (WHO) (?:\w+''s(?: kit| son| daughter)? or \w+''s(?: kit| son| daughter)?|the (?:kit|son|daughter) of \w+ or(?: of)? \w+)$', 'who are the parents of \1']
  - ['^(?:what(?:''s| is|s) the (?:deal|story|situation) (?:with|between)|are|r) (\S+ (?:and|n|&) [^\s,]+),? (?:are they )?(?:full(?: \w+)? or (?:just |only )?half(?:[- ]\w+)?|half(?:[- ]\w+)? or full(?: \w+)?)$', 'how are \1 related']
  - ['^(is|was) (WHO) related to (?:anyone|anybody|any of (?:us|the others))(?: else)?(?: here| in the warren)?$', 'does \2 have any relatives']
  - ['\b(?:killed|kill) (?:somebody|someone|anybody)\b', killed anyone]
  - ['^what (?:would|do) you call (WHO) to (WHO)$', 'what is \1 to \2']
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
  - ['^(?:what (?:happens |about )?)?if (WHO) (?:had|have) (?:kits|kids|babies|a litter)(?: together)?\W*$', 'how inbred would the kits of \1 be']
  - ['^(can|could|should) (WHO) have (?:kids|babies|children|a litter|kittens)\b', '\1 \2 have kits']
  - ['\b(?:out of|of|among|amongst) (?:everyone|everybody|them all|the lot|all (?:of )?the rabbits)\W*$', '']
  - ['^(?:who|what)(?:''s| is|s) (?:the )?(?:parentage|breeding) (?:of|for|on) (WHO)\W*$', 'who are the parents of \1']
  - ['^who (?:gave birth to|birthed|bore|kindled) (WHO)\W*$', 'who is the mother of \1']
  - ['^who (?:raised|reared|brought up|fostered|adopted|took in) (WHO)\W*$', 'who are the foster parents of \1']
  - ['^who(?:m)? (?:did|has) (WHO) (?:foster(?:ed)?|adopt(?:ed)?|take in|taken in)\W*$', 'who are the foster kits of \1']
  - ['^who (?:was|is) (WHO) (?:raised|reared|brought up|fostered|adopted) by\W*$', 'who are the foster parents of \1']
  - ['^(?:was|is) (WHO) (?:adopted|fostered)\W*$', 'does \1 have any foster parents']
  - ['\b(?:adopt(?:ive|ed)|fostered)(?=[- ](?:m[ou]|da|fa|par|so|ki|ch|si|br))', foster]
  - ['\b(of|with) she\b', '\1 her']
  - ['\b(of|with) he\b', '\1 him']
  - ['\b(step|foster)(?=m[ou]|da|fa|par|so|ki|ch|si|br)', '\1 ']

# Short forms, and the words of a follow-up whose slips are mended.
spellings: {em: them, "'em": them, dem: them, dat: that, abt: about, hw: how, wat: what, wot: what, wut: what, u: you, ur: your, ppl: rabbits, hv: have, bf: boyfriend, gf: girlfriend, rly: really, stil: still, wld: would, cld: could, shld: should, every1: everyone, some1: someone, b4: before, bout: about}
mendable: that them those these their which many about what come just only alive dead still names list does have where when
