#include "serial/json_document.h"
#include "serial/scenario_json.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class JsonLimitsTest : public QObject {
    Q_OBJECT

    static std::string compacted(const std::string& json)
    {
        return readJsonPart(json, std::mem_fn(&JsonValue::compact));
    }

private slots:
    void blanksAndCommentsCountOnlyBetweenValues()
    {
        const std::string text = requoted("'a  /* \\'  // \\\\'").toStdString();
        QCOMPARE(compacted("[ 1/* \" */,\t// \"\n " + text + "  ,  2 ]//"), "[1," + text + ",2]");
        VERIFY_CONTAINS(errorOf([] { compacted("[1,   /* a\n b */   x]"); }), "line 2, column 9");
        VERIFY_CONTAINS(errorOf([] { compacted("[1/**/2]"); }), "not valid JSON");
        VERIFY_CONTAINS(errorOf([] { compacted("[1,  /* a"); }), "cut off");
    }

    void whatAProjectKeepsIsNotHeldToAFilesLimits()
    {
        const std::string json = scenarioWith("'waves': [" + QByteArray("{},").repeated(400'000) + "{}]").toStdString();
        Notices notices;
        VERIFY_CONTAINS(errorOf([&] { readScenarioJson(json, notices); }), "8000000 values");
        QCOMPARE(readScenarioJson(json, notices, PictureBytes::Apart).waves.size(), 400'001U);
    }

    void effectsAndConditionsWeighMoreThanOtherRecords()
    {
        const QByteArray effects = '[' + QByteArray("{'do': 'win'},").repeated(75'000) + "{'do': 'win'}]";
        const auto errorWith = [](const QByteArray& fields) {
            return errorOf([&] { compacted(scenarioWith(fields).toStdString()); });
        };
        VERIFY_CONTAINS(errorWith("'tileTypes': [{'abilities': [{'Effects': " + effects + "}]}]"), "condition as 100");
        VERIFY_CONTAINS(errorWith("'cards': [{'effects': [{'amount': {'set': {'if': " + effects + "}}}]}]"),
                        "condition as 100");
        QCOMPARE(errorWith("'properties': {'effects': " + effects + '}'), "");
    }

    void aLayersTilesAreOneValue()
    {
        Notices notices;
        JsonDocument document(R"({"layers": [{"data": [1, 2], "value": {"data": [1, 2]}}]})", notices, {},
                              JsonOrigin::Tiled);
        QCOMPARE(document.root().compact(), R"({"layers":[{"data":"1, 2","value":{"data":[1,2]}}]})");
    }
};

HEXWRIGHT_TEST(JsonLimitsTest)
