#include "balance/wording.h"
#include "base/typed_numbers.h"
#include "base/word_lists.h"
#include "edit/playtest_edits.h"
#include "file_menu/file_kinds.h"
#include "forms/binder.h"
#include "lab/playtests_tab.h"
#include "model/game_type.h"
#include "playlog/playtest_cells.h"
#include "playlog/replay_import.h"
#include "serial/kept_replay.h"

namespace hexwright {
namespace {

constexpr int mostPlaytestsListed = 200;

Message endingTitle(const Playtest& game)
{
    switch (game.ending) {
    case Ending::Win: return balance::seatsText(game.winners);
    case Ending::Loss: return Message::tr("The wild side");
    case Ending::Draw: return Message::tr("A draw");
    case Ending::Limit: return Message::tr("Not finished");
    case Ending::Unknown: break;
    }
    return Message::tr("Unknown");
}

/// Keyed as winnerCell() spells them.
Choices winnerChoices(const Scenario& scenario, const std::string& entered)
{
    Choices choices;
    const auto add = [&](const Playtest& game) {
        if (!choices.keys.contains(qstring(winnerCell(game))))
            choices.add(winnerCell(game), translated(endingTitle(game)));
    };
    add({});
    for (const auto& [team, seats] : teamsOf(scenario))
        add({.ending = Ending::Win, .winners = {seats.begin(), seats.end()}});
    const Winner winner = winnerOfCell(entered);
    add({.ending = winner.ending, .winners = winner.seats});
    for (const Ending ending : {Ending::Draw, Ending::Limit, Ending::Loss})
        add({.ending = ending});
    return choices;
}

Choices revisionChoices(std::span<const Revision> revisions, const std::string& entered)
{
    Choices choices;
    for (std::size_t index = revisions.size(); index-- > 0;) {
        const Revision& revision = revisions[index];
        const QString when = QLocale().toString(revision.savedAt.toLocalTime(), QLocale::ShortFormat);
        choices.add(stampOf(revision),
                    QStringLiteral("%1 · %2").arg(revision.number).arg(revision.name.isEmpty() ? when : revision.name));
    }
    if (!entered.empty() && !choices.keys.contains(qstring(entered)))
        choices.add(entered, qstring(entered));
    choices.add("", translated(Message::tr("Unknown")));
    return choices;
}

Message playtestLine(const Playtest& game)
{
    std::vector<Message> parts;
    if (!game.date.empty())
        parts.push_back(Message::verbatim(game.date));
    const bool brokenOff = game.ending == Ending::Unknown && !game.replay.empty();
    parts.push_back(brokenOff ? Message::tr("Broken off") : endingTitle(game));
    if (game.rounds)
        parts.push_back(Message::tr("round %1").arg(*game.rounds));
    if (game.seconds)
        parts.push_back(Message::tr("%1 min").arg(balance::decimalText(*game.seconds / 60.0, 0)));
    return commaSeparated(parts);
}

Message playerTitle(const PlayerAccount& player)
{
    const Message seat = Message::tr("Seat %1").arg(player.seat);
    return player.name.empty() ? seat : Message::tr("%1 · %2").arg(seat).arg(player.name);
}

Message thinkingLine(std::vector<int> milliseconds)
{
    std::ranges::sort(milliseconds);
    return Message::tr("Choices: %1. Half took up to %2 s, and the longest %3 s.")
        .arg(std::ssize(milliseconds))
        .arg(balance::decimalText(milliseconds[(milliseconds.size() - 1) / 2] / 1000.0))
        .arg(balance::decimalText(milliseconds.back() / 1000.0));
}

Message playerNoteLine(const PlayerNote& note)
{
    if (note.at)
        return Message::tr("Round %1, at %2: %3").arg(note.round).arg(cellText(*note.at)).arg(note.text);
    return Message::tr("Round %1: %2").arg(note.round).arg(note.text);
}

} // namespace

void PlaytestsTab::addPlayedFields(Fields& fields)
{
    const std::vector<Playtest>& games = *document().project().playtests;
    int listed = 0;
    for (std::size_t index = games.size(); index-- > 0;) {
        if (games[index].scenario != document().scenario().name || games[index].replay.empty())
            continue;
        if (++listed > mostPlaytestsListed) {
            fields.push_back(
                noteField("played.more", Message::tr("Only the latest %1 are listed.").arg(mostPlaytestsListed)));
            return;
        }
        if (listed == 1)
            fields.push_back(sectionField("played", Message::tr("Played in a browser")));
        const QString key = QStringLiteral("played.%1.").arg(index);
        Field& item = fields.emplace_back(itemField(key + "heading", playtestLine(games[index])));
        item.value = listed == 1;
        item.contents = [this, key, index] { return playedGameFields(key, index); };
        item.remove = [this, index] { document().apply(removePlaytests({index})); };
    }
}

Fields PlaytestsTab::playedGameFields(const QString& key, std::size_t index)
{
    const Playtest& game = document().project().playtests->at(index);
    const std::string& id = game.replay.id;
    KeptAccount account;
    try {
        account = accountOf(game.replay);
    } catch (const Error& error) {
        return {noteField(key + "unread", error.message(), true)};
    }
    const Message title = Message::tr("A playtest of “%1”: %2").arg(game.scenario).arg(playtestLine(game));
    Fields fields{buttonField(key + "watch", Message::tr("Watch the Game"),
                              [this, id, title] { context().watchPlaytest(id, title); })};
    const auto addLine = [&](const QString& name, const Message& text) -> Field& {
        return fields.emplace_back(noteField(key + name, text));
    };
    for (const PlayerAccount& player : account.players) {
        const QString seat = QStringLiteral("seat%1").arg(player.seat);
        fields.push_back(headingField(key + seat, playerTitle(player)));
        if (!player.thinking.empty())
            addLine(seat + "thinking", thinkingLine(player.thinking));
        for (const PlayerNote& note : account.notes) {
            if (note.seat != player.seat)
                continue;
            const Message about = Message::tr("%1 · %2").arg(playerTitle(player)).arg(playerNoteLine(note));
            addLine(QStringLiteral("note%1").arg(&note - account.notes.data()), playerNoteLine(note)).open =
                [this, id, about, note] { context().watchPlaytest(id, about, note.round, note.at); };
        }
        for (const PlayerAnswer& answer : player.answers) {
            if (!answer.text.empty()) {
                addLine(seat + QStringLiteral("answer%1").arg(&answer - player.answers.data()),
                        Message::tr("%1 “%2”").arg(answer.question).arg(answer.text));
            }
        }
    }
    fields.push_back(buttonField(key + "edit", Message::tr("Correct the Playtest"), [this, index] { edit(index); }));
    return fields;
}

void PlaytestsTab::addEntryFields(Fields& fields)
{
    const Binder<Entry> entry = settingsBinder(fields, m_entry, "entry.");
    entry.add(
        sectionField("entry", m_entry.replaces ? Message::tr("Correct a playtest") : Message::tr("Record a playtest")));
    // It keeps and shows what `understand` makes of the text.
    const auto addRead = [&](const QString& name, const Message& label, std::string& text,
                             const auto& understand) -> Field& {
        return entry.add(textField(entry.key(name), label, text, [&text, understand](const std::string& typed) {
            text = typed.empty() ? typed : understand(typed);
        }));
    };
    addRead("date", Message::tr("Date"), m_entry.date, [](const std::string& typed) { return dateOfCell(typed); });
    entry
        .choice("revision", Message::tr("Revision"), entryRevision(),
                revisionChoices(context().shelf.revisions(), entryRevision()),
                [](Entry& edited, const std::string& stamp) { edited.revision = stamp; })
        .explain(Message::tr("The saved version that was played. If that has edits since, save first."));
    addRead("seats", Message::tr("Seats"), m_entry.seats, [](const std::string& typed) {
        return std::to_string(seatsOfCell(typed).seats);
    }).explain(Message::tr("How many played. If empty, as many as the scenario has."));
    entry.choice("winner", Message::tr("Winner"), &Entry::winner, winnerChoices(document().scenario(), m_entry.winner));
    addRead("rounds", Message::tr("Rounds"), m_entry.rounds, [](const std::string& typed) {
        return std::to_string(readWhole(typed, 1, limits::number));
    }).explain(Message::tr("Leave it empty for a real-time game. The bots’ length then stands in."));
    addRead("minutes", Message::tr("Minutes"), m_entry.minutes, [](const std::string& typed) {
        const std::string minutes = minutesCell(qRound(60 * readDecimal(typed, 0, limits::number, TypedUnit::Minutes)));
        return minutesCell(secondsOfMinutesCell(minutes));
    });
    entry.longText("notes", Message::tr("Notes"), &Entry::notes);
    fields.push_back(buttonField(
        "entry:record", m_entry.replaces ? Message::tr("Keep the Correction") : Message::tr("Add the Playtest"),
        [this] { record(); }));
    if (m_entry.replaces)
        fields.push_back(buttonField("entry:cancel", Message::tr("Cancel"), [this] { beginEntry(); }));
}

void PlaytestsTab::addReplayFields(Fields& fields)
{
    fields.push_back(sectionField("replays", Message::tr("Replays")));
    fields.push_back(buttonField("replay:add", Message::tr("Add a Replay…"), [this] {
        const FileKind kind{translated(Message::tr("Hexwright replay")), {replayExtension, QStringLiteral("json")}};
        files().choose({translated(Message::tr("Add a Replay")), false, {}, {kind}},
                       [this](const QString& path) { importReplay(path); });
    }));
    fields.back().explain(
        Message::tr("A game in which a person played a seat. Their choices tell which skill people play "
                    "like, and minutes then use that skill’s rounds."));
    for (const balance::ComparedReplay& replay : balance::comparedReplaysOf(document().project())) {
        if (replay.scenario != document().scenario().name)
            continue;
        fields.push_back(noteField("replay." + qstring(replay.setting).section(u'.', -1),
                                   Message::tr("%1 · Choices: %2").arg(replay.file).arg(replay.choices())));
        fields.back().remove = [this, setting = replay.setting] { document().apply(removeReplay(setting)); };
    }
}

void PlaytestsTab::addRecordedFields(Fields& fields)
{
    const std::vector<Playtest>& games = *document().project().playtests;
    int listed = 0;
    for (std::size_t index = games.size(); index-- > 0;) {
        if (games[index].scenario != document().scenario().name || !games[index].replay.empty())
            continue;
        if (++listed > mostPlaytestsListed) {
            fields.push_back(noteField("more", Message::tr("Only the latest %1 are listed.").arg(mostPlaytestsListed)));
            return;
        }
        Field& row = fields.emplace_back(noteField(QStringLiteral("game.%1").arg(index), playtestLine(games[index])));
        row.help = qstring(games[index].notes);
        row.isOpen = m_entry.replaces == index;
        row.open = [this, index] { edit(index); };
        row.remove = [this, index] { document().apply(removePlaytests({index})); };
    }
}

} // namespace hexwright
