// Loads a scenario, lets the default bot, regular, play it, and tells the game.

#include <hexwright.h>

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char** argv)
{
    std::ifstream file(argc == 2 ? argv[1] : "");
    if (!file) {
        std::cerr << "usage: play SCENARIO.json\n";
        return 2;
    }
    std::ostringstream json;
    json << file.rdbuf();

    try {
        hexwright::Notices notices;
        const auto scenario = hexwright::readScenarioJson(json.str(), notices, hexwright::filesBeside(argv[1]));
        const auto rules = hexwright::makeRuleSet(scenario);
        hexwright::Playback game(rules, {.seed = 1});
        while (game.step(hexwright::Stride::Round)) {
        }
        for (const hexwright::LogEntry& entry : game.log())
            std::cout << entry.round << ": " << rules->describe(entry.event).english() << '\n';
        std::cout << "Hash " << std::hex << game.gameHash() << '\n';
    } catch (const hexwright::Error& error) {
        std::cerr << argv[1] << ": " << error.what() << '\n';
        return 2;
    }
}
