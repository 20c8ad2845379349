#pragma once

#include "sentences/glossary.h"
#include "sentences/meaning.h"

namespace hexwright::sentences {

/// Which names get quotes, besides those that are unknown or have odd marks.
enum class Quoting { None, WithKnownWords, All };

/// With the phrases of that group. What none of them can say is left out.
Message print(const Meaning& meaning, std::string_view group, const Glossary& glossary,
              Quoting quoting = Quoting::None);

/// Its title if that tells it from the others, or else its id.
Message printName(std::string_view id, const Referent& referent, const Glossary& glossary, Quoting quoting);

/// One after the other.
Message glued(Message first, std::string_view between, Message second);

} // namespace hexwright::sentences
