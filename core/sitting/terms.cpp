#include "sitting/terms.h"

#include "serial/game_json.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"

namespace hexwright {
namespace {

std::string seatPickJson(const SeatPick& pick)
{
    JsonLine line;
    line.unlessDefault("hero", pick.hero);
    if (pick.loadout)
        line.add("loadout", *pick.loadout);
    return line.json();
}

SeatPick readSeatPick(const JsonValue& value)
{
    JsonFields fields(value);
    SeatPick pick;
    fields.read("hero", pick.hero);
    fields.read("loadout", pick.loadout);
    return pick;
}

} // namespace

std::string termsJson(const SittingTerms& terms)
{
    return JsonLine()
        .add("id", terms.id)
        .add("revision", terms.revision)
        .add("seed", std::to_string(terms.seed))
        .add("players", terms.players)
        .raw("picks", jsonList(terms.picks, seatPickJson))
        .add("timed", terms.timed)
        .add("questions", terms.questions)
        .add("hosted", terms.hosted)
        .json();
}

SittingTerms readTermsJson(std::string_view json)
{
    return readJsonPart(json, [](const JsonValue& root) {
        JsonFields fields(root);
        SittingTerms terms;
        fields.read("id", terms.id);
        fields.read("revision", terms.revision);
        if (const auto seed = fields.find("seed"))
            terms.seed = readSeed(*seed);
        fields.read("players", terms.players);
        fields.readList("picks", terms.picks, readSeatPick);
        fields.read("timed", terms.timed);
        fields.read("questions", terms.questions);
        fields.read("hosted", terms.hosted);
        return terms;
    });
}

} // namespace hexwright
