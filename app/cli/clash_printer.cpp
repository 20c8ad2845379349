#include "cli/clash_printer.h"

#include "cli/console.h"
#include "qtbase/shell_word.h"

namespace hexwright::cli {

void printNewClashes(const QString& project, const std::vector<MergeClash>& clashes)
{
    if (clashes.empty())
        return;
    printLine(Message::tr("Both sides changed these parts of %1. All else is merged, and nothing is lost.")
                  .arg(project.toStdString()));
    for (const MergeClash& clash : clashes)
        printLine(clash.title, 1);
    printLine(Message::tr("To settle them, open the project in the editor, or run: hexwright clashes %1")
                  .arg(shellWord(project).toStdString()));
}

std::string clashTitlesJson(const std::vector<MergeClash>& clashes)
{
    return jsonList(clashes, [](const MergeClash& clash) { return jsonText(clash.title.english()); });
}

} // namespace hexwright::cli
