# How a question is skimmed, once the grammar has failed to account for every word of it. Each word gets a letter:
#
#   N  a rabbit's name      S  a name and its 's      K  a word for kin      e  a predator, or another cause of death
#   ,  a mark               ?  an unknown word        or the letter of its class below
#
# Nothing here is tried amid play, and nothing here can record a fact.

classes:
  n: he she him
  s: his her their
  T: they them those these theirs
  w: who whom which
  u: whose
  h: what how
  y: is are was were am be been being do did has have had got get gotten would could can will might should shall 's 're 've 'd 'll 'm
  g: list show name give tell read enumerate identify state recite
  k: >
    need needs want wants wanted wonder wondering curious ask asks asked asking know remember recall forget forgot forgotten
    checking learn meant remind confirm verify say said think thought reckon please pls plz
  q: if suppose supposing imagine assuming whether
  c: many number count total tally headcount population census
  i: inbred inbreeding coi consanguinity consanguineous coefficient
  r: related relation relations relationship relate kinship blood connected connection linked link tie ties kinsmen
  t: to between vs
  o: of for from among amongst
  b: by
  v: with
  x: killed kill kills killing murdered murder slew slain slay
  d: dead died die deceased death deaths perished fallen
  l: alive living lives lived live survive survives survived surviving survivors
  f: girls girl does doe females female
  m: boys boy bucks buck males male
  a: anyone anybody everyone everybody someone somebody rabbit rabbits bunny bunnies buns individuals members ones names souls entries characters animals heads
  M: great grand half full step foster maternal paternal double oldest eldest youngest older younger elder former ex
  "&": and x plus
  "|": or
  p: i me my we us our you your myself
  # These open an adverbial, which may or may not narrow the question.
  j: in at on over during before after since because cos cause until while as although about through across along within despite given according regardless irrespective setting
  # These change what is asked, and are passed over only in a clause that is plainly an aside.
  "~": >
    not n't never no one two three four five six seven eight nine ten first second third last latest both either neither other others
    else more rest each same different only but any
  # These are never passed over.
  "!": >
    when why where none nobody except excluding without besides apart minus most least fewer fewest than share shared common chapter side born
    pregnant orphan orphans founder founders removed spring summer autumn winter
  # The grammar needs these, and a gist does not.
  _: put true a an the that this it its there all together up out own some every still ever yet called named like make makes made
  # These never change a question.
  .: >
    so then now well okay ok um uh er oh ah yo hey hi hmm just really actually exactly precisely altogether overall
    here even again anyway anyhow right yeah yes yep nah currently presently already also too merely simply quite very kinda sorta
    basically honestly literally roughly eventually finally ultimately immediately originally truly indeed perhaps maybe possibly
    kindly thanks cheers sorry lol lmao lmfao rofl haha hehe omg tf wtf tbh btw fyi idk iirc afaik imo atm rn ffs smh jk brb sry ty tho
    thx whatever erm kk bruh god ew yikes ugh oof wow yay aw aww goodness gosh dear dude guys folks hol wait alright whole entire complete exact precise real
    actual biological bio proper ya eh known recorded listed logged registered written single little lil wee dear poor old
    resulting projected current something smth anything whatsoever formally respectively thus hence therefore obtaining
    specifically genuinely seriously obviously apparently typically counting
    instead go sec though
  # Nor do these, with the preposition and article that lead up to them.
  z: >
    record records register registry roll rolls roster book books file files tree notes log ledger archive archives annals chronicle
    warren colony tale story saga game campaign session years course moment present minute time lifetime life way end point
    knowledge best memory reference completeness curiosity interest sake handout recap contain contains hold holds epilogue sum identity degree sort kind
    question q thing check fact truth whole offhand general

# An afterthought may start at one of these, or at a word of the classes p, j and |.
turns: like that so for but to

# Regular expressions over the letters.
shapes:
  weighty: '[NSKMirxdlfme!]|c,'
  fact: '[KMxdlfme]'
  filler: '&[.k]+,?$|[jotvb]?[_p.s]*z+(?![Ko]+[NS])|\.|,[_p.zk]+(?=,)|(?<=[wy])pk(?=[xyNS])'
  parenthesis: ',[^,NSKMirxdlfme!nsT]*,'
  adverbial: '(?:^|,)[.&]*[jovb][^,]*[?~]'
  # Where a question may start, unless the words before it are unfinished, and where it may end.
  opener: '[whuq]|aw?[NSn]y|g[p_NSTsao]|y~?\.*(?:[NSnsT]|_[^,p]|~[oKa]|a)|[tbvo]w|yp[kg]'
  unfinished: '[whuq|]$|(?<!k)[tbvo]$|[hw][cKM~a]+$'
  asked_already: '^[.,&]*(?:[whuq]|y(?=[NSnsT])).*[^pnT_yg]$|gp$'
  finished: '[NSKirxdlfm].*(?<![whuqj&_s])$(?<![^NKn]y)|[NKirxdlfm]$'
  # What shows that a line with no question mark asks, or that it may tell.
  direct: '[whu][.z]*(?:[yx]|[ciK][^,]*y)|y~?[NSnsT]\.*[^,&|.]'
  subject: '[pnT_yg]$'
  asks_in_place: '[^NSKxd]*p[^NSKxd]*hN&Nyr|[.,&]*N_?(?:f\|_?m|m\|_?f)|[^NSKxd]*p[^NSKxd]*w[Ss]M*Ky,?$|[.,&_y]*[NnT][&N]*y*(?:h[tKM]|vw)|[^d]*h[y_]*i|[^xd]*hc[KaoT]'
  request: '[^NSKxd]*(?:[,&][.&]*g[NTs]|gS)|[.,&]*g[p_NSTsao]|[^NSKxdl]*k(?:[py_]*[.,]*[whuqag]|tk)|[^NSKxdl]*p[^NSKxdl]*k[_zo]*[SK]|[^yxdp]*K[^yxdNp]*k,?$'
  wish: '[^wh]*[pk](?:[^wh]*[yzgk])?[_to]*|[.,]*\?&'
  telling: '[yxd]|N&N[^s]*K|[NSn].*l|S[_.]*_|[NS][^&]+[NS].*K|K.*[NS].*[NS]|S.*K.*N|N.*SK|N[^K]*[fm]|[NSK].*\?.*\?|K.*N.*K|K,N.*[~?]'
  # Afterthoughts that are the speaker's own, and a preamble that only grants something.
  remark: 'p|[nT_]y|^\.*[gwhk]|^y[nT].'
  opinion: '[_&~]*p[~y.]*[?k]'
  concession: '[.,]*j[^NS,]*,'
  timeless: '[ri]|hy*[NnP]y*t[NnP]|x[NnP]'

# Each is tried in turn on the whole line, to put an idiom into the words of the classes. They are regular expressions.
paraphrases:
  - ['^\W*(?:yeah|oh|well) no\b', '']
  - ['\bquestion mark\b', '?']
  - ['\b(?:n |and )?thank (?:you|u)\b|\bhold? (?:up|on)\b|\bhang on\b|\bof course\b|\bif you (?:would|please|could|do?n''?t mind)\b|\bwould you mind\b', ',']
  - ['\bin any (?:way(?:,? shape,? or form)?|manner|sense)\b|\bof (?:some|any) (?:sort|kind)\b|\b(?:going )?all the way back\b|\bat all\b|\bso far\b|\bas of now\b|\bto date\b|\bin (?:all|total)\b|\ball told\b', '']
  - ['\b(?:written|noted|jotted|put) down\b', recorded]
  - ['\b(?:living|alive|dead) (?:or|and) (?:otherwise|not|dead|alive|living)\b(?!\W*$)|(?<=, )(?:living|alive|dead) (?:or|and) (?:otherwise|not|dead|alive|living)\b', '']
  - ['\b(?:irrespective|regardless) of (?:the |their |who the )?\w+(?: is| was)?|\b(?:both|all) of (?:them|em)\W*$', '']
  - ['\b(?:including|counting|incl\.?|even) (?:any |all |the )*(?:half|dead)(?:[- ]\w+)?', '']
  - ['\b(?:that|this|the) (?:lot|bunch)\b|\b(?:those|these|the) two(?: of them)?\b(?! \w+s\b)', them]
  - ['\b(?:take|walk|run|talk|go) (?:me |us )?(?:through|over)\b|\b(?:telling|showing|giving|listing) me\b|\brefresh my memory\b|\bremind me\b', tell me]
  - ['\b(?:let''?s |let us )(?:say|suppose|imagine|pretend)\b|^say\b|\bwhat (?:about )?if\b|\bhypothetically\b', suppose]
  - ['\b(?:took|takes?|taken|settled?|settles|ended|ends?|wound|shacked|hooked|paired|pairs?|partnered|got|gets?) (?:up|down|off|together|hitched|married) with\b', mated with]
  - ['\b(?:settled? down|pair(?:ed)? (?:up|off)|g[eo]t (?:hitched|married)|(?:become|became|end(?:ed)? up(?: as)?) (?:mates|a couple|a pair))\b', mated]
  - ['\b(?:end(?:ed)? up|go on to|went on to) (?:having|have)\b', have]
  - ['((?<!\bi)(?<!\bwa)s|\bher) (?:man|fella|fellow|hubby|beau|missus|woman|lady|bae|boo|other half|better half|significant other)(?=\W*$|,)', '\1 mate']
  - ['(''s|\bhis|\bher) (?:people|folks)\b', '\1 parents']
  - ['\b(?:little|young|wee) ?''?(?:ones|uns)\b|\b(?:kiddos|sprogs|bubs|heirs)\b|\ba family of (?:his|her|their) own\b', kits]
  - ['\b(?:baby|little|kid) (brother|sister|bro|sis)\b', '\1']
  - ['\b(boy|girl|doe|buck|male|female) (?:bunn(?:y|ies)|rabbits?)\b', '\1']
  - ['\bgrandsires?\b', grandfathers]
  - ['\bgranddams?\b', grandmothers]
  - ['\b(?:in|gone to|went to) heaven\b|\b(?:passed (?:away|on)|pass (?:away|on)|bought it)\b|(?<=who )did(?:n''?t| not) (?:make it|survive)\b|(?<=who )(?:have we|did we|we''ve|we) los[et]\b(?! to)', died]
  - ['\b(is|are) (\S+(?: of them)?) gone\b', '\1 \2 dead']
  - ['\b(?:still )?(?:among the living|with us|in the land of the living)\b|\bstill (?:around|about|kicking|going|here|hopping|standing|breathing)\b|\bleft alive\b|(?:(?<=''s )|(?<=is )|(?<=re ))(?:left|remaining)\b', alive]
  - ['\b(?:made|make) it(?: (?:out|through|to the end))?(?=\W*$)', survived]
  - ['\b(?:did for|offed|did in|took out|finished off|do for|(?:was|is) (?:responsible|to blame) for (?:the )?(?:death|killing|murder) of)\b', killed]
  - ['(?:(?<=\bwho )|(?<=\bone )|(?<=\bhow )|(?<=\bwhat ))(?:was|is) it (?:that |who )?(?=\w+ \w)', '']
  - ['\bwithout (?:issue|heirs?)\b', with no kits]
  - ['\b(?:messed up|bad|risky|wonky|unhealthy)(?= (?:would|will) (?:the|their) (?:kits|kids|babies|litter))', inbred]
  - ['\b(?:born|kindled|littered) (?:with|alongside|beside)\b|\b(?:came |come |born )?(?:in|from|of|shared?) (?:the same|a) litter (?:as|with)\b', littermate of]
  - ['\b(?:the )?(?:other|rest)(?: \w+)? (?:of|in|from) (\S+''s) litter\b|(\S+''s) litter,? (?:the )?(?:others?|rest)(?: \w+)?$', '\1\2 littermates']
  - ['^\W*(?:am i (?:right|correct|wrong) (?:in \w+ing|to \w+)|is it (?:not )?(?:the case|fair to say|correct|so))(?: that)?\b', is it true that]
  - ['\bwho''?s(?= [\w-]+ (?:is|was|are|were) \w+\W*$)', whose]
  - ['\b(?:the one|the rabbit|whoever) (?:that |who )?killed (\w+)', '\1''s killer']
  - ['(?<=\w) to (?:play with|speak of|(?:his|her|their) name)\b', '']
  - ['\b(?:does|would) (?:that|this|it) (?:come to|make|add up to)(?=\W*(?:altogether|overall)?\W*$)', is that]
  - ['\b(?:listed|recorded|marked|noted|down) as(?: having| being)?\b', '']
  - ['\b(?:work|figure|find|puzzle) out\b', know]
  - ['\bhow close\b', how related]
  - ['\+', ' and ']
  - ['(\bhis|\bher|\btheir|(?<!who)(?<!what)(?<!that)(?<!it)''s) (?:two|three|four|five|six|lot|pair|bunch)(?=,|\W*$)', '\1 kits']
  - ['(?<=\w),? (?:but )?(?:only|just) the (?=boys|girls|bucks|does|males|females|living|dead)', ' the ']
  - ['\b(?:go(?:es)? by|(?:called|known as)) (?:anything|something|any(?: other)? names?)(?: else)?\b', nickname]
  - ['^\W*(?:who(?: was| is|''s) behind|who (?:caused|brought about)|whose (?:fault|doing|work) (?:was|is)(?: it(?: that)?)?|by whose (?:doing|hand) did) (?:the death of )?(\w+)(?:''s (?:death|murder|killing)| died?)?\W*$', 'who killed \1']
  - ['\b(?:got|have) blood on (?:his|her) (?:paws|hands|claws)\b', killed anyone]
  - ['\b(?:carry|carried|make|made|run|ran) off(?: with)?(?=\W*$)|\b(?:snatch|nab|grab|claim|munch|devour)(?=\W*$)', kill]
  - ['\b(?:did|have) we (?:ever )?los[et] (?!to\b)(\w+)(?: too| as well| in the end)?(?=\W*$)', 'is \1 dead']
  - ['\b(is|was) (\w+) (?:still |doing )?(?:ok(?:ay)?|alright|all right|fine|safe|well|in one piece)\b', 'is \2 alive']
  - ['\bleaves? (?:anyone|anybody|any family|a family|any young) behind\b', have any kits]
  - ['\b(?:found|find|taken|take|get|got(?= him| her)) (?:(?:him|her)self )?(?=an? (?:mate|partner|wife|husband))', 'had ']
  - ['\b(\w+''s) (?:two|three|four|five|six|lot|bunch)(?= (?:had|has|have|is|are|was|were|died|survived)\b)', '\1 kits']
  - ['\bcounts? as\b|\bdown(?= for\b)|\b(?:any(?:thing)?|info(?:rmation)?|details?) (?:on|about)(?= \w+''s)|\b(?:him|her)self\b|(?<!family )\bof (?:his|her|their) own\b', '']
  - ['\b(?:death|casualty|fatality) (?:count|toll|tally|total)\b', count of the dead]
  - ['\broll[- ]?call\b|\brun-?down\b|\bline-?up\b', list]
  - ['\bkill any(?:one|body) else\b', have more than one victim]
  - ['\b(?:want|wants|plan|are planning|are thinking) (?:to have |on having |of having )?(?=kits|kids|babies|a litter)', 'had ']
  - ['\bhow (?:bad|risky|dangerous) (?:is|would) (?:it|that)(?: be)?', how inbred]
  - ['\bwhose (\w+) (\w+) (is|was)\b', 'whose \1 \3 \2']
  - ['(?<=\w) (?:only|merely|just) (?=an? half)', ' ']
  - [',? (?:before|until|till|when) (?:he|she) (?:died|was killed|passed|went)\b|,? (?:while|when) (?:he|she) (?:was alive|lived)\b', '']
  - ['(?-i:\bF\b)(?! ?x)|\brun the numbers\b', inbreeding]
  - ['^\W*how(?:''s| does| do| is) (\w+) fit(?: in)? with\b|^\W*where does (\w+) (?:sit|stand|fall|fit)(?: in)? (?:relative|in relation|next|compared) to\b', 'what is \1\2 to']
  - ['\b(?:did|have) (?:i|we) (?:tell|told|give|given|mention|mentioned|enter|entered|put in)(?: you)?(?: about)?(?=\W*$)', are there]
  - ['\b(dead|living|death) (?:list|roll)\b', list of the \1]
  - ['\bwho''?s(?= never| ever| had| got)', who has]
  - ['\b(?:go|went|been|going) (?:out )?with\b', mated with]
  - ['(?<=which of )(\w+''s)(?= (?:did|is|are|was|were|has|have|had|died|survived)\b)', '\1 kits']
  - ['^\W*where (?:did|does) (\w+) come from,? parent.*', 'who are \1''s parents']
  - ['\bthe (?:kits|kids|babies) (?:in|of|from) (?=\w+ and \w+''s litter)', 'in ']
  - ['\b(?:only|just) (have|had|got) (?:the )?(?=one|two|three|\d)', '\1 only ']
  - ['^\W*(\w+ and \w+)\W+(?:the )?same (\w+)\W*$|^\W*same (\w+),? (\w+ and \w+)\W*$', 'do \1\4 have the same \2\3']
  - ['^(\w+) (?:have|got) ((?:an? |any )?(?:mate|kits?|kids?|babies|siblings?|brothers?|sisters?|sons?|daughters?|cousins?))\W*$', 'does \1 have \2']
  - ['\bwho(?:''s| has| did) (\w+) (?:had|have)\W*$', 'who are \1''s kits']
  - [',? (?:half|full) or (?:otherwise|not|full|half)(?=\W*$)(?<=otherwise)', '']
  - ['\b(shared?) (?:the|a|her|his) (?:nest|womb)\b', '\1 a litter']
  - ['\bdid anything (?:ever )?happen between (\w+ and \w+)', 'were \1 ever mates']
  - ['\b(?:who|which one) (the \w+) (?:got|took|ate|had|killed|caught)\W*$', 'who did \1 kill']
  - ['\bwho (?:did|has) (\w+) (?:have|had) (?:with|by|w) (\w+)\W*$', 'who are the kits of \1 and \2']
  - [',? before the \w+ (?:got|took|killed|ate) (?:him|her)\b|,? in (?:any|no particular) order\b|,? (?:including|counting) those (?:from|of|in) other litters', '']
  - ['\bpop(?:ped)? out\b|\bbrought into the world\b', had]
  - ['\bdid (?:we|i|you) kill (?:off (\w+)|(\w+) off)\b', 'is \1\2 dead']
  - ['\b(?:ded|extinct|toast|a goner)\b', dead]
  - ['\bextant\b', alive]
  - ['\b(read|give) (?:me|us) (?:back|out)\b', 'list']
  - ['(?<=\w) = (?=\w+''?s )', ' is ']
  - ['^\W*(?:that|this)(?:''d| would)? makes? (\w+) (his|her|\w+''s) what\b', 'what is \1 to \2']
  - ['\b(\w+?)(?:''?s| is| was) with who(?:m)?(?: now)?\W*$', 'who is the mate of \1']
  - ['\bthe (?:killer|murderer)''s\b', its]
  - ['\bhow (?:bad|badly|much)(?=\W*$)', how inbred]
  - ['^\W*(?:leave|leaving|take|taking|cut|drop) (?:out|off|away)\b|\b(?:not counting|ignoring|skip)\b', without]
  - ['\b(?:status|fate) (?:on|of|for)\b|\bwhat (?:became of|happened to)\b', how died]

patterns:
  # After one of these, a statement is a question.
  tag: |-
    (?:did(?:n'?t| not) i|(?:is|was|are|were|does|did|do|has|had|have)(?:n'?t (?:s?he|they|it)| (?:that|this) (?:right|so|correct|true))|(?<=, )(?:is|was|are|were|does|did|do|has|have) (?:s?he|they)(?: not)?|(?<!are )(?<!is )(?<!all )right|ya|yeah|eh|am i right|or (?:what|whatever|not|no|nah|something|smth|am i .+))
  # What follows one of these is why the question is asked.
  reason: |-
    because|cos|cause|(?:as|so|if) (?:i|you|we)|it|this (?!\w+\W*$)
  # Words that end in a noun, which "who" may describe, or of which "is" may tell.
  noun: |-
    \b(?:an?|the|this|that|some|another|one) (?:\w+ ){0,2}\w+$
  # How a question starts that takes up a rabbit just named.
  resuming: |-
    (?:wh|how)\S*(?: (?!that )\S+){0,2}? (?:s?he|they|it|his|her|their|(?:is|was|would|'s) that)|wh\w+'s that|how many \S+ \S+ (?:s?he|they)|(?:is|was|are|were|does|did|do|has|have)(?:n't)? (?:s?he|they|it)
  # Kin who are fixed at birth, so that no time or place can narrow them.
  timeless: (?:(?:great|grand|half|paternal|maternal) ?)*(?:mothers?|fathers?|parents?|m[ou]m|mummy|dad|daddy|sire|dam|littermates?|ancestors?)

# The gist of a question whose words are in no order that the grammar knows. The letters _ . z p k , and a are left out, with
# these exceptions: "a" stays where there is no rabbit. "Fern's mother" and "the kits of Ash" each become one P, and R
# stands for any of N, n and P. The first form that matches all of the letters gives the question.
forms:
  - ['(?!.*Nyn)[^RST]*R[^RST]*[RS][^RST]*i[^RS]*|[^RST]*i[^RST]*R[^RST]*[RS][^RS]*', 'how inbred would the kits of {0} and {1} be']
  - ['[^RST]*R[&v]P[^RSK]*i[^RS]*|[^RST]*i[^RST]*R[&v]P[^RS]*', 'how inbred would {0} and {1} be']
  - ['[^RS]*qy*T[^RS]*i[^RS]*|[^RS]*i[^RS]*qy*T[^RS]*', how inbred would their kits be]
  - ['[^RSsKT!~]*(?:i[^RSsKT!~]*[RSs]|[RSs][^RSsKT!~]*i)[^RSsKT!~]*', 'how inbred is {0}']
  - ['[gy]*h[hyrtoj?]{0,4}R[yrj?]{0,3}tR[rbM?]*|Ry*h[yr]*tR|RtRr?|Ry*Sh|[gyh]*[Ss]r[tv]R', 'what is {0} to {1}']
  - ['y~?r+tR&R', 'is {0} related to {1}']
  - ['[ghyo?]*r[yrto?]{0,3}R[&tv]?R[y?]{0,2}|[gy]*h[y?]{0,2}R[&v]?R[y?]{0,2}r[rb?]{0,2}|R&?R(?:y*h[yT]*(?:r|t~+)|r)|[gy]*hy*R&Ry*t~+|[gy]*hy*Ry*r[tv]R[rb]*', 'how are {0} and {1} related']
  - ['[gy]*h[yrho]*(?:r[yt]*T|Ty*r)[yrb]*', how are they related]
  - ['[gq]*[yq]?~?(?:r+[to]?R&?R|Ry*~?r+[tbv]?R|R&Ry*T?~?r)[rb]*', 'is {0} related to {1}']
  - ['yTy*~?r[rb]*|Ty*r', are they related]
  - ['[gq]*y?Ny*h?P|y?ny*P', 'is {0} {1}']
  - ['[gq]*y?R&Ry*h?K', 'are {0} and {1} {kin}']
  - ['[gy]*w[wy]*xR|[gy]*w[wy]*Ry*xb|Ry*xbw?|bwy*Rx|[gy]*hdR|[gy]*hy*Rd|Rl\|d|Rd\|l', 'who killed {0}']
  - ['[gwy]*Ry*x|Ry*xw', 'who did {0} kill']
  - ['y[Rq]y*x', 'has {0} killed anyone']
  - ['h?cx[oy]*R|xco?R|hcy*Ry*x|Sxc|Ry*xhc', 'how many rabbits did {0} kill']
  - ['[gq]*y*Ry*l|lN|yN\?[?oje]*l', 'is {0} alive']
  - ['[gq]*y*Ry*d', 'is {0} dead']
  - ['[gq]*y*Ry*f', 'is {0} a doe']
  - ['[gq]*y*Ry*m', 'is {0} a buck']
  - ['[gq]*y*Ry*(?:f\|m|m\|f)', 'is {0} a doe or a buck']
  - ['[gy]*h?y*c+o?K[yog]*R[yc]*|Kc+o?R|hcy*Ry*K|Ry*hcKc?', 'how many {kin} does {0} have']
  - ['N&?Ny*hcK', 'how many {kin} do {0} and {1} have']
  - ['[ghy]*c+o?Py*|Ph?c+y*', 'count {0}']
  - ['[ghy]*c+o?Py*l', 'how many of {0} are alive']
  - ['[ghy]*c+o?Py*d', 'how many of {0} are dead']
  - ['h?c+o?Ky*T[yctT]*', 'how many {kin} do they have']
  - ['h?c+o?Ky*Ry*l', 'how many living {kin} does {0} have']
  - ['[gwy]*w[yo]*Ry*[Kv][vt]?[wy]*(?<![yKR]K)|[gy]*Ry*K[vt]|Ry*K?[vt]w|[vt]wy*Ry*K', 'who are the {kin} of {0}']
  - ['y+~?KoR', 'does {0} have any {kin}']
  - ['[gq]*y+Ry*~?K|Ry+~K|[gq]+Ry+~?K', 'does {0} have any {kin}']
  - ['[gwhy]*o?P[wyhnT]*', 'who are {0}']
  - ['[gwhy]*K[yo]*Ry*|RK[wyhnT]*|Ry+~?K[wh]y*[nT]y*|wy*Ry*[oj]?s?K', 'who are the {kin} of {0}']
  - ['[gwhy]*R&RP', "who are {0} and {1}'s {owned}"]
  - ['[gwhy]*o?Pw?y*la?|[gwy]*lo[P]', 'which of {0} are alive']
  - ['[gwhy]*o?Pw?y*da?|[gwy]*do[P]', 'which of {0} are dead']
  - ['[gwhy]*o?P[wy]*fa?', 'which of {0} are does']
  - ['[gwhy]*o?P[wy]*ma?', 'which of {0} are bucks']
  - ['uyT', who are their parents]
  - ['uyR|Ry*u', 'who are the parents of {0}']
  - ['uKy*R', 'whose {kin} is {0}']
  - ['[hgy]*c[caoy]*~?l[cay]*|l[ay]*c+', how many rabbits are alive]
  - ['[hgy]*c[caoy]*d[cay]*|d[ay]*c+', how many rabbits have died]
  - ['[hgy]*c[coy]*a[acy]*', how many rabbits are there]
  - ['(?:[hgy]*c[caoy]*(?:lf|fy*l)|lfc)[cay]*', how many living does are there]
  - ['(?:[hgy]*c[caoy]*(?:lm|my*l)|lmc)[cay]*', how many living bucks are there]
  - ['[hgy]*c[caoy]*f[cay]*', how many does are there]
  - ['[hgy]*c[caoy]*m[cay]*', how many bucks are there]
  - ['[gwy]+[oy]*(?:f[&~y]*l|lf)a?', list the living does]
  - ['[gwy]+[oy]*(?:m[&~y]*l|lm)a?', list the living bucks]
  - ['[gwhy]+[aowyg]*da*|a[wy]*d|da?g', who is dead]
  - ['[gwhy]+[aowyg]*la*|a[wy]*l|la?g', who is alive]

# A question about one rabbit, with none of the letters of `weighty` but its name, asks for the detail that it has a word of.
details:
  when was {0} born: birthday bday birthdate dob age
  what does {0} look like: look looks appearance colour color colouring markings fur
  what rank is {0}: rank title job role
  who plays {0}: plays player playing played
  notes on {0}: notes note noted wrote
  what else is {0} called: nickname nicknames alias aliases aka

# The same for a fragment after a question, which gives one of the follow-ups.
fragments:
  - ['[hj]*v~*N', 'with {0}']
  - ['[hjq]*nv~*N', 'with {1}']
  - ['[hj]*t~*N', 'to {0}']
  - ['(?!y)[&|hyqjto]*(?:~[yjtov~]*|[Tn][yo]+)?N(?:[wh]y*[ns]y*|yn)?', 'what about {0}']
  - ['[&hyqjto]*(?:~[yjtov~]*|[Tn][yo]+|K[o]|~![t])?N[&vt][Nn]y*K?', 'what about {0} and {1}']
  - ['[&hyj]*S', "what about {0}'s"]
  - ['[&hyj]*wo?T?y*S|~S|v[N]~|~[vb]N', "just the kits of {0}"]
  - ['[hj]*K', 'and {kin}']
  - ['[gy]*w[oT~]*y*l|g*~?[aTw]*y*la?~?', just the living]
  - ['[gy]*w[oT~]*y*d|g*~?[aTw]*y*da?~?', just the dead]
  - ['[gy]*w[aoT~]*y*f|g*~?fa?(?:oT|~)?', just the does]
  - ['[gy]*w[aoT~]*y*m|g*~?ma?(?:oT|~)?', just the bucks]
  - ['![aTwy]*da?~?', just the living]
  - ['(?:hc[oT]*y*l|owy*l)', how many of them are alive]
  - ['hc[oT]*y*d', how many of them are dead]
  - ['hc[oT]*y*f', how many of them are does]
  - ['hc[oT]*y*m', how many of them are bucks]
  - ['[&ghyf]*c[oTy]*', how many is that]
  - ['y*g[aoTn]*|[wh]y*s[ga]|wy*[Tn]y*', name them]
  - ['w[tvb]|bhc[fm]', who with]
  - ['h(?:[hy]*r)?', how]
  - ['[jo]~!', on the other side]
