#include "cards/layout_forms.h"
#include "render/layout_style.h"

#include <QFontDatabase>

#include <cmath>

namespace hexwright {
namespace {

std::string colorText(const QColor& color)
{
    return color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb).toStdString();
}

} // namespace

Field tenthsField(QString key, const Message& label, int tenths, int min, int max, std::function<void(int)> set)
{
    return textField(std::move(key), label, QString::number(tenths / 10.0).toStdString(),
                     [min, max, set = std::move(set)](const std::string& typed) {
                         bool isNumber = false;
                         const double number = qstring(typed).replace(u',', u'.').toDouble(&isNumber);
                         if (isNumber && std::isfinite(number))
                             set(qRound(std::clamp<double>(10 * number, min, std::max(min, max))));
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

    Field& swatch = fields.emplace_back(textField(key + ".own", Message::tr("Colour"), shown.name().toStdString(),
                                                  [set, shown](const std::string& typed) {
                                                      if (QColor color(qstring(typed)); color.isValid()) {
                                                          color.setAlpha(std::min(color.alpha(), shown.alpha()));
                                                          set(colorText(color));
                                                      }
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
