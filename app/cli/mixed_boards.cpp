#include "cli/mixed_boards.h"

#include "base/random.h"
#include "catalog/catalog.h"
#include "cli/game_options.h"
#include "cli/source.h"
#include "exchange/samples.h"
#include "model/board_games.h"

namespace hexwright::cli {
namespace {

using BoardsByRules = std::map<Rules, std::vector<Scenario>>;

BoardsByRules boardGamesAmong(const std::vector<Scenario>& scenarios)
{
    BoardsByRules boards;
    for (const Scenario& scenario : scenarios) {
        if (isBoardGame(scenario.rules))
            boards[scenario.rules].push_back(scenario);
    }
    return boards;
}

void setWhereKnown(std::vector<Scenario>& boards, std::string_view assignment)
{
    const auto isMeant = [id = assignment.substr(0, assignment.find('='))](const OptionSpec& option) {
        return sameIgnoringCase(option.id, id);
    };
    const auto knows = [&](const Scenario& board) { return std::ranges::any_of(optionsOf(board.rules), isMeant); };
    const bool unknown = std::ranges::none_of(boards, knows);
    for (Scenario& board : boards) {
        if (unknown || knows(board))
            setOption(board, assignment);
    }
}

} // namespace

std::vector<Scenario> mixedBoards(const std::vector<Scenario>& own, const Arguments& arguments)
{
    BoardsByRules choices = boardGamesAmong(own);
    choices.merge(boardGamesAmong(boardCatalogue()));
    Random random(seedFrom(arguments));
    std::vector<Scenario> boards;
    for (const auto& [rules, modes] : choices)
        boards.push_back(modes[random.below(static_cast<int>(modes.size()))]);
    for (const std::string& assignment : arguments.all(setOptions))
        setWhereKnown(boards, assignment);
    return boards;
}

} // namespace hexwright::cli
