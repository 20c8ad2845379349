#include "cli/lab/keeping.h"

#include "cli/console.h"

namespace hexwright::cli {

void keepInProject(const Subject& subject, const ResultLabel& label, const ResultForms& forms,
                   const Arguments& arguments)
{
    if (subject.revision.empty() || arguments.has(noKeepFlag))
        return;
    try {
        keepResult(subject.path, subject.revision, label, forms.json);
    } catch (const Error& error) {
        printNotices({{Message::tr("the result was not kept: %1").arg(error.diagnostic().cause),
                       {},
                       subject.path.toStdString()}});
    }
}

} // namespace hexwright::cli
