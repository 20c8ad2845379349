#include "cli/mixed_boards.h"

#include "base/random.h"
#include "catalog/catalog.h"
#include "cli/game_options.h"
#include "cli/source.h"
#include "samples/samples.h"
#include "sim/time_control.h"

namespace hexwright::cli {
namespace {

void setWhereKnown(std::vector<Scenario>& boards, std::string_view assignment)
{
    const auto isMeant = [id = assignment.substr(0, assignment.find('='))](const OptionSpec& option) {
        return sameIgnoringCase(option.id, id);
    };
    const auto knows = [&](const Scenario& board) { return std::ranges::any_of(board.rules->options, isMeant); };
    const auto placeOfRules = [](const Scenario& board) { return std::ranges::find(allRules(), board.rules); };
    if (std::ranges::none_of(boards, knows))
        setOption(*std::ranges::min_element(boards, {}, placeOfRules), assignment); // for its error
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
    for (const std::vector<Scenario>& choices : {own, boardCatalogue()}) {
        const std::ptrdiff_t earlier = std::ssize(boards);
        for (const Rules rules : allRules()) {
            std::vector<Scenario> modes;
            std::ranges::copy_if(choices, std::back_inserter(modes),
                                 [&](const Scenario& mode) { return mode.rules == rules; });
            if (hasClocks(rules) && !modes.empty() && std::ranges::count(boards, rules, &Scenario::rules) == 0)
                boards.push_back(modes[random.below(static_cast<int>(modes.size()))]);
        }
        random.shuffle(boards.begin() + earlier, boards.end());
    }
    for (const std::string& assignment : arguments.all(setOptions))
        setWhereKnown(boards, assignment);
    return boards;
}

} // namespace hexwright::cli
