#pragma once

#include "model/card.h"

// A tile's `config` is any JSON. A string chooses the unit that the tile spawns.

namespace hexwright {

/// Tiles without a config spawn this card, or plain units where there is none.
constexpr std::string_view defaultUnitId = "army";

/// The config that chooses this card.
std::string configFor(std::string_view cardId);
/// Nothing for JSON that is no string.
std::optional<std::string> nameInConfig(std::string_view config);

/// The units among some cards, which must outlive it.
class UnitIndex {
public:
    explicit UnitIndex(std::span<const Card> cards);

    [[nodiscard]] const std::vector<const Card*>& all() const { return m_all; }
    /// By its id or its title, in any letter case. Null if there is none.
    [[nodiscard]] const Card* named(std::string_view name) const;
    [[nodiscard]] const Card* chosenBy(std::string_view config) const;

private:
    std::vector<const Card*> m_all;
    std::map<std::string_view, const Card*> m_byId;
    std::map<std::string, const Card*> m_bySpelling;
};

} // namespace hexwright
