// Plays bots against each other, moving them on by one seat each game, and prints who won and what happened.
// Usage: bot_ladder SCENARIO.json GAMES BOT[/HERO]...

#include "catalog/catalog.h"
#include "formats/formats.h"
#include "sim/playback.h"

#include <iomanip>
#include <iostream>

using namespace hexwright;

namespace {

struct Tally {
    std::map<std::string_view, long> events;
    std::map<std::string, int> results;
    long rounds = 0;
};

void playOne(const std::shared_ptr<const RuleSet>& rules, int game, const std::vector<std::string>& entrants,
             Tally& tally)
{
    std::vector<std::string> seated;
    std::vector<std::string> bots;
    std::vector<SeatPick> picks;
    for (std::size_t seat = 0; seat < rules->seats().size(); ++seat) {
        const std::string& entrant = seated.emplace_back(entrants[(seat + game) % entrants.size()]);
        const std::size_t slash = entrant.find('/');
        bots.push_back(entrant.substr(0, slash));
        picks.push_back({slash == std::string::npos ? "" : entrant.substr(slash + 1)});
    }
    Playback played(rules, {deriveSeed(1, game), bots, picks});
    while (played.stepOnce()) {
    }
    for (const LogEntry& entry : played.log())
        ++tally.events[entry.kind->id];
    const Outcome outcome = played.match().outcome();
    tally.rounds += outcome.rounds;
    ++tally.results["result " + std::string(nameOf(outcome.result))];
    for (std::size_t index = 0; index < seated.size(); ++index) {
        if (const int seat = rules->seats()[index].seat; outcome.wonBy(seat)) {
            ++tally.results["wins of " + seated[index]];
            ++tally.results["wins of seat " + std::to_string(seat)];
        }
    }
}

void report(const Tally& tally, int games)
{
    const auto perGame = [games](long total) { return static_cast<double>(total) / games; };
    for (const auto& [what, count] : tally.results)
        std::cout << what << ": " << count << '\n';
    std::cout << std::fixed << std::setprecision(2) << "a game: " << perGame(tally.rounds) << " rounds";
    for (const auto& [id, count] : tally.events)
        std::cout << ", " << perGame(count) << ' ' << id;
    std::cout << '\n';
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
    for (int game = 0; game < games; ++game)
        playOne(rules, game, entrants, tally);
    report(tally, games);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
