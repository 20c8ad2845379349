#pragma once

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
    /// Nothing for the scenario's targets and the playtests' pace.
    struct Aim {
        std::optional<Band> minutes;
        std::optional<Band> rounds;
        std::optional<double> pace;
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
    void addValueFields(Fields& fields, const QString& key, std::size_t index);
    void addTargetFields(Fields& fields);
    void addPointField(Fields& fields);
    void adoptPoint(std::size_t point);

    std::vector<Varied> m_varied{{"grow", "-1..4"}};
    balance::Plan m_plan{.games = 200};
    int m_maps = 0;
    bool m_ofBoard = false; ///< what the axes were chosen for
    Aim m_aim;
    std::optional<Swept> m_swept;
};

} // namespace hexwright
