#include "formats/unreal/unreal_header.h"

#include <QRegularExpression>

namespace hexwright::unreal {
namespace {

std::string declarationOf(const Enumeration& enumeration)
{
    std::string text = "\nUENUM(BlueprintType)\nenum class " + std::string(enumeration.type) + " : uint8\n{\n";
    for (const std::string_view name : enumeration.names)
        text.append("\t").append(capitalised(name)).append(",\n");
    return text + "};\n";
}

std::string declarationOf(const Record& record)
{
    std::string text = "\nUSTRUCT(BlueprintType)\nstruct " + std::string(record.type);
    text.append(record.type.ends_with("Row") ? " : public FTableRowBase" : "").append("\n{\n\tGENERATED_BODY()\n");
    for (const auto& [name, value] : record.members) {
        text.append("\n\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Hexwright\")\n\t");
        text.append(value.type).append(" ").append(name);
        text.append(value.initial.empty() ? "" : " = ").append(value.initial).append(";\n");
    }
    return text + "};\n";
}

} // namespace

QByteArray headerFor(const Rows& rows, const QString& stem)
{
    static const QRegularExpression includable(QRegularExpression::anchoredPattern(R"(\w[\w .-]*)"));
    if (!includable.match(stem).hasMatch()) {
        throw Error(Message::tr("C++ must be able to include the header; name it with the letters A to Z, digits, "
                                "spaces, “_”, “-” and “.”"));
    }
    std::string text =
        "// The row structs of Hexwright's DataTables. They are the same for every scenario, so a project\n"
        "// needs only one such header. An export writes it anew.\n\n"
        "#pragma once\n\n"
        "#include \"CoreMinimal.h\"\n"
        "#include \"Engine/DataTable.h\"\n"
        "#include \"" +
        stem.toStdString() + ".generated.h\"\n";
    for (const Enumeration& enumeration : enumerations())
        text += declarationOf(enumeration);
    for (const Record& record : {rows.of(Reading{}),
                                 rows.of(Condition{}),
                                 rows.of(Effect{}),
                                 rows.of(Ability{}),
                                 rows.of(Temper{}),
                                 rows.of(DeckEntry{}),
                                 rows.of(Sprite{}),
                                 rows.scenario(),
                                 rows.tileType(plainType),
                                 rows.tile({}, plainTile),
                                 Rows::of(DecorationLayer{}),
                                 rows.decoration({}, {}, plainTile),
                                 rows.of(Piece{}),
                                 Rows::of(Lane{}),
                                 Rows::of(Area{}),
                                 rows.of(Wave{}),
                                 rows.of(Trigger{}),
                                 rows.of(Card{}),
                                 rows.of(Deck{}),
                                 rows.of(UnitSet{})})
        text += declarationOf(record);
    return QByteArray::fromStdString(text);
}

} // namespace hexwright::unreal
