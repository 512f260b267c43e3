import pytest

from gm_assistant.narration.labels import CHARACTER_MOVES
from gm_assistant.narration.readings import Cast, PlayerRabbit
from gm_assistant.rules.catalog import RULES

NARRATED = {
    "ace-in-the-hole": "I thread my way through a crack far too narrow for the dog",
    "charismatic": "I gather the young rabbits round and win them over to follow me",
    "circles-of-life": "I call in an old favour from the jackdaws",
    "cocky": "I boast that I will steal a lettuce from under the dog's nose",
    "composed": "I settle down and relax",
    "conviction": "I persuade Bramble to let us in",
    "dead-eyes": "I bite my own paw so that the pain clears my head",
    "dominant": "I pull rank on Bramble and order him to stand aside",
    "dull-and-keen": "I put up my keen nose and sniff the air",
    "emissary": "I give away a secret of the warren that sent me",
    "engineer": "I survey the bank to see where a burrow would hold",
    "fertile": "I give birth to my litter",
    "gilded-cage": "I let the little girl pick me up and carry me home as her pet",
    "greyfur": "I give Wick the advice of my many years",
    "hutchwise": "I study the humans, remembering their ways from my days in the hutch",
    "leader-of-rabbits": "I take command and give everyone their orders",
    "marked-by-the-black-rabbit": "Everyone thinks that I am dead, but I come limping back",
    "marked-for-death": "My doom has come at last, as I always knew it would",
    "not-a-fighter": "I mate with Wick",
    "not-scared-of-you": "I have beaten a stoat before, and I am not afraid of this one",
    "nurturer": "I groom Wick gently until he calms down",
    "quite-the-pair": "I bring in my inseparable twin as a second rabbit to play",
    "seer": "I fall into a trance and have a vision of what is to come",
    "sense-of-space": "I know this country, so I recall the quickest way to the river",
    "sense-of-others": "I know every rabbit round here, so I think who could help us",
    "squirmy": "I wriggle and squirm out of the fox's jaws",
    "storyteller": "I tell the kits the legend of the first rabbit",
    "swift-runner": "I run for the hedge",
    "swift-warning": "I stamp the alarm to warn everyone",
    "thumper": "I cuff Bramble round the ears until he agrees to let us pass",
    "tooth-and-claw": "I attack the stoat with my teeth and claws",
    "worrier": "I talk over my fears with Wick",
}


@pytest.mark.parametrize("slug", CHARACTER_MOVES)
def test_every_character_move_is_heard_in_narration(full_reader, slug):
    cast = Cast((PlayerRabbit("Sorrel", frozenset({slug}), "doe"), PlayerRabbit("Wick")), ("Bramble",), "Sorrel")
    reading = full_reader.read(NARRATED[slug], cast)
    sharpened = "pay-attention" if slug == "dull-and-keen" else RULES.moves[slug].through
    assert [heard.move for heard in reading.moves] == [sharpened or slug]
