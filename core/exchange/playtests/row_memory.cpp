#include "exchange/playtests/row_memory.h"

#include "base/hash.h"
#include "exchange/table/table.h"

#include <charconv>

namespace hexwright {
namespace {

constexpr std::string_view rowsPrefix = "playtests.rows.";
constexpr std::size_t fingerprintDigits = 16;

Fingerprints fingerprintsOf(const PlaytestRows& table)
{
    Fingerprints prints;
    for (const PlaytestRow& row : table.rows)
        prints.insert(fingerprintOfGame(row.playtest));
    return prints;
}

std::vector<EarlierTable> tablesBeside(const Project& project, const std::string& name, const Fingerprints& prints)
{
    std::vector<EarlierTable> tables;
    for (const Setting& setting : project.settings) {
        if (!setting.name.starts_with(rowsPrefix))
            continue;
        EarlierTable& table = tables.emplace_back();
        table.setting = setting.name;
        table.hasSameName = setting.name == name;
        for (std::size_t at = 0; at + fingerprintDigits <= setting.value.size(); at += fingerprintDigits) {
            const std::string_view digits = std::string_view(setting.value).substr(at, fingerprintDigits);
            std::uint64_t print = 0;
            std::from_chars(digits.data(), digits.data() + digits.size(), print, 16);
            table.rows.insert(print);
        }
        std::vector<std::uint64_t> shared;
        std::ranges::set_intersection(table.rows, prints, std::back_inserter(shared));
        table.shared = shared.size();
    }
    return tables;
}

} // namespace

std::uint64_t fingerprintOfGame(const Playtest& game)
{
    Hasher hasher;
    hasher.add(game.seats, game.ending, game.rounds.value_or(0), game.seconds.value_or(0), game.winners.size());
    for (const int seat : game.winners)
        hasher.add(seat);
    for (const char letter : game.date + ' ' + trimmedText(game.notes))
        hasher.add(static_cast<unsigned char>(letter));
    return hasher.value();
}

std::vector<EarlierTable> earlierTables(const Project& project, const PlaytestRows& table)
{
    return tablesBeside(project, std::string(rowsPrefix) + table.fileName, fingerprintsOf(table));
}

Patch rememberRows(const PlaytestRows& table)
{
    const auto change = [name = std::string(rowsPrefix) + table.fileName, prints = fingerprintsOf(table),
                         isExported = table.isExported](Project& project) {
        for (const EarlierTable& earlier : tablesBeside(project, name, prints)) {
            // Some apps put the date into the name of each export.
            const bool hasGrown = earlier.shared == earlier.rows.size() && 2 * earlier.shared > prints.size();
            if (earlier.hasSameName || (hasGrown && !isExported))
                std::erase_if(project.settings, [&](const Setting& each) { return each.name == earlier.setting; });
        }
        std::string value;
        for (const std::uint64_t print : prints)
            value += hashText(print);
        project.settings.push_back({name, value});
    };
    return {Message::tr("Import"), change};
}

} // namespace hexwright
