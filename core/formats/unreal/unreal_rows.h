#pragma once

#include "formats/format.h"
#include "formats/unreal/unreal_value.h"
#include "sentences/glossary.h"

namespace hexwright::unreal {

/// The row names of one table, whose items other rows name by their ids.
class RowNames {
public:
    /// An id that is a valid row name keeps it.
    explicit RowNames(const std::vector<std::string>& ids);

    [[nodiscard]] const std::string& at(std::size_t index) const { return m_names[index]; }
    /// Of the first item with this id. None, if no item has it.
    [[nodiscard]] Value referenceTo(std::string_view id) const;

private:
    std::vector<std::string> m_names;
    std::map<std::string, std::size_t, std::less<>> m_firstWithId;
};

/// Turns each part of a scenario into its row. What it gives for a default part declares the struct.
class Rows {
public:
    /// Throws an Error if the mapping has a value that is no asset path.
    explicit Rows(const WriteRequest& request);

    [[nodiscard]] Record scenario() const;
    [[nodiscard]] Record tileType(TileTypeIndex type) const;
    [[nodiscard]] Record tile(Cell cell, Tile tile) const;
    [[nodiscard]] Record decoration(const std::string& layer, Cell cell, Tile tile) const;
    [[nodiscard]] static Record of(const DecorationLayer& layer);
    [[nodiscard]] Record of(const Sprite& sprite) const;
    [[nodiscard]] Record of(const Piece& piece) const;
    [[nodiscard]] Record of(const Wave& wave) const;
    [[nodiscard]] Record of(const Trigger& trigger) const;
    [[nodiscard]] Record of(const Effect& effect) const;
    [[nodiscard]] Record of(const Ability& ability) const;
    [[nodiscard]] Record of(const Reading& reading) const;
    [[nodiscard]] Record of(const Condition& condition) const;
    [[nodiscard]] Record of(const UnitSet& set) const;
    [[nodiscard]] Record of(const Card& card) const;
    [[nodiscard]] Record of(const Deck& deck) const;
    [[nodiscard]] Record of(const DeckEntry& entry) const;
    [[nodiscard]] Record of(const Temper& temper) const;
    [[nodiscard]] static Record of(const Lane& lane);
    [[nodiscard]] static Record of(const Area& area);

    [[nodiscard]] const RowNames& typeNames() const { return m_types; }
    [[nodiscard]] const RowNames& cardNames() const { return m_cards; }
    [[nodiscard]] const RowNames& laneNames() const { return m_lanes; }
    /// Sets hold conditions, which hold sets. No struct can hold itself in Unreal, so sets are rows, named by others.
    [[nodiscard]] const std::vector<const UnitSet*>& sets() const { return m_sets; }
    /// None for one that means nothing where it is.
    [[nodiscard]] Value referenceTo(const UnitSet* set) const;

private:
    struct MemberAdder;

    template <typename Part>
    [[nodiscard]] Value structs(const std::vector<Part>& parts) const;
    [[nodiscard]] Record withLook(Record record, Cell cell, Tile tile) const;
    [[nodiscard]] Value cards(const std::vector<std::string>& ids) const;
    [[nodiscard]] Value referenceTo(ReferenceKind kind, const std::string& name) const;
    [[nodiscard]] Record withParameters(Record record, const auto& thing, const auto& parameters) const;
    [[nodiscard]] Value display(const std::string& key, const std::string& text) const;

    const WriteRequest& m_request;
    const Scenario& m_scenario;
    RowNames m_types; ///< by TileTypeIndex, less 1
    RowNames m_cards;
    RowNames m_lanes;
    Glossary m_glossary;
    std::vector<const UnitSet*> m_sets;
    std::map<const UnitSet*, std::string> m_setNames;
    std::vector<std::string> m_assets; ///< in the same order as the types
};

struct Enumeration {
    std::string_view type;
    std::vector<std::string_view> names;
};

/// Those that the rows use.
std::vector<Enumeration> enumerations();

/// Each item's `id`.
template <typename Item>
std::vector<std::string> idsOf(const std::vector<Item>& items, std::string Item::* id)
{
    std::vector<std::string> ids;
    ids.reserve(items.size());
    for (const Item& item : items)
        ids.push_back(item.*id);
    return ids;
}

} // namespace hexwright::unreal
