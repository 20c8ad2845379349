#include "model/board_facts.h"

#include "model/board_games.h"
#include "model/descriptions.h"
#include "model/limits.h"

namespace hexwright {

bool isEngineLayout(const ScenarioBody& scenario)
{
    return scenario.rules == Rules::None && scenario.properties.contains(engineProperty);
}

bool isCatalogueBoard(const ScenarioBody& scenario)
{
    return isBoardGame(scenario.rules) || isEngineLayout(scenario);
}

bool isGenerated(const ScenarioBody& scenario)
{
    return scenario.properties.contains("generator.seed") || scenario.properties.contains("generator.again.seed");
}

bool terrainMatters(Rules rules, Terrain terrain)
{
    return !isBoardGame(rules) || terrain == Terrain::Generic || terrain == Terrain::Wall;
}

bool isWorthVarying(Rules rules, const OptionSpec& option)
{
    return !isBoardGame(rules) || !(option.id.ends_with("Seconds") || option.id == forwardOption().id);
}

std::optional<Message> wrongGridOf(const ScenarioBody& scenario)
{
    if (!isBoardGame(scenario.rules) || scenario.grid == gridOfBoardGame(scenario.rules))
        return std::nullopt;
    return (scenario.grid == GridKind::Hex ? Message::tr("%1 is played on squares, and this map has hexes")
                                           : Message::tr("%1 is played on hexes, and this map has squares"))
        .arg(titleOf(scenario.rules));
}

std::optional<Message> wrongSizeOf(const ScenarioBody& scenario)
{
    const CellBox box = scenario.tiles.bounds();
    if (!isBoardGame(scenario.rules) || std::max(box.width(), box.height()) <= limits::boardSide)
        return std::nullopt;
    return Message::tr("%1 is played on up to %2 × %2 cells, and this board spans %3 × %4")
        .arg(titleOf(scenario.rules))
        .arg(limits::boardSide)
        .arg(box.width())
        .arg(box.height());
}

Message clocksText(const Options& options)
{
    const auto seconds = [&](std::string_view id) {
        const auto set = options.find(id);
        const auto* const number = set == options.end() ? nullptr : std::get_if<std::int64_t>(&set->second);
        return number == nullptr ? 0 : *number;
    };
    if (seconds("bankSeconds") > 0)
        return Message::tr("Bank %1 s, turn %2 s").arg(seconds("bankSeconds")).arg(seconds("turnSeconds"));
    const std::int64_t total = seconds("totalSeconds");
    if (total <= 0)
        return {};
    return total % 60 == 0 ? Message::tr("%1 min in all").arg(total / 60) : Message::tr("%1 s in all").arg(total);
}

} // namespace hexwright
