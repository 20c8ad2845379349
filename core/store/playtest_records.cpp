#include "store/playtest_records.h"

#include "edit/playtest_edits.h"

namespace hexwright {
namespace {

constexpr std::array replayParts{&KeptReplay::scenario, &KeptReplay::moves, &KeptReplay::account};

QVariant valueOrNull(std::optional<int> number)
{
    return number ? QVariant(*number) : QVariant();
}

std::optional<int> numberUnlessNull(const QVariant& value)
{
    return value.isNull() ? std::nullopt : std::optional(value.toInt());
}

Row playtestRow(const Playtest& playtest)
{
    std::string winners;
    for (const int seat : playtest.winners)
        winners.append(winners.empty() ? "" : "+").append(std::to_string(seat));
    return {textValue(playtest.date),
            textValue(playtest.scenario),
            textValue(playtest.revision),
            valueOrNull(playtest.seats == 0 ? std::nullopt : std::optional(playtest.seats)),
            textValue(nameOf(playtest.ending)),
            textValue(winners),
            valueOrNull(playtest.rounds),
            valueOrNull(playtest.seconds),
            textValue(playtest.notes)};
}

Playtest playtestOfRow(const Row& row)
{
    std::vector<int> winners;
    for (const QString& seat : row[5].toString().split('+', Qt::SkipEmptyParts))
        winners.push_back(seat.toInt());
    return {textOf(row[0]),
            textOf(row[1]),
            textOf(row[2]),
            row[3].toInt(),
            fromName<Ending>(textOf(row[4])).value_or(Ending::Unknown),
            std::move(winners),
            numberUnlessNull(row[6]),
            numberUnlessNull(row[7]),
            textOf(row[8])};
}

} // namespace

const RecordTables& playtestTables()
{
    static const RecordTables tables{
        "revision_playtests",
        {"playtest_versions", {"games"}},
        {{"playtest_version_games",
          {"date", "scenario", "revision", "seats", "ending", "winner", "rounds", "seconds", "notes"}},
         {"playtest_version_replays", {"game", "id", "scenario", "moves", "account"}, true}}};
    return tables;
}

std::vector<Record> recordsOf(std::span<const Playtest> playtests)
{
    constexpr std::size_t blockSize = 100; // the view “playtests” counts on it
    std::vector<Record> records;
    for (std::size_t first = 0; first < playtests.size(); first += blockSize) {
        Rows rows;
        Rows replays;
        for (const Playtest& playtest : playtests.subspan(first, std::min(blockSize, playtests.size() - first))) {
            if (const KeptReplay& replay = playtest.replay; !replay.empty()) {
                replays.push_back({static_cast<int>(rows.size()), textValue(replay.id),
                                   textValue(replay.scenario.key()), textValue(replay.moves.key()),
                                   textValue(replay.account.key())});
            }
            rows.push_back(playtestRow(playtest));
        }
        records.push_back({{static_cast<int>(rows.size())}, {rows}});
        if (!replays.empty())
            records.back().parts.push_back(std::move(replays));
    }
    return records;
}

std::vector<Playtest> playtestsFrom(const Record& record)
{
    std::vector<Playtest> playtests;
    for (const Row& row : record.parts.front())
        playtests.push_back(playtestOfRow(row));
    for (const Row& row : record.parts.size() > 1 ? record.parts[1] : Rows()) {
        const auto game = static_cast<std::size_t>(row[0].toInt());
        if (game >= playtests.size() || textOf(row[1]).empty())
            throw damagedTables();
        playtests[game].replay = {textOf(row[1]), Asset::named(textOf(row[2])), Asset::named(textOf(row[3])),
                                  Asset::named(textOf(row[4]))};
    }
    return playtests;
}

void ReplayTexts::select(Database& database, Project& project)
{
    for (Playtest& playtest : project.playtests.edit()) {
        if (playtest.replay.empty())
            continue;
        for (const auto part : replayParts) {
            Asset& text = playtest.replay.*part;
            auto known = m_read.find(text.key());
            if (known == m_read.end()) {
                const Asset read = Asset::fromBytes(
                    textOf(database.value("SELECT CAST(json AS BLOB) FROM replay_texts WHERE hash = CAST(? AS TEXT)",
                                          {textValue(text.key())})));
                if (read != text)
                    throw damaged(
                        Message::tr("the replay of the game %1 is not as it was saved").arg(playtest.replay.id));
                known = m_read.emplace(read.key(), read).first;
            }
            text = known->second;
        }
    }
}

void ReplayTexts::insert(Database& database, const Project& project)
{
    for (const Playtest& playtest : *project.playtests) {
        if (playtest.replay.empty())
            continue;
        for (const auto part : replayParts) {
            const Asset& text = playtest.replay.*part;
            if (!m_written.emplace(text.key()).second)
                continue;
            database.run("INSERT INTO replay_texts (hash, json) VALUES (CAST(? AS TEXT), CAST(? AS TEXT)) "
                         "ON CONFLICT DO UPDATE SET json = excluded.json WHERE json != excluded.json",
                         {textValue(text.key()), textValue(text.bytes())});
        }
    }
}

} // namespace hexwright
