#include "cli/command.h"

namespace hexwright::cli {

Command newCommand();
Command listCommand();
Command importCommand();
Command linksCommand();
Command exportCommand();
Command validateCommand();
Command simulateCommand();
Command replayCommand();
Command matchCommand();
Command serveCommand();
Command generateCommand();
Command evenOutCommand();
Command resizeCommand();
Command giveRulesCommand();
Command balanceCommand();
Command playtestsCommand();
Command sweepCommand();
Command mergeCommand();
Command rerunCommand();
Command resultsCommand();
Command explainCommand();
Command tuneCommand();
Command solveCommand();
Command historyCommand();
Command diffCommand();
Command restoreCommand();
Command clashesCommand();
Command gitSetupCommand();
Command gitTextCommand();
Command gitMergeCommand();
Command describeCommand();

std::vector<Command> allCommands()
{
    std::vector<Command> commands{newCommand(),     listCommand(),      importCommand(),   linksCommand(),
                                  exportCommand(),  validateCommand(),  simulateCommand(), replayCommand(),
                                  matchCommand(),   serveCommand(),     generateCommand(), evenOutCommand(),
                                  resizeCommand(),  giveRulesCommand(), balanceCommand(),  playtestsCommand(),
                                  sweepCommand(),   mergeCommand(),     rerunCommand(),    resultsCommand(),
                                  explainCommand(), tuneCommand(),      solveCommand(),    historyCommand(),
                                  diffCommand(),    restoreCommand(),   clashesCommand(),  gitSetupCommand(),
                                  gitTextCommand(), gitMergeCommand(),  describeCommand()};
    for (Command& command : commands)
        command.parameters.push_back(jsonFlag);
    return commands;
}

} // namespace hexwright::cli
