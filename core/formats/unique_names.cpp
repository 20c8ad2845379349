#include "formats/unique_names.h"

#include "qtbase/text.h"

namespace hexwright {

std::string UniqueNames::plain(std::string_view wanted)
{
    constexpr int longest = 200;
    QString name = qstring(wanted).left(longest);
    for (qsizetype i = 0; i < name.size(); ++i) {
        if (!name[i].isLetterOrNumber() && (i == 0 || name[i] != u'-'))
            name[i] = u'_';
    }
    return name.isEmpty() ? "_" : name.toStdString();
}

std::string UniqueNames::take(std::string_view wanted)
{
    const QString base = qstring(plain(wanted));
    QString name = base;
    while (m_lastNumber.contains(name.toCaseFolded()))
        name = base + '_' + QString::number(++m_lastNumber[base.toCaseFolded()]);
    m_lastNumber.insert(name.toCaseFolded(), 1);
    return name.toStdString();
}

} // namespace hexwright
