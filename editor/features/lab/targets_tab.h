#pragma once

#include "balance/overview.h"
#include "lab/lab_tab.h"

namespace hexwright {

/// The targets of the scenario on view, beside every scenario of the project against its own.
class TargetsTab : public LabTab {
public:
    explicit TargetsTab(LabContext& context);

    void leave() override;

private:
    /// By a scenario's fingerprint and bots, so that only those are played again whose games have changed.
    using Checks = std::map<std::tuple<std::uint64_t, std::vector<std::string>, bool>, balance::TargetCheck>;

    struct Checked {
        Checks checks;
        SharedForms forms;
        bool isFirstLook = false; ///< some of its scenarios have had only a few games
    };

    static Checked checkAll(const LabSubject& subject, const Checks& known, const balance::Plan& plan,
                            const Progress& progress);
    void check(const balance::Plan& plan);
    [[nodiscard]] balance::Plan wholePlan() const;
    Fields fields() override;
    void catchUp() override;
    void forget() override;

    std::optional<Project> m_begunFor;
    Checks m_known;
    bool m_allSkills = false;
};

} // namespace hexwright
