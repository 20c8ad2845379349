#pragma once

#include "serial/json_fields.h"

namespace hexwright {

struct JsonFormat {
    std::string_view id;
    int newestVersion = 1;
    Message noun;
};

/// The top object's fields, with "format" and "version" read. Throws an Error for a foreign or a newer file.
JsonFields readFileHeader(const JsonValue& root, const JsonFormat& format);

} // namespace hexwright
