#include "balance/ledger_sections.h"

#include "balance/ledger_figures.h"
#include "balance/pressure.h"
#include "balance/usage.h"
#include "balance/wording.h"
#include "model/game_type.h"

namespace hexwright::balance {
namespace {

Statement meanCell(std::int64_t sum, std::int64_t games, int places = 1)
{
    return {decimalText(meanOf(sum, games), places)};
}

Statement shareCell(std::int64_t hits, std::int64_t games)
{
    return {percentText(meanOf(hits, games))};
}

Message sideTitle(int seat)
{
    return seat == wildSeat ? Message::tr("The wild side") : seatsText(std::array{seat});
}

/// What the scenario lists for that round. Effects may bring more.
Message waveTitle(const Scenario& scenario, int round)
{
    std::map<std::string_view, std::int64_t> figures;
    for (const Wave& wave : scenario.waves) {
        if (wave.isDue(round))
            figures[wave.card] += wave.countIn(round);
    }
    std::vector<Message> parts;
    for (const auto& [id, count] : figures) {
        const auto card = std::ranges::find(scenario.cards, id, &Card::id);
        parts.push_back(
            Message::tr("%1 × %2").arg(count).arg(card == scenario.cards.end() ? id : std::string_view(card->title())));
    }
    return parts.empty() ? Message::tr("By an effect") : shortListText(std::move(parts));
}

void addWaves(ReportSection& section, const CounterFigures& counter, const BatchResult& result)
{
    Chart chart{.kind = Chart::Kind::Columns,
                .series = {{}},
                .categoryTitle = Message::tr("Wave of round"),
                .valueTitle = Message::tr("Average count when it comes")};
    section.table.headings = {chart.categoryTitle, Message::tr("Brings"), Message::tr("Comes in"), chart.valueTitle};
    std::int64_t rest = 0;
    for (const auto& [count, games] : counter.atTheEnd->counts())
        rest += count * games;
    for (const auto& [round, came, counted] : counter.waves) {
        const Statement mean = meanCell(counted, came.games, 2);
        chart.categories.push_back(Message::verbatim(std::to_string(round)));
        chart.series.front().data.push_back({.value = meanOf(counted, came.games), .text = mean.text});
        section.table.rows.push_back({{chart.categories.back()},
                                      {waveTitle(*result.scenario, round)},
                                      {Message::tr("%1 of games").arg(shareCell(came.games, result.tally.games).text)},
                                      mean});
        rest -= counted;
    }
    if (rest != 0)
        section.statements.push_back(
            {Message::tr("Average count that came from no wave: %1.").arg(meanCell(rest, result.tally.games, 2).text)});
    if (counter.waves.size() > 1 &&
        std::ranges::all_of(counter.waves, [](const auto& wave) { return wave.counted >= 0; }))
        section.chart = std::move(chart);
}

ReportSection counterSection(const CounterFigures& counter, const BatchResult& result)
{
    const Histogram& atTheEnd = *counter.atTheEnd;
    ReportSection section{
        (counter.waves.empty() ? Message::tr("The counter “%1”") : Message::tr("The counter “%1”, wave by wave"))
            .arg(counter.name)};
    const auto zero = atTheEnd.counts().find(0);
    section.statements.push_back(
        {Message::tr("At the end it averages %1. It ends between %2 and %3, and at 0 in %4 of games.")
             .arg(meanText(atTheEnd.mean(), 2))
             .arg(atTheEnd.percentile(0))
             .arg(atTheEnd.percentile(1))
             .arg(shareCell(zero == atTheEnd.counts().end() ? 0 : zero->second, result.tally.games).text)});
    if (!counter.waves.empty())
        addWaves(section, counter, result);
    return section;
}

ReportSection healthSection(const BatchResult& result)
{
    ReportSection section{Message::tr("Health left at the end")};
    section.table.headings = {Message::tr("Who"), Message::tr("As"), Message::tr("Still stands in"),
                              Message::tr("Average health then")};
    for (const auto& [piece, card, left] : healthFiguresOf(result)) {
        const Message health = Message::tr("%1 of %2")
                                   .arg(meanCell(left.health, left.games).text)
                                   .arg(meanCell(left.fullHealth, left.games, 0).text);
        section.table.rows.push_back(
            {{piece->kind == PieceKind::Start ? sideTitle(piece->seat) : Message::verbatim(piece->name)},
             {Message::verbatim(card->title())},
             {Message::tr("%1 of games").arg(shareCell(left.games, result.tally.games).text)},
             {left.games == 0 ? Message::verbatim("–") : health}});
    }
    return section;
}

ReportSection damageSection(const BatchResult& result)
{
    ReportSection section{Message::tr("Damage dealt and taken")};
    section.table.headings = {Message::tr("Side"), Message::tr("Card"), Message::tr("Dealt per game"),
                              Message::tr("Taken per game")};
    const auto addRow = [&](Message side, Message card, const DamageCounts& counts) {
        section.table.rows.push_back({{std::move(side)},
                                      {std::move(card)},
                                      meanCell(counts.dealt, result.tally.games),
                                      meanCell(counts.taken, result.tally.games)});
    };
    std::map<int, std::vector<std::pair<int, DamageCounts>>> bySeat;
    DamageCounts ofNoUnit;
    for (const auto& [key, counts] : result.tally.ledger.damage) {
        if (key.second == Ledger::nobody)
            ofNoUnit += counts;
        else
            bySeat[key.first == wildSeat ? limits::seats + 1 : key.first].emplace_back(key.second, counts);
    }
    for (const auto& [place, cards] : bySeat) {
        const Message side = sideTitle(place > limits::seats ? wildSeat : place);
        DamageCounts all;
        for (const auto& [card, counts] : cards) {
            addRow(side, Message::verbatim(result.scenario->cards[card].title()), counts);
            all += counts;
        }
        if (cards.size() > 1)
            addRow(side, Message::tr("All together"), all);
    }
    if (ofNoUnit.dealt > 0)
        section.statements.push_back({(result.scenario->rules->readsFigures()
                                           ? Message::tr("Tiles, statuses, events and triggers deal %1 per game.")
                                           : Message::tr("Damage per game that no card deals: %1."))
                                          .arg(meanCell(ofNoUnit.dealt, result.tally.games).text)});
    return section;
}

Message titleOfAbility(const AbilityFigures& ability)
{
    if (ability.name() == ability.held.holderTitle())
        return Message::verbatim(ability.name());
    return Message::tr("%1 (%2)").arg(ability.name()).arg(ability.held.holderTitle());
}

ReportSection abilitySection(const BatchResult& result)
{
    ReportSection section{Message::tr("Abilities")};
    section.table.headings = {Message::tr("Of"), Message::tr("Ability"), Message::tr("Fires per game"),
                              Message::tr("Fires in"), Message::tr("Damage per game")};
    const std::int64_t games = result.tally.games;
    std::vector<Message> always;
    for (const AbilityFigures& ability : abilityFiguresOf(result)) {
        const auto& [firings, gamesFired, damage] = ability.counts;
        if (ability.holdsAlways())
            always.push_back(titleOfAbility(ability));
        else if (firings > 0)
            section.table.rows.push_back({{Message::verbatim(ability.held.holderTitle())},
                                          {Message::verbatim(ability.name())},
                                          meanCell(firings, games, 2),
                                          {Message::tr("%1 of games").arg(shareCell(gamesFired, games).text)},
                                          damage == 0 ? Statement{Message::verbatim("–")} : meanCell(damage, games)});
    }
    if (!always.empty())
        section.statements.push_back(
            {Message::tr("Left out, as they are always in effect: %1.").arg(shortListText(std::move(always)))});
    return section;
}

} // namespace

std::optional<ReportSection> pressureSection(const BatchResult& result)
{
    const Pressure pressure = pressureOf(result);
    // The last few games would decide its end alone.
    const std::span rounds(
        pressure.rounds.begin(),
        std::ranges::find_if(pressure.rounds, [](const RoundPressure& round) { return round.going < 0.05; }));
    const auto roundOfMost = [&](double RoundPressure::* figure) {
        return static_cast<int>(std::ranges::max_element(rounds, {}, figure) - rounds.begin()) + 1;
    };
    const int peak = roundOfMost(&RoundPressure::wildHealth);
    if (rounds.empty() || rounds[peak - 1].wildHealth == 0)
        return std::nullopt;

    Chart chart{.kind = Chart::Kind::Lines,
                .series = {{Message::tr("Wild units on the board")}, {Message::tr("Lost by the players")}},
                .categoryTitle = Message::tr("Round"),
                .valueTitle = Message::tr("Health")};
    for (const RoundPressure& round : rounds) {
        chart.categories.push_back(Message::verbatim(std::to_string(chart.categories.size() + 1)));
        chart.series[0].data.push_back({.value = round.wildHealth, .text = decimalText(round.wildHealth)});
        chart.series[1].data.push_back({.value = round.healthLost, .text = decimalText(round.healthLost)});
    }
    ReportSection section{Message::tr("Pressure, round by round")};
    section.statements.push_back(
        {Message::tr("The wild side is strongest in round %1. %2").arg(peak).arg(describeRound(pressure, peak))});
    if (const int worst = roundOfMost(&RoundPressure::lost); rounds[worst - 1].lost > 0) {
        chart.marks.push_back({worst - 1.0, Message::tr("Most defeats")});
        if (worst != peak)
            section.statements.push_back(
                {Message::tr("The players lose most often in round %1: %2 of all games.")
                     .arg(worst)
                     .arg(percentText(rounds[worst - 1].lost, rounds[worst - 1].lost < 0.01 ? 1 : 0))});
    }
    section.chart = std::move(chart);
    return section;
}

std::vector<ReportSection> counterSections(const BatchResult& result)
{
    std::vector<ReportSection> sections;
    for (const CounterFigures& counter : counterFiguresOf(result))
        sections.push_back(counterSection(counter, result));
    return sections;
}

std::vector<ReportSection> unitSections(const BatchResult& result)
{
    std::vector<ReportSection> sections;
    for (const auto sectionOf : {healthSection, damageSection, abilitySection}) {
        ReportSection section = sectionOf(result);
        if (section.table.rows.empty())
            section.table = {};
        if (!section.table.rows.empty() || !section.statements.empty())
            sections.push_back(std::move(section));
    }
    return sections;
}

std::vector<Statement> abilitiesNeverUsed(const BatchResult& result)
{
    const std::vector<AbilityFigures> abilities = abilityFiguresOf(result);
    const std::vector<const Card*> absent = cardsNeverPlayed(result);
    std::vector<Message> idle;
    std::vector<Message> ofAbsent;
    for (const AbilityFigures& ability : abilities) {
        if (ability.neverUsed())
            (std::ranges::binary_search(absent, ability.held.card) ? ofAbsent : idle)
                .push_back(titleOfAbility(ability));
    }
    std::vector<Statement> statements;
    if (!idle.empty())
        statements.push_back(
            {Message::tr("Abilities never used: %1.").arg(shortListText(std::move(idle))), Tone::Doubtful});
    if (!ofAbsent.empty())
        statements.push_back({Message::tr("Abilities never used, on cards that were never played: %1.")
                                  .arg(shortListText(std::move(ofAbsent)))});
    if (statements.empty() && !std::ranges::all_of(abilities, &AbilityFigures::holdsAlways))
        statements.push_back({Message::tr("Every ability was used.")});
    return statements;
}

} // namespace hexwright::balance
