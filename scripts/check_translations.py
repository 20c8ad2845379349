"""Usage: check_translations.py SOURCE.ts TRANSLATION.ts...

Names every text of SOURCE.ts that a translation lacks, has not finished, or gives other placeholders.
"""

import re
import sys
from xml.etree import ElementTree


def messages_of(root):
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment", "")): message
        for context in root.iter("context")
        for message in context.iter("message")
    }


def marks_of(text):
    """Placeholders, and the ampersand of a mnemonic."""
    return set(re.findall(r"%L?(?:\d+|n)|&(?=\w)", text))


def fault_of(source, message):
    if message is None:
        return "missing"
    translation = message.find("translation")
    forms = [form.text for form in translation.findall("numerusform")] or [translation.text]
    if translation.get("type") is not None or not all(forms):
        return "unfinished"
    if any(marks_of(form) != marks_of(source) for form in forms):
        return "other placeholders"
    return None


def faults_of(path, sources):
    root = ElementTree.parse(path).getroot()
    translated = messages_of(root)
    for key, source in sources.items():
        # The sources are English, and lack only their plural forms.
        if root.get("language") != "en" or source.get("numerus") == "yes":
            if fault := fault_of(key[1], translated.get(key)):
                yield f"{path}: {fault}: {key[0]}: {key[1]!r}"


def main(source_path, *paths):
    sources = messages_of(ElementTree.parse(source_path).getroot())
    faults = [fault for path in paths for fault in faults_of(path, sources)]
    return "\n".join(faults) or None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
