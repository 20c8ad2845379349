// Plays bots against each other, moving them on by one seat each game, and prints who won and what happened.
// Usage: bot_ladder SCENARIO.json GAMES BOT[/HERO]...

#include "catalog/catalog.h"
#include "formats/formats.h"
#include "sim/quick_game.h"

#include <ctime>
#include <iomanip>
#include <iostream>

using namespace hexwright;

namespace {

struct Tally final : EventSink {
    void record(const Event& event) override { ++events[static_cast<int>(event.type)]; }
    [[nodiscard]] long of(EventType type) const { return events[static_cast<int>(type)]; }

    std::array<long, namesOf(EventType{}).size()> events{};
    std::map<std::string, int> results;
    long rounds = 0;
};

void playOne(const RuleSet& rules, int game, const std::vector<std::string>& entrants, Tally& tally)
{
    std::vector<std::string> seated;
    std::vector<std::string> bots;
    std::vector<SeatPick> picks;
    for (std::size_t seat = 0; seat < rules.seats().size(); ++seat) {
        const std::string& entrant = seated.emplace_back(entrants[(seat + game) % entrants.size()]);
        const std::size_t slash = entrant.find('/');
        bots.push_back(entrant.substr(0, slash));
        picks.push_back({slash == std::string::npos ? "" : entrant.substr(slash + 1)});
    }
    const Outcome outcome = playQuickly(rules, deriveSeed(1, game), bots, &tally, picks);
    tally.rounds += outcome.rounds;
    ++tally.results["result " + std::string(nameOf(outcome.result))];
    for (std::size_t index = 0; index < seated.size(); ++index) {
        if (const int seat = rules.seats()[index].seat; outcome.wonBy(seat)) {
            ++tally.results["wins of " + seated[index]];
            ++tally.results["wins of seat " + std::to_string(seat)];
        }
    }
}

void report(const Tally& tally, int games, double seconds)
{
    using enum EventType;
    const auto perGame = [games](long total) { return static_cast<double>(total) / games; };
    for (const auto& [what, count] : tally.results)
        std::cout << what << ": " << count << '\n';
    std::cout << std::fixed << std::setprecision(2) << "a game: " << perGame(tally.rounds) << " rounds";
    for (const EventType type : {Order, Buy, Disrupt, Merge, Evolve, Hatch, Death, Trigger, Refused})
        std::cout << ", " << perGame(tally.of(type)) << ' ' << nameOf(type);
    const auto actions = static_cast<double>(tally.of(Move) + tally.of(Merge) + tally.of(Attack) + tally.of(Order));
    std::cout << "\na second: " << games / seconds << " games, " << std::setprecision(0) << actions / seconds
              << " actions\n";
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc < 4) {
        std::cerr << "usage: bot_ladder SCENARIO.json GAMES BOT[/HERO]...\n";
        return 2;
    }
    const auto rules = makeRuleSet(readScenarioFile(argv[1]).scenario);
    const int games = std::stoi(argv[2]);
    const std::vector<std::string> entrants(argv + 3, argv + argc);
    Tally tally;
    const std::clock_t start = std::clock();
    for (int game = 0; game < games; ++game)
        playOne(*rules, game, entrants, tally);
    report(tally, games, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
