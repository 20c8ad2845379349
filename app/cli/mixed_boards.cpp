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

/// That of the catalogue's board which is most like this one: it has the same rules, and if possible the same pace
/// and the same engine. Empty if there is none.
std::string engineLike(const Scenario& board, const std::vector<Scenario>& catalogue)
{
    const auto likeness = [&](const Scenario& mode) {
        return std::tuple(mode.rules == board.rules, (ticksASecondOf(mode) > 0) == (ticksASecondOf(board) > 0),
                          engineOf(mode) == engineOf(board));
    };
    const Scenario& nearest = *std::ranges::max_element(catalogue, {}, likeness);
    return nearest.rules == board.rules && hasClocks(board.rules) ? engineOf(nearest) : std::string();
}

} // namespace

std::vector<Scenario> mixedBoards(const std::vector<Scenario>& own, const Arguments& arguments)
{
    Random random(seedFrom(arguments));
    const std::vector<Scenario> catalogue = boardCatalogue();
    std::vector<Scenario> boards;
    std::set<std::string> drawn{""};
    for (const std::vector<Scenario>* choices : {&own, &catalogue}) {
        std::map<std::string, std::vector<const Scenario*>> modesOfEngine;
        for (const Scenario& mode : *choices)
            modesOfEngine[engineLike(mode, catalogue)].push_back(&mode);
        const std::ptrdiff_t earlier = std::ssize(boards);
        for (const auto& [engine, modes] : modesOfEngine) {
            if (drawn.insert(engine).second)
                boards.push_back(*modes[random.below(static_cast<int>(modes.size()))]);
        }
        random.shuffle(boards.begin() + earlier, boards.end());
    }
    for (const std::string& assignment : arguments.all(setOptions))
        setWhereKnown(boards, assignment);
    return boards;
}

} // namespace hexwright::cli
