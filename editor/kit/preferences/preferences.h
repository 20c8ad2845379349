#pragma once

#include <QDir>
#include <QSettings>
#include <QtQml/qqmlregistration.h>

namespace hexwright {

/// What the editor remembers between runs. All instances share one file.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool systemIsDark READ systemIsDark CONSTANT)

public:
    /// Of the type of `usual`, which stands in for a value that is missing or damaged.
    Q_INVOKABLE QVariant value(const QString& key, const QVariant& usual) const;
    Q_INVOKABLE void setValue(const QString& key, const QVariant& value) { m_settings.setValue(key, value); }
    /// Forgets every key that begins with "layout/".
    Q_INVOKABLE void resetLayout();

    /// Its code, or nothing for the system's.
    [[nodiscard]] QString language() const { return m_settings.value("language").toString(); }
    Q_INVOKABLE static QStringList languageCodes();
    Q_INVOKABLE static QString languageName(const QString& code);
    static bool systemIsDark();
    /// Where its file is, and whatever else the user keeps for all projects.
    [[nodiscard]] QDir folder() const { return QFileInfo(m_settings.fileName()).dir(); }

    /// Instances made from now on keep their file under `folder`, and not among the user's.
    static void keepIn(const QString& folder);

signals:
    void layoutReset();

private:
    QSettings m_settings{QSettings::IniFormat, QSettings::UserScope, QStringLiteral("Hexwright"),
                         QStringLiteral("editor")};
};

} // namespace hexwright
