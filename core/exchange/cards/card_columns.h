#pragma once

#include "exchange/table/table.h"
#include "model/card_fields.h"

namespace hexwright {

// What the headings of a card table mean, and how the designer's own properties stand in its cells.

struct HeadingMeaning {
    const CardField* field = nullptr; ///< null for the copies
    int rank = 0;                     ///< of several columns for one thing, the lowest has it
    bool loose = false;               ///< other games mean other things by this word
};

/// Nothing for a property.
std::optional<HeadingMeaning> meaningOfHeading(std::string_view heading);
Heading judgeCardHeading(std::string_view heading);

/// With "property:" before a key that would be read as something else.
std::string headingOfProperty(const std::string& key);
std::string propertyOfHeading(const std::string& heading);

std::string cellOfProperty(const std::string& json);
/// The JSON of a cell that is not empty.
std::string propertyOfCell(std::string_view cell, bool decimalCommas = false);

} // namespace hexwright
