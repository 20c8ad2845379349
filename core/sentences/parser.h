#pragma once

#include "sentences/glossary.h"
#include "sentences/grammar.h"
#include "sentences/meaning.h"
#include "sentences/sentences.h"
#include "sentences/tokens.h"

namespace hexwright::sentences {

/// In tokens. A longer name needs quotes.
constexpr std::size_t longestBareName = 12;

/// Whether something is as it would be printed, or would be after a freer wording before it, or is itself such a one.
enum class Usage { Usual, Possible, Tolerated };

/// Something that was looked for at a token: a word, or an atom with the word that follows it, if any.
struct Expectation {
    std::size_t position = 0;
    const Word* word = nullptr;
    const Slot* slot = nullptr;
    Usage usage = Usage::Usual;

    auto operator<=>(const Expectation&) const = default;
};

/// Finds every way in which each group fits at each token, once, so no text makes it backtrack.
/// Throws a Fault if the text is none of that group, or is past a limit.
Meaning parse(std::string_view text, std::string_view group, const Glossary& glossary, Slips slips = Slips::Explained);

/// The shortest one of that group with which it begins, if any. Its names are not checked.
std::optional<Meaning> beginningOf(std::string_view text, std::string_view group, const Glossary& glossary);

/// All that parsing looks for, in its order. `tokens` are those of `text`.
std::vector<Expectation> expectationsIn(std::string_view text, std::span<const Token> tokens, std::string_view group,
                                        const Glossary& glossary);

} // namespace hexwright::sentences
