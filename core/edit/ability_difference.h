#pragma once

#include "sentences/glossary.h"

namespace hexwright {

/// What turns one list of abilities into another, in their sentences. Empty if they are alike.
std::vector<Message> changesOfAbilities(std::span<const Ability> from, std::span<const Ability> to,
                                        const Glossary& glossary);

} // namespace hexwright
