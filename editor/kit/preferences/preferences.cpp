#include "preferences/preferences.h"

#include "qtbase/translations.h"

#include <QGuiApplication>
#include <QPalette>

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

QStringList Preferences::languageCodes()
{
    return languages().keys();
}

QString Preferences::languageName(const QString& code)
{
    return languages().value(code);
}

bool Preferences::systemIsDark()
{
    const QPalette system = QGuiApplication::palette();
    return system.window().color().lightness() < system.windowText().color().lightness();
}

void Preferences::keepIn(const QString& folder)
{
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
}

} // namespace hexwright
