#include "model/effect_kinds.h"
#include "support/test.h"

using namespace hexwright;

class EffectKindsTest : public QObject {
    Q_OBJECT

private slots:
    void rowsNameOnlyWhatIsDeclared()
    {
        for (const std::string_view name : namesOf(EffectKind{})) {
            for (const Parameter<Effect>& parameter : specOf(*fromName<EffectKind>(name)).parameters)
                QVERIFY2(findParameter(effectParameters(), parameter.id) != nullptr, name.data());
        }
        for (const std::string_view name : namesOf(TriggerKind{})) {
            const Parameters<Trigger>& parameters = specOf(*fromName<TriggerKind>(name)).parameters;
            QVERIFY2(parameters.empty() || parameters.front().id == name, name.data());
        }
    }
};

HEXWRIGHT_TEST(EffectKindsTest)
