#pragma once

#include "forms/typing_help.h"
#include "sentences/glossary.h"

namespace hexwright {

/// How `text` reads as abilities, and what may be meant at the cursor.
TypingHelp helpWithSentence(const QString& text, int cursor, const Glossary& glossary);

} // namespace hexwright
