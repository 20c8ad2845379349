#pragma once

#include <QTextBrowser>

namespace hexwright {

/// Shows a Markdown page from the program's resources, with anchors at its headings.
class ManualPage : public QTextBrowser {
public:
    explicit ManualPage(QWidget* parent = nullptr);

    /// As GitHub makes it, so that one link works there and here.
    static QString anchorOf(const QString& heading);

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    QVariant loadResource(int type, const QUrl& name) override;

private:
    void typeset();
};

} // namespace hexwright
