#include "cli/difference_printer.h"

#include "cli/console.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"

#include <QStringList>

namespace hexwright::cli {
namespace {

std::string differenceJson(const Difference& difference)
{
    return JsonLine()
        .add("change", difference.change)
        .add("what", difference.what)
        .add("text", difference.text.english())
        .add("at", difference.at)
        .unlessDefault("scenario", difference.scenario)
        .json();
}

QString tileHexes(const Difference& difference)
{
    constexpr std::size_t mostShown = 6;
    QStringList hexes;
    for (std::size_t index = 0; difference.what == "tile" && index < std::min(difference.at.size(), mostShown + 1);
         ++index)
        hexes << (index == mostShown ? QStringLiteral("…") : qstring(cellText(difference.at[index])));
    return hexes.empty() ? QString() : " (" + hexes.join(' ') + ')';
}

} // namespace

void printDifferences(const std::vector<Difference>& found)
{
    if (found.empty())
        printLine(Message::tr("There is no difference."));
    std::optional<std::string> heading;
    for (const Difference& difference : found) {
        if (std::exchange(heading, difference.scenario) != difference.scenario)
            printLine(difference.scenario.empty() ? Message::tr("The project")
                                                  : Message::tr("“%1”").arg(difference.scenario));
        printLine(QString(QChar("+-~"[static_cast<int>(difference.change)])) + ' ' + sentence(difference.text) +
                      tileHexes(difference),
                  1);
    }
}

std::string differencesJson(const std::vector<Difference>& found)
{
    return jsonList(found, differenceJson);
}

} // namespace hexwright::cli
