#pragma once

#include "model/ability_kinds.h"
#include "rules/arena/definition.h"

namespace hexwright::arena {

/// Turns the model's names into the indexes of a definition, and adds the texts, routes, sets and piles that it meets.
class Compiler {
public:
    explicit Compiler(Definition& definition);

    CardRule card(const Card& from, int stage);
    PieceRule piece(int index);
    WaveRule wave(const Wave& from);
    TriggerRule trigger(const Trigger& from);
    AbilityRule ability(const HeldAbility& held);

private:
    using Index = std::map<std::string_view, int>;

    int text(const std::string& words);
    int label(const HeldAbility& held);
    int area(std::string_view name);
    int pile(std::string_view deckName);
    [[nodiscard]] int counter(std::string_view name) const;
    Origin origin(int pieceIndex, const std::string& laneName);
    int set(const UnitSet& from);
    ReadingRule reading(const Reading& from);
    std::vector<ConditionRule> conditions(const std::vector<Condition>& from);
    EffectRule effect(const Effect& from);
    std::vector<EffectRule> effects(const std::vector<Effect>& from);

    Definition& m_to;
    const Scenario& m_scenario;
    Index m_points;
    Index m_lanes;
    Index m_areas;
    Index m_decks;
    Index m_texts;
    Index m_compiledAreas;
    Index m_piles;
    std::map<std::string, int> m_labels; ///< in lower case
    std::vector<std::string> m_labelsOfHolder;
    std::map<std::pair<int, Hex>, int> m_routes;
};

} // namespace hexwright::arena
