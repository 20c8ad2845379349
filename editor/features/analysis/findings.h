#pragma once

#include "balance/seat_verdict.h"
#include "canvas/edit_marks.h"
#include "lists/keyed_list.h"
#include "project/document.h"
#include "validate/validate.h"

namespace hexwright {

struct FindingEntry {
    Q_GADGET
    QML_VALUE_TYPE(findingEntry)

public:
    QString key;
    GADGET_PROPERTY(QString, check);
    GADGET_PROPERTY(QString, text);
    GADGET_PROPERTY(QString, fixTitle); ///< empty if no fix is offered
    GADGET_PROPERTY(bool, isError) = false;
    GADGET_PROPERTY(bool, accepted) = false;
    GADGET_PROPERTY(bool, acceptable) = false;
};

/// What review() says about the scenario on view, after every edit. That plays games, so it runs on another thread.
/// Accepted findings come last.
class Findings : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The analysis owns the findings")
    Q_PROPERTY(QString summary READ summary NOTIFY reviewed)
    Q_PROPERTY(bool anyOpen READ anyOpen NOTIFY reviewed)
    Q_PROPERTY(bool marksMap MEMBER m_marksMap NOTIFY marksMapChanged)

public:
    explicit Findings(Document& document);

    [[nodiscard]] QString summary() const;
    [[nodiscard]] bool anyOpen() const { return m_review.open > 0; }
    Q_INVOKABLE void choose(int row);
    /// One undo step. It refuses while the list is behind the scenario, for which the fix was not made.
    Q_INVOKABLE void fix(int row);

    /// Asks for a reason, which accept() then takes.
    Q_INVOKABLE void offerToAccept(int row);
    Q_INVOKABLE void accept(const QString& reason);
    Q_INVOKABLE void withdraw(int row);

    /// It takes the place of the guesses at unfair seats, for as long as the scenario is the one that was played.
    void takeVerdict(const std::optional<balance::SeatVerdict>& verdict);

    /// Why a saved check failed in the latest review; empty if it passed. Null if that review did not play it.
    [[nodiscard]] const std::vector<Message>* failuresOf(std::size_t check) const;
    /// Returns when the list is that of the scenario as it is now.
    void wait() { m_job.wait(); }
    [[nodiscard]] bool isBehind() const { return m_job.running(); }

signals:
    void reviewed();
    void chosen(const std::vector<hexwright::Cell>& cells);
    void holderChosen(const hexwright::Holder& holder);
    void checksJudged();
    /// The fix for unfair seats, which has to play games.
    void evenOutWanted();
    void reasonWanted(const QString& finding);
    void marksMapChanged();
    void marksChanged(const std::vector<hexwright::PlacedSheet>& sheets);

private:
    struct Review {
        std::vector<Finding> findings;
        int open = 0; ///< how many, from the first, are not accepted
        std::vector<FindingEntry> entries;
        std::vector<PlacedSheet> marks;
        std::vector<std::pair<std::string, std::vector<Message>>> checks; ///< names and failures
    };

    /// What the checks alone say.
    struct Checked {
        Scenario scenario;
        std::uint64_t fingerprint = 0;
        Review review;
    };

    static Review reviewOf(const Scenario& scenario, std::vector<Finding> findings);
    /// Null for a row that is not there.
    [[nodiscard]] const Finding* findingAt(int row) const;
    void refresh();
    void check();
    void forget();
    void show();
    void showMarks();

    Document& m_document;
    Checked m_checked;
    std::optional<balance::SeatVerdict> m_verdict;
    Review m_review;
    Finding m_offered;
    bool m_marksMap = true;
    Job m_job;
};

} // namespace hexwright
