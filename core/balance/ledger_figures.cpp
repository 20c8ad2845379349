#include "balance/ledger_figures.h"

#include "model/game_type.h"

#include <set>

namespace hexwright::balance {
namespace {

auto countsAt(const auto& counts, const auto& key)
{
    const auto found = counts.find(key);
    return found == counts.end() ? decltype(found->second){} : found->second;
}

} // namespace

std::string AbilityFigures::name() const
{
    return held.ability.name.empty() ? '#' + std::to_string(held.position + 1) : held.ability.name;
}

std::vector<AbilityFigures> abilityFiguresOf(const BatchResult& result)
{
    std::vector<AbilityFigures> figures;
    if (result.tally.cardGames.empty())
        return figures;
    for (int index = 0; const HeldAbility& held : abilitiesIn(*result.scenario))
        figures.push_back({held, countsAt(result.tally.ledger.abilities, index++)});
    return figures;
}

std::vector<CounterFigures> counterFiguresOf(const BatchResult& result)
{
    const Ledger& ledger = result.tally.ledger;
    const std::vector<std::string> names = countersIn(*result.scenario);
    std::set<int> countedByWaves;
    for (const auto& [key, counted] : ledger.countedByWave)
        countedByWaves.insert(key.first);

    std::vector<CounterFigures> figures;
    for (const auto& [counter, atTheEnd] : ledger.counters) {
        figures.push_back({names[counter], &atTheEnd});
        if (!countedByWaves.contains(counter))
            continue;
        for (const auto& [round, came] : ledger.waves)
            figures.back().waves.push_back({round, came, countsAt(ledger.countedByWave, Ledger::Pair(counter, round))});
    }
    return figures;
}

std::vector<HealthFigures> healthFiguresOf(const BatchResult& result)
{
    const Scenario& scenario = *result.scenario;
    const Ledger& ledger = result.tally.ledger;
    std::vector<HealthFigures> figures;
    if (ledger.survivors.empty() && ledger.damage.empty())
        return figures;
    const auto indexOfCard = indexById(scenario.cards);
    auto next = ledger.survivors.begin();
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        const Piece& piece = scenario.pieces[index];
        const std::size_t before = figures.size();
        for (; next != ledger.survivors.end() && next->first.first == index; ++next)
            figures.push_back({&piece, &scenario.cards[next->first.second], next->second});
        const auto card =
            indexOfCard.find(piece.card.empty() && !piece.heroes.empty() ? piece.heroes.front() : piece.card);
        if (figures.size() == before && scenario.rules->readsFigures() && card != indexOfCard.end() &&
            (piece.kind == PieceKind::Start || !piece.name.empty()))
            figures.push_back({&piece, &scenario.cards[card->second]});
    }
    return figures;
}

} // namespace hexwright::balance
