#include "balance/hero_sections.h"

#include "balance/charts.h"
#include "balance/ledger_figures.h"
#include "sim/event_table.h"
#include "view/rule_words.h"

namespace hexwright::balance {
namespace {

/// Those that played, in the order of the cards.
std::vector<const Card*> pairedHeroesOf(const Tally& tally, const Scenario& scenario)
{
    std::vector<const Card*> heroes;
    for (const Card& card : scenario.cards) {
        if (tally.heroes.contains(card.id))
            heroes.push_back(&card);
    }
    return heroes;
}

PairingRecord recordOfPairing(const Tally& tally, const Card& first, const Card& second)
{
    const auto found = tally.pairings.find({first.id, second.id});
    return found == tally.pairings.end() ? PairingRecord() : found->second;
}

Statement verdictOnField(const Tally& tally, std::span<const Card* const> heroes)
{
    const auto count = static_cast<int>(heroes.size());
    const auto rate = [&](const Card* hero) {
        const WinRecord& record = tally.heroes.at(hero->id);
        return rateOf(record.wins, record.games, tally.z(count * (count - 1) / 2));
    };
    const auto [worst, best] = std::ranges::minmax(heroes, {}, [&](const Card* hero) { return rate(hero).value; });
    if (rate(best).low <= rate(worst).high)
        return {Message::tr("The differences between them could be chance.")};
    return {Message::tr("%1 wins more than %2, with the seats shared evenly. That is more than chance.")
                .arg(best->title())
                .arg(worst->title())};
}

ReportSection fieldSection(const Tally& tally, const Scenario& scenario, std::span<const Card* const> heroes)
{
    Chart chart{.series = {{}}, .valueTitle = Message::tr("Wins against the others"), .percent = true};
    if (const std::optional<Band>& band = scenario.targets.heroWinRate)
        chart.band = {band->least / 100.0, band->most / 100.0, Message::tr("Target")};
    PairingRecord mirrors;
    for (const Card* hero : heroes) {
        const WinRecord& record = tally.heroes.at(hero->id);
        chart.categories.push_back(Message::verbatim(hero->title()));
        chart.series.front().data.push_back(rateDatum(rateOf(record.wins, record.games)));
        mirrors += recordOfPairing(tally, *hero, *hero);
    }
    ReportSection section{.title = Message::tr("%1 against all others").arg(heroesTitleUnder(scenario.rules)),
                          .statements = {verdictOnField(tally, heroes)},
                          .table = tableOfBars(chart, titleUnder(scenario.rules, CardKind::Hero)),
                          .chartHasTable = true};
    section.chart = std::move(chart);
    if (mirrors.games > 0) {
        section.statements.push_back(
            {Message::tr("In the %1 games with the same on both sides, the first seat wins %2, and the second %3.")
                 .arg(mirrors.games)
                 .arg(rateText(rateOf(mirrors.wins[0], mirrors.games)))
                 .arg(rateText(rateOf(mirrors.wins[1], mirrors.games)))});
    }
    return section;
}

ReportSection matchUpSection(const Tally& tally, const Scenario& scenario, std::span<const Card* const> heroes)
{
    std::vector<Message> titles;
    for (const Card* hero : heroes)
        titles.push_back(Message::verbatim(hero->title()));
    double margin = 0;
    const auto rateAgainst = [&](std::size_t one, std::size_t other) {
        const PairingRecord home = recordOfPairing(tally, *heroes[one], *heroes[other]);
        const PairingRecord away = recordOfPairing(tally, *heroes[other], *heroes[one]);
        if (home.games == 0 || away.games == 0)
            return Message();
        if (one == other)
            return Message::tr("%1 : %2")
                .arg(decimalText(100 * meanOf(home.wins[0], home.games), 0))
                .arg(decimalText(100 * meanOf(home.wins[1], home.games), 0));
        const Estimate rate = rateOf(home.wins[0] + away.wins[1], home.games + away.games);
        margin = std::max(margin, rate.margin());
        return percentText(rate.value, 0);
    };
    ReportSection section{Message::tr("%1 against each other").arg(heroesTitleUnder(scenario.rules))};
    section.table = tableOfMeetings(titleUnder(scenario.rules, CardKind::Hero), titles, rateAgainst);
    if (margin == 0)
        section.table = {};
    section.statements.push_back(
        {margin == 0 ? Message::tr("It takes more games for each pair to meet both ways round.")
                     : Message::tr("The share of their games that the row’s side wins, to within %1 points. Against "
                                   "itself, the shares of the two seats.")
                           .arg(decimalText(100 * margin, 0))});
    return section;
}

} // namespace

std::vector<ReportSection> pairingSections(const Tally& tally, const Scenario& scenario)
{
    const std::vector<const Card*> heroes = pairedHeroesOf(tally, scenario);
    if (tally.pairings.empty() || heroes.size() < 2)
        return {};
    return {fieldSection(tally, scenario, heroes), matchUpSection(tally, scenario, heroes)};
}

ReportSection deedsSection(const Tally& tally, const Scenario& scenario)
{
    ReportSection section{Message::tr("What a side does in a game")};
    std::vector<const Deeds*> columns;
    section.table.headings = {Message::tr("Figure")};
    const auto addColumn = [&](const std::string& hero, Message title) {
        if (const auto found = tally.deeds.find(hero); found != tally.deeds.end()) {
            columns.push_back(&found->second);
            section.table.headings.push_back(std::move(title));
        }
    };
    for (const Card& card : scenario.cards)
        addColumn(card.id, Message::verbatim(card.title()));
    addColumn({}, Message::tr("Average"));

    const auto addRow = [&](Message title, std::map<std::string, std::int64_t> Deeds::* counts, const std::string& id) {
        if (std::ranges::none_of(columns, [&](const Deeds* deeds) { return (deeds->*counts).contains(id); }))
            return;
        std::vector<Statement>& row = section.table.rows.emplace_back(1, Statement{std::move(title)});
        for (const Deeds* deeds : columns) {
            const auto found = (deeds->*counts).find(id);
            row.push_back({found == (deeds->*counts).end() ? Message::verbatim("–")
                                                           : decimalText(meanOf(found->second, deeds->sides))});
        }
    };
    for (const Card& card : scenario.cards)
        addRow(Message::tr("%1 built").arg(card.title()), &Deeds::built, card.id);
    // With one column, that is half of what happens.
    if (const auto& events = scenario.rules->events; events && columns.size() > 1) {
        for (const auto& [type, title] : events->reported)
            addRow(title, &Deeds::events, std::string((*events)[type].id));
    }
    return section;
}

} // namespace hexwright::balance
