#include "serial/script_json.h"

#include "serial/json_document.h"
#include "serial/json_fields.h"

namespace hexwright {
namespace {

ScriptEntry readScriptEntry(const JsonValue& value)
{
    JsonFields fields(value);
    ScriptEntry entry;
    entry.round = fields.require("round").integer(1, limits::number);
    entry.seat = fields.require("seat").integer(1, limits::seats);
    entry.verb = fields.require("do").text();
    std::ranges::transform(entry.verb, entry.verb.begin(), lowered);
    fields.read("by", entry.by);
    fields.read("at", entry.at);
    fields.read("card", entry.card);
    fields.read("ability", entry.ability);
    fields.finish();
    return entry;
}

} // namespace

Script readScript(std::string_view json, Notices& notices)
{
    JsonDocument document(json, notices);
    if (document.root().type() != JsonType::List)
        throw Error(Message::tr("this JSON is not a script, which is a list of actions in [ ]"));
    Script script;
    for (const JsonValue entry : document.root().items())
        script.push_back(readScriptEntry(entry));
    return script;
}

} // namespace hexwright
