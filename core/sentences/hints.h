#pragma once

#include "sentences/parser.h"
#include "sentences/sentences.h"

namespace hexwright::sentences {

// What is made of all that parsing looked for. `tokens` are those of `text`.

/// Names the furthest word that it came to.
Fault faultIn(std::string_view text, std::span<const Token> tokens, std::span<const Expectation> expectations,
              const Glossary& glossary);

/// For a cursor at the text's end.
std::vector<Completion> completionsOf(std::string_view text, std::span<const Token> tokens,
                                      std::span<const Expectation> expectations, const Glossary& glossary);

} // namespace hexwright::sentences
