#include "exchange/playtests/playtest_columns.h"

#include "base/spelling.h"
#include "exchange/playtests/cell_text.h"

namespace hexwright {
namespace {

struct PlaytestHeading {
    PlaytestField field = PlaytestField::Notes;
    int rank = 0;       ///< of several columns for one field, the lowest has it
    bool loose = false; ///< the word could also mean something else
};

std::map<std::string, PlaytestHeading> playtestHeadings()
{
    using enum PlaytestField;
    // As headingKey() gives them. A question mark makes one loose.
    const std::initializer_list<std::pair<PlaytestField, const char*>> words{
        {Date, "date dateplayed playdate playedon playedat gamedate testdate datetime timestamp datum spieldatum "
               "gespieltam zeitstempel when played day tag?"},
        {Scenario, "scenario scenarios scenarioname szenario map mapname level board mission karte spielplan"},
        {Revision, "revision rev revisionnumber revisionid stamp version fassung build? stand?"},
        {Seats, "seats seatcount numberofseats playercount numberofplayers numplayers noofplayers nplayers ofplayers "
                "plätze plaetze sitze sitzplätze spielerzahl spieleranzahl anzahlspieler"},
        {Players, "players playernames spieler mitspieler spielerinnen teilnehmer testers"},
        {Winner, "winner winners winningseat winnerseat winningplayer wonby whowon victor sieger siegerin gewinner "
                 "gewinnerin result outcome ergebnis ausgang"},
        {Rounds, "rounds round roundsplayed roundcount numberofrounds numrounds noofrounds ofrounds runden runde "
                 "rundenzahl anzahlrunden turns? züge?"},
        {Minutes, "minutes mins min minutesplayed durationminutes durationmins durationmin durationinminutes "
                  "lengthminutes lengthmin timemin timeminutes minuten dauerinminuten dauermin duration playtime "
                  "playingtime gametime dauer spieldauer spielzeit hours stunden seconds sekunden gamelength? length? "
                  "länge? time? zeit?"},
        {Notes, "notes note comments comment remarks remark feedback notizen notiz bemerkungen bemerkung anmerkungen "
                "anmerkung kommentare kommentar"}};
    std::map<std::string, PlaytestHeading> headings;
    for (const auto& [field, list] : words) {
        for (QString word : QString(list).split(' ')) {
            const PlaytestHeading heading{field, static_cast<int>(headings.size()), word.endsWith('?')};
            headings[word.remove('?').toStdString()] = heading;
        }
    }
    return headings;
}

std::optional<PlaytestHeading> playtestHeadingOf(std::string_view heading)
{
    static const std::map<std::string, PlaytestHeading> headings = playtestHeadings();
    static const QRegularExpression inRounds(R"([(\[](in )?(rounds|runden)[)\]]$)");
    const auto found = headings.find(headingKey(heading));
    if (found == headings.end())
        return std::nullopt;
    PlaytestHeading meaning = found->second;
    if (meaning.field == PlaytestField::Minutes && plainCell(heading).contains(inRounds))
        meaning.field = PlaytestField::Rounds;
    return meaning;
}

std::string lengthUnitOf(std::string_view heading)
{
    static const QRegularExpression hours(R"(\b(hh?|hrs?|hours?|std|stunden)\b)");
    static const QRegularExpression minutesAndSeconds(R"(\b(mm?|min):(ss|sec|sek)\b)");
    static const QRegularExpression seconds(R"(\b(s|secs?|seconds?|sek|sekunden)\b)");
    const QString text = plainCell(heading);
    if (text.contains(hours))
        return "h";
    if (text.contains(minutesAndSeconds))
        return "min";
    return text.contains(seconds) ? "s" : "";
}

void tellOfColumns(const PlaytestColumns& columns, Table& table)
{
    for (const auto& [field, column] : columns.fields) {
        constexpr auto usual = std::to_array<std::string_view>(
            {"date", "scenario", "revision", "seats", "players", "winner", "rounds", "minutes", "notes"});
        if (playtestHeadingOf(table.header.cell(column))->loose) {
            table.notices.push_back({Message::tr("the column “%1” is read as “%2”")
                                         .arg(table.header.cell(column))
                                         .arg(usual.at(static_cast<std::size_t>(field))),
                                     table.header.place()});
        }
    }
    std::vector<std::string_view> extra;
    for (const std::size_t column : columns.extra) {
        if (!table.header.cell(column).empty())
            extra.push_back(table.header.cell(column));
    }
    if (!extra.empty())
        table.notices.push_back(
            {Message::tr("columns kept in the notes: %1").arg(joined(extra)), table.header.place()});
}

} // namespace

Heading judgePlaytestHeading(std::string_view heading)
{
    const std::optional<PlaytestHeading> meaning = playtestHeadingOf(heading);
    if (!meaning)
        return Heading::Unknown;
    using enum PlaytestField;
    return meaning->field == Winner || meaning->field == Rounds || meaning->field == Minutes ? Heading::Telling
                                                                                             : Heading::Known;
}

PlaytestColumns playtestColumnsOf(Table& table)
{
    const std::vector<std::string>& headings = table.header.cells;
    if (std::ranges::find(headings, Heading::Telling, judgePlaytestHeading) == headings.end()) {
        throw Error(
            Message::tr("no column is headed “winner”, “rounds” or “minutes”, so this is no table of playtests"),
            table.header.place());
    }
    PlaytestColumns columns;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const std::optional<PlaytestHeading> meaning = playtestHeadingOf(headings[column]);
        if (!meaning) {
            columns.extra.push_back(column);
        } else if (const auto [rival, isFirst] = columns.fields.emplace(meaning->field, column); !isFirst) {
            const int rivalRank = playtestHeadingOf(headings[rival->second])->rank;
            if (rivalRank == meaning->rank && meaning->field != PlaytestField::Notes) {
                throw Error(Message::tr("two columns are headed “%1”; rename one").arg(headings[column]),
                            table.header.place());
            }
            columns.extra.push_back(meaning->rank < rivalRank ? std::exchange(rival->second, column) : column);
        }
    }
    std::ranges::sort(columns.extra);
    columns.lengthUnit = lengthUnitOf(columns.cell(table.header, PlaytestField::Minutes));
    tellOfColumns(columns, table);
    return columns;
}

} // namespace hexwright
