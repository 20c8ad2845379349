#pragma once

#include "exporting/export_target.h"
#include "forms/form_model.h"

namespace hexwright {

/// What there is to choose for one export: the format's options, a deck, the client's assets, and whether the project
/// keeps it as a target.
class ExportForm : public hexwright::FormModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The exports own their form")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY begun)

public:
    explicit ExportForm(Document& document);

    /// `kept` is nothing for a project without a file, from which a target's path could count. Throws an Error for an
    /// unknown format or scenario.
    void begin(ExportTarget target, std::optional<bool> kept);
    [[nodiscard]] const ExportTarget& target() const { return m_target; }
    [[nodiscard]] bool keeps() const { return m_keeps.value_or(false); }
    [[nodiscard]] bool wasKept() const { return m_wasKept; }

signals:
    void begun();

private:
    Fields describe();
    Field deckField();
    void addAssetFields(Fields& fields, const Message& help);

    const Document& m_source;
    const Format* m_format = nullptr;
    ExportTarget m_target;
    Scenario m_scenario;
    std::optional<bool> m_keeps;
    bool m_wasKept = false;
    QString m_title;
};

} // namespace hexwright
