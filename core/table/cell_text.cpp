#include "table/cell_text.h"

#include "qtbase/text.h"
#include "table/table.h"

#include <QRegularExpression>

namespace hexwright {

QString plainCell(std::string_view cell)
{
    static const QRegularExpression unknown(R"(^([-–—?]+|#?n/?a|k\. ?a\.|null|unknown|unbekannt)$)");
    if (cell.empty())
        return {};
    return qstring(cell).normalized(QString::NormalizationForm_KC).simplified().toLower().remove(unknown);
}

bool isDash(std::string_view text)
{
    return text == "-" || text == "–" || text == "—";
}

bool saysTotal(std::string_view cell)
{
    static const QRegularExpression words(
        R"(\A((sub|grand|deck)?totals?(cards|count)?|totale|totaal|sum|(zwischen|gesamt)?summe|(ins)?gesamt|)"
        R"(итого|всего|razem|合計|合计|总计|小計|합계|average|avg|mean|median|durchschnitt|mittelwert)\z)");
    constexpr std::size_t longest = 40;
    return cell.size() <= longest && qstring(headingKey(cell)).contains(words);
}

} // namespace hexwright
