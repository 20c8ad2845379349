#include "playlog/row_memory.h"

#include "base/hash.h"
#include "edit/names.h"
#include "table/table.h"

#include <QFileInfo>

#include <charconv>

namespace hexwright {
namespace {

constexpr std::string_view rowsPrefix = "playtests.rows.";
constexpr std::size_t fingerprintDigits = 16;

/// What the project keeps of a table.
EarlierTable memoryOf(const PlaytestRows& table)
{
    EarlierTable memory;
    memory.setting = std::string(rowsPrefix) + table.source;
    memory.scenario = table.scenario;
    for (const PlaytestRow& row : table.rows)
        memory.rows.push_back(fingerprintOfGame(row.playtest));
    return memory;
}

std::vector<EarlierTable> tablesBeside(const Project& project, const EarlierTable& present)
{
    const Fingerprints prints(present.rows.begin(), present.rows.end());
    std::vector<EarlierTable> tables;
    for (const Setting& setting : project.settings) {
        if (!setting.name.starts_with(rowsPrefix))
            continue;
        EarlierTable& table = tables.emplace_back();
        table.setting = setting.name;
        table.scenario = setting.scenario;
        for (std::size_t at = 0; at + fingerprintDigits <= setting.value.size(); at += fingerprintDigits) {
            const std::string_view digits = std::string_view(setting.value).substr(at, fingerprintDigits);
            std::from_chars(digits.data(), digits.data() + digits.size(), table.rows.emplace_back(), 16);
        }
        if (!table.scenario.empty() && !present.scenario.empty() && table.scenario != present.scenario)
            continue;
        table.isSameFile = setting.name.starts_with(present.setting);
        std::vector<std::uint64_t> shared;
        std::ranges::set_intersection(Fingerprints(table.rows.begin(), table.rows.end()), prints,
                                      std::back_inserter(shared));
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

std::string sourceOfTable(const QString& path, const std::string& sheet)
{
    const QFileInfo file(path);
    Hasher folder;
    for (const QChar letter : file.canonicalPath())
        folder.add(letter.unicode());
    return labelOfTable(file.fileName(), sheet).toStdString() + '.' + hashText(folder.value());
}

std::vector<EarlierTable> earlierTables(const Project& project, const PlaytestRows& table)
{
    return tablesBeside(project, memoryOf(table));
}

Patch rememberRows(const PlaytestRows& table)
{
    const auto change = [present = memoryOf(table), isExported = table.isExported](Project& project) {
        NameSet names;
        for (const EarlierTable& earlier : tablesBeside(project, present)) {
            // Some apps put the date into the name of each export.
            const bool hasGrown = earlier.shared == earlier.rows.size() && 2 * earlier.shared > present.rows.size();
            if (earlier.isSameFile || (hasGrown && !isExported))
                std::erase_if(project.settings, [&](const Setting& each) { return each.name == earlier.setting; });
            else
                names.insert(earlier.setting);
        }
        Setting setting;
        setting.name = freeName(names, present.setting);
        for (const std::uint64_t print : present.rows)
            setting.value += hashText(print);
        if (project.findScenario(present.scenario) != nullptr)
            setting.scenario = present.scenario;
        project.settings.push_back(std::move(setting));
    };
    return {Message::tr("Import"), change};
}

} // namespace hexwright
