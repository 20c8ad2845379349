// The editor's File menu as a process of its own: opens PROJECT, adds a scenario NAME, and saves, or saves as COPY.
// Exits with 0 if the editor says that it has saved, and with 2 if it shows an error and still has unsaved work.

#include "edit/scenario_edits.h"
#include "file_menu/file_actions.h"

#include <QGuiApplication>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace hexwright;
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    Document document;
    FileActions files(document,
                      [&](const FileRequest& /*request*/, const auto& answer) { answer(arguments.mid(3, 1)); });
    bool saved = false;
    QObject::connect(&files, &FileActions::done, [&] { saved = true; });
    QObject::connect(&files, &FileActions::reported,
                     [](const QString& /*title*/, const QString& text) { std::cerr << text.toStdString() << '\n'; });
    if (!files.attempt({}, [&] { files.load(arguments.value(1)); }))
        return 1;
    document.apply(addScenario(arguments.value(2).toStdString()));
    if (arguments.size() > 3)
        files.saveAs();
    else
        files.save();
    files.job()->wait();
    if (saved == document.modified())
        return 1;
    return saved ? 0 : 2;
}
