#include "balance/batch_report.h"
#include "balance/ledger_figures.h"
#include "balance/result_json.h"
#include "balance/usage.h"
#include "catalog/event_kinds.h"
#include "report/result_files.h"

namespace hexwright {
namespace {

using balance::Estimate;
using balance::realJson;

/// One long table: a header, and a row for each figure, which also names the games behind it. Shares go from 0 to 1.
class BatchTable {
public:
    explicit BatchTable(const balance::BatchResult& result);

    void addOutcomes();
    void addLengths(const std::optional<balance::Pace>& pace);
    void addSkills();
    void addUsage();
    void addAbilities();
    void addCounters();
    void addPressure();
    void addDamageAndHealth();
    void addTarget(const balance::Judgement& judgement);

    std::vector<CsvRow> rows{{"scenario", "revision", "bots", "heroes", "rotate", "seed", "games", "figure", "of",
                              "name", "count", "value", "low", "high", "least", "most", "met"}};

private:
    struct Figure {
        std::string figure, of, name, count, value, low, high, least, most, met;
    };

    void add(const Figure& cells);
    void add(Figure cells, const Estimate& estimate);
    void addRate(Figure cells, std::int64_t hits, std::int64_t games);
    void addMean(Figure cells, std::int64_t sum, std::int64_t games);
    void addHistogram(const std::string& name, const balance::Histogram& histogram);

    const balance::BatchResult& m_result;
    const balance::Tally& m_tally;
    CsvRow m_basis;
};

BatchTable::BatchTable(const balance::BatchResult& result) : m_result(result), m_tally(result.tally)
{
    const auto listed = [](const std::vector<std::string>& names) {
        std::string list;
        for (const std::string& name : names)
            list += (list.empty() || name.empty() ? "" : ",") + name;
        return list;
    };
    const balance::Lineup& lineup = result.plan.lineup;
    m_basis = {result.scenario->name,
               result.revision,
               listed(lineup.bots),
               listed(lineup.heroes),
               listed({lineup.rotateBots ? "bots" : "", lineup.rotateHeroes ? "heroes" : ""}),
               std::to_string(result.plan.seed),
               std::to_string(m_tally.games)};
}

void BatchTable::add(const Figure& cells)
{
    CsvRow& row = rows.emplace_back(m_basis);
    row.insert(row.end(), {cells.figure, cells.of, cells.name, cells.count, cells.value, cells.low, cells.high,
                           cells.least, cells.most, cells.met});
}

void BatchTable::add(Figure cells, const Estimate& estimate)
{
    cells.value = realJson(estimate.value);
    cells.low = realJson(estimate.low);
    cells.high = realJson(estimate.high);
    add(cells);
}

void BatchTable::addRate(Figure cells, std::int64_t hits, std::int64_t games)
{
    cells.count = std::to_string(hits);
    add(std::move(cells), balance::rateOf(hits, games));
}

void BatchTable::addMean(Figure cells, std::int64_t sum, std::int64_t games)
{
    cells.count = std::to_string(sum);
    cells.value = games == 0 ? "" : realJson(balance::meanOf(sum, games));
    add(cells);
}

void BatchTable::addOutcomes()
{
    for (std::size_t index = 0; index < m_result.seats.size(); ++index)
        addRate({"winRate", std::to_string(m_result.seats[index].seat)}, m_tally.wins[index], m_tally.games);
    for (const auto& [ending, games] :
         {std::pair("win", m_tally.games - m_tally.losses - m_tally.draws - m_tally.limits),
          {"loss", m_tally.losses},
          {"draw", m_tally.draws},
          {"limit", m_tally.limits}})
        addRate({"ending", ending}, games, m_tally.games);
    if (m_result.solvedWinner)
        add({.figure = "solvedWinner", .value = std::to_string(*m_result.solvedWinner)});
    if (teamWinsOf(m_tally, m_result.seats).size() > 1)
        add({"gap"}, gapOf(m_tally, m_result.seats));
    for (const auto& [bot, showing] : m_tally.bots)
        addRate({"botWinRate", bot}, showing.wins, showing.games);
    const std::vector<Card>& cards = m_result.scenario->cards;
    for (const auto& [hero, showing] : m_tally.heroes) {
        const auto card = std::ranges::find(cards, hero, &Card::id);
        addRate({"heroWinRate", hero, card == cards.end() ? hero : card->title()}, showing.wins, showing.games);
    }
    for (const auto& [heroes, record] : m_tally.pairings) {
        for (std::size_t seat = 0; seat < record.wins.size(); ++seat)
            addRate({"pairingWinRate", std::to_string(seat + 1), heroes.first + '+' + heroes.second}, record.wins[seat],
                    record.games);
    }
    for (const auto& [hero, deeds] : m_tally.deeds) {
        for (const auto& [card, times] : deeds.built)
            addMean({"heroBuilds", hero, card}, times, deeds.sides);
        for (const auto& [event, times] : deeds.events)
            addMean({"heroEvent", hero, event}, times, deeds.sides);
    }
}

void BatchTable::addHistogram(const std::string& name, const balance::Histogram& histogram)
{
    if (histogram.empty())
        return;
    const std::string games = std::to_string(histogram.total());
    add({.figure = name + "Mean", .count = games}, histogram.mean());
    add({.figure = name + "Median", .count = games, .value = realJson(histogram.median())});
    for (const auto& [round, count] : histogram.counts())
        addRate({name, std::to_string(round)}, count, m_tally.games);
}

void BatchTable::addLengths(const std::optional<balance::Pace>& pace)
{
    addHistogram("rounds", m_tally.rounds);
    if (pace)
        add({"minutesMean", pace->originName(), pace->skill ? std::string(nameOf(*pace->skill)) : ""},
            pace->minutesFor(m_tally.rounds.mean()));
    addHistogram("firstContact", m_tally.firstContact);
    addRate({"noContact"}, m_tally.games - m_tally.firstContact.total(), m_tally.games);
}

/// Under names of their own, so that a reader of the lineup's figures finds one row for each.
void BatchTable::addSkills()
{
    for (const balance::Players& players : m_result.players()) {
        const balance::Tally& tally = *players.tally;
        if (m_result.skills.empty() || !lineupSkill(players.lineup) || tally.games == 0)
            continue;
        const std::string& skill = players.lineup.bots.front();
        add({.figure = "skillGames", .name = skill, .count = std::to_string(tally.games)});
        for (std::size_t index = 0; index < m_result.seats.size(); ++index)
            addRate({"skillWinRate", std::to_string(m_result.seats[index].seat), skill}, tally.wins[index],
                    tally.games);
        addRate({"skillNoWinner", "", skill}, tally.draws + tally.limits, tally.games);
        add({"skillRoundsMean", "", skill}, tally.meanRounds());
    }
}

void BatchTable::addUsage()
{
    add({.figure = "edition", .value = std::to_string(m_result.plan.edition)});
    for (const EventKind& kind : allEventKinds())
        addMean({"event", std::string(kind.id)}, m_tally.count(kind.id), m_tally.games);
    for (const Card* card : cardsNeverPlayed(m_result))
        addRate({"neverPlayed", card->id, card->title()}, 0, m_tally.games);
}

void BatchTable::addAbilities()
{
    for (const balance::AbilityFigures& ability : abilityFiguresOf(m_result)) {
        const auto row = [&](const char* figure) { return Figure{figure, ability.held.holderId(), ability.name()}; };
        if (ability.holdsAlways()) {
            add(row("abilityAlways"));
            continue;
        }
        addMean(row("abilityFirings"), ability.counts.firings, m_tally.games);
        addRate(row("abilityGames"), ability.counts.games, m_tally.games);
        addMean(row("abilityDamage"), ability.counts.damage, m_tally.games);
        if (ability.neverUsed())
            addRate(row("neverUsed"), 0, m_tally.games);
    }
}

void BatchTable::addCounters()
{
    for (const auto& [round, came] : m_tally.ledger.waves)
        addRate({"waveGames", std::to_string(round)}, came.games, m_tally.games);
    for (const balance::CounterFigures& counter : counterFiguresOf(m_result)) {
        add({.figure = "counterMean", .name = counter.name}, counter.atTheEnd->mean());
        for (const auto& [round, came, counted] : counter.waves)
            addMean({"counterByWave", std::to_string(round), counter.name}, counted, came.games);
    }
}

void BatchTable::addPressure()
{
    for (int number = 1; const balance::RoundCounts& round : m_tally.ledger.rounds) {
        const std::string of = std::to_string(number++);
        addMean({"wildFigures", of}, round.wildFigures, round.games);
        addMean({"wildHealth", of}, round.wildHealth, round.games);
        addMean({"healthLost", of}, round.healthLost, round.games);
        addRate({"lostInRound", of}, round.lost, m_tally.games);
    }
}

void BatchTable::addDamageAndHealth()
{
    for (const auto& [key, counts] : m_tally.ledger.damage) {
        const std::string card = key.second == balance::Ledger::nobody ? "" : m_result.scenario->cards[key.second].id;
        addMean({"damageDealt", std::to_string(key.first), card}, counts.dealt, m_tally.games);
        addMean({"damageTaken", std::to_string(key.first), card}, counts.taken, m_tally.games);
    }
    for (const auto& [piece, card, left] : healthFiguresOf(m_result)) {
        const std::string who = piece->kind == PieceKind::Start ? std::to_string(piece->seat) : piece->name;
        addRate({"survival", who, card->id}, left.games, m_tally.games);
        addMean({"healthLeft", who, card->id}, left.health, left.games);
    }
}

void BatchTable::addTarget(const balance::Judgement& judgement)
{
    const double unit =
        judgement.goal == balance::TargetKind::Rounds || judgement.goal == balance::TargetKind::Minutes ? 1 : 0.01;
    Figure cells{.figure = std::string(namesOf(judgement.goal)[static_cast<std::size_t>(judgement.goal)]) + "Target",
                 .of = judgement.seat > 0 ? std::to_string(judgement.seat) : judgement.hero,
                 .least = realJson(judgement.band.least * unit),
                 .most = realJson(judgement.band.most * unit)};
    if (judgement.figure || judgement.missed())
        cells.met = judgement.missed() ? "FALSE" : "TRUE";
    if (const auto& found = judgement.figure)
        add(cells, {found->value * unit, found->low * unit, found->high * unit});
    else
        add(cells);
}

} // namespace

ResultForms formsOf(const balance::BatchResult& result, const std::optional<balance::Pace>& pace)
{
    BatchTable table(result);
    if (result.tally.games > 0) {
        table.addOutcomes();
        table.addLengths(pace);
        for (const balance::Judgement& judgement : judge(result.scenario->targets, result.tally, result.seats, pace))
            table.addTarget(judgement);
        table.addSkills();
        table.addUsage();
        table.addAbilities();
        table.addCounters();
        table.addPressure();
        table.addDamageAndHealth();
    }
    return {batchReport(result, pace), writeBatchJson(result, pace), std::move(table.rows)};
}

} // namespace hexwright
