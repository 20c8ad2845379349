#pragma once

#include "edit/ready_goals.h"
#include "forms/form_model.h"
#include "project/selection.h"

namespace hexwright {

/// The form that opens on the timeline: of a wave or a boss that is about to be added, or of the selected waves.
class WaveMaker : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The timeline owns it")
    Q_PROPERTY(hexwright::FormModel* form READ form CONSTANT)
    Q_PROPERTY(bool isNew READ isNew NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)

public:
    WaveMaker(Document& document, Selection& selection);

    FormModel* form() { return &m_form; }
    [[nodiscard]] bool isNew() const { return m_subject == Subject::Wave || m_subject == Subject::Boss; }
    [[nodiscard]] QString title() const;

    /// A wave begins with the card and the count of the one before.
    void beginWave(const std::string& point, int round, bool isBoss);
    void showSelected();
    /// Adds what is new, and closes unless that is refused.
    Q_INVOKABLE void confirm();
    Q_INVOKABLE void close();

signals:
    void changed();
    /// With the key of the field to begin in.
    void opened(const QString& key);
    void closed();

private:
    enum class Subject { None, Wave, Boss, Selected };

    void open(Subject subject, const QString& key);
    Fields describe();
    void addBossFields(Fields& fields);

    Document& m_document;
    Selection& m_selection;
    Subject m_subject = Subject::None;
    Wave m_wave{.count = 3};
    BossPlan m_boss;
    FormModel m_form;
};

} // namespace hexwright
