#include "store/playtest_records.h"

#include "edit/playtest_edits.h"

namespace hexwright {
namespace {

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
          {"date", "scenario", "revision", "seats", "ending", "winner", "rounds", "seconds", "notes"}}}};
    return tables;
}

std::vector<Record> recordsOf(std::span<const Playtest> playtests)
{
    constexpr std::size_t blockSize = 100; // the view “playtests” counts on it
    std::vector<Record> records;
    for (std::size_t first = 0; first < playtests.size(); first += blockSize) {
        Rows rows;
        for (const Playtest& playtest : playtests.subspan(first, std::min(blockSize, playtests.size() - first)))
            rows.push_back(playtestRow(playtest));
        records.push_back({{static_cast<int>(rows.size())}, {rows}});
    }
    return records;
}

std::vector<Playtest> playtestsFrom(const Record& record)
{
    std::vector<Playtest> playtests;
    for (const Row& row : record.parts.front())
        playtests.push_back(playtestOfRow(row));
    return playtests;
}

} // namespace hexwright
