#pragma once

#include "cli/command.h"
#include "serial/json_writer.h"
#include "store/history.h"

namespace hexwright::cli {

inline CliParameter revisionOption(CliParameter::Count count)
{
    return {"--revision", "R", Message::tr("A revision's number, its name, or the start of its id"), count};
}

inline JsonLine revisionJson(const Revision& revision)
{
    return JsonLine()
        .add("revision", revision.number)
        .add("id", revision.id.toStdString())
        .add("savedAt", revision.savedAt.toString(Qt::ISODate).toStdString())
        .add("name", revision.name.toStdString())
        .add("hash", revision.hash.toStdString());
}

} // namespace hexwright::cli
