#pragma once

#include "base/enum_names.h"
#include "model/properties.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace hexwright {

enum class DeckRole { Event, Merchant, Trap, Concealed, Other };

constexpr auto namesOf(DeckRole /*tag*/)
{
    return std::to_array<std::string_view>({"event", "merchant", "trap", "concealed", "other"});
}

struct DeckEntry {
    std::string card;
    int copies = 1;
    UnknownKeys unknown;

    bool operator==(const DeckEntry&) const = default;
};

struct Deck {
    std::string name;
    DeckRole role = DeckRole::Other;
    bool shuffle = true;
    std::vector<DeckEntry> cards; ///< from the top; a card may have several entries
    UnknownKeys unknown;

    [[nodiscard]] std::int64_t copies() const
    {
        std::int64_t total = 0;
        for (const DeckEntry& entry : cards)
            total += entry.copies;
        return total;
    }

    bool operator==(const Deck&) const = default;
};

} // namespace hexwright
