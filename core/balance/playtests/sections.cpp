#include "balance/playtests/sections.h"

#include "balance/playtests/against_bots.h"
#include "balance/playtests/comparison.h"
#include "balance/playtests/fit.h"
#include "balance/playtests/lengths.h"
#include "balance/wording.h"
#include "base/word_lists.h"

namespace hexwright::balance {
namespace {

void addUnlessNone(ReportSection& section, Message text, std::int64_t count, Tone tone = Tone::Plain)
{
    if (count > 0)
        section.statements.push_back({std::move(text).arg(count), tone});
}

ReportSection playtestPaceSection(const PlaytestStudy& study)
{
    ReportSection section{Message::tr("Playtests: pace"), {paceStatement(study)}};
    if (study.inRealTime())
        return section;
    if (study.pace) {
        const std::vector<StudiedGame> paced = pacedGamesOf(study);
        addUnlessNone(section,
                      Message::tr("Too few have this number of seats, so playtests with another count too: %1."),
                      std::ranges::count_if(paced, &StudiedGame::otherSeats), Tone::Doubtful);
        addUnlessNone(section,
                      Message::tr("This scenario has too few of its own, so playtests of other scenarios with the same "
                                  "rules count too: %1."),
                      std::ssize(study.borrowed), Tone::Doubtful);
        const auto isSimulated = [](const StudiedGame& game) { return game.simulatedRounds.has_value(); };
        addUnlessNone(section,
                      Message::tr("Playtests without rounds, measured against the average length of the version that "
                                  "was played (bots: %1; games: %2): %3.")
                          .arg(botsText(study.lineup))
                          .arg(gamesForLength(study.lineup)),
                      std::ranges::count_if(paced, isSimulated));
        const auto isGuessed = [](const StudiedGame& game) { return game.simulatedRounds && !game.versionKnown; };
        addUnlessNone(
            section,
            Message::tr("Of these, %1 are compared with the present scenario, since their revision is not known."),
            std::ranges::count_if(paced, isGuessed), Tone::Doubtful);
    }
    addUnlessNone(section,
                  Message::tr("Playtests left out, as they have no rounds and bots cannot play their version with "
                              "their seats: %1."),
                  std::ranges::count_if(study.games, [](const StudiedGame& game) {
                      return game.botSeats == 0 && game.playtest.seconds && !game.timed();
                  }));
    return section;
}

Message versionText(const StudiedGame& game, const PlaytestStudy& study)
{
    if (!game.versionKnown)
        return Message::tr("Not known");
    return game.fingerprint == study.fingerprint ? Message::tr("As now") : Message::tr("Earlier");
}

std::vector<Statement> revisionRow(std::span<const StudiedGame> games, const PlaytestStudy& study)
{
    const Message none = Message::verbatim("–");
    std::map<std::vector<int>, int> wins;
    Histogram rounds;
    Histogram seconds;
    for (const StudiedGame& game : games) {
        if (game.botSeats != 0)
            continue;
        if (game.playtest.ending == Ending::Win)
            ++wins[game.playtest.winners];
        if (game.playtest.rounds)
            rounds.add(*game.playtest.rounds);
        if (game.playtest.seconds)
            seconds.add(*game.playtest.seconds);
    }
    std::vector<Message> winners;
    winners.reserve(wins.size());
    for (const auto& [seats, count] : wins)
        winners.push_back(Message::tr("%1: %2").arg(seatsText(seats)).arg(count));
    const std::optional<Pace> pace = fitPace(games);
    const std::string& stamp = games.front().playtest.revision;
    return {{stamp.empty() ? none : Message::verbatim(stamp)},
            {versionText(games.front(), study)},
            {decimalText(static_cast<double>(games.size()), 0)},
            {rounds.empty() ? none : LengthWords(study.inRealTime()).of(rounds.mean().value)},
            {seconds.empty() ? none : decimalText(seconds.mean().value / 60)},
            {pace && !study.inRealTime() ? meanText(pace->minutesPerRound, 2) : none},
            {winners.empty() ? none : commaSeparated(winners)}};
}

ReportSection playtestRevisionsSection(const PlaytestStudy& study)
{
    ReportSection section{Message::tr("Playtests")};
    const auto countOf = [&](const auto& test) { return std::ranges::count_if(study.games, test); };
    addUnlessNone(section, Message::tr("Playtests of this scenario: %1."), std::ssize(study.games));
    addUnlessNone(section, Message::tr("Played on an earlier version of the scenario: %1."),
                  countOf([&](const StudiedGame& game) { return game.fingerprint != study.fingerprint; }));
    addUnlessNone(section,
                  Message::tr("Counted as games of the present version, since their revision is not known: %1."),
                  countOf(std::not_fn(&StudiedGame::versionKnown)), Tone::Doubtful);
    addUnlessNone(section, Message::tr("With another number of seats, and left out of the win rates and lengths: %1."),
                  countOf(&StudiedGame::otherSeats));
    addUnlessNone(section, Message::tr("With bots in some seats, and left out of people’s wins, lengths and pace: %1."),
                  countOf([](const StudiedGame& game) { return game.botSeats != 0; }));
    addUnlessNone(section, Message::tr("Unfinished, and left out of the wins, lengths and pace: %1."),
                  countOf([](const StudiedGame& game) {
                      return game.account && game.playtest.ending == Ending::Unknown && !game.playtest.seconds;
                  }));

    // A stamp begins with its number, so the longer one is the newer.
    std::map<std::pair<std::size_t, std::string>, std::vector<StudiedGame>, std::greater<>> revisions;
    for (const StudiedGame& game : study.games)
        revisions[{game.playtest.revision.size(), game.playtest.revision}].push_back(game);
    constexpr std::ptrdiff_t mostRows = 12;
    section.table.headings = {Message::tr("Revision"),
                              Message::tr("Scenario"),
                              Message::tr("Games"),
                              LengthWords(study.inRealTime()).meanTitle(),
                              Message::tr("Average minutes"),
                              Message::tr("Minutes a round"),
                              Message::tr("Wins")};
    for (const auto& [stamp, games] : revisions) {
        if (std::ssize(section.table.rows) < mostRows)
            section.table.rows.push_back(revisionRow(games, study));
    }
    addUnlessNone(section, Message::tr("Older revisions that the table leaves out: %1."),
                  std::ssize(revisions) - mostRows);
    return section;
}

} // namespace

Statement paceStatement(const PlaytestStudy& study)
{
    if (study.inRealTime())
        return {Message::tr("The game runs in real time, so its minutes need no pace.")};
    if (!study.pace) {
        return {
            Message::tr("Too few playtests for a pace: it takes %1 with minutes, and those that can be used number %2.")
                .arg(PlaytestStudy::fewestForPace)
                .arg(std::ranges::count_if(study.games, &StudiedGame::timed) + std::ssize(study.borrowed)),
            Tone::Doubtful};
    }
    const Estimate& pace = study.pace->minutesPerRound;
    const bool isWide = pace.margin() > pace.value / 4;
    return {
        (isWide ? Message::tr(
                      "A round takes %1 minutes, going by %2 playtests. That is rough; more playtests will sharpen it.")
                : Message::tr("A round takes %1 minutes, going by %2 playtests."))
            .arg(meanText(pace, pace.value < 0.2 ? 3 : 2))
            .arg(study.pace->playtests),
        isWide ? Tone::Doubtful : Tone::Plain};
}

std::vector<ReportSection> playtestSections(const PlaytestStudy& study, const BatchResult* result)
{
    std::vector<ReportSection> sections;
    if (study.games.empty()) {
        ReportSection& section = sections.emplace_back(study.pace ? playtestPaceSection(study) : ReportSection());
        section.title = Message::tr("Playtests");
        section.statements.insert(section.statements.begin(), {Message::tr("This scenario has no playtests.")});
    } else {
        const BatchResult* bots = result != nullptr && result->tally.games > 0 ? result : nullptr;
        const bool amongPeople = std::ranges::count(study.games, 0U, &StudiedGame::botSeats) > 0;
        sections.push_back(playtestRevisionsSection(study));
        if (amongPeople)
            sections.push_back(playtestWinsSection(study, bots));
        if (std::optional<ReportSection> againstBots = againstBotsSection(study))
            sections.push_back(std::move(*againstBots));
        if (amongPeople)
            sections.push_back(playtestLengthSection(study, bots));
        if (amongPeople || study.pace)
            sections.push_back(playtestPaceSection(study));
    }
    if (!study.people.replays.empty())
        sections.insert(sections.begin(), peoplesSkillSection(study.people, study.edition));
    return sections;
}

} // namespace hexwright::balance
