#include "exchange/playtests/known_rows.h"

#include "exchange/table/table.h"

#include <map>

namespace hexwright {
namespace {

auto gameKey(const Playtest& game, bool withRevision, bool withNotes)
{
    return std::tuple(game.seconds, game.rounds, game.date, game.scenario, game.seats, game.ending, game.winners,
                      withRevision ? game.revision : std::string(),
                      withNotes || game.date.empty() || !game.seconds ? trimmedText(game.notes) : std::string());
}

} // namespace

void dropKnownRows(std::vector<PlaytestRow>& rows, std::span<const Playtest> known)
{
    std::vector<const Playtest*> unmatched;
    for (const Playtest& game : known)
        unmatched.push_back(&game);
    // The closest likeness first, so that a looser one does not take its game.
    for (const auto& likeness : {std::pair(true, true), {false, true}, {true, false}, {false, false}}) {
        const bool withRevision = likeness.first;
        const auto keyOf = [&](const Playtest& game) { return gameKey(game, withRevision, likeness.second); };
        std::multimap<decltype(keyOf({})), const Playtest*> games;
        for (const Playtest* game : unmatched)
            games.emplace(keyOf(*game), game);
        std::erase_if(rows, [&](const PlaytestRow& row) {
            return row.revisionAssumed != withRevision && !games.extract(keyOf(row.playtest)).empty();
        });
        unmatched.clear();
        for (const auto& [key, game] : games)
            unmatched.push_back(game);
    }
}

} // namespace hexwright
