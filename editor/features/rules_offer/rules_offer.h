#pragma once

#include "navigation/navigator.h"

namespace hexwright {

/// Offers a layout the rules of its engine, and says what that has changed.
class RulesOffer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QString offer READ offer NOTIFY changed)
    Q_PROPERTY(bool putOff READ putOff NOTIFY changed)
    Q_PROPERTY(QString report MEMBER m_report NOTIFY changed)

public:
    RulesOffer(Document& document, Navigator& navigator);

    /// Empty unless the scenario on view can be given rules.
    [[nodiscard]] QString offer() const;
    /// The designer has dismissed it, and is not in the lab, which has no use for a layout.
    [[nodiscard]] bool putOff() const;

    /// One undo step. `report` then says what it did, until the next change.
    Q_INVOKABLE void accept();
    /// Hides the report, or else the offer.
    Q_INVOKABLE void dismiss();

signals:
    void changed();

private:
    Document& m_document;
    Navigator& m_navigator;
    QString m_report;
    std::set<std::string> m_dismissed; ///< by their names
};

} // namespace hexwright
