#include "tour/tour_steps.h"

namespace hexwright {
namespace {

bool tourHasUnits(Rules rules)
{
    return rules->readsFigures();
}

bool tourHasLand(Rules rules)
{
    return rules->reads(TileField::Garrison);
}

} // namespace

std::vector<TourStep> tourStepsFor(Rules rules)
{
    using enum TourDeed;
    std::vector<TourStep> steps{
        {Paint,
         Message::tr("Paint the ground"),
         Message::tr(
             "Pick a tile under Tiles, such as Difficult, and drag across a few hexes. Ctrl+Z takes anything back."),
         {"tiles", "tool.brush"},
         "layout/tilesShown"},
        {Place,
         Message::tr("Place a unit"),
         Message::tr("Pick the Unit tool (U), and click a free hex. The unit stands there from the first round."),
         {"tool.unit"},
         {},
         tourHasUnits},
        {Place,
         Message::tr("Place something to fight for"),
         Message::tr(
             "Pick Nexus under Tiles, and click a hex away from the bases. Whoever takes it raises more armies."),
         {"tile.nexus", "tiles"},
         "layout/tilesShown",
         tourHasLand},
        {AddWave,
         Message::tr("Add a wave"),
         Message::tr("The timeline under the map has a row for each spawn point. Click an empty round in one, and "
                     "press Enter."),
         {"placeSpawnPoint", "timeline"},
         "layout/timelineShown",
         [](Rules type) { return type->reads(ScenarioList::Waves); }},
        {Begin,
         Message::tr("Play it"),
         Message::tr("Press Play (F5), read the briefing, and press Begin. You have seat 1."),
         {"beginGame", "playMode"}},
        {PlayTurn,
         Message::tr("Take a turn"),
         Message::tr("Click a marked hex to move or attack, and then end your turn. Bots play the rest of the round."),
         {"offer.end", "beginGame"},
         {},
         [](Rules type) { return !tourHasLand(type); }},
        {PlayTurn,
         Message::tr("Take a turn"),
         Message::tr(
             "Click your base, and then a hex to send its armies to. End your turn, and a bot plays the other side."),
         {"offer.end", "beginGame"},
         {},
         tourHasLand},
        {Read,
         Message::tr("Read the verdict"),
         Message::tr("Bots play your map hundreds of times, and again after every edit. Win Rates keeps the figures."),
         {"meterPanel"},
         "layout/meterShown"}};
    std::erase_if(steps, [&](const TourStep& step) { return !step.suits(rules); });
    return steps;
}

} // namespace hexwright
