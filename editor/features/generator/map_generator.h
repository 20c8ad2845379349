#pragma once

#include "balance/size_for_minutes.h"
#include "file_menu/file_actions.h"
#include "forms/form_model.h"
#include "generate/sizes.h"
#include "generator/evening.h"
#include "generator/seed_sheet.h"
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
    Q_PROPERTY(hexwright::Evening* evening READ evening CONSTANT)
    Q_PROPERTY(hexwright::Job* job MEMBER m_job CONSTANT)
    Q_PROPERTY(bool newProject MEMBER m_newProject NOTIFY begun)
    Q_PROPERTY(bool again READ again NOTIFY begun)
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(int steps READ steps NOTIFY changed)
    Q_PROPERTY(bool showsEvening READ wantsEvening NOTIFY changed)
    Q_PROPERTY(QString seed READ seed NOTIFY changed)
    Q_PROPERTY(bool canApply READ canApply NOTIFY changed)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    MapGenerator(Document& document, FileActions& files);

    PreviewBoard* board() { return &m_board; }
    SeedSheet* sheet() { return &m_sheet; }
    Evening* evening() { return &m_evening; }
    [[nodiscard]] bool again() const { return m_request.run == generate::RunKind::Again; }
    /// The last that is run, counted from 0. It is the fourth if the fifth has given up.
    [[nodiscard]] int step() const;
    /// Only a map that is played has a fifth.
    [[nodiscard]] int steps() const;
    [[nodiscard]] bool wantsEvening() const { return m_wantedStep == evenOutStep && steps() > evenOutStep; }
    [[nodiscard]] QString seed() const { return QString::number(m_request.recipe.seed); }
    [[nodiscard]] bool canApply() const { return !m_applying && (m_map || m_job.running()); }
    /// On what apply() gives.
    [[nodiscard]] QString remark() const;

    /// For a new scenario, in this project or in a new one.
    Q_INVOKABLE void begin(bool newProject);
    /// For steps 2 to 5 on the map on view.
    Q_INVOKABLE void beginAgain();
    Q_INVOKABLE void showStep(int step);
    /// One from the sheet, which stays as it is.
    Q_INVOKABLE void pick(const QString& seed);
    Q_INVOKABLE void drawOtherSeeds();
    /// Waits for the chosen step, if that is still to come. Nothing is applied if it fails, or the request changes.
    Q_INVOKABLE void apply();
    Q_INVOKABLE void close();
    /// To the map on view. It needs no dialog.
    Q_INVOKABLE void addLanes();

    /// Blocks until the first four steps and the sheet's pictures are there.
    void wait();

signals:
    void begun();
    void changed();
    void finished();

private:
    static constexpr int evenOutStep = static_cast<int>(generate::Step::Specials) + 1;

    /// That the size is to be picked for.
    struct Length {
        Band minutes;
        std::optional<balance::TimedSize> size; ///< nothing until it is picked
    };

    [[nodiscard]] bool awaitsSize() const { return m_length && !m_length->size; }
    void open(const std::function<generate::Recipe()>& firstRecipe);
    [[nodiscard]] generate::SizePresets presets() const;
    /// Changes the recipe, or else shows the Error that `change` throws.
    void edit(const std::function<void(generate::Recipe&)>& change);
    void refresh();
    void preview();
    void pickSize();
    void show();
    void showNothing(const QString& problem);
    void setProblem(const QString& problem);
    void deliver(Scenario map);

    // In recipe_form.cpp.
    Fields fields();
    void addSizeFields(Fields& fields);
    void setMinutes(std::optional<Band> minutes);
    void addPresetFields(Fields& fields);
    void editPresets(const Patch& patch);

    Document& m_document;
    FileActions& m_files;
    bool m_open = false;
    bool m_newProject = false;
    MapRequest m_request;
    int m_wantedStep = evenOutStep;
    bool m_applying = false;
    std::optional<Length> m_length;
    std::uint64_t m_sheetSeed = 0;
    std::optional<Scenario> m_map; ///< after the first four steps at most
    QString m_summary;
    QString m_problem;
    Exposed<FormModel> m_form;
    PreviewBoard m_board;
    SeedSheet m_sheet;
    Evening m_evening;
    Exposed<Job> m_job;
};

} // namespace hexwright
