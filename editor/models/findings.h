#pragma once

#include "document/document.h"
#include "models/row_list.h"
#include "validate/validate.h"

#include <QThreadPool>

namespace hexwright {

/// What review() says about the scenario on view, after every edit. That plays games, so it runs on another thread.
/// A row's `text` is the title of its fix, if it has one.
class Findings : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the findings")

public:
    explicit Findings(Document& document);

    Q_INVOKABLE void choose(int row);
    /// One undo step. It does nothing while the list is behind the scenario, for which the fix was not made.
    Q_INVOKABLE void fix(int row);
    /// Why a saved check failed in the latest review; empty if it passed. Null if that review did not have it.
    [[nodiscard]] const std::vector<Message>* failuresOf(std::size_t check) const;
    /// Returns when the list is that of the scenario as it is now.
    void wait();

signals:
    void chosen(const std::vector<hexwright::Cell>& cells);
    void checksJudged();

private:
    struct Review {
        std::vector<Finding> findings;
        std::vector<std::pair<std::string, std::vector<Message>>> checks; ///< names and failures
    };

    static Review reviewed(const Scenario& scenario);
    void refresh();
    void show(Review review);

    Document& m_document;
    Review m_review;
    int m_edition = 0;
    int m_shownEdition = 0;
    QThreadPool m_worker; ///< last, since its end waits for the work that uses the rest
};

} // namespace hexwright
