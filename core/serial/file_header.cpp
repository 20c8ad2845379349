#include "serial/file_header.h"

#include <limits>

namespace hexwright {

JsonFields readFileHeader(const JsonValue& root, const JsonFormat& format)
{
    const Message foreign =
        Message::tr("this JSON is not a Hexwright %1, which has \"format\": \"%2\"").arg(format.noun).arg(format.id);
    if (root.type() != JsonType::Object)
        root.fail(foreign);
    JsonFields fields(root);
    const auto id = fields.find("format");
    if (!id || id->type() != JsonType::Text || !sameIgnoringCase(id->text(), format.id))
        root.fail(foreign);

    int version = format.newestVersion;
    fields.read("version", version, 1, std::numeric_limits<int>::max());
    if (version > format.newestVersion) {
        root.fail(Message::tr("this %1 is from a newer Hexwright: it has version %2, and this one reads up to %3")
                      .arg(format.noun)
                      .arg(version)
                      .arg(format.newestVersion));
    }
    return fields;
}

} // namespace hexwright
