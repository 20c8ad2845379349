#pragma once

#include "canvas/opening_sign.h"
#include "legend/badge.h"
#include "project/document.h"

namespace hexwright {

/// The solver's answer, laid over the board on view. It follows every edit.
class SolutionOverlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The analysis owns it")
    Q_PROPERTY(bool shown READ shown WRITE setShown NOTIFY shownChanged)
    Q_PROPERTY(QString headline READ headline NOTIFY answered)
    Q_PROPERTY(QList<hexwright::Badge> legend READ legend NOTIFY answered)
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)

public:
    explicit SolutionOverlay(Document& document);

    [[nodiscard]] bool shown() const { return m_shown; }
    [[nodiscard]] QString headline() const { return m_headline; }
    [[nodiscard]] QList<Badge> legend() const { return m_legend; }
    void setShown(bool shown);
    Job* job() { return &m_job; }
    /// For the first answer, which may be an estimate.
    void wait();

signals:
    void shownChanged();
    void answered(const std::vector<hexwright::OpeningSign>& signs);

private:
    void forget();
    void begin();
    void attempt(std::size_t number);
    void show(const QString& headline, const QList<Badge>& legend = {}, const std::vector<OpeningSign>& signs = {});

    Document& m_document;
    bool m_shown = false;
    QString m_headline;
    QList<Badge> m_legend;
    Job m_job;
};

} // namespace hexwright
