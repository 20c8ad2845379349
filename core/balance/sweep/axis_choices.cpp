#include "balance/sweep/axis.h"
#include "catalog/catalog.h"
#include "edit/board_size.h"
#include "edit/named_numbers.h"
#include "model/ability_kinds.h"
#include "model/game_type.h"
#include "sentences/sentences.h"
#include "view/rule_words.h"

namespace hexwright::balance {
namespace {

/// Up to five values, about a quarter apart.
std::string valuesAround(std::int64_t now, int min, int max)
{
    const std::int64_t step = std::max<std::int64_t>(std::abs(now) / 4, 1);
    const std::int64_t lowest = now < 0 ? min : std::max(min, 0);
    const std::int64_t first = now - std::clamp<std::int64_t>((now - lowest) / step, 0, 2) * step;
    const std::int64_t last = now + std::clamp<std::int64_t>((max - now) / step, 0, 2) * step;
    return std::to_string(first) + ".." + std::to_string(last) + (step == 1 ? "" : ':' + std::to_string(step));
}

std::string suggestedFor(const OptionSpec& option, const Options& options)
{
    const auto* const usual = std::get_if<std::int64_t>(&option.defaultValue);
    if (usual == nullptr)
        return "all";
    const auto set = options.find(option.id);
    const auto* const now = set == options.end() ? nullptr : std::get_if<std::int64_t>(&set->second);
    return valuesAround(std::clamp<std::int64_t>(now == nullptr ? *usual : *now, option.min, option.max), option.min,
                        option.max);
}

std::vector<AxisChoice> axesOfBoard(const Scenario& scenario)
{
    const auto sidesAround = [longest = longestSideOf(scenario)](int side) {
        const int now = std::clamp(side, 1, longest);
        if (const int step = now / 6; step > 1)
            return std::to_string(now - 2 * step) + ".." + std::to_string(std::min(now + 2 * step, longest)) + ':' +
                   std::to_string(step);
        return std::to_string(std::max(now - 2, std::min(now, 4))) + ".." + std::to_string(std::min(now + 2, longest));
    };
    const BoardSize size = boardSizeOf(scenario);
    return {{"size", Message::tr("Size of the board"),
             Message::tr("Such as 4..8, or 5x4,6x4. Pieces and tiles keep their places in proportion."),
             sidesAround(std::max(size.width, size.height))},
            {"width", Message::tr("Width"), Message::tr("The number of columns."), sidesAround(size.width)},
            {"height", Message::tr("Height"), Message::tr("The number of rows."), sidesAround(size.height)},
            {"grow", Message::tr("Rings added to the map"), Message::tr("Each adds 2 to the width and to the height."),
             "0..2"}};
}

std::vector<AxisChoice> axesOfMap(const Scenario& scenario, const generate::SizePresets& presets)
{
    std::string sizes;
    for (const generate::SizePreset& preset : presets)
        sizes.append(sizes.empty() ? "" : ",").append(preset.name);
    const auto starts = std::ranges::count(scenario.pieces, PieceKind::Start, &Piece::kind);
    return {{"grow", Message::tr("Rings added to the map"),
             Message::tr("Stretches this map, or shrinks it. All that is on it moves and grows in proportion."),
             "-1..4"},
            {"size", Message::tr("Size of generated maps"),
             Message::tr("Plays this scenario’s rules and cards on several generated maps of each size."), sizes},
            {"seats", Message::tr("Seats"),
             Message::tr("On this map, the first starts play. Generated maps are made for so many."),
             starts > 2 ? "2.." + std::to_string(starts) : "2"}};
}

void addNumberAxes(std::vector<AxisChoice>& axes, const Scenario& scenario)
{
    const Glossary glossary(scenario);
    for (const NumberHolder& holder : holdersIn(scenario)) {
        if (holder.kind == HolderKind::Rules)
            continue;
        std::map<int, std::string> firstOfAbility;
        for (const NamedNumber& number : numbersOf(scenario, holder)) {
            if (number.isLeftOut)
                continue;
            AxisChoice axis{number.path,
                            number.title,
                            number.help,
                            valuesAround(number.value,
                                         number.isField ? number.min : std::min(number.minOffered, number.value),
                                         number.max),
                            firstOfAbility.try_emplace(number.ability, number.path).first->second,
                            titleOf(scenario, holder)};
            if (const Ability* ability = abilityOf(scenario, number)) {
                axis.help = sentenceOf(*ability, glossary);
                axis.groupTitle =
                    Message::tr("%1: %2")
                        .arg(axis.groupTitle)
                        .arg(ability->name.empty() ? specOf(ability->on).title : Message::verbatim(ability->name));
            }
            axes.push_back(std::move(axis));
        }
    }
}

} // namespace

std::vector<AxisChoice> axesOf(const Scenario& scenario, const generate::SizePresets& presets)
{
    std::vector<AxisChoice> axes = hasBoardSize(scenario) ? axesOfBoard(scenario) : axesOfMap(scenario, presets);
    if (std::ranges::count(scenario.cards, CardKind::Hero, &Card::kind) > 0 &&
        scenario.rules->offers(PieceKind::Start)) {
        axes.push_back({"heroes", Message::tr("%1 in pairs").arg(heroesTitleUnder(scenario.rules)),
                        Message::tr("One for each seat, joined by “+”. “all” is every pair, both ways round."), "all"});
    }
    for (const OptionSpec& option : scenario.rules->options) {
        if (option.isWorthVarying && !isIdleOptionOf(scenario, option.id))
            axes.push_back({std::string(option.id), option.title, option.help, suggestedFor(option, scenario.options)});
    }
    if (scenario.rules->readsCards())
        addNumberAxes(axes, scenario);
    return axes;
}

} // namespace hexwright::balance
