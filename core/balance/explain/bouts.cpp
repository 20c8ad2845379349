#include "balance/explain/bouts.h"

#include "balance/judging.h"
#include "model/game_type.h"

#include <set>

namespace hexwright::balance {
namespace {

/// Each more adds a pair of bouts with every other.
constexpr std::size_t mostHeroesInBouts = 6;

/// A hero or a plan. What it leaves empty stays as the batch has it.
struct Entrant {
    std::string label;
    std::string bot;
    std::string hero;
    std::vector<std::string> bannedCards;
};

struct Spending {
    std::string_view label;
    Message title; ///< of the plan that does without it
    std::vector<CardKind> kinds;
};

std::vector<Spending> kindsOfSpending()
{
    return {{"no-drones", Message::tr("No drones"), {CardKind::Drone}},
            {"no-critters", Message::tr("No critters"), {CardKind::Critter}},
            {"no-gear", Message::tr("No gear"), {CardKind::Equipment, CardKind::Item}}};
}

std::vector<Entrant> heroEntrants(const RuleSet& rules)
{
    std::vector<Entrant> entrants;
    if (std::ranges::none_of(rules.seats(), [](const SeatInfo& seat) { return seat.heroes.size() > 1; }))
        return entrants;
    for (const SeatInfo& seat : rules.seats()) {
        for (const std::string& hero : seat.heroes) {
            if (entrants.size() < mostHeroesInBouts && std::ranges::count(entrants, hero, &Entrant::hero) == 0)
                entrants.push_back({.label = hero, .hero = hero});
        }
    }
    return entrants;
}

std::vector<Entrant> planEntrants(const Scenario& scenario, const std::string& usualBot)
{
    std::vector<Entrant> entrants;
    for (const BotInfo& style : scenario.rules->bots)
        entrants.push_back({.label = style.name, .bot = style.name});
    std::set<std::string> forSale;
    for (const Thing& thing : thingsIn(scenario)) {
        if (thing.kind == ThingKind::Card)
            forSale.insert(thing.id);
    }
    for (const Spending& spending : kindsOfSpending()) {
        Entrant plan{std::string(spending.label)};
        for (const Card& card : scenario.cards) {
            if (forSale.contains(card.id) && std::ranges::count(spending.kinds, card.kind) > 0)
                plan.bannedCards.push_back(card.id);
        }
        if (!plan.bannedCards.empty())
            entrants.push_back(std::move(plan));
    }
    // Without it, the least poor of some poor plans would seem to be the way to win.
    if (entrants.size() > 1 && std::ranges::count(entrants, usualBot, &Entrant::bot) == 0)
        entrants.push_back({.label = usualBot, .bot = usualBot});
    return entrants;
}

/// The teams take `sides` in turn.
Bout boutBetween(const Batch& batch, Contest contest, const std::vector<const Entrant*>& sides)
{
    Bout bout{{std::string(nameOf(contest))}};
    for (const Entrant* side : sides)
        bout.labels.push_back(side->label);
    const Lineup& usual = batch.plan().lineup;
    if (contest == Contest::Plans)
        bout.lineup = {.heroes = usual.heroes, .rotateHeroes = usual.rotateHeroes};
    std::map<int, std::size_t> placeOfTeam;
    for (const SeatInfo& seat : batch.rules()->seats()) {
        const std::size_t place = placeOfTeam.try_emplace(seat.team, placeOfTeam.size()).first->second;
        const Entrant& side = *sides[place % sides.size()];
        bout.lineup.bots.push_back(side.bot.empty() ? usual.bots.front() : side.bot);
        if (!side.hero.empty())
            bout.lineup.heroes.push_back(side.hero);
        for (const std::string& card : side.bannedCards)
            bout.bans.push_back({seat.seat, card});
    }
    return bout;
}

void addBouts(std::vector<Bout>& bouts, const Batch& batch, Contest contest, const std::vector<Entrant>& entrants)
{
    const bool loneTeam = teamsOf(batch.rules()->scenario()).size() == 1;
    for (std::size_t one = 0; one < entrants.size() && entrants.size() > 1; ++one) {
        if (loneTeam)
            bouts.push_back(boutBetween(batch, contest, {&entrants[one]}));
        for (std::size_t other = 0; other < one && !loneTeam; ++other) {
            bouts.push_back(boutBetween(batch, contest, {&entrants[other], &entrants[one]}));
            bouts.push_back(boutBetween(batch, contest, {&entrants[one], &entrants[other]}));
        }
    }
}

Message titleOfEntrant(const std::string& label, Contest contest, const Scenario& scenario)
{
    if (contest == Contest::Heroes) {
        const auto card = std::ranges::find(scenario.cards, label, &Card::id);
        return Message::verbatim(card == scenario.cards.end() ? label : card->title());
    }
    const std::vector<Spending> kinds = kindsOfSpending();
    const auto spending = std::ranges::find(kinds, label, &Spending::label);
    return Message::tr("“%1”").arg(spending == kinds.end() ? Message::verbatim(label) : spending->title);
}

} // namespace

std::vector<Bout> boutsOf(const Batch& batch)
{
    std::vector<Bout> bouts;
    if (!batch.plan().lineup.pairHeroes)
        addBouts(bouts, batch, Contest::Heroes, heroEntrants(*batch.rules()));
    addBouts(bouts, batch, Contest::Plans, planEntrants(batch.rules()->scenario(), batch.plan().lineup.bots.front()));
    return bouts;
}

BoutStandings::BoutStandings(const Explanation& explanation, Contest contest)
    : m_loneTeam(std::ranges::adjacent_find(explanation.seats, std::not_equal_to(), &SeatTeam::team) ==
                 explanation.seats.end())
{
    const auto enter = [&](const std::string& label) {
        const auto [entry, added] = m_places.try_emplace(label, m_places.size());
        if (added)
            m_titles.push_back(titleOfEntrant(label, contest, *explanation.scenario));
        return entry->second;
    };
    for (const Bout& bout : explanation.bouts) {
        if (bout.labels.size() < 2 || bout.labels.front() != nameOf(contest))
            continue;
        m_allTookPart = m_allTookPart && bout.tally.games > 0;
        if (bout.tally.games == 0)
            continue;
        const std::size_t first = enter(bout.labels[1]);
        Score& score = m_scores[{first, enter(bout.labels.back())}];
        score.games = bout.tally.games;
        const std::vector<TeamWins> teams = teamWinsOf(bout.tally, explanation.seats);
        for (std::size_t team = 0; team < teams.size(); ++team)
            (team % 2 == 0 ? score.wins : score.defeats) += teams[team].wins;
        // Several teams may share a win.
        score.wins = std::min(score.wins, score.games);
        score.defeats = std::min(score.defeats, score.games - score.wins);
    }
}

std::optional<std::size_t> BoutStandings::placeOf(const std::string& label) const
{
    const auto found = m_places.find(label);
    return found == m_places.end() ? std::nullopt : std::optional(found->second);
}

/// The two ways round weigh the same, also where time ran out between them.
std::optional<BoutStandings::Score> BoutStandings::scoreAgainst(std::size_t one, std::size_t other) const
{
    const auto home = m_scores.find({one, other});
    const auto away = m_scores.find({other, one});
    if (one == other || home == m_scores.end() || away == m_scores.end())
        return std::nullopt;
    const std::int64_t games = std::min(home->second.games, away->second.games);
    const auto scaled = [games](std::int64_t count, const Score& score) { return count * games / score.games; };
    return Score{2 * games, scaled(home->second.wins, home->second) + scaled(away->second.defeats, away->second),
                 scaled(home->second.defeats, home->second) + scaled(away->second.wins, away->second)};
}

std::optional<Estimate> BoutStandings::rateAgainst(std::size_t one, std::size_t other) const
{
    const std::optional<Score> score = scoreAgainst(one, other);
    return score ? std::optional(rateOf(score->wins, score->games)) : std::nullopt;
}

Estimate BoutStandings::rateAlone(std::size_t one, double z) const
{
    const auto score = m_scores.find({one, one});
    return score == m_scores.end() ? rateOf(0, 0) : rateOf(score->second.wins, score->second.games, z);
}

bool BoutStandings::beats(std::size_t one, std::size_t other, int claims) const
{
    const double z = zForTests(claims);
    if (m_loneTeam)
        return differenceOf(rateAlone(other, z), rateAlone(one, z)).low > 0;
    const std::optional<Score> score = scoreAgainst(one, other);
    return score && pairedChange(score->wins, score->defeats, score->games, z).low > 0;
}

} // namespace hexwright::balance
