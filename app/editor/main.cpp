#include "document/editor_window.h"
#include "exchange/files.h"
#include "file_dialog.h"
#include "qtbase/text.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QIcon>
#include <QtQml/QQmlExtensionPlugin>

#include <cstdio>

Q_IMPORT_QML_PLUGIN(HexwrightPlugin)

namespace hexwright {
namespace {

constexpr int badUsageOrInput = 2;

void printToStandardError(const QString& text)
{
    std::fprintf(stderr, "hexwright-editor: %s\n", qPrintable(text));
}

void saveScreenshot(EditorWindow& editor, const QString& file, const QString& picture)
{
    FileActions& files = *editor.workspace().files();
    QObject::connect(&files, &FileActions::reported,
                     [](const QString& /*title*/, const QString& text) { printToStandardError(text); });
    if (!file.isEmpty())
        editor.workspace().load(file);
    QQuickWindow& window = editor.show();
    editor.workspace().wait();
    QCoreApplication::processEvents();
    QBuffer png;
    window.grabWindow().save(&png, "PNG");
    const QFileInfo target(picture);
    writeFiles(target.path(), std::array{NamedBytes{target.fileName(), png.data()}});
}

int runEditor()
{
    EditorWindow editor(showFileDialog);

    QCommandLineParser parser;
    parser.setApplicationDescription(translated(Message::tr("Edits and plays Hexwright scenarios.")));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption screenshot(
        "screenshot", translated(Message::tr("Saves a picture of the window, and exits.")), "OUT.png");
    parser.addOption(screenshot);
    parser.addPositionalArgument("FILE", translated(Message::tr("A project, a replay, or a file to import.")),
                                 "[FILE]");
    if (!parser.parse(QCoreApplication::arguments()))
        throw Error(Message::verbatim(parser.errorText().toStdString()));
    parser.process(QCoreApplication::arguments());
    if (parser.positionalArguments().size() > 1)
        throw Error(Message::tr("only one file can be opened"));
    const QString file = parser.positionalArguments().value(0);

    editor.workspace().files()->loadSamples();
    if (parser.isSet(screenshot)) {
        saveScreenshot(editor, file, parser.value(screenshot));
        return 0;
    }
    editor.show();
    if (!file.isEmpty())
        editor.workspace().openPath(file);
    editor.workspace().recovery()->start();
    return QApplication::exec();
}

} // namespace
} // namespace hexwright

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("Hexwright"));
    QApplication::setApplicationVersion(QStringLiteral(HEXWRIGHT_VERSION));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/hexwright.svg")));
    try {
        return hexwright::runEditor();
    } catch (const hexwright::Error& error) {
        hexwright::printToStandardError(hexwright::translated(error.message()));
        return hexwright::badUsageOrInput;
    }
}
