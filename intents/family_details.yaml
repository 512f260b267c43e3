# A rabbit's details, other names and kin by fostering, told and asked. These are regular expressions, which ignore
# case and must match a whole sentence. WHO stands for a few words that pick out rabbits, and $name for one of `terms`.

terms:
  be: "(?: is| was| are| were|'s)(?: now| also| really| actually| still)?"
  what: "what(?: is| was| are| were|'s|s)"
  rank: |-
    (?:(?:new|old|former|ex|deputy|acting|head|senior|junior|owsla|warren|warren's)[ -])*
    (?:chief(?: rabbit| doe| buck)?|chieftain|captain|leader|lieutenant|sergeant|officer|general|commander|deputy|second[ -]in[ -]command|queen|king
    |seer|story-?teller|bard|scout|healer|herbalist|sentry|guard|look-?out|runner|digger|forager|nurse|elder|councill?or|advis[eo]r|outskirter|owsla(?: member)?|member of the owsla)
  colour: gr[ae]y|gr[ae]yish|brown|brownish|black|white|silver|silvery|sandy|ginger|tawny|russet|red|reddish|golden|cream|fawn|agouti|piebald|spotted|speckled|dappled|mottled|albino|chestnut|charcoal
  build: big|small|large|tiny|little|huge|heavy|plump|fat|thin|lean|lanky|scrawny|skinny|stocky|burly|sleek|scruffy|shaggy|fluffy|dark|pale|light|jet|pure|all|very|scarred|lame|\w+-(?:eared|eyed|tailed|furred|legged|coated)
  feature: fur|coat|pelt|ears?|eyes?|tail|scut|paws?|feet|whiskers|nose|muzzle|scars?|patch(?:es)?|blaze|markings?|spots?|stripes?|socks|limp|teeth|bib|tuft
  step: (?:foster|adopt(?:ive|ed)|step)[ -]?
  near: m[ou]m|mother|dad|father|parents?|sons?|daughters?|kits?|child(?:ren)?|kids?|brothers?|sisters?|siblings?
  far: (?:first )?cousins?|grand-?(?:mother|father|parents?|sons?|daughters?|kits?|child(?:ren)?|ma|pa|d?ad)|granny|aunt(?:ie|s)?|uncles?|nieces?|nephews?
  kin: (?:$step)(?:$near)|$far

# What is asked of a rabbit.
of_a_rabbit:
  born:
    - '(?:when|(?:(?:in|on) )?(?:what|which) (?:year|season|month|day|date|time of year)) (?:was|were|is|r) (?P<who>WHO) (?:born|kindled|littered)(?: in| on)?'
    - '(?:$what |when(?: is|''s|s| was) )?(?P<who>WHO)''s? (?:birth ?day|b-?day|birth ?date|date of birth|dob|birth (?:year|season)|age)'
    - (?:$what )?(?:the )?(?:birth ?day|birth ?date|date of birth|dob|age) (?:of|for) (?P<who>WHO)
    - 'how old(?: is| was| are|''s) (?P<who>WHO)'
    - (?:tell me |do (?:you|we) know )when (?P<who>WHO) (?:was|were) born
    - (?P<who>WHO) (?:was )?born when
  birthplace:
    - where (?:was|were) (?P<who>WHO) (?:born|kindled)
    - (?:$what )?(?P<who>WHO)'s? (?:birth ?place|place of birth)
  death date:
    - '(?:when|(?:(?:in|on) )?(?:what|which) (?:year|season|month|day|date)) (?:did (?P<who>WHO) (?:die|pass(?: away)?)|(?:was|were) (?P<who_2>WHO) killed)(?: in| on)?'
    - (?:$what )?(?P<who>WHO)'s? (?:death date|date of death)
  place of death:
    - where (?:did (?P<who>WHO) die|was (?P<who_2>WHO) killed)
  looks:
    - what (?:does|did|do) (?P<who>WHO) look like|(?:tell me )?what (?P<who_2>WHO) looks like|what(?:'s|s) (?P<who_3>WHO) look like|how (?:does|did|do) (?P<who_4>WHO) look
    - (?:what|which) colou?r (?:is|was|are|were) (?P<who>WHO)(?:'s? (?:fur|coat))?
    - '(?:$what |describe )?(?P<who>WHO)''s? (?:looks|appearance|description|colou?r(?:ing)?|markings)(?: like)?'
  rank:
    - '(?:$what )?(?P<who>WHO)''s? (?:rank|title|role|job|position|office)(?: in the warren)?'
    - '(?:what|which) (?:rank|title|role|job|position) (?:is|was|does|did|has) (?P<who>WHO)(?: have| hold| got)?'
    - $what the (?:rank|title|role|job) of (?P<who>WHO)
  player:
    - 'who(?: plays| played| is playing|''s playing|s playing| runs| controls) (?P<who>WHO)'
    - '(?:who(?: is|''s|s| was) )?(?P<who>WHO)''s? player|who(?: is|''s|s| was) (?:(?P<who_2>WHO) played by|the player (?:of|for|behind) (?P<who_3>WHO))'
    - whose (?:character|pc|rabbit) (?:is|was) (?P<who>WHO)|which player (?:plays|has|runs|is) (?P<who_2>WHO)
  home warren:
    - '(?:where|(?:what|which) warren)(?:(?: is| was| are| were|''s|s) (?P<who>WHO) (?:originally )?from| (?:does|did|do) (?P<who_2>WHO) (?:originally )?(?:come from|hail from|live(?: in| at)?|belong(?: to)?))(?: originally)?'
    - '(?:$what |where(?: is|''s| was) )?(?P<who>WHO)''s? (?:home(?: warren)?|warren|origin)'
  note:
    - '(?:(?:what are|show(?: me)?|read(?: me)?|are there|do (?:we|i|you) have) )?(?:the |my |our |any )?notes? (?:on|about|for) (?P<who>WHO)'
    - '(?:$what |show(?: me)? )?(?P<who>WHO)''s? notes|what (?:notes )?(?:do (?:we|i|you) have|have (?:we|i) (?:got|noted)|did (?:we|i) note|is noted) (?:on|about|for) (?P<who_2>WHO)'
  alias:
    - 'what else (?:is|was) (?P<who>WHO) (?:called|known as)|what (?:is|was) (?P<who_2>WHO) also (?:called|known as)|what other names? (?:does|did|has) (?P<who_3>WHO)(?: have| got| go by)?'
    - (?:$what )?(?P<who>WHO)'s? (?:nick-?names?|alias(?:es)?|other names?|real name|full name|proper name)
    - (?:does|did|has) (?P<who>WHO) (?:have|got|go by) (?:a |an |any )?(?:nick-?names?|alias(?:es)?|other names?|another name)

# Who has such a detail. Each comes after the words for "who", "which does" or "is Pip".
of_a_value:
  rank:
    - '(?:is|was|are|were|r|became) (?:the |a |an |our )?(?:current |present )?(?P<value>(?:$rank)s?(?: (?:of|at|in) .+)?)(?: now| here| right now)?'
    - (?:is|are|was|were|serves?|served) in (?:the )?(?P<value>owsla)
    - '(?P<value>leads|led|rules|ruled|runs|is in charge(?: of)?|is (?:the )?boss(?: of)?)(?: (?:the|our|this) warren| here| (?P<place>.+))?'
  home warren:
    - '(?:(?:is|was|are|were|r|came|comes?|hails?|hailed)(?: originally| over| here)? from|lives? (?:in|at)|lived (?:in|at)|belongs? to) (?P<value>.+?)(?: originally)?'
  born:
    - (?:(?:was|were|is|are) )?born (?:in |on |during )?(?P<value>.+)
  player:
    - '(?:does|did) (?P<value>.+) (?:play|run)(?: as)?|(?:is|was) (?P<value_2>.+?)(?: playing(?: as)?|''s (?:character|pc|rabbit))|(?<=rabbit )is (?P<value_4>\w+)''s|(?:is|are|was|were) played by (?P<value_3>.+)'
  looks:
    - (?:has|have|had|has got|got|(?:is|was) (?:the \w+|it|that) with) (?P<value>(?:[\w-]+ ){0,4}(?:$feature))
    - '(?:is|are|was|were) (?:the )?(?P<value>(?:(?:$build) )?(?:$colour)(?: and (?:$colour))?)(?: ones?| rabbits?)?'

patterns:
  asker: |-
    (?P<count>how many)(?: (?P<among>WHO))??|who(?:m| else| all| here)?|(?:which|what)(?: (?:of )?(?P<among_2>WHO))??|(?:list|show(?: me)?|name) (?:every(?:one|body)|(?P<among_3>WHO))(?: who| that)?
  whether: (?:is|was|are|were|does|did)[ ]
  ranked: |-
    the (?:current )?(?P<value>$rank)(?='s)|(?<=[a-z] )the (?P<value_2>chief(?: rabbit)?|captain(?: of the owsla)?|seer|healer|leader)\b(?! (?-i:[A-Z]))
  correcting: (?:actually|no|oops|sorry|correction|wait)[,:]?[ ]
  time: spring|summer|autumn|fall|winter|mid(?:summer|winter)|\d{4}|\d+ \d+ \d+|year|years|seasons?|moon|thaw|harvest
  unsure: not|never|maybe|perhaps|probably|if|might|rumou?r|would|and|but|who|when|chapter|to|by|with|litter

# What is told. `who` is the rabbit, and `other` the rabbit at the far end of a tie.
told:
  note:
    - '(?:(?:add|make|keep) a )?note (?:on|about|for|to) (?P<who>WHO)(?: ?:| -| that|,) (?P<value>.+)'
    - (?P<who>WHO)(?:'s notes?|,? notes?) ?:[ ](?P<value>.+)
    - '(?:note|nb): (?P<about>(?P<who>\S+?)(?:''s)? .+)'
  cleared:
    - '(?:clear|forget|remove|delete) (?P<who>WHO)''s? (?P<value>birth ?day|birth ?date|looks|rank|player|home(?: warren)?|notes?)'
  merge:
    - (?:merge|combine) (?P<who>WHO) into (?P<into>WHO)
    - (?:merge|combine) (?:(?P<who>WHO) (?:and|with) (?P<other>WHO)|(?:the two|both) (?P<both>WHO))
    - '(?P<who>WHO) and (?P<other>WHO) (?:are|were)(?: really| actually| both)? (?:(?:one and )?the same(?: rabbit| doe| buck| one| bunny| person| character)?|one rabbit)'
    - '(?P<who>WHO)$be (?:the same(?: rabbit| doe| buck| one)? as|a duplicate of) (?P<into>WHO)'
    - '(?:the two|both) (?P<both>WHO) are (?:the same(?: rabbit| doe| buck| one)?|one rabbit)'
  unalias:
    - (?P<who>WHO) is (?:no longer|not also) (?:called|known as) (?P<value>WHO)
  alias:
    - '(?P<who>WHO)(?:(?: is| was|''s) (?:(?:also|sometimes|often|otherwise|better) (?:called|known as)|nick-?named)|,? (?:is )?a\.?k\.?a\.?|(?: also| now| mostly| usually)? goes by| answers to) (?P<value>[^:;?!]+?)(?: for short)?'
    - '(?P<who>WHO)''s? (?:nick-?names?|alias(?:es)?|other names?)(?: is| are| was|:) (?P<value>[^:;?!]+)'
    - '(?P<who>WHO)(?: is (?:called|known as)|,) (?P<value>WHO) for short'
    - (?P<value>WHO) is (?:just )?(?:short for|(?:a|another|the) (?:nick-?name|name|alias) (?:for|of)) (?P<who>WHO)
    - (?P<value>WHO) is (?:just )?(?P<who>WHO)'s? (?:nick-?name|alias|other name)
    - '(?:everyone|everybody|we|they|the players) (?:also |all |just )?calls? (?P<who>WHO) (?P<value>"[^"]+"|\S+)(?: for short)?'
  born:
    - '(?P<who>WHO)(?: was| were|,|:)? born:? (?P<value>(?!.*\b(?:later|earlier)$).+)'
    - '(?P<who>WHO)''s? (?:birth ?day|birth ?date|date of birth|dob)(?: is| was|:) (?P<stated>.+)'
  birthplace:
    - (?P<who>WHO) (?:was|were) born (?:in|at) (?P<place>.+)
  death date:
    - (?P<who>WHO) died (?P<value>(?:on|in) .*\d{4})
  player:
    - (?P<who>WHO)(?:$be|,)? (?:played|run) by (?P<player>WHO)
    - '(?P<who>WHO)''s? player(?: is| was|:) (?P<stated>WHO)'
    - (?P<player>WHO) (?:plays|played|is playing) (?P<known>WHO)
    - (?P<who>WHO)$be (?P<player>WHO)'s (?:character|pc)
  rank:
    - '(?P<who>WHO)''s? (?:rank|title|role|job)(?: is| was|:) (?P<stated>.+)'
    - '(?P<who>WHO)(?P<lost> is no longer| stepped down as| retired as| used to be) (?:the |a |an |our )?(?P<value>(?:$rank)(?: of (?:the owsla|the warren|(?P<place>WHO)))?)'
    - '(?P<who>WHO)(?:(?P<new> is now| became| has become| was (?:made|chosen|named|promoted to)| took over as)|$be) (?:the |a |an |our )?(?P<value>(?:$rank)(?: (?:of|in) (?:the owsla|(?:the|our|this) warren|(?P<place>WHO)))?)(?P<new_2> now)?'
    - (?P<who>WHO)(?:$be in| joined| serves in) the (?P<value>owsla)
    - (?:the|our) (?P<value>$rank) is (?P<who>WHO)
  home warren:
    - '(?P<who>WHO)''s? home(?: warren)?(?: is| was|:) (?P<stated>.+)'
    - (?P<who>WHO) (?:lives? (?:in|at)|belongs? to) (?P<place>.+)
  origin:
    - '(?P<who>WHO)(?:$be| came| comes?| hails?)(?: originally)? from (?P<place>.+?)(?: originally)?'
  looks:
    - '(?P<who>WHO)''s? (?:looks|appearance|description)(?: is| are| was|:) (?P<stated>.+)'
    - '(?P<who>WHO) (?:has|had|has got) (?P<value>(?:[\w,-]+ ){1,5}(?:$feature)(?:(?:,|,? and| on| over| across| down| with)(?: [\w-]+){0,4} (?:$feature|face|back|flank|side|chest))*)'
    - (?P<who>WHO)'s? (?P<feature>$feature) (?:is|are|was|were) (?P<value>(?:(?:$colour|$build|torn|ragged|notched|long|short|missing|and),? ?)+)
    - (?P<who>WHO)(?:$be| looks) (?P<value>(?:(?:$colour|$build),? (?:and )?)*(?:$colour|\w+-(?:eared|eyed))(?:,? (?:and )?(?:$colour|$build))*(?:,? with (?:[\w,-]+ ){1,8}(?:$feature))?)
    - (?P<who>WHO)$be (?P<value>an? (?:(?:$colour|$build),? (?:and )?)*(?P<sex>doe|buck|rabbit),? with (?:[\w,-]+ ){1,8}(?:$feature))
    - '(?P<who>WHO)$be (?P<value>an? (?:(?:$build),? )*(?:(?:$colour),? (?:and )?)+(?P<sex>doe|buck|rabbit))'
  tie:
    - (?P<other>WHO)$be(?P<not> not|n't)? (?:one of )?(?P<who>WHO)'s? (?P<kin>$kin)(?:,? (?:somehow|but (?:we|i) don't know how|on one side or the other))?
    - (?P<other>WHO)$be(?P<not> not|n't)? (?:(?:the|an?) )?(?P<kin>$kin) (?:of|to) (?P<who>WHO)(?:'s)?
    - (?P<who>WHO)'s? (?P<kin>$kin) (?:is|was|are|were) (?:called )?(?P<other>WHO)
    - (?P<who>WHO) has (?:an? )(?P<kin>$kin),? (?:called |named )?(?P<other>WHO)
    - '(?P<all>[^:;?!]+ and WHO) (?:are|were)(?P<not> not|n''t)?(?: all)? (?P<kin>(?:first )?cousins|(?:$step)(?:brothers|sisters|siblings))(?:,? somehow)?'
  fostering:
    - '(?P<other>WHO) (?:(?:has |have )?(?:fostered|adopted) (?P<who>WHO)(?: as (?:her|his|their) own)?|(?:raised|reared|brought up|took in) (?P<who_2>WHO) as (?:her|his|their) own)'
    - (?P<who>WHO) (?:was|were|is) (?:fostered|adopted|raised|reared|brought up) by (?P<other>WHO)

# The ties that a word for kin stands for, and the sex that it gives.
kin:
  parent: {doe: "mother|m[ou]m|ma|ny", buck: "father|d?ad|pa", any: "parents?"}
  kit: {doe: "daughters?", buck: "sons?", any: "kits?|child(?:ren)?|kids?"}
  sibling: {doe: "sisters?", buck: "brothers?", any: "siblings?"}
  aunt-or-uncle: {doe: "aunt(?:ie|s)?", buck: "uncles?"}
  niece-or-nephew: {doe: "nieces?", buck: "nephews?"}
  cousin: {any: "cousins?"}
