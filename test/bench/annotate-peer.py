"""spaCy's tokenizer, sentence splitter and phrase matcher over JSON Lines: nine tenths of medspaCy's time.

Usage: annotate-peer.py NOTES TERMS. Prints the CPU seconds spent on the notes, leaving out start-up.
"""

import json
import sys
import time

import spacy
from spacy.matcher import PhraseMatcher

nlp = spacy.blank("en")
nlp.add_pipe("sentencizer")
matcher = PhraseMatcher(nlp.vocab, attr="LOWER")
with open(sys.argv[2], encoding="utf-8") as terms:
    matcher.add("term", [nlp.make_doc(term) for term in json.load(terms)])


def read_all():
    started = time.process_time()
    with open(sys.argv[1], encoding="utf-8") as lines:
        for doc in nlp.pipe(json.loads(line)["text"] for line in lines):
            matcher(doc)
    return time.process_time() - started


# The tokenizer caches words, so a first pass over a slice would be slower than a long run. The second is reported.
read_all()
print(read_all())
