"""Small model-written data for the classifiers' tests."""

import random

PHRASES = """\
verb,noun,prep,prepobj,label
ate,pizza,with,friends,V
ate,soup,with,spoons,V
cut,bread,with,knives,V
sent,letters,to,Zoë,V
raised,prices,to,"1,200",V
bought,bag,of,apples,N
saw,photo,of,friends,N
drank,cup,of,café,N
read,book,about,bread,N
"""

VOCABULARIES = {
    "comedy": "laugh joke wedding pie clown dance silly party giggle prank",
    "horror": "scream blood ghost cellar grave shadow knife corpse howl crypt",
    "western": "horse sheriff saloon desert cattle rifle ranch outlaw saddle canyon",
}
COMMON = "the the the and and a of to he she was in it night door man"


def script_text(genre, seed, length=300):
    words = random.Random(f"{genre}{seed}").choices(f"{VOCABULARIES[genre]} {COMMON}".split(), k=length)
    return " ".join(words).capitalize() + ".\n"


def write_collection(folder, each=4):
    for genre in VOCABULARIES:
        (folder / genre).mkdir(parents=True)
        for seed in range(each):
            (folder / genre / f"{genre}{seed}.txt").write_text(script_text(genre, seed), encoding="utf-8")
    return folder
