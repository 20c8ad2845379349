#include "balance/playtests/footprints.h"

#include "balance/game_counter.h"
#include "balance/ledger_figures.h"
#include "balance/playtests/comparison.h"
#include "balance/playtests/lengths.h"
#include "balance/usage.h"
#include "balance/wording.h"
#include "serial/json_writer.h"
#include "sim/recording.h"

namespace hexwright::balance {
namespace {

/// Of one game of people, and of so many of bots.
struct GameBesideBots {
    BatchResult people;
    Tally bots;
};

/// Nothing if today's rules or the plan's bots cannot play it.
std::optional<GameBesideBots> playBesideBots(const StudiedGame& studied, const Plan& plan, const Progress& progress)
try {
    const Replay replay = replayOf(studied.playtest.replay);
    const Batch batch(replay.scenario, plan);
    const GameSetup setup = setupOf(*batch.rules(), replay.game);
    Playback played(batch.rules(), setup);
    if (verify(played, replay.game) || !played.match().outcome().over())
        return std::nullopt;

    const RunOptions counting{.detail = TallyDetail::Full};
    GameCounter people(batch, counting);
    people.follow(played, studied.botSeats);
    GameCounter bots(batch, counting);
    for (std::int64_t number = 0; number < plan.games; ++number) {
        Playback game(batch.rules(), {batch.seedOf(number), batch.assignmentOf(number).bots, setup.picks});
        while (!progress.cancelled() && game.stepOnce()) {
        }
        if (game.match().outcome().over())
            bots.follow(game, studied.botSeats);
    }
    GameBesideBots both;
    both.people.scenario = std::make_shared<const Scenario>(replay.scenario);
    both.people.tally = people.finish();
    both.bots = bots.finish();
    return both;
} catch (const Error&) {
    return std::nullopt;
}

/// Versions number their cards and abilities differently, so those go by name.
void addFootprints(Footprints& all, Tally Footprints::* sum, UseCount ComparedUse::* side, const BatchResult& played)
{
    const Tally& tally = played.tally;
    (all.*sum).games += tally.games;
    for (const auto& [cell, counts] : tally.cells) {
        CellCounts& ofAll = (all.*sum).cells[cell];
        ofAll = {ofAll.deaths + counts.deaths, ofAll.traffic + counts.traffic, ofAll.spawns + counts.spawns};
    }
    const auto add = [&](const std::string& key, std::string title, bool isAbility, std::int64_t used) {
        UseCount& count = all.uses.try_emplace(key, ComparedUse{std::move(title), isAbility}).first->second.*side;
        count = {count.games + tally.games, count.used + used};
    };
    const std::vector<Card>& cards = played.scenario->cards;
    for (std::size_t card = 0; card < cards.size(); ++card)
        add(cards[card].id, cards[card].title(), false, tally.cardGames[card]);
    for (const AbilityFigures& ability : abilityFiguresOf(played)) {
        add(ability.held.holderId() + '\n' + std::to_string(ability.held.position),
            ability.name() + " (" + ability.held.holderTitle() + ')', true, ability.counts.games);
    }
}

void judgeUses(Footprints& all)
{
    // What all or none have used cannot differ, and would only blunt the test of the others.
    std::erase_if(all.uses, [](const auto& entry) {
        const ComparedUse& use = entry.second;
        const std::int64_t used = use.people.used + use.bots.used;
        return used == 0 || used == use.people.games + use.bots.games || use.bots.games == 0;
    });
    for (auto& [key, use] : all.uses) {
        use.differs = use.people.games >= fewestToCompare &&
                      chanceOfGap(use.people.used, use.people.games, use.bots.used, use.bots.games) <
                          0.05 / static_cast<double>(all.uses.size());
    }
}

Statement useCell(const UseCount& count)
{
    return {Message::tr("%1 of %2").arg(count.used).arg(count.games)};
}

/// The most entered first.
std::vector<Cell> busiestCells(const Tally& tally, const Scenario& board)
{
    constexpr std::size_t mostNamed = 5;
    std::vector<std::pair<std::int64_t, Cell>> ranked;
    for (const auto& [cell, counts] : tally.cells) {
        if (counts.traffic > 0 && board.tiles.contains(cell))
            ranked.emplace_back(-counts.traffic, cell);
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min(ranked.size(), mostNamed));
    std::vector<Cell> cells;
    std::ranges::transform(ranked, std::back_inserter(cells), [](const auto& entry) { return entry.second; });
    return cells;
}

Heatmap footprintHeatmap(const Tally& tally, const std::shared_ptr<const Scenario>& board, Heat heat, Message title)
{
    BatchResult result{.scenario = board, .tally = tally};
    std::erase_if(result.tally.cells, [&](const auto& entry) { return !board->tiles.contains(entry.first); });
    Heatmap heatmap = heatmapOf(result, heat);
    return {std::move(title).arg(heatmap.title), Message::tr("%1 · Games: %2").arg(heatmap.meaning).arg(tally.games),
            heatmap.reading};
}

std::string footprintTallyJson(const Tally& tally)
{
    const auto cellJson = [](const auto& entry) {
        const auto& [cell, counts] = entry;
        JsonLine line;
        line.add("at", cell).add("deaths", counts.deaths).add("traffic", counts.traffic).add("spawns", counts.spawns);
        return line.json();
    };
    return JsonLine().add("games", tally.games).raw("cells", jsonList(tally.cells, cellJson)).json();
}

} // namespace

Footprints footprintsOf(const PlaytestStudy& study, const RunOptions& options)
{
    Footprints all;
    const auto isFinished = [](const StudiedGame& game) { return game.account && game.playtest.rounds; };
    std::vector<const StudiedGame*> games = comparableGames(study, isFinished, all.remarks);
    // More of the bots' games would add little to so few of people's.
    const std::int64_t allBotGames = gamesForLength(study.lineup) / 2;
    keepLatest(games, std::min<std::int64_t>(Footprints::mostGames, allBotGames), all.remarks);
    const std::int64_t count = std::ssize(games);
    const std::int64_t botGames = std::min<std::int64_t>(allBotGames / std::max<std::int64_t>(count, 1), 20);

    std::vector<std::optional<GameBesideBots>> played(games.size());
    std::atomic<std::int64_t> done = 0;
    forEachOnThreads(count, options, [&](std::int64_t game) {
        played[game] = playBesideBots(*games[game], {deriveSeed(1, game), botGames, study.lineup}, options.progress);
        options.progress.note(++done, count);
    });
    options.progress.check();
    // From the latest, which gives the titles.
    for (auto& game : std::views::reverse(played)) {
        if (!game)
            continue;
        addFootprints(all, &Footprints::people, &ComparedUse::people, game->people);
        addFootprints(all, &Footprints::bots, &ComparedUse::bots,
                      {.scenario = game->people.scenario, .tally = std::move(game->bots)});
    }
    if (all.people.games < count) {
        all.remarks.push_back(
            {Message::tr("Replays left out, as they do not play to their end under today’s rules: %1.")
                 .arg(count - all.people.games),
             Tone::Doubtful});
    }
    judgeUses(all);
    return all;
}

ReportSection footprintUsesSection(const Footprints& footprints)
{
    ReportSection section{Message::tr("Playtests: cards and abilities")};
    if (footprints.people.games < fewestToCompare) {
        section.statements.push_back(tooFewToCompare(footprints.people.games));
        return section;
    }
    std::vector<Message> onlyPeople;
    std::vector<Message> onlyBots;
    for (const auto& [key, use] : footprints.uses) {
        if (!use.differs)
            continue;
        section.table.rows.push_back({{Message::verbatim(use.title)}, useCell(use.people), useCell(use.bots)});
        if (use.people.used == 0 || use.bots.used == 0)
            (use.bots.used == 0 ? onlyPeople : onlyBots).push_back(Message::verbatim(use.title));
    }
    if (section.table.rows.empty()) {
        section.statements.push_back(
            {Message::tr("No card or ability differs between people’s games and the bots’ by more than chance.")});
        return section;
    }
    section.table.headings = {Message::tr("Card or ability"), Message::tr("In people’s games"),
                              Message::tr("In the bots’")};
    if (!onlyPeople.empty())
        section.statements.push_back(
            {Message::tr("Only in people’s games: %1.").arg(shortListText(onlyPeople)), Tone::Doubtful});
    if (!onlyBots.empty())
        section.statements.push_back(
            {Message::tr("Only in the bots’ games: %1.").arg(shortListText(onlyBots)), Tone::Doubtful});
    section.statements.push_back({Message::tr("The table has only those that differ by more than chance.")});
    return section;
}

ReportSection footprintHexesSection(const Footprints& footprints, const Scenario& board)
{
    ReportSection section{Message::tr("Playtests: where they go")};
    for (const auto& [tally, title] : {std::pair(&footprints.people, Message::tr("People’s busiest tiles")),
                                       std::pair(&footprints.bots, Message::tr("The bots’ busiest tiles"))}) {
        const std::vector<Cell> cells = busiestCells(*tally, board);
        std::string places;
        for (const Cell cell : cells)
            places.append(places.empty() ? "" : " · ").append(cellText(cell));
        if (!cells.empty()) {
            section.statements.push_back({Message::tr("%1: %2").arg(title).arg(places), Tone::Plain,
                                          std::make_shared<const Evidence>(Evidence{title, cells})});
        }
    }
    section.statements.push_back({Message::tr("Finished replays: %1. Games of bots in the people’s seats: %2.")
                                      .arg(footprints.people.games)
                                      .arg(footprints.bots.games)});
    std::ranges::copy(footprints.remarks, std::back_inserter(section.statements));
    return section;
}

std::vector<Heatmap> footprintHeatmaps(const Footprints& footprints, const std::shared_ptr<const Scenario>& board)
{
    std::vector<Heatmap> heatmaps;
    for (const Heat heat : {Heat::Traffic, Heat::Deaths}) {
        std::array pair{footprintHeatmap(footprints.people, board, heat, Message::tr("%1: people")),
                        footprintHeatmap(footprints.bots, board, heat, Message::tr("%1: bots"))};
        const int most = std::max(pair[0].reading->most, pair[1].reading->most);
        if (most == MapReading::none)
            continue;
        for (Heatmap& heatmap : pair) {
            if (auto scaled = std::make_shared<MapReading>(*heatmap.reading); !scaled->empty()) {
                scaled->least = 0;
                scaled->most = most;
                heatmap.reading = scaled;
            }
            heatmaps.push_back(std::move(heatmap));
        }
    }
    return heatmaps;
}

std::string footprintsJson(const Footprints& footprints)
{
    if (footprints.people.games == 0)
        return "null";
    const auto countJson = [](const UseCount& count) {
        return JsonLine().add("games", count.games).add("used", count.used).json();
    };
    const auto useJson = [&](const auto& entry) {
        const ComparedUse& use = entry.second;
        return JsonLine()
            .add(use.isAbility ? "ability" : "card", use.isAbility ? use.title : entry.first)
            .raw("people", countJson(use.people))
            .raw("bots", countJson(use.bots))
            .add("differs", use.differs)
            .json();
    };
    return JsonLine()
        .raw("people", footprintTallyJson(footprints.people))
        .raw("bots", footprintTallyJson(footprints.bots))
        .raw("uses", jsonList(footprints.uses, useJson))
        .json();
}

} // namespace hexwright::balance
