#pragma once

#include "model/card.h"

#include <cstdint>

namespace hexwright {

/// Counts what the sentences of one table or paste make, since a few letters become a large effect.
/// Throws an Error that names the limit.
class PartCounter {
public:
    void add(std::int64_t parts);
    void add(const std::vector<Ability>& abilities);
    void add(const std::vector<Effect>& effects);

private:
    std::int64_t m_parts = 0;
};

} // namespace hexwright
