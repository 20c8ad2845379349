#include "cli/mixed_boards.h"

#include "base/random.h"
#include "catalog/catalog.h"
#include "cli/game_options.h"
#include "cli/source.h"
#include "model/board_games.h"
#include "samples/samples.h"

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
    if (std::ranges::none_of(boards, knows))
        setOption(*std::ranges::min_element(boards, {}, &Scenario::rules), assignment); // for its error
    for (Scenario& board : boards) {
        if (knows(board))
            setOption(board, assignment);
    }
}

} // namespace

std::vector<Scenario> mixedBoards(const std::vector<Scenario>& own, const Arguments& arguments)
{
    Random random(seedFrom(arguments));
    std::vector<Scenario> boards;
    for (const BoardsByRules& choices : {boardGamesAmong(own), boardGamesAmong(boardCatalogue())}) {
        const std::ptrdiff_t earlier = std::ssize(boards);
        for (const auto& [rules, modes] : choices) {
            if (std::ranges::count(boards, rules, &Scenario::rules) == 0)
                boards.push_back(modes[random.below(static_cast<int>(modes.size()))]);
        }
        random.shuffle(boards.begin() + earlier, boards.end());
    }
    for (const std::string& assignment : arguments.all(setOptions))
        setWhereKnown(boards, assignment);
    return boards;
}

} // namespace hexwright::cli
