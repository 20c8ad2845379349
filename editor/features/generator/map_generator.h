#pragma once

#include "file_menu/file_actions.h"
#include "forms/form_model.h"
#include "generate/seeds.h"
#include "generate/sizes.h"
#include "generator/seed_sheet.h"
#include "lists/row_list.h"
#include "parts/exposed.h"
#include "preview/preview_board.h"

namespace hexwright {

/// The generator's dialog: a recipe, the map that it gives, and other seeds for it. It applies just what it showed.
class MapGenerator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the generator")
    Q_PROPERTY(hexwright::FormModel* form MEMBER m_form CONSTANT)
    Q_PROPERTY(hexwright::PreviewBoard* board READ board CONSTANT)
    Q_PROPERTY(hexwright::SeedSheet* sheet READ sheet CONSTANT)
    Q_PROPERTY(hexwright::RowList* spreads MEMBER m_spreads CONSTANT)
    Q_PROPERTY(hexwright::Job* job MEMBER m_job CONSTANT)
    Q_PROPERTY(bool newProject MEMBER m_newProject NOTIFY begun)
    Q_PROPERTY(bool again READ again NOTIFY begun)
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(QString seed READ seed NOTIFY changed)
    Q_PROPERTY(bool ready READ ready NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    MapGenerator(Document& document, FileActions& files);

    PreviewBoard* board() { return &m_board; }
    SeedSheet* sheet() { return &m_sheet; }
    [[nodiscard]] bool again() const { return m_request.run == generate::RunKind::Again; }
    /// The last that is run, counted from 0.
    [[nodiscard]] int step() const { return static_cast<int>(m_last); }
    [[nodiscard]] QString seed() const { return QString::number(m_request.recipe.seed); }
    [[nodiscard]] bool ready() const { return m_map.has_value(); }

    /// For a new scenario, in this project or in a new one.
    Q_INVOKABLE void begin(bool newProject);
    /// For steps 2 to 4 on the map on view.
    Q_INVOKABLE void beginAgain();
    Q_INVOKABLE void showStep(int step);
    /// One from the sheet, which stays as it is.
    Q_INVOKABLE void pick(const QString& seed);
    Q_INVOKABLE void drawOtherSeeds();
    /// Waits for the preview, if that is still to come.
    Q_INVOKABLE void apply();
    Q_INVOKABLE void close();
    /// To the map on view. It needs no dialog.
    Q_INVOKABLE void addLanes();

    /// Blocks until the preview and the sheet are there.
    void wait();

signals:
    void begun();
    void changed();
    void finished();

private:
    struct Outcome {
        Scenario map;
        generate::Evenness evenness;
    };

    void open(const std::function<generate::Recipe()>& firstRecipe);
    [[nodiscard]] generate::SizePresets presets() const;
    /// Changes the recipe, or else shows the Error that `change` throws.
    void edit(const std::function<void(generate::Recipe&)>& change);
    void refresh();
    void preview();
    void show(Outcome outcome);
    void showNothing(const QString& problem);
    void setProblem(const QString& problem);
    void deliver(Scenario map);

    // In recipe_form.cpp.
    Fields fields();
    Field sizeField();
    void addPresetFields(Fields& fields);
    void editPresets(const Patch& patch);

    Document& m_document;
    FileActions& m_files;
    bool m_open = false;
    bool m_newProject = false;
    MapRequest m_request;
    generate::Step m_last = generate::Step::Specials;
    std::uint64_t m_sheetSeed = 0;
    std::optional<Scenario> m_map;
    QString m_summary;
    QString m_problem;
    Exposed<FormModel> m_form;
    PreviewBoard m_board;
    Exposed<RowList> m_spreads;
    SeedSheet m_sheet;
    Exposed<Job> m_job;
};

} // namespace hexwright
