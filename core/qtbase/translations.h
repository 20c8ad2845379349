#pragma once

#include <QMap>
#include <QTranslator>

namespace hexwright {

/// Those that are built into the programs: codes such as "de", and each one's name for itself.
QMap<QString, QString> languages();

/// While it lives, the program's texts and Qt's own are in one language.
class Translations {
public:
    /// Without a code, it takes the first of the system's languages that there is.
    explicit Translations(const QString& code = {});

private:
    QTranslator m_english;
    QTranslator m_chosen;
    QTranslator m_qt;
};

} // namespace hexwright
