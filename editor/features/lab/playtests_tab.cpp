#include "lab/playtests_tab.h"

#include "balance/playtests/playtest_report.h"
#include "edit/playtest_edits.h"
#include "formats/json/replay_file.h"
#include "playlog/played_games.h"
#include "playlog/playtest_cells.h"
#include "playlog/playtest_table.h"
#include "playlog/replay_import.h"
#include "qtbase/text.h"

#include <QFileInfo>

namespace hexwright {
namespace {

/// Played at the people's skill, if that is known, and `known` if that is such a batch. Null if the scenario cannot be
/// played, which leaves its playtests worth showing.
SharedBatch batchBeside(const Scenario& scenario, const balance::Lineup& lineup, SharedBatch known,
                        const Progress& progress)
{
    if (known && known->complete() && known->fingerprint == balance::fingerprintOf(scenario) &&
        known->scenario->targets == scenario.targets && known->plan.lineup == lineup)
        return known;
    try {
        return std::make_shared<const balance::BatchResult>(balance::runBatch(
            scenario, {.games = gamesForLength(lineup), .lineup = lineup}, {balance::allThreads(), progress}));
    } catch (const Error&) {
        return nullptr;
    }
}

/// Whether the playtest at that place is still the same game.
bool staysAt(std::size_t index, const std::vector<Playtest>& before, const std::vector<Playtest>& now)
{
    if (index >= before.size() || index >= now.size())
        return false;
    return before[index] == now[index] ||
           (!now[index].replay.empty() && before[index].replay.id == now[index].replay.id);
}

FileKind playtestFileKind(QStringList extensions)
{
    return {translated(Message::tr("Table of playtests")), std::move(extensions)};
}

} // namespace

PlaytestsTab::PlaytestsTab(LabContext& context)
    : LabTab(
          context,
          {Message::tr("Playtests"),
           {},
           Message::tr(
               "Invite people to play in a browser with Play › Invite, record their games here, or import a table of "
               "them. From three with their minutes on, lengths are given in minutes too. Replays of their games tell "
               "how well they play.")})
{
    beginEntry();
}

Fields PlaytestsTab::fields()
{
    Fields rows;
    if (!document().hasScenario())
        return rows;
    addPlayedFields(rows);
    addEntryFields(rows);
    addReplayFields(rows);
    rows.push_back(sectionField("recorded", Message::tr("Recorded")));
    rows.push_back(buttonField("import", Message::tr("Import a Table…"), [this] {
        files().choose({translated(Message::tr("Import Playtests")),
                        false,
                        {},
                        {playtestFileKind({"csv", "tsv", "txt", "md", "json"})}},
                       [this](const QString& path) { emit tableChosen(path); });
    }));
    if (std::ranges::count(*document().project().playtests, document().scenario().name, &Playtest::scenario) == 0)
        return rows;
    rows.push_back(buttonField("export", Message::tr("Export as a Table…"), [this] {
        files().choose({translated(Message::tr("Export Playtests")),
                        true,
                        FileActions::fileNameFor(document().scenario().name),
                        {playtestFileKind({"csv"})}},
                       [this](const QString& path) { exportTable(path); });
    }));
    addRecordedFields(rows);
    return rows;
}

void PlaytestsTab::catchUp()
{
    if (m_entry.replaces && (!staysAt(*m_entry.replaces, *m_games.playtests, *document().project().playtests) ||
                             (m_studied && m_studied->name != document().scenario().name)))
        beginEntry();
    const PeoplesGames now(document().project());
    if (std::exchange(m_games, now) != now || m_studied != document().scenario())
        study();
}

void PlaytestsTab::leave()
{
    if (job()->running())
        m_studied.reset();
    job()->cancel();
}

void PlaytestsTab::forget()
{
    m_studied.reset();
    m_batch.reset();
    beginEntry();
}

void PlaytestsTab::study()
{
    m_studied = document().scenario();
    if (std::ranges::count(*m_games.playtests, m_studied->name, &Playtest::scenario) == 0 &&
        std::ranges::count(m_games.replays, m_studied->name, &Setting::scenario) == 0) {
        job()->cancel();
        showNothing();
        return;
    }
    job()->start(
        translated(Message::tr("Playing…")),
        [](const LabSubject& subject, const SharedBatch& known, const Progress& progress) {
            const balance::PlaytestStudy study = subject.study(progress);
            const SharedBatch batch =
                study.games.empty() ? nullptr : batchBeside(subject.scenario, study.lineup, known, progress);
            Report report =
                playtestReport(subject.scenario, study, batch && batch->tally.games > 0 ? batch.get() : nullptr,
                               {spareThreads(), progress});
            return std::pair(batch, std::make_shared<const ResultForms>(ResultForms{std::move(report)}));
        },
        std::tuple(LabSubject(document(), files()), m_batch),
        [this](const std::pair<SharedBatch, SharedForms>& studied) {
            m_batch = studied.first;
            show(studied.second);
        },
        failing());
}

void PlaytestsTab::beginEntry()
{
    m_entry = {.date = QDate::currentDate().toString(Qt::ISODate).toStdString()};
}

void PlaytestsTab::edit(std::size_t index)
{
    const Playtest& game = document().project().playtests->at(index);
    m_entry = {index,
               game.date,
               game.revision,
               game.seats > 0 ? std::to_string(game.seats) : "",
               winnerCell(game),
               game.rounds ? std::to_string(*game.rounds) : "",
               minutesCell(game.seconds),
               game.notes};
    form()->reveal("entry.date");
}

std::string PlaytestsTab::entryRevision() const
{
    const std::vector<Revision>& revisions = context().shelf.revisions();
    const auto opened = std::ranges::find(revisions.rbegin(), revisions.rend(), files().base().hash, &Revision::hash);
    return m_entry.revision.value_or(opened == revisions.rend() ? "" : stampOf(*opened));
}

void PlaytestsTab::record()
{
    Playtest game{.scenario = document().scenario().name, .revision = entryRevision(), .notes = m_entry.notes};
    try {
        const Winner winner = winnerOfCell(m_entry.winner);
        game.date = dateOfCell(m_entry.date);
        game.seats = seatsOfCell(m_entry.seats).seats;
        game.ending = winner.ending;
        game.winners = winner.seats;
        game.rounds = roundsOfCell(m_entry.rounds);
        game.seconds = secondsOfMinutesCell(m_entry.minutes);
        const bool hasReplay =
            m_entry.replaces && !document().project().playtests->at(*m_entry.replaces).replay.empty();
        if (game.ending == Ending::Unknown && !game.rounds && !game.seconds && !hasReplay)
            throw Error(Message::tr("a playtest needs its winner, its rounds or its minutes"));
    } catch (const Error& error) {
        document().refuse(error.message());
        return;
    }
    const Entry entered = m_entry;
    if (!document().apply(entered.replaces ? replacePlaytest(*entered.replaces, game) : addPlaytests({game})))
        return;
    beginEntry();
    // The next one is likely to be of the same evening.
    if (!entered.replaces)
        m_entry = {.date = entered.date, .revision = entered.revision, .seats = entered.seats};
}

void PlaytestsTab::importReplay(const QString& path)
{
    using Read = std::pair<PeoplesReplay, Notices>;
    files().enqueue(
        translated(Message::tr("Comparing people’s choices with the bots’…")),
        [](const QString& file, const Project& project, const std::string& scenario, const Progress& progress) {
            Read read;
            Notices unread;
            const bool isKnown = project.findScenario(presentNameOf(readReplayFile(file, unread), project)) != nullptr;
            read.first =
                readPeoplesReplay(file, project, isKnown ? "" : scenario, read.second, progress, balance::allThreads());
            return read;
        },
        std::tuple(path, document().project(), document().scenario().name),
        [this](const Read& read) {
            const auto& [compared, playtest] = read.first;
            const std::string scenario = playtest ? playtest->scenario : compared->scenario;
            document().commitDraft();
            if (!document().apply(addReplay(read.first)))
                return;
            document().show({scenario, document().viewpoint().page});
            emit replayAdded();
            emit files().done(tr("The game is among the playtests of “%1”.").arg(qstring(scenario)));
            files().report(translated(Message::tr("Added, with remarks")), read.second);
        },
        translated(Message::tr("Could not add the replay")));
}

void PlaytestsTab::exportTable(const QString& path)
{
    std::vector<Playtest> own;
    std::ranges::copy_if(*document().project().playtests, std::back_inserter(own),
                         [&](const Playtest& game) { return game.scenario == document().scenario().name; });
    const PlaytestContext known{document().project(), context().shelf.revisions(), document().scenario().name};
    if (files().attempt(translated(Message::tr("Could not export the playtests")),
                        [&] { writePlaytestTable(path, own, known, files().path()); }))
        emit files().done(translated(Message::tr("Saved %1").arg(QFileInfo(path).fileName().toStdString())));
}

} // namespace hexwright
