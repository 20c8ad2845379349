#include "balance/playtests/thinking.h"

#include "balance/playtests/comparison.h"
#include "balance/playtests/players_words.h"
#include "balance/result_json.h"
#include "balance/wording.h"
#include "base/word_lists.h"
#include "serial/json_writer.h"

namespace hexwright::balance {
namespace {

constexpr std::size_t mostNamedAsLongest = 3;

Message thinkingSecondsText(double milliseconds)
{
    return decimalText(milliseconds / 1000);
}

void addThinking(ThinkingTimes& times, const StudiedGame& game, const RecordedGame& record, const PlayerAccount& player)
{
    auto next = player.thinking.begin();
    for (int round = 1; round <= std::ssize(record.rounds); ++round) {
        std::int64_t ofRound = 0;
        for (const RecordedAction& action : record.rounds[round - 1].actions) {
            const int milliseconds = action.seat == player.seat && next != player.thinking.end() ? *next++ : 0;
            if (milliseconds == 0)
                continue;
            ofRound += milliseconds;
            times.bySeat[player.seat].add(milliseconds);
            times.longest.insert(
                std::ranges::upper_bound(times.longest, milliseconds, std::greater(), &TimedChoice::milliseconds),
                {&game, round, action, milliseconds});
            times.longest.resize(std::min(times.longest.size(), mostNamedAsLongest));
        }
        if (ofRound > 0)
            times.byRound[round].add(
                static_cast<int>(std::min<std::int64_t>(ofRound, std::numeric_limits<int>::max())));
    }
}

/// Medians, as one person who went for tea would decide a mean.
void addThinkingByRound(ReportSection& section, const ThinkingTimes& times)
{
    constexpr std::size_t mostColumns = 60;
    Chart chart{.kind = Chart::Kind::Columns,
                .series = {{}},
                .categoryTitle = Message::tr("Round"),
                .valueTitle = Message::tr("Median seconds of a player")};
    std::multimap<double, int, std::greater<>> rounds;
    for (const auto& [round, players] : times.byRound) {
        rounds.emplace(players.median(), round);
        chart.categories.push_back(Message::verbatim(std::to_string(round)));
        chart.series.front().data.push_back(
            {.value = players.median() / 1000, .text = thinkingSecondsText(players.median())});
    }
    if (rounds.size() <= mostNamedAsLongest)
        return;
    std::vector<Message> longest;
    for (auto round = rounds.begin(); longest.size() < mostNamedAsLongest; ++round)
        longest.push_back(Message::tr("%1 (%2 s)").arg(round->second).arg(thinkingSecondsText(round->first)));
    section.statements.push_back(
        {Message::tr("The rounds that take a player longest, by the median: %1.").arg(commaSeparated(longest))});
    if (rounds.size() <= mostColumns)
        section.chart = std::move(chart);
}

} // namespace

ThinkingTimes thinkingTimesOf(const PlaytestStudy& study)
{
    ThinkingTimes times;
    std::vector<const StudiedGame*> games =
        comparableGames(study, [](const StudiedGame& game) { return game.account != nullptr; }, times.remarks);
    // No bots stand beside these figures, so that remark would only puzzle.
    std::erase_if(times.remarks, [](const Statement& remark) { return remark.tone == Tone::Doubtful; });
    keepLatest(games, ThinkingTimes::mostGames, times.remarks);
    for (const StudiedGame* game : games) {
        const RecordedGame record = recordOf(game->playtest.replay);
        for (const PlayerAccount& player : game->account->players)
            addThinking(times, *game, record, player);
    }
    return times;
}

ReportSection thinkingSection(const ThinkingTimes& times)
{
    ReportSection section{Message::tr("Playtests: thinking times")};
    section.table.headings = {Message::tr("Seat"), Message::tr("Choices"), Message::tr("Median seconds"),
                              Message::tr("Nine in ten take at most"), Message::tr("Longest")};
    for (const auto& [seat, choices] : times.bySeat) {
        section.table.rows.push_back({{seatsText(std::array{seat})},
                                      {Message::verbatim(std::to_string(choices.total()))},
                                      {thinkingSecondsText(choices.median())},
                                      {thinkingSecondsText(choices.percentile(0.9))},
                                      {thinkingSecondsText(choices.percentile(1))}});
    }
    addThinkingByRound(section, times);
    for (const TimedChoice& choice : times.longest) {
        const Message text =
            Message::tr("%1 s for “%2” in round %3 · %4")
                .arg(thinkingSecondsText(choice.milliseconds))
                .arg(choice.action.card.empty() ? choice.action.text : choice.action.text + ' ' + choice.action.card)
                .arg(choice.round)
                .arg(playerText(*choice.game, choice.action.seat));
        section.statements.push_back({text, Tone::Plain, evidenceIn(*choice.game, choice.round, text)});
    }
    std::ranges::copy(times.remarks, std::back_inserter(section.statements));
    return section;
}

std::string thinkingJson(const ThinkingTimes& times)
{
    if (times.bySeat.empty())
        return "null";
    const auto listOf = [](const std::map<int, Histogram>& histograms, const char* key) {
        return jsonList(histograms, [&](const auto& entry) {
            return JsonLine()
                .add(key, entry.first)
                .add("count", entry.second.total())
                .raw("median", realJson(entry.second.median() / 1000))
                .raw("longest", realJson(entry.second.percentile(1) / 1000.0))
                .json();
        });
    };
    const auto choiceJson = [](const TimedChoice& choice) {
        return JsonLine()
            .add("game", choice.game->playtest.replay.id)
            .add("round", choice.round)
            .add("seat", choice.action.seat)
            .add("action", choice.action.text)
            .raw("seconds", realJson(choice.milliseconds / 1000.0))
            .json();
    };
    return JsonLine()
        .raw("seats", listOf(times.bySeat, "seat"))
        .raw("rounds", listOf(times.byRound, "round"))
        .raw("longest", jsonList(times.longest, choiceJson))
        .json();
}

} // namespace hexwright::balance
