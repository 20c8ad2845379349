#include "sitting/journal.h"

#include "base/typed_text.h"
#include "serial/game_json.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"
#include "sitting/sitting_limits.h"

namespace hexwright {
namespace {

WallTime readWallTime(const JsonValue& value)
{
    const std::optional<std::int64_t> milliseconds = parseInteger<std::int64_t>(value.compact());
    if (!milliseconds || *milliseconds < 0)
        value.fail(Message::tr("“%1” is not a time in milliseconds").arg(value.compact()));
    return WallTime(std::chrono::milliseconds(*milliseconds));
}

} // namespace

std::string journalLine(const JournalEntry& entry)
{
    JsonLine line;
    line.add("do", entry.kind)
        .add("time", std::max<std::int64_t>(entry.time.time_since_epoch().count(), 0))
        .unlessDefault("seat", entry.seat)
        .unlessDefault("texts", entry.texts)
        .unlessDefault("ms", entry.thinking)
        .unlessDefault("round", entry.round);
    if (entry.at)
        line.add("at", *entry.at);
    if (entry.hash)
        line.add("hash", hashText(*entry.hash));
    return line.json();
}

JournalEntry readJournalLine(std::string_view line)
{
    return readOwnJson(line, [](const JsonValue& root) {
        JsonFields fields(root);
        JournalEntry entry{fields.require("do").keyword<JournalEntry::Kind>(), readWallTime(fields.require("time"))};
        fields.read("seat", entry.seat, watcher, limits::seats);
        fields.read("texts", entry.texts);
        fields.read("ms", entry.thinking, 0, static_cast<int>(limits::silence.count()));
        fields.read("round", entry.round);
        fields.read("at", entry.at);
        if (const auto hash = fields.find("hash"))
            entry.hash = readHash(*hash);
        return entry;
    });
}

} // namespace hexwright
