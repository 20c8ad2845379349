#pragma once

#include "sentences/glossary.h"
#include "sentences/grammar.h"
#include "sentences/meaning.h"
#include "sentences/tokens.h"

namespace hexwright::sentences {

/// In tokens. A longer name needs quotes.
constexpr std::size_t longestBareName = 12;

/// Something that was looked for at a token: a word or an atom.
struct Expectation {
    std::size_t position = 0;
    const Word* word = nullptr;
    const Slot* slot = nullptr;
    bool isUsual = true; ///< it is what would be printed there
};

/// Finds every way in which each group fits at each token, once, so no text makes it backtrack.
/// Throws a Fault if the text is none of that group, or is past a limit.
Meaning parse(std::string_view text, std::string_view group, const Glossary& glossary);

/// All that parsing looks for, in its order. `tokens` are those of `text`.
std::vector<Expectation> expectationsIn(std::string_view text, std::span<const Token> tokens, std::string_view group,
                                        const Glossary& glossary);

} // namespace hexwright::sentences
