# The gist of a question that the grammar cannot account for word by word. Each word becomes one letter:
#
#   N  a rabbit, or "he" or "she"     S  a rabbit's, or "his" or "her"     T  "they"     K  a word for kin
#   the letter of its class below     ?  any other word; an idle word is left out
#
# The first form whose pattern matches all of the letters gives the question, which the reply then shows.

classes:
  w: who whom whos
  h: what whats how hows where
  y: is are was were r am isn't aren't wasn't does do did has have had any 's
  c: many number count total tally headcount
  i: inbred inbreeding coi consanguinity
  r: related relation relationship relative kin kinsmen kinfolk kinship blood connected connection linked link tie ties
  t: to between
  o: of for
  x: killed kill kills murdered murder slew slain slay killer slayer murderer
  b: by
  d: dead died die deceased deaths passed perished departed fallen
  l: alive living lives live survive survived surviving breathing
  f: girls girl does females female
  m: boys boy bucks males male
  a: anyone anybody everyone everybody everything rabbits bunnies buns names ones those
  s: list show name give tell speak read need want
  # These change what is asked, so no form passes over them.
  "!": >
    not n't never no none nobody without except besides only most least more fewer fewest than oldest youngest eldest older
    younger first second third last latest before after when why whose same share shared common both either neither other
    others rest full litter chapter side each if or with

idle: >
  a an the and so then now well okay ok um uh like just really actually exactly please pls all altogether overall in at on
  up out there here that this these it i we you me us my our your 've 're 'd 'll be been being get got gotten would could can
  will might should ever even yet still again anyway though right yeah yes currently point far whole entire complete
  record records recorded tree books file warren tale story game campaign notes know talking about say remind check status end make
  makes call called stand stands as real true actual biological birth own sum one which together ours

forms:
  - ['[^NSKT]*N[^NSKT]*N[^NS]*i[^NS]*|[^NS]*i[^NS]*N[^NSKT]*[NS][^NS]*', 'how inbred would the kits of {0} and {1} be']
  - ['[^NSKT!]*(?:i[^NSKT!]*N|N[^NSKT!]*i)[^NSKT!]*', 'how inbred is {0}']
  - ['\??h[hyrt?]{0,4}N[yr?]{0,3}tN[r?]?|Ny?h[yr]*tN|NtN|NySh|NSh', 'what is {0} to {1}']
  - ['\??h[hyt?]{0,3}r[yrt?]{0,3}N[yr?]?N[y?]{0,2}|\??h[y?]{0,2}NN[y?]{0,2}r[rb?]{0,2}|NNh[yT]*r', 'how are {0} and {1} related']
  - ['y[y?]?(?:r+[to]?NN|N[yb]*r+[tb]?N|NN[yb]*r)[rb]*|NN(?:yT?)?r[rb]*', 'is {0} related to {1}']
  - ['y?Ny?h?SK|y?Ny?K[ot]N', 'is {0} the {kin} of {1}']
  - ['[sy]*w[wy]*xN|[sy]*w[wy]*Ny?xb|Ny?xbw?|bw[y]*Nx|[swy]*Sx', 'who killed {0}']
  - ['[sy]*w[wy]*Nx', 'who did {0} kill']
  - ['h?cx[oy]*N|xco?N|hca?y*Ny*x', 'how many rabbits did {0} kill']
  - ['o?y*Ny*l|lN', 'is {0} alive']
  - ['o?y*Ny*[dx]', 'is {0} dead']
  - ['h?c+o?Ky*o?N[yc]*|Kc+o?N|hcy*Ny*K|N[y]*hcKc?|SKh?c+', 'how many {kin} does {0} have']
  - ['h?c+o?Ky*T[yc]*', 'how many {kin} do they have']
  - ['h?c+o?lKy*N[yc]*|h?c+o?Ky*Ny*l', 'how many living {kin} does {0} have']
  - ['[swhy]*a?o?(?:SK|Ko?t?N)[wyh]*|[sh]*Ky*Ny*', 'who are the {kin} of {0}']
  - ['[swhy]*a?o?(?:SlK|lKoN|SKw?y*l)', 'who are the living {kin} of {0}']
  - ['[swhy]*SKK', 'who are the {kin2} of the {kin} of {0}']
  - ['[hsy]*c[caoy]*l[ca]*|l[ay]*c+', how many rabbits are alive]
  - ['[hsy]*c[caoy]*d[ca]*|d[ay]*c+', how many rabbits have died]
  - ['[hsy]*c[coy]*a[acy]*', how many rabbits are there]
  - ['(?:[hsy]*c[caoy]*lf|lfc)[ca]*', how many living does are there]
  - ['(?:[hsy]*c[caoy]*lm|lmc)[ca]*', how many living bucks are there]
  - ['[hsy]*c[caoy]*f[cay]*', how many does are there]
  - ['[hsy]*c[caoy]*m[cay]*', how many bucks are there]
  - ['Ny?xw', 'who did {0} kill']
  - ['[swhy]+[aowys]*d[a]*|a[wy]*d|da?s', who is dead]
  - ['[swhy]+[aowys]*l[a]*|a[wy]*l|la?s', who is alive]
