#include "view/tile_rules.h"

namespace hexwright {

std::vector<Message> groundRulesOf(const TileType& type)
{
    std::vector<Message> rules;
    if (type.moveCost && !specOf(type.behavesAs).behaviour.blocksWalking)
        rules.push_back(Message::tr("%1 AP to enter").arg(*type.moveCost));
    if (type.blocksSight)
        rules.push_back(*type.blocksSight ? Message::tr("Blocks sight") : Message::tr("Open to sight"));
    return rules;
}

} // namespace hexwright
