#pragma once

#include "model/card_layout.h"
#include "model/tile_type.h"
#include "store/records.h"

namespace hexwright {

const RecordTables& tileTypeTables();
Record recordOf(const TileType& type);
TileType tileTypeFrom(const Record& record);

const RecordTables& layoutTables();
Record recordOf(const CardLayout& layout);
CardLayout layoutFrom(const Record& record);

} // namespace hexwright
