#pragma once

#include "document/document.h"
#include "models/row_list.h"
#include "validate/validate.h"

namespace hexwright {

/// What validate() says about the scenario on view, after every edit.
class Findings : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the findings")

public:
    explicit Findings(Document& document);

    Q_INVOKABLE void choose(int row);

signals:
    void chosen(const std::vector<hexwright::Cell>& cells);

private:
    void refresh();

    Document& m_document;
    std::vector<Finding> m_findings;
};

} // namespace hexwright
