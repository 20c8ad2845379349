#pragma once

#include "model/effect_kinds.h"
#include "sentences/tokens.h"

#include <map>
#include <set>

namespace hexwright::sentences {

/// The ways to say one sort of thing, such as "whom" or "condition".
struct PhraseGroup {
    std::string_view name;
    std::vector<Phrase> phrases;
};

/// All but those of effects and triggers, which are declared with their kinds.
std::vector<PhraseGroup> phraseGroups();

// The phrases, taken apart for printing and reading.

/// What a slot holds, if it is no group.
enum class Atom { Number, Signed, Negative, Name, Genus, Text, Title };

struct Rule;
using Group = std::vector<Rule>;

struct Slot {
    std::string_view key; ///< without one, it says more of the same thing
    const Group* group = nullptr;
    Atom atom = Atom::Number;
    Referent referent; ///< of a name
    bool isOptional = false;
    bool repeats = false;
    const Group* joiner = nullptr; ///< stands between repeats. With a key, they are the items of a list
};

struct Word {
    std::vector<std::string> stems; ///< any of them
    bool isOptional = false;
    std::string onward; ///< the text from here to the next slot
};

/// One sequence that reads as a rule: words, and the numbers of slots.
struct Form {
    std::vector<std::variant<Word, std::size_t>> elements;
    bool isPrinted = false;
};

struct Rule {
    Message pattern;
    std::size_t placeholders = 0; ///< further slots follow the pattern
    std::vector<std::pair<std::string_view, std::string_view>> fixed;
    std::vector<Slot> blanks;
    std::vector<Form> forms; ///< the printed one first, if it has one
};

struct Grammar {
    std::map<std::string_view, Group> groups;
    std::set<std::string, std::less<>> stems; ///< of every word
};

const Grammar& grammar();

bool isGrammarWord(const Token& token);

} // namespace hexwright::sentences
