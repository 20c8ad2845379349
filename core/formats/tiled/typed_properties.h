#pragma once

#include "formats/tiled/element.h"
#include "model/properties.h"
#include "serial/json_value.h"
#include "serial/read_budget.h"

namespace hexwright::tiled {

/// Of a map, a layer, a tile or an object. A class is an object of JSON, and a list a list of its items' values.
Properties propertiesOf(const Element& holder);
/// Of an element "property" or "item".
std::string valueOfProperty(const Element& property);

/// It keeps a type that suits the value, such as a colour's or an enum's.
void setValueOfProperty(Element& property, const JsonValue& value);

/// Changes those of a holder's properties that differ between two results of propertiesFor(), and no others.
void patchProperties(Element& holder, const Properties& before, const Properties& after);

/// For one more copy of them.
void charge(ReadBudget& budget, const Properties& properties);

} // namespace hexwright::tiled
