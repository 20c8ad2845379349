#pragma once

#include "sentences/parser.h"

namespace hexwright::sentences {

/// A number, a name or a text that some tokens may be.
struct AtomMatch {
    std::size_t end = 0;
    std::string value;
    int cost = 0;  ///< of two ways to read a text, the cheaper is meant
    Message fault; ///< why it will not do, if nothing else fits
};

std::vector<AtomMatch> matchAtom(std::string_view text, std::span<const Token> tokens, std::size_t position,
                                 const Slot& slot, const Glossary& glossary);

} // namespace hexwright::sentences
