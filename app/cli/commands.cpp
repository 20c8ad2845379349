#include "cli/command.h"

namespace hexwright::cli {

Command newCommand();
Command listCommand();
Command importCommand();
Command exportCommand();
Command validateCommand();
Command simulateCommand();
Command replayCommand();
Command matchCommand();
Command generateCommand();
Command resizeCommand();
Command balanceCommand();
Command playtestsCommand();
Command sweepCommand();
Command mergeCommand();
Command rerunCommand();
Command resultsCommand();
Command tuneCommand();
Command solveCommand();
Command historyCommand();
Command diffCommand();
Command restoreCommand();
Command describeCommand();

std::vector<Command> allCommands()
{
    std::vector<Command> commands;
    commands.push_back(newCommand());
    commands.push_back(listCommand());
    commands.push_back(importCommand());
    commands.push_back(exportCommand());
    commands.push_back(validateCommand());
    commands.push_back(simulateCommand());
    commands.push_back(replayCommand());
    commands.push_back(matchCommand());
    commands.push_back(generateCommand());
    commands.push_back(resizeCommand());
    commands.push_back(balanceCommand());
    commands.push_back(playtestsCommand());
    commands.push_back(sweepCommand());
    commands.push_back(mergeCommand());
    commands.push_back(rerunCommand());
    commands.push_back(resultsCommand());
    commands.push_back(tuneCommand());
    commands.push_back(solveCommand());
    commands.push_back(historyCommand());
    commands.push_back(diffCommand());
    commands.push_back(restoreCommand());
    commands.push_back(describeCommand());
    for (Command& command : commands)
        command.parameters.push_back(jsonFlag);
    return commands;
}

} // namespace hexwright::cli
