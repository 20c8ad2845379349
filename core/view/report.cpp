#include "view/report.h"

#include <algorithm>

namespace hexwright {

Message howToPlay(const ShownGame& game)
{
    const auto needsQuotes = [](const std::string& id) {
        return id.starts_with('-') ||
               id.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.") !=
                   std::string::npos;
    };
    // The command cannot play for people, and each shell has its own quotes.
    if (!game.playtest.empty() || std::ranges::any_of(game.heroes, needsQuotes))
        return {};
    std::string command = "simulate --seed " + std::to_string(game.seed);
    for (const std::string& bot : game.bots)
        command += (&bot == game.bots.data() ? " --bots " : ",") + bot;
    for (const std::string& hero : game.heroes)
        command += (&hero == game.heroes.data() ? " --heroes " : ",") + hero;
    return Message::tr("%1: %2").arg(game.title).arg(command);
}

} // namespace hexwright
