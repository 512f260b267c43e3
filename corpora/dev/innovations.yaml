# Innovated moves, with lines that paraphrase each trigger and lines on the same subject that do not.
When you float across water on a piece of wood:
  is: [I drift over the stream on a plank, I hop on a log and ride it across the river, I raft across the pond, I push off on the board and let the current carry me over]
  is_not: [I hide behind a piece of wood, I drink some water, I run along the river bank, I gnaw on a plank]
When you climb a tree:
  is: [I scramble up the oak, I shin up the trunk into the branches, I claw my way up the willow, I go up the tree]
  is_not: [I run for the tree, I sit under a tree, I dig under the oak, I look up at the branches]
When you swim:
  is: [I paddle across the brook, I jump in the river and kick for the far side, I strike out through the deep water, I doggy paddle to the island]
  is_not: [I drink from the stream, I run for the pond, I sniff the water, I hop along the shore]
When you open a latch or gate:
  is: [I nose the catch up and swing the hutch door, I work the bolt loose on the cage, I unfasten the gate, I flip the hook on the shed door]
  is_not: [I run for the gate, I dig under the gate, I sniff at the latch, I wait by the door]
When you ride on the back of a larger animal:
  is: [I hitch a lift on the sheep, I climb onto the pony and let it carry me, I cling to the dog's back as it trots off, I mount the goat]
  is_not: [I hide from the horse, I talk to the cow, I run away from the big dog, I lie on my back]
When you disguise your scent with mud or herbs:
  is: [I roll in the wild garlic to mask my smell, I smear myself with muck so the fox can't smell me, I rub mint all over my fur, I wallow in the mire to cover my odour]
  is_not: [I sniff the herbs, I eat some parsley, I hop through the mud, I smell the air]
When you set a trap for a predator:
  is: [I rig a snare for the fox, I prepare a pitfall to catch the stoat, I lay an ambush with the wire for the weasel, I bait the cage so the cat gets caught]
  is_not: [I struggle out of the trap, I run from the fox, I look for traps, I hide from the predator]
When you treat a wound with plants:
  is: [I press chewed leaves onto her cut, I make a poultice for his leg, I dress the bite with moss, I bandage the gash with dock leaves]
  is_not: [I eat the plants, I look at the wound, I hide in the leaves, I limp home]
When you imitate the call of a bird:
  is: [I hoot like an owl, I mimic a blackbird's alarm, I do my best crow impression, I screech like a hawk]
  is_not: [I listen to the birds, I hide from the hawk, I call out to the others, I watch the crow]
