"""Spell-checks the translations. Words that the dictionaries lack are listed in words/."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).parent
CYRILLIC = "[а-яёөүА-ЯЁӨҮ]{2,}"
# By language: what a word is, and the program that lists those it does not know.
CHECKERS = {
    "ru": (CYRILLIC, ["hunspell", "-i", "utf-8", "-l", "-d", "ru_RU"]),
    "mn": (CYRILLIC, ["hunspell", "-i", "utf-8", "-l", "-d", "mn_MN"]),
    "hy": ("[Ա-Ֆա-և]{2,}", ["aspell", "--encoding=utf-8", "--lang=hy", "list"]),
}
# From the outside in: the article, the case and the plural.
HY_NOUN_ENDINGS = ("ը|ն|դ", "ի|ից|ով|ում", "ներ", "եր")
HY_VERB = re.compile("(.{2,}?)(?:իր|եց|եցիր|ված|ած|ող|ում|ելիս|ելուց|ելու|ել|ի|ես|են|եր|եք)")


def words_in(language: str) -> set[str]:
    catalogue = ElementTree.parse(HERE / f"seabattle_{language}.ts")
    text = " ".join(" ".join(node.itertext()) for node in catalogue.iter("translation"))
    # Menus mark a letter, and Armenian writes its stress and question marks inside a word.
    text = re.sub("[&՛՜՞]", "", text)
    # An ending after a hyphen, as in "Enter-ը", is no word of its own.
    text = re.sub(r"(?<=[A-Za-z0-9»%])-\w+", "", text)
    return set(re.findall(CHECKERS[language][0], text))


def stems_of(word: str, language: str) -> set[str]:
    """The word, and what it may be a regular form of where the dictionary knows few forms."""
    if language != "hy":
        return {word, word.capitalize()}
    starts = {word} | {word[len(prefix):] for prefix in "կչ" if word.startswith(prefix)}
    verbs = {m[1] + end for m in map(HY_VERB.fullmatch, starts) if m for end in ("ել", "նել")}
    stems = starts | verbs | {re.sub("վել$", "ել", verb) for verb in verbs}
    for ending in HY_NOUN_ENDINGS:
        stems |= {re.sub(f"({ending})$", "", stem) for stem in stems}
    return stems


def faults_in(language: str) -> list[str]:
    stems = {word: stems_of(word.lower(), language) for word in words_in(language)}
    everything = set().union(*stems.values())
    listed = subprocess.run(
        CHECKERS[language][1],
        input="\n".join(everything),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    known = {stem for stem in everything if len(stem) > 1} - set(listed.stdout.split())
    allowed = set((HERE / "words" / f"{language}.txt").read_text(encoding="utf-8").split())
    unknown = {word.lower() for word, own in stems.items() if not own & (known | allowed)}
    return [f"{language}: unknown word: {word}" for word in sorted(unknown)] + [
        f"{language}: listed but not used: {word}" for word in sorted(allowed - everything)
    ]


def main() -> int:
    faults = [fault for language in CHECKERS for fault in faults_in(language)]
    print("\n".join(faults) or "Spelling passed.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
