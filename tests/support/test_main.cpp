#include "support/test.h"

#include <QApplication>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <map>

namespace hexwright {
namespace {

auto& registeredTests()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> create)
{
    const QString path = QDir(HEXWRIGHT_SOURCE_DIR "/tests").relativeFilePath(file);
    return registeredTests().emplace(path.left(path.lastIndexOf("_test.cpp")), std::move(create)).second;
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace hexwright

// Usage: PROGRAM FILE [Qt Test's arguments], where FILE is a path below tests/ without "_test.cpp".
int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // These reach the programs that tests start, too: English, and nobody's own settings.
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(settings.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(settings.filePath("data")));
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);

    QStringList arguments = QApplication::arguments();
    const auto test = hexwright::registeredTests().find(arguments.value(1));
    if (test == hexwright::registeredTests().end()) {
        for (const auto& [name, create] : hexwright::registeredTests())
            qInfo("usage: %s %s", argv[0], qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(test->second().get(), arguments);
}
