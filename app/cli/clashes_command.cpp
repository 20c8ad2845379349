#include "cli/console.h"
#include "qtbase/shell_word.h"
#include "qtbase/text.h"
#include "store/git_folder.h"
#include "store/open_clashes.h"
#include "store/project_file.h"

#include <QDir>

namespace hexwright::cli {
namespace {

const std::array<std::pair<CliParameter, ClashChoice>, 4> settlingOptions{{
    {CliParameter("--mine", "NUMBERS", Message::tr("Take my version in these clashes, such as 1,3 or all")),
     ClashChoice::Mine},
    {CliParameter("--theirs", "NUMBERS", Message::tr("Take their version in these")), ClashChoice::Theirs},
    {CliParameter("--both", "NUMBERS", Message::tr("Take mine in these, and add theirs under another name")),
     ClashChoice::Both},
    {CliParameter("--keep", "NUMBERS", Message::tr("Settle these as the project now is")), ClashChoice::AsItIs},
}};

/// "all" stands for those that no other option numbers.
std::map<std::size_t, ClashChoice> choicesTyped(const Arguments& arguments, std::size_t count)
{
    std::map<std::size_t, ClashChoice> choices;
    std::optional<ClashChoice> forTheRest;
    for (const auto& [option, choice] : settlingOptions) {
        for (const QString& word : arguments.path(option).split(QRegularExpression("[, ]"), Qt::SkipEmptyParts)) {
            const bool isAll = word.compare("all", Qt::CaseInsensitive) == 0;
            const std::size_t number = word.toUInt();
            if (!isAll && (number < 1 || number > count)) {
                throw Error(Message::tr("“%1” is not the number of an open clash; there are %2")
                                .arg(word.toStdString())
                                .arg(static_cast<std::int64_t>(count)),
                            Message::verbatim(option.names));
            }
            if (isAll ? std::exchange(forTheRest, choice).has_value() : !choices.emplace(number - 1, choice).second)
                throw Error(Message::tr("%1 can be given only once").arg(word.toStdString()));
        }
    }
    for (std::size_t index = 0; forTheRest && index < count; ++index)
        choices.emplace(index, *forTheRest);
    return choices;
}

/// Returns whether git is waiting for any of those that it settles.
bool settleAsTyped(const QString& path, const Arguments& arguments)
{
    const std::vector<OpenClash> clashes = loadClashes(path, loadProject(path));
    std::map<ClashChoice, std::vector<OpenClash>> groups;
    bool byGit = false;
    for (const auto& [index, choice] : choicesTyped(arguments, clashes.size())) {
        groups[choice].push_back(clashes[index]);
        byGit = byGit || clashes[index].byGit;
    }
    if (!groups.empty()) {
        updateProject(path, {{}, [&](Project& project) {
                                 for (const auto& [choice, group] : groups)
                                     settleClashes(group, choice).change(project);
                             }});
    }
    return byGit;
}

void printSides(const OpenClash& clash, const Project& project)
{
    constexpr int mostLines = 4;
    const SidesOfClash sides = sidesOf(clash, project);
    const std::array headings{Message::tr("Mine"), Message::tr("Theirs")};
    std::vector<QStringList> rows;
    for (std::size_t side = 0; side < headings.size(); ++side) {
        int shown = 0;
        for (const ProjectLine& line : sides.sides.at(side).lines) {
            if (!sides.agreed.contains(line.whole()) && ++shown <= mostLines + 1) {
                rows.push_back({shown == 1 ? translated(headings.at(side)) : QString(),
                                shown > mostLines ? QStringLiteral("…") : qstring(line.text)});
            }
        }
    }
    printTable(rows, 2);
}

void printOpenClashes(const std::vector<OpenClash>& clashes, const Project& project, const QString& path)
{
    constexpr int mostWithSides = 20; // each takes several merges
    for (int number = 0; const OpenClash& clash : clashes) {
        printLine(QStringLiteral("%1. %2").arg(QString::number(++number), sentence(clash.title)));
        try {
            if (number <= mostWithSides)
                printSides(clash, project);
        } catch (const Error& error) {
            printLine(error.message(), 2);
        }
    }
    printLine(Message::tr("Settle them in the editor, or by their numbers: hexwright clashes %1 --theirs 1 --mine all")
                  .arg(shellWord(path).toStdString()));
}

ExitStatus runClashes(const Arguments& arguments)
{
    const QString path = arguments.path(projectArgument);
    const bool gitWaits = settleAsTyped(path, arguments);
    const Project project = loadProject(path);
    const std::vector<OpenClash> clashes = loadClashes(path, project);
    if (arguments.has(jsonFlag)) {
        int number = 0;
        printJson(
            JsonLine().raw("clashes", jsonList(clashes, [&](const OpenClash& clash) {
                               return JsonLine().add("number", ++number).add("text", clash.title.english()).json();
                           })));
    } else if (!clashes.empty()) {
        printOpenClashes(clashes, project, path);
    } else if (const QStringList commands = gitCommandsAfterSettling(path, QDir::currentPath());
               gitWaits && !commands.empty()) {
        printLine(Message::tr("Every clash is settled. To finish in git, type:"));
        for (const QString& command : commands)
            printLine(command, 1);
    } else {
        printLine(Message::tr("No clash is open."));
    }
    return ExitStatus::Done;
}

} // namespace

Command clashesCommand()
{
    std::vector<CliParameter> parameters{projectArgument};
    for (const auto& [option, choice] : settlingOptions)
        parameters.push_back(option);
    return {"clashes", Message::tr("List the clashes that a merge has left open, or settle them"),
            "game.hexw --theirs 1,3 --mine all", parameters, runClashes};
}

} // namespace hexwright::cli
