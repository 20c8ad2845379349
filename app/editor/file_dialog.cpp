#include "file_dialog.h"

#include <QApplication>
#include <QFileDialog>
#include <QMetaEnum>
#include <QWindow>

namespace hexwright {
namespace {

/// The colours of a QML window, whose palette has a property for each role.
QPalette paletteOf(const QWindow& window)
{
    const auto* colors = window.property("palette").value<QObject*>();
    QPalette palette(colors->property("button").value<QColor>(), colors->property("window").value<QColor>());
    using enum QPalette::ColorRole;
    for (const auto role : {WindowText, Base, AlternateBase, Text, PlaceholderText, ButtonText, Highlight,
                            HighlightedText, ToolTipBase, ToolTipText}) {
        QByteArray name = QMetaEnum::fromType<QPalette::ColorRole>().valueToKey(role);
        name = name.left(1).toLower() + name.mid(1);
        palette.setColor(role, colors->property(name.constData()).value<QColor>());
    }
    for (const auto role : {WindowText, Text, ButtonText})
        palette.setColor(QPalette::Disabled, role, palette.color(PlaceholderText));
    return palette;
}

} // namespace

void showFileDialog(const FileRequest& request, const std::function<void(const QString&)>& answer)
{
    QStringList filters;
    for (const FileKind& kind : request.kinds)
        filters.append(QStringLiteral("%1 (*.%2)").arg(kind.title, kind.extensions.join(QStringLiteral(" *."))));
    if (!request.saving)
        filters.append(QCoreApplication::translate("FileDialog", "All files (*)"));

    QWindow* editor = QGuiApplication::focusWindow();
    // Only for widgets, so that the program's own palette still tells what the system prefers.
    if (editor != nullptr && editor->inherits("QQuickApplicationWindow"))
        QApplication::setPalette(paletteOf(*editor), "QWidget");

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
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setDirectory(request.suggestion);
    }

    QObject::connect(dialog, &QDialog::finished, [dialog, editor, answer](int result) {
        if (editor != nullptr)
            editor->requestActivate();
        answer(result == QDialog::Accepted ? dialog->selectedFiles().value(0) : QString());
    });
    dialog->setWindowModality(Qt::ApplicationModal);
    dialog->winId(); // creates its window, so that it can be tied to the editor's
    dialog->windowHandle()->setTransientParent(editor);
    dialog->show();
    dialog->activateWindow();
}

} // namespace hexwright
