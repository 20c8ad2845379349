#pragma once

#include "forms/form_model.h"

namespace hexwright {

/// Adds decoration layers, and edits the current one.
class DecorationActions : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The edit controller owns them")
    Q_PROPERTY(hexwright::FormModel* form READ form CONSTANT)
    Q_PROPERTY(bool hasCurrent READ hasCurrent NOTIFY changed)

public:
    explicit DecorationActions(Document& document);

    FormModel* form() { return &m_form; }
    [[nodiscard]] bool hasCurrent() const { return !current().empty(); }

    Q_INVOKABLE void add();
    Q_INVOKABLE void move(bool up);
    Q_INVOKABLE void remove();

signals:
    void changed();
    void added();

private:
    [[nodiscard]] const std::string& current() const { return m_document.layers()->current(); }
    [[nodiscard]] const std::string& scenarioName() const { return m_document.viewpoint().scenario; }
    [[nodiscard]] Fields describe();
    void toggleShown(const std::string& name);
    void refresh();

    Document& m_document;
    FormModel m_form;
};

} // namespace hexwright
