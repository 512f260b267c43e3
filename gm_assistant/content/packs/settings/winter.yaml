settings:
  - name: deep winter
    about: A hill farm under snow, where every meal is a journey and every step is written down.
    tags: [winter, farm]
    places:
      - name: the deep burrows
        tags: [under, home]
        also: [warren, burrow, burrows]
        looks:
          - Everyone sleeps in one heap now, and takes turns at the outside.
          - Frost furs the entrance. Further down it smells of hunger and warm fur.
          - The doors are stopped with snow, all but one.
        refuge: the lowest chamber
        has: [roots, bedding, tunnel, hole, rabbit, shelter]
        leads: [the white field, the drifted hedge, the fir plantation]
      - name: the white field
        tags: [open]
        also: [field, pasture]
        looks:
          - No grass, no path, no edge. Only white, and you on it.
          - The crust holds a rabbit, just. It would not hold a hurry.
          - Loose snow snakes across the ground at ankle height.
        refuge: the lee of a buried harrow
        has: [snow, drift, track, wind]
        leads: [the sheepfold, the frozen beck]
      - name: the drifted hedge
        tags: [cover, hedge]
        also: [hedge, hedgerow]
        looks:
          - The snow has roofed the hedge. Inside is a long blue room.
          - Thrushes have had the last of the haws.
          - Every stem is gnawed white as high as a rabbit can stretch.
        refuge: the blackthorn roots
        has: [snow, hedge, thorn, bark, roots, drift]
        leads: [the gritted road, the turnip clamp]
      - name: the fir plantation
        tags: [cover, trees]
        also: [plantation, firs, wood, woods, forest]
        looks:
          - Black trunks in rows. Now and then a branch lets go its load.
          - Bare needles underfoot, the first ground you have felt in days.
          - It is warmer here, and there is nothing whatever to eat.
        refuge: the heap of cut branches
        has: [fir, needle, cone, branch, snow]
        leads: [the fallen ash, the keeper's cottage]
      - name: the sheepfold
        tags: [cover, people]
        also: [fold]
        looks:
          - Stone walls, and forty ewes steaming in the corner.
          - Wisps of hay lie trodden in the slush.
          - Wool flutters on the wire like a second snow.
        refuge: the hole at the foot of the wall
        has: [sheep, wall, hay, wool, gate, snow, food]
        leads: [the stone byre, the bare tops]
      - name: the frozen beck
        tags: [open, water]
        also: [beck, stream, river, ice]
        looks:
          - Grey ice, with black water sliding under it.
          - The stream has gone quiet for the first time in living memory.
          - Each reed wears a collar of glass.
        refuge: the undercut bank
        has: [ice, reed, bank, stone, snow]
        leads: [the warm spring]
      - name: the gritted road
        tags: [open, road]
        also: [road, lane]
        looks:
          - A black stripe between walls of ploughed snow.
          - Brown slush and salt. It stings between the toes.
          - It is the easiest going for miles, and everything knows it.
        refuge: a crack in the ploughed bank
        has: [salt, slush, snow, wall]
        leads: [the keeper's cottage, the stone byre]
      - name: the turnip clamp
        tags: [open, people]
        also: [clamp, turnips]
        looks:
          - A long mound of straw and earth, and under it, sweetness.
          - Boot prints come here daily. So do several kinds of paw.
          - One frozen turnip lies in the open, a little too handily.
        refuge: the loose straw at the north end
        has: [turnip, straw, snow, track, food]
        leads: [the stone byre]
      - name: the stone byre
        tags: [indoors, people]
        also: [byre, barn, cowshed]
        looks:
          - Cows shift and sigh. The air is thick and wonderfully warm.
          - Spilled oats in the gutter, and a lamp on a nail.
          - Meltwater drips from the beams. Huge feet are everywhere.
        refuge: the gap behind the manger
        has: [cow, oats, hay, straw, door, food]
      - name: the fallen ash
        tags: [cover, trees]
        also: [fallen tree]
        looks:
          - The gale has laid a whole treetop where a rabbit can reach it.
          - Roots stand up like a wall, with frozen earth still in their grip.
          - Ivy, still green, lies heaped along the trunk.
        refuge: the pit where the roots were
        has: [bark, ivy, bud, roots, snow, food]
        leads: [the lead mine]
      - name: the keeper's cottage
        tags: [open, people]
        also: [cottage, house]
        looks:
          - {text: "One yellow window. Smoke goes straight up.", fits: [dusk|night|dawn]}
          - A woodpile, a row of sprouts, and wire loops hung by the door.
          - The path has been swept. Nothing else for miles has.
        refuge: the woodpile
        has: [woodpile, sprout, fence, wire, snow, food]
      - name: the bare tops
        tags: [open]
        also: [tops, moor, hill, hilltop]
        looks:
          - The wind has scoured the snow off, and is working on the heather.
          - A cairn, a white hare, and then no hare.
          - Up here the cold has a sound.
        refuge: the chinks of the cairn
        has: [heather, cairn, stone, wind, view]
        leads: [the lead mine]
      - name: the warm spring
        tags: [cover, water]
        also: [spring]
        looks:
          - Steam stands over a patch of impossible green.
          - Cress, moss, and the sound of water that has never frozen.
          - Tracks come in from every side. Not all go out at a walk.
        refuge: the ferns under the rock
        has: [cress, moss, fern, rock, food]
      - name: the lead mine
        tags: [under]
        also: [mine, cave]
        looks:
          - Men dug this, badly, and went away. It never freezes.
          - Bats hang from the props like old leaves.
          - The dark goes back further than any burrow should.
        refuge: the crawl behind the fallen prop
        has: [bat, tunnel, prop, rock, hole]
    wants:
      - aim: a way into the turnips
        need: The bark is gone. The warren has three days of strength left.
        goal: the turnip clamp
        found: A winter's food, under a shell of frozen earth. There must be a weak place.
        won: The shell gives. The smell of turnip rolls out like a warm day.
        home: Thin rabbits follow your tracks out, and slow ones follow them back.
        task: "The turnips are under a shell of frozen earth, and it must be dug through at its weakest place."
        rest: "There is a crack, and a smell of turnip in it. One more bout should do it."
        by: [dig]
        things: [turnip, clamp, shell, earth]
      - aim: the green place
        need: The oldest doe remembers a place where it is never winter.
        goal: the warm spring
        found: She was right. But others have found it first, and there is an order to it.
        won: There is an hour, just after moonset, when the cress is anybody's. Now yours.
        home: She smells the cress on your breath and says only, "Told you."
        task: "The cress is spoken for. The warren needs a turn at it, by agreement or by learning when nobody comes."
        rest: "You know who feeds here first, and who after. It remains to find the warren its hour."
        by: [speak-plainly, pay-attention]
        things: [cress]
      - aim: wool for the early litter
        need: A litter has come too early. Their mother has no more fur to pull.
        goal: the sheepfold
        found: Wool hangs on the wire in plenty, just above a rabbit's reach.
        won: A long greasy hank comes away, as much as a mouth can hold.
        home: The nest smells of sheep. In the middle of it, five kits are warm.
        task: "The wool is on barbed wire, just out of reach, and it will take a bold jump."
        rest: "A hank is hanging by a few hairs now. One more jump."
        by: [resist-panic]
        things: [wool, wire, hank]
        prize: hank of wool
        sights:
          wool: "The wool hangs in long grey hanks from the top strand, half a jump too high, with a barb in the middle of each."
          wire: "The wire is tight, and has teeth. The wool is on the top strand."
      - aim: shelter from the great cold
        need: The frost is coming down the runs. The warren needs somewhere deeper.
        goal: the lead mine
        found: Deep enough, and mild as April. Somewhere in it must be a dry, safe corner.
        won: A side gallery, dry sand, two ways out. It could have been made for you.
        home: The warren moves by night, in one file, each in the last one's prints.
        task: "Somebody must go down into the dark and find a corner that is dry and safe."
        rest: "The first gallery drips. There is another, further in."
        by: [resist-panic, pay-attention]
        things: [gallery, corner, tunnel]
      - aim: the fallen tree
        need: Something huge came down in last night's gale. It may be good to eat.
        goal: the fallen ash
        found: A month of buds and bark, if a covered way can be found to them.
        won: Under the trunk runs a dry gallery with food for a ceiling.
        home: Nobody has much to say. Their mouths are full.
        task: "A covered way must be found to the buds, for the snow shows up anything that crosses it."
        rest: "You are as far as the roots unseen. That leaves the length of the trunk."
        by: [sneak]
        things: [bud, bark, trunk, tree]
      - aim: the keeper's round
        need: Wires have appeared on the runs. Somebody must learn the keeper's round.
        goal: the keeper's cottage
        found: His prints start at this door. Read rightly, they give away every wire.
        won: Seven stops, seven wires. You could find them now with your eyes shut.
        home: The warren learns the seven places as a rhyme. The keeper catches snow.
        task: "The keeper's prints must be read from this door onward, to learn where he stops."
        rest: "Four of his stops are known. The prints go on, and so must you."
        by: [pay-attention]
        things: [print, wire, track]
