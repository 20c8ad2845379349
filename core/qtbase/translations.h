#pragma once

#include <QMap>
#include <QTranslator>

#include <map>

namespace hexwright {

/// Those that are built into the programs: codes such as "de", and each one's name for itself.
QMap<QString, QString> languages();

/// Every pattern of a Message that reads differently in the user's language, by its English.
std::map<std::string, std::string> translatedPatterns();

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
