# Every list of plain words, once. A phrasing in any other file uses one as `$name`.
lists:
  exposed: [road, lane, field, lawn, yard, farmyard, pasture, meadow, clearing, tarmac, tracks, highway, ice, ground]
  hole: [hole, burrow, tunnel, scrape, den, hollow, run, chamber, shelter]
  earth: [earth, dirt, soil, ground, clay, bank, sand, mud]
  trap: [snare, wire, jaws, grip, grasp, net, talons, hands, trap, noose]

# Words that count as one, beyond what inflection gives.
same_stem:
  my: [his, their, our, your]
  myself: [himself, herself, themselves, ourselves, yourself, yourselves]
  bite: [bit]
  leave: [left]
  is: [was]
  are: [were]

pronouns: [i, me, my, myself, we, us, you, she, her, he, him, it, its, they, them, this, that, these, those]
# Before a name, and no part of it.
asking: [what, whats, whatever, who, whos, whom, whose, whoever, why, where, wheres, wherever, whereabouts, when, whens, which]
titles: [old, young, little, big, great, poor, mr, mrs, miss, master]
hesitations: [um, umm, uh, uhh, er, erm, hmm]
being: [am, is, are, be, been, being]
joiners: [and, then, but, while, so, because, before, after, until, if, when, unless, whilst, although, though]
determiners: [the, a, an, some, that, this, those, these, its, my, his, their, our, your, another, of, any, no, every]
# Words that may stand before a subject.
lead_ins: [ok, okay, um, uh, er, well, yeah, yes, right, alright, now, just, like, oh, fine, instead, meanwhile, can,
           could, may, actually, suddenly, finally, first, next, also, please, both, hey]
# Before a verb, these mean that it is not being done now.
negations: [not, never, nor, without, hardly, than, dont, doesnt, didnt, wont, cant, cannot, isnt, wasnt, arent]
refusals: [nobody, neither, refuse, refuses, refused, stop, stops, stopped]
unreal: [should, would, might, wish, wishes, wished, remember, remembers, remembered, recall, recalls, consider,
         considers, wonder, wonders, almost, nearly, how, why, what, whether, does, did, used, about, maybe, hate]
conditions: [if, unless, suppose, whenever]
other_times: [tomorrow, yesterday, later, someday, earlier, ago, usually, always, eventually]

# "I use Seer" calls a move by name; "I take Seer" is an Advance.
calling: [use, invoke, trigger, activate, roll, play, do, make, try, call, spend]
claiming: [take, pick, choose, learn, claim, gain]
# What can follow a plain move without changing it: "I run again".
afterthoughts: [again, now, too, first, instead, anyway, once, more, then, quickly]
# Names that are verbs as they stand: "I Pay Attention".
verb_names: [resist-panic, pay-attention, speak-plainly, bolt, sneak, help, hinder, relax, struggle, compete, dig,
             birth-a-litter, innovate, retire]
# What a rabbit does when something holds it.
thrashing: [thrash, kick, twist, squirm, wriggle, writhe, flail, buck, strain, pull, tug, yank, wrench, heave, jerk,
            fight, escape, free, loose, scrabble, bite, scratch, rake]
# Verbs that are never a paraphrase of an innovated move.
everyday: [sit, lie, wait, stay, stand, hop, walk, wander, follow, eat, nibble, gnaw, drink, look, see, hear, smell, feel,
           think, know, like, love, hate, say, talk, tell, ask, call, is, are, am, have, need, hope]
# A stat said alone, as in "Nettle helps him. Steady", names the roll's stat and is no deed.
stats: [strong, swift, steady, shrewd]
# Words that add nothing to an answer.
filler: [a, an, the, i, ill, id, im, me, my, we, well, hell, shell, he, she, his, her, it, its, is, be, to, of, and, or, then, ok,
  okay, fine, um, uh, er, hmm, oh, ugh, please, pls, plz, duh, lol, umm, ummm, thx, ta, just, take, takes, taking, pick, picks, choose, chooses, go, goes, going,
  gonna, with, for, option, options, number, choice, answer, lets, say, says, will, would, like, want, wants, guess, suppose, think,
  reckon, prefer, rather, probably, definitely, obviously, actually, instead, that, this, one, ones, so, sure, make, do,
  have, "off", cross, out, "on", in, you, your, by, are, was, am, again, thanks, totally, completely, utterly, absolutely,
  too, pretty, bit, very, way, use, using, through, cost]
auxiliaries: [am, is, are, was, were, do, does, did, have, has, had, can, could, will, would, shall, should, may, might, must,
  isnt, arent, wasnt, werent, dont, doesnt, didnt, havent, hasnt, cant, couldnt, wont, wouldnt, shouldnt]
# Verbs that open an order.
biddings: [admit, answer, describe, explain, prove, shout, swap, yell,
  act, ask, back, be, bite, block, breathe, bring, call, calm, carry, catch, chase, check, cheer, chew, climb, close,
  come, count, cover, crawl, creep, cross, dance, dig, distract, do, drag, draw, drink, drop, duck, eat, feed, feel, fetch, fight,
  find, finish, fly, follow, forget, freeze, gather, get, give, go, grab, guard, guess, hang, have, head, help, hide, hold, hop,
  hurry, hush, join, jump, keep, kick, lead, lean, leave, lend, let, lie, lift, listen, look, make, meet, mind, move, open, pass,
  pick, play, pretend, pull, push, put, quit, remember, rest, roll, run, save, say, scatter, scout, search, see, send, share,
  shh, show, shut, sing, sit, sleep, slow, smell, sneak, sniff, spare, speak, spread, stamp, stand, start, stay, step, stick, stop,
  swim, take, talk, tell, think, throw, trust, try, turn, use, wait, wake, walk, warn, wash, watch]
