#include "cli/game_printer.h"

namespace hexwright::cli {

void printGame(const GamePrinter& printer, Playback& game, const std::function<bool()>& playRound,
               const GameFooter& footer)
{
    printer.begin(game);
    std::size_t printedEvents = 0;
    for (int index = 0; playRound(); ++index) {
        printer.round(game, index, game.log().subspan(printedEvents));
        printedEvents = game.log().size();
    }
    const Outcome outcome = game.match().outcome();
    printer.end(game, outcome.over() ? outcome : Outcome{.rounds = game.match().moment().round}, footer);
    if (const Halt* halt = game.halt())
        throw Error(halt->cause);
}

} // namespace hexwright::cli
