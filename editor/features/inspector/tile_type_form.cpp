#include "edit/tile_type_edits.h"
#include "inspector/forms.h"
#include "render/colors.h"

namespace hexwright {
namespace {

void addOneTileType(const Binder<TileType>& type, Document& document, int index)
{
    Field& item =
        type.add(itemField(type.key("heading"), Message::verbatim(type->name.empty() ? type->id : type->name)));
    item.remove = [&document, index] { document.apply(deleteTileType(document.viewpoint().scenario, index)); };

    type.text("name", Message::tr("Name"), &TileType::name);
    const auto rename = [&document, index](const std::string& id) {
        document.apply(renameTileType(document.viewpoint().scenario, index, id));
    };
    type.add(textField(type.key("id"), Message::tr("Id"), type->id, rename))
        .explain(Message::tr("What files call it. Effects that lay it follow."));
    type.enumeration("behavesAs", Message::tr("Behaves as"), &TileType::behavesAs)
        .explain(Message::tr("What the rules take it for. If the type is deleted, its tiles become this."));

    const Message color = Message::tr("Colour");
    const auto paint = [](TileType& edited, const std::string& typed) {
        const QColor chosen(qstring(typed));
        if (!typed.empty() && !chosen.isValid())
            throw Error(Message::tr("“%1” is not a colour such as #c9785f").arg(typed));
        edited.color = typed.empty() ? "" : chosen.name().toStdString();
    };
    Field& swatch = type.add(textField(type.key("color"), color, type->color, type.changing(color, paint)));
    swatch.control = Field::Control::Color;
    swatch.preview = tileColor(std::span(&*type, 1), firstCustomType).name();
    swatch.explain(Message::tr("Empty for that of the type that it behaves as."));
    type.picture("picture", Message::tr("Picture"), &TileType::picture);
}

} // namespace

void appendTileType(Document& document)
{
    document.apply(addTileType(document.viewpoint().scenario, translated(Message::tr("New type")).toStdString()));
}

Fields tileTypeFields(Document& document)
{
    Fields fields;
    const ScenarioBinder scenario = scenarioBinder(fields, document);
    const auto count = static_cast<int>(scenario->tileTypes.size());
    for (int index = 0; index < count; ++index)
        addOneTileType(scenario.element("tileTypes", &ScenarioBody::tileTypes, index), document, index);
    scenario.add(buttonField("addTileType", Message::tr("Add a tile type"), [&document] { appendTileType(document); }))
        .reveals = QStringLiteral("tileTypes.%1.name").arg(count);
    return fields;
}

} // namespace hexwright
