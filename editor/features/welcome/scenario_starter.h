#pragma once

#include "edit/blank_map.h"
#include "file_menu/file_actions.h"
#include "lists/row_list.h"
#include "preview/thumbnail.h"

namespace hexwright {

/// The scenarios that are built in, read once for the welcome page and the New dialog.
struct Templates {
    Templates();

    std::map<std::string_view, Scenario> starters; ///< by id
    Project samples;
    std::vector<Scenario> boards;
};

/// The New dialog. Its rows are what a scenario can start from: starters, shapes, samples, the project's own and
/// boards.
class ScenarioStarter : public hexwright::RowList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The welcome page owns it")
    Q_PROPERTY(bool newProject MEMBER m_newProject NOTIFY begun)
    Q_PROPERTY(QString source MEMBER m_source NOTIFY chosen)
    Q_PROPERTY(bool squares MEMBER m_squares NOTIFY chosen)
    Q_PROPERTY(bool pointy MEMBER m_pointy NOTIFY chosen)
    Q_PROPERTY(int width MEMBER m_width NOTIFY chosen)
    Q_PROPERTY(int height MEMBER m_height NOTIFY chosen)
    Q_PROPERTY(int longestSide READ longestSide CONSTANT)
    Q_PROPERTY(bool hasGrid READ hasGrid NOTIFY previewChanged)
    Q_PROPERTY(bool hasWidth READ hasWidth NOTIFY previewChanged)
    Q_PROPERTY(bool hasHeight READ hasHeight NOTIFY previewChanged)
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY previewChanged)
    Q_PROPERTY(QString summary READ summary NOTIFY previewChanged)
    Q_PROPERTY(hexwright::BoardSnapshot preview READ preview NOTIFY previewChanged)

public:
    ScenarioStarter(Document& document, FileActions& files, const Templates& templates);

    Q_INVOKABLE void begin(bool newProject);
    /// Returns why it cannot, or else nothing.
    Q_INVOKABLE QString create(const QString& name);

    static int longestSide();
    [[nodiscard]] bool hasGrid() const { return !m_template; }
    [[nodiscard]] bool hasWidth() const { return hasGrid() && m_blank.shape != MapShape::Empty; }
    [[nodiscard]] bool hasHeight() const { return hasGrid() && m_blank.hasHeight(); }
    [[nodiscard]] QString suggestedName() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] BoardSnapshot preview() const;

signals:
    void begun();
    void chosen();
    /// It is on view now.
    void starterTaken();
    void previewChanged();

private:
    void refresh();
    /// Returns whether it is the one that is chosen.
    bool offer(std::vector<Row>& rows, const QString& key, const QString& title, const QString& kind) const;
    void offerShapes(std::vector<Row>& rows);
    void offerScenarios(std::vector<Row>& rows, const Project& project, const QString& prefix, const QString& kind);

    Document& m_document;
    FileActions& m_files;
    const Templates& m_templates;
    bool m_newProject = false;
    QString m_source = QStringLiteral("hexagon");
    bool m_squares = false;
    bool m_pointy = false;
    int m_width = 15;
    int m_height = 11;
    BlankMap m_blank;
    std::optional<Scenario> m_template;
};

} // namespace hexwright
