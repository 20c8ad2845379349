#pragma once

#include "base/shared.h"
#include "model/playtest.h"
#include "model/scenario.h"

namespace hexwright {

/// Stands for all of a card's unknown keys in CardUse::overridden.
constexpr std::string_view unknownKeysField = "unknown";

/// A scenario's use of one of the project's cards.
struct CardUse {
    std::string id;
    std::vector<std::string> overridden; ///< ids of the fields that the scenario sets for itself
    Card values;                         ///< holds those fields, and the kind with a stat; its others are defaults

    bool operator==(const CardUse&) const = default;
};

/// A scenario's use of one of the project's decks.
struct DeckUse {
    std::string name;
    std::optional<Deck> own; ///< what the scenario plays in place of the project's

    bool operator==(const DeckUse&) const = default;
};

/// A scenario as a project holds it.
struct ProjectScenario : ScenarioBody {
    std::vector<CardUse> cardUses;
    std::vector<DeckUse> deckUses;

    bool operator==(const ProjectScenario&) const = default;
};

/// Something that a project remembers besides its content. The name's first part says what for, as in "size.small".
struct Setting {
    std::string name;
    std::string value;
    // What it is about, if anything. It follows their renaming, and goes with them.
    std::string scenario;
    std::string deck;

    bool operator==(const Setting&) const = default;
};

/// The content of one revision. Copies share whatever neither has edited, so they are cheap.
/// Names and ids are unique within each list.
struct Project {
    std::vector<Shared<ProjectScenario>> scenarios;
    Shared<std::vector<Card>> cards;
    Shared<std::vector<Deck>> decks;
    std::vector<Setting> settings;
    Shared<std::vector<Playtest>> playtests;
    /// A scenario holds a copy of each that it uses, since its tiles number them. Where that differs, it overrides.
    Shared<std::vector<TileType>> tileTypes;
    Shared<std::vector<CardLayout>> layouts;

    // Null if there is none.
    [[nodiscard]] const ProjectScenario* findScenario(std::string_view name) const;
    [[nodiscard]] const Card* findCard(std::string_view id) const;
    [[nodiscard]] const Deck* findDeck(std::string_view name) const;

    /// Throws an Error if there is none.
    ProjectScenario& editScenario(std::string_view name);

    bool operator==(const Project&) const = default;
};

/// The use of `shared` that makes it read as `wanted`, overriding only the fields that differ.
CardUse useOf(const Card& shared, const Card& wanted);

/// `shared` as a scenario with this use of it sees it.
Card withOverrides(Card shared, const CardUse& use);

/// The scenario with the cards and decks that it uses, as it sees them.
Scenario resolve(const Project& project, const ProjectScenario& scenario);

} // namespace hexwright
