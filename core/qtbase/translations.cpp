#include "qtbase/translations.h"

#include "qtbase/text.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QXmlStreamReader>

namespace hexwright {
namespace {

constexpr QLatin1String translationFolder(":/i18n");

QString codeOfTranslation(const QString& path)
{
    return QFileInfo(path).baseName().section(u'_', 1);
}

bool loadTranslation(QTranslator& translator, const QLocale& locale)
{
    return translator.load(locale, QStringLiteral("hexwright"), QStringLiteral("_"), translationFolder);
}

} // namespace

QMap<QString, QString> languages()
{
    //: The name of your own language, for the Language menu.
    constexpr const char* ownName = QT_TRANSLATE_NOOP("Language", "English");
    QMap<QString, QString> all;
    for (const QFileInfo& file : QDir(translationFolder).entryInfoList()) {
        QTranslator translator;
        const QString name = translator.load(file.filePath()) ? translator.translate("Language", ownName) : QString();
        all.insert(codeOfTranslation(file.filePath()), name.isEmpty() ? QString::fromLatin1(ownName) : name);
    }
    return all;
}

std::map<std::string, std::string> translatedPatterns()
{
    std::map<std::string, std::string> patterns;
    for (const QFileInfo& source : QDir(QStringLiteral(":/i18n-sources")).entryInfoList()) {
        QFile file(source.filePath());
        if (!file.open(QIODevice::ReadOnly))
            continue;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"source")
                continue;
            // The texts of other contexts come back as they are.
            const std::string english = xml.readElementText().toStdString();
            if (std::string text = translated(Message::tr(english.c_str())).toStdString(); text != english)
                patterns.emplace(english, std::move(text));
        }
    }
    return patterns;
}

Translations::Translations(const QString& code)
{
    // English goes in first, so that its plural forms serve where another language has a gap.
    if (loadTranslation(m_english, QLocale(QLocale::English)))
        QCoreApplication::installTranslator(&m_english);
    if (!loadTranslation(m_chosen, code.isEmpty() ? QLocale::system() : QLocale(code)))
        return;
    QCoreApplication::installTranslator(&m_chosen);
    if (m_qt.load(QStringLiteral("qtbase_") + codeOfTranslation(m_chosen.filePath()),
                  QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace hexwright
