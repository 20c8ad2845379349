#include "tools/swatches.h"

#include "art/art_provider.h"
#include "edit/names.h"
#include "edit/shared_tile_types.h"
#include "edit/tile_type_edits.h"
#include "model/game_type.h"
#include "qtbase/text.h"

namespace hexwright {

Swatches::Swatches(const ToolContext& context) : m_context(context)
{
    connect(this, &Swatches::filterChanged, this, [this] { refresh(m_painting); });
}

QString Swatches::ownType() const
{
    return tileTypeOnOffer(m_context.document, m_current) == nullptr ? QString() : qstring(m_current);
}

bool Swatches::offers(const std::string& id) const
{
    if (tileTypeOnOffer(m_context.document, id) != nullptr)
        return true;
    const std::optional<TileTypeIndex> builtIn = findTileType({}, id);
    return builtIn && behaviourMatters(m_context.scenario().rules, behaviourOf({}, *builtIn));
}

void Swatches::refresh(bool painting)
{
    m_painting = painting;
    const auto hasVariants = [](const TileType& type) { return !type.art.variants.empty(); };
    m_anyArt = std::ranges::any_of(*m_context.document.project().tileTypes, hasVariants) ||
               std::ranges::any_of(m_context.scenario().tileTypes, hasVariants);
    std::vector<Row> rows = typeRows();
    m_total = static_cast<int>(rows.size());
    std::erase_if(rows, [&](const Row& row) { return !row.title.contains(m_filter.trimmed(), Qt::CaseInsensitive); });
    const QString current = qstring(m_context.palette.type);
    for (Row& row : rows)
        row.current = painting && row.key == current;
    m_types.setRows(rows);
    m_variants.setRows(variantRows());
    const bool moved = std::exchange(m_current, m_context.palette.type) != m_context.palette.type;
    emit changed();
    if (moved && m_types.currentRow() >= 0)
        emit currentMoved(m_types.currentRow());
}

std::vector<Row> Swatches::typeRows() const
{
    const Scenario& scenario = m_context.scenario();
    const auto rowOf = [&](std::span<const TileType> custom, TileTypeIndex type) {
        return Row{.key = qstring(tileTypeId(custom, type)),
                   .title = translated(tileTypeTitle(custom, type)),
                   .picture = m_context.showsArt ? variantArt(scenario.tiling(), custom, type)
                                                 : tileArt(scenario.tiling(), custom, type)};
    };
    std::vector<Row> rows;
    for (const TileTypeIndex type : allTileTypes({})) {
        if (behaviourMatters(scenario.rules, behaviourOf({}, type)))
            rows.push_back(rowOf(scenario.tileTypes, type));
    }

    // No type changes its place as it joins the scenario, so that none moves from under the pointer.
    std::map<std::string_view, const TileType*> unlisted;
    for (const TileType& type : scenario.tileTypes)
        unlisted[type.id] = &type;
    for (const TileType* type : unusedTileTypes(m_context.document.project(), scenario))
        unlisted[type->id] = type;
    const auto list = [&](std::string_view id) {
        const auto held = unlisted.extract(id);
        if (!held)
            return false;
        const TileType& type = *held.mapped();
        Row& row = rows.emplace_back(rowOf({&type, 1}, firstCustomType));
        row.detail = type.art.decoration ? tr("%1: decoration").arg(row.title)
                                         : tr("%1: behaves as %2").arg(row.title, translated(titleOf(type.behavesAs)));
        if (type.art.decoration)
            row.picture = variantArt(scenario.tiling(), {&type, 1}, firstCustomType);
        return true;
    };
    const NameSet ready = namesIn(readyTileTypes(), [](const ReadyTileType& each) { return each.type.id; });
    for (const std::vector<TileType>* types : {&*m_context.document.project().tileTypes, &scenario.tileTypes}) {
        for (const TileType& type : *types) {
            if (!ready.contains(type.id) || !type.art.variants.empty())
                list(type.id);
        }
    }
    for (const ReadyTileType& each : readyTileTypes()) {
        if (list(each.type.id) || tileTypeOnOffer(m_context.document, each.type.id) != nullptr ||
            !playsAbilities(scenario.rules))
            continue;
        Row& row = rows.emplace_back(rowOf({&each.type, 1}, firstCustomType));
        row.title = translated(each.title);
        row.detail = translated(each.help);
    }
    return rows;
}

std::vector<Row> Swatches::variantRows() const
{
    const TileArt* art = m_context.palette.art(m_context.document);
    if (art == nullptr)
        return {};
    const Look look = m_context.palette.look;
    const bool chosen = look.variant > 0 && look.variant <= art->variants.size();
    std::vector<Row> rows{{.key = "0", .title = tr("Any variant, at random"), .current = !chosen}};
    for (const Sprite& sprite : art->variants) {
        const auto number = static_cast<int>(rows.size());
        rows.push_back({.key = QString::number(number),
                        .title = tr("Variant %1").arg(number),
                        .picture = spriteArt(m_context.scenario().tiling(), sprite, look),
                        .current = number == look.variant});
    }
    return rows;
}

} // namespace hexwright
