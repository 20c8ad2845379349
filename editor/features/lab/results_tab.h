#pragma once

#include "lab/lab_tab.h"

namespace hexwright {

/// The results that the project keeps: one of them again, or two side by side.
class ResultsTab : public LabTab {
public:
    explicit ResultsTab(LabContext& context);

private:
    Fields fields() override;
    void catchUp() override;
    void forget() override;
    /// Newest first.
    [[nodiscard]] std::vector<KeptResult> listed() const;
    void addChosenFields(Fields& fields, const KeptResult& chosen);
    /// With an `earlier` of 0, it shows the one alone.
    void open(qint64 number, qint64 earlier = 0);

    bool m_ofAllScenarios = false;
    qint64 m_open = 0;
    qint64 m_earlier = 0;
    bool m_askedToDrop = false;
    SharedBatch m_batch;
};

} // namespace hexwright
