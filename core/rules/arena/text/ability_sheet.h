#pragma once

#include "model/ability_kinds.h"
#include "rules/arena/bearers.h"
#include "sentences/glossary.h"
#include "sim/presenter.h"

#include <map>
#include <mutex>

namespace hexwright::arena {

/// A scenario's abilities and statuses as a player reads them in a game. It sees only the State, and so no roll or
/// deck.
class AbilitySheet {
public:
    explicit AbilitySheet(const Scenario& scenario) : m_abilities(abilitiesIn(scenario)), m_glossary(scenario) {}

    [[nodiscard]] const Glossary& glossary() const { return m_glossary; }
    /// As events number them.
    [[nodiscard]] std::span<const HeldAbility> abilities() const { return m_abilities; }
    [[nodiscard]] std::vector<AbilityOffer> offersOf(const State& state, const Unit& unit) const;
    [[nodiscard]] std::vector<Note> notesAt(const State& state, Hex hex) const;

private:
    [[nodiscard]] AbilityOffer offerOf(const State& state, const Unit& unit, int ability, int copies) const;
    [[nodiscard]] Message textOf(const Ability& ability) const;
    /// With its holder's title, unless that is `ownCard`.
    [[nodiscard]] Message titleOf(const State& state, int ability, CardIndex ownCard) const;
    [[nodiscard]] Note statusNote(const State& state, const Mark& mark) const;
    void addBearer(const State& state, const Spot& bearer, std::vector<Note>& notes) const;
    void addDelayed(const State& state, Hex hex, std::vector<Note>& notes) const;

    std::vector<HeldAbility> m_abilities;
    Glossary m_glossary;
    /// Wording one takes too long for every move of the pointer, and a batch needs none. Threads share a rule set.
    mutable std::map<const Ability*, Message> m_texts;
    mutable std::mutex m_textsLock;
};

} // namespace hexwright::arena
