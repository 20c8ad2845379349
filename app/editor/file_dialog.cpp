#include "file_dialog.h"

#include "widget_palette.h"

#include <QApplication>
#include <QFileDialog>
#include <QWindow>

namespace hexwright {

void showFileDialog(const FileRequest& request, const std::function<void(const QStringList&)>& answer)
{
    QStringList filters;
    for (const FileKind& kind : request.kinds)
        filters.append(QStringLiteral("%1 (*.%2)").arg(kind.title, kind.extensions.join(QStringLiteral(" *."))));
    if (!request.saving)
        filters.append(QCoreApplication::translate("FileDialog", "All files (*)"));

    QWindow* editor = QGuiApplication::focusWindow();
    colourWidgetsLike(editor);

    auto* dialog = new QFileDialog(nullptr, request.title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    if (request.saving) {
        const QFileInfo suggestion(request.suggestion);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(request.kinds.front().extensions.front());
        dialog->setDirectory(suggestion.path());
        dialog->selectFile(suggestion.fileName() + u'.' + dialog->defaultSuffix());
        QObject::connect(dialog, &QFileDialog::filterSelected, [dialog, filters, request](const QString& filter) {
            dialog->setDefaultSuffix(request.kinds.value(filters.indexOf(filter)).extensions.value(0));
        });
    } else {
        constexpr std::array modes{QFileDialog::ExistingFile, QFileDialog::ExistingFiles, QFileDialog::Directory};
        dialog->setFileMode(modes.at(static_cast<std::size_t>(request.wants)));
        dialog->setDirectory(request.suggestion);
    }

    QObject::connect(dialog, &QDialog::finished, [dialog, editor, answer](int result) {
        if (editor != nullptr)
            editor->requestActivate();
        answer(result == QDialog::Accepted ? dialog->selectedFiles() : QStringList());
    });
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId(); // creates its window, so that it can be tied to the editor's
    dialog->windowHandle()->setTransientParent(editor);
    dialog->show();
    dialog->activateWindow();
}

} // namespace hexwright
