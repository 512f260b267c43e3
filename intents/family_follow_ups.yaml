# What may follow a family question. These are regular expressions, which ignore case, and must match all that is left
# once the opening words ("okay, and") are gone. The last part of family_questions.yaml reads the other fragments.

patterns:
  turning: |-
    (?:(?:what|how) (?:about )?)?if it(?:'s| is| was| were)
    |(?:what|how|wat|wot) ?a?bout(?: for)?|wb|wbu|(?:the )?same(?: thing| question| again)? (?:for|with|about|but for)|same|ditto(?: for)?|likewise(?: for)?
    |(?:now )?(?:do|try)(?= \w+$)|who (?:is|was|are|were)(?= \w+'s$)|as for|or|what of|(?:that|those) of(?= \w+(?: and \w+)?$)|no,? i meant?|i meant?|no
  trailing: then|now|too|as well|also|again|though|instead|by comparison|for that matter|while (?:we're|you're) at it
  count: |-
    how many(?: thats| that's| (?:is|are|was|were|r|does|would|do) (?:that|those|they|there|it|this|these)(?: make| come to| be)?| of (?:them|those|these)(?: are there)?| have we got)?(?: (?:in (?:all|total)|altogether|total|exactly))?
    |(?:that(?:'s| is| makes)|thats|which (?:is|makes)|making) how many(?: in (?:all|total)| altogether)?|count(?: them| those|'? ?em)?(?: up)?(?: for me)?
    |(?:what(?:'s| is)? |give me |just )?(?:the |a )?(?:total|count|number|headcount|tally)(?: of (?:them|those))?|what does that (?:come|add up) to
  count_of: |-
    how many (?!litters|generations)(?P<what>[\w -]+?) (?:is|are|was|does|r) (?:that|this|those)(?: make)?(?P<all> (?:in (?:all|total)|altogether|total|overall))?
  names: |-
    (?:(?:can|could|would|will) you )?(?:list|name|show(?: me)?|give me|tell me|read(?: out| me)?|spell out|run through|let's (?:see|have|hear)) (?:them|those|these|'?em|who(?: they are)?|which(?: ones)?|(?:me )?(?:the|their|her|his) (?:names?|list))(?: all| out| for me)*
    |who(?: exactly| (?:is|are|was|were|r) (?:they|that|those|it|these|he|she))?|who's that|which(?: ones?)?(?: exactly| (?:are|were|r) (?:they|those))?|namely|such as|like who|list
    |(?:the |their |her |his )?names?|what(?: are| were| r| is| was|'s|s) (?:they|she|he|it) (?:called|named)|what(?: are| were| r| is| was|'s|s) (?:their|her|his|the) names?|called what|what(?:'s|s| is) the (?:kid|kit|baby)(?:'s name| called)
  why: |-
    why(?: (?:is|was|would) (?:that|it)(?: be)?(?: so)?|'s that| so| not| exactly| do you say (?:so|that))?|y|how come|how so|how(?:'s| is) that(?: (?:possible|so|work))?|hows that
    |how (?:does|did|can|could) that (?:work|be|happen|come about)(?: out)?|how do you (?:know|figure|mean|work that out|make that out|get that)(?: that)?|(?:can you )?explain(?: that| it| why| how)?(?: to me)?
    |(?:through|via|by way of|because of) (?:who|whom|which (?:rabbits?|ancestors?|side|line|parents?))|who through|(?:on )?(?:which|what|whose) side|what(?:'s| is) the (?:link|connection|path|reason)
    |show (?:me )?(?:how|why|the (?:link|path|line|working)|your work(?:ing)?)|walk me through (?:it|that)|where does that come from|(?:who|what) (?:links|connects) them|says who|are you sure|you sure
  how: |-
    how(?: exactly| closely| close| distantly)?|in what way|by (?:blood|marriage|mating)|(?:related|connected) how|what (?:relation|kind|sort|degree)(?: exactly)?|as what|full or half|half or full|(?:first|second)(?: or (?:first|second))? cousins(?: or (?:first|second))?
  death: |-
    (?:how|of what|from what|by (?:what|whom|who)|who by|what of|what happened|who did (?:it|that)|what did it|cause(?: of death)?|killed by (?:what|who|whom))(?: exactly)?
  when: |-
    when(?: exactly| was (?:that|it|this)| did (?:that|it) happen)?|in (?:what|which) (?:chapter|year|season)
  reversed: |-
    (?:the )?other way(?: a?round)?|vice versa|(?:in |the )?reverse|conversely|backwards
  others: |-
    (?:which|who)(?: ones?| of them)? (?:is|are|was|were|has|have|did|does|do)(?:n'?t| not)|(?:who (?:are|were) )?the (?:rest|others?|other ones?|remainder)(?: of them)?
  more: |-
    (?:is there |are there )?(?:any(?:one|body) else|any (?:others|more)|who else|no one else|nobody else)|is that (?:all|it|everyone|everybody)(?: of them)?|that's (?:all|it)
  partner: (?:with|by|to) (?:who|whom|which (?:buck|doe|mate)s?)|who (?:with|by|to)
  # Narrowing the last answer. `what` is something that a rabbit can be.
  only: |-
    (?:(?:show|list|give|name|tell)(?: me)? |i (?:want|need|meant) )?(?:just|only|purely) (?P<what>.+?)(?: only)?
    |(?:(?:give|show|tell) (?:me|us)|name(?: me)?) (?P<what_4>the (?:boys|girls|bucks|does|males|females|sons|daughters|ones (?:that|who) .+))
    |(?P<what_2>.+?),? (?:only|alone)|(?:narrow|filter|limit|restrict|cut) (?:it|that|them|those)(?: down)? to (?P<what_3>.+)
  without: |-
    (?:(?:(?:are|were|is|was) there )?(?:any others?|any(?:one|body)(?: else)?|who else),? )?(?:without|minus|excluding|exclude|except(?: for)?|not counting|not including|leav(?:e|ing) out|skip(?:ping)?|drop|ignor(?:e|ing)|apart from|other than|besides|not) (?P<what>.+)
  among: |-
    (?:(?:of|among|out of) (?:them|those|these),? )(?P<asks>(?:which|who|how many)(?: ones?)?) (?P<rest>.+)
    |(?P<asks_2>which(?: ones?)?|how many(?: ones)?) (?P<rest_2>(?:is|are|r|was|were|has|have|had|died|survived?|lived?|still|got|did|do not|don't)\b(?! (?:there|we|i)\b).*)
    |(?P<asks_3>who)(?P<rest_3>(?:'s|s| is| was) (?:the )?(?:oldest|eldest|youngest|older|younger))
  any: |-
    (?:(?:are|is|were|was|r|have|has|did|do) (?:there )?)?(?:any|either)(?: one)?(?: of (?:them|those|these|'?em))? (?P<what>.+?)(?: among (?:them|those))?
  how_many: |-
    how many(?: of (?:them|those|these))? (?P<what>[\w-]+(?: ones)?)(?: (?:among|of|in) (?:them|those|that))?
  instead: (?P<new>.+?),? (?:instead of|rather than|in place of|not) (?P<old>.+)|(?:swap|replace|change) (?P<old_2>.+?) (?:for|with|to) (?P<new_2>.+)
  preposition: (?:that )?(?P<word>to|with|for|of|from|by|than|on|x|vs|against|(?:related|compared|relative) to) (?P<rest>.+)
  degree: |-
    (?:by )?how (?:much|badly|bad|inbred)(?: exactly)?|to what degree|what(?:'s| is) the (?:figure|number|coefficient|percentage)
  rest_of_litter: |-
    who else (?:is|was) in (?:it|that(?: one| litter)?|the (?:same )?litter)
  whose: |-
    whose(?: (?:is|was) s?he)?
  left_over: |-
    how many (?:does|did) that leave(?: us)?(?: alive)?
  was_it: (?:was|is) (?:it|that) (?P<what>.+)
  how_many_had: |-
    how many (?P<verb>did|does|do|has|have) (?!(?:do |have |did )?(?:we|i)\b)(?P<who>WHO) (?P<have>have|had|got)(?: together| altogether| in (?:all|total))?
  place_in_list: the (?P<which>former|latter|(?:first|second|third|last) one)
  side: |-
    (?:(?:which|who)(?: ones?| of (?:them|those|these))?(?: is| are| was| were|'s) |just |only |the ones |those )*(?:on|from) \w+ (\w+)'s side(?: only)?
  other_side: |-
    (?:on )?(?:her|his|the|their) (?P<parent>m[ou]m|mother|mama|dad|father|daddy)'s(?: side)?
  opposite_side: (?:on )?(?:her|his|the|their) other side
  remaining: |-
    (?:which(?: ones?| of them)?|who) (?:is|are|was|were|r|has|have|did|does|do)(?P<not>n'?t| not)?
  elided: |-
    (?:is|was|does|did|has|do|are) (?P<who>\S+?(?: \S+?)??)(?: (?:have|got)(?: any| one)?)?
  # A relation with no owner is that of the rabbit in mind.
  ownerless: |-
    (?P<what_2>.+?),? (?P<asks_2>in total|total|altogether|count)|(?P<asks>how many|who(?: is| are| was| were| r|'s|s)(?= the )|(?:(?:is|are|were) there |got )?any) (?:the )?(?P<what>.+)
  nth: |-
    (?:who(?: is| was| were| are|'s| came)(?: in)? )?(?:in )?(?:the|his|her|their) (?P<nth>first|second|third|fourth|last|latest)(?: one| litter)?
  ones: |-
    (?:(?:the|both) (?:two |three |four )(?=\w+s$)|both (?=\w+s$)|the |those |all the )?(?:(?:ones?|rabbits?|those) (?:(?:who|that|which) )?)?(?P<what>.+?)(?: ones?| rabbits?)?(?: (?:among|amongst|of|out of) (?:them|those|these))?

# Nouns that say only what a rabbit is.
sorts: {survivor: alive, death: dead, casualty: dead, casualtie: dead, fatalitie: dead, adult: grown, orphan: orphaned}

# In "just the sons", these say no more than which sex.
sexes:
  female: daughters? sisters? aunts? aunties nieces? grand-?daughters? grand-?mothers? grandmas? grannies mothers? mums? moms? does? girls? females? ladies
  male: sons? brothers? uncles? nephews? grand-?sons? grand-?fathers? grandpas? grand?dads? fathers? dads? bucks? boys? males? lads
