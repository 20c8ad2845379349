#include "store/played_scenarios.h"

#include "edit/difference.h"

namespace hexwright {

std::function<std::optional<Scenario>(const std::string& stamp, const std::string& scenario)>
playedScenariosIn(QString path, Project project)
{
    return [path = std::move(path), project = std::move(project), revisions = std::vector<Revision>()](
               const std::string& stamp, const std::string& scenario) mutable -> std::optional<Scenario> {
        if (path.isEmpty())
            return std::nullopt;
        try {
            if (revisionStamped(revisions, stamp) == nullptr)
                revisions = listRevisions(path);
            const Revision* revision = revisionStamped(revisions, stamp);
            const Project then = revision != nullptr ? loadRevision(path, revision->number) : Project();
            const ProjectScenario* played = earlierVersion(then, project, scenario);
            return played != nullptr ? std::optional(resolve(then, *played)) : std::nullopt;
        } catch (const Error&) {
            return std::nullopt;
        }
    };
}

} // namespace hexwright
