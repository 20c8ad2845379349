#include "store/art_records.h"

#include "serial/json_document.h"
#include "serial/scenario_json.h"

namespace hexwright {

const RecordTables& tileTypeTables()
{
    static const RecordTables tables{"revision_tile_types",
                                     {"tile_type_versions", {"id", "name", "behavesAs", "json"}}};
    return tables;
}

Record recordOf(const TileType& type)
{
    return {
        {textValue(type.id), textValue(type.name), textValue(nameOf(type.behavesAs)), textValue(tileTypeJson(type))}};
}

TileType tileTypeFrom(const Record& record)
{
    return readOwnJson(textOf(record.row.last()), readTileType);
}

const RecordTables& layoutTables()
{
    static const RecordTables tables{"revision_layouts", {"layout_versions", {"name", "width", "height", "json"}}};
    return tables;
}

Record recordOf(const CardLayout& layout)
{
    return {{textValue(layout.name), layout.width, layout.height, textValue(cardLayoutJson(layout))}};
}

CardLayout layoutFrom(const Record& record)
{
    return readOwnJson(textOf(record.row.last()), readCardLayout);
}

} // namespace hexwright
