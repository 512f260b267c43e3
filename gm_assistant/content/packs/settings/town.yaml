settings:
  - name: town edge
    about: Railway banks, allotments and back gardens, where the streets run out.
    tags: [green, town]
    places:
      - name: the embankment burrows
        tags: [under, home]
        also: [warren, burrow, burrows, embankment]
        looks:
          - Cinders and clay. The roof hums whenever a train goes by.
          - Warm, gritty and dark. Kits here sleep through anything.
          - Bramble roots hold the ceiling up, and everyone trusts them.
        refuge: the run behind the buried sleeper
        has: [roots, cinder, bedding, tunnel, hole, rabbit, shelter]
        leads: [the playing field, the railway cutting, the waste ground]
      - name: the playing field
        tags: [open, people, hedge]
        also: [field, park, pitch]
        looks:
          - Grass shaved to nothing, with white lines that taste of stone.
          - Two empty goals face each other across a great deal of open ground.
          - {text: "Gulls stand about on it, all pointing the same way.", fits: [light]}
        refuge: the gap under the pavilion steps
        has: [grass, hedge, gull, fence, pavilion]
        leads: [the back gardens, the churchyard]
      - name: the railway cutting
        tags: [open, road]
        also: [railway, cutting, tracks, rails]
        looks:
          - Sharp stones and two bright rails, ticking as they cool.
          - Willowherb on both slopes, and a red light that never blinks.
          - The wind here smells of iron and other places.
        refuge: the cable trough
        has: [rail, stone, willowherb, signal, fence]
        leads: [the storm drain, the allotments]
      - name: the waste ground
        tags: [cover]
        also: [wasteland, dump]
        looks:
          - Buddleia, broken brick, and a mattress growing moss.
          - Somebody's house was here. The doorstep still is.
          - Brambles are slowly eating a shopping trolley.
        refuge: the heart of the brambles
        has: [bramble, brick, nettle, glass, rubbish]
        leads: [the building site, the canal path]
      - name: the allotments
        tags: [cover, people]
        also: [allotment, plots]
        looks:
          - Cabbages under nets. Bright discs spin on strings.
          - Forty little gardens, each with its own idea of a fence.
          - Water butts, bean rows, and the smell of turned soil.
        refuge: the space behind the water butt
        has: [cabbage, carrot, bean, net, fence, shed, food]
        leads: [the potting shed, the ring road]
      - name: the potting shed
        tags: [indoors, people]
        also: [shed, greenhouse]
        looks:
          - Clay pots, twine, and sharp things hung on nails.
          - It smells of tar and tomatoes. The door does not quite shut.
          - Seed trays on every shelf, and cobwebs over the one window.
        refuge: the gap behind the sacks
        has: [pot, sack, seed, shelf, door, food]
      - name: the back gardens
        tags: [cover, people, hedge]
        also: [garden, gardens, lawn]
        looks:
          - Fence, lawn, fence, lawn. Each one belongs to a different cat.
          - Washing hangs overhead like flat, headless people.
          - {text: "Blue light flickers in a window. Nobody is looking out.", fits: [dusk|night]}
        refuge: the dark under the decking
        has: [fence, lawn, flower, hedge, grass, food]
        leads: [the ring road]
      - name: the churchyard
        tags: [cover, trees]
        also: [church, graveyard]
        looks:
          - {text: "Leaning stones, long grass, and people who only whisper.", fits: [light]}
          - Fresh flowers in jars, set out at just a rabbit's height.
          - Ivy has the wall, and is starting on the tower.
        refuge: the ivy behind the leaning stone
        has: [stone, wall, ivy, flower, grass, food]
        leads: [the canal path]
      - name: the storm drain
        tags: [under, water]
        also: [drain, culvert, pipe]
        looks:
          - A burrow made of stone, quite straight, with a trickle down the middle.
          - Every drip is enormous. The far end is a coin of grey.
          - Old leaves hang from the roof. The water has been that high.
        refuge: a dry side pipe
        has: [pipe, tunnel, grating, leaf]
        leads: [the roundabout]
      - name: the canal path
        tags: [open, water]
        also: [canal, towpath]
        looks:
          - A wall on one side, black water on the other, and no third choice.
          - Moorhens creak in the reeds. A boat sleeps on its rope.
          - Every dog in town has signed this path.
        refuge: the reeds under the footbridge
        has: [wall, reed, boat, bridge, moorhen]
      - name: the building site
        tags: [open, people]
        also: [site]
        looks:
          - Raw clay, stacked pipes, and yellow machines with their necks bent.
          - This was a meadow. One thistle has not been told.
          - Plastic sheeting cracks in the wind.
        refuge: the stack of pipes
        has: [pipe, clay, sand, machine, fence, trench]
      - name: the ring road
        tags: [open, road]
        also: [road, bypass]
        looks:
          - Four lanes of hot stone, and a verge that tastes of salt.
          - The roar comes and goes like weather.
          - The far side is twenty hops off. It looks like another country.
        refuge: the ditch behind the barrier
        has: [verge, ditch, barrier, car, litter]
        leads: [the roundabout]
      - name: the roundabout
        tags: [cover, road, trees]
        also: [island]
        looks:
          - An island of deep grass in a river of cars.
          - Three birches and a drift of daisies that nobody has ever picked.
          - The noise goes round and round and never comes in.
        refuge: the thicket between the birches
        has: [grass, birch, daisy, car, food]
    wants:
      - aim: the island no dog can reach
        need: There is talk of a green island that no dog can reach. Is it true?
        goal: the roundabout
        found: It is true. But an island is no use without a safe way on and off.
        won: You have the way by heart now, and it can be taught.
        home: Nobody believes it until they smell the daisies on your fur.
        task: "Somebody must find a safe way on to the island and off again, by trying it."
        rest: "You have a way on. It remains to prove the way off."
        by: [resist-panic, pay-attention]
        things: [island, crossing]
      - aim: word of the diggers
        need: The diggers are nearer each week. The warren must know where they will stop.
        goal: the building site
        found: Pegs and string mark out what is to come. Somebody must follow the string.
        won: The last peg stands well short of the brambles. They will stop here.
        home: That night, for the first time in weeks, somebody starts a new burrow.
        task: "The string must be followed to its last peg, over open ground, to see how near home it comes."
        rest: "The string has turned once, and towards home. The last peg is still ahead."
        by: [sneak, pay-attention]
        things: [string, peg]
        sights:
          peg: "The pegs are new wood, with a dab of red on each. They march off over the clay, with the string between them."
          string: "The string is tight and perfectly straight, at the height of a rabbit's ears. It goes on out of sight."
      - aim: clean greens
        need: The verges have been sprayed. The warren needs clean greens.
        goal: the allotments
        found: One plot has run wild, all dandelion and chard. It is fenced like the rest.
        won: The wire lifts at one corner. That is a door, for those who know.
        home: They go in threes, by night, and come back smelling of chard.
        task: "The greens are behind wire, and a way must be found under it or through."
        rest: "One corner of the wire is slack. It wants one more effort."
        by: [dig]
        things: [fence, wire, netting, dandelion, chard]
        sights:
          dandelion: "The dandelions are as big as cabbages, and smell of nothing but dandelion."
          chard: "The chard has gone up in red and green towers. No sprayer has been near it."
          fence: "The fence is wire mesh, pegged down, but nobody has looked after it. One corner sags."
      - aim: the kit in the box
        need: A child has carried off a kit in a shoebox, meaning to be kind.
        goal: the back gardens
        found: There is the box, on a step, with holes in the lid. It is rustling.
        won: The lid slides off. The kit is cross, whole, and full of cucumber.
        home: The mother washes the smell of hands off it for most of a day.
        task: "The lid must be got off the box, on a doorstep, without bringing anybody to the door."
        rest: "The lid has shifted by the width of an ear. One more shove, and quietly."
        by: [sneak]
        things: [box, lid, kit]
        sights:
          box: "The box is cardboard, with holes poked in the lid. A very small nose comes to each hole in turn."
          lid: "The lid is only pushed on. It overhangs at one corner, by about the width of a nose."
          kit: "All that shows is a nose, and now and then an indignant eye."
      - aim: the blocked drain
        need: Water is backing up into the low burrows. Something has blocked the drain.
        goal: the storm drain
        found: A plug of sticks and plastic fills the pipe. One stick holds all the rest.
        won: The stick shifts. With a long swallow, the water goes.
        home: The low burrows are drying. They will smell of pond until autumn.
        task: "One stick holds the whole plug, and whoever pulls it will be standing in front of the water."
        rest: "The stick has moved, and water is spitting round it. One more pull."
        by: [resist-panic]
        things: [stick, plug, plastic, pipe, drain]
        sights:
          plug: "The plug is sticks and plastic, packed hard, and weeping at every seam. It creaks."
          stick: "One stick lies crosswise, bent like a bow. All the rest are leaning on it, and all the water on them."
      - aim: peace with the churchyard rabbits
        need: The churchyard rabbits have stopped answering. Old friends should not.
        goal: the churchyard
        found: They are here, behind the stones, watching. Some wrong has been done them.
        won: An old doe comes out and grazes beside you. That is how it is said.
        home: The path between the warrens is worn bare again by midsummer.
        task: "The churchyard rabbits must be talked out from behind their stones, and they have a grievance."
        rest: "They are listening now, and one has come halfway. It wants one more good word."
        by: [speak-plainly]
        things: [rabbit]
        sights:
          rabbit: "An ear here, an eye there, behind the stones. They are grey, neat and very still, and none of them is grazing."
