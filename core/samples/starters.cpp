#include "samples/starters.h"

#include "base/word_lists.h"
#include "formats/formats.h"
#include "qtbase/text.h"

namespace hexwright {

Scenario Starter::scenario() const
{
    return readScenarioFile(":/samples/starter-" + qstring(id) + ".json").scenario;
}

std::span<const Starter> allStarters()
{
    static const std::array starters{Starter{"skirmish", Message::tr("Skirmish"), Message::tr("Two rivals"),
                                             Message::tr("Heroes and their drones fight until one side is left.")},
                                     Starter{"co-operative", Message::tr("Co-operative"),
                                             Message::tr("Two on one team"),
                                             Message::tr("Hold out together against waves that keep growing.")},
                                     Starter{"tower-defence", Message::tr("Tower defence"), Message::tr("One player"),
                                             Message::tr("Build turrets along a road, and keep the gate.")},
                                     Starter{"conquest", Message::tr("Conquest"), Message::tr("Two rivals"),
                                             Message::tr("Take land, raise armies and capture the other base.")}};
    return starters;
}

const Starter& starterNamed(std::string_view id)
{
    std::vector<Message> ids;
    for (const Starter& starter : allStarters()) {
        if (starter.id == id)
            return starter;
        ids.push_back(Message::verbatim(std::string(starter.id)));
    }
    throw Error(Message::tr("there is no starter “%1”; choose one of %2").arg(id).arg(commaSeparated(ids)));
}

} // namespace hexwright
