#include "view/report.h"

namespace hexwright {

Message howToPlay(const ShownGame& game)
{
    // The command cannot pick heroes, nor play for people.
    if (!game.heroes.empty() || !game.playtest.empty())
        return {};
    std::string command = "simulate --seed " + std::to_string(game.seed);
    for (const std::string& bot : game.bots)
        command += (&bot == game.bots.data() ? " --bots " : ",") + bot;
    return Message::tr("%1: %2").arg(game.title).arg(command);
}

} // namespace hexwright
