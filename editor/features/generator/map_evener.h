#pragma once

#include "generator/evening.h"
#include "parts/exposed.h"
#include "preview/preview_board.h"
#include "project/document.h"

namespace hexwright {

/// The command Even Out: the map on view before and after, which it applies as one undo step.
class MapEvener : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hexwright::Evening* evening MEMBER evening CONSTANT)
    Q_PROPERTY(hexwright::PreviewBoard* before MEMBER before CONSTANT)
    Q_PROPERTY(hexwright::PreviewBoard* after MEMBER after CONSTANT)
    Q_PROPERTY(QString beforeTitle READ beforeTitle NOTIFY changed)
    Q_PROPERTY(QString afterTitle READ afterTitle NOTIFY changed)
    Q_PROPERTY(bool hasChanges READ hasChanges NOTIFY changed)

public:
    explicit MapEvener(Document& document);

    [[nodiscard]] QString beforeTitle() const;
    [[nodiscard]] QString afterTitle() const;
    [[nodiscard]] bool hasChanges() const { return evening.result() && !evening.result()->changedCells.empty(); }

    Q_INVOKABLE void begin();
    Q_INVOKABLE void apply();
    Q_INVOKABLE void close();

    Exposed<Evening> evening;
    Exposed<PreviewBoard> before;
    Exposed<PreviewBoard> after;

signals:
    void begun();
    void changed();
    void finished();

private:
    void showResult();

    Document& m_document;
    std::optional<Scenario> m_source; ///< while the dialog is open
};

} // namespace hexwright
