# How a table talks. Each pattern is a list of regular expressions over a script (narration/table/script.py): folded
# words and marks, with a space between each two. A player's rabbit, or its player, is PC0; another rabbit is NPC1; a
# quotation is QUOTE; "+" is "plus". `@name` is another pattern, and `$name` a list in lexicon.yaml.

# Left out of a script, unless they follow as below.
padding: [like, just, literally, basically, really, definitely, totally, please, kinda, sorta, suddenly, finally]
no_padding: [sounds like, looks like, feels like, seems like, id like, would like, sound like]
# What speech recognition writes for the game's words.
heard_as: {role: roll, roles: rolls, panick: panic, shrood: shrewd}
# People's names that are no name in lower case.
also_verbs: [will, mark, pat, bob, sue, rob, may, drew, hope, bill, dash, chase, kit, grant, nick, don, art]
# The ground of a place that is known only by its kind in wider_nouns.txt.
grounds: {building: [indoors], water: [open, water], stream: [open, water], bridge: [open], slope: [open], ground: [open],
  road: [open, road], path: [open], ditch: [cover], hole: [under], pipe: [under]}

patterns:
  # Where 's is short for "is".
  always_short: ['its|hes|shes|thats|theres|heres|whats|whos|wheres|hows|whens|whys|lets|ones|tonights']
  after_is: ['on|an?|the|at|in|not|now|still|gone|almost|nearly|about|behind|close|closer|nearer|near|down|up|back (?:to|at|down)|over|here|way|miles|right (?:on|behind|there|at|above|beside|in)|(?:com|clos|gain|gett|go)ing']

  # Who.
  pc: ['PC\d+']
  anyone: ['N?PC\d+']
  count: [two|three|four|five|six]
  names: ['@pc(?: , @pc)+(?: ,)? and @pc', '@pc(?: (?:,|and|and from|and for) @pc(?! you (?!both|two|each|all)))*']
  two_npcs: ['@start(?:)NPC\d+ and NPC\d+']
  everyone:
    - 'every(?:ones?|bodys?|\ one|\ body|\ rabbit|\ player)(?! else)(?: of you)?|yall|youse'
    - '(?:all|each|each one|the lot)(?: @count)? of (?:you|us)|you (?:all|guys|lot|folks|each|three|four|five|bunnies)'
    - '(?:the )?(?:whole|entire) (?:party|group|table|gang|lot of you)|the (?:party|group|(?:three|four|five) of (?:you|us))'
    - 'all a?round|(?:a)?round the table|across the board|we all|we each|all (?:three|four|five)(?= [,.]| roll|$)'
    - 'you (?:can|may|should|must|will|get to|need to|have to) (?:all|each)|youre all|youve all|youll all|(?:any(?:one|body)|whoever) (?:whos |who is |is )?still (?:here|there|in)'
  each_of_them: ['each']
  a_pair: ['you two|you both|youre both|(?:both|the two|the pair) of (?:you|us)']
  the_rest: ['every(?:one|body) else|you other(?:s| @count)', '(?:all )?the (?:rest|others|other @count)(?: of (?:you|us))?(?! of)']
  does: ['(?:both|the|all|you|all the|both the) (?:@count )?(?:does|girls|ladies)', '(?:does|ladies|girls)(?= [,:]|$)']
  bucks: ['(?:(?:both|the|all|you|all the|both the) (?:@count )?)?(?:bucks|boys|gents)']
  before_an_exception: ['(?:except|apart from|other than|but not)(?: for)?$']
  excepting: ['(?:except|apart from|other than|but not)(?: for)? @names']
  leaving_out: ['(?<=[.,] )(?:(?:@lead|,) )*(?:not|except) (?:you (?:, )?)?@names(?= [,.]| though|$)']
  witnessing: ['^(?:(?:who|that) (?:saw|sees|can see|watched|is (?:here|there|watching))|here|there|watching|present)']
  company:
    - '(?:@the_rest|@everyone|@a_pair|@does|@bucks)(?P<but>(?: ,)? (?:but|except|apart from|bar|other than|besides|save|minus|excluding|who isnt|not)(?: for)? @names)?'
    - '@names'
  lead: [$lead_ins, so|and|then|but|sorry|cool|great|good|nice|ooh|yep|no|ah|alrighty|anyway|sure|lovely|wait|oof|ha|hi|righto|all right|hmm|mm|yikes|look|listen|go on|go]
  opening: ['(?:^|(?<=[,:(-] ))(?:@lead ?)*$', '.*[,:(-]$', '.* (?:so|and|then|but|now|okay|ok)$']
  closing: ['^(?:[,.?:)-].*|(?:so|and|mate|buddy|dear|love|then|now|too|as well|thanks)(?: .*)?)']
  then_told: ['^(?:you\w*|roll|give|gimme|make|take|mark|lose|drop|clear|add|gain|go ahead|can (?:you|i)|could you|would you|will you|why dont|what\w*|how|i need|im gonna|im going|ill need|i want|id like|lets|let me|thats|that|its|time|hit me|throw|do|does|test|grab|tick|the|it|she|he|a|same|plus|if|chuck|have|pick up)']
  after_you: ['(?:you|yours|for me|roll|roll it|[,(])$']
  before_a_list: ['(?:from|for|to|between|both|want|need|like|have|means)$']
  a_verb_of_theirs: ['^(?:, )?(?:s|is|you\w*|\w+[^s]s|roll|give|make|take|mark|lose)']
  to_you: ['you|your|youre|youve|youll|yours|yourself|yourselves|yall|ya']
  myself: ['i|im|ill|ive|me|my|mine|myself']
  i_do: ['^(?:(?:@lead|,) )*(?:i|im|ill|ive)', '(?<=[,.:)-] )(?:i|im|ill)']
  going_on: ['^(?:(?:okay|ok|right|so|,) )*(?:and then|then|after that(?: ,)?|next(?: ,)?) (?:i|ill|im)']
  you_do: ['^(?:(?:@lead|,) )*(?:you|youre|youve|yall|@everyone)']
  you_are_told: ['^(?:(?:@lead|,|@pc) )*(?:you|youre|youve|yall)']
  with_me: ['(?:@start|(?<=speaking )|(?<=here ))(?:me and @pc|@pc and (?:me|i))']
  mutually: ['each other|one another|we both|both of us']
  we_too: ['we|well|were|us']
  that_is: ['^(?:(?:@lead|,|yes) )*(?:thats|that is|thatll be|its)']
  offering_words: ['call (?:it|that|this)|(?:its|is|be) called|name (?:it|is)|trigger|when(?:ever)? (?:you|a rabbit)|(?:how|what) about|on an? (?:miss|hit|@number)']
  giving_its_stat: ['(?:it|that|itll|its)(?: \w+){0,3} @stat|(?:uses|rolls|adds|takes) @stat']
  taking_it_up: ['cho(?:ose|oses|se|ice)|picks?|picked|(?:for|from|on) (?:the|that) (?:\w+ )?(?:roll|sneak|bolt|dig|struggle|scar)|takes?|option']
  all_of_us: ['@start(?:we|were|lets)(?= \w)(?! both| two| each)(?!.* (?:i|im|ill)\b)|(?:we|were|well|we are|we will|lets) all|(?:all|every one|each) of us|the (?:lot|three|four) of us']
  doe_relative: ['sister|mother|mum|daughter|aunt|niece']
  buck_relative: ['brother|father|dad|son|uncle|nephew']
  a_relative: ['(?:my|his|her)(?: (?:little|big|baby|poor|old))? (?:@doe_relative|@buck_relative|littermate|twin|cousin|best friend)']
  ones_own: ['(?:my|our|(?:next door|neighbou?r|mum|mom|dad)s) \w+']

  # Who is speaking, and who is asked to.
  start: ['(?:^|(?<=[.?] ))(?:(?:@lead|,) )*']
  announcing:
    - '(?:@start|(?<=, )|(?<=sorry )|(?<=its ))@pc (?:here|speaking|talking|again(?= [,:.] i))(?= [,.:-]|$| (?:i|im|ill|ive|id|and|so|sorry|me|my|we|can|okay|ok|yeah|@number|rolled|got))'
    - '@start@pc(?: \( (?:as |playing )?@pc \))? (?::|-(?= (?:i|im|ill|we|me)\b))'
    - '@start\( @pc \)(?: :)?'
    - 'says @pc(?= \.|$)'
    - '@start(?:its |thats )?@pc(?: here)?(?: ,)? (?:by the way|btw)(?= \.|$)'
    - 'this is @pc(?= [,.:-]|$| (?:i|im|ill|ive|and|so|here|speaking|by the way))(?: here| speaking)?'
    - '@start(?:its|it is|im|i am|as|speaking as|playing|as for|for|me ,|its me ,?) @pc(?: again| here)?(?=(?: [,.:-])? (?:and )?(?:i|im|ill)\b)'
    - '(?<=\bi )(?:[,(] |as )@pc(?= [,)])'
  a_stranger: ['@start(?!gm|dm|mc|@stat|note|roll|move|call)(?P<player>[a-z]+) (?:(?P<labelled>(?::|here ,?) ?(?:i|im|ill))|, (?:roll|give me|gimme))']
  a_label: ['@announcing', '^\w+ :']
  only_announcing: ['^@announcing(?: \.)?$']
  what_next:
    - 'what (?:do|will|would|did) you (?:do|want|wanna|say|like|think|reckon)|what(?:re| are) you (?:doing|up to|gonna|going|thinking)'
    - 'whatcha|what (?:about|of) you|how about you|whats (?:your|the) (?:move|plan|play)|whats (?:@pc|she|he) (?:doing|up to|gonna|going)'
    - 'what (?:does|is|will) (?:@pc|she|he) (?:do|doing|up to|want)|youre (?:up|next|on|first)|your (?:turn|go|move|call)|over to you|and you'
    - 'anything (?:from|for) you|how do you (?:react|respond)|what now|whats next|where are you|you go (?:first|next)|go ahead \.|take it away'
  turning:
    - '@pc(?! s\b)(?: [,.:-])?(?: \w+){0,5}?(?: [,.])? (?:so |and )?@what_next'
    - '@what_next(?: \w+){0,4}?(?: ,)? @pc(?= [.?,]|$)'
    - '(?:whats|what is|what does|how does|hows|wheres|where is) @pc (?:doing|up to|gonna|going|do|want|react|respond|in all|during)'
    - '(?:what|how) about @pc(?= [.?,]|$)'
    - '(?:@start|(?<=lets )|(?<=, )|(?<=well )|(?<=we ))(?:(?:cut|cutting|switch|switching|go|going|come|coming|jump|turn|turning|move|moving|swing|check in|start|camera) )?(?:(?:back|over|on|across|now|round|around) )*(?:to|with) (?:you (?:, )?)?@pc(?= [.?,]|$| for a| now| then)'
    - '@start@pc (?:\?|s (?:turn|go|up|next)|is (?:up|next)(?= [.,]|$)|next|first(?= [.,]|$))'
    - '@start(?:NPC\d+|the \w+) (?:\w+ )?(?:turns|looks|stares|glares|rounds|peers|fixes|nods)(?: \w+){0,3} (?:to|at|on) @pc(?! s\b| and PC)'
    - '@start(?:spotlights? on|lets hear from) @pc'
  replying: ['^(?:(?:@lead|,) )*(?:i|im|ill|we all|we both|can i)(?! (?:need|want|think|reckon|gonna need|going to need|get an?|have an?|afraid|sorry|mean)\b)']
  ruling: ['^(?:(?:@lead|,|@pc) )*(?:roll|give me|gimme|thats an? \w+ roll|you (?!know|see ,)\w+|youre|@everyone (?:roll|give|take|make)|take @amount panic|@what_next)']
  only_dice: ['^(?:(?:@lead|,) )*(?:(?:i got|thats|its|i rolled) )?(?:(?:an?|and|,|total|double|@number) ?)+\.?$']
  owning_up: ['^(?:(?:@lead|[,.:()]|that|thats|it|its|this|is|was|me|im|i|mine|my|rabbit|here|s|for|one|as|obviously|oops|of course|again|speaking|did|am|guess|said|who|does|doing) ?)*$']

  # Who plays whom.
  player: ['[a-z]\w*', '@pc']
  plays:
    - '(?P<player>@player)(?: s)?(?: (?:is|will be|will|is gonna|is going to|gonna|going to|now|be|ll|, you ?r?e?|here ,? im|: im))* (?:plays?|playing|is playing|runs the rabbit|controls|controlling|voices|(?:takes|taking|take) over(?: as)?|rabbit is|character is|bunny is|pc is)(?: as)? (?P<rabbit>@pc)(?! s\b)'
  takes_up: ['(?P<player>[a-z]\w*)(?: (?:s|is|will|would|be|gonna|going|wants?|like|to|now|can|,|you|youre|youll))* (?:plays?|playing|(?:takes?|taking|picks?|picking) (?:over|up|on)|(?:carry|carries|go|goes) on|switch(?:es|ing)? to)(?: as)? (?P<rabbit>NPC\d+)(?! s\b)']
  played_by:
    - '(?P<rabbit>@pc)(?: s| is| will be| ,)?(?: being)? (?:played by|belongs to|is run by|player is|(?=\S+(?: s)? (?:rabbit|character|bunny|pc)\b)) ?(?P<player>@player)'
  i_play: ['(?:im|i am|my name is|my names|this is|its) (?P<player>@player)(?: [,.])?(?: and)? (?:i play|im playing|ill play|ill be playing|i am playing|playing|my rabbit is|ive got|i have) (?P<rabbit>@pc)']
  whose: ['(?P<rabbit>@pc) is (?P<player>[a-z]\w+s)(?= [.,]| and|$)']
  a_new_rabbit:
    - '(?:(?:rabbit|bunny|character) is|plays?|playing|(?:s|\w+s|has) (?:made|rolled up))(?: as)? (?!N?PC)[^?]*(?<= )(?:buck|doe|rabbit|@stat)'
    - '^(?!N?PC)[^?]* (?:buck|doe) [^?]*(?:played by|plays (?:her|him))'
  my_new_rabbit: ['^(?:(?:@lead|,) )*(?:(?:im|i am|ill|i will|i|i want to|im going to|im gonna)(?: be)? (?:play|playing)(?: as)?|my (?:new )?(?:rabbit|bunny|character) is) (?!N?PC)[^?]*(?<= )(?:buck|doe)']
  a_cast_list: ['^@pc is \w+(?: \.)?$', '^(?:(?:@lead|,) )*(?:\S+ ){1,3}(?:plays|playing|played by) \S+(?: (?:now|tonight|today|from now on))?(?: \.)?$']
  no_player: [$pronouns, $joiners, $determiners, $lead_ins, 'im|ill|id|who|whos|hes|shes|youre|to|be|is|was|will|not|never|love|enjoy|hate|loved|when|still|nobody|someone|everyone|been|keep|stop|start|wanna|gonna|lets|are|am|dont|cant|good|fun|best|whoever|ive|rather|also']

  # Calls for rolls.
  number: ['\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve']
  stat: [strong|swift|steady|shrewd]
  rolling: ['(?:roll|rolls|rolling|plus|give me an?|gimme an?) $']
  after_a_roll:
    - '^(?:[,.?:()-]|@pc|NPC\d+|@everyone|@stat|rolls?|checks?|tests?|saves?|saving|throws?|move|dice|time|for|from|to|with|on|at|and|or|then|now|here|there|too|as|if|first|again|plus|minus|using|against|before|because|cause|since|so|no|sorry|i|you|yeah|right|okay|ok|isnt|go|all|each|both|everyone|mate|thanks|when|while|itll|that|it|out|off|instead|would|is|past|ones?|stat|this|though|my|lets|territory)'
  denying: ['(?:not|no|never|dont|doesnt|neednt|wont|without|than|instead of|isnt|skip)(?: (?:need(?: that| the)?|have|has|to|for|an?|roll|rolling|make|you|be|plus|even|bother|with))*$']
  second_thoughts: ['no sorry|no wait|sorry|i mean|actually|make that|or rather|scratch that|no ,|, no|wait']
  call_mark:
    - 'roll|rolls|rolling|2d6|two dice|d6s?|the dice|some dice|your dice|those dice|dice ,|triggers?|triggered|triggering'
    - '(?:@stat|panic|attention|plainly|bolt|sneak|dig|struggle) (?:checks?|tests?|saves?|saving throws?|throws?)'
    - '(?:test|check|try|throw|use|hit me with|show me|lets see|give me|gimme|need|want|thats|its|be) (?:your |that |some |an? |me an? |plus )*@stat(?! (?:enough|on|as|now))'
    - '(?<!\d )plus (?:your )?@stat'
  told_to_roll: ['(?:^|(?<=[,:-] )|(?<=and )|(?<=then )|(?<=so )|(?<=\d )|(?<=okay )|(?<=everyone )|(?<=everybody ))roll(?! (?:over|around|that \w+ over))']
  only_told_to_roll: ['^(?:(?:@lead|,|ahead|lets|see|the|@pc) )*(?:roll|dice)']
  a_bare_call: ["^(?:(?:@lead|[,.]|@pc|go ahead) )*(?:(?:thats|thatll|that|i|im|youll|youre)(?: (?:going to|gonna|will|be|need|needs|want|have to))* an? roll|(?:youll have to |you can |better )?roll|(?:give me|make) an? roll)(?: (?:for|it|that|then|me|,|@pc))*(?: \\.)?$"]
  asking_for:
    - '(?:(?:give|get) (?:me|us)|gimme|make(?: me)?|needs?|wants?|means|owes? (?:me|us)|(?:lets|let me|can i|could i|can we|ill|may i) (?:have|see|get|do|call that|call it)|id like|hit me with|do (?:me|us)|throw me|show me|how about|try|calls? for|call (?:it|that)|(?:sounds|looks|feels|seems) like|(?:thats|its|thatll|itll|that is|this is|that will|thatd|which is|youre)(?: (?:gonna|going to|be|clearly|probably|absolutely|surely|very much|for sure))*|time (?:for|to)|(?:have|has|need|needs|got|going|want you|need you|ask you|like you) to|gotta|must|better)(?: (?:an?|another|your|some|that|the|one|quick|little|good|big|old|nice|cheeky|both|all|each|@company_plain|to))*$'
  company_plain: ['@names|@everyone|@a_pair']
  not_a_call: ['^(?:(?:@lead|,) )*(?:what\w*|which|how(?! about)|why(?! dont| not)|when|who|do (?:i|we)|does(?! ,)|did|is|are|was|should|shouldnt|would (?:that|it|i)|isnt|am|can i (?:roll|use|spend))\b(?:.* \?$| (?:do|does|is|i|we|that|it|stat)\b.*)', 'means that|works?|rolled|the rules?|used to|hate|always']
  ones_own_roll: ['(?:i|im|ill|id|we|well|me|lets)(?: (?:am|will|wanna|want|to|gonna|going|guess|ill|can|should|need|have|gotta|better|try|all|both|also|now|and|@pc))* (?:roll|rolling|use|make)', '(?:i|we|ive)(?: \w+)? (?:need|have|want|got) to $', 'i gotta']
  a_result: ['(?<!plus )(?<!minus )(?<!you )(?<!other )(?<!all )(?<!the )(?<!take )(?<!mark )(?<!a )(?<!that )(?<!this )@number(?! (?:dice|d6|of you|panic|more|forward|hops|feet|yards))', 'got an?']
  only_padding: ['^(?:(?:@lead|[,.:-]|an?|for|from|me|you|too|as well|thanks|again|quick|quickly|plus|time|it is|with|on|@stat|for you|@a_change) ?)*$']
  a_change: ['(?:at )?(?:plus|minus) @number']
  only_a_change: ['^(?:(?:@lead|take|youre|its|with|an?|extra|all) )*@a_change']
  on_top: ['(?:at|with|takes?|gets?|has|have|extra|another|on)(?: an?)? (?:plus|minus)', 'penalty|because']
  offering_help: ['i (?:\w+ ){1,8}(?:and|to) help(?! (?:me|us|myself|it|the|NPC\d+))', '(?:i|ill)(?: can| will)? (?:lend (?:an?|@pc an?|her an?|him an?) (?:paw|hand)|pitch in|give (?:@pc|her|him) an? (?:paw|hand))', '(?:can|could|may) (?:i|@pc) (?:try (?:to|and) )?help(?: (?:@pc|her|him|out|with that|here|there))*(?= [?.,]| by|$)']
  only_a_stat: ['(?:(?:@lead|,|for|ahead|yes|roll|it|thats|its|with|plus|on|use|using|your|add|2d6) )*@stat(?:(?: ,)? then)?(?: \.|$)']
  aiming: ['(?:helps?|helping|hinders?|hindering|for|on|to|with|against)$']
  asked_of: ['(?:from|for|out of|off|between)$']
  obliged: ['^(?:(?:s|is|are|will|ll|also|both|all|each|now|gonna|going|to|wants?|needs?|has|have|had|got|gotta|must|should|can|better|gets?|rolls?|rolling|makes?|an?|plus|me|give|do|owes?|try|with|on|your|their|her|his) ?)*$']
  as_well: ['^(?:, )?(?:you )?(?:too|as well|also|same|likewise|ditto)']
  plainly_asking: ['(?:(?:give|do|make|throw|roll) (?:me|us)|gimme) (?:an?|another|some)(?: quick| little)?$']
  for_a_purpose: ['^(?:, )?to see (?:if|whether|how|what)']
  waiving: ['dont (?:bother )?roll(?:ing)?(?= for|$| [,.])|(?:no need|(?:dont|doesnt|wont) (?:need|have)) to roll|neednt roll|(?:dont|doesnt) need (?:(?:an?|the|any) (?:roll|dice)|(?:that|the) (?:bolt|sneak|dig|struggle|help|resist panic|roll))|no roll (?:needed|required|necessary)|without (?:a roll|rolling)']
  turning_down: ['^(?:(?:sorry|hmm|im afraid|,) )*(?:no(?= [,.]|$)|nope|not (?:from|this time|yet|now)|too (?:late|far)|afraid not|you cant|youre too (?:late|far))']
  thinking_better: ['(?:actually|wait)(?: ,)? no|no(?: ,)? (?:wait|actually)|second thoughts?|changed my mind|(?:i wont|i dont|maybe not)(?: ,)? (?:actually|after all)']
  dropping: ['^(?:@lead |lets |you can |we can )*(?:forget|drop|cancel|skip|scrap|ignore|ditch|never mind|(?:dont|do not) (?:bother|worry))(?: about| with)?(?: (?:all|both|of|that|the|those|these|your|his|her|@pc s|@left_over))+(?! (?:panic|hold|forward))']
  a_roll: ['rolls?|checks?']
  left_over: ['left ?over|old|earlier|other|stray|first']
  every_roll: ['all|rolls|checks']
  not_doing: ['^(?:@lead )*(?:(?:@pc|she|he) (?:isnt|is not|s not|wasnt)|(?:shes|hes|youre|im) not|you arent) \w+ing']
  rolling_instead: ['instead|rather|meant|should (?:be|have)']
  excused: ['^(?:, )?(?:youre|s|is|are|you are) (?:fine|okay|ok|good|safe|excused|exempt|alright|all right)', '^(?:, )?(?:you )?(?:dont|doesnt|neednt|no need|can skip|can sit)']
  ahead: ['before (?:she|he|they|you|@pc)|in advance|ahead of|(?:next|coming) (?:roll|move)|(?:when|if|once) (?:she|he|they|you|@pc)|(?:about|going|ready) to|gonna (?!help)|first']
  helping: ['(?:@pc|i|im|ill)(?: (?:is|s|will|can|wants? to|wanna|gonna|going to|tr(?:y|ies) to))* (?:help|hinder)(?:s|ing)?(?: (?:@pc|her|him|out))*(?= [,.]| with (?:@stat|that|the roll)| on | using |$)']
  to_help: ['(?:to|and) help (?:@pc|her|him)|can i help[^?]* \? i']
  ordering: ['^(?:(?:@lead|,) )*(?:@names|@everyone) [,:]$', 'you on$']
  of_a_move: ['was|were|did|had|has|could|can|cant|nice|good|great|lovely|takes?|took|taking|pick|learn\w*|cross\w*|off|instead|fan|lets you|means|@myself(?! (?:think|reckon|guess|afraid))|@pc (?!,|you)\w+s']
  anew: [again|another|second|more|reroll]
  in_turn: ['then|after that|afterwards']
  once_more: ['once more|keeps?|carry on|carries on|continues?|this time|next|wants? to|tr(?:y|ies) to|going to|gonna']
  you_did: ['(?:^|(?<=, ))(?:(?:@lead|,|@pc) )*(?:you(?! (?:all|both|two|can|could|should|need|have|must|better|too|roll|as well|give|make (?:an?|me)))|youre(?= \w+ing))(?! ?$)']
  rescuing: ['(?:pull|drag|tug|get|knock|drive|prise|pry)s? (?:it|him|her|@pc|the \w+) (?:off (?:of )?(?:her|him|@pc)|free|loose|out|clear)|(?:so|until|till|make|makes|force|get) (?:that )?(?:it|he|she|him|her|the \w+) (?:to |will )?(?:drops?|lets? (?:her |him |@pc )?go|releases?)', 'so (?:that )?(?:@pc|she|he) (?:can|could) (?:\w+ (?:free|loose|away|clear|out)|escape)']
  for_struggle: ['free|loose|grip|out of|escape|break\w*|wriggl\w+']
  for_dig: ['dig\w*|tunnel\w*|soil|earth|burrow\w*|dirt|excavat\w+|scrape|hole']
  for_tooth_and_claw: ['fight\w*|attack\w*|kick\w*|bite|claws?|hit (?:it|him|her)|hurt']
  for_pay_attention: ['notic\w+(?! you)|spot(?! you)|sniff\w*|listen\w*|smell|hear|look\w*|perception|read|senses?|search\w*|what you (?:see|find|pick up|can tell)|work out|figure out|nose']
  for_sneak: ['hid(?:e|den|ing)|unseen|unnoticed|quiet\w*|stealth\w*|out of sight|creep\w*|slip\w*|past|(?:not|without) be(?:ing)? (?:seen|heard|spotted)|(?:sees|notices|spots|hears) you']
  for_speak_plainly: ['persua\w+|convinc\w+|talk\w*|agrees?|believes?|buys it|win \S+ (?:over|round)|sway\w*|listens|goes along|charm|bluff']
  for_ace_in_the_hole: ['maze|narrow|shake (?:it|him|her) off']
  for_storyteller: [story|tale|legend]
  for_bolt: [run]
  no_such_move: ['(?:no|isnt an?|not an?|theres an?) move for']
  for_resist_panic: [nerve]
  following_suit:
    - '(?:^|(?<=[:,.] ))(?:(?:i|im|ill|@pc|@pc s|@pc is) )?(?:follows?|following|(?:right|close|just) behind|(?:go|goes|going|come|comes|coming) (?:with|after)|hard on) (?:her|him|them|you|@pc)(?: \.)?$'
    - '(?:i|ill|@pc) (?:do|does) the same|follows? suit'
  only_likewise:
    - '^(?:(?:@lead|[,.:-]|you|me|i|ill|im|for|from|with|that|it|thats|the|an?|do|does|doing|roll|rolls|one|here|this|is|s|give|will|gonna|need|make|your|applies|to|turn|go|now) )*(?:too|as well|also|likewise|ditto|same(?: (?:deal|thing|again|roll|goes|story|move))?|goes for|means you|includes you|so (?:do|does|am|is|will))(?: (?:@lead|[,.]|you|me|i|for|from|too|as well|here|this|is|to|goes|thanks|im afraid|mate))*$'
    - '^(?:@lead )*(?:one|another)(?: more)? (?:from|for)(?: you)?(?: [,.])*$'

  # The clauses of narration.
  joint: ['[,.?:()-]|and|but|then|so(?! close| near| far| fast)|while|before|until|because|anyway|oh yeah|where(?= NPC)|as(?= (?:the|you|it|she|he|night|dawn|dusk|day|N?PC\d+))|with(?= (?:the|an?) \w+ (?:a |right |close |hot |still |\w+ (?:yards|feet|hops)))']
  unmarked_start: ['(?<=[a-z0-9] )(?<!think )(?<!that )(?<!if )(?<!know )(?<!when )(?<!where )(?:shes|hes|theres|youre)', '(?<=you )@pc (?:you|take|takes|mark|lose|loses)']
  person: ['she|he|shes|hes|her|him|they|theyre|them']
  pronoun: ['she|he|it|shes|hes|its|they|theyre|theyve|the (?:beast|thing|creature|brute|bird|animal)']
  doer: ['(?:(?:@lead|when|there goes|here(?= @pronoun)) )*(?:@names|NPC\d+(?: and NPC\d+)?|@pronoun|you\w*|i|im|ill|we|were|@everyone|her|his|the(?! other| far)|an?(?! (?:long|good|fair|few|couple|stones|dozen|hundred|field|mile|speck|little way|way|hop|yard|foot)\b)|there|theres|some(?:thing|one|body)|some(?! \w+ (?:yards|feet|hops|metres)| way)|this|that|thats|no(?:body|thing))']
  we: ['^(?:@lead )*(?:we|were|weve|lets)']
  we_or_i: ['i|im|ill|we|were']
  something_else: ['^(?:its|it is|it was|it gets) (?:an?|the|@hour|dark|cold|warm|getting dark|raining|time)(?! (?:long|good|few|couple|dozen|hundred))', '@hour_told']
  no_part_of_it: ['@you_do|@hour_told']
  a_part_of_it: ['^(?:the|her|his) (?:\w+ )?(?:jaws|teeth|talons|claws|paws?|beak|mouth|breath|fangs)']
  supposing: ['if|unless|on an? (?:miss|hit|(?:10|ten) plus|(?:7|seven)(?: to)? (?:9|nine))|would|youd(?! (?:\w{3,}e[dn]|thought|left|lost|heard)\b)|itd|might|could(?! you| i)|(?:maybe|perhaps)(?! (?:an? )?(?:\S+ )?(?:feet|foot|yards?|hops?|met(?:re|er)s?|paces))|suppose|imagine|in case|whenever|wish|hope|probably|usually|about to|going to(?! (?:be|need|cost|have|take|give|ask))|(?:it|she|he|they|\w+ \w+) will(?! need| be)|(?:itll|shell|hell|theyll)(?! be| need| have| take)|wants? to(?! (?:be|end|use|spend|sneak|bolt|dig|pay attention|speak plainly|struggle))|tries to|trying to|to make (?:it|him|her|them|the)|so that|in order to|(?:nearly|almost)(?! at| on| upon| dark)']
  reporting: ['(?:NPC\d+|she|he|they) (?:says?|said|reckons?|claims?|swears?|tells? you|told you|warns? you|has heard)(?: that)? (?!QUOTE|yes|no|nothing|[,.:])\S+ \S+']
  elsewhen: ['(?:last|next) (?:week|session|time|year|game|campaign|month)|yesterday|coming tonight|tomorrow|forecast|last night|remember|years ago|used to|the other day|in real life|once upon|every (?:night|morning|day|evening)']
  denial: ['not(?! breathing)|never|no(?! (?:more|longer))|nobody|nothing|cant|cannot|doesnt(?! make it| wake| get up| survive)|dont|didnt(?! make it| survive)|(?<!who )isnt(?! breathing)|arent|wont|hasnt|havent|fails? to|misses']

  # Threats.
  a_habit: ['(?:hunts|prowls|patrols|roams|lives|nests|roosts|haunts|visits|comes)(?: \S+){0,6} (?:in the (?:mornings|evenings)|at (?:night|dusk|dawn)|every|most (?:days|nights|mornings|evenings)|sometimes)|often|always|(?:lives|nests|roosts) (?:in|under|at|by)']
  remains: ['^the (?!air|wind|breeze)\w+(?: \w+)? (?:stinks?|reeks?|smells?) of \w+(?: and \w+)?', '\w+(?: is)? (?:skull|bones|carcass|droppings|scat|pellets?)|\w+ (?:holes?|trap|nest|kennel|poison|feathers?)|(?:dead|stuffed|toy|plastic|stone) \w+']
  only_traces: ['stale|(?:days|weeks|hours) old|long dead']
  whereabouts: ['from|under|behind|beside|past|round|around|near|out of']
  a_landmark: ['(?:under|beneath|behind|beside|past|round|around|by|against|(?:back|side|front|top|shade|wheels?) of) (?:the|an?)(?: (?:old|big|rusty|little))? \w+(?! of)|(?:parked|rusting|abandoned|broken) \w+']
  driving_off: ['(?:scares?|frightens?|drives?|chases?|calls?|sends?|drags?|whistles?|shoos?|spooks?|sees) (?:off |away )?the']
  measure: ['(?P<count>\d+|@number|a|few|couple of|couple|dozen|fifteen|twenty|thirty|forty|fifty|sixty|eighty|hundred)(?: or so| good| short)? (?P<unit>inch(?:es)?|hops?|paces?|steps?|strides?|yards?|met(?:re|er)s?|feet|foot|lengths?|bounds?)(?! (?:closer|nearer|long|tall|high|wide|deep|of|toward|towards|forward|back from)\b)']
  gone:
    - '(?:is|s|has|are|shes|hes|its|theyre|theyve|have|long|and) gone|^gone|gives? (?:it )?up|(?:loses?|lost) (?:all )?(?:interest|the scent|your scent|your trail|the trail)|had enough|for good'
    - '(?:(?!@staying)\w{2,}(?:s|ed|ing)|go|went|gone|fly|flew|flown|ran|run|took|slunk|made) (?:back )?(?:off|away|home|indoors|inside)(?! (?:the|a|an|after|toward\w*|from the|at|your|its|her|his|PC\d+)\b)'
    - '(?:trots|slinks|slides|slips|pads|limps|skulks|lopes|wanders|goes|crawls|flaps|flies) back (?:in|into|inside|indoors)(?! (?:view|sight|range))'
    - '\w+ back (?:in)?to (?:its|her|his) (?:kennel|den|lair|earth|nest|hole|master|owner)'
    - '(?:slips?|melts?|slinks?|fades?) (?:back )?into the (?:woods?|trees|night|dark|darkness|mist|fog|dusk)|tears off|vanish\w*|disappears?|disappeared|leaves(?= (?:you|the|for)\b|$)|departs?|(?:is|shes|hes|its|theyre) (?:off|away)(?= over| into| through| across| down| up|$)|scarpers|skedaddles|legs it|turns tail|out of t?here|bolts$|flees|fled|retreats? (?:in)?to|out of (?:sight|the picture|the scene)|the last of (?:it|her|him|them)|no longer a (?:threat|danger)|no more'
    - '(?:left|leave) (?:the \w+|it|her|him) (?:far )?behind|(?:lost|lose|shaken|shake|outrun) (?:off )?(?:the \w+|it|her|him)|blows? (?:over|itself out)|lifts$|clears$|dies (?:down|away)|passes$|recedes|burns (?:off|out)|moves on'
    - '@driving_off \w+(?: \w+)? (?:off|away|home|in|back)|(?:scares?|drives?|frightens?|chases?|calls?|shoos?) (?:off|away)|(?:is|gets) (?:called|dragged|hauled|whistled) (?:off|away|back|home|in\w*)'
  no_threat: ['(?:isnt|is not|s not|not|no) (?:an? |any )?(?:threat|danger)|harmless']
  routed: ['(?:NPC\d+|@pronoun|the \w+|and) (?:runs|flees|bolts|limps|slinks|scrambles|backs|retreats|turns tail)']
  staying: ['(?:back|draw|pull|fall|drop|hang|edg|shrink|step|look|glanc|turn|stay|keep|sit|stand|wait|hold|gnaw|dig|scratch|bit|tear|rip|chew|bark|show|lead|spring|jump|leap|hop|pace|stride|yard|met|length|bound|inch|field|mile|way|second|moment|minute|whisker|some|she|he|it|thi|wa|i)(?:e?s|\w?ed|\w?ing|res|ers)\b']
  lingering: ['still (?:watching|there|around|about|out there|circling|in sight)|watching|not far|not gone|a little way|(?<!after )a bit|comes? back|sits?|waits?|circles?|keeps?|stops']
  far:
    - 'far(?! (?:too|more|from))|distant|(?<!half the )(?<!closes the )(?<!closed the )(?<!closing the )(?<!covers the )(?<!striking )distance|horizon|way (?:off|over|up|back|out|down|behind)|(?:long|good|fair) way|miles|(?:a|two|three|couple of|few) fields?'
    - 'high (?:above|up|overhead|over|in)|speck|other (?:side|end) of(?! the (?:hedge|wall|door|fence|gate|bush))|across the (?:field|valley|meadow|paddock|river)|skyline'
  near: ['nearby|other side of the (?:hedge|wall|door|fence|gate|bush)|near(?= (?:now|you|again)|$)|half ?way|middle distance|not (?:too |that |very )?far|stones throw|close by']
  close:
    - '(?:right|close|directly|hard) (?:behind|beside|next to|above|over|overhead|in front|there|on|at|by|outside)|(?:is|s|its|shes|hes|very|so|too|dangerously|gets|now) close(?! by)|^(?:\w+ )?close$'
    - '(?:on|at) (?:your|PC\d+ s) (?:heels|tails?|backs?|feet|noses?|throats?)|breathing down|(?:feel|smell) (?:its|her|his) breath|within (?:reach|striking|a pounce|pouncing)|(?:in|inches from) your faces?'
    - '(?:almost|nearly|practically) (?:on|upon)|(?:one|a) (?:pounce|leap|bound|lunge|whisker) (?:away|behind|from)|nose to nose|face to face|(?:straight|right) (?:at|for) (?:you|@pc)|inches|@striking'
  striking: ['on top of (?:you|@pc)|lung(?:es?|ing)|pounc(?:es?|ing)|stooping|springs? (?:at|for|on)|leaps? (?:at|for|on)|snaps? at|snapping at|swipes? at|stoops|strikes|(?:dives?|swoops?) (?:down )?(?:at|on|for)']
  upon: ['(?:is|s|its|shes|hes|are|theyre|lands|falls)(?: now| right)? (?:on|upon) (?:you|@pc)(?! s\b)']
  drawing_off: ['(?:backs?|backing|draws?|pulls?|falls?|falling|drops?|hangs?|edges?|shrinks?|steps?) (?:off|away|back|behind)|retreat\w*|(?:backed|drawn|fallen|pulled) (?:off|back|away)|withdr[ae]w\w*|gives? ground|los(?:es|ing) ground|recoils?|further (?:off|away|back)']
  coming_on: ['closer|(?:turns|doubles) back|half the distance|comes on|coming on|nearer|gain(?:s|ing)|approach\w*|clos(?:es|ing) (?:in|the)|advanc\w+|towards? (?:you|@pc)|your way|this way|after you|gives chase|charges?|bearing down|catching up|here (?:he|she|it|they) comes?']
  sweeping_in: ['(?:rolls|sweeps|blows|closes|comes|sets|moves|creeps|pours|spreads|races) (?:in|down|up|over|across|through)']
  unveiling: ['^(?:its|thats|it is|that is|theres)', '^(?:an?|the) \w+(?: \w+)?$']
  showing:
    - '@sweeping_in|(?:^|(?<=, ))\w+ (?:overhead|ahead|behind)(?= [,.]|$)'
    - 'theres|there is|there are|its (?:an?|the)|appears?|emerges?|(?:shows?|turns?) up|arrives?|enters?|here comes|(?:see|hear|smell|spot|notice|scent|glimpse)|(?:sound|smell|scent|reek|stink|shadow|shape) of'
    - '^(?:an?|two|three|some) .*(?:\w{3,}[^s]s|\w+ing|is|are)'
  faintly: ['faint\w*|on the (?:wind|air|breeze)|somewhere']
  not_here: ['missing|gone|went|was|were|had|did|told|said|left|lost|away|back (?:at|in) the warren|at home|dead|(?:thinks?|hears?|heard|talks?|asks?|knows?|news|word|sign|trace|smells?|stinks?|reeks?|scent) (?:of|about)|will|wont|can(?! see| make out)|should|must']
  subordinating: ['once|after|when|where|who|that|like|\w+ing like']
  abiding: ['(?:N?PC\d+|the \w+|she|he|who)(?: \w+ly)? (?:(?:is|are)(?! (?:\w+ )?(?:\w+ing|there|here|in|on|at|by|behind|under|beside|with|back|among|up|out|asleep|crouched|curled|sat|stood|perched|huddled)\b)|wants|fears|hates|loves|likes|has|owes|believes|thinks|knows)']

  # Holds.
  whom: ['you|@names|her|him']
  a_trap: ['tight|tightens|taut|snares?|wire|noose|nets?|netting|trap|twine|brambles|roof|mud|earth|soil']
  not_quite_held: ['(?:an inch|inches|a whisker|a hair) (?:from|behind|short|away)|thin air|empty air|caught between|(?:stuck|caught|trapped) (?:out )?in the open']
  limb: ['(?:(?:back|hind|front|left|right) )?(?:legs?|neck|throat|scruff|haunch|ears?|foot|paw|back|middle|body|shoulders?|tail|flank|ribs)']
  seizing:
    - '(?:pins?|pinned|pinning|grabs?|grabbed|seizes?|seized|snatch(?:es|ed)?|catch(?:es)?|caught|clamps? (?:down )?on(?:to)?|latch(?:es)? on ?(?:to)?|scoops?|nabs?|snags?|snares?|traps?|grips?|(?:gets|has|got|takes) (?:a )?hold of|(?:has|s|shes|hes|its|ve) got|bur(?:y|ies)|hoists?)(?: up)? (@whom)(?! (?:s|eye|scent|off guard|by surprise|a|an|looking|in (?:its|her|his) sights|cornered|surrounded|up|\w+ing)\b)'
    - '(?:has|gets|got|holds?|takes|lifts?|picks?|scoops?) (@whom) (?:by the|in (?:its|her|his|their) (?:jaws|mouth|teeth|talons|claws|grip|hands?|arms)|pinned|down|fast|up|off the ground|under (?:its|her|his|a|one))'
    - '(?:close|closes|snaps?|clamps?|locks?|tightens?|draws?|pulls?|cinch(?:es)?|sinks?|fastens?|goes|wraps?)(?: (?:shut|tight|down|taut|(?:its|her|his) \w+))* (?:on|round|around|about|into|over) (you|your|@pc)(?: s)?(?: @limb)?(?! (?:heels|position|scent))'
    - '(?:teeth|jaws|talons|claws) (?:\w+ ){1,8}?(your|@pc)(?: s)? @limb'
    - '(?:grabs?|seizes?|catches|snags?|has|gets|got|pins) (your|@pc)(?: s)? @limb'
  being_held:
    - '(you|youre|youve|@names|shes|hes|she|he)(?: (?:s|is|are|get|gets|got|been|now|both|all|well and truly|completely|still|properly|half|end up|ends up))* (?:caught(?! (?:up|out|in the (?:open|rain|light|headlights)|off|sight|a|the|its|her))|pinned|lifted (?:off|clear)|carried off|trapped|snared|grabbed|held(?! (?:up|back))|stuck(?! (?:with|on what|for|behind))|tangled|buried|wedged|netted|snagged|entangled|in (?:its|her|his|the \w+) (?:jaws|mouth|talons|grip|claws))'
  freeing:
    - '(?:lets?|letting) go(?: of (@whom))?|lets? (@whom) (?:go|drop|fall|loose)|(?:drops?|dropped|releases?|released|frees?) (@whom)|(?:spits?|puts?|sets?|flings?|tosses|throws?) (@whom) (?:out|down|aside|clear)|loses (?:its|her|his) (?:grip|hold)'
    - '(youre|you are|you|@names|shes|hes)(?: (?:s|is|are|now))* (?:free|loose|clear|out|released|freed|no longer (?:held|pinned|caught|trapped|stuck))(?! (?:to|of breath))'
    - '^(?:but )?(?:free|loose)(?: at last)?$|(you) (?:\w+ ){1,2}(?:free|loose|clear)|(you) (?:slip|drop|tumble|fall|pop) out|(you) \w+ out from'
  striving: ['tr(?:y|ies|ying)|to get|kicks?|wriggles?|twists?|struggles?|thrash\w*|pulls?|heaves?|squirms?']

  # Panic.
  amount: ['[1-9]|one|two|three|four|five|couple']
  raising: ['takes?|taking|took|marks?|marking|gains?|gaining|adds?|gets?|have|suffers?|picks? up|ticks?|bumps?|raises?|up|plus|rises|increases?|costs?|gives?|earns?|thats|another']
  easing: ['los(?:e|es|ing)|lost|drops?|clears?|removes?|erases?|sheds?|reduces?|lowers?|recovers?|heals?|subtracts?|minus|down(?= (?:by|a|one|two|\d)|$)|off|less|rub|wipe|cross (?:off|out)|knock|untick|unmark|falls?|eases?|get rid of|shake|back$|decreases?|let go of']
  panic:
    - '(?:an?|@amount|another|some|couple of)(?: (?:more|extra|less|whole|points? of|point|ticks? of|box of))* panics?'
    - '(?:@raising|@easing)(?: (?:up|down|off))?(?: (?:your|her|his|their|@pc s|everyones))? panic'
    - '(?:marks?|marking) @amount(?= for that| each| more|$)|(?<=can )(?:all )?(?:take|knock|rub) @amount off'
    - 'panic(?: (?:goes|go|is|ticks|comes|all))? (?:up|down|rises|drops|falls|increases|decreases|plus|minus|all round|for (?:you|@pc|@everyone|@the_rest))'
  more_panic: ['(?:takes?|marks?|gains?|gets?|loses?|drops?|clears?) @amount(?: more| as well| too| each)?$', '^@amount for @company_plain$']
  no_panic: ['resist\w* panic|the panic|panic attack|in a panic|panic (?:to|at|is)(?! up| down)|(?:at|on|to|has|have got|ive got|i have|of|max|maximum|with) @amount panic|how (?:much|many)|into a panic|to (?:bring|get|lower|reduce)|all (?:your|her|his) panic']
  panic_set:
    - '(?:set|put|reset|bring|drop)s? (?:\S+ ){1,2}panic (?:back |down |up )*(?:to|at) (?P<to>zero|@number)|panic (?:goes|drops|resets|rises|is|should be|back)(?: back| down| up| now)* (?:to |at )?(?P<now>zero|nothing|@number)(?= [.,]|$| now)'
    - '(?:(?:should|ought to)(?: \w+)? be|(?:that )?puts (?:you|@pc)|back(?: down)?|starts?|begins?|(?:@pc|@everyone) (?:s|is|are)(?: still| now| only)?|youre(?: all| still| now| only)?) (?:on|at|to|with) (?P<at>zero|no|@number) panic|(?:(?:clears?|loses?|drops?|wipes?|erases?) all(?: of)?|clears?|wipes?|resets?) (?:your|her|his|their|the) panic(?! by)'
  the_panic: ['(?<!resist )panics?']
  set_too: ['(?:@pc|youre)(?: s| is| (?:should|ought to)(?: \w+)? be)? (?:on|at) (zero|@number)(?= too| as well|$)']
  a_cause: ['seeing|watching|hearing|because|when|after|sight of|losing|leaving|about|over']
  each: [each|both|apiece]
  theirs: ['takes|marks|gains|gets|loses|drops|clears|suffers|she|he|her|his|they']

  # Deaths.
  killing: ['kills?|killed|slays?|finishes(?: off)?|devours?|eats|shoots']
  feigning: ['(?:plays?|playing|looks?|seems?|like|as good as|half|nearly|almost|for) dead|pretend\w*']
  dying:
    - '@killing (?:poor |old )?(@anyone|you|her|him)(?! s\b)'
    - '(?:snaps?|breaks?|tears? out|rips? out|crushes) (@anyone|your|her|his)(?: s)? (?:neck|spine|throat|skull)'
    - '(@anyone|she|he|shes|hes|you|youre|^)(?: ?(?:s|is|are|has|was|been|now|quietly|already|stone|lies|lying|found|gets?))* ?(?:dies|die|died|dead(?! (?:tired|set|on|last|ahead|still|quiet|silent|right|wrong|center|centre|meat|to|end|weight|serious|keen))|killed|drowns|perishes|passe[sd] away|bleeds out|(?:stops|stopped|isnt|not) breathing|breathes (?:her|his|your) last|(?:doesnt|didnt|dont) (?:make it(?! (?:to|across|in|out|through|over|far|very|back))|survive|wake up)|never (?:wakes|gets up again))(?! (?:of|from) (?:embarrassment|laughter|shame|boredom)| laughing| inside| down| away)'
    - '(?:thats the end|this is the end|thats it|this is it) (?:of|for) (@anyone|her|him)(?! s\b)'
  lost_for_good: ['^(?:@pc (?:is|s)|shes|hes|she is|he is) (?:gone|no more)$']
  condoling: ['sorry|its over|limp|last breath|stops (?:kicking|moving|struggling)|black rabbit']
  of_a_doe: ['she|shes|her']
  of_a_buck: ['he|hes|him|his']
  gone_too: ['^(?:hes|shes|he is|she is) gone']

  # Hours.
  at_dawn: ['(?:sun|suns)(?: is)? (?:\w+ )?(?:coming up|rising|peeking|creeps up|crests)|(?:sky|skys|east|its)(?: is)? (?:\w+ ){0,2}(?:light|lighter|lightens|lightening|pales?|paling|grey|pink)$|cock crows|daybreak']
  at_day: ['(?:sun|suns)(?: is)? (?:\w+ )?(?:high|overhead|well up)|mid ?morning|broad day\w*|late morning']
  at_dusk: ['(?:sun|suns)(?: is)? (?:\w+ ){0,2}(?:going down|go(?:es)? down|(?:drop|slip|slide)s (?:behind|below)|setting|sets?|sink(?:s|ing)|dip(?:s|ping)|low)|(?:light|lights|daylight)(?: is)? (?:\w+ ){0,2}(?:fading|fade|fades|failing|going|goes|dying)|(?:getting|to get|growing) dark|shadows (?:\w+ )?(?:lengthen\w*|long)']
  at_night: ['(?:sun|suns)(?: is| has)? (?:gone down|gone|down)$|small hours', 'pitch (?:black|dark) (?:by now|out\w*)', 'last of the (?:day ?)?light (?:\w+ )?(?:drains|goes|fades|dies|gone|leaves)']
  hour: ['dawn|daybreak|sunrise|sunup|first light|morning|noon|midday|afternoon|daytime|dusk|sunset|sundown|twilight|evening|nightfall|night|nighttime|midnight|moonrise']
  hour_told:
    - '@at_dawn|@at_day|@at_dusk|@at_night|^@hour(?= (?:in|at|on|over) )|^(?:@lead )*(?:its|it is) (?:an?|the)(?: \w+){1,3} @hour'
    - '(?:its|it is|it gets|it grows|its now|its gone|were at)(?: (?:now|already|nearly|almost|about|full|fully|properly|proper|early|late|well|past|after|the|middle|of|deep|getting|on|towards?|next|that|same|mid|high))* (?:@hour|dark(?! (?:in|down|inside|under|and))|day)(?: now| time)?'
    - '(?:@hour|darkness|dark|day|dawns|nights|mornings)(?: has| is)? (?:falls?|fallen|falling|comes?|coming|breaks?|broken|breaking|arrives?|settles?|draws? in|closes in|sets in|here|rolls around|descends|finds you|creeps)'
    - '(?:later|early|late) (?:that|the same|the next|in the) (?:@hour|day)|^(?:the )?(?:next|following|that) (?:@hour|day)|(?:skip|cut|jump|forward|ahead) to (?:the )?(?:next )?@hour|(?:moon|moons|stars) (?:is |are )?(?:up|out|rises|comes? (?:up|out))'
  hour_given: ['(?:at|by|around|about|towards?|after|before|come|in the|of the|the next|its) (?:@hour|dark$)|^@hour$']
  a_deadline: ['(?:wants?|needs?|expects?|promised?|be|got|have)(?: \S+){0,3} (?:by|before|until|till) (?:the )?@hour']
  in_the_dark: ['inside|indoors|underground|(?:in|down|under) (?:here|there|the)|tunnel|burrow|hole']
  no_hour: ['tonight|getting late|good (?:night|morning|evening)|(?:last|game|all|every|one|each|per|a) night|(?<!middle )(?<!dead )of the (?:night|evening)|for the night|this (?:morning|evening|afternoon)|in here|out(?:side| there) already|isnt it|till|must|have to|need to|hunts?|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day']

  # Places.
  all_of_you: ['@everyone|@a_pair|yourselves|youre (?:now|back)']
  only_you: ['^(?!.*(?:@all_of_you|\bwe\b|\bthey\b))(?:(?:@lead|,) )*you']
  cutting_to: ['(?:cut|cuts|skip|jump|fast forward|move|shift|fade)(?: ahead| forward| over)? to|we (?:pick up|open|start|begin|resume|find you|rejoin you)|(?:next|new) scene|scene (?:is|opens|shifts|moves|change)|pick (?:things|it|the story) up|meanwhile(?= (?:back |down |over )?(?:at|in) )']
  setting_it: ['^back(?= at )', '^(?:@lead )*(?:its|it is)(?: (?!to |till |until |by |before |for )\w+){0,4} @hour(?: now)?']
  a_thing_does: ['^(?:@lead )*(?:the|an?|this|that|there|theres)(?! (?:@count|two|pair|lot|rest|others?|rabbits|group|party|next|following|same|@hour)\b)']
  a_statement: ['is|are|was|looks|lies|stands|would|might']
  passing: ['(?:(?:nearly|almost|half ?way|not far|on (?:your|the) way)(?: \w+)?|pass|passes|passing|past|skirt|avoid|around|see|toward|towards)$']
  beside_a_thing: ['(?:under|beneath|beside|behind|next to) an?(?: \w+){1,3}']
  by_way_of: ['(?:through|along|across|via)$']
  alone: ['alone|on (?:your|her|his|my) own|by (?:your|her|him|my)self']
  going_alone: ['@alone|(?:goes|go|heads?|slips?|wanders?|runs?) off|@the_rest|meanwhile']
  leading_them: ['(?:leads?|takes?|brings?|guides?) (?:you|us|them|the way|the others|@everyone)|follows?|following']
  regrouping: ['regroups?|(?:catch(?:es)?|meets?) up with (?:the others|the rest|you|them|@everyone)|rejoins?|all meet up|reunited?|(?:back|all) together|together again']
  presenting: ['(?:@lead )*(?:this is|that is|thats|its|it is|meet|here comes|enter) NPC\d+(?! s\b)']
  coming_up: ['^NPC\d+ (?:\w+ )?(?:\w+s (?:up|over|out|in|forward)(?= to| of| from|$)|appears|arrives|emerges|(?:meets|greets|joins|finds|stops) (?:you|@pc)|is (?:already |still )?(?:there|here|waiting))']
  seen_there: ['(?:theres|there is|heres|(?:see|find|spot|meet|notice|into|comes|stands|sits|steps|hops|crawls|creeps)|^is) NPC\d+(?! s\b)']
  appearing: ['@presenting|@seen_there|^(?:@lead )*NPC\d+ (?!s )\w+']
  going_off: ['NPC\d+ (?:\w+ )?(?:\w+s (?:off|away|home)(?! (?:by|the|a|her|his))|leaves(?! (?:an?|the \w+ (?:on|at|for)))|is (?:driven|thrown|sent|chased) (?:out|off|away))']
  arriving:
    - '(?:(?:you|youre|youve|yall|@everyone)(?: (?:are|all|now|both|guys|have|eventually|at last|back|safely|out|up|down|over|safe|together|deep))*(?: (?:arrived?|reach(?:ed)?|enter(?:ed)?|get|got|come|make it|made it|make your way|end up|wind up|fetch up|find yourselves|emerge|wake|tumble|pile|spill|head|return|stumble|crowded|huddled|gathered|standing|sitting|crouched|sheltering|holed up|hunkered))?|@cutting_to(?: \w+){0,3}?|^back(?= at )|@setting_it)(?: (?:back|out|up|down|over|safely|together))*(?: (?:in|at|to|into|inside|under|on|onto)|(?<=reach)|(?<=reached)|(?<=enter)|(?<=\bto)|(?= home)) (?P<place>home|(?:the|an?) \w+(?: \w+){0,2})'
  at_a_place: ['(?:in|into|inside|under|onto|to|at|on) (?=(?P<place>(?:the )?\w+(?: \w+){0,2}))\w+']
  the_hour_there: ['@setting_it', '^(?:@lead )*(?:(?:early|late|next|that|the) )*@hour(?= in| at| on|$)']
  losing_the_others: ['(?:you|youve|@pc)(?: s| has| have)? (?:lost|loses?) (?:sight of )?the (?:others|group|rest)', '^(?:well )?away from the (?:others|rest)', '^(?:all )?(?:on (?:her|his|your) own|by (?:her|him|your)self)$']
  staying_behind: ['@pc (?:stays|remains|(?:s|is) (?:staying|stopping)) (?:behind|home|at home|back at|down in|in the (?:burrow|warren))']
  a_part_of: ['(?:\w+ ){0,3}?(?:doors?|gates?|windows?|floor|roof|steps?|edges?|foot|mouth|top|bottom|side|end|middle|heart|entrance|corner|lip|rim|brow|crest|fringes?|outskirts|shelter|safety|shadow|shade|cover|depths|dark|warmth|banks?|shores?|ruins?|remains|trees|branches|boughs|eaves|walls?|reeds|rest|centre|center) (?:of|to)']
  no_place: ['^(?:north|south|east|west|uphill|downhill|upstream|downstream|edge|mouth|top|bottom|side|end|middle|entrance|corner|open|ground|place|spot|way|line|run|check|still|will|well|back|left|right|front|dark|light|safety|others?|rest|rescue|point|part|bit|story|scene|game|table|next|there|here|it|them|him|her|you|sleep|work|bed|business|cover|one|question|subject)$', '(?:far|other|near) (?:side|end)$']
  somebodys: ['^(?:(?:in|on)?to |in )?(?:his|her|its|\w+s(?= burrow| den| hole))']
  with_them: ['you|us|them|@pc|@everyone|the others|the way']
  proposing: ['^(?:@lead )*(?:shall we|why dont we)']
  after_a_place: ['(?:at|by|as|with|where|in|on|now|again|right|around|for|and|that|which|when|after|before|together|safe\w*|\w+ing|you|its|of|to)(?: .*)?$']

  # Mending what was told. The first three are matched in folded words, with no marks.
  sparing:
    - '@names (?:shouldnt|should not|doesnt|does not|dont|didnt|neednt|wouldnt)(?: (?:have|need|to|actually))* (?:takes?|taken|get|got|mark|marked|had)(?: (?:that|the|a|any|last|extra|point of))* (?:panic|that|it|one)'
    - '(?:forget(?: about)?|scratch|scrap|ignore|cancel|never mind|take back|undo)(?: (?:that|the|last))+ panic(?: (?:for|on) @names)?'
    - '^(?:(?:@lead|,) )*(?:not|except|apart from|no panic for)(?: you(?: ,)?)? @names(?= [,.]| though|$)(?! , @pc(?: \.|$))'
  helping_whom: ['(?<!not )(?:help|helps|helping|hinders?|hindering|calming|comforting|was for|is for|its for) @pc']
  not_after_all: ['(?:it|she|he|the \w+) (?:misses|missed|(?:doesnt|didnt|hasnt) (?:get|got|catch|grab|caught))', '(?:isnt|arent|youre not|shes not|hes not) (?:caught|held|pinned)', 'theres no \w+(?: yet)?(?: \.)?$']
  staying_put: ['(?:youre|were|you are|we are|theyre)(?: all)? (?:still (?:in|at)|not there yet)|(?:havent|dont|didnt) (?:left|leave|go|gone|get there|got there)']

  # Asking the bookkeeper.
  on_a_sheet: ['panic|@stat(?= [?.,]| (?:is|at|again|stat|score)|$)|stats?|hold|forward|scars?|sheet|moves?|modifiers?|bonus']
  how_much: ['^(?:(?:@lead|,) )*(?:how (?:much|many)|wheres|whats|whos)']
  for_ideas: ['(?:give me|gimme|i need|i could use|got|have you got|suggest) (?:an?|some|any) (?:ideas?|suggestions?|complications?|twist)(?: for what happens next| here)?(?: [.?])?$', 'what (?:could|should) happen (?:next|now)']
  for_a_recap: ['(?:get|have|give (?:us|me)|do|need|like) an?(?: quick| little)? recap']
  for_the_spotlight: ['who(?:s| has)? (?:hasnt|not) (?:had (?:a (?:go|turn|moment)|much(?: to do)?|anything to do)|acted|done (?:anything|much)|rolled|been)(?= in a| for a| yet| lately| tonight| \?|$)', 'whos? (?:has )?(?:been (?:quiet|waiting)|(?:had|done) (?:the )?least)']
  for_the_questions: ['what (?:can|could|do) (?:i|we|she|he|@pc) (?:get to )?ask|(?:what (?:are|were)|read (?:me|us|out)|remind me(?: of)?|list) (?:the|my) (?:\w+ ){0,2}questions']
  for_a_look: ['^(?:(?:@lead|,|remind me) )*(?:where are we|where we are|whats the scene)(?: (?:right|now|again|exactly))*(?: [.?])?$', 'how (?:far(?: away| off)?|close|near) is (?:the \w+|it|she|he)(?: now| again)? \?$']
  for_a_rabbit: ['(?:give me|gimme|i need|make up|make me|roll up|invent) an? (?:random |new |quick )?(?:npc|rabbit name|name for (?:an?|this|some|the)(?: \w+){0,2} (?:rabbit|doe|buck|npc|kit|guard|sentry))']

  # Big moments.
  chapter_ends:
    - '(?:end|ends|ending|close|closes|closing|finish|finishes|wrap|wraps|conclude|concludes|call|calling|leave|stop|curtain)(?: (?:up|out|off|it|there|here|of|on|for|to|time|things))* (?:the |this |our |that |tonights |a )?(?:first |second |third )?chapter'
    - '(?:chapter|chapters)(?: @number)?(?: is)? (?:over|done|ends|closes|finished|complete|closed)|thats (?:the|our|a|this) chapter|thats chapter @number|bring (?:the|this) chapter to'
  closing_it: ['(?:close|wrap|end|finish) (?:it|things)(?: (?:out|up|off|there|then|now))*(?= [.,]|$)|(?:lets|we can|go ahead and|,|^@lead) close(?= [.,]|$)']
  not_yet: ['before|when|until|after|soon|(?:nearly|almost)(?! \w+(?: \w+)? ,)|book|novel|thesis|reading|read|what|how|happens|yet|once|later|\w+ minutes']
  rewinding:
    - '(?:(?:@lead|[,.]|lets|can we|could we|we|i want to|im gonna|hang on|hold on|hold up|you know what) )*(?:(?:rewind|undo|retcon|(?:back|wind|roll|take|go|step|jump)(?: it| that| things| us| everything)? (?:back|up)|back)(?: it| that| things| everything| all)?(?: back)? (?:to (?:right )?before|since) (?P<before>[^.?]+?))(?: [.?])?'
  having_a_move: ['@pc(?: (?:s|is|will|ll|would|wants?|going|gonna|to|be|,|you|youre|also|now|:|i|ill|id|im|think|advances?|shell|hell|and|for (?:my|her|his) advance))* (?:takes?|taking|having|have|has|gets?|getting|picks?|picking|chooses?|choosing|learns?|learning|grabs?|grabbing|(?:go|goes|going) (?:for|with)|wants?|be|becomes?|like|:|-)(?: (?:an?|the|up))?']
  asking_to_have: ['(?:can|could|may) (?:i|@pc) (?:have|take|get|pick|choose|learn|go (?:for|with))']
  crossing_off: ['(?:cross|strik|scratch)\w*(?: \S+){0,2}? (?:off|out)|(?:gives?|giving) up|for (?:the|my|her|his) scar']
  settling_on: ['^\w+(?: \w+)?(?: ,)? (?:then|instead|it is)(?= [,.]|$)']
  advancing: ['advanc(?:e|es|ing)|new move']
  raising_a_stat: ['(?:raises?|raising|bumps?|bumping|boosts?|increases?|improves?|ups?|advances?|plus (?:one|1)|point)(?: \S+){0,3}? @stat(?! (?:runner|warning))', '(?:puts?|putting|adds?) (?:my|her|his|one|1|it)(?: \S+){0,2}? @stat']
  going_without: ['skip(?:s|ping)?(?= (?:his|hers|her|mine|my|theirs|it|this one|that|the advance)|$| [.,])|pass(?:es|ing)?(?= on| this|$| [.,])|(?:doesnt|dont|wont|isnt|not)(?: going to| gonna)? (?:want|take|taking|need|advance|advancing)(?= one| an? (?:advance|move|new)| it| hers| his| mine| this|$| [.,])|no advance|no(?:thing|ne) for (?:me|@pc)']
  expecting:
    - '(?:is|s|shes|im|am|are|theyre|were|youre|gets?|falls?|now)(?: (?:now|already|heavily|very|also))* (?:pregnant|expecting(?= [.,]|$| kits| a litter| by| \S+ s kits)|in kit|(?:heavy )?with kits|carrying(?: \S+){0,2} kits)'
  a_demand:
    - 'only if|but (?:first|only|not unless|not until|in return|(?:she|he|they|NPC\d+) (?:wants?|needs?|demands?|insists?)|you(?:ll)? (?:have|need) to|youve got to|you must)|on (?:one )?condition|in (?:return|exchange)|provided|(?:as|so) long as'
    - '(?:her|his|their|the|NPC\d+ s) (?:price|demand|condition|terms|catch) (?:is|are|:)|@start(?:she|he|they|NPC\d+) (?:wants?|demands?|asks for|insists?)|^QUOTE(?: [.,])? (?:(?:she|he|NPC\d+) \w+s|says NPC\d+)'
    - '^(?:@lead |, )*(?:shell|hell|theyll|(?:she|he|they|NPC\d+) (?:will|agrees?))(?: \S+){0,8}? if'
  settling_it: ['agreed|accepts?|accepted|deal|nod(?:s|ding)|says (?:yes|no|fine)|refuses?|pays?']
  a_wound: ['scar\w*|wound\w*|torn|tears?|gash\w*|blood\w*|bleed\w*|limp\w*|ear|cost\w*|price']
  an_old_scar: ['(?:keeps?|still|already|had|old|his|her|your|that|no|doesnt \w+)(?: (?:has|an?|the))* scar']
  paying: ['panic|buys?|pays?|spends?|takes?|make it|push\w*']
  bowing_out: ['(?:this is|thats) (?:it|the end|goodbye) (?:of|for) (?:@pc|her|him)|last stand|sacrifices? (?:her|him|my)self']
  comforting: ['(?:lick|groom|nuzzle|comfort|soothe|reassure|calm|snuggle|press|huddle)e?s?(?: (?:up|close|against|to|with))* (?:@pc|her|him|his)(?! own)']
  hinting_bolt: ['(?:lead|draw|lure) (?:it|her|him|the \w+) (?:off|away)']
  hinting_tooth_and_claw: ['i (?:charge|rush|ram|slam|barge|tackle|hurl myself|throw myself|fly|go)(?: straight)?(?: at| into| for)? (?:it|her|him|the \w+)(?= [.,]|$)']
  a_vision: ['(?:like|want|have|get|use|do|try|for) (?:an?|another|my|one of (?:my|her|his)) visions?']
  about_the_words: ['^(?:@lead|thats.*|not|yes|yeah|exactly|thanks|fine|what|hang on|one sec|nice|wow)$', '(?:one|a|single) word (?:each|apiece|from (?:each|every\w+|all))|(?:give me|gimme|i need|say) (?:a|one|your) words?']
  giving_a_word: ['@pc (?:says|gives|picks|(?:s |has )?(?:got|texted)|wants|goes with)|(?:mine|my word|ours|(?:the|our) words) (?:is|are|will be)|mines|(?:i|ill|id) (?:say|pick|add|have|go (?:with|for))|from me|for me|says @pc|how about']
  around_a_word: ['@giving_a_word|@pc|an?|the|obviously|i think|i guess|i suppose|maybe|then|too|says']
  a_trigger: ['^(?:@lead |, )*when(?:ever)? (?:you|a rabbit)']
  a_reaction: ['^(?:@lead |[,.] )*(?:oh|o+h+|aw+|no+|wow|whoa|omg|ha(?:ha)*|lol|ugh|yay|yikes|oof|damn|god|jeez|rip|thats so|that was|i cant|im (?:not )?(?:gonna |going to )?cry\w*|poor|sorry|hang on|hold on|wait|one sec)(?= [,.]|$| my| no| god| man| that| @anyone| sad| brutal)']
  undecided: ['torn|between|maybe|might|or|if|not sure|thinking']
  first_coming: ['came|come|comes|appeared|arrived|(?:showed|turned) up|started|began']
  spending_hold: ['(?:spend|spends|spending|use|uses|using|burn|burns|burning|cash in|cashes in|cashing in)(?: \S+){0,4}? holds?(?! (?:on|of|up|still))']
  asking_for_hold: ['spend (?:one|it|another|the other|my last)|(?:first|second|last|other|next|a) question|hold(?: left)? , (?:can|could) i ask']
  heir: ['(?:give|gives|giving|teach|teaches|to|on|for|so|so that|let|buy|get) @pc']
  nobody_else: ['(?:nobody|no one) else|thats (?:it|all)|only']
  sparing_them: ['spares?|spared|survives?|lives|safe|keep|not|isnt|dont']
  time_takes: ['lose|lost|takes?|took|gone|die|pass|passes|NPC\d+ and NPC\d+']
  retiring: ['retir(?:e|es|ed|ing)']
  retire: ['retire\w*|legacy|death|dying|dead|bequeath\w*']

  # One word for what the last line was.
  retaking: ['(?:(?:no|nope|sorry|oops|,|that was|thats|it was|make that|only|an?) )*(?P<word>[a-z]+(?: [a-z]+){0,3}?)(?: that| it)?(?: \.)?']
  as_chatter: ['chatter|chat|chatting|table talk|ignore|ooc|out of character|banter']
  as_note: ['note|prep']
  as_move: ['move']
  as_scene: ['scene|narration']
  as_dice: ['dice']
  to_a_pronoun: ['(?:tell|ask|beg|urge|persuade|convince|warn|promise|offer|assure|remind|threaten)s? (?:her|him)(?! (?:own |old )?(?:@doe_relative|@buck_relative|mate|friend|captain))|(?:plead|reason|argue|bargain|talk|speak|say|explain|appeal)s? (?:with|to) (?:her|him)']
  opens_with_her: ['^(?:(?:@lead|,) )*(?:she|he|it|shes|hes)']
  he_does: ['^(?:@lead )*(?:he|hes)']
  she_does: ['^(?:@lead )*(?:she|shes)']
  tells_of_her: ['@opens_with_her|and (?:she|he|shes|hes)']
  opens_with_a_name: ['^(?:(?:@lead|,) )*@pc (?:s|is) \w+ing']
  anothers_words: ['(?:^|(?<=[.,] ))(?:NPC\d+|the \w+(?: \w+)?) (?:\w+s|is)', 'says (?:NPC\d+|the)']
  no_struggle:
    - '(?:@pc(?: s| is| are)|youre|you are)(?: (?:now|finally|all|both))* (?:free|loose|clear)'
    - '(?:dont|doesnt|wont|will not|do not|does not|stops?|no more|without|cease to)(?: even| try to)? (?:fight|struggl|resist|kick)\w*'
  seeking_consent: ['(?:you sure|you certain|really want|is that (?:okay|ok|all right|alright|what you want)|you (?:okay|ok|happy) with)[^.]*\?']
  given_by_a_move: ['advice|following|warning|heeding|answer|acting on|greyfur']
  using_forward: ['forward|acting on']
  giving_forward: ['(?:takes?|gets?|have|has|gives? \S+|(?:s|is|youre|are) (?:at|on)|thats|^)(?: an?)? ?(?P<sign>plus|minus) (?P<amount>@number) (?:forward|(?:on|to|for) (?:your|his|her|their|the) next (?:roll|move))']
  giving_a_bonus: ['(?:takes?|gets?|have|add|give (?:you|yourself|@pc)|(?:s|is|youre|thats|its) (?:at|on)|thats)(?: an?)?(?: extra)? (?P<sign>plus|minus) (?P<amount>[1-3]|one|two|three)(?= (?:on|to|for|there|here|because)|$)']
  a_players_deed: ['@i_do(?! (?:need|think|mean))', '^(?:(?:@lead|,) )*(?:we|@names) (?![,:?]|you)\w+', '(?<=[.,] )@names (?![,:?]|you)\w+']
  wishing: ['(?:want|wants|need|like|love|kill|ready) to|wanna|wish|could (?:do with|use)|cant wait']
  to_relax: ['relax(?= [.,?]| now| here| too| for a (?:bit|while)|$)']
  only_revising: ['(?:change|tweak|amend|update|revise) (?:that|this|it)']
  a_retort: ['^(?:no|yes|oh)(?: ,)? (?:you|i|she|he|it|we|they) \w+(?: \.)?$']
  having_rested: ['rested|slept|recovered|had an? (?:\w+ )*(?:rest|sleep)']
  advising: ['(?:you|@pc) (?:should|could|ought to|need to|might want to|have to)|why dont you']
  urging_somebody: ['^(?:@lead )*@pc (?:, )?(?:tell|show|do|give) (?:them|us|him|her)']
  putting_it_to_them: ['(?:do|would|did) you (?:want|like|mean|rather)[^.]* \?$']
  preferring: ['rather|prefers?|takes?|picks?|chooses?|wants?']
  weighing_it: ['if|unless|would|youd|itd|might|could']
  elsewhere: ['meanwhile|elsewhere']
  looking_back: ['happened|last|remind|remember\w*|recap|so far|previously|did|was|were|had|ago|story|open|owe|promised?|catch (?:me|us) up|who(?:s| is)']
  fetching_it: ['(?:get|grab|fetch|answer|open|bring|pay|let) (?:it|them|that|him|her|one|some)']
  wondering: ['(?:could|should|would|might) (?:i|we)[^.]* \?$']
  rabbitish: ['groom\w*|graz\w+|nibbl\w+|clover|grass|paws?|fur|whiskers?|ears|panic|the others|huddl\w+|flop\w*|hedge\w*|brambles?']

# Words for the record. These are matched in the line as it was typed, in any case.
writing:
  strong: ['(?:(?:on|with|for|if you (?:roll|get)) (?:an? )?)?(?:(?:10|ten) ?(?:\+|plus|or (?:more|better|higher|above|over)|and (?:up|above|over))|(?:strong|full) (?:hit|success))|on (?:an? )?(?:10|ten)\b']
  weak: ['(?:(?:on|with|for|if you (?:roll|get)) (?:an? )?)?(?:(?:7|seven) ?(?:-|to|through) ?(?:9|nine)|(?:weak|partial|mixed) (?:hit|success))']
  miss: ['(?:on|with|for) (?:an? )?(?:miss|fail(?:ure)?|(?:6|six) ?(?:-|minus|or (?:less|under|lower|below))?)(?!\w)|if you (?:miss|fail)\b|(?:an? )?miss(?: means|:|,| =| -)|(?<=[.;,] )(?:an? )?miss\b|^miss\b|(?:6|six) ?(?:-|minus|or (?:less|under|lower|below))']
  an_epitaph: ['^.*?\b(?:remember(?:ed|s)?(?: (?:him|her|them|[A-Z]\w+))?(?: always| forever)?(?: as\b|:|(?= for\b))|epitaph(?: is| will be| reads|:)|(?:goes|go|going) down (?:in \w+ )?as\b|(?:will|they.ll|we.ll) say(?: that)?)[ :,]*']
  wanting_to: ['(?P<player>[a-z]+)(?: (?:says|reckons|thinks) s?he(?=''| \w+s\b)|(?=(?: wants to|(?: is|''s) go(?:ing to|nna)|(?: would|''d) like to) (?!play|take|be\b|pick|get\b|the\b)))']
  casting:
    - '(?P<player>[a-z]+)(?:(?:''s| is| will be)? play(?:s|ing)|(?::| here,) (?:i''m playing|i''ll play|(?:i''ll|i''m (?:going to|gonna)) (?:be(?= (?-i:[A-Z]))|play)|i play|mine''s|mine is|my rabbit is)|(?P<loosely>(?: has|''s got)(?= an? [\w ,-]{0,40}(?:doe|buck) (?:called|named) )|(?: is| has|''s got)(?= (?-i:[A-Z])\w+, (?:(?:s?he|who)(?:''s| is) )?an? ))) '
  only_casting: ['(?P<player>[a-z]+)(?:(?:''s| is| will be)? play(?:s|ing)(?: as)?| as) (?P<rabbit>(?-i:[A-Z])\w+)(?=[.;]|$| and|, (?:and )?(?-i:[A-Z]))']
  describing_a_rabbit: ['(?:(?:and|so|okay|ok|right),? )*(?P<name>\w+)(?:''s| is|:|,) (?P<rest>.*\b(?:doe|buck|strong|swift|steady|shrewd)\b.*)']
  the_usual: ['usual|standard|default|keep|that''?s (?:it|all)']
  its_stat: ['(?<=\w)(?:[,.;]| and| which| with| using| plus| \+) ?(?:(?:and|it|it''s|it''ll|should|will|would|can|be|i think|let''s|say|make|you|we|rolls?|rolled|uses?|using|adds?|with|on|plus|a|an|the|stat|is|off|goes|\+) ?)*(?:strong|swift|steady|shrewd|no stat)(?: roll| move)?[.!]?$']
