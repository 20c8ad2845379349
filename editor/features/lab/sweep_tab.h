#pragma once

#include "lab/lab_context.h"
#include "lab/lab_tab.h"

namespace hexwright {

/// Plays the scenario on view at several sizes, or values of anything else.
class SweepTab : public LabTab {
public:
    explicit SweepTab(LabContext& context);

    void run() override;

private:
    struct Varied {
        std::string id;
        std::string values;
    };
    struct Swept {
        Scenario source;
        balance::SweepPlan plan;
    };

    Fields fields() override;
    void catchUp() override;
    void forget() override { m_swept.reset(); }
    [[nodiscard]] std::vector<balance::AxisChoice> axes() const;
    void addAxisFields(Fields& fields);
    void addTargetFields(Fields& fields);
    void addPointField(Fields& fields);
    void adoptPoint(std::size_t point);

    LabContext& m_context;
    std::vector<Varied> m_varied{{"grow", "-1..4"}};
    balance::Plan m_plan{.games = 500};
    int m_maps = 0;
    bool m_ofBoard = false; ///< what the axes were chosen for
    // As typed. Empty for the scenario's targets and the playtests' pace.
    std::string m_minutes;
    std::string m_rounds;
    std::string m_pace;
    std::optional<Swept> m_swept;
};

} // namespace hexwright
