// Fits one set of the weights of the arena's or the territory's skills by self-play, and rewrites it in its header.
// Usage: fit_weights core/rules/arena/skills/fitted_weights.h SET PAIRS SEED SCENARIO.json...
//        fit_weights core/rules/territory/bots/weights.h fittedWeights PAIRS SEED SCENARIO.json...
//
// Each pair of games has the same seed. In one, a team plays with every weight moved at random, and in the other with
// the opposite moves. The weights then move a little towards the better of the two (Spall's SPSA). A number with
// the comment "held" stays as it is.

#include "catalog/catalog.h"
#include "rules/arena/skills/skilled_bot.h"
#include "rules/territory/bots/skills.h"
#include "serial/scenario_json.h"
#include "sim/bots.h"

#include <cmath>
#include <fstream>
#include <iostream>
#include <regex>
#include <sstream>

using namespace hexwright;

namespace {

using Numbers = std::vector<int>;
/// Weights move by factors, and so are kept as their logarithms.
using Logs = std::vector<double>;

constexpr double probe = 0.3;
constexpr double firstRate = 0.005;
constexpr double lastRate = 0.001;

constexpr double costOfNoWinner = 0.6;
constexpr int pairsOnAVariant = 8;
constexpr int pairsOfAReport = 1000;

/// What differs between rule sets.
struct Subject {
    std::size_t weights = 0;
    double costOfARound = 0; ///< of a win. Nobody wants a bot that waits for the round limit
    std::unique_ptr<Agent> (*makeRegular)(std::uint64_t seed, const Numbers& numbers) = nullptr;
    void (*vary)(Scenario& scenario, Random& random) = nullptr;
    std::string sparrer; ///< a style that plays the other seats in two games of five, or self-play forgets it
};

template <typename Weights, auto makeRegularBot>
Subject subjectWith(double costOfARound, void (*vary)(Scenario&, Random&), std::string sparrer = {})
{
    using Array = std::array<int, sizeof(Weights) / sizeof(int)>;
    const auto makeRegular = [](std::uint64_t seed, const Numbers& numbers) {
        Array array{};
        std::ranges::copy(numbers, array.begin());
        return makeRegularBot(seed, std::bit_cast<Weights>(array));
    };
    return {Array().size(), costOfARound, makeRegular, vary, std::move(sparrer)};
}

/// So that the weights suit no one deck, and meet both easy games and hard ones.
void varyCards(Scenario& scenario, Random& random)
{
    const auto vary = [&](int& number, int least, int most) {
        number = (number * random.between(least, most) + 50) / 100;
    };
    for (Card& card : scenario.cards) {
        vary(card.hp, card.kind == CardKind::Hero ? 55 : 70, card.kind == CardKind::Hero ? 120 : 140);
        vary(card.cost, 70, 140);
        vary(card.maxDamage, 100, 130);
    }
}

/// So that the weights also suit brittle bases, cheap levels and dear tiles.
void varyTerritoryOptions(Scenario& scenario, Random& random)
{
    constexpr std::array odd{"homeFactor=1", "homeFactor=2", "levelCost=3", "claimHp=300"};
    if (random.below(2) == 0)
        setOption(scenario, odd[random.below(odd.size())]);
}

std::unique_ptr<Agent> makeArenaRegular(std::uint64_t seed, const arena::skills::Weights& weights)
{
    return arena::skills::makeSkilledBot(Skill::Regular, seed, {}, weights);
}

Subject subjectOf(const std::vector<Scenario>& scenarios)
{
    const auto allAre = [&](std::string_view rules) {
        return std::ranges::all_of(scenarios, [&](const Scenario& each) { return each.rules->name == rules; });
    };
    if (allAre("arena"))
        return subjectWith<arena::skills::Weights, makeArenaRegular>(0.01, varyCards);
    if (allAre("territory"))
        return subjectWith<territory::Weights, territory::makeRegularBot>(0.002, varyTerritoryOptions, "marshal");
    throw std::runtime_error("the scenarios must all have the arena rules, or all the territory rules");
}

std::string textOf(const std::string& path)
{
    std::ostringstream text;
    if (!(text << std::ifstream(path).rdbuf()))
        throw std::runtime_error("cannot read " + path);
    return text.str();
}

/// The header, with each of the set's `count` numbers replaced by change(its place, the number, whether it is held).
std::string withNumbers(const std::string& header, const std::string& set, std::size_t count, auto change)
{
    const std::size_t first = header.find("Weights " + set + '{');
    if (first == std::string::npos)
        throw std::runtime_error("the header has no weights called " + set);
    std::string done = header.substr(0, first);
    std::string left = header.substr(first);
    const std::regex number(R"(= (\d+)(, // held)?)");
    std::smatch found;
    for (std::size_t place = 0; place < count && std::regex_search(left, found, number); ++place) {
        done += found.prefix().str() + "= " + std::to_string(change(place, std::stoi(found[1]), found[2].matched)) +
                found[2].str();
        left = found.suffix().str();
    }
    return done + left;
}

Numbers numbersOf(const Logs& logs, const Logs& moves, double sign)
{
    Numbers numbers(logs.size());
    for (std::size_t place = 0; place < numbers.size(); ++place)
        numbers[place] = static_cast<int>(std::lround(std::exp(logs[place] + sign * moves[place])));
    return numbers;
}

/// What the game comes to for the team that the seed picks to play by `tried`.
double play(const Subject& subject, const RuleSet& rules, std::uint64_t seed, const Numbers& tried,
            const Numbers& usual)
{
    Random random(seed);
    const std::span<const SeatInfo> seats = rules.seats();
    const SeatInfo& own = seats[random.below(static_cast<int>(seats.size()))];
    std::map<int, std::unique_ptr<Agent>> bots;
    std::vector<SeatPick> picks;
    const bool spars = !subject.sparrer.empty() && random.below(5) < 2;
    for (const SeatInfo& seat : seats) {
        picks.push_back({seat.heroes.empty() ? "" : seat.heroes[random.below(static_cast<int>(seat.heroes.size()))]});
        const std::uint64_t ownSeed = botSeed(seed, seat.seat);
        bots[seat.seat] = spars && seat.team != own.team
                              ? makeBot(rules, subject.sparrer, ownSeed)
                              : subject.makeRegular(ownSeed, seat.team == own.team ? tried : usual);
    }
    const std::unique_ptr<Match> match = rules.start(seed, picks);
    while (!match->outcome().over()) {
        const Moment now = match->moment();
        if (const int seat = now.firstSeat())
            match->apply(bots[seat]->ask(*match, seat, now), nullptr);
        else
            match->playOn(nullptr);
    }
    const Outcome outcome = match->outcome();
    if (outcome.wonBy(own.seat))
        return 1 - subject.costOfARound * outcome.rounds;
    // Against the wild side, a quick loss is no better than a slow one.
    return outcome.result == Result::Win ? -subject.costOfARound * outcome.rounds : -costOfNoWinner;
}

void fit(const Subject& subject, Logs& logs, const Logs& probes, const std::vector<Scenario>& scenarios, int pairs,
         Random random, auto keep)
{
    std::shared_ptr<const RuleSet> rules;
    double sum = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        if (pair % pairsOnAVariant == 0) {
            Scenario variant = scenarios[pair / pairsOnAVariant % scenarios.size()];
            subject.vary(variant, random);
            rules = makeRuleSet(variant);
        }
        Logs moves(logs.size());
        std::ranges::transform(probes, moves.begin(), [&](double size) { return random.below(2) == 0 ? size : -size; });
        const std::uint64_t seed = random.next();
        const Numbers usual = numbersOf(logs, moves, 0);
        const double with = play(subject, *rules, seed, numbersOf(logs, moves, 1), usual);
        const double against = play(subject, *rules, seed, numbersOf(logs, moves, -1), usual);
        const double rate = firstRate * std::pow(lastRate / firstRate, static_cast<double>(pair) / pairs);
        for (std::size_t place = 0; place < logs.size(); ++place)
            logs[place] += rate * (with - against) * moves[place] / probe;
        sum += with + against;
        if ((pair + 1) % pairsOfAReport == 0 || pair + 1 == pairs) {
            keep(numbersOf(logs, moves, 0));
            const int games = 2 * (pair % pairsOfAReport + 1);
            std::cerr << pair + 1 << " pairs, mean result " << std::exchange(sum, 0) / games << '\n';
        }
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const std::vector<std::string> words(argv, argv + argc);
    if (argc < 6) {
        std::cerr << "usage: fit_weights HEADER SET PAIRS SEED SCENARIO.json...\n";
        return 2;
    }
    std::vector<Scenario> scenarios;
    for (const std::string& path : std::span(words).subspan(5)) {
        Notices notices;
        scenarios.push_back(readScenarioJson(textOf(path), notices));
    }
    const Subject subject = subjectOf(scenarios);
    Logs logs(subject.weights);
    Logs probes(subject.weights);
    withNumbers(textOf(words[1]), words[2], logs.size(), [&](std::size_t place, int number, bool isHeld) {
        probes[place] = isHeld ? 0 : probe;
        logs[place] = std::log(std::max(number, 1));
        return number;
    });
    fit(subject, logs, probes, scenarios, std::stoi(words[3]), Random(std::stoull(words[4])),
        [&](const Numbers& fitted) {
            const std::string header =
                withNumbers(textOf(words[1]), words[2], logs.size(),
                            [&](std::size_t place, int /*number*/, bool /*isHeld*/) { return fitted[place]; });
            std::ofstream(words[1]) << header;
        });
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
