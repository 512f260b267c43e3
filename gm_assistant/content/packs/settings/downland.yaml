settings:
  - name: downland farm
    about: Chalk turf, thorn hedges and one working farm, from spring to harvest.
    tags: [green, farm]
    places:
      - name: the home bank
        tags: [under, home]
        also: [warren, burrow, burrows, bank]
        looks:
          - Dry chalk, old roots, the warmth of many sleepers.
          - Every run here is worn to the shape of a rabbit.
          - Somebody is scratching in the next burrow, as ever.
        refuge: the deep run under the elder
        has: [roots, chalk, bedding, tunnel, hole, rabbit, shelter]
        leads: [the far field, the sunken lane, the high down]
      - name: the far field
        tags: [open, hedge]
        also: [field, pasture, meadow]
        looks:
          - Thin grass, a dry ditch, and a long way to the hedge.
          - Sheep have been here and left little.
          - A line of molehills wanders across it and gives up.
        refuge: the gap in the hedge
        has: [grass, ditch, hedge, molehill]
        leads: [the barley, the dew pond]
      - name: the sunken lane
        tags: [open, road, hedge]
        also: [lane, track]
        looks:
          - Two ruts, two steep banks, and a bend you cannot see round.
          - Flints and puddles. An old wall slumps along one side.
          - Cow parsley leans in from both banks, grey with dust.
        refuge: the hollow under the field gate
        has: [wall, gate, puddle, bank, hedge, flint]
        leads: [the orchard, the farmyard]
      - name: the high down
        tags: [open]
        also: [hill, hilltop, downs]
        looks:
          - Thyme, short turf, and more sky than is good for anyone.
          - The wind combs the grass all one way.
          - {text: "From here the farm is small enough to sit on.", fits: [light]}
        refuge: the lone juniper
        has: [grass, thyme, juniper, wind, view]
        leads: [the chalk pit, the yew wood]
      - name: the barley
        tags: [cover]
        also: [barley field, corn, crop]
        looks:
          - Stalks close over you. Everything whispers.
          - Green aisles, all alike, with poppies for landmarks.
          - It hides you well. It would hide anything well.
        refuge: the flattened tangle by the drain
        has: [barley, poppy, stalk, food]
        leads: [the farmyard, the dew pond]
      - name: the dew pond
        tags: [open, water]
        also: [pond]
        looks:
          - A round of still water, ringed with everybody's footprints.
          - Hoof-pocked clay, and a heron's feather turning on the water.
          - All that lives on the down comes here sooner or later.
        refuge: the clump of rushes
        has: [rushes, mud, clay, track, footprint]
        leads: [the water meadow]
      - name: the orchard
        tags: [cover, trees, people]
        looks:
          - Long grass under crooked trees. A ladder nobody has moved.
          - {text: "Beehives hum along the wall.", fits: [light]}
          - Lichen, fallen twigs, and last year's apples gone to leather.
        refuge: the split trunk of the oldest tree
        has: [apple, grass, ladder, wall, bark, food]
        leads: [the kitchen garden]
      - name: the farmyard
        tags: [open, people]
        also: [farm, yard]
        looks:
          - Concrete, diesel, dog. A chain lies slack by the kennel.
          - {text: "Hens mutter. A sheet of tin lifts and drops in the wind.", fits: [light]}
          - Everything here is hard and has corners.
        refuge: the dark under the feed trough
        has: [hen, kennel, trough, gate, tractor, wall]
        leads: [the hay barn, the kitchen garden]
      - name: the hay barn
        tags: [indoors, people]
        also: [barn]
        looks:
          - Bales stacked to the rafters, and the smell of a whole summer.
          - Dust hangs in the air. Mice have made roads through everything.
          - It is dry, and still, and has only the one door.
        refuge: the crack between two bales
        has: [hay, bale, mouse, rafter, door, food]
      - name: the kitchen garden
        tags: [cover, people]
        also: [garden, vegetable patch]
        looks:
          - Lettuces in rows, as though waiting to be counted.
          - Bean poles, netting, and soil as soft as breath.
          - A coat on a stick stands guard. It has not moved yet.
        refuge: the rhubarb leaves
        has: [lettuce, carrot, bean, net, fence, scarecrow, food]
      - name: the chalk pit
        tags: [open]
        also: [pit, quarry]
        looks:
          - A white bite out of the hill. Every sound comes back twice.
          - {text: "Loose rubble, a rusted bucket, jackdaws on the ledges.", fits: [light]}
          - {text: "A brown rabbit shows up here from a long way off.", fits: [light]}
        refuge: the fallen slab
        has: [chalk, rubble, ledge, jackdaw, rock]
        leads: [the old sett]
      - name: the yew wood
        tags: [cover, trees]
        also: [wood, woods, yews]
        looks:
          - Nothing grows under the yews, and nothing sings in them.
          - Red trunks, brown needles, a hush like deep fur.
          - The branches come down to the ground and root there.
        refuge: the cage of low branches
        has: [yew, roots, needle, shade]
        leads: [the old sett]
      - name: the old sett
        tags: [under]
        also: [sett]
        looks:
          - Tunnels far too wide, dug by something far too strong.
          - Old bracken bedding, and a draught from somewhere below.
          - Your whiskers touch neither wall.
        refuge: a side shaft barely a rabbit wide
        has: [tunnel, bedding, roots, hole]
      - name: the water meadow
        tags: [open, water]
        also: [meadow, stream, brook, river]
        looks:
          - Lush, level and sodden. A brook talks to itself along the edge.
          - Cattle stand about in it, breathing.
          - Good grass, and nowhere dry enough for a hole.
        refuge: the roots of the pollard
        has: [grass, brook, stream, cow, cattle, plank, bridge, food]
    wants:
      - aim: new grazing
        need: The warren needs new grazing.
        goal: the water meadow
        found: Grass enough for every mouth at home, if there is a safe way to feed here.
        won: "You have it: a way in, a way out, and grass up to the ears."
        home: By the next dusk a new path runs from the bank, and the kits grow fat.
        task: "The grass is no use until somebody has proved a covered way in to it, and another out."
        rest: "You have a way in. A way out is still wanted, for the day when the first is watched."
        by: [sneak, pay-attention]
        things: [meadow]
      - aim: parsley for the nursing does
        need: The nursing does are failing. Only garden parsley will mend them.
        goal: the kitchen garden
        found: There is the parsley, in the very middle, with bare soil all round.
        won: The parsley comes up in one cold, green mouthful.
        home: The does eat without a word. By morning the nests are noisy again.
        task: "The parsley must be fetched from the very middle, across bare soil where anybody could see."
        rest: "You are across the bare soil, with the parsley overhead. It has still to be pulled, and got away."
        by: [sneak]
        things: [parsley]
        prize: bunch of parsley
        sights:
          parsley: "The parsley is dark, tight and curly, and can be smelt from here. There are ten hops of raked earth on every side of it."
      - aim: a second warren
        need: The bank is overcrowded. Somebody must find ground for a second warren.
        goal: the old sett
        found: Room for fifty, ready dug. But is it quite empty?
        won: You know it now, end to end. It will do. It will more than do.
        home: Nine rabbits set off for the sett, and those who stay can stretch out at last.
        task: "Somebody must go through the sett, run by run, and make sure that nothing else lives in it."
        rest: "The upper runs are dry and empty. That leaves the deep ones."
        by: [resist-panic, pay-attention]
        things: [sett, tunnel, run, chamber, room, shaft]
      - aim: the hutch rabbit
        need: A rabbit has been heard at the farm, stamping all night in a box.
        goal: the hay barn
        found: A hutch on two bricks, a wooden peg for a latch, and a nose at the wire.
        won: The peg drops. Something white and astonished steps out into the straw.
        home: The hutch rabbit stares at the sky for an hour, then asks who leaves it open.
        task: "The peg must be worked out of the latch, and quietly, for the house is near."
        rest: "The peg is half out, and squeaks. One more pull will do it."
        by: [sneak]
        things: [hutch, peg, latch, wire, door, cage, bunny]
        sights:
          hutch: "The hutch is a box with a wire face, and smells of one rabbit and a great deal of time. A wooden peg holds the door."
          peg: "The peg is dropped through a staple, just within reach of a rabbit on tiptoe. It is already chewed on the inner side."
          latch: "The latch is a staple with a wooden peg through it, just within reach of a rabbit on tiptoe."
          wire: "The wire is too fine to bite and too strong to push. A pink nose is working at it from the other side."
          nose: "The nose is pink, and never stops. There is a good deal of white rabbit behind it."
          rabbit: "The hutch rabbit is white, large and soft, and has never been further than four hops in any direction."
          brick: "The two bricks hold the hutch off the floor, and would do as a step."
      - aim: the meaning of the stakes
        need: Men have been driving stakes along the hill. The warren must know why.
        goal: the chalk pit
        found: The stakes end here, by a hut and a heap of iron. The answer is among them.
        won: "It is plain at last: a fence for sheep, and it will pass the bank by."
        home: The elders hear it twice over, and unsay all their talk of leaving.
        task: "The warren must know what the stakes are for. That means getting in among the men's things, and studying them."
        rest: "There are rolls of wire here, and no gas and no guns. One more look should make sense of it."
        by: [pay-attention]
        things: [stake, hut, iron, heap]
        sights:
          stake: "The stakes are new white wood, evenly spaced, in a line too straight for anything but men. The last has a rag on it."
          hut: "The hut is tin, on wheels, and smells of tea and boots. There is a rabbit's height of shadow underneath."
          iron: "The iron is in long bundles and great prickly rolls. It is meant for something, and close study might tell what."
      - aim: apple bark for the old ones
        need: The old rabbits' teeth are overgrown. They need apple wood to gnaw.
        goal: the orchard
        found: The prunings lie in a heap, right under the farmhouse window.
        won: One good green bough comes free of the heap, light enough to drag.
        home: All night the bank is full of the sound of grateful gnawing.
        task: "A green bough must be got out of the heap of prunings, right under a window that anybody might look out of."
        rest: "You are at the heap, with a good bough picked out. It has still to be pulled free without a clatter."
        by: [sneak]
        things: [pruning, bough, branch, heap, twig, stick, bark, wood]
        prize: apple bough
        sights:
          pruning: "The prunings are this year's wood, green under the skin, in a springy heap. Pull the wrong one and the whole lot will clatter."
          bough: "One bough near the edge is green, sappy and about the right weight. Two others are lying across it."
          branch: "One branch near the edge is green, sappy and about the right weight. Two others are lying across it."
          farmhouse: "The farmhouse is a cliff with eyes. One of them looks straight down on the prunings."
