#include "formats/unreal/unreal_value.h"

#include "grid/geometry.h"

#include <QColor>

namespace hexwright::unreal {
namespace {

std::string inQuotes(std::string_view text)
{
    std::string quoted = "\"";
    for (const char letter : text) {
        switch (letter) {
        case '\\': quoted += "\\\\"; break;
        case '"': quoted += "\\\""; break;
        case '\n': quoted += "\\n"; break;
        case '\r': quoted += "\\r"; break;
        default: quoted += letter;
        }
    }
    return quoted += '"';
}

} // namespace

std::string Value::nested() const
{
    return quoted ? inQuotes(text) : text;
}

std::string capitalised(std::string_view word)
{
    std::string name(word);
    name.front() = QChar(name.front()).toUpper().toLatin1();
    return name;
}

Value valueOf(int number)
{
    return {"int32", "0", std::to_string(number)};
}

Value valueOf(bool on)
{
    return {"bool", "false", on ? "True" : "False"};
}

Value valueOf(const std::string& text)
{
    return {"FString", {}, text, true};
}

Value valueOf(Cell cell)
{
    return {"FIntPoint", "FIntPoint::ZeroValue", "(X=" + std::to_string(cell.q) + ",Y=" + std::to_string(cell.r) + ")"};
}

Value valueOf(Point point)
{
    const auto digits = [](double length) { return QByteArray::number(length, 'f', 6).toStdString(); };
    return {"FVector2D", "FVector2D::ZeroVector", "(X=" + digits(point.x) + ",Y=" + digits(point.y) + ")"};
}

Value valueOf(const QColor& color)
{
    return {"FColor", "FColor::White",
            QString("(R=%1,G=%2,B=%3,A=255)").arg(color.red()).arg(color.green()).arg(color.blue()).toStdString()};
}

Value valueOf(const Record& record)
{
    std::string text;
    for (const auto& [name, value] : record.members) {
        if (const std::string nested = value.nested(); !nested.empty()) // an empty array is left out
            text.append(text.empty() ? "(" : ",").append(name).append("=").append(nested);
    }
    return {std::string(record.type), {}, text + ')'};
}

Value rowNameValue(const std::string& name)
{
    return {"FName", {}, name.empty() ? "None" : name, true};
}

Value assetValue(const std::string& path)
{
    return {"TSoftObjectPtr<UObject>", {}, path.empty() ? "None" : path, true};
}

Value displayValue(const std::string& space, const std::string& key, const std::string& text)
{
    // Bare text could itself be read as one of Unreal's text macros, or as a formula.
    if (text.empty())
        return {"FText"};
    return {"FText", {}, "NSLOCTEXT(" + inQuotes(space) + ", " + inQuotes(key) + ", " + inQuotes(text) + ")"};
}

} // namespace hexwright::unreal
