#pragma once

#include "arenas.h"
#include "balance/tune/tune.h"

namespace hexwright::balance {

/// Flawed maps and quick requests, for the tests of tune() to inherit.
struct TuneMaps {
    static KeptParts allBut(const KeptParts& free)
    {
        KeptParts kept;
        for (int part = 0; part < std::ssize(namesOf(TunedPart{})); ++part) {
            if (!free.contains(static_cast<TunedPart>(part)))
                kept.insert(static_cast<TunedPart>(part));
        }
        return kept;
    }

    static QString titleOfEdits(const Suggestion& suggestion)
    {
        return QString::fromStdString(suggestion.report.title.english());
    }

    /// Stalkers appear beside seat 1. The pieces are the two starts, and the spawn point.
    static Scenario waveMap() { return arenaAt("bench/lopsided-wave.json"); }

    static Scenario emptyMap()
    {
        Scenario map = waveMap();
        map.waves.clear();
        map.pieces.pop_back();
        return map;
    }

    /// Seat 2 has a hero of twice the health.
    static Scenario giantMap()
    {
        Scenario map = emptyMap();
        Card giant = map.cards.front();
        giant.id = map.pieces[1].card = "giant";
        giant.hp = 48;
        map.cards.push_back(giant);
        return map;
    }

    static TuneRequest underRush(const KeptParts& kept = {})
    {
        return {.bots = {"rush"}, .kept = kept, .expertGames = 0, .maxSeconds = std::nullopt, .maxGames = 100'000};
    }

    static Tally onOtherSeeds(const Scenario& scenario, const std::string& bot = "rush", std::int64_t games = 4000)
    {
        return Batch(scenario, {777, games, {{bot}}}).play({0, games});
    }

    static bool even(const Tally& tally)
    {
        return std::abs(tally.winRate(0).value - 0.5) <= 0.05 && std::abs(tally.winRate(1).value - 0.5) <= 0.05;
    }

    /// Checks that it is offered as meeting the aim.
    static Suggestion bestFor(const Scenario& scenario, const TuneRequest& request)
    {
        const Tuning tuning = tune(scenario, request);
        if (tuning.verdict != TuneVerdict::Found)
            throw std::runtime_error(tuning.summary.text.english());
        return tuning.suggestions.front();
    }
};

} // namespace hexwright::balance
