#include "base/typed_numbers.h"
#include "cards/layout_forms.h"
#include "render/layout_style.h"

#include <QFontDatabase>

namespace hexwright {
namespace {

std::string colorText(const QColor& color)
{
    return color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb).toStdString();
}

} // namespace

Field tenthsField(QString key, const Message& label, int tenths, int min, int max, std::function<void(int)> set)
{
    const double least = std::min(min, tenths) / 10.0;
    const double most = std::max({min, max, tenths}) / 10.0;
    return textField(std::move(key), label, shownDecimal(tenths / 10.0),
                     [label, least, most, set = std::move(set)](const std::string& typed) {
                         set(qRound(10 * readDecimal(typed, least, most, unitNamedIn(label.english()))));
                     });
}

Fields colorFields(const QString& key, const Message& label, const std::string& value, const Message& usual,
                   std::optional<CardKind> kind, const SetText& set)
{
    Choices choices = withNone({}, usual);
    if (kind) {
        choices.add("kind", translated(Message::tr("The kind's colour")));
        choices.add("kind-light", translated(Message::tr("The kind's, light")));
        choices.add("kind-dark", translated(Message::tr("The kind's, dark")));
    }
    const bool isOwn = !choices.keys.contains(qstring(value));
    const QColor named = layoutColor(value, kind.value_or(CardKind::Other));
    const QColor shown = named.isValid() ? named : QColor(Qt::white);
    choices.add(isOwn ? value : colorText(shown), translated(Message::tr("My own")));
    Fields fields{choiceField(key, label, value, choices, set)};
    if (!isOwn)
        return fields;

    Field& swatch = fields.emplace_back(textField(
        key + ".own", Message::tr("Colour"), shown.name().toStdString(), [set, shown](const std::string& typed) {
            QColor color(qstring(typed));
            if (!color.isValid())
                throw Error(Message::tr("“%1” is not a colour, such as #3366cc or teal").arg(typed));
            color.setAlpha(std::min(color.alpha(), shown.alpha()));
            set(colorText(color));
        }));
    swatch.control = Field::Control::Color;
    swatch.preview = shown.name();
    fields.push_back(numberField(key + ".opacity", Message::tr("Opacity (%)"), qRound(100 * shown.alphaF()), 0, 100,
                                 [set, shown](int percent) {
                                     QColor color = shown;
                                     color.setAlpha(qRound(2.55 * percent));
                                     set(colorText(color));
                                 }));
    return fields;
}

Choices fontChoices(const CardLayout& layout, const Message& usual)
{
    Choices choices = withNone({}, usual);
    const auto add = [&](const QString& family, const Message& title) {
        if (!choices.keys.contains(family))
            choices.add(family.toStdString(), translated(title));
    };
    for (const LayoutFile& own : layout.fonts)
        add(qstring(own.name), Message::verbatim(own.name));
    add(QStringLiteral("serif"), Message::tr("Any with serifs"));
    for (const QString& family : QFontDatabase::families())
        add(family, Message::tr("%1 (this computer's)").arg(family.toStdString()));
    return choices;
}

} // namespace hexwright
