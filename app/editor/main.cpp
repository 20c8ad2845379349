#include "canvas/board_canvas.h"
#include "file_dialog.h"
#include "files/files.h"
#include "manual_window.h"
#include "playlog/kept_figures.h"
#include "qtbase/text.h"
#include "widget_palette.h"
#include "window/editor_window.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QIcon>
#include <QTemporaryDir>

#include <cstdio>

namespace hexwright {
namespace {

constexpr int badUsageOrInput = 2;

void printToStandardError(const QString& text)
{
    std::fprintf(stderr, "hexwright-editor: %s\n", qPrintable(text));
}

void saveScreenshot(const QString& file, const QString& picture)
{
    // The picture does not depend on the user's layout, and does not change it.
    const QTemporaryDir preferences;
    Preferences::keepIn(preferences.path());
    EditorWindow editor(showFileDialog);
    FileActions& files = editor.workspace().files;
    files.loadSamples();
    QObject::connect(&files, &FileActions::reported,
                     [](const QString& /*title*/, const QString& text) { printToStandardError(text); });
    if (!file.isEmpty())
        editor.workspace().load(file);
    QQuickWindow& window = editor.show();
    editor.workspace().wait();
    QCoreApplication::processEvents();
    QImage shot = window.grabWindow();
    // A large map takes several frames.
    for (const auto* canvas = window.findChild<BoardCanvas*>("canvas"); !canvas->isSharp() && canvas->isVisible();) {
        QCoreApplication::processEvents();
        shot = window.grabWindow();
    }
    QBuffer png;
    shot.save(&png, "PNG");
    writeFiles(std::array{NamedBytes{picture, png.data()}});
}

struct Invocation {
    QString file;
    std::optional<QString> screenshot;
};

Invocation parseCommandLine()
{
    const Translations systemLanguage;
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
    return {parser.positionalArguments().value(0),
            parser.isSet(screenshot) ? std::optional(parser.value(screenshot)) : std::nullopt};
}

int runEditor()
{
    const Invocation asked = parseCommandLine();
    if (asked.screenshot) {
        saveScreenshot(asked.file, *asked.screenshot);
        return 0;
    }
    Job::letWindowGoFirst();
    const KeptFigures figures(QStringLiteral("editor-figures"));
    EditorWindow editor(showFileDialog);
    editor.workspace().files.loadSamples();
    editor.workspace().navigator.setWelcoming(asked.file.isEmpty() &&
                                              Preferences().value("welcomeAtStart", true).toBool());
    const QQuickWindow* window = &editor.show();
    std::optional<ManualWindow> manual;
    QObject::connect(&editor.workspace(), &Workspace::manualWanted, [&] {
        colourWidgetsLike(window);
        (manual ? *manual : manual.emplace()).present();
    });
    if (!asked.file.isEmpty())
        editor.workspace().openPath(asked.file);
    editor.workspace().recovery.start();
    return QApplication::exec();
}

} // namespace
} // namespace hexwright

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("Hexwright"));
    QApplication::setApplicationVersion(QStringLiteral(HEXWRIGHT_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("hexwright"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/hexwright.svg")));
    try {
        return hexwright::runEditor();
    } catch (const hexwright::Error& error) {
        const hexwright::Translations systemLanguage;
        hexwright::printToStandardError(hexwright::translated(error.message()));
        return hexwright::badUsageOrInput;
    }
}
