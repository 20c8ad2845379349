#include "desktop/preferences.h"

namespace hexwright {

QVariant Preferences::value(const QString& key, const QVariant& usual) const
{
    QVariant kept = m_settings.value(key);
    return kept.convert(usual.metaType()) ? kept : usual;
}

void Preferences::resetLayout()
{
    m_settings.remove(QStringLiteral("layout"));
    emit layoutReset();
}

void Preferences::keepIn(const QString& folder)
{
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

} // namespace hexwright
