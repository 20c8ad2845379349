#pragma once

#include "qtbase/text.h"

#include <QRegularExpression>

namespace hexwright {

/// In lower case, with single plain spaces. Empty for what people put where they do not know, such as “?” or “n/a”.
inline QString plainCell(std::string_view cell)
{
    static const QRegularExpression unknown(R"(^([-–—?]+|#?n/?a|k\. ?a\.|null|unknown|unbekannt)$)");
    return qstring(cell).normalized(QString::NormalizationForm_KC).simplified().toLower().remove(unknown);
}

} // namespace hexwright
