#include "serial/scenario_version.h"

#include "model/effect_kinds.h"
#include "model/without_art.h"

namespace hexwright {
namespace {

// Whether version 1 has all that a thing says.

bool fitsVersionOne(const std::vector<Effect>& effects)
{
    return std::ranges::all_of(
        effects, [](const Effect& effect) { return isOfVersionOne(effect) && effect.stat <= Stat::Range; });
}

bool fitsVersionOne(const Card& card)
{
    return card.ownKind == nullptr && card.kind != CardKind::Status && card.kind != CardKind::Unit &&
           card.abilities.empty() && fitsVersionOne(card.effects) && card.picture.framing == Framing{} &&
           card.layout.empty();
}

bool fitsVersionOne(const Wave& wave)
{
    return wave.until == 0 && wave.grows == 0;
}

bool fitsVersionOne(const Trigger& trigger)
{
    return trigger.when <= TriggerKind::Kills && trigger.conditions.empty() && fitsVersionOne(trigger.effects);
}

bool fitsVersionOne(const TileType& type)
{
    return !type.moveCost && !type.blocksSight && type.abilities.empty() && type.art == TileArt{} &&
           type.picture.framing == Framing{};
}

bool fitsVersionOne(const Piece& piece)
{
    return piece.picture == Picture{};
}

bool fitsVersionOne(const SavedCheck& check)
{
    return check.game.edition == 1;
}

bool fitsVersionOne(const Options::value_type& option)
{
    return option.first != "orderGuard" || sameIgnoringCase(optionText(option.second), "none");
}

} // namespace

bool isOfVersionOne(const Parameter<Effect>& parameter)
{
    static constexpr auto keys = std::to_array<std::string_view>(
        {"amount", "stat", "rounds", "card", "point", "lane", "genus", "count", "at", "type", "text"});
    return std::ranges::count(keys, parameter.id) > 0;
}

bool isOfVersionOne(const Effect& effect)
{
    const auto fits = [&](const Parameter<Effect>& each) { return !each.isSetIn(effect) || isOfVersionOne(each); };
    return effect.kind <= EffectKind::Win && std::holds_alternative<int>(effect.amount) &&
           std::ranges::all_of(effectParameters(), fits);
}

int jsonVersionFor(const Scenario& scenario)
{
    const auto allFit = [](const auto&... lists) {
        return (std::ranges::all_of(lists, [](const auto& thing) { return fitsVersionOne(thing); }) && ...);
    };
    const bool hasNewerArt = scenario.pointy || !scenario.layers.empty() || !scenario.layouts.empty() ||
                             scenario.source != MapSource{} || scenario.sketch.picture.framing != Framing{} ||
                             hasLooks(scenario.tiles);
    const bool fits = allFit(scenario.cards, scenario.waves, scenario.triggers, scenario.tileTypes, scenario.pieces,
                             scenario.checks, scenario.options);
    return fits && !hasNewerArt ? 1 : 2;
}

} // namespace hexwright
