#pragma once

#include "base/word_lists.h"
#include "edit/difference.h"
#include "edit/unpaired.h"
#include "sentences/glossary.h"

namespace hexwright {

/// Collects the differences of one scenario, or of what a project shares.
struct DifferenceList {
    std::vector<Difference>& found;
    const Glossary& glossary; ///< for the sentences of abilities
    std::string scenario;

    void add(Change change, std::string_view what, Message text, std::vector<Cell> at = {}) const
    {
        found.push_back({change, what, std::move(text), std::move(at), scenario});
    }

    void addOrRemove(bool added, std::string_view what, Message thing, std::vector<Cell> at = {}) const
    {
        add(added ? Change::Added : Change::Removed, what,
            (added ? Message::tr("%1 is added") : Message::tr("%1 is removed")).arg(std::move(thing)), std::move(at));
    }
};

/// "HP 3 → 4"
inline Message changeText(Message title, const Message& from, const Message& to)
{
    const auto shown = [](const Message& value) { return value.empty() ? Message::tr("none") : value; };
    return Message::tr("%1 %2 → %3").arg(std::move(title)).arg(shown(from)).arg(shown(to));
}

inline Message changeText(Message title, const std::string& from, const std::string& to)
{
    return changeText(std::move(title), Message::verbatim(from), Message::verbatim(to));
}

/// "the card “spider” changes: HP 3 → 4"
inline Message changeWithDetails(Message thing, const std::vector<Message>& details)
{
    Message text = details.empty() ? Message::tr("%1 changes") : Message::tr("%1 changes: %2");
    return std::move(text).arg(std::move(thing)).arg(commaSeparated(details));
}

void compareTiles(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list);
/// Of the layers that both have.
void compareTilesOfLayers(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list);
void comparePieces(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list);
void compareWaves(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list);
void compareTriggers(const ScenarioBody& from, const ScenarioBody& to, const DifferenceList& list);

} // namespace hexwright
